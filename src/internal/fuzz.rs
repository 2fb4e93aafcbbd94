//! One check for each reader, on any bytes at all: it must not panic, its errors must print, and
//! what it accepts must survive being written and read again.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::level::grading::{self, Grades};
use crate::level::pack::Pack;
use crate::level::source::Source;
use crate::level::{self, Entry, HandIn, Kind, Level, Setup, Spanned, code, commands, edit, judge, ron};
use crate::search::job::finish;
use crate::store::progress::{Outcome, Progress};
use crate::store::{Memory, Storage, Store};
use crate::text::{Language, Severity, report, spreadsheet};

/// Reads a level in any format, and checks it in every format.
fn level(bytes: &[u8], preferred: Option<Kind>) -> Option<(String, Level)> {
    let printed = |error: &level::ReadError| assert!(!report(error, Severity::Error).is_empty());
    let source = Source::decode("fuzz".to_owned(), bytes.to_vec()).inspect_err(printed).ok()?;
    let reading = level::read(&source, preferred).inspect_err(printed).ok()?;
    for warning in &reading.warnings {
        printed(warning);
    }
    for case in reading.cases() {
        let level = &case.level;
        assert_eq!(ron::read(&ron::write(level)).as_ref(), Ok(level));
        assert_eq!(code::read(&code::write_case(case)).as_ref(), Ok(case));
        if let Some(puzzle) = level.setup.puzzle().filter(|puzzle| puzzle.board().area() <= 100) {
            assert_eq!(crate::solve(puzzle).map(|run| run.len() as u32), crate::par(puzzle));
        }
        if let Ok(text) = judge::write(&level.setup) {
            let setups = judge::read(&text, Some(level.setup.kind())).map(|found| found.setups);
            assert_eq!(setups, Ok(vec![level.setup.clone()]));
        }
    }
    Some((source.text, reading.first.level))
}

/// RON, and saving another level over it.
pub fn ron(bytes: &[u8]) {
    if let Some((text, old)) = level(bytes, None)
        && ron::is_ron(&text)
        && !ron::is_pack(&text)
    {
        let name = old.note.chars().take(level::MAX_NAME - 1).chain(['"']).collect();
        let new = Level { name, setup: edit::rotate(&old.setup), ..old };
        assert_eq!(ron::read(&ron::rewrite(&text, &new)), Ok(new));
    }
}

/// Judge text, with each kind preferred.
pub fn judge(bytes: &[u8]) {
    for preferred in [None, Some(Kind::Puzzle), Some(Kind::Sandbox)] {
        level(bytes, preferred);
    }
}

fn sealed(prefix: &str, payload: &[u8]) -> String {
    format!("{prefix}{}", URL_SAFE_NO_PAD.encode([payload, &crc32fast::hash(payload).to_le_bytes()].concat()))
}

/// A share code as text, and as a payload with a true checksum.
pub fn code(bytes: &[u8]) {
    for prefix in ["pb1-", "pb2-"] {
        level(&[prefix.as_bytes(), bytes].concat(), None);
        level(sealed(prefix, bytes).as_bytes(), None);
    }
}

/// A command list, driven on an open board.
pub fn commands(bytes: &[u8]) {
    let source = Source::new("fuzz", String::from_utf8_lossy(bytes));
    let Setup::Puzzle(puzzle) = edit::blank(Kind::Puzzle) else { return };
    let printed = |fault: Spanned| assert!(!report(&source.error(fault), Severity::Error).is_empty());
    match commands::drive(&puzzle, &source.text) {
        Err(fault) => printed(fault),
        Ok(driven) => {
            if let Some(blocked) = driven.blocked {
                printed(blocked);
            }
            let again = commands::drive(&puzzle, &commands::write(driven.run.commands()));
            assert_eq!(again.map(|again| again.run), Ok(driven.run));
        }
    }
}

/// A progress file. A result that passes must win when it is typed. A file that is refused must keep its bytes through a save.
pub fn progress(bytes: &[u8]) {
    let storage = Arc::new(Memory::default());
    let store = Store(storage.clone());
    assert!(storage.write("progress.ron", bytes).is_ok());
    let blank = edit::blank(Kind::Puzzle);
    let Some(puzzle) = blank.puzzle() else { return };
    let (progress, troubles) = store.load::<Progress>();
    for mut record in progress.0.values().cloned() {
        record.verify(&blank);
        let is_a_win = |run: &Outcome| match run {
            Outcome::Run(letters) => {
                commands::drive(puzzle, letters).is_ok_and(|driven| driven.run.is_finished())
            }
            Outcome::Start { .. } | Outcome::Cones(_) => false,
        };
        assert!(record.unassisted.iter().chain(&record.assisted).all(is_a_win));
    }
    assert_eq!(store.update(|_: &mut Progress| {}).as_ref(), Ok(&progress));
    let (saved, _) = store.load::<Progress>();
    assert_eq!(saved, progress);
    assert!(
        troubles.is_empty() || storage.read("progress.ron").is_ok_and(|kept| kept.as_deref() == Some(bytes))
    );
}

/// A pack as a file, as a folder's cover, and as a payload with a true checksum.
pub fn pack(bytes: &[u8]) {
    for bytes in [bytes.to_vec(), sealed("pb2-", &[&[2], bytes].concat()).into_bytes()] {
        let Some((text, _)) = level(&bytes, None) else { continue };
        let pack = Pack::read(Ok(Source::new("fuzz", text)), None);
        for written in [pack.ron(), pack.code()].into_iter().flatten() {
            let again = Pack::read(Ok(Source::new("again", written)), None);
            assert_eq!(again.cover, Some(pack.outer_cover()));
            assert!(again.levels().eq(pack.levels()));
        }
    }
    let text = String::from_utf8_lossy(bytes);
    if let Ok(old) = ron::read_pack(&text) {
        let order: Vec<String> = old.order.into_iter().map(|(name, _)| name).collect();
        let new = ron::read_pack(&ron::write_cover(&old.cover, &order, &text));
        assert!(
            new.is_ok_and(|new| new.cover == old.cover && new.order.iter().map(|(name, _)| name).eq(&order))
        );
    }
}

/// A chat log, and a payload with a true checksum, graded on the blank boards. Nothing before a hand-in may hide it.
pub fn hand_in(bytes: &[u8]) {
    let levels = [Kind::Puzzle, Kind::Sandbox]
        .map(edit::blank)
        .map(|setup| (Level::new("Blank", setup.clone()), setup.key()));
    let entries = vec![Entry { board: levels[0].1.mark(), answer: None, is_assisted: false }];
    let last = HandIn { student: "Last".to_owned(), title: String::new(), entries };
    let Ok(code) = code::write_hand_in(&last) else { return };
    let log =
        [bytes, b"\n", sealed("pb2-", &[&[3], bytes].concat()).as_bytes(), b"\n", code.as_bytes()].concat();
    let papers =
        grading::find_papers(Source::decode_loosely("fuzz".to_owned(), &[b"log ", log.as_slice()].concat()));
    assert!(papers.iter().flatten().any(|paper| paper.hand_in == last));
    let grades = finish(async |meter| Grades::run(levels.to_vec(), papers, meter).await);
    assert!(grades.troubles.iter().all(|trouble| !report(trouble, Severity::Error).is_empty()));
    assert!(spreadsheet(&grades, Language::English).is_ok());
}
