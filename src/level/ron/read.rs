//! Builds a level from the values that `parse` found in a RON text, and checks each of them.

use std::borrow::Cow;
use std::ops::Range;

use super::lex::{self, Token};
use super::parse::{LevelSpans, level_spans};
use super::{VERSION, value};
use crate::level::parsing::{piece_cell, quote};
use crate::level::source::is_blank;
use crate::level::{Fault, Level, Setup, Spanned, TextField, commands, games};
use crate::rules::{
    Board, Cell, Command, CommandSet, Excess, Facing, Goal, MAX_SIDE, Piece, Pose, Puzzle, Tile, Twin,
};

/// Reads the RON text of one level.
pub fn read(text: &str) -> Result<Level, Spanned> {
    if lex::is_stored(text) {
        let (field, _) = lex::find_field(text, "data").unwrap_or_default();
        return Err(Fault::StoredFile.at(field));
    }
    let spans = level_spans(text).map_err(|error| prefer_version_error(text, error))?;
    let LevelSpans { name, author, note, hint, version, commands, challenge, rows, start, goal, twin } =
        spans;
    if let Some(version) = version {
        check_version(text, version)?;
    }
    let name = text_field(text, TextField::Name, Some(name))?;
    let author = text_field(text, TextField::Author, author)?;
    let note = text_field(text, TextField::Note, note)?;
    let hint = text_field(text, TextField::Hint, hint)?;

    let board = board(text, &rows)?;
    check_machines(text, &rows, &board, goal.is_none())?;
    let start = read_start(text, &board, Piece::Start, &start)?;
    let goal = goal.map(|spans| piece(text, &board, Piece::Goal, &spans)).transpose()?;
    let mut setup = Setup::with_floor_under_pieces(board, start, goal);
    if let Some(spans) = twin {
        setup = with_twin(text, setup, &spans)?;
    }
    let commands = commands.map_or(Ok(CommandSet::ALL), |span| command_set(text, span))?;
    let challenge = challenge.map(|span| one_of(text, span, games::challenge_names())).transpose()?;
    let challenge = challenge.and_then(|index| games::challenge_named(games::challenge_names()[index]));
    Ok(Level { name, author, note, hint, setup: setup.with_commands(commands), challenge })
}

fn read_start(text: &str, board: &Board, which: Piece, spans: &[Range<usize>; 3]) -> Result<Pose, Spanned> {
    let Goal { cell, facing } = piece(text, board, which, spans)?;
    Ok(Pose { cell, facing: facing.ok_or(Fault::StartFacesAny.at(spans[2].clone()))? })
}

/// Reads the twin's start and goal, and checks that each has a cell of its own and that the board is not too large.
fn with_twin(text: &str, setup: Setup, [start, goal]: &[[Range<usize>; 3]; 2]) -> Result<Setup, Spanned> {
    let twin = Twin {
        start: read_start(text, setup.board(), Piece::TwinStart, start)?,
        goal: piece(text, setup.board(), Piece::TwinGoal, goal)?,
    };
    let setup = setup.with_twin(Some(twin));
    if let Some(piece) = setup.puzzle().and_then(Puzzle::shared_cell) {
        let [row, col, _] = if piece == Piece::TwinStart { start } else { goal };
        return Err(Fault::SharedCell(piece).at(row.start.min(col.start)..row.end.max(col.end)));
    }
    match setup.puzzle().and_then(Puzzle::excess) {
        Some(excess) => Err(Fault::Excess(excess).at(lex::find_field(text, "twin").unwrap_or_default().0)),
        None => Ok(setup),
    }
}

/// Reads the name at `span`, and returns its index in `allowed`, ignoring letter case.
fn one_of(text: &str, span: Range<usize>, allowed: &'static [&'static str]) -> Result<usize, Spanned> {
    let written = &text[span.clone()];
    let word = &*value::name(written).unwrap_or(Cow::Borrowed(written));
    let found = allowed.iter().position(|name| name.eq_ignore_ascii_case(word));
    found.ok_or_else(|| Fault::UnknownName { found: quote(word), allowed }.at(span))
}

/// Chooses the error to report for a text that failed to parse. If the text has a `version` that this release
/// cannot read, that is reported in place of `error`, since a newer format may have fields that are unknown
/// here.
pub(super) fn prefer_version_error(text: &str, error: Spanned) -> Spanned {
    match lex::find_field(text, "version") {
        Some((_, span)) if value::number(&text[span.clone()]).is_some() => {
            check_version(text, span).err().unwrap_or(error)
        }
        Some(_) | None => error,
    }
}

/// The span of the character that stands for `cell` in the map of a RON level, for a message to point at.
pub fn span_of_cell(text: &str, cell: Cell) -> Option<Range<usize>> {
    Some(symbol_at(text, level_spans(text).ok()?.rows.get(cell.y())?, cell.x()))
}

/// The span of the character for column `x`, counted from 0, in the string literal at `row`. Falls back to
/// the span of the whole row if an escape sequence gets in the way of counting.
fn symbol_at(text: &str, row: &Range<usize>, x: usize) -> Range<usize> {
    let written = &text[row.clone()];
    let inside = written.split_once('"').map_or("", |(_, inside)| inside.trim_start_matches(is_blank));
    match inside.char_indices().nth(x) {
        Some((at, symbol)) if !inside[..at + symbol.len_utf8()].contains('\\') => {
            let start = row.end - inside.len() + at;
            start..start + symbol.len_utf8()
        }
        Some(_) | None => row.clone(),
    }
}

/// Refuses any machine in a sandbox, and a board that has too many parcels, or too many cells for its parcels
/// and switches.
fn check_machines(text: &str, rows: &[Range<usize>], board: &Board, is_sandbox: bool) -> Result<(), Spanned> {
    let at = |cell: Cell| symbol_at(text, &rows[cell.y()], cell.x());
    let summary = board.machine_summary();
    if is_sandbox && let Some(cell) = summary.first_machine {
        return Err(Fault::MachineInSandbox { machine: board.tile(cell), cell }.at(at(cell)));
    }
    let Some(excess) = board.excess() else { return Ok(()) };
    let culprit = match excess {
        Excess::Parcel(cell) => Some(cell),
        Excess::Cells { .. } | Excess::TwinCells { .. } => {
            summary.parcels.last().copied().max(summary.first_switch)
        }
    };
    Err(Fault::Excess(excess).at(culprit.map(at).unwrap_or_default()))
}

/// Reads the value of `commands`, such as `[Go2, TurnLeft]`. The spellings of a typed command list, such as
/// `G2` and `L`, are accepted too.
pub(super) fn command_set(text: &str, list: Range<usize>) -> Result<CommandSet, Spanned> {
    let Some(inside) = text[list.clone()].strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return Err(Fault::Expected("[").at(list));
    };
    let mut given = Vec::new();
    for (_, span) in lex::significant(inside).filter(|(token, _)| *token != Token::Punctuation(',')) {
        let word = value::name(&inside[span.clone()]).unwrap_or(Cow::Borrowed(&inside[span.clone()]));
        let Some(command) = commands::read_one(&word) else {
            let place = list.start + 1 + span.start..list.start + 1 + span.end;
            return Err(Fault::UnknownName { found: quote(&word), allowed: Command::NAMES }.at(place));
        };
        if !given.contains(&command) {
            given.push(command);
        }
    }
    CommandSet::of(given).ok_or(Fault::NoCommands.at(list))
}

pub(super) fn check_version(text: &str, span: Range<usize>) -> Result<(), Spanned> {
    match value::number(&text[span.clone()]).and_then(|version| u64::try_from(version).ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(0) | None => Err(Fault::BadVersion.at(span)),
        Some(newer) => Err(Fault::NewerVersion(newer).at(span)),
    }
}

/// Reads a name, an author, a note or a hint, and checks its length. A field that is left out gives an empty string.
pub(super) fn text_field(
    text: &str,
    which: TextField,
    span: Option<Range<usize>>,
) -> Result<String, Spanned> {
    let Some(span) = span else { return Ok(String::new()) };
    let words = string(text, span.clone())?;
    if !which.has_room_for(&words) {
        return Err(Fault::TooLong(which).at(span));
    }
    Ok(words.into_owned())
}

pub(super) fn string(text: &str, span: Range<usize>) -> Result<Cow<'_, str>, Spanned> {
    value::string(&text[span.clone()]).ok_or(Fault::NotAString.at(span))
}

/// Builds the board from the string literals of the map's rows.
fn board(text: &str, rows: &[Range<usize>]) -> Result<Board, Spanned> {
    let mut tiles = Vec::new();
    let mut widths = Vec::new();
    for span in rows {
        let row = string(text, span.clone())?;
        let before = tiles.len();
        for symbol in row.trim_matches(is_blank).chars() {
            let Some(tile) = Tile::from_symbol(symbol) else {
                return Err(Fault::UnknownTile(symbol).at(symbol_at(text, span, tiles.len() - before)));
            };
            if tiles.len() - before == MAX_SIDE {
                return Err(Fault::TooManyColumns.at(span.clone()));
            }
            tiles.push(tile);
        }
        widths.push(tiles.len() - before);
    }
    // Rows are expected to be as wide as the first, unless the second and third agree with each other. Then a
    // first row that differs from them is the one to report.
    let expected = match widths[..] {
        [_, second, third, ..] if second == third => second,
        _ => widths.first().copied().unwrap_or(0),
    };
    if let Some((&found, span)) = widths.iter().zip(rows).find(|&(&width, _)| width != expected) {
        return Err(Fault::RaggedRow { found, expected }.at(span.clone()));
    }
    Board::with_any_machines(expected, tiles).ok_or_else(|| {
        let (_, value) = lex::find_field(text, "map").unwrap_or_default();
        Fault::EmptyMap.at(value)
    })
}

/// Reads the row, column and facing of the start or the goal, and checks that it may stand on that cell. The
/// facing is `None` for `Any`.
fn piece(
    text: &str,
    board: &Board,
    piece: Piece,
    [row, col, facing]: &[Range<usize>; 3],
) -> Result<Goal, Spanned> {
    let number = |span: &Range<usize>| {
        value::number(&text[span.clone()])
            .ok_or_else(|| Fault::NotANumber(quote(&text[span.clone()])).at(span.clone()))
    };
    let (row_number, col_number) = (number(row)?, number(col)?);
    let cell = piece_cell(board, piece, (row_number, col_number), 1).map_err(|fault| {
        let span = if let Fault::OffBoard { rows, .. } = fault {
            if (1..=rows as i64).contains(&row_number) { col.clone() } else { row.clone() }
        } else {
            row.start.min(col.start)..row.end.max(col.end)
        };
        fault.at(span)
    })?;

    const NAMES: &[&str] = &["North", "East", "South", "West", "Any"];
    let allowed = if matches!(piece, Piece::Goal | Piece::TwinGoal) { NAMES } else { &NAMES[..4] };
    // `Any` is accepted even for the start, because the caller has a clearer error for that. The second call
    // only makes the error for an unknown name, which lists the names that this piece allows.
    let index = one_of(text, facing.clone(), NAMES).or_else(|_| one_of(text, facing.clone(), allowed))?;
    Ok(Goal { cell, facing: Facing::ALL.get(index).copied() })
}
