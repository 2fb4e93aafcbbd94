//! The cleaning car's result from many starts on one board.
//!
//! [`Car`](super::car::Car) applies one rule at a time, so that each can be shown. This takes a whole
//! move at a time, on a copy of the board with kerb all round it, and a test holds the two together.
//! Each cell is marked with the last run that cleaned it, so a new run finds all road dirty without
//! touching any, and costs only what it drives.

use super::{Board, Cell, Facing, Pose};

/// Later than any run, so that kerb is never dirty.
const KERB: u16 = u16::MAX;
const NEVER_CLEANED: u16 = 0;

/// A board, ready for many runs.
pub struct Track {
    width: usize,
    marks: Vec<u16>,
    run: u16,
}

impl Track {
    /// With all the road dirty.
    pub fn new(board: &Board) -> Self {
        let width = board.cols() + 2;
        let mut track = Self { width, marks: vec![KERB; width * (board.rows() + 2)], run: NEVER_CLEANED };
        for cell in board.floor() {
            let at = track.index(cell);
            track.marks[at] = NEVER_CLEANED;
        }
        track
    }

    /// Lays kerb on a cell, or road again.
    pub fn set_kerb(&mut self, cell: Cell, is_kerb: bool) {
        let at = self.index(cell);
        self.marks[at] = if is_kerb { KERB } else { NEVER_CLEANED };
    }

    /// How many cells the car cleans from `start`, which is on road.
    pub fn cleaned(&mut self, start: Pose) -> u32 {
        let run = self.begin_run();
        let mut at = self.index(start.cell);
        let mut heading = Heading { ahead: self.step(start.facing), left: self.step(start.facing.left()) };
        let marks = self.marks.as_mut_slice();
        marks[at] = run;
        let mut cleaned = 1;
        'moves: loop {
            for _ in 0..4 {
                heading = heading.turned_left();
                let next = at.wrapping_add_signed(heading.ahead);
                if marks[next] < run {
                    marks[next] = run;
                    at = next;
                    cleaned += 1;
                    continue 'moves;
                }
            }
            at = at.wrapping_add_signed(-heading.ahead);
            if marks[at] == KERB {
                return cleaned;
            }
        }
    }

    /// The number of a run that has cleaned nothing yet.
    fn begin_run(&mut self) -> u16 {
        if self.run + 1 == KERB {
            for mark in self.marks.iter_mut().filter(|mark| **mark != KERB) {
                *mark = NEVER_CLEANED;
            }
            self.run = NEVER_CLEANED;
        }
        self.run += 1;
        self.run
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.width + cell.col()
    }

    fn step(&self, facing: Facing) -> isize {
        let (right, down) = facing.step();
        isize::from(down) * self.width as isize + isize::from(right)
    }
}

/// A facing, as the steps in the table of marks to the cell ahead and to the cell on the left.
#[derive(Clone, Copy)]
struct Heading {
    ahead: isize,
    left: isize,
}

impl Heading {
    fn turned_left(self) -> Self {
        Self { ahead: self.left, left: -self.ahead }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::car;
    use crate::rules::examples::{any_sandbox, board, pose, seeded};

    #[test]
    fn road_is_dirty_again_after_the_numbers_of_runs_are_used_up() {
        let mut track = Track::new(&board(&["..#.."]));
        for _ in 0..KERB - 1 {
            assert_eq!(track.cleaned(pose(1, 1, Facing::East)), 2);
        }
        assert_eq!(track.cleaned(pose(1, 2, Facing::East)), 2);
        assert_eq!(track.cleaned(pose(1, 4, Facing::East)), 2);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn every_start_cleans_what_the_five_rules_do(sandbox in any_sandbox(1..12)) {
            let board = sandbox.board();
            let mut track = Track::new(board);
            for start in board.floor().flat_map(|cell| Facing::ALL.map(|facing| Pose { cell, facing })) {
                prop_assert_eq!(track.cleaned(start), car::cleaned(board, start));
            }
        }
    }
}
