//! New puzzles on which the obvious plans lose.
//!
//! Simulated annealing changes one cell at a time until a board meets its difficulty's terms, then
//! spends a little longer looking for one that offers more of a choice. Everything is in integers
//! from one ChaCha stream, so a seed gives the same puzzle on every platform.

use std::collections::BTreeSet;

use super::Dice;
use super::difficulty::Terms;
use crate::rules::{Board, Cell, Command, Facing, Goal, Puzzle, Run, Tile, step};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;
use crate::search::measures::Measures;
use crate::search::reach::Reach;

/// Changes tried on one board before a fresh one is drawn.
const PATIENCE: u32 = 1500;
/// Changes tried, once the terms are met, in search of a wider choice.
const POLISH: u32 = 250;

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
            if let Some(changed) = changed
                && changed.shortfall <= bar
            {
                held = changed;
            }
        }
    }
}

/// Keeps the changes that still meet the terms and leave at least as much choice.
async fn polish(mut held: Candidate, terms: &Terms, dice: &mut Dice, meter: &Meter) -> Puzzle {
    let mut best = held.appeal();
    for _ in 0..POLISH {
        let changed = Candidate::judge(held.change(dice), terms, meter).await;
        if let Some(changed) = changed
            && changed.shortfall == 0
        {
            let appeal = changed.appeal();
            if appeal >= best {
                held = changed;
                best = appeal;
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
            4.. => board.set(pose.cell, board.tile(pose.cell).toggled()),
        }
        Puzzle::carved(board, start, goal)
    }

    /// Higher for a board with more rival routes, and then with fewer stray walls and dead ends.
    fn appeal(&self) -> (u32, i32) {
        let board = self.left.puzzle().board();
        let ways_out =
            |cell: Cell| Facing::ALL.into_iter().filter(|&facing| board.next(cell, facing).is_some()).count();
        let untidy = |&cell: &Cell| ways_out(cell) == if board.is_floor(cell) { 1 } else { 4 };
        (rivals(&self.left, &self.measures).min(3), -(board.cells().filter(untidy).count() as i32))
    }
}

/// Counts routes that leave the optimal one in its first half, stay clear of it for at least four
/// cells, and still come within two commands of par.
fn rivals(left: &CommandsLeft, measures: &Measures) -> u32 {
    let (puzzle, optimal) = (left.puzzle(), &measures.optimal);
    let on_route: BTreeSet<Cell> = optimal.route().into_iter().collect();
    let mut detours: BTreeSet<Vec<Cell>> = BTreeSet::new();
    for given in 0..=optimal.commands().len() / 2 {
        for (first, second) in Command::ALL.into_iter().flat_map(|a| Command::ALL.map(|b| (a, b))) {
            let Ok(one) = step(puzzle, optimal.states()[given], first) else { continue };
            let Ok(two) = step(puzzle, one.to, second) else { continue };
            if left.from(two.to).is_some_and(|rest| given as u32 + rest <= measures.par()) {
                let mut commands = [&optimal.commands()[..given], &[first, second]].concat();
                commands.extend(left.way_from(two.to).map(|step| step.command));
                let (rival, _) = Run::replay(puzzle, &commands);
                let mut detour = rival.route();
                detour.retain(|cell| !on_route.contains(cell));
                if detour.len() >= 4 {
                    detours.insert(detour);
                }
            }
        }
    }
    detours.len() as u32
}
