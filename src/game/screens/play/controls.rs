//! The play screen's controls: a key for each of the five commands, round buttons for Restart, Undo and
//! Coach, and the tape, which lists the commands given so far.

use bevy_egui::egui::{Align2, Pos2, Response, Ui, Vec2, vec2};

use super::coach_sheet::COACH;
use super::steering::COMMANDS;
use super::topics::Control;
use super::tutorial::Tutorial;
use crate::game::shell::{RESTART, UNDO, Verb};
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::{Button, FreeSpace, Hud, Tape, board_screen, buttons, glyphs, icons, surface};
use crate::rules::{Command, Puzzle};
use crate::text::say;

/// Draws the controls that the tutorial does not hide, with a ring round those that its tip speaks of.
pub fn show(
    puzzle: &Puzzle,
    tape: &Tape,
    tutorial: &Tutorial,
    ui: &Ui,
    space: &mut FreeSpace,
    hud: &mut Hud,
) {
    let keypad = board_screen::keypad(space);
    let is_pointed_out =
        |control: Control| tutorial.tip.is_some_and(|topic| topic.speaks_of(control, puzzle));
    let (mut commands, mut keys) = (Vec::new(), Vec::new());
    for ((verb, command), rect) in COMMANDS.into_iter().zip(keypad.keys) {
        if tutorial.shows(Control::Key(command)) {
            let label = if puzzle.allows(command) { verb.into() } else { say!("broken", name = verb) };
            commands.push((verb, command));
            keys.push((verb, rect, hud.say(label)));
        }
    }
    for ((verb, command), response) in commands.into_iter().zip(buttons::keys(ui, hud, &keys)) {
        draw_key(verb, command, puzzle.allows(command), &response, ui, hud);
        if is_pointed_out(Control::Key(command)) {
            board_screen::point_out(ui, hud, response.rect);
        }
    }
    let round_buttons = [
        (RESTART, icons::ARROW_COUNTER_CLOCKWISE, Control::Restart),
        (UNDO, icons::ARROW_U_UP_LEFT, Control::Undo),
        (COACH, icons::LIGHTBULB, Control::Coach),
    ];
    for ((verb, icon, control), rect) in round_buttons.into_iter().zip(keypad.round_buttons) {
        if tutorial.shows(control) {
            Button::new(verb).icon(icon).show_round(ui, hud, rect);
        }
        if is_pointed_out(control) {
            ui.painter().circle_stroke(
                rect.min + Vec2::splat(rect.width() / 2.0),
                rect.width() / 2.0 + 2.0,
                (3.0, hud.palette.text),
            );
        }
    }
    tape.show(ui, hud, keypad.tape);
}

/// Draws the key for a command. `works` is false if this level's robot lacks the command. The key is then
/// drawn cracked, but can still be pressed, so that the player is told why it does nothing.
fn draw_key(verb: Verb, command: Command, works: bool, response: &Response, ui: &Ui, hud: &Hud) {
    let (palette, rect) = (hud.palette, response.rect);
    let (fill, ink) =
        if works { (palette.accent, palette.on_accent) } else { (palette.button, palette.muted) };
    let top = surface::raised(ui, hud, response, fill);
    if !works {
        glyphs::crack(ui.painter(), rect, palette.ground);
    }
    let label = match command {
        Command::TurnLeft => say!("key-left"),
        Command::TurnRight => say!("key-right"),
        Command::Go1 | Command::Go2 | Command::Go3 => verb.into(),
    };
    let middle: Pos2 = top.center() - vec2(0.0, 9.0);
    glyphs::command(ui.painter(), command, middle, (top.height() * 0.46).min(31.0), ink);
    ui.painter().text(
        top.center_bottom() - vec2(0.0, 4.0),
        Align2::CENTER_BOTTOM,
        hud.say(label),
        bold(14.0),
        ink,
    );
    ui.painter().text(
        top.left_top() + vec2(9.0, 6.0),
        Align2::LEFT_TOP,
        hud.key(verb),
        TextKind::Label.font(),
        ink,
    );
}
