//! Lays out the play screen: the top bar with the score, the controls, the hint and the board.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::controls;
use super::hint::{HintSearch, HintStage, ShownHint};
use super::hint_shared::hint_button;
use super::tape_animation::TapeDrop;
use super::tutorial::Tutorial;
use crate::game::board::{ShownRun, Tone};
use crate::game::profile::{Help, Par, ParPending, Results};
use crate::game::shell::{InSight, MAIN, OpenLevel, UNDO};
use crate::game::speech::Bearings;
use crate::game::ui::{
    AddPanel, Button, FreeSpace, Hud, Panels, Prompt, Tape, TapeEntries, TopBar, TopBarScore, board_screen,
};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

/// The components of a play screen that its panel reads.
#[derive(QueryData)]
struct PlayScreen {
    screen: Entity,
    open: &'static OpenLevel,
    run: &'static ShownRun,
    par: Option<&'static Par>,
    is_par_pending: Has<ParPending>,
    bearings: &'static Bearings,
    hint_stage: &'static HintStage,
    hint: &'static ShownHint,
    search: Option<&'static HintSearch>,
    tutorial: &'static Tutorial,
    tape_drop: &'static TapeDrop,
}

fn show(play: Single<PlayScreen, With<InSight>>, help: Help, results: Results, mut panels: Panels) {
    let par = play.par.map(|par| par.0);
    let top_bar = TopBar {
        mode: if play.open.is_played() { None } else { Some(say!("do-play-test")) },
        note: play.open.note(),
        score: Some(TopBarScore {
            count: play.run.count(),
            par: par.map_or(if play.is_par_pending { "…" } else { "–" }.to_owned().into(), |par| {
                help.par_figure(par)
            }),
            remark: remark(&play, &help, &results),
        }),
    };
    let tape = Tape {
        entries: TapeEntries::Commands(play.run),
        par: help.visible_par(par),
        is_open: true,
        drop: play.tape_drop.remaining,
        ..default()
    };
    panels.show(play.screen, |ui, hud| {
        let space = &mut top_bar.show(ui, hud);
        controls::show(play.run.puzzle(), &tape, play.tutorial, ui, space, hud);
        hint_or_warning(&play, ui, space, hud);
        if play.tutorial.keeps_a_row_for_tips {
            board_screen::prompt(ui, hud, space, tip(&play));
        }
        board_screen::board(ui, hud, space, play.bearings.0.clone());
    });
}

/// The tutorial's tip, unless something more pressing is being said.
fn tip(play: &PlayScreenItem) -> Option<Prompt> {
    if play.hint.is_stranded || *play.hint_stage != HintStage::None {
        return None;
    }
    let topic = play.tutorial.tip?;
    let button = topic.waits_for_a_button().then(|| Button::new(MAIN).labelled(say!("got-it")));
    Some(Prompt { words: topic.words(play.run.puzzle()), button })
}

/// The words under the score: the number of commands left if that setting is on, and otherwise a remark on
/// the player's earlier results.
fn remark(play: &PlayScreenItem, help: &Help, results: &Results) -> Option<Phrase> {
    if help.shows_commands_left()
        && let Some(search) = play.search
    {
        return Some(match search.commands_left.from(play.run.state()) {
            Some(count) => say!("to-go", count = count),
            None => say!("stranded"),
        });
    }
    results.remark()
}

/// Shows the hint's text if a hint was asked for. Otherwise, it warns if the robot is stranded, or the
/// puzzle has no route.
fn hint_or_warning(play: &PlayScreenItem, ui: &mut Ui, space: &mut FreeSpace, hud: &mut Hud) {
    if *play.hint_stage != HintStage::None {
        let is_last = *play.hint_stage == HintStage::RestOfTheWay || play.hint.is_stranded;
        let button = hint_button(is_last);
        let lines = if play.search.is_none() { vec![say!("working")] } else { play.hint.lines.clone() };
        let tone = if play.hint.is_stranded { Tone::Loss } else { Tone::Par };
        board_screen::advice(ui, hud, space, tone.colour(), lines, Some(button));
        if let Some(cell) = play.hint.ring {
            hud.announce(say!("ring-is-at", cell = cell));
        }
    } else if play.hint.is_stranded {
        let undo = Button::new(UNDO).bright();
        board_screen::advice(
            ui,
            hud,
            space,
            Tone::Loss.colour(),
            vec![say!("robot-is-stranded")],
            Some(undo),
        );
    } else if play.par.is_none() && !play.is_par_pending {
        let why = if play.run.puzzle().is_plain() { say!("no-route") } else { say!("no-route-at-all") };
        board_screen::advice(ui, hud, space, Tone::Loss.colour(), vec![why], None);
    }
}
