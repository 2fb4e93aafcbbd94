//! The features that a generated puzzle is asked to have, and the random changes that the annealing makes to
//! a puzzle with those features.

use super::Dice;
use crate::rules::{Board, Cell, Command, CommandSet, Facing, Goal, Machine, Pose, Puzzle, Side, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Feature {
    Belts,
    Turntables,
    Grates,
    Parcels,
    /// With the gates that it moves.
    Switch,
    #[value(name = "no-go-1")]
    NoGo1,
}

impl Feature {
    pub const ALL: [Self; 6] =
        [Self::Belts, Self::Turntables, Self::Grates, Self::Parcels, Self::Switch, Self::NoGo1];

    /// The kinds of machine that this feature puts on the board, with one example of each.
    pub fn machines(self) -> &'static [Machine] {
        match self {
            Self::Belts => &[Machine::Belt(Facing::East)],
            Self::Turntables => &[Machine::Turntable(Side::Right)],
            Self::Grates => &[Machine::Grate],
            Self::Parcels => &[Machine::Parcel],
            Self::Switch => &[Machine::Switch, Machine::Gate { starts_shut: true }],
            Self::NoGo1 => &[],
        }
    }
}

/// What is known of the current puzzle, used to direct the next random change to where it is likely to help.
#[derive(Default)]
pub(super) struct Aim {
    /// The cells of a route at par, if one is known.
    pub route: Vec<Cell>,
    /// The kinds of machine in the kit that the run at par makes no use of yet.
    pub unused: Vec<Machine>,
}

/// The kinds of machine and the commands that a set of features stands for. The order in which the features
/// were given makes no difference.
#[derive(Clone, Debug)]
pub struct Kit {
    pub machines: Vec<Machine>,
    commands: CommandSet,
}

impl Kit {
    pub fn of(features: &[Feature]) -> Self {
        let wanted = Feature::ALL.into_iter().filter(|feature| features.contains(feature));
        let without_go_1 =
            if features.contains(&Feature::NoGo1) { CommandSet::ALL.toggled(Command::Go1) } else { None };
        Self {
            machines: wanted.flat_map(Feature::machines).copied().collect(),
            commands: without_go_1.unwrap_or(CommandSet::ALL),
        }
    }

    /// A puzzle in which about a fifth of the cells are wall, with one or two machines of each kind, and a
    /// random start and goal.
    pub(super) fn scatter(&self, side: usize, dice: &mut Dice) -> Puzzle {
        let mut board =
            Board::from_fn(side, side, |_| if dice.below(5) == 0 { Tile::Wall } else { Tile::Floor });
        for machine in self.machines.repeat(if self.machines.len() > 2 { 1 } else { 2 }) {
            self.lay(machine, dice.pose(&board), &mut board, dice);
        }
        let (start, goal) = (dice.pose(&board), dice.pose(&board));
        Puzzle::carved(board, start, Goal { cell: goal.cell, facing: Some(goal.facing) })
            .with_commands(self.commands)
    }

    /// A copy of `puzzle` with one random change: a machine laid, a cell toggled, two cells swapped, or the
    /// start or the goal moved or turned.
    pub(super) fn change(&self, puzzle: &Puzzle, aim: &Aim, dice: &mut Dice) -> Puzzle {
        let (mut board, mut start, mut goal) = (puzzle.board().clone(), puzzle.start(), puzzle.goal());
        let mut pose = dice.pose(&board);
        let lays_an_unused_kind = !aim.unused.is_empty() && dice.below(8) < 3;
        if lays_an_unused_kind || !aim.route.is_empty() && dice.below(8) < 3 {
            pose.cell = dice.pick(&aim.route);
        }
        match dice.below(16) {
            _ if lays_an_unused_kind => self.lay(dice.pick(&aim.unused), pose, &mut board, dice),
            0 => start = pose,
            1 => goal.cell = pose.cell,
            2 => start = start.turned(pose.facing),
            3 => goal.facing = (dice.below(3) > 0).then_some(pose.facing),
            4..8 if !self.machines.is_empty() => self.lay(dice.pick(&self.machines), pose, &mut board, dice),
            8..11 => {
                let other = dice.cell(&board);
                let tiles = [board.tile(pose.cell), board.tile(other)];
                board.set(pose.cell, tiles[1]);
                board.set(other, tiles[0]);
            }
            _ => board
                .set(pose.cell, if board.tile(pose.cell) == Tile::Floor { Tile::Wall } else { Tile::Floor }),
        }
        Puzzle::carved(board, start, goal).with_commands(self.commands)
    }

    /// The most parcels on a board. Each parcel doubles the time of a search, and a larger kit needs more
    /// searches to find a puzzle, so a larger kit gets fewer parcels.
    fn most_parcels(&self) -> usize {
        match self.machines.len() {
            0..=2 => 3,
            3 | 4 => 2,
            5.. => 1,
        }
    }

    /// Lays a machine of the given kind at `pose`, in a random one of its forms. Belts are laid in a line of
    /// one to three.
    fn lay(&self, kind: Machine, pose: Pose, board: &mut Board, dice: &mut Dice) {
        let (machine, length) = match kind {
            Machine::Belt(_) => (Machine::Belt(pose.facing), 1 + dice.below(3) as u32),
            Machine::Turntable(_) => (Machine::Turntable([Side::Left, Side::Right][dice.below(2)]), 1),
            Machine::Gate { .. } => (Machine::Gate { starts_shut: dice.below(3) > 0 }, 1),
            Machine::Parcel if board.parcels().len() >= self.most_parcels() => return,
            Machine::Parcel | Machine::Grate | Machine::Switch => (kind, 1),
        };
        for cell in (0..length).map(|cells| pose.ahead(cells)) {
            if board.contains(cell) {
                board.set(cell, machine.tile());
            }
        }
    }
}
