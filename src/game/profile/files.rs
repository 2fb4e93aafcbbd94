//! Gives screens access to the user's level files. Every change to those files goes through [`Workshop`].

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::known_packs::KnownPacks;
use super::stored::Stored;
use crate::game::platform::{FILES, Places};
use crate::game::shell::{Action, Confirm, Navigate, Notices, Notify, WallClock};
use crate::store::drafts::Drafts;
use crate::store::gradebooks::Gradebooks;
use crate::text::say;
use crate::workshop::{self, Change, Workshop, WorkshopError};

pub fn plugin(app: &mut App) {
    app.add_systems(PreStartup, recover_and_expire_at_startup);
}

/// Makes a [`Workshop`] for this window's folders and clock.
#[derive(SystemParam)]
pub struct UsersFiles<'w> {
    pub places: Res<'w, Places>,
    clock: Res<'w, WallClock>,
}

/// Whether a change first copies what it removes or overwrites to Recently removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copies {
    Kept,
    /// No copies are made. They could not be stored, and the user has agreed to go on without them.
    Waived,
}

impl UsersFiles<'_> {
    pub fn workshop(&self) -> Workshop<'_> {
        self.workshop_with(Copies::Kept)
    }

    pub fn workshop_with(&self, copies: Copies) -> Workshop<'_> {
        Workshop {
            volume: FILES,
            levels: self.places.levels.as_deref().unwrap_or(Path::new("")),
            removed: if copies == Copies::Kept { self.places.removed.as_deref() } else { None },
            store: &self.places.data,
            now: self.clock.now(),
        }
    }
}

/// At startup, recovers from any change that was interrupted, and deletes old entries of Recently removed. An
/// error is ignored here, because the next change to the files tries again and reports it.
fn recover_and_expire_at_startup(files: UsersFiles) {
    files.workshop().recover_and_expire().ok();
}

/// What a screen does after it has tried to change the user's files.
pub trait AfterAChange {
    /// Call after a change has been made. Reads the packs again and updates any drafts of the changed files.
    /// Warns if students' answers to a changed level no longer count.
    fn catch_up_with(&mut self, change: Change);

    /// Call after a change has failed, to tell the user why. If it failed only because its copies could not
    /// be put in Recently removed, asks whether to apply `without_copies` instead. On a full disk, deleting
    /// something may be the only way to make room.
    fn explain(&mut self, error: WorkshopError, without_copies: impl Into<Action>);
}

impl AfterAChange for Commands<'_, '_> {
    fn catch_up_with(&mut self, change: Change) {
        self.queue(move |world: &mut World| {
            world.resource_mut::<KnownPacks>().read();
            if let Some(name) =
                workshop::graded::level_that_loses_answers(&change, world.resource::<Stored<Gradebooks>>())
            {
                world.resource_mut::<Notices>().warn(say!("answers-no-longer-count", name = name));
            }
            let mut drafts = world.resource_mut::<Stored<Drafts>>();
            drafts.reload();
            if workshop::drafts::are_affected(&drafts, &change) {
                let stored = drafts.update(|drafts| workshop::drafts::apply_change(drafts, &change));
                world.resource_mut::<Notices>().report(stored);
            }
        });
    }

    fn explain(&mut self, error: WorkshopError, without_copies: impl Into<Action>) {
        if let WorkshopError::NotKept { .. } = error {
            let question = say!("without-a-copy-question", why = error);
            self.open(Confirm::new(question, say!("without-a-copy"), without_copies));
        } else {
            self.warn(error.into());
        }
    }
}
