//! Lays out the play screen: the top bar with the score, the controls, the hint and the board.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::deck;
use super::dropping::Dropping;
use super::hint::{Advice, Distances, HINT, Hint};
use super::lesson::Lesson;
use crate::game::board::{ShownRun, Tone};
use crate::game::profile::Results;
use crate::game::profile::{Help, Par};
use crate::game::shell::{InSight, OpenLevel, Top};
use crate::game::speech::Bearings;
use crate::game::ui::{
    AddPanel, Button, FreeSpace, Hud, Panels, Tape, TapeEntries, TopBar, TopBarScore, board_screen,
};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

/// The components of a play screen that its panel reads.
#[derive(QueryData)]
struct Playing {
    screen: Entity,
    open: &'static OpenLevel,
    run: &'static ShownRun,
    par: Option<&'static Par>,
    bearings: &'static Bearings,
    hint: &'static Hint,
    advice: &'static Advice,
    distances: Option<&'static Distances>,
    lesson: &'static Lesson,
    dropping: &'static Dropping,
    is_on_top: Has<Top>,
}

fn show(play: Single<Playing, With<InSight>>, help: Help, results: Results, mut panels: Panels) {
    let par = play.par.map(|par| par.0);
    let top_bar = TopBar {
        mode: if play.open.is_played() { None } else { Some(say!("do-play-test")) },
        note: play.open.note(),
        score: Some(TopBarScore {
            count: play.run.count(),
            par: par.map_or("–".to_owned().into(), |par| help.par_figure(par)),
            remark: remark(&play, &help, &results),
        }),
    };
    let tape = Tape {
        entries: TapeEntries::Commands(play.run.commands()),
        par: help.visible_par(par),
        is_open: true,
        drop: play.dropping.0,
        ..default()
    };
    panels.show(play.screen, |ui, hud| {
        let space = &mut top_bar.show(ui, hud);
        let controls = deck::show(play.run.puzzle(), &tape, play.lesson, ui, space, hud);
        // A tip is drawn over everything else, so it is hidden while a dialog is open. A player who has
        // already found the coach's help on this level does not need it.
        if play.is_on_top && !results.has_seen_help() {
            deck::point(play.lesson, &controls, ui, hud);
        }
        advice(&play, ui, space, hud);
        board_screen::board(ui, hud, space, play.bearings.0.clone());
    });
}

/// The words under the score: the number of commands left if that setting is on, and otherwise a remark on
/// the player's earlier results.
fn remark(play: &PlayingItem, help: &Help, results: &Results) -> Option<Phrase> {
    if help.shows_commands_left()
        && let Some(distances) = play.distances
    {
        return Some(
            distances.from(play.run.state()).map_or(say!("stranded"), |count| say!("to-go", count = count)),
        );
    }
    results.remark()
}

/// Shows the hint's text if a hint was asked for. Otherwise, it warns if the puzzle has no route.
fn advice(play: &PlayingItem, ui: &mut Ui, space: &mut FreeSpace, hud: &mut Hud) {
    if *play.hint != Hint::None {
        let is_last = *play.hint == Hint::RestOfTheWay || play.advice.is_stranded;
        let button = Button::new(HINT).labelled(say!(if is_last { "hint-hide" } else { "hint-more" }));
        let lines = if play.distances.is_none() { vec![say!("working")] } else { play.advice.lines.clone() };
        let tone = if play.advice.is_stranded { Tone::Loss } else { Tone::Par };
        board_screen::advice(ui, hud, space, tone.colour(), lines, Some(button));
    } else if play.par.is_none() {
        let why = if play.run.puzzle().is_plain() { say!("no-route") } else { say!("no-route-at-all") };
        board_screen::advice(ui, hud, space, Tone::Loss.colour(), vec![why], None);
    }
}
