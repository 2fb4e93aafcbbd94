//! Dialogs: their frame, and the ones that belong to no one feature.

pub mod common;
pub mod dialog;
pub mod menu;
pub mod path_dialog;
