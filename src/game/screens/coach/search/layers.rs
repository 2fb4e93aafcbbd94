//! The search view's controls for choosing which layer is shown.
//!
//! A layer is one combination of parcels aboard and gates flipped. The search keeps a copy of the board for
//! each, and the view can draw only one at a time.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::view::SearchView;
use crate::game::shell::{Act, Do, InSight, Offers, Settle, Settling, Verb};
use crate::game::timeline::Timeline;
use crate::game::ui::{Hud, label, surface};
use crate::rules::{Board, Layer};
use crate::text::{Phrase, say};

pub const NEXT_LAYER: Verb = Verb::new("do-next-layer", "L").repeating();
pub const FOLLOW: Verb = Verb::new("do-follow", "F");

/// The most layers whose buttons are shown at once.
const MOST_LISTED: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_observer(choose).add_systems(Settle, offer.in_set(Settling::Offer));
}

#[derive(Clone, Copy, Debug)]
enum ChooseLayer {
    Show(Layer),
    Next,
    /// Switches between following the search from layer to layer, and staying on the layer that is shown.
    ToggleFollowing,
}

impl Act for ChooseLayer {}

fn offer(screen: Single<(&SearchView, &mut Offers), With<InSight>>) {
    let (view, mut offers) = screen.into_inner();
    if view.has_layers() {
        offers.add(NEXT_LAYER, ChooseLayer::Next);
        offers.add_switch(FOLLOW, ChooseLayer::ToggleFollowing, view.chosen_layer.is_none());
    }
}

fn choose(on: On<Do<ChooseLayer>>, mut screens: Query<(&mut SearchView, &Timeline)>) {
    let Ok((mut view, timeline)) = screens.get_mut(on.screen) else { return };
    let shown = view.layer(timeline);
    view.chosen_layer = match on.action {
        ChooseLayer::Show(layer) => Some(layer),
        ChooseLayer::Next => {
            Some(view.layers(timeline).skip_while(|&layer| layer != shown).nth(1).unwrap_or_default())
        }
        ChooseLayer::ToggleFollowing if view.chosen_layer.is_none() => Some(shown),
        ChooseLayer::ToggleFollowing => None,
    };
}

/// Describes a layer in words: how many parcels are aboard, and whether the gates are flipped.
pub fn name(layer: Layer, board: &Board) -> Phrase {
    let count = board.parcels().len();
    let parcels = say!("layer-parcels", aboard = layer.aboard.count_ones(), count = count);
    let gates = say!(if layer.is_flipped { "layer-flipped" } else { "layer-unflipped" });
    match (count > 0, board.machine_summary().first_switch.is_some()) {
        (true, true) => say!("two-parts", first = parcels, second = gates),
        (true, false) => parcels,
        (false, _) => gates,
    }
}

/// Draws a button for each layer that the search has entered, and the name of the layer that is shown.
pub fn list(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    let (board, shown) = (view.search.puzzle().board(), view.layer(timeline));
    let layers: Vec<Layer> = view.layers(timeline).collect();
    let place = layers.iter().position(|&layer| layer == shown);
    label::small(
        ui,
        hud,
        say!("layers-entered", count = layers.len(), all = board.machine_summary().layers()),
    );
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        let first = place.unwrap_or(0) / MOST_LISTED * MOST_LISTED;
        for &layer in layers.iter().skip(first).take(MOST_LISTED) {
            if button(layer, layer == shown, board, ui, hud) {
                hud.act(ChooseLayer::Show(layer));
            }
        }
    });
    if layers.len() > MOST_LISTED {
        label::small(ui, hud, say!("more-layers", key = hud.key(NEXT_LAYER)));
    }
    let name = name(shown, board);
    label::small(
        ui,
        hud,
        if place.is_some() { name } else { say!("two-parts", first = name, second = say!("layer-unseen")) },
    );
}

/// Draws a layer's button, and returns true if it was clicked. The button has a square for each parcel,
/// filled if that parcel is aboard, and a circle for the gates, filled if they are flipped.
fn button(layer: Layer, is_shown: bool, board: &Board, ui: &mut Ui, hud: &Hud) -> bool {
    const PITCH: f32 = 13.0;
    let (parcels, has_switch) = (board.parcels().len(), board.machine_summary().first_switch.is_some());
    let marks = (parcels + usize::from(has_switch)) as f32;
    let (rect, response) =
        ui.allocate_exact_size(vec2((marks * PITCH + 10.0).max(44.0), hud.min_row_height()), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(WidgetType::RadioButton, true, is_shown, hud.say(name(layer, board)))
    });
    let palette = hud.palette;
    let (fill, ink) = if is_shown { (palette.text, palette.panel) } else { (palette.button, palette.text) };
    surface::flat(ui, hud, &response, rect, 9, fill);
    let mark = |place: usize, rounding: u8, is_filled: bool| {
        let middle = rect.center() + vec2((place as f32 - (marks - 1.0) / 2.0) * PITCH, 0.0);
        let fill = if is_filled { ink } else { egui::Color32::TRANSPARENT };
        let square = Rect::from_center_size(middle, vec2(10.0, 10.0));
        ui.painter().rect(square, rounding, fill, Stroke::new(1.5, ink), StrokeKind::Inside);
    };
    for parcel in 0..parcels {
        mark(parcel, 1, layer.has_aboard(parcel));
    }
    if has_switch {
        mark(parcels, 5, layer.is_flipped);
    }
    response.clicked()
}
