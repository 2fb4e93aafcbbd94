//! What every game must say about itself.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::pin::Pin;

use super::answer::{Answer, StoredAnswer};
use super::slips::CommonSlip;
use crate::assets::AssetFile;
use crate::level::bytes::Unpacker;
use crate::level::{Fault, Kind, Setup};
use crate::rules::{Cell, Stars};
use crate::search::job::Meter;

/// A search that reports to a [`Meter`]. It is boxed because the methods of a trait object cannot be `async`.
pub type Searching<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// A way to play a level and be scored against par.
///
/// A method that is given another game's answer, or the wrong kind of board, finds nothing in it: it gives
/// `None` or `false`, or writes nothing.
///
/// A `Level` holds a reference to its game, and the supertraits keep `Level` as safe to share as plain data.
pub trait Game: Debug + Sync + RefUnwindSafe {
    fn info(&self) -> &'static GameInfo;

    /// Whether the game can be played on a board of its kind. Some have a limit on the size.
    fn fits(&self, _setup: &Setup) -> bool {
        true
    }

    /// Whether the rules allow every move of `attempt`, whether or not it wins.
    fn allows(&self, setup: &Setup, attempt: &Answer) -> bool;

    /// Plays `answer` on `setup`, and gives its score. `None` if it does not win.
    fn score(&self, setup: &Setup, answer: &Answer) -> Option<u32>;

    fn stars(&self, score: u32, par: u32) -> Stars;

    /// Finds par, and the mistake that is commonest among a class's winning `answers`.
    fn study<'a>(
        &self,
        setup: &'a Setup,
        answers: &'a [&'a Answer],
        meter: &'a Meter,
    ) -> Searching<'a, Study>;

    /// Whether a winning answer can have this score on a level whose par is 0.
    fn may_score_at_par_zero(&self, _score: u32) -> bool {
        true
    }

    /// The answer that a picture or an answer key shows. `None` if the search finds none.
    fn answer_key<'a>(&self, setup: &'a Setup, meter: &'a Meter) -> Searching<'a, Option<Answer>>;

    /// Whether help on one of two setups gives the other away too.
    fn have_the_same_answers(&self, one: &Setup, other: &Setup) -> bool {
        one == other
    }

    /// What an author should be warned of in a level that asks for this game and has this `par`, with the cell
    /// that the warning is about, if there is one.
    fn warning(&self, _setup: &Setup, _par: Option<u32>) -> Option<(Fault, Option<Cell>)> {
        None
    }

    /// Appends `answer` to the bytes of a code.
    fn pack(&self, answer: &Answer, bytes: &mut Vec<u8>);

    /// Reads what [`Self::pack`] wrote.
    fn unpack(&self, unpacker: &mut Unpacker) -> Result<Answer, Fault>;

    /// Writes `answer` for the player's files.
    fn store(&self, setup: &Setup, answer: &Answer) -> Option<StoredAnswer>;

    /// Reads what [`Self::store`] wrote.
    fn load(&self, stored: &StoredAnswer) -> Option<Answer>;
}

impl PartialEq for dyn Game {
    fn eq(&self, other: &Self) -> bool {
        self.info().hand_in_number == other.info().hand_in_number
    }
}

impl Eq for dyn Game {}

/// The facts about a game that do not depend on a level.
pub struct GameInfo {
    /// The kind of board that the game is played on.
    pub board: Kind,
    pub scoring: Scoring,
    /// The highest par that the search can prove. A higher number in a stored result is only a lower bound.
    pub highest_proved_par: u32,
    /// True if a search that finds no par has proved that the level cannot be won. False if it may have given up.
    pub search_is_complete: bool,
    /// Whether the moves that the player has made so far are stored, restored by Continue, and can be shared.
    pub keeps_attempts: bool,
    /// Whether the editor draws an answer at par, so that opening it counts as help.
    pub editor_shows_answer: bool,
    /// Whether [`Game::answer_key`] is an answer at par, so that printing it would be help.
    pub answer_key_is_at_par: bool,

    /// The art that marks the thumbnail of a level which asks for this game.
    pub emblem: Option<AssetFile>,
    /// The id of the message that says what the score counts.
    pub score_label: &'static str,
    /// The id of a message that adds the game to a level's name, for lists that may have one board twice.
    pub name_in_lists: Option<&'static str>,

    // The remaining fields are part of stored formats, and must never change.
    /// The value of `challenge` in a RON level. JSON has the same in lower case.
    pub challenge_name: Option<&'static str>,
    /// The bit that stands for that `challenge` among the flags of a level in a code, or 0 if there is none.
    pub challenge_flag: u8,
    /// The number that comes before an answer in a hand-in, from 1 to 127.
    pub hand_in_number: u8,
    /// Added to a board's key, so that the results of two games on one board are kept apart.
    pub key_suffix: &'static str,
}

impl GameInfo {
    /// The par that was stored beside a result, unless that number is only a lower bound.
    pub fn proved_par(&self, stored: u32) -> Option<u32> {
        (stored <= self.highest_proved_par).then_some(stored)
    }
}

/// Whether a lower or a higher score is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// As in golf. Only these games are on a scorecard.
    Fewest,
    Most,
}

impl Scoring {
    /// A number that is higher for a better score.
    pub fn merit(self, score: u32) -> i64 {
        match self {
            Self::Fewest => -i64::from(score),
            Self::Most => i64::from(score),
        }
    }

    pub fn beats(self, score: u32, other: u32) -> bool {
        self.merit(score) > self.merit(other)
    }
}

/// What grading needs to know of one level.
#[derive(Default)]
pub struct Study {
    /// `None` on a level that cannot be won, and where par is not proved.
    pub par: Option<u32>,
    pub commonest_slip: Option<CommonSlip>,
}
