//! What a player gives for a level, in memory and in their files. There is a variant of each for each game.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Command, Pose};

/// A player's moves on a level, in a form that can be played again. They need not win: an unfinished attempt is
/// an `Answer` too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The commands that were given to the robot.
    Run(Vec<Command>),
    /// The start that was chosen for the car.
    Start(Pose),
    /// The cells on which cones were put down.
    Cones(Vec<Cell>),
}

impl Answer {
    /// True if no move has been made, so that there is nothing to store, share or watch.
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Run(commands) => commands.is_empty(),
            Self::Start(_) => false,
            Self::Cones(cones) => cones.is_empty(),
        }
    }
}

/// An [`Answer`] as it is written in the player's files. The names and fields are a stored format.
///
/// A file may have been edited by hand, so nothing here is believed until it has been played again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
pub enum StoredAnswer {
    /// One character for each command.
    Run(String),
    /// `cleaned` is stored so that the result can be listed where its board is not at hand.
    Start { row: usize, col: usize, facing: String, cleaned: u32 },
    /// The row and the column of each cone.
    Cones(Vec<(usize, usize)>),
}

impl StoredAnswer {
    /// The score that the file claims: commands given, cells cleaned, or cones put down.
    pub fn score(&self) -> u32 {
        match self {
            Self::Run(commands) => commands.len() as u32,
            Self::Start { cleaned, .. } => *cleaned,
            Self::Cones(cones) => cones.len() as u32,
        }
    }
}
