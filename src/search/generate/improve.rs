//! The editor's Improve: the generator's annealing, started from an author's board and kept within a few cells of it.

use super::Dice;
use super::kit::{Guidance, Kit};
use crate::rules::{Cell, Puzzle, Tile};
use crate::search::commands_left::CommandsLeft;
use crate::search::idle;
use crate::search::job::Meter;
use crate::search::measures::Measures;

/// The most cells in which a variant differs from the author's board.
pub const MOST_CHANGES: usize = 4;
/// The most [`Puzzle::placings`] on which the search can try enough boards in a few seconds.
const MOST_PLACINGS: usize = 20_000;
const VARIANTS: usize = 3;
/// How many times the annealing is started afresh, at most, in order to get that many variants.
const MOST_ROUNDS: usize = 6;

/// A board and what is known of it.
#[derive(Clone, Debug)]
pub struct Variant {
    pub puzzle: Puzzle,
    /// The cells in which it differs from the author's board.
    pub changed: Vec<Cell>,
    pub par: u32,
    pub routes: u32,
    /// How many commands over par the route with the fewest cells takes.
    pub trap: u32,
    /// The cells of a route at par, where a change is most likely to matter.
    route: Vec<Cell>,
}

pub fn fits(puzzle: &Puzzle) -> bool {
    puzzle.placings() <= MOST_PLACINGS
}

/// The author's own board, and up to three variants that are better. Returns `None` if `puzzle` has no route.
pub async fn improve(puzzle: &Puzzle, seed: u64, meter: &Meter) -> Option<(Variant, Vec<Variant>)> {
    let own = Variant::of(puzzle.clone(), puzzle, meter).await?;
    let (kit, mut dice) = (Kit::of_puzzle(puzzle), Dice::new(seed));
    let tries = (1_000_000 / puzzle.placings()).clamp(60, 2000);
    let most_idle = idle_count(puzzle, meter).await;
    let mut found: Vec<Variant> = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let (mut current, mut best) = (own.clone(), None::<Variant>);
        for done in 0..tries {
            meter.report(found.len() * tries + done, VARIANTS * tries);
            let Some(changed) = change(&current, puzzle, &kit, &mut dice) else { continue };
            let Some(variant) = Variant::of(changed, puzzle, meter).await else { continue };
            if variant.is_better_than(&own)
                && found.iter().all(|other| variant.is_unlike(other))
                && best.as_ref().is_none_or(|best| variant.penalty(&own) < best.penalty(&own))
                && idle_count(&variant.puzzle, meter).await <= most_idle
            {
                best = Some(variant.clone());
            }
            if variant.penalty(&own) <= current.penalty(&own) + dice.tolerance(2) {
                current = variant;
            }
        }
        if let Some(best) = best {
            let best = best.without_needless_changes(&own, most_idle, meter).await;
            if found.iter().all(|other| best.is_unlike(other)) {
                found.push(best);
            }
        }
        if found.len() == VARIANTS {
            break;
        }
    }
    found.sort_by_key(|variant| variant.penalty(&own));
    Some((own, found))
}

/// How many machines the editor would mark as idle. No variant may have more of them than the author's board.
async fn idle_count(puzzle: &Puzzle, meter: &Meter) -> usize {
    let left = CommandsLeft::at_par(puzzle, meter).await;
    idle::find(&left, meter).await.map_or(0, |cells| cells.len())
}

/// The cells in which two boards of the same size differ.
fn differences(one: &Puzzle, other: &Puzzle) -> Vec<Cell> {
    one.board().cells().filter(|&cell| one.board().tile(cell) != other.board().tile(cell)).collect()
}

/// `current` with one random change to its tiles. If it is then too far from the author's board, another change is
/// taken back. Returns `None` if nothing has changed, or if a kind of machine has gone or lost a parcel.
fn change(current: &Variant, authors: &Puzzle, kit: &Kit, dice: &mut Dice) -> Option<Puzzle> {
    let guidance = Guidance { route: current.route.clone(), unused: Vec::new() };
    let mut changed = authors.on(kit.change(&current.puzzle, &guidance, dice).board().clone());
    loop {
        let cells = differences(&changed, authors);
        if cells.len() <= MOST_CHANGES {
            break;
        }
        let cell = dice.pick(&cells);
        changed = changed.with_tile(cell, authors.board().tile(cell));
    }
    let board = changed.board();
    let has = |&kind: &Tile| board.tiles().iter().any(|tile| tile.is_same_kind(kind));
    let keeps_its_machines =
        kit.machines.iter().all(has) && board.parcels().len() == authors.board().parcels().len();
    (keeps_its_machines && changed != current.puzzle).then_some(changed)
}

impl Variant {
    async fn of(puzzle: Puzzle, authors: &Puzzle, meter: &Meter) -> Option<Self> {
        let measures = Measures::of(&puzzle, meter).await?;
        Some(Self {
            changed: differences(&puzzle, authors),
            par: measures.par(),
            routes: measures.routes,
            trap: measures.distance_trap(),
            route: measures
                .optimal
                .steps_of_every_robot()
                .flat_map(|step| step.entered(puzzle.board()))
                .collect(),
            puzzle,
        })
    }

    /// Takes back each change that the variant is as good without.
    async fn without_needless_changes(mut self, own: &Self, most_idle: usize, meter: &Meter) -> Self {
        for cell in self.changed.clone() {
            let undone = self.puzzle.with_tile(cell, own.puzzle.board().tile(cell));
            if let Some(simpler) = Self::of(undone, &own.puzzle, meter).await
                && simpler.is_better_than(own)
                && simpler.penalty(own) < self.penalty(own)
                && idle_count(&simpler.puzzle, meter).await <= most_idle
            {
                self = simpler;
            }
        }
        self
    }

    /// True if this has gained one route at par or a deeper trap, and is no worse in the other.
    fn is_better_than(&self, own: &Self) -> bool {
        let has_gained = self.routes == 1 && own.routes > 1 || self.trap > own.trap;
        has_gained && self.routes <= own.routes && self.trap >= own.trap
    }

    /// True unless the changes of one variant are all among those of the other.
    fn is_unlike(&self, other: &Self) -> bool {
        let has_its_own =
            |one: &Self, other: &Self| one.changed.iter().any(|cell| !other.changed.contains(cell));
        has_its_own(self, other) && has_its_own(other, self)
    }

    /// Less is better. It counts extra routes, a shallow trap, a par that is lower or much higher than the
    /// author's, and each changed cell.
    fn penalty(&self, own: &Self) -> u32 {
        let extra_routes = if self.routes > 1 { 4 + 2 * self.routes.ilog2() } else { 0 };
        let trap_lacking = (own.trap + 4).saturating_sub(self.trap);
        let par_shift = own.par.saturating_sub(self.par) + self.par.saturating_sub(own.par + 3);
        extra_routes + 3 * trap_lacking + 2 * par_shift + self.changed.len() as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{pose, puzzle};
    use crate::search::job::finish;

    #[test]
    fn three_variants_are_each_a_few_cells_away_and_measurably_better() {
        for map in [["......", "......", "......", "......"], ["..>...", ".#..*.", "...#..", ".~...."]] {
            let own = puzzle(&map, pose(1, 1, East), pose(4, 6, North));
            let before = Measures::now(&own).unwrap();
            let (_, variants) = finish(async |meter| improve(&own, 1, meter).await).unwrap();
            assert_eq!(variants.len(), 3);
            for Variant { puzzle, .. } in variants {
                let after = Measures::now(&puzzle).unwrap();
                assert!((1..=MOST_CHANGES).contains(&differences(&puzzle, &own).len()));
                let idle = |puzzle| finish(async |meter| idle_count(puzzle, meter).await);
                assert!(idle(&puzzle) <= idle(&own));
                assert_eq!((puzzle.start(), puzzle.goal()), (own.start(), own.goal()));
                assert!(
                    after.routes == 1 && before.routes > 1 || after.distance_trap() > before.distance_trap()
                );
            }
        }
    }

    #[test]
    fn a_corridor_has_no_better_variant_and_a_level_with_no_route_has_no_answer() {
        let improved = |row| {
            finish(async |meter| improve(&puzzle(&[row], pose(1, 1, East), pose(1, 4, East)), 1, meter).await)
        };
        assert!(improved("....").unwrap().1.is_empty());
        assert!(improved(".#..").is_none());
    }
}
