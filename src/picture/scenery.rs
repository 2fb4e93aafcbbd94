//! The colours and props of each location in the game: a factory hall for each chapter, and the car's town. A
//! prop is a decoration that stands on top of a wall.

use std::fmt;

use resvg::tiny_skia::Color;

use super::art::Art;
use crate::level::pack::Home;
use crate::level::{Key, Kind, campaign};
use crate::store::settings::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// The colour that lies `part` of the way from this one to `other`.
    pub fn mixed(self, other: Self, part: f32) -> Self {
        let channel =
            |index: usize| f32::from(self.0[index]) * (1.0 - part) + f32::from(other.0[index]) * part;
        Self([0, 1, 2].map(|index| channel(index).round() as u8))
    }
}

/// Writes the colour as in CSS: `#rrggbb`.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::from_rgba8(red, green, blue, 255)
    }
}

/// The base colours and the props of a hall or of the town. [`Location::scenery`] adapts them to a theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    kind: Kind,
    backdrop: Rgb,
    wall: Rgb,
    side: Rgb,
    /// The darker of the two colours of the floor.
    floor: Rgb,
    /// The decorations on top of walls. The window spins the first, and in a hall the second is twice as
    /// common as any other.
    props: [Art; 4],
}

const fn hall([backdrop, wall, side, floor]: [u32; 4], props: [Art; 4]) -> Location {
    Location {
        kind: Kind::Puzzle,
        backdrop: Rgb::hex(backdrop),
        wall: Rgb::hex(wall),
        side: Rgb::hex(side),
        floor: Rgb::hex(floor),
        props,
    }
}

/// Each chapter's hall, by the name of the chapter's folder in `assets/levels/`.
const HALLS: [(&str, Location); 17] = [
    ("0-opening", Location::HOME),
    (
        "1-first-steps",
        hall([0x33495e, 0x6f8fab, 0xa3adb8, 0xe2e7ec], [Art::VENTS, Art::BOLT, Art::GAUGE, Art::HATCH]),
    ),
    (
        "machines-1-belts",
        hall([0x1f5a45, 0x4fa37c, 0xaab08e, 0xe6ead2], [Art::COG, Art::PIPE, Art::LIGHTS, Art::VENTS]),
    ),
    (
        "twins-1-twins",
        hall([0x1d5c63, 0x4f9aa0, 0xa9b2bd, 0xe2e6ef], [Art::FAN, Art::KNOBS, Art::LIGHTS, Art::HATCH]),
    ),
    (
        "twins-2-one-machine",
        hall([0x55461f, 0x9c8747, 0xb9ac8a, 0xefe8d4], [Art::COG, Art::GAUGE, Art::PIPE, Art::SCREEN]),
    ),
    (
        "twins-3-everything",
        hall([0x5a2b3c, 0xad6178, 0xbba3a8, 0xf0e2e4], [Art::FAN, Art::BOLT, Art::DRUMS, Art::VENTS]),
    ),
    (
        "machines-2-turntables",
        hall([0x3d3a8a, 0x7b7fd6, 0xa9a6c4, 0xe2e1f2], [Art::COG, Art::KNOBS, Art::GAUGE, Art::SCREEN]),
    ),
    (
        "machines-3-grates",
        hall([0x73282e, 0xc45a58, 0xbfa08f, 0xf0dfd2], [Art::FAN, Art::GAUGE, Art::PIPE, Art::HATCH]),
    ),
    (
        "machines-4-parcels",
        hall([0x5e2f4f, 0xa8628f, 0xbba3ac, 0xeee0e4], [Art::FAN, Art::DRUMS, Art::HATCH, Art::LIGHTS]),
    ),
    (
        "machines-5-switches",
        hall([0x14506a, 0x3f9fc4, 0x9db2b8, 0xdcebec], [Art::FAN, Art::BOLT, Art::KNOBS, Art::LIGHTS]),
    ),
    (
        "machines-6-broken-robot",
        hall([0x4a4440, 0x8f857a, 0xb0a38e, 0xe6dfd0], [Art::COG, Art::HATCH, Art::DRUMS, Art::BOLT]),
    ),
    (
        "machines-7-everything",
        hall([0x1b3642, 0x4d7788, 0xb8a878, 0xeee6cc], [Art::COG, Art::SCREEN, Art::BOLT, Art::PIPE]),
    ),
    ("2-thinking-in-threes", Location::WORKSHOP),
    (
        "3-the-price-of-a-turn",
        hall([0x7a3b2e, 0xc96b4f, 0xc2a27c, 0xf0e0c6], [Art::COG, Art::PIPE, Art::GAUGE, Art::VENTS]),
    ),
    (
        "4-the-right-way-round",
        hall([0x4b3470, 0x8b6cc0, 0xb29bb0, 0xe9dae4], [Art::FAN, Art::SCREEN, Art::KNOBS, Art::BOLT]),
    ),
    (
        "5-the-long-way-round",
        hall([0x435426, 0x8a9f48, 0xb3a877, 0xe9e4c4], [Art::COG, Art::DRUMS, Art::HATCH, Art::PIPE]),
    ),
    (
        "6-no-habit-helps",
        hall([0x343b52, 0x66739a, 0xa6a3b3, 0xe0dfe8], [Art::FAN, Art::BOLT, Art::SCREEN, Art::HATCH]),
    ),
];

impl Location {
    /// The hall of the first chapter, which is also shown when no level is open.
    pub const HOME: Self =
        hall([0x27508c, 0x5f8fd1, 0x9fadbd, 0xdde5ee], [Art::FAN, Art::LIGHTS, Art::KNOBS, Art::VENTS]);
    /// The hall of the second chapter of plain puzzles, which is also used for puzzles that belong to no
    /// chapter.
    pub const WORKSHOP: Self =
        hall([0x1d5c63, 0x4f9aa0, 0xb9a582, 0xecdfc6], [Art::FAN, Art::VENTS, Art::LIGHTS, Art::GAUGE]);
    pub const TOWN: Self = Self {
        kind: Kind::Sandbox,
        ..hall([0x235670, 0x62b765, 0xb08f62, 0xd8c8aa], [Art::PARASOL, Art::TREE, Art::HOUSE, Art::SHOP])
    };

    pub fn of_chapter(home: &Home) -> Option<Self> {
        let Home::BuiltIn(folder) = home else { return None };
        HALLS.iter().find(|(name, _)| name == folder).map(|&(_, location)| location)
    }

    /// The location of a level. A built-in puzzle is recognised by its key, so it gets its chapter's hall
    /// even when it was opened from a file or a code.
    pub fn of_level(kind: Kind, key: &Key) -> Self {
        if kind == Kind::Sandbox {
            return Self::TOWN;
        }
        let chapter = campaign::packs().iter().find(|pack| pack.levels().any(|(_, known)| known == key));
        chapter.and_then(|pack| Self::of_chapter(&pack.home)).unwrap_or(Self::WORKSHOP)
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        HALLS.iter().map(|&(_, location)| location).chain([Self::TOWN])
    }

    pub fn scenery(self, theme: Theme) -> Scenery {
        let (white, black) = (Rgb::WHITE, Rgb::BLACK);
        let chequer = if self.kind == Kind::Puzzle { 0.38 } else { 0.12 };
        let usual = Scenery {
            kind: self.kind,
            props: self.props,
            glow: self.backdrop,
            ground: self.backdrop.mixed(black, 0.46),
            slab: Rgb::hex(0xfffaf0),
            side: self.side,
            floors: [self.floor.mixed(white, chequer), self.floor],
            wall: self.wall,
            shine: self.wall.mixed(white, 0.24),
            front: self.wall.mixed(black, 0.3),
        };
        match theme {
            Theme::Dark => usual,
            Theme::Light => Scenery {
                glow: self.wall.mixed(white, 0.86),
                ground: self.wall.mixed(white, 0.72),
                slab: white,
                side: self.side.mixed(white, 0.12),
                floors: usual.floors.map(|floor| floor.mixed(white, 0.12)),
                wall: self.wall.mixed(white, 0.12),
                shine: self.wall.mixed(white, 0.4),
                front: self.wall.mixed(black, 0.18),
                ..usual
            },
            Theme::HighContrast => Scenery {
                glow: black,
                ground: black,
                slab: Rgb::hex(0xb4b4b4),
                side: Rgb::hex(0x6e6e6e),
                floors: if self.kind == Kind::Puzzle { [white, Rgb::hex(0xf0f0f0)] } else { usual.floors },
                wall: self.wall.mixed(black, 0.72),
                shine: self.wall.mixed(black, 0.35),
                front: black,
                ..usual
            },
        }
    }
}

/// All the colours and props needed to draw a board: a [`Location`] in one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scenery {
    pub kind: Kind,
    pub props: [Art; 4],
    /// `glow` is the colour in the middle of the backdrop, and `ground` the colour at its edges.
    pub glow: Rgb,
    pub ground: Rgb,
    /// `slab` is the top of the slab that the board lies on, and `side` is that slab's side.
    pub slab: Rgb,
    pub side: Rgb,
    /// The two colours of the chequered floor.
    pub floors: [Rgb; 2],
    /// `wall` is the top of a block, `shine` the light edge round that top, and `front` the block's front
    /// face.
    pub wall: Rgb,
    pub shine: Rgb,
    pub front: Rgb,
}

impl Scenery {
    /// The CSS that gives the classes in the SVG art their colours. `floor` is an index into `floors`.
    pub(super) fn style(&self, floor: usize) -> String {
        let classes = [
            ("slab", self.slab),
            ("side", self.side),
            ("floor", self.floors[floor]),
            ("wall", self.wall),
            ("shine", self.shine),
            ("front", self.front),
        ];
        classes
            .map(|(class, colour)| {
                format!(".{class} {{ fill: {colour} }} .{class}-line {{ stroke: {colour} }}")
            })
            .concat()
    }
}

/// The dimensions of the slab that the board lies on, in the same unit as the cell size that was given to
/// [`Slab::under`].
#[derive(Clone, Copy)]
pub struct Slab {
    /// How far the slab reaches beyond the outer cells.
    pub rim: f32,
    /// The height of the slab's side, which shows below the board.
    pub depth: f32,
}

impl Slab {
    pub const RIM: f32 = 0.14;
    pub const DEPTH: f32 = 0.22;
    /// Under cells smaller than this, the slab stops shrinking, so that it stays visible on a large board.
    pub const LEAST_CELL: f32 = 24.0;

    pub fn under(cell: f32) -> Self {
        let cell = cell.max(Self::LEAST_CELL);
        Self { rim: cell * Self::RIM, depth: cell * Self::DEPTH }
    }

    pub fn radius(self) -> f32 {
        self.rim * 1.8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chapter_has_a_hall_of_its_own() {
        let mut locations = Vec::new();
        for pack in campaign::packs() {
            let (level, key) = pack.levels().last().unwrap();
            let location = Location::of_level(level.setup.kind(), key);
            assert!(level.setup.kind() == Kind::Sandbox || !locations.contains(&location), "{:?}", pack.home);
            locations.push(location);
        }
    }
}
