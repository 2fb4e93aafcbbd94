//! Lays out the screen of Cones. The layout takes the same room whether the car is running or not, so that
//! the board does not move.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::hint::{ConeHintStage, ConeHintText};
use super::placing::{AnswersAtPar, Cones};
use super::running::{RUN_CAR, Running};
use crate::game::board::{ShownCones, Tone};
use crate::game::profile::{Help, Results};
use crate::game::screens::play::{HINT, hint_button};
use crate::game::screens::sandbox::car_panel;
use crate::game::screens::sandbox::playback::{PlaybackState, Recording};
use crate::game::shell::{InSight, OpenLevel, Pending, RESTART, Role, UNDO};
use crate::game::ui::theme::{TARGET, TextKind};
use crate::game::ui::{
    AddPanel, Button, Celebration, Hud, Panels, Tape, TapeEntries, TopBar, TopBarScore, board_screen,
    callout, icons, label, stats,
};
use crate::text::{self, Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

/// The components of the Cones screen that its panel and its card read.
#[derive(QueryData)]
pub struct ConesScreen {
    pub screen: Entity,
    open: &'static OpenLevel,
    cones: &'static Cones,
    pub placed: &'static ShownCones,
    pub answers: Option<&'static AnswersAtPar>,
    search: Option<&'static Pending<AnswersAtPar>>,
    hint_stage: &'static ConeHintStage,
    hint_text: &'static ConeHintText,
    last_run: Option<&'static Recording>,
    pub running: Option<(&'static Running, PlaybackState)>,
    celebration: Option<&'static Celebration>,
}

impl ConesScreenItem<'_, '_> {
    /// The celebration, if the card of a win should be shown. The card is shown only while the timeline is at
    /// its end.
    pub fn win_card(&self) -> Option<&Celebration> {
        let (_, played) = self.running.as_ref()?;
        self.celebration.filter(|celebration| celebration.card() > 0.0 && played.timeline.is_over())
    }

    pub fn tape(&self, help: &Help) -> Tape<'_> {
        let par = help.visible_par(self.answers.and_then(|answers| answers.par()));
        Tape { entries: TapeEntries::Cones(self.placed), par, is_open: true, ..default() }
    }

    /// The mode to name in the top bar. A level of Cones from a pack needs none, but a play test does, and so
    /// does a sandbox that the player has chosen to play as Cones.
    pub fn mode(&self) -> Option<Phrase> {
        if self.open.role == Role::Tested {
            return Some(say!("do-play-test"));
        }
        let is_in_its_pack = self.open.slot().is_some_and(|slot| slot.level() == Some(&self.open.level));
        (self.open.is_played() && !is_in_its_pack).then(|| say!("do-cones"))
    }

    /// Par as the top bar shows it: an ellipsis during the search, and a dash if the search did not find it.
    fn par(&self, help: &Help) -> Phrase {
        match self.answers {
            None => "…".to_owned().into(),
            Some(answers) => answers.par().map_or(text::par_or_dash(None), |par| help.par_figure(par)),
        }
    }
}

fn show(shown: Single<ConesScreen, With<InSight>>, help: Help, results: Results, mut panels: Panels) {
    if shown.win_card().is_some() {
        return;
    }
    let score = TopBarScore {
        count: shown.placed.len() as u32,
        par: shown.par(&help),
        // A win is stored as soon as the car starts, so a remark on the player's results would give the
        // outcome away.
        remark: if shown.running.is_some() { None } else { results.remark() },
    };
    panels.show(shown.screen, |ui, hud| {
        let note = shown.open.note().unwrap_or(say!(if shown.running.is_some() {
            "cones-running"
        } else {
            "cones-help"
        }));
        let space = &mut TopBar { mode: shown.mode(), note: Some(note), score: Some(score) }.show(ui, hud);
        match &shown.running {
            Some((_, played)) => {
                board_screen::timeline(ui, hud, space, played.timeline, car_panel::position(played));
            }
            None => board_screen::button_strip(ui, hud, space, buttons()),
        }
        shown.tape(&help).show(ui, hud, space.strip(TARGET));
        board_screen::card(ui, hud, space, Vec::new(), |ui, hud| match &shown.running {
            Some((_, played)) => car_panel::show(played, ui, hud),
            None => card_while_placing(&shown, ui, hud),
        });
        if let Some(words) = shown.hint_text.0.clone() {
            let button = hint_button(*shown.hint_stage == ConeHintStage::AllCones);
            board_screen::advice(ui, hud, space, Tone::Par.colour(), vec![words], Some(button));
        }
        board_screen::board(
            ui,
            hud,
            space,
            Some(say!("car-starts-at", pose = shown.cones.layout.sandbox.start())),
        );
    });
}

fn buttons() -> Vec<Vec<Button>> {
    let icons =
        [(RESTART, icons::ARROW_COUNTER_CLOCKWISE), (UNDO, icons::ARROW_U_UP_LEFT), (HINT, icons::LIGHTBULB)];
    vec![icons.map(|(verb, icon)| Button::new(verb).icon(icon)).to_vec(), vec![Button::new(RUN_CAR).bright()]]
}

/// Fills the card while cones are being placed, with the status and the car's rules. A small card puts the
/// rules first once par is known, because the board itself shows how the last run went.
fn card_while_placing(shown: &ConesScreenItem, ui: &mut Ui, hud: &mut Hud) {
    if car_panel::is_small(ui) && shown.search.is_none() {
        car_panel::rules(None, ui, hud);
        status(shown, ui, hud);
    } else {
        status(shown, ui, hud);
        car_panel::rules(None, ui, hud);
    }
}

/// Shows the progress of the search for par, or else how the last run went, or else the task.
fn status(shown: &ConesScreenItem, ui: &mut Ui, hud: &mut Hud) {
    if let Some(search) = shown.search {
        label::small(ui, hud, say!("proving-par"));
        stats::progress_bar(ui, hud, search.progress(), say!("proving-par"));
    } else if let Some(Recording { car_run }) = shown.last_run {
        let missed = car_run.reach.count - car_run.end.cleaned;
        let words = say!("last-run", missed = missed, cell = car_run.end.car.pose.cell);
        hud.announce(words.clone());
        callout::show(ui, hud, hud.palette.star, |ui, hud| {
            label::show(ui, hud, words, TextKind::Small, hud.palette.text);
        });
    } else {
        label::show(ui, hud, say!("cones-task"), TextKind::Small, hud.palette.text);
    }
    if shown.answers.is_some_and(|answers| answers.par().is_none()) {
        label::small(ui, hud, say!("cones-beyond-search"));
    }
}
