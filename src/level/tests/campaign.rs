//! Tests that the built-in levels meet the requirements on their design.

use std::collections::HashSet;
use std::sync::Arc;

use super::*;
use crate::level::campaign::{Course, chapters, is_of_twins, packs, required_count};
use crate::level::pack::{Home, Pack};
use crate::rules::examples::sample_sandbox;
use crate::rules::{CommandSet, Puzzle, Run, Step, car};
use crate::search::best_start::Starts;
use crate::search::catches::Catch;
use crate::search::commands_left::CommandsLeft;
use crate::search::cones::{self, Answers};
use crate::search::generate::Feature;
use crate::search::generate::twins::{commands_held_back, corridors_lacking};
use crate::search::job::finish;
use crate::search::measures::Measures;
use crate::search::test_level::examine;
use crate::search::{idle, routes};

fn levels() -> impl Iterator<Item = &'static Level> {
    packs().iter().flat_map(|pack| &pack.slots).map(|slot| slot.level().unwrap())
}

#[test]
fn every_folder_is_a_pack_and_every_chapter_has_eight_puzzles_with_a_route() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    assert_eq!(packs().len(), folders.count());
    for chapter in chapters() {
        assert_eq!(chapter.slots.len(), 8);
        for puzzle in chapter.slots.iter().map(|slot| slot.level().unwrap().setup.puzzle().unwrap()) {
            let (run, _) = Run::replay(puzzle, &crate::search::solve(puzzle).unwrap());
            assert!(run.is_finished() && (1..=40).contains(&run.count()));
        }
    }
}

fn puzzles(pack: &Pack) -> impl Iterator<Item = (&str, &Puzzle)> {
    pack.levels().map(|(level, _)| (level.name.as_str(), level.setup.puzzle().unwrap()))
}

fn chapters_of_machines() -> impl Iterator<Item = &'static Arc<Pack>> {
    Course::Main.packs().skip(1).filter(|chapter| !is_of_twins(chapter))
}

#[test]
fn the_levels_of_twins_meet_their_terms() {
    let mut tested = 0;
    for chapter in chapters().filter(|chapter| is_of_twins(chapter)) {
        assert!(chapter.levels().all(|(level, _)| level.setup.twin().is_some() && !level.hint.is_empty()));
        // The first two of each chapter teach.
        for (name, puzzle) in puzzles(chapter).skip(2) {
            let (board, left) = (puzzle.board(), CommandsLeft::now(puzzle));
            let run = left.solution().unwrap();
            assert!(board.area() <= 36 && corridors_lacking(board) == 0, "{name}");
            assert!((6..=13).contains(&run.count()) && commands_held_back(&run) >= 2, "{name}");
            assert_eq!(finish(async |meter| routes::count(&left, meter).await), 1, "{name}");
            assert_eq!(finish(async |meter| idle::find(&left, meter).await), Some(Vec::new()), "{name}");
            let has = |feature: &&Feature| {
                feature
                    .machines()
                    .iter()
                    .any(|&kind| board.tiles().iter().any(|tile| tile.is_same_kind(kind)))
            };
            assert!(Feature::ALL.iter().filter(has).count() <= 2, "{name}");
            tested += 1;
        }
    }
    assert_eq!(tested, 18);
}

#[test]
fn the_plain_puzzles_set_traps() {
    let plain = chapters().flat_map(|pack| puzzles(pack)).filter(|(_, puzzle)| puzzle.is_plain());
    let all: Vec<Measures> = plain.map(|(_, puzzle)| Measures::now(puzzle).unwrap()).collect();
    assert!(all.iter().filter(|measures| measures.distance_trap() >= 2).count() >= 24);
    assert!(all.iter().filter(|measures| measures.turn_trap() >= 1).count() >= 8);
    assert!(all.iter().filter(|measures| measures.routes == 1).count() >= 36);
}

#[test]
fn every_released_level_keeps_its_board_and_its_folder() {
    for line in include_str!("../../../tests/stored/1/built-in.txt").lines() {
        let (folder, code) = line.split_once(' ').unwrap();
        let pack = packs().iter().find(|pack| pack.home == Home::BuiltIn(folder.into())).unwrap();
        let key = code::read(code).unwrap().level.setup.key();
        assert!(pack.levels().any(|(_, known)| *known == key), "{line}");
    }
}

#[test]
fn a_chapter_of_machines_has_its_own_on_every_level_and_none_of_a_later_one() {
    for (number, chapter) in chapters_of_machines().enumerate() {
        for (name, puzzle) in puzzles(chapter) {
            let has = |feature: &Feature| match feature.machines().first() {
                _ if *feature == Feature::Twins => puzzle.twin().is_some(),
                Some(&kind) => puzzle.board().tiles().iter().any(|it| it.is_same_kind(kind)),
                None => puzzle.commands() != CommandSet::ALL,
            };
            match Feature::ALL[number..].split_first().filter(|(own, _)| **own != Feature::Twins) {
                Some((own, later)) => assert!(has(own) && !later.iter().any(has), "{name}"),
                None => assert!(Feature::ALL.into_iter().filter(has).count() >= 2, "{name}"),
            }
        }
    }
}

#[test]
fn the_test_levels_meet_their_terms() {
    let levels = chapters_of_machines().flat_map(|chapter| {
        // Each chapter has two levels that teach. In Belts, the first of them is among the optional levels.
        let teaching = if puzzles(chapter).any(|(name, _)| name == "All aboard") { 1 } else { 2 };
        puzzles(chapter).skip(teaching).filter(|&(name, _)| name != "All aboard")
    });
    let (mut all_catches, mut about_turns) = (Vec::new(), 0);
    for (name, puzzle) in levels {
        all_catches.push(examine(puzzle).unwrap_or_else(|term| panic!("{name} needs {term}")));
        // Count the levels that begin or end with two turns. This looks at every run at par, which is
        // stricter than counting only turns that the player cannot avoid.
        let waves: Vec<Vec<Step>> = routes::steps(&CommandsLeft::now(puzzle)).collect();
        let turn_twice = |pair: &[Vec<Step>]| {
            let turns = |wave: &Vec<Step>| wave.iter().any(|step| step.command.cells() == 0);
            pair.iter().all(turns)
        };
        about_turns += usize::from(turn_twice(&waves[..2]) || turn_twice(&waves[waves.len() - 2..]));
    }
    assert_eq!(all_catches.len(), 42);
    assert!(all_catches.iter().filter(|catches| catches.len() >= 2).count() >= 28);
    for catch in Catch::ALL {
        assert!(all_catches.iter().filter(|catches| catches.contains(&catch)).count() >= 3, "{catch:?}");
    }
    assert!(about_turns <= 8, "{about_turns}");
}

#[test]
fn no_name_repeats_and_no_board_is_another_turned_or_mirrored() {
    let (mut names, mut boards) = (HashSet::new(), HashSet::new());
    for level in levels() {
        assert!(names.insert(slug(&level.name)), "{}", level.name);
        let turns = |setup| std::iter::successors(Some(setup), |setup| Some(edit::rotate(setup))).take(4);
        let forms = turns(level.setup.clone()).chain(turns(edit::mirror(&level.setup)));
        let least = forms.map(|setup| setup.board().lines().collect::<Vec<_>>()).min();
        assert!(boards.insert((level.setup.puzzle().is_some(), least)), "{}", level.name);
    }
}

#[test]
fn both_judges_samples_are_there() {
    for sample in [sample().setup, Setup::Sandbox(sample_sandbox())] {
        assert!(levels().any(|level| level.setup == sample));
    }
}

#[test]
fn on_six_of_eight_sandboxes_the_given_start_is_not_the_best() {
    let sandboxes: Vec<&Setup> =
        levels().filter(|level| level.game() == games::BEST_START).map(|level| &level.setup).collect();
    let can_be_beaten = |setup: &&&Setup| {
        let (board, start) = (setup.board(), setup.start());
        finish(async |meter| Starts::run(board, start, meter).await).most > car::cleaned(board, start)
    };
    assert!(sandboxes.len() >= 8 && sandboxes.iter().filter(can_be_beaten).count() >= 6);
}

#[test]
fn the_levels_of_cones_meet_their_terms() {
    let mut pars = Vec::new();
    // The first level only teaches, so it has many answers.
    for level in levels().filter(|level| level.game() == games::CONES).skip(1) {
        let sandbox = level.setup.sandbox().unwrap();
        let answers = finish(async |meter| Answers::run(sandbox, meter).await);
        let par = answers.par().unwrap();
        assert!(sandbox.board().floor().count() <= 49 && answers.count <= 2, "{}", level.name);
        assert!(cones::missed(sandbox, &[]).unwrap() >= par + 3, "{}", level.name);
        pars.push(par);
    }
    assert!(pars.len() >= 12 && pars.is_sorted(), "{pars:?}");
    pars.dedup();
    assert_eq!(pars, [1, 2, 3]);
}

#[test]
fn the_main_path_has_about_forty_levels_and_each_has_a_hint_of_its_own() {
    let path: Vec<&Level> = Course::Main
        .packs()
        .flat_map(|pack| pack.levels().take(required_count(pack)))
        .map(|(level, _)| level)
        .collect();
    assert!(Course::Main.packs().skip(1).all(|pack| required_count(pack) == 5));
    let hints: HashSet<&str> =
        path.iter().map(|level| level.hint.as_str()).filter(|hint| !hint.is_empty()).collect();
    assert_eq!((path.len(), hints.len()), (48, 48));
    assert_eq!(path[47].name, "Last whistle");
}

#[test]
fn the_opening_has_a_choice_by_its_third_level_a_surprise_by_its_fifth_and_a_ride() {
    let opening: Vec<&Puzzle> = puzzles(&packs()[0]).map(|(_, puzzle)| puzzle).collect();
    assert!(Measures::now(opening[2]).unwrap().distance_trap() >= 2);
    let is_near_but_far = |puzzle: &&Puzzle| {
        puzzle.start().cell.distance(puzzle.goal().cell) <= 2 && crate::par(puzzle).unwrap() >= 7
    };
    assert!(opening[..5].iter().any(is_near_but_far));
    let rides = |puzzle: &&Puzzle| {
        CommandsLeft::now(*puzzle)
            .solution()
            .unwrap()
            .steps()
            .any(|step| step.ride(puzzle.board()).length > 0)
    };
    assert!(opening.iter().any(rides));
}
