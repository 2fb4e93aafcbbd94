//! Opens a day's puzzle, and records a win on it for the calendar and the streak.

use bevy::prelude::*;
use jiff::civil::Date;

use super::calendar::ShowCalendar;
use super::recognising::Daily;
use super::today::{DailyResults, PlayDaily};
use crate::game::profile::{ChangeStored, Stored};
use crate::game::screens::share::ShareableResult;
use crate::game::shell::{Do, Navigate, NextOverride, OpenLevel, Prepare, Settle, Settling, Verb};
use crate::level::alias::Alias;
use crate::level::pack::Home;
use crate::level::{Answer, code, daily};
use crate::rules::Run;
use crate::search::commands_left::CommandsLeft;
use crate::search::review::verdicts;
use crate::store::days::{Day, Days};
use crate::store::progress::Record;
use crate::store::resume::Resume;
use crate::text::say;

pub const DAILY: Verb = Verb::new("do-daily", "D");

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Settle, (store_a_win, set_next_and_scoreline).chain().in_set(Settling::Follow));
}

/// Opens the stored copy of the day's puzzle if it has been won before, and otherwise generates it.
fn open(on: On<Do<PlayDaily>>, dailies: DailyResults, mut commands: Commands) {
    let PlayDaily(date) = on.action;
    if let Some(level) = dailies.days.level(date) {
        commands.go_to(OpenLevel::alone_in(Home::Daily(date), level));
        return;
    }
    let work =
        move |meter| async move { OpenLevel::alone_in(Home::Daily(date), daily::level(date, &meter).await) };
    commands.prepare(say!("setting-traps"), work, |level, commands| commands.go_to(level));
}

/// Records the day as won once its puzzle has a result. A day that was recorded as late is recorded again if
/// it turns out to be on time.
fn store_a_win(screens: Query<(&OpenLevel, Ref<Daily>)>, dailies: DailyResults, mut commands: Commands) {
    for (open, daily) in &screens {
        if !daily.is_changed() && !dailies.results.are_changed() {
            continue;
        }
        let Some(date) = daily.date else { continue };
        let is_on_time = daily.is_on_time;
        let needs_storing =
            !dailies.days.0.contains_key(&date) || (is_on_time && !dailies.days.is_on_time(date));
        if needs_storing && dailies.results.best(&open.level, &open.key).is_some() {
            let day = Day { code: code::write(&open.level, None), is_on_time };
            commands.change(move |days: &mut Days| days.win(date, day.clone()));
        }
    }
}

/// Sets up what follows a win: Next opens the calendar, the card shows the streak, and the result can be
/// shared.
fn set_next_and_scoreline(
    screens: Query<(Entity, &OpenLevel, Ref<Daily>)>,
    dailies: DailyResults,
    resume: Res<Stored<Resume>>,
    mut commands: Commands,
) {
    let have_results_changed =
        dailies.results.are_changed() || dailies.days.is_changed() || resume.is_changed();
    for (screen, open, daily) in &screens {
        if !daily.is_changed() && !have_results_changed {
            continue;
        }
        let Some(date) = daily.date else { continue };
        let streak = dailies.streak();
        let is_in_the_streak = streak > 0 && dailies.days.is_on_time(date) && date <= dailies.today();
        let remark = is_in_the_streak.then(|| say!("streak", count = streak));
        let mut screen = commands.entity(screen);
        // If the puzzle was opened as part of a pack, Next keeps its usual meaning.
        if !open.pack().is_several() {
            screen.try_insert(NextOverride {
                action: ShowCalendar(date).into(),
                label: say!("do-calendar"),
                remark,
            });
        }
        let record = dailies.results.record(&open.level, &open.key);
        if let Some(scoreline) = record.and_then(|record| scoreline(open, date, &record)) {
            screen.try_insert(ShareableResult { tries: resume.tries.get(&open.key).copied(), ..scoreline });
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
        tries: None,
        alias: Alias::Daily(date),
    })
}
