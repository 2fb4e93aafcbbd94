//! How long a level's name, author and note may be.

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
    /// Whether `text` is within the limit.
    pub fn admits(self, text: &str) -> bool {
        let limit = match self {
            Self::Name | Self::Author => MAX_NAME,
            Self::Note => MAX_NOTE,
        };
        text.chars().nth(limit).is_none()
    }
}
