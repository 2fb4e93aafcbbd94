//! Reads one case of judge text.
//!
//! The judges allow any white space between numbers, but people usually put each row of the grid on its own
//! line. So a case is first read line by line. If that fails, it is read as a stream of numbers that ignores
//! line ends, but that result is used only if the lines do not look like rows. Otherwise a row with a missing
//! cell would silently shift every cell after it.

use std::ops::Range;

use super::cursor::{WordCursor, leading_numbers, words};
use super::numbering::{facings, first_number};
use super::row;
use crate::level::parsing::{integer, piece_cell, quote};
use crate::level::{Fault, Kind, Setup, Spanned};
use crate::rules::{Board, Goal, MAX_SIDE, Piece, Pose, Tile};

/// An error, with how far the reader got before it. When two ways of reading a text both fail, the one that
/// got further is reported.
pub struct ParseFailure {
    pub error: Spanned,
    /// The byte offset at which the reader stopped.
    pub reached: usize,
}

/// Why a case could not be read.
pub struct BadCase {
    pub failure: ParseFailure,
    /// True if enough of a grid was read to be sure that this is a damaged case, and not a list of answers.
    pub is_a_case: bool,
}

/// Reads the case at `cursor`. Returns its setup, and a cursor at the text after it.
pub fn read(cursor: WordCursor<'_>, kind: Kind) -> Result<(Setup, WordCursor<'_>), BadCase> {
    let mut rows = CaseReader::new(cursor, kind, true);
    let in_rows = match rows.case() {
        Ok(setup) => return Ok((setup, rows.cursor)),
        Err(error) => rows.bad_case(error),
    };
    if in_rows.failure.error.fault == Fault::BadSize {
        return Err(in_rows);
    }
    let mut stream = CaseReader::new(cursor, kind, false);
    let result = stream.case();
    if stream.looks_like_rows() {
        return Err(in_rows);
    }
    // If the size has its own line and the stream failed within about one row, the text was probably meant as
    // rows, and the error from reading it that way is the more useful.
    let ended_at_once =
        stream.size_has_its_own_line && stream.widths.len() <= 1 && stream.cells <= 2 * stream.cols;
    match result {
        Ok(setup) => Ok((setup, stream.cursor)),
        Err(_) if ended_at_once => Err(in_rows),
        Err(error) => Err(stream.bad_case(error)),
    }
}

/// The row, column and facing of a pose as they are written, and the span of each.
#[derive(Default)]
struct WrittenPose {
    numbers: [i64; 3],
    spans: [Range<usize>; 3],
}

/// One attempt to read a case, either line by line or as a stream of numbers.
struct CaseReader<'a> {
    cursor: WordCursor<'a>,
    kind: Kind,
    /// True to require one row on each line, and false to ignore line ends.
    in_rows: bool,
    rows: usize,
    cols: usize,
    size_has_its_own_line: bool,
    /// How many cells of the grid have been read.
    cells: usize,
    /// When reading a stream, how many cells were on each line. Lines past a limit are added to the last
    /// count.
    widths: Vec<usize>,
}

impl<'a> CaseReader<'a> {
    fn new(cursor: WordCursor<'a>, kind: Kind, in_rows: bool) -> Self {
        Self {
            cursor,
            kind,
            in_rows,
            rows: 0,
            cols: 0,
            size_has_its_own_line: false,
            cells: 0,
            widths: Vec::new(),
        }
    }

    fn bad_case(&self, error: Spanned) -> BadCase {
        BadCase { failure: ParseFailure { error, reached: self.cursor.offset() }, is_a_case: self.cells >= 4 }
    }

    fn case(&mut self) -> Result<Setup, Spanned> {
        self.rows = self.side()?;
        let size_is_one_line = !self.cursor.starts_line();
        self.cols = self.side()?;
        self.size_has_its_own_line = size_is_one_line && self.cursor.starts_line();
        let (board, start, goal) = match self.kind {
            Kind::Puzzle => {
                (self.grid()?, self.written_pose(Piece::Start)?, Some(self.written_pose(Piece::Goal)?))
            }
            Kind::Sandbox => {
                let start = self.written_pose(Piece::Start)?;
                (self.grid()?, start, None)
            }
        };
        self.refuse_extra_row()?;
        self.setup(board, start, goal)
    }

    fn setup(&self, board: Board, start: WrittenPose, goal: Option<WrittenPose>) -> Result<Setup, Spanned> {
        let start = self.pose(&board, Piece::Start, start)?;
        let goal = goal.map(|goal| self.pose(&board, Piece::Goal, goal)).transpose()?;
        Ok(Setup::with_floor_under_pieces(
            board,
            start,
            goal.map(|pose| Goal { cell: pose.cell, facing: Some(pose.facing) }),
        ))
    }

    /// Reads the number of rows or of columns.
    fn side(&mut self) -> Result<usize, Spanned> {
        let word = self.cursor.word().ok_or_else(|| Fault::BadSize.at(self.cursor.end()))?;
        let side = integer(word).and_then(|side| usize::try_from(side).ok());
        side.filter(|side| (1..=MAX_SIDE).contains(side))
            .ok_or_else(|| Fault::BadSize.at(self.cursor.span(word)))
    }

    fn grid(&mut self) -> Result<Board, Spanned> {
        let mut tiles = Vec::new();
        while tiles.len() < self.rows * self.cols {
            let missing_rows = Fault::MissingRows { found: tiles.len() / self.cols, expected: self.rows };
            if self.in_rows {
                self.next_row(&mut tiles, missing_rows)?;
            } else {
                tiles.push(self.next_cell(missing_rows)?);
            }
            self.cells = tiles.len();
        }
        Board::new(self.cols, tiles).ok_or(Fault::BadSize.at(0..0))
    }

    /// Reads the next line as a row. `missing_rows` is the fault to report if the grid has ended.
    fn next_row(&mut self, tiles: &mut Vec<Tile>, missing_rows: Fault) -> Result<(), Spanned> {
        let Some(line) = self.cursor.peek_line() else { return Err(missing_rows.at(self.cursor.end())) };
        if let Err(error) = self.row(line, tiles) {
            // A line that looks like a pose or a lone answer, rather than a row, means that the grid has too
            // few rows.
            let is_a_pose = self.cols != 3 && words(line).count() == 3;
            let is_an_answer = self.cols > 2 && words(line).count() == 1;
            let has_other_number = matches!(&error.fault, Fault::BadCell(word) if integer(word).is_some());
            if (is_a_pose || is_an_answer) && has_other_number && line.len() != self.cols {
                return Err(missing_rows.at(self.cursor.span(line)));
            }
            return Err(error);
        }
        self.cursor.line();
        Ok(())
    }

    /// Reads the next word of a stream as a cell. `missing_rows` is the fault to report if the text has ended.
    fn next_cell(&mut self, missing_rows: Fault) -> Result<Tile, Spanned> {
        if (self.cursor.starts_line() || self.widths.is_empty()) && self.widths.len() <= 2 * MAX_SIDE {
            self.widths.push(0);
        }
        let word = self.cursor.word().ok_or_else(|| missing_rows.at(self.cursor.end()))?;
        let tile = self.tile(word)?;
        if let Some(width) = self.widths.last_mut() {
            *width += 1;
        }
        Ok(tile)
    }

    /// Appends the tiles of one row. Its cells may be separated, as in `0 1 0`, or not, as in `010`.
    fn row(&self, line: &str, tiles: &mut Vec<Tile>) -> Result<(), Spanned> {
        let before = tiles.len();
        if row::read(line.as_bytes(), self.cols, tiles) {
            return Ok(());
        }
        if words(line).nth(1).is_some() {
            for word in words(line) {
                tiles.push(self.tile(word)?);
            }
        } else {
            for (at, digit) in line.char_indices() {
                tiles.push(self.tile(&line[at..at + digit.len_utf8()])?);
            }
        }
        match tiles.len() - before {
            found if found == self.cols => Ok(()),
            found => Err(Fault::RaggedRow { found, expected: self.cols }.at(self.cursor.span(line))),
        }
    }

    fn tile(&self, word: &str) -> Result<Tile, Spanned> {
        match word {
            "0" => Ok(Tile::Floor),
            "1" => Ok(Tile::Wall),
            _ => Err(Fault::BadCell(quote(word)).at(self.cursor.span(word))),
        }
    }

    /// Reads the three numbers of the start or the goal.
    fn written_pose(&mut self, piece: Piece) -> Result<WrittenPose, Spanned> {
        if self.in_rows
            && let Some(line) = self.cursor.peek_line()
        {
            if self.kind == Kind::Puzzle && self.cols != 3 && self.is_row(line) {
                return Err(Fault::ExtraRow { expected: self.rows }.at(self.cursor.span(line)));
            }
            let count = words(line).take(7).count();
            // A puzzle may have its start and its goal on one line.
            if count != 3 && !(count == 6 && self.kind == Kind::Puzzle && piece == Piece::Start) {
                return Err(Fault::BadPose(piece).at(self.cursor.span(line)));
            }
        }
        let mut written_pose = WrittenPose::default();
        for (number, span) in written_pose.numbers.iter_mut().zip(&mut written_pose.spans) {
            let word = self.cursor.word().ok_or_else(|| Fault::BadPose(piece).at(self.cursor.end()))?;
            *span = self.cursor.span(word);
            *number = integer(word).ok_or_else(|| Fault::NotANumber(quote(word)).at(span.clone()))?;
        }
        Ok(written_pose)
    }

    fn is_row(&self, line: &str) -> bool {
        self.row(line, &mut Vec::new()).is_ok()
    }

    /// Fails if the line directly after a case suggests that its grid has more rows than its size says. After
    /// a sandbox, that is another row. In a puzzle three cells wide, an extra row is taken for the start,
    /// which leaves a pose over.
    fn refuse_extra_row(&self) -> Result<(), Spanned> {
        if !self.in_rows || self.cursor.follows_blank_line() {
            return Ok(());
        }
        let Some(line) = self.cursor.peek_line() else { return Ok(()) };
        let is_extra_row = match self.kind {
            Kind::Puzzle => self.cols == 3 && leading_numbers(line, 4) == 3,
            Kind::Sandbox => {
                self.cols > 2 && self.is_row(line) && words(line).nth(1).is_some() == self.has_gaps()
            }
        };
        if is_extra_row {
            return Err(Fault::ExtraRow { expected: self.rows }.at(self.cursor.span(line)));
        }
        Ok(())
    }

    /// True if the cells of the grid's last row are separated, as in `0 1 0`.
    fn has_gaps(&self) -> bool {
        words(self.cursor.previous_line()).nth(1).is_some()
    }

    /// Converts the numbers of a start or a goal to a pose, and checks that the piece may stand there.
    fn pose(
        &self,
        board: &Board,
        piece: Piece,
        WrittenPose { numbers: [row, col, facing], spans }: WrittenPose,
    ) -> Result<Pose, Spanned> {
        let first = first_number(self.kind);
        let cell = piece_cell(board, piece, (row, col), first)
            .map_err(|fault| fault.at(spans[0].start..spans[1].end))?;
        let index = usize::try_from(facing).ok().and_then(|facing| facing.checked_sub(first));
        let facing = index.and_then(|index| facings(self.kind).get(index).copied());
        Ok(Pose { cell, facing: facing.ok_or_else(|| Fault::BadFacing(self.kind).at(spans[2].clone()))? })
    }

    /// After reading a stream, guesses whether its author meant each line of the grid as one row. They did if
    /// at least half of the lines have the right width, or if the size has its own line and the lines are
    /// regular in number or in width.
    fn looks_like_rows(&self) -> bool {
        let lines = self.widths.len();
        let exact = self.widths.iter().filter(|&&width| width == self.cols).count();
        let regular = (self.rows..=self.rows + 1).contains(&lines)
            || self.widths.windows(2).all(|pair| pair[0] == pair[1]);
        lines > 1
            && self.widths[0].max(self.widths[1]) > 1
            && (exact * 2 >= lines || self.size_has_its_own_line && regular)
    }
}
