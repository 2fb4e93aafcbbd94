//! One check for each reader, on any bytes at all: it must not panic, its errors must print, and
//! what it accepts must survive being written and read again.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::level::source::Source;
use crate::level::{self, Kind, Level, Setup, Spanned, code, commands, edit, judge, ron};
use crate::store::progress::{Outcome, Progress};
use crate::store::{Memory, Storage, Store};
use crate::text::{Severity, report};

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
        assert_eq!(code::read(&code::write(level, case.run.as_deref())).as_ref(), Ok(case));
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

/// A share code as text, and as a payload with a true checksum.
pub fn code(bytes: &[u8]) {
    let payload = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    for prefix in ["pb1-", "pb2-"] {
        level(&[prefix.as_bytes(), bytes].concat(), None);
        level(format!("{prefix}{}", URL_SAFE_NO_PAD.encode(&payload)).as_bytes(), None);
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
            Outcome::Start { .. } => false,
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
