//! Lays out the screen of Cones. The layout takes the same room whether the car is running or not, so that
//! the board does not move.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::hint::{ConeHintStage, ConeHintText};
use super::placing::{AnswersAtPar, Cones};
use super::rules_card::{CAR_RULES, ShowsRules};
use super::running::{RUN_CAR, Running};
use crate::game::board::{ShownCones, Tone};
use crate::game::profile::{Help, Results};
use crate::game::screens::play::{HINT, hint_button};
use crate::game::screens::sandbox::car_panel;
use crate::game::screens::sandbox::playback::{PlaybackState, Recording};
use crate::game::shell::{InSight, OpenLevel, Pending, RESTART, Role, UNDO};
use crate::game::timeline::TO_END;
use crate::game::ui::{
    AddPanel, Button, Celebration, FreeSpace, Hud, Panels, Prompt, Tape, TapeEntries, TopBar, TopBarScore,
    WindowShape, board_screen, car_rules, icons,
};
use crate::text::{self, Phrase, say};

/// The height that the five rules need on an upright phone.
const RULES_HEIGHT: f32 = 170.0;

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
    shows_rules: Has<ShowsRules>,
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
        let space =
            &mut TopBar { mode: shown.mode(), note: shown.open.note(), score: Some(score) }.show(ui, hud);
        controls(&shown, &help, ui, space, hud);
        if shown.shows_rules {
            space.least_card_height = RULES_HEIGHT;
            space.begin_another_column();
            let car = shown.running.as_ref().and_then(|(_, played)| played.now()).map(|now| now.car);
            board_screen::card(ui, hud, space, Vec::new(), |ui, hud| car_rules::list(car, ui, hud));
        }
        if let Some(hint) = &shown.hint_text.0 {
            let button = hint_button(*shown.hint_stage == ConeHintStage::AllCones);
            board_screen::advice(ui, hud, space, Tone::Par.colour(), vec![hint.words.clone()], Some(button));
            for &cell in &hint.cells {
                hud.announce(say!("ring-is-at", cell = cell));
            }
        }
        board_screen::prompt(ui, hud, space, Some(Prompt { words: status(&shown), button: None }));
        board_screen::board(
            ui,
            hud,
            space,
            Some(say!("car-starts-at", pose = shown.cones.layout.sandbox.start())),
        );
    });
}

/// Draws the controls, in the places that a puzzle has its own. The timeline takes the place of the two large buttons
/// while the player is studying a run rule by rule.
fn controls(shown: &ConesScreenItem, help: &Help, ui: &mut Ui, space: &mut FreeSpace, hud: &mut Hud) {
    let keypad = board_screen::keypad(space);
    let [first, second, third, fourth, fifth] = keypad.keys;
    let (main, rules) = if space.shape == WindowShape::Sideways {
        (second.union(fourth), first.union(fifth))
    } else {
        (first.union(third), fourth.union(fifth))
    };
    match &shown.running {
        Some((running, played)) if shown.shows_rules || running.is_stepping => {
            let place = &mut space.within(main.union(rules));
            board_screen::timeline(ui, hud, place, played.timeline, car_panel::position(played));
        }
        running => {
            let skip = Button::new(TO_END).labelled(say!("skip-to-the-end"));
            if running.is_some() { skip } else { Button::new(RUN_CAR) }.show(ui, hud, main);
            Button::new(CAR_RULES).show(ui, hud, rules);
        }
    }
    let hint = Button::new(HINT).icon(icons::LIGHTBULB);
    let round_buttons = [
        Button::new(RESTART).icon(icons::ARROW_COUNTER_CLOCKWISE),
        Button::new(UNDO).icon(icons::ARROW_U_UP_LEFT),
        if help.is_withheld() { hint.locked() } else { hint },
    ];
    for (button, rect) in round_buttons.into_iter().zip(keypad.round_buttons) {
        button.show_round(ui, hud, rect);
    }
    shown.tape(help).show(ui, hud, keypad.tape);
}

/// Says what is happening, or what to do next. This is all the teaching that Cones has: run the car, see what it
/// misses, put down a cone, and run it again.
fn status(shown: &ConesScreenItem) -> Phrase {
    if let Some(search) = shown.search {
        return say!("proving-par", percent = (100.0 * search.progress()) as u32);
    }
    if shown.running.is_some() {
        return say!("cones-running");
    }
    match shown.last_run {
        Some(Recording { car_run }) => {
            let missed = car_run.reach.count - car_run.end.cleaned;
            say!(if shown.placed.is_empty() { "cones-missed" } else { "cones-still-missed" }, missed = missed)
        }
        None if shown.answers.is_some_and(|answers| answers.par().is_none()) => {
            say!("cones-beyond-search")
        }
        None if shown.placed.is_empty() => say!("cones-task"),
        None => say!("cones-try-them"),
    }
}
