//! Finds fonts installed on the system, for names written in scripts that the game's own fonts lack.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{Blob, Collection, CollectionOptions, FamilyId, Script};
use skrifa::{FontRef, MetadataProvider};
use unicode_script::UnicodeScript;

#[derive(Clone, Copy, Debug)]
pub struct SystemFont {
    /// Identifies the font. Fonts are numbered from 0 in the order in which they are found.
    pub number: usize,
    pub bytes: &'static [u8],
    /// The index of the font within `bytes`, since one file may hold several fonts.
    pub index: u32,
}

struct Finder {
    collection: Collection,
    found: Vec<SystemFont>,
    answers: HashMap<char, Option<SystemFont>>,
}

/// Finds a font that can draw `letter`. It tries the fonts found earlier, then those that the system prefers
/// for the letter's script, and then every other font.
pub fn with_letter(letter: char) -> Option<SystemFont> {
    static FINDER: LazyLock<Mutex<Finder>> = LazyLock::new(|| {
        let collection = Collection::new(CollectionOptions::default());
        Mutex::new(Finder { collection, found: Vec::new(), answers: HashMap::new() })
    });
    let mut finder = FINDER.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&answer) = finder.answers.get(&letter) {
        return answer;
    }
    let answer = finder.search(letter);
    finder.answers.insert(letter, answer);
    answer
}

/// True if the font has a plain outline for `letter`. Colour glyphs, such as emoji, do not count, since
/// neither the window nor a PDF can draw them.
fn draws(bytes: &[u8], index: u32, letter: char) -> bool {
    let Ok(font) = FontRef::from_index(bytes, index) else { return false };
    let Some(glyph) = font.charmap().map(letter) else { return false };
    font.outline_glyphs().get(glyph).is_some() && font.color_glyphs().get(glyph).is_none()
}

impl Finder {
    fn search(&mut self, letter: char) -> Option<SystemFont> {
        if let Some(&font) = self.found.iter().find(|font| draws(font.bytes, font.index, letter)) {
            return Some(font);
        }
        let script = Script::from_bytes(letter.script().as_iso15924_tag().to_be_bytes());
        let mut families: Vec<FamilyId> = self.collection.fallback_families(script).collect();
        let mut names: Vec<String> = self.collection.family_names().map(str::to_owned).collect();
        names.sort();
        families.extend(names.iter().filter_map(|name| self.collection.family_id(name)));
        let (file, index) = families.into_iter().find_map(|family| self.file_with(family, letter))?;
        // The file is leaked on purpose: once a font has been found, it stays in use until the program ends.
        let font = SystemFont { number: self.found.len(), bytes: Box::leak(Box::new(file)).data(), index };
        self.found.push(font);
        Some(font)
    }

    fn file_with(&mut self, family: FamilyId, letter: char) -> Option<(Blob<u8>, u32)> {
        let family = self.collection.family(family)?;
        let font = family.default_font()?;
        let file = font.load(None)?;
        draws(file.data(), font.index(), letter).then_some((file, font.index()))
    }
}
