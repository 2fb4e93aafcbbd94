//! The orders in which a program may try the four facings. A wrong search's answers depend on its order.

use crate::level::{Kind, judge};
use crate::rules::Facing;

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// The same order wherever the robot faces.
    Compass([Facing; 4]),
    /// An order relative to the robot's facing, as numbers of quarter turns to the right.
    Turns([usize; 4]),
}

impl Order {
    /// The order in which the judge numbers the facings, which most programs use.
    pub fn usual() -> Self {
        Self::Compass(judge::facings(Kind::Puzzle))
    }

    /// Every fixed order, and every relative order that tries straight ahead first or last.
    pub fn all() -> Vec<Self> {
        let by_compass =
            shuffles().map(|places| Self::Compass(places.map(|place| judge::facings(Kind::Puzzle)[place])));
        let by_turns = shuffles().filter(|turns| turns[0] == 0 || turns[3] == 0).map(Self::Turns);
        by_compass.chain(by_turns).collect()
    }

    /// The four facings in the order in which they are tried by a robot that has this `facing`.
    pub fn from(self, facing: Facing) -> [Facing; 4] {
        match self {
            Self::Compass(facings) => facings,
            Self::Turns(turns) => turns.map(|quarters| Facing::from_index(facing.index() + quarters)),
        }
    }
}

/// The 24 permutations of `[0, 1, 2, 3]`, beginning with that one.
pub fn shuffles() -> impl Iterator<Item = [usize; 4]> {
    // Count through every four-digit number in base 4, and keep those that use each digit.
    let all = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
    all.filter(|places: &[usize; 4]| (0..4).all(|place| places.contains(&place)))
}

/// How many commands it takes to turn from one facing to another.
pub fn turns_between(from: Facing, to: Facing) -> u32 {
    u32::from(from != to) + u32::from(from == to.opposite())
}
