//! The tutorial: the first chapter introduces the controls one at a time, each with a tip that points at it.
//!
//! The tutorial runs only on levels that the player has not won yet. It hides the buttons that have not been
//! introduced, but their keys still work.

use bevy::prelude::*;

use super::steering::Play;
use crate::game::board::ShownRun;
use crate::game::profile::{Par, Results};
use crate::game::shell::{OpenLevel, Settle, Settling};
use crate::level::campaign;
use crate::rules::Command::{self, *};
use crate::rules::Run;
use crate::search::commands_left::CommandsLeft;
use crate::search::job::finish;
use crate::search::review::slips;

/// What each of the first levels teaches, in the order of the levels.
const LESSONS: [(&[Command], Option<(Target, &str)>); 8] = [
    (&[Go3], Some((Target::Key(Go3), "lesson-go"))),
    (&[Go1, Go2], Some((Target::Key(Go2), "lesson-stop"))),
    (&[TurnRight], Some((Target::Key(TurnRight), "lesson-turn"))),
    (&[TurnLeft], Some((Target::Key(TurnLeft), "lesson-left"))),
    (&[], None),
    (&[], None),
    (&[], Some((Target::Flag, "lesson-par"))),
    (&[], Some((Target::Coach, "lesson-coach"))),
];
/// The index of the first level that shows Undo and Restart. They appear earlier if the player goes wrong.
const UNDO_FROM: usize = 4;
/// The index of the first level that shows the Coach button. It too appears earlier if the player goes wrong.
const COACH_FROM: usize = 7;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Lesson>().add_systems(Settle, follow.in_set(Settling::Follow));
}

/// A control that the tutorial can hide, or point a tip at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Key(Command),
    /// Undo and Restart, which appear together.
    Undo,
    Coach,
    /// The flag that marks par on the tape.
    Flag,
}

/// The state of the tutorial on a play screen. Outside the tutorial, it shows every control and has no tip.
#[derive(Component, Default)]
pub struct Lesson {
    /// The level's index in [`LESSONS`], or `None` if the tutorial is not running.
    number: Option<usize>,
    /// True once the player has gone wrong or used a command that was still hidden. From then on, every
    /// control is shown.
    has_strayed: bool,
    /// The tip to show at present.
    pub pointer: Option<(Target, &'static str)>,
}

impl Lesson {
    /// True if the controls that are introduced in the level with this index should be shown.
    fn has_come_to(&self, level: usize) -> bool {
        self.has_strayed || self.number.is_none_or(|number| number >= level)
    }

    pub fn shows(&self, target: Target) -> bool {
        match target {
            Target::Key(command) => {
                self.has_come_to(LESSONS.iter().position(|(new, _)| new.contains(&command)).unwrap_or(0))
            }
            Target::Undo => self.has_come_to(UNDO_FROM),
            Target::Coach => self.has_come_to(COACH_FROM),
            Target::Flag => true,
        }
    }

    /// True if this level introduces a command. Its tip points at a key, so the layout leaves room above the
    /// keys.
    pub fn is_about_a_key(&self) -> bool {
        self.number.is_some_and(|number| !LESSONS[number].0.is_empty())
    }

    /// The level's own tip. A tip about a command stays until the command is used, and any other tip stays
    /// until the second command.
    fn point(&self, run: &Run) -> Option<(Target, &'static str)> {
        let (_, pointer) = LESSONS[self.number?];
        pointer.filter(|&(target, _)| match target {
            Target::Key(command) => !run.commands().contains(&command),
            Target::Undo | Target::Coach | Target::Flag => run.count() < 2,
        })
    }
}

/// Decides whether the tutorial runs when a level opens, and updates it after each change to the run.
fn follow(
    mut screens: Query<(&OpenLevel, Ref<ShownRun>, &Par, &mut Lesson), Changed<ShownRun>>,
    results: Results,
) {
    for (open, run, &Par(par), mut lesson) in &mut screens {
        if run.is_added() {
            let is_first = campaign::packs().first().is_some_and(|first| first.home == *open.home());
            let is_new = open.is_played() && results.best(&open.level, &open.key).is_none();
            lesson.number = (is_first && is_new && open.index() < LESSONS.len()).then_some(open.index());
        }
        let has_run_ahead = run.commands().iter().any(|&command| !lesson.shows(Target::Key(command)));
        let is_astray = if lesson.is_about_a_key() { has_slipped(&run) } else { run.count() >= par };
        lesson.has_strayed |= has_run_ahead || is_astray;
        // In the levels that introduce a command, a wasted move is a good moment to teach Undo. In later
        // levels, pointing at Undo would give away that the move was wrong.
        let needs_undo = is_astray && lesson.is_about_a_key();
        lesson.pointer = if needs_undo { Some((Target::Undo, "lesson-undo")) } else { lesson.point(&run) };
    }
}

/// True if the run has wasted a command. The tutorial's boards are small enough to search after every
/// command.
fn has_slipped(run: &Run) -> bool {
    !slips(run, &finish(async |meter| CommandsLeft::run(run.puzzle(), meter).await)).is_empty()
}
