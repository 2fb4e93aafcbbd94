//! The tuned search for the best run of a player who drives the fewest cells, on a plain board.
//!
//! A flood gives each cell its distance from the goal. A run drives the fewest cells exactly if each cell that it enters
//! is one nearer than the last, so a breadth-first search that only goes downhill finds the one with the fewest commands.

use super::flood::{flood, place, strides};
use crate::rules::{Command, Facing, Pose, Puzzle};
use crate::search::job::Meter;

/// A pose, as a [`place`] and a facing.
type Spot = (usize, Facing);

/// The commands of the run, or `None` if there is no route.
pub async fn fewest_cells(puzzle: &Puzzle, meter: &Meter) -> Option<Vec<Command>> {
    let (board, strides) = (puzzle.board(), strides(puzzle.board()));
    let heights = flood(board, puzzle.goal().cell, 1, |_, _| true, meter).await;
    let spot = |pose: Pose| (place(board, pose.cell), pose.facing);
    let (start, goals): (Spot, Vec<Spot>) = (spot(puzzle.start()), puzzle.goal().poses().map(spot).collect());

    // For each place and facing, the command that first reached it. The start is given one so that it counts as reached.
    let mut reached_by: Vec<[Option<Command>; 4]> = vec![[None; 4]; heights.len()];
    reached_by[start.0][start.1.index()] = Some(Command::TurnLeft);
    let (mut wave, mut next_wave) = (vec![start], Vec::new());
    let end = loop {
        if let Some(&goal) = goals.iter().find(|(place, facing)| reached_by[*place][facing.index()].is_some())
        {
            break goal;
        }
        if wave.is_empty() {
            return None;
        }
        meter.spend(wave.len()).await;
        for (place, facing) in wave.drain(..) {
            let mut visit = |command: Command, (place, facing): Spot| {
                let entry = &mut reached_by[place][facing.index()];
                if entry.is_none() {
                    *entry = Some(command);
                    next_wave.push((place, facing));
                }
            };
            let mut here = place;
            for go in [Command::Go1, Command::Go2, Command::Go3] {
                let ahead = here.wrapping_add_signed(strides[facing.index()]);
                // A wall's height is 0, which is one below the goal's, so a Go must also end at the goal.
                if heights[here] == 1 || heights[ahead] != heights[here] - 1 {
                    break;
                }
                here = ahead;
                visit(go, (here, facing));
            }
            visit(Command::TurnLeft, (place, facing.left()));
            visit(Command::TurnRight, (place, facing.right()));
        }
        std::mem::swap(&mut wave, &mut next_wave);
    };

    let (mut commands, (mut place, mut facing)) = (Vec::new(), end);
    while (place, facing) != start {
        let command = reached_by[place][facing.index()]?;
        match command {
            Command::TurnLeft => facing = facing.right(),
            Command::TurnRight => facing = facing.left(),
            Command::Go1 | Command::Go2 | Command::Go3 => {
                place = place.wrapping_add_signed(-strides[facing.index()] * command.cells() as isize);
            }
        }
        commands.push(command);
    }
    commands.reverse();
    Some(commands)
}
