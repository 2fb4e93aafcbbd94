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
const TUTORIAL_LEVELS: [TutorialLevel; 8] = [
    TutorialLevel { new_commands: &[Go3], tip: Some((Control::Key(Go3), "lesson-go")) },
    TutorialLevel { new_commands: &[Go1, Go2], tip: Some((Control::Key(Go2), "lesson-stop")) },
    TutorialLevel { new_commands: &[TurnRight], tip: Some((Control::Key(TurnRight), "lesson-turn")) },
    TutorialLevel { new_commands: &[TurnLeft], tip: Some((Control::Key(TurnLeft), "lesson-left")) },
    TutorialLevel { new_commands: &[], tip: None },
    TutorialLevel { new_commands: &[], tip: None },
    TutorialLevel { new_commands: &[], tip: Some((Control::Flag, "lesson-par")) },
    TutorialLevel { new_commands: &[], tip: Some((Control::Coach, "lesson-coach")) },
];
/// The index of the first level that shows Undo and Restart. They appear earlier if the player goes wrong.
const UNDO_FROM: usize = 4;
/// The index of the first level that shows the Coach button. It too appears earlier if the player goes wrong.
const COACH_FROM: usize = 7;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Tutorial>().add_systems(Settle, update.in_set(Settling::Follow));
}

struct TutorialLevel {
    /// The commands whose keys first appear in this level.
    new_commands: &'static [Command],
    tip: Option<TutorialTip>,
}

/// The control that a tip points at, and the id of the tip's message.
type TutorialTip = (Control, &'static str);

/// A control that the tutorial can hide, or point a tip at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Key(Command),
    /// Undo and Restart, which appear together.
    Undo,
    Coach,
    /// The flag that marks par on the tape.
    Flag,
}

/// The state of the tutorial on a play screen. Outside the tutorial, it shows every control and has no tip.
#[derive(Component, Default)]
pub struct Tutorial {
    /// The level's index in [`TUTORIAL_LEVELS`], or `None` if the tutorial is not running.
    level_index: Option<usize>,
    /// True once the player has gone wrong or used a command that was still hidden. From then on, every
    /// control is shown.
    shows_everything: bool,
    /// The tip to show at present.
    pub tip: Option<TutorialTip>,
}

impl Tutorial {
    /// True if the controls that are introduced in the level with this index should be shown.
    fn has_reached(&self, level: usize) -> bool {
        self.shows_everything || self.level_index.is_none_or(|level_index| level_index >= level)
    }

    pub fn shows(&self, control: Control) -> bool {
        match control {
            Control::Key(command) => {
                let introduced_in =
                    TUTORIAL_LEVELS.iter().position(|level| level.new_commands.contains(&command));
                self.has_reached(introduced_in.unwrap_or(0))
            }
            Control::Undo => self.has_reached(UNDO_FROM),
            Control::Coach => self.has_reached(COACH_FROM),
            Control::Flag => true,
        }
    }

    /// True if this level introduces a command. Its tip points at a key, so the layout leaves room above the
    /// keys.
    pub fn introduces_a_command(&self) -> bool {
        self.level_index.is_some_and(|level_index| !TUTORIAL_LEVELS[level_index].new_commands.is_empty())
    }

    /// The level's own tip. A tip about a command stays until the command is used, and any other tip stays
    /// until the second command.
    fn level_tip(&self, run: &Run) -> Option<TutorialTip> {
        TUTORIAL_LEVELS[self.level_index?].tip.filter(|&(control, _)| match control {
            Control::Key(command) => !run.commands().contains(&command),
            Control::Undo | Control::Coach | Control::Flag => run.count() < 2,
        })
    }
}

/// Decides whether the tutorial runs when a level opens, and updates it after each change to the run.
fn update(
    mut screens: Query<(&OpenLevel, Ref<ShownRun>, &Par, &mut Tutorial), Changed<ShownRun>>,
    results: Results,
) {
    for (open, run, &Par(par), mut tutorial) in &mut screens {
        if run.is_added() {
            let is_first_chapter = campaign::packs().first().is_some_and(|first| first.home == *open.home());
            let is_not_yet_won = open.is_played() && results.best(&open.level, &open.key).is_none();
            tutorial.level_index =
                (is_first_chapter && is_not_yet_won && open.index() < TUTORIAL_LEVELS.len())
                    .then_some(open.index());
        }
        let used_hidden_command =
            run.commands().iter().any(|&command| !tutorial.shows(Control::Key(command)));
        let has_gone_wrong =
            if tutorial.introduces_a_command() { has_slipped(&run) } else { run.count() >= par };
        tutorial.shows_everything |= used_hidden_command || has_gone_wrong;
        // In the levels that introduce a command, a wasted move is a good moment to teach Undo. In later
        // levels, pointing at Undo would give away that the move was wrong.
        let needs_undo = has_gone_wrong && tutorial.introduces_a_command();
        tutorial.tip =
            if needs_undo { Some((Control::Undo, "lesson-undo")) } else { tutorial.level_tip(&run) };
    }
}

/// True if the run has wasted a command. The tutorial's boards are small enough to search after every
/// command.
fn has_slipped(run: &Run) -> bool {
    !slips(run, &finish(async |meter| CommandsLeft::run(run.puzzle(), meter).await)).is_empty()
}
