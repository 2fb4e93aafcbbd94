//! The built-in levels, compiled in from `assets/levels/`.
//!
//! Each folder there is one pack. Players' saved bookmarks hold the folders' names, so a folder must never be
//! renamed. The order of the packs comes from the lists in this file, and not from their names.
//!
//! The *main path* leads from the opening to the ending. In each chapter after the opening it takes five of the eight
//! levels. The other three are optional, and come last in their pack whatever the numbers of their files.

use std::sync::Arc;

use super::pack::{Home, Pack};
use super::source::Source;
use super::{Key, Level};
use crate::assets::{self, Derived};

/// The folder of the first chapter, which teaches the game.
const OPENING: &str = "0-opening";
/// The folder of the first chapter of twins.
const TWINS: &str = "twins-1-twins";

/// The levels that branch off the main path, in a line for each chapter. They are the harder ones, but for
/// `all-aboard`, which teaches what the opening has taught already.
#[rustfmt::skip]
const OPTIONAL: [&str; 24] = [
    "all-aboard", "baggage-hall", "print-works",
    "crossroads", "window-factory", "lift-shaft",
    "engine-shed", "clock-tower", "gearbox",
    "brickworks", "roastery", "coke-ovens",
    "lost-property", "sorting-office", "last-post",
    "fuse-box", "strongroom", "substation",
    "spare-parts", "test-track", "repair-shop",
    "rush-order", "stocktaking", "overtime",
];

/// The name of the level that is the sample input of Baekjoon problem 1726.
const JUDGES_SAMPLE: &str = "factory-floor";

/// A sequence of built-in packs that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The opening, the machines, and the first chapter of twins. Finishing this course leads to the game's ending.
    Main,
    /// The chapters in which twins meet machines.
    MoreTwins,
    /// One chapter of easy boards with only floor and wall, which ends with the sample of problem 1726. It is a
    /// course by itself so that whoever finishes it is led on to the machines, and not to forty more such boards.
    WarmUp,
    /// The harder chapters whose boards have only floor and wall.
    Side,
    /// The levels for the cleaning car.
    Sandboxes,
}

impl Course {
    const ALL: [Self; 5] = [Self::Main, Self::MoreTwins, Self::WarmUp, Self::Side, Self::Sandboxes];

    fn folders(self) -> &'static [&'static str] {
        match self {
            Self::Main => &[
                OPENING,
                "machines-1-belts",
                TWINS,
                "machines-2-turntables",
                "machines-3-grates",
                "machines-4-parcels",
                "machines-5-switches",
                "machines-6-broken-robot",
                "machines-7-everything",
            ],
            Self::MoreTwins => &["twins-2-one-machine", "twins-3-everything"],
            Self::WarmUp => &["1-first-steps"],
            Self::Side => &[
                "2-thinking-in-threes",
                "3-the-price-of-a-turn",
                "4-the-right-way-round",
                "5-the-long-way-round",
                "6-no-habit-helps",
            ],
            Self::Sandboxes => &["cones-1-one-cone", "cones-2-more-cones", "sandboxes"],
        }
    }

    /// The course that the pack at `home` belongs to, if it is built in.
    pub fn of(home: &Home) -> Option<Self> {
        let Home::BuiltIn(folder) = home else { return None };
        Self::ALL.into_iter().find(|course| course.folders().contains(&folder.as_str()))
    }

    pub fn packs(self) -> impl Iterator<Item = &'static Arc<Pack>> {
        packs().iter().filter(move |pack| Self::of(&pack.home) == Some(self))
    }
}

/// Every built-in pack, in the order of the courses.
pub fn packs() -> &'static [Arc<Pack>] {
    static PACKS: Derived<Vec<Arc<Pack>>> = Derived::new(|| folders().map(pack).collect());
    &PACKS
}

/// The built-in packs of puzzles, which is all of them except those for the car.
pub fn chapters() -> impl Iterator<Item = &'static Arc<Pack>> {
    [Course::Main, Course::MoreTwins, Course::WarmUp, Course::Side].into_iter().flat_map(Course::packs)
}

pub fn is_the_opening(home: &Home) -> bool {
    matches!(home, Home::BuiltIn(folder) if folder == OPENING)
}

/// The chapters that must be won at par for the better ending. The opening and the twins are left out, because players
/// who began before those existed have earned that ending without them.
pub fn chapters_of_a_perfect_round() -> impl Iterator<Item = &'static Arc<Pack>> {
    chapters().filter(|chapter| !is_the_opening(&chapter.home) && !is_of_twins(chapter))
}

pub fn is_of_twins(chapter: &Pack) -> bool {
    Course::of(&chapter.home) == Some(Course::MoreTwins)
        || matches!(&chapter.home, Home::BuiltIn(folder) if folder == TWINS)
}

/// How many levels at the start of `pack` are not optional. In a user's pack that is all of them.
pub fn required_count(pack: &Pack) -> usize {
    let optional = entries().filter(|entry| entry.pack.home == pack.home && OPTIONAL.contains(&entry.name));
    pack.slots.len() - optional.count()
}

/// The next pack in the same course as the pack at `home`.
pub fn after(home: &Home) -> Option<&'static Arc<Pack>> {
    Course::of(home)?.packs().skip_while(|pack| pack.home != *home).nth(1)
}

/// A built-in level, and where to find it.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInLevel {
    /// The file's name without its number or its extension, such as `factory-floor`.
    pub name: &'static str,
    pub pack: &'static Arc<Pack>,
    /// The level's index in the pack.
    pub index: usize,
}

impl BuiltInLevel {
    pub fn level(self) -> Option<&'static Level> {
        self.pack.slots.get(self.index)?.level()
    }

    /// The level that has the next file number in the same chapter, whether or not it is optional.
    pub fn next_by_number(self) -> Option<Self> {
        let Home::BuiltIn(folder) = &self.pack.home else { return None };
        let mut names = files_by_number(folder).into_iter().map(|(file_name, _)| level_name(file_name));
        names.find(|&name| name == self.name)?;
        named(names.next()?)
    }
}

/// Every built-in level, in the order of the courses.
pub fn entries() -> impl Iterator<Item = BuiltInLevel> {
    static ENTRIES: Derived<Vec<BuiltInLevel>> = Derived::new(|| {
        let mut entries = Vec::new();
        for (folder, pack) in folders().zip(packs()) {
            for (index, (file_name, _)) in files(folder).into_iter().enumerate() {
                entries.push(BuiltInLevel { name: level_name(file_name), pack, index });
            }
        }
        entries
    });
    let entries: &'static Vec<BuiltInLevel> = &ENTRIES;
    entries.iter().copied()
}

pub fn named(name: &str) -> Option<BuiltInLevel> {
    entries().find(|entry| entry.name == name)
}

/// The built-in level whose results are stored under `key`.
pub fn with_key(key: &Key) -> Option<BuiltInLevel> {
    entries().find(|entry| matches!(&entry.pack.slots[entry.index].content, Ok((_, own)) if own == key))
}

/// The built-in level of which `level` is an unchanged copy. The hint is not compared, since links leave it out.
pub fn original_of(level: &Level) -> Option<BuiltInLevel> {
    let entry = with_key(&level.key())?;
    let original = Level { hint: level.hint.clone(), ..entry.level()?.clone() };
    (original == *level).then_some(entry)
}

pub fn judges_sample() -> Option<BuiltInLevel> {
    named(JUDGES_SAMPLE)
}

fn folders() -> impl Iterator<Item = &'static str> {
    Course::ALL.into_iter().flat_map(Course::folders).copied()
}

/// Turns `8-factory-floor.ron` into `factory-floor`.
fn level_name(file_name: &str) -> &str {
    let stem = file_name.trim_end_matches(".ron");
    stem.split_once('-').map_or(stem, |(_, name)| name)
}

/// The name and the text of each file in a built-in folder, in the order of their numbers.
fn files_by_number(folder: &str) -> Vec<(&'static str, &'static str)> {
    let mut files = assets::level_files(folder);
    files.sort_by(|(a, _), (b, _)| natord::compare(a, b));
    files
}

/// The files of a built-in folder in the order in which they are played, with the optional levels last.
fn files(folder: &str) -> Vec<(&'static str, &'static str)> {
    let mut files = files_by_number(folder);
    files.sort_by_key(|(file_name, _)| OPTIONAL.contains(&level_name(file_name)));
    files
}

fn pack(folder: &str) -> Arc<Pack> {
    let slots = files(folder).into_iter().flat_map(|(name, text)| {
        let source = Source::decode(format!("{folder}/{name}"), text.into());
        Pack::read(source, None).slots
    });
    Arc::new(Pack::new(Home::BuiltIn(folder.to_owned()), slots.collect()))
}
