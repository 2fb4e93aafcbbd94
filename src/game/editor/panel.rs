//! The panels of the editor.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::analysis::{Analysis, Idle};
use super::brush::{APPLY, BELT, RECTANGLE, TOOLS, TURN_GOAL, TURN_START};
use super::details::DETAILS;
use super::findings;
use super::painting::{Painting, Tool};
use super::saving::{SAVE, SAVE_AS, Saved};
use super::screen::{
    Editor, GROW_BOTTOM, GROW_LEFT, GROW_RIGHT, GROW_TOP, MIRROR, PLAY_TEST, ROTATE, SHRINK, SWITCH_KIND,
    ToggleCommand, WHAT_IF,
};
use super::what_if::WhatIf;
use crate::game::profile::{Secrecy, Storing};
use crate::game::shell::{InSight, OpenLevel, REDO, UNDO};
use crate::game::ui::thumbnails::Drawing;
use crate::game::ui::{AddPanel, AroundBoard, Button, Hud, Panels, group};
use crate::level::{Kind, Setup};
use crate::picture::art::Art;
use crate::picture::tiles;
use crate::rules::{Command, Machine, Piece};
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
    idle: Option<&'static Idle>,
    has_what_if: Has<WhatIf>,
}

/// The tools, and then the other buttons of a painting.
pub fn painting_buttons(painting: &Painting) -> [Vec<Button>; 2] {
    let is_puzzle = painting.setup().kind() == Kind::Puzzle;
    let mut tools = Vec::new();
    for (tool, verb, in_a_sandbox) in TOOLS {
        let is_held = painting.tool.is_like(tool);
        let button = Button::new(verb).on(is_held);
        if is_puzzle {
            tools.push(button.picture(picture(if is_held { painting.tool } else { tool })));
        } else if let Some(label) = in_a_sandbox {
            tools.push(button.labelled(say!(label)));
        }
    }
    // Before the machines, in the order of the keys.
    tools.insert(tools.len().min(4), Button::new(RECTANGLE).on(painting.in_rectangles));
    let turns = if is_puzzle {
        group(&[TURN_START, TURN_GOAL])
    } else {
        vec![Button::new(TURN_START).labelled(say!("turn-car"))]
    };
    [tools, [turns, group(&[UNDO, REDO])].concat()]
}

fn picture(tool: Tool) -> Drawing {
    let on_floor = |art: Art| [(Art::FLOOR, 0), (art, 0)];
    match tool {
        Tool::Place(Piece::Start) => on_floor(Art::ROBOT),
        Tool::Place(Piece::Goal) => on_floor(Art::GOAL),
        Tool::Paint(tile) => match tile.machine() {
            Some(machine) => tiles::of_machine(machine),
            None if tile.is_drivable() => on_floor(Art::HUB),
            None => on_floor(Art::WALL_VENTS),
        },
    }
}

/// The line under the board: how to use the tool.
fn caption(painting: &Painting, hud: &Hud) -> Phrase {
    match painting.tool.machine() {
        Some(Machine::Belt(_)) if painting.in_rectangles => say!("editor-help-belts", key = hud.key(BELT)),
        Some(Machine::Belt(_)) => say!("editor-help-belt", key = hud.key(BELT)),
        Some(Machine::Turntable(_)) => say!("editor-help-turntable"),
        Some(Machine::Gate { .. }) => say!("editor-help-gate"),
        Some(machine @ (Machine::Grate | Machine::Parcel | Machine::Switch)) => text::explain(machine),
        None => say!("editor-help", key = hud.key(APPLY)),
    }
}

fn board_buttons(editor: &Editor) -> [Vec<Button>; 2] {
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
    [resize, group(&[ROTATE, MIRROR])]
}

fn show(edited: Single<Edited, With<InSight>>, secrecy: Secrecy, storing: Storing, mut panels: Panels) {
    let (editor, setup) = (edited.editor, edited.painting.setup());
    panels.show(edited.screen, |ui, hud| {
        let other_kind = match setup.kind() {
            Kind::Puzzle => say!("to-sandbox"),
            Kind::Sandbox => say!("to-puzzle"),
        };
        let parts = AroundBoard {
            mode: Some(say!("editor")),
            note: edited.open.note(),
            caption: Some(caption(edited.painting, hud)),
            bar: [painting_buttons(edited.painting), board_buttons(editor)].concat(),
            footer: vec![
                vec![Button::new(WHAT_IF).on(editor.shows_what_if), DETAILS.into()],
                group(&[SAVE, SAVE_AS]),
                vec![Button::new(SWITCH_KIND).labelled(other_kind), PLAY_TEST.into()],
            ],
            ..default()
        };
        hud.around_board(ui, parts, |ui, hud| {
            findings::figures(edited.analysis, &secrecy, ui, hud);
            // Above all that comes and goes, so that it stays under the pointer.
            if setup.kind() == Kind::Puzzle {
                commands(setup, ui, hud);
            }
            findings::list(setup, edited.analysis, edited.idle, ui, hud);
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

/// A switch for each of the robot's commands.
fn commands(setup: &Setup, ui: &mut Ui, hud: &mut Hud) {
    hud.heading(ui, say!("robots-commands"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (command, label) in [
            (Command::TurnLeft, "←"),
            (Command::Go1, "1"),
            (Command::Go2, "2"),
            (Command::Go3, "3"),
            (Command::TurnRight, "→"),
        ] {
            let spoken = hud.say(say!("robot-has", command = command));
            let has_it = setup.commands().has(command);
            let chip = hud.chip_at_least(42.0, ui, label.to_owned(), spoken, has_it);
            if !has_it {
                hud.crack(ui, chip.rect);
            }
            if chip.clicked() {
                hud.act(ToggleCommand(command));
            }
        }
    });
}
