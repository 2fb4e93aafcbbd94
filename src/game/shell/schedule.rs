//! The game's own schedules and system sets, and the order in which they run.
//!
//! A feature orders its systems by putting each in one of these sets, so it seldom has to name another
//! feature's systems. [`Phase`] divides up a frame, and [`Settling`] divides up the work that follows each
//! action.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use Phase::*;
    add_sequential_schedule(app, Settle);
    add_sequential_schedule(app, StoreUnfinished);
    app.configure_sets(Update, (Read, Apply, Steer, Animate, React, Rest, Describe, Aim, Draw).chain());
    let settling = (
        Settling::Files,
        Settling::Pieces,
        Settling::Follow,
        Settling::Keep,
        Settling::Withdraw,
        Settling::OfferEverywhere,
        Settling::Offer,
        Settling::PassOn,
    );
    app.configure_sets(Settle, settling.chain());
}

/// Adds a schedule that runs on one thread. Use it for a schedule that runs often and has only small systems,
/// where handing them to other threads would cost more time than it saves.
pub fn add_sequential_schedule(app: &mut App, label: impl ScheduleLabel) {
    let mut schedule = Schedule::new(label);
    // An executor made with `default` would not apply the commands of the schedule's last systems. One made
    // with `new` does.
    schedule.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(schedule);
}

/// The parts of a frame's `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Input is collected from devices, and messages from other threads.
    Read,
    /// The actions that panels and the platform have written are applied.
    Apply,
    /// Queued key presses and gamepad buttons are turned into actions and applied, one at a time.
    Steer,
    /// Animations advance, and the results of finished background jobs are collected.
    Animate,
    /// Features react to how far the animations have got, such as a timeline reaching its next step.
    React,
    /// [`Settle`] runs once more, to catch up with the phases above. If nothing is animating, [`StoreUnfinished`] runs
    /// too.
    Rest,
    /// Features copy their state into the components that say what the board should show.
    Describe,
    /// The camera moves to follow the board and the robot.
    Aim,
    /// The board's components are turned into sprites, meshes and textures, and sound cues are played.
    Draw,
}

/// The schedule in which features react to an action and say again which verbs they offer.
///
/// It runs after every action, and not just once a frame. So when several actions arrive in one frame, each
/// one sees all the effects of those before it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

/// The parts of [`Settle`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Settling {
    /// Packs and the open level are read again if their source has changed. This may replace the open level.
    Files,
    /// The pieces on the board, and speech, catch up with new moves and with changes painted on the board.
    Pieces,
    /// Features react to changed components. They may open and close screens.
    Follow,
    /// The editor stores its draft.
    Keep,
    /// Every screen's offers are emptied.
    Withdraw,
    /// Features offer the verbs that mean the same on many screens, such as Help and Quit.
    OfferEverywhere,
    /// Each screen offers its own verbs. For the same verb, these replace what `OfferEverywhere` offered.
    Offer,
    /// A pop-up menu copies the offers of the screen beneath it, which are complete by this point.
    PassOn,
}

/// The schedule that stores work in progress, such as an unfinished run, so that it survives a crash. It runs
/// in each frame in which nothing is animating, and before any screen is opened or closed.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct StoreUnfinished;
