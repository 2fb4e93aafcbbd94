//! The finale's animation. The robot drives in, the machines fan out around it, and confetti falls.
//!
//! Every position is computed from the elapsed time alone, with no state. So when animations are off, the
//! last frame is drawn simply by passing [`END`].

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::totals::Ending;
use crate::game::board::Tone;
use crate::game::ui::theme::bold;
use crate::game::ui::{Hud, glyphs, icons, surface, thumbnails};
use crate::picture::art::{self, Art};
use crate::picture::ease;
use crate::rules::Tile;
use crate::search::generate::Dice;

/// The time, in seconds, at which the robot has finished driving in.
pub const ARRIVAL: f32 = 1.0;
/// The time, in seconds, at which everything has stopped moving.
pub const END: f32 = 9.0;
/// The number of rays of light behind the robot.
const RAYS: u8 = 14;

/// Draws the robot and the machines in `room`, as they are `seconds` after the start.
pub fn show(room: Rect, ending: Ending, seconds: f32, ui: &Ui, hud: &Hud) {
    let size = room.size().min_elem().min(560.0) * 0.92;
    let middle = room.center() + vec2(0.0, 0.05 * size);
    // How far along a movement is, eased from 0 to 1, given its start and length in seconds.
    let since = |start: f32, length: f32| ease(((seconds - start) / length).clamp(0.0, 1.0));
    let light = if ending == Ending::Perfect { hud.palette.gold } else { hud.palette.line };
    rays(middle, size * 0.62 * since(ARRIVAL, 0.6), since(0.0, END), light, ui);

    // For a perfect ending, each machine gets a star, and a trophy appears under the robot.
    let last = (Tile::machine_kinds().count() - 1) as f32;
    for (index, machine) in (0..).map(|index: u8| f32::from(index)).zip(Tile::machine_kinds()) {
        let out = since(ARRIVAL + 0.14 * index, 0.45);
        let way = Vec2::angled(PI * (0.9 + 1.2 * index / last));
        let tile =
            Rect::from_center_size(middle + way * size * 0.39 * out, Vec2::splat((size * 0.16).round()));
        if out > 0.0 {
            ui.painter().add(surface::card(hud, tile.expand(size * 0.012), 10));
            thumbnails::drawing(ui, tile, [(Art::BARE_FLOOR, 0), Art::of_machine(machine)]);
        }
        if ending == Ending::Perfect {
            glyphs::star(
                ui.painter(),
                tile.right_top(),
                size * 0.085 * since(2.2 + 0.14 * index, 0.3),
                0.2,
                hud.palette.gold,
            );
        }
    }

    let hop = (PI * 3.0 * since(ARRIVAL, 1.3)).sin().abs() * 0.04 * size;
    let off_screen = (1.0 - since(0.0, ARRIVAL)) * (ui.max_rect().bottom() + size * 0.3 - middle.y);
    let robot =
        Rect::from_center_size(middle + vec2(0.0, off_screen - hop), Vec2::splat((size * 0.44).round()));
    thumbnails::picture(ui, robot, "finale", |side| {
        art::stack(&[(Art::TRACKS, 0), (Art::BODY_SMILING, 0)], side)
    });
    if ending == Ending::Perfect {
        let at = middle + vec2(0.0, size * (0.32 + 0.1 * (1.0 - since(3.0, 0.5))));
        let ink = hud.palette.gold.gamma_multiply(since(3.0, 0.5));
        ui.painter().text(at, Align2::CENTER_CENTER, icons::TROPHY, bold((size * 0.2).round()), ink);
    }
}

/// Draws wedges of light that fade towards their ends. They rotate a little as `turned` goes from 0 to 1.
fn rays(middle: Pos2, reach: f32, turned: f32, colour: Color32, ui: &Ui) {
    let mut mesh = Mesh::default();
    for ray in 0..RAYS {
        let first = 3 * u32::from(ray);
        mesh.colored_vertex(middle, colour.gamma_multiply(0.6));
        for edge in [0.0, 0.5] {
            let angle = TAU * (f32::from(ray) + edge + 2.0 * turned) / f32::from(RAYS);
            mesh.colored_vertex(middle + Vec2::angled(angle) * reach, Color32::TRANSPARENT);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    ui.painter().add(mesh);
}

/// Draws confetti over the whole window, mixed with stars for a perfect ending. All of it has fallen by
/// [`END`].
pub fn confetti(window: Rect, ending: Ending, seconds: f32, ui: &Ui, hud: &Hud) {
    if ending == Ending::NotYet {
        return;
    }
    // The seed is fixed, so each piece gets the same random numbers in every frame.
    let mut dice = Dice::new(0);
    for tone in [Tone::Own, Tone::Par, Tone::Attention, Tone::Next, Tone::Loss].repeat(28) {
        let [across, delay, speed, phase] = [(); 4].map(|()| dice.below(1000) as f32 / 1000.0);
        let fallen = (seconds - ARRIVAL - 3.5 * delay) / (2.6 + 1.8 * speed);
        if !(0.0..1.0).contains(&fallen) {
            continue;
        }
        let swing = TAU * (phase + 2.0 * fallen);
        let at = window.expand(20.0).lerp_inside(vec2(across, fallen)) + vec2(16.0 * swing.sin(), 0.0);
        if ending == Ending::Perfect && speed < 0.5 {
            glyphs::star(ui.painter(), at, 14.0 + 30.0 * speed, swing / 3.0, hud.palette.gold);
        } else {
            let long = Vec2::angled(swing) * 6.0;
            ui.painter().line_segment([at - long, at + long], Stroke::new(3.0 + 3.0 * phase, tone.colour()));
        }
    }
}
