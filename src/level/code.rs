//! Share codes: a level, and optionally a run, as one line of URL-safe text.
//!
//! `docs/formats.md` gives the layout. Nothing is compressed, so a code is never much smaller than
//! what it unpacks to.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::scan::span_of;
use super::source::is_blank;
use super::{CodeFault, Fault, Level, LevelAndRun, Setup, Spanned};
use crate::rules::{Board, Command, Goal, MAX_SIDE, Pose, Puzzle, Run, Sandbox, Tile};

const PREFIX: &str = "pb1-";

const HAS_GOAL: u8 = 1;
const ANY_FACING: u8 = 2;
const HAS_RUN: u8 = 4;

/// A code without the blanks round it, or the address of the site that it is a link to.
fn bare(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    if text.starts_with("http")
        && let Some((address, code)) = text.split_once('#')
        && !address.contains(is_blank)
    {
        return code;
    }
    text
}

/// Whether a text begins as a code of any version does.
pub fn is_code(text: &str) -> bool {
    let rest = bare(text).strip_prefix("pb").unwrap_or("");
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() < rest.len() && after.starts_with('-')
}

pub fn write(level: &Level, run: Option<&[Command]>) -> String {
    let (board, goal) = (level.setup.board(), level.setup.goal());
    let flag = |flag: u8, set: bool| if set { flag } else { 0 };
    let any_facing = goal.is_some_and(|goal| goal.facing.is_none());
    let mut bytes =
        vec![flag(HAS_GOAL, goal.is_some()) | flag(ANY_FACING, any_facing) | flag(HAS_RUN, run.is_some())];
    let poses = [level.setup.start()].into_iter().chain(goal.and_then(|goal| goal.poses().next()));
    for number in [board.rows(), board.cols()].into_iter().chain(poses.map(|pose| board.pose_index(pose))) {
        put_number(&mut bytes, number);
    }
    let bits = |tiles: &[Tile]| tiles.iter().rfold(0, |byte, &tile| byte << 1 | tile_bit(tile));
    bytes.extend(board.tiles().chunks(8).map(bits));
    for words in [&level.name, &level.author, &level.note] {
        put_number(&mut bytes, words.len());
        bytes.extend(words.bytes());
    }
    if let Some(run) = run {
        put_number(&mut bytes, run.len());
        bytes.extend(
            run.chunks(2).map(|pair| pair.iter().rfold(0, |byte, &command| byte << 4 | command as u8)),
        );
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// This version of the code has one bit for a cell.
fn tile_bit(tile: Tile) -> u8 {
    match tile {
        Tile::Floor => 0,
        Tile::Wall => 1,
    }
}

/// Seven bits a byte, lowest first, with the top bit set on all but the last.
fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Blanks inside a code, such as the line ends that mail adds, are ignored.
///
/// The name, author and note may be of any length, so that a stored draft always opens.
pub fn read(text: &str) -> Result<LevelAndRun, Spanned> {
    let code = bare(text);
    let refuse = |fault: CodeFault| Fault::Code(fault).at(span_of(text, code));
    let body = code.strip_prefix(PREFIX).ok_or(refuse(CodeFault::Newer))?.replace(is_blank, "");
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| refuse(CodeFault::Damaged))?;
    let (payload, sum) = bytes.split_last_chunk::<4>().ok_or(refuse(CodeFault::Damaged))?;
    if crc32fast::hash(payload).to_le_bytes() != *sum {
        return Err(refuse(CodeFault::Damaged));
    }
    let mut unpacker = Unpacker { rest: payload, fault: CodeFault::Damaged };
    unpacker.case().ok_or_else(|| refuse(unpacker.fault))
}

struct Unpacker<'a> {
    rest: &'a [u8],
    /// Why unpacking failed, if it does.
    fault: CodeFault,
}

impl<'a> Unpacker<'a> {
    fn case(&mut self) -> Option<LevelAndRun> {
        let flags = self.bytes(1)?[0];
        if flags & !(HAS_GOAL | ANY_FACING | HAS_RUN) != 0 {
            return self.refuse(CodeFault::Newer);
        }
        let (rows, cols) = (self.number()?, self.number()?);
        if rows.max(cols) > MAX_SIDE {
            return self.refuse(CodeFault::BoardTooLarge);
        }
        let start = self.number()?;
        let goal = if flags & HAS_GOAL != 0 { Some(self.number()?) } else { None };
        let bits = self.bytes((rows * cols).div_ceil(8))?;
        let tiles =
            (0..rows * cols).map(|n| if bits[n / 8] >> (n % 8) & 1 == 0 { Tile::Floor } else { Tile::Wall });
        let board = Board::new(cols, tiles.collect())?;
        let pose = |index: usize| (index < board.area() * 4).then(|| board.pose_at(index));
        let setup = match goal {
            None => Setup::Sandbox(Sandbox::new(board.clone(), pose(start)?).ok()?),
            Some(goal) => {
                let Pose { cell, facing } = pose(goal)?;
                let goal = Goal { cell, facing: (flags & ANY_FACING == 0).then_some(facing) };
                Setup::Puzzle(Puzzle::new(board.clone(), pose(start)?, goal).ok()?)
            }
        };
        let (name, author, note) = (self.words()?, self.words()?, self.words()?);
        let run = if flags & HAS_RUN != 0 { Some(self.run(setup.puzzle()?)?) } else { None };
        self.rest.is_empty().then_some(LevelAndRun { level: Level { name, author, note, setup }, run })
    }

    fn refuse<T>(&mut self, fault: CodeFault) -> Option<T> {
        self.fault = fault;
        None
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    fn number(&mut self) -> Option<usize> {
        let length = self.rest.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1;
        Some(self.bytes(length)?.iter().rfold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)))
    }

    fn words(&mut self) -> Option<String> {
        let length = self.number()?;
        String::from_utf8(self.bytes(length)?.to_vec()).ok()
    }

    /// The game shares only runs that the rules allow, so any other is damage.
    fn run(&mut self, puzzle: &Puzzle) -> Option<Vec<Command>> {
        let count = self.number()?;
        if count > super::commands::MAX_COMMANDS {
            return self.refuse(CodeFault::RunTooLong);
        }
        let halves = self.bytes(count.div_ceil(2))?.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let commands: Vec<Command> = halves
            .take(count)
            .map(|half| Command::ALL.get(usize::from(half)).copied())
            .collect::<Option<_>>()?;
        let (_, refusal) = Run::replay(puzzle, &commands);
        refusal.is_none().then_some(commands)
    }
}
