//! Tests of writing and reading share codes.

use base64::Engine;

use super::*;
use crate::rules::{Board, Cell, Facing, Goal, Pose, Tile};

#[test]
fn a_ten_by_ten_level_takes_at_most_60_characters() {
    let corner = Pose { cell: Cell::at(9, 9), facing: Facing::West };
    let goal = Goal { cell: corner.cell, facing: Some(Facing::South) };
    let setup = Setup::with_floor_under_pieces(Board::from_fn(10, 10, |_| Tile::Wall), corner, Some(goal));
    assert!(code::write(&Level::new("", setup), None).len() <= 60);
}

#[test]
fn a_code_cut_off_or_changed_anywhere_is_refused_as_damaged() {
    let code = code::write(&sample(), crate::search::solve(&sample_puzzle()).map(Answer::Run).as_ref());
    for at in 5..code.len() {
        let other = if &code[at..=at] == "a" { "q" } else { "a" };
        for damaged in [code[..at].to_owned(), format!("{}{other}{}", &code[..at], &code[at + 1..])] {
            assert_eq!(reading(&damaged).unwrap_err().fault(), &Fault::Code(CodeFault::Damaged), "{damaged}");
        }
    }
    assert_eq!(reading(code.replace("pb3-", "pb4-")).unwrap_err().fault(), &Fault::Code(CodeFault::Newer));
}

/// A code of the first version that holds `payload`, with a correct checksum.
fn sealed(payload: &[u8]) -> String {
    let bytes = [payload, &crc32fast::hash(payload).to_le_bytes()].concat();
    format!("pb1-{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes))
}

#[test]
fn a_code_past_a_limit_names_that_limit() {
    let said = |code: String| reading(code).unwrap_err().to_string();
    assert!(said(sealed(&[0, 0x81, 0x10, 1, 0])).contains("limit of 2048 cells a side"));
    assert!(said(sealed(&[0, 0, 1, 0])).contains("damaged"));
    let long_run = vec![crate::rules::Command::TurnLeft; 5_000_001];
    assert!(said(code::write(&sample(), Some(&Answer::Run(long_run)))).contains("limit of 5000000 commands"));
}

#[test]
fn a_key_follows_the_board_and_pieces_alone_and_never_changes() {
    assert_eq!(sample().setup.key(), Key("07991201396751a88fb3a576f35b279e".into()));
    assert_ne!(edit::turn(&sample().setup, crate::rules::Piece::Goal).key(), sample().setup.key());
}

fn code_named(name: &str) -> String {
    code::write(&Level { name: name.into(), ..sample() }, None)
}

fn names(text: &str) -> Vec<String> {
    reading(text).unwrap().cases().map(|case| case.level.name.clone()).collect()
}

#[test]
fn a_code_or_a_link_on_each_line_is_a_pack_even_if_wrapped_or_under_titles() {
    let (one, two) = (code_named("One"), code_named("Two"));
    for text in [
        format!("{one}\n{two}\n"),
        format!("https://example.org/#{one}\r\n\r\nhttps://example.org/#{two}"),
        format!("{}\n{}\n{}\n{}\n", &one[..12], &one[12..], &two[..9], &two[9..]),
        format!("Week one\n{one}\nAnd then: {two}\nGood luck\n"),
    ] {
        assert_eq!(names(&text), ["One", "Two"], "{text}");
    }
    let error = reading(format!("{one}\n{}\n{one}", &two[..20])).unwrap_err();
    assert_eq!((error.fault(), error.position()), (&Fault::Code(CodeFault::Damaged), Some((2, 1))));
    assert_eq!(reading(format!("{one}\n").repeat(MAX_CASES + 1)).unwrap_err().fault(), &Fault::TooManyCases);
}

#[test]
fn a_wrapped_code_is_one_even_where_a_line_begins_as_a_code_does() {
    // After a header of six bytes, the first three bytes of this map are encoded as `pb1-`.
    let payload = [&[0, 24, 1, 0x84, 0x80, 0][..], &[0xa5, 0xbd, 0x7e], &[0, 0, 0]].concat();
    let code = sealed(&payload);
    let wrapped = format!("{}\n{}", &code[..12], &code[12..]);
    assert!(wrapped.contains("\npb1-"));
    assert_eq!(names(&wrapped), [""]);
}

#[test]
fn long_words_in_a_code_are_refused_in_a_level_but_not_in_a_draft() {
    let long = code_named(&"로".repeat(MAX_NAME + 1));
    assert!(code::read(&long).is_ok());
    for (text, line) in [(long.clone(), 1), (format!("{}\n{long}", code_named("One")), 2)] {
        let error = reading(text).unwrap_err();
        assert_eq!((error.fault(), error.position()), (&Fault::TooLong(TextField::Name), Some((line, 1))));
    }
}

#[test]
fn a_code_is_letters_and_digits_and_is_read_in_either_case() {
    for level in crate::level::campaign::packs().iter().flat_map(|pack| pack.levels()).map(|(level, _)| level)
    {
        let code = code::write(level, None);
        assert!(
            code.strip_prefix("pb3-").unwrap().chars().all(|digit| digit.is_ascii_alphanumeric()),
            "{code}"
        );
        assert_eq!(&code::read(&code.to_uppercase()).unwrap().level, level);
    }
}

#[test]
fn a_field_or_a_kind_from_a_later_release_is_called_newer() {
    let bytes = data_encoding::BASE32_NOPAD_NOCASE.decode(&code_named("One").as_bytes()[4..]).unwrap();
    let content = &bytes[1..bytes.len() - 4];
    let with_a_field = |tag: u8| [&content[..content.len() - 1], &[1, tag, 2, b'h', b'i']].concat();
    for content in [with_a_field(3), with_a_field(99), vec![9, 1, 2, 3]] {
        let sealed = [&[content.len() as u8], content.as_slice()].concat();
        let bytes = [sealed.as_slice(), &crc32fast::hash(&sealed).to_le_bytes()].concat();
        let error = reading(format!("pb3-{}", data_encoding::BASE32_NOPAD.encode(&bytes))).unwrap_err();
        assert!(error.to_string().contains("made by a newer Parbot"), "{error}");
    }
}

#[test]
fn the_stored_codes_of_the_third_version_open_whole_and_are_written_as_they_were() {
    let level = ron::read(include_str!("../../../tests/stored/2/level.ron")).unwrap();
    assert_eq!(code::write(&level, None), include_str!("../../../tests/stored/3/level.code").trim());
    assert_eq!(code::read(include_str!("../../../tests/stored/3/level.code")).unwrap().level, level);
    let [second, third] = [
        include_str!("../../../tests/stored/2/pack.code"),
        include_str!("../../../tests/stored/3/pack.code"),
    ];
    assert_eq!(code::read_any(third).unwrap(), code::read_any(second).unwrap());
    let Ok(code::Content::HandIn(hand_in)) =
        code::read_any(include_str!("../../../tests/stored/3/hand-in.code"))
    else {
        panic!()
    };
    assert_eq!(
        (hand_in.student.as_str(), hand_in.profile, hand_in.entries.len()),
        ("김민지", Some(ProfileMark(1726)), 3)
    );
}
