//! Worksheets, in black on white. They are laid out once as figures, which are then written as PDF or SVG.

mod booklet;
mod card;
mod diagram;
mod figure;
mod key;
mod pdf;
mod svg;
mod symbols;
mod type_case;

pub use booklet::Worksheet;
