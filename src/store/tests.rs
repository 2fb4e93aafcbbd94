use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, fs};

use super::disk::Disk;
use super::drafts::Drafts;
use super::progress::{Outcome, Progress, Record};
use super::resume::Resume;
use super::settings::Settings;
use super::*;
use crate::level::{Key, Setup, code};
use crate::rules::examples::sample_puzzle;
use crate::search::generate::Dice;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1");

fn on_disk(folder: impl AsRef<Path>) -> Store {
    Store(Arc::new(Disk(folder.as_ref().to_owned())))
}

fn key(number: usize) -> Key {
    ron::from_str(&format!("\"{number}\"")).unwrap()
}

fn win(store: &Store, level: usize) -> Result<Progress, Trouble> {
    store.update(|progress: &mut Progress| {
        progress.record(&key(level), "Level", 1).earn(Outcome::Run("1".into()))
    })
}

/// Loads a sample, and checks that writing it again gives every byte back.
fn whole<D: Document + Clone>() -> D {
    let ((document, troubles), again) = (on_disk(SAMPLES).load::<D>(), Store(Arc::new(Memory::default())));
    assert_eq!(troubles, []);
    again.update(|new: &mut D| *new = document.clone()).unwrap();
    let name = format!("{}.ron", D::NAME);
    let text = |store: &Store| String::from_utf8(store.0.read(&name).unwrap().unwrap()).unwrap();
    assert_eq!(text(&again), text(&on_disk(SAMPLES)));
    document
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let best = whole::<Progress>().best(&Setup::Puzzle(sample_puzzle()).key()).unwrap();
    assert_eq!((best.score, best.stars.count(), best.assisted), (9, 3, true));
    assert_eq!(whole::<Settings>().keys["do-hint"], "Ctrl+H");
    let case = code::read(&whole::<Resume>().0.unwrap().code).unwrap();
    assert_eq!((case.level.setup, case.run.unwrap().len()), (Setup::Puzzle(sample_puzzle()), 12));
    let draft = whole::<Drafts>().0.into_values().next().unwrap();
    assert_eq!(code::read(&draft.code).unwrap().level.setup.board().floor().count(), 59);
    let level = crate::read_levels("", &fs::read(format!("{SAMPLES}/level.ron")).unwrap()).unwrap().remove(0);
    assert_eq!((&*level.author, &*level.note), ("Baekjoon 1726", "Any way \"round\"."));
    assert_eq!(crate::par(level.setup.puzzle().unwrap()), Some(8));
}

#[test]
fn an_assisted_result_is_kept_beside_the_unassisted_best() {
    let run = |count| Outcome::Run("L".repeat(count));
    let mut record = Record { par: 9, ..Record::default() };
    [12, 11, 13].into_iter().for_each(|count| record.earn(run(count)));
    record.revealed = true;
    record.earn(run(11));
    assert!(!record.best().unwrap().assisted);
    record.earn(run(9));
    assert_eq!((record.unassisted, record.assisted), (Some(run(11)), Some(run(9))));
}

#[test]
fn a_truncated_garbled_or_newer_file_keeps_its_bytes_and_new_results_are_still_stored() {
    let good = fs::read(format!("{SAMPLES}/progress.ron")).unwrap();
    let newer = b"(version: 2, data: [], cloud: true)";
    for bytes in [&good[..good.len() / 2], b"", b"\xff\x00garbled", newer] {
        let folder = tempfile::tempdir().unwrap();
        let (store, file) = (on_disk(&folder), folder.path().join("progress.ron"));
        fs::write(&file, bytes).unwrap();
        win(&store, 1).unwrap();
        let (progress, troubles) = store.load::<Progress>();
        assert_eq!((fs::read(&file).unwrap().as_slice(), progress.0.len(), troubles.len()), (bytes, 1, 1));
        assert_eq!(matches!(troubles[0], Trouble::Newer { .. }), bytes == newer);

        fs::write(&file, &good).unwrap();
        assert_eq!(store.load::<Progress>().0.0.len(), 3, "a mended file counts again");
    }
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    struct Full(Store);
    impl Storage for Full {
        fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
            self.0.0.read(name)
        }
        fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
            Err(io::ErrorKind::StorageFull.into())
        }
        fn lock(&self) -> io::Result<Box<dyn Send>> {
            Ok(Box::new(()))
        }
        fn describe(&self, name: &str) -> String {
            name.into()
        }
    }
    let store = Store(Arc::new(Full(on_disk(SAMPLES))));
    assert!(matches!(win(&store, 1), Err(Trouble::NotSaved { file, .. }) if file == "progress.ron"));
    assert_eq!(store.load::<Progress>().0.0.len(), 2);
}

#[test]
fn writers_at_once_keep_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for writer in 0..2 {
            let store = on_disk(&folder);
            scope.spawn(move || (0..20).for_each(|level| drop(win(&store, writer * 20 + level).unwrap())));
        }
    });
    assert_eq!(on_disk(&folder).load::<Progress>().0.0.len(), 40);
}

/// The test runs itself as the process that saves, which reports each result once it is stored.
#[test]
fn a_process_killed_200_times_while_saving_keeps_every_earlier_result() {
    if let Some(store) = env::var_os("PARBOT_TEST_SAVER").map(on_disk) {
        for level in store.load::<Progress>().0.0.len().. {
            win(&store, level).unwrap();
            eprintln!("{level}");
        }
    }
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(7));
    for _ in 0..200 {
        let mut saver = Command::new(env::current_exe().unwrap())
            .args(["a_process_killed_200_times", "--nocapture"])
            .env("PARBOT_TEST_SAVER", folder.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut reports = BufReader::new(saver.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = reports.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(dice.below(4000) as u64));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last = reports.chain([first]).map(|line| line.parse::<usize>().unwrap()).max().unwrap();
        let (progress, troubles) = on_disk(&folder).load::<Progress>();
        assert!(troubles.is_empty() && (0..=last).all(|level| progress.best(&key(level)).is_some()));
    }
}
