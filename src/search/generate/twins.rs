//! Generates puzzles for twins, by the same annealing as `machines.rs` but to other requirements.
//!
//! A good board for twins is small and mostly corridors, has one run at par, and needs a wall or a machine to hold one
//! robot back while the other moves.

use super::Dice;
use super::difficulty::TwinRequirements;
use super::kit::{Guidance, Kit};
use crate::rules::{Board, Cell, Facing, Goal, Piece, Puzzle, Run, Tile, Twin};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;
use crate::search::par::par_with;
use crate::search::reach::ReachableFloor;
use crate::search::{idle, routes};

/// The number of changes tried on one board before it is abandoned for a new random one.
const CHANGES_PER_BOARD: u32 = 500;

/// With more kinds of machine than this, a run needs more room and more commands to meet them all, and hardly any board
/// has every one of them matter. A switch and its gates count as two.
const FEW_KINDS: usize = 3;

/// How many commands of `run` move only one robot.
pub fn commands_held_back(run: &Run) -> usize {
    run.puzzle().robots().flat_map(|robot| run.steps_of(robot)).filter(Option::is_none).count()
}

/// How many more cells would have to be corridor for most of the open cells to be. A cell is corridor unless it is in
/// a square of four open cells.
pub fn corridors_lacking(board: &Board) -> usize {
    let is_open = |cell: Cell| board.tile(cell).is_drivable();
    let is_in_a_square = |&cell: &Cell| {
        Facing::ALL.into_iter().any(|way| {
            [cell.towards(way), cell.towards(way.right()), cell.towards(way).towards(way.right())]
                .into_iter()
                .all(is_open)
        })
    };
    let (open, corridors) = board
        .cells()
        .filter(|&cell| is_open(cell))
        .fold((0, 0), |(open, corridors), cell| (open + 1, corridors + usize::from(!is_in_a_square(&cell))));
    (open / 2 + 1_usize).saturating_sub(corridors)
}

pub async fn generate(kit: &Kit, requirements: &TwinRequirements, seed: u64, meter: &Meter) -> Puzzle {
    let (mut dice, mut requirements) = (Dice::new(seed), requirements.clone());
    if kit.machines.len() > FEW_KINDS {
        requirements.side = requirements.side.max(5);
        requirements.par = *requirements.par.start()..=(*requirements.par.end()).max(13);
    }
    let requirements = &requirements;
    loop {
        let mut current = kit.random_puzzle(requirements.side, &mut dice);
        let (start, goal) =
            (dice.pose(current.board()), Goal { cell: dice.cell(current.board()), facing: None });
        current = with_any_facing(&current).with_twin(Some(Twin { start, goal }));
        let (mut shortfall, mut guidance) = (u32::MAX / 2, Guidance::default());
        for _ in 0..CHANGES_PER_BOARD {
            let changed = change(kit, &current, &guidance, &mut dice);
            if changed == current || changed.shared_cell().is_some() || changed.excess().is_some() {
                continue;
            }
            let Some(assessed) =
                assess(&changed, kit, requirements, shortfall + dice.tolerance(1), meter).await
            else {
                continue;
            };
            (current, (shortfall, guidance)) = (changed, assessed);
            if shortfall == 0
                && let Some(finished) = without_idle_machines(&current, kit, requirements, meter).await
            {
                return finished;
            }
        }
    }
}

/// Twins have enough to think about without a goal that needs a facing.
fn with_any_facing(puzzle: &Puzzle) -> Puzzle {
    let goal = Goal { facing: None, ..puzzle.goal() };
    Puzzle::with_floor_under_pieces(puzzle.board().clone(), puzzle.start(), goal)
        .with_commands(puzzle.commands())
}

/// A copy of `puzzle` with one random change, to the twin or to anything else.
fn change(kit: &Kit, puzzle: &Puzzle, guidance: &Guidance, dice: &mut Dice) -> Puzzle {
    let pose = dice.pose(puzzle.board());
    match dice.below(12) {
        0 => puzzle.clone().with_twin(puzzle.twin().map(|twin| Twin { start: pose, ..twin })),
        1 => puzzle.with_piece_on(Piece::TwinGoal, pose.cell),
        _ => with_any_facing(&kit.change(puzzle, guidance, dice)).with_twin(puzzle.twin()),
    }
}

/// A penalty for how far `puzzle` is from the requirements, and where to change it next. Returns `None` as soon as the
/// penalty is known to be over `limit`.
async fn assess(
    puzzle: &Puzzle,
    kit: &Kit,
    requirements: &TwinRequirements,
    limit: u32,
    meter: &Meter,
) -> Option<(u32, Guidance)> {
    let mut shortfall = corridors_lacking(puzzle.board()) as u32;
    let within_limit = |shortfall: u32| (shortfall <= limit).then_some(());
    within_limit(shortfall)?;
    let par = par_with(puzzle, meter).await?;
    shortfall += par.abs_diff(par.clamp(*requirements.par.start(), *requirements.par.end()));
    within_limit(shortfall)?;

    let left = CommandsLeft::at_par(puzzle, meter).await;
    let run = left.solution()?;
    let route: Vec<Cell> = run.steps_of_every_robot().flat_map(|step| step.entered(puzzle.board())).collect();
    let mut unused = kit.machines.clone();
    unused.retain(|&kind| !route.iter().any(|&cell| puzzle.board().tile(cell).is_same_kind(kind)));
    shortfall += 2 * unused.len() as u32
        + requirements.least_held_back.saturating_sub(commands_held_back(&run)) as u32;
    within_limit(shortfall)?;
    shortfall += routes::count(&left, meter).await.saturating_sub(requirements.most_runs).min(3);
    within_limit(shortfall)?;
    Some((shortfall, Guidance { route, unused }))
}

/// Walls off the floor that neither robot is joined to, and takes away idle machines one at a time. Of a kit
/// with many kinds, the last machine of each kind stays. Returns `None` if
/// the puzzle then falls short, or lacks a kind of machine that was asked for.
async fn without_idle_machines(
    puzzle: &Puzzle,
    kit: &Kit,
    requirements: &TwinRequirements,
    meter: &Meter,
) -> Option<Puzzle> {
    let reach =
        ReachableFloor::from_any(puzzle.board(), puzzle.starts().map(|start| start.cell).collect(), meter)
            .await;
    let mut puzzle = puzzle.on(reach.walled(puzzle.board()));
    loop {
        let (board, idle) =
            (puzzle.board(), idle::find(&CommandsLeft::at_par(&puzzle, meter).await, meter).await?);
        let count =
            |cell: Cell| board.tiles().iter().filter(|tile| tile.is_same_kind(board.tile(cell))).count();
        match idle.into_iter().find(|&cell| kit.machines.len() <= FEW_KINDS || count(cell) > 1) {
            Some(cell) => puzzle = puzzle.with_tile(cell, Tile::Floor),
            None => break,
        }
    }
    assess(&puzzle, kit, requirements, 0, meter).await.map(|_| puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::generate::{Difficulty, Feature};
    use crate::search::job::finish;

    #[test]
    fn a_hard_puzzle_meets_the_terms_of_a_built_in_level() {
        for seed in 0..12 {
            let kit = Kit::of(&[Feature::Twins, Feature::ALL[seed as usize % 7]]);
            let puzzle = finish(async |meter| {
                generate(&kit, &Difficulty::Hard.twin_requirements(), seed, meter).await
            });
            let (board, left) = (puzzle.board(), CommandsLeft::now(&puzzle));
            let run = left.solution().unwrap();
            assert!(board.area() <= 36 && corridors_lacking(board) == 0, "{seed}");
            assert!((6..=13).contains(&run.count()) && commands_held_back(&run) >= 2, "{seed}");
            assert_eq!(finish(async |meter| routes::count(&left, meter).await), 1, "{seed}");
        }
    }
}
