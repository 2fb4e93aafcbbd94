//! A screen with no board: a bar along the top, and a column that scrolls.

use bevy_egui::egui::{Margin, Rect, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2};

use super::buttons::Button;
use super::hud::Hud;
use super::icons;
use super::menu::MENU;
use super::theme::{TARGET, Type, bold};
use super::widgets::scrolling;
use crate::game::shell::BACK;
use crate::text::Phrase;

/// The widest that a page gets.
pub const WIDE_PAGE: f32 = 1240.0;

/// The part of the window that a page has.
pub fn page_rect(ui: &Ui, widest: f32) -> Rect {
    let window = ui.max_rect();
    let margin = if window.width() < 1000.0 { 0.0 } else { 24.0 };
    Rect::from_center_size(
        window.center(),
        vec2((window.width() - 2.0 * margin).min(widest), window.height()),
    )
}

pub fn column(rect: Rect, name: &str, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin { left: 14, right: 14, top: 4, bottom: 20 };
    let area = scrolling().id_salt(name).auto_shrink(false).content_margin(margin);
    area.show(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect)), contents);
}

impl Hud<'_> {
    /// Puts the menu button on a page's bar, and gives the rest of the bar.
    pub fn page_bar(&mut self, ui: &Ui) -> Rect {
        let window = ui.max_rect();
        let (height, side, margin) =
            if window.size().min_elem() < 660.0 { (56.0, TARGET, 8.0) } else { (74.0, 48.0, 20.0) };
        let bar = window.with_max_y(window.top() + height).shrink2(vec2(margin, (height - side) / 2.0));
        let (rest, menu) = bar.split_left_right_at_x(bar.right() - side);
        self.disc(ui, &Button::new(MENU).icon(icons::LIST), menu);
        rest
    }

    /// A page with a way back and a title.
    pub fn page(
        &mut self,
        ui: &mut Ui,
        title: Phrase,
        widest: f32,
        contents: impl FnOnce(&mut Ui, &mut Hud),
    ) {
        self.announce(title.clone());
        let bar = self.page_bar(ui);
        let back = bar.with_max_x(bar.left() + bar.height());
        self.disc(ui, &Button::new(BACK).icon(icons::CARET_LEFT), back);
        let name = self.say(title.clone());
        let title =
            self.fitted(ui, title, bold(23.0), 15.0, self.palette.text, bar.right() - back.right() - 22.0);
        self.put(
            ui,
            Rect::from_min_size(pos2(back.right() + 14.0, bar.top()), vec2(title.size().x, bar.height())),
            title,
        );
        column(page_rect(ui, widest).with_min_y(bar.bottom() + 8.0), &name, ui, |ui| contents(ui, self));
    }

    /// Those of `buttons` that are on offer, from the left of a page.
    pub fn toolbar(&mut self, ui: &mut Ui, mut buttons: Vec<Button>) {
        buttons.retain(|button| self.offers(button.verb));
        let placed = self.place_buttons(ui, vec![buttons], ui.available_width());
        ui.add_space(6.0);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), placed.height));
        let corner = row.min - vec2(placed.indent(), 0.0);
        self.show_placed(ui, placed, corner);
        ui.add_space(8.0);
    }

    /// A button for one thing in a list, which has no verb. It shows its `icon`, or else its label.
    pub fn knob(&self, ui: &Ui, rect: Rect, icon: Option<&str>, label: Phrase, is_enabled: bool) -> bool {
        let id = ui.id().with(("knob", icon));
        let response = ui.interact(rect, id, if is_enabled { Sense::click() } else { Sense::hover() });
        let label = self.say(label);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &label));
        let strength = if is_enabled { 1.0 } else { 0.3 };
        self.well(ui, &response, rect.shrink(2.0), 12, self.palette.button.gamma_multiply(strength));
        let (face, kind) = icon.map_or((label, Type::Strong), |icon| (icon.to_owned(), Type::Title));
        let face = self.wrapped(
            ui,
            face.into(),
            kind,
            self.palette.text.gamma_multiply(strength),
            rect.width() - 12.0,
            1,
        );
        ui.painter().galley(rect.center() - face.size() / 2.0, face, self.palette.text);
        response.clicked()
    }
}
