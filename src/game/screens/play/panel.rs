//! The panels of the play screen.

use bevy_egui::egui::Ui;

use super::{Hint, Play};
use crate::game::hud::Hud;
use crate::game::hud::buttons::{Button, group, is_phone};
use crate::game::hud::lists::{List, Row};
use crate::game::hud::page::Page;
use crate::game::hud::theme::Type;
use crate::game::hud::widgets::Figure;
use crate::game::session::Secrecy;
use crate::game::verb::Verb;
use crate::rules::{Run, Stars};
use crate::text::{Phrase, say};

pub fn show(play: &Play, ui: &mut Ui, hud: &mut Hud) {
    let run = play.run();
    let hint = say!(["do-hint", "hint-more", "hint-more", "hint-hide"][play.hint as usize]);
    let page = Page {
        mode: hud.cx.played().is_none().then(|| say!("do-play-test")),
        note: hud.cx.stage().and_then(|stage| stage.note()),
        caption: Some(bearings(run)),
        bar: vec![
            Verb::COMMANDS.map(|(verb, _)| Button::new(verb).bright()).to_vec(),
            group(&[Verb::Undo, Verb::Redo, Verb::Restart]),
        ],
        footer: vec![
            vec![Button::new(Verb::Hint).labelled(hint), Verb::Solution.into(), Verb::Search.into()],
            vec![Verb::Routes.into(), Verb::TypeRun.into(), Verb::Forget.into()],
        ],
        ..Page::default()
    };
    hud.page(ui, page, |ui, hud| {
        // A phone shows only the top of the panel.
        let parts = if is_phone(ui) { [advice, score] } else { [score, advice] };
        parts.into_iter().for_each(|part| part(play, ui, hud));
        hud.details(ui, |ui, hud| {
            if run.count() == 0 {
                hud.small(ui, say!("no-commands-yet"));
            }
            let list = List {
                count: run.commands().len(),
                in_sight: run.commands().len().checked_sub(1),
                ..List::default()
            };
            hud.list(ui, list, |index| Row::numbered(index, run.commands()[index]));
        });
    });
}

fn score(play: &Play, ui: &mut Ui, hud: &mut Hud) {
    let (settings, record) = (&hud.cx.profile.settings, hud.cx.record());
    let par = if Secrecy::hides_par(hud.cx) { None } else { play.par };
    let unknown = if play.par.is_some() { "?" } else { "–" };
    hud.figures(
        ui,
        [
            Figure { label: say!("commands"), value: play.run().count().into(), colour: hud.palette.text },
            Figure {
                label: say!("par"),
                value: par.map_or(unknown.to_owned().into(), Phrase::from),
                colour: hud.palette.par,
            },
        ],
    );
    if let Some(par) = par {
        let two = say!("up-to", count = Stars::two_star_limit(par));
        hud.thresholds(ui, &[(Stars::ALL, say!("at-count", count = par)), (Stars::TWO, two)]);
    }
    if let Some(left) =
        play.left.get().and_then(|left| left.from(play.run().pose())).filter(|_| settings.show_commands_left)
    {
        hud.fact(ui, say!("commands-left"), left);
    }
    if let Some(record) = record {
        hud.bests(ui, &record);
    }
}

fn advice(play: &Play, ui: &mut Ui, hud: &mut Hud) {
    let (run, goal) = (play.run(), play.run().puzzle().goal());
    if play.par.is_none() {
        hud.callout(ui, hud.palette.loss, |ui, hud| hud.body(ui, say!("no-route")));
    }
    if let Some(facing) = goal.facing.filter(|_| goal.cell == run.pose().cell && !run.is_finished()) {
        hud.callout(ui, hud.palette.star, |ui, hud| hud.body(ui, say!("wrong-facing", facing = facing)));
    }
    if play.hint != Hint::None {
        let lines = if play.left.get().is_some() { play.advice.lines.clone() } else { vec![say!("working")] };
        hud.callout(ui, hud.palette.par, |ui, hud| {
            lines.into_iter().for_each(|line| hud.text(ui, line, Type::Body, hud.palette.text));
        });
    }
}

/// The robot's pose and what lies ahead of it, in words.
fn bearings(run: &Run) -> Phrase {
    let (puzzle, pose) = (run.puzzle(), run.pose());
    let ahead = std::iter::successors(Some(pose.cell), |&cell| puzzle.board().next(cell, pose.facing));
    let (goal, facing) = (puzzle.goal().cell, puzzle.goal().facing.map_or(say!("any-facing"), Phrase::from));
    let goal = say!("pose", row = goal.row(), col = goal.col(), facing = facing);
    say!("bearings", pose = pose, clear = ahead.count() - 1, goal = goal)
}
