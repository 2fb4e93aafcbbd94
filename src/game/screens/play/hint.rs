//! Hints for a puzzle, from wherever the robot stands. Each press of Hint gives away a little more, and the first is
//! free.
//!
//! [`HintStage`] says how much the player has asked for, and [`HintSearch`] is the result of a search in the
//! background. From those two and the run, `update_hint` works out the [`ShownHint`] that the panel and the board
//! show. The same search tells the player at once when the robot is stranded.

use std::sync::Arc;

use bevy::prelude::*;

use super::hint_shared::{HINT, HintOutline, HintTrail, free_hint_request, hint_request};
use super::steering::{Play, Steer};
use crate::game::board::{
    Actor, Badge, Badges, Motion, Outline, Redraw, Route, ShownRun, Tone, Trail, centre, routes_from, towards,
};
use crate::game::profile::{Help, HelpRequest, Locale, MayBeWon, Results, Spoiler};
use crate::game::shell::{
    Act, AddJob, Compute, Do, InSight, Offers, OpenLevel, Pending, Phase, Settle, Settling, Top, Working,
};
use crate::rules::{Cell, Facing, Run, Step};
use crate::search::commands_left::CommandsLeft;
use crate::search::nudge::TemptingRun;
use crate::search::review::{Loss, Slip, slips};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, HintStage>()
        .add_job::<HintSearch>()
        .add_job::<Temptation>()
        .add_observer(go_to_stage)
        .add_observer(hide_after_a_move)
        .add_systems(
            Settle,
            (
                (drop_search, start_search, find_temptation, update_hint).chain().in_set(Settling::Follow),
                offer.in_set(Settling::Offer),
            ),
        )
        .add_systems(Update, draw.in_set(Phase::Describe));
}

/// How much of a hint the player has asked for. As an action, it asks for that stage.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(ShownHint)]
pub enum HintStage {
    #[default]
    None,
    /// Says how far to undo if par is out of reach, and then gives the level's written hint, or else puts a ring on a
    /// cell that a run at par stops on.
    Nudge,
    NextCommand,
    RestOfTheWay,
}

/// The result of the search that all hints come from: how many commands are left from each state.
#[derive(Component)]
pub struct HintSearch {
    pub commands_left: Arc<CommandsLeft>,
}

/// The run that the nudge's ring leads away from. It is searched for only once a nudge needs it.
#[derive(Component)]
struct Temptation(TemptingRun);

/// The hint that is shown. It is kept rather than worked out in each frame, because a route can be a million
/// commands long.
#[derive(Component, Default)]
pub struct ShownHint {
    pub lines: Vec<Phrase>,
    /// True if the run has left the robot with no route to the goal. This is known even if no hint was asked for.
    pub is_stranded: bool,
    /// The cell that the nudge has put a ring on.
    pub ring: Option<Cell>,
    best_move: Option<BestMove>,
}

/// The best next step, and as much of the route from here as the hint's stage gives away.
struct BestMove {
    /// The step of the first robot that obeys it.
    step: Step,
    routes: Vec<Arc<Route>>,
    /// Where the step leaves each robot that obeys it.
    ends: Vec<Cell>,
}

impl Act for HintStage {}

impl HintStage {
    /// The hint to show for `run` at this stage. `written` is the level's own hint.
    fn work_out(
        self,
        run: &Run,
        commands_left: &CommandsLeft,
        written: Option<Phrase>,
        temptation: Option<&Temptation>,
    ) -> ShownHint {
        let is_stranded = commands_left.par().is_some() && commands_left.from(run.state()).is_none();
        let mut hint = ShownHint { is_stranded, ..default() };
        if self == Self::None {
            return hint;
        }
        let slips = slips(run, commands_left);
        hint.lines = how_far_to_undo(run, &slips);
        if self == Self::Nudge {
            // The ring is for the run as it will be once the player has undone their slips.
            let last_at_par = slips.first().map_or(run.state(), |slip| run.states()[slip.index]);
            hint.lines.push(match (written, temptation) {
                (Some(written), _) => written,
                (None, None) => say!("working"),
                (None, Some(Temptation(tempting))) => {
                    hint.ring = tempting.cell_to_ring(commands_left, last_at_par);
                    say!(if hint.ring.is_some() { "hint-ring" } else { "hint-nearly-there" })
                }
            });
        } else if let Some(step) = commands_left.best(run.state()).next() {
            hint.lines.push(say!("hint-next", command = step.command));
            let steps = if self == Self::RestOfTheWay { usize::MAX } else { 1 };
            let (puzzle, way) = (run.puzzle(), || commands_left.way_from(run.state()).take(steps));
            let routes = routes_from(run.state(), way, puzzle, |pose| centre(pose.cell));
            let obeyed: Vec<Step> =
                puzzle.robots().filter_map(|robot| step.of_robot(robot, puzzle.board()).ok()).collect();
            let ends = obeyed.iter().map(|step| step.to.pose.cell).collect();
            hint.best_move = obeyed.first().map(|&step| BestMove { step, routes, ends });
        }
        if self == Self::RestOfTheWay
            && let Some(count) = commands_left.from(run.state())
        {
            hint.lines.push(say!("hint-rest", count = count));
        }
        hint
    }
}

/// Says how many commands to undo in order to bring par, or the goal, back within reach. There is nothing to say if
/// the run has no slips.
fn how_far_to_undo(run: &Run, slips: &[Slip]) -> Vec<Phrase> {
    let (Some(first), Some(last)) = (slips.first(), slips.last()) else { return Vec::new() };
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

fn offer(screen: Single<(&HintStage, &ShownHint, &mut Offers), (MayBeWon, With<InSight>)>) {
    let (stage, hint, mut offers) = screen.into_inner();
    let request = match stage {
        HintStage::None => free_hint_request(HintStage::Nudge),
        HintStage::Nudge if !hint.is_stranded => hint_request(HintStage::NextCommand),
        HintStage::NextCommand if !hint.is_stranded => hint_request(HintStage::RestOfTheWay),
        HintStage::Nudge | HintStage::NextCommand | HintStage::RestOfTheWay => {
            free_hint_request(HintStage::None)
        }
    };
    offers.add(HINT, request);
}

fn go_to_stage(on: On<Do<HintStage>>, mut stages: Query<&mut HintStage>) {
    if let Ok(mut stage) = stages.get_mut(on.screen) {
        *stage = on.action;
    }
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
            commands.entity(screen).discard::<HintSearch>().discard::<Temptation>();
        }
    }
}

/// Starts the search when it is first needed: for a hint, for the setting that shows how many commands are left, or
/// because the robot has moved on a board that could strand it. That setting counts as help, so this also marks the
/// level as helped.
fn start_search(
    screen: Single<
        (Entity, &HintStage, &ShownRun, Has<HintSearch>, Has<Pending<HintSearch>>),
        (MayBeWon, With<Top>),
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
    let may_be_stranded = run.count() > 0 && !run.puzzle().is_plain();
    if (shows_commands_left || may_be_stranded || *stage != HintStage::None) && !is_found && !is_pending {
        let puzzle = run.puzzle().clone();
        commands.entity(screen).compute(|meter| async move {
            HintSearch { commands_left: Arc::new(CommandsLeft::run(&puzzle, &meter).await) }
        });
    }
}

fn find_temptation(
    screen: Single<
        (Entity, &OpenLevel, &HintStage, &HintSearch),
        (Without<Temptation>, Without<Pending<Temptation>>),
    >,
    mut commands: Commands,
) {
    let (screen, open, &stage, search) = *screen;
    if stage == HintStage::Nudge && open.hint().is_none() {
        let left = search.commands_left.clone();
        commands
            .entity(screen)
            .compute(|meter| async move { Temptation(TemptingRun::find(&left, &meter).await) });
    }
}

/// Works out the hint again when its stage or the run has changed, or a search has finished.
fn update_hint(
    mut screens: Query<
        (&OpenLevel, &HintStage, &ShownRun, &HintSearch, Option<&Temptation>, &mut ShownHint),
        Or<(Changed<HintStage>, Changed<ShownRun>, Added<HintSearch>, Added<Temptation>)>,
    >,
) {
    for (open, stage, run, search, temptation, mut hint) in &mut screens {
        *hint = stage.work_out(run, &search.commands_left, open.hint(), temptation);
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
    let outlined = hint.ring.iter().chain(best_move.into_iter().flat_map(|best_move| &best_move.ends));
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
        .redraw::<HintTrail, _>(
            best_move
                .into_iter()
                .flat_map(|best_move| Trail::for_each_robot(&best_move.routes, Trail::par_beside)),
        )
        .redraw::<HintOutline, _>(outlined.map(|&cell| Outline::cell(cell, Tone::Par)));
}
