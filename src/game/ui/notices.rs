//! Draws the notices, or else the tip about what is under the pointer. They lie over the top bar, so as not
//! to hide the board.

use bevy::prelude::{App, Entity, IntoScheduleConfigs, Res, Single, With};
use bevy_egui::egui::{Align2, Id, LayerId, Order, Ui, UiBuilder, vec2};

use super::panels::{LayOutPanels, PanelOrder, Panels};
use super::theme::GAP;
use super::widgets::buttons::Button;
use super::widgets::callout;
use crate::game::board::Tone;
use crate::game::shell::{Notices, Top};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(LayOutPanels, show.in_set(PanelOrder::Notices));
}

fn show(top: Single<Entity, With<Top>>, notices: Res<Notices>, mut panels: Panels) {
    panels.show_part("notices", *top, |ui, hud| {
        let window = ui.max_rect();
        let anywhere = Align2::CENTER_TOP.align_size_within_rect(vec2(620.0, 0.0), window).intersect(window);
        let mut place =
            hud.output.notice_area.unwrap_or(anywhere.shrink2(vec2(GAP, 0.0)).translate(vec2(0.0, GAP)));
        let layer = LayerId::new(Order::Tooltip, Id::new("notices"));
        let ui = &mut Ui::new(ui.ctx().clone(), layer.id, UiBuilder::new().layer_id(layer).max_rect(window));
        for (notice, number) in notices.iter().zip(1..) {
            let tone = if notice.is_warning { Tone::Loss } else { Tone::Attention };
            // If a verb is waiting to be confirmed, the newest notice is the question, so it gets the button.
            let asked = if number == notices.len() { hud.asked } else { None };
            let agree = asked.map(|verb| Button::new(verb).labelled(say!("go-ahead")).bright());
            place.min.y =
                callout::banner(ui, hud, place, tone.colour(), notice.text.clone(), agree).bottom() + GAP;
        }
        if notices.is_empty()
            && let Some(tip) = hud.tip
        {
            callout::banner(ui, hud, place, Tone::Par.colour(), tip.clone(), None);
        }
    });
}
