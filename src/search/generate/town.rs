//! Generates random towns for the cleaning car.
//!
//! Small blocks of houses are placed at random on open road, and the car is put on a random cell. If the car
//! can reach at least half of the town, the road that it cannot reach is turned into kerb, and the town is
//! done. Otherwise a new town is tried.

use super::Dice;
use crate::rules::{Board, Cell, Sandbox, Tile};
use crate::search::reach::ReachableFloor;

/// The fewest rows and columns. A smaller board has no room for blocks of houses.
const MIN_SIDE: usize = 7;

/// Generates a town with a border of kerb, in which all the road is connected. `rows` and `cols` are raised
/// to [`MIN_SIDE`] if they are smaller.
pub fn town(rows: usize, cols: usize, seed: u64) -> Sandbox {
    let (rows, cols) = (rows.max(MIN_SIDE), cols.max(MIN_SIDE));
    let inside = |cell: Cell| (1..cols - 1).contains(&cell.x()) && (1..rows - 1).contains(&cell.y());
    let mut dice = Dice::new(seed);
    loop {
        let mut board =
            Board::from_fn(rows, cols, |cell| if inside(cell) { Tile::Floor } else { Tile::Wall });
        for _ in 0..(rows - 2) * (cols - 2) / 10 {
            let corner = dice.cell(&board);
            let (wide, high) = (1 + dice.below(3), 1 + dice.below(2));
            for n in 0..wide * high {
                board.set(Cell::at(corner.x() + n % wide, corner.y() + n / wide), Tile::Wall);
            }
        }
        let start = dice.pose(&board);
        if board.is_floor(start.cell) {
            let reach = ReachableFloor::now(&board, start.cell);
            if reach.count as usize * 2 >= (rows - 2) * (cols - 2) {
                return Sandbox::with_floor_under_pieces(reach.walled(&board), start);
            }
        }
    }
}
