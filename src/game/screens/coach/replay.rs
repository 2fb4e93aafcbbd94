//! Plays a robot's run on the timeline, with a step for each command. The solution and the review both use it.

use bevy::prelude::*;

use crate::game::board::{
    Actor, CloseUp, DrawnSetup, FollowsActor, How, MachineTriggered, Motion, Moved, Placement, Robot,
    ShownRun, Trail, TrailsTheRobot, route_of,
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
    let trail = Trail::driven(&route_of(&run));
    let setup = DrawnSetup(Setup::Puzzle(run.puzzle().clone()));
    (Replay { drawn: timeline.between() }, setup, ShownRun(run), timeline, children![(trail, TrailsTheRobot)])
}

/// Says in words where the robot is at the timeline's current step.
pub fn bearings(run: &Run, timeline: &Timeline) -> Option<Phrase> {
    let state = run.states().get(timeline.step() as usize)?;
    Some(say!("robot-at", pose = state.pose))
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
    screen: Single<(Entity, &mut Replay, &ShownRun, Ref<Timeline>, &Actor), With<InSight>>,
    mut robots: Query<(&mut Robot, Ref<Motion>, &mut Placement)>,
    clock: Res<Clock>,
    mut triggered: MessageWriter<MachineTriggered>,
) {
    let (screen, mut replay, run, timeline, actor) = screen.into_inner();
    let Ok((mut robot, motion, mut placement)) = robots.get_mut(actor.0) else { return };
    // The review of a win opens while the robot is still driving to the goal. That animation finishes first.
    if !motion.is_still() || !(timeline.is_changed() || motion.is_changed()) {
        return;
    }
    let movement = |index: u32| Some(Movement::of(run.step(index as usize)?, run.puzzle().board()));
    let (step, part) = timeline.drawn(clock.tick);
    let at_the_end = MovementFrame::standing(run.pose(), run.state().layer);
    robot.stand(
        &mut placement,
        movement(step).map_or(at_the_end, |movement| movement.at(part)),
        step as usize,
    );

    // Machines are set off only when the timeline plays forwards, and not when it goes back or jumps.
    let (last_step, last_part) = std::mem::replace(&mut replay.drawn, (step, part));
    if (last_step..=last_step + 1).contains(&step)
        && let Some(movement) = movement(last_step)
    {
        for (machine, cell) in
            movement.triggered_between(last_part, if step == last_step { part } else { 1.0 })
        {
            triggered.write(MachineTriggered { screen, machine, cell });
        }
    }
}
