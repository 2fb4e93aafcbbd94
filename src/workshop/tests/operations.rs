//! Examples of single operations, and of undoing and restoring them.

use jiff::SignedDuration;

use super::*;

fn class() -> Profile {
    let cover = "// Week 3.\nPack(title: \"Class\", order: [\"b.ron\", \"a.ron\"])";
    Profile::with(&[("class/a.ron", &level("A")), ("class/b.ron", &level("B")), ("class/pack.ron", cover)])
}

fn fault(result: Result<(), WorkshopError>) -> Fault {
    let Err(WorkshopError::BadFile(error)) = result else { panic!("{result:?}") };
    error.fault().clone()
}

#[test]
fn a_level_in_a_program_is_copied_to_be_renamed_or_moved_and_the_program_is_never_touched() {
    let profile = class();
    profile.put("1726.py", PROGRAM);
    profile.run(Operation::Rename(profile.level("1726.py"), "Corridor".into()));
    profile.run(Operation::Add {
        levels: vec![Incoming::Moved(profile.level("1726.py"))],
        pack: profile.levels.join("class"),
    });
    let history = &mut ChangeHistory::default();
    assert_eq!(
        fault(profile.perform(&Operation::Delete(profile.level("1726.py")), history)),
        Fault::NotParbotsFile
    );
    let save = Operation::Save { file: profile.levels.join("1726.py"), text: level("Over") };
    assert_eq!(fault(profile.perform(&save, history)), Fault::NotParbotsFile);
    assert_eq!(profile.text("1726.py"), PROGRAM);
    assert_eq!(ron::read(&profile.text("corridor.ron")).unwrap().name, "Corridor");
    assert_eq!(profile.names("class"), ["B", "A", "1726"]);
}

#[test]
fn undoing_a_move_onto_a_new_level_changes_nothing() {
    let (profile, mut history) = (class(), ChangeHistory::default());
    profile.put("untitled.ron", level("Untitled"));
    let level_in = Incoming::Moved(profile.level("untitled.ron"));
    profile
        .perform(&Operation::Add { levels: vec![level_in], pack: profile.levels.join("class") }, &mut history)
        .unwrap();
    profile.run(Operation::Save { file: profile.levels.join("untitled.ron"), text: level("New") });
    let before = profile.snapshot();
    assert_eq!(
        history.undo(&profile.workshop()),
        Some(Err(WorkshopError::Changed(profile.levels.join("untitled.ron"))))
    );
    assert_eq!(profile.snapshot(), before);
}

#[test]
fn removing_a_pack_leaves_the_teachers_own_files_and_restoring_it_brings_back_every_byte() {
    let profile = class();
    let own = [
        ("marks.csv", "name,mark\n"),
        ("plan.docx", "PK"),
        ("hand-ins/ann.txt", "pb2-Aw"),
        ("broken.ron", "Puzzle("),
    ];
    for (file, text) in own {
        profile.put(&format!("class/{file}"), text);
    }
    let before = profile.snapshot();
    profile.run(Operation::RemovePack(profile.levels.join("class")));
    assert_eq!(profile.snapshot().len(), own.len());
    assert!(own.iter().all(|(file, text)| profile.text(&format!("class/{file}")) == *text));
    let [entry] = &profile.entries()[..] else { panic!() };
    assert_eq!(entry.thing, RemovedThing::Pack { title: "Class".into(), path: "class".into() });
    profile.workshop().restore(entry.id).unwrap();
    assert_eq!((profile.snapshot(), profile.entries()), (before, Vec::new()));
}

#[cfg(unix)]
#[test]
fn removing_a_link_removes_the_link() {
    let profile = class();
    profile.put("../elsewhere/c.ron", level("C"));
    for link in ["linked", "class/more"] {
        std::os::unix::fs::symlink(profile.home.path().join("elsewhere"), profile.levels.join(link)).unwrap();
    }
    let before = profile.snapshot();
    for pack in ["linked", "class"] {
        profile.run(Operation::RemovePack(profile.levels.join(pack)));
    }
    assert_eq!(Vec::from_iter(profile.snapshot().into_keys()), [Path::new("elsewhere/c.ron")]);
    for entry in profile.entries() {
        profile.workshop().restore(entry.id).unwrap();
    }
    assert_eq!(profile.snapshot(), before);
}

#[test]
fn what_comes_back_goes_beside_whatever_has_taken_its_place() {
    let profile = class();
    profile.run(Operation::RemovePack(profile.levels.join("class")));
    profile.run(Operation::CreatePack(Cover { title: "class".into(), ..Cover::default() }, Vec::new()));
    profile.workshop().restore(profile.entries()[0].id).unwrap();
    assert_eq!((profile.names("class").len(), profile.names("class-2")), (0, vec!["B".into(), "A".into()]));

    profile.run(Operation::Save { file: profile.levels.join("class-2/a.ron"), text: level("Newer") });
    assert_eq!(profile.entries()[0].thing, RemovedThing::EarlierLevel { name: "A".into() });
    profile.workshop().restore(profile.entries()[0].id).unwrap();
    assert_eq!(profile.names("class-2"), ["B", "Newer", "A"]);
}

#[test]
fn a_cover_takes_only_what_the_dialog_changed() {
    let profile = class();
    let shown = Cover { title: "Class".into(), ..Cover::default() };
    profile.put("class/pack.ron", "// By hand.\nPack(title: \"Class\", note: \"Newer\", help: false)");
    let wanted = Cover { title: "Renamed".into(), ..shown.clone() };
    profile.run(Operation::EditCover { pack: profile.levels.join("class"), shown, wanted });
    let cover = Pack::open(&OnDisk, &profile.levels.join("class")).cover.unwrap();
    assert_eq!((cover.title.as_str(), cover.note.as_str(), cover.terms.help), ("Renamed", "Newer", false));
    assert!(profile.text("class/pack.ron").starts_with("// By hand."));
}

#[test]
fn a_thing_is_kept_for_thirty_days_and_no_longer() {
    let mut profile = class();
    profile.run(Operation::Delete(profile.level("class/a.ron")));
    for (later, count) in [(SignedDuration::from_hours(30 * 24), 1), (SignedDuration::from_secs(1), 0)] {
        profile.now += later;
        profile.workshop().recover_and_expire().unwrap();
        assert_eq!(
            (profile.entries().len(), fs::read_dir(&profile.removed).unwrap().count()),
            (count, count)
        );
    }
}

#[test]
fn a_change_that_dies_at_any_step_is_taken_back_at_the_next_start() {
    let mut failures = 0;
    for step in 0.. {
        let profile = class();
        let (before, moved) = (profile.snapshot(), vec![Incoming::Moved(profile.level("class/a.ron"))]);
        profile.disk.fail(step, usize::MAX);
        if profile
            .perform(&Operation::CreatePack(Cover::default(), moved), &mut ChangeHistory::default())
            .is_ok()
        {
            break;
        }
        failures += 1;
        profile.disk.fail(0, 0);
        profile.workshop().recover_and_expire().unwrap();
        assert_eq!(profile.snapshot(), before, "{step}");
    }
    // Two copies, the index, the marker, four edits, and the marker's removal.
    assert_eq!(failures, 9);
}

#[test]
fn any_name_gets_a_file_that_is_listed_and_allowed_on_every_system() {
    let profile = Profile::with(&[]);
    let long = "가".repeat(1000);
    let typed = [
        "Week 3/4",
        "Week 3:4",
        "#4 Corner",
        "#4#",
        "..",
        ".hidden",
        "CON",
        "com1.x",
        "pack",
        "a?",
        "end. ",
        "~$x",
        "a\\b",
        &long,
    ];
    for name in typed {
        let file = names::file_for_name(&OnDisk, &profile.levels, name);
        let own = file.strip_prefix(&profile.levels).unwrap().to_str().unwrap();
        assert!(own.len() < 255 && !own.contains(['/', '\\', ':', '?']) && own.ends_with(".ron"), "{own}");
        assert!(
            !["con", "com1", "pack"].contains(&own.split('.').next().unwrap().to_lowercase().as_str()),
            "{own}"
        );
        profile.run(Operation::Save { file: file.clone(), text: level(name) });
        assert!(profile.names("").contains(&name.to_owned()), "{name}");
    }
    assert_eq!(profile.names("").len(), typed.len());
}
