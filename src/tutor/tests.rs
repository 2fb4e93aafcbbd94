//! Tests of the boards, the models and the diagnosis. They start no program.

use std::time::Duration;

use super::cases::{CaseResult, TestCase};
use super::model::Model;
use super::*;
use crate::level::{Kind, Setup, judge, ron};
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;

fn is_valid(case: &TestCase) -> bool {
    let board = case.setup.board();
    let (rows, cols) = (board.rows(), board.cols());
    let reads_back =
        judge::read(&case.input, Some(case.setup.kind())).unwrap().setups == [case.setup.clone()];
    let is_inside =
        |cell: crate::rules::Cell| (2..rows).contains(&cell.row()) && (2..cols).contains(&cell.col());
    reads_back
        && match &case.setup {
            Setup::Puzzle(puzzle) => {
                rows.max(cols) <= 100 && crate::solve(puzzle).unwrap().len() as u32 == case.expected
            }
            Setup::Sandbox(_) => rows.min(cols) >= 3 && rows.max(cols) <= 50 && board.floor().all(is_inside),
        }
}

#[test]
fn every_board_is_valid_and_so_is_every_smaller_one() {
    for (kind, sample, side) in [(Kind::Puzzle, 9, 100), (Kind::Sandbox, 57, 50)] {
        let all = boards::all(kind, &mut Dice::new(7));
        assert_eq!((all[0].expected, all.last().unwrap().size().0), (sample, side * side));
        assert!(all.iter().all(is_valid));
        for case in all.iter().step_by(9).filter(|case| case.size().0 <= 400) {
            assert!(shrink::smaller(case).all(|smaller| is_valid(&smaller) && smaller.size() < case.size()));
        }
    }
}

#[test]
fn whatever_the_seed_every_model_fails_some_board() {
    for kind in [Kind::Puzzle, Kind::Sandbox] {
        let boards = [Vec::from_iter(boards::sample(kind)), boards::hand_picked(kind)].concat();
        for model in Model::all(kind) {
            assert!(boards.iter().any(|case| model.fails(case)), "{model:?}");
        }
    }
}

#[test]
fn the_last_number_is_the_answer() {
    let read = |output| match Response::of_output(output) {
        Response::Number { text, is_alone } => Some((text, is_alone)),
        Response::NoNumber { .. }
        | Response::Crash { .. }
        | Response::Timeout(_)
        | Response::TooMuchOutput => None,
    };
    for (output, number, is_alone) in [
        ("9\r\n", "9", true),
        ("\u{feff}-1 ", "-1", true),
        ("[1, 2]\n답: 12.\n---\n", "12", false),
        ("6.0", "6.0", true),
    ] {
        assert_eq!(read(output), Some((number.to_owned(), is_alone)), "{output}");
    }
    assert_eq!(["", "None\n", "inf", "-"].map(read), [None, None, None, None]);
    assert_eq!(Response::of_output("6.0").failure(6), Some(FailureKind::Wrong));
}

/// The mistake that is diagnosed in a program that answers as `model` does. The outer `None` means that no
/// board catches the model, and the inner one that no mistake is diagnosed.
fn diagnose(kind: Kind, boards: &[TestCase], model: &Model) -> Option<Option<Mistake>> {
    let result = |case: &TestCase| {
        let output = model.answer(&case.setup).map_or("-1".to_owned(), |answer| answer.to_string());
        CaseResult { case: case.clone(), response: Response::of_output(&output), time: Duration::ZERO }
    };
    let small = || boards.iter().filter(|case| case.size().0 <= 400);
    let failed = small().position(|case| model.fails(case))?;
    let mut results: Vec<CaseResult> = small().take(failed + 1).map(result).collect();
    let candidates = diagnosis::matching_models(kind, &mut results, &mut Dice::new(2), |cases| {
        Ok(cases.iter().map(result).collect())
    });
    Some(candidates.unwrap().first().map(|model| model.mistake))
}

#[test]
fn no_model_is_given_the_name_of_another_and_nearly_all_get_their_own() {
    for (kind, step) in [(Kind::Puzzle, 5), (Kind::Sandbox, 1)] {
        let boards = boards::all(kind, &mut Dice::new(0));
        for group in Model::all(kind).chunk_by(|a, b| a.mistake == b.mistake) {
            let names: Vec<Option<Mistake>> =
                group.iter().step_by(step).filter_map(|model| diagnose(kind, &boards, model)).collect();
            let own = names.iter().filter(|&&name| name == Some(group[0].mistake)).count();
            assert_eq!(names.iter().flatten().count(), own, "{names:?}");
            assert!(
                own > 0 && own * 10 >= names.len() * 9,
                "{own} of {}: {:?}",
                names.len(),
                group[0].mistake
            );
        }
    }
}

#[test]
fn each_board_in_the_manual_gives_the_wrong_answer_that_the_manual_says() {
    for section in include_str!("../../docs/search.md").split("\n### ").skip(1) {
        let is_named = |model: &Model| section.contains(&format!("`{}`.", model.mistake.name()));
        let text = section.split("```").find_map(|block| block.strip_prefix("ron\n"));
        if let (Some(usual), Some(text)) = (Model::all(Kind::Puzzle).into_iter().find(is_named), text) {
            let case = TestCase::new(ron::read(text).unwrap().setup).unwrap();
            let wrong = usual.answer(&case.setup).unwrap();
            let claim = format!("Par is {}, and the mistake gives {wrong}.", case.expected);
            assert!(section.contains(&claim), "{usual:?}");
        }
    }
}
