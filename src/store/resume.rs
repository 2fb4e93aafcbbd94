//! Where the player left off: the last level played, and the unfinished attempt on each level. The
//! other small things that carry over from one visit to the next are here too, such as which tips have been shown.

use std::collections::{BTreeMap, BTreeSet};

use ron::error::SpannedResult;
use serde::{Deserialize, Serialize};

use super::document::data;
use super::{Document, Relocation, merge};
use crate::level::campaign::{self, Course};
use crate::level::pack::Home;
use crate::level::{self, Answer, Key, Level, LevelAndRun, StoredAnswer, code};
use crate::search::generate::Difficulty;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resume {
    /// The last level played, which Continue leads to.
    pub last: Option<Bookmark>,
    /// The last built-in level played, if the player has since moved on to a level that is not built in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub built_in: Option<Bookmark>,
    /// Each unfinished run, with one character for each command.
    pub runs: BTreeMap<Key, String>,
    /// The row and the column of each cone in the unfinished attempt on each level of Cones.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cones: BTreeMap<Key, Vec<(usize, usize)>>,
    /// The last puzzle played in Endless, as a share code, by the name of the difficulty.
    pub endless: BTreeMap<String, String>,
    /// The tally from before each of the puzzles in `endless`, by the name of the difficulty.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tallies: BTreeMap<String, Tally>,
    /// The answer that last came in a link to each level, so that the player can watch it later.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub shared: BTreeMap<Key, StoredAnswer>,
    /// How many runs the player began on each daily puzzle, until they reached par.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tries: BTreeMap<Key, u32>,
    /// The name of each control and machine that a tip has introduced.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub introduced: BTreeSet<String>,
    /// The number of each lesson of Learn search that has been finished.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<usize>,
}

/// The player's running totals in Endless.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub solved: u32,
    /// How many of the solved puzzles were solved at par with no help.
    pub at_par: u32,
}

impl Tally {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// A level that was being played, with all that is needed to open it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    /// The pack that the level is in, which Next continues through.
    pub home: Home,
    /// If the level came from Endless, the difficulty at which Endless was started.
    pub endless: Option<Difficulty>,
    /// The tally of Endless from before this level.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub tally: Tally,
    /// The level as a share code, so that it opens even if its file has gone.
    pub code: String,
    /// True if the level had been won when the player left it, in which case Continue opens the next level.
    pub is_won: bool,
    /// The RON of a level that has comments and no file, such as one that was opened in a browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Bookmark {
    /// `text` is the RON that the level was read from. It is stored only if it has comments and the level has
    /// no file, since the comments would otherwise be lost.
    pub fn new(home: &Home, level: &Level, text: Option<&str>, is_won: bool) -> Self {
        let text = text.filter(|text| *home == Home::Nowhere && level::ron::has_comments(text));
        Self {
            home: home.storable(),
            endless: None,
            tally: Tally::default(),
            code: code::write(level, None),
            is_won,
            text: text.map(str::to_owned),
        }
    }

    /// Migrates a bookmark from before version 4. After a win, Continue then led to the chapter's next file, which
    /// may now be an optional level that it would skip. So the bookmark is moved on to that level.
    fn move_on_by_file_number(&mut self) {
        if self.is_won
            && Course::of(&self.home) == Some(Course::Main)
            && let Ok(won) = code::read(&self.code)
            && let Some(entry) = campaign::with_key(&won.level.key())
            && let Some(next) = entry.next_by_number().and_then(|next| next.level())
        {
            *self = Self::new(&self.home, next, None, false);
        }
    }
}

impl Resume {
    /// The unfinished attempt on a level, if there is one.
    pub fn attempt(&self, key: &Key) -> Option<Answer> {
        let run = self.runs.get(key).cloned().map(StoredAnswer::Run);
        let cones = self.cones.get(key).cloned().map(StoredAnswer::Cones);
        run.or(cones)?.answer()
    }

    /// Stores the unfinished attempt on a level, replacing any earlier one.
    pub fn keep_attempt(&mut self, key: &Key, attempt: StoredAnswer) {
        // The file has a field for each game that keeps attempts.
        match attempt {
            StoredAnswer::Run(letters) => {
                self.runs.insert(key.clone(), letters);
            }
            StoredAnswer::Cones(cones) => {
                self.cones.insert(key.clone(), cones);
            }
            StoredAnswer::Start { .. } => {}
        }
    }

    /// Makes `bookmark` the level that Continue leads to. A puzzle of Endless also becomes the one that its
    /// difficulty resumes with.
    pub fn mark(&mut self, bookmark: Bookmark) {
        if let Some(difficulty) = bookmark.endless {
            self.endless.insert(difficulty.name().to_owned(), bookmark.code.clone());
            self.tallies.insert(difficulty.name().to_owned(), bookmark.tally);
        }
        if matches!(bookmark.home, Home::BuiltIn(_)) {
            self.built_in = None;
        } else if let Some(left) = self.last.take_if(|last| matches!(last.home, Home::BuiltIn(_))) {
            self.built_in = Some(left);
        }
        self.last = Some(bookmark);
    }

    /// The last puzzle played in Endless at a difficulty, and the tally from before it.
    pub fn last_dealt(&self, difficulty: Difficulty) -> Option<(Level, Tally)> {
        let level = code::read(self.endless.get(difficulty.name())?).ok()?.level;
        let tally = self.tallies.get(difficulty.name()).copied().unwrap_or_default();
        Some((level, tally))
    }

    /// True if a level has an unfinished attempt.
    pub fn has(&self, key: &Key) -> bool {
        self.runs.contains_key(key) || self.cones.contains_key(key)
    }

    pub fn forget(&mut self, key: &Key) {
        self.runs.remove(key);
        self.cones.remove(key);
    }

    pub fn relocate(&mut self, new_path: Relocation) {
        if let Some(last) = &mut self.last {
            last.home = last.home.relocated(new_path).unwrap_or(Home::Nowhere);
        }
    }

    /// Fills in from another computer's document whatever this one lacks. For each difficulty of Endless, the
    /// puzzle and the tally are taken from the side that has solved more.
    pub fn import(&mut self, other: &Self) {
        if self.last.is_none() {
            self.last.clone_from(&other.last);
            self.built_in.clone_from(&other.built_in);
        }
        for (difficulty, code) in &other.endless {
            let tally = other.tallies.get(difficulty).copied().unwrap_or_default();
            if self.tallies.get(difficulty).is_none_or(|own| own.solved < tally.solved) {
                self.endless.insert(difficulty.clone(), code.clone());
                self.tallies.insert(difficulty.clone(), tally);
            }
        }
        for (key, run) in &other.runs {
            self.runs.entry(key.clone()).or_insert_with(|| run.clone());
        }
        for (key, cones) in &other.cones {
            self.cones.entry(key.clone()).or_insert_with(|| cones.clone());
        }
        for (key, answer) in &other.shared {
            self.shared.entry(key.clone()).or_insert_with(|| answer.clone());
        }
        for (key, &tries) in &other.tries {
            self.tries.entry(key.clone()).or_insert(tries);
        }
        self.introduced.extend(other.introduced.iter().cloned());
        self.lessons.extend(&other.lessons);
    }
}

impl Document for Resume {
    const NAME: &'static str = "resume";
    const VERSION: u32 = 4;

    fn merge(&mut self, base: &Self, changed: &Self) {
        merge::value(&mut self.last, &base.last, &changed.last);
        merge::value(&mut self.built_in, &base.built_in, &changed.built_in);
        merge::entries_overwriting(&mut self.runs, &base.runs, &changed.runs);
        merge::entries_overwriting(&mut self.cones, &base.cones, &changed.cones);
        merge::entries_overwriting(&mut self.endless, &base.endless, &changed.endless);
        merge::entries_overwriting(&mut self.tallies, &base.tallies, &changed.tallies);
        merge::entries_overwriting(&mut self.shared, &base.shared, &changed.shared);
        merge::entries_overwriting(&mut self.tries, &base.tries, &changed.tries);
        self.introduced.extend(changed.introduced.iter().cloned());
        self.lessons.extend(&changed.lessons);
    }

    fn read(text: &str, version: u32) -> SpannedResult<Self> {
        let mut resume = if version == 1 {
            data::<Option<FirstVersion>>(text)?.map(Self::from).unwrap_or_default()
        } else {
            data(text)?
        };
        if version < 4 {
            for bookmark in [&mut resume.last, &mut resume.built_in].into_iter().flatten() {
                bookmark.move_on_by_file_number();
            }
        }
        Ok(resume)
    }
}

/// Version 1 of the file, which holds only the last level, with the unfinished run inside its share code.
#[derive(Deserialize)]
#[serde(rename = "Bookmark", deny_unknown_fields)]
struct FirstVersion {
    home: Home,
    code: String,
}

impl From<FirstVersion> for Resume {
    fn from(FirstVersion { home, code }: FirstVersion) -> Self {
        let mut resume = Self::default();
        let mut bookmark =
            Bookmark { home, endless: None, tally: Tally::default(), code, is_won: false, text: None };
        if let Ok(LevelAndRun { level, attempt }) = code::read(&bookmark.code) {
            let attempt = attempt.unwrap_or(Answer::Run(Vec::new()));
            bookmark.code = code::write(&level, None);
            bookmark.is_won = attempt.score(&level.setup).is_some();
            if !bookmark.is_won
                && !attempt.is_empty()
                && let Some(stored) = attempt.stored(&level.setup)
            {
                resume.keep_attempt(&level.key(), stored);
            }
        }
        resume.last = Some(bookmark);
        resume
    }
}
