//! [`OpenLevel`], the component that says which level a screen is about and which pack that is from, and
//! [`OpenLevels`], by which a system finds the current level.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::action::Action;
use super::screen::Stack;
use crate::level::pack::{Home, Pack, Slot};
use crate::level::{Game, Key, Level, campaign};
use crate::text::{Phrase, level_hint, level_name, level_note, pack_name, say};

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

/// The line to show under a level's name, in place of [`OpenLevel::subtitle`]. A feature puts it on the
/// entity that has the [`OpenLevel`].
#[derive(Component)]
pub struct Subtitle(pub Phrase);

/// Makes Next do something other than open the pack's next level, such as show a scorecard or generate a new
/// puzzle. A feature puts it on the entity that has the [`OpenLevel`].
#[derive(Component)]
pub struct NextOverride {
    pub action: Action,
    /// The label of the main button after a win.
    pub label: Phrase,
    /// An extra line for the card that shows after a win.
    pub remark: Option<Phrase>,
}

/// The level that a screen is about. Screens that are opened above it share the level, until one of them has
/// an `OpenLevel` of its own.
#[derive(Component, Clone, Debug)]
pub struct OpenLevel {
    pub level: Level,
    /// The key under which results on the level are stored.
    pub key: Key,
    pub role: Role,
    /// The RON text that the level was read from, if there was any.
    pub text: Option<Arc<str>>,
    /// An action that is applied to every screen that starts this level, just before `LevelStarted`. It lets
    /// the feature that made the level add its own components, even when other code opens the level again.
    pub on_start: Option<Action>,
    pack: Arc<Pack>,
    index: usize,
}

impl OpenLevel {
    /// The level at `index` in `pack`, to be played. Returns `None` if there is no such level, or its file
    /// could not be read.
    pub fn of(pack: &Arc<Pack>, index: usize) -> Option<Self> {
        let slot = pack.slots.get(index)?;
        let (level, key) = slot.content.clone().ok()?;
        let text = slot.text.clone();
        Some(Self { level, key, role: Role::Played, text, on_start: None, pack: pack.clone(), index })
    }

    /// Every level of `pack` that could be read.
    pub fn all(pack: &Arc<Pack>) -> impl Iterator<Item = Self> {
        (0..pack.slots.len()).filter_map(|index| Self::of(pack, index))
    }

    /// A level that belongs to no pack.
    pub fn alone(level: Level, role: Role) -> Self {
        let pack = Arc::new(Pack::new(Home::Nowhere, Vec::new()));
        Self { key: level.key(), level, role, text: None, on_start: None, pack, index: 0 }
    }

    /// A level to be played that comes from `home` but has no other levels with it, such as a daily puzzle.
    pub fn alone_in(home: Home, level: Level) -> Self {
        Self { pack: Arc::new(Pack::new(home, Vec::new())), ..Self::alone(level, Role::Played) }
    }

    /// A copy with the level replaced by the one in `slot`, for when its file has been read again. The pack,
    /// the index and the role stay. Returns `None` if the slot holds an error.
    pub fn holding(&self, slot: &Slot) -> Option<Self> {
        let (level, key) = slot.content.clone().ok()?;
        Some(Self { level, key, text: slot.text.clone(), ..self.clone() })
    }

    /// A copy whose pack is just `file`, for when a level that had no file has been saved there.
    pub fn in_file(&self, file: &Path) -> Self {
        let slot = Slot { file: Some(file.to_owned()), ..Slot::new(self.level.clone()) };
        let pack = Arc::new(Pack::new(Home::Path(file.to_owned()), vec![slot]));
        Self { pack, index: 0, ..self.clone() }
    }

    /// A copy with another role.
    pub fn in_role(&self, role: Role) -> Self {
        Self { role, ..self.clone() }
    }

    /// A copy that is played as `game`, such as a sandbox played as Cones. It keeps its board and its place
    /// in the pack, and its key is worked out again.
    pub fn in_game(&self, game: &'static dyn Game) -> Self {
        let level = Level { challenge: Some(game), ..self.level.clone() };
        Self { key: level.key(), level, ..self.clone() }
    }

    /// True if the level is open to be played, and so results on it are stored.
    pub fn is_played(&self) -> bool {
        self.role == Role::Played
    }

    /// The pack's entry for this level, or `None` for a level that was opened without a pack.
    pub fn slot(&self) -> Option<&Slot> {
        self.pack.slots.get(self.index)
    }

    /// The level's file, and its index among the levels in that file.
    pub fn file(&self) -> Option<(&Path, usize)> {
        self.slot().and_then(|slot| Some((slot.file.as_deref()?, slot.case)))
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// The level's index in its pack, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Where the level's pack comes from.
    pub fn home(&self) -> &Home {
        &self.pack.home
    }

    /// The next level in the pack. In a built-in chapter, the end of the main path and the last optional level both
    /// lead to the first level of the next chapter.
    pub fn next(&self) -> Option<Self> {
        match self.pack.next(self.index) {
            Some(index) if index != campaign::required_count(&self.pack) => Self::of(&self.pack, index),
            Some(_) | None => Self::of(campaign::after(self.home())?, 0),
        }
    }

    /// True if the level branches off the main path.
    pub fn is_optional(&self) -> bool {
        self.slot().is_some() && self.index >= campaign::required_count(&self.pack)
    }

    /// The level's pack, if the level is being played and the pack is one that the user made or received.
    /// Returns `None` for a built-in pack, and for a level that was opened by itself.
    pub fn users_pack(&self) -> Option<&Arc<Pack>> {
        let is_a_users =
            self.is_played() && self.pack.is_several() && !matches!(self.home(), Home::BuiltIn(_));
        is_a_users.then_some(&self.pack)
    }

    /// True if this is the last level of a pack that has more than one, or the last before its optional levels.
    pub fn ends_its_pack(&self) -> bool {
        let is_last_required = self.index + 1 == campaign::required_count(&self.pack);
        self.index > 0 && (is_last_required || self.pack.next(self.index).is_none())
    }

    pub fn name(&self) -> Phrase {
        level_name(self.home(), &self.level)
    }

    pub fn note(&self) -> Option<Phrase> {
        level_note(self.home(), &self.level)
    }

    pub fn hint(&self) -> Option<Phrase> {
        level_hint(self.home(), &self.level)
    }

    /// "by" and the level's author, or else the author of its pack.
    pub fn byline(&self) -> Option<Phrase> {
        let of_the_pack = self.pack.cover.as_ref().map(|cover| &cover.author);
        let author =
            [Some(&self.level.author), of_the_pack].into_iter().flatten().find(|name| !name.is_empty())?;
        Some(say!("by-author", author = author))
    }

    /// The usual line under the level's name, which gives its number in its pack and its author.
    pub fn subtitle(&self) -> Option<Phrase> {
        let (pack, number) = (pack_name(&self.pack), self.index + 1);
        let place = if self.is_optional() {
            say!("optional-in-pack", pack = pack, number = number)
        } else {
            say!("place-in-pack", pack = pack, number = number, count = campaign::required_count(&self.pack))
        };
        match (self.pack.slots.len() > 1, self.byline()) {
            (true, Some(by)) => Some(say!("two-parts", first = place, second = by)),
            (true, None) => Some(place),
            (false, by) => by,
        }
    }
}

/// Finds the levels that are open. There can be several: a level that is being played, its draft in the
/// editor above that, and the draft's play-test above that.
#[derive(SystemParam)]
pub struct OpenLevels<'w, 's> {
    stack: Res<'w, Stack>,
    levels: Query<'w, 's, &'static OpenLevel>,
    next_overrides: Query<'w, 's, &'static NextOverride>,
    subtitles: Query<'w, 's, &'static Subtitle>,
}

impl OpenLevels<'_, '_> {
    /// Each open level with the screen that has its [`OpenLevel`], from the top of the stack down.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, &OpenLevel)> {
        self.stack.screens().iter().rev().filter_map(|&screen| Some((screen, self.levels.get(screen).ok()?)))
    }

    /// The topmost open level, which is the one that the player sees.
    pub fn current(&self) -> Option<&OpenLevel> {
        self.iter().next().map(|(_, level)| level)
    }

    /// The screen that has the current level's [`OpenLevel`]. Each level is started on a new entity, so this
    /// also tells whether the player has gone to another level.
    pub fn screen(&self) -> Option<Entity> {
        self.iter().next().map(|(screen, _)| screen)
    }

    /// The line to show under the current level's name.
    pub fn subtitle(&self) -> Option<Phrase> {
        let (screen, open) = self.iter().next()?;
        self.subtitles.get(screen).map_or_else(|_| open.subtitle(), |subtitle| Some(subtitle.0.clone()))
    }

    /// What Next does on the current level, if a feature has changed that.
    pub fn next_override(&self) -> Option<&NextOverride> {
        self.next_overrides.get(self.screen()?).ok()
    }

    /// The current level, but only if its role is [`Role::Played`].
    pub fn played(&self) -> Option<&OpenLevel> {
        self.current().filter(|level| level.is_played())
    }
}
