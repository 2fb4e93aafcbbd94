//! Tests of the searches on boards with only floor and wall, for the robot and for the car.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use crate::rules::Facing::*;
use crate::rules::examples::*;
use crate::rules::{Board, Command, Facing, Goal, Pose, Puzzle, Run, State, Tile, car};
use crate::search::best_start::Starts;
use crate::search::breadth_first::{BreadthFirst, CommandOutcome};
use crate::search::car_run::CarRun;
use crate::search::commands_left::CommandsLeft;
use crate::search::generate::{Difficulty, Recipe, generate, town};
use crate::search::job::finish;
use crate::search::measures::Measures;
use crate::search::plain::{blocks, corridors, direct};
use crate::search::reach::ReachableFloor;
use crate::search::routes::MANY_ROUTES;
use crate::search::what_if::{ParChange, Trial};
use crate::search::*;

fn breadth_first(puzzle: &Puzzle) -> BreadthFirst {
    finish(async |meter| BreadthFirst::run(puzzle, meter).await)
}

/// The least total `cost` of a solution, found by trying every move from every pose until nothing improves.
/// It shares no code with the searches or the rules. `cost` is given the cells that a command drives, 0 for a
/// turn, and returns a pair that is compared by its first number and then its second.
fn brute_force(puzzle: &Puzzle, cost: impl Fn(i32) -> (u32, u32)) -> Option<(u32, u32)> {
    let map: Vec<String> = puzzle.board().lines().collect();
    let floor =
        |r: i32, c: i32| map.get(r as usize).and_then(|row| row.as_bytes().get(c as usize)) == Some(&b'.');
    let plain = |pose: Pose| (pose.cell.y() as i32, pose.cell.x() as i32, pose.facing.index());
    let mut best = HashMap::from([(plain(puzzle.start()), (0, 0))]);
    loop {
        let before = best.clone();
        for (&(r, c, d), &(a, b)) in &before {
            let (dr, dc) = [(-1, 0), (0, 1), (1, 0), (0, -1)][d];
            let goes = (1..=3).filter(|&n| (1..=n).all(|k| floor(r + dr * k, c + dc * k)));
            let turns = [((r, c, (d + 1) % 4), 0), ((r, c, (d + 3) % 4), 0)];
            for (next, cells) in goes.map(|n| ((r + dr * n, c + dc * n, d), n)).chain(turns) {
                let (first, second) = cost(cells);
                let total = (a + first, b + second);
                best.entry(next).and_modify(|old| *old = total.min(*old)).or_insert(total);
            }
        }
        if best == before {
            return puzzle.goal().poses().filter_map(|pose| best.get(&plain(pose)).copied()).min();
        }
    }
}

/// Adds to `routes` the route of every solution that continues `run` by at most `spare` commands.
fn all_routes(run: &mut Run, spare: u32, routes: &mut BTreeSet<Vec<crate::rules::Cell>>) {
    if run.is_finished() {
        routes.insert(run.route());
    }
    for command in Command::ALL {
        if spare > 0 && run.push(command).is_ok() {
            all_routes(run, spare - 1, routes);
            run.pop();
        }
    }
}

#[test]
fn the_judges_sample_has_par_9() {
    assert_eq!(par(&sample_puzzle()), Some(9));
    assert_eq!(breadth_first(&sample_puzzle()).par(), Some(9));
}

#[test]
fn a_start_on_the_goal_has_par_0_and_one_route() {
    let measures = Measures::now(&puzzle(&["."], pose(1, 1, East), pose(1, 1, East))).unwrap();
    assert_eq!((measures.par(), measures.routes, measures.distance_trap()), (0, 1, 0));
}

#[test]
fn corridors_are_walked_round_a_ring_once_and_given_up_on_an_open_board() {
    let ring = puzzle(&["...#.", ".#.#.", "...#."], pose(1, 1, East), pose(1, 5, East));
    assert_eq!(corridors::par(&ring), Ok(None));
    let row = ".".repeat(30);
    let open = puzzle(&[row.as_str(); 30], pose(1, 1, East), pose(30, 30, East));
    assert_eq!(corridors::par(&open), Err(corridors::TooOpen));
}

#[test]
fn the_count_of_routes_saturates() {
    // A chain of rooms, each with a pillar that can be passed on either side.
    let rows = ["#...#".repeat(40) + "#", "..#..".repeat(40) + ".", "#...#".repeat(40) + "#"];
    let puzzle = puzzle(&rows.each_ref().map(String::as_str), pose(2, 1, East), pose(2, 201, East));
    assert_eq!(Measures::now(&puzzle).unwrap().routes, MANY_ROUTES);
}

#[test]
fn generated_puzzles_meet_their_difficulty() {
    let table = [(6, 6..=12, 2, 0, 0), (8, 10..=18, 1, 1, 0), (10, 14..=26, 1, 3, 0), (14, 18..=36, 1, 2, 1)];
    for (difficulty, (side, par, routes, distance_trap, turn_trap)) in Difficulty::ALL.into_iter().zip(table)
    {
        for seed in [0, 1, 2, 3, u64::MAX] {
            let puzzle = finish(async |meter| {
                generate(&Recipe { difficulty, features: Vec::new(), seed }, meter).await
            });
            let (board, measures) = (puzzle.board(), Measures::now(&puzzle).unwrap());
            assert_eq!((board.rows(), board.cols()), (side, side));
            assert!(par.contains(&measures.par()) && measures.routes <= routes, "{difficulty:?} {seed}");
            assert!(measures.distance_trap() >= distance_trap && measures.turn_trap() >= turn_trap);
            assert_eq!(ReachableFloor::now(board, puzzle.start().cell).count as usize, board.floor().count());
            assert!(board.floor().count() * 100 >= board.area() * 55);
        }
    }
}

#[test]
fn released_seeds_give_the_puzzles_that_they_always_have() {
    for (seed, code) in [
        (20261225, "pb1-AQoK1QFHHz894goIwBBnsEMfDA1IYXJkIDIwMjYxMjI1AAAnUzG0"),
        (20270101, "pb1-AQoK1wIy-Oijj7jOcAIAHFMcAA1IYXJkIDIwMjcwMTAxAABKKlVj"),
        (20280229, "pb1-AQoKnALgAo8DCC64YZREGHx2wAENSGFyZCAyMDI4MDIyOQAAHp6uYQ"),
    ] {
        let difficulty = Difficulty::Hard;
        let puzzle =
            finish(async |meter| generate(&Recipe { difficulty, features: Vec::new(), seed }, meter).await);
        assert_eq!(Some(&puzzle), crate::level::code::read(code).unwrap().level.setup.puzzle());
    }
}

#[test]
fn a_random_town_is_kerbed_and_joined_up() {
    for seed in 0..20 {
        let town = town::town(1, 14, seed);
        let board = town.board();
        assert_eq!(ReachableFloor::now(board, town.start().cell).count as usize, board.floor().count());
        assert!(board.lines().all(|line| line.starts_with('#') && line.ends_with('#')));
    }
}

#[test]
fn any_moment_of_a_million_steps_can_be_had() {
    let board = Board::from_fn(1000, 1000, |_| Tile::Floor);
    let sandbox = crate::rules::Sandbox::with_floor_under_pieces(board, pose(500, 500, North));
    let car_run = finish(async |meter| CarRun::run(&sandbox, meter).await);
    let (rule, pose) = car::drive(sandbox.board(), sandbox.start()).nth(999_999).unwrap();
    assert_eq!((car_run.at(1_000_000).car.last, car_run.at(1_000_000).car.pose), (Some(rule), pose));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn par_equals_brute_force(puzzle in any_puzzle(1..8)) {
        let expected = brute_force(&puzzle, |_| (1, 0)).map(|(commands, _)| commands);
        prop_assert_eq!(par(&puzzle), expected);
        prop_assert_eq!(breadth_first(&puzzle).par(), expected);
        prop_assert_eq!(CommandsLeft::now(&puzzle).par(), expected);
    }

    #[test]
    fn the_tuned_search_equals_the_plain_one_round_the_block_edges(
        puzzle in prop_oneof![any_puzzle(7..10), any_puzzle(15..18), any_puzzle(23..26), any_puzzle(1..66)],
    ) {
        let blocks = blocks::Blocks::new(puzzle.board());
        prop_assert_eq!(blocks.par(puzzle.start(), puzzle.goal()), breadth_first(&puzzle).par());
    }

    #[test]
    fn walking_corridors_equals_the_plain_search_in_mazes_and_out_of_them(
        maze in any_maze(1..40),
        scattered in any_puzzle(1..14),
    ) {
        for puzzle in [maze, scattered] {
            let expected = breadth_first(&puzzle).par();
            prop_assert_eq!(corridors::par_within(&puzzle, usize::MAX), Ok(expected));
            prop_assert_eq!(par(&puzzle), expected);
        }
    }

    #[test]
    fn a_direct_route_is_taken_on_open_boards_and_only_where_it_is_par(puzzle in any_puzzle(1..12)) {
        prop_assert!(direct::par(&puzzle).is_none_or(|par| Some(par) == breadth_first(&puzzle).par()));
        let open = Board::from_fn(puzzle.board().rows(), puzzle.board().cols(), |_| Tile::Floor);
        let open = Puzzle::with_floor_under_pieces(open, puzzle.start(), puzzle.goal());
        prop_assert_eq!(direct::par(&open), breadth_first(&open).par());
    }

    #[test]
    fn every_solution_replays_to_the_goal_at_par(puzzle in any_puzzle(1..14)) {
        let search = breadth_first(&puzzle);
        let traced = search.found().map(|goal| search.way_to(goal).iter().map(|step| step.command).collect());
        for commands in [solve(&puzzle), traced] {
            prop_assert_eq!(commands.as_ref().map(|commands| commands.len() as u32), par(&puzzle));
            let (run, refusal) = Run::replay(&puzzle, commands.as_deref().unwrap_or_default());
            prop_assert_eq!((run.is_finished(), refusal), (commands.is_some(), None));
        }
    }

    #[test]
    fn the_traps_equal_brute_force(puzzle in any_puzzle(1..9)) {
        let measures = Measures::now(&puzzle);
        let cells = measures.as_ref().and_then(|m| m.fewest_cells.as_ref()).map(|run| (run.cells_driven(), run.count()));
        let turns = measures.as_ref().and_then(|m| m.fewest_turns.as_ref()).map(|run| (run.turns_made(), run.count()));
        prop_assert_eq!(cells, brute_force(&puzzle, |cells| (cells as u32, 1)));
        prop_assert_eq!(turns, brute_force(&puzzle, |cells| (u32::from(cells == 0), 1)));
    }

    #[test]
    fn routes_equal_those_of_all_optimal_solutions(puzzle in any_puzzle(1..8)) {
        if let Some(measures) = Measures::now(&puzzle).filter(|measures| measures.par() <= 8) {
            let mut routes = BTreeSet::new();
            all_routes(&mut Run::new(&puzzle), measures.par(), &mut routes);
            prop_assert_eq!(measures.routes as usize, routes.len());
        }
    }

    #[test]
    fn losses_add_up_to_the_count_minus_par(puzzle in any_puzzle(2..9), wander in any_commands(0..30)) {
        let left = CommandsLeft::now(&puzzle);
        let mut run = Run::new(&puzzle);
        for command in wander {
            run.push(command).ok();
        }
        for step in left.way_from(run.state()) {
            run.push(step.command).unwrap();
        }
        if let Some(par) = left.par() {
            prop_assert!(run.is_finished());
            let losses = review::losses(&run, &left);
            prop_assert_eq!(losses.into_iter().sum::<Option<u32>>(), Some(run.count() - par));
        }
    }

    #[test]
    fn following_hints_from_any_pose_takes_the_commands_left(puzzle in any_puzzle(1..7)) {
        let left = CommandsLeft::now(&puzzle);
        for start in puzzle.board().floor().flat_map(|cell| Facing::ALL.map(|facing| Pose { cell, facing })) {
            let from_here = Puzzle::new(puzzle.board().clone(), start, puzzle.goal()).unwrap();
            let hints: Vec<Command> = left.way_from(State::at(start)).map(|step| step.command).collect();
            let (run, _) = Run::replay(&from_here, &hints);
            prop_assert_eq!(run.is_finished().then_some(run.count()), left.from(State::at(start)));
            prop_assert_eq!(left.from(State::at(start)), par(&from_here));
        }
    }

    #[test]
    fn the_search_views_distances_equal_the_solvers(puzzle in any_puzzle(1..8)) {
        let search = breadth_first(&puzzle);
        for place in 0..search.waiting(search.expanded()).end {
            let pose = search.state(place).pose;
            let goal = Goal { cell: pose.cell, facing: Some(pose.facing) };
            let to_here = Puzzle::new(puzzle.board().clone(), puzzle.start(), goal).unwrap();
            prop_assert_eq!(Some(search.distance(place)), par(&to_here));
            prop_assert_eq!(search.way_to(place).len() as u32, search.distance(place));
        }
    }

    #[test]
    fn each_step_of_the_search_queues_what_it_says(puzzle in prop_oneof![any_puzzle(1..8), any_tangle(1..8)]) {
        let search = breadth_first(&puzzle);
        for place in 0..search.expanded() {
            let said = search.outcomes(place).into_iter().filter_map(|(_, outcome)| match outcome {
                CommandOutcome::Queued(state) => Some(state),
                CommandOutcome::SeenBefore | CommandOutcome::Refused(_) => None,
            });
            let joined = (search.waiting(place).end..search.waiting(place + 1).end).map(|at| search.state(at));
            prop_assert_eq!(said.collect::<Vec<_>>(), joined.collect::<Vec<_>>());
        }
    }

    #[test]
    fn what_if_equals_toggling_and_solving(puzzle in any_puzzle(1..7)) {
        let changes: HashMap<_, _> = finish(async |meter| what_if::changes(&puzzle, Trial::Lay(Tile::Wall), meter).await).into_iter().collect();
        for cell in puzzle.board().cells() {
            let mut board = puzzle.board().clone();
            board.set(cell, board.tile(cell).toggled());
            let expected = breadth_first(&Puzzle::with_floor_under_pieces(board, puzzle.start(), puzzle.goal())).par();
            let told = match changes.get(&cell) {
                None => par(&puzzle),
                Some(&ParChange::By(by)) => par(&puzzle).map(|par| par.strict_add_signed(by)),
                Some(ParChange::Cuts) => None,
                Some(&ParChange::Opens(par)) => Some(par),
            };
            prop_assert_eq!(told, expected);
        }
    }

    #[test]
    fn scrubbing_to_a_step_equals_playing_that_many(sandbox in any_sandbox(1..16)) {
        let car_run = finish(async |meter| CarRun::run(&sandbox, meter).await);
        let (mut steps, mut cleaned, mut moves) = (0, 0, 0);
        for (rule, pose) in car::drive(sandbox.board(), sandbox.start()) {
            steps += 1;
            cleaned += u32::from(rule == car::Rule::Clean);
            moves += u32::from(rule.moves());
            let moment = car_run.at(steps);
            prop_assert_eq!((moment.car.last, moment.car.pose, moment.cleaned, moment.moves), (Some(rule), pose, cleaned, moves));
            if rule.moves() {
                prop_assert_eq!(car_run.after_move(moves).car.pose, pose);
            }
        }
        prop_assert_eq!((car_run.end.step, car_run.at(steps + 500)), (steps, car_run.end));
    }

    #[test]
    fn the_best_start_is_the_best_of_all(sandbox in any_sandbox(1..8)) {
        let board = sandbox.board();
        let starts = finish(async |meter| Starts::run(board, sandbox.start(), meter).await);
        let all = board.floor().flat_map(|cell| Facing::ALL.map(|facing| car::cleaned(board, Pose { cell, facing })));
        prop_assert_eq!(Some(starts.most), all.max());
        prop_assert_eq!(car::cleaned(board, starts.best), starts.most);
    }
}
