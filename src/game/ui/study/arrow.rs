//! How a mark of a search looks. A pose is an arrow that points its way, on that side of its cell.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Stroke, Ui, vec2};

use crate::game::board::{Tone, towards};
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{TextKind, bold};
use crate::learn::Look;
use crate::rules::Facing;

pub const INK: Color32 = Tone::Plain.line();
/// How far an arrow's number is from the middle of its cell, in cells.
pub const NUMBER_AT: f32 = 0.31;
/// The colour of a state that has been through the queue. `board.wgsl` has it too.
const DONE: Color32 = Color32::from_rgb(0xa6, 0xc0, 0xe8);

/// The corners of the arrow for `facing`, in a cell of `side` points round `middle`. `board.wgsl` has the same shape.
pub fn corners(middle: Pos2, side: f32, facing: Facing) -> Vec<Pos2> {
    let (ahead, across) = (towards(facing) * side, towards(facing.right()) * side);
    [(0.2, -0.145), (0.35, -0.145), (0.495, 0.0), (0.35, 0.145), (0.2, 0.145)]
        .map(|(along, aside)| middle + ahead * along + across * aside)
        .into()
}

fn tone(look: Look) -> Option<Tone> {
    match look {
        Look::Done => None,
        Look::Waiting => Some(Tone::Attention),
        Look::Next => Some(Tone::Next),
        Look::Right => Some(Tone::Par),
        Look::Wrong => Some(Tone::Loss),
    }
}

pub fn fill(look: Look) -> Color32 {
    tone(look).map_or(DONE, Tone::colour)
}

pub fn line(look: Look) -> Color32 {
    tone(look).map_or(INK, Tone::line)
}

/// The marks that the words speak of have an edge, so that they stand out by more than their colour.
pub fn edge(look: Look) -> Stroke {
    match look {
        Look::Done | Look::Waiting => Stroke::NONE,
        Look::Next | Look::Right | Look::Wrong => Stroke::new(2.0, line(look)),
    }
}

pub fn number(painter: &Painter, at: Pos2, number: u32, size: f32) {
    let size = if number > 99 { size * 0.7 } else { size };
    painter.text(at, Align2::CENTER_CENTER, number, bold(size.round()), INK);
}

/// Says what the three colours of a running search mean.
pub fn legend(ui: &mut Ui, hud: &Hud) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 2.0);
        for look in [Look::Next, Look::Waiting, Look::Done] {
            let name = ui.painter().layout_no_wrap(hud.say(look), TextKind::Small.font(), hud.palette.muted);
            let (_, rect) = ui.allocate_space(name.size() + vec2(18.0, 0.0));
            ui.painter().circle(rect.left_center() + vec2(6.0, 0.0), 6.0, fill(look), edge(look));
            ui.painter().galley(rect.min + vec2(18.0, 0.0), name, hud.palette.muted);
        }
    });
}
