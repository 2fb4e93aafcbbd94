//! The five commands that the robot can be given, and the set of them that a level allows.

use std::fmt;

/// A command to the robot. Every command adds 1 to the count of a run.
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
    /// Every command, in the order in which a search tries them. Share codes store a command as its index in
    /// this list, so the order must not change.
    pub(crate) const ALL: [Self; 5] = [Self::Go1, Self::Go2, Self::Go3, Self::TurnLeft, Self::TurnRight];
    /// Every command, in the order in which buttons and pictures show them from left to right.
    pub(crate) const IN_A_ROW: [Self; 5] = [Self::TurnLeft, Self::Go1, Self::Go2, Self::Go3, Self::TurnRight];
    pub(crate) const NAMES: &[&str] = &["Go1", "Go2", "Go3", "TurnLeft", "TurnRight"];

    /// The number of cells that the command drives: 0 for a turn.
    pub const fn cells(self) -> u32 {
        match self {
            Self::Go1 => 1,
            Self::Go2 => 2,
            Self::Go3 => 3,
            Self::TurnLeft | Self::TurnRight => 0,
        }
    }

    /// The number of quarter turns that the command makes: 0 for a Go.
    pub(crate) const fn turns(self) -> u32 {
        (self.cells() == 0) as u32
    }

    /// The command's name in the `commands` field of a level file.
    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The single character for the command in a typed list of commands.
    pub(crate) const fn letter(self) -> char {
        ['1', '2', '3', 'L', 'R'][self as usize]
    }
}

/// The set of commands that a level gives the robot. It is never empty.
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

    /// The set with `command` added if it was missing, or removed if it was there. Returns `None` if that
    /// would leave the set empty.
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
