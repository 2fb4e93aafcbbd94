//! Notices and tips, which hang over the top bar and so leave the board in sight.

use bevy::prelude::{App, Entity, IntoScheduleConfigs, Res, Single, With};
use bevy_egui::egui::{Align2, Color32, Id, LayerId, Order, Rect, Ui, UiBuilder, pos2, vec2};

use super::buttons::Button;
use super::hud::{Hud, Laying, Layout, Panels};
use super::theme::{GAP, TARGET, Type};
use crate::game::board::Tone;
use crate::game::shell::{Notices, Top};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Layout, show.in_set(Laying::Notices));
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
            let tone = if notice.is_trouble { Tone::Loss } else { Tone::Attention };
            // The last notice is the one that has asked.
            let asked = if number == notices.len() { hud.asked } else { None };
            let agree = asked.map(|verb| Button::new(verb).labelled(say!("go-ahead")).bright());
            place.min.y =
                hud.bubble(ui, place, tone.colour(), hud.say(notice.text.clone()), agree).bottom() + GAP;
        }
        if notices.is_empty()
            && let Some(tip) = hud.tip
        {
            hud.bubble(ui, place, Tone::Par.colour(), hud.say(tip.clone()), None);
        }
    });
}

impl Hud<'_> {
    /// Words on a card that hangs from the top of `place`, with a button beside them or under them.
    pub(super) fn bubble(
        &mut self,
        ui: &mut Ui,
        place: Rect,
        colour: Color32,
        words: String,
        button: Option<Button>,
    ) -> Rect {
        let palette = self.colours.on_card;
        let is_beside = button.is_some() && place.width() > 340.0;
        let button_size = vec2(if self.is_touch { 96.0 } else { 124.0 }, TARGET);
        let around = 34.0 + if is_beside { button_size.x + GAP } else { 0.0 };
        let kind = if place.width() > 500.0 { Type::Body } else { Type::Small };
        let text = self.wrapped(ui, words.clone().into(), kind, palette.text, place.width() - around, 7);
        let under = if button.is_some() && !is_beside { TARGET + 6.0 } else { 0.0 };
        // Where the top bar has no middle, the title is beneath, and must be covered whole.
        let covers = place.width() <= 500.0;
        let height =
            (text.size().y + 16.0).max(TARGET + if is_beside || covers { 12.0 } else { 0.0 }) + under;
        let width = if covers { place.width() } else { text.size().x + around };
        let rect =
            Rect::from_min_size(pos2(place.center().x - width / 2.0, place.top()), vec2(width, height));

        ui.painter().add(self.card_shape(rect, 14));
        ui.painter().rect_filled(
            Rect::from_min_size(rect.min + vec2(9.0, 9.0), vec2(5.0, height - 18.0)),
            3,
            colour,
        );
        ui.painter().galley(
            rect.min + vec2(23.0, (height - under - text.size().y) / 2.0),
            text,
            palette.text,
        );
        self.describe(ui, Rect::from_min_size(rect.min, vec2(0.0, 0.0)), &words, words.clone());
        self.output.spoken.push(words);
        if let Some(button) = button {
            let corner = if is_beside { Align2::RIGHT_CENTER } else { Align2::RIGHT_BOTTOM };
            let rect = corner.align_size_within_rect(button_size, rect.shrink(6.0));
            // The screen may have another button for the same verb.
            let own = ui.new_child(UiBuilder::new().id_salt("bubble"));
            self.in_palette(palette, |hud| hud.button(&own, &button, rect));
        }
        rect
    }
}
