//! Tests that each mistake in a level gives the right fault, at the right place.

use super::*;
use crate::rules::Piece;

#[track_caller]
fn refused(bytes: impl AsRef<[u8]>) -> (Fault, Option<(usize, usize)>) {
    let error = reading(bytes).unwrap_err();
    (error.fault().clone(), error.position())
}

#[track_caller]
fn ron_with(old: &str, new: &str) -> (Fault, (usize, usize)) {
    let (fault, position) = refused(RON.replacen(old, new, 1));
    (fault, position.unwrap())
}

#[track_caller]
fn judge_with(old: &str, new: &str) -> (Fault, usize) {
    let (fault, position) = refused(JUDGE.replacen(old, new, 1));
    let (line, _) = position.unwrap();
    (fault, line)
}

fn fault_of<Place>((fault, _): (Fault, Place)) -> Fault {
    fault
}

#[test]
fn faults_of_the_map_are_at_their_row() {
    assert_eq!(ron_with(".#....", ".#..."), (Fault::RaggedRow { found: 5, expected: 6 }, (6, 9)));
    assert_eq!(ron_with(".#....", ".#.S.."), (Fault::UnknownTile('S'), (6, 13)));
    assert_eq!(
        refused(r#"Sandbox(name: "", map: [], start: (row: 1, col: 1, facing: North))"#),
        (Fault::EmptyMap, Some((1, 24)))
    );
}

#[test]
fn pieces_on_a_wall_or_off_the_board_are_at_their_field() {
    let (fault, (line, _)) = ron_with("row: 4, col: 2", "row: 2, col: 2");
    assert_eq!((fault, line), (Fault::OnWall { piece: Piece::Start, row: 2, col: 2, first: 1 }, 10));
    for place in ["row: 0, col: 4", "row: 6, col: 4", "row: 2, col: -1", "row: 2, col: 99999999999999999999"]
    {
        let (fault, (line, _)) = ron_with("row: 2, col: 4", place);
        assert_eq!((fault, line), (Fault::OffBoard { piece: Piece::Goal, rows: 5, cols: 6, first: 1 }, 11));
    }
    assert_eq!(fault_of(ron_with("South", "Any")), Fault::StartFacesAny);
}

#[test]
fn an_error_shows_its_line_and_how_to_mend_it() {
    let report = |old, new| {
        let error = reading(RON.replace(old, new)).unwrap_err();
        anstream::adapter::strip_str(&crate::text::report(&error, crate::text::Severity::Error)).to_string()
    };
    let misspelt = report("goal:", "gaol:");
    for part in
        ["unknown name `gaol`", "level:11:5", "11 |     gaol: (row: 2", "|     ^^^^", "did you mean `goal`?"]
    {
        assert!(misspelt.contains(part), "{part} is not in\n{misspelt}");
    }
    assert!(!misspelt.contains(":::"));
    assert!(report("row: 4", "row: 0").contains("count from 1"));
    assert!(report("South", "Suoth").contains("did you mean `South`?"));
}

#[test]
fn faults_of_ron_syntax_are_named() {
    assert_eq!(ron_with("\"Factory floor\",", "\"Factory floor\""), (Fault::Expected(","), (2, 26)));
    assert_eq!(fault_of(ron_with("    name: \"Factory floor\",\n", "")), Fault::MissingField("name"));
    assert_eq!(fault_of(ron_with("map:", "name: \"Again\", map:")), Fault::DuplicateField("name"));
    assert_eq!(fault_of(ron_with("\"Factory floor\"", "7")), Fault::NotAString);
    assert_eq!(fault_of(ron_with("row: 4", "row: 4.5")), Fault::NotANumber("4.5".into()));
    assert_eq!(refused(format!("{RON}more")), (Fault::TrailingText, Some((13, 1))));
    assert_eq!(fault_of(refused(RON.trim_end().trim_end_matches(')'))), Fault::Unclosed('('));
}

#[test]
fn a_newer_version_is_refused_as_such_even_with_new_fields() {
    assert_eq!(fault_of(ron_with("map:", "lasers: [1], version: 99, map:")), Fault::NewerVersion(99));
    assert_eq!(fault_of(ron_with("map:", "version: 0, map:")), Fault::BadVersion);
}

#[test]
fn each_limit_is_named() {
    assert_eq!(fault_of(ron_with("......", &".".repeat(2049))), Fault::TooManyColumns);
    assert_eq!(
        fault_of(ron_with("map: [", &format!("map: [{}", "\"......\",".repeat(2049)))),
        Fault::TooManyRows
    );
    assert_eq!(fault_of(ron_with("map: [", &format!("map: {}", "[".repeat(100_000)))), Fault::TooDeep);
    assert_eq!(judge_with("5 6", "99999 99999"), (Fault::BadSize, 1));
    assert_eq!(fault_of(refused("1 1\n0 0 0\n0\n".repeat(MAX_CASES + 1))), Fault::TooManyCases);
    let endless = source::Source::read_from("stream".into(), std::io::repeat(b'0'), 0);
    assert_eq!(endless.unwrap_err().fault(), &Fault::TooLarge);
}

#[test]
fn other_encodings_are_refused_as_such() {
    let (before, after) = RON.split_once("Factory floor").unwrap();
    let euc_kr = [before.as_bytes(), &[0xb7, 0xce, 0xba, 0xbf], after.as_bytes()].concat();
    assert_eq!(refused(euc_kr), (Fault::NotText, Some((2, 12))));
    assert_eq!(
        fault_of(refused(RON.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())),
        Fault::NotText
    );
    assert_eq!(fault_of(refused([0xff, 0xfe, b'5', 0, b' '])), Fault::NotText);
    assert_eq!(fault_of(refused(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")), Fault::NotText);
    assert_eq!((fault_of(refused(" \n")), fault_of(refused("Dear diary"))), (Fault::Empty, Fault::NoLevel));
}

#[test]
fn a_short_or_long_judge_row_is_an_error_at_that_line_and_shifts_nothing() {
    assert_eq!(judge_with("0 1 0 0 0 0", "0 1 0 0 0"), (Fault::RaggedRow { found: 5, expected: 6 }, 4));
    assert_eq!(judge_with("0 1 0 0 0 0", "0 1 0 0 0 0 0"), (Fault::RaggedRow { found: 7, expected: 6 }, 4));
    assert_eq!(
        judge_with("0 1 0\n0 1 0 0", "0 1\n0 0 1 0 0"),
        (Fault::RaggedRow { found: 5, expected: 6 }, 3)
    );
}

#[test]
fn other_damage_inside_a_judge_case_is_an_error() {
    assert_eq!(judge_with("0 1 0 0 0 0", "0 1 0 2 0 0"), (Fault::BadCell("2".into()), 4));
    assert_eq!(judge_with("5 6", "6 6"), (Fault::MissingRows { found: 5, expected: 6 }, 7));
    assert_eq!(judge_with("5 6", "4 6"), (Fault::ExtraRow { expected: 4 }, 6));
    assert_eq!(judge_with("4 2 3", "4 2 5"), (Fault::BadFacing(Kind::Puzzle), 7));
    assert_eq!(judge_with("2 4 1", "2 4"), (Fault::BadPose(Piece::Goal), 8));
}

const SANDBOX: &str = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";

#[test]
fn a_case_of_the_other_kind_is_named_at_its_head() {
    assert_eq!(refused(format!("{JUDGE}{SANDBOX}")), (Fault::MixedKinds, Some((9, 1))));
    assert_eq!(refused(format!("{SANDBOX}{JUDGE}")), (Fault::MixedKinds, Some((6, 1))));
}

#[test]
fn a_mistyped_size_is_blamed_and_not_the_line_after_it() {
    for (case, size, next) in [(JUDGE, "5 x", 9), (JUDGE, "S 6", 9), (SANDBOX, "3 x", 6)] {
        let mistyped = format!("{size}{}", &case[3..]);
        assert_eq!(refused(format!("{case}{mistyped}{case}")), (Fault::BadSize, Some((next, 1))));
    }
    assert_eq!(judge_with("5 6", "5 x"), (Fault::BadSize, 1));
    assert_eq!(judge_with("5 6", "Case 1\n0 6"), (Fault::BadSize, 2));
}

#[test]
fn a_bad_or_blocked_or_late_command_is_named_by_its_position() {
    let drive = |text| commands::drive(&sample_puzzle(), text);
    assert_eq!(
        drive("R, Go 4").err().unwrap(),
        Fault::BadCommand { word: "Go 4".into(), position: 2 }.at(3..7)
    );
    assert_eq!(drive("R1R3R3R1LL").err().unwrap(), Fault::AfterGoal { position: 10 }.at(9..10));
    assert!(matches!(
        drive("R 2 L").unwrap().blocked.unwrap().fault,
        Fault::RefusedCommand { position: 2, .. }
    ));
}

#[test]
fn a_bad_command_in_a_word_of_several_is_blamed_alone() {
    for (text, word, position, at) in
        [("R1R3R9", "9", 6, 5), ("R1G4R1", "G4", 3, 2), ("RRLX", "X", 4, 3), ("1 rigth", "rigth", 2, 2)]
    {
        let fault = Fault::BadCommand { word: word.into(), position };
        assert_eq!(commands::drive(&sample_puzzle(), text).err(), Some(fault.at(at..at + word.len())));
    }
}

#[test]
fn common_slips_in_ron_get_their_own_advice() {
    let with_note = |note: &str| ron_with("    map:", &format!("    note: {note}\n    map:"));
    assert_eq!(with_note(r#""Say "hi" now","#), (Fault::QuoteInText, (3, 16)));
    assert_eq!(fault_of(with_note(r#""Hint: "go left"","#)), Fault::QuoteInText);
    assert_eq!(with_note("\"One\nand \"two\"\","), (Fault::QuoteInText, (4, 5)));
    assert_eq!(with_note(r#""C:\maps","#), (Fault::BadEscape, (3, 11)));
    assert_eq!(with_note("\"One\ntwo\""), (Fault::Expected(","), (4, 5)));
    assert_eq!(fault_of(with_note("\"One\" author: \"Me\",")), Fault::Expected(","));
    assert_eq!(with_note("\"One,"), (Fault::Unclosed('"'), (3, 11)));
    assert_eq!(ron_with(".#....\"", ".#...."), (Fault::Unclosed('"'), (6, 9)));

    let (misspelt, position) = with_note("\"One\ntwo\",\n    auther: \"Me\",");
    assert!(matches!(misspelt, Fault::UnknownName { .. }) && position == (5, 5), "{misspelt:?}");

    let remark = "# My first level, which has a remark of more than a dozen words above it\nPuzzle(";
    assert_eq!(ron_with("Puzzle(", remark), (Fault::HashComment, (1, 1)));
    assert_eq!(ron_with("map: [", "map: [ #rows"), (Fault::HashComment, (3, 12)));
    assert_eq!(fault_of(ron_with("South)", "South) # Here")), Fault::HashComment);
    assert!(matches!(fault_of(ron_with("map:", "m#p:")), Fault::UnknownName { .. }));
    for start in ["(4, 2, South)", "Pose(4, 2, South)", "[4, 2, South]", "4"] {
        let (fault, (line, _)) = ron_with("(row: 4, col: 2, facing: South)", start);
        assert_eq!((fault, line), (Fault::BadPlacing, 10), "{start}");
    }
}

#[test]
fn a_stored_file_is_not_taken_for_a_damaged_level() {
    for name in ["progress", "drafts", "resume", "settings"] {
        let file = format!("{}/tests/stored/1/{name}.ron", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(fault_of(refused(std::fs::read(file).unwrap())), Fault::StoredFile);
    }
    assert_eq!(fault_of(refused("(version: 7, data: {})")), Fault::StoredFile);
}

#[test]
fn text_with_no_level_is_told_the_forms_that_are_read() {
    let said = reading("Dear diary").unwrap_err().to_string();
    assert!(["RON", "share codes", "1726", "14503"].iter().all(|form| said.contains(form)), "{said}");
}

#[test]
fn words_are_read_up_to_their_limits_and_no_further() {
    for (field, limit) in [("name", 1_000), ("author", 1_000), ("note", 20_000), ("hint", 1_000)] {
        let others = if field == "name" { "" } else { " name: \"\"," };
        let text = |length: usize| {
            RON.replace("name: \"Factory floor\",", &format!("{field}: \"{}\",{others}", "로".repeat(length)))
        };
        assert!(reading(text(limit)).is_ok());
        let (column, cause) = (field.len() + 7, format!("the {field} is longer than the limit of {limit}"));
        assert_eq!(
            reading(text(limit + 1)).unwrap_err().to_string(),
            format!("level:2:{column}: {cause} characters")
        );
    }
    let levels = read_levels(&"n".repeat(2_000), JUDGE.repeat(2).as_bytes()).unwrap();
    assert!(levels[1].name.len() == 1_000 && levels[1].name.ends_with("n 2"));
}

#[cfg(unix)]
#[test]
fn a_device_or_a_pipe_is_refused_without_waiting_for_it() {
    let fault =
        |path: &std::path::Path| files::Files::read(&files::OnDisk, path).unwrap_err().fault().clone();
    assert_eq!(fault("/dev/null".as_ref()), Fault::NotARegularFile);
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("level.ron");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!((fault(&pipe), fault(folder.path())), (Fault::NotARegularFile, Fault::IsAFolder));
}
