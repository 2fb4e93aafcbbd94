//! The list of games, and which game each kind of answer belongs to. No other shared code tells the games apart.

use std::sync::LazyLock;

use super::answer::{Answer, StoredAnswer};
use super::best_start::BestStartGame;
use super::cones::ConesGame;
use super::game::Game;
use super::robot::RobotGame;
use crate::level::{Kind, Setup};

pub const ROBOT: &dyn Game = &RobotGame;
pub const BEST_START: &dyn Game = &BestStartGame;
pub const CONES: &dyn Game = &ConesGame;

pub const ALL: [&dyn Game; 3] = [ROBOT, BEST_START, CONES];

/// The game that is played on a kind of board when the level asks for no other.
pub fn usual_for(kind: Kind) -> &'static dyn Game {
    match kind {
        Kind::Puzzle => ROBOT,
        Kind::Sandbox => BEST_START,
    }
}

/// The values that the `challenge` field of a RON level may have.
pub fn challenge_names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| ALL.into_iter().filter_map(|game| game.info().challenge_name).collect());
    &NAMES
}

/// The game that has one of the [`challenge_names`].
pub fn challenge_named(name: &str) -> Option<&'static dyn Game> {
    ALL.into_iter().find(|game| game.info().challenge_name == Some(name))
}

impl Answer {
    pub fn game(&self) -> &'static dyn Game {
        match self {
            Self::Run(_) => ROBOT,
            Self::Start(_) => BEST_START,
            Self::Cones(_) => CONES,
        }
    }

    /// Plays the answer on `setup`, and gives its score. `None` if it does not win there.
    pub fn score(&self, setup: &Setup) -> Option<u32> {
        self.game().score(setup, self)
    }

    /// The answer as the player's files hold it. `None` if it cannot be played on `setup`.
    pub fn stored(&self, setup: &Setup) -> Option<StoredAnswer> {
        self.game().store(setup, self)
    }
}

impl StoredAnswer {
    pub fn game(&self) -> &'static dyn Game {
        match self {
            Self::Run(_) => ROBOT,
            Self::Start { .. } => BEST_START,
            Self::Cones(_) => CONES,
        }
    }

    /// `None` if the file has misspelt it, which can happen only by editing the file.
    pub fn answer(&self) -> Option<Answer> {
        self.game().load(self)
    }
}
