//! The length limits on the name, author and note of a level or a pack, and on a level's hint.

/// The most characters in a name or an author.
pub const MAX_NAME: usize = 1_000;
/// The most characters in a note.
pub const MAX_NOTE: usize = 20_000;
/// The most characters in a hint.
pub const MAX_HINT: usize = 1_000;

/// Which of the text fields of a level or a pack is meant. A pack's title counts as its `Name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Name,
    Author,
    Note,
    Hint,
}

impl TextField {
    /// True if `text` is within this field's length limit.
    pub fn has_room_for(self, text: &str) -> bool {
        let limit = match self {
            Self::Name | Self::Author => MAX_NAME,
            Self::Note => MAX_NOTE,
            Self::Hint => MAX_HINT,
        };
        text.chars().nth(limit).is_none()
    }

    /// Checks the lengths of a name, an author, a note and any hint, in that order. The error is the first that is
    /// too long.
    pub fn check(texts: &[&str]) -> Result<(), Self> {
        for (which, text) in [Self::Name, Self::Author, Self::Note, Self::Hint].into_iter().zip(texts) {
            if !which.has_room_for(text) {
                return Err(which);
            }
        }
        Ok(())
    }
}

/// Turns a name into lower-case words joined by hyphens, so that `Factory floor!` becomes `factory-floor`.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
