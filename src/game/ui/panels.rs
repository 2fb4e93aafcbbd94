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
    app.init_resource::<PanelOutput>()
        .configure_sets(LayOutPanels, (OnTheBoard, Screens, OverTheBoard, Dialogs, Notices, Finish).chain());
}

/// Lays out all the panels, within one pass of egui. It never advances the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct LayOutPanels;

/// The parts of [`LayOutPanels`], from the back to the front.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum PanelOrder {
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

/// A panel's way to the window.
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
            shape: WindowShape::of(window),
            is_touch: self.by_touch.0 || WindowShape::is_a_phone(window),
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
