//! Breadth-first search from the start: the reference for par, and what the search view shows.
//!
//! States leave the queue in the order in which they joined it, so the queue is kept whole, and a
//! moment of the search is just the number of states expanded so far. No parents are stored: a state was
//! queued by the first in the queue of those that lead to it.

use std::ops::Range;

use super::job::Meter;
use super::moves::{Moves, Node, Origins};
use crate::rules::{Command, Layer, Puzzle, Refusal, State, Step, step};

/// What became of a command tried from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Queued(State),
    SeenBefore(State),
    Refused(Refusal),
}

/// The record of a finished search.
pub struct BreadthFirst {
    moves: Moves,
    origins: Origins,
    /// Every state that joined the queue, in order.
    queue: Vec<Node>,
    /// For each state, its place in the queue from 1, or 0 if it was never seen.
    places: Vec<u32>,
    /// For each distance, the place in the queue of the first state that far from the start.
    waves: Vec<u32>,
    /// Each layer that was entered, with the place of its first state, in order.
    layers: Vec<(Layer, usize)>,
    expanded: usize,
    /// The goal's place in the queue.
    found: Option<usize>,
}

impl BreadthFirst {
    /// Searches a wave at a time, until a wave holds the goal or the queue is empty.
    pub async fn run(puzzle: &Puzzle, meter: &Meter) -> Self {
        let moves = Moves::new(puzzle);
        let goals: Vec<Node> = moves.goals().collect();
        let (mut queue, mut waves) = (vec![moves.start()], vec![0]);
        let mut places = vec![0; moves.count()];
        places[moves.start() as usize] = 1;
        let first_goal =
            |places: &[u32]| goals.iter().filter_map(|&goal| places[goal as usize].checked_sub(1)).min();
        let mut expanded = 0;

        while first_goal(&places).is_none() && expanded < queue.len() {
            let wave = expanded..queue.len();
            expanded = wave.end;
            waves.push(expanded as u32);
            for head in wave.clone() {
                moves.each_next(queue[head], |_, next| {
                    if places[next as usize] == 0 {
                        queue.push(next);
                        places[next as usize] = queue.len() as u32;
                    }
                });
            }
            meter.spend(wave.len()).await;
        }
        let found = first_goal(&places).map(|place| place as usize);
        let layers = first_of_each_layer(&moves, &queue);
        Self { origins: Origins::new(&moves), moves, queue, places, waves, layers, expanded, found }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.moves.puzzle()
    }

    /// The layers that the first `seen` states are in, each with the place of its first, in the order of those.
    pub fn layers(&self, seen: usize) -> &[(Layer, usize)] {
        &self.layers[..self.layers.partition_point(|&(_, first)| first < seen)]
    }

    pub fn par(&self) -> Option<u32> {
        self.found.map(|place| self.distance(place))
    }

    /// The goal's place in the queue.
    pub fn found(&self) -> Option<usize> {
        self.found
    }

    /// How many states were expanded in all.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// How many waves were expanded in all.
    pub fn waves(&self) -> usize {
        self.waves.len() - 1
    }

    /// How many states had been expanded when the states `distance` from the start were all queued.
    pub fn wave_start(&self, distance: usize) -> usize {
        self.waves.get(distance).map_or(self.expanded, |&place| place as usize)
    }

    /// The places in the queue of the states that wait there after `expanded` expansions.
    pub fn waiting(&self, expanded: usize) -> Range<usize> {
        expanded..1 + self.queue[1..].partition_point(|&node| self.parent(node) < expanded)
    }

    /// The place of the state that queued `node`: of all that lead to it, the first to be expanded.
    fn parent(&self, node: Node) -> usize {
        let mut first = usize::MAX;
        self.origins.each_before(&self.moves, node, |before| {
            first = first.min(self.place_of(before).unwrap_or(first));
        });
        first
    }

    /// The state at a place in the queue.
    pub fn state(&self, place: usize) -> State {
        self.moves.state(self.queue[place])
    }

    /// Where `state` stands in the queue, if the search ever saw it.
    #[inline]
    pub fn place(&self, state: State) -> Option<usize> {
        self.place_of(self.moves.node(state))
    }

    #[inline]
    fn place_of(&self, node: Node) -> Option<usize> {
        (self.places[node as usize] as usize).checked_sub(1)
    }

    /// The fewest commands from the start to the state at `place`.
    pub fn distance(&self, place: usize) -> u32 {
        self.waves.partition_point(|&first| first as usize <= place) as u32 - 1
    }

    /// The five commands tried from the state at `place`.
    pub fn outcomes(&self, place: usize) -> [(Command, Outcome); 5] {
        // Two Gos can ride to one state, and only the first queues it.
        let mut queued = Vec::new();
        Command::ALL.map(|command| {
            let next = match step(self.puzzle(), self.state(place), command) {
                Ok(step) => step.to,
                Err(refusal) => return (command, Outcome::Refused(refusal)),
            };
            let is_child = self.place(next).is_some_and(|at| at > 0 && self.parent(self.queue[at]) == place);
            if !is_child || queued.contains(&next) {
                return (command, Outcome::SeenBefore(next));
            }
            queued.push(next);
            (command, Outcome::Queued(next))
        })
    }

    /// The steps by which the search first came to the state at `place`, from the start.
    pub fn way_to(&self, mut place: usize) -> Vec<Step> {
        let mut way = Vec::new();
        while place > 0 {
            let to = self.state(place);
            place = self.parent(self.queue[place]);
            let mut steps =
                Command::ALL.into_iter().flat_map(|command| step(self.puzzle(), self.state(place), command));
            way.extend(steps.find(|step| step.to == to));
        }
        way.reverse();
        way
    }
}

fn first_of_each_layer(moves: &Moves, queue: &[Node]) -> Vec<(Layer, usize)> {
    let mut is_entered = [[false; 2]; 256];
    let mut layers = Vec::new();
    for (place, &node) in queue.iter().enumerate() {
        let layer = moves.layer(node);
        let is_entered = &mut is_entered[usize::from(layer.aboard)][usize::from(layer.is_flipped)];
        if !std::mem::replace(is_entered, true) {
            layers.push((layer, place));
        }
        if layers.len() == moves.puzzle().board().census().layers() {
            break;
        }
    }
    layers
}
