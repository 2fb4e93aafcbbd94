//! Tests of the boards, the models and the diagnosis. They start no program.

use std::time::Duration;

use super::cases::{CaseResult, TestCase};
use super::model::Model;
use super::*;
use crate::level::{Kind, Setup, judge, ron};
use crate::search::generate::Dice;
use crate::search::mistakes::Mistake;

fn all_boards(kind: Kind, seed: u64) -> Vec<TestCase> {
    let generated = boards::generated(kind, &mut Dice::new(seed));
    [Vec::from_iter(boards::sample(kind)), boards::hand_picked(kind), generated].concat()
}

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
        let all = all_boards(kind, 7);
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
        Response::Number { text, output } => Some((text.clone(), text == output)),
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

#[test]
fn some_board_has_an_answer_above_12000() {
    assert!(all_boards(Kind::Puzzle, 0).iter().any(|case| case.expected > 12_000));
}

#[test]
fn output_is_read_as_utf_8_or_as_cp949() {
    assert_eq!(encoding::decode("답: 9".as_bytes()), "답: 9");
    assert_eq!(encoding::decode(b"\xb4\xe4: 9"), "답: 9");
    assert_eq!(encoding::decode(b"\xff 9"), "\u{fffd} 9");
}

#[test]
fn a_program_that_never_began_is_told_from_one_that_crashed() {
    let start_failure = |code: i32, errors: &str| {
        start_failure::shown_by(&Response::Crash { exit: Exit::Code(code), errors: errors.to_owned() })
    };
    assert!(matches!(
        start_failure(9009, "Python was not found; run without"),
        Some(TestError::NotInstalled)
    ));
    for errors in [
        "  File \"a.py\", line 2\n    x\nIndentationError: unexpected indent",
        "SyntaxError: Unexpected end of input\n    at wrapSafe (node:internal/modules/cjs/loader:1378:20)",
        "오류: 기본 클래스 Main을(를) 찾거나 로드할 수 없습니다.\n원인: java.lang.ClassNotFoundException: Main",
        "Main.java:3: error: ';' expected",
    ] {
        assert!(matches!(start_failure(1, errors), Some(TestError::DoesNotStart { .. })), "{errors}");
    }
    for errors in [
        "",
        "Traceback (most recent call last):\n  File \"<string>\", line 1\nSyntaxError: invalid syntax",
        "SyntaxError: Unexpected end of JSON input\n    at JSON.parse (<anonymous>)\n    at node:internal/main",
    ] {
        assert!(start_failure(1, errors).is_none(), "{errors}");
    }
}

/// What a program that answers as `model` does would do on `cases`.
fn imitate(model: &Model, cases: &[TestCase]) -> Vec<CaseResult> {
    let result = |case: &TestCase| {
        let output = model.answer(&case.setup).map_or("-1".to_owned(), |answer| answer.to_string());
        CaseResult { case: case.clone(), response: Response::of_output(&output), time: Duration::ZERO }
    };
    cases.iter().map(result).collect()
}

/// That program's results on `boards`, up to and including its first failure. `None` if it fails none.
fn until_it_fails(model: &Model, boards: &[TestCase]) -> Option<Vec<CaseResult>> {
    Some(imitate(model, &boards[..=boards.iter().position(|case| model.fails(case))?]))
}

/// The mistake that is diagnosed in a program that answers as `model` does. The outer `None` means that no
/// board catches the model, and the inner one that no mistake is diagnosed.
fn diagnose(kind: Kind, boards: &[TestCase], model: &Model) -> Option<Option<Mistake>> {
    let mut results = until_it_fails(model, boards)?;
    let candidates =
        diagnosis::matching_models(kind, &mut results, &mut Dice::new(2), |cases| Ok(imitate(model, cases)));
    Some(candidates.unwrap().first().map(|model| model.mistake))
}

#[test]
fn a_program_that_no_model_copies_exactly_is_never_likely_to_make_another_mistake() {
    for kind in [Kind::Puzzle, Kind::Sandbox] {
        let (all, boards) = (Model::all(kind), all_boards(kind, 0));
        let answers =
            |model: &Model| Vec::from_iter(boards[..150].iter().map(|case| model.answer(&case.setup)));
        let all_answers: Vec<_> = all.iter().map(answers).collect();
        for model in Model::by_mistake(&all).flat_map(|group| group.iter().step_by(group.len().div_ceil(2))) {
            let own = answers(model);
            let differing = all.iter().zip(&all_answers).filter(|(_, answers)| **answers != own);
            let others: Vec<Model> = differing.map(|(&model, _)| model).collect();
            let mut results = until_it_fails(model, &boards).unwrap();
            let ask = |cases: &[TestCase]| Ok(imitate(model, cases));
            let nearest = likely::nearest_model(kind, &others, &mut results, &mut Dice::new(2), ask).unwrap();
            assert!(nearest.is_none_or(|nearest| nearest.mistake == model.mistake), "{model:?}: {nearest:?}");
        }
    }
}

#[test]
fn no_model_is_given_the_name_of_another_and_nearly_all_get_their_own() {
    for (kind, step) in [(Kind::Puzzle, 11), (Kind::Sandbox, 1)] {
        let boards = all_boards(kind, 0);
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

#[test]
fn the_manual_lists_every_mistake() {
    for mistake in Mistake::ALL {
        let row = format!("| `{}` |", mistake.name());
        let line = include_str!("../../docs/testing.md").lines().find(|line| line.starts_with(&row));
        assert!(line.is_some_and(|line| line.ends_with(&format!("| {} |", mistake.lesson()))), "{mistake:?}");
    }
}
