//! The context that a panel is given: what it may read, and where its actions go.

use bevy::prelude::Resource;
use bevy_egui::egui::Rect;

use super::theme::TARGET;
use super::typed::Field;
use super::window_shape::WindowShape;
use crate::game::palette::{Colours, Palette};
use crate::game::platform::PageField;
use crate::game::shell::{Action, Keymap, NextOverride, Offers, OpenLevel, Verb};
use crate::text::{Language, Phrase};

/// What the panels have produced in this pass of egui, for the rest of the game to read.
#[derive(Resource, Default)]
pub struct PanelOutput {
    pub actions: Vec<Action>,
    /// The lines on screen that a screen reader should announce: titles, the robot's position, the level's
    /// note, results, faults and notices.
    pub spoken: Vec<String>,
    /// The part of the window that the panels have left for the board.
    pub board_area: Option<Rect>,
    /// In a browser, the text fields that the web page should lay over the canvas as HTML elements.
    pub page_fields: Vec<(Field, PageField)>,
    /// True if any notice is showing. This is set before the panels run, so that they can make way for it.
    pub has_notices: bool,
    /// The area for notices, which are stacked down from its top edge.
    pub notice_area: Option<Rect>,
}

/// A panel's context: the language, the colours and the verbs on offer for the screen that is being laid out,
/// and where the panel's actions go. Widgets take it after egui's `Ui`.
pub struct Hud<'a> {
    /// The colours that suit the current background: the backdrop, or a card inside [`Self::in_palette`].
    pub palette: Palette,
    pub colours: &'a Colours,
    pub shape: WindowShape,
    /// True if the player is using a touch screen, or the window is the size of a phone. Rows are then tall
    /// enough for a finger, and no keys are shown.
    pub is_touch: bool,
    pub language: Language,
    pub keymap: &'a Keymap,
    pub level: Option<&'a OpenLevel>,
    /// What Next leads to from the open level, if a feature has said.
    pub next_override: Option<&'a NextOverride>,
    pub(super) subtitle: Option<Phrase>,
    pub(super) offers: &'a Offers,
    pub(super) tip: Option<&'a Phrase>,
    /// The verb that a notice is asking the player to confirm by pressing it again.
    pub(super) asked: Option<Verb>,
    pub(super) shows_coordinates: bool,
    /// The value of `Stack::visit`. Widgets put it in an id so that their state is forgotten when the screen
    /// changes.
    pub(super) visit: u64,
    /// True if this screen is directly above the first screen on the stack.
    pub(super) is_over_home: bool,
    pub(super) is_on_top: bool,
    pub(super) output: &'a mut PanelOutput,
}

impl Hud<'_> {
    /// Translates a phrase. On a touch screen, a message's `.touch` attribute is used if it has one, so that
    /// nothing mentions keys or the mouse.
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

    /// Has a screen reader say `phrase`. Call this in every frame: it is spoken only in the frame in which it
    /// first appears.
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

    /// The name of the key that does `verb` on this screen. It is empty if there is no such key, and on a
    /// touch screen.
    pub fn key(&self, verb: Verb) -> String {
        if self.is_touch {
            return String::new();
        }
        let chord = self.keymap.working_chord(verb, |other| self.offers(other));
        chord.map(|chord| self.keymap.name(chord)).unwrap_or_default()
    }

    /// The least height of a row that can be pressed, which is greater for a finger than for a mouse.
    pub fn min_row_height(&self) -> f32 {
        if self.is_touch { TARGET } else { 34.0 }
    }

    /// True if a level is open and is being played for a result, rather than edited, tested or graded.
    pub fn is_played(&self) -> bool {
        self.level.is_some_and(OpenLevel::is_played)
    }
}
