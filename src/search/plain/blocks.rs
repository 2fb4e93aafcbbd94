//! The tuned search for par: breadth-first, on 64 cells at once.
//!
//! The board is cut into blocks of 8x8 cells. A set of poses in a block is four words, one for each facing,
//! with bit `8 * y + x` for a cell. A turn is then a copy between words and a Go is a few shifts. Only the
//! blocks that hold newly reached poses are visited.
//!
//! Two searches take turns, one from the start and one from the goal, and stop where they meet. A run played
//! backwards with every facing reversed is also a legal run, so the search from the goal uses the same code,
//! on reversed facings. Both that symmetry and the shifts restate the rules, so property tests hold this file
//! to the general search.

use crate::rules::{Board, Cell, Facing, Goal, Pose, Tile};

/// A set of poses in one block: a word for each facing, with a bit for each cell.
type Poses = [u64; 4];

const NORTH: usize = Facing::North.index();
const EAST: usize = Facing::East.index();
const SOUTH: usize = Facing::South.index();
const WEST: usize = Facing::West.index();
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

/// A board's floor as blocks, with a ring of all-wall blocks round it so that no move needs a test for the
/// edge.
pub struct Blocks {
    floor: Vec<u64>,
    /// How many blocks are in a row, counting the ring.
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

    /// The index of the block that holds `cell`, and the cell's bit in that block.
    fn locate(&self, cell: Cell) -> (usize, u64) {
        ((cell.y() / 8 + 1) * self.stride + cell.x() / 8 + 1, 1 << (cell.y() % 8 * 8 + cell.x() % 8))
    }

    pub fn par(&self, start: Pose, goal: Goal) -> Option<u32> {
        if goal.accepts(start) {
            return Some(0);
        }
        let mut one = HalfSearch::new(self, [start].into_iter());
        let mut other = HalfSearch::new(self, goal.poses().map(|pose| pose.turned(pose.facing.opposite())));
        let (mut one, mut other) = (&mut one, &mut other);
        let count = self.floor.len();
        let mut new_poses = NewPoses { poses: vec![[0; 4]; count], blocks: vec![0; count + 1], count: 0 };
        let mut commands = 0;
        loop {
            if other.frontier.len() < one.frontier.len() {
                std::mem::swap(&mut one, &mut other);
            }
            commands += 1;
            if one.advance(self, &mut new_poses, other) {
                return Some(commands);
            }
            if one.frontier.is_empty() {
                return None;
            }
        }
    }
}

/// Packs eight tiles into eight bits, with a bit set for each that is floor.
fn pack(tiles: [Tile; 8]) -> u64 {
    let bytes = u64::from_le_bytes(tiles.map(|tile| u8::from(tile.is_drivable())));
    // The product gathers the low bit of each byte into the top byte.
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The poses newly reached by the command that is being searched. It is emptied after each command.
struct NewPoses {
    /// The new poses in each block.
    poses: Vec<Poses>,
    /// The first `count` entries are the indices of the blocks that have new poses, each listed once.
    blocks: Vec<u32>,
    count: usize,
}

impl NewPoses {
    /// Returns a block's new poses, for the caller to add to. `any` is non-zero if the caller will add some,
    /// and then the block is listed, unless it already is.
    ///
    /// The listing is done with no branch, because in a maze the processor could not predict one.
    #[inline(always)]
    fn entry(&mut self, block: usize, any: u64) -> &mut Poses {
        let poses = &mut self.poses[block];
        self.blocks[self.count] = block as u32;
        self.count += usize::from((union(*poses) == 0) & (any != 0));
        poses
    }
}

/// The cells that have a pose in any facing.
#[inline(always)]
fn union(poses: Poses) -> u64 {
    poses.into_iter().fold(0, |any, word| any | word)
}

/// The search from the start, or the one from the goal.
struct HalfSearch {
    seen: Vec<Poses>,
    /// The poses that the last command reached first, each set with the index of its block.
    frontier: Vec<(usize, Poses)>,
}

impl HalfSearch {
    fn new(blocks: &Blocks, sources: impl Iterator<Item = Pose>) -> Self {
        let mut search = Self { seen: vec![[0; 4]; blocks.floor.len()], frontier: Vec::new() };
        for pose in sources {
            let (block, bit) = blocks.locate(pose.cell);
            search.seen[block][pose.facing.index()] |= bit;
            search.frontier.push((block, search.seen[block]));
        }
        search
    }

    /// Searches one command further. Returns true if that reaches a pose that `other` has seen, facing the
    /// opposite way.
    fn advance(&mut self, blocks: &Blocks, new_poses: &mut NewPoses, other: &Self) -> bool {
        for (block, poses) in self.frontier.drain(..) {
            let (upright, sideways) = (poses[NORTH] | poses[SOUTH], poses[EAST] | poses[WEST]);
            let reached = [
                sideways | go::<NORTH>(blocks, block, poses[NORTH], &mut self.seen, new_poses),
                upright | go::<EAST>(blocks, block, poses[EAST], &mut self.seen, new_poses),
                sideways | go::<SOUTH>(blocks, block, poses[SOUTH], &mut self.seen, new_poses),
                upright | go::<WEST>(blocks, block, poses[WEST], &mut self.seen, new_poses),
            ];
            let seen = &mut self.seen[block];
            let fresh: Poses = std::array::from_fn(|facing| reached[facing] & !seen[facing]);
            let entry = new_poses.entry(block, union(fresh));
            for facing in 0..4 {
                seen[facing] |= fresh[facing];
                entry[facing] |= fresh[facing];
            }
        }
        let mut met = 0;
        self.frontier.reserve(new_poses.count);
        for &block in &new_poses.blocks[..new_poses.count] {
            let block = block as usize;
            let poses = std::mem::take(&mut new_poses.poses[block]);
            let theirs = other.seen[block];
            met |= union(std::array::from_fn(|facing| poses[facing] & theirs[(facing + 2) % 4]));
            self.frontier.push((block, poses));
        }
        new_poses.count = 0;
        met != 0
    }
}

/// Drives the cells `from` by one, two and three cells in the direction `FACING`. Returns the cells reached
/// within the block. Those reached in the next block are added to `seen` and `new_poses`.
#[inline(always)]
fn go<const FACING: usize>(
    blocks: &Blocks,
    block: usize,
    from: u64,
    seen: &mut [Poses],
    new_poses: &mut NewPoses,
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
        new_poses.entry(beyond, fresh)[FACING] |= fresh;
    }
    one | two | three
}

/// Moves a set of cells one step within their block. Those that would leave the block are dropped.
#[inline(always)]
fn shift<const FACING: usize>(cells: u64) -> u64 {
    match FACING {
        NORTH => cells >> 8,
        EAST => (cells & !LAST_COLUMN) << 1,
        SOUTH => cells << 8,
        _ => (cells & !FIRST_COLUMN) >> 1,
    }
}

/// Moves the cells on a block's leading edge one step, to their bits in the next block. All others are
/// dropped.
#[inline(always)]
fn cross<const FACING: usize>(cells: u64) -> u64 {
    match FACING {
        NORTH => cells << 56,
        EAST => (cells & LAST_COLUMN) >> 7,
        SOUTH => cells >> 56,
        _ => (cells & FIRST_COLUMN) << 7,
    }
}
