//! Registering panels, and giving each its [`Hud`].

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;
use bevy_egui::egui::{self, Id, LayerId, Ui, UiBuilder};

use super::hud::{Hud, PanelOutput};
use super::window_shape::WindowShape;
use crate::game::board::{Tip, WantsCoordinates};
use crate::game::palette::Colours;
use crate::game::profile::{Locale, Stored};
use crate::game::shell::{ByTouch, Keymap, Offers, OpenLevels, Question, Stack, add_sequential_schedule};
use crate::store::settings::Settings;

pub fn plugin(app: &mut App) {
    use PanelOrder::*;
    add_sequential_schedule(app, LayOutPanels);
    app.init_resource::<PanelOutput>().configure_sets(
        LayOutPanels,
        (OnTheBoard, Screens, OverTheBoard, Handles, Dialogs, Notices, Finish).chain(),
    );
}

/// The schedule that lays out all the panels, within one pass of egui. Its systems give actions, and never
/// change the game themselves.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LayOutPanels;

/// The sets of [`LayOutPanels`], in the order in which they run and are drawn.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum PanelOrder {
    /// Numbers, outlines and rulers that are painted on the board.
    OnTheBoard,
    Screens,
    /// What needs to know the area that the screen's panel has left for the board.
    OverTheBoard,
    /// What can be dragged on the board, and so must get the pointer ahead of it.
    Handles,
    Dialogs,
    Notices,
    /// Passes the [`PanelOutput`] on to the rest of the game.
    Finish,
}

pub trait AddPanel {
    /// Adds a system that lays out a screen that fills the window.
    fn add_panel<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;

    /// Adds a system that lays out a dialog, which is drawn over the screen beneath it.
    fn add_dialog<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl AddPanel for App {
    fn add_panel<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(LayOutPanels, system.in_set(PanelOrder::Screens))
    }

    fn add_dialog<M>(&mut self, system: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(LayOutPanels, system.in_set(PanelOrder::Dialogs))
    }
}

/// The egui context that the panels were last laid out in.
#[derive(Resource)]
pub struct UiContext(pub egui::Context);

impl UiContext {
    /// A `Ui` over the whole window.
    pub fn root(&self, id: Id) -> Ui {
        let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.0.viewport_rect());
        Ui::new(self.0.clone(), id, whole)
    }
}

/// The system parameter through which a panel draws. It gathers all that a [`Hud`] needs.
#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    canvas: Res<'w, UiContext>,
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
    output: ResMut<'w, PanelOutput>,
}

impl Panels<'_, '_> {
    /// Calls `contents` with a `Ui` over the whole window and the [`Hud`] of `screen`. It does nothing if
    /// that screen is not open.
    pub fn show(&mut self, screen: Entity, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        self.show_part("screen", screen, contents);
    }

    /// Like [`Self::show`], for a second system that draws on the same screen. `part` keeps its widgets' ids
    /// apart from those of the screen's own panel.
    pub fn show_part(&mut self, part: &str, screen: Entity, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        let (Ok(offers), Some(depth)) = (self.offers.get(screen), self.stack.depth(screen)) else { return };
        let board = self.boards.get(screen).ok();
        let window = self.canvas.0.viewport_rect();
        let hud = &mut Hud {
            palette: self.colours.on_backdrop,
            colours: &self.colours,
            shape: WindowShape::of(window),
            is_touch: self.by_touch.0 || WindowShape::is_a_phone(window),
            language: self.locale.0,
            keymap: &self.keymap,
            level: self.levels.current(),
            next_override: self.levels.next_override(),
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
        // The id depends on the screen's depth in the stack and not on its entity, so that a button keeps the
        // focus when one level replaces another.
        contents(&mut self.canvas.root(Id::new((part, depth))), hud);
    }
}
