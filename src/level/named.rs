//! A level as files and codes hold it: a setup, the words that go with it, and the game that it asks for.

use super::{Answer, Fault, Game, Key, Setup, TextField, games};

/// A puzzle or a sandbox, with the words that go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// The level's name. Judge text has no name in it, so such a level is named after its file.
    pub name: String,
    /// Who made the level. It may be empty.
    pub author: String,
    /// A line that is shown to the player. It may be empty.
    pub note: String,
    /// A nudge that the player gets when they first ask for a hint. It may be empty.
    pub hint: String,
    /// The board and its pieces.
    pub setup: Setup,
    /// The game that the level opens in, if it names one. A sandbox that names none opens in free play.
    pub(crate) challenge: Option<&'static dyn Game>,
}

impl Level {
    pub(crate) fn new(name: impl Into<String>, setup: Setup) -> Self {
        Self {
            name: name.into(),
            author: String::new(),
            note: String::new(),
            hint: String::new(),
            setup,
            challenge: None,
        }
    }

    /// True if the level has no machines, no missing commands and no challenge.
    pub(crate) fn is_plain(&self) -> bool {
        self.setup.is_plain() && self.challenge.is_none()
    }

    /// The game that the level asks for, or else the usual one for its kind of board.
    pub(crate) fn requested_game(&self) -> &'static dyn Game {
        self.challenge.unwrap_or(games::usual_for(self.setup.kind()))
    }

    /// The game in which results on the level are earned. It is the requested one unless the board is too large
    /// for that.
    pub(crate) fn game(&self) -> &'static dyn Game {
        let (requested, kind) = (self.requested_game(), self.setup.kind());
        if requested.info().board == kind && requested.fits(&self.setup) {
            requested
        } else {
            games::usual_for(kind)
        }
    }

    /// The key under which the level's results are stored.
    pub(crate) fn key(&self) -> Key {
        self.setup.key().with_suffix(self.game().info().key_suffix)
    }

    /// Refuses a name, an author, a note or a hint that is longer than its limit.
    pub(crate) fn check_words(&self) -> Result<(), Fault> {
        TextField::check(&[&self.name, &self.author, &self.note, &self.hint]).map_err(Fault::TooLong)
    }
}

/// One level that was read from a text, and the moves that came with it if the text was a share code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelAndRun {
    pub level: Level,
    /// The rules allow these moves, but they need not win.
    pub attempt: Option<Answer>,
}

impl LevelAndRun {
    /// A level that came with no moves.
    pub fn bare(level: Level) -> Self {
        Self { level, attempt: None }
    }
}
