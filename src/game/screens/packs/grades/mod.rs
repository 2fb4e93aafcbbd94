//! The gradebook, in which a teacher grades the students' hand-ins for a pack.
//!
//! - `screen` has its state and its actions.
//! - `panel` lays it out, and `table` draws the table of students and levels.
//! - `student_sheet` is the menu for one student's row.

mod panel;
mod screen;
mod student_sheet;
mod table;

use bevy::prelude::*;
pub use screen::{
    ADD_FILES, CLEAR, GRADE, GradesScreen, SAVE_XLSX, ShowGrades, are_hand_ins, pack_for, papers,
};
#[cfg(test)]
pub use student_sheet::ShowStudent;
pub use student_sheet::{JOIN, REMOVE_STUDENT, SEPARATE};

pub fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, panel::plugin, student_sheet::plugin));
}
