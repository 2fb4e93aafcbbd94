//! The panels of the editor.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::analysis::{Analysis, Finding, WhatIf};
use super::brush::{APPLY, RECTANGLE, TOOLS, TURN_GOAL, TURN_START};
use super::details::DETAILS;
use super::painting::Painting;
use super::saving::{SAVE, SAVE_AS, Saved};
use super::screen::{
    Editor, GROW_BOTTOM, GROW_LEFT, GROW_RIGHT, GROW_TOP, MIRROR, PLAY_TEST, ROTATE, SHRINK, SWITCH_KIND,
    WHAT_IF,
};
use crate::game::profile::{Secrecy, Storing};
use crate::game::shell::{InSight, OpenLevel, REDO, UNDO};
use crate::game::ui::{AddPanel, AroundBoard, Button, Figure, Hud, Panels, group};
use crate::level::Kind;
use crate::search::what_if;
use crate::text::{self, Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

#[derive(QueryData)]
struct Edited {
    screen: Entity,
    editor: &'static Editor,
    open: &'static OpenLevel,
    painting: &'static Painting,
    saved: &'static Saved,
    analysis: Option<&'static Analysis>,
    has_what_if: Has<WhatIf>,
}

/// The tools, and then the other buttons of a painting.
pub fn painting_buttons(painting: &Painting) -> [Vec<Button>; 2] {
    let is_puzzle = painting.setup().kind() == Kind::Puzzle;
    let mut tools = Vec::new();
    for (tool, verb, in_a_sandbox) in TOOLS {
        let label = if is_puzzle { Some(verb.id) } else { in_a_sandbox };
        if let Some(label) = label {
            tools.push(Button::new(verb).labelled(say!(label)).on(painting.tool == tool));
        }
    }
    tools.push(Button::new(RECTANGLE).on(painting.in_rectangles));
    let turns = if is_puzzle {
        group(&[TURN_START, TURN_GOAL])
    } else {
        vec![Button::new(TURN_START).labelled(say!("turn-car"))]
    };
    [tools, [turns, group(&[UNDO, REDO])].concat()]
}

fn board_buttons(editor: &Editor, kind: Kind) -> [Vec<Button>; 2] {
    let sign = if editor.shrinks { "−" } else { "+" };
    let mut resize = Vec::new();
    for (verb, edge) in [
        (GROW_LEFT, "edge-left"),
        (GROW_TOP, "edge-top"),
        (GROW_BOTTOM, "edge-bottom"),
        (GROW_RIGHT, "edge-right"),
    ] {
        resize.push(Button::new(verb).labelled(say!(
            "signed-edge",
            sign = sign.to_owned(),
            edge = say!(edge)
        )));
    }
    resize.push(Button::new(SHRINK).on(editor.shrinks));
    let other_kind = match kind {
        Kind::Puzzle => say!("to-sandbox"),
        Kind::Sandbox => say!("to-puzzle"),
    };
    [resize, vec![ROTATE.into(), MIRROR.into(), Button::new(SWITCH_KIND).labelled(other_kind)]]
}

fn show(edited: Single<Edited, With<InSight>>, secrecy: Secrecy, storing: Storing, mut panels: Panels) {
    let (editor, setup) = (edited.editor, edited.painting.setup());
    panels.show(edited.screen, |ui, hud| {
        let parts = AroundBoard {
            mode: Some(say!("editor")),
            note: edited.open.note(),
            caption: Some(say!("editor-help", key = hud.key(APPLY))),
            bar: [painting_buttons(edited.painting), board_buttons(editor, setup.kind())].concat(),
            footer: vec![
                vec![Button::new(WHAT_IF).on(editor.shows_what_if), DETAILS.into()],
                group(&[SAVE, SAVE_AS]),
                group(&[PLAY_TEST]),
            ],
            ..default()
        };
        hud.around_board(ui, parts, |ui, hud| {
            findings(edited.analysis, &secrecy, ui, hud);
            hud.fact(ui, say!("size"), format!("{} × {}", setup.board().rows(), setup.board().cols()));
            if setup.kind() == Kind::Puzzle && secrecy.hides_par() {
                hud.small(ui, say!("par-is-hidden"));
            }
            if setup.kind() == Kind::Puzzle && editor.shows_what_if {
                hud.small(ui, what_if_line(&edited));
            }
            hud.details(ui, |ui, hud| {
                hud.heading(ui, saving_line(&edited, &storing));
                if let Some(file) = &edited.saved.file {
                    hud.small(ui, file.path.display().to_string());
                }
            });
        });
    });
}

fn what_if_line(edited: &EditedItem) -> Phrase {
    if !what_if::fits(edited.painting.setup().board()) {
        say!("what-if-too-large", limit = what_if::MAX_SIDE)
    } else if edited.has_what_if {
        say!("what-if-help")
    } else {
        say!("working")
    }
}

fn saving_line(edited: &EditedItem, storing: &Storing) -> Phrase {
    let saved = edited.saved;
    if !saved.holds(edited.painting.level()) {
        say!(if storing.are_drafts_stored() { "unsaved" } else { "unsaved-and-unstored" })
    } else if saved.is_outdated {
        say!("file-has-changed")
    } else if saved.file.as_ref().is_some_and(|file| file.sum.is_some()) {
        say!("saved")
    } else {
        say!("no-file-yet")
    }
}

fn findings(analysis: Option<&Analysis>, secrecy: &Secrecy, ui: &mut Ui, hud: &mut Hud) {
    let sign = |sign: &str| Phrase::from(sign.to_owned());
    let first = |label: &'static str, value: Phrase| Figure::new(say!(label), value, hud.palette.par);
    let second = |label: &'static str, value: Phrase| Figure::new(say!(label), value, hud.palette.text);
    let figures = match analysis.map(|analysis| &analysis.finding) {
        None => [first("par", sign("…")), second("routes", sign("…"))],
        Some(Finding::NoRoute) => [first("par", sign("–")), second("routes", 0.into())],
        Some(Finding::Solved(measures)) => [
            first("par", secrecy.par_figure(measures.par())),
            second("routes", text::routes(measures.routes)),
        ],
        Some(&Finding::Cleans { cleaned, reachable }) => {
            [first("cleaned", cleaned.into()), second("reachable", reachable.into())]
        }
    };
    hud.figures(ui, figures);
    let Some(analysis) = analysis else { return };
    match &analysis.finding {
        Finding::NoRoute => hud.remark(ui, hud.palette.loss, say!("why-no-route")),
        Finding::Solved(measures) => {
            hud.fact(ui, say!("distance-trap"), measures.distance_trap());
            hud.fact(ui, say!("turn-trap"), measures.turn_trap());
        }
        Finding::Cleans { .. } => {}
    }
    if analysis.unreachable > 0 {
        hud.fact(ui, say!("unreachable"), analysis.unreachable);
    }
}
