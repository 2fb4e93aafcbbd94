//! Faults that show in one place and have their cause in another.

use super::case::{self, Failure};
use super::cursor::{Cursor, words};
use crate::level::scan::integer;
use crate::level::{Fault, Kind};

/// The `failure` of the case at `cursor`, moved to its cause if that is plain.
pub fn place(failure: Failure, cursor: Cursor<'_>, kind: Kind, follows_a_case: bool) -> Failure {
    let (before, line) = (cursor.previous_line(), cursor.peek_line().unwrap_or_default());
    let error = if follows_a_case && case::read(cursor, kind.other()).is_ok() {
        Fault::MixedKinds.at(cursor.span(line))
    } else if is_half_a_size(before) && is_row_or_pose(line) {
        Fault::BadSize.at(cursor.span(before))
    } else {
        failure.error
    };
    Failure { error, ..failure }
}

/// A size with a typing slip in it is skipped as a title.
fn is_half_a_size(line: &str) -> bool {
    words(line).take(3).count() == 2 && words(line).filter_map(integer).count() == 1
}

fn is_row_or_pose(line: &str) -> bool {
    words(line).take(4).count() == 3 || words(line).all(|word| matches!(word, "0" | "1"))
}
