//! Lays out the editor's screen: the top bar, the palette of tools, and the card beside the board.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::analysis::{Analysis, ConeAnswers, IdleMachines, PointedAt};
use super::brush::{self, APPLY, RECTANGLE, machine_verb};
use super::details::DETAILS;
use super::findings;
use super::improving::IMPROVE;
use super::painting::{Painting, Tool};
use super::saving::{SAVE, Saved};
use super::screen::{ChooseChallenge, Editor, PLAY_TEST, TWIN, ToggleCommand, WHAT_IF};
use super::what_if::WhatIf;
use crate::game::profile::{Help, Storing};
use crate::game::shell::{InSight, OpenLevel, Pending, UNDO};
use crate::game::ui::theme::{TARGET, TextKind};
use crate::game::ui::thumbnails::Drawing;
use crate::game::ui::{
    AddPanel, Button, Hud, Panels, TopBar, WindowShape, board_screen, button_rows, buttons, glyphs, group,
    icons, label, stats, surface,
};
use crate::level::{Game, Kind, Setup, games};
use crate::picture::art::Art;
use crate::picture::tiles;
use crate::rules::{Command, Piece};
use crate::search::what_if;
use crate::text::{self, Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

/// The components of the editor's screen that the panel reads.
#[derive(QueryData)]
struct EditorState {
    screen: Entity,
    editor: &'static Editor,
    open: &'static OpenLevel,
    painting: &'static Painting,
    saved: &'static Saved,
    analysis: Option<&'static Analysis>,
    idle: Option<&'static IdleMachines>,
    pointed: &'static PointedAt,
    cones: Option<&'static ConeAnswers>,
    search_for_cones: Option<&'static Pending<ConeAnswers>>,
    has_what_if: Has<WhatIf>,
}

/// The buttons of the palette: one for each tool, then Undo. The sandbox screen shows them too.
pub fn palette(painting: &Painting, shape: WindowShape) -> Vec<Button> {
    let kind = painting.setup().kind();
    let mut tools = Vec::new();
    for (tool, verb, sandbox_label) in brush::tools() {
        let is_held = painting.tool.is_same_button(tool);
        let button =
            Button::new(verb).on(is_held).picture(picture(if is_held { painting.tool } else { tool }, kind));
        if kind == Kind::Puzzle {
            tools.push(button);
        } else if let Some(label) = sandbox_label {
            tools.push(button.labelled(say!(label)));
        }
    }
    // Rectangle goes before the machines, so that the buttons are in the order of their number keys. In a
    // sideways window the palette is a column, where it would need an extra row, so there it is only in the
    // menu.
    if shape != WindowShape::Sideways {
        tools.insert(tools.len().min(4), Button::new(RECTANGLE).tool_icon(icons::SELECTION));
    }
    tools.push(Button::new(UNDO).tool_icon(icons::ARROW_U_UP_LEFT));
    tools
}

/// The picture on a tool's button.
fn picture(tool: Tool, kind: Kind) -> Drawing {
    let on_floor = |art: Art| [(Art::BARE_FLOOR, 0), (art, 0)];
    match (tool, kind) {
        (Tool::Place(Piece::Start), Kind::Puzzle) => on_floor(Art::ROBOT),
        (Tool::Place(Piece::Start), Kind::Sandbox) => on_floor(Art::CAR),
        (Tool::Place(Piece::TwinStart), _) => on_floor(Art::TWIN),
        (Tool::Place(Piece::TwinGoal), _) => on_floor(Art::GOAL_ANY),
        (Tool::Place(Piece::Goal), _) => on_floor(Art::GOAL),
        (Tool::Paint(tile), Kind::Puzzle) if tile.is_machine() => tiles::of_machine(tile),
        (Tool::Paint(tile), Kind::Puzzle) if tile.is_drivable() => on_floor(Art::FLOOR),
        (Tool::Paint(_), Kind::Puzzle) => on_floor(Art::WALL),
        (Tool::Paint(tile), Kind::Sandbox) if tile.is_drivable() => on_floor(Art::ROAD_DIRTY),
        (Tool::Paint(_), Kind::Sandbox) => [(Art::LAWN, 0), (Art::TREE, 0)],
    }
}

/// A line of help for the chosen tool.
fn caption(painting: &Painting, hud: &Hud) -> Phrase {
    let Some(machine) = painting.tool.machine() else { return say!("editor-help", key = hud.key(APPLY)) };
    let key = machine_verb(machine.main_form()).map(|verb| hud.key(verb)).unwrap_or_default();
    if machine.belt().is_some() && painting.in_rectangles {
        say!("editor-help-belts", key = key)
    } else {
        text::machines::explain_in_editor(machine, key)
    }
}

fn show(state: Single<EditorState, With<InSight>>, help: Help, storing: Storing, mut panels: Panels) {
    let setup = state.painting.setup();
    panels.show(state.screen, |ui, hud| {
        let top_bar =
            TopBar { mode: Some(say!("editor")), note: Some(caption(state.painting, hud)), score: None };
        let space = &mut top_bar.show(ui, hud);
        let mut tools = palette(state.painting, space.shape);
        let mut footer = Vec::new();
        if space.shape == WindowShape::Wide {
            footer = group(&[SAVE, PLAY_TEST]);
        } else {
            tools.push(Button::new(PLAY_TEST).icon(icons::PLAY));
            if space.shape == WindowShape::Tall {
                tools.push(Button::new(SAVE).icon(icons::FLOPPY_DISK));
            }
        }
        board_screen::button_strip(ui, hud, space, vec![tools]);
        board_screen::card(ui, hud, space, footer, |ui, hud| {
            findings::figures(state.analysis, &help, ui, hud);
            let findings = |ui: &mut Ui, hud: &mut Hud| {
                findings::list(setup, state.analysis, state.idle, *state.pointed, ui, hud);
            };
            // The findings appear and disappear as the level is analysed, so the buttons go above them, where they do
            // not move from under the pointer. A phone's card has no room for both, and the findings matter more.
            let are_findings_first = hud.shape == WindowShape::Tall;
            if are_findings_first {
                findings(ui, hud);
            }
            if setup.kind() == Kind::Puzzle {
                command_toggles(setup, ui, hud);
            } else {
                challenge_choices(state.painting.level().challenge, ui, hud);
                findings::cones_par(state.cones, state.search_for_cones, &help, ui, hud);
            }
            let size = format!("{} × {}", setup.board().rows(), setup.board().cols());
            stats::row(ui, hud, say!("size"), size);
            let work = if hud.offers(WHAT_IF) {
                vec![
                    group(&[IMPROVE, WHAT_IF]),
                    vec![TWIN.into(), Button::new(DETAILS).labelled(say!("name"))],
                ]
            } else {
                Vec::new()
            };
            button_rows::shortcuts(ui, hud, work);
            status(&state, &help, &storing, ui, hud);
            if !are_findings_first {
                findings(ui, hud);
            }
            file_and_note(&state, ui, hud);
        });
        board_screen::board(ui, hud, space, None);
    });
}

/// Shows what is hidden or being worked out, and whether the level is saved.
fn status(state: &EditorStateItem, help: &Help, storing: &Storing, ui: &mut Ui, hud: &mut Hud) {
    let setup = state.painting.setup();
    if setup.kind() == Kind::Puzzle && help.hides_par() {
        label::small(ui, hud, say!("par-is-hidden"));
    }
    if setup.kind() == Kind::Puzzle && state.editor.shows_what_if {
        label::small(ui, hud, what_if_line(state));
    }
    label::small(ui, hud, saving_line(state, storing));
}

fn file_and_note(state: &EditorStateItem, ui: &mut Ui, hud: &mut Hud) {
    if let Some(file) = &state.saved.file {
        label::small(ui, hud, file.path.display().to_string());
    }
    if let Some(note) = state.open.note() {
        let note = label::wrapped(ui, hud, note, TextKind::Small, hud.palette.muted, ui.available_width(), 3);
        ui.label(note);
    }
}

fn what_if_line(state: &EditorStateItem) -> Phrase {
    if !state.painting.setup().puzzle().is_some_and(what_if::fits) {
        say!("what-if-too-large", limit = what_if::MAX_SIDE)
    } else if state.has_what_if {
        say!("what-if-help")
    } else {
        say!("working")
    }
}

fn saving_line(state: &EditorStateItem, storing: &Storing) -> Phrase {
    let saved = state.saved;
    if !saved.holds(state.painting.level()) {
        say!(if storing.are_drafts_stored() { "unsaved" } else { "unsaved-and-unstored" })
    } else if saved.is_outdated {
        say!("file-has-changed")
    } else if saved.file.as_ref().is_some_and(|file| file.sum.is_some()) {
        say!("saved")
    } else {
        say!("no-file-yet")
    }
}

/// Shows a toggle for each command, which gives it to the level's robot or takes it away.
fn command_toggles(setup: &Setup, ui: &mut Ui, hud: &mut Hud) {
    if ui.clip_rect().height() > 200.0 {
        label::heading(ui, hud, say!("robots-commands"));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let side =
            if hud.is_touch { TARGET } else { ((ui.available_width() - 17.0) / 5.0).floor().min(52.0) };
        for command in Command::IN_A_ROW {
            let has_it = setup.commands().has(command);
            let palette = hud.palette;
            let (rect, response) = ui.allocate_exact_size(vec2(side, hud.min_row_height()), Sense::click());
            let spoken = hud.say(say!("robot-has", command = command));
            response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, has_it, &spoken));
            let (fill, ink) =
                if has_it { (palette.tile, palette.on_accent) } else { (palette.button, palette.muted) };
            surface::flat(ui, hud, &response, rect, 9, fill);
            glyphs::command(ui.painter(), command, rect.center(), 20.0, ink);
            if !has_it {
                glyphs::crack(ui.painter(), rect, palette.panel);
            }
            if response.clicked() {
                hud.act(ToggleCommand(command));
            }
        }
    });
}

/// Shows the choice of which game a sandbox opens in.
fn challenge_choices(chosen: Option<&'static dyn Game>, ui: &mut Ui, hud: &mut Hud) {
    if ui.clip_rect().height() > 200.0 {
        label::heading(ui, hud, say!("opens-in"));
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let choices = [
            (None, "free-play"),
            (Some(games::BEST_START), "do-best-start"),
            (Some(games::CONES), "do-cones"),
        ];
        for (challenge, name) in choices {
            let spoken = hud.say(say!("two-parts", first = say!("opens-in"), second = say!(name)));
            if buttons::chip(ui, hud, hud.say(say!(name)), spoken, chosen == challenge) {
                hud.act(ChooseChallenge(challenge));
            }
        }
    });
}
