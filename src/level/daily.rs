//! The daily puzzles. Each is generated from its date, so every player gets the same one.

use jiff::civil::Date;

use super::{Level, Setup};
use crate::search::generate::{Recipe, generate};
use crate::search::job::Meter;

/// Today's date in the system's time zone, for the command line. The window gets the date from
/// `game::platform`.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Generates the puzzle for `date`.
pub async fn level(date: Date, meter: &Meter) -> Level {
    Level::new(format!("Daily {date}"), Setup::Puzzle(generate(&Recipe::daily(date), meter).await))
}

/// The date in the name of a daily puzzle, such as `Daily 2027-01-04`, or `None` for any other name.
pub fn date_in_name(name: &str) -> Option<Date> {
    Date::strptime("Daily %Y-%m-%d", name).ok().filter(|date| date.year() >= 1000)
}

/// A cheap test of whether `level` might be the daily puzzle for `date`. To be sure, the caller must generate
/// that puzzle and compare the two, which is slow.
pub fn could_be(date: Date, level: &Level) -> bool {
    let board = level.setup.board();
    let largest = Recipe::daily(date).difficulty.machine_requirements().side;
    level.setup.puzzle().is_some_and(|puzzle| !puzzle.is_plain() && puzzle.twin().is_none())
        && board.rows().max(board.cols()) <= largest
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
