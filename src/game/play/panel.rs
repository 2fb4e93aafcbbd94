//! The panels of the play screen.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::hint::{Advice, Distances, HINT, Hint};
use super::steering::COMMANDS;
use crate::game::board::ShownRun;
use crate::game::coach::{ROUTES, SEARCH, SOLUTION, TYPE_RUN};
use crate::game::profile::{FORGET, Par, Secrecy, Stored};
use crate::game::shell::{InSight, OpenLevel, REDO, RESTART, UNDO};
use crate::game::speech::Bearings;
use crate::game::ui::{AddPanel, AroundBoard, Button, Figure, Hud, List, Panels, Row, group, is_phone};
use crate::rules::{Run, Stars};
use crate::store::settings::Settings;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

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
}

fn show(
    play: Single<Playing, With<InSight>>,
    secrecy: Secrecy,
    settings: Res<Stored<Settings>>,
    mut panels: Panels,
) {
    let hint = match play.hint {
        Hint::None => HINT.into(),
        Hint::Standing | Hint::Catch | Hint::NextCommand if !play.advice.is_stranded => say!("hint-more"),
        Hint::Standing | Hint::Catch | Hint::NextCommand | Hint::RestOfTheWay => say!("hint-hide"),
    };
    let key = |(verb, command)| {
        if play.run.puzzle().allows(command) {
            Button::new(verb).bright()
        } else {
            Button::new(verb).broken()
        }
    };
    let parts = AroundBoard {
        mode: if play.open.is_played() { None } else { Some(say!("do-play-test")) },
        note: play.open.note(),
        caption: play.bearings.0.clone(),
        bar: vec![COMMANDS.map(key).to_vec(), group(&[UNDO, REDO, RESTART])],
        footer: vec![
            vec![Button::new(HINT).labelled(hint), SOLUTION.into(), SEARCH.into()],
            group(&[ROUTES, TYPE_RUN, FORGET]),
        ],
        ..default()
    };
    panels.show(play.screen, |ui, hud| {
        hud.around_board(ui, parts, |ui, hud| {
            // A phone shows only the top of the panel.
            if is_phone(ui) {
                advice(&play, ui, hud);
                score(&play, &secrecy, &settings, ui, hud);
            } else {
                score(&play, &secrecy, &settings, ui, hud);
                advice(&play, ui, hud);
            }
            hud.details(ui, |ui, hud| commands(play.run, ui, hud));
        });
    });
}

fn score(play: &PlayingItem, secrecy: &Secrecy, settings: &Settings, ui: &mut Ui, hud: &Hud) {
    let par = play.par.map_or("–".to_owned().into(), |par| secrecy.par_figure(par.0));
    let commands = Figure::new(say!("commands"), play.run.count(), hud.palette.text);
    hud.figures(ui, [commands, Figure::new(say!("par"), par, hud.palette.par)]);
    if let Some(&Par(par)) = play.par
        && !secrecy.hides_par()
    {
        let two = say!("up-to", count = Stars::two_star_limit(par));
        hud.thresholds(ui, &[(Stars::ALL, say!("at-count", count = par)), (Stars::TWO, two)]);
    }
    if settings.show_commands_left
        && let Some(distances) = play.distances
    {
        let left = distances.from(play.run.state()).map_or(say!("stranded"), Phrase::from);
        hud.fact(ui, say!("commands-left"), left);
    }
    if let Some(record) = secrecy.results.current() {
        hud.bests(ui, &record);
    }
}

fn advice(play: &PlayingItem, ui: &mut Ui, hud: &mut Hud) {
    let goal = play.run.puzzle().goal();
    if play.par.is_none() {
        let why = if play.run.puzzle().is_plain() { say!("no-route") } else { say!("no-route-at-all") };
        hud.remark(ui, hud.palette.loss, why);
    }
    if goal.cell == play.run.pose().cell && !play.run.is_finished() {
        let parcels = play.run.state().layer.parcels_left(play.run.puzzle().board()).count();
        if parcels > 0 {
            hud.remark(ui, hud.palette.star, say!("goal-waits", count = parcels));
        } else if let Some(facing) = goal.facing {
            hud.remark(ui, hud.palette.star, say!("wrong-facing", facing = facing));
        }
    }
    if *play.hint == Hint::None {
        return;
    }
    hud.callout(ui, if play.advice.is_stranded { hud.palette.loss } else { hud.palette.par }, |ui, hud| {
        if play.distances.is_none() {
            hud.body(ui, say!("working"));
        }
        for line in &play.advice.lines {
            hud.body(ui, line.clone());
        }
    });
}

fn commands(run: &Run, ui: &mut Ui, hud: &mut Hud) {
    let commands = run.commands();
    if commands.is_empty() {
        hud.small(ui, say!("no-commands-yet"));
    }
    let list = List { count: commands.len(), in_sight: commands.len().checked_sub(1), ..default() };
    hud.list(ui, list, |index| Row::numbered(index, commands[index]));
}
