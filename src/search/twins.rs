//! The state space of twins. A state's number holds the layer, the first robot's pose and then the twin's.
//!
//! What a Go does to one robot does not depend on the other, so it is looked up in a table. Only when the two robots
//! might touch a common cell are the rules asked. A property test holds the table to [`step`].

use super::space::{StateNumber, StateSpace, WholeCommand};
use crate::rules::{Cell, Command, Layer, Pose, Puzzle, Refusal, State, Step, obey_alone, step};

const GOES: [Command; 3] = [Command::Go1, Command::Go2, Command::Go3];

/// What one Go does to a robot that is alone.
#[derive(Clone, Copy)]
struct Move {
    /// The [`cell_bit`] of every cell that the robot is on during the Go, including the first.
    cells: u64,
    /// The index of the pose in which it ends.
    to: u16,
    /// The bit of the parcel that it picks up, in the layer's number.
    parcel: u16,
    /// 1 if it flips the gates, which is the gates' bit in the layer's number.
    flip: u16,
    is_held_back: bool,
}

pub struct TwinSpace {
    puzzle: Puzzle,
    /// How many poses the board has.
    poses: u32,
    /// How many bits of a layer's number say whether the gates are flipped: 1 if the board has a switch, or else 0.
    flip_bits: u32,
    /// The three Go commands from each pose, first with the gates as they start and then with them flipped.
    moves: Vec<[Move; 3]>,
}

/// One bit for a cell. Cells that are a multiple of eight apart both ways share a bit, so two sets of bits can show
/// that two robots are far from each other, but not that they are near.
fn cell_bit(cell: Cell) -> u64 {
    1 << (cell.y() % 8 * 8 + cell.x() % 8)
}

impl TwinSpace {
    pub fn new(puzzle: &Puzzle) -> Self {
        let board = puzzle.board();
        let flip_bits = u32::from(board.machine_summary().first_switch.is_some());
        let mut moves = Vec::with_capacity((4 * board.area()) << flip_bits);
        for &is_flipped in &[false, true][..1 << flip_bits] {
            for index in 0..4 * board.area() {
                let from = State::alone(board.pose_at(index), Layer { aboard: 0, is_flipped });
                let stay = Move {
                    cells: cell_bit(from.pose.cell),
                    to: index as u16,
                    parcel: 0,
                    flip: 0,
                    is_held_back: true,
                };
                moves.push(GOES.map(|command| {
                    match obey_alone(board, from, command) {
                        Ok(to) if puzzle.allows(command) => Move {
                            cells: Step { command, from, to }
                                .entered(board)
                                .fold(stay.cells, |bits, cell| bits | cell_bit(cell)),
                            to: board.pose_index(to.pose) as u16,
                            parcel: u16::from(to.layer.aboard) << flip_bits,
                            flip: u16::from(to.layer.is_flipped != is_flipped),
                            is_held_back: false,
                        },
                        Ok(_) | Err(_) => stay,
                    }
                }));
            }
        }
        Self { puzzle: puzzle.clone(), poses: 4 * board.area() as u32, flip_bits, moves }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    #[inline]
    fn join(&self, layer: u32, first: u32, twin: u32) -> StateNumber {
        (layer * self.poses + first) * self.poses + twin
    }

    /// The inverse of [`Self::join`].
    #[inline]
    fn split(&self, number: StateNumber) -> [u32; 3] {
        let rest = number / self.poses;
        [rest / self.poses, rest % self.poses, number % self.poses]
    }

    #[cold]
    fn would_collide(&self, from: StateNumber, command: Command) -> bool {
        step(&self.puzzle, self.state(from), command).is_err()
    }
}

impl StateSpace for TwinSpace {
    type State = State;
    type Command = Command;
    type Refusal = Refusal;
    type RoutePart = WholeCommand;

    const COMMANDS: &[Command] = &Command::ALL;

    fn start(&self) -> State {
        State::start(&self.puzzle)
    }

    fn is_goal(&self, state: State) -> bool {
        state.is_goal(&self.puzzle)
    }

    fn successor(&self, state: State, command: Command) -> Result<State, Refusal> {
        step(&self.puzzle, state, command).map(|step| step.to)
    }

    fn number_count(&self) -> usize {
        self.layer_count() * (self.poses as usize).pow(2)
    }

    fn number(&self, State { pose, twin, layer }: State) -> StateNumber {
        let [first, twin] =
            [pose, twin.unwrap_or(pose)].map(|pose| self.puzzle.board().pose_index(pose) as u32);
        self.join(u32::from(layer.aboard) << self.flip_bits | u32::from(layer.is_flipped), first, twin)
    }

    fn state(&self, number: StateNumber) -> State {
        let [_, first, twin] = self.split(number);
        let [pose, twin] = [first, twin].map(|index| self.puzzle.board().pose_at(index as usize));
        State { pose, twin: Some(twin), layer: self.layer(number) }
    }

    fn goals(&self) -> Vec<StateNumber> {
        let poses: Vec<Pose> = self.puzzle.goals().flat_map(|goal| goal.poses()).collect();
        let aboard = ((1_u32 << self.puzzle.board().parcels().len()) - 1) as u8;
        let mut goals = Vec::new();
        for &is_flipped in &[false, true][..1 << self.flip_bits] {
            for &pose in &poses {
                for &twin in poses.iter().filter(|twin| twin.cell != pose.cell) {
                    goals.push(self.number(State {
                        pose,
                        twin: Some(twin),
                        layer: Layer { aboard, is_flipped },
                    }));
                }
            }
        }
        goals
    }

    #[inline]
    fn for_each_successor(&self, from: StateNumber, mut visit: impl FnMut(Command, StateNumber)) {
        let [layer, first, twin] = self.split(from);
        let offset = (layer & self.flip_bits) * self.poses;
        let (first_moves, twin_moves) =
            (&self.moves[(offset + first) as usize], &self.moves[(offset + twin) as usize]);
        for ((command, one), other) in GOES.into_iter().zip(first_moves).zip(twin_moves) {
            let is_refused = one.is_held_back && other.is_held_back
                || one.cells & other.cells != 0 && self.would_collide(from, command);
            if !is_refused {
                let layer = (layer | u32::from(one.parcel | other.parcel)) ^ u32::from(one.flip ^ other.flip);
                visit(command, self.join(layer, one.to.into(), other.to.into()));
            }
        }
        // The lowest two bits of a pose's index are its facing.
        let turned = |pose: u32, quarters: u32| pose & !3 | (pose + quarters) & 3;
        for (command, quarters) in [(Command::TurnLeft, 3), (Command::TurnRight, 1)] {
            if self.puzzle.allows(command) {
                visit(command, self.join(layer, turned(first, quarters), turned(twin, quarters)));
            }
        }
    }

    fn layer_count(&self) -> usize {
        self.puzzle.board().machine_summary().layers()
    }

    fn layer(&self, number: StateNumber) -> Layer {
        let [layer, ..] = self.split(number);
        Layer { aboard: (layer >> self.flip_bits) as u8, is_flipped: layer & self.flip_bits == 1 }
    }
}
