//! Property tests: every level survives being written and read, and damaged input never causes a panic.

use proptest::prelude::*;

use super::*;
use crate::internal::fuzz;
use crate::rules::examples::{any_factory, any_puzzle, any_sandbox, seeded};

fn any_level() -> impl Strategy<Value = Level> {
    let setup = prop_oneof![
        any_puzzle(1..9).prop_map(Setup::Puzzle),
        any_factory(1..9).prop_map(Setup::Puzzle),
        any_sandbox(1..9).prop_map(Setup::Sandbox)
    ];
    let words = || "(?s)[\"\\\\\n\u{1b}/*로.]{0,6}.{0,4}";
    let challenge = prop::sample::select(vec![None, Some(games::BEST_START), Some(games::CONES)]);
    (words(), words(), words(), words(), setup, challenge).prop_map(
        |(name, author, note, hint, setup, challenge)| {
            let challenge = setup.sandbox().and(challenge);
            Level { name, author, note, hint, setup, challenge }
        },
    )
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn writing_and_reading_a_level_loses_nothing(level in any_level(), other in any_level()) {
        let text = ron::write(&level);
        prop_assert!(!text.bytes().any(|byte| byte == 0x1b));
        prop_assert_eq!(&reading(&text).unwrap().first.level, &level);
        prop_assert_eq!(&reading(ron::rewrite(&text, &other)).unwrap().first.level, &other);

        let run = level.setup.puzzle().and_then(crate::search::solve);
        let attempt = run.map(Answer::Run);
        prop_assert_eq!(reading(code::write(&level, attempt.as_ref())).unwrap().first, LevelAndRun { level: level.clone(), attempt });

        match judge::write(&level.setup) {
            Ok(text) => prop_assert_eq!(judge::read(&text, Some(level.setup.kind())).unwrap().setups, [level.setup]),
            Err(_) => prop_assert!(!level.setup.is_plain() || level.setup.goal().unwrap().facing.is_none()),
        }
    }

    #[test]
    fn a_damaged_file_is_read_whole_or_refused_and_never_panics(
        level in any_level(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, prop::collection::vec(any::<u8>(), 0..3)), 1..4),
    ) {
        for text in [ron::write(&level), code::write(&level, None), judge::write(&level.setup).unwrap_or_default()] {
            let mut bytes = text.into_bytes();
            for (at, cut, new) in &damage {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + cut), new.iter().copied());
            }
            fuzz::ron(&bytes);
            fuzz::judge(&bytes);
        }
    }

    #[test]
    fn a_tidy_puzzle_is_read_with_any_line_ends_and_a_slip_in_it_never_panics(
        puzzle in any_puzzle(1..9),
        ending in "[ \t]{0,2}\r?\n",
        (at, cut, slip) in (any::<prop::sample::Index>(), 0..3_usize, "[0-2 ,\r\n로]{0,3}|\n9{60,70}"),
    ) {
        let setup = Setup::Puzzle(puzzle);
        if let Ok(mut text) = judge::write(&setup).map(|text| text.replace('\n', &ending)) {
            prop_assert_eq!(reading(&text).unwrap().first.level.setup, setup);
            fuzz::judge(format!("{text}{slip}").as_bytes());
            fuzz::judge(text.repeat(2).as_bytes());
            let at = at.index(text.len());
            fuzz::judge(&text.as_bytes()[..at]);
            text.replace_range(at..text.len().min(at + cut), &slip);
            fuzz::judge(text.as_bytes());
        }
    }
}

#[test]
fn the_fuzzers_kept_inputs_pass() {
    let readers: [(&str, fn(&[u8])); 7] = [
        ("pack", fuzz::pack),
        ("hand_in", fuzz::hand_in),
        ("ron", fuzz::ron),
        ("judge", fuzz::judge),
        ("code", fuzz::code),
        ("commands", fuzz::commands),
        ("progress", fuzz::progress),
    ];
    for (name, check) in readers {
        for file in
            std::fs::read_dir(format!("{}/tests/fuzz/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
        {
            check(&std::fs::read(file.unwrap().path()).unwrap());
        }
    }
}
