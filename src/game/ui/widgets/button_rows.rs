//! Rows of buttons, which wrap to fit their width.

use bevy_egui::egui::{Color32, Pos2, Rect, Ui, vec2};

use super::buttons::{Button, ButtonFace};
use super::wrap_buttons;
use super::wrap_buttons::{ButtonWidth, RowSpace};
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::window_shape::WindowShape;

/// Buttons whose rectangles have been worked out but not drawn, so that a caller can learn their height
/// before it decides where they go. The rectangles are relative to the top left corner of the whole block.
pub struct PlacedButtons {
    buttons: Vec<(Button, Rect)>,
    pub height: f32,
}

impl PlacedButtons {
    /// The empty width to the left of the buttons, which is there because rows are centred.
    pub fn indent(&self) -> f32 {
        self.buttons.iter().map(|(_, rect)| rect.left()).reduce(f32::min).unwrap_or(0.0)
    }

    /// Sets the height of every button. This is only right for buttons that are all in one row.
    pub fn set_height(&mut self, height: f32) {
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

/// Works out where `groups` of buttons go within `width`. `wrap_buttons` describes how they wrap.
pub fn place(ui: &Ui, hud: &Hud, groups: Vec<Vec<Button>>, width: f32) -> PlacedButtons {
    // In a very wide window, buttons with pictures are large tiles that also show their name and key.
    let has_pictures = groups.iter().flatten().any(|button| matches!(button.face, ButtonFace::Picture(_)));
    let is_palette = has_pictures && hud.shape == WindowShape::Wide && width > 1000.0;
    let height = if is_palette { 66.0 } else { TARGET };
    let size = |button: &Button| match button.face {
        ButtonFace::Words => ButtonWidth {
            least: button.label_and_key(ui, hud, TextKind::Strong, Color32::WHITE, width).size().x + 22.0,
            grows: true,
        },
        ButtonFace::Picture(_) | ButtonFace::ToolIcon(_) if is_palette => {
            ButtonWidth { least: 68.0, grows: false }
        }
        ButtonFace::Icon(_) | ButtonFace::ToolIcon(_) | ButtonFace::Picture(_) => {
            ButtonWidth { least: if is_palette { 52.0 } else { TARGET }, grows: false }
        }
    };
    let sizes: Vec<Vec<ButtonWidth>> = groups.iter().map(|group| group.iter().map(size).collect()).collect();
    // In a narrow space, such as a card, buttons grow to fill their rows.
    let widest = if width > 420.0 { 150.0 } else { width };
    let gap = if hud.shape == WindowShape::Wide && width > 420.0 { GAP } else { 4.0 };
    let rects = wrap_buttons::place(&sizes, RowSpace { width, height, widest, gap });
    let height = rects.last().map_or(0.0, Rect::bottom);
    PlacedButtons { buttons: groups.into_iter().flatten().zip(rects).collect(), height }
}

/// Adds `groups` of buttons to `ui`, in as many rows as they need.
pub fn show(ui: &mut Ui, hud: &mut Hud, groups: Vec<Vec<Button>>) {
    let placed = place(ui, hud, groups, ui.available_width());
    if placed.height > 0.0 {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), placed.height));
        placed.show(ui, hud, rect.min);
    }
}

/// Like [`show`], but only in a large window. Use it for verbs that are in the menu too.
pub fn shortcuts(ui: &mut Ui, hud: &mut Hud, groups: Vec<Vec<Button>>) {
    if hud.shape == WindowShape::Wide && ui.ctx().viewport_rect().height() >= 660.0 {
        show(ui, hud, groups);
    }
}

/// Shows those of `buttons` that are on offer, in rows that start at the left edge of a page.
pub fn toolbar(ui: &mut Ui, hud: &mut Hud, mut buttons: Vec<Button>) {
    buttons.retain(|button| hud.offers(button.verb));
    let placed = place(ui, hud, vec![buttons], ui.available_width());
    ui.add_space(6.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), placed.height));
    let corner = row.min - vec2(placed.indent(), 0.0);
    placed.show(ui, hud, corner);
    ui.add_space(8.0);
}
