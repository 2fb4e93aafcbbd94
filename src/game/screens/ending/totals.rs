//! Adds up the results of packs, and works out which ending the player has earned.

use crate::game::profile::Results;
use crate::level::Level;
use crate::level::campaign::{self, Course};
use crate::level::games::Scoring;
use crate::level::pack::Pack;

/// True if the level gets a row on a scorecard. A scorecard adds up scores, so it lists only games in which a
/// lower score is better.
pub fn is_on_scorecards(level: &Level) -> bool {
    level.game().info().scoring == Scoring::Fewest
}

/// Sums over the levels that scorecards list, which include those of Cones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub puzzles: usize,
    pub won: usize,
    pub at_par: usize,
    /// The sum of the best scores, over the levels that are won and have a proved par.
    pub commands: u32,
    /// The sum of par over the same levels as `commands`.
    pub par: u32,
}

impl Totals {
    pub fn of<'a>(packs: impl IntoIterator<Item = &'a Pack>, results: &Results) -> Self {
        let mut totals = Self::default();
        for (level, key) in
            packs.into_iter().flat_map(Pack::levels).filter(|(level, _)| is_on_scorecards(level))
        {
            totals.puzzles += 1;
            if let Some(record) = results.record(level, key)
                && let Some(best) = record.best()
            {
                totals.won += 1;
                totals.at_par += usize::from(best.is_at_par());
                if let Some(par) = record.proved_par() {
                    totals.commands += best.score;
                    totals.par += par;
                }
            }
        }
        totals
    }

    pub fn of_campaign(results: &Results) -> Self {
        Self::of(campaign::chapters_of_a_perfect_round().map(AsRef::as_ref), results)
    }

    pub fn over_par(self) -> u32 {
        self.commands.saturating_sub(self.par)
    }
}

/// Which ending the player has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    NotYet,
    /// The last level of the main path is won.
    Reached,
    /// Every puzzle for one robot after the opening is won at par, including the optional ones and those of the side courses.
    Perfect,
}

impl Ending {
    pub fn earned(results: &Results) -> Self {
        let last = Course::Main
            .packs()
            .last()
            .and_then(|chapter| chapter.levels().take(campaign::required_count(chapter)).last());
        if last.and_then(|(level, key)| results.best(level, key)).is_none() {
            return Self::NotYet;
        }
        let totals = Totals::of_campaign(results);
        if totals.at_par == totals.puzzles { Self::Perfect } else { Self::Reached }
    }
}
