//! Which day's puzzle an open level is, however it was reached: from the calendar, by a link to the level, or in a pack.

use bevy::prelude::*;
use jiff::civil::Date;

use super::today::Diary;
use crate::game::screens::endless::Round;
use crate::game::shell::Subtitle;
use crate::game::shell::{AddJob, Compute, LevelStarted, OpenLevel};
use crate::level::daily;
use crate::level::pack::Home;
use crate::search::generate::Recipe;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_job::<Daily>().add_observer(recognise);
}

/// Beside an [`OpenLevel`] that might be a daily puzzle.
#[derive(Component)]
pub struct Daily {
    /// `None` if it has turned out to be none.
    pub date: Option<Date>,
    /// Whether it was opened on its day or before. Midnight may pass while it is played, and a friend who sends a link
    /// may live where it is tomorrow already.
    pub is_on_time: bool,
}

/// A name is not believed: the puzzle of the date is made, and the two boards are compared.
fn recognise(
    on: On<LevelStarted>,
    levels: Query<&OpenLevel, Without<Round>>,
    diary: Diary,
    mut commands: Commands,
) {
    let Some(open) = levels.get(on.screen).ok().filter(|open| open.is_played()) else { return };
    let today = diary.today();
    if let Some(date) = open.home().date() {
        let subtitle = say!("two-parts", first = date.weekday(), second = Recipe::daily(date).difficulty);
        commands
            .entity(on.screen)
            .insert((Daily { date: Some(date), is_on_time: date >= today }, Subtitle(subtitle)));
        return;
    }
    let is_from_outside = !matches!(open.home(), Home::BuiltIn(_));
    let date = daily::date_in_name(&open.level.name).unwrap_or(today);
    if is_from_outside && daily::could_be(date, &open.level) {
        let key = open.key.clone();
        commands.entity(on.screen).compute(move |meter| async move {
            let is_that_days = daily::level(date, &meter).await.key() == key;
            Daily { date: is_that_days.then_some(date), is_on_time: date >= today }
        });
    }
}
