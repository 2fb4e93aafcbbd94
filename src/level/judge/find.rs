//! Finds the cases in a text that may also hold titles, counts and expected answers, and works out whether
//! they are puzzles or sandboxes.
//!
//! The text is first read line by line as the more likely kind. A line that begins a case is passed to
//! [`case`]. Any other line is skipped, and the numbers on it are counted. If that fails, or skips any
//! numbers, the text is read as the other kind too. If both readings succeed, the one that skipped fewer
//! numbers wins. If both fail, the error that came later in the text is reported.

use super::case::{self, Failure};
use super::cursor::{self, Cursor};
use super::{blame, comments, strings};
use crate::level::scan::integer;
use crate::level::skipped::Skipped;
use crate::level::{Fault, Kind, MAX_CASES, Setup, Spanned};

/// The cases that were found in a text.
#[derive(Default)]
pub struct Found {
    pub setups: Vec<Setup>,
    pub skipped: Skipped,
    /// How many numbers were on the lines that were skipped.
    numbers_over: usize,
    /// The offset of the first skipped line that has several numbers. Such a line may be part of a case, left
    /// over because the text was read as the wrong kind.
    suspect: Option<usize>,
}

/// Reads every case in `text`. The `preferred` kind is tried first, and wins unless it leaves a suspect line.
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
        // A damaged case of one kind can read as a valid case of the other kind with lines left over. So
        // report the error if the failed reading got as far as the other's first suspect line.
        (Ok(found), Err(failure)) | (Err(failure), Ok(found)) => match found.suspect {
            Some(at) if at <= failure.reached => Err(failure.error),
            _ => Ok(found),
        },
        (Err(first), Err(second)) => {
            Err(if second.reached > first.reached { second.error } else { first.error })
        }
    }
}

/// Reads all of `text` as cases of one kind, skipping the lines between them.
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

/// True if the text's first line of several numbers begins a case, with both numbers of its size on that
/// line.
///
/// In such a text, a number alone on a line is probably a count or an answer. In any other it may well be
/// half of a size, since the judges allow a line end between any two numbers.
fn has_a_whole_size(mut cursor: Cursor<'_>, kind: Kind) -> bool {
    while let Some(line) = cursor.peek_line() {
        if cursor::words(line).take(2).map_while(integer).count() == 2 {
            return is_a_whole_size(cursor, kind);
        }
        cursor.line();
    }
    false
}

/// True if the line at `cursor` begins a case, with both numbers of its size on that line.
fn is_a_whole_size(cursor: Cursor<'_>, kind: Kind) -> bool {
    let line = cursor.peek_line().unwrap_or_default();
    let numbers: Vec<i64> = cursor::words(line).take(3).map_while(integer).collect();
    match numbers[..] {
        [] | [_] => false,
        [rows, cols] if rows > 1 || cols > 1 => true,
        [_, _, ..] => case::read(cursor, kind).is_ok_and(|(_, after)| after.starts_line()),
    }
}

/// True if the lone number at `cursor` is a count or an answer, to be skipped. It is asked only of a text
/// whose first case has its size on one line.
///
/// Cases pasted from several places differ in layout, so the number may still be half of a size. It is taken
/// as one only if a valid case begins there, since a list of answers often looks like the start of a damaged
/// case.
fn is_an_aside(mut cursor: Cursor<'_>, kind: Kind, cases_before: usize) -> bool {
    let mut next_line = cursor;
    next_line.line();
    if is_a_whole_size(next_line, kind) {
        return true;
    }
    let Ok((_, after)) = case::read(cursor, kind) else { return true };
    // A list of small answers, one to a line, can form a valid case by chance. Take it as answers if it has
    // no more lines than there are cases before it.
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

/// True if the line of numbers at `cursor`, which does not begin a valid case, can be skipped as a line of
/// answers. If more lines of numbers follow and do not form a case themselves, it is the start of a damaged
/// case.
fn is_stray(mut cursor: Cursor<'_>, kind: Kind) -> bool {
    cursor.line();
    let body_follows =
        cursor.peek_line().is_some_and(|line| cursor::words(line).take(2).map_while(integer).count() == 2);
    !body_follows || case::read(cursor, kind).is_ok()
}
