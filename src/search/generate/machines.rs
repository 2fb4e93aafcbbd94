//! New puzzles with machines.
//!
//! It is simulated annealing, as for plain boards, and likewise all in integers. A board is judged from its
//! cheapest measure to its dearest, and is dropped as soon as it falls too far short. Idle machines are dearest
//! of all, so they are looked at only once all else is right. Then they are taken away, one at a time.

use super::Dice;
use super::difficulty::MachineTerms;
use super::kit::Kit;
use crate::rules::{Machine, Puzzle, Run, Tile};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;
use crate::search::matter::machines_matter;
use crate::search::par::par_with;
use crate::search::reach::Reach;
use crate::search::thrifty::{self, Habit};
use crate::search::{catches, idle, routes};

/// Changes tried on one board before a fresh one is drawn.
const PATIENCE: u32 = 2500;
/// The most machines that may be idle.
const MOST_IDLE: usize = 2;

/// A puzzle that meets `terms`, in which the machines matter, and one of each kind in `kit` is not idle.
pub async fn generate(kit: &Kit, terms: &MachineTerms, seed: u64, meter: &Meter) -> Puzzle {
    let (judge, mut dice) = (Judge { kit, terms, meter }, Dice::new(seed));
    loop {
        let mut held = kit.scatter(terms.side, &mut dice);
        let mut shortfall = u32::MAX / 2;
        for _ in 0..PATIENCE {
            let changed = kit.change(&held, &mut dice);
            let Some(short) = judge.shortfall(&changed, shortfall + dice.tolerance(2)).await else {
                continue;
            };
            held = changed;
            shortfall = short;
            if shortfall == 0 {
                held = judge.trimmed(held).await;
                if judge.is_busy(&held).await {
                    return held;
                }
            }
        }
    }
}

struct Judge<'a> {
    kit: &'a Kit,
    terms: &'a MachineTerms,
    meter: &'a Meter,
}

impl Judge<'_> {
    /// How far a puzzle is from the terms, but for its idle machines. `None` if that is more than `bar`.
    async fn shortfall(&self, puzzle: &Puzzle, bar: u32) -> Option<u32> {
        let (terms, meter, board) = (self.terms, self.meter, puzzle.board());
        let within = |shortfall: u32| (shortfall <= bar).then_some(shortfall);
        let reach = Reach::run(board, puzzle.start().cell, meter).await;
        let machines = board.tiles().iter().filter(|tile| tile.is_machine()).count();
        let most_machines = (board.area() / 6).max(2 * self.kit.machines.len());
        let mut short = 3 * (board.area() as u32 * 3 / 5).saturating_sub(reach.count)
            + 3 * machines.saturating_sub(most_machines) as u32;

        let par = par_with(puzzle, meter).await?;
        short = within(
            short + 8 * (terms.par.start().saturating_sub(par) + par.saturating_sub(*terms.par.end())),
        )?;
        let left = CommandsLeft::at_par(puzzle, meter).await;
        let run = left.solution()?;
        short =
            within(short + 9 * self.kit.machines.iter().filter(|&&kind| !meets(&run, kind)).count() as u32)?;
        if terms.least_distance_trap > 0 {
            let trap = thrifty::solve(puzzle, Habit::FewestCells, meter).await?.count() - par;
            short = within(short + 10 * terms.least_distance_trap.saturating_sub(trap))?;
        }
        short =
            within(short + 4 * routes::count(&left, meter).await.saturating_sub(terms.most_routes).min(3))?;
        if terms.least_catches > 0 {
            short =
                within(short + 8 * terms.least_catches.saturating_sub(catches::find(&left)?.len()) as u32)?;
        }
        within(short + if machines_matter(&left, meter).await { 0 } else { 10 })
    }

    /// The puzzle without the idle machines that the terms can spare, and with wall where nothing reaches.
    async fn trimmed(&self, mut puzzle: Puzzle) -> Puzzle {
        let idle = idle::find(&CommandsLeft::at_par(&puzzle, self.meter).await, self.meter).await;
        for cell in idle.unwrap_or_default() {
            for tile in [Tile::Floor, Tile::Wall] {
                let without = puzzle.with_tile(cell, tile);
                if self.shortfall(&without, 0).await.is_some() {
                    puzzle = without;
                    break;
                }
            }
        }
        let walled = puzzle
            .on(Reach::run(puzzle.board(), puzzle.start().cell, self.meter).await.walled(puzzle.board()));
        // A switch that nothing reaches may be all that keeps the terms.
        if self.shortfall(&walled, 0).await.is_some() { walled } else { puzzle }
    }

    /// Whether few machines are idle, and not all of any kind.
    async fn is_busy(&self, puzzle: &Puzzle) -> bool {
        let board = puzzle.board();
        let Some(idle) = idle::find(&CommandsLeft::at_par(puzzle, self.meter).await, self.meter).await else {
            return false;
        };
        let works = |kind: Machine| {
            board.cells().any(|cell| {
                !idle.contains(&cell) && board.tile(cell).machine().is_some_and(|it| it.is_same_kind(kind))
            })
        };
        idle.len() <= MOST_IDLE && self.kit.machines.iter().all(|&kind| works(kind))
    }
}

/// Whether a run has to do with a machine of some kind. It is a cheap sign that one is not idle.
fn meets(run: &Run, kind: Machine) -> bool {
    let board = run.puzzle().board();
    run.steps().any(|step| match kind {
        Machine::Belt(_) => step.ride(board).length > 0,
        Machine::Grate | Machine::Gate { .. } => {
            step.entered(board).any(|cell| board.tile(cell).machine().is_some_and(|it| it.is_same_kind(kind)))
        }
        Machine::Turntable(_) | Machine::Parcel | Machine::Switch => {
            step.acted(board).is_some_and(|it| it.is_same_kind(kind))
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Command;
    use crate::search::generate::{Difficulty, Feature};
    use crate::search::job::finish;
    use crate::search::measures::Measures;

    fn generated(features: &[Feature], difficulty: Difficulty, seed: u64) -> Puzzle {
        finish(async |meter| generate(&Kit::of(features), &difficulty.machine_terms(), seed, meter).await)
    }

    #[test]
    fn hard_puzzles_of_every_feature_are_test_levels_and_expert_ones_have_two_catches() {
        let kits = Feature::ALL.map(|feature| vec![feature]).into_iter().chain([Feature::ALL.to_vec()]);
        for (features, seed) in kits.zip(0..) {
            for (difficulty, least_catches) in [(Difficulty::Hard, 1), (Difficulty::Expert, 2)] {
                let puzzle = generated(&features, difficulty, seed);
                let (measures, left) = (Measures::now(&puzzle).unwrap(), CommandsLeft::now(&puzzle));
                assert!(puzzle.board().area() <= 81 && (8..=18).contains(&measures.par()), "{puzzle:?}");
                assert!(measures.routes == 1 && measures.distance_trap() >= 2, "{puzzle:?}");
                assert!(catches::find(&left).unwrap().len() >= least_catches, "{puzzle:?}");
                assert!(finish(async |meter| machines_matter(&left, meter).await), "{puzzle:?}");
                assert!(
                    finish(async |meter| idle::find(&left, meter).await).unwrap().len() <= 2,
                    "{puzzle:?}"
                );

                assert_eq!(puzzle.allows(Command::Go1), !features.contains(&Feature::NoGo1));
                for kind in Machine::KINDS {
                    let is_there = puzzle
                        .board()
                        .tiles()
                        .iter()
                        .any(|tile| tile.machine().is_some_and(|it| it.is_same_kind(kind)));
                    assert_eq!(
                        is_there,
                        Kit::of(&features).machines.contains(&kind),
                        "{kind:?} on {puzzle:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_order_of_the_features_makes_no_difference() {
        let with = |features| generated(features, Difficulty::Easy, 3);
        assert_eq!(
            with(&[Feature::Belts, Feature::Grates]),
            with(&[Feature::Grates, Feature::Belts, Feature::Grates])
        );
    }
}
