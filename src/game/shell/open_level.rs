//! The level that is open, and its place in a pack.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::Action;
use super::screen::Stack;
use crate::level::Game;
use crate::level::pack::{Home, Pack, Slot};
use crate::level::{Key, Level, campaign};
use crate::text::{Phrase, say};
use crate::text::{level_name, level_note, pack_name};

/// Why a level is open. Results, attempts and bookmarks are stored only for one that is `Played`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Played,
    /// The level is being changed by its author.
    Drafted,
    /// The author is trying the level out.
    Tested,
    /// The level is shown with a student's answer on it.
    Graded,
}

/// A line for under the name of an [`OpenLevel`], in place of its own.
#[derive(Component)]
pub struct Subtitle(pub Phrase);

/// What Next leads to in place of the level after. A feature puts it beside an [`OpenLevel`].
#[derive(Component)]
pub struct Sequel {
    pub action: Action,
    /// What a win's main button says, and a line for its card.
    pub label: Phrase,
    pub remark: Option<Phrase>,
}

/// The level of the screen that has this component, and of the screens above it up to the next one that has.
#[derive(Component, Clone, Debug)]
pub struct OpenLevel {
    pub level: Level,
    pub key: Key,
    pub role: Role,
    /// The RON that the level was read from.
    pub text: Option<Arc<str>>,
    /// Done on each screen that starts this level, before `LevelStarted`. The feature that made the level can thus
    /// add its own components, whoever opens or reopens it.
    pub on_start: Option<Action>,
    pack: Arc<Pack>,
    index: usize,
}

impl OpenLevel {
    /// A level of a pack, unless its file is faulty.
    pub fn of(pack: &Arc<Pack>, index: usize) -> Option<Self> {
        let slot = pack.slots.get(index)?;
        let (level, key) = slot.content.clone().ok()?;
        let text = slot.text.clone();
        Some(Self { level, key, role: Role::Played, text, on_start: None, pack: pack.clone(), index })
    }

    /// Every level of a pack that can be played.
    pub fn all(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        (0..pack.slots.len()).filter_map(|index| Self::of(pack, index))
    }

    /// A level that belongs to no pack.
    pub fn alone(level: Level, role: Role) -> Self {
        let pack = Arc::new(Pack::new(Home::Nowhere, Vec::new()));
        Self { key: level.key(), level, role, text: None, on_start: None, pack, index: 0 }
    }

    /// A level to be played that has a home, and no other levels beside it there.
    pub fn alone_in(home: Home, level: Level) -> Self {
        Self { pack: Arc::new(Pack::new(home, Vec::new())), ..Self::alone(level, Role::Played) }
    }

    /// The same place with what its file now holds.
    pub fn holding(&self, slot: &Slot) -> Option<Self> {
        let (level, key) = slot.content.clone().ok()?;
        Some(Self { level, key, text: slot.text.clone(), ..self.clone() })
    }

    /// The same level, as the one that `file` holds.
    pub fn in_file(&self, file: &Path) -> Self {
        let slot = Slot { file: Some(file.to_owned()), ..Slot::new(self.level.clone()) };
        let pack = Arc::new(Pack::new(Home::Path(file.to_owned()), vec![slot]));
        Self { pack, index: 0, ..self.clone() }
    }

    /// The same level, for another purpose.
    pub fn in_role(&self, role: Role) -> Self {
        Self { role, ..self.clone() }
    }

    /// The same board in the same place of its pack, as a level of another game.
    pub fn in_game(&self, game: &'static dyn Game) -> Self {
        let level = Level { challenge: Some(game), ..self.level.clone() };
        Self { key: level.key(), level, ..self.clone() }
    }

    /// Whether results on the level are stored.
    pub fn is_played(&self) -> bool {
        self.role == Role::Played
    }

    pub fn slot(&self) -> Option<&Slot> {
        self.pack.slots.get(self.index)
    }

    /// Its file, and which case of that it is.
    pub fn file(&self) -> Option<(&Path, usize)> {
        self.slot().and_then(|slot| Some((slot.file.as_deref()?, slot.case)))
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Its place in its pack, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn home(&self) -> &Home {
        &self.pack.home
    }

    /// The level after it in its pack. The built-in packs of a course run on into each other.
    pub fn next(&self) -> Option<Self> {
        match self.pack.next(self.index) {
            Some(index) => Self::of(&self.pack, index),
            None => Self::of(campaign::after(self.home())?, 0),
        }
    }

    /// Its pack, if that is one of several levels that a player has made or been given.
    pub fn users_pack(&self) -> Option<&Arc<Pack>> {
        let is_a_users =
            self.is_played() && self.pack.is_several() && !matches!(self.home(), Home::BuiltIn(_));
        is_a_users.then_some(&self.pack)
    }

    /// Whether it is the last of several levels in its pack.
    pub fn ends_its_pack(&self) -> bool {
        self.index > 0 && self.pack.next(self.index).is_none()
    }

    pub fn name(&self) -> Phrase {
        level_name(self.home(), &self.level)
    }

    pub fn note(&self) -> Option<Phrase> {
        level_note(self.home(), &self.level)
    }

    /// Where it stands in its pack, and who made it.
    pub fn subtitle(&self) -> Option<Phrase> {
        let place = say!(
            "place-in-pack",
            pack = pack_name(&self.pack),
            number = self.index + 1,
            count = self.pack.slots.len()
        );
        let by = (!self.level.author.is_empty()).then(|| say!("by-author", author = &self.level.author));
        match (self.pack.slots.len() > 1, by) {
            (true, Some(by)) => Some(say!("two-parts", first = place, second = by)),
            (true, None) => Some(place),
            (false, by) => by,
        }
    }
}

/// The levels that are open: the one being played, and over it perhaps its draft and that draft's play-test.
#[derive(SystemParam)]
pub struct OpenLevels<'w, 's> {
    stack: Res<'w, Stack>,
    levels: Query<'w, 's, &'static OpenLevel>,
    sequels: Query<'w, 's, &'static Sequel>,
    subtitles: Query<'w, 's, &'static Subtitle>,
}

impl OpenLevels<'_, '_> {
    /// Each with its first screen, from the topmost down.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, &OpenLevel)> {
        self.stack.screens().iter().rev().filter_map(|&screen| Some((screen, self.levels.get(screen).ok()?)))
    }

    pub fn current(&self) -> Option<&OpenLevel> {
        self.iter().next().map(|(_, level)| level)
    }

    /// The current level's first screen, which is another entity whenever the level changes.
    pub fn screen(&self) -> Option<Entity> {
        self.iter().next().map(|(screen, _)| screen)
    }

    pub fn subtitle(&self) -> Option<Phrase> {
        let (screen, open) = self.iter().next()?;
        self.subtitles.get(screen).map_or_else(|_| open.subtitle(), |subtitle| Some(subtitle.0.clone()))
    }

    pub fn sequel(&self) -> Option<&Sequel> {
        self.sequels.get(self.screen()?).ok()
    }

    /// The current level, unless it is a draft.
    pub fn played(&self) -> Option<&OpenLevel> {
        self.current().filter(|level| level.is_played())
    }
}
