//! What the rules have decided, as messages. Movement, sound and speech each read them for themselves.

use bevy::prelude::*;

use crate::rules::{Cell, Command, Layer, Machine, Pose, Refusal, Run, State, Step};

/// The run that a screen shows.
#[derive(Component, Deref, DerefMut)]
pub struct ShownRun(pub Run);

/// The parcels and the gates as a screen shows them. It follows the drawn robot, which may lag behind the run.
#[derive(Component, Default, PartialEq, Deref)]
pub struct ShownLayer(pub Layer);

/// The drawn robot has set off a machine.
#[derive(Message, Clone, Copy, Debug)]
pub struct Worked {
    pub screen: Entity,
    pub machine: Machine,
    pub cell: Cell,
}

/// The robot of a screen has moved, or has tried to.
#[derive(Message, Clone, Copy, Debug)]
pub struct Moved {
    pub screen: Entity,
    pub how: How,
    /// How things stand now.
    pub to: State,
    /// How many commands have brought it there.
    pub count: usize,
}

impl Moved {
    /// The move with which `run` has come to its end.
    pub fn to_end_of(run: &Run, screen: Entity, how: How) -> Self {
        Self { screen, how, to: run.state(), count: run.commands().len() }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum How {
    /// The player gave a command.
    Steered(Step),
    /// The player gave again a command that was undone.
    Redone(Step),
    /// A timeline has come to a command. The timeline moves the robot itself.
    Replayed(Step),
    /// The player gave a command that the rules do not allow.
    Refused { command: Command, refusal: Refusal },
    /// The player undid a command or restarted, or took back a restart.
    Undone { from: Pose },
    /// A review sent the robot back to before a slip.
    Rewound { from: Pose },
    /// A whole run was put in place.
    Placed,
}
