//! The order of everything, in one place.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use Phase::*;
    add_sequential_schedule(app, Settle);
    add_sequential_schedule(app, Store);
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

/// Adds a schedule that runs often and has only small systems, for which threads would cost more than they save.
pub fn add_sequential_schedule(app: &mut App, label: impl ScheduleLabel) {
    let mut schedule = Schedule::new(label);
    // Unlike `new`, `default` would leave the last systems' commands unapplied.
    schedule.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(schedule);
}

/// The parts of a frame's `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices and other threads are heard.
    Read,
    /// The actions that panels and the platform have written are applied.
    Apply,
    /// Keys and gamepad buttons are applied, one at a time.
    Steer,
    /// Time passes, and finished jobs are collected.
    Animate,
    /// What follows from that: a timeline's steps, an arrival.
    React,
    /// [`Settle`] runs once more, and [`Store`] if nothing moves.
    Rest,
    /// Features put their state into the board's components.
    Describe,
    /// The camera follows.
    Aim,
    /// The board's components become sprites, meshes and textures, and cues become sound.
    Draw,
}

/// Runs after every action, so that the next one finds all that follows from it, even within a frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settle;

/// The parts of [`Settle`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Settling {
    /// The open level is read again if its file has changed, which may replace it.
    Files,
    /// Pieces take in the steps that have been made, and the boards that have been painted.
    Pieces,
    /// Features react to changed components. They may open and close screens.
    Follow,
    /// Unsaved work is stored.
    Keep,
    /// Every screen's offers are emptied.
    Withdraw,
    /// Verbs that mean the same on every screen are offered.
    OfferEverywhere,
    /// Each screen offers its own, which replace those.
    Offer,
    /// A menu offers what the screen beneath it does.
    PassOn,
}

/// Stores what should survive a crash. Runs when nothing moves, and before any change of screen.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Store;
