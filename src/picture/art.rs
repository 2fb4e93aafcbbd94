//! The SVG art in `assets/art/`, which is rasterised at whatever size and in whatever colours are needed.
//!
//! The art of machines is not listed here: it comes from the table of tiles.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::assets::{AssetFile, Derived, asset};
use crate::rules::{Command, Facing, Goal, Tile, WhichRobot};

/// One SVG file, or a part of one. Every file is a square of 100 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art {
    svg: AssetFile,
    /// CSS that hides or shows some classes of the file, so that one file can give several drawings.
    part: &'static str,
}

macro_rules! art {
    ($($name:ident = $file:literal $(with $part:literal)?,)*) => {
        impl Art {
            $(pub const $name: Self = Self {
                svg: asset!("art/", $file, ".svg"),
                part: concat!($($part)?),
            };)*
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

art! {
    FLOOR = "floor",
    BARE_FLOOR = "floor" with ".stud { display: none }",
    SLAB = "floor" with ".floor, .stud { display: none }",
    BELT_FROM_ITS_LEFT = "belt-bend" with ".from-east { display: none }",
    BELT_FROM_ITS_RIGHT = "belt-bend" with ".from-west { display: none }",
    WALL = "wall",
    LAWN = "lawn",
    ROAD_DIRTY = "road-dirty",
    ROAD_CLEAN = "road-clean",
    FAN = "prop-fan",
    COG = "prop-cog",
    VENTS = "prop-vents",
    LIGHTS = "prop-lights",
    KNOBS = "prop-knobs",
    PIPE = "prop-pipe",
    GAUGE = "prop-gauge",
    DRUMS = "prop-drums",
    HATCH = "prop-hatch",
    BOLT = "prop-bolt",
    SCREEN = "prop-screen",
    PARASOL = "prop-parasol",
    TREE = "prop-tree",
    HOUSE = "prop-house",
    SHOP = "prop-shop",
    ROBOT = "robot",
    TRACKS = "robot" with ".body, .whites, .pupils { display: none }",
    BODY = "robot" with ".tracks, .pupils { display: none }",
    BODY_SMILING = "robot" with ".tracks, .whites, .pupils { display: none } .smile { display: inline }",
    BODY_WINCING = "robot" with ".tracks, .whites, .pupils { display: none } .wince { display: inline }",
    PUPILS = "robot" with ".tracks, .body, .whites { display: none }",
    TWIN = "twin",
    TWIN_BODY = "twin" with ".tracks, .pupils { display: none }",
    TWIN_SMILING = "twin" with ".tracks, .whites, .pupils { display: none } .smile { display: inline }",
    TWIN_WINCING = "twin" with ".tracks, .whites, .pupils { display: none } .wince { display: inline }",
    TWIN_GHOST = "ghost" with ".line { stroke: #2f6fe8 } .nose { fill: #2f6fe8 }",
    TWIN_GO_1 = "go-1" with "circle { stroke: #4d8dff }",
    TWIN_GO_2 = "go-2" with "circle { stroke: #4d8dff }",
    TWIN_GO_3 = "go-3" with "circle { stroke: #4d8dff }",
    DUST = "dust",
    GHOST = "ghost",
    CAR = "car",
    CONE = "cone",
    CONE_GHOST = "cone" with ".solid { display: none } .ghost { display: inline }",
    REVERSING = "reversing",
    GOAL = "goal",
    GOAL_ANY = "goal-any",
    FLAG = "flag",
    SPIN = "spin",
    FLAME = "flame",
    PARCEL = "parcel",
    PULSE = "pulse",
    GO_REFUSED = "go-refused",
    STRUCK_OUT = "struck-out",
    GO_1 = "go-1",
    GO_2 = "go-2",
    GO_3 = "go-3",
    TURN_LEFT = "turn-left",
    TURN_RIGHT = "turn-right",
}

impl Art {
    /// The whole drawing in a file.
    pub fn of_file(svg: AssetFile) -> Self {
        Self { svg, part: "" }
    }

    pub fn of_goal(goal: Goal) -> Self {
        if goal.facing.is_some() { Self::GOAL } else { Self::GOAL_ANY }
    }

    /// The drawing that stands for this one when it is of `robot`.
    pub fn for_robot(self, robot: WhichRobot) -> Self {
        let twins = [
            (Self::ROBOT, Self::TWIN),
            (Self::BODY, Self::TWIN_BODY),
            (Self::BODY_SMILING, Self::TWIN_SMILING),
            (Self::BODY_WINCING, Self::TWIN_WINCING),
            (Self::GHOST, Self::TWIN_GHOST),
            (Self::GO_1, Self::TWIN_GO_1),
            (Self::GO_2, Self::TWIN_GO_2),
            (Self::GO_3, Self::TWIN_GO_3),
        ];
        twins
            .into_iter()
            .find(|&(first, _)| robot == WhichRobot::Twin && first == self)
            .map_or(self, |(_, twin)| twin)
    }

    pub fn of_command(command: Command) -> Self {
        match command {
            Command::Go1 => Self::GO_1,
            Command::Go2 => Self::GO_2,
            Command::Go3 => Self::GO_3,
            Command::TurnLeft => Self::TURN_LEFT,
            Command::TurnRight => Self::TURN_RIGHT,
        }
    }

    /// A machine's drawing, and the number of clockwise quarter turns that make it point the right way.
    pub fn of_machine(machine: Tile) -> (Self, usize) {
        (Self::of_file(machine.row().art), machine.facing().map_or(0, Facing::index))
    }

    /// The parsed SVG, with the CSS `style` applied. It is cached, since parsing takes longer than drawing at a small size.
    fn tree(self, style: &str) -> Option<Arc<Tree>> {
        static TREES: Derived<Mutex<HashMap<(Art, String), Option<Arc<Tree>>>>> =
            Derived::new(Mutex::default);
        let parse = || {
            let options =
                Options { style_sheet: Some(format!("{}{style}", self.part)), ..Options::default() };
            Tree::from_str(self.svg.text(), &options, &Resolvers::default()).ok().map(Arc::new)
        };
        TREES.lock().ok()?.entry((self, style.to_owned())).or_insert_with(parse).clone()
    }

    /// Draws the art `size` pixels wide, centred on `middle`, and rotated clockwise by `quarters` quarter turns.
    pub fn draw(self, pixmap: &mut Pixmap, middle: (f32, f32), size: f32, quarters: f32) {
        self.draw_styled("", pixmap, middle, size, quarters);
    }

    fn draw_styled(self, style: &str, pixmap: &mut Pixmap, (x, y): (f32, f32), size: f32, quarters: f32) {
        let Some(tree) = self.tree(style) else { return };
        let transform = Transform::from_translate(-50.0, -50.0)
            .post_scale(size / 100.0, size / 100.0)
            .post_rotate(quarters * 90.0)
            .post_translate(x, y);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
    }
}

/// Draws `layers` one on top of another, on a square of `size` pixels. Each is rotated by its number of quarter turns.
pub fn stack(layers: &[(Art, usize)], size: u32) -> Option<Pixmap> {
    styled(layers, "", size)
}

/// Like [`stack`], with the CSS `style` applied to colour the classes of the art.
pub fn styled(layers: &[(Art, usize)], style: &str, size: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(size, size)?;
    let size = size as f32;
    for &(art, quarters) in layers {
        art.draw_styled(style, &mut pixmap, (size / 2.0, size / 2.0), size, quarters as f32);
    }
    Some(pixmap)
}

/// A square picture at half its size, for the next mipmap level. Returns `None` for a picture of one pixel.
pub fn halved(pixmap: &Pixmap) -> Option<Pixmap> {
    let mut half = Pixmap::new(pixmap.width() / 2, pixmap.height() / 2)?;
    let (stride, whole) = (pixmap.width() as usize * 4, pixmap.data());
    for (row, rows) in half.data_mut().chunks_mut(stride / 2).zip(whole.chunks(stride * 2)) {
        for (index, channel) in row.iter_mut().enumerate() {
            let first = index / 4 * 8 + index % 4;
            let sum: u16 = [0, 4, stride, stride + 4].iter().map(|step| u16::from(rows[first + step])).sum();
            *channel = ((sum + 2) / 4) as u8;
        }
    }
    Some(half)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drawing_draws_something() {
        let tiles = Tile::ALL.map(|tile| Art::of_machine(tile).0);
        for &art in Art::ALL.iter().chain(&tiles) {
            assert!(
                styled(&[(art, 0)], ".front-line { stroke: red }", 64)
                    .unwrap()
                    .pixels()
                    .iter()
                    .any(|pixel| pixel.alpha() == 255),
                "{art:?}"
            );
        }
    }
}
