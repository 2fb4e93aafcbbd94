//! Twins: the table against the rules, and the searches against a brute force that shares no code with either.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::rules::examples::{any_twins, seeded};
use crate::rules::{Command, Puzzle, Run, step};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::finish;
use crate::search::space::{IntoSpace, StateSpace};
use crate::search::{par, routes, solve};

type Place = (i32, i32);
/// Each robot's place and facing, the places of the parcels that are left, and whether the gates are flipped.
type World = ([(Place, usize); 2], BTreeSet<Place>, bool);

const WAYS: [Place; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The design's rules, on the characters of the map.
struct BruteForce(Vec<Vec<char>>);

impl BruteForce {
    fn at(&self, (row, col): Place) -> char {
        let line = usize::try_from(row).ok().and_then(|row| self.0.get(row));
        line.and_then(|line| line.get(usize::try_from(col).ok()?)).copied().unwrap_or('#')
    }

    /// Every place that a robot alone is on during a Go, or `None` if it is held back.
    fn path(&self, from: Place, facing: usize, cells: u32, is_flipped: bool) -> Option<Vec<Place>> {
        let is_shut = |place| self.at(place) == '#' || self.at(place) == if is_flipped { '-' } else { '=' };
        let beyond = |(row, col): Place, way: usize| (row + WAYS[way].0, col + WAYS[way].1);
        let mut path = vec![from];
        for _ in 0..cells {
            path.push(Some(beyond(*path.last()?, facing)).filter(|&next| !is_shut(next))?);
        }
        while let Some(way) = "^>v<".find(self.at(*path.last()?)) {
            let next = beyond(*path.last()?, way);
            if is_shut(next) || path[cells as usize..].contains(&next) {
                break;
            }
            path.push(next);
        }
        (self.at(*path.last()?) != '~').then_some(path)
    }

    fn obey(&self, world: &World, command: Command) -> Option<World> {
        let (mut robots, mut parcels, mut is_flipped) = world.clone();
        if command.cells() == 0 {
            let quarters = if command == Command::TurnLeft { 3 } else { 1 };
            return Some((
                robots.map(|(place, facing)| (place, (facing + quarters) % 4)),
                parcels,
                is_flipped,
            ));
        }
        let paths = robots.map(|(place, facing)| self.path(place, facing, command.cells(), is_flipped));
        let on_beat = |robot: usize, beat: usize| {
            paths[robot].as_ref().map_or(world.0[robot].0, |path| path[beat.min(path.len() - 1)])
        };
        for beat in 1..paths.iter().flatten().map(Vec::len).max()? {
            let (one, other) = (on_beat(0, beat), on_beat(1, beat));
            if one == other || (one, other) == (on_beat(1, beat - 1), on_beat(0, beat - 1)) {
                return None;
            }
        }
        for (robot, path) in robots.iter_mut().zip(&paths) {
            let Some(&end) = path.as_ref().and_then(|path| path.last()) else { continue };
            let quarters =
                [('L', 3), ('R', 1)].iter().find(|turn| turn.0 == self.at(end)).map_or(0, |turn| turn.1);
            *robot = (end, (robot.1 + quarters) % 4);
            parcels.remove(&end);
            is_flipped ^= self.at(end) == 'o';
        }
        Some((robots, parcels, is_flipped))
    }

    /// Par, and the number of runs at par.
    fn solve(puzzle: &Puzzle) -> Option<(u32, u32)> {
        let rules = Self(puzzle.board().lines().map(|line| line.chars().collect()).collect());
        let place = |cell: crate::rules::Cell| (cell.y() as i32, cell.x() as i32);
        let robots =
            [puzzle.start(), puzzle.twin()?.start].map(|pose| (place(pose.cell), pose.facing.index()));
        let start: World = (robots, puzzle.board().parcels().iter().copied().map(place).collect(), false);
        let is_won = |(robots, parcels, _): &World| {
            let is_filled = |goal: crate::rules::Goal| {
                robots.iter().any(|&(at, facing)| {
                    at == place(goal.cell) && goal.facing.is_none_or(|way| way.index() == facing)
                })
            };
            parcels.is_empty() && puzzle.goals().all(is_filled)
        };
        let (mut seen, mut wave) = (BTreeSet::from([start.clone()]), BTreeMap::from([(start, 1_u32)]));
        for distance in 0.. {
            let runs: u32 = wave.iter().filter(|(world, _)| is_won(world)).map(|(_, runs)| runs).sum();
            if runs > 0 || wave.is_empty() {
                return (runs > 0).then_some((distance, runs));
            }
            let mut next = BTreeMap::new();
            for (world, runs) in &wave {
                let after = puzzle.commands().iter().filter_map(|command| rules.obey(world, command));
                for world in after.filter(|world| !seen.contains(world)) {
                    *next.entry(world).or_insert(0) += runs;
                }
            }
            seen.extend(next.keys().cloned());
            wave = next;
        }
        None
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_search_at_par_finds_the_solution_and_the_runs_of_the_whole_search(puzzle in any_twins(2..6)) {
        let whole = CommandsLeft::now(&puzzle);
        let at_par = finish(async |meter| CommandsLeft::at_par(&puzzle, meter).await);
        prop_assert_eq!(at_par.solution(), whole.solution());
        prop_assert!(whole.par().is_none() || routes::are_the_same(&at_par, &whole));
    }

    #[test]
    fn par_and_the_runs_at_par_are_those_of_brute_force(puzzle in any_twins(2..6)) {
        let (expected, left) = (BruteForce::solve(&puzzle), CommandsLeft::now(&puzzle));
        prop_assert_eq!([par(&puzzle), left.par()], [expected.map(|(par, _)| par); 2]);
        if let Some((par, runs)) = expected {
            prop_assert_eq!(finish(async |meter| routes::count(&left, meter).await), runs);
            let (run, refusal) = Run::replay(&puzzle, &solve(&puzzle).unwrap());
            prop_assert_eq!((refusal, run.is_finished(), run.count()), (None, true, par));
        }
    }

    #[test]
    fn the_table_gives_the_rules_steps(puzzle in any_twins(2..12), walk in proptest::collection::vec(0..5_usize, 150)) {
        let space = (&puzzle).into_space();
        let (mut state, goals) = (space.start(), space.goals());
        for choice in walk {
            let number = space.number(state);
            prop_assert_eq!((space.state(number), goals.contains(&number)), (state, state.is_goal(&puzzle)));
            let mut tabled = Vec::new();
            space.for_each_successor(number, |command, next| tabled.push((command, space.state(next))));
            let ruled = Command::ALL.into_iter().filter_map(|command| Some((command, step(&puzzle, state, command).ok()?.to)));
            prop_assert_eq!(&tabled, &ruled.collect::<Vec<_>>());
            state = tabled.get(choice % tabled.len().max(1)).map_or(state, |&(_, next)| next);
        }
    }
}
