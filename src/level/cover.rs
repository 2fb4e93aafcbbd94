//! A pack's cover: its title, author and note, and the help that it allows players.

use super::{Fault, TextField};

/// The most levels in a pack that is stored as one file or one code. A folder may hold more.
pub const MAX_LEVELS: usize = 1_000;

/// Everything about a pack except its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cover {
    pub title: String,
    pub author: String,
    pub note: String,
    pub terms: Terms,
}

impl Cover {
    /// Applies a user's edits to this cover. `shown` is the cover as the user first saw it, and `wanted` is
    /// what they changed it to. Only the fields that they changed are copied, so a change that was made to
    /// another field in the meantime is kept.
    pub fn apply_edits(&mut self, shown: &Self, wanted: &Self) {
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

    /// Fails if the title, the author or the note is too long.
    pub fn check_words(&self) -> Result<(), Fault> {
        TextField::check(&[&self.title, &self.author, &self.note]).map_err(Fault::TooLong)
    }
}

/// What a pack's author lets a player see of a level before winning it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// True if the player may use hints, see the solution, watch the search, and open the level in the
    /// editor.
    pub help: bool,
    pub show_par: bool,
}

impl Terms {
    /// The terms of an ordinary pack, which allows help and shows par.
    pub const OPEN: Self = Self { help: true, show_par: true };

    /// Combines two sets of terms into one that allows only what both of them allow.
    pub fn and(self, other: Self) -> Self {
        Self { help: self.help && other.help, show_par: self.show_par && other.show_par }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self::OPEN
    }
}
