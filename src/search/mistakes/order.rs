//! The orders in which a program may try the four facings. A wrong search's answers depend on its order.

use crate::rules::Facing;

#[derive(Clone, Copy, Debug)]
pub enum FacingOrder {
    /// The same order wherever the robot faces.
    Fixed([Facing; 4]),
    /// An order relative to the robot's facing, as numbers of quarter turns to the right.
    Relative([usize; 4]),
}

impl FacingOrder {
    /// The order in which the judge numbers the facings, which most programs use.
    pub const USUAL: Self = Self::Fixed(Facing::ROBOT_JUDGE_ORDER);

    /// Every fixed order, and every relative order that tries straight ahead first or last.
    pub fn all() -> Vec<Self> {
        let by_compass =
            permutations().map(|places| Self::Fixed(places.map(|place| Facing::ROBOT_JUDGE_ORDER[place])));
        let by_turns = permutations().filter(|turns| turns[0] == 0 || turns[3] == 0).map(Self::Relative);
        by_compass.chain(by_turns).collect()
    }

    /// The order in which a learner's search tries the four directions, from a pose with this `facing`.
    pub fn facings(self, facing: Facing) -> [Facing; 4] {
        match self {
            Self::Fixed(facings) => facings,
            Self::Relative(turns) => turns.map(|quarters| Facing::from_index(facing.index() + quarters)),
        }
    }
}

/// The 24 permutations of `[0, 1, 2, 3]`, beginning with that one.
pub fn permutations() -> impl Iterator<Item = [usize; 4]> {
    // Count through every four-digit number in base 4, and keep those that use each digit.
    let all = (0..256).map(|digits| [6, 4, 2, 0].map(|shift| digits >> shift & 3));
    all.filter(|places: &[usize; 4]| (0..4).all(|place| places.contains(&place)))
}

/// The judge's number for a facing, from 0.
pub fn judge_number(facing: Facing) -> usize {
    Facing::ROBOT_JUDGE_ORDER.into_iter().take_while(|&other| other != facing).count()
}
