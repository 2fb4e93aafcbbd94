//! The cards of a pack's levels. In the user's own pack they can be dragged into another order, and a last card adds more.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, CursorIcon, DragAndDrop, Key, LayerId, Modifiers, Order, Rect, Response, Sense, Shape, Stroke,
    Ui, UiBuilder, vec2,
};

use super::actions::NEW;
use crate::game::screens::packs::cards::{Cards, ON_A_PAGE, grid};
use crate::game::screens::packs::editing::{ADD_LEVELS, ChangePacks, ShowLevelSheet};
use crate::game::shell::{GoTo, OpenLevel};
use crate::game::ui::theme::{GAP, TARGET, bold};
use crate::game::ui::{Button, Hud, ShowFault, buttons, icons, label, thumbnails};
use crate::level::pack::Pack;
use crate::text::say;
use crate::workshop::{LevelLocation, Operation};

/// The index of the level that is being dragged.
struct Dragged(usize);

pub fn show(pack: &Arc<Pack>, cards: &Cards, ui: &mut Ui, hud: &mut Hud) {
    let (count, is_editable) = (pack.slots.len(), pack.folder().is_some());
    let mut places = Vec::new();
    grid(ui, count + usize::from(is_editable), ON_A_PAGE, |ui, index, rect| {
        let Some(slot) = pack.slots.get(index) else { return adding_card(count == 0, rect, ui, hud) };
        // The card's id comes from its file and not its position, so that the focus stays with a level that is moved.
        let id = if is_editable { ui.id().with((&slot.file, slot.case)) } else { ui.id().with(index) };
        level_card(pack, index, cards, rect, &ui.new_child(UiBuilder::new().id(id).max_rect(rect)), hud);
        places.push((index, rect));
    });
    follow_a_drag(pack, &places, ui, hud);
    if is_editable && count > 1 {
        label::small(ui, hud, say!("how-to-reorder"));
    }
}

fn level_card(pack: &Arc<Pack>, index: usize, cards: &Cards, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let (mut card, place) = (cards.of(pack, index), LevelLocation::of(pack, index));
    card.button_room = if place.is_some() { TARGET + GAP } else { 0.0 };
    // A finger that drags a card scrolls the page, so on a touch screen a card is picked up only by its number.
    let is_dragged_whole = place.is_some() && !hud.is_touch;
    let response =
        card.show(rect, if is_dragged_whole { Sense::click_and_drag() } else { Sense::click() }, ui, hud);
    if response.clicked() {
        if let Some(level) = OpenLevel::of(pack, index) {
            hud.act(GoTo(Box::new(level)));
        } else if let Err(error) = &pack.slots[index].content {
            hud.act(ShowFault(error.clone()));
        }
    }
    let number = if place.is_some() {
        format!("{} {}", icons::DOTS_SIX_VERTICAL, index + 1)
    } else {
        (index + 1).to_string()
    };
    ui.painter().text(
        rect.min + vec2(12.0, 17.0),
        Align2::LEFT_CENTER,
        number,
        bold(15.0),
        hud.palette.muted,
    );
    let Some(place) = place else { return };

    let grip =
        ui.interact(Rect::from_min_size(rect.min, vec2(64.0, TARGET)), ui.id().with("grip"), Sense::DRAG);
    if grip.drag_started() || response.drag_started() {
        DragAndDrop::set_payload(ui.ctx(), Dragged(index));
    }
    grip.on_hover_cursor(CursorIcon::Grab);
    move_by_keys(&response, &place, ui, hud);
    let more = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(TARGET, TARGET), rect.shrink(5.0));
    if buttons::for_item(
        ui,
        hud,
        more,
        Some(icons::DOTS_THREE),
        say!("more-for", name = card.name.clone()),
        true,
    ) {
        hud.act(ShowLevelSheet {
            place,
            slot: Box::new(pack.slots[index].clone()),
            name: card.name,
            is_first: index == 0,
            is_last: index + 1 == pack.slots.len(),
        });
    }
}

/// Shift and an arrow move the card that has the focus.
fn move_by_keys(card: &Response, place: &LevelLocation, ui: &Ui, hud: &mut Hud) {
    for (key, by) in [(Key::ArrowLeft, -1), (Key::ArrowUp, -1), (Key::ArrowRight, 1), (Key::ArrowDown, 1)] {
        if card.has_focus() && ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, key)) {
            hud.act(ChangePacks::new(Operation::Reorder { level: place.clone(), by }));
        }
    }
}

/// Draws the dragged level under the pointer and a bar where it would land, and moves it there when it is let go.
/// `places` has the index and the rectangle of each card that is in view.
fn follow_a_drag(pack: &Pack, places: &[(usize, Rect)], ui: &mut Ui, hud: &mut Hud) {
    let (Some(dragged), Some(pointer)) =
        (DragAndDrop::payload::<Dragged>(ui.ctx()), ui.ctx().pointer_interact_pos())
    else {
        return;
    };
    let from = dragged.0;
    let nearest = places
        .iter()
        .min_by(|(_, a), (_, b)| a.distance_to_pos(pointer).total_cmp(&b.distance_to_pos(pointer)));
    let (Some(slot), Some(&(to, target))) = (pack.slots.get(from), nearest) else { return };
    if to != from {
        let x = if to < from { target.left() - 6.0 } else { target.right() + 6.0 };
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(x - 3.0..=x + 3.0, target.y_range()),
            3,
            hud.palette.accent,
        );
    }
    if let Ok((level, key)) = &slot.content {
        let above =
            ui.new_child(UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, ui.id().with("dragged"))));
        thumbnails::level(
            &above,
            Rect::from_center_size(pointer, vec2(110.0, 110.0)),
            level,
            key,
            hud.colours.theme,
        );
    }
    // Near the top or the bottom of the page, it scrolls by itself.
    let calm = ui.clip_rect().shrink(TARGET).y_range();
    let beyond = pointer.y - calm.clamp(pointer.y);
    if beyond != 0.0 {
        ui.scroll_with_delta(vec2(0.0, -beyond / 3.0));
        ui.ctx().request_repaint();
    }
    if ui.input(|input| input.pointer.any_released())
        && let Some(level) = LevelLocation::of(pack, from)
    {
        // A pack's order is one of files, and a file may hold several levels.
        let files_passed =
            pack.slots[from.min(to)..=from.max(to)].chunk_by(|a, b| a.file == b.file).count() as isize - 1;
        let by = if to < from { -files_passed } else { files_passed };
        if by != 0 {
            hud.act(ChangePacks::new(Operation::Reorder { level, by }));
        }
    }
}

/// The dashed card at the end, with the two ways to add a level.
fn adding_card(is_the_first: bool, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let edge = rect.shrink(1.0);
    let corners =
        [edge.left_top(), edge.right_top(), edge.right_bottom(), edge.left_bottom(), edge.left_top()];
    ui.painter().extend(Shape::dashed_line(&corners, Stroke::new(2.0, hud.palette.line), 9.0, 7.0));
    let inner = rect.shrink(14.0);
    let lower = inner.with_min_y(inner.bottom() - TARGET);
    let upper = lower.translate(vec2(0.0, -TARGET - GAP));
    ui.painter().text(
        inner.with_max_y(upper.top()).center(),
        Align2::CENTER_CENTER,
        "+",
        bold(44.0),
        hud.palette.muted,
    );
    if is_the_first { Button::new(NEW).bright() } else { Button::new(NEW) }.show(ui, hud, upper);
    Button::new(ADD_LEVELS).show(ui, hud, lower);
}
