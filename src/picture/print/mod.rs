//! Printable worksheets, in black and white. A worksheet is laid out once, as figures that are independent of
//! the file format, and those are then written as PDF or SVG.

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
