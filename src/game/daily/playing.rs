//! Opening a day's puzzle, and what a win on it comes to.

use bevy::prelude::*;
use jiff::civil::Date;

use super::calendar::ShowCalendar;
use super::today::{Diary, PlayDaily, Today};
use crate::game::profile::Change;
use crate::game::share::Scoreline;
use crate::game::shell::{
    AddVerbs, Do, LevelStarted, Navigate, OpenLevel, Prepare, Section, Sequel, Settle, Settling, Verb,
};
use crate::level::alias::Alias;
use crate::level::{code, commands, daily};
use crate::rules::Run;
use crate::search::commands_left::CommandsLeft;
use crate::search::review::verdicts;
use crate::store::days::{Day, Days};
use crate::store::progress::{Outcome, Record};
use crate::text::say;

pub const DAILY: Verb = Verb::new("do-daily", "D");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 9, &[DAILY])
        .add_observer(open)
        .add_observer(note_the_day)
        .add_systems(Settle, (store_a_win, sum_up).chain().in_set(Settling::Follow));
}

/// On a daily puzzle that was opened on its own day. Midnight may pass while it is played.
#[derive(Component)]
struct OnTime;

fn open(on: On<Do<PlayDaily>>, diary: Diary, mut commands: Commands) {
    let PlayDaily(date) = on.action;
    if let Some(level) = diary.days.level(date) {
        return commands.go_to(OpenLevel::daily(level, date));
    }
    let work = move |meter| async move { OpenLevel::daily(daily::level(date, &meter).await, date) };
    commands.prepare(say!("setting-traps"), work, |level, commands| commands.go_to(level));
}

fn note_the_day(on: On<LevelStarted>, levels: Query<&OpenLevel>, today: Res<Today>, mut commands: Commands) {
    if levels.get(on.screen).is_ok_and(|open| open.date() == Some(today.0)) {
        commands.entity(on.screen).insert(OnTime);
    }
}

fn store_a_win(screens: Query<(Ref<OpenLevel>, Has<OnTime>)>, diary: Diary, mut commands: Commands) {
    for (open, is_on_time) in
        screens.iter().filter(|(open, _)| open.is_changed() || diary.results.are_changed())
    {
        let Some(date) = open.date() else { continue };
        let is_news = !diary.days.0.contains_key(&date) || is_on_time && !diary.days.is_on_time(date);
        if is_news && diary.results.best(&open.level, &open.key).is_some() {
            let day = Day { code: code::write(&open.level, None), is_on_time };
            commands.change(move |days: &mut Days| days.win(date, day.clone()));
        }
    }
}

fn sum_up(screens: Query<(Entity, Ref<OpenLevel>)>, diary: Diary, mut commands: Commands) {
    let has_news = diary.results.are_changed() || diary.days.is_changed();
    for (screen, open) in screens.iter().filter(|(_, open)| open.is_changed() || has_news) {
        let Some(date) = open.date() else { continue };
        let streak = diary.streak();
        let remark = (streak > 0 && diary.days.is_on_time(date)).then(|| say!("streak", count = streak));
        let mut screen = commands.entity(screen);
        screen.try_insert(Sequel { action: ShowCalendar(date).into(), label: say!("do-calendar"), remark });
        let record = diary.results.record(&open.level, &open.key);
        if let Some(scoreline) = record.and_then(|record| scoreline(&open, date, &record)) {
            screen.try_insert(scoreline);
        }
    }
}

/// A daily board is small enough to be searched within a frame.
fn scoreline(open: &OpenLevel, date: Date, record: &Record) -> Option<Scoreline> {
    let (best, puzzle) = (record.best()?, open.level.setup.puzzle()?);
    let Some(Outcome::Run(letters)) = (if best.assisted { &record.assisted } else { &record.unassisted })
    else {
        return None;
    };
    let (run, _) = Run::replay(puzzle, &commands::read_short(letters)?);
    Some(Scoreline {
        title: say!("scoreline-title", date = date.to_string()),
        best,
        par: record.par,
        slips: verdicts(&run, &CommandsLeft::now(puzzle)).map(|slip| slip.is_some()).collect(),
        alias: Alias::Daily(date),
    })
}
