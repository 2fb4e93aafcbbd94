//! Tests of machines and the `commands` field, in each format.

use super::*;
use crate::rules::examples::cell;
use crate::rules::{Command, CommandSet, Excess, Piece, Tile};

const STORED_RON: &str = include_str!("../../../tests/stored/2/level.ron");
const STORED_CODE: &str = include_str!("../../../tests/stored/2/level.code");

fn stored() -> Level {
    reading(STORED_RON).unwrap().first.level
}

/// Replaces `old` with `new` in the stored level, and returns the resulting fault with its line and column.
fn fault_with(old: &str, new: &str) -> (Fault, (usize, usize)) {
    let error = reading(STORED_RON.replace(old, new)).unwrap_err();
    (error.fault().clone(), error.position().unwrap())
}

#[test]
fn the_stored_samples_of_the_second_versions_open_whole_and_keep_their_key() {
    assert_eq!(ron::write(&stored()), STORED_RON);
    assert_eq!(reading(STORED_CODE).unwrap().first.level, stored());
    assert_eq!(code::read(&code::write(&stored(), None)).unwrap().level, stored());
    assert_eq!(stored().setup.key(), Key("13faebb8b3f4417085ca85db823eec0e".into()));
    assert_ne!(stored().setup.with_commands(CommandSet::ALL).key(), stored().setup.key());
}

#[test]
fn a_plain_level_is_written_in_the_first_version_of_ron() {
    assert_eq!(ron::write(&sample()), RON);
    let all = "commands: [TurnRight, TurnLeft, Go1, Go2, Go3], version: 2, map:";
    assert_eq!(reading(RON.replace("map:", all)).unwrap().first.level, sample());
}

#[test]
fn the_version_may_be_left_out_and_commands_spelt_as_a_run_is() {
    let typed =
        STORED_RON.replace("    version: 2,\n", "").replace("Go2, Go3, TurnLeft", "2, \"Go 3\", left, L");
    assert_eq!(reading(typed).unwrap().first.level, stored());
}

#[test]
fn each_fault_of_a_machine_is_at_its_cell() {
    let ninth = Fault::Excess(Excess::Parcel(cell(4, 4)));
    assert_eq!(fault_with("*#^<~.\",\n        \".L.R=.", "****~.\",\n        \"****=."), (ninth, (10, 13)));
    let on_a_belt = Fault::OnMachine { piece: Piece::Start, machine: Tile::BeltEast, cell: cell(1, 3) };
    assert_eq!(fault_with("row: 1, col: 1", "row: 1, col: 3"), (on_a_belt, (12, 18)));

    let sandbox = "Sandbox(name: \"\", map: [\"..\", \" .~\"], start: (row: 1, col: 1, facing: East))";
    let error = reading(sandbox).unwrap_err();
    let grate = Fault::MachineInSandbox { machine: Tile::Grate, cell: cell(2, 2) };
    assert_eq!((error.fault(), error.position()), (&grate, Some((1, 34))));

    let rows = format!("\"{}\",", ".".repeat(100)).repeat(99);
    let large = RON.replace("\"......\",", &format!("{rows}\n\"********o{}\"]/*", ".".repeat(91)));
    let error = reading(large.replace("    ],", "*/,")).unwrap_err();
    assert_eq!(
        (error.fault(), error.position()),
        (&Fault::Excess(Excess::Cells { most: 8192 }), Some((5, 10)))
    );
}

#[test]
fn each_fault_of_the_commands_is_at_its_word() {
    let unknown = |found: &str| Fault::UnknownName { found: found.into(), allowed: Command::NAMES };
    assert_eq!(fault_with("Go2, Go3, TurnLeft, TurnRight", ""), (Fault::NoCommands, (14, 15)));
    assert_eq!(fault_with("Go3", "Go4"), (unknown("Go4"), (14, 21)));
    assert_eq!(fault_with("Go3", "Go 3"), (unknown("Go 3"), (14, 21)));
    assert_eq!(fault_with("[Go2, Go3, TurnLeft, TurnRight]", "Go2"), (Fault::Expected("["), (14, 15)));
}

#[test]
fn saving_adds_and_removes_the_new_fields_and_keeps_the_comments_in_place() {
    let plain = RON.replace("    map: [", "    // The floor.\n    map: [");
    let broken = Level { setup: edit::toggle_command(&sample().setup, Command::Go1).unwrap(), ..sample() };
    let fields = "    version: 2,\n    commands: [Go2, Go3, TurnLeft, TurnRight],\n    // The floor.";
    let saved = ron::rewrite(&plain, &broken);
    assert_eq!(saved, plain.replace("    // The floor.", fields));
    assert_eq!(ron::rewrite(&saved, &sample()), plain.replace("    // The", "    version: 1,\n    // The"));
}

#[test]
fn judge_text_refuses_what_it_cannot_hold() {
    assert_eq!(judge::write(&stored().setup), Err(judge::Unwritable::Machines));
    let broken = edit::toggle_command(&sample().setup, Command::Go1).unwrap();
    assert_eq!(judge::write(&broken), Err(judge::Unwritable::MissingCommands));
}

#[test]
fn a_code_of_something_that_is_not_known_is_from_a_newer_parbot() {
    use base64::Engine;
    let bytes = [&[4][..], &crc32fast::hash(&[4]).to_le_bytes()].concat();
    let code = format!("pb2-{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes));
    assert_eq!(reading(code).unwrap_err().fault(), &Fault::Code(CodeFault::Newer));
}

#[test]
fn each_example_in_the_manual_is_won_at_par_by_its_run() {
    let manual = [include_str!("../../../docs/playing.md"), include_str!("../../../docs/search.md")].concat();
    let parts: Vec<&str> = manual.split("` wins at par.").collect();
    assert_eq!(parts.len(), 7);
    for pair in parts.windows(2) {
        let (_, typed) = pair[0].rsplit_once('`').unwrap();
        let level = ron::read(pair[1].split("```").nth(1).unwrap().trim_start_matches("ron")).unwrap();
        let puzzle = level.setup.puzzle().unwrap();
        let run = commands::drive(puzzle, typed).unwrap().run;
        assert_eq!((run.is_finished(), Some(run.count())), (true, crate::par(puzzle)), "{}", level.name);
    }
    let tour = reading(include_str!("../../../docs/night-delivery.ron")).unwrap().first.level.setup;
    assert!(crate::par(tour.puzzle().unwrap()).is_some());
}
