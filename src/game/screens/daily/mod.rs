//! The daily puzzle: the same for everyone on a date, with a streak and a calendar.

mod calendar;
mod playing;
mod recognising;
mod today;

use bevy::prelude::*;
pub use calendar::{CALENDAR, EARLIER, LATER, ShowCalendar};
pub use playing::DAILY;
#[cfg(test)]
pub use recognising::Daily;
pub use today::{Diary, PlayDaily, Today, clock_plugin};

pub fn plugin(app: &mut App) {
    app.init_resource::<Today>().add_plugins((recognising::plugin, playing::plugin, calendar::plugin));
}
