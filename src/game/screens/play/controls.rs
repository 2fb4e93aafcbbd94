//! The play screen's controls: a key for each of the five commands, round buttons for Restart, Undo and
//! Coach, and the tape, which lists the commands given so far.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, Vec2, pos2, vec2};

use super::coach_sheet::COACH;
use super::steering::COMMANDS;
use super::tutorial::{Control, Tutorial};
use crate::game::shell::{RESTART, UNDO, Verb};
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::game::ui::{Button, FreeSpace, Hud, Tape, WindowShape, buttons, glyphs, icons, label, surface};
use crate::rules::{Command, Puzzle};
use crate::text::say;

/// The size of a round button with its label under it.
const LABELLED_BUTTON: Vec2 = vec2(48.0, 68.0);
/// The height that is kept free above the keys for a tutorial tip.
const TIP_HEIGHT: f32 = 32.0;

/// Where each control goes in the window.
struct ControlLayout {
    /// In the order of [`COMMANDS`].
    keys: [Rect; 5],
    /// Restart, Undo and Coach, in that order.
    round_buttons: [Rect; 3],
    tape: Rect,
}

/// Splits `row` into `N` rectangles of equal width, with `gap` between them.
fn side_by_side<const N: usize>(row: Rect, gap: f32) -> [Rect; N] {
    let pitch = (row.width() + gap) / N as f32;
    std::array::from_fn(|index| {
        let left = (row.left() + pitch * index as f32).round();
        row.with_min_x(left).with_max_x(left + (pitch - gap).floor())
    })
}

/// A rectangle of `size` that is centred on `x`, halfway up `row`.
fn centred_at(x: f32, row: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(pos2(x, row.center().y), size)
}

/// Takes room for the controls from `space`, and arranges them to suit the window's shape.
fn lay_out(space: &mut FreeSpace, needs_room_for_tip: bool) -> ControlLayout {
    let small = Vec2::splat(TARGET);
    if space.shape == WindowShape::Sideways {
        let height = ((space.window.height() - 190.0) / 2.0).clamp(TARGET, 76.0);
        let [left, right] = side_by_side(space.strip(height), 6.0);
        let [one, two, three] = side_by_side(space.strip(height), 6.0);
        let round_buttons = side_by_side(space.strip(TARGET + 8.0), 6.0)
            .map(|place| centred_at(place.center().x, place, small));
        return ControlLayout {
            keys: [left, one, two, three, right],
            round_buttons,
            tape: space.strip(TARGET + 8.0),
        };
    }

    let row = space.strip(if space.is_short { 58.0 } else { 72.0 });
    if needs_room_for_tip {
        space.strip(TIP_HEIGHT);
    }
    if space.shape == WindowShape::Wide {
        let keys = Rect::from_center_size(row.center(), vec2((row.width() - 350.0).min(480.0), row.height()));
        let size = if space.is_short { small } else { LABELLED_BUTTON };
        let round_buttons =
            [keys.left() - 142.0, keys.left() - 66.0, keys.right() + 66.0].map(|x| centred_at(x, row, size));
        return ControlLayout { keys: side_by_side(keys, 10.0), round_buttons, tape: space.strip(TARGET) };
    }
    let keys =
        side_by_side(Rect::from_center_size(row.center(), vec2(row.width().min(520.0), row.height())), 6.0);
    if space.is_short {
        let row = space.strip(TARGET);
        let round_buttons =
            [row.left() + 22.0, row.left() + 70.0, row.right() - 22.0].map(|x| centred_at(x, row, small));
        return ControlLayout {
            keys,
            round_buttons,
            tape: row.with_min_x(row.left() + 96.0).with_max_x(row.right() - 48.0),
        };
    }
    let row = space.strip(LABELLED_BUTTON.y);
    ControlLayout {
        keys,
        round_buttons: [0, 1, 4].map(|key| centred_at(keys[key].center().x, row, LABELLED_BUTTON)),
        tape: space.strip(TARGET),
    }
}

/// Draws the controls that the tutorial does not hide, and returns where each one is, so that a tip can point
/// at it.
pub fn show(
    puzzle: &Puzzle,
    tape: &Tape,
    tutorial: &Tutorial,
    ui: &Ui,
    space: &mut FreeSpace,
    hud: &mut Hud,
) -> Vec<(Control, Rect)> {
    let layout = lay_out(space, tutorial.introduces_a_command());
    let mut shown: Vec<(Control, Rect)> = Vec::new();
    for ((verb, command), rect) in COMMANDS.into_iter().zip(layout.keys) {
        if tutorial.shows(Control::Key(command)) {
            show_key(verb, command, puzzle.allows(command), rect, ui, hud);
            shown.push((Control::Key(command), rect));
        }
    }
    let round_buttons = [
        (RESTART, icons::ARROW_COUNTER_CLOCKWISE, Control::Undo),
        (UNDO, icons::ARROW_U_UP_LEFT, Control::Undo),
        (COACH, icons::LIGHTBULB, Control::Coach),
    ];
    for ((verb, icon, control), rect) in round_buttons.into_iter().zip(layout.round_buttons) {
        if tutorial.shows(control) {
            Button::new(verb).icon(icon).show_round(ui, hud, rect);
            shown.push((control, rect));
        }
    }
    shown.push((Control::Flag, tape.show(ui, hud, layout.tape)));
    shown
}

/// Draws the tutorial's tip, if there is one, beside its control. `shown` is what [`show`] returned.
pub fn show_tip(tutorial: &Tutorial, shown: &[(Control, Rect)], ui: &Ui, hud: &Hud) {
    if let Some((control, message)) = tutorial.tip
        && let Some(&(_, rect)) = shown.iter().rfind(|(shown, _)| *shown == control)
    {
        let words =
            label::centred(ui, hud, say!(message), TextKind::Strong, hud.colours.on_card.text, 320.0, 3);
        label::describe(ui, Rect::from_min_size(rect.min, Vec2::ZERO), "pointer", words.text().to_owned());
        surface::tooltip(ui, hud, rect, words);
    }
}

/// Draws the key for a command. `works` is false if this level's robot lacks the command. The key is then
/// drawn cracked, but can still be pressed, so that the player is told why it does nothing.
fn show_key(verb: Verb, command: Command, works: bool, rect: Rect, ui: &Ui, hud: &mut Hud) {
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
