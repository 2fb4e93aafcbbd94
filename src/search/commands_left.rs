//! The fewest commands to the goal from every state, on which solutions, hints, reviews and routes are built.
//!
//! One breadth-first search finds them all. It begins at every state that wins, and follows steps backwards. It
//! stores no paths, because a command is a best one exactly if it leads to a state with one command fewer left.

use super::forward::{ForwardSearch, list_predecessors};
use super::job::{Meter, finish};
use super::legs::{self, Legs};
use super::puzzle_space::PuzzleSpace;
use super::space::{IntoSpace, Predecessors, StateNumber, StateSpace, StepIn};
use super::steps_backwards::Prices;
use crate::rules::{Puzzle, Run, Step};

/// A space, and how many commands each of its states is from the goal.
pub struct CommandsLeft<S = PuzzleSpace> {
    space: S,
    /// For each state, the commands left plus one, or 0 if there is no route. Zero is used for that because the
    /// operating system gives no real memory to the parts of a zeroed array that are never written.
    left: Vec<u32>,
}

impl<S: StateSpace> CommandsLeft<S> {
    /// Finds the commands left from every state that a run can reach.
    pub async fn run(space: impl IntoSpace<Space = S>, meter: &Meter) -> Self {
        meter.spend(space.work_to_build()).await;
        let space = space.into_space();
        let left = match space.predecessors() {
            Some(predecessors) if predecessors.may_be_mostly_unreachable(&space) => {
                let reachable = ForwardSearch::everywhere(&space, meter, |_, _| {}).await;
                search_backwards(&space, predecessors, |state, _| reachable.has_seen(state), meter).await
            }
            Some(predecessors) => search_backwards(&space, predecessors, |_, _| true, meter).await,
            None => {
                search_backwards(&space, list_predecessors(&space, meter).await, |_, _| true, meter).await
            }
        };
        Self { space, left }
    }

    /// Finds the commands left only from the states on runs at par, and treats all others as having no route.
    /// That is quicker, and is enough for a solution or for the routes, but not for a hint or a review.
    pub async fn at_par_in(space: impl IntoSpace<Space = S>, meter: &Meter) -> Self {
        meter.spend(space.work_to_build()).await;
        let space = space.into_space();
        let Some(predecessors) = space.predecessors() else {
            return Self { left: sweep_the_waves_backwards(&space, meter).await, space };
        };
        // For each state, its distance from the start plus one, or 0 if it is further away than the goal.
        let mut from_start = vec![0; space.number_count()];
        let record = |wave: &[StateNumber], distance: u32| {
            for &state in wave {
                from_start[state as usize] = distance + 1;
            }
        };
        let par = ForwardSearch::to_goal(&space, meter, record).await.par;
        let is_at_par = |state: StateNumber, left: u32| {
            from_start[state as usize].checked_sub(1).is_some_and(|distance| Some(distance + left) == par)
        };
        let left = search_backwards(&space, predecessors, is_at_par, meter).await;
        Self { space, left }
    }

    /// [`Self::run`], to its end on this thread.
    pub fn now(space: impl IntoSpace<Space = S>) -> Self {
        finish(async |meter| Self::run(space, meter).await)
    }

    pub fn space(&self) -> &S {
        &self.space
    }

    /// The fewest commands to the goal from a state that a run can reach, or `None` if there is no route from it.
    pub fn from(&self, state: S::State) -> Option<u32> {
        self.left[self.space.number(state) as usize].checked_sub(1)
    }

    pub fn par(&self) -> Option<u32> {
        self.from(self.space.start())
    }

    /// Every step from `state` that leaves one command fewer to go. The first is the one that a hint gives.
    pub fn best(&self, state: S::State) -> impl Iterator<Item = StepIn<S>> {
        let wanted = self.from(state).and_then(|left| left.checked_sub(1));
        S::PREFERRED_COMMANDS.iter().filter_map(move |&command| {
            let to = self.space.successor(state, command).ok()?;
            (self.from(to) == Some(wanted?)).then_some(Step { command, from: state, to })
        })
    }

    /// The steps of a shortest way from `state` to the goal. There are none if there is no route.
    pub fn way_from(&self, state: S::State) -> impl Iterator<Item = StepIn<S>> {
        std::iter::successors(self.best(state).next(), |step| self.best(step.to).next())
    }

    /// The commands of a solution at par, or `None` if there is no route.
    pub fn best_commands(&self) -> Option<Vec<S::Command>> {
        self.par()?;
        Some(self.way_from(self.space.start()).map(|step| step.command).collect())
    }
}

impl CommandsLeft<PuzzleSpace> {
    /// [`Self::at_par_in`], by whichever search suits the puzzle.
    pub async fn at_par(puzzle: &Puzzle, meter: &Meter) -> Self {
        if !legs::suit(puzzle) {
            return Self::at_par_in(puzzle, meter).await;
        }
        Self::along(&Legs::run(puzzle, Prices::ONE_EACH, meter).await, meter).await
    }

    /// The commands left from each state that the best steps of `legs` lead to from the start.
    pub async fn along(legs: &Legs, meter: &Meter) -> Self {
        let space = legs.puzzle().into_space();
        let mut left = vec![0; space.number_count()];
        let mut waiting = vec![space.start()];
        while let Some(state) = waiting.pop() {
            let entry = &mut left[space.number(state) as usize];
            if *entry == 0
                && let Some(commands) = legs.cost_from(state)
            {
                *entry = commands as u32 + 1;
                waiting.extend(legs.best(state).map(|step| step.to));
                meter.spend(200).await;
            }
        }
        Self { space, left }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.space.puzzle()
    }

    /// A run at par, or `None` if there is no route.
    pub fn solution(&self) -> Option<Run> {
        let (run, _) = Run::replay(self.puzzle(), &self.best_commands()?);
        Some(run)
    }
}

/// Makes the array [`CommandsLeft::left`] for the states on runs at par, in a space that cannot play its commands in
/// reverse. Listing the predecessors of every state would take several times the time and the memory.
///
/// The waves of a search from the start are gone through from the last to the first. A state is on a run at par if
/// one of its commands leads to such a state in the wave after it.
async fn sweep_the_waves_backwards(space: &impl StateSpace, meter: &Meter) -> Vec<u32> {
    let mut waves: Vec<Vec<StateNumber>> = Vec::new();
    let search = ForwardSearch::to_goal(space, meter, |wave, _| waves.push(wave.to_vec())).await;
    let mut left = vec![0; space.number_count()];
    let Some(par) = search.par else { return left };
    for goal in space.goals().into_iter().filter(|&goal| search.has_seen(goal)) {
        left[goal as usize] = 1;
    }
    waves.truncate(par as usize);
    for (wave, commands) in waves.into_iter().rev().zip(1_u32..) {
        meter.spend(wave.len()).await;
        for state in wave {
            space.for_each_successor(state, |_, next| {
                // An entry holds the commands left plus one, so this asks whether `next` has one command fewer left.
                if left[next as usize] == commands {
                    left[state as usize] = commands + 1;
                }
            });
        }
    }
    left
}

/// Makes the array [`CommandsLeft::left`]. The search enters a state only if `is_wanted` returns true for that
/// state and the commands that are left from it.
async fn search_backwards<S: StateSpace>(
    space: &S,
    predecessors: impl Predecessors<S>,
    is_wanted: impl Fn(StateNumber, u32) -> bool,
    meter: &Meter,
) -> Vec<u32> {
    let mut left = vec![0; space.number_count()];
    let mut wave = space.goals();
    wave.retain(|&goal| is_wanted(goal, 0));
    for &goal in &wave {
        left[goal as usize] = 1;
    }
    let (mut next_wave, mut commands) = (Vec::new(), 0);
    while !wave.is_empty() {
        commands += 1;
        meter.spend(wave.len()).await;
        for state in wave.drain(..) {
            predecessors.for_each(space, state, |before| {
                if is_wanted(before, commands) && left[before as usize] == 0 {
                    left[before as usize] = commands + 1;
                    next_wave.push(before);
                }
            });
        }
        std::mem::swap(&mut wave, &mut next_wave);
    }
    left
}
