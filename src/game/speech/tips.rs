//! Explains the machine that the mouse is over, or that the player touches and holds.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::game::board::{DrawnSetup, Moved, Pointer, ShownLayer, SmallPieces, Tip, cell_at};
use crate::game::shell::{Do, Notices, Settle, Settling};
use crate::rules::{Board, Layer};
use crate::text::{self, Phrase};

pub fn plugin(app: &mut App) {
    app.add_observer(point).add_systems(Settle, drop_on_a_move.in_set(Settling::Pieces));
}

/// The explanation of the machine at `at`, if there is one. `layer` says which parcels are left and which
/// gates are open.
fn about(at: Pos2, board: &Board, layer: Layer) -> Option<Phrase> {
    let tile = layer.tile(board, cell_at(at)?);
    tile.is_machine().then(|| text::machines::explain(tile))
}

fn point(
    on: On<Do<Pointer>>,
    mut screens: Query<(&DrawnSetup, &ShownLayer, &mut Tip, Has<SmallPieces>)>,
    mut notices: ResMut<Notices>,
) {
    let Ok((setup, layer, mut tip, has_arrows)) = screens.get_mut(on.screen) else { return };
    match on.action {
        // The search view gets no tips, because there the pointer is used to inspect the search's states.
        Pointer::Hover(at) if !has_arrows => {
            let line = at.and_then(|at| about(at, setup.board(), layer.0));
            if tip.set_if_neq(Tip(line)) && tip.0.is_some() {
                notices.remove_move_notices();
            }
        }
        // A long press shows a notice and not a tip, which would vanish as the finger lifts.
        Pointer::Hold(at) => {
            if let Some(line) = about(at, setup.board(), layer.0) {
                notices.notify_until_next_move(line);
            }
        }
        Pointer::Down { .. } => tip.0 = None,
        Pointer::Hover(_)
        | Pointer::Click(_)
        | Pointer::Swipe(_)
        | Pointer::Drag(_)
        | Pointer::Up
        | Pointer::Cancel => {}
    }
}

fn drop_on_a_move(mut moves: MessageReader<Moved>, mut tips: Query<&mut Tip>) {
    for moved in moves.read() {
        if let Ok(mut tip) = tips.get_mut(moved.screen) {
            tip.0 = None;
        }
    }
}
