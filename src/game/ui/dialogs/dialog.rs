//! The frame around every dialog.

use bevy_egui::egui::{Align2, Color32, Frame, Id, Modal, Shadow, Stroke, Ui, vec2};

use crate::game::shell::BACK;
use crate::game::ui::hud::Hud;
use crate::game::ui::icons;
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::scroll::paged;
use crate::game::ui::widgets::{button_rows, label};
use crate::game::ui::window_shape::WindowShape;
use crate::text::{Phrase, say};

pub fn cancel() -> Button {
    Button::new(BACK).labelled(say!("cancel"))
}

pub fn close() -> Button {
    Button::new(BACK).labelled(say!("close"))
}

/// Pass this as the `width` of [`show`] for a narrow dialog at the bottom of the window, which leaves the
/// board visible. A dialog of any other width is centred.
pub const BESIDE_THE_BOARD: f32 = 274.0;

/// Shows a dialog no wider than `width`. Its `contents` scroll between the title and the buttons.
pub fn show(
    ui: &mut Ui,
    hud: &mut Hud,
    title: Phrase,
    width: f32,
    buttons: Vec<Button>,
    contents: impl FnOnce(&mut Ui, &mut Hud),
) {
    let window = ui.max_rect();
    let corner = if window.width() < window.height() { Align2::CENTER_BOTTOM } else { Align2::RIGHT_BOTTOM };
    let anchor = if width == BESIDE_THE_BOARD { corner } else { Align2::CENTER_CENTER };
    let margin = if WindowShape::is_a_phone(window) { 14 } else { 24 };
    let id = ui.id().with(hud.say(title.clone()));
    hud.announce(title.clone());
    modal(ui, hud, id, anchor, margin, width, |ui, hud| {
        label::show(ui, hud, title, TextKind::Title, hud.palette.text);
        let around = 2.0 * f32::from(margin) + if WindowShape::is_a_phone(window) { 120.0 } else { 160.0 };
        paged(ui, window.height() - around, |ui| contents(ui, hud));
        ui.add_space(GAP);
        button_rows::show(ui, hud, vec![buttons]);
    });
}

/// Shows a sheet: a dialog that lists choices, placed at `anchor`. It has a close button in place of a row of
/// buttons, and a click outside it closes it too.
pub fn sheet(
    ui: &mut Ui,
    hud: &mut Hud,
    title: Phrase,
    anchor: Align2,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut Hud),
) {
    let most = ui.max_rect().height() - 52.0 - TARGET;
    let id = ui.id().with(("sheet", hud.visit));
    hud.announce(title.clone());
    let is_dismissed = modal(ui, hud, id, anchor, 10, width, |ui, hud| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let title =
            label::wrapped(ui, hud, title, TextKind::Title, hud.palette.text, row.width() - TARGET - 24.0, 1);
        label::paint(ui, hud, row.with_max_x(row.left() + title.size().x + 24.0), title);
        paged(ui, most, |ui| contents(ui, hud));
        // The close button is added after the choices, so that Tab reaches the first choice first.
        close().icon(icons::X).show_round(ui, hud, row.with_min_x(row.right() - TARGET));
    });
    if is_dismissed {
        hud.act(BACK);
    }
}

/// Draws the card of a dialog and dims the window behind it. Returns true if the user clicked outside the
/// card.
fn modal(
    ui: &Ui,
    hud: &mut Hud,
    id: Id,
    anchor: Align2,
    margin: i8,
    width: f32,
    contents: impl FnOnce(&mut Ui, &mut Hud),
) -> bool {
    let (window, palette) = (ui.max_rect(), hud.colours.on_card);
    let shadow = Shadow { offset: [0, 6], blur: 0, spread: 0, color: Color32::from_black_alpha(60) };
    let frame = Frame::new().fill(palette.ground).stroke(Stroke::new(1.5, palette.edge)).shadow(shadow);
    let modal = Modal::new(id)
        .area(Modal::default_area(id).anchor(anchor, anchor.to_sign() * -12.0))
        .frame(frame.corner_radius(22).inner_margin(margin))
        .backdrop_color(Color32::from_black_alpha(if anchor == Align2::CENTER_CENTER { 140 } else { 60 }));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width.min(window.width() - 2.0 * f32::from(margin) - 28.0));
        ui.set_max_height(window.height());
        hud.in_palette(palette, |hud| contents(ui, hud));
    });
    shown.backdrop_response.clicked()
}
