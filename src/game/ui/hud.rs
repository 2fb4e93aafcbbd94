//! What a panel may read, and where its actions go.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, Rect, Ui, UiBuilder};

use super::room::Shape;
use super::typed::Field;
use crate::game::board::{Tip, WantsCoordinates};
use crate::game::palette::{Colours, Palette};
use crate::game::platform::PageField;
use crate::game::profile::{Locale, Stored};
use crate::game::shell::{
    Action, ByTouch, Keymap, Offers, OpenLevel, OpenLevels, Question, Stack, Verb, add_sequential_schedule,
};
use crate::store::settings::Settings;
use crate::text::{Language, Phrase};

pub fn plugin(app: &mut App) {
    use Laying::*;
    add_sequential_schedule(app, Layout);
    app.init_resource::<Output>()
        .configure_sets(Layout, (OnTheBoard, Screens, OverTheBoard, Dialogs, Notices, Finish).chain());
}

/// Lays out all the panels, within one pass of egui. It never advances the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout;

/// The parts of [`Layout`], from the back to the front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Laying {
    OnTheBoard,
    Screens,
    OverTheBoard,
    Dialogs,
    Notices,
    Finish,
}

pub trait AddPanel {
    /// Adds the panels of a screen that fills the window.
    fn add_panel<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;

    fn add_dialog<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl AddPanel for App {
    fn add_panel<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(Layout, system.in_set(Laying::Screens))
    }

    fn add_dialog<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(Layout, system.in_set(Laying::Dialogs))
    }
}

/// The egui context that the panels were last laid out in.
#[derive(Resource)]
pub struct Canvas(pub egui::Context);

impl Canvas {
    /// A `Ui` over the whole window.
    pub fn root(&self, id: Id) -> Ui {
        let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.0.viewport_rect());
        Ui::new(self.0.clone(), id, whole)
    }
}

/// What the panels have given in this pass.
#[derive(Resource, Default)]
pub struct Output {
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

/// A panel's way to the window.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    canvas: Res<'w, Canvas>,
    stack: Res<'w, Stack>,
    offers: Query<'w, 's, &'static Offers>,
    boards: Query<'w, 's, (&'static Tip, Has<WantsCoordinates>)>,
    levels: OpenLevels<'w, 's>,
    settings: Res<'w, Stored<Settings>>,
    locale: Res<'w, Locale>,
    keymap: Res<'w, Keymap>,
    question: Res<'w, Question>,
    colours: Res<'w, Colours>,
    by_touch: Res<'w, ByTouch>,
    output: ResMut<'w, Output>,
}

impl Panels<'_, '_> {
    /// Lays out the panels of `screen`.
    pub fn show(&mut self, screen: Entity, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        self.show_part("screen", screen, contents);
    }

    /// Lays out something more on `screen`, apart from its own panels.
    pub fn show_part(&mut self, part: &str, screen: Entity, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        let (Ok(offers), Some(depth)) = (self.offers.get(screen), self.stack.depth(screen)) else { return };
        let board = self.boards.get(screen).ok();
        let window = self.canvas.0.viewport_rect();
        let hud = &mut Hud {
            palette: self.colours.on_backdrop,
            colours: &self.colours,
            shape: Shape::of(window),
            is_touch: self.by_touch.0 || Shape::is_a_phone(window),
            language: self.locale.0,
            keymap: &self.keymap,
            level: self.levels.current(),
            subtitle: self.levels.subtitle(),
            offers,
            tip: board.and_then(|(tip, _)| tip.0.as_ref()),
            shows_coordinates: self.settings.coordinates.are_shown(board.is_some_and(|(_, wants)| wants)),
            asked: self.question.open(),
            visit: self.stack.visit(),
            is_over_home: depth == 1,
            is_on_top: self.stack.top() == Some(screen),
            output: &mut self.output,
        };
        // The id goes by depth and not by entity, so that a button keeps the focus from one level to the next.
        contents(&mut self.canvas.root(Id::new((part, depth))), hud);
    }
}

/// What widgets need to know of the screen that is being laid out.
pub struct Hud<'a> {
    /// The colours for the ground that is being laid out on.
    pub palette: Palette,
    pub colours: &'a Colours,
    pub shape: Shape,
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
    pub(super) output: &'a mut Output,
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

    /// Whether results on the open level are stored.
    pub fn is_played(&self) -> bool {
        self.level.is_some_and(OpenLevel::is_played)
    }
}
