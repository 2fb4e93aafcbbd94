//! Command lists: `Go 3, Turn left` or `G3 L` or `3L`, in any letter case.

use std::ops::Range;

use super::scan::{quote, span_of};
use super::source::is_blank;
use super::{Fault, Spanned};
use crate::rules::{Command, Puzzle, Refusal, Run};

/// The most commands in a list or a share code: a little over one for each cell of the largest board.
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
    let mut list = List::new(text);
    let mut commands = Vec::new();
    while let Some(written) = list.next_command()? {
        commands.push(written);
    }
    Ok(commands)
}

/// The command that is the whole of `word`.
pub fn read_one(word: &str) -> Option<Command> {
    first_command(word).filter(|(_, after)| after.is_empty()).map(|(command, _)| command)
}

/// A list that is read a command at a time, so that a long one need not be kept.
struct List<'a> {
    text: &'a str,
    rest: &'a str,
    /// The text from the start of the last command on.
    from_last: &'a str,
    count: usize,
}

impl<'a> List<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, rest: text, from_last: text, count: 0 }
    }

    fn next_command(&mut self) -> Result<Option<(Command, Range<usize>)>, Spanned> {
        self.rest = self.rest.trim_start_matches(is_gap);
        if self.rest.is_empty() {
            return Ok(None);
        }
        let (command, after) = first_command(self.rest).ok_or_else(|| self.bad_command())?;
        let span = span_of(self.text, &self.rest[..self.rest.len() - after.len()]);
        if self.count == MAX_COMMANDS {
            return Err(Fault::TooManyCommands.at(span));
        }
        self.count += 1;
        self.from_last = self.rest;
        self.rest = after;
        Ok(Some((command, span)))
    }

    fn bad_command(&self) -> Spanned {
        let blame = |word: &str, position: usize| {
            Fault::BadCommand { word: quote(word), position }.at(span_of(self.text, word))
        };
        let word = bad_word(self.rest);
        if self.starts_word(self.rest) {
            return blame(word, self.count + 1);
        }
        // `rigth` is one misspelt command, and not `r` and then `igth`.
        let with_last = bad_word(self.from_last);
        let is_misspelt = with_last.len() > 2 && with_last.chars().all(|c| c.is_alphabetic() || c == ' ');
        if is_misspelt && self.starts_word(self.from_last) {
            return blame(with_last, self.count);
        }
        let next_command = word.char_indices().skip(1).find(|&(at, _)| first_command(&word[at..]).is_some());
        blame(next_command.map_or(word, |(at, _)| &word[..at]), self.count + 1)
    }

    fn starts_word(&self, tail: &str) -> bool {
        self.text[..self.text.len() - tail.len()].chars().next_back().is_none_or(is_gap)
    }
}

/// The command with which `text` begins, and the text after it.
fn first_command(text: &str) -> Option<(Command, &str)> {
    let initial = text.bytes().next()?.to_ascii_lowercase();
    let mut likely = SPELLINGS.iter().filter(|(spelling, _)| spelling.as_bytes()[0] == initial);
    likely.find_map(|&(spelling, command)| Some((command, strip(text, spelling)?)))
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
    /// The command that stopped it short.
    pub blocked: Option<Spanned>,
}

/// Reads a list and drives it. Commands after the goal is reached are an error.
pub fn drive(puzzle: &Puzzle, text: &str) -> Result<Driven, Spanned> {
    let mut run = Run::new(puzzle);
    let mut list = List::new(text);
    while let Some((command, span)) = list.next_command()? {
        let Err(refusal) = run.push(command) else { continue };
        let position = list.count;
        // A list that cannot be read is an error, however far the robot would get.
        while list.next_command()?.is_some() {}
        return match refusal {
            Refusal::Finished => Err(Fault::AfterGoal { position }.at(span)),
            Refusal::Blocked(blocked)
                if let gate = run.pose().ahead(blocked.clear + 1)
                    && puzzle.board().tile(gate).is_machine() =>
            {
                Ok(Driven { run, blocked: Some(Fault::ShutGate { command, position, gate }.at(span)) })
            }
            Refusal::Blocked(_) | Refusal::TooHot(_) | Refusal::Missing => {
                let blocked = Fault::RefusedCommand { command, position, from: run.pose(), refusal }.at(span);
                Ok(Driven { run, blocked: Some(blocked) })
            }
        };
    }
    Ok(Driven { run, blocked: None })
}

/// The inverse of [`write_short`], which takes no other spelling.
pub fn read_short(letters: &str) -> Option<Vec<Command>> {
    let command = |letter: char| Command::ALL.into_iter().find(|command| command.letter() == letter);
    letters.chars().map(command).collect()
}
