//! What levels and packs are called on screen. Built-in ones are translated, and users' own are shown as written.

use super::{Phrase, built_in, say};
use crate::level::Level;
use crate::level::pack::{Home, Pack};

pub fn level_name(home: &Home, level: &Level) -> Phrase {
    if level.name.trim().is_empty() {
        return say!("untitled");
    }
    match home {
        Home::BuiltIn(_) => built_in("level", &level.name, &level.name),
        Home::Daily(date) => say!("daily-name", date = date.to_string()),
        Home::Path(_) | Home::Received(_) | Home::Nowhere => Phrase::from(&level.name),
    }
}

/// `None` if the level has no note.
pub fn level_note(home: &Home, level: &Level) -> Option<Phrase> {
    optional_words(home, level, "note", &level.note)
}

/// `None` if the level has no written hint.
pub fn level_hint(home: &Home, level: &Level) -> Option<Phrase> {
    optional_words(home, level, "hint-for", &level.hint)
}

/// `words` of the level, unless they are blank. `part` begins the id of a built-in level's translation.
fn optional_words(home: &Home, level: &Level, part: &str, words: &String) -> Option<Phrase> {
    if words.trim().is_empty() {
        return None;
    }
    Some(match home {
        Home::BuiltIn(_) => built_in(part, &level.name, words),
        Home::Path(_) | Home::Daily(_) | Home::Received(_) | Home::Nowhere => Phrase::from(words),
    })
}

pub fn pack_name(pack: &Pack) -> Phrase {
    pack.title().map_or_else(|| home_name(&pack.home), Phrase::from)
}

/// What a pack is called when it has no title, or has not been read.
pub fn home_name(home: &Home) -> Phrase {
    match home {
        Home::BuiltIn(folder) => say!(format!("pack-{folder}")),
        Home::Path(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned().into(),
        Home::Daily(_) => say!("do-daily"),
        Home::Received(_) | Home::Nowhere => say!("pasted"),
    }
}
