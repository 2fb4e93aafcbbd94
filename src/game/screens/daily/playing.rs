//! Opens a day's puzzle, and records a win on it for the calendar and the streak.

use bevy::prelude::*;
use jiff::civil::Date;

use super::calendar::ShowCalendar;
use super::recognising::Daily;
use super::today::{Diary, PlayDaily};
use crate::game::profile::Change;
use crate::game::screens::share::ShareableResult;
use crate::game::shell::{Do, Navigate, OpenLevel, Prepare, Sequel, Settle, Settling, Verb};
use crate::level::Answer;
use crate::level::alias::Alias;
use crate::level::pack::Home;
use crate::level::{code, daily};
use crate::rules::Run;
use crate::search::commands_left::CommandsLeft;
use crate::search::review::verdicts;
use crate::store::days::{Day, Days};
use crate::store::progress::Record;
use crate::text::say;

pub const DAILY: Verb = Verb::new("do-daily", "D");

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Settle, (store_a_win, sum_up).chain().in_set(Settling::Follow));
}

/// Opens the stored copy of the day's puzzle if it has been won before, and otherwise generates it.
fn open(on: On<Do<PlayDaily>>, diary: Diary, mut commands: Commands) {
    let PlayDaily(date) = on.action;
    if let Some(level) = diary.days.level(date) {
        return commands.go_to(OpenLevel::alone_in(Home::Daily(date), level));
    }
    let work =
        move |meter| async move { OpenLevel::alone_in(Home::Daily(date), daily::level(date, &meter).await) };
    commands.prepare(say!("setting-traps"), work, |level, commands| commands.go_to(level));
}

/// Records the day as won once its puzzle has a result. A day that was recorded as late is recorded again if
/// it turns out to be on time.
fn store_a_win(screens: Query<(&OpenLevel, Ref<Daily>)>, diary: Diary, mut commands: Commands) {
    for (open, daily) in screens.iter().filter(|(_, daily)| daily.is_changed() || diary.results.are_changed())
    {
        let (Some(date), is_on_time) = (daily.date, daily.is_on_time) else { continue };
        let is_news = !diary.days.0.contains_key(&date) || is_on_time && !diary.days.is_on_time(date);
        if is_news && diary.results.best(&open.level, &open.key).is_some() {
            let day = Day { code: code::write(&open.level, None), is_on_time };
            commands.change(move |days: &mut Days| days.win(date, day.clone()));
        }
    }
}

/// Sets up what follows a win: Next opens the calendar, the card shows the streak, and the result can be
/// shared.
fn sum_up(screens: Query<(Entity, &OpenLevel, Ref<Daily>)>, diary: Diary, mut commands: Commands) {
    let has_news = diary.results.are_changed() || diary.days.is_changed();
    for (screen, open, daily) in screens.iter().filter(|(_, _, daily)| daily.is_changed() || has_news) {
        let Some(date) = daily.date else { continue };
        let streak = diary.streak();
        let is_in_the_streak = streak > 0 && diary.days.is_on_time(date) && date <= diary.today();
        let remark = is_in_the_streak.then(|| say!("streak", count = streak));
        let mut screen = commands.entity(screen);
        // If the puzzle was opened as part of a pack, Next keeps its usual meaning.
        if !open.pack().is_several() {
            screen.try_insert(Sequel {
                action: ShowCalendar(date).into(),
                label: say!("do-calendar"),
                remark,
            });
        }
        let record = diary.results.record(&open.level, &open.key);
        if let Some(scoreline) = record.and_then(|record| scoreline(open, date, &record)) {
            screen.try_insert(scoreline);
        }
    }
}

/// The best result on the day's puzzle, in the form in which it is shared. This searches the board to find
/// the wasted commands, and a daily board is small enough for that to be done within a frame.
fn scoreline(open: &OpenLevel, date: Date, record: &Record) -> Option<ShareableResult> {
    let (best, puzzle) = (record.best()?, open.level.setup.puzzle()?);
    let (stored, _) = record.best_answer()?;
    let Answer::Run(commands) = stored.answer()? else { return None };
    let (run, _) = Run::replay(puzzle, &commands);
    Some(ShareableResult {
        title: say!("scoreline-title", date = date.to_string()),
        best,
        par: record.par,
        slips: verdicts(&run, &CommandsLeft::now(puzzle)).map(|slip| slip.is_some()).collect(),
        alias: Alias::Daily(date),
    })
}
