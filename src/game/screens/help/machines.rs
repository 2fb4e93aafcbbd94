//! The part of the Help dialog that lists every kind of machine, with its picture and what it does.

use bevy_egui::egui::{Ui, vec2};

use crate::game::ui::theme::TextKind;
use crate::game::ui::thumbnails::drawing;
use crate::game::ui::{Hud, label};
use crate::picture::tiles;
use crate::rules::Machine;
use crate::text::{self, Phrase, say};

pub fn list(ui: &mut Ui, hud: &Hud) {
    label::heading(ui, hud, say!("machines"));
    label::body(ui, hud, say!("help-machines"));
    let columns = if ui.available_width() > 640.0 { 2 } else { 1 };
    let machines = [&Machine::KINDS[..], &[Machine::Gate { starts_shut: false }]].concat();
    for row in machines.chunks(columns) {
        ui.columns(columns, |columns| {
            for (ui, &machine) in columns.iter_mut().zip(row) {
                ui.horizontal_top(|ui| {
                    let (_, rect) = ui.allocate_space(vec2(38.0, 38.0));
                    drawing(ui, rect, tiles::of_machine(machine));
                    label::show(ui, hud, about_any(machine), TextKind::Small, hud.palette.text);
                });
            }
        });
    }
    label::small(ui, hud, say!("help-broken"));
}

/// Explains a kind of machine in general. For a belt or a turntable, that leaves out which way it goes.
fn about_any(machine: Machine) -> Phrase {
    match machine {
        Machine::Belt(_) => say!("help-belt"),
        Machine::Turntable(_) => say!("help-turntable"),
        Machine::Grate | Machine::Parcel | Machine::Switch | Machine::Gate { .. } => text::explain(machine),
    }
}
