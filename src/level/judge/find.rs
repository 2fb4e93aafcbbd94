//! Finds the cases among titles, counts and answers, and tells their kind.
//!
//! The text is read line by line as the likelier kind. A line that begins a case is handed to [`case`], and
//! any other is skipped, with a count of the numbers on it. If numbers are left over, or the reading fails,
//! the text is read as the other kind too. Of two readings the one with less left over wins, and of two
//! faults the one that came later.

use super::case::{self, Failure};
use super::cursor::{self, Cursor};
use super::{blame, comments, strings};
use crate::level::scan::integer;
use crate::level::skipped::Skipped;
use crate::level::{Fault, Kind, MAX_CASES, Setup, Spanned};

#[derive(Default)]
pub struct Found {
    pub setups: Vec<Setup>,
    pub skipped: Skipped,
    numbers_over: usize,
    /// Where the first skipped line of several numbers begins. It may be a sign of the wrong kind.
    suspect: Option<usize>,
}

pub fn read(text: &str, preferred: Option<Kind>) -> Result<Found, Spanned> {
    let text = &*comments::uncover(text);
    let text = &*strings::uncover(text);
    let kind = preferred.unwrap_or(Kind::Puzzle);
    let first = read_as(text, kind);
    if first
        .as_ref()
        .is_ok_and(|found| found.numbers_over == 0 || preferred.is_some() && found.suspect.is_none())
    {
        return first.map_err(|failure| failure.error);
    }
    let second = read_as(text, kind.other());
    match (first, second) {
        (Ok(first), Ok(second)) if preferred.is_none() && second.numbers_over < first.numbers_over => {
            Ok(second)
        }
        (Ok(first), Ok(second)) if first.suspect.is_some() && second.suspect.is_none() => Ok(second),
        (Ok(first), Ok(_)) => Ok(first),
        // One kind's damage must not pass for the other kind with lines left over.
        (Ok(found), Err(failure)) | (Err(failure), Ok(found)) => match found.suspect {
            Some(at) if at <= failure.reached => Err(failure.error),
            _ => Ok(found),
        },
        (Err(first), Err(second)) => {
            Err(if second.reached > first.reached { second.error } else { first.error })
        }
    }
}

fn read_as(text: &str, kind: Kind) -> Result<Found, Failure> {
    let mut found = Found::default();
    let mut cursor = Cursor::new(text);
    let mut first_failure = None;
    let has_whole_sizes = has_a_whole_size(cursor, kind);
    while let Some(line) = cursor.peek_line() {
        let numbers = cursor::words(line).take(4).map_while(integer).count();
        let alone = is_a_lone_number(line);
        if alone && has_whole_sizes && is_an_aside(cursor, kind, found.setups.len()) {
            found.numbers_over += 1;
        } else if numbers > 1 || alone {
            let follows_a_case = !found.setups.is_empty();
            let blame =
                move |damage: case::Damage| blame::place(damage.failure, cursor, kind, follows_a_case);
            match case::read(cursor, kind) {
                Ok(_) if found.setups.len() == MAX_CASES => {
                    return Err(Failure {
                        error: Fault::TooManyCases.at(cursor.span(line)),
                        reached: text.len(),
                    });
                }
                Ok((setup, after)) => {
                    found.setups.push(setup);
                    cursor = after;
                    continue;
                }
                Err(damage) if damage.is_a_case => return Err(blame(damage)),
                Err(_) if alone => {}
                Err(damage) if is_stray(cursor, kind) => {
                    found.suspect.get_or_insert(cursor.span(line).start);
                    first_failure.get_or_insert(damage.failure);
                }
                Err(damage) => return Err(blame(damage)),
            }
            found.numbers_over += numbers;
        }
        found.skipped.add_line(cursor.span(line));
        cursor.line();
    }
    if found.setups.is_empty() {
        let span = found.skipped.first.unwrap_or_default();
        return Err(first_failure.unwrap_or(Failure { error: Fault::NoLevel.at(span), reached: 0 }));
    }
    Ok(found)
}

fn is_a_lone_number(line: &str) -> bool {
    let mut words = cursor::words(line);
    words.next().and_then(integer).is_some() && words.next().is_none()
}

/// Whether the first line of several numbers begins a case, with its rows and columns side by side.
///
/// A number alone on a line is then most likely a count or an answer. Otherwise it may well be half of
/// a size, since the judges allow a line end between any two numbers.
fn has_a_whole_size(mut cursor: Cursor<'_>, kind: Kind) -> bool {
    while let Some(line) = cursor.peek_line() {
        if cursor::words(line).take(2).map_while(integer).count() == 2 {
            return is_a_whole_size(cursor, kind);
        }
        cursor.line();
    }
    false
}

/// Whether the line at `cursor` begins a case, with its rows and columns side by side.
fn is_a_whole_size(cursor: Cursor<'_>, kind: Kind) -> bool {
    let line = cursor.peek_line().unwrap_or_default();
    let numbers: Vec<i64> = cursor::words(line).take(3).map_while(integer).collect();
    match numbers[..] {
        [] | [_] => false,
        [rows, cols] if rows > 1 || cols > 1 => true,
        [_, _, ..] => case::read(cursor, kind).is_ok_and(|(_, after)| after.starts_line()),
    }
}

/// Whether the lone number at `cursor` is a count or an answer, in a text that has whole sizes.
///
/// Cases pasted from several places differ in layout, so it may still be half of a size. Only a sound
/// case shows that, since answers often look like the start of a damaged one.
fn is_an_aside(mut cursor: Cursor<'_>, kind: Kind, cases_before: usize) -> bool {
    let mut next_line = cursor;
    next_line.line();
    if is_a_whole_size(next_line, kind) {
        return true;
    }
    let Ok((_, after)) = case::read(cursor, kind) else { return true };
    // Small answers can spell a case by chance, but there is at most one for each case before them.
    for _ in 0..cases_before {
        if !cursor.line().is_some_and(is_a_lone_number) {
            break;
        }
        if cursor.offset() == after.offset() {
            return true;
        }
    }
    !after.starts_line()
}

/// Whether a line of numbers stands by itself, as answers do, and is not the head of a damaged case.
fn is_stray(mut cursor: Cursor<'_>, kind: Kind) -> bool {
    cursor.line();
    let body_follows =
        cursor.peek_line().is_some_and(|line| cursor::words(line).take(2).map_while(integer).count() == 2);
    !body_follows || case::read(cursor, kind).is_ok()
}
