//! The meaning of a RON level's values.

use std::borrow::Cow;
use std::ops::Range;

use super::parse::{Layout, layout};
use super::{VERSION, lex, value};
use crate::level::scan::{place, quote};
use crate::level::source::is_blank;
use crate::level::{Fault, Level, Setup, Spanned, Words};
use crate::rules::{Board, Cell, Facing, Goal, MAX_SIDE, Piece, Pose, Tile};

pub fn read(text: &str) -> Result<Level, Spanned> {
    if lex::is_stored(text) {
        let (field, _) = lex::find_field(text, "data").unwrap_or_default();
        return Err(Fault::StoredFile.at(field));
    }
    // A newer format may have fields that are unknown here, so its version is the error to give.
    let layout = layout(text).or_else(|error| match lex::find_field(text, "version") {
        Some((_, span)) if value::number(&text[span.clone()]).is_some() => {
            check_version(text, span).and(Err(error))
        }
        _ => Err(error),
    })?;
    let Layout { name, author, note, version, rows, start, goal } = layout;
    if let Some(version) = version {
        check_version(text, version)?;
    }
    let name = words(text, Words::Name, Some(name))?;
    let author = words(text, Words::Author, author)?;
    let note = words(text, Words::Note, note)?;

    let board = board(text, &rows)?;
    let (cell, facing) = piece(text, &board, Piece::Start, &start)?;
    let [.., facing_span] = start;
    let start = Pose { cell, facing: facing.ok_or(Fault::StartFacesAny.at(facing_span))? };
    let goal = goal.map(|spans| piece(text, &board, Piece::Goal, &spans)).transpose()?;
    let setup = Setup::carved(board, start, goal.map(|(cell, facing)| Goal { cell, facing }));
    Ok(Level { name, author, note, setup })
}

fn check_version(text: &str, span: Range<usize>) -> Result<(), Spanned> {
    match value::number(&text[span.clone()]).and_then(|version| u64::try_from(version).ok()) {
        Some(1..=VERSION) => Ok(()),
        Some(0) | None => Err(Fault::BadVersion.at(span)),
        Some(newer) => Err(Fault::NewerVersion(newer).at(span)),
    }
}

fn words(text: &str, which: Words, span: Option<Range<usize>>) -> Result<String, Spanned> {
    let Some(span) = span else { return Ok(String::new()) };
    let words = string(text, span.clone())?;
    if !which.admits(&words) {
        return Err(Fault::TooLong(which).at(span));
    }
    Ok(words.into_owned())
}

fn string(text: &str, span: Range<usize>) -> Result<Cow<'_, str>, Spanned> {
    value::string(&text[span.clone()]).ok_or(Fault::NotAString.at(span))
}

fn board(text: &str, rows: &[Range<usize>]) -> Result<Board, Spanned> {
    let mut tiles = Vec::new();
    let mut widths = Vec::new();
    for span in rows {
        let row = string(text, span.clone())?;
        let before = tiles.len();
        for symbol in row.trim_matches(is_blank).chars() {
            let Some(tile) = Tile::from_symbol(symbol) else {
                let inside = text[span.clone()].trim_start_matches(|c| c == '"' || is_blank(c));
                let at = inside.find(symbol).map(|at| span.end - inside.len() + at);
                return Err(
                    Fault::UnknownTile(symbol).at(at.map_or(span.clone(), |at| at..at + symbol.len_utf8()))
                );
            };
            if tiles.len() - before == MAX_SIDE {
                return Err(Fault::TooManyColumns.at(span.clone()));
            }
            tiles.push(tile);
        }
        widths.push(tiles.len() - before);
    }
    // The odd row out is the one to mend, even where it is the first.
    let expected = match widths[..] {
        [_, second, third, ..] if second == third => second,
        _ => widths.first().copied().unwrap_or(0),
    };
    if let Some((&found, span)) = widths.iter().zip(rows).find(|&(&width, _)| width != expected) {
        return Err(Fault::RaggedRow { found, expected }.at(span.clone()));
    }
    Board::new(expected, tiles).ok_or_else(|| {
        let (_, value) = lex::find_field(text, "map").unwrap_or_default();
        Fault::EmptyMap.at(value)
    })
}

/// A piece's cell, and its facing unless that is `Any`.
fn piece(
    text: &str,
    board: &Board,
    piece: Piece,
    [row, col, facing]: &[Range<usize>; 3],
) -> Result<(Cell, Option<Facing>), Spanned> {
    let number = |span: &Range<usize>| {
        value::number(&text[span.clone()])
            .ok_or_else(|| Fault::NotANumber(quote(&text[span.clone()])).at(span.clone()))
    };
    let (row_number, col_number) = (number(row)?, number(col)?);
    let cell = place(board, piece, (row_number, col_number), 1).map_err(|fault| {
        let span = if let Fault::OffBoard { rows, .. } = fault {
            if (1..=rows as i64).contains(&row_number) { col.clone() } else { row.clone() }
        } else {
            row.start.min(col.start)..row.end.max(col.end)
        };
        fault.at(span)
    })?;

    const NAMES: &[&str] = &["North", "East", "South", "West", "Any"];
    let written = &text[facing.clone()];
    let word = &*value::name(written).unwrap_or(Cow::Borrowed(written));
    match NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)) {
        Some(index) => Ok((cell, Facing::ALL.get(index).copied())),
        None => {
            let allowed = if piece == Piece::Goal { NAMES } else { &NAMES[..4] };
            Err(Fault::UnknownName { found: quote(word), allowed }.at(facing.clone()))
        }
    }
}
