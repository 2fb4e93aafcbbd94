//! Tests of judge text as learners keep it: after a count of the cases, with expected answers, and in the
//! comments of a program.

use proptest::prelude::*;

use super::*;
use crate::rules::examples::{any_puzzle, any_sandbox, sample_sandbox, seeded};

const CAR: &str = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";

fn setups(text: &str, preferred: Option<Kind>) -> Result<Vec<Setup>, ReadError> {
    let reading = read(&source::Source::new("level", text), preferred)?;
    Ok(reading.cases().map(|case| case.level.setup.clone()).collect())
}

fn commented(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

#[derive(Clone, Copy, Debug)]
enum Answers {
    Nowhere,
    AfterEach,
    AtTheEnd,
}

/// What a file has around its cases.
#[derive(Clone, Debug)]
struct Layout {
    has_count: bool,
    answers: Answers,
    /// True to write each answer after the number of its case, as in `#1 57`.
    has_labels: bool,
    gap: &'static str,
    mark: &'static str,
}

impl Layout {
    fn write(&self, cases: &[String], answers: &[i32]) -> String {
        let mut text = if self.has_count { format!("{}{}\n", self.mark, cases.len()) } else { String::new() };
        let mut at_the_end = String::new();
        for ((case, answer), number) in cases.iter().zip(answers).zip(1..) {
            text += &commented(self.mark, case);
            text += self.gap;
            let label = if self.has_labels { format!("#{number} ") } else { self.mark.to_owned() };
            let answer = format!("{label}{answer}\n{}", self.gap);
            match self.answers {
                Answers::Nowhere => {}
                Answers::AfterEach => text += &answer,
                Answers::AtTheEnd => at_the_end += &answer,
            }
        }
        text + &at_the_end
    }
}

fn any_layout() -> impl Strategy<Value = Layout> {
    let answers = prop::sample::select(&[Answers::Nowhere, Answers::AfterEach, Answers::AtTheEnd][..]);
    let gap = prop::sample::select(&["", "\n"][..]);
    let mark = prop::sample::select(&["", "", "", "# ", "#", "//", "  // ", " * "][..]);
    (any::<bool>(), answers, any::<bool>(), gap, mark).prop_map(
        |(has_count, answers, has_labels, gap, mark)| Layout { has_count, answers, has_labels, gap, mark },
    )
}

/// One to five cases of one kind.
fn any_cases(sides: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Setup>> {
    let puzzle =
        any_puzzle(sides.clone()).prop_filter("has a facing", |puzzle| puzzle.goal().facing.is_some());
    prop_oneof![
        prop::collection::vec(puzzle.prop_map(Setup::Puzzle), 1..6),
        prop::collection::vec(any_sandbox(sides).prop_map(Setup::Sandbox), 1..6),
    ]
}

fn any_answers() -> impl Strategy<Value = Vec<i32>> {
    prop::collection::vec(prop_oneof![-1..5, 0..200], 5)
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_layout_round_some_cases_gives_those_cases(
        cases in any_cases(1..7),
        layout in any_layout(),
        answers in any_answers(),
    ) {
        let texts: Vec<String> = cases.iter().map(|case| judge::write(case).unwrap()).collect();
        let text = layout.write(&texts, &answers);
        // Skip an ambiguous text: the answer `#2 2` and then the size `#1 1` look exactly like the size and
        // first row of a grid with two columns.
        prop_assume!(!(layout.has_labels && text.replace("\n\n", "\n").contains(" 2\n#1 1\n")));
        for preferred in [None, Some(cases[0].kind())] {
            prop_assert_eq!(setups(&text, preferred).map_err(|error| error.to_string()), Ok(cases.clone()), "{}", text);
        }
    }

    #[test]
    fn a_damaged_row_is_an_error_in_any_layout(
        cases in any_cases(3..7),
        layout in any_layout(),
        answers in any_answers(),
        (case, row) in any::<(prop::sample::Index, prop::sample::Index)>(),
        last_cell in prop::sample::select(&["", " 0 1", " 2", " x"][..]),
    ) {
        let mut texts: Vec<String> = cases.iter().map(|case| judge::write(case).unwrap()).collect();
        let case = case.index(cases.len());
        let first_row = if cases[case].kind() == Kind::Puzzle { 1 } else { 2 };
        let mut lines: Vec<String> = texts[case].lines().map(str::to_owned).collect();
        let line = &mut lines[first_row + row.index(cases[case].board().rows())];
        line.replace_range(line.len() - 2.., last_cell);
        texts[case] = lines.join("\n");
        let text = layout.write(&texts, &answers);
        for preferred in [None, Some(cases[0].kind())] {
            prop_assert!(setups(&text, preferred).is_err(), "{}", text);
        }
    }
}

#[test]
fn the_judges_two_samples_are_read_with_their_answers() {
    let town = judge::write(&Setup::Sandbox(sample_sandbox())).unwrap();
    let text = format!("3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n\n1\n\n{town}\n57\n");
    assert_eq!(setups(&text, None).unwrap()[1], Setup::Sandbox(sample_sandbox()));
}

#[test]
fn a_line_end_may_still_stand_between_any_two_numbers() {
    for text in [JUDGE, CAR] {
        for saved in
            [text.replace(' ', "\n"), text.replacen(' ', "\n", 1), format!("1\n{}", text.replace('\n', " "))]
        {
            assert_eq!(setups(&saved, None), Ok(setups(text, None).unwrap()), "{saved}");
        }
    }
}

#[test]
fn a_later_case_may_have_its_rows_and_columns_on_two_lines() {
    for text in [JUDGE, CAR] {
        let three_cases = setups(&text.repeat(3), None).unwrap();
        let flat = text.replace('\n', " ") + "\n";
        for split in [text.replacen(' ', "\n", 1), text.replace(' ', "\n"), flat.replacen(' ', "\n", 1)] {
            for saved in [format!("{text}{split}{text}"), format!("3\n{text}9\n{split}9\n{text}9\n")] {
                for preferred in [None, Some(three_cases[0].kind())] {
                    assert_eq!(setups(&saved, preferred), Ok(three_cases.clone()), "{saved}");
                }
            }
        }
    }
}

#[test]
fn answers_that_spell_a_case_are_still_answers() {
    for (text, answers) in [(JUDGE, "1 1 1 1 1 1 1 1 1"), (CAR, "2 2 1 1 1 1 1 1 1")] {
        let (cases, answers) = (text.repeat(9), answers.replace(' ', "\n"));
        assert_eq!(setups(&format!("{cases}\n{answers}"), None), Ok(setups(&cases, None).unwrap()));
    }
}

#[test]
fn a_case_is_found_in_the_comments_of_a_program() {
    for program in [
        format!(
            "#!/usr/bin/env python3\nprint(solve(read()))\n\n# Input\n{}#\n# 9\n",
            commented("# ", JUDGE)
        ),
        format!("class Main {{}}\n/**\n{} */\n", commented(" * ", JUDGE)),
        format!("int main() {{}}\n/* {} */\n", JUDGE.trim_end()),
    ] {
        assert_eq!(setups(&program, None), Ok(vec![sample().setup]), "{program}");
    }
}

#[test]
fn a_remark_of_numbers_beside_a_case_is_not_a_case() {
    let text = format!("# 5 6\n# 4 2 3\n{JUDGE}#1 9\n#2 4\n#3 57\n");
    assert_eq!(setups(&text, None), Ok(vec![sample().setup]));
}

#[test]
fn a_fault_in_a_comment_or_after_a_count_is_at_its_true_place() {
    let damaged = CAR.replace("1 0 0 1", "1 0 7 1");
    for (text, position) in [(commented("  // ", &damaged), (4, 10)), (format!("2\n{damaged}{CAR}"), (5, 5))]
    {
        let error = setups(&text, None).unwrap_err();
        assert_eq!((error.fault(), error.position()), (&Fault::BadCell("7".into()), Some(position)));
    }
}
