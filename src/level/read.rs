//! Tells a text's format from its content, and reads it.

use std::io::{self, BufReader, Read};
use std::path::Path;

use super::judge::stream::Streamed;
use super::skipped::Skipped;
use super::source::{Source, is_blank, unreadable};
use super::{Fault, Kind, Level, MAX_NAME, ReadError, Setup, Spanned, code, code_list, judge, ron};
use crate::rules::{Board, Cell, Command, Piece};

/// The most levels in one text.
pub const MAX_CASES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Ron,
    Judge,
    Code,
}

/// One level of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub level: Level,
    /// The run that a share code holds.
    pub run: Option<Vec<Command>>,
}

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub first: Case,
    /// RON has only one case.
    pub others: Vec<Case>,
    pub warnings: Vec<ReadError>,
}

impl Reading {
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        std::iter::once(&self.first).chain(&self.others)
    }
}

/// Reads the levels in a file's bytes: RON, judge text or share codes.
///
/// `origin` names the file in errors, and names the levels of judge text.
pub fn read_levels(origin: &str, bytes: &[u8]) -> Result<Vec<Level>, ReadError> {
    let reading = read(&Source::take(origin.to_owned(), bytes, bytes.len() as u64)?, None)?;
    Ok(reading.cases().map(|case| case.level.clone()).collect())
}

/// Does what [`Source::take`] and then [`read`] do, but keeps only the first line of a tidy puzzle's text.
pub fn read_stream(
    origin: String,
    input: impl Read,
    preferred: Option<Kind>,
) -> Result<(Source, Reading), ReadError> {
    let mut input = BufReader::with_capacity(32 << 10, input);
    let streamed = match preferred {
        Some(Kind::Sandbox) => Streamed::Other(Vec::new()),
        _ => judge::stream::read(&mut input).map_err(|error| unreadable(&origin, &error))?,
    };
    match streamed {
        Streamed::Puzzle { heading, setup } => {
            let source = Source::new(origin, heading);
            let cases = name_cases(&source.origin, vec![setup]);
            let reading = gather(&source, cases, Skipped::default()).map_err(|fault| source.error(fault))?;
            Ok((source, reading))
        }
        Streamed::Other(taken) => {
            let source = Source::take(origin, io::Cursor::new(taken).chain(input), 0)?;
            read(&source, preferred).map(|reading| (source, reading))
        }
    }
}

/// Reads any format. Judge text is tried as the `preferred` kind first.
pub fn read(source: &Source, preferred: Option<Kind>) -> Result<Reading, ReadError> {
    read_any(source, preferred).map_err(|fault| source.error(fault))
}

fn read_any(source: &Source, preferred: Option<Kind>) -> Result<Reading, Spanned> {
    let text = source.text.as_str();
    let read_codes = || {
        let found = code_list::read(text)?;
        gather(source, found.cases, found.skipped)
    };
    if text.chars().all(is_blank) {
        return Err(Fault::Empty.at(0..0));
    }
    if code::is_code(text) {
        return read_codes();
    }
    if ron::is_ron(text) {
        return gather(source, vec![Case { level: ron::read(text)?, run: None }], Skipped::default());
    }
    match judge::read(text, preferred) {
        Ok(found) => gather(source, name_cases(&source.origin, found.setups), found.skipped),
        Err(error) if error.fault == Fault::NoLevel && code_list::has_a_code(text) => read_codes(),
        Err(error) => Err(error),
    }
}

fn gather(source: &Source, cases: Vec<Case>, skipped: Skipped) -> Result<Reading, Spanned> {
    let mut cases = cases.into_iter();
    let first = cases.next().ok_or(Fault::NoLevel.at(0..0))?;
    let warnings = Vec::from_iter(skipped.warning().map(|warning| source.error(warning)));
    Ok(Reading { first, others: cases.collect(), warnings })
}

/// Names the cases of judge text after their file, or as much of it as a name has room for.
fn name_cases(origin: &str, setups: Vec<Setup>) -> Vec<Case> {
    let stem = Path::new(origin).file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.trim_matches(['<', '>']);
    let several = setups.len() > 1;
    let named = |(setup, number): (Setup, usize)| {
        let suffix = if several { format!(" {number}") } else { String::new() };
        let stem: String = stem.chars().take(MAX_NAME - suffix.len()).collect();
        Case { level: Level::new(stem + &suffix, setup), run: None }
    };
    setups.into_iter().zip(1..).map(named).collect()
}

/// The cell on which a file puts a piece, where rows and columns count from `first`.
pub(super) fn place(
    board: &Board,
    piece: Piece,
    (row, col): (i64, i64),
    first: usize,
) -> Result<Cell, Fault> {
    let from_one = |number: i64| usize::try_from(number).ok()?.checked_add(1 - first);
    let cell = from_one(row).zip(from_one(col)).and_then(|(row, col)| Cell::new(row, col));
    match cell.filter(|&cell| board.contains(cell)) {
        None => Err(Fault::OffBoard { piece, rows: board.rows(), cols: board.cols(), first }),
        Some(cell) if board.is_floor(cell) => Ok(cell),
        Some(cell) => Err(Fault::OnWall { piece, row: cell.y() + first, col: cell.x() + first, first }),
    }
}

/// A whole number with an optional sign. One too large for its type saturates.
pub(super) fn integer(word: &str) -> Option<i64> {
    match word.parse::<i64>() {
        Ok(number) => Some(number),
        Err(_) => {
            let digits = word.strip_prefix('-').unwrap_or(word);
            (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(i64::MAX)
        }
    }
}

/// The start of a word, short enough to quote in a message.
pub(super) fn quote(word: &str) -> String {
    word.chars().take(24).collect()
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn span_of(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(text.as_ptr().addr());
    start..start + part.len()
}
