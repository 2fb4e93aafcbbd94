//! The window's way to the user's files. Every change to them goes through [`Workshop`].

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
    app.add_systems(PreStartup, tidy);
}

#[derive(SystemParam)]
pub struct UsersFiles<'w> {
    pub places: Res<'w, Places>,
    clock: Res<'w, WallClock>,
}

/// Whether a change keeps what it removes in Recently removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copies {
    Kept,
    /// There was no room for them, and the user has agreed to go on.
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

/// If this fails, the next change tries again, and says why it cannot.
fn tidy(files: UsersFiles) {
    files.workshop().recover_and_expire().ok();
}

pub trait AfterAChange {
    /// Brings the list of packs and the drafts in line with a change that has been made.
    fn catch_up_with(&mut self, change: Change);

    /// Says why a change was not made. If only its copies had no room, asks whether to do `without_copies`, since
    /// removing something may be the only way to make room.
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
