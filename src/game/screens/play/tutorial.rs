//! The tutorial, which introduces each [`Topic`] with a tip when the player first needs it.
//!
//! It runs on every puzzle, so a player who arrives by a link is taught just as one who begins at the opening. What
//! has been introduced is stored, and is never shown again. The opening's first two levels also hide the buttons that
//! they do not need, until they have been won. The keys of those still work.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::hint::HintStage;
use super::steering::{Play, Steer};
use super::topics::{Control, Topic};
use crate::game::board::ShownRun;
use crate::game::profile::{ChangeStored, Help, Par, Results, Stored};
use crate::game::screens::coach::ExplainsPar;
use crate::game::shell::{Act, Do, InSight, MAIN, Offers, OpenLevel, Settle, Settling};
use crate::level::campaign;
use crate::rules::{Command, Run, step};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::slips;
use crate::store::resume::Resume;

/// The index of the opening's first level with two routes. Every control is shown from there on, and its card says
/// what par is.
const FIRST_CHOICE: usize = 2;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Tutorial>()
        .add_observer(note_use_of_a_control)
        .add_observer(put_tip_away)
        .add_systems(
            Settle,
            (
                (begin, note_a_win, choose_tip, store).chain().in_set(Settling::Follow),
                offer.in_set(Settling::Offer),
            ),
        );
}

/// The state of the tutorial on a play screen.
#[derive(Component, Default)]
pub struct Tutorial {
    /// The tip to show at present.
    pub tip: Option<Topic>,
    /// True if a tip has been shown here, or is to come. Its row is then kept, so that the board stays still.
    pub keeps_a_row_for_tips: bool,
    /// The topics on this level that are still to be introduced.
    untaught: Vec<Topic>,
    /// The topics that have been introduced since they were last stored.
    unstored: Vec<Topic>,
    /// The level's index, if it is in the opening and had not been won when it was opened.
    place_in_opening: Option<usize>,
    /// True once the player has wasted a command on a level that hides controls. They are all shown from then on.
    has_slipped: bool,
    /// How many commands the player has given here, including those that they took back.
    commands_given: u32,
}

/// Puts away the tip that is showing.
#[derive(Clone, Debug)]
struct GotIt;

impl Act for GotIt {}

impl Tutorial {
    pub fn shows(&self, control: Control) -> bool {
        match (self.place_in_opening, control) {
            _ if !self.hides_controls() => true,
            (Some(0), Control::Key(command)) => command.cells() > 0,
            (_, control) => matches!(control, Control::Key(_)),
        }
    }

    fn hides_controls(&self) -> bool {
        !self.has_slipped && self.place_in_opening.is_some_and(|index| index < FIRST_CHOICE)
    }

    fn mark_as_taught(&mut self, topic: Topic) {
        if self.untaught.contains(&topic) {
            self.untaught.retain(|&other| other != topic);
            self.unstored.push(topic);
        }
    }

    /// The topic that the player most needs to be told of. `par` is `None` if it is hidden from them.
    fn most_needed(&self, run: &Run, par: Option<u32>, may_have_hints: bool) -> Option<Topic> {
        let is_untaught = |topic: Topic| self.untaught.contains(&topic);
        let can_go = |command: Command| step(run.puzzle(), run.state(), command).is_ok();
        let is_over_par = self.has_slipped || par.is_some_and(|par| run.count() >= par);
        let is_stuck = par.is_some_and(|par| self.commands_given >= 2 * par + 4);
        let new_on_the_board = self.untaught.iter().find(|&&topic| topic.is_met_by(run));

        if is_untaught(Topic::Undo) && is_over_par && run.count() > 0 {
            Some(Topic::Undo)
        } else if is_untaught(Topic::Hint) && is_stuck && may_have_hints {
            Some(Topic::Hint)
        } else if let Some(&topic) = new_on_the_board {
            // The tip about twins says what the aim is, in its own way.
            Some(if is_untaught(Topic::Aim) && topic != Topic::Twins { Topic::Aim } else { topic })
        } else if is_untaught(Topic::Go) && [Command::Go1, Command::Go2, Command::Go3].into_iter().any(can_go)
        {
            Some(Topic::Go)
        } else if is_untaught(Topic::Turn) && self.shows(Control::Key(Command::TurnLeft)) {
            Some(Topic::Turn)
        } else {
            None
        }
    }
}

/// The names of the topics that the player knows. Whoever has won a built-in level after the opening knows all that
/// is on it, even if they won it before there were tips.
fn known_topics(resume: &Resume, results: &Results) -> BTreeSet<String> {
    let mut known = resume.introduced.clone();
    for chapter in campaign::chapters().filter(|chapter| !campaign::is_the_opening(&chapter.home)) {
        for (level, key) in chapter.levels() {
            if let Some(puzzle) = level.setup.puzzle()
                && results.best(level, key).is_some()
            {
                known.extend(Topic::all_on(puzzle).into_iter().map(|topic| topic.stored_name().to_owned()));
            }
        }
    }
    known
}

/// Works out what there is to teach on a level that has just opened. An author's play-test has no tutorial.
fn begin(
    mut screens: Query<(&OpenLevel, &ShownRun, &mut Tutorial), Added<Tutorial>>,
    resume: Res<Stored<Resume>>,
    results: Results,
) {
    for (open, run, mut tutorial) in &mut screens {
        if !open.is_played() {
            continue;
        }
        let known = known_topics(&resume, &results);
        tutorial.untaught = [Topic::all_on(run.puzzle()), vec![Topic::Hint]].concat();
        tutorial.untaught.retain(|topic| !known.contains(topic.stored_name()));
        let is_to_come = |topic: &Topic| topic.waits_for_a_button() && *topic != Topic::Aim;
        tutorial.keeps_a_row_for_tips = tutorial.untaught.iter().any(is_to_come);
        if campaign::is_the_opening(open.home()) && results.best(&open.level, &open.key).is_none() {
            tutorial.place_in_opening = Some(open.index());
        }
    }
}

/// A control needs no tip once the player has used it.
fn note_use_of_a_control(on: On<Do<Steer>>, mut tutorials: Query<&mut Tutorial>) {
    let Ok(mut tutorial) = tutorials.get_mut(on.screen) else { return };
    match on.action {
        Steer::Command(command) => {
            tutorial.commands_given = tutorial.commands_given.saturating_add(1);
            if command.cells() == 0 {
                tutorial.mark_as_taught(Topic::Turn);
            } else {
                tutorial.mark_as_taught(Topic::Aim);
                tutorial.mark_as_taught(Topic::Go);
                tutorial.mark_as_taught(Topic::Twins);
            }
        }
        Steer::Undo => tutorial.mark_as_taught(Topic::Undo),
        Steer::Redo | Steer::Restart | Steer::Typed(_) | Steer::Rewind(_) => {}
    }
}

fn put_tip_away(on: On<Do<GotIt>>, mut tutorials: Query<&mut Tutorial>) {
    if let Ok(mut tutorial) = tutorials.get_mut(on.screen)
        && let Some(topic) = tutorial.tip
    {
        tutorial.mark_as_taught(topic);
        if topic == Topic::Twins {
            tutorial.mark_as_taught(Topic::Aim);
        }
    }
}

/// A win puts away the tip that is showing, and is the moment at which par is explained. Before the opening has
/// offered a choice of routes, that is done only for a player who has missed par.
fn note_a_win(
    mut screens: Query<(Entity, &ShownRun, &Par, &mut Tutorial), Changed<ShownRun>>,
    help: Help,
    mut commands: Commands,
) {
    for (screen, run, &Par(par), mut tutorial) in &mut screens {
        if !run.is_finished() {
            continue;
        }
        if let Some(topic) = tutorial.tip {
            tutorial.mark_as_taught(topic);
        }
        let explains_par = match tutorial.place_in_opening {
            Some(..FIRST_CHOICE) => run.count() > par,
            Some(FIRST_CHOICE) => true,
            Some(_) | None => tutorial.untaught.contains(&Topic::Par),
        };
        if explains_par && !help.hides_par() {
            tutorial.mark_as_taught(Topic::Par);
            commands.entity(screen).insert(ExplainsPar);
        }
    }
}

fn choose_tip(
    mut screens: Query<
        (&ShownRun, &Par, &HintStage, &mut Tutorial),
        Or<(Added<Par>, Changed<ShownRun>, Changed<HintStage>, Changed<Tutorial>)>,
    >,
    help: Help,
) {
    for (run, &Par(par), &hint_stage, mut tutorial) in &mut screens {
        if hint_stage != HintStage::None {
            tutorial.mark_as_taught(Topic::Hint);
        }
        // A player who has just stopped on the machine that the tip is about has seen what it does.
        if let Some(Topic::Machine(kind)) = tutorial.tip
            && let Some(last) = run.commands().len().checked_sub(1).and_then(|index| run.step(index))
            && last.command.cells() > 0
            && let board = run.puzzle().board()
            && run
                .puzzle()
                .robots()
                .flat_map(|robot| last.of_robot(robot, board))
                .any(|own| board.tile(own.driven_to()).is_same_kind(kind))
        {
            tutorial.mark_as_taught(Topic::Machine(kind));
        }
        // The boards that hide controls are small enough to search after every command.
        if tutorial.hides_controls() && !slips(&run.0, &CommandsLeft::now(run.puzzle())).is_empty() {
            tutorial.has_slipped = true;
        }
        let needed = tutorial.most_needed(run, help.visible_par(Some(par)), !help.is_withheld());
        tutorial.tip = if run.is_finished() { None } else { needed };
        tutorial.keeps_a_row_for_tips |= tutorial.tip.is_some();
    }
}

fn store(mut tutorials: Query<&mut Tutorial, Changed<Tutorial>>, mut commands: Commands) {
    for mut tutorial in &mut tutorials {
        if !tutorial.unstored.is_empty() {
            let topics = std::mem::take(&mut tutorial.unstored);
            commands.change(move |resume: &mut Resume| {
                resume.introduced.extend(topics.iter().map(|topic| topic.stored_name().to_owned()));
            });
        }
    }
}

fn offer(screen: Single<(&Tutorial, &mut Offers), With<InSight>>) {
    let (tutorial, mut offers) = screen.into_inner();
    if tutorial.tip.is_some_and(Topic::waits_for_a_button) {
        offers.add(MAIN, GotIt);
    }
}
