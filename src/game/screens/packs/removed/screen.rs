//! The state and actions of the Recently removed screen, which lists what the user has removed or replaced,
//! and restores it or deletes it for good.

use bevy::prelude::*;

use crate::game::platform::{FilesChanged, StoreChanged};
use crate::game::profile::{AfterAChange, ChangeStored, UsersFiles};
use crate::game::shell::{
    Act, Confirm, Do, InSight, Navigate, Notify, Offers, Screen, Settle, Settling, Verb,
};
use crate::store::gradebooks::Gradebooks;
use crate::store::received_packs::ReceivedPacks;
use crate::text::{Phrase, say};
use crate::workshop::WorkshopError;
use crate::workshop::removed::{RemovedEntry, RemovedThing};

pub const RECENTLY_REMOVED: Verb = Verb::new("do-recently-removed", "R");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(open)
        .add_observer(restore)
        .add_observer(delete)
        .add_observer(|_: On<Do<FilesChanged>>, mut commands: Commands| commands.run_system_cached(list))
        .add_observer(|_: On<Do<StoreChanged>>, mut commands: Commands| commands.run_system_cached(list));
}

#[derive(Component, Default)]
#[require(Screen::Menu, Name::new("Removed"))]
pub struct RemovedScreen {
    /// The entries, newest first.
    pub entries: Vec<RemovedEntry>,
}

#[derive(Clone, Debug)]
struct ShowRemoved;

#[derive(Clone, Debug)]
pub struct Restore(pub RemovedEntry);

/// Deletes an entry permanently. Unless `confirmed` is set, it asks first.
#[derive(Clone, Debug)]
pub struct DeleteForGood {
    pub entry: RemovedEntry,
    pub confirmed: bool,
}

impl Act for ShowRemoved {}
impl Act for Restore {}
impl Act for DeleteForGood {}

pub fn name_of(thing: &RemovedThing) -> Phrase {
    let (RemovedThing::Level { name }
    | RemovedThing::EarlierLevel { name }
    | RemovedThing::HandIns { name, .. }
    | RemovedThing::Pack { title: name, .. }
    | RemovedThing::ReceivedPack { title: name, .. }
    | RemovedThing::EarlierCover { title: name }) = thing;
    if name.trim().is_empty() { say!("untitled") } else { name.into() }
}

fn offer(mut screens: Query<(&Screen, &mut Offers), (With<InSight>, Without<RemovedScreen>)>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Menu {
            offers.add(RECENTLY_REMOVED, ShowRemoved);
        }
    }
}

fn open(_: On<Do<ShowRemoved>>, files: UsersFiles, mut commands: Commands) {
    if let Err(error) = files.workshop().recover_and_expire() {
        commands.warn(WorkshopError::NotKept { cause: error.to_string() }.into());
    }
    commands.open(RemovedScreen::default());
    commands.run_system_cached(list);
}

/// Reads the entries again, if the screen is open.
fn list(mut screens: Query<&mut RemovedScreen>, files: UsersFiles) {
    for mut screen in &mut screens {
        screen.entries =
            files.workshop().recently_removed().map(|removed| removed.entries()).unwrap_or_default();
    }
}

fn restore(on: On<Do<Restore>>, files: UsersFiles, mut commands: Commands) {
    let RemovedEntry { id, thing } = &on.action.0;
    let workshop = files.workshop();
    match workshop.restore(*id) {
        Ok(change) => {
            if let RemovedThing::ReceivedPack { code, .. } = thing.clone() {
                let now = workshop.now;
                commands.change(move |received_packs: &mut ReceivedPacks| received_packs.keep(&code, now));
            }
            if let RemovedThing::HandIns { home, book, .. } = thing.clone() {
                commands.change(move |books: &mut Gradebooks| books.add([(home.clone(), book.clone())]));
            }
            commands.catch_up_with(change);
            let message = match thing {
                RemovedThing::EarlierLevel { .. } => "restored-beside",
                RemovedThing::HandIns { .. } => "restored-to-the-table",
                RemovedThing::Level { .. }
                | RemovedThing::Pack { .. }
                | RemovedThing::ReceivedPack { .. }
                | RemovedThing::EarlierCover { .. } => "restored",
            };
            commands.notify(say!(message, name = name_of(thing)));
        }
        Err(error) => commands.warn(error.into()),
    }
    commands.run_system_cached(list);
}

fn delete(on: On<Do<DeleteForGood>>, files: UsersFiles, mut commands: Commands) {
    let DeleteForGood { entry, confirmed } = on.action.clone();
    if !confirmed {
        let question = say!("delete-for-good-question", name = name_of(&entry.thing));
        return commands.open(Confirm::new(
            question,
            say!("delete-for-good"),
            DeleteForGood { entry, confirmed: true },
        ));
    }
    if let Some(Err(error)) = files.workshop().recently_removed().map(|removed| removed.delete(entry.id)) {
        commands.warn(error.to_string().into());
    }
    commands.run_system_cached(list);
}
