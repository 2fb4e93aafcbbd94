//! Tests of the searches on boards with any mix of machines, mostly by comparing them with the oracle.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::oracle::{Move, Oracle, RowCol};
use crate::rules::Command::*;
use crate::rules::Facing::*;
use crate::rules::examples::*;
use crate::rules::{Board, Cell, Command, Piece, Puzzle, Run, Tile};
use crate::search::breadth_first::BreadthFirst;
use crate::search::catches::{self, Catch};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::finish;
use crate::search::measures::Measures;
use crate::search::review::{self, Loss};
use crate::search::what_if::{self, ParChange, Trial};
use crate::search::{idle, par, routes, solve};

fn any_machines(sides: std::ops::Range<usize>) -> impl Strategy<Value = Puzzle> {
    prop_oneof![3 => any_factory(sides.clone()), 1 => any_tangle(sides)]
}

/// True if `run` does what `catch` describes, following the manual's definition.
fn has(catch: Catch, run: &[Move], oracle: &Oracle) -> bool {
    let apart = |a: RowCol, b: RowCol| (a.0 - b.0).abs() + (a.1 - b.1).abs();
    let (start, parcels, route) = (oracle.start.at, oracle.start.parcels(), oracle.route(run));
    let rest = |done: &Move| *done.entered.last().unwrap();
    let is_a_go = |done: &Move| done.letter.is_ascii_digit();
    match catch {
        Catch::Away => {
            let first = run.iter().find(|done| is_a_go(done)).map(rest);
            parcels.is_empty() && first.is_some_and(|at| apart(at, oracle.goal) > apart(start, oracle.goal))
        }
        Catch::Loop => route.iter().collect::<BTreeSet<_>>().len() < route.len(),
        Catch::Overshoot => route[1..].iter().rev().skip(1).any(|&at| at == oracle.goal),
        Catch::ShortGo => run.windows(2).any(|pair| "12".contains(pair[0].letter) && is_a_go(&pair[1])),
        Catch::FarParcel => {
            let first = run.iter().find(|done| done.rested_on == b'*').map(rest);
            first.is_some_and(|first| parcels.iter().any(|&other| apart(other, start) < apart(first, start)))
        }
        Catch::SwitchBack => run.iter().filter(|done| done.rested_on == b'o').count() > 1,
        Catch::Chain => run.iter().any(|done| done.has_ridden && b"LR*o".contains(&done.rested_on)),
    }
}

fn catches_of(map: &[&str], goal: crate::Pose) -> Vec<Catch> {
    catches::find(&CommandsLeft::now(&puzzle(map, pose(1, 1, East), goal))).unwrap()
}

#[test]
fn a_small_board_for_each_catch() {
    use Catch::*;
    assert_eq!(catches_of(&["...", "##.", "..."], pose(3, 1, West)), [Away]);
    assert_eq!(catches_of(&["..*"], pose(1, 2, West)), [Loop, Overshoot]);
    assert_eq!(catches_of(&[".~~."], pose(1, 4, East)), []);
    assert_eq!(catches_of(&[".*.."], pose(1, 4, East)), [ShortGo]);
    assert_eq!(catches_of(&[".>>v", "*..*", ".###"], pose(3, 1, South)), [FarParcel, Chain]);
    assert_eq!(catches_of(&[".o=o-."], pose(1, 6, East)), [ShortGo, SwitchBack]);
}

#[test]
fn the_command_that_strands_the_robot_is_a_slip_and_nothing_from_there_has_a_loss() {
    let puzzle = puzzle(&[".v.", "#v#", "#v#", "#v#", "#.#"], pose(1, 1, East), pose(1, 3, East));
    let (run, _) = Run::replay(&puzzle, &[TurnLeft, TurnRight, Go1, TurnLeft]);
    let left = CommandsLeft::now(&puzzle);
    assert_eq!(review::losses(&run, &left), [Some(2), Some(0), None, None]);
    let last = *review::slips(&run, &left).last().unwrap();
    assert_eq!((last.index, last.loss, last.better), (2, Loss::Stranded, Go2));
}

#[test]
fn a_ride_of_a_million_cells_is_one_step() {
    let board = Board::from_fn(1000, 1000, |cell| {
        let (way, last) = if cell.y() % 2 == 0 { (East, 999) } else { (West, 0) };
        Tile::belt_towards(if cell.x() == last { South } else { way })
    });
    let puzzle = Puzzle::with_floor_under_pieces(
        board,
        pose(1, 1, East),
        crate::Goal { cell: cell(1000, 1), facing: None },
    );
    let measures = Measures::now(&puzzle).unwrap();
    assert_eq!((par(&puzzle), measures.routes, measures.optimal.cells_driven()), (Some(1), 1, 999_999));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn par_and_every_solution_agree_with_the_oracle(puzzle in any_machines(2..8)) {
        let expected = Oracle::of(&puzzle).par();
        prop_assert_eq!(par(&puzzle), expected);
        let search = finish(async |meter| BreadthFirst::run(&puzzle, meter).await);
        let traced = search.found().map(|goal| search.way_to(goal).iter().map(|step| step.command).collect());
        for commands in [solve(&puzzle), traced] {
            prop_assert_eq!(commands.as_ref().map(|commands: &Vec<Command>| commands.len() as u32), expected);
            let (run, refusal) = Run::replay(&puzzle, commands.as_deref().unwrap_or_default());
            prop_assert_eq!((run.is_finished(), refusal), (expected.is_some(), None));
        }
    }

    #[test]
    fn the_traps_agree_with_the_oracle(puzzle in any_machines(2..7)) {
        let (measures, oracle) = (Measures::now(&puzzle), Oracle::of(&puzzle));
        let cells = measures.as_ref().and_then(|m| m.fewest_cells.as_ref()).map(|run| (run.cells_driven(), run.count()));
        let turns = measures.as_ref().and_then(|m| m.fewest_turns.as_ref()).map(|run| (run.turns_made(), run.count()));
        prop_assert_eq!(cells, oracle.least(|done| done.entered.len() as u32));
        prop_assert_eq!(turns, oracle.least(|done| u32::from(done.entered.is_empty())));
    }

    #[test]
    fn routes_and_catches_are_those_of_every_run_at_par(puzzle in prop_oneof![3 => any_machines(2..7), 1 => any_puzzle(1..7)]) {
        let left = CommandsLeft::now(&puzzle);
        if left.par().is_some_and(|par| par <= 16) {
            let oracle = Oracle::of(&puzzle);
            let (runs, all) = (oracle.runs(), oracle.routes());
            prop_assert_eq!(finish(async |meter| routes::count(&left, meter).await) as usize, all.len());

            let mut expected = Catch::ALL.to_vec();
            expected.retain(|&catch| runs.iter().all(|run| has(catch, run, &oracle)));
            prop_assert_eq!(catches::find(&left), Some(expected));

            let links = |route: &[RowCol]| route.windows(2).map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect::<BTreeSet<_>>();
            let walk = finish(async |meter| routes::walk(&left, crate::rules::WhichRobot::First, meter).await);
            let walk: Vec<RowCol> = walk.iter().map(|cell| (cell.y() as i32, cell.x() as i32)).collect();
            prop_assert_eq!(links(&walk), all.iter().flat_map(|route| links(route)).collect());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_machine_is_idle_where_floor_gives_the_same_par_and_routes(puzzle in any_factory(2..6)) {
        let left = CommandsLeft::now(&puzzle);
        if left.par().is_some_and(|par| par <= 12) {
            let measure = |puzzle: &Puzzle| (Oracle::of(puzzle).par(), Oracle::of(puzzle).routes());
            let (board, whole) = (puzzle.board(), measure(&puzzle));
            let machines = board.cells().filter(|&cell| board.tile(cell).is_machine());
            let expected: Vec<Cell> = machines.filter(|&cell| measure(&puzzle.with_tile(cell, Tile::Floor)) == whole).collect();
            prop_assert_eq!(finish(async |meter| idle::find(&left, meter).await), Some(expected));
        }
    }

    #[test]
    fn what_if_agrees_with_the_oracle_for_every_tool(puzzle in any_factory(2..5), tool in 0..15_usize) {
        let trials = Tile::ALL.map(Trial::Lay).into_iter().chain([Piece::Start, Piece::Goal].map(Trial::Move));
        let trial = trials.collect::<Vec<_>>()[tool];
        let changes: HashMap<_, _> = finish(async |meter| what_if::changes(&puzzle, trial, meter).await).into_iter().collect();
        for cell in puzzle.board().cells() {
            let told = match changes.get(&cell) {
                None => par(&puzzle),
                Some(&ParChange::By(by)) => par(&puzzle).map(|par| par.strict_add_signed(by)),
                Some(ParChange::Cuts) => None,
                Some(&ParChange::Opens(par)) => Some(par),
            };
            prop_assert_eq!(told, Oracle::of(&trial.on(&puzzle, cell).unwrap_or(puzzle.clone())).par());
        }
    }
}
