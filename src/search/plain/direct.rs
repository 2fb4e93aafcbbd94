//! Par with no search, for a puzzle where nothing is in the way.
//!
//! Every solution must at some time face each direction in which the goal lies, and drive at least that far
//! in it. So no solution beats the cheaper of the two routes that have one corner. If no wall is on that
//! route, its cost is par.

use std::cmp::Ordering;

use crate::rules::{Command, Facing, Puzzle};

/// A straight part of a route: its direction, and its length in cells.
type Straight = (Facing, usize);

/// Par, if the cheaper route with one corner is clear. `None` means only that a search is needed.
pub fn par(puzzle: &Puzzle) -> Option<u32> {
    let (from, to) = (puzzle.start().cell, puzzle.goal().cell);
    let straight = |from: usize, to: usize, [back, on]: [Facing; 2]| match from.cmp(&to) {
        Ordering::Equal => None,
        Ordering::Greater => Some((back, from - to)),
        Ordering::Less => Some((on, to - from)),
    };
    let (across, down) = (
        straight(from.x(), to.x(), [Facing::West, Facing::East]),
        straight(from.y(), to.y(), [Facing::North, Facing::South]),
    );
    let routes = [[across, down], [down, across]];
    let least = cost(puzzle, routes[0]).min(cost(puzzle, routes[1]));
    let is_clear = |route: [Option<Straight>; 2]| {
        let mut steps =
            route.into_iter().flatten().flat_map(|(facing, cells)| std::iter::repeat_n(facing, cells));
        steps.try_fold(from, |cell, facing| puzzle.board().next(cell, facing)).is_some()
    };
    routes.into_iter().any(|route| cost(puzzle, route) == least && is_clear(route)).then_some(least)
}

/// How many commands it takes to drive `route` and turn to the goal's facing, if no wall is in the way.
fn cost(puzzle: &Puzzle, route: [Option<Straight>; 2]) -> u32 {
    let (mut facing, mut commands) = (puzzle.start().facing, 0);
    for (next, cells) in route.into_iter().flatten().chain(puzzle.goal().facing.map(|last| (last, 0))) {
        commands += facing.turns_to(next) + (cells as u32).div_ceil(Command::Go3.cells());
        facing = next;
    }
    commands
}
