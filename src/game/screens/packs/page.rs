//! The verbs on a pack's page, and the actions that play, copy or remove the whole pack.

use std::sync::Arc;

use bevy::prelude::*;

use super::arranging::{Arrange, Histories, ShownOn};
use super::cover::{COVER, EditCover};
use super::grades::{GRADE, ShowGrades};
use super::lobby::ShownPack;
use super::printing::{PRINT, Print};
use crate::game::platform::ABILITIES;
use crate::game::profile::{AfterAChange, Change, Copies, Results, Stored, UsersFiles};
use crate::game::profile::{HelpRequest, Spoiler};
use crate::game::screens::editor::OpenEditor;
use crate::game::screens::share::{HAND_IN, HandIn, SHARE, SharePack};
use crate::game::shell::{
    Act, Confirm, Do, FollowUp, InSight, Lobby, MAIN, Navigate, Offers, OpenLevel, Settle, Settling, Verb,
};
use crate::level::pack::{Home, Pack};
use crate::store::received_packs::ReceivedPacks;
use crate::text::pack_name;
use crate::text::say;
use crate::workshop::removed::KEPT_FOR_DAYS;
use crate::workshop::removed::RemovedThing;
use crate::workshop::{Incoming, Operation};

pub const NEW: Verb = Verb::new("do-new", "N");
pub const COPY_TO_EDIT: Verb = Verb::new("do-copy-to-edit", "D");
pub const REMOVE_PACK: Verb = Verb::new("do-remove-pack", "Delete");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer)).add_observer(act);
}

/// An action on the pack whose page is open.
#[derive(Clone, Debug)]
enum WithThePack {
    Play,
    /// Copies a pack that cannot be edited into a new pack of the user's own.
    CopyToEdit,
    AskToRemove,
    Remove(Copies),
}

impl Act for WithThePack {}

/// The pack's first level that has not been won, or its first level if all have been.
pub fn first_to_play(pack: &Arc<Pack>, results: &Results) -> Option<OpenLevel> {
    OpenLevel::all(pack)
        .find(|open| results.best(&open.level, &open.key).is_none())
        .or_else(|| OpenLevel::all(pack).next())
}

fn offer(
    mut offers: Single<&mut Offers, (With<Lobby>, With<InSight>)>,
    shown: ShownPack,
    histories: Res<Histories>,
) {
    let (Some(pack), known_packs) = (shown.get(), &shown.known_packs) else { return };
    if pack.levels().next().is_some() {
        offers.add(MAIN, WithThePack::Play);
        offers.add(SHARE, SharePack(pack.clone()));
        offers.add(HAND_IN, HandIn(pack.clone()));
        offers.add(GRADE, ShowGrades { home: pack.home.clone(), papers: Vec::new() });
        if ABILITIES.can_print {
            offers.add(PRINT, Print(pack.clone()));
        }
    }
    match pack.folder() {
        Some(folder) => {
            offers.add(NEW, OpenEditor::NewIn(folder.to_owned()));
            histories.offer(ShownOn::Pack(folder.to_owned()), &mut offers);
        }
        None => offers.add(COPY_TO_EDIT, WithThePack::CopyToEdit),
    }
    // The loose files in the levels folder are shown as a pack, but have no cover and cannot be removed as
    // one.
    if known_packs.is_loose(pack) {
        return;
    }
    if pack.folder().is_some() {
        offers.add(COVER, EditCover(pack.clone()));
    }
    if known_packs.is_own(pack) || matches!(pack.home, Home::Received(_)) {
        offers.add(REMOVE_PACK, WithThePack::AskToRemove);
    }
}

fn act(
    on: On<Do<WithThePack>>,
    shown: ShownPack,
    results: Results,
    files: UsersFiles,
    received_packs: Res<Stored<ReceivedPacks>>,
    mut commands: Commands,
) {
    let Some(pack) = shown.get() else { return };
    match (&on.action, &pack.home) {
        (WithThePack::Play, _) => {
            if let Some(level) = first_to_play(pack, &results) {
                commands.go_to(level);
            }
        }
        (WithThePack::CopyToEdit, _) => {
            let levels = pack.slots.iter().map(|slot| Incoming::Copied(Box::new(slot.clone())));
            let copy = Arrange::new(Operation::CreatePack(pack.outer_cover(), levels.collect()));
            commands.then(HelpRequest::new(Spoiler::CopyingPack(pack.clone())).then(copy));
        }
        (WithThePack::AskToRemove, home) => {
            let question = if let Home::Received(_) = home {
                "remove-received-question"
            } else {
                "remove-pack-question"
            };
            commands.open(Confirm::new(
                say!(question, pack = pack_name(pack), days = KEPT_FOR_DAYS),
                REMOVE_PACK.into(),
                WithThePack::Remove(Copies::Kept),
            ));
        }
        (WithThePack::Remove(copies), Home::Received(name)) => {
            let Some(received) = received_packs.packs.get(name) else { return };
            let thing = RemovedThing::ReceivedPack {
                title: pack.title().unwrap_or_default(),
                code: received.code.clone(),
            };
            if let Err(error) = files.workshop_with(*copies).keep_without_files(thing) {
                return commands.explain(error, WithThePack::Remove(Copies::Waived));
            }
            let name = name.clone();
            commands
                .change(move |received_packs: &mut ReceivedPacks| drop(received_packs.packs.remove(&name)));
        }
        (WithThePack::Remove(_), Home::Path(path)) => {
            commands.then(Arrange::new(Operation::RemovePack(path.clone())));
        }
        (WithThePack::Remove(_), Home::BuiltIn(_) | Home::Daily(_) | Home::Nowhere) => {}
    }
}
