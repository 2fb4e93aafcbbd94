//! The daily puzzle, which is the same for everyone on a date, with its streak and its calendar.
//!
//! - `today` has the current date, and the results of past days.
//! - `playing` opens a day's puzzle, and records a win on it.
//! - `recognising` finds out whether an open level is some day's puzzle.
//! - `tries` counts the runs that the player begins on it.
//! - `calendar` is the dialog that shows a month.

mod calendar;
mod playing;
mod recognising;
mod today;
mod tries;

use bevy::prelude::*;
pub use calendar::{CALENDAR, EARLIER, LATER, ShowCalendar};
pub use playing::DAILY;
#[cfg(test)]
pub use recognising::Daily;
pub use today::{DailyResults, PlayDaily, Today, clock_plugin};

pub fn plugin(app: &mut App) {
    app.init_resource::<Today>().add_plugins((
        recognising::plugin,
        playing::plugin,
        tries::plugin,
        calendar::plugin,
    ));
}
