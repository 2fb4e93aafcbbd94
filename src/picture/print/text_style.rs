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
pub struct FontFace {
    /// Identifies the font. The game's own are numbered first, and the system's after them.
    pub number: usize,
    pub bytes: &'static [u8],
    /// The font's index within `bytes`, which may be a collection of several.
    pub index: u32,
}

impl FontFace {
    fn own(number: usize) -> Self {
        Self { number, bytes: OWN_FONTS[number], index: 0 }
    }

    pub fn is_a_system_font(self) -> bool {
        self.number >= OWN_FONTS.len()
    }
}

/// The size and weight of some text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The font size, in points.
    pub size: f32,
    pub is_bold: bool,
}

/// The glyph that draws one character.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub face: FontFace,
    pub id: u32,
    /// The glyph's advance width, as a fraction of the font size.
    pub width: f32,
}

fn glyph_in(face: FontFace, character: char) -> Option<Glyph> {
    let parsed = FontRef::from_index(face.bytes, face.index).ok()?;
    let glyph = parsed.charmap().map(character)?;
    let width =
        parsed.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(glyph)? / 1000.0;
    Some(Glyph { face, id: glyph.to_u32(), width })
}

impl TextStyle {
    pub const fn plain(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.35
    }

    /// True if one of the game's fonts or the system's has this character.
    pub fn has(self, character: char) -> bool {
        self.find_glyph(character).is_some()
    }

    fn find_glyph(self, character: char) -> Option<Glyph> {
        let own = if self.is_bold { BOLD } else { PLAIN };
        own.into_iter().find_map(|number| glyph_in(FontFace::own(number), character)).or_else(|| {
            let font = system_fonts::with_letter(character)?;
            glyph_in(
                FontFace { number: OWN_FONTS.len() + font.number, bytes: font.bytes, index: font.index },
                character,
            )
        })
    }

    /// The glyph for a character, or a question mark's if no font has it.
    pub fn glyph(self, character: char) -> Glyph {
        self.find_glyph(character).or_else(|| self.find_glyph('?')).unwrap_or(Glyph {
            face: FontFace::own(0),
            id: 0,
            width: 0.5,
        })
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.glyph(character).width).sum::<f32>() * self.size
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
                    let step = self.glyph(character).width * self.size;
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
        let style = TextStyle::plain(10.0);
        assert_eq!(
            style.wrap("one two three\r\nfour", style.width("one two ")),
            ["one two", "three", "four"]
        );
        assert_eq!(style.wrap("가나다라마", style.width("가나")), ["가나", "다라", "마"]);
    }

    #[test]
    fn hangul_that_is_rare_or_taken_apart_has_its_letters() {
        let style = TextStyle::bold(10.0);
        assert_eq!(style.wrap("\u{1112}\u{1161}\u{11ab}", 100.0), ["한"]);
        assert!(style.has('똠') && !style.has('\u{10ffff}'));
    }

    #[test]
    fn latin_is_the_games_own_and_other_scripts_are_the_systems() {
        let style = TextStyle::plain(10.0);
        assert!(
            "Nguyễn Ștefan Ɛfua Əli"
                .chars()
                .all(|letter| style.has(letter) && !style.glyph(letter).face.is_a_system_font())
        );
        assert!(
            "田中สมชาย".chars().all(|letter| style.glyph(letter).face.is_a_system_font()),
            "scripts/test installs such fonts"
        );
    }
}
