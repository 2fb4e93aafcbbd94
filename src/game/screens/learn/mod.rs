//! Learn search, the course. What a lesson asks and answers is in `src/learn/`, and these screens only show it.
//!
//! - `contents` is the list of lessons.
//! - `lesson` has the screen of one lesson, and its actions.
//! - `panel` lays that screen out, and `task_card` is the card on it that asks and answers.

mod contents;
mod lesson;
mod panel;
mod task_card;

use bevy::prelude::*;
pub use contents::{LEARN, ShowCourse};
pub use lesson::{ANOTHER_BOARD, LessonScreen, PREVIOUS_STEP, SHOW_ME};

pub fn plugin(app: &mut App) {
    app.add_plugins((contents::plugin, lesson::plugin, panel::plugin));
}
