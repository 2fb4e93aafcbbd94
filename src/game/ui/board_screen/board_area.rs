//! The area that is left for the board, and the lines of text above and below it.

use bevy_egui::egui::{Color32, Rect, Ui, UiBuilder, Vec2, vec2};

use super::free_space::FreeSpace;
use super::marks::RULERS;
use crate::game::ui::hud::Hud;
use crate::game::ui::last_place::LastPlace;
use crate::game::ui::theme::{GAP, TextKind};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::{callout, label};
use crate::game::ui::window_shape::WindowShape;
use crate::text::{Phrase, say};

/// Like [`board`], but keeps the board where the previous screen had it, if the window's size has not
/// changed.
pub fn board_in_last_place(ui: &mut Ui, hud: &mut Hud, space: &mut FreeSpace) {
    match LastPlace::Board.load(ui) {
        Some(area) => hud.output.board_area = Some(area),
        None => board(ui, hud, space, None),
    }
}

/// Shows a banner that stays on screen, such as a hint, with an optional button. It replaces the level's
/// note, and notices go below it.
pub fn advice(
    ui: &mut Ui,
    hud: &mut Hud,
    space: &mut FreeSpace,
    colour: Color32,
    lines: Vec<Phrase>,
    button: Option<Button>,
) {
    let place = space.slot.take().map_or(space.rest, |slot| slot.shrink2(vec2(0.0, 6.0)));
    let words =
        lines.into_iter().reduce(|first, second| say!("two-paragraphs", first = first, second = second));
    let words = words.unwrap_or_else(|| String::new().into());
    // A question about the next hint takes this one's place, since under it the question would hide the board.
    let is_replaced = hud.asked.is_some();
    let mut own = ui.new_child(if is_replaced { UiBuilder::new().invisible() } else { UiBuilder::new() });
    let bottom = callout::banner(&mut own, hud, place, colour, words, button).bottom();
    space.rest.min.y = space.rest.top().max(bottom + space.gap());
    space.note = None;
    hud.output.notice_area = Some(if is_replaced { place } else { place.with_min_y(bottom + space.gap()) });
}

/// Ends the layout of a board screen: shows the level's note if nothing else has, and gives the remaining
/// space to the board.
///
/// `bearings` says in words where the robot or the car is. Screen readers always get it, and it is shown
/// under the board when coordinates are on.
pub fn board(ui: &mut Ui, hud: &mut Hud, space: &mut FreeSpace, bearings: Option<Phrase>) {
    if let Some(bearings) = bearings {
        hud.announce(bearings.clone());
        if hud.shows_coordinates {
            let lines = if space.rest.width() < 640.0 { 2 } else { 1 };
            // The text is moved up a little, because the flag of the tape below reaches into this row.
            let row = space.under_the_board(17.0 * lines as f32 + 6.0).translate(vec2(0.0, -3.0));
            let line =
                label::centred(ui, hud, bearings, TextKind::Small, hud.palette.muted, row.width(), lines);
            label::paint(ui, hud, row, line);
        } else {
            label::describe(
                ui,
                Rect::from_min_size(space.rest.min, Vec2::ZERO),
                "bearings",
                hud.say(bearings),
            );
        }
    }
    if let Some(note) = space.note.take() {
        hud.announce(note.clone());
        let kind =
            if space.is_short || space.shape != WindowShape::Wide { TextKind::Small } else { TextKind::Body };
        let width = space.slot.unwrap_or(space.rest).width() - GAP;
        let note = label::centred(ui, hud, note, kind, hud.palette.text, width, 3);
        let place = space.slot.unwrap_or(space.rest.with_max_y(space.rest.top() + note.size().y));
        space.rest.min.y =
            space.rest.top().max(place.bottom() + if space.slot.is_some() { 0.0 } else { space.gap() });
        // The note is hidden while a notice or a tip lies over it, since its ends would stick out on each
        // side.
        if space.slot.is_none() || !hud.output.has_notices && hud.tip.is_none() {
            label::paint(ui, hud, place, note);
        }
    }
    let rulers = if hud.shows_coordinates { RULERS } else { Vec2::ZERO };
    let area = Rect::from_min_max((space.rest.min + rulers).min(space.rest.max), space.rest.max);
    LastPlace::Board.store(ui, area);
    hud.output.board_area = Some(area);
}
