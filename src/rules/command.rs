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
    /// The order of their keys.
    pub(crate) const IN_A_ROW: [Self; 5] = [Self::TurnLeft, Self::Go1, Self::Go2, Self::Go3, Self::TurnRight];
    pub(crate) const NAMES: &[&str] = &["Go1", "Go2", "Go3", "TurnLeft", "TurnRight"];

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

    /// Its name in a level's `commands`.
    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Its one-character form in a command list.
    pub(crate) const fn letter(self) -> char {
        ['1', '2', '3', 'L', 'R'][self as usize]
    }
}

/// The commands that a robot has: at least one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandSet(u8);

impl CommandSet {
    pub const ALL: Self = Self(0b11111);

    pub fn of(commands: impl IntoIterator<Item = Command>) -> Option<Self> {
        Self::from_bits(commands.into_iter().fold(0, |bits, command| bits | 1 << command as u8))
    }

    /// The inverse of [`Self::bits`].
    pub fn from_bits(bits: u8) -> Option<Self> {
        (1..=Self::ALL.0).contains(&bits).then_some(Self(bits))
    }

    /// A bit for each command, in the order of [`Command::ALL`].
    pub fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn has(self, command: Command) -> bool {
        self.0 & 1 << command as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Command> {
        Command::ALL.into_iter().filter(move |&command| self.has(command))
    }

    /// With `command` if it was missing, and otherwise without it. `None` if it was the only one.
    pub fn toggled(self, command: Command) -> Option<Self> {
        Self::from_bits(self.0 ^ 1 << command as u8)
    }
}

/// Writes the long form of a command list: `Go 3`, `Turn left`.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Go 1", "Go 2", "Go 3", "Turn left", "Turn right"][*self as usize])
    }
}
