//! The context that a panel is given: what it may read, and where its actions go.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;

use super::theme::TARGET;
use super::typed::Field;
use super::window_shape::WindowShape;
use crate::game::palette::{Colours, Palette};
use crate::game::platform::PageField;
use crate::game::shell::{Action, Keymap, Offers, OpenLevel, Verb};
use crate::text::{Language, Phrase};

/// What the panels have given in this pass.
#[derive(Resource, Default)]
pub struct PanelOutput {
    pub actions: Vec<Action>,
    /// What a screen reader should hear of: titles, where the robot is, the note, a result, a fault, the notices.
    pub spoken: Vec<String>,
    /// The room that is left for the board.
    pub board_area: Option<Rect>,
    /// The text fields that are left to the page.
    pub page_fields: Vec<(Field, PageField)>,
    pub has_notices: bool,
    /// Where notices go. They hang from its top.
    pub notice_area: Option<Rect>,
}

/// What widgets need to know of the screen that is being laid out.
pub struct Hud<'a> {
    /// The colours for the ground that is being laid out on.
    pub palette: Palette,
    pub colours: &'a Colours,
    pub shape: WindowShape,
    /// Whether the player has fingers and no keys. Targets are then large, and no key is spoken of.
    pub is_touch: bool,
    pub language: Language,
    pub keymap: &'a Keymap,
    pub level: Option<&'a OpenLevel>,
    pub(super) subtitle: Option<Phrase>,
    pub(super) offers: &'a Offers,
    pub(super) tip: Option<&'a Phrase>,
    /// The verb that waits for a second press.
    pub(super) asked: Option<Verb>,
    pub(super) shows_coordinates: bool,
    pub(super) visit: u64,
    pub(super) is_over_home: bool,
    pub(super) is_on_top: bool,
    pub(super) output: &'a mut PanelOutput,
}

impl Hud<'_> {
    /// A message that speaks of keys or the mouse has other words for a touch screen.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        let phrase = phrase.into();
        let by_touch = if self.is_touch { self.language.attribute(&phrase, Some("touch")) } else { None };
        by_touch.unwrap_or_else(|| self.language.say(&phrase))
    }

    /// Lays out `contents` in other colours.
    pub fn in_palette<T>(&mut self, palette: Palette, contents: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.palette, palette);
        let result = contents(self);
        self.palette = outer;
        result
    }

    /// Has a screen reader say something when it first comes on show.
    pub fn announce(&mut self, phrase: Phrase) {
        let words = self.say(phrase);
        self.output.spoken.push(words);
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.output.actions.push(action.into());
    }

    pub fn offers(&self, verb: Verb) -> bool {
        self.offers.has(verb)
    }

    /// The key that does `verb` on this screen, as a button shows it.
    pub fn key(&self, verb: Verb) -> String {
        if self.is_touch {
            return String::new();
        }
        let chord = self.keymap.working_chord(verb, |other| self.offers(other));
        chord.map(|chord| self.keymap.name(chord)).unwrap_or_default()
    }

    /// The height of a row that can be pressed.
    pub fn min_row_height(&self) -> f32 {
        if self.is_touch { TARGET } else { 34.0 }
    }

    /// Whether results on the open level are stored.
    pub fn is_played(&self) -> bool {
        self.level.is_some_and(OpenLevel::is_played)
    }
}
