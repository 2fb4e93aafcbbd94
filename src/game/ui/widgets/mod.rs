//! The parts that panels are made of, with a module for each job.
//!
//! A widget is a function, or a struct with a `show` method. Either takes egui's `Ui` and then the panel's `Hud`.

pub mod button_rows;
pub mod buttons;
pub mod callout;
pub mod car_rules;
pub mod fault;
pub mod form;
pub mod glyphs;
pub mod label;
pub mod list;
pub mod scores;
pub mod scroll;
pub mod stats;
pub mod surface;
pub mod tape;
pub mod text_field;
pub mod thumbnails;
mod wrap_buttons;
