//! New puzzles with machines.
//!
//! It is simulated annealing, as for plain boards, and likewise all in integers. A board is judged from its
//! cheapest measure to its dearest, and is dropped as soon as it falls too far short. Idle machines are dearest
//! of all, so they are looked at only once all else is right. Then they are taken away, one at a time.
//!
//! The time to find a board is close to geometric, so a low mean is what keeps every seed quick. Changes are
//! aimed at the route, and a board that resists is soon given up.

use super::Dice;
use super::difficulty::MachineTerms;
use super::kit::{Aim, Kit};
use crate::rules::{Machine, Puzzle, Run, Tile};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;
use crate::search::matter::machines_matter;
use crate::search::par::par_with;
use crate::search::reach::Reach;
use crate::search::thrifty::{self, Habit};
use crate::search::{catches, idle, routes};

/// Changes tried on one board before a fresh one is drawn.
const PATIENCE: u32 = 600;
/// The most machines that may be idle.
const MOST_IDLE: usize = 2;

/// A puzzle that meets `terms`, in which the machines matter, and one of each kind in `kit` is not idle.
pub async fn generate(kit: &Kit, terms: &MachineTerms, seed: u64, meter: &Meter) -> Puzzle {
    let (judge, mut dice) = (Judge { kit, terms, meter }, Dice::new(seed));
    loop {
        let mut held = kit.scatter(terms.side, &mut dice);
        let mut verdict = Verdict { shortfall: u32::MAX / 2, aim: Aim::default() };
        for _ in 0..PATIENCE {
            let changed = kit.change(&held, &verdict.aim, &mut dice);
            if changed == held {
                continue;
            }
            let Some(good_enough) = judge.verdict(&changed, verdict.shortfall + dice.tolerance(1)).await
            else {
                continue;
            };
            held = changed;
            verdict = good_enough;
            if verdict.shortfall == 0 {
                held = judge.trimmed(held).await;
                if judge.is_busy(&held).await {
                    return held;
                }
            }
        }
    }
}

struct Verdict {
    /// How far a puzzle is from the terms, but for its idle machines.
    shortfall: u32,
    aim: Aim,
}

struct Judge<'a> {
    kit: &'a Kit,
    terms: &'a MachineTerms,
    meter: &'a Meter,
}

impl Judge<'_> {
    /// `None` if the puzzle falls short by more than `bar`.
    async fn verdict(&self, puzzle: &Puzzle, bar: u32) -> Option<Verdict> {
        let (terms, meter, board) = (self.terms, self.meter, puzzle.board());
        let within = |shortfall: u32| (shortfall <= bar).then_some(shortfall);
        let reach = Reach::run(board, puzzle.start().cell, meter).await;
        let machines = board.tiles().iter().filter(|tile| tile.is_machine()).count();
        let most_machines = (board.area() / 6).max(2 * self.kit.machines.len());
        let mut short = within(
            3 * (board.area() as u32 * 3 / 5).saturating_sub(reach.count)
                + 3 * machines.saturating_sub(most_machines) as u32,
        )?;

        let par = par_with(puzzle, meter).await?;
        // Few short runs can use every kind of machine.
        let most_par = (*terms.par.end()).max(2 * self.kit.machines.len() as u32);
        short = within(short + 8 * (terms.par.start().saturating_sub(par) + par.saturating_sub(most_par)))?;
        let left = CommandsLeft::at_par(puzzle, meter).await;
        let run = left.solution()?;
        let mut unused = Vec::new();
        for &kind in &self.kit.machines {
            if !seems_to_work(kind, &run, meter).await {
                unused.push(kind);
            }
        }
        short = within(short + 9 * unused.len() as u32)?;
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
        let shortfall = within(short + if machines_matter(&left, meter).await { 0 } else { 10 })?;
        Some(Verdict { shortfall, aim: Aim { route: run.route(), unused } })
    }

    /// The puzzle without the idle machines that the terms can spare, and with wall where nothing reaches.
    async fn trimmed(&self, mut puzzle: Puzzle) -> Puzzle {
        let idle = idle::find(&CommandsLeft::at_par(&puzzle, self.meter).await, self.meter).await;
        for cell in idle.unwrap_or_default() {
            for tile in [Tile::Floor, Tile::Wall] {
                let without = puzzle.with_tile(cell, tile);
                if self.verdict(&without, 0).await.is_some() {
                    puzzle = without;
                    break;
                }
            }
        }
        let walled = puzzle
            .on(Reach::run(puzzle.board(), puzzle.start().cell, self.meter).await.walled(puzzle.board()));
        // A switch that nothing reaches may be all that keeps the terms.
        if self.verdict(&walled, 0).await.is_some() { walled } else { puzzle }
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

/// A cheap sign, from a run at par, that some machine of a kind is not idle.
async fn seems_to_work(kind: Machine, run: &Run, meter: &Meter) -> bool {
    let (puzzle, board) = (run.puzzle(), run.puzzle().board());
    match kind {
        Machine::Belt(_) => run.steps().any(|step| step.ride(board).length > 0),
        // The kit's gate is one that starts shut.
        Machine::Gate { .. } => run.route().into_iter().any(|cell| board.tile(cell) == kind.tile()),
        Machine::Grate => {
            let cooled = board.map(|tile| if tile == kind.tile() { Tile::Floor } else { tile });
            par_with(&puzzle.on(cooled), meter).await != Some(run.count())
        }
        Machine::Turntable(_) | Machine::Parcel | Machine::Switch => {
            run.steps().any(|step| step.acted(board).is_some_and(|it| it.is_same_kind(kind)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Command;
    use crate::search::generate::{Difficulty, Feature};
    use crate::search::job::finish;
    use crate::search::test_level::examine;

    fn generated(features: &[Feature], difficulty: Difficulty, seed: u64) -> Puzzle {
        finish(async |meter| generate(&Kit::of(features), &difficulty.machine_terms(), seed, meter).await)
    }

    #[test]
    fn hard_puzzles_of_every_feature_are_test_levels_and_expert_ones_have_two_catches() {
        let kits = Feature::ALL.map(|feature| vec![feature]).into_iter().chain([Feature::ALL.to_vec()]);
        for (features, seed) in kits.zip(0..) {
            for (difficulty, least_catches) in [(Difficulty::Hard, 1), (Difficulty::Expert, 2)] {
                let puzzle = generated(&features, difficulty, seed);
                assert!(examine(&puzzle).unwrap().len() >= least_catches, "{puzzle:?}");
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
