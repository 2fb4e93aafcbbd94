//! Tests of the `challenge` field, and of cones in codes, results and hand-ins.

use super::*;
use crate::level::grading::{Grades, find_papers};
use crate::level::pack::{Home, Pack, Slot};
use crate::rules::examples::cell;
use crate::search::job::finish;
use crate::store::progress::Progress;
use crate::store::{Memory, Storage, Store};

const FILE: &str = include_str!("../../../assets/levels/cones-1-one-cone/1-side-street.ron");

fn side_street() -> Level {
    ron::read(FILE).unwrap()
}

#[test]
fn a_challenge_needs_version_2_and_leaves_the_boards_key_alone() {
    let (level, plain) = (side_street(), Level { challenge: None, ..side_street() });
    assert_eq!(ron::write(&level), FILE);
    assert!(!ron::write(&plain).contains("version"));
    assert_eq!(code::read(&code::write(&level, None)).unwrap().level, level);
    assert!(level.key() != plain.key() && level.key().board_id() == plain.key().board_id());
    assert_eq!(Level { challenge: Some(games::BEST_START), ..side_street() }.key(), plain.key());
}

#[test]
fn a_challenge_is_read_as_people_type_it_and_a_wrong_one_is_named_at_its_place() {
    for typed in ["cones", "\"Cones\"", "Some(Cones)"] {
        assert_eq!(ron::read(&FILE.replace("Cones,", &format!("{typed},"))), Ok(side_street()), "{typed}");
    }
    let error = reading(FILE.replace("Cones,", "Cone,")).unwrap_err();
    assert_eq!(error.position(), Some((13, 16)));
    assert_eq!(error.fault(), &Fault::UnknownName { found: "Cone".into(), allowed: &["Start", "Cones"] });
}

#[test]
fn saving_changes_only_the_challenge() {
    let old = FILE.replace("    challenge", "    // Mine.\n    challenge");
    let start = Level { challenge: Some(games::BEST_START), ..side_street() };
    assert_eq!(ron::rewrite(&old, &start), old.replace("Cones,", "Start,"));
}

#[test]
fn a_code_holds_only_cones_that_can_stand() {
    let case = |cones: &[_]| LevelAndRun::with_cones(side_street(), cones);
    let good = case(&[cell(4, 5), cell(2, 2)]);
    assert_eq!(code::read(&good.code()), Ok(good));
    for cones in [&[cell(1, 1)][..], &[cell(4, 6)], &[cell(2, 2), cell(2, 2)], &[cell(90, 2)]] {
        assert!(code::read(&case(cones).code()).is_err(), "{cones:?}");
    }
}

#[test]
fn stored_cones_open_whole() {
    let storage = std::sync::Arc::new(Memory::default());
    storage.write("progress.ron", include_bytes!("../../../tests/stored/2/progress.ron")).unwrap();
    let (progress, troubles) = Store(storage).load::<Progress>();
    assert_eq!((progress.best(&side_street().key()).unwrap().star_count(), troubles), (3, Vec::new()));
    let shared = code::read(include_str!("../../../tests/stored/2/cones.code")).unwrap();
    assert_eq!((shared.level.key(), shared.cones()), (side_street().key(), vec![cell(4, 5)]));
}

#[test]
fn one_board_in_both_challenges_is_graded_in_both_and_false_cones_are_named() {
    let levels = [Level { challenge: None, ..side_street() }, side_street()];
    let pack = Pack::new(Home::Nowhere, levels.clone().map(Slot::new).to_vec());
    let mut progress = Progress::default();
    let start = levels[0].setup.start();
    let cleaned = crate::rules::car::cleaned(levels[0].setup.board(), start);
    progress.record(&levels[0].key(), "", 10).earn(StoredAnswer::of_start(start, cleaned));
    progress.record(&levels[1].key(), "", 1).earn(StoredAnswer::of_cones(&[cell(4, 5)]));
    let honest = progress.hand_in(&pack, "A");
    let mut forged = HandIn { student: "B".into(), ..honest.clone() };
    forged.entries[1].answer = Some(Answer::Cones(Vec::new()));

    let log = [honest, forged].map(|hand_in| code::write_hand_in(&hand_in).unwrap()).join("\n");
    let papers = find_papers("log".into(), log.as_bytes());
    let grades = finish(async |meter| {
        Grades::run(pack.levels().cloned().collect(), &papers, &Default::default(), meter).await
    });
    let counts = |student: usize| {
        Vec::from_iter(grades.students[student].grades.iter().map(|grade| Some(grade.as_ref()?.count)))
    };
    assert_eq!((counts(0), counts(1)), (vec![Some(cleaned), Some(1)], vec![Some(cleaned), None]));
    assert_eq!((grades.columns[1].par, grades.troubles.len()), (Some(1), 1));
}
