//! Tests of packs as folders, as files and as codes.

use std::fs;

use super::*;
use crate::level::files::OnDisk;
use crate::level::pack::Pack;
use crate::level::source::Source;

pub const LESSON: &str = include_str!("../../../tests/stored/2/pack.ron");

pub fn pack_of(text: &str) -> Pack {
    Pack::read(Ok(Source::new("pack", text)), None)
}

fn names(pack: &Pack) -> Vec<&str> {
    pack.slots.iter().map(|slot| slot.level().map_or("faulty", |level| &level.name)).collect()
}

#[test]
fn a_folder_is_in_natural_order_and_a_bad_file_hides_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in
        [("10.ron", RON), ("2 단계.txt", JUDGE), ("3.ron", "Puzzle("), ("notes.md", "x"), (".3.ron.swp", "x")]
    {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let pack = Pack::open(&OnDisk, folder.path());
    assert_eq!(
        (names(&pack), pack.next(0), pack.next(2)),
        (vec!["2 단계", "faulty", "Factory floor"], Some(2), None)
    );
}

#[test]
fn the_levels_folder_has_a_pack_for_its_loose_files_each_folder_and_each_file_of_cases() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("class")).unwrap();
    for (file, text) in [("one.ron", RON), ("class/a.txt", JUDGE), ("two.txt", &JUDGE.repeat(2))] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let known_packs = Pack::open_levels_folder(&OnDisk, folder.path());
    assert_eq!(
        known_packs.iter().map(names).collect::<Vec<_>>(),
        [vec!["Factory floor"], vec!["a"], vec!["two 1", "two 2"]]
    );
}

#[cfg(unix)]
#[test]
fn a_folder_that_links_to_itself_is_skipped() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), RON).unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    let pack = Pack::open(&OnDisk, folder.path());
    assert_eq!(names(&pack), ["Factory floor", "faulty"]);
    assert_eq!(pack.slots[1].content.as_ref().unwrap_err().fault(), &Fault::LinkLoop);
}

#[test]
fn a_stored_pack_opens_whole_as_a_file_and_as_a_code() {
    let code = include_str!("../../../tests/stored/2/pack.code");
    let terms = Terms { help: false, show_par: false };
    let cover =
        Cover { title: "Lesson 3".into(), author: "Room 12".into(), note: "Mind the turns.".into(), terms };
    for pack in [pack_of(LESSON), pack_of(code), pack_of(&format!("https://example.org/#{code}"))] {
        assert_eq!(
            (names(&pack), pack.cover.as_ref()),
            (vec!["Factory floor", "배달", "Yard"], Some(&cover))
        );
        assert!(
            pack.slots.iter().all(|slot| slot.terms == terms) && pack.slots[0].level() == Some(&sample())
        );
        assert_eq!(pack.code().unwrap(), include_str!("../../../tests/stored/3/pack.code").trim());
    }
}

#[test]
fn a_fault_inside_a_pack_is_given_at_its_line_of_the_file() {
    for (old, new, line) in
        [("###R", "###?", 18), ("help: false", "help: no", 6), ("name: \"Yard\"", "nmae: \"Yard\"", 23)]
    {
        assert_eq!(reading(LESSON.replace(old, new)).unwrap_err().position().unwrap().0, line, "{new}");
    }
}

#[test]
fn a_pack_written_as_one_file_keeps_its_levels_comments() {
    let again = pack_of(&pack_of(LESSON).ron().unwrap());
    assert!(again.slots[0].ron().unwrap().starts_with("// The judge's sample.\nPuzzle(\n    name"));
}

#[test]
fn a_cover_orders_its_folder_and_unlisted_files_follow() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a", "b", "10", "9"] {
        fs::write(folder.path().join(format!("{name}.ron")), RON.replace("Factory floor", name)).unwrap();
    }
    let cover = r#"Pack(title: "T", help: false, order: ["B.ron", "gone.ron", "a.ron"])"#;
    fs::write(folder.path().join("pack.ron"), cover).unwrap();
    for path in [folder.path().to_owned(), folder.path().join("pack.ron")] {
        let pack = Pack::open(&OnDisk, &path);
        assert_eq!((names(&pack), pack.title().unwrap().as_str()), (vec!["b", "a", "9", "10"], "T"));
    }
    let warnings = folder::list(&OnDisk, folder.path(), usize::MAX).warnings;
    assert_eq!(warnings[0].fault(), &Fault::NotInFolder("gone.ron".into()));
    assert!(!Pack::open(&OnDisk, &folder.path().join("9.ron")).terms().help);
}

#[test]
fn a_level_that_happens_to_be_called_pack_is_still_a_level() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack.ron"), RON).unwrap();
    assert_eq!(names(&Pack::open(&OnDisk, folder.path())), ["Factory floor"]);
}

#[test]
fn ten_levels_of_nine_by_nine_fit_in_a_link_of_2000_characters() {
    let row = "<>#v^LR~<";
    let setup = Setup::with_floor_under_pieces(
        crate::rules::examples::board(&[row; 9]),
        sample().setup.start(),
        sample().setup.goal(),
    );
    let level = Level::new("A name of some length", setup);
    let cover = Cover { title: "Lesson 3: belts and turntables".into(), ..Cover::default() };
    let link = format!(
        "https://example.org/a/folder/for/parbot/#{}",
        code::write_pack(&cover, &[&level; 10]).unwrap()
    );
    assert!(link.len() <= 2_000, "{}", link.len());
}

#[test]
fn a_pack_may_have_1000_levels_and_a_code_a_million_characters() {
    let (cover, level) = (Cover::default(), sample());
    let file = |count: usize| format!("Pack(title: \"\", levels: [{}])", format!("{RON},").repeat(count));
    assert_eq!(pack_of(&pack_of(&file(MAX_LEVELS)).code().unwrap()).levels().count(), 1_000);
    assert_eq!(reading(file(MAX_LEVELS + 1)).unwrap_err().fault(), &Fault::TooManyLevels);
    assert_eq!(code::write_pack(&cover, &vec![&level; MAX_LEVELS + 1]), Err(Fault::TooManyLevels));

    let wordy = Level { note: "n".repeat(MAX_NOTE), ..sample() };
    let longest = code::write_pack(&cover, &[&wordy; 31]).unwrap();
    assert!(longest.len() > 980_000 && reading(longest).is_ok());
    assert_eq!(code::write_pack(&cover, &[&wordy; 32]), Err(Fault::Code(CodeFault::TooLong)));
}
