//! Writes a setup as judge text.

use super::numbering::{facings, first_number};
use crate::level::{Kind, Setup};
use crate::rules::{Board, Pose, Tile};

/// A pose as `row col facing`.
pub fn write_pose(kind: Kind, Pose { cell, facing }: Pose) -> String {
    let first = first_number(kind);
    let facing = facings(kind).iter().take_while(|&&other| other != facing).count();
    format!("{} {} {}", cell.y() + first, cell.x() + first, facing + first)
}

/// `None` for a goal that takes any facing, which judge text cannot hold.
pub fn write(setup: &Setup) -> Option<String> {
    let board = setup.board();
    let grid = grid(board);
    let (size, start) =
        (format!("{} {}", board.rows(), board.cols()), write_pose(setup.kind(), setup.start()));
    Some(match setup.goal() {
        None => format!("{size}\n{start}\n{grid}"),
        Some(goal) => {
            let goal = write_pose(Kind::Puzzle, Pose { cell: goal.cell, facing: goal.facing? });
            format!("{size}\n{grid}{start}\n{goal}\n")
        }
    })
}

fn grid(board: &Board) -> String {
    let mut grid = String::new();
    for row in board.tiles().chunks(board.cols()) {
        for tile in row {
            grid.push_str(match tile {
                Tile::Floor => "0 ",
                Tile::Wall => "1 ",
            });
        }
        grid.pop();
        grid.push('\n');
    }
    grid
}
