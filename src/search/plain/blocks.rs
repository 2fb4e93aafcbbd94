//! The tuned search for par: breadth-first, on 64 cells at once.
//!
//! The board is cut into blocks of 8x8 cells. A set of poses in a block is four words, one for each
//! facing, with bit `8 * y + x` for a cell. A turn is then a copy between words and a Go is a few
//! shifts, and only blocks on the frontier are visited.
//!
//! Two searches take turns, one from each end, and stop where they meet. Driving a way backwards
//! with every facing reversed is again a legal way, so both use the same step. That symmetry and
//! the step restate the rules: property tests hold this file to the general search.

use crate::rules::{Board, Cell, Facing, Goal, Pose, Tile};

/// Poses in one block: a word for each facing.
type Poses = [u64; 4];

const NORTH: usize = Facing::North.index();
const EAST: usize = Facing::East.index();
const SOUTH: usize = Facing::South.index();
const WEST: usize = Facing::West.index();
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// A board's floor as blocks, with a ring of wall blocks round it.
pub struct Blocks {
    floor: Vec<u64>,
    /// Blocks in a row.
    stride: usize,
}

impl Blocks {
    pub fn new(board: &Board) -> Self {
        let stride = board.cols().div_ceil(8) + 2;
        let mut floor = vec![0; stride * (board.rows().div_ceil(8) + 2)];
        for (y, row) in board.tiles().chunks(board.cols()).enumerate() {
            let blocks = &mut floor[(y / 8 + 1) * stride + 1..];
            let (whole, rest) = row.as_chunks::<8>();
            for (block, tiles) in blocks.iter_mut().zip(whole) {
                *block |= pack(*tiles) << (y % 8 * 8);
            }
            blocks[whole.len()] |=
                pack(std::array::from_fn(|x| *rest.get(x).unwrap_or(&Tile::Wall))) << (y % 8 * 8);
        }
        Self { floor, stride }
    }

    /// Turns floor into wall, or wall into floor.
    pub fn toggle(&mut self, cell: Cell) {
        let (block, bit) = self.locate(cell);
        self.floor[block] ^= bit;
    }

    fn locate(&self, cell: Cell) -> (usize, u64) {
        ((cell.y() / 8 + 1) * self.stride + cell.x() / 8 + 1, 1 << (cell.y() % 8 * 8 + cell.x() % 8))
    }

    pub fn par(&self, start: Pose, goal: Goal) -> Option<u32> {
        if goal.accepts(start) {
            return Some(0);
        }
        let mut one = Flood::new(self, [start].into_iter());
        let mut other = Flood::new(self, goal.poses().map(|pose| pose.turned(pose.facing.opposite())));
        let (mut one, mut other) = (&mut one, &mut other);
        let count = self.floor.len();
        let mut wave = Wave { poses: vec![[0; 4]; count], blocks: vec![0; count + 1], count: 0 };
        let mut commands = 0;
        loop {
            if other.frontier.len() < one.frontier.len() {
                std::mem::swap(&mut one, &mut other);
            }
            commands += 1;
            if one.advance(self, &mut wave, other) {
                return Some(commands);
            }
            if one.frontier.is_empty() {
                return None;
            }
        }
    }
}

/// Eight tiles as eight bits, set for floor.
fn pack(tiles: [Tile; 8]) -> u64 {
    let bytes = u64::from_le_bytes(tiles.map(|tile| u8::from(tile.is_drivable())));
    // The product gathers the low bit of each byte into the top byte.
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The poses that the command under way has newly reached. It is empty between commands.
struct Wave {
    poses: Vec<Poses>,
    /// The first `count` are the blocks that have any, each once.
    blocks: Vec<u32>,
    count: usize,
}

impl Wave {
    /// Gives a block's poses to be added to, and lists it if `any` are about to be its first.
    ///
    /// It has no branch, since in a maze none could be predicted.
    #[inline(always)]
    fn entry(&mut self, block: usize, any: u64) -> &mut Poses {
        let poses = &mut self.poses[block];
        self.blocks[self.count] = block as u32;
        self.count += usize::from((union(*poses) == 0) & (any != 0));
        poses
    }
}

#[inline(always)]
fn union(poses: Poses) -> u64 {
    poses.into_iter().fold(0, |any, word| any | word)
}

/// The search from one end.
struct Flood {
    seen: Vec<Poses>,
    /// The newest poses, by block.
    frontier: Vec<(usize, Poses)>,
}

impl Flood {
    fn new(blocks: &Blocks, sources: impl Iterator<Item = Pose>) -> Self {
        let mut flood = Self { seen: vec![[0; 4]; blocks.floor.len()], frontier: Vec::new() };
        for pose in sources {
            let (block, bit) = blocks.locate(pose.cell);
            flood.seen[block][pose.facing.index()] |= bit;
            flood.frontier.push((block, flood.seen[block]));
        }
        flood
    }

    /// Advances by one command, and says whether that met `other`.
    fn advance(&mut self, blocks: &Blocks, wave: &mut Wave, other: &Self) -> bool {
        for (block, poses) in self.frontier.drain(..) {
            let (upright, sideways) = (poses[NORTH] | poses[SOUTH], poses[EAST] | poses[WEST]);
            let reached = [
                sideways | go::<NORTH>(blocks, block, poses[NORTH], &mut self.seen, wave),
                upright | go::<EAST>(blocks, block, poses[EAST], &mut self.seen, wave),
                sideways | go::<SOUTH>(blocks, block, poses[SOUTH], &mut self.seen, wave),
                upright | go::<WEST>(blocks, block, poses[WEST], &mut self.seen, wave),
            ];
            let seen = &mut self.seen[block];
            let fresh: Poses = std::array::from_fn(|facing| reached[facing] & !seen[facing]);
            let entry = wave.entry(block, union(fresh));
            for facing in 0..4 {
                seen[facing] |= fresh[facing];
                entry[facing] |= fresh[facing];
            }
        }
        let mut met = 0;
        self.frontier.reserve(wave.count);
        for &block in &wave.blocks[..wave.count] {
            let block = block as usize;
            let poses = std::mem::take(&mut wave.poses[block]);
            let theirs = other.seen[block];
            met |= union(std::array::from_fn(|facing| poses[facing] & theirs[(facing + 2) % 4]));
            self.frontier.push((block, poses));
        }
        wave.count = 0;
        met != 0
    }
}

/// Drives `from` one to three cells. Returns what lands in the block, and adds what leaves it to `wave`.
#[inline(always)]
fn go<const FACING: usize>(
    blocks: &Blocks,
    block: usize,
    from: u64,
    seen: &mut [Poses],
    wave: &mut Wave,
) -> u64 {
    let floor = blocks.floor[block];
    let one = shift::<FACING>(from) & floor;
    let two = shift::<FACING>(one) & floor;
    let three = shift::<FACING>(two) & floor;

    let beyond = [block - blocks.stride, block + 1, block + blocks.stride, block - 1][FACING];
    let floor = blocks.floor[beyond];
    let first = cross::<FACING>(from) & floor;
    let second = (cross::<FACING>(one) | shift::<FACING>(first)) & floor;
    let third = (cross::<FACING>(two) | shift::<FACING>(second)) & floor;
    let fresh = (first | second | third) & !seen[beyond][FACING];
    if fresh != 0 {
        seen[beyond][FACING] |= fresh;
        wave.entry(beyond, fresh)[FACING] |= fresh;
    }
    one | two | three
}

/// Moves cells one step within their block.
#[inline(always)]
fn shift<const FACING: usize>(cells: u64) -> u64 {
    match FACING {
        NORTH => cells >> 8,
        EAST => (cells & !LAST_COLUMN) << 1,
        SOUTH => cells << 8,
        _ => (cells & !FIRST_COLUMN) >> 1,
    }
}

/// Moves the cells on a block's edge one step, into the block beyond.
#[inline(always)]
fn cross<const FACING: usize>(cells: u64) -> u64 {
    match FACING {
        NORTH => cells << 56,
        EAST => (cells & LAST_COLUMN) >> 7,
        SOUTH => cells >> 56,
        _ => (cells & FIRST_COLUMN) << 7,
    }
}
