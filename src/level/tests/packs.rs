use std::fs;

use super::*;
use crate::level::files::OnDisk;
use crate::level::pack::Pack;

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
    let shelves = Pack::shelves(&OnDisk, folder.path());
    assert_eq!(
        shelves.iter().map(names).collect::<Vec<_>>(),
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
