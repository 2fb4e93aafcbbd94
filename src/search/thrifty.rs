//! The best solution for a player with a habit: the fewest cells first, or the fewest turns first.
//!
//! This is Dijkstra's algorithm on pairs (habit's cost, commands), with no heap. The poses of one cost
//! form a layer, in waves by their commands. A layer grows from itself, by the commands that cost
//! nothing, and from the few layers before it. Their waves are taken in order of commands, so the first
//! way to a pose is the best. Each pose is thus listed once, and only while its layer is needed.

use std::ops::Range;

use super::job::Meter;
use crate::rules::{Cell, Command, Facing, Pose, Puzzle, Run};

/// What a player saves before anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    FewestCells,
    FewestTurns,
}

impl Habit {
    /// The commands that cost nothing, then those that cost 1, and so on.
    fn commands_by_cost(self) -> &'static [&'static [Command]] {
        use Command::{Go1, Go2, Go3, TurnLeft, TurnRight};
        match self {
            Self::FewestCells => &[&[TurnLeft, TurnRight], &[Go1], &[Go2], &[Go3]],
            Self::FewestTurns => &[&[Go1, Go2, Go3], &[TurnLeft, TurnRight]],
        }
    }
}

/// A pose in four bytes and not six, since a layer may hold millions.
#[derive(Clone, Copy)]
struct PackedPose {
    y: u16,
    x_and_facing: u16,
}

impl PackedPose {
    fn new(Pose { cell, facing }: Pose) -> Self {
        Self { y: cell.y() as u16, x_and_facing: (cell.x() * 4 + facing.index()) as u16 }
    }

    fn unpack(self) -> Pose {
        let x_and_facing = usize::from(self.x_and_facing);
        Pose {
            cell: Cell::at(x_and_facing / 4, usize::from(self.y)),
            facing: Facing::from_index(x_and_facing),
        }
    }
}

/// The poses that cost the same, in order of commands.
#[derive(Default)]
struct Layer {
    poses: Vec<PackedPose>,
    waves: Vec<Wave>,
    /// How many waves have been expanded into the newest layer.
    expanded: usize,
}

/// The poses of a layer that take the same number of commands.
#[derive(Clone)]
struct Wave {
    commands: u32,
    places: Range<usize>,
}

impl Layer {
    fn push(&mut self, pose: Pose, commands: u32) {
        let place = self.poses.len();
        self.poses.push(PackedPose::new(pose));
        match self.waves.last_mut() {
            Some(wave) if wave.commands == commands => wave.places.end += 1,
            _ => self.waves.push(Wave { commands, places: place..place + 1 }),
        }
    }
}

/// Of the solutions that suit `habit` best, one with the fewest commands.
pub async fn solve(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    let board = puzzle.board();
    if puzzle.goal().accepts(puzzle.start()) {
        return Some(Run::new(puzzle));
    }
    // The command by which each pose was reached. The start's entry is never followed.
    let mut reached_by: Vec<Option<Command>> = vec![None; board.area() * 4];
    reached_by[board.pose_index(puzzle.start())] = Some(Command::Go1);

    // The newest layer is first, so a command that costs `n` leads to it from `layers[n]`.
    let commands_by_cost = habit.commands_by_cost();
    let mut layers: Vec<Layer> = commands_by_cost.iter().map(|_| Layer::default()).collect();
    layers[0].push(puzzle.start(), 0);

    while layers.iter().any(|layer| !layer.poses.is_empty()) {
        while let Some((cost, wave)) = next_wave(&layers) {
            layers[cost].expanded += 1;
            meter.spend(wave.places.len()).await;
            for place in wave.places {
                let pose = layers[cost].poses[place].unpack();
                for &command in commands_by_cost[cost] {
                    let Ok(next) = board.apply(pose, command) else { continue };
                    let slot = &mut reached_by[board.pose_index(next)];
                    if slot.is_some() {
                        continue;
                    }
                    *slot = Some(command);
                    if puzzle.goal().accepts(next) {
                        return trace_back(puzzle, &reached_by, next);
                    }
                    layers[0].push(next, wave.commands + 1);
                }
            }
        }
        begin_layer(&mut layers);
    }
    None
}

/// The waiting wave with the fewest commands, and the place of its layer.
fn next_wave(layers: &[Layer]) -> Option<(usize, Wave)> {
    let waiting = layers
        .iter()
        .enumerate()
        .filter_map(|(place, layer)| Some((place, layer.waves.get(layer.expanded)?)));
    let (place, wave) = waiting.min_by_key(|(_, wave)| wave.commands)?;
    Some((place, wave.clone()))
}

/// Makes the oldest layer, from which no command leads any further, into an empty newest one.
fn begin_layer(layers: &mut [Layer]) {
    layers.rotate_right(1);
    layers[0].poses.clear();
    layers[0].waves.clear();
    for layer in layers {
        layer.expanded = 0;
    }
}

fn trace_back(puzzle: &Puzzle, reached_by: &[Option<Command>], mut pose: Pose) -> Option<Run> {
    let mut commands = Vec::new();
    while pose != puzzle.start() {
        let command = reached_by[puzzle.board().pose_index(pose)]?;
        commands.push(command);
        pose = puzzle.board().origin(pose, command)?;
    }
    commands.reverse();
    Some(Run::replay(puzzle, &commands).0)
}
