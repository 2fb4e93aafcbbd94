//! Lays out a pack on A4 pages: a heading and a key, and then a card for each level. Small cards go two to a
//! row.

use std::collections::BTreeSet;
use std::io;

use super::card::{Card, Exercise, Telling};
use super::figure::{BLACK, FAINT, Figure, Mark};
use super::key::key;
use super::type_case::Type;
use super::{pdf, svg};
use crate::level::{Cover, Level};
use crate::text::{Language, Phrase, say};

/// The most rows or columns that a printed board may have. At this size a cell is under 2 mm wide.
const MAX_SIDE: usize = 100;

/// The page's width and height. These and the lengths below are in points.
const A4: (f32, f32) = (595.28, 841.89);
const MARGIN: f32 = 42.0;
const WIDTH: f32 = A4.0 - 2.0 * MARGIN;
const HEIGHT: f32 = A4.1 - 2.0 * MARGIN;
const GAP: f32 = 24.0;
/// The width of a card that shares its row with another.
const HALF: f32 = (WIDTH - GAP) / 2.0;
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
    pages: Vec<Figure>,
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
        let telling = self.telling(&exercises);
        let mut pages = Pages::default();
        pages.add(self.heading(cover, levels));
        // A small card that is held back, in case the next one is small too and can go beside it.
        let mut left: Option<Figure> = None;
        for (exercise, number) in exercises.iter().zip(1..) {
            let card = Card {
                exercise,
                number: (levels.len() > 1).then_some(number),
                telling,
                language: self.language,
            };
            let small = (longest_side(exercise.level) <= SMALL_BOARD)
                .then(|| Figure::stacked(card.parts(HALF, SMALL_HEIGHT)));
            match (left.take(), small.filter(|small| small.height <= HEIGHT / 2.0)) {
                (None, Some(small)) => left = Some(small),
                (Some(mut row), Some(small)) => {
                    row.place(small, HALF + GAP, 0.0);
                    pages.add(vec![row]);
                }
                (alone, None) => {
                    pages.add(Vec::from_iter(alone));
                    pages.add(card.parts(WIDTH, WIDTH));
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
            telling: self.telling(std::slice::from_ref(&exercise)),
            language: self.language,
        };
        let width = if longest_side(level) <= SMALL_BOARD { HALF } else { WIDTH };
        let mut figure = Figure::default();
        figure.place(Figure::stacked(card.parts(width, width)), 8.0, 8.0);
        Ok(svg::write(&figure, &level.name, (width + 16.0, figure.height + 8.0)))
    }

    fn telling(self, exercises: &[Exercise<'_>]) -> Telling {
        if self.has_answers {
            Telling::All
        } else if self.shows_par {
            Telling::Par
        } else {
            Telling::Nothing { room: exercises.iter().filter_map(Exercise::par).max().unwrap_or(0).max(20) }
        }
    }

    /// The top of the first page: the title, a line for the student's name, the author, the note and the key.
    fn heading(self, cover: &Cover, levels: &[&Level]) -> Vec<Figure> {
        let (corner, plain) = (170.0, Type::plain(9.5));
        let mut parts = Figure::paragraph(&cover.title, Type::bold(18.0), WIDTH - corner - 12.0);
        parts.resize(parts.len().max(1), Figure::of_height(24.0));
        let more = if self.has_answers {
            parts[0].label(
                self.language.say(&say!("sheet-answers")),
                Type::bold(13.0),
                BLACK,
                (WIDTH, 18.0),
                1.0,
            );
            Some(say!("sheet-answers-help"))
        } else {
            let name = self.language.say(&say!("sheet-name"));
            parts[0].line([(WIDTH - corner + plain.width(&name) + 5.0, 20.0), (WIDTH, 20.0)], BLACK, 0.6);
            parts[0].label(name, plain, BLACK, (WIDTH - corner, 18.0), 0.0);
            self.shows_par.then(|| say!("sheet-par-help"))
        };
        if !cover.author.is_empty() {
            parts.extend(Figure::paragraph(
                &self.language.say(&say!("by-author", author = &cover.author)),
                plain,
                WIDTH,
            ));
        }
        parts.extend(Figure::paragraph(&cover.note, plain, WIDTH));
        let setups: Vec<_> = levels.iter().map(|level| &level.setup).collect();
        let mut rule = Figure::of_height(6.0);
        rule.line([(0.0, 5.0), (WIDTH, 5.0)], BLACK, 0.8);
        parts.extend([Figure::of_height(6.0), key(&setups, more, self.language, WIDTH), rule]);
        parts
    }
}

/// Fills pages from top to bottom.
#[derive(Default)]
struct Pages {
    full: Vec<Figure>,
    /// The page that is being filled.
    last: Figure,
}

impl Pages {
    /// Adds figures one below another. They are kept together on one page, unless they are too tall for any
    /// page.
    fn add(&mut self, parts: Vec<Figure>) {
        if parts.is_empty() {
            return;
        }
        let height: f32 = parts.iter().map(|part| part.height).sum();
        if height <= HEIGHT {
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
        if self.last.height + height > HEIGHT {
            self.full.push(std::mem::take(&mut self.last));
        }
    }

    /// Adds the margins to each page, and page numbers if there are several.
    fn finish(mut self, language: Language) -> Vec<Figure> {
        self.full.push(self.last);
        let count = self.full.len();
        let page = |(content, number): (Figure, usize)| {
            let mut page = Figure::default();
            page.place(content, MARGIN, MARGIN);
            if count > 1 {
                let foot = language.say(&say!("sheet-page", page = number, count = count));
                page.label(foot, Type::plain(8.0), FAINT, (A4.0 / 2.0, A4.1 - 24.0), 0.5);
            }
            page
        };
        self.full.into_iter().zip(1..).map(page).collect()
    }
}

impl Booklet {
    pub fn pdf(&self) -> io::Result<Vec<u8>> {
        pdf::write(&self.pages, &self.title, A4)
    }

    /// The characters in the booklet that no font has, which are printed as question marks.
    pub fn lacking_letters(&self) -> BTreeSet<char> {
        let mut lacking = BTreeSet::new();
        for mark in self.pages.iter().flat_map(|page| &page.marks) {
            if let Mark::Label(label) = mark {
                lacking.extend(label.text.chars().filter(|&character| !label.kind.has(character)));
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
        let marks = booklet.pages.iter().flat_map(|page| &page.marks);
        marks
            .filter_map(|mark| if let Mark::Label(label) = mark { Some(label.text.as_str()) } else { None })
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
            for mark in booklet.pages.iter().flat_map(|page| &page.marks) {
                let (right, bottom) = match mark {
                    Mark::Shape(shape) => (shape.path.bounds().right(), shape.path.bounds().bottom()),
                    Mark::Label(label) => (label.x + label.kind.width(&label.text), label.baseline),
                };
                assert!(right <= A4.0 - MARGIN + 5.0 && bottom <= A4.1 - 20.0, "{right} {bottom}");
            }
        }
    }

    #[test]
    fn hidden_par_shows_neither_in_words_nor_in_the_number_of_boxes() {
        let levels = &campaign()[..8];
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
