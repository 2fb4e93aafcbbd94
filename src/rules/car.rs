//! The cleaning car's five rules.
//!
//! A [`Car`] is only a few bytes, and does not store which cells are dirty: its caller tells it. A caller
//! that has recorded *when* each cell was cleaned can therefore resume the car at any step of a run, without
//! a copy of the board for that step.

use super::{Board, Cell, Pose};

/// One of the five rules, in the order in which they are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Clean this cell.
    Clean,
    /// The cell on the left is dirty road: turn left and drive onto it.
    Advance,
    /// Otherwise turn left.
    Turn,
    /// After four such turns, reverse one cell.
    Reverse,
    /// The cell behind is kerb: stop.
    Stop,
}

impl Rule {
    pub const ALL: [Self; 5] = [Self::Clean, Self::Advance, Self::Turn, Self::Reverse, Self::Stop];

    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// True if the rule takes the car to another cell.
    pub fn moves(self) -> bool {
        matches!(self, Self::Advance | Self::Reverse)
    }
}

/// The car's state after one rule has been applied and before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Car {
    pub pose: Pose,
    /// The rule applied last.
    pub last: Option<Rule>,
    /// The number of times in a row that the car has turned under rule 3.
    pub turns_in_a_row: u8,
}

impl Car {
    pub fn new(pose: Pose) -> Self {
        Self { pose, last: None, turns_in_a_row: 0 }
    }

    /// The cell that the next rule looks at.
    #[inline]
    pub fn looks_at(self) -> Cell {
        let Pose { cell, facing } = self.pose;
        match (self.last, self.turns_in_a_row) {
            (None | Some(Rule::Advance), _) => cell,
            (_, 4) => cell.towards(facing.opposite()),
            _ => cell.towards(facing.left()),
        }
    }

    /// Applies the next rule and returns it, or `None` once the car has stopped.
    ///
    /// `is_dirty` is called only for cells of road. Once this has returned [`Rule::Clean`], `is_dirty` must
    /// return false for the car's cell from then on.
    #[inline]
    pub fn step(&mut self, board: &Board, is_dirty: impl FnOnce(Cell) -> bool) -> Option<Rule> {
        let seen = self.looks_at();
        let rule = match self.last {
            Some(Rule::Stop) => return None,
            None | Some(Rule::Advance) => Rule::Clean,
            Some(Rule::Clean | Rule::Turn | Rule::Reverse) => {
                if self.turns_in_a_row == 4 {
                    if board.is_floor(seen) { Rule::Reverse } else { Rule::Stop }
                } else if board.is_floor(seen) && is_dirty(seen) {
                    Rule::Advance
                } else {
                    Rule::Turn
                }
            }
        };
        let pose = match rule {
            Rule::Clean | Rule::Stop => self.pose,
            Rule::Advance => Pose { cell: seen, facing: self.pose.facing.left() },
            Rule::Turn => self.pose.turned(self.pose.facing.left()),
            Rule::Reverse => self.pose.moved(seen),
        };
        let turns_in_a_row = match rule {
            Rule::Turn => self.turns_in_a_row + 1,
            Rule::Stop => self.turns_in_a_row,
            Rule::Clean | Rule::Advance | Rule::Reverse => 0,
        };
        *self = Self { pose, last: Some(rule), turns_in_a_row };
        Some(rule)
    }
}

/// The car's whole run from `start`: each rule applied, and the pose after it.
pub fn drive(board: &Board, start: Pose) -> impl Iterator<Item = (Rule, Pose)> {
    let mut car = Car::new(start);
    let mut dirty = vec![true; board.area()];
    std::iter::from_fn(move || {
        let rule = car.step(board, |cell| dirty[board.index(cell)])?;
        if rule == Rule::Clean {
            dirty[board.index(car.pose.cell)] = false;
        }
        Some((rule, car.pose))
    })
}

/// How many cells the car cleans from `start`.
pub fn cleaned(board: &Board, start: Pose) -> u32 {
    drive(board, start).filter(|&(rule, _)| rule == Rule::Clean).count() as u32
}

/// The start, then the pose after each move.
pub fn path(board: &Board, start: Pose) -> impl Iterator<Item = Pose> {
    std::iter::once(start).chain(drive(board, start).filter_map(|(rule, pose)| rule.moves().then_some(pose)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Facing;
    use crate::rules::examples::{any_sandbox, board, pose, sample_sandbox, seeded};

    /// An independent implementation that follows Baekjoon's current wording of the rules, in which the car
    /// looks at all four neighbours before it turns.
    fn path_by_the_other_wording(board: &Board, start: Pose) -> Vec<(i32, i32, usize)> {
        const STEP: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let lines: Vec<String> = board.lines().collect();
        let mut grid: Vec<Vec<u8>> = lines.into_iter().map(String::into_bytes).collect();
        let at = |grid: &[Vec<u8>], r: i32, c: i32| {
            *grid.get(r as usize).and_then(|row| row.get(c as usize)).unwrap_or(&b'#')
        };
        let (mut r, mut c, mut d) = (start.cell.y() as i32, start.cell.x() as i32, start.facing.index());
        let mut path = vec![(r, c, d)];
        loop {
            grid[r as usize][c as usize] = b'c';
            if STEP.iter().any(|(dr, dc)| at(&grid, r + dr, c + dc) == b'.') {
                d = (d + 3) % 4;
                let (down, right) = STEP[d];
                if at(&grid, r + down, c + right) != b'.' {
                    continue;
                }
                r += down;
                c += right;
            } else {
                let (down, right) = STEP[d];
                if at(&grid, r - down, c - right) == b'#' {
                    return path;
                }
                r -= down;
                c -= right;
            }
            path.push((r, c, d));
        }
    }

    #[test]
    fn the_judges_sample_cleans_57() {
        let sample = sample_sandbox();
        assert_eq!(cleaned(sample.board(), sample.start()), 57);
    }

    #[test]
    fn a_boxed_in_car_cleans_turns_four_times_and_stops() {
        let rules: Vec<usize> =
            drive(&board(&["."]), pose(1, 1, Facing::North)).map(|(rule, _)| rule.number()).collect();
        assert_eq!(rules, [1, 3, 3, 3, 3, 5]);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn the_path_matches_an_independent_transcription(sandbox in any_sandbox(1..12)) {
            let (board, start) = (sandbox.board(), sandbox.start());
            let ours: Vec<_> =
                path(board, start).map(|p| (p.cell.y() as i32, p.cell.x() as i32, p.facing.index())).collect();
            prop_assert_eq!(ours, path_by_the_other_wording(board, start));
        }

        /// Between cleaning two cells, the car reverses at most the length of one side of the board, and
        /// applies five rules for each cell of that.
        #[test]
        fn the_car_always_stops(sandbox in any_sandbox(1..12)) {
            let board = sandbox.board();
            let bound = board.area() * (board.rows().max(board.cols()) + 1) * 5;
            prop_assert_eq!(drive(board, sandbox.start()).take(bound).last().map(|(rule, _)| rule), Some(Rule::Stop));
        }
    }
}
