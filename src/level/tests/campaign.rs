//! What the built-in levels must be.

use std::collections::HashSet;

use super::*;
use crate::level::campaign::packs;
use crate::rules::examples::sample_sandbox;
use crate::rules::{Run, car};
use crate::search::best_start::Starts;
use crate::search::job::finish;
use crate::search::measures::Measures;

fn levels() -> impl Iterator<Item = &'static Level> {
    packs().iter().flat_map(|pack| &pack.slots).map(|slot| slot.level().unwrap())
}

#[test]
fn six_chapters_of_eight_begin_with_notes_and_every_puzzle_is_solved() {
    assert_eq!(packs().len(), 7);
    for chapter in &packs()[..6] {
        assert_eq!(chapter.slots.len(), 8);
        // The first chapter points at its controls instead.
        let is_first = chapter.home == campaign::packs()[0].home;
        assert!(is_first || chapter.slots[..3].iter().all(|slot| !slot.level().unwrap().note.is_empty()));
        for puzzle in chapter.slots.iter().map(|slot| slot.level().unwrap().setup.puzzle().unwrap()) {
            let (run, _) = Run::replay(puzzle, &crate::search::solve(puzzle).unwrap());
            assert!(run.is_finished() && (1..=40).contains(&run.count()));
        }
    }
}

#[test]
fn the_puzzles_set_traps() {
    let all: Vec<Measures> = levels().filter_map(|level| Measures::now(level.setup.puzzle()?)).collect();
    assert!(all.iter().filter(|measures| measures.distance_trap() >= 2).count() >= 24);
    assert!(all.iter().filter(|measures| measures.turn_trap() >= 1).count() >= 8);
    assert!(all.iter().filter(|measures| measures.routes == 1).count() >= 36);
}

#[test]
fn no_name_repeats_and_no_board_is_another_turned_or_mirrored() {
    let (mut names, mut boards) = (HashSet::new(), HashSet::new());
    for level in levels() {
        assert!(names.insert(crate::text::slug(&level.name)), "{}", level.name);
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
        levels().map(|level| &level.setup).filter(|setup| setup.puzzle().is_none()).collect();
    let can_be_beaten = |setup: &&&Setup| {
        let (board, start) = (setup.board(), setup.start());
        finish(async |meter| Starts::run(board, start, meter).await).most > car::cleaned(board, start)
    };
    assert!(sandboxes.len() >= 8 && sandboxes.iter().filter(can_be_beaten).count() >= 6);
}
