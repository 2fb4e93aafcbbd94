//! The name, author and note of a level or a pack.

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

    /// Refuses a name, an author or a note that is past its limit.
    pub fn check(texts: [&str; 3]) -> Result<(), Self> {
        for (which, text) in [Self::Name, Self::Author, Self::Note].into_iter().zip(texts) {
            if !which.admits(text) {
                return Err(which);
            }
        }
        Ok(())
    }
}

/// A name's letters and digits in lower case, with a hyphen for each gap.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase()
}
