//! Reads the levels in a text of any format, working out the format from the text itself.

use std::ops::Range;
use std::path::Path;

use super::skipped::Skipped;
use super::source::{Source, is_blank};
use super::{Cover, Fault, Kind, Level, LevelAndRun, MAX_NAME, ReadError, Setup, Spanned, code, judge, ron};

/// A format that levels can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Ron,
    Judge,
    Code,
}

/// Everything that was read from one text, which is always at least one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub first: LevelAndRun,
    pub others: Vec<LevelAndRun>,
    /// The cover, if the text is a pack. A plain list of levels has none.
    pub cover: Option<Cover>,
    /// The span of each level in the text, if the text is RON. Empty for other formats.
    pub parts: Vec<Range<usize>>,
    pub warnings: Vec<ReadError>,
}

impl Reading {
    /// All the levels in order, each with any run that came with it.
    pub fn cases(&self) -> impl Iterator<Item = &LevelAndRun> {
        std::iter::once(&self.first).chain(&self.others)
    }

    /// True if the text is a pack or a list of levels, rather than a single level.
    pub fn is_several(&self) -> bool {
        self.cover.is_some() || !self.others.is_empty()
    }
}

/// Reads the levels in a file's bytes: RON, judge text or share codes, of levels or of a pack.
///
/// `origin` names the file in errors, and names the levels of judge text.
pub fn read_levels(origin: &str, bytes: &[u8]) -> Result<Vec<Level>, ReadError> {
    let reading = read(&Source::read_from(origin.to_owned(), bytes, bytes.len() as u64)?, None)?;
    Ok(reading.cases().map(|case| case.level.clone()).collect())
}

/// Reads a text in any format. Judge text does not say whether it holds puzzles or sandboxes, so the
/// `preferred` kind is tried first.
pub fn read(source: &Source, preferred: Option<Kind>) -> Result<Reading, ReadError> {
    read_any(source, preferred).map_err(|fault| source.error(fault))
}

fn read_any(source: &Source, preferred: Option<Kind>) -> Result<Reading, Spanned> {
    let text = source.text.as_str();
    let read_codes = || {
        let found = code::list::read(text)?;
        Ok(Reading { cover: found.cover, ..gather(source, found.cases, found.skipped)? })
    };
    if text.chars().all(is_blank) {
        return Err(Fault::Empty.at(0..0));
    }
    if ron::is_ron(text) {
        return match read_ron(source) {
            Err(error) if error.fault == Fault::StoredFile => Err(error),
            // A message such as "Homework (due: Friday)" looks like the start of RON, but may contain a share
            // code.
            Err(_) if !ron::names_its_kind(text) && code::list::has_a_valid_code(text) => read_codes(),
            read => read,
        };
    }
    if code::list::begins_with_a_code(text) {
        return read_codes();
    }
    match judge::read(text, preferred) {
        Ok(found) => gather(source, name_cases(&source.origin, found.setups), found.skipped),
        Err(error) if error.fault == Fault::NoLevel && code::has_a_code(text) => read_codes(),
        Err(_) if code::list::has_a_valid_code(text) => read_codes(),
        Err(error) => Err(error),
    }
}

fn read_ron(source: &Source) -> Result<Reading, Spanned> {
    let text = source.text.as_str();
    let (cover, levels) = if ron::is_pack(text) {
        let pack = ron::read_pack(text)?;
        (Some(pack.cover), pack.levels.unwrap_or_default())
    } else {
        (None, vec![(ron::read(text)?, 0..text.len())])
    };
    if levels.is_empty() {
        return Err(Fault::EmptyPack.at(ron::first_token(text)));
    }
    let (cases, parts) = levels.into_iter().map(|(level, part)| (LevelAndRun::bare(level), part)).unzip();
    Ok(Reading { cover, parts, ..gather(source, cases, Skipped::default())? })
}

/// Makes a `Reading` with no cover from a list of levels, and fails if the list is empty.
fn gather(source: &Source, cases: Vec<LevelAndRun>, skipped: Skipped) -> Result<Reading, Spanned> {
    let mut cases = cases.into_iter();
    let first = cases.next().ok_or(Fault::NoLevel.at(0..0))?;
    let mut warnings = Vec::new();
    if let Some(warning) = skipped.warning() {
        warnings.push(source.error(warning));
    }
    Ok(Reading { first, others: cases.collect(), cover: None, parts: Vec::new(), warnings })
}

/// Makes levels from judge text, which has no names. Each is named after the file, with a number if there are
/// several. The file's name is cut short if it is too long for a level's.
fn name_cases(origin: &str, setups: Vec<Setup>) -> Vec<LevelAndRun> {
    let stem = Path::new(origin).file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.trim_matches(['<', '>']);
    let several = setups.len() > 1;
    let named = |(setup, number): (Setup, usize)| {
        let suffix = if several { format!(" {number}") } else { String::new() };
        let stem: String = stem.chars().take(MAX_NAME - suffix.len()).collect();
        LevelAndRun::bare(Level::new(stem + &suffix, setup))
    };
    setups.into_iter().zip(1..).map(named).collect()
}
