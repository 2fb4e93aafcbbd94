//! Tests of Export and Import.

use std::io::Write;

use super::*;
use crate::store::AnyDocument;
use crate::store::progress::Progress;
use crate::workshop::import::Imported;

fn import(profile: &Profile, name: &str, bytes: &[u8]) -> Result<(), Fault> {
    let imported = Imported::read(name, bytes).map_err(|error| error.fault().clone())?;
    let (change, _) = profile.workshop().plan_import(&imported);
    profile.workshop().commit(&change).unwrap();
    Ok(())
}

fn exported(profile: &Profile) -> export::ExportedZip {
    profile.workshop().export(vec![AnyDocument::Progress(Progress::default())]).unwrap()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn teacher() -> Profile {
    let profile = Profile::with(&[
        ("#4 Corner.ron", &level("#4 Corner")),
        ("수업/a.ron", &level("A").replace('\n', "\r\n")),
        ("수업/marks.csv", "name,mark\n"),
        ("수업/week/broken.ron", "Puzzle("),
        ("수업/pack.ron", "Pack(title: \"수업\", help: false)"),
        ("empty/pack.ron", "Pack(title: \"Empty\")"),
    ]);
    profile.put("수업/cp949.ron", b"Puzzle(name: \"\xb7\xce\")");
    profile
}

#[test]
fn an_export_restores_every_file_as_it_was_and_a_second_import_adds_nothing() {
    let (one, other) = (teacher(), Profile::with(&[]));
    let export = exported(&one);
    assert_eq!(export.left_out, []);
    for _ in 0..2 {
        import(&other, "export.zip", &export.zip).unwrap();
        assert_eq!(other.snapshot(), one.snapshot());
    }
}

#[test]
fn a_pack_that_differs_from_the_users_own_is_imported_beside_it_whole() {
    let other = Profile::with(&[("수업/a.ron", &level("Mine"))]);
    import(&other, "export.zip", &exported(&teacher()).zip).unwrap();
    assert_eq!((other.names("수업"), other.names("수업-2")), (vec!["Mine".into()], vec!["A".into()]));
}

#[test]
fn what_is_left_out_is_named_with_its_reason_and_never_crowds_out_a_level() {
    let profile = Profile::with(&[("z.ron", &level("Z")), (".git/config", ""), (".DS_Store", "")]);
    profile.put("a.pdf", vec![0; crate::level::source::MAX_BYTES - 1000]);
    let export = exported(&profile);
    let named = |error: &ReadError| {
        (Path::new(error.origin()).file_name().unwrap().to_owned(), error.fault().clone())
    };
    let left_out: Vec<_> = export.left_out.iter().map(named).collect();
    assert_eq!(left_out, [(".git".into(), Fault::Hidden), ("a.pdf".into(), Fault::NoRoomInExport)]);
    let other = Profile::with(&[]);
    import(&other, "export.zip", &export.zip).unwrap();
    assert_eq!(other.names(""), ["Z"]);
}

#[test]
fn an_export_that_is_cut_or_changed_anywhere_is_imported_whole_or_called_damaged() {
    let (one, zip) = (teacher(), exported(&teacher()).zip);
    let mut refusals = 0;
    for at in (0..zip.len()).step_by(7) {
        let mut changed = zip.clone();
        changed[at] ^= 0x10;
        for bytes in [&zip[..at], &changed] {
            let other = Profile::with(&[]);
            match import(&other, "export.zip", bytes) {
                Ok(()) => assert_eq!(other.snapshot(), one.snapshot(), "{at}"),
                Err(fault) => {
                    assert!(
                        matches!(fault, Fault::DamagedExport(_)) && other.snapshot().is_empty(),
                        "{at}: {fault:?}"
                    );
                    refusals += 1;
                }
            }
        }
    }
    assert!(refusals > zip.len() / 7);
}

#[test]
fn a_damaged_file_of_an_earlier_export_is_called_damaged_and_not_newer() {
    let (profile, whole) = (Profile::with(&[]), include_str!("../../../tests/stored/2/progress.ron"));
    for name in ["progress.ron", "renamed.ron"] {
        for damaged in [&whole[..whole.len() / 2], &whole.replace("par:", "pear:")] {
            assert!(
                matches!(import(&profile, name, damaged.as_bytes()), Err(Fault::DamagedExport(_))),
                "{name}"
            );
        }
        assert_eq!(import(&profile, name, b"(version: 9, data: {})"), Err(Fault::NewerExport));
    }
}

#[test]
fn no_name_in_an_export_leads_out_of_the_levels_folder() {
    let names =
        ["levels/a/../../../out.ron", "levels//etc/out.ron", "levels/C:/out.ron", "levels/a/ .. /x.ron"];
    for name in names {
        let manifest = format!("(version: 1, data: [{name:?}])");
        let profile = Profile::with(&[]);
        import(&profile, "export.zip", &zipped(&[("parbot-export.ron", &manifest), (name, "x")])).ok();
        assert!(profile.snapshot().keys().all(|path| path.starts_with("levels")), "{name}");
        assert!(!profile.home.path().with_file_name("out.ron").exists());
    }
}

#[test]
fn an_export_that_was_unzipped_or_zipped_again_is_imported_too() {
    let files = [
        ("copy/parbot-export.ron", "(version: 1, data: [\"levels/p/a.ron\"])"),
        ("copy/levels/p/a.ron", &level("A")),
    ];
    let (unzipped, again, from_the_folder) = (Profile::with(&files), Profile::with(&[]), Profile::with(&[]));
    import(&again, "copy.zip", &zipped(&files)).unwrap();
    let imported = Imported::open(&OnDisk, &unzipped.levels.join("copy/parbot-export.ron")).unwrap();
    from_the_folder.workshop().commit(&from_the_folder.workshop().plan_import(&imported).0).unwrap();
    assert_eq!([again.names("p"), from_the_folder.names("p")], [["A"], ["A"]]);
    assert_eq!(import(&again, "photos.zip", &zipped(&[("a.txt", "a")])), Err(Fault::NotAnExport));
}

#[test]
fn a_pack_from_an_earlier_export_becomes_a_folder_with_its_rules_and_comments() {
    let profile = Profile::with(&[]);
    import(&profile, "lesson.ron", include_bytes!("../../../tests/stored/2/pack.ron")).unwrap();
    assert_eq!(profile.names("lesson"), ["Factory floor", "배달", "Yard"]);
    assert!(!Pack::open(&OnDisk, &profile.levels.join("lesson")).terms().help);
    assert!(profile.text("lesson/factory-floor.ron").starts_with("// The judge's sample."));
}
