//! The table of tiles: one row for each thing that a cell can be made of.
//!
//! Maps, share codes, the board's textures, pictures, worksheets, the editor's tools, the help and the screen
//! reader all read this table, so none of them has a list of tiles of its own.
//!
//! # Adding a tile
//!
//! 1. Add a row at the end, with the next number. [`TileRow`] explains the fields.
//! 2. Draw `assets/art/NAME.svg`, and a symbol with the id `NAME` in `assets/art/print.svg`.
//! 3. Add its messages in each language. `text/machines.rs` lists them.
//! 4. If it does something that no tile does yet, add that to [`Machine`], and to `one_robot.rs`.
//! 5. Write its rule a second time in `search/tests/oracle.rs`, against which the searches are tested.
//!
//! The compiler or a test reports each of these that is left out.

use super::Facing::{self, East, North, South, West};
use crate::assets::{AssetFile, asset};
use Side::{Left, Right};
use TileDirection::{Points, Turns};

/// What a tile does to the robot. `one_robot.rs` carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Machine {
    /// Carries a robot that stops on it to the next cell in this direction.
    Belt(Facing),
    /// Gives a robot that stops on it a quarter turn.
    Turntable(Side),
    /// May be driven across, but a Go that would stop on it is refused.
    Grate,
    /// Is picked up by a robot that stops on it.
    Parcel,
    /// Opens every shut gate and shuts every open one, when a robot stops on it.
    Switch,
    /// Acts as a wall while it is shut, and as floor while it is open.
    Gate { starts_shut: bool },
}

/// The direction of a quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

/// The direction that tells a tile apart from the others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileDirection {
    /// The tile points this way. Its art is drawn pointing north, and is rotated to match.
    Points(Facing),
    /// The tile turns to this side. A mirrored board gets the tile for the other side.
    Turns(Side),
}

/// The editor's tool for a kind of machine.
#[derive(Clone, Copy, Debug)]
pub struct EditorTool {
    /// The id of the tool's verb. It is also stored in the settings file, so it must never change.
    pub verb: &'static str,
    /// The tool's default key.
    pub key: &'static str,
}

/// The facts about one tile.
pub struct TileRow {
    /// The character for the tile in a level's `map`.
    pub symbol: char,
    /// Names the tile's art, its symbol on worksheets, and its messages. Tiles that differ only in the way that
    /// they point share a name.
    pub name: &'static str,
    /// Names the group of tiles that a player thinks of as one machine, and that share a tool in the editor.
    pub kind: &'static str,
    pub direction: Option<TileDirection>,
    /// What the tile does. Only floor and wall have `None`.
    pub machine: Option<Machine>,
    /// The first version of the RON format that has the tile. A new tile needs a new version, so that an older
    /// release says that the level is too new for it, and not that the map is wrong.
    pub ron_version: u64,
    /// Exactly one tile of each kind of machine has a tool. The editor offers that tile first, and it stands for its
    /// kind in the help.
    pub tool: Option<EditorTool>,
    /// The file `assets/art/NAME.svg`. The table fills this in from `name`.
    pub art: AssetFile,
}

/// Declares [`Tile`] with a variant for each row, and the functions that lead from a tile to its row and back.
macro_rules! tile_table {
    ($(
        $(#[$doc:meta])*
        $variant:ident = $number:literal { symbol: $symbol:literal, name: $name:literal, $($field:ident: $value:expr,)* }
    )*) => {
        /// What a cell is made of. A machine acts only on the cell where a Go comes to rest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Tile {
            $($(#[$doc])* $variant = $number,)*
        }

        impl Tile {
            /// Every tile, each at the index that is its number.
            pub(crate) const ALL: [Self; [$($number),*].len()] = [$(Self::$variant),*];

            pub(crate) const fn row(self) -> &'static TileRow {
                match self {
                    $(Self::$variant => &const {
                        TileRow { symbol: $symbol, name: $name, art: asset!("art/", $name, ".svg"), $($field: $value),* }
                    },)*
                }
            }

            /// What the tile does. The searches call this for every move, so it is a `match` on constants, which
            /// the compiler can simplify, and not a read of the row.
            #[inline]
            pub(crate) const fn machine(self) -> Option<Machine> {
                match self {
                    $(Self::$variant => const { Self::$variant.row().machine },)*
                }
            }

            /// The tile that has this character in a map.
            ///
            /// This reads a table, since a `match` would make a jump that is mispredicted for each cell of a busy map.
            #[inline]
            pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
                static BY_SYMBOL: [Option<Tile>; 128] = {
                    let mut table = [None; 128];
                    $(
                        assert!(table[$symbol as usize].is_none(), "two tiles must not share a character");
                        table[$symbol as usize] = Some(Tile::$variant);
                    )*
                    table
                };
                *BY_SYMBOL.get(symbol as usize)?
            }
        }
    };
}

// Share codes store a tile as the number after its name, so those numbers must never change.
tile_table! {
    /// Floor for the robot, road for the car.
    Floor = 0 {
        symbol: '.', name: "floor", kind: "floor", direction: None,
        machine: None, ron_version: 1, tool: None,
    }
    /// Wall for the robot, kerb for the car.
    Wall = 1 {
        symbol: '#', name: "wall", kind: "wall", direction: None,
        machine: None, ron_version: 1, tool: None,
    }
    /// A belt that carries the robot north.
    BeltNorth = 2 {
        symbol: '^', name: "belt", kind: "belt", direction: Some(Points(North)),
        machine: Some(Machine::Belt(North)), ron_version: 2, tool: None,
    }
    /// A belt that carries the robot east.
    BeltEast = 3 {
        symbol: '>', name: "belt", kind: "belt", direction: Some(Points(East)),
        machine: Some(Machine::Belt(East)), ron_version: 2,
        tool: Some(EditorTool { verb: "do-belt", key: "6" }),
    }
    /// A belt that carries the robot south.
    BeltSouth = 4 {
        symbol: 'v', name: "belt", kind: "belt", direction: Some(Points(South)),
        machine: Some(Machine::Belt(South)), ron_version: 2, tool: None,
    }
    /// A belt that carries the robot west.
    BeltWest = 5 {
        symbol: '<', name: "belt", kind: "belt", direction: Some(Points(West)),
        machine: Some(Machine::Belt(West)), ron_version: 2, tool: None,
    }
    /// Gives a free quarter turn to the left.
    TurntableLeft = 6 {
        symbol: 'L', name: "turntable-left", kind: "turntable", direction: Some(Turns(Left)),
        machine: Some(Machine::Turntable(Left)), ron_version: 2, tool: None,
    }
    /// Gives a free quarter turn to the right.
    TurntableRight = 7 {
        symbol: 'R', name: "turntable-right", kind: "turntable", direction: Some(Turns(Right)),
        machine: Some(Machine::Turntable(Right)), ron_version: 2,
        tool: Some(EditorTool { verb: "do-turntable", key: "7" }),
    }
    /// Too hot to stop on.
    Grate = 8 {
        symbol: '~', name: "grate", kind: "grate", direction: None,
        machine: Some(Machine::Grate), ron_version: 2,
        tool: Some(EditorTool { verb: "do-grate", key: "8" }),
    }
    /// Must be picked up before the goal accepts the robot.
    Parcel = 9 {
        symbol: '*', name: "parcel", kind: "parcel", direction: None,
        machine: Some(Machine::Parcel), ron_version: 2,
        tool: Some(EditorTool { verb: "do-parcel", key: "9" }),
    }
    /// Flips every gate.
    Switch = 10 {
        symbol: 'o', name: "switch", kind: "switch", direction: None,
        machine: Some(Machine::Switch), ron_version: 2,
        tool: Some(EditorTool { verb: "do-switch", key: "S" }),
    }
    /// A gate that starts shut.
    GateShut = 11 {
        symbol: '=', name: "gate-shut", kind: "gate", direction: None,
        machine: Some(Machine::Gate { starts_shut: true }), ron_version: 2,
        tool: Some(EditorTool { verb: "do-gate", key: "A" }),
    }
    /// A gate that starts open.
    GateOpen = 12 {
        symbol: '-', name: "gate-open", kind: "gate", direction: None,
        machine: Some(Machine::Gate { starts_shut: false }), ron_version: 2, tool: None,
    }
}

const _: () = assert!(Tile::ALL.len() <= 16, "a share code has four bits for each tile");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_tiles_keep_their_numbers_and_their_characters() {
        let symbols: String = Tile::ALL.iter().map(|tile| tile.row().symbol).collect();
        assert!(symbols.starts_with(".#^>v<LR~*o=-"), "{symbols}");
        for (index, tile) in Tile::ALL.into_iter().enumerate() {
            assert_eq!(tile as usize, index, "{tile:?}");
        }
    }

    #[test]
    fn every_tile_but_floor_and_wall_is_a_machine_whose_kind_has_one_tool() {
        for tile in Tile::ALL {
            let tools = tile.forms().filter(|form| form.row().tool.is_some()).count();
            assert_eq!(tile.machine().is_some(), tile.is_machine(), "{tile:?}");
            assert_eq!(tools, usize::from(tile.is_machine()), "{tile:?}");
        }
    }

    #[test]
    fn a_tile_with_a_direction_has_a_form_for_every_other_direction() {
        for tile in Tile::ALL {
            let directions: Vec<_> = tile.forms().filter_map(|form| form.row().direction).collect();
            match tile.row().direction {
                Some(Points(_)) => assert_eq!(directions, Facing::ALL.map(Points), "{tile:?}"),
                Some(Turns(_)) => assert_eq!(directions, [Turns(Left), Turns(Right)], "{tile:?}"),
                None => assert!(directions.is_empty(), "{tile:?}"),
            }
        }
    }
}
