//! The messages that report what the robot has done, and the components that hold the run on screen.
//! Animation, sound and speech each read the messages independently.

use bevy::prelude::*;

use crate::rules::{Cell, Command, Layer, Machine, Refusal, Run, State, Step};

/// The run that a screen shows.
#[derive(Component, Deref, DerefMut)]
pub struct ShownRun(pub Run);

/// The parcels and the gates as a screen currently draws them. This follows the robot's animation, which may
/// lag behind the run.
#[derive(Component, Default, PartialEq, Deref)]
pub struct ShownLayer(pub Layer);

/// Sent when the robot's animation reaches a machine and triggers it.
#[derive(Message, Clone, Copy, Debug)]
pub struct MachineTriggered {
    pub screen: Entity,
    pub machine: Machine,
    pub cell: Cell,
}

/// Sent as soon as the rules have moved a screen's robot or refused to, before any animation.
#[derive(Message, Clone, Copy, Debug)]
pub struct Moved {
    pub screen: Entity,
    pub how: How,
    /// The state after the move.
    pub to: State,
    /// The number of commands in the run after the move.
    pub count: usize,
}

impl Moved {
    /// The message for a move that has left the robot at the end of `run`.
    pub fn to_end_of(run: &Run, screen: Entity, how: How) -> Self {
        Self { screen, how, to: run.state(), count: run.commands().len() }
    }
}

/// The cause of a move.
#[derive(Clone, Copy, Debug)]
pub enum How {
    /// The player gave a command.
    Steered(Step),
    /// The player redid a command that had been undone.
    Redone(Step),
    /// The playback of a run has reached a command. The playback positions the robot itself, so this starts
    /// no animation.
    Replayed(Step),
    /// The player gave a command that the rules do not allow.
    Refused { command: Command, refusal: Refusal },
    /// The player undid a command, restarted, or undid a restart.
    Undone { from: State },
    /// The review of a run sent the robot back to just before a wasted command.
    Rewound { from: State },
    /// A whole run was loaded, and the robot appears at its end with no animation.
    Placed,
}
