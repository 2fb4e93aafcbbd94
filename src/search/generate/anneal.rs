//! Generates puzzles with no machines, on which the obvious plans take more commands than par.
//!
//! The method is simulated annealing. It starts from a random board, and changes one cell at a time. A change
//! is kept if it brings the board nearer to the requirements of the difficulty, and now and then even if it
//! does not. Once they are met, a few more changes are tried in search of a board with more tempting routes.
//!
//! All arithmetic is in integers, and all random numbers come from one ChaCha stream, so a seed gives the
//! same puzzle on every platform.

use std::collections::BTreeSet;

use super::Dice;
use super::difficulty::Requirements;
use crate::rules::{Board, Cell, Command, Facing, Goal, Puzzle, Run, Tile, step};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;
use crate::search::measures::Measures;
use crate::search::reach::ReachableFloor;

/// The number of changes tried on one board before it is abandoned for a new random one.
const CHANGES_PER_BOARD: u32 = 1500;
/// The number of changes tried after the requirements are met, to find a more appealing board.
const POLISHING_CHANGES: u32 = 250;

/// Generates a puzzle that meets `requirements`. At least 55% of its cells are floor, and the robot can reach
/// all of those.
pub async fn generate(requirements: &Requirements, seed: u64, meter: &Meter) -> Puzzle {
    let mut dice = Dice::new(seed);
    loop {
        let Some(mut current) =
            Candidate::judge(random_puzzle(requirements.side, &mut dice), requirements, meter).await
        else {
            continue;
        };
        for _ in 0..CHANGES_PER_BOARD {
            if current.shortfall == 0 {
                return polish(current, requirements, &mut dice, meter).await;
            }
            let limit = current.shortfall + dice.tolerance(2);
            let changed = Candidate::judge(current.change(&mut dice), requirements, meter).await;
            if let Some(changed) = changed
                && changed.shortfall <= limit
            {
                current = changed;
            }
        }
    }
}

/// Tries further changes, and keeps each that still meets the requirements and does not lower
/// [`Candidate::appeal`]. Then turns the floor that cannot be reached into wall.
async fn polish(
    mut current: Candidate,
    requirements: &Requirements,
    dice: &mut Dice,
    meter: &Meter,
) -> Puzzle {
    let mut best = current.appeal();
    for _ in 0..POLISHING_CHANGES {
        let changed = Candidate::judge(current.change(dice), requirements, meter).await;
        if let Some(changed) = changed
            && changed.shortfall == 0
        {
            let appeal = changed.appeal();
            if appeal >= best {
                current = changed;
                best = appeal;
            }
        }
    }
    let puzzle = current.left.puzzle();
    Puzzle::with_floor_under_pieces(current.reach.walled(puzzle.board()), puzzle.start(), puzzle.goal())
}

/// A puzzle in which about a quarter of the cells are wall, with a random start and goal.
fn random_puzzle(side: usize, dice: &mut Dice) -> Puzzle {
    let board = Board::from_fn(side, side, |_| if dice.below(4) == 0 { Tile::Wall } else { Tile::Floor });
    let (start, goal) = (dice.pose(&board), dice.pose(&board));
    Puzzle::with_floor_under_pieces(board, start, Goal { cell: goal.cell, facing: Some(goal.facing) })
}

/// A solvable puzzle that the annealing is considering, with its measurements.
struct Candidate {
    left: CommandsLeft,
    measures: Measures,
    reach: ReachableFloor,
    /// A penalty for how far the puzzle is from the requirements: 0 when it meets them.
    shortfall: u32,
}

impl Candidate {
    /// Measures `puzzle`. Returns `None` if it cannot be solved.
    async fn judge(puzzle: Puzzle, requirements: &Requirements, meter: &Meter) -> Option<Self> {
        let left = CommandsLeft::run(&puzzle, meter).await;
        let measures = Measures::run(&left, meter).await?;
        let reach = ReachableFloor::run(puzzle.board(), puzzle.start().cell, meter).await;
        let par = measures.par();
        let least_floor = (puzzle.board().area() as u32 * 55).div_ceil(100);
        let mut shortfall = 8
            * (requirements.par.start().saturating_sub(par) + par.saturating_sub(*requirements.par.end()))
            + 4 * least_floor.saturating_sub(reach.count)
            + 3 * measures.routes.saturating_sub(requirements.most_routes).min(3)
            + 10 * requirements.least_distance_trap.saturating_sub(measures.distance_trap());
        if measures.turn_trap() < requirements.least_turn_trap {
            // Few boards have a turn trap, so a flat penalty would give the annealing nothing to follow. The
            // solution with the fewest turns can only be over par if it uses many more Go commands than the
            // shortest route needs, so the penalty falls as that excess grows.
            let (fewest_turns, fewest_cells) =
                (measures.fewest_turns.as_ref()?, measures.fewest_cells.as_ref()?);
            let goes = fewest_turns.count() - fewest_turns.turns_made();
            let excess = (3 * goes).saturating_sub(fewest_cells.cells_driven());
            shortfall += 20 + 2 * 30_u32.saturating_sub(excess);
        }
        Some(Self { left, measures, reach, shortfall })
    }

    /// A copy of the puzzle with one cell toggled between floor and wall or, one time in four, with the start
    /// or the goal moved or turned.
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
        Puzzle::with_floor_under_pieces(board, start, goal)
    }

    /// A score to compare boards by. It is higher with more rival routes, up to three, and among equals with
    /// fewer isolated walls and dead ends.
    fn appeal(&self) -> (u32, i32) {
        let board = self.left.puzzle().board();
        let ways_out =
            |cell: Cell| Facing::ALL.into_iter().filter(|&facing| board.next(cell, facing).is_some()).count();
        let untidy = |&cell: &Cell| ways_out(cell) == if board.is_floor(cell) { 1 } else { 4 };
        (rivals(&self.left, &self.measures).min(3), -(board.cells().filter(untidy).count() as i32))
    }
}

/// Counts the routes that could tempt a player: those that leave the optimal route in its first half, enter
/// at least four cells that are not on it, and still finish within two commands of par.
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
