//! The daily puzzles that have been won, by date, from which the streak is counted.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Document, merge};
use crate::level::{Level, code};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Days(pub BTreeMap<Date, Day>);

/// One daily puzzle that has been won. The result itself is stored in `Progress`, as for any other level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    /// The puzzle as a share code, so that the calendar does not have to generate a month of puzzles to find
    /// their results.
    pub code: String,
    /// True if the puzzle was won no later than its own date.
    pub is_on_time: bool,
}

impl Days {
    pub fn level(&self, date: Date) -> Option<Level> {
        Some(code::read(&self.0.get(&date)?.code).ok()?.level)
    }

    /// Records a win. If the day was already won on time, a later win leaves it on time.
    pub fn win(&mut self, date: Date, day: Day) {
        let is_on_time = day.is_on_time;
        self.0.entry(date).or_insert(day).is_on_time |= is_on_time;
    }

    pub fn is_on_time(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|day| day.is_on_time)
    }

    /// How many days in a row, up to today, were won on time. If today's puzzle is not won yet, the count
    /// ends at yesterday, because there is still time to win it.
    pub fn streak(&self, today: Date) -> usize {
        let backwards = std::iter::successors(Some(today), |date| date.yesterday().ok());
        backwards.skip(usize::from(!self.is_on_time(today))).take_while(|&date| self.is_on_time(date)).count()
    }
}

impl Document for Days {
    const NAME: &'static str = "days";
    const VERSION: u32 = 1;

    fn merge(&mut self, base: &Self, changed: &Self) {
        for (date, day) in merge::entries(&mut self.0, &base.0, &changed.0) {
            self.win(date, day);
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn won(wins: &[(Date, bool)]) -> Days {
        let mut days = Days::default();
        for &(date, is_on_time) in wins {
            days.win(date, Day { code: String::new(), is_on_time });
        }
        days
    }

    #[test]
    fn a_streak_runs_over_the_new_year_waits_for_today_and_is_not_mended_by_catching_up() {
        let days = won(&[
            (date(2026, 12, 29), true),
            (date(2026, 12, 30), false),
            (date(2026, 12, 31), true),
            (date(2027, 1, 1), true),
            (date(2027, 1, 1), false),
        ]);
        assert_eq!([1, 2, 3].map(|day| days.streak(date(2027, 1, day))), [2, 2, 0]);
    }

    #[test]
    fn a_day_won_on_time_on_either_of_two_machines_is_on_time() {
        let day = date(2027, 1, 4);
        for (own, other) in [(true, false), (false, true)] {
            let mut days = won(&[(day, own)]);
            days.absorb(&won(&[(day, other)]));
            assert!(days.is_on_time(day));
        }
    }
}
