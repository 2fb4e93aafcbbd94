//! The state space of one robot on a puzzle, with the rules turned into a flat table for speed.
//!
//! From the highest bit down, a state's number holds the cell, the parcels aboard, whether the gates are
//! flipped, and the facing. Cells are numbered on the board with a wall added all round it, so a Go needs no
//! test for the edge.
//!
//! Where a Go ends depends only on the cell that it drives to and on the gates. The table has a *slot* for each
//! such pair. A slot holds a *stop*: the state in which the rules leave a robot that drives there facing north
//! with nothing aboard. Any other robot adds its own facing and parcels to the stop, so the table is no larger
//! for eight parcels than for none. This restates part of [`step`], and property tests hold the two together.

use std::cmp::Reverse;

use super::space::{Predecessors, RoutePart, StateNumber, StateSpace};
use crate::rules::{
    Cell, Command, CommandSet, Facing, Layer, Pose, Puzzle, Refusal, Ride, State, Step, come_to_rest, step,
};

/// The stop of a cell that cannot be driven onto: a wall or a shut gate.
const BLOCKED: StateNumber = StateNumber::MAX;
/// The stop of a cell that can be driven across but not to: a grate, or a belt that carries the robot to one.
const TOO_HOT: StateNumber = StateNumber::MAX - 1;

/// The bits of a state's number that hold its facing.
const FACING_MASK: StateNumber = 0b11;
const GOES: [Command; 3] = [Command::Go1, Command::Go2, Command::Go3];

pub struct RobotSpace {
    puzzle: Puzzle,
    commands: CommandSet,
    /// How many cells are in a row, counting the wall at each end.
    width: u32,
    /// How many bits say whether the gates are flipped: 1 if the board has a switch, and otherwise 0.
    flip_bits: u32,
    /// How many bits of a state's number lie below those of its cell.
    cell_shift: u32,
    /// The bits of a state's number that hold the parcels aboard.
    parcels_mask: StateNumber,
    /// For each facing, what to add to a slot to get the slot one cell ahead.
    strides: [isize; 4],
    /// The stop in each slot.
    stops: Vec<StateNumber>,
}

impl RobotSpace {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let (width, parcels) = (board.cols() + 2, board.parcels().len() as u32);
        let flip_bits = u32::from(board.machine_summary().first_switch.is_some());
        let stride = |(right, down): (i16, i16)| {
            (isize::from(down) * width as isize + isize::from(right)) << flip_bits
        };
        let mut space = Self {
            puzzle: puzzle.clone(),
            commands: puzzle.commands(),
            width: width as u32,
            flip_bits,
            cell_shift: 2 + flip_bits + parcels,
            parcels_mask: ((1 << parcels) - 1) << (2 + flip_bits),
            strides: Facing::ALL.map(|facing| stride(facing.step())),
            stops: vec![BLOCKED; (width * (board.rows() + 2)) << flip_bits],
        };
        for &is_flipped in &[false, true][..1 << flip_bits] {
            for (y, row) in board.tiles().chunks(board.cols()).enumerate() {
                let driven_to = |x: usize| {
                    let pose = Pose { cell: Cell::at(x, y), facing: Facing::North };
                    State::alone(pose, Layer { aboard: 0, is_flipped })
                };
                // Numbers and slots rise by a fixed amount along a row, so only the first need be worked out.
                let first = space.number(driven_to(0));
                let first_slot = space.slot(first);
                for (x, tile) in row.iter().enumerate() {
                    let stop = if !tile.is_machine() {
                        if tile.is_drivable() { first + ((x as u32) << space.cell_shift) } else { BLOCKED }
                    } else if tile.is_open(is_flipped) {
                        come_to_rest(board, driven_to(x)).map_or(TOO_HOT, |rest| space.number(rest))
                    } else {
                        BLOCKED
                    };
                    space.stops[first_slot + (x << flip_bits)] = stop;
                }
            }
        }
        space
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The slot for the cell and the gates of a state.
    #[inline]
    fn slot(&self, number: StateNumber) -> usize {
        ((number >> self.cell_shift) << self.flip_bits | number >> 2 & self.flip_bits) as usize
    }

    /// How many cells the belts carry the robot after it is given `command` in the state `from`.
    pub fn cells_ridden(&self, from: StateNumber, command: Command) -> u32 {
        if command.cells() == 0 {
            return 0;
        }
        let State { pose, layer, .. } = self.state(from);
        Ride::from(self.puzzle.board(), pose.ahead(command.cells()), layer.is_flipped).length
    }
}

impl StateSpace for RobotSpace {
    type State = State;
    type Command = Command;
    type Refusal = Refusal;
    type RoutePart = CellsToEnter;

    const COMMANDS: &[Command] = &Command::ALL;
    /// The longest Go comes first, because people drive a straight as Go 3s and then whatever is left.
    const PREFERRED_COMMANDS: &[Command] =
        &[Command::Go3, Command::Go2, Command::Go1, Command::TurnRight, Command::TurnLeft];

    fn start(&self) -> State {
        State::start(&self.puzzle)
    }

    fn is_goal(&self, state: State) -> bool {
        state.is_goal(&self.puzzle)
    }

    #[inline]
    fn successor(&self, state: State, command: Command) -> Result<State, Refusal> {
        step(&self.puzzle, state, command).map(|step| step.to)
    }

    fn number_count(&self) -> usize {
        self.stops.len() << (self.cell_shift - self.flip_bits)
    }

    #[inline]
    fn number(&self, State { pose, layer, .. }: State) -> StateNumber {
        let cell = pose.cell.row() as u32 * self.width + pose.cell.col() as u32;
        let layer = u32::from(layer.aboard) << self.flip_bits | u32::from(layer.is_flipped);
        cell << self.cell_shift | layer << 2 | pose.facing.index() as u32
    }

    fn state(&self, number: StateNumber) -> State {
        let cell = number >> self.cell_shift;
        let cell = Cell::at((cell % self.width) as usize - 1, (cell / self.width) as usize - 1);
        State::alone(Pose { cell, facing: Facing::from_index(number as usize) }, self.layer(number))
    }

    fn goals(&self) -> Vec<StateNumber> {
        let poses = self.puzzle.goal().poses().map(|pose| self.number(State::at(pose)) | self.parcels_mask);
        poses.flat_map(|number| (0..=self.flip_bits).map(move |flip| number | flip << 2)).collect()
    }

    #[inline(always)]
    fn for_each_successor(&self, from: StateNumber, mut visit: impl FnMut(Command, StateNumber)) {
        let stride = self.strides[(from & FACING_MASK) as usize];
        let mut slot = self.slot(from);
        for go in GOES {
            slot = slot.wrapping_add_signed(stride);
            let stop = self.stops[slot];
            if stop == BLOCKED {
                break;
            }
            if stop != TOO_HOT && self.commands.has(go) {
                visit(go, turned(stop | from & self.parcels_mask, from));
            }
        }
        if self.commands.has(Command::TurnLeft) {
            visit(Command::TurnLeft, turned(from, 3));
        }
        if self.commands.has(Command::TurnRight) {
            visit(Command::TurnRight, turned(from, 1));
        }
    }

    fn predecessors(&self) -> Option<impl Predecessors<Self> + use<>> {
        Some(RobotPredecessors::new(self))
    }

    fn layer_count(&self) -> usize {
        self.puzzle.board().machine_summary().layers()
    }

    #[inline]
    fn layer(&self, number: StateNumber) -> Layer {
        let aboard = ((number & self.parcels_mask) >> (2 + self.flip_bits)) as u8;
        Layer { aboard, is_flipped: number >> 2 & self.flip_bits == 1 }
    }
}

/// A state after some quarter turns clockwise. Only the lowest two bits of `quarters` count, so passing another
/// state's number adds that state's facing.
#[inline]
fn turned(number: StateNumber, quarters: u32) -> StateNumber {
    number & !FACING_MASK | (number + quarters) & FACING_MASK
}

/// Reads the table of a [`RobotSpace`] backwards.
///
/// A Go that ends on a cell drove either to that cell, or to a belt whose ride ends there. The belts whose rides
/// end on the same cell are kept in a linked list. The Go is played in reverse from the cell and from each belt.
pub struct RobotPredecessors {
    /// For each slot, the slot of the first belt whose ride ends there, or 0 for none. Empty if there are no belts.
    first_belt: Vec<u32>,
    /// For the slot of each belt, the slot of the next belt in its list, or 0 for none.
    next_belt: Vec<u32>,
}

impl RobotPredecessors {
    pub fn new(space: &RobotSpace) -> Self {
        let slots = if space.puzzle.board().machine_summary().has_belts { space.stops.len() } else { 0 };
        let (mut first_belt, mut next_belt) = (vec![0; slots], vec![0; slots]);
        for (slot, &stop) in space.stops[..slots].iter().enumerate() {
            if stop < TOO_HOT && space.slot(stop) >> space.flip_bits != slot >> space.flip_bits {
                next_belt[slot] = std::mem::replace(&mut first_belt[space.slot(stop)], slot as u32);
            }
        }
        Self { first_belt, next_belt }
    }
}

impl Predecessors<RobotSpace> for RobotPredecessors {
    #[inline(always)]
    fn for_each(&self, space: &RobotSpace, to: StateNumber, mut visit: impl FnMut(StateNumber)) {
        if space.commands.has(Command::TurnLeft) {
            visit(turned(to, 1));
        }
        if space.commands.has(Command::TurnRight) {
            visit(turned(to, 3));
        }
        let here = space.slot(to);
        // If this cell is a switch, the robot drove to it while the gates were the other way: the slot `here ^ 1`.
        for slot in [here, here ^ 1].into_iter().take(1 << space.flip_bits) {
            if space.stops[slot] < TOO_HOT && space.slot(space.stops[slot]) == here {
                reverse_goes(space, slot, to, &mut visit);
            }
        }
        let mut belt = self.first_belt.get(here).copied().unwrap_or(0) as usize;
        while belt != 0 {
            reverse_goes(space, belt, to, &mut visit);
            belt = self.next_belt[belt] as usize;
        }
    }

    /// On a plain puzzle every command can be undone, so if there is a route at all, every state that leads to
    /// the goal is reachable. Machines and missing commands take that away.
    fn may_be_mostly_unreachable(&self, space: &RobotSpace) -> bool {
        !space.puzzle.is_plain()
    }
}

/// Calls `visit` with each state from which a Go drives to `slot`, and from there comes to rest in the state `to`.
#[inline(always)]
fn reverse_goes(space: &RobotSpace, mut slot: usize, to: StateNumber, visit: &mut impl FnMut(StateNumber)) {
    let stop = space.stops[slot];
    // A Go that ends on a parcel leaves it aboard, whether or not it was aboard before.
    let parcel = stop & space.parcels_mask;
    if to & parcel != parcel {
        return;
    }
    let facing = to.wrapping_sub(stop) & FACING_MASK;
    let layer_and_facing = to & space.parcels_mask | (slot as u32 & space.flip_bits) << 2 | facing;
    for go in GOES {
        slot = slot.wrapping_add_signed(-space.strides[facing as usize]);
        if space.stops[slot] == BLOCKED {
            break;
        }
        if space.commands.has(go) {
            let before = (slot as u32 >> space.flip_bits) << space.cell_shift | layer_and_facing;
            visit(before);
            if parcel != 0 {
                visit(before & !parcel);
            }
        }
    }
}

/// The cells that a Go has still to enter, by driving and then by riding. A robot's route is made of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellsToEnter {
    /// How many there are. This comes first, and reversed, so that entering a cell gives a greater value.
    count: Reverse<u32>,
    /// How many of them the robot drives to. The belts carry it to the others.
    to_drive: u32,
    /// The cell that the robot is on.
    cell: Cell,
    /// The direction from there to the next cell.
    direction: Facing,
}

impl RoutePart<RobotSpace> for CellsToEnter {
    fn of(space: &RobotSpace, step: Step) -> Option<Self> {
        let (to_drive, Pose { cell, facing }) = (step.command.cells(), step.from.pose);
        let count = to_drive + step.ride(space.puzzle.board()).length;
        (count > 0).then_some(Self { count: Reverse(count), to_drive, cell, direction: facing })
    }

    fn split_first(self, space: &RobotSpace) -> (usize, Option<Self>) {
        let Reverse(count) = self.count;
        let (cell, to_drive) = (self.cell.towards(self.direction), self.to_drive.saturating_sub(1));
        let belt = if to_drive == 0 { space.puzzle.board().tile(cell).belt() } else { None };
        let rest =
            Self { count: Reverse(count - 1), to_drive, cell, direction: belt.unwrap_or(self.direction) };
        (self.direction.index(), (count > 1).then_some(rest))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::examples::{any_factory, any_puzzle, any_tangle, seeded};

    /// Every state in which the robot is on an open cell, whether or not it can get there.
    fn all_states(puzzle: &Puzzle) -> Vec<State> {
        let board = puzzle.board();
        let mut states = Vec::new();
        for aboard in 0..1 << board.parcels().len() {
            for &is_flipped in &[false, true][..=usize::from(board.machine_summary().first_switch.is_some())]
            {
                let open = board.cells().filter(|&cell| board.tile(cell).is_open(is_flipped));
                let poses = open.flat_map(|cell| Facing::ALL.map(|facing| Pose { cell, facing }));
                states.extend(poses.map(|pose| State::alone(pose, Layer { aboard, is_flipped })));
            }
        }
        states
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_table_gives_the_rules_steps_both_ways(
            puzzle in prop_oneof![2 => any_factory(1..7), 2 => any_tangle(1..7), 1 => any_puzzle(1..7)],
        ) {
            let space = RobotSpace::new(&puzzle);
            let (predecessors, goals) = (RobotPredecessors::new(&space), space.goals());
            let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
            for state in all_states(&puzzle) {
                let number = space.number(state);
                prop_assert_eq!(space.state(number), state);
                prop_assert_eq!(goals.contains(&number), state.is_goal(&puzzle));
                let mut tabled = Vec::new();
                space.for_each_successor(number, |command, next| tabled.push((command, space.state(next))));
                let steps = Command::ALL.into_iter().filter_map(|command| step(&puzzle, state, command).ok());
                prop_assert_eq!(&tabled, &steps.map(|step| (step.command, step.to)).collect::<Vec<_>>());
                forwards.extend(tabled.into_iter().map(|(_, next)| (state, next)));
                predecessors.for_each(&space, number, |before| backwards.push((space.state(before), state)));
            }
            forwards.sort();
            backwards.sort();
            prop_assert_eq!(forwards, backwards);
        }

        #[test]
        fn a_route_has_the_cells_that_the_rules_enter(puzzle in prop_oneof![any_factory(1..6), any_tangle(1..6)]) {
            let (space, board) = (RobotSpace::new(&puzzle), puzzle.board());
            for state in all_states(&puzzle) {
                for step in Command::ALL.into_iter().filter_map(|command| step(&puzzle, state, command).ok()) {
                    let (mut cell, mut entered) = (state.pose.cell, Vec::new());
                    let mut part = CellsToEnter::of(&space, step);
                    while let Some((direction, rest)) = part.map(|part| part.split_first(&space)) {
                        cell = cell.towards(Facing::from_index(direction));
                        entered.push(cell);
                        part = rest;
                    }
                    prop_assert_eq!(entered, step.entered(board).collect::<Vec<_>>());
                    prop_assert_eq!(space.cells_ridden(space.number(state), step.command), step.ride(board).length);
                }
            }
        }
    }
}
