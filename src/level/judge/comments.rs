//! Removes the comment marks from cases that were pasted into a comment of a program.
//!
//! A comment is a run of lines that begin with the same mark: `#`, `//` or `*`. If it has enough lines of
//! numbers to hold a case, its marks are replaced with spaces. Every byte keeps its offset, so errors still
//! point at the right place in the original. Other comments keep their marks, and are later skipped as prose.

use std::borrow::Cow;

use super::cursor::words;
use crate::level::parsing::{integer, span_of};
use crate::level::source::is_blank;

/// The fewest lines of numbers that a case can have: a size, one row and a start.
const FEWEST_LINES: usize = 3;

/// A line that is not blank, split after its comment mark.
#[derive(Clone, Copy)]
struct CommentLine<'a> {
    /// The comment mark at the start of the line. Empty if the line has none.
    mark: &'a str,
    rest: &'a str,
}

impl<'a> CommentLine<'a> {
    fn new(line: &'a str) -> Self {
        let rest = match line.as_bytes() {
            [b'#', ..] => line.trim_start_matches('#'),
            [b'/', b'/', ..] => line.trim_start_matches('/'),
            [b'*', ..] | [b'/', b'*', ..] => line.trim_start_matches(['/', '*']),
            _ => line,
        };
        Self { mark: &line[..line.len() - rest.len()], rest }
    }

    /// The `*/` at the end of the line. If there is none, an empty slice at the end of the line.
    fn closing(self) -> &'a str {
        &self.rest[self.rest.trim_end_matches("*/").len()..]
    }

    /// How many of the line's first three words there are, if all of those are numbers. Otherwise 0.
    fn numbers(self) -> usize {
        let first_words = || words(self.rest.trim_end_matches("*/")).take(3);
        if first_words().all(|word| integer(word).is_some()) { first_words().count() } else { 0 }
    }

    /// True if a digit follows `#` with no space. Expected answers are often written like that: `#1 57` means
    /// that the answer to case 1 is 57.
    fn has_digit_after_hash(self) -> bool {
        self.mark == "#" && self.rest.starts_with(|first: char| first.is_ascii_digit())
    }

    /// The line's numbers, if it consists of exactly two.
    fn pair(self) -> Option<(i64, i64)> {
        let mut words = words(self.rest);
        let pair = (integer(words.next()?)?, integer(words.next()?)?);
        words.next().is_none().then_some(pair)
    }

    /// The last character of the comment mark. Consecutive lines with the same one belong to the same
    /// comment.
    fn style(self) -> Option<char> {
        self.mark.chars().next_back()
    }
}

/// Returns `text` with spaces in place of the marks of the comments that hold cases.
pub fn blank_out_marks(text: &str) -> Cow<'_, str> {
    if !text.contains('#') && !text.contains('/') && !text.contains('*') {
        return Cow::Borrowed(text);
    }
    let mut cleaned = String::with_capacity(text.len());
    let mut blank_out = |part: &str| {
        cleaned.push_str(&text[cleaned.len()..span_of(text, part).start]);
        cleaned.extend(std::iter::repeat_n(' ', part.len()));
    };

    let trimmed = text.lines().map(|line| line.trim_matches(is_blank));
    let mut lines = trimmed.filter(|line| !line.is_empty()).map(CommentLine::new).peekable();
    while let Some(&first) = lines.peek() {
        let in_comment = move |line: &CommentLine<'_>| line.style() == first.style();
        let pose = first_pose(lines.clone().take_while(in_comment));
        let mut answers = pose.map(AnswerFilter::new);
        while let Some(line) = lines.next_if(in_comment) {
            let mut is_of_a_case = false;
            if let Some(answers) = &mut answers {
                let is_answer = answers.take_line(line, lines.peek().copied());
                is_of_a_case = !is_answer;
            }
            // Always blank out an opening `/*`. The lines after it need no marks of their own, so a case may
            // begin here even though this line is not part of a run of marked lines.
            let opens_a_block = line.mark.starts_with("/*") && line.closing().is_empty();
            if is_of_a_case || opens_a_block {
                blank_out(line.mark);
            }
            blank_out(line.closing());
        }
    }
    cleaned.push_str(&text[cleaned.len()..]);
    Cow::Owned(cleaned)
}

/// The first line of a comment that begins with three numbers, as a pose or a row does. `None` if there is no
/// such line, or the comment has too few lines of numbers to hold a case.
fn first_pose<'a>(comment: impl Iterator<Item = CommentLine<'a>> + Clone) -> Option<CommentLine<'a>> {
    let mut of_numbers = comment.filter(|line| line.numbers() > 0);
    of_numbers.clone().nth(FEWEST_LINES - 1)?;
    of_numbers.find(|line| line.numbers() == 3)
}

/// Tells expected answers, such as `#1 57`, from the lines of cases in the same comment. An answer keeps its
/// `#`, so that it is later skipped.
struct AnswerFilter {
    /// True if the cases too have no space after `#`. Only then is a line such as `#4 5` ambiguous: it could
    /// be an answer, a size, or a row of two cells.
    cases_have_digit_after_hash: bool,
    /// How many rows are still to come in a grid two columns wide. Those rows look like answers, but are not.
    rows_to_come: i64,
}

impl AnswerFilter {
    fn new(pose: CommentLine<'_>) -> Self {
        Self { cases_have_digit_after_hash: pose.has_digit_after_hash(), rows_to_come: 0 }
    }

    /// Takes the comment's next line, and returns true if it is an answer. `following` is the line after it.
    fn take_line(&mut self, line: CommentLine<'_>, following: Option<CommentLine<'_>>) -> bool {
        if !self.cases_have_digit_after_hash || !line.has_digit_after_hash() {
            return line.has_digit_after_hash();
        }
        let Some((rows, cols)) = line.pair() else { return false };
        if self.rows_to_come > 0 {
            self.rows_to_come -= 1;
            return false;
        }
        // A size is followed by a pose or a row, and an answer by a size, an answer or nothing.
        let is_size =
            following.filter(|next| next.has_digit_after_hash()).is_some_and(|next| match next.pair() {
                Some(pair) => cols == 2 && matches!(pair, (0 | 1, 0 | 1)),
                None => true,
            });
        if is_size && cols == 2 {
            self.rows_to_come = rows;
        }
        !is_size
    }
}
