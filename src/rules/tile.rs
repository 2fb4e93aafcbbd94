//! The questions that other code asks about a tile. The tiles themselves are listed in `tile_table.rs`.

use super::{Facing, Machine, Side, Tile, TileDirection};

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The facing after a quarter turn to this side.
    pub const fn of(self, facing: Facing) -> Facing {
        match self {
            Self::Left => facing.left(),
            Self::Right => facing.right(),
        }
    }
}

impl Tile {
    /// One tile for each kind of machine: the one that has the kind's tool.
    pub(crate) fn machine_kinds() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|tile| tile.row().tool.is_some())
    }

    /// The belt that carries the robot towards `facing`.
    pub(crate) fn belt_towards(facing: Facing) -> Self {
        Self::BeltNorth.with_direction(TileDirection::Points(facing))
    }

    /// The character for this tile in a map.
    pub(crate) const fn symbol(self) -> char {
        self.row().symbol
    }

    #[inline]
    pub(crate) const fn is_machine(self) -> bool {
        !matches!(self, Self::Floor | Self::Wall)
    }

    /// The direction in which this tile carries the robot, if it is a belt.
    #[inline]
    pub(crate) const fn belt(self) -> Option<Facing> {
        if let Some(Machine::Belt(way)) = self.machine() { Some(way) } else { None }
    }

    pub(crate) const fn is_gate(self) -> bool {
        matches!(self.machine(), Some(Machine::Gate { .. }))
    }

    /// True if the robot can ever drive onto this tile. A shut gate counts, since it may open.
    #[inline]
    pub(crate) const fn is_drivable(self) -> bool {
        !matches!(self, Self::Wall)
    }

    /// True if the robot can drive onto this tile now. `is_flipped` is that of the current [`Layer`](super::Layer).
    #[inline]
    pub(crate) const fn is_open(self, is_flipped: bool) -> bool {
        if let Some(Machine::Gate { starts_shut }) = self.machine() {
            starts_shut == is_flipped
        } else {
            self.is_drivable()
        }
    }

    /// True if the start or the goal may stand on this tile.
    pub(crate) const fn holds_a_piece(self) -> bool {
        matches!(self, Self::Floor)
    }

    /// Wall for floor, and floor for anything else.
    pub(crate) const fn toggled(self) -> Self {
        if matches!(self, Self::Floor) { Self::Wall } else { Self::Floor }
    }

    /// The direction in which this tile points, if it points at all.
    pub(crate) const fn facing(self) -> Option<Facing> {
        if let Some(TileDirection::Points(facing)) = self.row().direction { Some(facing) } else { None }
    }

    pub(crate) fn is_same_kind(self, other: Self) -> bool {
        self.row().kind == other.row().kind
    }

    /// The tiles of this tile's kind, itself included: the four belts, the two gates, and so on.
    pub(crate) fn forms(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |other| other.is_same_kind(self))
    }

    /// The tile that stands for this tile's kind, as listed by [`Self::machine_kinds`].
    pub(crate) fn main_form(self) -> Self {
        self.forms().find(|form| form.row().tool.is_some()).unwrap_or(self)
    }

    /// The next tile of this kind, going round: a belt turned to the right, the other turntable, or the other gate.
    pub(crate) fn next_form(self) -> Self {
        let later = self.forms().find(|&form| form as u8 > self as u8);
        later.or(self.forms().next()).unwrap_or(self)
    }

    /// What this tile becomes when its board is rotated a quarter turn clockwise.
    pub(crate) fn rotated(self) -> Self {
        self.facing().map_or(self, |facing| self.with_direction(TileDirection::Points(facing.right())))
    }

    /// What this tile becomes when left and right are swapped on its board.
    pub(crate) fn mirrored(self) -> Self {
        match self.row().direction {
            Some(TileDirection::Points(facing)) => {
                self.with_direction(TileDirection::Points(facing.mirrored()))
            }
            Some(TileDirection::Turns(side)) => self.with_direction(TileDirection::Turns(side.other())),
            None => self,
        }
    }

    fn with_direction(self, direction: TileDirection) -> Self {
        let is_wanted = |other: &Self| other.row().direction == Some(direction) && other.is_same_kind(self);
        Self::ALL.into_iter().find(is_wanted).unwrap_or(self)
    }
}
