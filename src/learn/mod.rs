//! Learn search, the course, and the pictures of searches that the search view shares with it.
//!
//! A lesson is plain data, which is worked out from a seed by running real searches on a generated board. The window
//! only shows it, so every lesson can be played through in a test with no window.
//!
//! - `view` describes what is on screen at one moment: boards with their marks, the queue, and a line of the program.
//!   `description` puts a board in words.
//! - `programs` has the programs that the course shows.
//! - `step` has the kinds of task, and `sitting` follows a learner through them.
//! - `lessons/` has the ten lessons. They find their boards with `boards`, and ask what they have in common through
//!   `questions`. `painting` is the task in which the learner paints walls.
//! - `comparison` runs a second search, or a second car, beside the right one.

mod boards;
mod comparison;
mod description;
mod lessons;
mod painting;
mod programs;
mod questions;
mod sitting;
mod step;
mod view;

pub use comparison::{Comparison, Rival};
pub use lessons::{LESSONS, lesson_in_link};
pub use programs::{Change, Line, Problem, Program};
pub use sitting::Sitting;
pub use step::{Answer, Aside};
pub use view::{Look, Mark, Scene, Spot, View};

#[cfg(test)]
mod tests;
