//! Plays every lesson on many boards, rightly and wrongly, and compares searches.

use super::step::Task;
use super::*;
use crate::level::Setup;
use crate::rules::Facing::*;
use crate::rules::examples::{pose, puzzle, sample_sandbox};
use crate::search::job::finish;
use crate::search::mistakes::Mistake;
use crate::search::study::Order;
use crate::store::settings::ProgrammingLanguage;
use crate::text::{Language, Phrase};

const SEEDS: u64 = 25;

#[track_caller]
fn assert_is_worded(phrase: &Phrase) {
    for language in Language::ALL {
        let words = language.say(phrase);
        assert!(words.contains(' ') && !words.contains('{'), "{words}");
    }
}

/// The marks, lines and actors of a view, to tell whether anything has been drawn.
fn drawn(view: &View) -> String {
    let scenes: Vec<_> =
        view.scenes.iter().map(|scene| (&scene.marks, &scene.lines, scene.actor, scene.layer)).collect();
    format!("{scenes:?}")
}

#[test]
fn on_every_board_each_wrong_answer_gets_a_reason_on_the_board_and_the_right_ones_finish_the_lesson() {
    for (number, seed) in (1..=10).flat_map(|number| (0..SEEDS).map(move |seed| (number, seed))) {
        let mut sitting =
            Sitting::new(number, seed).unwrap_or_else(|| panic!("no board for {number} from {seed}"));
        for index in 0..sitting.place().1 {
            sitting.go_to(index);
            let (step, before) = (sitting.step().clone(), drawn(&sitting.view()));
            for phrase in [&step.setting, &step.request, &step.conclusion] {
                assert_is_worded(phrase);
            }
            let check = |sitting: &mut Sitting| {
                sitting.play(usize::MAX);
                let (words, is_wrong) = sitting.reply().unwrap();
                assert_is_worded(words);
                assert!(
                    is_wrong && !sitting.is_done() && drawn(&sitting.view()) != before,
                    "{number} {seed} {index}: {words}"
                );
            };
            match &step.task {
                Task::Pick { rounds, .. } => {
                    for (spot, _) in &rounds[0].wrong {
                        sitting.pick(*spot);
                        check(&mut sitting);
                    }
                }
                Task::Choose { choices, .. } => {
                    assert_eq!(
                        choices.iter().filter(|choice| choice.is_right).count(),
                        1,
                        "{number} {seed} {index}"
                    );
                    for wrong in (0..choices.len()).filter(|&choice| !choices[choice].is_right) {
                        sitting.choose(wrong);
                        check(&mut sitting);
                    }
                }
                Task::Paint(painting) => assert!(!painting.is_fooled()),
            }
            for _ in 0..20 {
                if !sitting.is_done() {
                    sitting.show_me();
                }
            }
            assert!(sitting.is_done(), "{number} {seed} {index}");
        }
    }
}

#[test]
fn a_search_that_goes_wrong_ends_beside_the_shortest_route_and_is_not_shown_as_the_right_program() {
    for (number, step) in [(4, 1), (6, 2), (9, 4)] {
        let mut sitting = Sitting::new(number, 0).unwrap();
        sitting.go_to(step);
        sitting.choose(0);
        sitting.play(usize::MAX);
        let view = sitting.view();
        assert!(!view.changes.is_empty(), "{number}");
        assert_eq!(
            view.scenes.iter().map(|scene| scene.lines[0].1).collect::<Vec<_>>(),
            [Look::Wrong, Look::Right]
        );
        assert_eq!(view.scenes[1].drawn_marks().len(), view.scenes[1].lines[0].0.len(), "{number}");
    }
}

#[test]
fn another_seed_gives_another_board() {
    for number in 1..=10 {
        let board = |seed| Sitting::new(number, seed).unwrap().view().scenes[0].setup.clone();
        assert!((1..4).any(|seed| board(seed) != board(0)), "{number}");
    }
}

#[test]
fn every_line_that_the_course_speaks_of_is_in_the_program_of_each_language() {
    use Line::*;
    for language in ProgrammingLanguage::ALL {
        let robot = [
            EachGo, CheckWall, StopAtWall, Turn, WhileQueue, TakeOut, CheckSeen, SkipSeen, SetSteps, PutIn,
            Print,
        ];
        for lines in [&robot[..], &[Clean, TurnLeft, BackUp]] {
            let program = Program::new(lines[0].problem(), language);
            let places: Vec<usize> = lines.iter().map(|&line| program.find(line).unwrap()).collect();
            assert!(places.is_sorted(), "{language:?}");
        }
        let program = Program::new(Problem::Robot, language);
        assert!(robot.iter().all(|&line| program.loop_around(line).contains(&program.find(line).unwrap())));
    }
}

#[test]
fn a_link_names_a_lesson_or_the_list() {
    let read = [
        "https://example.org/parbot/#learn-4",
        " #learn-10.\n",
        "#learn",
        "#learn-11",
        "#learner",
        "learn-4",
    ];
    assert_eq!(read.map(lesson_in_link), [Some(Some(4)), Some(Some(10)), Some(None), Some(None), None, None]);
}

fn compare(rival: Rival, setup: &Setup) -> Comparison {
    finish(async |meter| Comparison::run(rival, setup, meter).await).unwrap()
}

#[test]
fn on_the_ring_a_u_turn_and_marking_cells_each_part_and_end_with_a_wrong_answer() {
    let ring = Setup::Puzzle(puzzle(&["...", ".#.", "..."], pose(1, 1, West), pose(2, 3, North)));
    for mistake in [Mistake::UTurn, Mistake::MarksCells] {
        let comparison = compare(Rival::Mistake(mistake), &ring);
        let step = comparison.parting_step().unwrap();
        assert!(comparison.words(step)[1].to_string().starts_with("The mistake"));
        assert!(comparison.view(step).scenes[1].marks.iter().any(|mark| mark.look == Look::Wrong));
        assert_eq!(comparison.view(comparison.length()).scenes[1].lines[0].1, Look::Wrong);
    }
}

#[test]
fn every_rival_can_be_shown_at_every_step() {
    let robot = Setup::Puzzle(puzzle(&["....#", ".##..", "....."], pose(1, 1, West), pose(2, 5, North)));
    for setup in [robot, Setup::Sandbox(sample_sandbox())] {
        for rival in Rival::all_for(&setup) {
            let comparison = compare(rival, &setup);
            if let Rival::Search(order) = rival {
                assert_eq!(comparison.parting_step().is_none(), order == Order::BreadthFirst);
            }
            for step in 0..=comparison.length() {
                assert_eq!(comparison.view(step).scenes.len(), 2);
                for phrase in comparison.words(step) {
                    assert_is_worded(&phrase);
                }
            }
        }
    }
}

#[test]
fn a_rival_that_does_not_fit_the_level_is_refused_with_the_cause() {
    let town = Setup::Sandbox(sample_sandbox());
    let belts = Setup::Puzzle(puzzle(&[".>."], pose(1, 1, East), pose(1, 3, East)));
    let why = |mistake, setup| Rival::Mistake(mistake).refusal(setup).unwrap().to_string();
    assert!(
        why(Mistake::UTurn, &town).contains("puzzle") && why(Mistake::UTurn, &belts).contains("no machines")
    );
    assert!(why(Mistake::FloodFill, &belts).contains("sandbox"));
}
