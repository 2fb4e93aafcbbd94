//! Applies actions in order, across any changes of screen among them.
//!
//! The stack is not a Bevy state, because a state changes once a frame: `S S Esc 3` in one frame must
//! reach three screens in turn. So each action is triggered on the top screen, the world is flushed, and
//! [`Settle`] runs, before the next action is looked at.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::action::{Action, FollowUps};
use super::clock::{Awake, Clock};
use super::schedule::{Phase, Settle, Store};
use super::screen::Stack;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<FollowUps>()
        .add_systems(PostStartup, settle)
        .add_systems(Update, (apply_written.in_set(Phase::Apply), rest.in_set(Phase::Rest)));
}

fn apply_written(world: &mut World) {
    let actions: Vec<Action> = world.resource_mut::<Messages<Action>>().drain().collect();
    for action in actions {
        apply(world, &action);
    }
}

/// Applies one action, and all that follows from it.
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

fn settle(world: &mut World) {
    let mut waiting = VecDeque::new();
    loop {
        let visit = world.resource::<Stack>().visit();
        world.run_schedule(Settle);
        for action in world.resource_mut::<FollowUps>().0.drain(..).rev() {
            waiting.push_front(action);
        }
        // A screen that has just come up must settle too.
        if world.resource::<Stack>().visit() != visit {
            continue;
        }
        let Some(action) = waiting.pop_front() else { return };
        trigger_on_top(world, &action);
    }
}

fn rest(world: &mut World) {
    settle(world);
    if !world.resource::<Clock>().is_moving() {
        world.run_schedule(Store);
    }
}
