//! Share codes: a level, and optionally a run, as one line of URL-safe text.
//!
//! `docs/formats.md` gives the layout. Nothing is compressed, so a code is never much smaller than
//! what it unpacks to.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::scan::span_of;
use super::source::is_blank;
use super::{CodeFault, Fault, Level, LevelAndRun, Setup, Spanned};
use crate::rules::{Board, Command, CommandSet, Goal, MAX_SIDE, Pose, Puzzle, Run, Sandbox, Tile};

/// A plain level has the first, and any other the second.
const PREFIXES: [&str; 2] = ["pb1-", "pb2-"];

/// The first byte of the second version says what the code holds. Its levels are laid out as in the first.
const ONE_LEVEL: u8 = 1;

const HAS_GOAL: u8 = 1;
const ANY_FACING: u8 = 2;
const HAS_RUN: u8 = 4;
const HAS_MACHINES: u8 = 8;
const LACKS_COMMANDS: u8 = 16;

/// The flags that each version knows.
const FLAGS: [u8; 2] =
    [HAS_GOAL | ANY_FACING | HAS_RUN, HAS_GOAL | ANY_FACING | HAS_RUN | HAS_MACHINES | LACKS_COMMANDS];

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
    let (prefix, mut bytes) =
        if level.setup.is_plain() { (PREFIXES[0], Vec::new()) } else { (PREFIXES[1], vec![ONE_LEVEL]) };
    put_level(&mut bytes, level, run);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{prefix}{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn put_level(bytes: &mut Vec<u8>, level: &Level, run: Option<&[Command]>) {
    let (board, goal, commands) = (level.setup.board(), level.setup.goal(), level.setup.commands());
    let flags = [
        (HAS_GOAL, goal.is_some()),
        (ANY_FACING, goal.is_some_and(|goal| goal.facing.is_none())),
        (HAS_RUN, run.is_some()),
        (HAS_MACHINES, board.has_machines()),
        (LACKS_COMMANDS, commands != CommandSet::ALL),
    ];
    bytes.push(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| flag).sum());
    let poses = [level.setup.start()].into_iter().chain(goal.and_then(|goal| goal.poses().next()));
    for number in [board.rows(), board.cols()].into_iter().chain(poses.map(|pose| board.pose_index(pose))) {
        put_number(bytes, number);
    }
    let bits = |tiles: &[Tile]| tiles.iter().rfold(0, |byte, tile| byte << 1 | u8::from(!tile.is_drivable()));
    bytes.extend(board.tiles().chunks(8).map(bits));
    if board.has_machines() {
        put_machines(bytes, board);
    }
    if commands != CommandSet::ALL {
        bytes.push(commands.bits());
    }
    for words in [&level.name, &level.author, &level.note] {
        put_number(bytes, words.len());
        bytes.extend(words.bytes());
    }
    if let Some(run) = run {
        put_number(bytes, run.len());
        bytes.extend(
            run.chunks(2).map(|pair| pair.iter().rfold(0, |byte, &command| byte << 4 | command as u8)),
        );
    }
}

/// Their count, and then for each the cells passed over since the last, times 16, plus its tile.
fn put_machines(bytes: &mut Vec<u8>, board: &Board) {
    let machines = || board.tiles().iter().enumerate().filter(|(_, tile)| tile.is_machine());
    put_number(bytes, machines().count());
    let mut next = 0;
    for (index, &tile) in machines() {
        put_number(bytes, (index - next) << 4 | tile as usize);
        next = index + 1;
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
    let version =
        PREFIXES.iter().position(|prefix| code.starts_with(prefix)).ok_or(refuse(CodeFault::Newer))?;
    let body = code[PREFIXES[version].len()..].replace(is_blank, "");
    let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| refuse(CodeFault::Damaged))?;
    let (payload, sum) = bytes.split_last_chunk::<4>().ok_or(refuse(CodeFault::Damaged))?;
    if crc32fast::hash(payload).to_le_bytes() != *sum {
        return Err(refuse(CodeFault::Damaged));
    }
    let mut unpacker = Unpacker { rest: payload, fault: Fault::Code(CodeFault::Damaged) };
    unpacker.whole(version).ok_or_else(|| unpacker.fault.at(span_of(text, code)))
}

struct Unpacker<'a> {
    rest: &'a [u8],
    /// Why unpacking failed, if it does.
    fault: Fault,
}

impl<'a> Unpacker<'a> {
    /// `version` counts from 0.
    fn whole(&mut self, version: usize) -> Option<LevelAndRun> {
        if version > 0 && self.bytes(1)? != [ONE_LEVEL] {
            return self.refuse(CodeFault::Newer);
        }
        let case = self.case(FLAGS[version])?;
        self.rest.is_empty().then_some(case)
    }

    fn case(&mut self, known_flags: u8) -> Option<LevelAndRun> {
        let flags = self.bytes(1)?[0];
        if flags & !known_flags != 0 {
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
        let mut tiles: Vec<Tile> = tiles.collect();
        if flags & HAS_MACHINES != 0 {
            self.machines(&mut tiles)?;
        }
        let board = Board::with_any_machines(cols, tiles)?;
        if let Some(excess) = board.excess() {
            self.fault = Fault::Excess(excess);
            return None;
        }
        let commands = if flags & LACKS_COMMANDS != 0 {
            CommandSet::from_bits(self.bytes(1)?[0])?
        } else {
            CommandSet::ALL
        };
        let pose = |index: usize| (index < board.area() * 4).then(|| board.pose_at(index));
        let setup = match goal {
            None => Setup::Sandbox(Sandbox::new(board.clone(), pose(start)?).ok()?),
            Some(goal) => {
                let Pose { cell, facing } = pose(goal)?;
                let goal = Goal { cell, facing: (flags & ANY_FACING == 0).then_some(facing) };
                Setup::Puzzle(Puzzle::new(board.clone(), pose(start)?, goal).ok()?.with_commands(commands))
            }
        };
        let (name, author, note) = (self.words()?, self.words()?, self.words()?);
        let run = if flags & HAS_RUN != 0 { Some(self.run(setup.puzzle()?)?) } else { None };
        Some(LevelAndRun { level: Level { name, author, note, setup }, run })
    }

    fn machines(&mut self, mut tiles: &mut [Tile]) -> Option<()> {
        for _ in 0..self.number()? {
            let number = self.number()?;
            let Some(&machine) = Tile::ALL.get(number & 15) else { return self.refuse(CodeFault::Newer) };
            let (tile, rest) = tiles.get_mut(number >> 4..)?.split_first_mut()?;
            if !machine.is_machine() || !tile.is_drivable() {
                return None;
            }
            *tile = machine;
            tiles = rest;
        }
        Some(())
    }

    fn refuse<T>(&mut self, fault: CodeFault) -> Option<T> {
        self.fault = Fault::Code(fault);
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
