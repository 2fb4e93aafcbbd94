//! The general searches on two spaces that are not a robot, and that write only what `StateSpace` requires.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::rules::Facing::*;
use crate::rules::examples::{any_puzzle, board, cell, seeded};
use crate::rules::{Board, Cell, Facing, Step};
use crate::search::breadth_first::{BreadthFirst, CommandOutcome};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::finish;
use crate::search::par::par_in;
use crate::search::review::{self, Loss, Slip};
use crate::search::routes;
use crate::search::space::{StateNumber, StateSpace, StepIn, WholeCommand};

#[derive(Debug, PartialEq, Eq)]
struct Bumped;

/// A token with no facing, which steps one cell in any of the four directions.
#[derive(Clone)]
struct OneToken {
    board: Board,
    start: Cell,
    goal: Cell,
}

impl StateSpace for OneToken {
    type State = Cell;
    type Command = Facing;
    type Refusal = Bumped;
    type RoutePart = WholeCommand;

    const COMMANDS: &[Facing] = &Facing::ALL;

    fn start(&self) -> Cell {
        self.start
    }

    fn is_goal(&self, cell: Cell) -> bool {
        cell == self.goal
    }

    fn successor(&self, cell: Cell, direction: Facing) -> Result<Cell, Bumped> {
        self.board.next(cell, direction).ok_or(Bumped)
    }

    fn number_count(&self) -> usize {
        self.board.area()
    }

    fn number(&self, cell: Cell) -> StateNumber {
        self.board.index(cell) as StateNumber
    }

    fn state(&self, number: StateNumber) -> Cell {
        Cell::at(number as usize % self.board.cols(), number as usize / self.board.cols())
    }
}

/// Two tokens that obey each command together. A wall holds one back while the other moves, so a command
/// cannot always be undone. They may share a cell, and they win when both are on the goal.
#[derive(Clone)]
struct TwoTokens {
    first: OneToken,
    second_start: Cell,
}

impl StateSpace for TwoTokens {
    type State = [Cell; 2];
    type Command = Facing;
    type Refusal = Bumped;
    type RoutePart = WholeCommand;

    const COMMANDS: &[Facing] = &Facing::ALL;

    fn start(&self) -> [Cell; 2] {
        [self.first.start, self.second_start]
    }

    fn is_goal(&self, cells: [Cell; 2]) -> bool {
        cells == [self.first.goal; 2]
    }

    fn successor(&self, cells: [Cell; 2], direction: Facing) -> Result<[Cell; 2], Bumped> {
        let moved = cells.map(|cell| self.first.successor(cell, direction).unwrap_or(cell));
        if moved == cells { Err(Bumped) } else { Ok(moved) }
    }

    fn number_count(&self) -> usize {
        self.first.number_count().pow(2)
    }

    fn number(&self, [one, other]: [Cell; 2]) -> StateNumber {
        self.first.number(one) * self.first.number_count() as StateNumber + self.first.number(other)
    }

    fn state(&self, number: StateNumber) -> [Cell; 2] {
        let area = self.first.number_count() as StateNumber;
        [number / area, number % area].map(|number| self.first.state(number))
    }
}

/// A token that must cross `map` from the top left to the bottom right.
fn corner_to_corner(map: &[&str]) -> OneToken {
    OneToken { board: board(map), start: cell(1, 1), goal: cell(map.len(), map[0].len()) }
}

/// The steps that `commands` make from the start. Those that are refused are left out.
fn play<S: StateSpace>(space: &S, commands: &[S::Command]) -> Vec<StepIn<S>> {
    let (mut from, mut steps) = (space.start(), Vec::new());
    for &command in commands {
        if let Ok(to) = space.successor(from, command) {
            steps.push(Step { command, from, to });
            from = to;
        }
    }
    steps
}

/// The fewest commands from `state` to the goal, and how many runs have that length. It makes no use of numbers,
/// waves or predecessors: it lengthens every run by every command until one wins.
fn brute_force(space: &TwoTokens, state: [Cell; 2]) -> Option<(u32, u32)> {
    let mut runs_ending_in = BTreeMap::from([(state, 1_u32)]);
    let mut earlier = BTreeSet::new();
    for length in 0.. {
        if let Some((_, &runs)) = runs_ending_in.iter().find(|&(&end, _)| space.is_goal(end)) {
            return Some((length, runs));
        }
        if !earlier.insert(runs_ending_in.keys().copied().collect::<Vec<_>>()) {
            break;
        }
        for (end, runs) in std::mem::take(&mut runs_ending_in) {
            for next in Facing::ALL.into_iter().flat_map(|direction| space.successor(end, direction)) {
                let total = runs_ending_in.entry(next).or_default();
                *total = total.saturating_add(runs);
            }
        }
    }
    None
}

#[test]
fn a_token_gets_par_a_solution_and_its_routes() {
    let open = corner_to_corner(&["...", "...", "..."]);
    assert_eq!(finish(async |meter| par_in(&open, meter).await), Some(4));
    let left = CommandsLeft::now(open);
    assert_eq!(left.best_commands(), Some(vec![East, East, South, South]));
    // Any two of the four steps can be the ones that go east.
    assert_eq!(finish(async |meter| routes::count(&left, meter).await), 6);
    assert_eq!(routes::steps(&left).map(|steps| steps.len()).collect::<Vec<_>>(), [2, 4, 4, 2]);

    let ring = CommandsLeft::now(corner_to_corner(&["...", ".#.", "..."]));
    let middle = CommandsLeft::now(corner_to_corner(&["..#", "...", "#.."]));
    assert!(routes::are_the_same(&ring, &ring) && !routes::are_the_same(&ring, &left));
    assert!(routes::share_one(&ring, &left) && !routes::share_one(&ring, &middle));
}

#[test]
fn a_tokens_wrong_step_is_reviewed() {
    let space = corner_to_corner(&["...", ".#.", "#.."]);
    let run = play(&space, &[South, North, East, East, South, South]);
    let left = CommandsLeft::now(space);
    assert_eq!(review::slips(&run, &left), [Slip { index: 0, loss: Loss::Commands(2), better: East }]);
}

#[test]
fn a_tokens_search_is_recorded_for_the_search_view() {
    let search = finish(async |meter| BreadthFirst::run(corner_to_corner(&["..", ".."]), meter).await);
    assert_eq!(
        [0, 1, 2, 3].map(|place| search.state(place)),
        [cell(1, 1), cell(1, 2), cell(2, 1), cell(2, 2)]
    );
    assert_eq!([0, 1, 2, 3].map(|expanded| search.waiting(expanded)), [0..1, 1..3, 2..4, 3..4]);
    assert!(matches!(
        search.outcomes(1)[..],
        [
            (North, CommandOutcome::Refused(Bumped)),
            (East, CommandOutcome::Refused(Bumped)),
            (South, CommandOutcome::Queued(_)),
            (West, CommandOutcome::SeenBefore),
        ]
    ));
    assert_eq!(search.way_to(3).iter().map(|step| step.command).collect::<Vec<_>>(), [East, South]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_tokens_agree_with_brute_force(
        puzzle in any_puzzle(2..5),
        second in any::<prop::sample::Index>(),
        wander in prop::collection::vec(prop::sample::select(&Facing::ALL[..]), 0..6),
    ) {
        let floor: Vec<Cell> = puzzle.board().floor().collect();
        let first = OneToken { board: puzzle.board().clone(), start: puzzle.start().cell, goal: puzzle.goal().cell };
        let space = TwoTokens { first, second_start: *second.get(&floor) };
        let expected = brute_force(&space, space.start());
        let par = expected.map(|(par, _)| par);
        prop_assert_eq!(finish(async |meter| par_in(&space, meter).await), par);

        let search = finish(async |meter| BreadthFirst::run(space.clone(), meter).await);
        prop_assert_eq!(search.found().map(|goal| search.way_to(goal).len() as u32), par);

        let at_par = finish(async |meter| CommandsLeft::at_par_in(space.clone(), meter).await);
        prop_assert_eq!(at_par.par(), par);
        if let Some((_, runs)) = expected {
            prop_assert_eq!(finish(async |meter| routes::count(&at_par, meter).await), runs);
        }

        let left = CommandsLeft::now(space.clone());
        let mut run = play(&space, &wander);
        // A run ends when it wins.
        run.truncate(run.iter().position(|step| space.is_goal(step.from)).unwrap_or(run.len()));
        let end = run.last().map_or(space.start(), |step| step.to);
        prop_assert_eq!(left.from(end), brute_force(&space, end).map(|(commands, _)| commands));
        if let Some(par) = par {
            run.extend(left.way_from(end));
            let lost: Option<u32> = review::losses(&run, &left).into_iter().sum();
            prop_assert_eq!(lost, Some(run.len() as u32 - par));
        }
    }
}
