//! The orders in which a program may try the four facings. A wrong search's answers depend on it.

use crate::level::{Kind, judge};
use crate::rules::Facing;

#[derive(Clone, Copy, Debug)]
pub enum Order {
    Compass([Facing; 4]),
    /// Quarter turns to the right from the robot's own facing.
    Turns([usize; 4]),
}

impl Order {
    /// The judge's own order, which is the commonest.
    pub fn usual() -> Self {
        Self::Compass(judge::facings(Kind::Puzzle))
    }

    pub fn all() -> Vec<Self> {
        let by_compass =
            shuffles().map(|places| Self::Compass(places.map(|place| judge::facings(Kind::Puzzle)[place])));
        let by_turns = shuffles().filter(|turns| turns[0] == 0 || turns[3] == 0).map(Self::Turns);
        by_compass.chain(by_turns).collect()
    }

    pub fn from(self, facing: Facing) -> [Facing; 4] {
        match self {
            Self::Compass(facings) => facings,
            Self::Turns(turns) => turns.map(|quarters| Facing::from_index(facing.index() + quarters)),
        }
    }
}

/// The 24 orders of four things, beginning with the one that they are in.
pub fn shuffles() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
    all.filter(|places: &[usize; 4]| (0..4).all(|place| places.contains(&place)))
}

/// How many commands it takes to turn from one facing to another.
pub fn turns_between(from: Facing, to: Facing) -> u32 {
    u32::from(from != to) + u32::from(from == to.opposite())
}
