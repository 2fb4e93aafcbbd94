//! What can be wrong with a level, and where. The wording is in `text`.

use std::ops::Range;

use super::{Kind, Words};
use crate::rules::{Cell, Command, Excess, Machine, Piece, Pose, Refusal};

/// The cause of an error or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    // The file.
    Missing,
    IsAFolder,
    NotARegularFile,
    Unreadable(String),
    TooLarge,
    NotText,
    Empty,
    NoLevel,
    StoredFile,
    Skipped { lines: usize },
    TooManyCases,
    LinkLoop,
    TooManyFiles,
    NoLevelFiles,
    NoSuchBuiltIn { nearest: &'static str },
    NotADate,
    WrongKind { wanted: Kind },
    // Zip files and mail.
    DamagedArchive(String),
    UnpacksTooLarge,
    NestedTooDeep,
    // The Workshop.
    NotParbotsFile,
    Hidden,
    NoRoomInExport,
    NotAnExport,
    DamagedExport(String),
    NewerExport,
    // Packs and hand-ins.
    EmptyPack,
    TooManyLevels,
    OrderBesideLevels,
    NotInFolder(String),
    NotACover,
    SharesItsFile,
    SameBoard { first: String },
    ParZero,
    NeedsNoCones,
    NeedsManyCones,
    TooMuchRoadForCones(usize),
    NoHandIn,
    TooManyHandIns,
    DamagedHandIn { student: String },
    OtherBoards { student: String, title: String },
    SomeOtherBoards { student: String, count: usize },
    OtherChallenge { student: String, level: String },
    FalseAnswer { student: String, level: String },
    // RON.
    Expected(&'static str),
    Unclosed(char),
    Syntax(String),
    HashComment,
    QuoteInText,
    BadEscape,
    BadPlacing,
    TrailingText,
    TooDeep,
    UnknownName { found: String, allowed: &'static [&'static str] },
    MissingField(&'static str),
    DuplicateField(&'static str),
    NotAString,
    NotTrueOrFalse,
    NotANumber(String),
    NewerVersion(u64),
    BadVersion,
    // The words, the board and its pieces, in any form.
    TooLong(Words),
    EmptyMap,
    TooManyRows,
    TooManyColumns,
    UnknownTile(char),
    RaggedRow { found: usize, expected: usize },
    OffBoard { piece: Piece, rows: usize, cols: usize, first: usize },
    OnWall { piece: Piece, row: usize, col: usize, first: usize },
    OnMachine { piece: Piece, machine: Machine, cell: Cell },
    StartFacesAny,
    MachineInSandbox { machine: Machine, cell: Cell },
    Excess(Excess),
    NoCommands,
    GatesWithoutSwitch(Cell),
    SwitchWithoutGates(Cell),
    // Judge text.
    BadSize,
    BadCell(String),
    MissingRows { found: usize, expected: usize },
    ExtraRow { expected: usize },
    BadPose(Piece),
    BadFacing(Kind),
    MixedKinds,
    // Share codes and command lists.
    Code(CodeFault),
    BadCommand { word: String, position: usize },
    RefusedCommand { command: Command, position: usize, from: Pose, refusal: Refusal },
    ShutGate { command: Command, position: usize, gate: Cell },
    AfterGoal { position: usize },
    TooManyCommands,
    HalfACone,
    NoPlaceForACone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    Damaged,
    Newer,
    BoardTooLarge,
    RunTooLong,
    TooLong,
    IsAPack,
    IsAHandIn,
    IsAnExport,
    /// Among hand-ins, the link of a level.
    IsALevelsLink,
    IsAPacksLink,
}

impl Fault {
    pub fn at(self, span: Range<usize>) -> Spanned {
        Spanned { fault: self, span }
    }
}

/// A fault, and the bytes of the text that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spanned {
    pub fault: Fault,
    pub span: Range<usize>,
}

/// A place in a text, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    /// The bytes of `excerpt` to mark.
    pub mark: Range<usize>,
}

impl Place {
    /// Characters kept on each side of the mark's start, on a long line.
    const CONTEXT: usize = 60;

    pub fn new(text: &str, span: Range<usize>) -> Self {
        Places::new(text).next(span)
    }
}

/// Finds places down a text, without counting its lines from the top for each.
pub struct Places<'a> {
    text: &'a str,
    /// The last place, in bytes, and its line and column.
    at: usize,
    line: usize,
    column: usize,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, column: 1 }
    }

    /// `span` must not begin before the last one did.
    pub fn next(&mut self, span: Range<usize>) -> Place {
        let start = self.text.floor_char_boundary(span.start);
        let passed = &self.text[self.at..start];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, last)) => last.chars().count() + 1,
            None => self.column + passed.chars().count(),
        };
        self.at = start;

        let kept = (self.column - 1).min(Place::CONTEXT + 1);
        let from = self.text[..start].char_indices().rev().take(kept).last().map_or(start, |(at, _)| at);
        let mut after =
            self.text[start..].chars().take_while(|&character| character != '\n' && character != '\r');
        let rest: String = after.by_ref().take(2 * Place::CONTEXT).collect();
        let is_cut = rest.chars().count() == 2 * Place::CONTEXT && after.next().is_some();
        let ellipsis = |cut: bool| if cut { "..." } else { "" };
        let head = format!("{}{}", ellipsis(kept < self.column - 1), &self.text[from..start]);
        Place {
            line: self.line,
            column: self.column,
            mark: head.len()..head.len() + rest.floor_char_boundary(span.len()),
            excerpt: format!("{head}{rest}{}", ellipsis(is_cut)),
        }
    }
}

/// Why a level could not be read. It displays as `origin:line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    details: Box<Details>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    origin: String,
    fault: Fault,
    place: Option<Place>,
}

impl ReadError {
    pub(crate) fn new(origin: impl ToString, fault: Fault, place: Option<Place>) -> Self {
        Self { details: Box::new(Details { origin: origin.to_string(), fault, place }) }
    }

    /// The line and the column, each from 1, where the fault has a place.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place().map(|place| (place.line, place.column))
    }

    /// The file, or what stands for one.
    pub(crate) fn origin(&self) -> &str {
        &self.details.origin
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.details.fault
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.details.place.as_ref()
    }
}
