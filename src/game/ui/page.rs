//! The layout of a page, which is a screen with no board: a bar along the top, and a column that scrolls.

use bevy_egui::egui::{Margin, Rect, Ui, UiBuilder, pos2, vec2};

use super::dialogs::menu::MENU;
use super::hud::Hud;
use super::icons;
use super::theme::{TARGET, bold};
use super::widgets::buttons::Button;
use super::widgets::label;
use super::widgets::scroll::scrolling;
use crate::game::shell::BACK;
use crate::text::Phrase;

/// The greatest width of any page's contents.
pub const MAX_WIDTH: f32 = 1240.0;

/// The part of the window for a page's contents, which is centred and no wider than `widest`.
pub fn rect(ui: &Ui, widest: f32) -> Rect {
    let window = ui.max_rect();
    let margin = if window.width() < 1000.0 { 0.0 } else { 24.0 };
    Rect::from_center_size(
        window.center(),
        vec2((window.width() - 2.0 * margin).min(widest), window.height()),
    )
}

/// Shows `contents` in a column that fills `rect` and scrolls. egui remembers its scroll position by `name`.
pub fn column(rect: Rect, name: &str, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin { left: 14, right: 14, top: 4, bottom: 20 };
    let area = scrolling().id_salt(name).auto_shrink(false).content_margin(margin);
    area.show(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect)), contents);
}

/// Draws the menu button at the right of a page's top bar, and returns the rest of the bar.
pub fn top_bar(ui: &Ui, hud: &mut Hud) -> Rect {
    let window = ui.max_rect();
    let (height, side, margin) =
        if window.size().min_elem() < 660.0 { (56.0, TARGET, 8.0) } else { (74.0, 48.0, 20.0) };
    let bar = window.with_max_y(window.top() + height).shrink2(vec2(margin, (height - side) / 2.0));
    let (rest, menu) = bar.split_left_right_at_x(bar.right() - side);
    Button::new(MENU).icon(icons::LIST).show_round(ui, hud, menu);
    rest
}

/// Shows a whole page: a top bar with a Back button and `title`, and `contents` in a column below.
pub fn show(
    ui: &mut Ui,
    hud: &mut Hud,
    title: Phrase,
    widest: f32,
    contents: impl FnOnce(&mut Ui, &mut Hud),
) {
    let name = hud.say(title.clone());
    let top = title_bar(ui, hud, title);
    column(rect(ui, widest).with_min_y(top), &name, ui, |ui| contents(ui, hud));
}

/// Draws a top bar with a Back button and `title`. Returns the top of the room that is left for the contents.
pub fn title_bar(ui: &Ui, hud: &mut Hud, title: Phrase) -> f32 {
    hud.announce(title.clone());
    let bar = top_bar(ui, hud);
    let back = bar.with_max_x(bar.left() + bar.height());
    Button::new(BACK).icon(icons::CARET_LEFT).show_round(ui, hud, back);
    let title =
        label::fitted(ui, hud, title, bold(23.0), 15.0, hud.palette.text, bar.right() - back.right() - 22.0);
    let place = Rect::from_min_size(pos2(back.right() + 14.0, bar.top()), vec2(title.size().x, bar.height()));
    label::paint(ui, hud, place, title);
    bar.bottom() + 8.0
}
