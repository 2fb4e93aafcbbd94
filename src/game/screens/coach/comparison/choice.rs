//! The dialog that lists the searches and the mistakes that can be run beside the right search.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Frame, vec2};

use super::screen::{COMPARE, Compare, ComparisonScreen};
use crate::game::shell::{
    Act, CloseWith, Do, InSight, Navigate, Offers, OpenLevels, Screen, Settle, Settling,
};
use crate::game::ui::{AddPanel, Panels, buttons, dialog, label};
use crate::learn::Rival;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Settle, offer.in_set(Settling::Offer)).add_dialog(panel);
}

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Rivals"))]
struct RivalsDialog(Vec<Rival>);

#[derive(Clone, Debug)]
pub struct ChooseRival;

impl Act for ChooseRival {}

fn offer(mut offers: Single<&mut Offers, (With<ComparisonScreen>, With<InSight>)>) {
    offers.add(COMPARE, ChooseRival);
}

fn open(_: On<Do<ChooseRival>>, levels: OpenLevels, mut commands: Commands) {
    if let Some(open) = levels.current() {
        commands.open(RivalsDialog(Rival::all_for(&open.level.setup)));
    }
}

fn panel(dialog: Single<(Entity, &RivalsDialog), With<InSight>>, mut panels: Panels) {
    let (screen, RivalsDialog(rivals)) = *dialog;
    panels.show(screen, |ui, hud| {
        dialog::sheet(ui, hud, COMPARE.into(), Align2::CENTER_CENTER, 340.0, |ui, hud| {
            let mut last_heading = "";
            for &rival in rivals {
                let heading =
                    if matches!(rival, Rival::Search(_)) { "compare-searches" } else { "compare-mistakes" };
                if std::mem::replace(&mut last_heading, heading) != heading {
                    Frame::new().inner_margin(6).show(ui, |ui| label::heading(ui, hud, say!(heading)));
                }
                ui.push_id(rival, |ui| {
                    let (_, row) = ui.allocate_space(vec2(ui.available_width(), hud.min_row_height()));
                    if buttons::for_item(ui, hud, row, None, rival.name(), true) {
                        hud.act(CloseWith(Compare(rival).into()));
                    }
                });
            }
        });
    });
}
