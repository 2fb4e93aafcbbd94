//! Fonts for printing: finds the font that has each character, measures text and wraps it into lines.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use crate::picture::{fonts, system_fonts};
use crate::text::printable;

static OWN_FONTS: [&&[u8]; 5] =
    [&fonts::MEDIUM, &fonts::HANGUL, &fonts::BOLD, &fonts::HANGUL_BOLD, &fonts::RARE];

/// For each weight, the indices in [`OWN_FONTS`] of the fonts to try, in order.
const PLAIN: [usize; 3] = [0, 1, 4];
const BOLD: [usize; 3] = [2, 3, 4];

/// A font that is built into the game, or installed on the system.
#[derive(Clone, Copy)]
pub struct Face {
    /// Identifies the font. The game's own are numbered first, and the system's after them.
    pub number: usize,
    pub bytes: &'static [u8],
    /// The font's index within `bytes`, which may be a collection of several.
    pub index: u32,
}

impl Face {
    fn own(number: usize) -> Self {
        Self { number, bytes: OWN_FONTS[number], index: 0 }
    }

    pub fn is_the_systems(self) -> bool {
        self.number >= OWN_FONTS.len()
    }
}

/// The size and weight of some text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// The font size, in points.
    pub size: f32,
    pub is_bold: bool,
}

/// The glyph that draws one character.
#[derive(Clone, Copy)]
pub struct Letter {
    pub face: Face,
    pub glyph: u32,
    /// The glyph's advance width, as a fraction of the font size.
    pub width: f32,
}

fn find(face: Face, character: char) -> Option<Letter> {
    let parsed = FontRef::from_index(face.bytes, face.index).ok()?;
    let glyph = parsed.charmap().map(character)?;
    let width =
        parsed.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(glyph)? / 1000.0;
    Some(Letter { face, glyph: glyph.to_u32(), width })
}

impl Type {
    pub const fn plain(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    /// True if one of the game's fonts or the system's has this character.
    pub fn has(self, character: char) -> bool {
        self.find_letter(character).is_some()
    }

    fn find_letter(self, character: char) -> Option<Letter> {
        let own = if self.is_bold { BOLD } else { PLAIN };
        own.into_iter().find_map(|number| find(Face::own(number), character)).or_else(|| {
            let font = system_fonts::with_letter(character)?;
            find(
                Face { number: OWN_FONTS.len() + font.number, bytes: font.bytes, index: font.index },
                character,
            )
        })
    }

    /// The glyph for a character, or a question mark's if no font has it.
    pub fn letter(self, character: char) -> Letter {
        self.find_letter(character).or_else(|| self.find_letter('?')).unwrap_or(Letter {
            face: Face::own(0),
            glyph: 0,
            width: 0.5,
        })
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.letter(character).width).sum::<f32>() * self.size
    }

    /// Wraps a user's text into lines no wider than `width`. Lines break at spaces, except that a word which
    /// is too wide for a line of its own is split.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.trim().lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in paragraph.split_whitespace() {
                let word: String = printable(word).nfc().collect();
                if !line.is_empty() && used + self.width(" ") + self.width(&word) > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                let gap = (!line.is_empty()).then_some(' ');
                for character in gap.into_iter().chain(word.chars()) {
                    let step = self.letter(character).width * self.size;
                    if !line.is_empty() && used + step > width + 0.01 {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push(character);
                    used += step;
                }
            }
            lines.push(line);
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_a_long_word_is_cut_with_nothing_lost() {
        let kind = Type::plain(10.0);
        assert_eq!(kind.wrap("one two three\r\nfour", kind.width("one two ")), ["one two", "three", "four"]);
        assert_eq!(kind.wrap("가나다라마", kind.width("가나")), ["가나", "다라", "마"]);
    }

    #[test]
    fn hangul_that_is_rare_or_taken_apart_has_its_letters() {
        let kind = Type::bold(10.0);
        assert_eq!(kind.wrap("\u{1112}\u{1161}\u{11ab}", 100.0), ["한"]);
        assert!(kind.has('똠') && !kind.has('\u{10ffff}'));
    }

    #[test]
    fn latin_is_the_games_own_and_other_scripts_are_the_systems() {
        let kind = Type::plain(10.0);
        assert!(
            "Nguyễn Ștefan Ɛfua Əli"
                .chars()
                .all(|letter| kind.has(letter) && !kind.letter(letter).face.is_the_systems())
        );
        assert!(
            "田中สมชาย".chars().all(|letter| kind.letter(letter).face.is_the_systems()),
            "scripts/test installs such fonts"
        );
    }
}
