//! The best solution for a player with a habit: the fewest cells first, or the fewest turns first.
//!
//! This is Dijkstra's algorithm on pairs (habit's cost, commands), with no heap. The states of one cost
//! form a layer, in waves by their commands. A layer grows from itself, by the commands that cost
//! nothing, and from the few layers before it. Their waves are taken in order of commands, so the first
//! way to a state is the best. Each state is thus listed once, and only while its layer is needed.

use std::ops::Range;

use super::job::Meter;
use crate::rules::{Command, PackedState, Puzzle, Run, State, step, steps_into};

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

/// The states that cost the same, in order of commands.
#[derive(Default)]
struct Layer {
    states: Vec<PackedState>,
    waves: Vec<Wave>,
    /// How many waves have been expanded into the newest layer.
    expanded: usize,
}

/// The states of a layer that take the same number of commands.
#[derive(Clone)]
struct Wave {
    commands: u32,
    places: Range<usize>,
}

impl Layer {
    fn push(&mut self, state: State, commands: u32) {
        let place = self.states.len();
        self.states.push(PackedState::new(state));
        if let Some(wave) = self.waves.last_mut()
            && wave.commands == commands
        {
            wave.places.end += 1;
        } else {
            self.waves.push(Wave { commands, places: place..place + 1 });
        }
    }
}

/// Of the solutions that suit `habit` best, one with the fewest commands.
pub async fn solve(puzzle: &Puzzle, habit: Habit, meter: &Meter) -> Option<Run> {
    let start = State::start(puzzle);
    if start.is_goal(puzzle) {
        return Some(Run::new(puzzle));
    }
    // The command by which each state was reached. The start's entry is never followed.
    let mut reached_by: Vec<Option<Command>> = vec![None; State::count(puzzle)];
    reached_by[start.index(puzzle)] = Some(Command::Go1);

    // The newest layer is first, so a command that costs `n` leads to it from `layers[n]`.
    let commands_by_cost = habit.commands_by_cost();
    let mut layers: Vec<Layer> = commands_by_cost.iter().map(|_| Layer::default()).collect();
    layers[0].push(start, 0);

    while layers.iter().any(|layer| !layer.states.is_empty()) {
        while let Some((cost, wave)) = next_wave(&layers) {
            layers[cost].expanded += 1;
            meter.spend(wave.places.len()).await;
            for place in wave.places {
                let state = layers[cost].states[place].unpack();
                for &command in commands_by_cost[cost] {
                    let Ok(step) = step(puzzle, state, command) else { continue };
                    let slot = &mut reached_by[step.to.index(puzzle)];
                    if slot.is_some() {
                        continue;
                    }
                    *slot = Some(command);
                    if step.to.is_goal(puzzle) {
                        return trace_back(puzzle, &reached_by, step.to);
                    }
                    layers[0].push(step.to, wave.commands + 1);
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
    layers[0].states.clear();
    layers[0].waves.clear();
    for layer in layers {
        layer.expanded = 0;
    }
}

fn trace_back(puzzle: &Puzzle, reached_by: &[Option<Command>], mut state: State) -> Option<Run> {
    let mut commands = Vec::new();
    while state != State::start(puzzle) {
        let command = reached_by[state.index(puzzle)]?;
        commands.push(command);
        state = steps_into(puzzle, state).find(|step| step.command == command)?.from;
    }
    commands.reverse();
    let (run, _) = Run::replay(puzzle, &commands);
    Some(run)
}
