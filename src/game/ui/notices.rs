//! Notices, which lie over the line under the board and take no input.

use bevy::prelude::{App, Entity, IntoScheduleConfigs, Res, Single, With};
use bevy_egui::egui::{self, Order, Rect, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::hud::{Hud, Laying, Layout, Panels};
use super::theme::{GAP, ROUND, Type};
use crate::game::shell::{Notices, Top};

pub fn plugin(app: &mut App) {
    app.add_systems(Layout, show.in_set(Laying::Notices));
}

fn show(top: Single<Entity, With<Top>>, notices: Res<Notices>, mut panels: Panels) {
    if !notices.is_empty() {
        panels.show_part("notices", *top, |ui, hud| stack(&notices, ui, hud));
    }
}

fn stack(notices: &Notices, ui: &Ui, hud: &mut Hud) {
    let room =
        hud.output.board_area.map_or(ui.max_rect().shrink(12.0), |area| area.expand2(vec2(-10.0, 28.0)));
    let painter = ui.ctx().layer_painter(egui::LayerId::new(Order::Tooltip, egui::Id::new("notices")));
    let mut bottom = room.bottom();
    for (index, notice) in notices.iter().enumerate() {
        let colour = if notice.is_trouble { hud.palette.loss } else { hud.palette.star };
        let text = hud.wrapped(ui, notice.text.clone(), Type::Body, hud.palette.text, room.width() - 28.0, 5);
        let rect = room.with_max_y(bottom).with_min_y(bottom - text.size().y - 12.0);
        let response = ui.interact(
            Rect::from_min_size(rect.min, vec2(0.0, 0.0)),
            ui.id().with(("notice", index)),
            Sense::hover(),
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text.text()));
        painter.rect(
            rect,
            ROUND,
            hud.palette.tinted(colour),
            Stroke::new(1.0, colour),
            egui::StrokeKind::Inside,
        );
        hud.output.spoken.push(text.text().to_owned());
        painter.galley(rect.center() - text.size() / 2.0, text, hud.palette.text);
        bottom = rect.top() - GAP;
    }
}
