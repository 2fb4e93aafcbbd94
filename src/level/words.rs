//! How long a level's name, author and note may be.

use super::{Fault, Level};

/// The most characters in a name, and in an author.
pub const MAX_NAME: usize = 1_000;
/// The most characters in a note.
pub const MAX_NOTE: usize = 20_000;

/// One of the texts that go with a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Name,
    Author,
    Note,
}

impl Words {
    pub fn check(self, text: &str) -> Result<(), Fault> {
        let limit = match self {
            Self::Name | Self::Author => MAX_NAME,
            Self::Note => MAX_NOTE,
        };
        if text.chars().nth(limit).is_some() { Err(Fault::TooLong(self)) } else { Ok(()) }
    }
}

impl Level {
    /// Refuses a name, an author or a note that is past its limit.
    pub(crate) fn check_words(&self) -> Result<(), Fault> {
        Words::Name.check(&self.name)?;
        Words::Author.check(&self.author)?;
        Words::Note.check(&self.note)
    }
}
