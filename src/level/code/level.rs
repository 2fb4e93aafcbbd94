//! Writes and reads the bytes of one level inside a code, whether it is alone or in a pack.
//!
//! In order, the bytes hold: the flags below; the numbers of rows and columns; the start; the goal, if any;
//! the map; the robot's commands, if it lacks some; the name, author and note; an attempt, if any; and a list
//! of optional fields. The map is written in whichever of two forms is shorter, sparse or dense.

use crate::level::bytes::{DAMAGED, NEWER, Unpacker, Version, flags, put_fields, put_number, put_words};
use crate::level::{Answer, CodeFault, Fault, Game, Level, LevelAndRun, Setup, games};
use crate::rules::{Board, CommandSet, Goal, MAX_SIDE, Pose, Puzzle, Sandbox, Tile, Twin};

const HAS_GOAL: u8 = 1;
const ANY_FACING: u8 = 2;
const HAS_ATTEMPT: u8 = 4;
const HAS_MACHINES: u8 = 8;
const LACKS_COMMANDS: u8 = 16;
/// The bits that say which challenge the level sets, if any. They hold that game's `challenge_flag`.
const CHALLENGE: u8 = 32 | 64;
/// Set if the map is in the dense form, with half a byte for each cell. That is shorter than the sparse form
/// on a board with many machines.
const HAS_DENSE_MAP: u8 = 128;

/// The tags of the optional fields. The twin's has its start, its goal, and 1 if that accepts any facing or else 0.
const HINT: usize = 1;
const TWIN: usize = 2;

fn known_flags(version: Version) -> u8 {
    match version {
        Version::First => HAS_GOAL | ANY_FACING | HAS_ATTEMPT,
        Version::Second => !HAS_DENSE_MAP,
        Version::Third => u8::MAX,
    }
}

pub fn put(bytes: &mut Vec<u8>, level: &Level, attempt: Option<&Answer>) {
    let (board, goal, commands) = (level.setup.board(), level.setup.goal(), level.setup.commands());
    let sparse_map = sparse_map(board);
    let is_dense = board.area().div_ceil(2) < sparse_map.len();
    let challenge = level.challenge.map_or(0, |game| game.info().challenge_flag);
    bytes.push(
        challenge
            | flags(&[
                (HAS_GOAL, goal.is_some()),
                (ANY_FACING, goal.is_some_and(|goal| goal.facing.is_none())),
                (HAS_ATTEMPT, attempt.is_some()),
                (HAS_MACHINES, board.has_machines() && !is_dense),
                (HAS_DENSE_MAP, is_dense),
                (LACKS_COMMANDS, commands != CommandSet::ALL),
            ]),
    );
    let poses = [level.setup.start()].into_iter().chain(goal.and_then(|goal| goal.poses().next()));
    for number in [board.rows(), board.cols()].into_iter().chain(poses.map(|pose| board.pose_index(pose))) {
        put_number(bytes, number);
    }
    if is_dense {
        let halves = |pair: &[Tile]| pair.iter().rfold(0, |byte, &tile| byte << 4 | tile as u8);
        bytes.extend(board.tiles().chunks(2).map(halves));
    } else {
        bytes.extend(sparse_map);
    }
    if commands != CommandSet::ALL {
        bytes.push(commands.bits());
    }
    for words in [&level.name, &level.author, &level.note] {
        put_words(bytes, words);
    }
    if let Some(attempt) = attempt {
        attempt.game().pack(attempt, bytes);
    }
    let mut twin_bytes = Vec::new();
    if let Some(Twin { start, goal }) = level.setup.twin() {
        for pose in std::iter::once(start).chain(goal.poses().take(1)) {
            put_number(&mut twin_bytes, board.pose_index(pose));
        }
        twin_bytes.push(goal.facing.is_none().into());
    }
    let mut fields = vec![(HINT, level.hint.as_bytes()), (TWIN, twin_bytes.as_slice())];
    fields.retain(|(_, value)| !value.is_empty());
    put_fields(bytes, &fields);
}

/// The map in its sparse form: one bit for each cell, which is set for a wall, and then the list of machines
/// if there are any.
fn sparse_map(board: &Board) -> Vec<u8> {
    let bits = |tiles: &[Tile]| tiles.iter().rfold(0, |byte, tile| byte << 1 | u8::from(!tile.is_drivable()));
    let mut bytes: Vec<u8> = board.tiles().chunks(8).map(bits).collect();
    if board.has_machines() {
        put_machines(&mut bytes, board);
    }
    bytes
}

/// Writes how many machines there are, and then one number for each. Its low four bits are the tile, and the
/// rest are how many cells lie between the previous machine and this one.
fn put_machines(bytes: &mut Vec<u8>, board: &Board) {
    let machines = || board.tiles().iter().enumerate().filter(|(_, tile)| tile.is_machine());
    put_number(bytes, machines().count());
    let mut next = 0;
    for (index, &tile) in machines() {
        put_number(bytes, (index - next) << 4 | tile as usize);
        next = index + 1;
    }
}

pub fn take(unpacker: &mut Unpacker) -> Result<LevelAndRun, Fault> {
    let flags = unpacker.flags(known_flags(unpacker.version))?;
    let setup = take_setup(unpacker, flags)?;
    let (name, author, note) = (unpacker.words()?, unpacker.words()?, unpacker.words()?);
    let challenge = match flags & CHALLENGE {
        0 => None,
        flag => {
            let is_named =
                |game: &&dyn Game| game.info().challenge_flag == flag && game.info().board == setup.kind();
            Some(games::ALL.into_iter().find(is_named).ok_or(DAMAGED)?)
        }
    };
    let mut level = Level { name, author, note, hint: String::new(), setup, challenge };
    let attempt = if flags & HAS_ATTEMPT != 0 { Some(take_attempt(unpacker, &level)?) } else { None };
    for (tag, value) in unpacker.fields(&[HINT, TWIN])? {
        if tag == HINT {
            level.hint = String::from_utf8(value.to_vec()).map_err(|_| DAMAGED)?;
        } else {
            level.setup = with_twin(&mut Unpacker::new(value, unpacker.version), &level.setup)?;
        }
    }
    // Parbot writes only moves that the rules allow, so any others mean that the code is damaged.
    if attempt.as_ref().is_some_and(|attempt| !level.requested_game().allows(&level.setup, attempt)) {
        return Err(DAMAGED);
    }
    Ok(LevelAndRun { level, attempt })
}

fn with_twin(field: &mut Unpacker, setup: &Setup) -> Result<Setup, Fault> {
    let board = setup.board();
    let mut pose = || {
        let pose =
            Some(field.number()?).filter(|&index| index < 4 * board.area()).map(|index| board.pose_at(index));
        pose.filter(|pose| board.tile(pose.cell).holds_a_piece()).ok_or(DAMAGED)
    };
    let (start, Pose { cell, facing }) = (pose()?, pose()?);
    let goal = Goal { cell, facing: (field.flags(1)? == 0).then_some(facing) };
    let puzzle = setup.puzzle().ok_or(DAMAGED)?.clone().with_twin(Some(Twin { start, goal }));
    match (puzzle.shared_cell(), puzzle.excess()) {
        (Some(_), _) => Err(DAMAGED),
        (None, Some(excess)) => Err(Fault::Excess(excess)),
        (None, None) => Ok(Setup::Puzzle(puzzle)),
    }
}

fn take_setup(unpacker: &mut Unpacker, flags: u8) -> Result<Setup, Fault> {
    let (rows, cols) = (unpacker.number()?, unpacker.number()?);
    if rows.max(cols) > MAX_SIDE {
        return Err(Fault::Code(CodeFault::BoardTooLarge));
    }
    let start = unpacker.number()?;
    let goal = if flags & HAS_GOAL != 0 { Some(unpacker.number()?) } else { None };
    let mut tiles = if flags & HAS_DENSE_MAP != 0 {
        take_dense_map(unpacker, rows * cols)?
    } else {
        take_walls(unpacker, rows * cols)?
    };
    if flags & HAS_MACHINES != 0 {
        take_machines(unpacker, &mut tiles)?;
    }
    let board = Board::with_any_machines(cols, tiles).ok_or(DAMAGED)?;
    if let Some(excess) = board.excess() {
        return Err(Fault::Excess(excess));
    }
    let commands = if flags & LACKS_COMMANDS != 0 {
        CommandSet::from_bits(unpacker.byte()?).ok_or(DAMAGED)?
    } else {
        CommandSet::ALL
    };

    let pose = |index: usize| if index < board.area() * 4 { Ok(board.pose_at(index)) } else { Err(DAMAGED) };
    let setup = match goal {
        None => Sandbox::new(board.clone(), pose(start)?).map(Setup::Sandbox),
        Some(goal) => {
            let Pose { cell, facing } = pose(goal)?;
            let goal = Goal { cell, facing: (flags & ANY_FACING == 0).then_some(facing) };
            Puzzle::new(board.clone(), pose(start)?, goal).map(Setup::Puzzle)
        }
    };
    Ok(setup.map_err(|_| DAMAGED)?.with_commands(commands))
}

fn take_walls(unpacker: &mut Unpacker, area: usize) -> Result<Vec<Tile>, Fault> {
    let bits = unpacker.bytes(area.div_ceil(8))?;
    Ok((0..area).map(|n| if bits[n / 8] >> (n % 8) & 1 == 0 { Tile::Floor } else { Tile::Wall }).collect())
}

fn take_dense_map(unpacker: &mut Unpacker, area: usize) -> Result<Vec<Tile>, Fault> {
    let halves = unpacker.bytes(area.div_ceil(2))?.iter().flat_map(|byte| [byte & 15, byte >> 4]);
    halves.take(area).map(|half| Tile::ALL.get(usize::from(half)).copied().ok_or(NEWER)).collect()
}

fn take_machines(unpacker: &mut Unpacker, mut tiles: &mut [Tile]) -> Result<(), Fault> {
    for _ in 0..unpacker.number()? {
        let number = unpacker.number()?;
        let &machine = Tile::ALL.get(number & 15).ok_or(NEWER)?;
        let (tile, rest) = tiles.get_mut(number >> 4..).and_then(<[Tile]>::split_first_mut).ok_or(DAMAGED)?;
        if !machine.is_machine() || !tile.is_drivable() {
            return Err(DAMAGED);
        }
        *tile = machine;
        tiles = rest;
    }
    Ok(())
}

/// Reads the moves that were shared with a level.
fn take_attempt(unpacker: &mut Unpacker, level: &Level) -> Result<Answer, Fault> {
    let game = level.requested_game();
    if !game.info().keeps_attempts {
        return Err(DAMAGED);
    }
    game.unpack(unpacker)
}
