//! The general search for par: breadth-first from the start, with one flag for each state.
//!
//! A *wave* is all the states that are the same number of commands from the start. The search keeps only the
//! wave that it is expanding and the next one, and hands each wave to its caller, who records what it needs.

use super::job::Meter;
use super::space::{ListedPredecessors, StateNumber, StateSpace};

/// What a search from the start found.
pub struct ForwardSearch {
    /// The distance of the first wave that holds a goal. `None` if there is none, or if none was looked for.
    pub par: Option<u32>,
    /// A byte for each state. With a bit for each, a small board's flags would share a few words of memory, and
    /// each visit would have to wait for the write before it.
    seen: Vec<bool>,
}

impl ForwardSearch {
    /// Searches until a wave holds a goal. `on_wave` is given each wave up to that one, with its distance.
    pub async fn to_goal(
        space: &impl StateSpace,
        meter: &Meter,
        on_wave: impl FnMut(&[StateNumber], u32),
    ) -> Self {
        Self::run(space, &space.goals(), meter, on_wave).await
    }

    /// Visits every reachable state, beyond the goal too. `on_wave` is given each wave, with its distance.
    pub async fn everywhere(
        space: &impl StateSpace,
        meter: &Meter,
        on_wave: impl FnMut(&[StateNumber], u32),
    ) -> Self {
        Self::run(space, &[], meter, on_wave).await
    }

    async fn run<S: StateSpace>(
        space: &S,
        goals: &[StateNumber],
        meter: &Meter,
        mut on_wave: impl FnMut(&[StateNumber], u32),
    ) -> Self {
        let mut waves = WaveBuffers::new(space);
        let mut distance = 0;
        while waves.size > 0 {
            on_wave(&waves.current[..waves.size], distance);
            if goals.iter().any(|&goal| waves.seen[goal as usize]) {
                return Self { par: Some(distance), seen: waves.seen };
            }
            meter.spend(waves.size).await;
            waves.advance();
            distance += 1;
        }
        Self { par: None, seen: waves.seen }
    }

    #[inline]
    pub fn has_seen(&self, state: StateNumber) -> bool {
        self.seen[state as usize]
    }
}

/// The memory of a search that is under way.
struct WaveBuffers<'a, S> {
    space: &'a S,
    seen: Vec<bool>,
    /// The current wave is the first `size` entries of this.
    current: Vec<StateNumber>,
    /// Room for the next wave.
    next: Vec<StateNumber>,
    size: usize,
}

impl<'a, S: StateSpace> WaveBuffers<'a, S> {
    fn new(space: &'a S) -> Self {
        let start = space.number(space.start());
        let mut seen = vec![false; space.number_count()];
        seen[start as usize] = true;
        // This is enough for most small boards, where growing the buffers would be a good part of the search's time.
        let room = vec![start; 256];
        Self { space, seen, current: room.clone(), next: room, size: 1 }
    }

    /// Replaces the current wave with its unseen successors, and marks those as seen.
    fn advance(&mut self) {
        let most_successors = S::COMMANDS.len() * self.size;
        if self.next.len() <= most_successors {
            self.next.resize(2 * most_successors, 0);
        }
        let (seen, next) = (self.seen.as_mut_slice(), self.next.as_mut_slice());
        let mut size = 0;
        for &from in &self.current[..self.size] {
            // The processor cannot predict whether a state is new, so a branch would be slow. Instead every
            // successor is written, and one that was already seen is overwritten by the next.
            self.space.for_each_successor(from, |_, to| {
                next[size] = to;
                size += usize::from(!std::mem::replace(&mut seen[to as usize], true));
            });
        }
        std::mem::swap(&mut self.current, &mut self.next);
        self.size = size;
    }
}

/// Lists the predecessors of each reachable state, for a space that cannot play its commands in reverse.
///
/// This is a counting sort of all the steps by the state that they lead to. One search counts the steps into
/// each state, which gives each state its range of the list, and a second search fills each range from its end.
pub async fn list_predecessors(space: &impl StateSpace, meter: &Meter) -> ListedPredecessors {
    let mut starts = vec![0_u32; space.number_count() + 1];
    let count_steps = |wave: &[StateNumber], _| {
        for &from in wave {
            space.for_each_successor(from, |_, to| starts[to as usize] += 1);
        }
    };
    ForwardSearch::everywhere(space, meter, count_steps).await;

    let mut total = 0;
    for start in &mut starts {
        total += *start;
        *start = total;
    }

    let mut states = vec![0; total as usize];
    let list_steps = |wave: &[StateNumber], _| {
        for &from in wave {
            space.for_each_successor(from, |_, to| {
                starts[to as usize] -= 1;
                states[starts[to as usize] as usize] = from;
            });
        }
    };
    ForwardSearch::everywhere(space, meter, list_steps).await;
    ListedPredecessors { starts, states }
}
