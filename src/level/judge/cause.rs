//! Improves the error for a case that could not be read, when the real mistake is not where the reader
//! stopped.

use super::case::{self, ParseFailure};
use super::cursor::{WordCursor, words};
use crate::level::parsing::integer;
use crate::level::{Fault, Kind};

/// Replaces the error in `failure`, for the case at `cursor`, in two situations: the case is valid as the
/// other kind of level, or the line before it looks like its size with a typing mistake.
pub fn point_at_cause(
    failure: ParseFailure,
    cursor: WordCursor<'_>,
    kind: Kind,
    follows_a_case: bool,
) -> ParseFailure {
    let before = cursor.previous_line();
    let line = cursor.peek_line().unwrap_or_default();
    let error = if follows_a_case && case::read(cursor, kind.other()).is_ok() {
        Fault::MixedKinds.at(cursor.span(line))
    } else if is_a_mistyped_size(before) && is_row_or_pose(line) {
        Fault::BadSize.at(cursor.span(before))
    } else {
        failure.error
    };
    ParseFailure { error, ..failure }
}

/// True for a line of two words of which only one is a number, such as `4 x`. The search for cases skips such
/// a line as a title, and then fails on the line after it.
fn is_a_mistyped_size(line: &str) -> bool {
    words(line).take(3).count() == 2 && words(line).filter_map(integer).count() == 1
}

fn is_row_or_pose(line: &str) -> bool {
    words(line).take(4).count() == 3 || words(line).all(|word| matches!(word, "0" | "1"))
}
