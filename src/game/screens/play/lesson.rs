//! The first chapter brings in the controls one at a time. A control that is not shown still has its key.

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

/// For each level: the commands that it brings in, and what it points at with which message.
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
/// The first levels that show Undo and Restart, and the coach, to a player who has not gone astray.
const UNDO_FROM: usize = 4;
const COACH_FROM: usize = 7;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Lesson>().add_systems(Settle, follow.in_set(Settling::Follow));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Key(Command),
    Undo,
    Coach,
    Flag,
}

/// What a level holds back from a player who has not won it yet.
#[derive(Component, Default)]
pub struct Lesson {
    /// Its place among the [`LESSONS`].
    number: Option<usize>,
    /// Whether the run has ever left the lesson's way. Then everything is shown.
    has_strayed: bool,
    /// A control, and the message beside it.
    pub pointer: Option<(Target, &'static str)>,
}

impl Lesson {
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

    /// Whether it ever points at a key, and so needs room above them.
    pub fn is_about_a_key(&self) -> bool {
        self.number.is_some_and(|number| !LESSONS[number].0.is_empty())
    }

    fn point(&self, run: &Run) -> Option<(Target, &'static str)> {
        let (_, pointer) = LESSONS[self.number?];
        pointer.filter(|&(target, _)| match target {
            Target::Key(command) => !run.commands().contains(&command),
            Target::Undo | Target::Coach | Target::Flag => run.count() < 2,
        })
    }
}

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
        // While the keys are new, a slip is the time to learn Undo. Later, pointing at it would be a hint.
        let needs_undo = is_astray && lesson.is_about_a_key();
        lesson.pointer = if needs_undo { Some((Target::Undo, "lesson-undo")) } else { lesson.point(&run) };
    }
}

/// The lessons' boards are small enough to be searched after every command.
fn has_slipped(run: &Run) -> bool {
    !slips(run, &finish(async |meter| CommandsLeft::run(run.puzzle(), meter).await)).is_empty()
}
