//! Tests of the store: the sample files of each version, damaged files, a full disk, and saves that overlap or
//! are killed.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

use super::disk::Disk;
use super::drafts::Drafts;
use super::progress::{Progress, Record};
use super::resume::Resume;
use super::settings::Settings;
use super::*;
use crate::level::{Answer, Key, Setup, StoredAnswer, code};
use crate::rules::examples::sample_puzzle;
use crate::rules::{self, Cell};
use crate::search::generate::Dice;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1");

fn on_disk(folder: impl AsRef<Path>) -> Store {
    Store(Arc::new(Disk(folder.as_ref().to_owned())))
}

fn key(number: usize) -> Key {
    ron::from_str(&format!("\"{number}\"")).unwrap()
}

fn win(store: &Store, level: usize) -> Result<Progress, StoreError> {
    store.update(|progress: &mut Progress| {
        progress.record(&key(level), "Level", 1).earn(StoredAnswer::Run("1".into()));
    })
}

/// Loads the sample file of the document's current version, and checks that saving it gives exactly the same
/// bytes.
fn load_sample<D: Document>() -> D {
    let samples = on_disk(format!("{SAMPLES}/../{}", D::VERSION));
    let ((document, troubles), again) = (samples.load::<D>(), Store(Arc::new(Memory::default())));
    assert_eq!(troubles, []);
    again.update(|new: &mut D| *new = document.clone()).unwrap();
    let name = format!("{}.ron", D::NAME);
    let text = |store: &Store| String::from_utf8(store.0.read(&name).unwrap().unwrap()).unwrap();
    assert_eq!(text(&again), text(&samples));
    document
}

fn records(store: &Store) -> BTreeMap<Key, Record> {
    let (Progress(records), _) = store.load();
    records
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let (progress, troubles) = on_disk(SAMPLES).load::<Progress>();
    assert_eq!((progress.0.len(), troubles), (2, vec![]));
    let best = progress.best(&Setup::Puzzle(sample_puzzle()).key()).unwrap();
    assert_eq!((best.score, best.star_count(), best.assisted), (9, 3, true));
    assert_eq!(
        on_disk(SAMPLES).load::<Settings>(),
        (Settings { site: None, programs: Default::default(), ..load_sample() }, vec![])
    );
    let (resume, troubles) = on_disk(SAMPLES).load::<Resume>();
    let setup = code::read(&resume.last.as_ref().unwrap().code).unwrap().level.setup;
    assert_eq!((resume.last.unwrap().is_won, troubles), (true, vec![]));
    assert_eq!(setup, Setup::Puzzle(sample_puzzle()));
    let draft = on_disk(SAMPLES).load::<Drafts>().0.0.into_values().next().unwrap();
    assert_eq!((draft.file, draft.file_sum), (Some("levels/mine.ron".into()), Some(1726)));
    assert_eq!(code::read(&draft.code).unwrap().level.setup.board().floor().count(), 59);
    let level = crate::read_levels("", &fs::read(format!("{SAMPLES}/level.ron")).unwrap()).unwrap().remove(0);
    assert_eq!((&*level.author, &*level.note), ("Baekjoon 1726", "Any way \"round\"."));
    assert_eq!(crate::par(level.setup.puzzle().unwrap()), Some(8));
}

#[test]
fn the_unfinished_run_of_resume_1_is_kept_under_its_level() {
    let level = crate::level::Level::new("", Setup::Puzzle(sample_puzzle()));
    let run = crate::level::commands::read_short("R1R").unwrap();
    let text = format!(
        "(version: 1, data: (home: Nowhere, code: {:?}))",
        code::write(&level, Some(&Answer::Run(run.clone())))
    );
    let resume: Resume = from_bytes(String::new(), text.into()).unwrap();
    assert_eq!((resume.run(&level.setup.key()), resume.last.unwrap().is_won), (run, false));
}

#[test]
fn the_sample_of_resume_2_opens_whole() {
    let (resume, troubles) = on_disk(format!("{SAMPLES}/../2")).load::<Resume>();
    assert_eq!(troubles, []);
    assert_eq!(resume.run(&Setup::Puzzle(sample_puzzle()).key()).len(), 3);
    assert_eq!(resume.last.unwrap().endless, Some(crate::search::generate::Difficulty::Hard));
}

#[test]
fn the_sample_of_resume_3_opens_whole() {
    let (resume, troubles) = on_disk(format!("{SAMPLES}/../3")).load::<Resume>();
    assert_eq!(troubles, []);
    assert_eq!(resume.cones.into_values().collect::<Vec<_>>(), [[(4, 5)]]);
    assert_eq!(resume.last.unwrap().text.unwrap(), "// Mine.\n");
}

#[test]
fn the_sample_of_resume_4_opens_whole() {
    let (resume, key) = (load_sample::<Resume>(), Setup::Puzzle(sample_puzzle()).key());
    assert_eq!((&resume.shared[&key], resume.tries[&key]), (&StoredAnswer::Run("R1R3".into()), 2));
    assert_eq!(Vec::from_iter(resume.introduced), ["belt", "go"]);
    assert_eq!(Vec::from_iter(resume.lessons), [1, 4]);
}

#[test]
fn the_sample_of_settings_2_opens_whole() {
    let settings = load_sample::<Settings>();
    assert_eq!(
        (&*settings.keys["do-hint"], settings.site.as_deref()),
        ("Ctrl+H", Some("https://example.org/parbot/"))
    );
}

#[test]
fn the_sample_of_drafts_2_opens_whole() {
    let draft = load_sample::<Drafts>().0.into_values().next().unwrap();
    assert_eq!((draft.folder, draft.text), (Some("levels/lesson".into()), Some("// Mine.\n".into())));
}

#[test]
fn the_sample_of_grades_1_opens_whole() {
    let book = load_sample::<super::gradebooks::Gradebooks>().0.into_values().next().unwrap();
    assert!(book.papers.len() == 1 && book.joined.contains("김민지"));
}

#[test]
fn the_sample_of_progress_2_opens_whole() {
    let Progress(records) = load_sample();
    let side_street = crate::level::campaign::entries().find(|entry| entry.name == "side-street").unwrap();
    let record = &records[&side_street.pack.slots[side_street.index].level().unwrap().key()];
    assert_eq!(record.unassisted, Some(StoredAnswer::Cones(vec![(4, 5)])));
}

#[test]
fn the_sample_of_days_1_opens_whole() {
    let (days, monday) = (load_sample::<super::days::Days>(), jiff::civil::date(2027, 1, 4));
    assert_eq!((days.streak(monday), days.level(monday).unwrap().name.as_str()), (1, "Daily 2027-01-04"));
}

#[test]
fn an_assisted_result_is_kept_beside_the_unassisted_best() {
    let run = |count| StoredAnswer::Run("L".repeat(count));
    let mut record = Record { par: 9, ..Record::default() };
    for count in [12, 11, 13] {
        record.earn(run(count));
    }
    record.revealed = true;
    record.earn(run(11));
    assert!(!record.best().unwrap().assisted);
    record.earn(run(9));
    assert_eq!((record.unassisted, record.assisted), (Some(run(11)), Some(run(9))));
}

#[test]
fn a_truncated_garbled_or_newer_file_keeps_its_bytes_and_new_results_are_still_stored() {
    let good = fs::read(format!("{SAMPLES}/progress.ron")).unwrap();
    let newer = b"(version: 9, data: [], cloud: true)";
    for bytes in [&good[..good.len() / 2], b"", b"\xff\x00garbled", newer] {
        let folder = tempfile::tempdir().unwrap();
        let (store, file) = (on_disk(&folder), folder.path().join("progress.ron"));
        fs::write(&file, bytes).unwrap();
        win(&store, 1).unwrap();
        let (progress, troubles) = store.load::<Progress>();
        assert_eq!((fs::read(&file).unwrap().as_slice(), progress.0.len(), troubles.len()), (bytes, 1, 1));
        assert_eq!(matches!(troubles[0], StoreError::Newer { .. }), bytes == newer);

        fs::write(&file, &good).unwrap();
        assert_eq!(records(&store).len(), 3, "a mended file counts again");
    }
}

#[test]
fn a_full_disk_is_reported_and_what_it_held_up_is_stored_beside_later_results() {
    struct Filling {
        inner: Arc<dyn Storage>,
        is_full: Arc<AtomicBool>,
    }
    impl Storage for Filling {
        fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
            self.inner.read(name)
        }
        fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
            if self.is_full.load(SeqCst) {
                Err(io::ErrorKind::StorageFull.into())
            } else {
                self.inner.write(name, bytes)
            }
        }
        fn lock(&self) -> io::Result<Box<dyn Send>> {
            self.inner.lock()
        }
        fn describe(&self, name: &str) -> String {
            name.into()
        }
    }
    let (store, is_full) = (Store(Arc::new(Memory::default())), Arc::new(AtomicBool::new(true)));
    let mut kept = LoadedDocument::<Progress>::load(
        &Store(Arc::new(Filling { inner: store.0.clone(), is_full: is_full.clone() })),
        &mut vec![],
    );
    let stored =
        kept.update(|progress| progress.record(&key(1), "Level", 1).earn(StoredAnswer::Run("1".into())));
    assert!(matches!(stored, Err(StoreError::NotSaved { file, .. }) if file == "progress.ron"));
    assert!(kept.best(&key(1)).is_some() && !kept.is_stored());

    win(&store, 2).unwrap();
    kept.reload();
    is_full.store(false, SeqCst);
    kept.retry().unwrap();
    assert_eq!(records(&store).into_keys().collect::<Vec<_>>(), [key(1), key(2)]);
}

/// Windows refuses to lock a file that is open only for appending, and other systems cannot show that.
#[test]
fn the_lock_file_is_open_for_reading() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(io::read_to_string(disk::open_lock(folder.path()).unwrap()).unwrap(), "");
}

#[test]
fn a_save_removes_what_killed_saves_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let an_hour_ago = SystemTime::now() - Duration::from_secs(3600);
    for name in [".parbot-Ab3xY9", ".parbot-notes.txt"] {
        fs::File::create(folder.path().join(name)).unwrap().set_modified(an_hour_ago).unwrap();
    }
    fs::write(folder.path().join(".parbot-inUse1"), "").unwrap();
    win(&on_disk(&folder), 1).unwrap();
    let left = [".parbot-Ab3xY9", ".parbot-notes.txt", ".parbot-inUse1"]
        .map(|name| folder.path().join(name).exists());
    assert_eq!(left, [false, true, true]);
}

#[test]
fn writers_at_once_keep_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for writer in 0..2 {
            let store = on_disk(&folder);
            scope.spawn(move || {
                for level in 0..20 {
                    win(&store, writer * 20 + level).unwrap();
                }
            });
        }
    });
    assert_eq!(records(&on_disk(&folder)).len(), 40);
}

/// The test starts a copy of itself as a child process, which saves results in a loop and prints the number
/// of each once it is stored. The parent kills the child at a random moment, and checks that no printed
/// result was lost.
#[test]
fn a_process_killed_200_times_while_saving_keeps_every_earlier_result() {
    if let Some(store) = env::var_os("PARBOT_TEST_SAVER").map(on_disk) {
        for level in records(&store).len().. {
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
        std::thread::sleep(Duration::from_micros(dice.below(4000) as u64));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let last = reports.chain([first]).map(|line| line.parse::<usize>().unwrap()).max().unwrap();
        let (progress, troubles) = on_disk(&folder).load::<Progress>();
        assert!(troubles.is_empty() && (0..=last).all(|level| progress.best(&key(level)).is_some()));
    }
}

#[test]
fn a_rename_is_tried_again_while_another_program_holds_the_file_and_not_after_other_errors() {
    for (code, expected_tries) in [(32, 4), (5, 4), (112, 1)] {
        let mut tries = 0;
        let rename = || {
            tries += 1;
            if tries < 4 { Err(std::io::Error::from_raw_os_error(code)) } else { Ok(()) }
        };
        let result = disk::retry_while(rename, disk::is_held_by_another_program);
        assert_eq!((tries, result.is_ok()), (expected_tries, expected_tries == 4));
    }
}

impl Resume {
    /// The unfinished run on a level, which is empty if there is none.
    pub fn run(&self, key: &Key) -> Vec<rules::Command> {
        if let Some(Answer::Run(commands)) = self.attempt(key) { commands } else { Vec::new() }
    }

    /// The cones of the unfinished attempt on a level.
    pub fn cones_on(&self, key: &Key) -> Vec<Cell> {
        if let Some(Answer::Cones(cones)) = self.attempt(key) { cones } else { Vec::new() }
    }
}

#[test]
fn a_run_stored_before_its_par_has_no_stars_and_never_replaces_a_known_par() {
    let won = |par, letters: &str| {
        let mut progress = Progress::default();
        progress.record(&key(1), "Level", par).earn(StoredAnswer::Run(letters.into()));
        progress
    };
    assert_eq!(won(progress::PAR_NOT_FOUND, "11").best(&key(1)).unwrap().stars, None);
    assert!(won(0, "").best(&key(1)).unwrap().is_at_par());
    let mut merged = won(2, "111");
    merged.absorb(&won(progress::PAR_NOT_FOUND, "12"));
    assert!(merged.best(&key(1)).unwrap().is_at_par());
}
