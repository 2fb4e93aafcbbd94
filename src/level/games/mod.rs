//! The games that a level can be played as: steering the robot, finding the car's best start, and Cones.
//!
//! Each game has one file here, which says what its moves are, what an answer is worth, how its par is found and
//! how an answer is written. The rest of Parbot is written once over the [`Game`] trait, and never asks which
//! game it has: undo, the unfinished attempt, results and stars, help, codes, hand-ins and grading.
//!
//! To add a game, write its file, give its answers a variant in `answer.rs`, and add it to `list.rs`.

mod answer;
mod best_start;
mod cones;
mod game;
mod list;
mod robot;
mod slips;
mod undo;

pub use answer::{Answer, StoredAnswer};
pub use cones::{ConeLayout, NoPlaceForACone};
pub use game::{Game, Scoring, Study};
pub use list::{ALL, BEST_START, CONES, ROBOT, challenge_named, challenge_names, usual_for};
pub use slips::CommonSlip;
pub use undo::UndoHistory;

#[cfg(test)]
mod tests;
