//! Par with no search, where nothing is in the way.
//!
//! Any solution must at some time face each way that the goal lies, and drive at least that far.
//! So none beats the cheaper of the two routes with one corner, and if that one is clear it is par.

use std::cmp::Ordering;

use crate::rules::{Command, Facing, Puzzle};

/// A straight: its facing, and how many cells.
type Leg = (Facing, usize);

pub fn par(puzzle: &Puzzle) -> Option<u32> {
    let (from, to) = (puzzle.start().cell, puzzle.goal().cell);
    let leg = |from: usize, to: usize, [back, on]: [Facing; 2]| match from.cmp(&to) {
        Ordering::Equal => None,
        Ordering::Greater => Some((back, from - to)),
        Ordering::Less => Some((on, to - from)),
    };
    let (across, down) = (
        leg(from.x(), to.x(), [Facing::West, Facing::East]),
        leg(from.y(), to.y(), [Facing::North, Facing::South]),
    );
    let routes = [[across, down], [down, across]];
    let least = cost(puzzle, routes[0]).min(cost(puzzle, routes[1]));
    let is_clear = |route: [Option<Leg>; 2]| {
        let mut steps =
            route.into_iter().flatten().flat_map(|(facing, cells)| std::iter::repeat_n(facing, cells));
        steps.try_fold(from, |cell, facing| puzzle.board().next(cell, facing)).is_some()
    };
    routes.into_iter().any(|route| cost(puzzle, route) == least && is_clear(route)).then_some(least)
}

fn cost(puzzle: &Puzzle, route: [Option<Leg>; 2]) -> u32 {
    let (mut facing, mut commands) = (puzzle.start().facing, 0);
    for (next, cells) in route.into_iter().flatten().chain(puzzle.goal().facing.map(|last| (last, 0))) {
        commands += facing.turns_to(next) + (cells as u32).div_ceil(Command::Go3.cells());
        facing = next;
    }
    commands
}
