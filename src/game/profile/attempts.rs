//! The unfinished attempt and the bookmark that Continue opens, for every game.
//!
//! A game's screen keeps a [`ShownAttempt`] up to date, and adds [`UnstoredAttempt`] when the player has changed it.
//! The attempt is stored once nothing moves, and [`Attempts::unfinished`] gives it back when the level is next opened.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stored::{ChangeStored, Stored};
use crate::game::shell::{OpenLevel, StoreUnfinished};
use crate::level::{Answer, Key};
use crate::store::resume::{Bookmark, Resume};

pub fn plugin(app: &mut App) {
    app.add_systems(StoreUnfinished, store_attempts);
}

/// The moves that a screen has on its board. Share offers them, whether or not they are the player's own.
#[derive(Component)]
pub struct ShownAttempt(pub Answer);

/// On a screen whose [`ShownAttempt`] is the player's own, and has changed since it was last stored.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct UnstoredAttempt {
    pub is_won: bool,
}

/// Triggered on a level's screen just before its bookmark is stored. A feature that needs more than the level in
/// order to continue there adds that to `bookmark`.
#[derive(EntityEvent)]
pub struct Bookmarking {
    #[event_target]
    pub screen: Entity,
    pub bookmark: Bookmark,
}

#[derive(SystemParam)]
pub struct Attempts<'w> {
    resume: ResMut<'w, Stored<Resume>>,
}

impl Attempts<'_> {
    /// The moves that the player left unfinished on a level.
    pub fn unfinished(&mut self, open: &OpenLevel) -> Option<Answer> {
        // Another window may have played the level since this one last read the file.
        self.resume.reload();
        if open.is_played() { self.resume.attempt(&open.key) } else { None }
    }
}

pub trait KeepBookmark {
    /// Makes Continue lead to the level on `screen`, and leaves its stored attempt as it is.
    fn bookmark(&mut self, screen: Entity);

    /// Makes Continue lead to the level on `screen`, and drops its stored attempt.
    fn bookmark_afresh(&mut self, screen: Entity);
}

impl KeepBookmark for Commands<'_, '_> {
    fn bookmark(&mut self, screen: Entity) {
        store_bookmark(self, screen, false, |_, _| {});
    }

    fn bookmark_afresh(&mut self, screen: Entity) {
        store_bookmark(self, screen, false, Resume::forget);
    }
}

fn store_attempts(
    screens: Query<(Entity, &OpenLevel, &ShownAttempt, &UnstoredAttempt)>,
    mut commands: Commands,
) {
    for (screen, open, ShownAttempt(attempt), &UnstoredAttempt { is_won }) in &screens {
        commands.entity(screen).remove::<UnstoredAttempt>();
        let unfinished = if is_won || attempt.is_empty() { None } else { attempt.stored(&open.level.setup) };
        store_bookmark(&mut commands, screen, is_won, move |resume, key| match &unfinished {
            Some(attempt) => resume.keep_attempt(key, attempt.clone()),
            None => resume.forget(key),
        });
    }
}

/// Stores the bookmark and does `change_attempt` in one write. Nothing is stored of a level that is only being tried.
fn store_bookmark(
    commands: &mut Commands,
    screen: Entity,
    is_won: bool,
    change_attempt: impl Fn(&mut Resume, &Key) + Send + 'static,
) {
    commands.queue(move |world: &mut World| {
        let Some(open) = world.get::<OpenLevel>(screen).filter(|open| open.is_played()) else { return };
        let key = open.key.clone();
        let bookmark = Bookmark::new(open.home(), &open.level, open.text.as_deref(), is_won);
        let mut bookmarking = Bookmarking { screen, bookmark };
        world.trigger_ref(&mut bookmarking);
        world.commands().change(move |resume: &mut Resume| {
            resume.mark(bookmarking.bookmark.clone());
            change_attempt(resume, &key);
        });
    });
}
