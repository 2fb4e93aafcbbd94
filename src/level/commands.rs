//! Command lists: `Go 3, Turn left` or `G3 L` or `3L`, in any letter case.

use std::ops::Range;

use super::read::{quote, span_of};
use super::source::is_blank;
use super::{Fault, Spanned};
use crate::rules::{Command, Puzzle, Refusal, Run};

/// The most commands in a share code: a little over one for each cell of the largest board.
pub const MAX_COMMANDS: usize = 5_000_000;

/// Each way to write a command, longest first. A space stands for any blanks, or none.
const SPELLINGS: [(&str, Command); 15] = [
    ("turn left", Command::TurnLeft),
    ("turn right", Command::TurnRight),
    ("left", Command::TurnLeft),
    ("right", Command::TurnRight),
    ("go 1", Command::Go1),
    ("go 2", Command::Go2),
    ("go 3", Command::Go3),
    ("g 1", Command::Go1),
    ("g 2", Command::Go2),
    ("g 3", Command::Go3),
    ("1", Command::Go1),
    ("2", Command::Go2),
    ("3", Command::Go3),
    ("l", Command::TurnLeft),
    ("r", Command::TurnRight),
];

/// Quotes and brackets count as gaps, so that a JSON list can be pasted.
fn is_gap(character: char) -> bool {
    is_blank(character) || ",;\"'[]".contains(character)
}

/// The long form: `Go 3, Turn left`.
pub fn write(commands: &[Command]) -> String {
    commands.iter().map(Command::to_string).collect::<Vec<_>>().join(", ")
}

/// The short form: `3L`.
pub fn write_short(commands: &[Command]) -> String {
    commands.iter().map(|command| command.letter()).collect()
}

/// Each command of a list, and where it is written.
pub fn read(text: &str) -> Result<Vec<(Command, Range<usize>)>, Spanned> {
    let mut commands = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        // A word may hold several commands, but it is good or bad as a whole.
        let (word, position) = (rest, commands.len() + 1);
        while rest.starts_with(|c| !is_gap(c)) {
            let spelt =
                SPELLINGS.iter().find_map(|&(spelling, command)| Some((command, strip(rest, spelling)?)));
            let Some((command, after)) = spelt else {
                let word = bad_word(word);
                return Err(Fault::BadCommand { word: quote(word), position }.at(span_of(text, word)));
            };
            commands.push((command, span_of(text, &rest[..rest.len() - after.len()])));
            rest = after;
        }
        rest = rest.trim_start_matches(is_gap);
    }
    Ok(commands)
}

fn strip<'a>(text: &'a str, spelling: &str) -> Option<&'a str> {
    let after = spelling.split(' ').try_fold(text, |rest, part| {
        let (head, tail) = rest.trim_start_matches(is_blank).split_at_checked(part.len())?;
        head.eq_ignore_ascii_case(part).then_some(tail)
    })?;
    // `Go 12` is a mistake, where a bare `12` is two commands.
    let runs_on = spelling.starts_with('g') && after.starts_with(|c: char| c.is_ascii_digit());
    (!runs_on).then_some(after)
}

/// The word at the start of `text`, with the next one if it is `Go` or `Turn`.
fn bad_word(text: &str) -> &str {
    let end_from = |from: usize| text[from..].find(is_gap).map_or(text.len(), |end| from + end);
    let first = &text[..end_from(0)];
    let second = text.len() - text[first.len()..].trim_start_matches(' ').len();
    let takes_another = ["go", "turn"].iter().any(|verb| verb.eq_ignore_ascii_case(first));
    if takes_another { text[..end_from(second)].trim_end() } else { first }
}

/// A typed list, driven as far as the rules allow.
pub struct Driven {
    pub run: Run,
    /// The Go that stopped it short.
    pub blocked: Option<Spanned>,
}

/// Reads a list and drives it. Commands after the goal is reached are an error.
pub fn drive(puzzle: &Puzzle, text: &str) -> Result<Driven, Spanned> {
    let mut run = Run::new(puzzle);
    for ((command, span), position) in read(text)?.into_iter().zip(1..) {
        match run.push(command) {
            Ok(_) => {}
            Err(Refusal::Finished) => return Err(Fault::AfterGoal { position }.at(span)),
            Err(Refusal::Blocked(_)) => {
                let blocked = Some(Fault::BlockedCommand { command, position, from: run.pose() }.at(span));
                return Ok(Driven { run, blocked });
            }
        }
    }
    Ok(Driven { run, blocked: None })
}

/// The inverse of [`write_short`], which takes no other spelling.
pub fn read_short(letters: &str) -> Option<Vec<Command>> {
    let command = |letter: char| Command::ALL.into_iter().find(|command| command.letter() == letter);
    letters.chars().map(command).collect()
}
