//! The ten lessons, with a file for each. A lesson is a function that finds boards on which its point holds, and builds
//! its steps from searches on them. The words are in `learn.ftl`.

mod car;
mod costs;
mod facing;
mod go_loop;
mod more_state;
mod other_searches;
mod queue;
mod spreading;
mod way_back;
mod write_it;

use super::step::Step;
use crate::search::generate::Dice;

pub struct Lesson {
    /// The ids of the messages for its title, and for a line on what it is about.
    pub title: &'static str,
    pub about: &'static str,
    build: fn(&mut Dice) -> Option<Vec<Step>>,
}

pub const LESSONS: [Lesson; 10] = [
    Lesson { title: "spread-title", about: "spread-about", build: spreading::steps },
    Lesson { title: "line-title", about: "line-about", build: queue::steps },
    Lesson { title: "back-title", about: "back-about", build: way_back::steps },
    Lesson { title: "facing-title", about: "facing-about", build: facing::steps },
    Lesson { title: "loop-title", about: "loop-about", build: go_loop::steps },
    Lesson { title: "cost-title", about: "cost-about", build: costs::steps },
    Lesson { title: "state-title", about: "state-about", build: more_state::steps },
    Lesson { title: "race-title", about: "race-about", build: other_searches::steps },
    Lesson { title: "write-title", about: "write-about", build: write_it::steps },
    Lesson { title: "drive-title", about: "drive-about", build: car::steps },
];

impl Lesson {
    /// The lesson's steps, on the boards that `seed` gives. Returns `None` only if no suitable board was found.
    pub fn steps(&self, seed: u64) -> Option<Vec<Step>> {
        (self.build)(&mut Dice::new(seed))
    }
}

/// Reads a link that ends in `#learn-N`, or just that ending. The inner value is `None` for `#learn`, or for a number
/// that no lesson has, both of which lead to the list of lessons.
pub fn lesson_in_link(text: &str) -> Option<Option<usize>> {
    let (_, ending) = text.trim().trim_end_matches(['.', ')', '>']).rsplit_once("#learn")?;
    if ending.is_empty() {
        return Some(None);
    }
    let number: usize = ending.strip_prefix('-')?.parse().ok()?;
    Some((1..=LESSONS.len()).contains(&number).then_some(number))
}
