//! Boxes that make a message stand out.

use bevy_egui::egui::{Align2, Color32, Frame, Rect, Stroke, Ui, UiBuilder, pos2, vec2};

use super::buttons::Button;
use super::{label, surface};
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{GAP, ROUND, TARGET, TextKind};
use crate::text::Phrase;

/// Shows `contents` in a box that is tinted with `colour`.
pub fn show(ui: &mut Ui, hud: &mut Hud, colour: Color32, contents: impl FnOnce(&mut Ui, &mut Hud)) {
    let frame =
        Frame::new().fill(hud.palette.tinted(colour)).stroke(Stroke::new(1.0, colour.gamma_multiply(0.6)));
    frame.corner_radius(ROUND).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        contents(ui, hud);
    });
}

/// Shows one sentence in a tinted box.
pub fn sentence(ui: &mut Ui, hud: &mut Hud, colour: Color32, text: Phrase) {
    show(ui, hud, colour, |ui, hud| label::body(ui, hud, text));
}

/// Draws `words` on a card at the top of `place`, as for a notice, and announces them. The card has a stripe
/// of `colour`, and any button goes beside the words or under them. Returns the card's rectangle.
pub fn banner(
    ui: &mut Ui,
    hud: &mut Hud,
    place: Rect,
    colour: Color32,
    words: Phrase,
    button: Option<Button>,
) -> Rect {
    let palette = hud.colours.on_card;
    let is_beside = button.is_some() && place.width() > 340.0;
    let button_size = vec2(if hud.is_touch { 96.0 } else { 124.0 }, TARGET);
    let around = 34.0 + if is_beside { button_size.x + GAP } else { 0.0 };
    let kind = if place.width() > 500.0 { TextKind::Body } else { TextKind::Small };
    let text = label::wrapped(ui, hud, words.clone(), kind, palette.text, place.width() - around, 7);
    let under = if button.is_some() && !is_beside { TARGET + 6.0 } else { 0.0 };
    // In a narrow window the banner lies over the level's title, and must be large enough to hide all of it.
    let covers = place.width() <= 500.0;
    let height = (text.size().y + 16.0).max(TARGET + if is_beside || covers { 12.0 } else { 0.0 }) + under;
    let width = if covers { place.width() } else { text.size().x + around };
    let rect = Rect::from_min_size(pos2(place.center().x - width / 2.0, place.top()), vec2(width, height));

    ui.painter().add(surface::card(hud, rect, 14));
    ui.painter().rect_filled(
        Rect::from_min_size(rect.min + vec2(9.0, 9.0), vec2(5.0, height - 18.0)),
        3,
        colour,
    );
    ui.painter().galley(rect.min + vec2(23.0, (height - under - text.size().y) / 2.0), text, palette.text);
    let words = hud.say(words);
    label::describe(ui, Rect::from_min_size(rect.min, vec2(0.0, 0.0)), &words, words.clone());
    hud.output.spoken.push(words);
    if let Some(button) = button {
        let corner = if is_beside { Align2::RIGHT_CENTER } else { Align2::RIGHT_BOTTOM };
        let rect = corner.align_size_within_rect(button_size, rect.shrink(6.0));
        // A child `Ui` gives this button its own id, since the screen may have another for the same verb.
        let own = ui.new_child(UiBuilder::new().id_salt("banner"));
        hud.in_palette(palette, |hud| button.show(&own, hud, rect));
    }
    rect
}
