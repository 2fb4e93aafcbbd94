//! Tells a text's format from its content, and reads it.

use std::io::{self, BufReader, Read};
use std::path::Path;

use super::judge::stream::Streamed;
use super::source::{Source, is_blank, unreadable};
use super::{Fault, Kind, Level, ReadError, Setup, Spanned, code, judge, ron};
use crate::rules::{Board, Cell, Command, Piece};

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
    /// Only judge text has more than one case.
    pub others: Vec<Case>,
    pub warnings: Vec<ReadError>,
}

impl Reading {
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        std::iter::once(&self.first).chain(&self.others)
    }
}

/// Reads the levels in a file's bytes: RON, judge text or a share code.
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
            let reading =
                name_cases(&source, vec![setup], Vec::new()).map_err(|fault| source.error(fault))?;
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
    let text = source.text.as_str();
    let one = |first: Case| Reading { first, others: Vec::new(), warnings: Vec::new() };
    let reading = if text.chars().all(is_blank) {
        Err(Fault::Empty.at(0..0))
    } else if code::is_code(text) {
        code::read(text).map(one)
    } else if ron::is_ron(text) {
        ron::read(text).map(|level| one(Case { level, run: None }))
    } else {
        judge::read(text, preferred).and_then(|found| name_cases(source, found.setups, found.skipped))
    };
    reading.map_err(|spanned| source.error(spanned))
}

fn name_cases(source: &Source, setups: Vec<Setup>, skipped: Vec<Spanned>) -> Result<Reading, Spanned> {
    let stem = Path::new(&source.origin).file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.trim_matches(['<', '>']);
    let several = setups.len() > 1;
    let mut cases = setups.into_iter().zip(1..).map(|(setup, number)| {
        let name = if several { format!("{stem} {number}") } else { stem.to_owned() };
        Case { level: Level::new(name, setup), run: None }
    });
    let first = cases.next().ok_or(Fault::NoLevel.at(0..0))?;
    let warnings = skipped.into_iter().map(|skipped| source.error(skipped)).collect();
    Ok(Reading { first, others: cases.collect(), warnings })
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
