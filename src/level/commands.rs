//! Reads and writes lists of commands for the robot. The same list can be typed as `Go 3, Turn left` or `G3
//! L` or `3L`, in any letter case.

use std::ops::Range;

use super::parsing::{quote, span_of};
use super::source::is_blank;
use super::{Fault, Spanned};
use crate::rules::{Command, Puzzle, Refusal, Run};

/// The most commands in a list or a share code: a little over one for each cell of the largest board.
pub const MAX_COMMANDS: usize = 5_000_000;

/// Each way to write a command. Longer spellings come first, so that `left` is matched before `l`. A space in
/// a spelling matches any amount of white space, or none.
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

/// True for a character that separates commands. Quotes and square brackets count, so that a JSON list can be
/// pasted.
fn is_gap(character: char) -> bool {
    is_blank(character) || ",;\"'[]".contains(character)
}

/// Writes commands in the long form: `Go 3, Turn left`.
pub fn write(commands: &[Command]) -> String {
    commands.iter().map(Command::to_string).collect::<Vec<_>>().join(", ")
}

/// Writes commands in the short form: `3L`.
pub fn write_short(commands: &[Command]) -> String {
    commands.iter().map(|command| command.letter()).collect()
}

/// Reads a list, and returns each command with its span in `text`.
pub fn read(text: &str) -> Result<Vec<(Command, Range<usize>)>, Spanned> {
    let mut list = CommandReader::new(text);
    let mut commands = Vec::new();
    while let Some(written) = list.next_command()? {
        commands.push(written);
    }
    Ok(commands)
}

/// Reads `word` as exactly one command, with nothing after it.
pub fn read_one(word: &str) -> Option<Command> {
    first_command(word).filter(|(_, after)| after.is_empty()).map(|(command, _)| command)
}

/// Reads a list one command at a time, so that a very long list need not be collected in memory.
struct CommandReader<'a> {
    text: &'a str,
    /// The part of `text` that has not been read yet.
    rest: &'a str,
    /// The part of `text` from the start of the previous command, kept for reporting a misspelt word.
    from_last: &'a str,
    /// How many commands have been read.
    count: usize,
}

impl<'a> CommandReader<'a> {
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

    /// Makes the error for unread text that does not begin with a command, choosing which word to quote.
    fn bad_command(&self) -> Spanned {
        let error_at = |word: &str, position: usize| {
            Fault::BadCommand { word: quote(word), position }.at(span_of(self.text, word))
        };
        let word = bad_word(self.rest);
        if self.starts_word(self.rest) {
            return error_at(word, self.count + 1);
        }
        // The previous command may have been the first letter of a misspelt word. Report `rigth` as one bad
        // word, rather than as the command `r` followed by `igth`.
        let with_last = bad_word(self.from_last);
        let is_misspelt = with_last.len() > 2 && with_last.chars().all(|c| c.is_alphabetic() || c == ' ');
        if is_misspelt && self.starts_word(self.from_last) {
            return error_at(with_last, self.count);
        }
        // Otherwise the mistake is inside a run such as `3LxR`. Quote only the part before the next command.
        let next_command = word.char_indices().skip(1).find(|&(at, _)| first_command(&word[at..]).is_some());
        error_at(next_command.map_or(word, |(at, _)| &word[..at]), self.count + 1)
    }

    /// True if `tail`, which is a suffix of the text, begins at the start of a word.
    fn starts_word(&self, tail: &str) -> bool {
        self.text[..self.text.len() - tail.len()].chars().next_back().is_none_or(is_gap)
    }
}

/// Reads the command at the start of `text`, and returns it with the text after it.
fn first_command(text: &str) -> Option<(Command, &str)> {
    let initial = text.bytes().next()?.to_ascii_lowercase();
    let mut likely = SPELLINGS.iter().filter(|(spelling, _)| spelling.as_bytes()[0] == initial);
    likely.find_map(|&(spelling, command)| Some((command, strip_spelling(text, spelling)?)))
}

/// If `text` begins with `spelling`, in any letter case, returns the text after it.
fn strip_spelling<'a>(text: &'a str, spelling: &str) -> Option<&'a str> {
    let after = spelling.split(' ').try_fold(text, |rest, part| {
        let (head, tail) = rest.trim_start_matches(is_blank).split_at_checked(part.len())?;
        head.eq_ignore_ascii_case(part).then_some(tail)
    })?;
    // `Go 12` is a mistake, and not `Go 1` followed by `2`, although a bare `12` is two commands.
    let runs_on = spelling.starts_with('g') && after.starts_with(|c: char| c.is_ascii_digit());
    (!runs_on).then_some(after)
}

/// The word at the start of `text`, to quote in an error. After `Go` or `Turn` it includes the next word too.
fn bad_word(text: &str) -> &str {
    let end_from = |from: usize| text[from..].find(is_gap).map_or(text.len(), |end| from + end);
    let first = &text[..end_from(0)];
    let second = text.len() - text[first.len()..].trim_start_matches(' ').len();
    let takes_another = ["go", "turn"].iter().any(|verb| verb.eq_ignore_ascii_case(first));
    if takes_another { text[..end_from(second)].trim_end() } else { first }
}

/// The result of playing a typed list of commands on a puzzle.
pub struct Driven {
    /// The run, up to the first command that the rules refused.
    pub run: Run,
    /// Why a command was refused, with its span in the list. `None` if every command was played.
    pub blocked: Option<Spanned>,
}

/// Reads a list of commands and plays it on `puzzle`, as far as the rules allow. It is an error if the list
/// cannot be read, or if it goes on after the goal is reached.
pub fn drive(puzzle: &Puzzle, text: &str) -> Result<Driven, Spanned> {
    let mut run = Run::new(puzzle);
    let mut list = CommandReader::new(text);
    while let Some((command, span)) = list.next_command()? {
        let Err(refusal) = run.push(command) else { continue };
        let position = list.count;
        // Read the rest of the list, so that a syntax error is reported even if it comes after the refused
        // command.
        while list.next_command()?.is_some() {}
        return match refusal {
            Refusal::Finished => Err(Fault::AfterGoal { position }.at(span)),
            Refusal::Blocked(blocked)
                if let gate = run.pose().ahead(blocked.clear + 1)
                    && puzzle.board().tile(gate).is_machine() =>
            {
                Ok(Driven { run, blocked: Some(Fault::ShutGate { command, position, gate }.at(span)) })
            }
            Refusal::Blocked(_) | Refusal::TooHot(_) | Refusal::Missing | Refusal::Collision(_) => {
                let blocked = Fault::RefusedCommand { command, position, from: run.pose(), refusal }.at(span);
                Ok(Driven { run, blocked: Some(blocked) })
            }
        };
    }
    Ok(Driven { run, blocked: None })
}

/// Reads the output of [`write_short`]. Unlike [`read`], this accepts no other spelling and no separators.
pub fn read_short(letters: &str) -> Option<Vec<Command>> {
    let command = |letter: char| Command::ALL.into_iter().find(|command| command.letter() == letter);
    letters.chars().map(command).collect()
}
