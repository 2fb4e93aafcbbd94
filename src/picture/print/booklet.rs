//! Lays out a pack on A4 pages: a heading and a key, and then a card for each level. Small cards go two to a
//! row.

use std::collections::BTreeSet;
use std::io;

use super::card::{Card, CardShows, Exercise};
use super::drawing::{BLACK, Element, FAINT, TextAlign, VectorDrawing};
use super::key::key;
use super::text_style::TextStyle;
use super::{pdf, svg};
use crate::level::{Cover, Level};
use crate::text::{Language, Phrase, say};

/// The most rows or columns that a printed board may have. At this size a cell is under 2 mm wide.
const MAX_SIDE: usize = 100;

// The pages are A4. All lengths are in points.
const PAGE_WIDTH: f32 = 595.28;
const PAGE_HEIGHT: f32 = 841.89;
const MARGIN: f32 = 42.0;
const CONTENT_WIDTH: f32 = PAGE_WIDTH - 2.0 * MARGIN;
const CONTENT_HEIGHT: f32 = PAGE_HEIGHT - 2.0 * MARGIN;
const GAP: f32 = 24.0;
/// The width of a card that shares its row with another.
const COLUMN_WIDTH: f32 = (CONTENT_WIDTH - GAP) / 2.0;
/// The most rows or columns that a board may have for its card to share a row.
const SMALL_BOARD: usize = 14;
/// The greatest height of the board in such a card.
const SMALL_HEIGHT: f32 = 190.0;

/// The options for printing a worksheet.
#[derive(Clone, Copy)]
pub struct Worksheet {
    pub language: Language,
    pub shows_par: bool,
    /// True for the teacher's copy, which shows the answers.
    pub has_answers: bool,
}

/// A worksheet that has been laid out on pages.
pub struct Booklet {
    title: String,
    pages: Vec<VectorDrawing>,
}

fn longest_side(level: &Level) -> usize {
    level.setup.board().rows().max(level.setup.board().cols())
}

fn check_size(level: &Level) -> Result<(), Phrase> {
    if longest_side(level) > MAX_SIDE {
        Err(say!("too-large-to-print", name = &level.name, limit = MAX_SIDE))
    } else {
        Ok(())
    }
}

impl Worksheet {
    /// Lays out these levels. Fails with a message if one of them is too large to print.
    pub fn booklet(self, cover: &Cover, levels: &[&Level]) -> Result<Booklet, Phrase> {
        for level in levels {
            check_size(level)?;
        }
        let exercises: Vec<Exercise<'_>> = levels.iter().map(|level| Exercise::new(level)).collect();
        let shows = self.card_shows(&exercises);
        let mut pages = Pages::default();
        pages.add(self.heading(cover, levels));
        // A small card that is held back, in case the next one is small too and can go beside it.
        let mut left: Option<VectorDrawing> = None;
        for (exercise, number) in exercises.iter().zip(1..) {
            let card = Card {
                exercise,
                number: (levels.len() > 1).then_some(number),
                shows,
                language: self.language,
            };
            let small = (longest_side(exercise.level) <= SMALL_BOARD)
                .then(|| VectorDrawing::stacked(card.parts(COLUMN_WIDTH, SMALL_HEIGHT)));
            match (left.take(), small.filter(|small| small.height <= CONTENT_HEIGHT / 2.0)) {
                (None, Some(small)) => left = Some(small),
                (Some(mut row), Some(small)) => {
                    row.place(small, COLUMN_WIDTH + GAP, 0.0);
                    pages.add(vec![row]);
                }
                (alone, None) => {
                    pages.add(Vec::from_iter(alone));
                    pages.add(card.parts(CONTENT_WIDTH, CONTENT_WIDTH));
                }
            }
        }
        pages.add(Vec::from_iter(left));
        Ok(Booklet { title: cover.title.clone(), pages: pages.finish(self.language) })
    }

    /// One level's card as SVG. Fails with a message if the level is too large to print.
    pub fn drawing(self, level: &Level) -> Result<String, Phrase> {
        check_size(level)?;
        let exercise = Exercise::new(level);
        let card = Card {
            exercise: &exercise,
            number: None,
            shows: self.card_shows(std::slice::from_ref(&exercise)),
            language: self.language,
        };
        let width = if longest_side(level) <= SMALL_BOARD { COLUMN_WIDTH } else { CONTENT_WIDTH };
        let mut drawing = VectorDrawing::default();
        drawing.place(VectorDrawing::stacked(card.parts(width, width)), 8.0, 8.0);
        Ok(svg::write(&drawing, &level.name, (width + 16.0, drawing.height + 8.0)))
    }

    fn card_shows(self, exercises: &[Exercise<'_>]) -> CardShows {
        if self.has_answers {
            CardShows::Answer
        } else if self.shows_par {
            CardShows::Par
        } else {
            CardShows::Nothing { room: exercises.iter().filter_map(Exercise::par).max().unwrap_or(0).max(20) }
        }
    }

    /// The top of the first page: the title, a line for the student's name, the author, the note and the key.
    fn heading(self, cover: &Cover, levels: &[&Level]) -> Vec<VectorDrawing> {
        let name_width = 170.0;
        let plain = TextStyle::plain(9.5);
        let mut parts =
            VectorDrawing::paragraph(&cover.title, TextStyle::bold(18.0), CONTENT_WIDTH - name_width - 12.0);
        parts.resize(parts.len().max(1), VectorDrawing::of_height(24.0));
        let more = if self.has_answers {
            parts[0].label(
                self.language.say(&say!("sheet-answers")),
                TextStyle::bold(13.0),
                BLACK,
                (CONTENT_WIDTH, 18.0),
                TextAlign::Right,
            );
            Some(say!("sheet-answers-help"))
        } else {
            let name = self.language.say(&say!("sheet-name"));
            parts[0].line(
                [(CONTENT_WIDTH - name_width + plain.width(&name) + 5.0, 20.0), (CONTENT_WIDTH, 20.0)],
                BLACK,
                0.6,
            );
            parts[0].label(name, plain, BLACK, (CONTENT_WIDTH - name_width, 18.0), TextAlign::Left);
            self.shows_par.then(|| say!("sheet-par-help"))
        };
        if !cover.author.is_empty() {
            parts.extend(VectorDrawing::paragraph(
                &self.language.say(&say!("by-author", author = &cover.author)),
                plain,
                CONTENT_WIDTH,
            ));
        }
        parts.extend(VectorDrawing::paragraph(&cover.note, plain, CONTENT_WIDTH));
        let setups: Vec<_> = levels.iter().map(|level| &level.setup).collect();
        let mut divider = VectorDrawing::of_height(6.0);
        divider.line([(0.0, 5.0), (CONTENT_WIDTH, 5.0)], BLACK, 0.8);
        parts.extend([
            VectorDrawing::of_height(6.0),
            key(&setups, more, self.language, CONTENT_WIDTH),
            divider,
        ]);
        parts
    }
}

/// Fills pages from top to bottom.
#[derive(Default)]
struct Pages {
    full: Vec<VectorDrawing>,
    /// The page that is being filled.
    last: VectorDrawing,
}

impl Pages {
    /// Adds drawings one below another. They are kept together on one page, unless they are too tall for any
    /// page.
    fn add(&mut self, parts: Vec<VectorDrawing>) {
        if parts.is_empty() {
            return;
        }
        let height: f32 = parts.iter().map(|part| part.height).sum();
        if height <= CONTENT_HEIGHT {
            self.make_room(height);
        }
        for part in parts {
            self.make_room(part.height);
            self.last.place(part, 0.0, self.last.height);
        }
        self.last.height += 14.0;
    }

    /// Starts a new page if the present one has less than `height` left.
    fn make_room(&mut self, height: f32) {
        if self.last.height + height > CONTENT_HEIGHT {
            self.full.push(std::mem::take(&mut self.last));
        }
    }

    /// Adds the margins to each page, and page numbers if there are several.
    fn finish(mut self, language: Language) -> Vec<VectorDrawing> {
        self.full.push(self.last);
        let count = self.full.len();
        let page = |(content, number): (VectorDrawing, usize)| {
            let mut page = VectorDrawing::default();
            page.place(content, MARGIN, MARGIN);
            if count > 1 {
                let foot = language.say(&say!("sheet-page", page = number, count = count));
                page.label(
                    foot,
                    TextStyle::plain(8.0),
                    FAINT,
                    (PAGE_WIDTH / 2.0, PAGE_HEIGHT - 24.0),
                    TextAlign::Centre,
                );
            }
            page
        };
        self.full.into_iter().zip(1..).map(page).collect()
    }
}

impl Booklet {
    pub fn pdf(&self) -> io::Result<Vec<u8>> {
        pdf::write(&self.pages, &self.title, (PAGE_WIDTH, PAGE_HEIGHT))
    }

    /// The characters in the booklet that no font has, which are printed as question marks.
    pub fn lacking_letters(&self) -> BTreeSet<char> {
        let mut lacking = BTreeSet::new();
        for element in self.pages.iter().flat_map(|page| &page.elements) {
            if let Element::Label(label) = element {
                lacking.extend(label.text.chars().filter(|&character| !label.style.has(character)));
            }
        }
        lacking
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::campaign;

    fn labels(booklet: &Booklet) -> Vec<&str> {
        let elements = booklet.pages.iter().flat_map(|page| &page.elements);
        elements
            .filter_map(
                |element| if let Element::Label(label) = element { Some(label.text.as_str()) } else { None },
            )
            .collect()
    }

    fn campaign() -> Vec<&'static Level> {
        campaign::packs().iter().flat_map(|pack| pack.levels()).map(|(level, _)| level).collect()
    }

    #[test]
    fn nothing_leaves_the_page_in_any_language_however_long_the_words() {
        let wordy =
            Level { name: "W".repeat(1_000), note: "긴 글 ".repeat(5_000), ..campaign()[0].clone() };
        let cover = Cover { title: wordy.name.clone(), note: wordy.note.clone(), ..Cover::default() };
        for (language, has_answers) in [(Language::English, false), (Language::Korean, true)] {
            let levels = [campaign(), vec![&wordy]].concat();
            let booklet =
                Worksheet { language, shows_par: true, has_answers }.booklet(&cover, &levels).unwrap();
            assert_eq!(booklet.lacking_letters(), BTreeSet::new());
            assert_eq!(labels(&booklet).concat().matches('긴').count(), 10_000);
            for element in booklet.pages.iter().flat_map(|page| &page.elements) {
                let (right, bottom) = match element {
                    Element::Shape(shape) => (shape.path.bounds().right(), shape.path.bounds().bottom()),
                    Element::Label(label) => (label.x + label.style.width(&label.text), label.baseline),
                };
                assert!(
                    right <= PAGE_WIDTH - MARGIN + 5.0 && bottom <= PAGE_HEIGHT - 20.0,
                    "{right} {bottom}"
                );
            }
        }
    }

    #[test]
    fn hidden_par_shows_neither_in_words_nor_in_the_number_of_boxes() {
        let chapter = crate::level::campaign::judges_sample().unwrap().pack;
        let levels = &chapter.levels().map(|(level, _)| level).collect::<Vec<_>>();
        let sheet = |shows_par| {
            Worksheet { language: Language::English, shows_par, has_answers: false }
                .booklet(&Cover::default(), levels)
                .unwrap()
        };
        let (shown, hidden) = (sheet(true), sheet(false));
        assert!(labels(&shown).contains(&"Par 9") && !labels(&hidden).concat().contains("Par"));
        let last_boxes = |booklet| labels(booklet).iter().filter(|&&label| label == "24").count();
        assert!(last_boxes(&shown) < 8 && last_boxes(&hidden) == 8);
    }
}
