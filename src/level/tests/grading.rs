//! Tests of grading hand-ins against a pack.

use super::packs::{LESSON, pack_of};
use super::*;
use crate::level::games::CommonSlip;
use crate::level::grading::{Grades, Joined, find_papers};
use crate::rules::examples::pose;
use crate::rules::{Command, Facing};
use crate::search::job::finish;

pub const AT_PAR: &str = "R1R3R3R1L";
const TWO_OVER: &str = "LLL1R3R3R1L";

/// The code of a hand-in with `run` as its answer to the lesson's first level. A `*` at the end of `run`
/// marks it as assisted.
pub fn hand_in(student: &str, run: &str) -> String {
    hand_in_from(None, student, run)
}

fn hand_in_from(mark: Option<u64>, student: &str, run: &str) -> String {
    let answer = commands::read_short(run.trim_end_matches('*')).map(Answer::Run);
    let entries =
        vec![HandInEntry { board: sample().setup.key().board_id(), answer, is_assisted: run.ends_with('*') }];
    code::write_hand_in(&HandIn {
        student: student.into(),
        profile: mark.map(ProfileMark),
        title: "Lesson 3".into(),
        entries,
    })
    .unwrap()
}

fn grade(log: &str) -> Grades {
    grade_file(log.as_bytes())
}

pub fn grade_file(bytes: &[u8]) -> Grades {
    grade_on(LESSON, bytes, &Joined::default())
}

fn grade_on(pack: &str, bytes: &[u8], joined: &Joined) -> Grades {
    let (levels, papers) = (pack_of(pack).levels().cloned().collect(), find_papers("log".into(), bytes));
    finish(async |meter| Grades::run(levels, &papers, joined, meter).await)
}

/// Each student's name, with their result on the first level: the count of commands, the stars, and whether
/// it was assisted.
fn firsts(grades: &Grades) -> Vec<(&str, Option<(u32, u8, bool)>)> {
    let first = |student: &'_ crate::level::grading::Student| {
        student.grades[0].as_ref().map(|grade| (grade.count, grade.stars.unwrap().count(), grade.is_assisted))
    };
    grades.students.iter().map(|student| (student.name.as_str(), first(student))).collect()
}

#[test]
fn a_stored_hand_in_is_replayed_on_puzzles_and_sandboxes() {
    let grades = grade(include_str!("../../../tests/stored/2/hand-in.code"));
    let counts: Vec<_> = grades.students[0]
        .grades
        .iter()
        .map(|grade| grade.as_ref().map(|it| (it.count, it.is_assisted)))
        .collect();
    assert_eq!(
        (grades.students[0].name.as_str(), counts),
        ("김민지", vec![Some((11, false)), Some((2, true)), Some((11, false))])
    );
    assert_eq!(
        grades.columns.iter().map(|column| column.par).collect::<Vec<_>>(),
        [Some(9), Some(2), Some(11)]
    );
}

#[test]
fn hand_ins_are_found_in_a_chat_log_however_they_are_wrapped_or_hemmed_in() {
    let [a, b, c, d] = ["A", "B", "C", "D"].map(|name| hand_in(name, AT_PAR));
    let pack = pack_of(LESSON).code().unwrap();
    let log = format!(
        "[Teacher] https://x.org/#{pack}\n[10:02] A: {a}thanks\n> {}\r\n> {}\n\"{c}\",{d}{a}",
        &b[..20],
        &b[20..]
    );
    let grades = grade(&log);
    assert_eq!(firsts(&grades), ["A", "B", "C", "D"].map(|name| (name, Some((9, 3, false)))));
    assert_eq!((grades.count.graded, grades.count.links, grades.troubles.len()), (5, 1, 1));
}

#[test]
fn a_bad_hand_in_is_named_at_its_line_and_hides_no_other() {
    let stray = vec![HandInEntry { board: BoardId(1), answer: None, is_assisted: false }];
    let stray = code::write_hand_in(&HandIn {
        student: "Lost".into(),
        profile: None,
        title: "Lesson 2".into(),
        entries: stray,
    })
    .unwrap();
    let cut = hand_in("Cut", AT_PAR);
    let grades =
        grade(&[&cut[..cut.len() - 6], &stray, &hand_in("Liar", "R1"), &hand_in("Good", AT_PAR)].join("\n"));
    assert_eq!(firsts(&grades), [("Good", Some((9, 3, false))), ("Liar", None)]);
    let troubles: Vec<_> = grades
        .troubles
        .iter()
        .map(|trouble| (trouble.error.position().unwrap().0, trouble.error.fault().clone()))
        .collect();
    assert_eq!(
        troubles,
        [
            (1, Fault::DamagedHandIn { student: "Cut".into() }),
            (2, Fault::OtherBoards { student: "Lost".into(), title: "Lesson 2".into() }),
            (3, Fault::FalseAnswer { student: "Liar".into(), level: "Factory floor".into() }),
        ]
    );
}

#[test]
fn a_student_who_hands_in_twice_keeps_their_best_however_they_typed_their_name() {
    let runs = [("Kim  한", TWO_OVER), ("kim \u{1112}\u{1161}\u{11ab} ", "R1R3R3R1L*"), ("Kim 한", TWO_OVER)];
    let log = runs.map(|(name, run)| hand_in(name, run)).join("\n");
    assert_eq!(firsts(&grade(&log)), [("Kim 한", Some((9, 3, true)))]);
    assert_eq!(firsts(&grade(&(log + &hand_in("Kim 한", AT_PAR)))), [("Kim 한", Some((9, 3, false)))]);
}

#[test]
fn the_commonest_slip_is_the_one_that_most_students_make() {
    let log = [("A", "R1R12R3R1L"), ("B", TWO_OVER), ("C", TWO_OVER), ("D", AT_PAR)]
        .map(|(name, run)| hand_in(name, run));
    let slip = CommonSlip::Command {
        pose: pose(4, 2, Facing::South),
        command: Command::TurnLeft,
        better: Command::TurnRight,
        students: 2,
    };
    assert_eq!(grade(&log.join(" ")).columns[0].commonest_slip, Some(slip));
}

#[test]
fn a_text_may_hold_10000_hand_ins() {
    let papers = find_papers("log".into(), format!("{} ", hand_in("A", AT_PAR)).repeat(10_050).as_bytes());
    assert_eq!(papers.iter().filter(|paper| paper.hand_in().is_ok()).count(), 10_000);
    assert_eq!(papers[10_000].hand_in(), Err(Fault::TooManyHandIns));
}

#[test]
fn one_name_with_two_marks_is_two_rows_until_the_teacher_joins_them() {
    let sent = [
        (1, "Student A", TWO_OVER),
        (2, "student a", AT_PAR),
        (1, "StudentA", TWO_OVER),
        (3, "Student A (2)", TWO_OVER),
    ];
    let log = sent.map(|(mark, name, run)| hand_in_from(Some(mark), name, run)).join("\n");
    let (over, at_par) = (Some((11, 2, false)), Some((9, 3, false)));
    assert_eq!(
        firsts(&grade(&log)),
        [("Student A", over), ("student a (3)", at_par), ("Student A (2)", over)]
    );
    assert_eq!(
        firsts(&grade_on(LESSON, log.as_bytes(), &Joined::All)),
        [("Student A", at_par), ("Student A (2)", over)]
    );
}

#[test]
fn hand_ins_with_no_mark_never_make_a_row_better_than_either_in_any_order() {
    let pack = pack_of(LESSON);
    let solving = |wanted: &[usize]| {
        let entry = |(index, (level, key)): (usize, &(Level, Key))| {
            let answer = wanted
                .contains(&index)
                .then(|| Answer::Run(crate::solve(level.setup.puzzle().unwrap()).unwrap()));
            HandInEntry { board: key.board_id(), answer, is_assisted: false }
        };
        let entries = pack.levels().enumerate().map(entry).collect();
        code::write_hand_in(&HandIn { student: "A".into(), profile: None, title: String::new(), entries })
            .unwrap()
    };
    let won = |sent: &[&[usize]]| {
        let log: String = sent.iter().map(|wanted| solving(wanted) + "\n").collect();
        grade(&log).students.iter().map(|student| student.won()).collect::<Vec<_>>()
    };
    assert_eq!([won(&[&[], &[0], &[1]]), won(&[&[1], &[0], &[]])], [[1, 1], [1, 1]]);
    // Neither of the first two hand-ins includes the other's win, so they stay two students, whichever of
    // them sent the third.
    assert_eq!(won(&[&[0], &[1], &[0, 1]]), [1, 2]);
    assert_eq!(won(&[&[0], &[0, 1], &[]]), [2]);
}

#[test]
fn the_commonest_slip_in_cones_is_a_cone_that_par_does_without() {
    let text = include_str!("../../../assets/levels/cones-1-one-cone/1-side-street.ron");
    let level = ron::read(text).unwrap();
    let (sandbox, needed) = (level.setup.sandbox().unwrap(), crate::rules::examples::cell(4, 5));
    let wins_too = |&extra: &crate::rules::Cell| {
        extra != needed && crate::search::cones::solve(sandbox, &[needed, extra])
    };
    let extra = sandbox.board().floor().find(wins_too).unwrap();
    let sent =
        [("A", vec![needed, extra]), ("B", vec![extra, needed]), ("C", vec![needed])].map(|(name, cones)| {
            let entries = vec![HandInEntry {
                board: level.key().board_id(),
                answer: Some(Answer::Cones(cones)),
                is_assisted: false,
            }];
            code::write_hand_in(&HandIn {
                student: name.into(),
                profile: None,
                title: String::new(),
                entries,
            })
            .unwrap()
        });
    let slip = grade_on(text, sent.join(" ").as_bytes(), &Joined::default()).columns[0].commonest_slip;
    assert_eq!(slip, Some(CommonSlip::Cone { cell: extra, is_missing: false, students: 2 }));
}
