//! Printable worksheets, in black and white. A worksheet is laid out once, as drawings that are independent
//! of the file format, and those are then written as PDF or SVG.

mod booklet;
mod card;
mod diagram;
mod drawing;
mod key;
mod pdf;
mod svg;
mod symbols;
mod text_style;

pub use booklet::Worksheet;
