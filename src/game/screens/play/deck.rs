//! The play screen's controls: a key for each of the five commands, round buttons for Restart, Undo and
//! Coach, and the tape, which lists the commands given so far.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::coach_sheet::COACH;
use super::lesson::{Lesson, Target};
use super::steering::COMMANDS;
use crate::game::shell::{RESTART, UNDO, Verb};
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::game::ui::{Button, FreeSpace, Hud, Tape, WindowShape, buttons, glyphs, icons, label, surface};
use crate::rules::{Command, Puzzle};
use crate::text::say;

/// The size of a round button with its label under it.
const LABELLED: Vec2 = vec2(48.0, 68.0);
/// The height that is kept free above the keys for a tutorial tip.
const POINTER: f32 = 32.0;

/// Where each control goes in the window.
struct Places {
    /// In the order of [`COMMANDS`].
    keys: [Rect; 5],
    /// Restart, Undo and Coach, in that order.
    round_buttons: [Rect; 3],
    tape: Rect,
}

/// Splits `row` into `N` rectangles of equal width, with `gap` between them.
fn across<const N: usize>(row: Rect, gap: f32) -> [Rect; N] {
    let pitch = (row.width() + gap) / N as f32;
    std::array::from_fn(|index| {
        let left = (row.left() + pitch * index as f32).round();
        row.with_min_x(left).with_max_x(left + (pitch - gap).floor())
    })
}

/// A rectangle of `size` that is centred on `x`, halfway up `row`.
fn round_place(x: f32, row: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(pos2(x, row.center().y), size)
}

/// Takes room for the controls from `space`, and arranges them to suit the window's shape.
fn places(space: &mut FreeSpace, has_pointer: bool) -> Places {
    let small = Vec2::splat(TARGET);
    if space.shape == WindowShape::Sideways {
        let height = ((space.window.height() - 190.0) / 2.0).clamp(TARGET, 76.0);
        let [left, right] = across(space.strip(height), 6.0);
        let [one, two, three] = across(space.strip(height), 6.0);
        let round_buttons =
            across(space.strip(TARGET + 8.0), 6.0).map(|place| round_place(place.center().x, place, small));
        return Places {
            keys: [left, one, two, three, right],
            round_buttons,
            tape: space.strip(TARGET + 8.0),
        };
    }

    let row = space.strip(if space.is_short { 58.0 } else { 72.0 });
    if has_pointer {
        space.strip(POINTER);
    }
    if space.shape == WindowShape::Wide {
        let keys = Rect::from_center_size(row.center(), vec2((row.width() - 350.0).min(480.0), row.height()));
        let size = if space.is_short { small } else { LABELLED };
        let round_buttons =
            [keys.left() - 142.0, keys.left() - 66.0, keys.right() + 66.0].map(|x| round_place(x, row, size));
        return Places { keys: across(keys, 10.0), round_buttons, tape: space.strip(TARGET) };
    }
    let keys = across(Rect::from_center_size(row.center(), vec2(row.width().min(520.0), row.height())), 6.0);
    if space.is_short {
        let row = space.strip(TARGET);
        let round_buttons =
            [row.left() + 22.0, row.left() + 70.0, row.right() - 22.0].map(|x| round_place(x, row, small));
        return Places {
            keys,
            round_buttons,
            tape: row.with_min_x(row.left() + 96.0).with_max_x(row.right() - 48.0),
        };
    }
    let row = space.strip(LABELLED.y);
    Places {
        keys,
        round_buttons: [0, 1, 4].map(|key| round_place(keys[key].center().x, row, LABELLED)),
        tape: space.strip(TARGET),
    }
}

/// Draws the controls that the tutorial does not hide, and returns where each one is, so that a tip can point
/// at it.
pub fn show(
    puzzle: &Puzzle,
    tape: &Tape,
    lesson: &Lesson,
    ui: &Ui,
    space: &mut FreeSpace,
    hud: &mut Hud,
) -> Vec<(Target, Rect)> {
    let places = places(space, lesson.is_about_a_key());
    let mut shown: Vec<(Target, Rect)> = Vec::new();
    for ((verb, command), rect) in COMMANDS.into_iter().zip(places.keys) {
        if lesson.shows(Target::Key(command)) {
            key(verb, command, puzzle.allows(command), rect, ui, hud);
            shown.push((Target::Key(command), rect));
        }
    }
    let round_buttons = [
        (RESTART, icons::ARROW_COUNTER_CLOCKWISE, Target::Undo),
        (UNDO, icons::ARROW_U_UP_LEFT, Target::Undo),
        (COACH, icons::LIGHTBULB, Target::Coach),
    ];
    for ((verb, icon, target), rect) in round_buttons.into_iter().zip(places.round_buttons) {
        if lesson.shows(target) {
            Button::new(verb).icon(icon).show_round(ui, hud, rect);
            shown.push((target, rect));
        }
    }
    shown.push((Target::Flag, tape.show(ui, hud, places.tape)));
    shown
}

/// Draws the tutorial's tip, if there is one, beside its control. `shown` is what [`show`] returned.
pub fn point(lesson: &Lesson, shown: &[(Target, Rect)], ui: &Ui, hud: &Hud) {
    if let Some((target, message)) = lesson.pointer
        && let Some(&(_, rect)) = shown.iter().rfind(|(shown, _)| *shown == target)
    {
        let words =
            label::centred(ui, hud, say!(message), TextKind::Strong, hud.colours.on_card.text, 320.0, 3);
        label::describe(ui, Rect::from_min_size(rect.min, Vec2::ZERO), "pointer", words.text().to_owned());
        surface::tooltip(ui, hud, rect, words);
    }
}

/// Draws the key for a command. `works` is false if this level's robot lacks the command. The key is then
/// drawn cracked, but can still be pressed, so that the player is told why it does nothing.
fn key(verb: Verb, command: Command, works: bool, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let palette = hud.palette;
    let spoken = if works { hud.say(verb) } else { hud.say(say!("broken", name = verb)) };
    let response = buttons::interact(ui, hud, rect, verb, &spoken, None);
    let (fill, ink) =
        if works { (palette.accent, palette.on_accent) } else { (palette.button, palette.muted) };
    let top = surface::raised(ui, hud, &response, fill);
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
