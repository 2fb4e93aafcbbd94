//! Applies actions one at a time and in order, even when some of them open or close screens.
//!
//! The stack of screens is not a Bevy state, because a state changes only once a frame. On a slow machine the
//! keys `S S Esc 3` can arrive in one frame, and they must still reach three screens in turn. So each action
//! is triggered on the top screen, its commands are applied, and [`Settle`] runs, all before the next action
//! is looked at.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::action::{Action, FollowUps};
use super::clock::{Awake, Clock};
use super::schedule::{Phase, Settle, StoreUnfinished};
use super::screen::Stack;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<FollowUps>()
        .add_systems(PostStartup, settle)
        .add_systems(Update, (apply_written.in_set(Phase::Apply), settle_and_store.in_set(Phase::Rest)));
}

/// Applies the actions that have been written as messages, which is how panels and the platform send them.
fn apply_written(world: &mut World) {
    let actions: Vec<Action> = world.resource_mut::<Messages<Action>>().drain().collect();
    for action in actions {
        apply(world, &action);
    }
}

/// Applies one action to the top screen, and then any follow-up actions that it queues.
pub fn apply(world: &mut World, action: &Action) {
    world.resource_mut::<Awake>().stay();
    world.resource_mut::<Clock>().note_an_action();
    trigger_on_top(world, action);
    settle(world);
}

fn trigger_on_top(world: &mut World, action: &Action) {
    if let Some(top) = world.resource::<Stack>().top() {
        action.trigger(world, top);
    }
}

/// Runs [`Settle`] and applies follow-up actions in turn, until none is left and the top screen has stopped
/// changing. The follow-ups of a follow-up go to the front of the queue.
fn settle(world: &mut World) {
    let mut waiting = VecDeque::new();
    loop {
        let visit = world.resource::<Stack>().visit();
        world.run_schedule(Settle);
        for action in world.resource_mut::<FollowUps>().0.drain(..).rev() {
            waiting.push_front(action);
        }
        // If `Settle` changed the top screen, it runs again so that the new screen has made its offers.
        if world.resource::<Stack>().visit() != visit {
            continue;
        }
        let Some(action) = waiting.pop_front() else { return };
        trigger_on_top(world, &action);
    }
}

/// Catches up with whatever changed in this frame without an action, such as a job finishing. Then stores the
/// work in progress, unless something is animating.
fn settle_and_store(world: &mut World) {
    settle(world);
    if !world.resource::<Clock>().is_moving() {
        world.run_schedule(StoreUnfinished);
    }
}
