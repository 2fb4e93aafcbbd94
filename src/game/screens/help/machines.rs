//! The part of the Help dialog that lists every kind of machine, with its picture and what it does.

use bevy_egui::egui::{Ui, vec2};

use crate::game::ui::theme::TextKind;
use crate::game::ui::thumbnails::drawing;
use crate::game::ui::{Hud, label};
use crate::picture::tiles;
use crate::rules::Tile;
use crate::text::{self, say};

pub fn list(ui: &mut Ui, hud: &Hud) {
    label::heading(ui, hud, say!("machines"));
    label::body(ui, hud, say!("help-machines"));
    let columns = if ui.available_width() > 640.0 { 2 } else { 1 };
    // Machines that differ only in their direction share one entry.
    let has_an_entry =
        |tile: &Tile| tile.is_machine() && (tile.row().direction.is_none() || *tile == tile.main_form());
    let machines: Vec<Tile> = Tile::ALL.into_iter().filter(has_an_entry).collect();
    for row in machines.chunks(columns) {
        ui.columns(columns, |columns| {
            for (ui, &machine) in columns.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    let (_, rect) = ui.allocate_space(vec2(38.0, 38.0));
                    drawing(ui, rect, tiles::of_machine(machine));
                    label::show(
                        ui,
                        hud,
                        text::machines::explain_in_help(machine),
                        TextKind::Small,
                        hud.palette.text,
                    );
                });
            }
        });
    }
    label::small(ui, hud, say!("help-broken"));
}
