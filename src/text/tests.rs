//! Tests that the Fluent files agree with the code and with each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::language::{ENGLISH, KOREAN};
use super::*;
use crate::assets::AssetFile;
use crate::level::pack::Home;
use crate::level::{campaign, slug};
use crate::search::mistakes::Mistake;

/// Maps the id of each message in these Fluent files to the variables and attributes that it has.
fn messages(files: &[&str]) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut id) = (BTreeMap::new(), String::new());
    for file in files {
        assert!(FluentResource::try_new((*file).to_owned()).is_ok());
        for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap().to_owned();
                assert!(all.insert(id.clone(), BTreeSet::new()).is_none(), "{id} is there twice");
            }
            let parts =
                line.split(' ').filter(|word| word.starts_with('$') || [".help", ".touch"].contains(word));
            all.get_mut(&id).unwrap().extend(parts.map(str::to_owned));
        }
    }
    all
}

/// All of the crate's source code except this file, with the white space removed.
fn source() -> String {
    let files =
        walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).into_iter().map(Result::unwrap);
    let is_source = |path: &std::path::Path| path.is_file() && !path.ends_with("text/tests.rs");
    let texts =
        files.filter(|file| is_source(file.path())).map(|file| std::fs::read_to_string(file.path()).unwrap());
    texts.collect::<String>().split_whitespace().collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    let (english, source) = (messages(&ENGLISH.map(AssetFile::text)), source());
    for id in source.split("say!(\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(english.contains_key(id), "{id} is missing");
    }
    let folder =
        |home: &Home| if let Home::BuiltIn(folder) = home { format!("pack-{folder}") } else { String::new() };
    // The ids that are built while the program runs, and so are not spelled out in the source.
    let mut built: Vec<String> = campaign::packs().iter().map(|pack| folder(&pack.home)).collect();
    built.extend(machines::message_ids());
    let rivals = Mistake::ALL.into_iter().filter(|&mistake| mistake != Mistake::RecursionLimit);
    built.extend(rivals.map(|mistake| format!("rival-{}", mistake.name().replace('_', "-"))));
    let missing: Vec<&String> = built.iter().filter(|&id| !english.contains_key(id)).collect();
    assert!(missing.is_empty(), "{missing:?} are missing");
    for id in english.keys() {
        assert!(source.contains(&format!("\"{id}\"")) || built.contains(id), "{id} is unused");
    }
}

#[test]
fn korean_has_every_message_of_the_window_and_of_the_campaign_and_no_other() {
    let terminal = messages(&[include_str!("../../assets/text/en/terminal.ftl")]);
    let mut wanted = messages(&ENGLISH.map(AssetFile::text));
    wanted.retain(|id, _| !terminal.contains_key(id));
    for level in campaign::packs().iter().flat_map(|pack| &pack.slots).filter_map(|slot| slot.level()) {
        let parts = [("level", &level.name), ("note", &level.note), ("hint-for", &level.hint)]
            .into_iter()
            .filter(|(_, words)| !words.is_empty());
        wanted.extend(parts.map(|(part, _)| (format!("{part}-{}", slug(&level.name)), BTreeSet::new())));
    }
    let korean = messages(&KOREAN.map(AssetFile::text));
    for id in wanted.keys().chain(korean.keys()) {
        assert_eq!(korean.get(id), wanted.get(id), "{id}");
    }
}

#[test]
fn a_message_that_speaks_of_keys_or_the_mouse_has_words_for_a_touch_screen() {
    // These messages belong to the list of keys, which is not shown on a touch screen.
    let about_keys = ["rebind-help", "key-shared", "press-a-key"];
    let window = include_str!("../../assets/text/en/window.ftl");
    let window = &[window, include_str!("../../assets/text/en/lessons.ftl")].concat();
    let all = messages(&[window]);
    let is_for_a_desk = |words: &str| {
        ["$key", "press ", "click", "point at"].iter().any(|word| words.to_lowercase().contains(word))
    };
    for (id, words) in window.lines().filter_map(|line| line.split_once(" = ")) {
        if id.trim() == ".touch" {
            assert!(!is_for_a_desk(words), "{words}");
        } else if is_for_a_desk(words) && !about_keys.contains(&id) {
            assert!(all[id].contains(".touch"), "{id}");
        }
    }
}

#[test]
fn the_help_for_an_unknown_tile_lists_every_tile_in_each_language() {
    for files in [&ENGLISH[..], &KOREAN[..]] {
        let text: String = files.iter().map(|file| file.text()).collect();
        let help = text.lines().skip_while(|line| !line.starts_with("fault-unknown-tile ")).nth(1).unwrap();
        let quoted: String = help.split('`').skip(1).step_by(2).collect();
        for tile in crate::rules::Tile::ALL {
            assert!(quoted.contains(tile.symbol()), "fault-unknown-tile does not list {tile:?}");
        }
    }
}

#[test]
fn a_language_is_chosen_by_its_tag_whatever_the_region() {
    let chosen = ["ko-KR", "ko", "kok-IN", "fr"].map(|tag| Language::chosen(Some(tag)));
    assert_eq!(chosen, [Language::Korean, Language::Korean, Language::English, Language::English]);
}

#[test]
fn a_users_text_stays_text() {
    let phrase = say!("by-author", author = "{ $x }\u{1b}[2J\n".to_owned());
    assert_eq!(phrase.to_string(), "by { $x }\\u{1b}[2J\\n");
}

#[test]
fn a_message_that_korean_lacks_is_said_in_english() {
    assert_eq!(Language::Korean.say(&say!("cli-no-route")), "there is no route from the start to the goal");
}
