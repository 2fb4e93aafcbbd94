//! One check for each reader, on any bytes at all: it must not panic, its errors must print, and
//! what it accepts must survive being written and read again.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use data_encoding::BASE32_NOPAD;

use crate::level::StoredAnswer;
use crate::level::containers;
use crate::level::grading::{self, Grades, Joined};
use crate::level::pack::Pack;
use crate::level::source::Source;
use crate::level::{
    self, Entry, HandIn, Kind, Level, ProfileMark, Setup, Spanned, code, commands, edit, judge, ron,
};
use crate::search::job::finish;
use crate::store::progress::Progress;
use crate::store::{Memory, Storage, Store};
use crate::text::{Language, Severity, as_csv, report};
use crate::workshop::import::Imported;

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
        assert_eq!(code::read(&code::write(&case.level, case.attempt.as_ref())).as_ref(), Ok(case));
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
    let with_a_checksum = |bytes: &[u8]| [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    if prefix != "pb3-" {
        return format!("{prefix}{}", URL_SAFE_NO_PAD.encode(with_a_checksum(payload)));
    }
    // Three bytes of seven bits hold the length of any input of the fuzzer's.
    let length =
        [payload.len() as u8 | 0x80, (payload.len() >> 7) as u8 | 0x80, (payload.len() >> 14) as u8 & 0x7f];
    format!("{prefix}{}", BASE32_NOPAD.encode(&with_a_checksum(&[&length, payload].concat())))
}

/// A share code as text, and as a payload with a true checksum.
pub fn code(bytes: &[u8]) {
    for prefix in ["pb1-", "pb2-", "pb3-"] {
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
        let is_a_win = |run: &StoredAnswer| match run {
            StoredAnswer::Run(letters) => {
                commands::drive(puzzle, letters).is_ok_and(|driven| driven.run.is_finished())
            }
            StoredAnswer::Start { .. } | StoredAnswer::Cones(_) => false,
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
    let as_a_code = |prefix: &str| sealed(prefix, &[&[2], bytes].concat()).into_bytes();
    for bytes in [bytes.to_vec(), as_a_code("pb2-"), as_a_code("pb3-")] {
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
    let last =
        HandIn { student: "Last".to_owned(), profile: Some(ProfileMark(7)), title: String::new(), entries };
    let Ok(code) = code::write_hand_in(&last) else { return };
    let [second, third] = ["pb2-", "pb3-"].map(|prefix| sealed(prefix, &[&[3], bytes].concat()));
    let log = [b"log ", bytes, format!("\n{second}\n{third}\n{code}").as_bytes()].concat();
    let papers = grading::find_papers("fuzz".to_owned(), &log);
    assert!(papers.iter().any(|paper| paper.hand_in().as_ref() == Ok(&last)));
    let grades = finish(async |meter| Grades::run(levels.to_vec(), &papers, &Joined::default(), meter).await);
    assert!(grades.troubles.iter().all(|trouble| !report(&trouble.error, Severity::Error).is_empty()));
    let count = grades.count;
    assert_eq!(count.graded + count.unusable + count.links + count.without_a_code, papers.len());
    assert!(as_csv(&grades, Language::English).is_ok());
}

/// Any text round a code. The scanner must find that code, and its sightings must come in order.
pub fn scanner(bytes: &[u8]) {
    let level = Level::new("Hidden", edit::blank(Kind::Puzzle));
    let text = String::from_utf8_lossy(bytes);
    let (before, after) = text.split_at(text.floor_char_boundary(text.len() / 2));
    let text = format!("{before}{}{after}", code::write(&level, None));
    let found_codes: Vec<code::FoundCode> = code::find(&text).collect();
    assert!(found_codes.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
    let is_the_level =
        |content: &code::Content| matches!(content, code::Content::Level(case) if case.level == level);
    assert!(found_codes.iter().any(|found_code| found_code.content.as_ref().is_ok_and(is_the_level)));
}

/// A zip file, a mail and a mailbox, as hand-ins, as levels and as an export.
pub fn container(bytes: &[u8]) {
    let printed = |error: level::ReadError| assert!(!report(&error, Severity::Error).is_empty());
    for beginning in [&b""[..], b"PK\x03\x04", b"MIME-Version: 1.0\n", b"From a\nMIME-Version: 1.0\n"] {
        let bytes = [beginning, bytes].concat();
        assert!(!grading::find_papers("fuzz".to_owned(), &bytes).is_empty());
        if let Err(error) = Imported::read("fuzz", &bytes) {
            printed(error);
        }
        if let Err(error) = containers::text_of("fuzz".to_owned(), bytes) {
            printed(error);
        }
    }
}
