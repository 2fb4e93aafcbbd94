//! Cells, facings and poses: where something stands on a board, and which way it points.

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 2048;

/// One of the four ways to point. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    /// Towards row 1.
    North,
    /// Towards the last column.
    East,
    /// Towards the last row.
    South,
    /// Towards column 1.
    West,
}

impl Facing {
    /// The four facings, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The four facings in the order in which the judge of the robot's problem numbers them.
    pub(crate) const ROBOT_JUDGE_ORDER: [Self; 4] = [Self::East, Self::West, Self::South, Self::North];

    /// The facing after a quarter turn to the left.
    pub const fn left(self) -> Self {
        Self::from_index(self.index() + 3)
    }

    /// The facing after a quarter turn to the right.
    pub const fn right(self) -> Self {
        Self::from_index(self.index() + 1)
    }

    /// The facing after a half turn.
    pub const fn opposite(self) -> Self {
        Self::from_index(self.index() + 2)
    }

    /// The facing after left and right have been swapped, as in a mirror.
    pub(crate) const fn mirrored(self) -> Self {
        Self::from_index(4 - self.index())
    }

    /// The fewest Turn commands from this facing to another.
    pub(crate) const fn turns_to(self, other: Self) -> u32 {
        const TURNS: &[u32; 4] = &[0, 1, 2, 1];
        TURNS[self.index() ^ other.index()]
    }

    /// Quarter turns clockwise from north.
    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The bit for this facing in a set of facings that is stored as a `u8`.
    pub(crate) const fn bit(self) -> u8 {
        1 << self.index()
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            _ => Self::West,
        }
    }

    /// The change in position from one step in this direction, as (right, down).
    pub(crate) const fn step(self) -> (i16, i16) {
        const STEPS: &[(i16, i16); 4] = &[(0, -1), (1, 0), (0, 1), (-1, 0)];
        STEPS[self.index()]
    }

    /// The facing's name in level files.
    pub(crate) const fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self.index()]
    }
}

/// A place on a board. Rows count down from 1, and columns right from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    y: u16,
    x: u16,
}

impl Cell {
    /// The cell in `row` and `col`, or `None` if that lies outside the largest possible board.
    pub fn new(row: usize, col: usize) -> Option<Self> {
        let side = 1..=MAX_SIDE;
        (side.contains(&row) && side.contains(&col)).then(|| Self::at(col - 1, row - 1))
    }

    /// The row, from 1.
    pub const fn row(self) -> usize {
        self.y() + 1
    }

    /// The column, from 1.
    pub const fn col(self) -> usize {
        self.x() + 1
    }

    /// Makes a cell from coordinates that count from 0: `x` to the right of the top left cell, and `y` below
    /// it.
    pub(crate) const fn at(x: usize, y: usize) -> Self {
        Self { y: y as u16, x: x as u16 }
    }

    pub(crate) const fn x(self) -> usize {
        self.x as usize
    }

    pub(crate) const fn y(self) -> usize {
        self.y as usize
    }

    /// The Manhattan distance between two cells: rows apart plus columns apart.
    pub(crate) const fn distance(self, other: Self) -> usize {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y())
    }

    /// The neighbouring cell in the direction `facing`. Past the top or left edge the coordinate wraps round,
    /// giving a cell that is outside every board.
    pub(crate) const fn towards(self, facing: Facing) -> Self {
        let (right, down) = facing.step();
        Self { y: self.y.wrapping_add_signed(down), x: self.x.wrapping_add_signed(right) }
    }
}

/// A cell and a facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    /// The cell on which the robot or the car stands.
    pub cell: Cell,
    /// The direction in which the robot or the car points.
    pub facing: Facing,
}

impl Pose {
    /// A pose on this cell, with another facing.
    pub(crate) const fn turned(self, facing: Facing) -> Self {
        Self { cell: self.cell, facing }
    }

    /// The cell that lies `cells` cells straight ahead.
    pub(crate) fn ahead(self, cells: u32) -> Cell {
        (0..cells).fold(self.cell, |cell, _| cell.towards(self.facing))
    }

    /// A pose with this facing, on another cell.
    pub(crate) const fn moved(self, cell: Cell) -> Self {
        Self { cell, facing: self.facing }
    }
}
