//! Hints for a puzzle, from wherever the robot stands. Each press of Hint gives away a little more.
//!
//! [`HintStage`] says how much the player has asked for. The first press starts a search in the background, whose
//! result is [`HintSearch`]. From those two and the run, `update_hint` works out the [`ShownHint`] that the panel and
//! the board show.

use std::sync::Arc;

use bevy::prelude::*;

use super::hint_shared::{HINT, HintOutline, HintTrail, hint_request};
use super::steering::{Play, Steer};
use crate::game::board::{
    Actor, Badge, Badges, Motion, Outline, Redraw, Route, ShownRun, Tone, Trail, centre, route_from, towards,
};
use crate::game::profile::{Help, HelpRequest, Locale, Par, Results, Spoiler};
use crate::game::shell::{
    Act, AddJob, Compute, Do, InSight, Offers, Pending, Phase, Settle, Settling, Top, Working,
};
use crate::rules::{Facing, Run, Step};
use crate::search::catches::{self, Catch};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::{Loss, slips};
use crate::text::{self, Phrase, say};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, HintStage>()
        .add_job::<HintSearch>()
        .add_observer(next_stage)
        .add_observer(hide_after_a_move)
        .add_systems(
            Settle,
            (
                (drop_search, start_search, update_hint).chain().in_set(Settling::Follow),
                offer.in_set(Settling::Offer),
            ),
        )
        .add_systems(Update, draw.in_set(Phase::Describe));
}

/// How much of a hint the player has asked for. The stages are in the order in which they are reached.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[require(ShownHint)]
pub enum HintStage {
    #[default]
    None,
    /// Says whether par is still within reach, and how far to undo if it is not.
    ParCheck,
    /// Names the level's catches: the things that every run at par has to do. This stage is skipped if there
    /// are none.
    Catch,
    NextCommand,
    RestOfTheWay,
}

/// The result of the search that all hints come from: how many commands are left from each state, and the
/// level's catches.
#[derive(Component)]
pub struct HintSearch {
    pub commands_left: CommandsLeft,
    catches: Vec<Catch>,
}

/// The hint that is shown. It is kept rather than worked out in each frame, because a route can be a million
/// commands long.
#[derive(Component, Default)]
pub struct ShownHint {
    pub lines: Vec<Phrase>,
    /// True if there is no route to the goal from the robot's state, so that later stages have nothing to
    /// add.
    pub is_stranded: bool,
    best_move: Option<BestMove>,
}

/// The best next step, and as much of the route from here as the hint's stage gives away.
struct BestMove {
    step: Step,
    route: Arc<Route>,
}

/// Moves on to the next stage of the hint, or hides the hint after the last.
#[derive(Clone, Debug)]
struct NextHintStage;

impl Act for NextHintStage {}

impl HintStage {
    /// The hint to show for `run` at this stage. Once a command has been given, every stage begins by saying
    /// whether par is still within reach.
    fn work_out(self, run: &Run, HintSearch { commands_left, catches }: &HintSearch) -> ShownHint {
        let mut hint = ShownHint::default();
        if self >= Self::ParCheck && run.count() > 0 {
            hint.lines = check_par(run, commands_left);
            hint.is_stranded = commands_left.from(run.state()).is_none();
        }
        if self == Self::Catch && !hint.is_stranded && !catches.is_empty() {
            hint.lines.push(say!("hint-catch"));
            hint.lines.extend(text::tell(catches));
        }
        if self >= Self::NextCommand
            && let Some(step) = commands_left.best(run.state()).next()
        {
            hint.lines.push(say!("hint-next", command = step.command));
            let steps = if self == Self::RestOfTheWay { usize::MAX } else { 1 };
            let route =
                route_from(run.pose(), commands_left.way_from(run.state()).take(steps), run.puzzle().board());
            hint.best_move = Some(BestMove { step, route });
        }
        if self == Self::RestOfTheWay
            && let Some(count) = commands_left.from(run.state())
        {
            hint.lines.push(say!("hint-rest", count = count));
        }
        hint
    }
}

/// Says whether par and the goal are still within reach, and how many commands to undo if they are not.
fn check_par(run: &Run, commands_left: &CommandsLeft) -> Vec<Phrase> {
    let slips = slips(run, commands_left);
    let (Some(first), Some(last)) = (slips.first(), slips.last()) else { return vec![say!("hint-on-par")] };
    let since = |index: usize| run.commands().len() - index;
    match last.loss {
        Loss::Commands(_) => vec![say!("hint-undo", count = since(first.index))],
        Loss::Stranded if first == last => vec![say!("hint-stranded", count = since(last.index))],
        Loss::Stranded => vec![
            say!("hint-stranded", count = since(last.index)),
            say!("hint-undo-for-par", count = since(first.index)),
        ],
    }
}

fn offer(mut offers: Single<&mut Offers, (With<HintStage>, With<Par>, With<InSight>)>) {
    offers.add(HINT, hint_request(NextHintStage));
}

fn next_stage(on: On<Do<NextHintStage>>, mut screens: Query<(&mut HintStage, &ShownRun, &ShownHint)>) {
    let Ok((mut stage, run, hint)) = screens.get_mut(on.screen) else { return };
    let after_par_check =
        if catches::fits(run.puzzle().board()) { HintStage::Catch } else { HintStage::NextCommand };
    *stage = match *stage {
        // Before the first command, par is always within reach, so that stage is skipped.
        HintStage::None if run.count() == 0 => after_par_check,
        HintStage::None => HintStage::ParCheck,
        HintStage::ParCheck | HintStage::Catch | HintStage::NextCommand if hint.is_stranded => {
            HintStage::None
        }
        HintStage::ParCheck => after_par_check,
        HintStage::Catch => HintStage::NextCommand,
        HintStage::NextCommand => HintStage::RestOfTheWay,
        HintStage::RestOfTheWay => HintStage::None,
    };
}

/// Hides the hint when the run changes. A hint that shows the whole route stays until Restart, so that the
/// player can follow it.
fn hide_after_a_move(on: On<Do<Steer>>, mut stages: Query<&mut HintStage>) {
    if let Ok(mut stage) = stages.get_mut(on.screen)
        && (*stage != HintStage::RestOfTheWay || matches!(on.action, Steer::Restart))
    {
        *stage = HintStage::None;
    }
}

/// Drops the search when its screen is hidden, or as soon as work begins on another screen. On the largest
/// boards, the coach's other screens need the memory that this search takes.
fn drop_search(
    screens: Query<(Entity, Has<InSight>), Or<(With<HintSearch>, With<Pending<HintSearch>>)>>,
    work: Query<(), With<Working>>,
    mut commands: Commands,
) {
    for (screen, is_in_sight) in &screens {
        if !is_in_sight || !work.is_empty() {
            commands.entity(screen).discard::<HintSearch>();
        }
    }
}

/// Starts the search when it is first needed, either for a hint or for the setting that shows how many
/// commands are left. That setting counts as help, so this also marks the level as helped.
fn start_search(
    screen: Single<
        (Entity, &HintStage, &ShownRun, Has<HintSearch>, Has<Pending<HintSearch>>),
        (With<Par>, With<Top>),
    >,
    help: Help,
    results: Results,
    mut commands: Commands,
) {
    let (screen, stage, run, is_found, is_pending) = *screen;
    let shows_commands_left = help.shows_commands_left();
    if shows_commands_left && results.levels.played().is_some() && !results.has_seen_help() {
        commands.trigger(Do { screen, action: HelpRequest::new(Spoiler::OnOpenLevel) });
    }
    if (shows_commands_left || *stage != HintStage::None) && !is_found && !is_pending {
        let puzzle = run.puzzle().clone();
        commands.entity(screen).compute(|meter| async move {
            let commands_left = CommandsLeft::run(&puzzle, &meter).await;
            HintSearch { catches: catches::find(&commands_left).unwrap_or_default(), commands_left }
        });
    }
}

/// Works out the hint again when its stage or the run has changed, or the search has finished.
fn update_hint(
    mut screens: Query<
        (&mut HintStage, &ShownRun, &HintSearch, &mut ShownHint),
        Or<(Changed<HintStage>, Changed<ShownRun>, Added<HintSearch>)>,
    >,
) {
    for (mut stage, run, search, mut hint) in &mut screens {
        if *stage == HintStage::Catch && search.catches.is_empty() {
            *stage = HintStage::NextCommand;
        }
        *hint = stage.work_out(run, search);
    }
}

/// Draws the hint on the board while the robot stands still: the route, an outline on the cell where the next
/// command ends, and that command's name.
fn draw(
    screen: Single<(Entity, Ref<ShownHint>, &Actor, &mut Badges), With<InSight>>,
    robots: Query<Ref<Motion>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (screen, hint, actor, mut badges) = screen.into_inner();
    let Ok(motion) = robots.get(actor.0) else { return };
    if !hint.is_changed() && !motion.is_changed() && !locale.is_changed() {
        return;
    }
    let best_move = if motion.is_still() { hint.best_move.as_ref() } else { None };
    badges.clear();
    if let Some(&BestMove { step, .. }) = best_move {
        let (command, pose) = (step.command, step.to.pose);
        // The name must not cover the command's clickable marker. It goes above the marker, or below it if
        // the marker is a turn's arrow to the south of the robot.
        let offset = match (command.cells(), pose.facing) {
            (1.., _) => towards(Facing::North) * 0.46,
            (0, Facing::North | Facing::South) => towards(pose.facing) * 1.05,
            (0, Facing::East | Facing::West) => towards(pose.facing) * 0.7 + towards(Facing::North) * 0.68,
        };
        badges.push(Badge {
            at: centre(step.driven_to()) + offset,
            text: locale.say(command),
            tone: Tone::Par,
        });
    }
    commands
        .entity(screen)
        .redraw::<HintTrail, _>(best_move.map(|best_move| Trail::par_beside(&best_move.route)))
        .redraw::<HintOutline, _>(
            best_move.map(|best_move| Outline::cell(best_move.step.to.pose.cell, Tone::Par)),
        );
}
