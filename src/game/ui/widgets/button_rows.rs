//! Rows of buttons, which wrap to fit their width.

use bevy_egui::egui::{Color32, Pos2, Rect, Ui, vec2};

use super::buttons::{Button, ButtonFace};
use super::wrap_buttons;
use super::wrap_buttons::{ButtonWidth, RowSpace};
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::window_shape::WindowShape;

/// Those of `buttons` that are on offer, from the left of a page.
pub fn toolbar(ui: &mut Ui, hud: &mut Hud, mut buttons: Vec<Button>) {
    buttons.retain(|button| hud.offers(button.verb));
    let placed = place(ui, hud, vec![buttons], ui.available_width());
    ui.add_space(6.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), placed.height));
    let corner = row.min - vec2(placed.indent(), 0.0);
    placed.show(ui, hud, corner);
    ui.add_space(8.0);
}

/// Buttons that have been given places, relative to their top left corner.
pub struct PlacedButtons {
    buttons: Vec<(Button, Rect)>,
    pub height: f32,
}

impl PlacedButtons {
    /// The room to the left of them, since rows are centred.
    pub fn indent(&self) -> f32 {
        self.buttons.iter().map(|(_, rect)| rect.left()).reduce(f32::min).unwrap_or(0.0)
    }

    /// Makes one row of buttons taller.
    pub fn heighten(&mut self, height: f32) {
        self.height = height;
        for (_, rect) in &mut self.buttons {
            rect.set_height(height);
        }
    }

    pub fn show(self, ui: &mut Ui, hud: &mut Hud, corner: Pos2) {
        for (button, rect) in self.buttons {
            button.show(ui, hud, rect.translate(corner.to_vec2()));
        }
    }
}

/// Lays `groups` in one row if they fit, with room between them. Otherwise each group begins a
/// row of its own, and is split evenly over as many as it needs.
pub fn place(ui: &Ui, hud: &Hud, groups: Vec<Vec<Button>>, width: f32) -> PlacedButtons {
    let has_pictures = groups.iter().flatten().any(|button| matches!(button.face, ButtonFace::Picture(_)));
    let is_palette = has_pictures && hud.shape == WindowShape::Wide && width > 1000.0;
    let height = if is_palette { 66.0 } else { TARGET };
    let size = |button: &Button| match button.face {
        ButtonFace::Words => ButtonWidth {
            least: button.label_and_key(ui, hud, TextKind::Strong, Color32::WHITE, width).size().x + 22.0,
            grows: true,
        },
        ButtonFace::Picture(_) if is_palette => ButtonWidth { least: 68.0, grows: false },
        ButtonFace::Icon(_) | ButtonFace::Picture(_) => {
            ButtonWidth { least: if is_palette { 52.0 } else { TARGET }, grows: false }
        }
    };
    let sizes: Vec<Vec<ButtonWidth>> = groups.iter().map(|group| group.iter().map(size).collect()).collect();
    // In a card, buttons fill their rows.
    let widest = if width > 420.0 { 150.0 } else { width };
    let gap = if hud.shape == WindowShape::Wide && width > 420.0 { GAP } else { 4.0 };
    let rects = wrap_buttons::place(&sizes, RowSpace { width, height, widest, gap });
    let height = rects.last().map_or(0.0, Rect::bottom);
    PlacedButtons { buttons: groups.into_iter().flatten().zip(rects).collect(), height }
}

/// Adds rows of buttons across `ui`.
pub fn show(ui: &mut Ui, hud: &mut Hud, groups: Vec<Vec<Button>>) {
    let placed = place(ui, hud, groups, ui.available_width());
    if placed.height > 0.0 {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), placed.height));
        placed.show(ui, hud, rect.min);
    }
}

/// Buttons for verbs that the menu has too, where there is room for them.
pub fn shortcuts(ui: &mut Ui, hud: &mut Hud, groups: Vec<Vec<Button>>) {
    if hud.shape == WindowShape::Wide && ui.ctx().viewport_rect().height() >= 660.0 {
        show(ui, hud, groups);
    }
}
