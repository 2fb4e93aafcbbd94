//! The checks that the fuzzer runs, one for each reader of untrusted input. Whatever the bytes are, a reader
//! must not panic, its errors must be printable, and anything that it accepts must be the same after being
//! written and read again.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use data_encoding::BASE32_NOPAD;

use crate::level::grading::{self, Grades, Joined};
use crate::level::pack::Pack;
use crate::level::source::Source;
use crate::level::{
    self, HandIn, HandInEntry, Kind, Level, ProfileMark, Setup, Spanned, StoredAnswer, code, commands,
    containers, edit, judge, ron,
};
use crate::search::job::finish;
use crate::store::progress::Progress;
use crate::store::{Memory, Storage, Store};
use crate::text::{Language, Severity, as_csv, report};
use crate::workshop::import::Imported;

/// Reads levels in any format, and checks that each survives a round trip through every format. Returns the
/// decoded text and the first level, if the bytes could be read.
fn check_level(bytes: &[u8], preferred: Option<Kind>) -> Option<(String, Level)> {
    let assert_prints = |error: &level::ReadError| assert!(!report(error, Severity::Error).is_empty());
    let source = Source::decode("fuzz".to_owned(), bytes.to_vec()).inspect_err(assert_prints).ok()?;
    let reading = level::read(&source, preferred).inspect_err(assert_prints).ok()?;
    for warning in &reading.warnings {
        assert_prints(warning);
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

/// Checks the RON reader, and that a changed level reads back correctly after being saved over the text.
pub fn ron(bytes: &[u8]) {
    if let Some((text, old)) = check_level(bytes, None)
        && ron::is_ron(&text)
        && !ron::is_pack(&text)
    {
        let name = old.note.chars().take(level::MAX_NAME - 1).chain(['"']).collect();
        let new = Level { name, setup: edit::rotate(&old.setup), ..old };
        assert_eq!(ron::read(&ron::rewrite(&text, &new)), Ok(new));
    }
}

/// Checks the reader of judge text, with no kind of level preferred and then with each kind.
pub fn judge(bytes: &[u8]) {
    for preferred in [None, Some(Kind::Puzzle), Some(Kind::Sandbox)] {
        check_level(bytes, preferred);
    }
}

/// Wraps `payload` as a code with a correct checksum. Random text almost never has one, so without this the
/// fuzzer would not get as far as the code that reads payloads.
fn code_with_payload(prefix: &str, payload: &[u8]) -> String {
    let with_a_checksum = |bytes: &[u8]| [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    if prefix != "pb3-" {
        return format!("{prefix}{}", URL_SAFE_NO_PAD.encode(with_a_checksum(payload)));
    }
    // The length is written as three bytes of seven bits each, which is enough for any input of the fuzzer's.
    let length =
        [payload.len() as u8 | 0x80, (payload.len() >> 7) as u8 | 0x80, (payload.len() >> 14) as u8 & 0x7f];
    format!("{prefix}{}", BASE32_NOPAD.encode(&with_a_checksum(&[&length, payload].concat())))
}

/// Checks the reader of share codes, using the bytes both as a code's text and as its payload.
pub fn code(bytes: &[u8]) {
    for prefix in ["pb1-", "pb2-", "pb3-"] {
        check_level(&[prefix.as_bytes(), bytes].concat(), None);
        check_level(code_with_payload(prefix, bytes).as_bytes(), None);
    }
}

/// Checks the reader of command lists, by running the commands on the editor's blank board.
pub fn commands(bytes: &[u8]) {
    let source = Source::new("fuzz", String::from_utf8_lossy(bytes));
    let Setup::Puzzle(puzzle) = edit::blank(Kind::Puzzle) else { return };
    let assert_prints = |fault: Spanned| assert!(!report(&source.error(fault), Severity::Error).is_empty());
    match commands::drive(&puzzle, &source.text) {
        Err(fault) => assert_prints(fault),
        Ok(driven) => {
            if let Some(blocked) = driven.blocked {
                assert_prints(blocked);
            }
            let again = commands::drive(&puzzle, &commands::write(driven.run.commands()));
            assert_eq!(again.map(|again| again.run), Ok(driven.run));
        }
    }
}

/// Checks the reader of `progress.ron`. A result that passes verification must really win, and a file that
/// cannot be read must not be overwritten by the next save.
pub fn progress(bytes: &[u8]) {
    let storage = Arc::new(Memory::default());
    let store = Store(storage.clone());
    assert!(storage.write("progress.ron", bytes).is_ok());
    let blank = edit::blank(Kind::Puzzle);
    let Some(puzzle) = blank.puzzle() else { return };
    let (progress, troubles) = store.load::<Progress>();
    for mut record in progress.0.values().cloned() {
        record.verify(&blank, crate::par);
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

/// Checks the readers of packs, using the bytes as a pack's file, as the payload of a pack's code, and as a
/// folder's cover.
pub fn pack(bytes: &[u8]) {
    let as_a_code = |prefix: &str| code_with_payload(prefix, &[&[2], bytes].concat()).into_bytes();
    for bytes in [bytes.to_vec(), as_a_code("pb2-"), as_a_code("pb3-")] {
        let Some((text, _)) = check_level(&bytes, None) else { continue };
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

/// Checks grading, using the bytes both as the text of a chat log and as the payload of hand-ins. A valid
/// hand-in at the end of the log must be found, whatever comes before it.
pub fn hand_in(bytes: &[u8]) {
    let levels = [Kind::Puzzle, Kind::Sandbox]
        .map(edit::blank)
        .map(|setup| (Level::new("Blank", setup.clone()), setup.key()));
    let entries = vec![HandInEntry { board: levels[0].1.board_id(), answer: None, is_assisted: false }];
    let last =
        HandIn { student: "Last".to_owned(), profile: Some(ProfileMark(7)), title: String::new(), entries };
    let Ok(code) = code::write_hand_in(&last) else { return };
    let [second, third] = ["pb2-", "pb3-"].map(|prefix| code_with_payload(prefix, &[&[3], bytes].concat()));
    let log = [b"log ", bytes, format!("\n{second}\n{third}\n{code}").as_bytes()].concat();
    let papers = grading::find_papers("fuzz".to_owned(), &log);
    assert!(papers.iter().any(|paper| paper.hand_in().as_ref() == Ok(&last)));
    let grades = finish(async |meter| Grades::run(levels.to_vec(), &papers, &Joined::default(), meter).await);
    assert!(grades.troubles.iter().all(|trouble| !report(&trouble.error, Severity::Error).is_empty()));
    let count = grades.count;
    assert_eq!(count.graded + count.unusable + count.links + count.without_a_code, papers.len());
    assert!(as_csv(&grades, Language::English).is_ok());
}

/// Checks the scanner, by putting a valid code in the middle of the bytes. The scanner must find that code,
/// and the codes that it finds must be in order and must not overlap.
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

/// Checks the readers of zip files, mail and mailboxes. The bytes are given each one's signature in turn, and
/// are read as hand-ins, as an export and as levels.
pub fn container(bytes: &[u8]) {
    let assert_prints = |error: level::ReadError| assert!(!report(&error, Severity::Error).is_empty());
    for beginning in [&b""[..], b"PK\x03\x04", b"MIME-Version: 1.0\n", b"From a\nMIME-Version: 1.0\n"] {
        let bytes = [beginning, bytes].concat();
        assert!(!grading::find_papers("fuzz".to_owned(), &bytes).is_empty());
        if let Err(error) = Imported::read("fuzz", &bytes) {
            assert_prints(error);
        }
        if let Err(error) = containers::text_of("fuzz".to_owned(), bytes) {
            assert_prints(error);
        }
    }
}
