//! The machines that a generated puzzle is made with, and the changes that may be tried on one.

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

    /// A machine of each kind that it puts on the board.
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

/// Where a change is most likely to help.
#[derive(Default)]
pub(super) struct Aim {
    /// The cells of a route at par, if one is known.
    pub route: Vec<Cell>,
    /// The kinds of machine that do nothing yet.
    pub unused: Vec<Machine>,
}

/// Some features, in whatever order they were asked for.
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

    /// A board with a fifth of its cells wall, one or two of each machine, and the pieces anywhere.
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

    /// The puzzle with a cell changed, two swapped, or a piece moved.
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

    /// Each parcel doubles the time that a search takes, and a large kit needs many searches.
    fn most_parcels(&self) -> usize {
        match self.machines.len() {
            0..=2 => 3,
            3 | 4 => 2,
            5.. => 1,
        }
    }

    /// Lays a machine of one kind, in any of its forms. Belts come in runs.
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
