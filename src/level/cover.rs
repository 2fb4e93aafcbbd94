//! What a pack says of itself, apart from its levels.

use super::{Fault, Words};

/// The most levels in a pack that is one file or one code.
pub const MAX_LEVELS: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    pub title: String,
    pub author: String,
    pub note: String,
    pub terms: Terms,
}

impl Cover {
    /// Takes each part in which `wanted` differs from `shown`, and keeps its own for the rest.
    pub fn take_changes(&mut self, shown: &Self, wanted: &Self) {
        fn take<T: Clone + PartialEq>(own: &mut T, shown: &T, wanted: &T) {
            if shown != wanted {
                own.clone_from(wanted);
            }
        }
        take(&mut self.title, &shown.title, &wanted.title);
        take(&mut self.author, &shown.author, &wanted.author);
        take(&mut self.note, &shown.note, &wanted.note);
        take(&mut self.terms.help, &shown.terms.help, &wanted.terms.help);
        take(&mut self.terms.show_par, &shown.terms.show_par, &wanted.terms.show_par);
    }

    /// Refuses a title, an author or a note that is past its limit.
    pub fn check_words(&self) -> Result<(), Fault> {
        Words::check([&self.title, &self.author, &self.note]).map_err(Fault::TooLong)
    }
}

/// What a player may see of a level before it is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// Hints, the solution, the search and the editor.
    pub help: bool,
    pub show_par: bool,
}

impl Terms {
    pub const OPEN: Self = Self { help: true, show_par: true };

    /// Only what both allow.
    pub fn and(self, other: Self) -> Self {
        Self { help: self.help && other.help, show_par: self.show_par && other.show_par }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self::OPEN
    }
}
