//! What a cell is made of.
//!
//! Code never compares a tile with a variant. It asks a question here, or matches on every variant, so
//! that the compiler lists each place that a new tile must touch.

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Floor for the robot, road for the car.
    Floor,
    /// Wall for the robot, kerb for the car.
    Wall,
}

impl Tile {
    /// Whether the robot or the car can drive onto it.
    #[inline]
    pub(crate) const fn is_drivable(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall => false,
        }
    }

    /// Whether the start or the goal may stand on it.
    pub(crate) const fn holds_a_piece(self) -> bool {
        match self {
            Self::Floor => true,
            Self::Wall => false,
        }
    }

    /// What a click in the editor, or a change by the generator, makes of it.
    pub(crate) const fn toggled(self) -> Self {
        match self {
            Self::Floor => Self::Wall,
            Self::Wall => Self::Floor,
        }
    }

    /// Its character in a map.
    pub(crate) const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
        }
    }

    /// The inverse of [`Self::symbol`].
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Floor, Self::Wall].into_iter().find(|tile| tile.symbol() == symbol)
    }
}
