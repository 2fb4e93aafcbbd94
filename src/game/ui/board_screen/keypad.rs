//! Where the controls of a game go, so that every game has them in the same places and at the same size.

use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::free_space::FreeSpace;
use crate::game::ui::theme::TARGET;
use crate::game::ui::window_shape::WindowShape;

/// The size of a round button with its label under it.
const LABELLED_BUTTON: Vec2 = vec2(48.0, 68.0);

pub struct Keypad {
    /// Five large keys, from left to right. In a sideways window, the first and the last are in a row below the others.
    pub keys: [Rect; 5],
    /// Restart, Undo and the button for help, in that order.
    pub round_buttons: [Rect; 3],
    pub tape: Rect,
}

/// Splits `row` into `N` rectangles of equal width, with `gap` between them.
fn side_by_side<const N: usize>(row: Rect, gap: f32) -> [Rect; N] {
    let pitch = (row.width() + gap) / N as f32;
    std::array::from_fn(|index| {
        let left = (row.left() + pitch * index as f32).round();
        row.with_min_x(left).with_max_x(left + (pitch - gap).floor())
    })
}

/// A rectangle of `size` that is centred on `x`, halfway up `row`.
fn centred_at(x: f32, row: Rect, size: Vec2) -> Rect {
    Rect::from_center_size(pos2(x, row.center().y), size)
}

/// Takes room for the controls from `space`, and arranges them to suit the window's shape.
pub fn keypad(space: &mut FreeSpace) -> Keypad {
    let small = Vec2::splat(TARGET);
    if space.shape == WindowShape::Sideways {
        let height = ((space.window.height() - 190.0) / 2.0).clamp(TARGET, 76.0);
        let [left, right] = side_by_side(space.strip(height), 6.0);
        let [one, two, three] = side_by_side(space.strip(height), 6.0);
        let round_buttons = side_by_side(space.strip(TARGET + 8.0), 6.0)
            .map(|place| centred_at(place.center().x, place, small));
        return Keypad {
            keys: [left, one, two, three, right],
            round_buttons,
            tape: space.strip(TARGET + 8.0),
        };
    }

    let row = space.strip(if space.is_short { 58.0 } else { 72.0 });
    if space.shape == WindowShape::Wide {
        let keys = Rect::from_center_size(row.center(), vec2((row.width() - 350.0).min(480.0), row.height()));
        let size = if space.is_short { small } else { LABELLED_BUTTON };
        let round_buttons =
            [keys.left() - 142.0, keys.left() - 66.0, keys.right() + 66.0].map(|x| centred_at(x, row, size));
        return Keypad { keys: side_by_side(keys, 10.0), round_buttons, tape: space.strip(TARGET) };
    }
    let keys =
        side_by_side(Rect::from_center_size(row.center(), vec2(row.width().min(520.0), row.height())), 6.0);
    if space.is_short {
        let row = space.strip(TARGET);
        let round_buttons =
            [row.left() + 22.0, row.left() + 70.0, row.right() - 22.0].map(|x| centred_at(x, row, small));
        return Keypad {
            keys,
            round_buttons,
            tape: row.with_min_x(row.left() + 96.0).with_max_x(row.right() - 48.0),
        };
    }
    let row = space.strip(LABELLED_BUTTON.y);
    Keypad {
        keys,
        round_buttons: [0, 1, 4].map(|key| centred_at(keys[key].center().x, row, LABELLED_BUTTON)),
        tape: space.strip(TARGET),
    }
}
