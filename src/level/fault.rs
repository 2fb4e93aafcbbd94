//! Everything that can be wrong with a level, a pack or a hand-in, and the types that say where in a file it
//! is.
//!
//! A fault carries only data. `text/faults.rs` gives each its message, from `assets/text/*/faults.ftl`.

use std::ops::Range;

use super::{Kind, TextField};
use crate::rules::{Cell, Command, Excess, Piece, Pose, Refusal, Tile};

/// The cause of an error or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    // Files, folders and aliases.
    Missing,
    /// A folder was given where one file is needed.
    IsAFolder,
    /// The path is a pipe or a device.
    NotARegularFile,
    /// Any other I/O error, with the system's message.
    Unreadable(String),
    TooLarge,
    NotText,
    /// The text is empty, or only white space.
    Empty,
    NoLevel,
    /// The file is one in which Parbot stores progress, drafts or settings.
    StoredFile,
    /// A warning that this many lines were not part of any level.
    Skipped {
        lines: usize,
    },
    /// One text holds more than `MAX_CASES` levels.
    TooManyCases,
    /// A symbolic link leads back to a folder that contains it.
    LinkLoop,
    TooManyFiles,
    NoLevelFiles,
    NoSuchBuiltIn {
        nearest: &'static str,
    },
    NotADate,
    /// A sandbox was given where a puzzle is needed, or the reverse.
    WrongKind {
        wanted: Kind,
    },
    // Zip files and mail.
    DamagedArchive(String),
    UnpacksTooLarge,
    NestedTooDeep,
    // The Workshop.
    /// The file is not a RON level that Parbot can read, so Parbot will not change or remove it.
    NotParbotsFile,
    /// The file was left out of an export because it is hidden, or is an editor's backup.
    Hidden,
    NoRoomInExport,
    NotAnExport,
    DamagedExport(String),
    NewerExport,
    // Packs and hand-ins.
    EmptyPack,
    TooManyLevels,
    /// A pack file has both `order` and `levels`.
    OrderBesideLevels,
    /// A cover's `order` names this file, but the folder does not contain it.
    NotInFolder(String),
    /// A folder's `pack.ron` cannot be read as a cover, so it will not be overwritten.
    NotACover,
    /// The level cannot be changed, because its file holds other levels too.
    SharesItsFile,
    /// A warning that the level has the same board, start and goal as the earlier level `first`.
    SameBoard {
        first: String,
    },
    ParZero,
    /// A warning that the car cleans the whole road with no cones.
    NeedsNoCones,
    /// A warning that no answer was found within the most cones that the search tries.
    NeedsManyCones,
    /// The board has this many cells of road, which is more than Cones allows.
    TooMuchRoadForCones(usize),
    NoHandIn,
    TooManyHandIns,
    DamagedHandIn {
        student: String,
    },
    /// None of the boards in a hand-in is in the pack being graded. `title` is the pack that it was made for.
    OtherBoards {
        student: String,
        title: String,
    },
    /// `count` of a hand-in's answers are for boards that are not in the pack being graded.
    SomeOtherBoards {
        student: String,
        count: usize,
    },
    /// An answer is for the level's board, but for a different challenge than the level has.
    OtherChallenge {
        student: String,
        level: String,
    },
    /// An answer does not win its level when it is replayed.
    FalseAnswer {
        student: String,
        level: String,
    },
    // The syntax and the fields of RON.
    Expected(&'static str),
    Unclosed(char),
    /// Any other syntax error, with the parser's own message.
    Syntax(String),
    /// A comment begins with `#` instead of `//`.
    HashComment,
    /// An unescaped quote ends a string too early.
    QuoteInText,
    BadEscape,
    /// A start or a goal is not written as `(row: ..., col: ..., facing: ...)`.
    BadPlacing,
    TrailingText,
    TooDeep,
    UnknownName {
        found: String,
        allowed: &'static [&'static str],
    },
    MissingField(&'static str),
    DuplicateField(&'static str),
    NotAString,
    NotTrueOrFalse,
    NotANumber(String),
    NewerVersion(u64),
    BadVersion,
    // A level's name, author and note, its board, and its start and goal, in any format.
    TooLong(TextField),
    EmptyMap,
    TooManyRows,
    TooManyColumns,
    UnknownTile(char),
    /// A row has `found` cells, but the board is `expected` cells wide.
    RaggedRow {
        found: usize,
        expected: usize,
    },
    /// `first` is the number that the file's format gives to the first row and column: 0 or 1.
    OffBoard {
        piece: Piece,
        rows: usize,
        cols: usize,
        first: usize,
    },
    /// `row` and `col` count from `first`, as they do in the file.
    OnWall {
        piece: Piece,
        row: usize,
        col: usize,
        first: usize,
    },
    OnMachine {
        piece: Piece,
        machine: Tile,
        cell: Cell,
    },
    StartFacesAny,
    MachineInSandbox {
        machine: Tile,
        cell: Cell,
    },
    /// The board has too many parcels, or too many cells for its parcels and switches.
    Excess(Excess),
    /// The twin's start is on the same cell as the other start, or its goal on the same cell as the other goal.
    SharedCell(Piece),
    /// The level's `commands` list is empty.
    NoCommands,
    GatesWithoutSwitch(Cell),
    SwitchWithoutGates(Cell),
    // Judge text.
    BadSize,
    BadCell(String),
    MissingRows {
        found: usize,
        expected: usize,
    },
    ExtraRow {
        expected: usize,
    },
    BadPose(Piece),
    BadFacing(Kind),
    /// One text has both puzzles and sandboxes.
    MixedKinds,
    // Share codes, and typed lists of commands or cones. A `position` counts commands from 1.
    Code(CodeFault),
    BadCommand {
        word: String,
        position: usize,
    },
    RefusedCommand {
        command: Command,
        position: usize,
        from: Pose,
        refusal: Refusal,
    },
    ShutGate {
        command: Command,
        position: usize,
        gate: Cell,
    },
    AfterGoal {
        position: usize,
    },
    TooManyCommands,
    /// A list of cones ends with a row that has no column.
    HalfACone,
    /// A cone is off the road, under the car or on another cone.
    NoPlaceForACone,
}

/// Why a share code cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeFault {
    Damaged,
    /// The code was made by a later release, and uses something that this one does not know.
    Newer,
    BoardTooLarge,
    RunTooLong,
    TooLong,
    /// This variant and those below are for a valid code of a kind that is not wanted where it was given.
    IsAPack,
    IsAHandIn,
    IsAnExport,
    /// A level's code was found where hand-ins were expected.
    IsALevelsLink,
    /// A pack's code was found where hand-ins were expected.
    IsAPacksLink,
}

impl Fault {
    /// Attaches the range of bytes in the text that this fault is about.
    pub fn at(self, span: Range<usize>) -> Spanned {
        Spanned { fault: self, span }
    }
}

/// A fault, with the range of bytes in the text that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spanned {
    pub fault: Fault,
    pub span: Range<usize>,
}

/// A position in a text, with an excerpt of its line to show in a message. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct TextPosition {
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
    /// The range of bytes in `excerpt` to highlight.
    pub mark: Range<usize>,
}

impl TextPosition {
    /// Limits the excerpt of a long line, to about this many characters before the position and twice as many
    /// after.
    const CONTEXT: usize = 60;

    pub fn new(text: &str, span: Range<usize>) -> Self {
        PositionFinder::new(text).next(span)
    }
}

/// Converts a series of spans in one text to [`TextPosition`]s. It carries on counting lines from the
/// previous span, so many errors in a large file take only one pass.
pub struct PositionFinder<'a> {
    text: &'a str,
    /// The byte offset of the previous place. `line` and `column` are those of the same place.
    at: usize,
    line: usize,
    column: usize,
}

impl<'a> PositionFinder<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line: 1, column: 1 }
    }

    /// The place of `span`, which must not begin before the span of the previous call.
    pub fn next(&mut self, span: Range<usize>) -> TextPosition {
        let start = self.text.floor_char_boundary(span.start);
        let passed = &self.text[self.at..start];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.column = match passed.rsplit_once('\n') {
            Some((_, last)) => last.chars().count() + 1,
            None => self.column + passed.chars().count(),
        };
        self.at = start;

        let kept = (self.column - 1).min(TextPosition::CONTEXT + 1);
        let from = self.text[..start].char_indices().rev().take(kept).last().map_or(start, |(at, _)| at);
        let mut after =
            self.text[start..].chars().take_while(|&character| character != '\n' && character != '\r');
        let rest: String = after.by_ref().take(2 * TextPosition::CONTEXT).collect();
        let is_cut = rest.chars().count() == 2 * TextPosition::CONTEXT && after.next().is_some();
        let ellipsis = |cut: bool| if cut { "..." } else { "" };
        let head = format!("{}{}", ellipsis(kept < self.column - 1), &self.text[from..start]);
        TextPosition {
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
    /// Boxed to keep a `Result` that holds this error small.
    details: Box<ErrorDetails>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct ErrorDetails {
    origin: String,
    fault: Fault,
    place: Option<TextPosition>,
}

impl ReadError {
    pub(crate) fn new(origin: impl ToString, fault: Fault, place: Option<TextPosition>) -> Self {
        Self { details: Box::new(ErrorDetails { origin: origin.to_string(), fault, place }) }
    }

    /// The line and the column of the error, both counted from 1. `None` if the error is not about one place
    /// in a text.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.place().map(|place| (place.line, place.column))
    }

    /// The path of the file, or another name for where the text came from, such as an alias.
    pub(crate) fn origin(&self) -> &str {
        &self.details.origin
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.details.fault
    }

    pub(crate) fn place(&self) -> Option<&TextPosition> {
        self.details.place.as_ref()
    }
}
