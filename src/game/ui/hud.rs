//! What a panel may read, and where its actions go.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, Rect, Ui, UiBuilder};

use crate::game::board::Tip;
use crate::game::palette::Palette;
use crate::game::profile::{Locale, Stored};
use crate::game::shell::{
    Action, Keymap, Offers, OpenLevel, OpenLevels, Question, Stack, Verb, add_sequential_schedule,
};
use crate::store::settings::Settings;
use crate::text::{Language, Phrase};

pub fn plugin(app: &mut App) {
    use Laying::*;
    add_sequential_schedule(app, Layout);
    app.init_resource::<Output>()
        .init_resource::<Links>()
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

/// A verb in the top bar, which shows wherever it is on offer.
#[derive(Clone, Copy)]
pub struct Link {
    pub verb: Verb,
    pub icon: &'static str,
    /// Lower ranks stand further left.
    pub rank: u8,
    /// The message on it.
    pub label: &'static str,
    pub suits: fn(&OpenLevel) -> bool,
}

impl Link {
    pub fn new(verb: Verb, icon: &'static str, rank: u8) -> Self {
        Self { verb, icon, rank, label: verb.id, suits: |_| true }
    }
}

#[derive(Resource, Default)]
struct Links(Vec<Link>);

pub trait AddLink {
    fn add_link(&mut self, link: Link) -> &mut Self;
}

impl AddLink for App {
    fn add_link(&mut self, link: Link) -> &mut Self {
        let mut links = self.world_mut().resource_mut::<Links>();
        links.0.push(link);
        links.0.sort_by_key(|link| link.rank);
        self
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
    /// The line under the board, a fault on show, and the notices.
    pub spoken: Vec<String>,
    /// The room that is left for the board.
    pub board_area: Option<Rect>,
}

/// A panel's way to the window.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    canvas: Res<'w, Canvas>,
    stack: Res<'w, Stack>,
    offers: Query<'w, 's, &'static Offers>,
    tips: Query<'w, 's, &'static Tip>,
    levels: OpenLevels<'w, 's>,
    settings: Res<'w, Stored<Settings>>,
    locale: Res<'w, Locale>,
    keymap: Res<'w, Keymap>,
    question: Res<'w, Question>,
    links: Res<'w, Links>,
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
        let hud = &mut Hud {
            palette: Palette::of(self.settings.theme),
            language: self.locale.0,
            keymap: &self.keymap,
            level: self.levels.current(),
            offers,
            tip: self.tips.get(screen).ok().and_then(|tip| tip.0.as_ref()),
            asked: self.question.open(),
            links: &self.links.0,
            visit: self.stack.visit(),
            is_over_home: depth == 1,
            second_column: None,
            output: &mut self.output,
        };
        // The id goes by depth and not by entity, so that a button keeps the focus from one level to the next.
        contents(&mut self.canvas.root(Id::new((part, depth))), hud);
    }
}

/// What widgets need to know of the screen that is being laid out.
pub struct Hud<'a> {
    pub palette: &'static Palette,
    pub language: Language,
    pub keymap: &'a Keymap,
    pub level: Option<&'a OpenLevel>,
    pub(super) offers: &'a Offers,
    pub(super) tip: Option<&'a Phrase>,
    /// The verb that waits for a second press.
    pub(super) asked: Option<Verb>,
    pub(super) links: &'a [Link],
    pub(super) visit: u64,
    pub(super) is_over_home: bool,
    /// Where the side panel's details go, if they have a column of their own.
    pub(super) second_column: Option<Rect>,
    pub(super) output: &'a mut Output,
}

impl Hud<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.language.say(&phrase.into())
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        self.output.actions.push(action.into());
    }

    pub fn offers(&self, verb: Verb) -> bool {
        self.offers.has(verb)
    }

    /// The key that does `verb` on this screen, as a button shows it.
    pub fn key(&self, verb: Verb) -> String {
        let chord = self.keymap.working_chord(verb, |other| self.offers(other));
        chord.map(|chord| chord.to_string()).unwrap_or_default()
    }

    /// Whether results on the open level are stored.
    pub fn is_played(&self) -> bool {
        self.level.is_some_and(OpenLevel::is_played)
    }
}
