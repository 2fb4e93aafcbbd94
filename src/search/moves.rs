//! A puzzle's rules as one flat table, for the general searches.
//!
//! A state is one number, a [`Node`], so that a search can keep an array with an entry for each. From the top,
//! its bits are the cell, the parcels aboard, whether the gates are flipped, and the facing. The cells are
//! those of the board with a wall all round it, so a Go needs no test for the edge.
//!
//! What becomes of a Go depends only on the cell that it drives to, and on the gates. The rules are asked
//! once for each of those, about a robot that faces north with nothing aboard, and the answer is that cell's
//! *stop*. Any other robot adds its own facing and parcels to it. So the table is no larger for eight parcels
//! than for none. A property test holds all this to [`step`](crate::rules::step).

use crate::rules::{Cell, Command, CommandSet, Facing, Layer, Pose, Puzzle, Ride, State, come_to_rest};

/// A state, as its place in a table.
pub type Node = u32;

/// The stops of a cell that cannot be driven onto, and of one that can only be driven across.
const SHUT: Node = Node::MAX;
const TOO_HOT: Node = Node::MAX - 1;

const FACING: Node = 0b11;
const GOES: [Command; 3] = [Command::Go1, Command::Go2, Command::Go3];

pub struct Moves {
    puzzle: Puzzle,
    commands: CommandSet,
    /// Cells in a row, with the wall at each end.
    width: u32,
    /// 1 if there is a switch, and otherwise 0.
    flip_bits: u32,
    /// How many bits of a node lie under its cell.
    cell_shift: u32,
    /// The bits of a node that are its parcels.
    aboard: Node,
    /// For each facing, how far apart two cells are in `stops`.
    strides: [isize; 4],
    /// For each cell, a stop for each state of the gates.
    stops: Vec<Node>,
}

impl Moves {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let (width, parcels) = (board.cols() + 2, board.parcels().len() as u32);
        let flip_bits = u32::from(board.census().first_switch.is_some());
        let stride = |(right, down): (i16, i16)| {
            (isize::from(down) * width as isize + isize::from(right)) << flip_bits
        };
        let mut moves = Self {
            puzzle: puzzle.clone(),
            commands: puzzle.commands(),
            width: width as u32,
            flip_bits,
            cell_shift: 2 + flip_bits + parcels,
            aboard: ((1 << parcels) - 1) << (2 + flip_bits),
            strides: Facing::ALL.map(|facing| stride(facing.step())),
            stops: vec![SHUT; (width * (board.rows() + 2)) << flip_bits],
        };
        for &is_flipped in &[false, true][..1 << flip_bits] {
            for (y, row) in board.tiles().chunks(board.cols()).enumerate() {
                let driven_to = |x: usize| {
                    let pose = Pose { cell: Cell::at(x, y), facing: Facing::North };
                    State { pose, layer: Layer { aboard: 0, is_flipped } }
                };
                // Along a row, nodes and slots go up in even steps.
                let first = moves.node(driven_to(0));
                let first_slot = moves.slot(first);
                for (x, tile) in row.iter().enumerate() {
                    let stop = if !tile.is_machine() {
                        if tile.is_drivable() { first + ((x as Node) << moves.cell_shift) } else { SHUT }
                    } else if tile.is_open(is_flipped) {
                        come_to_rest(board, driven_to(x)).map_or(TOO_HOT, |rest| moves.node(rest))
                    } else {
                        SHUT
                    };
                    moves.stops[first_slot + (x << flip_bits)] = stop;
                }
            }
        }
        moves
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The length of a table with an entry for each node.
    pub fn count(&self) -> usize {
        self.stops.len() << (self.cell_shift - self.flip_bits)
    }

    #[inline]
    pub fn node(&self, State { pose, layer }: State) -> Node {
        let cell = pose.cell.row() as u32 * self.width + pose.cell.col() as u32;
        let layer = u32::from(layer.aboard) << self.flip_bits | u32::from(layer.is_flipped);
        cell << self.cell_shift | layer << 2 | pose.facing.index() as u32
    }

    /// The inverse of [`Self::node`].
    pub fn state(&self, node: Node) -> State {
        let cell = node >> self.cell_shift;
        let cell = Cell::at((cell % self.width) as usize - 1, (cell / self.width) as usize - 1);
        State { pose: Pose { cell, facing: Facing::from_index(node as usize) }, layer: self.layer(node) }
    }

    #[inline]
    pub fn layer(&self, node: Node) -> Layer {
        let aboard = ((node & self.aboard) >> (2 + self.flip_bits)) as u8;
        Layer { aboard, is_flipped: node >> 2 & self.flip_bits == 1 }
    }

    pub fn start(&self) -> Node {
        self.node(State::start(&self.puzzle))
    }

    /// Every node that wins.
    pub fn goals(&self) -> impl Iterator<Item = Node> {
        let poses = self.puzzle.goal().poses().map(|pose| self.node(State::at(pose)) | self.aboard);
        poses.flat_map(|node| (0..=self.flip_bits).map(move |flip| node | flip << 2))
    }

    /// The place in `stops` of a node's cell and gates.
    #[inline]
    fn slot(&self, node: Node) -> usize {
        ((node >> self.cell_shift) << self.flip_bits | node >> 2 & self.flip_bits) as usize
    }

    /// Calls `visit` with each command that the rules allow from `node`, in order, and the node that it leads to.
    #[inline(always)]
    pub fn each_next(&self, node: Node, mut visit: impl FnMut(Command, Node)) {
        let stride = self.strides[(node & FACING) as usize];
        let mut slot = self.slot(node);
        for go in GOES {
            slot = slot.wrapping_add_signed(stride);
            let stop = self.stops[slot];
            if stop == SHUT {
                break;
            }
            if stop != TOO_HOT && self.commands.has(go) {
                visit(go, turned(stop | node & self.aboard, node));
            }
        }
        if self.commands.has(Command::TurnLeft) {
            visit(Command::TurnLeft, turned(node, 3));
        }
        if self.commands.has(Command::TurnRight) {
            visit(Command::TurnRight, turned(node, 1));
        }
    }

    /// How many cells the belts carry the robot, after it is given `command` at `node`.
    pub fn ridden(&self, node: Node, command: Command) -> u32 {
        if command.cells() == 0 {
            return 0;
        }
        let State { pose, layer } = self.state(node);
        Ride::from(self.puzzle.board(), pose.ahead(command.cells()), layer.is_flipped).length
    }
}

/// `node` after so many quarter turns clockwise.
#[inline]
fn turned(node: Node, quarters: u32) -> Node {
    node & !FACING | (node + quarters) & FACING
}

/// The table of [`Moves`] read backwards.
///
/// A Go into a node drove either to the node's own cell, or to a belt whose ride ends there. The belts that
/// end on one cell are chained in a list. From each, the Go is played in reverse.
pub struct Origins {
    /// For each slot, the first belt whose stop is there, and for each belt the next. 0 ends a list.
    first_belt: Vec<u32>,
    next_belt: Vec<u32>,
}

impl Origins {
    pub fn new(moves: &Moves) -> Self {
        let slots = if moves.puzzle.board().census().has_belts { moves.stops.len() } else { 0 };
        let mut origins = Self { first_belt: vec![0; slots], next_belt: vec![0; slots] };
        for (slot, &stop) in moves.stops[..slots].iter().enumerate() {
            if stop < TOO_HOT && moves.slot(stop) >> moves.flip_bits != slot >> moves.flip_bits {
                let first = &mut origins.first_belt[moves.slot(stop)];
                origins.next_belt[slot] = std::mem::replace(first, slot as u32);
            }
        }
        origins
    }

    /// Calls `visit` with each node from which one command leads to `node`. The robot may never stand in some.
    #[inline(always)]
    pub fn each_before(&self, moves: &Moves, node: Node, mut visit: impl FnMut(Node)) {
        if moves.commands.has(Command::TurnLeft) {
            visit(turned(node, 1));
        }
        if moves.commands.has(Command::TurnRight) {
            visit(turned(node, 3));
        }
        let here = moves.slot(node);
        // A switch leads here from the other state of the gates.
        for slot in [here, here ^ 1].into_iter().take(1 << moves.flip_bits) {
            if moves.stops[slot] < TOO_HOT && moves.slot(moves.stops[slot]) == here {
                reverse_goes(moves, slot, node, &mut visit);
            }
        }
        let mut belt = self.first_belt.get(here).copied().unwrap_or(0) as usize;
        while belt != 0 {
            reverse_goes(moves, belt, node, &mut visit);
            belt = self.next_belt[belt] as usize;
        }
    }
}

/// Visits the nodes from which a Go drives to `slot`, and so comes to rest in `node`.
#[inline(always)]
fn reverse_goes(moves: &Moves, mut slot: usize, node: Node, visit: &mut impl FnMut(Node)) {
    let stop = moves.stops[slot];
    let parcel = stop & moves.aboard;
    if node & parcel != parcel {
        return;
    }
    let facing = node.wrapping_sub(stop) & FACING;
    let under_the_cell = node & moves.aboard | (slot as u32 & moves.flip_bits) << 2 | facing;
    for go in GOES {
        slot = slot.wrapping_add_signed(-moves.strides[facing as usize]);
        if moves.stops[slot] == SHUT {
            break;
        }
        if moves.commands.has(go) {
            let before = (slot as u32 >> moves.flip_bits) << moves.cell_shift | under_the_cell;
            visit(before);
            if parcel != 0 {
                visit(before & !parcel);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::examples::{any_factory, any_tangle, seeded};
    use crate::rules::step;

    fn all_states(puzzle: &Puzzle) -> Vec<State> {
        let board = puzzle.board();
        let mut states = Vec::new();
        for aboard in 0..1 << board.parcels().len() {
            for &is_flipped in &[false, true][..=usize::from(board.census().first_switch.is_some())] {
                let open = board.cells().filter(|&cell| board.tile(cell).is_open(is_flipped));
                let poses = open.flat_map(|cell| Facing::ALL.map(|facing| Pose { cell, facing }));
                states.extend(poses.map(|pose| State { pose, layer: Layer { aboard, is_flipped } }));
            }
        }
        states
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_table_gives_the_rules_steps_both_ways(puzzle in prop_oneof![any_factory(1..7), any_tangle(1..7)]) {
            let moves = Moves::new(&puzzle);
            let origins = Origins::new(&moves);
            let (mut forwards, mut backwards) = (Vec::new(), Vec::new());
            for state in all_states(&puzzle) {
                let node = moves.node(state);
                prop_assert_eq!(moves.state(node), state);
                prop_assert_eq!(moves.goals().any(|goal| goal == node), state.is_goal(&puzzle));
                let mut tabled = Vec::new();
                moves.each_next(node, |command, next| tabled.push((command, moves.state(next))));
                let steps = Command::ALL.into_iter().filter_map(|command| step(&puzzle, state, command).ok());
                prop_assert_eq!(&tabled, &steps.map(|step| (step.command, step.to)).collect::<Vec<_>>());
                forwards.extend(tabled.into_iter().map(|(_, next)| (state, next)));
                origins.each_before(&moves, node, |before| backwards.push((moves.state(before), state)));
            }
            forwards.sort();
            backwards.sort();
            prop_assert_eq!(forwards, backwards);
        }
    }
}
