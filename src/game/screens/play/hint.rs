//! Hints for a puzzle, from wherever the robot stands. Each press of Hint gives away a little more.
//!
//! [`Hint`] says how much the player has asked for. The first press starts a search in the background, whose
//! result is [`Distances`]. From those two and the run, `advise` works out the [`Advice`] that the panel and
//! the board show.

use std::sync::Arc;

use bevy::prelude::*;

use super::steering::{Play, Steer};
use crate::game::board::{
    Actor, Badge, Badges, Motion, Outline, Redraw, Route, ShownRun, Tone, Trail, centre, route_from, towards,
};
use crate::game::profile::{Help, HelpRequest, Locale, Par};
use crate::game::profile::{Results, Spoiler};
use crate::game::shell::{
    Act, AddJob, Compute, Do, InSight, Offers, Pending, Phase, Settle, Settling, Top, Verb, Working,
};
use crate::rules::{Facing, Run, Step};
use crate::search::catches::{self, Catch};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::{Loss, slips};
use crate::text::{self, Phrase, say};

pub const HINT: Verb = Verb::new("do-hint", "H");

pub fn plugin(app: &mut App) {
    app.register_required_components::<Play, Hint>()
        .add_job::<Distances>()
        .add_observer(go_further)
        .add_observer(follow_a_move)
        .add_systems(
            Settle,
            ((put_away, consult, advise).chain().in_set(Settling::Follow), offer.in_set(Settling::Offer)),
        )
        .add_systems(Update, draw.in_set(Phase::Describe));
}

/// How much of a hint the player has asked for. The stages are in the order in which they are reached.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[require(Advice)]
pub enum Hint {
    #[default]
    None,
    /// Says whether par is still within reach, and how far to undo if it is not.
    Standing,
    /// Names the level's catches: the things that every run at par has to do. This stage is skipped if there
    /// are none.
    Catch,
    NextCommand,
    RestOfTheWay,
}

/// The result of the search that all hints come from: how many commands are left from each state, and the
/// level's catches.
#[derive(Component, Deref)]
pub struct Distances {
    #[deref]
    left: CommandsLeft,
    catches: Vec<Catch>,
}

/// The hint that is shown. It is kept rather than worked out in each frame, because a route can be a million
/// commands long.
#[derive(Component, Default)]
pub struct Advice {
    pub lines: Vec<Phrase>,
    /// True if there is no route to the goal from the robot's state, so that later stages have nothing to
    /// add.
    pub is_stranded: bool,
    next: Option<Next>,
}

/// The best next step, and as much of the route from here as the hint's stage gives away.
struct Next {
    step: Step,
    way: Arc<Route>,
}

#[derive(Component, Default)]
struct HintedWay;

#[derive(Component, Default)]
struct HintedCell;

/// Moves on to the next stage of the hint, or hides the hint after the last.
#[derive(Clone, Debug)]
struct GoFurther;

impl Act for GoFurther {}

impl Hint {
    /// The hint to show for `run` at this stage. Once a command has been given, every stage begins by saying
    /// whether par is still within reach.
    fn advice(self, run: &Run, Distances { left, catches }: &Distances) -> Advice {
        let mut advice = Advice::default();
        if self >= Self::Standing && run.count() > 0 {
            advice.lines = standing(run, left);
            advice.is_stranded = left.from(run.state()).is_none();
        }
        if self == Self::Catch && !advice.is_stranded && !catches.is_empty() {
            advice.lines.push(say!("hint-catch"));
            advice.lines.extend(text::tell(catches));
        }
        if self >= Self::NextCommand
            && let Some(step) = left.best(run.state()).next()
        {
            advice.lines.push(say!("hint-next", command = step.command));
            let steps = if self == Self::RestOfTheWay { usize::MAX } else { 1 };
            let way = route_from(run.pose(), left.way_from(run.state()).take(steps), run.puzzle().board());
            advice.next = Some(Next { step, way });
        }
        if self == Self::RestOfTheWay
            && let Some(count) = left.from(run.state())
        {
            advice.lines.push(say!("hint-rest", count = count));
        }
        advice
    }
}

/// Says whether par and the goal are still within reach, and how many commands to undo if they are not.
fn standing(run: &Run, left: &CommandsLeft) -> Vec<Phrase> {
    let slips = slips(run, left);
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

fn offer(mut offers: Single<&mut Offers, (With<Hint>, With<Par>, With<InSight>)>) {
    offers.add(HINT, HelpRequest::by_key(HINT, GoFurther).named("help-by-hint"));
}

fn go_further(on: On<Do<GoFurther>>, mut screens: Query<(&mut Hint, &ShownRun, &Advice)>) {
    let Ok((mut hint, run, advice)) = screens.get_mut(on.screen) else { return };
    let after_standing = if catches::fits(run.puzzle().board()) { Hint::Catch } else { Hint::NextCommand };
    *hint = match *hint {
        // Before the first command, par is always within reach, so that stage is skipped.
        Hint::None if run.count() == 0 => after_standing,
        Hint::None => Hint::Standing,
        Hint::Standing | Hint::Catch | Hint::NextCommand if advice.is_stranded => Hint::None,
        Hint::Standing => after_standing,
        Hint::Catch => Hint::NextCommand,
        Hint::NextCommand => Hint::RestOfTheWay,
        Hint::RestOfTheWay => Hint::None,
    };
}

/// Hides the hint when the run changes. A hint that shows the whole route stays until Restart, so that the
/// player can follow it.
fn follow_a_move(on: On<Do<Steer>>, mut hints: Query<&mut Hint>) {
    if let Ok(mut hint) = hints.get_mut(on.screen)
        && (*hint != Hint::RestOfTheWay || matches!(on.action, Steer::Restart))
    {
        *hint = Hint::None;
    }
}

/// Drops the search when its screen is hidden, or as soon as work begins on another screen. On the largest
/// boards, the coach's other screens need the memory that this search takes.
fn put_away(
    screens: Query<(Entity, Has<InSight>), Or<(With<Distances>, With<Pending<Distances>>)>>,
    work: Query<(), With<Working>>,
    mut commands: Commands,
) {
    for (screen, is_in_sight) in &screens {
        if !is_in_sight || !work.is_empty() {
            commands.entity(screen).discard::<Distances>();
        }
    }
}

/// Starts the search when it is first needed, either for a hint or for the setting that shows how many
/// commands are left. That setting counts as help, so this also marks the level as helped.
fn consult(
    screen: Single<
        (Entity, &Hint, &ShownRun, Has<Distances>, Has<Pending<Distances>>),
        (With<Par>, With<Top>),
    >,
    help: Help,
    results: Results,
    mut commands: Commands,
) {
    let (screen, hint, run, is_found, is_pending) = *screen;
    let shows_commands_left = help.shows_commands_left();
    if shows_commands_left && results.levels.played().is_some() && !results.has_seen_help() {
        commands.trigger(Do { screen, action: HelpRequest::new(Spoiler::OnOpenLevel) });
    }
    if (shows_commands_left || *hint != Hint::None) && !is_found && !is_pending {
        let puzzle = run.puzzle().clone();
        commands.entity(screen).compute(|meter| async move {
            let left = CommandsLeft::run(&puzzle, &meter).await;
            Distances { catches: catches::find(&left).unwrap_or_default(), left }
        });
    }
}

/// Works out the hint again when its stage or the run has changed, or the search has finished.
fn advise(
    mut screens: Query<
        (&mut Hint, &ShownRun, &Distances, &mut Advice),
        Or<(Changed<Hint>, Changed<ShownRun>, Added<Distances>)>,
    >,
) {
    for (mut hint, run, distances, mut advice) in &mut screens {
        if *hint == Hint::Catch && distances.catches.is_empty() {
            *hint = Hint::NextCommand;
        }
        *advice = hint.advice(run, distances);
    }
}

/// Draws the hint on the board while the robot stands still: the route, an outline on the cell where the next
/// command ends, and that command's name.
fn draw(
    screen: Single<(Entity, Ref<Advice>, &Actor, &mut Badges), With<InSight>>,
    robots: Query<Ref<Motion>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (screen, advice, actor, mut badges) = screen.into_inner();
    let Ok(motion) = robots.get(actor.0) else { return };
    if !advice.is_changed() && !motion.is_changed() && !locale.is_changed() {
        return;
    }
    let next = if motion.is_still() { advice.next.as_ref() } else { None };
    badges.clear();
    if let Some(&Next { step, .. }) = next {
        let (command, pose) = (step.command, step.to.pose);
        // The name must not cover the command's clickable marker. It goes above the marker, or below it if
        // the marker is a turn's arrow to the south of the robot.
        let aside = match (command.cells(), pose.facing) {
            (1.., _) => towards(Facing::North) * 0.46,
            (0, Facing::North | Facing::South) => towards(pose.facing) * 1.05,
            (0, Facing::East | Facing::West) => towards(pose.facing) * 0.7 + towards(Facing::North) * 0.68,
        };
        badges.push(Badge {
            at: centre(step.driven_to()) + aside,
            text: locale.say(command),
            tone: Tone::Par,
        });
    }
    commands
        .entity(screen)
        .redraw::<HintedWay, _>(next.map(|next| Trail::par_beside(&next.way)))
        .redraw::<HintedCell, _>(next.map(|next| Outline::cell(next.step.to.pose.cell, Tone::Par)));
}
