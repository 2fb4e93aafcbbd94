//! Writes a setup as judge text.

use super::numbering::{facings, first_number};
use crate::level::{Kind, Setup};
use crate::rules::{Board, CommandSet, Pose};

/// Writes a pose as `row col facing`, numbered as judge text of that `kind` does.
pub fn write_pose(kind: Kind, Pose { cell, facing }: Pose) -> String {
    let first = first_number(kind);
    let facing = facings(kind).iter().take_while(|&&other| other != facing).count();
    format!("{} {} {}", cell.y() + first, cell.x() + first, facing + first)
}

/// Why a level cannot be written as judge text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwritable {
    Machines,
    Twins,
    /// The robot does not have all five commands.
    MissingCommands,
    /// The goal accepts any facing.
    AnyFacing,
}

pub fn write(setup: &Setup) -> Result<String, Unwritable> {
    let board = setup.board();
    if setup.twin().is_some() {
        return Err(Unwritable::Twins);
    }
    if board.has_machines() {
        return Err(Unwritable::Machines);
    }
    if setup.commands() != CommandSet::ALL {
        return Err(Unwritable::MissingCommands);
    }
    let grid = grid(board);
    let size = format!("{} {}", board.rows(), board.cols());
    let start = write_pose(setup.kind(), setup.start());
    Ok(match setup.goal() {
        None => format!("{size}\n{start}\n{grid}"),
        Some(goal) => {
            let facing = goal.facing.ok_or(Unwritable::AnyFacing)?;
            let goal = write_pose(Kind::Puzzle, Pose { cell: goal.cell, facing });
            format!("{size}\n{grid}{start}\n{goal}\n")
        }
    })
}

fn grid(board: &Board) -> String {
    let mut grid = String::new();
    for row in board.tiles().chunks(board.cols()) {
        for tile in row {
            grid.push_str(if tile.is_drivable() { "0 " } else { "1 " });
        }
        grid.pop();
        grid.push('\n');
    }
    grid
}
