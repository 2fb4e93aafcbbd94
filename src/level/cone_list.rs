//! Reads a typed list of cones, such as `4,5 2,3`. It also accepts `[[4, 5], [2, 3]]`, which is what `parbot
//! clean --cones --json` prints.

use super::parsing::{integer, quote, span_of};
use super::source::is_blank;
use super::{Fault, Spanned};
use crate::rules::{Cell, Sandbox};

/// Reads each cone as a row and a column, counted from 1. Fails if a cone is repeated, or cannot be placed on
/// `sandbox`.
pub fn read(sandbox: &Sandbox, text: &str) -> Result<Vec<Cell>, Spanned> {
    let is_a_gap = |character: char| is_blank(character) || ",;()[]".contains(character);
    let mut words = text.split(is_a_gap).filter(|word| !word.is_empty());
    let mut cones = Vec::new();
    while let Some(row) = words.next() {
        let col = words.next().ok_or(Fault::HalfACone.at(span_of(text, row)))?;
        let number =
            |word: &str| integer(word).ok_or_else(|| Fault::NotANumber(quote(word)).at(span_of(text, word)));
        let place = usize::try_from(number(row)?).ok().zip(usize::try_from(number(col)?).ok());
        let cell = place.and_then(|(row, col)| Cell::new(row, col));
        match cell {
            Some(cell) if !cones.contains(&cell) && sandbox.with_cones(&[cell]).is_some() => cones.push(cell),
            Some(_) | None => {
                return Err(Fault::NoPlaceForACone.at(span_of(text, row).start..span_of(text, col).end));
            }
        }
    }
    Ok(cones)
}
