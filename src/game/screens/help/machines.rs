//! Every machine, with its picture.

use bevy_egui::egui::{Ui, vec2};

use crate::game::ui::Hud;
use crate::game::ui::theme::Type;
use crate::game::ui::thumbnails::drawing;
use crate::picture::tiles;
use crate::rules::Machine;
use crate::text::{self, Phrase, say};

pub fn list(ui: &mut Ui, hud: &Hud) {
    hud.heading(ui, say!("machines"));
    hud.body(ui, say!("help-machines"));
    let columns = if ui.available_width() > 640.0 { 2 } else { 1 };
    let machines = [&Machine::KINDS[..], &[Machine::Gate { starts_shut: false }]].concat();
    for row in machines.chunks(columns) {
        ui.columns(columns, |columns| {
            for (ui, &machine) in columns.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    let (_, rect) = ui.allocate_space(vec2(38.0, 38.0));
                    drawing(ui, rect, tiles::of_machine(machine));
                    hud.text(ui, about_any(machine), Type::Small, hud.palette.text);
                });
            }
        });
    }
    hud.small(ui, say!("help-broken"));
}

/// What all machines of one kind do.
fn about_any(machine: Machine) -> Phrase {
    match machine {
        Machine::Belt(_) => say!("help-belt"),
        Machine::Turntable(_) => say!("help-turntable"),
        Machine::Grate | Machine::Parcel | Machine::Switch | Machine::Gate { .. } => text::explain(machine),
    }
}
