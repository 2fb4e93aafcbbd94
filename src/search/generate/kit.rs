//! The features that a generated puzzle is asked to have, and the random changes that the annealing makes to
//! a puzzle with those features.

use std::collections::BTreeSet;

use super::Dice;
use crate::rules::{Board, Cell, Command, CommandSet, Goal, Pose, Puzzle, Tile};

// Something that `generate --with` can ask for. A kit lays its machines in the order of these variants, so a new one
// goes at the end. This is not a doc comment, since clap would put that in `--help`.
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
    /// Two robots that obey every command together.
    Twins,
}

impl Feature {
    /// Every feature. Adding one here changes no seed, since the daily puzzles and Endless have a list of their own.
    pub const ALL: [Self; 7] =
        [Self::Belts, Self::Turntables, Self::Grates, Self::Parcels, Self::Switch, Self::NoGo1, Self::Twins];

    /// The kinds of machine that this feature puts on the board, each given as its main form.
    pub fn machines(self) -> &'static [Tile] {
        match self {
            Self::Belts => &[Tile::BeltEast],
            Self::Turntables => &[Tile::TurntableRight],
            Self::Grates => &[Tile::Grate],
            Self::Parcels => &[Tile::Parcel],
            Self::Switch => &[Tile::Switch, Tile::GateShut],
            Self::NoGo1 | Self::Twins => &[],
        }
    }
}

/// What is known of the current puzzle, used to direct the next random change to where it is likely to help.
#[derive(Default)]
pub(super) struct Guidance {
    /// The cells of a route at par. It is empty if no route is known, or if no robot has to leave its cell.
    pub route: Vec<Cell>,
    /// The kinds of machine in the kit that the run at par makes no use of yet.
    pub unused: Vec<Tile>,
}

/// The kinds of machine and the commands that a set of features stands for. The order in which the features
/// were given makes no difference.
#[derive(Clone, Debug)]
pub struct Kit {
    pub machines: Vec<Tile>,
    commands: CommandSet,
}

impl Kit {
    pub fn of(features: &[Feature]) -> Self {
        let wanted: BTreeSet<Feature> = features.iter().copied().collect();
        let without_go_1 =
            if features.contains(&Feature::NoGo1) { CommandSet::ALL.toggled(Command::Go1) } else { None };
        Self {
            machines: wanted.into_iter().flat_map(Feature::machines).copied().collect(),
            commands: without_go_1.unwrap_or(CommandSet::ALL),
        }
    }

    /// The kit with which to change an author's puzzle: the kinds of machine that it has. Parcels are left out, since
    /// one more would change what the level is about.
    pub(super) fn of_puzzle(puzzle: &Puzzle) -> Self {
        let mut kit = Self { commands: puzzle.commands(), ..Self::of(&Feature::ALL) };
        kit.machines.retain(|&kind| {
            kind != Tile::Parcel && puzzle.board().tiles().iter().any(|tile| tile.is_same_kind(kind))
        });
        kit
    }

    /// A puzzle in which about a fifth of the cells are wall, with one or two machines of each kind, and a
    /// random start and goal.
    pub(super) fn random_puzzle(&self, side: usize, dice: &mut Dice) -> Puzzle {
        let mut board =
            Board::from_fn(side, side, |_| if dice.below(5) == 0 { Tile::Wall } else { Tile::Floor });
        for machine in self.machines.repeat(if self.machines.len() > 2 { 1 } else { 2 }) {
            self.lay(machine, dice.pose(&board), &mut board, dice);
        }
        let (start, goal) = (dice.pose(&board), dice.pose(&board));
        Puzzle::with_floor_under_pieces(board, start, Goal { cell: goal.cell, facing: Some(goal.facing) })
            .with_commands(self.commands)
    }

    /// A copy of `puzzle` with one random change: a machine laid, a cell toggled, two cells swapped, or the
    /// start or the goal moved or turned.
    pub(super) fn change(&self, puzzle: &Puzzle, guidance: &Guidance, dice: &mut Dice) -> Puzzle {
        let (mut board, mut start, mut goal) = (puzzle.board().clone(), puzzle.start(), puzzle.goal());
        let mut pose = dice.pose(&board);
        let lays_an_unused_kind = !guidance.unused.is_empty() && dice.below(8) < 3;
        if !guidance.route.is_empty() && (lays_an_unused_kind || dice.below(8) < 3) {
            pose.cell = dice.pick(&guidance.route);
        }
        match dice.below(16) {
            _ if lays_an_unused_kind => self.lay(dice.pick(&guidance.unused), pose, &mut board, dice),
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
        Puzzle::with_floor_under_pieces(board, start, goal).with_commands(self.commands)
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
    ///
    /// The forms are spelled out here, and not taken from the table of tiles, so that a new form changes no seed.
    fn lay(&self, kind: Tile, pose: Pose, board: &mut Board, dice: &mut Dice) {
        if kind == Tile::Parcel && board.parcels().len() >= self.most_parcels() {
            return;
        }
        let (tile, length) = if kind == Tile::BeltEast {
            (Tile::belt_towards(pose.facing), 1 + dice.below(3) as u32)
        } else if kind == Tile::TurntableRight {
            (dice.pick(&[Tile::TurntableLeft, Tile::TurntableRight]), 1)
        } else if kind == Tile::GateShut {
            (dice.pick(&[Tile::GateOpen, Tile::GateShut, Tile::GateShut]), 1)
        } else {
            (kind, 1)
        };
        for cell in (0..length).map(|cells| pose.ahead(cells)) {
            if board.contains(cell) {
                board.set(cell, tile);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unused_machine_is_laid_even_if_the_run_at_par_enters_no_cell() {
        let (kit, mut dice) = (Kit::of(&[Feature::Twins, Feature::Grates]), Dice::new(1));
        let puzzle = Kit::of(&[]).random_puzzle(5, &mut dice);
        let guidance = Guidance { route: Vec::new(), unused: vec![Tile::Grate] };
        let changed: Vec<Puzzle> = (0..50).map(|_| kit.change(&puzzle, &guidance, &mut dice)).collect();
        assert!(changed.iter().any(|puzzle| puzzle.board().tiles().contains(&Tile::Grate)));
    }
}
