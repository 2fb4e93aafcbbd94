//! Plays a robot's run on the timeline, with a step for each command. The solution and the review both use it.

use bevy::prelude::*;

use crate::game::board::{
    Actor, CloseUp, DrawnSetup, FollowsActor, How, MachineTriggered, Motion, Moved, Placement, Robot,
    ShownRun, Trail, TrailsTheRobot, routes_of,
};
use crate::game::shell::{Clock, InSight, Phase, Screen};
use crate::game::timeline::{Advanced, Timeline};
use crate::level::Setup;
use crate::picture::{Movement, MovementFrame};
use crate::rules::Run;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (announce_steps, place_robot).in_set(Phase::React));
}

#[derive(Component)]
#[require(Screen::Board, CloseUp, FollowsActor)]
pub struct Replay {
    /// The position of the timeline that was last drawn: the whole steps done, and the fraction of the next.
    drawn: (u32, f32),
}

/// The components of a screen that replays `run`.
pub fn replay(run: Run, timeline: Timeline) -> impl Bundle {
    let trails = Trail::for_each_robot(&routes_of(&run), Trail::driven);
    let trails: Vec<_> = trails.into_iter().map(|trail| (trail, TrailsTheRobot)).collect();
    let setup = DrawnSetup(Setup::Puzzle(run.puzzle().clone()));
    (Replay { drawn: timeline.between() }, setup, ShownRun(run), timeline, Children::spawn(trails))
}

/// Says in words where the robot is at the timeline's current step.
pub fn bearings(run: &Run, timeline: &Timeline) -> Option<Phrase> {
    let state = run.states().get(timeline.step() as usize)?;
    Some(say!("robot-at", pose = *state))
}

/// The words beside the timeline, which say how many of the commands have been played.
pub fn position(timeline: &Timeline) -> Phrase {
    say!("command-of", step = timeline.step(), count = timeline.length())
}

/// Writes [`Moved`] as each command begins, for sound and speech. Nothing is written when the timeline is so
/// fast that it skips commands.
fn announce_steps(
    mut advanced: MessageReader<Advanced>,
    runs: Query<&ShownRun, With<Replay>>,
    mut moves: MessageWriter<Moved>,
) {
    for &Advanced { screen, from, to } in advanced.read() {
        if to == from + 1
            && let Ok(run) = runs.get(screen)
            && let Some(step) = run.step(from as usize)
        {
            moves.write(Moved { screen, how: How::Replayed(step), to: step.to, count: to as usize });
        }
    }
}

/// Puts the robot where the timeline says, and writes [`MachineTriggered`] for each machine that it has just set off.
fn place_robot(
    screen: Single<(Entity, &mut Replay, &ShownRun, Ref<Timeline>, &Actor, &Children), With<InSight>>,
    motions: Query<Ref<Motion>>,
    mut robots: Query<(&mut Robot, &mut Placement)>,
    clock: Res<Clock>,
    mut triggered: MessageWriter<MachineTriggered>,
) {
    let (screen, mut replay, run, timeline, actor, children) = screen.into_inner();
    let Ok(motion) = motions.get(actor.0) else { return };
    // The review of a win opens while the robot is still driving to the goal. That animation finishes first.
    if !motion.is_still() || !(timeline.is_changed() || motion.is_changed()) {
        return;
    }
    let movements = |index: u32| {
        run.step(index as usize).map(|step| Movement::of_each_robot(step, run.puzzle())).unwrap_or_default()
    };
    let (step, part) = timeline.drawn(clock.tick);
    let (now, mut robots) = (movements(step), robots.iter_many_mut(children));
    while let Some((mut robot, mut placement)) = robots.fetch_next() {
        let at_the_end = MovementFrame::standing(run.state().pose_of(robot.which), run.state().layer);
        let moment = now.get(robot.which as usize).map_or(at_the_end, |movement| movement.at(part));
        robot.stand(&mut placement, moment, step as usize);
    }

    // Machines are set off only when the timeline plays forwards, and not when it goes back or jumps.
    let (last_step, last_part) = std::mem::replace(&mut replay.drawn, (step, part));
    if !(last_step..=last_step + 1).contains(&step) {
        return;
    }
    for movement in movements(last_step) {
        for (machine, cell) in
            movement.triggered_between(last_part, if step == last_step { part } else { 1.0 })
        {
            triggered.write(MachineTriggered { screen, machine, cell });
        }
    }
}
