//! The five things that a robot can be told.

use std::fmt;

/// A command to the robot. Each costs 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Command {
    /// Drive one cell ahead.
    Go1,
    /// Drive two cells ahead.
    Go2,
    /// Drive three cells ahead.
    Go3,
    /// Make a quarter turn to the left.
    TurnLeft,
    /// Make a quarter turn to the right.
    TurnRight,
}

impl Command {
    /// The order in which a search tries them. Share codes store a command as its place here.
    pub(crate) const ALL: [Self; 5] = [Self::Go1, Self::Go2, Self::Go3, Self::TurnLeft, Self::TurnRight];

    /// How many cells it drives: 0 for a turn.
    pub const fn cells(self) -> u32 {
        match self {
            Self::Go1 => 1,
            Self::Go2 => 2,
            Self::Go3 => 3,
            Self::TurnLeft | Self::TurnRight => 0,
        }
    }

    /// How many quarter turns it makes: 0 for a Go.
    pub(crate) const fn turns(self) -> u32 {
        (self.cells() == 0) as u32
    }

    /// Its one-character form in a command list.
    pub(crate) const fn letter(self) -> char {
        ['1', '2', '3', 'L', 'R'][self as usize]
    }
}

/// Writes the long form of a command list: `Go 3`, `Turn left`.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Go 1", "Go 2", "Go 3", "Turn left", "Turn right"][*self as usize])
    }
}
