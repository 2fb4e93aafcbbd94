//! The puzzle of each date.

use jiff::civil::Date;

use super::{Level, Setup};
use crate::search::generate::{Recipe, generate};
use crate::search::job::Meter;

/// The date in the system's time zone. The window asks its platform.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub async fn level(date: Date, meter: &Meter) -> Level {
    Level::new(format!("Daily {date}"), Setup::Puzzle(generate(&Recipe::daily(date), meter).await))
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;
    use crate::level::code;
    use crate::search::job::finish;

    /// Players on different releases must get the same puzzle.
    #[test]
    fn a_week_of_daily_puzzles_never_changes() {
        let week = include_str!("../../tests/stored/2/daily-week.txt")
            .lines()
            .map(|line| code::read(line).unwrap().level);
        let made = jiff::civil::date(2027, 1, 4)
            .series(1.day())
            .map(|date| finish(async |meter| level(date, meter).await));
        assert_eq!(made.take(7).collect::<Vec<_>>(), week.collect::<Vec<_>>());
    }
}
