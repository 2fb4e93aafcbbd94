//! A fast way to count the cells that the car cleans, for trying many starts on one board.
//!
//! [`Car`](super::car::Car) applies one rule at a time, so that each rule can be shown. [`Track`] makes a
//! whole move at a time, on a copy of the board that has a border of kerb, so that it needs no bounds checks
//! of its own. A property test checks that the two agree.
//!
//! Runs are numbered, and each cell stores the number of the last run that cleaned it. A cell is dirty if its
//! number is lower than the current run's. Starting a new run thus makes all the road dirty again without
//! writing to any cell, and a run costs only as much as the car drives.

use super::{Board, Cell, Facing, Pose};

/// The mark of a kerb cell. It is higher than the number of any run, so kerb never counts as dirty.
const KERB: u16 = u16::MAX;
const NEVER_CLEANED: u16 = 0;

/// A board prepared for many runs of the car.
pub struct Track {
    width: usize,
    marks: Vec<u16>,
    run: u16,
}

impl Track {
    /// Prepares `board`, with all its road dirty.
    pub fn new(board: &Board) -> Self {
        let width = board.cols() + 2;
        let mut track = Self { width, marks: vec![KERB; width * (board.rows() + 2)], run: NEVER_CLEANED };
        for cell in board.floor() {
            let at = track.index(cell);
            track.marks[at] = NEVER_CLEANED;
        }
        track
    }

    /// Turns a cell into kerb, or back into road.
    pub fn set_kerb(&mut self, cell: Cell, is_kerb: bool) {
        let at = self.index(cell);
        self.marks[at] = if is_kerb { KERB } else { NEVER_CLEANED };
    }

    /// How many cells the car cleans from `start`, which is on road.
    pub fn cleaned(&mut self, start: Pose) -> u32 {
        let run = self.begin_run();
        let mut at = self.index(start.cell);
        let mut offsets =
            IndexOffsets { ahead: self.step(start.facing), left: self.step(start.facing.left()) };
        let marks = self.marks.as_mut_slice();
        marks[at] = run;
        let mut cleaned = 1;
        'moves: loop {
            for _ in 0..4 {
                offsets = offsets.turned_left();
                let next = at.wrapping_add_signed(offsets.ahead);
                if marks[next] < run {
                    marks[next] = run;
                    at = next;
                    cleaned += 1;
                    continue 'moves;
                }
            }
            at = at.wrapping_add_signed(-offsets.ahead);
            if marks[at] == KERB {
                return cleaned;
            }
        }
    }

    /// Starts a new run and returns its number. When the numbers run out, all marks are reset.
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

/// A facing, stored as what to add to an index of `marks` to reach the cell ahead and the cell on the left.
#[derive(Clone, Copy)]
struct IndexOffsets {
    ahead: isize,
    left: isize,
}

impl IndexOffsets {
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
