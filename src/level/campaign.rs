//! The built-in levels, compiled in from `assets/levels/`.
//!
//! Each folder there is one pack. Players' saved bookmarks hold the folders' names, so a folder must never be
//! renamed. The order of the packs comes from the lists in this file, and not from their names.

use std::sync::Arc;

use super::pack::{Home, Pack};
use super::source::Source;
use crate::assets::{self, Derived};

/// A sequence of built-in packs that are played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The first steps and then the machines. Finishing this course leads to the game's ending.
    Main,
    /// The chapters whose boards have only floor and wall.
    Side,
    /// The levels for the cleaning car.
    Sandboxes,
}

impl Course {
    const ALL: [Self; 3] = [Self::Main, Self::Side, Self::Sandboxes];

    fn folders(self) -> &'static [&'static str] {
        match self {
            Self::Main => &[
                "1-first-steps",
                "machines-1-belts",
                "machines-2-turntables",
                "machines-3-grates",
                "machines-4-parcels",
                "machines-5-switches",
                "machines-6-broken-robot",
                "machines-7-everything",
            ],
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
    Course::Main.packs().chain(Course::Side.packs())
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

pub fn entries() -> impl Iterator<Item = BuiltInLevel> {
    folders().zip(packs()).flat_map(|(folder, pack)| {
        files(folder).into_iter().enumerate().filter_map(move |(index, (file_name, _))| {
            let (_, name) = file_name.strip_suffix(".ron")?.split_once('-')?;
            Some(BuiltInLevel { name, pack, index })
        })
    })
}

fn folders() -> impl Iterator<Item = &'static str> {
    Course::ALL.into_iter().flat_map(Course::folders).copied()
}

/// The name and the text of each file in a built-in folder, in the order of their numbers.
fn files(folder: &str) -> Vec<(&'static str, &'static str)> {
    let mut files = assets::level_files(folder);
    files.sort_by(|(a, _), (b, _)| natord::compare(a, b));
    files
}

fn pack(folder: &str) -> Arc<Pack> {
    let slots = files(folder).into_iter().flat_map(|(name, text)| {
        let source = Source::decode(format!("{folder}/{name}"), text.into());
        Pack::read(source, None).slots
    });
    Arc::new(Pack::new(Home::BuiltIn(folder.to_owned()), slots.collect()))
}
