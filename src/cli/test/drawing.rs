//! Draws the failing board for the report.

use super::quote;
use crate::cli::{clean, solve};
use crate::level::Setup;
use crate::rules::{Puzzle, Run};
use crate::search::job::finish;
use crate::text::{Language, say};

/// The most columns that a board may have to be drawn.
const MAX_COLUMNS: usize = 26;

pub struct Drawing {
    /// The board, with a line under it that explains its symbols.
    pub picture: String,
    /// The commands of the robot's route. The car has none.
    pub commands: Vec<String>,
}

/// `None` if the board is too wide for a terminal.
pub fn draw(setup: &Setup, language: Language) -> Option<Drawing> {
    if setup.board().cols() > MAX_COLUMNS {
        return None;
    }
    let mut commands = Vec::new();
    let (lines, key) = match setup {
        Setup::Puzzle(puzzle) => {
            let run = finish(async |meter| crate::search::solution(puzzle, meter).await);
            for command in run.iter().flat_map(Run::commands) {
                commands.push(language.say(&(*command).into()));
            }
            let mut lines = solve::draw(puzzle, run.as_ref());
            uncover_the_goal(puzzle, &mut lines);
            (lines, say!("test-robot-key"))
        }
        Setup::Sandbox(sandbox) => {
            (clean::draw(sandbox, &[]), say!("test-car-key", facing = sandbox.start().facing))
        }
    };
    let picture = format!("{}\n{}", quote::indented(lines.iter().map(String::as_str)), language.say(&key));
    Some(Drawing { picture, commands })
}

/// If the start is on the goal's cell and so hides it, widens that column and draws the goal beside the start.
fn uncover_the_goal(puzzle: &Puzzle, lines: &mut [String]) {
    let goal = puzzle.goal();
    if puzzle.start().cell != goal.cell {
        return;
    }
    let arrow = goal.facing.map_or(' ', |facing| ['^', '>', 'v', '<'][facing.index()]);
    // Each cell is drawn as two characters and a space.
    let end_of_cell = 3 * goal.cell.x() + 2;
    for (y, line) in lines.iter_mut().enumerate() {
        if y == goal.cell.y() {
            line.insert_str(end_of_cell, &format!("G{arrow}"));
        } else if line.len() > end_of_cell {
            line.insert_str(end_of_cell, "  ");
        }
    }
}
