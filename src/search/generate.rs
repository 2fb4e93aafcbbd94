//! New puzzles on which the obvious plans lose.
//!
//! Simulated annealing changes one cell at a time until a board meets its difficulty's terms, then
//! spends a little longer looking for one that offers more of a choice. Everything is in integers
//! from one ChaCha stream, so a seed gives the same puzzle on every platform.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::commands_left::CommandsLeft;
use super::job::Meter;
use super::measures::Measures;
use super::reach::Reach;
use crate::rules::{Board, Cell, Command, Goal, Pose, Puzzle, Tile};

/// Changes tried on one board before a fresh one is drawn.
const PATIENCE: u32 = 1500;
/// Changes tried, once the terms are met, in search of a wider choice.
const POLISH: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

/// What a puzzle of some difficulty must be.
#[derive(Clone, Debug)]
pub struct Terms {
    pub side: usize,
    pub par: RangeInclusive<u32>,
    pub most_routes: u32,
    pub least_distance_trap: u32,
    pub least_turn_trap: u32,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn terms(self) -> Terms {
        let (side, par, most_routes, least_distance_trap, least_turn_trap) = match self {
            Self::Easy => (6, 6..=12, 2, 0, 0),
            Self::Medium => (8, 10..=18, 1, 1, 0),
            Self::Hard => (10, 14..=26, 1, 3, 0),
            Self::Expert => (14, 18..=36, 1, 2, 1),
        };
        Terms { side, par, most_routes, least_distance_trap, least_turn_trap }
    }
}

/// Random numbers that do not depend on the platform's word size.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn pose(&mut self, board: &Board) -> Pose {
        board.pose_at(self.below(board.area() * 4))
    }

    pub fn cell(&mut self, board: &Board) -> Cell {
        self.pose(board).cell
    }

    /// How much worse a change may be and still be kept: each `scale` more is half as likely.
    fn tolerance(&mut self, scale: u32) -> u32 {
        self.0.next_u32().leading_zeros() * scale + self.below(scale as usize) as u32
    }
}

/// A seed for when the user gives none. It is short enough to read out.
pub fn fresh_seed() -> u64 {
    use rand::TryRng;
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
    rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| clock()) % 1_000_000_000
}

/// The difficulty and the seed of a date's puzzle.
pub fn daily(year: u16, month: u8, day: u8) -> (Difficulty, u64) {
    (Difficulty::Hard, u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day))
}

/// A puzzle that meets `terms`, with all its floor in reach and at least 55% floor.
pub async fn generate(terms: &Terms, seed: u64, meter: &Meter) -> Puzzle {
    let mut dice = Dice::new(seed);
    loop {
        let Some(mut held) = Candidate::judge(scatter(terms.side, &mut dice), terms, meter).await else {
            continue;
        };
        for _ in 0..PATIENCE {
            if held.shortfall == 0 {
                return polish(held, terms, &mut dice, meter).await;
            }
            let bar = held.shortfall + dice.tolerance(2);
            let changed = Candidate::judge(held.change(&mut dice), terms, meter).await;
            held = changed.filter(|changed| changed.shortfall <= bar).unwrap_or(held);
        }
    }
}

/// Keeps the changes that still meet the terms and leave at least as much choice.
async fn polish(mut held: Candidate, terms: &Terms, dice: &mut Dice, meter: &Meter) -> Puzzle {
    let mut best = held.appeal();
    for _ in 0..POLISH {
        let changed = Candidate::judge(held.change(dice), terms, meter).await;
        if let Some(changed) = changed.filter(|changed| changed.shortfall == 0) {
            let appeal = changed.appeal();
            if appeal >= best {
                (held, best) = (changed, appeal);
            }
        }
    }
    let puzzle = held.left.puzzle();
    Puzzle::carved(held.reach.walled(puzzle.board()), puzzle.start(), puzzle.goal())
}

/// A board with a quarter of its cells wall, and the pieces anywhere.
fn scatter(side: usize, dice: &mut Dice) -> Puzzle {
    let board = Board::from_fn(side, side, |_| if dice.below(4) == 0 { Tile::Wall } else { Tile::Floor });
    let (start, goal) = (dice.pose(&board), dice.pose(&board));
    Puzzle::carved(board, start, Goal { cell: goal.cell, facing: Some(goal.facing) })
}

struct Candidate {
    left: CommandsLeft,
    measures: Measures,
    reach: Reach,
    /// How far it is from the terms: 0 when it meets them.
    shortfall: u32,
}

impl Candidate {
    async fn judge(puzzle: Puzzle, terms: &Terms, meter: &Meter) -> Option<Self> {
        let left = CommandsLeft::run(&puzzle, meter).await;
        let measures = Measures::run(&left, meter).await?;
        let reach = Reach::run(puzzle.board(), puzzle.start().cell, meter).await;
        let par = measures.par();
        let least_floor = (puzzle.board().area() as u32 * 55).div_ceil(100);
        let mut shortfall = 8
            * (terms.par.start().saturating_sub(par) + par.saturating_sub(*terms.par.end()))
            + 4 * least_floor.saturating_sub(reach.count)
            + 3 * measures.routes.saturating_sub(terms.most_routes).min(3)
            + 10 * terms.least_distance_trap.saturating_sub(measures.distance_trap());
        if measures.turn_trap() < terms.least_turn_trap {
            // The turn trap is rare, so it needs a slope to climb: the fewest-turns solution can
            // only lose where it spends many more Go commands than the shortest way needs.
            let goes = measures.fewest_turns.count() - measures.fewest_turns.turns_made();
            let excess = (3 * goes).saturating_sub(measures.fewest_cells.cells_driven());
            shortfall += 20 + 2 * 30_u32.saturating_sub(excess);
        }
        Some(Self { left, measures, reach, shortfall })
    }

    /// The puzzle with one cell toggled or, now and then, a piece moved.
    fn change(&self, dice: &mut Dice) -> Puzzle {
        let puzzle = self.left.puzzle();
        let (mut board, mut start, mut goal) = (puzzle.board().clone(), puzzle.start(), puzzle.goal());
        let pose = dice.pose(&board);
        match dice.below(16) {
            0 => start = pose,
            1 => goal = Goal { cell: pose.cell, facing: Some(pose.facing) },
            2 => start = start.turned(pose.facing),
            3 => goal.facing = Some(pose.facing),
            _ => board.set(pose.cell, board.tile(pose.cell).toggled()),
        }
        Puzzle::carved(board, start, goal)
    }

    /// Higher for a board with more rival routes, and then with fewer stray walls and dead ends.
    fn appeal(&self) -> (u32, i32) {
        let board = self.left.puzzle().board();
        let ways_out = |cell: Cell| {
            crate::rules::Facing::ALL.into_iter().filter(|&facing| board.next(cell, facing).is_some()).count()
        };
        let untidy = |&cell: &Cell| ways_out(cell) == if board.is_floor(cell) { 1 } else { 4 };
        (rivals(&self.left, &self.measures).min(3), -(board.cells().filter(untidy).count() as i32))
    }
}

/// Counts routes that leave the optimal one in its first half, stay clear of it for at least four
/// cells, and still come within two commands of par.
pub fn rivals(left: &CommandsLeft, measures: &Measures) -> u32 {
    let (puzzle, optimal) = (left.puzzle(), &measures.optimal);
    let on_route: BTreeSet<Cell> = optimal.route().into_iter().collect();
    let mut detours: BTreeSet<Vec<Cell>> = BTreeSet::new();
    for given in 0..=optimal.commands().len() / 2 {
        for (first, second) in Command::ALL.into_iter().flat_map(|a| Command::ALL.map(|b| (a, b))) {
            let Some(pose) = [first, second]
                .into_iter()
                .try_fold(optimal.poses()[given], |pose, command| puzzle.board().apply(pose, command).ok())
            else {
                continue;
            };
            if left.from(pose).is_some_and(|rest| given as u32 + rest <= measures.par()) {
                let mut commands = [&optimal.commands()[..given], &[first, second]].concat();
                commands.extend(left.way_from(pose).map(|step| step.0));
                let mut detour = crate::rules::Run::replay(puzzle, &commands).0.route();
                detour.retain(|cell| !on_route.contains(cell));
                detours.extend((detour.len() >= 4).then_some(detour));
            }
        }
    }
    detours.len() as u32
}
