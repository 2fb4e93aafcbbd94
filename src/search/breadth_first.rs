//! Breadth-first search with a queue, recorded so that the search view can show any moment of it.
//!
//! States leave the queue in the order in which they joined it. So the whole queue is kept, a state is known by
//! its *place* there, and a moment of the search is just the number of states expanded so far. A *wave* is all
//! the states that are the same number of commands from the start.
//!
//! To save memory, the record does not say which state queued which. It has the length of the queue at every
//! sixteenth expansion, and anything in between is found by expanding those few states again.

use std::ops::Range;
use std::sync::OnceLock;

use super::job::Meter;
use super::puzzle_space::PuzzleSpace;
use super::space::{IntoSpace, StateNumber, StateSpace, StepIn};
use crate::rules::{Layer, Pose, Puzzle, State, Step};

/// How many states are expanded between two entries of [`BreadthFirst::queue_lengths`].
const CHECKPOINT_SPACING: usize = 16;

/// What happened when the search tried one command from a state.
pub enum CommandOutcome<S: StateSpace = PuzzleSpace> {
    /// The command led to this state, which was new and joined the queue.
    Queued(S::State),
    /// The command led to a state that had already joined the queue.
    SeenBefore,
    Refused(S::Refusal),
}

/// The record of a finished search.
pub struct BreadthFirst<S = PuzzleSpace> {
    space: S,
    /// Every state that joined the queue, in order.
    queue: Vec<StateNumber>,
    /// For each state, its place in the queue plus one, or 0 if it never joined.
    places: Vec<u32>,
    /// How many states had joined the queue after no expansions, after [`CHECKPOINT_SPACING`], and so on.
    queue_lengths: Vec<u32>,
    /// For each distance from the start, the place of the first state at that distance.
    wave_starts: Vec<u32>,
    /// Each layer that the search entered, with the place of its first state, in order of those places.
    layers: Vec<(Layer, usize)>,
    /// What `first_place_with` looks up for twins. It is made when it is first needed.
    first_places: OnceLock<Vec<Option<usize>>>,
    expanded: usize,
    found: Option<usize>,
}

impl<S: StateSpace> BreadthFirst<S> {
    /// Searches a whole wave at a time, until a wave holds a goal or the queue is empty.
    pub async fn run(space: impl IntoSpace<Space = S>, meter: &Meter) -> Self {
        meter.spend(space.work_to_build()).await;
        let space = space.into_space();
        let (start, goals) = (space.number(space.start()), space.goals());
        let (mut queue, mut queue_lengths, mut wave_starts) = (vec![start], vec![1], vec![0]);
        let mut places = vec![0; space.number_count()];
        places[start as usize] = 1;
        let first_goal =
            |places: &[u32]| goals.iter().filter_map(|&goal| places[goal as usize].checked_sub(1)).min();
        let mut expanded = 0;

        while first_goal(&places).is_none() && expanded < queue.len() {
            let wave = expanded..queue.len();
            expanded = wave.end;
            wave_starts.push(expanded as u32);
            for head in wave.clone() {
                space.for_each_successor(queue[head], |_, next| {
                    if places[next as usize] == 0 {
                        queue.push(next);
                        places[next as usize] = queue.len() as u32;
                    }
                });
                if (head + 1).is_multiple_of(CHECKPOINT_SPACING) {
                    queue_lengths.push(queue.len() as u32);
                }
            }
            meter.spend(wave.len()).await;
        }
        let found = first_goal(&places).map(|place| place as usize);
        let layers = first_of_each_layer(&space, &queue);
        Self {
            space,
            queue,
            places,
            queue_lengths,
            wave_starts,
            layers,
            first_places: OnceLock::new(),
            expanded,
            found,
        }
    }

    /// The layers of the first `seen` states in the queue, each with the place of its first state, in that order.
    pub fn layers(&self, seen: usize) -> &[(Layer, usize)] {
        &self.layers[..self.layers.partition_point(|&(_, first)| first < seen)]
    }

    pub fn par(&self) -> Option<u32> {
        self.found.map(|place| self.distance(place))
    }

    /// The place of the first goal to join the queue, or `None` if there is no route.
    pub fn found(&self) -> Option<usize> {
        self.found
    }

    /// How many states were expanded in all.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many waves were expanded in all.
    pub fn waves(&self) -> usize {
        self.wave_starts.len() - 1
    }

    /// The place of the first state at `distance` from the start, which is also how many states are nearer.
    pub fn wave_start(&self, distance: usize) -> usize {
        self.wave_starts.get(distance).map_or(self.expanded, |&place| place as usize)
    }

    /// The places of the states that are waiting in the queue after `expanded` expansions.
    pub fn waiting(&self, expanded: usize) -> Range<usize> {
        let last = expanded.min(self.expanded);
        let checkpoint = last / CHECKPOINT_SPACING;
        // The queue reaches as far as the furthest successor of any state that has been expanded.
        let mut length = self.queue_lengths[checkpoint];
        for &state in &self.queue[checkpoint * CHECKPOINT_SPACING..last] {
            self.space.for_each_successor(state, |_, next| length = length.max(self.places[next as usize]));
        }
        expanded..length as usize
    }

    /// The state at a place in the queue.
    pub fn state(&self, place: usize) -> S::State {
        self.space.state(self.queue[place])
    }

    /// The place of `state` in the queue, or `None` if it never joined.
    #[inline]
    pub fn place(&self, state: S::State) -> Option<usize> {
        (self.places[self.space.number(state) as usize] as usize).checked_sub(1)
    }

    /// The fewest commands from the start to the state at `place`.
    pub fn distance(&self, place: usize) -> u32 {
        self.wave_starts.partition_point(|&first| first as usize <= place) as u32 - 1
    }

    /// Each command in turn, with what happened when it was tried from the state at `place`.
    pub fn outcomes(&self, place: usize) -> Vec<(S::Command, CommandOutcome<S>)> {
        let state = self.state(place);
        let mut end_of_queue = self.waiting(place).end;
        let mut outcomes = Vec::new();
        for &command in S::COMMANDS {
            let outcome = match self.space.successor(state, command) {
                Ok(next) if self.place(next) == Some(end_of_queue) => {
                    end_of_queue += 1;
                    CommandOutcome::Queued(next)
                }
                Ok(_) => CommandOutcome::SeenBefore,
                Err(refusal) => CommandOutcome::Refused(refusal),
            };
            outcomes.push((command, outcome));
        }
        outcomes
    }

    /// The steps by which the search first came from the start to the state at `place`.
    pub fn way_to(&self, mut place: usize) -> Vec<StepIn<S>> {
        let mut way = Vec::new();
        while let Some((parent, command)) = self.queued_by(place) {
            way.push(Step { command, from: self.state(parent), to: self.state(place) });
            place = parent;
        }
        way.reverse();
        way
    }

    /// The place of the state that queued the one at `place`, and the command that did so. `None` for the start.
    fn queued_by(&self, place: usize) -> Option<(usize, S::Command)> {
        // The last checkpoint at which the state had not yet joined the queue.
        let checkpoint =
            self.queue_lengths.partition_point(|&length| length as usize <= place).checked_sub(1)?;
        (checkpoint * CHECKPOINT_SPACING..self.expanded).find_map(|parent| {
            let mut found = None;
            self.space.for_each_successor(self.queue[parent], |command, next| {
                if next == self.queue[place] && found.is_none() {
                    found = Some((parent, command));
                }
            });
            found
        })
    }
}

impl BreadthFirst<PuzzleSpace> {
    pub fn puzzle(&self) -> &Puzzle {
        self.space.puzzle()
    }

    /// The place of the first state in which any robot is in `pose`, with the parcels and gates as in `layer`.
    #[inline]
    pub fn first_place_with(&self, pose: Pose, layer: Layer) -> Option<usize> {
        if self.puzzle().twin().is_none() {
            return self.place(State::alone(pose, layer));
        }
        let board = self.puzzle().board();
        let slot = |pose: Pose, layer: Layer| {
            let layer = usize::from(layer.aboard) | usize::from(layer.is_flipped) << board.parcels().len();
            4 * board.area() * layer + board.pose_index(pose)
        };
        let index = || {
            let mut first_places = vec![None; 4 * board.area() * self.space.layer_count()];
            for place in 0..self.queue.len() {
                let state = self.state(place);
                for pose in state.poses() {
                    first_places[slot(pose, state.layer)].get_or_insert(place);
                }
            }
            first_places
        };
        self.first_places.get_or_init(index)[slot(pose, layer)]
    }
}

/// Each layer that a state of `queue` is in, with the place of the first such state.
fn first_of_each_layer(space: &impl StateSpace, queue: &[StateNumber]) -> Vec<(Layer, usize)> {
    let mut is_entered = [[false; 2]; 256];
    let mut layers = Vec::new();
    for (place, &state) in queue.iter().enumerate() {
        let layer = space.layer(state);
        let is_entered = &mut is_entered[usize::from(layer.aboard)][usize::from(layer.is_flipped)];
        if !std::mem::replace(is_entered, true) {
            layers.push((layer, place));
            if layers.len() == space.layer_count() {
                break;
            }
        }
    }
    layers
}
