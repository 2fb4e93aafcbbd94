//! What a cell is made of.
//!
//! Code asks a tile a question here, or matches on every variant, so that the compiler lists each place that
//! a new tile must touch.

use super::Facing;

/// What a cell is made of. A machine acts only on the cell where a Go comes to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Floor for the robot, road for the car.
    Floor,
    /// Wall for the robot, kerb for the car.
    Wall,
    /// A belt that carries the robot north.
    BeltNorth,
    /// A belt that carries the robot east.
    BeltEast,
    /// A belt that carries the robot south.
    BeltSouth,
    /// A belt that carries the robot west.
    BeltWest,
    /// Gives a free quarter turn to the left.
    TurntableLeft,
    /// Gives a free quarter turn to the right.
    TurntableRight,
    /// Too hot to stop on.
    Grate,
    /// Must be picked up before the goal accepts the robot.
    Parcel,
    /// Flips every gate.
    Switch,
    /// A gate that starts shut.
    GateShut,
    /// A gate that starts open.
    GateOpen,
}

/// The tiles that do something. [`Tile`] spells each of them out, so that it fits in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Machine {
    Belt(Facing),
    Turntable(Side),
    Grate,
    Parcel,
    Switch,
    Gate { starts_shut: bool },
}

/// All that most code needs to know of a tile.
#[derive(Clone, Copy)]
enum Sort {
    Floor,
    Wall,
    Machine,
}

/// The way that a quarter turn goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn of(self, facing: Facing) -> Facing {
        match self {
            Self::Left => facing.left(),
            Self::Right => facing.right(),
        }
    }
}

impl Machine {
    /// One of each kind.
    pub const KINDS: [Self; 6] = [
        Self::Belt(Facing::East),
        Self::Turntable(Side::Right),
        Self::Grate,
        Self::Parcel,
        Self::Switch,
        Self::Gate { starts_shut: true },
    ];

    pub const fn tile(self) -> Tile {
        match self {
            Self::Belt(Facing::North) => Tile::BeltNorth,
            Self::Belt(Facing::East) => Tile::BeltEast,
            Self::Belt(Facing::South) => Tile::BeltSouth,
            Self::Belt(Facing::West) => Tile::BeltWest,
            Self::Turntable(Side::Left) => Tile::TurntableLeft,
            Self::Turntable(Side::Right) => Tile::TurntableRight,
            Self::Grate => Tile::Grate,
            Self::Parcel => Tile::Parcel,
            Self::Switch => Tile::Switch,
            Self::Gate { starts_shut: true } => Tile::GateShut,
            Self::Gate { starts_shut: false } => Tile::GateOpen,
        }
    }

    pub fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Tile {
    /// Share codes store a tile as its place here.
    pub(crate) const ALL: [Self; 13] = [
        Self::Floor,
        Self::Wall,
        Self::BeltNorth,
        Self::BeltEast,
        Self::BeltSouth,
        Self::BeltWest,
        Self::TurntableLeft,
        Self::TurntableRight,
        Self::Grate,
        Self::Parcel,
        Self::Switch,
        Self::GateShut,
        Self::GateOpen,
    ];

    #[inline]
    pub(crate) const fn machine(self) -> Option<Machine> {
        match self {
            Self::Floor | Self::Wall => None,
            Self::BeltNorth => Some(Machine::Belt(Facing::North)),
            Self::BeltEast => Some(Machine::Belt(Facing::East)),
            Self::BeltSouth => Some(Machine::Belt(Facing::South)),
            Self::BeltWest => Some(Machine::Belt(Facing::West)),
            Self::TurntableLeft => Some(Machine::Turntable(Side::Left)),
            Self::TurntableRight => Some(Machine::Turntable(Side::Right)),
            Self::Grate => Some(Machine::Grate),
            Self::Parcel => Some(Machine::Parcel),
            Self::Switch => Some(Machine::Switch),
            Self::GateShut => Some(Machine::Gate { starts_shut: true }),
            Self::GateOpen => Some(Machine::Gate { starts_shut: false }),
        }
    }

    #[inline]
    const fn sort(self) -> Sort {
        match self {
            Self::Floor => Sort::Floor,
            Self::Wall => Sort::Wall,
            Self::BeltNorth
            | Self::BeltEast
            | Self::BeltSouth
            | Self::BeltWest
            | Self::TurntableLeft
            | Self::TurntableRight
            | Self::Grate
            | Self::Parcel
            | Self::Switch
            | Self::GateShut
            | Self::GateOpen => Sort::Machine,
        }
    }

    #[inline]
    pub(crate) const fn is_machine(self) -> bool {
        match self.sort() {
            Sort::Floor | Sort::Wall => false,
            Sort::Machine => true,
        }
    }

    /// The way that it runs, if it is a belt.
    #[inline]
    pub(crate) const fn belt(self) -> Option<Facing> {
        if let Some(Machine::Belt(way)) = self.machine() { Some(way) } else { None }
    }

    /// Whether it can ever be driven onto.
    #[inline]
    pub(crate) const fn is_drivable(self) -> bool {
        match self.sort() {
            Sort::Floor | Sort::Machine => true,
            Sort::Wall => false,
        }
    }

    /// Whether it can be driven onto while the gates are flipped, or while they are as they started.
    #[inline]
    pub(crate) const fn is_open(self, is_flipped: bool) -> bool {
        match self.machine() {
            Some(Machine::Gate { starts_shut }) => starts_shut == is_flipped,
            Some(
                Machine::Belt(_) | Machine::Turntable(_) | Machine::Grate | Machine::Parcel | Machine::Switch,
            )
            | None => self.is_drivable(),
        }
    }

    /// Whether the start or the goal may stand on it.
    pub(crate) const fn holds_a_piece(self) -> bool {
        match self.sort() {
            Sort::Floor => true,
            Sort::Wall | Sort::Machine => false,
        }
    }

    /// Wall for floor, and floor for anything else.
    pub(crate) const fn toggled(self) -> Self {
        match self.sort() {
            Sort::Floor => Self::Wall,
            Sort::Wall | Sort::Machine => Self::Floor,
        }
    }

    /// Its character in a map.
    pub(crate) const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::BeltNorth => '^',
            Self::BeltEast => '>',
            Self::BeltSouth => 'v',
            Self::BeltWest => '<',
            Self::TurntableLeft => 'L',
            Self::TurntableRight => 'R',
            Self::Grate => '~',
            Self::Parcel => '*',
            Self::Switch => 'o',
            Self::GateShut => '=',
            Self::GateOpen => '-',
        }
    }

    /// The inverse of [`Self::symbol`].
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol)
    }
}
