//! The vector art in `assets/art/`. It is rasterised when needed, so no bitmap is kept.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::rules::{Command, Goal, Machine, Side};

/// A drawing on a square of 100 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(&'static str);

macro_rules! art {
    ($($name:ident = $file:literal,)*) => {
        impl Art {
            $(pub const $name: Self = Self(include_str!(concat!("../../assets/art/", $file, ".svg")));)*
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

art! {
    FLOOR = "floor",
    RAIL = "rail",
    HUB = "hub",
    WALL_VENTS = "wall-vents",
    WALL_SCREEN = "wall-screen",
    WALL_FAN = "wall-fan",
    WALL_PLAIN = "wall-plain",
    KERB = "kerb",
    KERB_GRASS = "kerb-grass",
    KERB_TREE = "kerb-tree",
    ROAD_DIRTY = "road-dirty",
    ROAD_CLEAN = "road-clean",
    ROBOT = "robot",
    GHOST = "ghost",
    CAR = "car",
    REVERSING = "reversing",
    GOAL = "goal",
    GOAL_ANY = "goal-any",
    BELT = "belt",
    TURNTABLE_LEFT = "turntable-left",
    TURNTABLE_RIGHT = "turntable-right",
    SPIN = "spin",
    GRATE = "grate",
    FLAME = "flame",
    PARCEL = "parcel",
    SWITCH = "switch",
    PULSE = "pulse",
    GATE_SHUT = "gate-shut",
    GATE_OPEN = "gate-open",
    GO_REFUSED = "go-refused",
    STRUCK_OUT = "struck-out",
    GO_1 = "go-1",
    GO_2 = "go-2",
    GO_3 = "go-3",
    TURN_LEFT = "turn-left",
    TURN_RIGHT = "turn-right",
}

impl Art {
    pub fn of_goal(goal: Goal) -> Self {
        if goal.facing.is_some() { Self::GOAL } else { Self::GOAL_ANY }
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

    /// A machine's drawing, and its quarter turns.
    pub fn of_machine(machine: Machine) -> (Self, usize) {
        match machine {
            Machine::Belt(way) => (Self::BELT, way.index()),
            Machine::Turntable(Side::Left) => (Self::TURNTABLE_LEFT, 0),
            Machine::Turntable(Side::Right) => (Self::TURNTABLE_RIGHT, 0),
            Machine::Grate => (Self::GRATE, 0),
            Machine::Parcel => (Self::PARCEL, 0),
            Machine::Switch => (Self::SWITCH, 0),
            Machine::Gate { starts_shut: true } => (Self::GATE_SHUT, 0),
            Machine::Gate { starts_shut: false } => (Self::GATE_OPEN, 0),
        }
    }

    /// Parsing takes longer than drawing small, so it is done once.
    fn tree(self) -> Option<Arc<Tree>> {
        static TREES: LazyLock<Mutex<HashMap<Art, Option<Arc<Tree>>>>> = LazyLock::new(Mutex::default);
        let parse = || Tree::from_str(self.0, &Options::default(), &Resolvers::default()).ok().map(Arc::new);
        TREES.lock().ok()?.entry(self).or_insert_with(parse).clone()
    }

    /// Draws it `size` pixels wide round a point, turned clockwise by `quarters` of a circle.
    pub fn draw(self, pixmap: &mut Pixmap, (x, y): (f32, f32), size: f32, quarters: f32) {
        let Some(tree) = self.tree() else { return };
        let transform = Transform::from_translate(-50.0, -50.0)
            .post_scale(size / 100.0, size / 100.0)
            .post_rotate(quarters * 90.0)
            .post_translate(x, y);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
    }
}

/// Drawings laid one on another, each turned by some quarters, on a square of `size` pixels.
pub fn stack(layers: &[(Art, usize)], size: u32) -> Option<Pixmap> {
    let mut pixmap = Pixmap::new(size, size)?;
    let size = size as f32;
    for &(art, quarters) in layers {
        art.draw(&mut pixmap, (size / 2.0, size / 2.0), size, quarters as f32);
    }
    Some(pixmap)
}

/// A square picture at half its size, down to one pixel.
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
        for &art in Art::ALL {
            assert!(
                stack(&[(art, 0)], 32).unwrap().pixels().iter().any(|pixel| pixel.alpha() == 255),
                "{art:?}"
            );
        }
    }
}
