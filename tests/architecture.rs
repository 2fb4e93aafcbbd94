//! Checks the structure of `src/`: each layer uses only earlier layers, no imports form a circle, only `game`
//! uses Bevy, and within `game` only `platform` tests for the browser.
//!
//! Each rule is a function that returns a list of all the violations. Test code is exempt from every rule.

#[path = "architecture/source.rs"]
mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::Sources;

/// The folders of `src/`. Each may use only those before it in this list.
const LAYERS: [&str; 13] = [
    "assets", "rules", "search", "level", "store", "workshop", "tutor", "text", "learn", "picture", "game",
    "cli", "internal",
];

/// The dependencies among the entries (files and subfolders) of one folder. `graph[a][b]` exists if `a` uses
/// `b`, and holds an example for the error message: a file in `a`, and the file in `b` that it uses.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, (&'a str, &'a str)>>;

/// Finds the imports that are part of a circle.
///
/// Each folder gets a graph of its own entries. An import becomes an edge in the deepest folder that contains
/// both files: for example, `game/ui/a.rs` using `game/shell/b.rs` is an edge from `ui` to `shell` in the
/// graph of `game`. An edge is part of a circle if there is a path back from its end to its start.
fn circles(sources: &Sources) -> Vec<String> {
    let mut folders: BTreeMap<Vec<&str>, Graph<'_>> = BTreeMap::new();
    for (user, used) in sources.imports() {
        let (from, to): (Vec<&str>, Vec<&str>) = (user.split('/').collect(), used.split('/').collect());
        let depth = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let graph = folders.entry(from[..depth].to_vec()).or_default();
        graph.entry(from[depth]).or_default().entry(to[depth]).or_insert((user, used));
    }
    let mut offences = Vec::new();
    for graph in folders.values() {
        for (from, edges) in graph {
            for (to, (user, used)) in edges {
                if leads_to(graph, to, from) {
                    offences.push(format!("{user} uses {used}, and {to} leads back to {from}"));
                }
            }
        }
    }
    offences
}

fn leads_to(graph: &Graph<'_>, from: &str, to: &str) -> bool {
    let mut seen = BTreeSet::from([from]);
    let mut open = vec![from];
    while let Some(entry) = open.pop() {
        for &next in graph.get(entry).into_iter().flat_map(BTreeMap::keys) {
            if seen.insert(next) {
                open.push(next);
            }
        }
    }
    seen.contains(to)
}

/// The folder at `depth` in a file's path, if the file lies that deep.
fn folder(file: &str, depth: usize) -> Option<&str> {
    let (folders, _) = file.rsplit_once('/')?;
    folders.split('/').nth(depth)
}

fn layers_out_of_order(sources: &Sources) -> Vec<String> {
    let rank = |file: &str| LAYERS.iter().position(|&layer| folder(file, 0) == Some(layer));
    let mut offences = Vec::new();
    for (file, _) in sources.words() {
        if rank(file).is_none() && file != "lib.rs" {
            offences.push(format!("{file} is in no layer"));
        }
    }
    for (user, used) in sources.imports() {
        if rank(user).zip(rank(used)).is_some_and(|(own, other)| other > own) {
            offences.push(format!("{user} uses {used}"));
        }
    }
    offences
}

fn bevy_outside_the_game(sources: &Sources) -> Vec<String> {
    let is_bevy = |word: &String| word == "bevy" || word.starts_with("bevy_");
    let outside = sources.words().filter(|(file, _)| !file.starts_with("game/"));
    outside.filter(|(_, words)| words.iter().any(is_bevy)).map(|(file, _)| file.to_owned()).collect()
}

/// The shared parts of the window are the folders of `game/` other than `screens/`.
fn screens_in_shared_parts(sources: &Sources) -> Vec<String> {
    let is_shared =
        |file: &str| file.starts_with("game/") && folder(file, 1).is_some_and(|name| name != "screens");
    let imports = sources.imports().into_iter();
    let offences = imports.filter(|(user, used)| is_shared(user) && used.starts_with("game/screens/"));
    offences.map(|(user, used)| format!("{user} uses {used}")).collect()
}

/// A game may be named where it is defined, and by the code that presents it: screens, commands and pictures.
fn games_named_in_shared_code(sources: &Sources) -> Vec<String> {
    const MAY_NAME_A_GAME: [&str; 4] = ["level/games/", "game/screens/", "cli/", "picture/"];
    let is_shared = |file: &str| !MAY_NAME_A_GAME.iter().any(|folder| file.starts_with(folder));
    let names_a_game = |words: &BTreeSet<String>| words.contains("CONES") || words.contains("BEST_START");
    let offences = sources.words().filter(|(file, words)| is_shared(file) && names_a_game(words));
    offences.map(|(file, _)| file.to_owned()).collect()
}

fn features_in_the_shell(sources: &Sources) -> Vec<String> {
    let is_feature =
        |file: &str| file.starts_with("game/") && folder(file, 1).is_some_and(|name| name != "shell");
    let imports = sources.imports().into_iter();
    let offences = imports.filter(|(user, used)| user.starts_with("game/shell/") && is_feature(used));
    offences.map(|(user, used)| format!("{user} uses {used}")).collect()
}

fn platform_tests_outside_platform(sources: &Sources) -> Vec<String> {
    let is_elsewhere = |file: &str| file.starts_with("game/") && !file.starts_with("game/platform/");
    let asks = |words: &BTreeSet<String>| words.contains("target_family") || words.contains("IS_WEB");
    let offences = sources.words().filter(|(file, words)| is_elsewhere(file) && asks(words));
    offences.map(|(file, _)| file.to_owned()).collect()
}

#[track_caller]
fn assert_holds(rule: fn(&Sources) -> Vec<String>) {
    let offences = rule(&Sources::of_this_crate());
    assert!(offences.is_empty(), "\n{}\n", offences.join("\n"));
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    assert_holds(circles);
}

#[test]
fn each_layer_uses_only_those_above_it() {
    assert_holds(layers_out_of_order);
}

#[test]
fn only_the_game_knows_bevy() {
    assert_holds(bevy_outside_the_game);
}

#[test]
fn the_shell_imports_no_other_folder_of_the_game() {
    assert_holds(features_in_the_shell);
}

#[test]
fn the_shared_parts_of_the_window_import_no_screen() {
    assert_holds(screens_in_shared_parts);
}

#[test]
fn shared_code_never_asks_which_game_it_has() {
    assert_holds(games_named_in_shared_code);
}

#[test]
fn only_platform_asks_whether_it_is_in_a_browser() {
    assert_holds(platform_tests_outside_platform);
}

/// Tests of the rules themselves, on small made-up crates that break them.
mod fixtures {
    use super::*;

    const A_AND_B: [&str; 2] =
        ["a.rs uses b.rs, and b.rs leads back to a.rs", "b.rs uses a.rs, and a.rs leads back to b.rs"];

    /// The circles in a crate where `a.rs` uses `b.rs`, and `b.rs` contains `code`.
    fn circles_with(code: &str) -> Vec<String> {
        circles(&Sources::new(&[
            ("lib.rs", "mod a; mod b; pub use a::A;"),
            ("a.rs", "use crate::b::B; pub struct A;"),
            ("b.rs", &format!("pub struct B; {code}")),
        ]))
    }

    #[test]
    fn a_circle_is_found_however_the_name_is_reached() {
        for code in [
            "use crate::a::A;",
            "use super::{a::{self as other}};",
            "use super::A as Renamed;",
            "use super::*; fn make() -> A { A }",
            "fn make() { let a: super::a::A = todo!(); }",
            "fn show() { println!(\"{:?}\", crate::A); }",
            "mod inner { use super::super::A; }",
            "#[cfg(test)] fn check<T, U>() {} #[cfg(not(test))] use crate::A;",
        ] {
            assert_eq!(circles_with(code), A_AND_B, "{code}");
        }
    }

    #[test]
    fn tests_comments_and_strings_make_no_circle() {
        for code in [
            "#[cfg(test)] mod tests { use crate::a::A; }",
            "#[cfg(all(test, unix))] use crate::a::A;",
            "/// See [`crate::a::A`].\nconst NAME: &str = \"crate::a::A\";",
        ] {
            assert!(circles_with(code).is_empty(), "{code}");
        }
    }

    #[test]
    fn a_file_of_tests_makes_no_circle() {
        let with = |declaration: &str| {
            circles(&Sources::new(&[
                ("lib.rs", "mod a; mod b;"),
                ("a.rs", "use crate::b::B; pub struct A;"),
                ("b/mod.rs", &format!("pub struct B; {declaration}")),
                ("b/tests.rs", "use crate::a::A;"),
            ]))
        };
        assert_eq!((with("#[cfg(test)] mod tests;").len(), with("mod tests;").len()), (0, 2));
    }

    #[test]
    fn a_circle_may_run_through_three_folders_and_no_two_files() {
        let sources = Sources::new(&[
            ("lib.rs", "mod a; mod b; mod c; mod d;"),
            ("a/mod.rs", "pub mod one; pub mod two;"),
            ("a/one.rs", "use crate::b::B;"),
            ("a/two.rs", "pub struct Two;"),
            ("b/mod.rs", "use crate::c::C; pub struct B;"),
            ("c/mod.rs", "use crate::a::two::Two; use crate::d::D; pub struct C;"),
            ("d.rs", "pub struct D;"),
        ]);
        assert_eq!(circles(&sources).len(), 3);
    }

    #[test]
    fn a_mod_file_may_re_export_a_child_that_uses_it_but_not_call_it() {
        let with = |code: &str| {
            circles(&Sources::new(&[
                ("lib.rs", "mod a;"),
                ("a/mod.rs", &format!("mod child; pub use child::run; pub struct Shared; {code}")),
                ("a/child.rs", "use super::Shared; pub fn run() {}"),
            ]))
        };
        assert_eq!(
            ["", "fn go() { run() }", "fn go() { child::run() }"].map(|code| with(code).len()),
            [0, 2, 2]
        );
    }

    #[test]
    fn a_circle_is_found_in_the_file_of_any_platform() {
        let declaration = r#"#[cfg_attr(unix, path = "a.rs")] #[cfg_attr(windows, path = "c.rs")] mod host;"#;
        let sources = Sources::new(&[
            ("lib.rs", &format!("mod b; {declaration}")),
            ("a.rs", "use crate::b::B; pub struct Host;"),
            ("b.rs", "use crate::host::Host; pub struct B;"),
            ("c.rs", "pub struct Host;"),
        ]);
        assert_eq!(circles(&sources), A_AND_B);
    }

    fn crate_that_breaks_the_rules() -> Sources {
        Sources::new(&[
            ("lib.rs", "mod rules; mod level; mod game; mod stray;"),
            ("stray.rs", ""),
            ("rules/mod.rs", "use crate::level::Level; pub struct Board;"),
            (
                "level/mod.rs",
                "use crate::rules::Board; #[derive(bevy::prelude::Component)] pub struct Level;",
            ),
            ("game/mod.rs", "mod shell; mod play; mod platform; use bevy::prelude::*; pub struct Order;"),
            ("game/shell/mod.rs", "use super::Order; use super::play::Play; fn web() -> bool { IS_WEB }"),
            ("game/play/mod.rs", "#[cfg(target_family = \"wasm\")] pub struct Play;"),
            ("game/platform/mod.rs", "pub const IS_WEB: bool = cfg!(target_family = \"wasm\");"),
        ])
    }

    #[test]
    fn a_shared_part_that_knows_a_screen_or_a_game_is_named() {
        let sources = Sources::new(&[
            ("lib.rs", "mod game;"),
            ("game/mod.rs", "mod app; mod screens; mod ui;"),
            ("game/app.rs", "use super::screens::Play;"),
            ("game/screens/mod.rs", "pub struct Play; fn game() { games::CONES }"),
            ("game/ui/mod.rs", "use super::screens::Play; fn game() { games::CONES }"),
        ]);
        assert_eq!(screens_in_shared_parts(&sources), ["game/ui/mod.rs uses game/screens/mod.rs"]);
        assert_eq!(games_named_in_shared_code(&sources), ["game/ui/mod.rs"]);
    }

    #[test]
    fn each_other_rule_names_all_that_break_it() {
        let sources = crate_that_breaks_the_rules();
        assert_eq!(
            layers_out_of_order(&sources),
            ["stray.rs is in no layer", "rules/mod.rs uses level/mod.rs"]
        );
        assert_eq!(bevy_outside_the_game(&sources), ["level/mod.rs"]);
        assert_eq!(features_in_the_shell(&sources), ["game/shell/mod.rs uses game/play/mod.rs"]);
        assert_eq!(platform_tests_outside_platform(&sources), ["game/play/mod.rs", "game/shell/mod.rs"]);
    }
}
