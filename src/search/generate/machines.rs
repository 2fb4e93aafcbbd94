//! Generates puzzles with machines.
//!
//! The method is simulated annealing in integers, as in `anneal.rs`. A changed board is measured in order of
//! cost, cheapest measure first, and is rejected as soon as its penalty passes the limit. Finding the idle
//! machines, those that could be floor with no effect on par or the routes at par, costs the most. So it is
//! done only once every other requirement is met, and the idle machines are then removed one at a time.
//!
//! The time to find a puzzle is close to geometrically distributed, so the way to make every seed quick is to
//! lower the mean. To that end, changes are concentrated on the route at par, and a board that does not
//! improve is soon abandoned.

use super::Dice;
use super::difficulty::MachineRequirements;
use super::kit::{Guidance, Kit};
use crate::rules::{Puzzle, Run, Tile};
use crate::search::commands_left::CommandsLeft;
use crate::search::habits::{self, Habit};
use crate::search::job::Meter;
use crate::search::machines_matter::machines_matter;
use crate::search::par::par_with;
use crate::search::reach::ReachableFloor;
use crate::search::{catches, idle, routes};

/// The number of changes tried on one board before it is abandoned for a new random one.
const CHANGES_PER_BOARD: u32 = 600;
/// The most idle machines that a finished puzzle may have.
const MOST_IDLE: usize = 2;

/// Generates a puzzle that meets `requirements`, in which the machines change the best route, and in which
/// each kind of machine in `kit` has at least one that is not idle.
pub async fn generate(kit: &Kit, requirements: &MachineRequirements, seed: u64, meter: &Meter) -> Puzzle {
    let (judge, mut dice) = (Judge { kit, requirements, meter }, Dice::new(seed));
    loop {
        let mut current = kit.random_puzzle(requirements.side, &mut dice);
        let mut assessment = Assessment { shortfall: u32::MAX / 2, guidance: Guidance::default() };
        for _ in 0..CHANGES_PER_BOARD {
            let changed = kit.change(&current, &assessment.guidance, &mut dice);
            if changed == current {
                continue;
            }
            let Some(good_enough) = judge.assess(&changed, assessment.shortfall + dice.tolerance(1)).await
            else {
                continue;
            };
            current = changed;
            assessment = good_enough;
            if assessment.shortfall == 0 {
                current = judge.trimmed(current).await;
                if judge.has_few_idle_machines(&current).await {
                    return current;
                }
            }
        }
    }
}

struct Assessment {
    /// A penalty for how far the puzzle is from the requirements: 0 when it meets them. Idle machines are not
    /// counted in it.
    shortfall: u32,
    guidance: Guidance,
}

struct Judge<'a> {
    kit: &'a Kit,
    requirements: &'a MachineRequirements,
    meter: &'a Meter,
}

impl Judge<'_> {
    /// Measures `puzzle`. Returns `None` if it cannot be solved, or if its penalty is more than `limit`.
    async fn assess(&self, puzzle: &Puzzle, limit: u32) -> Option<Assessment> {
        let (requirements, meter, board) = (self.requirements, self.meter, puzzle.board());
        let within = |shortfall: u32| (shortfall <= limit).then_some(shortfall);
        let reach = ReachableFloor::run(board, puzzle.start().cell, meter).await;
        let machines = board.tiles().iter().filter(|tile| tile.is_machine()).count();
        let most_machines = (board.area() / 6).max(2 * self.kit.machines.len());
        let mut short = within(
            3 * (board.area() as u32 * 3 / 5).saturating_sub(reach.count)
                + 3 * machines.saturating_sub(most_machines) as u32,
        )?;

        let par = par_with(puzzle, meter).await?;
        // A short run can rarely use every kind of machine in a large kit, so such a kit may have a higher
        // par.
        let most_par = (*requirements.par.end()).max(2 * self.kit.machines.len() as u32);
        short = within(
            short + 8 * (requirements.par.start().saturating_sub(par) + par.saturating_sub(most_par)),
        )?;
        let left = CommandsLeft::at_par(puzzle, meter).await;
        let run = left.solution()?;
        let mut unused = Vec::new();
        for &kind in &self.kit.machines {
            if !seems_to_work(kind, &run, meter).await {
                unused.push(kind);
            }
        }
        short = within(short + 9 * unused.len() as u32)?;
        if requirements.least_distance_trap > 0 {
            let trap = habits::solve(puzzle, Habit::FewestCells, meter).await?.count() - par;
            short = within(short + 10 * requirements.least_distance_trap.saturating_sub(trap))?;
        }
        short = within(
            short + 4 * routes::count(&left, meter).await.saturating_sub(requirements.most_routes).min(3),
        )?;
        if requirements.least_catches > 0 {
            short = within(
                short + 8 * requirements.least_catches.saturating_sub(catches::find(&left)?.len()) as u32,
            )?;
        }
        let shortfall = within(short + if machines_matter(&left, meter).await { 0 } else { 10 })?;
        Some(Assessment { shortfall, guidance: Guidance { route: run.route(), unused } })
    }

    /// Removes each idle machine that the puzzle can lose and still meet the requirements. Then turns the
    /// cells that the robot cannot reach into wall.
    async fn trimmed(&self, mut puzzle: Puzzle) -> Puzzle {
        let idle = idle::find(&CommandsLeft::at_par(&puzzle, self.meter).await, self.meter).await;
        for cell in idle.unwrap_or_default() {
            for tile in [Tile::Floor, Tile::Wall] {
                let without = puzzle.with_tile(cell, tile);
                if self.assess(&without, 0).await.is_some() {
                    puzzle = without;
                    break;
                }
            }
        }
        let walled = puzzle.on(ReachableFloor::run(puzzle.board(), puzzle.start().cell, self.meter)
            .await
            .walled(puzzle.board()));
        // Walling up an unreachable switch can change the measures, so the result is checked again.
        if self.assess(&walled, 0).await.is_some() { walled } else { puzzle }
    }

    /// True if at most [`MOST_IDLE`] machines are idle, and each kind in the kit has one that is not.
    async fn has_few_idle_machines(&self, puzzle: &Puzzle) -> bool {
        let board = puzzle.board();
        let Some(idle) = idle::find(&CommandsLeft::at_par(puzzle, self.meter).await, self.meter).await else {
            return false;
        };
        let works = |kind: Tile| {
            board.cells().any(|cell| !idle.contains(&cell) && board.tile(cell).is_same_kind(kind))
        };
        idle.len() <= MOST_IDLE && self.kit.machines.iter().all(|&kind| works(kind))
    }
}

/// A cheap guess at whether some machine of the given kind is not idle, made from one run at par.
async fn seems_to_work(kind: Tile, run: &Run, meter: &Meter) -> bool {
    let (puzzle, board) = (run.puzzle(), run.puzzle().board());
    if kind.belt().is_some() {
        run.steps().any(|step| step.ride(board).length > 0)
    } else if kind.is_gate() {
        // A kit names the gate that starts shut, so a route that crosses one must have opened it.
        run.route().into_iter().any(|cell| board.tile(cell) == kind)
    } else if kind == Tile::Grate {
        let cooled = board.map(|tile| if tile == kind { Tile::Floor } else { tile });
        par_with(&puzzle.on(cooled), meter).await != Some(run.count())
    } else {
        run.steps()
            .any(|step| step.acted(board).is_some() && board.tile(step.to.pose.cell).is_same_kind(kind))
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
        finish(async |meter| {
            generate(&Kit::of(features), &difficulty.machine_requirements(), seed, meter).await
        })
    }

    #[test]
    fn hard_puzzles_of_every_feature_are_test_levels_and_expert_ones_have_two_catches() {
        // Twins have a generator and terms of their own.
        let all: Vec<Feature> =
            Feature::ALL.into_iter().filter(|&feature| feature != Feature::Twins).collect();
        let kits = all.iter().map(|&feature| vec![feature]).chain([all.clone()]);
        for (features, seed) in kits.zip(0..) {
            for (difficulty, least_catches) in [(Difficulty::Hard, 1), (Difficulty::Expert, 2)] {
                let puzzle = generated(&features, difficulty, seed);
                assert!(examine(&puzzle).unwrap().len() >= least_catches, "{puzzle:?}");
                assert_eq!(puzzle.allows(Command::Go1), !features.contains(&Feature::NoGo1));
                for kind in Tile::machine_kinds() {
                    let is_there = puzzle.board().tiles().iter().any(|tile| tile.is_same_kind(kind));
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
