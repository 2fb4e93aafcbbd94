//! The line between the board and the controls that tells the player what to do next. It has room of its own, so it
//! never covers the board or the buttons that it speaks of.

use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, UiBuilder, vec2};

use super::free_space::FreeSpace;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::{label, surface};
use crate::text::Phrase;

pub struct Prompt {
    pub words: Phrase,
    pub button: Option<Button>,
}

/// Takes a row from under the board, and shows `prompt` in it. With none the row stays empty, so that the board does
/// not move as prompts come and go.
pub fn prompt(ui: &mut Ui, hud: &mut Hud, space: &mut FreeSpace, prompt: Option<Prompt>) {
    let is_narrow = space.rest.width() < 480.0;
    let row = space.under_the_board(if is_narrow && !space.is_short { 64.0 } else { TARGET + 4.0 });
    // The row is moved up a little, because the flag of the tape below reaches into it.
    let row = row.translate(vec2(0.0, -3.0));
    let Some(Prompt { words, button }) = prompt else { return };
    hud.announce(words.clone());
    let palette = hud.colours.on_card;
    let button_size = vec2(if hud.is_touch { 78.0 } else { 124.0 }, TARGET);
    let beside = if button.is_some() { button_size.x + GAP / 2.0 } else { 0.0 };
    let width = row.width().min(820.0) - beside - 3.0 * GAP;
    let mut text = label::centred(ui, hud, words.clone(), TextKind::Strong, palette.text, width, 9);
    if text.size().y > row.height() - 4.0 {
        text = label::centred(ui, hud, words, TextKind::Small, palette.text, width, 4);
    }
    let size = vec2(text.size().x + beside + 3.0 * GAP, row.height().max(text.size().y));
    let rect = Align2::CENTER_BOTTOM.align_size_within_rect(size, row);
    ui.painter().add(surface::card(hud, rect, 14));
    label::paint(ui, hud, rect.with_max_x(rect.right() - beside), text);
    if let Some(button) = button {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(button_size, rect.shrink2(vec2(3.0, 0.0)));
        // A child `Ui` gives this button its own id, since the screen may have another for the same verb.
        let own = ui.new_child(UiBuilder::new().id_salt("prompt"));
        hud.in_palette(palette, |hud| button.show(&own, hud, place));
    }
}

/// Draws a ring round a control that the prompt speaks of.
pub fn point_out(ui: &Ui, hud: &Hud, control: Rect) {
    ui.painter().rect_stroke(control.expand(1.0), 17, (3.0, hud.palette.text), StrokeKind::Outside);
}
