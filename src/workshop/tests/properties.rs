//! Property tests: after any mix of operations, Undo, edits by other programs and disk failures, nothing that
//! the user had is lost.

use std::collections::BTreeSet;

use super::*;
use crate::search::generate::Dice;
use crate::workshop::change::PathContent;
use crate::workshop::ownership::ParbotsFile;

const NAMES: [&str; 5] = ["A", "B", "Untitled", "Week 3/4", "수업"];

fn any<T: Clone>(dice: &mut Dice, things: &[T]) -> T {
    things[dice.below(things.len())].clone()
}

fn cluttered_profile() -> Profile {
    let profile = Profile::with(&[
        ("a.ron", &level("A")),
        ("1726.py", PROGRAM),
        ("cases.txt", &"1 2\n0 0\n1 1 1\n1 2 1\n".repeat(2)),
        ("b/a.ron", &level("In B").replace('\n', "\r\n")),
        ("b/week/deep.ron", &level("Deep")),
        ("b/pack.ron", "// Mine.\nPack(title: \"B\")"),
        ("b/marks.csv", "name,mark\n"),
        ("b/broken.ron", "Puzzle("),
        ("../elsewhere/far.ron", &level("Far")),
        ("../elsewhere/notes.txt", "notes"),
    ]);
    profile.put("b/cp949.ron", b"Puzzle(name: \"\xb7\xce\")");
    #[cfg(unix)]
    for (link, target) in [("linked", "elsewhere"), ("b/more", "elsewhere"), ("far.ron", "elsewhere/far.ron")]
    {
        std::os::unix::fs::symlink(profile.home.path().join(target), profile.levels.join(link)).unwrap();
    }
    profile
}

fn any_operation(profile: &Profile, dice: &mut Dice, unique: usize) -> Operation {
    let packs = Pack::open_levels_folder(&OnDisk, &profile.levels);
    let folders: Vec<PathBuf> = packs.iter().filter_map(|pack| Some(pack.folder()?.to_owned())).collect();
    let mut levels = vec![profile.level("gone.ron")];
    for pack in &packs {
        let folder = pack.folder().unwrap_or(&profile.levels);
        let place = |slot: &crate::level::pack::Slot| {
            Some(LevelLocation { pack: folder.to_owned(), file: slot.file.clone()?, case: slot.case })
        };
        levels.extend(pack.slots.iter().filter_map(place));
    }
    let (place, pack, name) = (any(dice, &levels), any(dice, &folders), any(dice, &NAMES).to_owned());
    let cover = Cover { title: name.clone(), ..Cover::default() };
    match dice.below(10) {
        0 => Operation::CreatePack(cover, vec![Incoming::Moved(place)]),
        1 => Operation::EditCover { pack, shown: Cover::default(), wanted: cover },
        2 if pack != profile.levels => Operation::RemovePack(pack),
        2 => Operation::RemovePack(place.file),
        3 => Operation::Add { levels: vec![Incoming::Moved(place)], pack },
        4 => Operation::Reorder { level: place, by: dice.below(5) as isize - 2 },
        5 => Operation::Rename(place, name),
        6 => Operation::Duplicate(place, name),
        7 => Operation::Delete(place),
        8 => Operation::Save { file: place.file, text: level(&format!("Saved {unique}")) },
        _ => Operation::Save { file: names::file_for_name(&OnDisk, &pack, &name), text: level(&name) },
    }
}

fn edit_from_outside(profile: &Profile, dice: &mut Dice, unique: usize) {
    let mut files: Vec<PathBuf> =
        profile.snapshot().into_keys().map(|path| profile.home.path().join(path)).collect();
    files.retain(|file| !file.is_symlink() && !file.ends_with("far.ron"));
    files.extend(["a.ron", "untitled.ron", "b/a.ron"].map(|name| profile.levels.join(name)));
    let file = any(dice, &files);
    match dice.below(4) {
        0 => drop(fs::remove_file(file)),
        1 => OnDisk.write(&file, format!("My notes {unique}").as_bytes()).unwrap(),
        _ => OnDisk.write(&file, level(&format!("By hand {unique}")).as_bytes()).unwrap(),
    }
}

/// The contents of every file and link that the user has, or could restore from Recently removed.
fn everything(profile: &Profile) -> BTreeSet<Vec<u8>> {
    let mut all: BTreeSet<Vec<u8>> = profile.snapshot().into_values().collect();
    let removed = profile.workshop().recently_removed().unwrap();
    for RemovedEntry { id, .. } in removed.entries() {
        for (place, item) in
            removed.index(id).unwrap().items.iter().enumerate().filter(|(_, item)| item.is_lost)
        {
            match removed.content(id, place, item).unwrap() {
                PathContent::File(bytes) => all.insert(bytes),
                PathContent::Link(target) => all.insert(target.into_os_string().into_encoded_bytes()),
                PathContent::Nothing => false,
            };
        }
    }
    all
}

#[test]
fn every_byte_stays_in_place_or_in_recently_removed_and_no_other_file_changes() {
    let mut outcomes: BTreeMap<&str, usize> = BTreeMap::new();
    for seed in 0..120 {
        let (profile, mut dice, mut history) =
            (cluttered_profile(), Dice::new(seed), ChangeHistory::default());
        for step in 0..40 {
            if dice.below(6) == 0 {
                edit_from_outside(&profile, &mut dice, step);
            }
            let (before, had) = (profile.snapshot(), everything(&profile));
            let (operation, entries) = (any_operation(&profile, &mut dice, step), profile.entries());
            if dice.below(3) == 0 {
                // One write fails, or a few do, or the process dies.
                profile.disk.fail(dice.below(10), any(&mut dice, &[1, 2, usize::MAX]));
            }
            let (what, result) = match dice.below(10) {
                0 | 1 if history.can_undo() => ("undo", history.undo(&profile.workshop()).unwrap().map(drop)),
                2 if history.can_redo() => ("redo", history.redo(&profile.workshop()).unwrap().map(drop)),
                3 if !entries.is_empty() => {
                    ("restore", profile.workshop().restore(any(&mut dice, &entries).id).map(drop))
                }
                _ => ("operation", profile.perform(&operation, &mut history)),
            };
            profile.disk.fail(0, 0);
            profile.workshop().recover_and_expire().unwrap();

            let (after, context) =
                (profile.snapshot(), format!("seed {seed}, step {step}, {what}: {operation:?} {result:?}"));
            assert!(result.is_ok() || after == before, "done in part: {context}");
            assert!(had.is_subset(&everything(&profile)), "lost: {context}");
            for (path, bytes) in &before {
                let is_a_link = bytes.starts_with(profile.home.path().as_os_str().as_encoded_bytes());
                assert!(
                    is_a_link || ParbotsFile::read(bytes).is_some() || after.get(path) == Some(bytes),
                    "{path:?}: {context}"
                );
            }
            let outcome = match result {
                Ok(()) => what,
                Err(WorkshopError::Changed(_)) => "changed since",
                Err(WorkshopError::NotWritten { .. }) => "failed part-way",
                Err(WorkshopError::NotKept { .. } | WorkshopError::BadFile(_)) => "refused",
            };
            *outcomes.entry(outcome).or_default() += 1;
        }
    }
    assert!(outcomes.len() == 7 && outcomes.values().all(|&count| count >= 10), "{outcomes:?}");
}

#[test]
fn undoing_everything_gives_back_every_byte_and_redoing_it_all_does_too() {
    for seed in 0..40 {
        let (profile, mut dice, mut history) =
            (cluttered_profile(), Dice::new(seed), ChangeHistory::default());
        let first = profile.snapshot();
        for step in 0..15 {
            profile.perform(&any_operation(&profile, &mut dice, step), &mut history).ok();
        }
        let last = profile.snapshot();
        while let Some(undone) = history.undo(&profile.workshop()) {
            undone.unwrap();
        }
        assert_eq!(profile.snapshot(), first, "{seed}");
        while let Some(redone) = history.redo(&profile.workshop()) {
            redone.unwrap();
        }
        assert_eq!(profile.snapshot(), last, "{seed}");
    }
}
