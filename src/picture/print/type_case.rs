//! The letters that can be printed: which font has each, and how wide it is.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::UnicodeNormalization;

use crate::picture::fonts;
use crate::text::printable;

/// A font's place here is its number.
pub static FONTS: [&&[u8]; 3] = [&fonts::MEDIUM, &fonts::BOLD, &fonts::RARE];
const RARE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Type {
    /// In points.
    pub size: f32,
    pub is_bold: bool,
}

#[derive(Clone, Copy)]
pub struct Letter {
    pub font: usize,
    pub glyph: u32,
    /// As a part of the size.
    pub width: f32,
}

fn find(font: usize, character: char) -> Option<Letter> {
    static PARSED: LazyLock<[Option<FontRef<'static>>; 3]> =
        LazyLock::new(|| FONTS.map(|bytes| FontRef::new(bytes).ok()));
    let parsed = PARSED[font].as_ref()?;
    let glyph = parsed.charmap().map(character)?;
    let width =
        parsed.glyph_metrics(Size::new(1000.0), LocationRef::default()).advance_width(glyph)? / 1000.0;
    Some(Letter { font, glyph: glyph.to_u32(), width })
}

impl Type {
    pub const fn plain(size: f32) -> Self {
        Self { size, is_bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, is_bold: true }
    }

    pub fn has(self, character: char) -> bool {
        self.own_letter(character).is_some()
    }

    fn own_letter(self, character: char) -> Option<Letter> {
        find(usize::from(self.is_bold), character).or_else(|| find(RARE, character))
    }

    /// A question mark stands in for a letter that no font has.
    pub fn letter(self, character: char) -> Letter {
        self.own_letter(character).or_else(|| self.own_letter('?')).unwrap_or(Letter {
            font: 0,
            glyph: 0,
            width: 0.5,
        })
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|character| self.letter(character).width).sum::<f32>() * self.size
    }

    /// The lines of a user's text, broken at spaces, or anywhere in a word that is wider than `width`.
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
        assert!(kind.has('똠') && !kind.has('🤖'));
    }
}
