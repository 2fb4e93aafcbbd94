//! Finds the cases in a text that may also hold titles, counts and expected answers, and works out whether
//! they are puzzles or sandboxes.
//!
//! The text is first read line by line as the more likely kind. A line that begins a case is passed to
//! [`case`]. Any other line is skipped, and the numbers on it are counted. If that fails, or skips any
//! numbers, the text is read as the other kind too. If both readings succeed, the one that skipped fewer
//! numbers wins. If both fail, the error that came later in the text is reported.

use super::case::{self, ParseFailure};
use super::cursor::{WordCursor, leading_numbers, words};
use super::{cause, comments, strings};
use crate::level::parsing::integer;
use crate::level::skipped::Skipped;
use crate::level::{Fault, Kind, MAX_CASES, Setup, Spanned};

/// The cases that were found in a text.
#[derive(Default)]
pub struct FoundCases {
    pub setups: Vec<Setup>,
    pub skipped: Skipped,
    /// How many numbers were on the lines that were skipped.
    skipped_numbers: usize,
    /// The offset of the first skipped line that has several numbers. Such a line may be part of a case, left
    /// over because the text was read as the wrong kind.
    suspect: Option<usize>,
}

/// Reads every case in `text`. The `preferred` kind is tried first, and wins unless it leaves a suspect line.
pub fn read(text: &str, preferred: Option<Kind>) -> Result<FoundCases, Spanned> {
    let text = &*comments::blank_out_marks(text);
    let text = &*strings::blank_out_syntax(text);
    let kind = preferred.unwrap_or(Kind::Puzzle);
    let is_convincing =
        |found: &FoundCases| found.skipped_numbers == 0 || (preferred.is_some() && found.suspect.is_none());
    let first = match read_as(text, kind) {
        Ok(found) if is_convincing(&found) => return Ok(found),
        doubtful => doubtful,
    };
    let second = read_as(text, kind.other());
    match (first, second) {
        (Ok(first), Ok(second)) if preferred.is_none() && second.skipped_numbers < first.skipped_numbers => {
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
fn read_as(text: &str, kind: Kind) -> Result<FoundCases, ParseFailure> {
    let mut found = FoundCases::default();
    let mut cursor = WordCursor::new(text);
    let mut first_failure = None;
    let sizes_are_on_one_line = first_size_is_on_one_line(cursor, kind);
    while let Some(line) = cursor.peek_line() {
        let numbers = leading_numbers(line, 4);
        let is_lone_number = is_a_lone_number(line);
        if is_lone_number && sizes_are_on_one_line && is_a_count_or_answer(cursor, kind, found.setups.len()) {
            found.skipped_numbers += 1;
        } else if numbers > 1 || is_lone_number {
            let follows_a_case = !found.setups.is_empty();
            let explain = move |bad_case: case::BadCase| {
                cause::point_at_cause(bad_case.failure, cursor, kind, follows_a_case)
            };
            match case::read(cursor, kind) {
                Ok(_) if found.setups.len() == MAX_CASES => {
                    return Err(ParseFailure {
                        error: Fault::TooManyCases.at(cursor.span(line)),
                        reached: text.len(),
                    });
                }
                Ok((setup, after)) => {
                    found.setups.push(setup);
                    cursor = after;
                    continue;
                }
                Err(bad_case) if bad_case.is_a_case => return Err(explain(bad_case)),
                Err(_) if is_lone_number => {}
                Err(bad_case) if is_a_line_of_answers(cursor, kind) => {
                    found.suspect.get_or_insert(cursor.span(line).start);
                    first_failure.get_or_insert(bad_case.failure);
                }
                Err(bad_case) => return Err(explain(bad_case)),
            }
            found.skipped_numbers += numbers;
        }
        found.skipped.add_line(cursor.span(line));
        cursor.line();
    }
    if found.setups.is_empty() {
        let span = found.skipped.first.unwrap_or_default();
        return Err(first_failure.unwrap_or(ParseFailure { error: Fault::NoLevel.at(span), reached: 0 }));
    }
    Ok(found)
}

fn is_a_lone_number(line: &str) -> bool {
    let mut words = words(line);
    words.next().and_then(integer).is_some() && words.next().is_none()
}

/// True if the text's first line of several numbers begins a case, with both numbers of its size on that
/// line.
///
/// In such a text, a number alone on a line is probably a count or an answer. In any other it may well be
/// half of a size, since the judges allow a line end between any two numbers.
fn first_size_is_on_one_line(mut cursor: WordCursor<'_>, kind: Kind) -> bool {
    while let Some(line) = cursor.peek_line() {
        if leading_numbers(line, 2) == 2 {
            return begins_with_a_size(cursor, kind);
        }
        cursor.line();
    }
    false
}

/// True if the line at `cursor` begins a case, with both numbers of its size on that line.
fn begins_with_a_size(cursor: WordCursor<'_>, kind: Kind) -> bool {
    let line = cursor.peek_line().unwrap_or_default();
    let numbers: Vec<i64> = words(line).take(3).map_while(integer).collect();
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
fn is_a_count_or_answer(mut cursor: WordCursor<'_>, kind: Kind, cases_before: usize) -> bool {
    let mut next_line = cursor;
    next_line.line();
    if begins_with_a_size(next_line, kind) {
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
fn is_a_line_of_answers(mut cursor: WordCursor<'_>, kind: Kind) -> bool {
    cursor.line();
    let body_follows = cursor.peek_line().is_some_and(|line| leading_numbers(line, 2) == 2);
    !body_follows || case::read(cursor, kind).is_ok()
}
