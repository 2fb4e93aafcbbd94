//! Finds out whether an open level is a daily puzzle, and of which day. A win then counts however the level
//! was reached: from the calendar, by a link to the level, or in a pack.

use bevy::prelude::*;
use jiff::civil::Date;

use super::today::DailyResults;
use crate::game::screens::endless::Round;
use crate::game::shell::{AddJob, Compute, LevelStarted, OpenLevel, Subtitle};
use crate::level::daily;
use crate::level::pack::Home;
use crate::search::generate::Recipe;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_job::<Daily>().add_observer(recognise);
}

/// Says which day's puzzle a level is. It goes on the entity that has the [`OpenLevel`], for any level that
/// looked as if it might be a daily puzzle.
#[derive(Component)]
pub struct Daily {
    /// The puzzle's date, or `None` if the level turned out not to be a daily puzzle.
    pub date: Option<Date>,
    /// True if the puzzle was opened on its day or earlier. The time of opening is what counts, because
    /// midnight may pass during play. Earlier counts too, because a link may come from a friend for whom it
    /// is already tomorrow.
    pub is_on_time: bool,
}

/// A level that was opened by its date is known to be that day's. For any other, the date in its name, or
/// else today's, is only a guess. That day's puzzle is generated in the background, and the two are compared.
fn recognise(
    on: On<LevelStarted>,
    levels: Query<&OpenLevel, Without<Round>>,
    dailies: DailyResults,
    mut commands: Commands,
) {
    let Some(open) = levels.get(on.screen).ok().filter(|open| open.is_played()) else { return };
    let today = dailies.today();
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
