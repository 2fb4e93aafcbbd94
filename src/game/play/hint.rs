//! Hints in three steps, from wherever the robot stands.

use std::sync::Arc;

use bevy::prelude::*;

use super::steering::{Play, Steer};
use crate::game::board::{
    Actor, Badge, Badges, Motion, Outline, Redraw, Route, ShownRun, Tone, Trail, centre, route_of, towards,
};
use crate::game::profile::{GivesAway, Locale, Par, Results, Reveal, Stored};
use crate::game::shell::{
    Act, AddJob, AddVerbs, Compute, Do, InSight, Offers, Pending, Phase, Section, Settle, Settling, Verb,
};
use crate::rules::{Command, Facing, Pose, Run};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::slips;
use crate::store::settings::Settings;
use crate::text::{Phrase, say};

pub const HINT: Verb = Verb::new("do-hint", "H");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Robot, 30, &[HINT])
        .register_required_components::<Play, Hint>()
        .add_job::<Distances>()
        .add_observer(go_further)
        .add_observer(follow_a_move)
        .add_systems(
            Settle,
            ((consult, advise).chain().in_set(Settling::Follow), offer.in_set(Settling::Offer)),
        )
        .add_systems(Update, draw.in_set(Phase::Describe));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[require(Advice)]
pub enum Hint {
    #[default]
    None,
    /// Whether par is still within reach.
    Standing,
    NextCommand,
    RestOfTheWay,
}

/// The search that all hints come from.
#[derive(Component, Deref)]
pub struct Distances(CommandsLeft);

/// A hint as it is shown. It is worked out once, since a way can be a million commands long.
#[derive(Component, Default)]
pub struct Advice {
    pub lines: Vec<Phrase>,
    next: Option<Next>,
}

/// The best command, the pose that it leads to, and as much of the way as is given away.
struct Next {
    command: Command,
    pose: Pose,
    way: Arc<Route>,
}

#[derive(Component, Default)]
struct HintedWay;

#[derive(Component, Default)]
struct HintedCell;

#[derive(Clone, Debug)]
struct GoFurther;

impl Act for GoFurther {}

impl Hint {
    /// What this step says about `run`, with each step before it.
    fn advice(self, run: &Run, left: &CommandsLeft) -> Advice {
        let mut advice = Advice::default();
        if self >= Self::Standing && run.count() > 0 {
            advice.lines.push(match slips(run, left).first() {
                None => say!("hint-on-par"),
                Some(slip) => say!("hint-undo", count = run.commands().len() - slip.index),
            });
        }
        if self >= Self::NextCommand
            && let Some((command, next)) = left.best(run.state()).next()
        {
            advice.lines.push(say!("hint-next", command = command));
            let steps = if self == Self::RestOfTheWay { usize::MAX } else { 1 };
            let way = left.way_from(run.state()).take(steps).map(|(_, state)| state.pose());
            let way = route_of([run.pose()].into_iter().chain(way));
            advice.next = Some(Next { command, pose: next.pose(), way });
        }
        if self == Self::RestOfTheWay
            && let Some(count) = left.from(run.state())
        {
            advice.lines.push(say!("hint-rest", count = count));
        }
        advice
    }
}

fn offer(mut offers: Single<&mut Offers, (With<Hint>, With<Par>, With<InSight>)>) {
    offers.add(HINT, GivesAway::new(HINT, GoFurther).named("help-by-hint"));
}

fn go_further(on: On<Do<GoFurther>>, mut screens: Query<(&mut Hint, &ShownRun)>) {
    let Ok((mut hint, run)) = screens.get_mut(on.screen) else { return };
    *hint = match *hint {
        // Before the first command, par is plainly within reach.
        Hint::None if run.count() == 0 => Hint::NextCommand,
        Hint::None => Hint::Standing,
        Hint::Standing => Hint::NextCommand,
        Hint::NextCommand => Hint::RestOfTheWay,
        Hint::RestOfTheWay => Hint::None,
    };
}

/// Only the whole way stays once the robot has moved, to be followed.
fn follow_a_move(on: On<Do<Steer>>, mut hints: Query<&mut Hint>) {
    if let Ok(mut hint) = hints.get_mut(on.screen)
        && (*hint != Hint::RestOfTheWay || matches!(on.action, Steer::Restart))
    {
        *hint = Hint::None;
    }
}

/// Starts the search when a hint or the settings first need it. Showing the commands left is help too.
fn consult(
    screen: Single<
        (Entity, &Hint, &ShownRun, Has<Distances>, Has<Pending<Distances>>),
        (With<Par>, With<InSight>),
    >,
    settings: Res<Stored<Settings>>,
    results: Results,
    mut commands: Commands,
) {
    let (screen, hint, run, is_found, is_pending) = *screen;
    if settings.show_commands_left && results.levels.played().is_some() && !results.is_assisted() {
        commands.trigger(Do { screen, action: Reveal });
    }
    if (settings.show_commands_left || *hint != Hint::None) && !is_found && !is_pending {
        let puzzle = run.puzzle().clone();
        commands
            .entity(screen)
            .compute(|meter| async move { Distances(CommandsLeft::run(&puzzle, &meter).await) });
    }
}

fn advise(
    mut screens: Query<
        (&Hint, &ShownRun, &Distances, &mut Advice),
        Or<(Changed<Hint>, Changed<ShownRun>, Added<Distances>)>,
    >,
) {
    for (hint, run, left, mut advice) in &mut screens {
        *advice = hint.advice(run, left);
    }
}

/// Shows the hint on the board while the robot stands still.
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
    if let Some(&Next { command, pose, .. }) = next {
        // Above a Go's marker, and beyond a turn's.
        let aside =
            if command.cells() > 0 { towards(Facing::North) * 0.46 } else { towards(pose.facing) * 1.2 };
        badges.push(Badge { at: centre(pose.cell) + aside, text: locale.say(command), tone: Tone::Par });
    }
    commands
        .entity(screen)
        .redraw::<HintedWay, _>(next.map(|next| Trail::par_beside(&next.way)))
        .redraw::<HintedCell, _>(next.map(|next| Outline::cell(next.pose.cell, Tone::Par)));
}
