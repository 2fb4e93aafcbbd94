//! Tests of the search for cones, mostly by comparing it with driving the car among every set of cones.

use proptest::prelude::*;

use crate::rules::examples::{any_sandbox, board, cell, pose, seeded};
use crate::rules::{Board, Cell, Facing, Sandbox, Tile};
use crate::search::cones::{self, Answers, MOST_CONES};
use crate::search::job::{Job, finish};

fn answers(sandbox: &Sandbox) -> Answers {
    finish(async |meter| Answers::run(sandbox, meter).await)
}

/// Every way to choose `size` of `cells`.
fn sets(cells: &[Cell], size: u32) -> Vec<Vec<Cell>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let led_by = |first: usize| {
        sets(&cells[first + 1..], size - 1).into_iter().map(move |rest| [&[cells[first]], &rest[..]].concat())
    };
    (0..cells.len()).flat_map(led_by).collect()
}

fn by_trying_every_set(sandbox: &Sandbox) -> Vec<Vec<Cell>> {
    let road: Vec<Cell> = sandbox.board().floor().collect();
    let of_size =
        |size| sets(&road, size).into_iter().filter(|set| cones::solve(sandbox, set)).collect::<Vec<_>>();
    (0..=MOST_CONES).map(of_size).find(|found| !found.is_empty()).unwrap_or_default()
}

fn crossing() -> Sandbox {
    Sandbox::new(board(&["#..#", "....", "....", "#..#"]), pose(3, 1, Facing::North)).unwrap()
}

#[test]
fn road_that_a_cone_cuts_off_is_still_missed_and_an_island_never_is() {
    let lane = Sandbox::new(board(&["....#.."]), pose(1, 1, Facing::East)).unwrap();
    let missed = |cols: &[usize]| cones::missed(&lane, &Vec::from_iter(cols.iter().map(|&col| cell(1, col))));
    assert_eq!([&[][..], &[2], &[4], &[6]].map(missed), [Some(0), Some(2), Some(0), Some(0)]);
    assert_eq!([&[1][..], &[5], &[8], &[3, 3]].map(missed), [None; 4]);
}

#[test]
fn four_cones_are_not_enough_where_the_car_can_take_only_one_of_three_long_arms() {
    let is_road = |at: Cell| at.row() == 1 || at.col() % 4 == 1;
    let comb = Board::from_fn(7, 13, |at| if is_road(at) { Tile::Floor } else { Tile::Wall });
    let sandbox = Sandbox::new(comb, pose(1, 7, Facing::North)).unwrap();
    let found = answers(&sandbox);
    assert_eq!((found.par(), found.count, found.least_par()), (None, 0, 5));
}

#[test]
fn the_limit_is_150_cells_of_road_and_a_long_search_reports_progress() {
    let lane = |cols| Board::from_fn(1, cols, |_| Tile::Floor);
    assert!(cones::fits(&lane(150)) && !cones::fits(&lane(151)));
    assert_eq!(answers(&Sandbox::new(lane(150), pose(1, 150, Facing::West)).unwrap()).par(), Some(0));

    let pillars =
        Board::from_fn(
            12,
            14,
            |at| if at.row() % 2 == 0 && at.col() % 4 == 0 { Tile::Wall } else { Tile::Floor },
        );
    let sandbox = Sandbox::new(pillars, pose(5, 5, Facing::North)).unwrap();
    let mut job = Job::new(|meter| async move { Answers::run(&sandbox, &meter).await });
    let mut progress = Vec::new();
    while let Err(unfinished) = job.step(1000) {
        progress.push(unfinished.meter().progress());
        job = unfinished;
    }
    assert!(progress.is_sorted() && progress.last() > Some(&0.5), "{:?}", progress.last());
}

#[test]
fn a_hint_finds_where_the_run_parts_from_the_answer() {
    let (sandbox, found) = (crossing(), answers(&crossing()));
    assert_eq!(found.kept, [[cell(3, 2)]]);
    let parting = found.nearest(&sandbox, &[]).unwrap();
    assert_eq!((&parting.together[..], parting.mend(&[])), (&[cell(3, 1)][..], Some(cell(3, 2))));
    let parting = found.nearest(&sandbox, &found.kept[0]).unwrap();
    assert_eq!((parting.parts(), parting.mend(&found.kept[0])), (false, None));
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn par_and_its_answers_match_trying_every_set(sandbox in any_sandbox(2..7)) {
        let (found, tried) = (answers(&sandbox), by_trying_every_set(&sandbox));
        prop_assert_eq!(found.count as usize, tried.len());
        prop_assert_eq!(found.kept, tried);
    }

    #[test]
    fn following_the_hints_from_any_cones_leads_to_par(sandbox in any_sandbox(2..7), wanted in any::<[bool; 9]>()) {
        let found = answers(&sandbox);
        let free = sandbox.board().floor().filter(|&cell| cell != sandbox.start().cell);
        let mut placed: Vec<Cell> = free.zip(wanted).filter(|&(_, wanted)| wanted).map(|(cell, _)| cell).collect();
        for _ in 0..40 {
            let Some(cell) = found.nearest(&sandbox, &placed).and_then(|parting| parting.mend(&placed)) else { break };
            match placed.iter().position(|&cone| cone == cell) {
                Some(index) => drop(placed.remove(index)),
                None => placed.push(cell),
            }
        }
        placed.sort();
        prop_assert!(found.count == 0 || found.kept.contains(&placed));
    }
}
