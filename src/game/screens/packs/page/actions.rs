//! The verbs on a pack's page, and the actions that play, copy or remove the whole pack.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::platform::ABILITIES;
use crate::game::profile::{
    AfterAChange, ChangeStored, Copies, HelpRequest, Results, Spoiler, Stored, UsersFiles,
};
use crate::game::screens::editor::OpenEditor;
use crate::game::screens::packs::editing::{
    ADD_LEVELS, COVER, ChangePacks, EditCover, Histories, PickLevels, ShownOn,
};
use crate::game::screens::packs::grades::{GRADE, ShowGrades};
use crate::game::screens::packs::printing::{PRINT, Print};
use crate::game::screens::packs::shown_pack::ShownPack;
use crate::game::screens::share::{HAND_IN, SHARE, SharePack, ShowHandIn};
use crate::game::shell::{
    Act, Confirm, Do, FollowUp, InSight, Lobby, MAIN, Navigate, Offers, OpenLevel, Settle, Settling, Verb,
};
use crate::level::pack::{Home, Pack};
use crate::store::received_packs::ReceivedPacks;
use crate::text::{pack_name, say};
use crate::workshop::removed::{KEPT_FOR_DAYS, RemovedThing};
use crate::workshop::{Incoming, Operation};

pub const NEW: Verb = Verb::new("do-new", "N");
pub const COPY_TO_EDIT: Verb = Verb::new("do-copy-to-edit", "D");
pub const REMOVE_PACK: Verb = Verb::new("do-remove-pack", "Delete");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer)).add_observer(act);
}

/// An action on the pack whose page is open.
#[derive(Clone, Debug)]
enum PackAction {
    Play,
    /// Copies a pack that cannot be edited into a new pack of the user's own.
    CopyToEdit,
    AskToRemove,
    Remove(Copies),
}

impl Act for PackAction {}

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
    let Some(pack) = shown.get() else { return };
    let known_packs = &shown.known_packs;
    if pack.levels().next().is_some() {
        offers.add(MAIN, PackAction::Play);
        offers.add(SHARE, SharePack(pack.clone()));
        offers.add(HAND_IN, ShowHandIn(pack.clone()));
        offers.add(GRADE, ShowGrades { home: pack.home.clone(), papers: Vec::new() });
        if ABILITIES.can_print {
            offers.add(PRINT, Print(pack.clone()));
        }
    }
    match pack.folder() {
        Some(folder) => {
            offers.add(NEW, OpenEditor::NewIn(folder.to_owned()));
            offers.add(ADD_LEVELS, PickLevels::ToAdd(folder.to_owned()));
            histories.offer(ShownOn::Pack(folder.to_owned()), &mut offers);
        }
        None => offers.add(COPY_TO_EDIT, PackAction::CopyToEdit),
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
        offers.add(REMOVE_PACK, PackAction::AskToRemove);
    }
}

fn act(
    on: On<Do<PackAction>>,
    shown: ShownPack,
    results: Results,
    files: UsersFiles,
    received_packs: Res<Stored<ReceivedPacks>>,
    mut commands: Commands,
) {
    let Some(pack) = shown.get() else { return };
    match (&on.action, &pack.home) {
        (PackAction::Play, _) => {
            if let Some(level) = first_to_play(pack, &results) {
                commands.go_to(level);
            }
        }
        (PackAction::CopyToEdit, _) => {
            let levels = pack.slots.iter().map(|slot| Incoming::Copied(Box::new(slot.clone())));
            let copy = ChangePacks::new(Operation::CreatePack(pack.outer_cover(), levels.collect()));
            commands.then(HelpRequest::new(Spoiler::CopyingPack(pack.clone())).then(copy));
        }
        (PackAction::AskToRemove, home) => {
            let question = if let Home::Received(_) = home {
                "remove-received-question"
            } else {
                "remove-pack-question"
            };
            commands.open(Confirm::new(
                say!(question, pack = pack_name(pack), days = KEPT_FOR_DAYS),
                REMOVE_PACK.into(),
                PackAction::Remove(Copies::Kept),
            ));
        }
        (PackAction::Remove(copies), Home::Received(name)) => {
            let Some(received) = received_packs.packs.get(name) else { return };
            let thing = RemovedThing::ReceivedPack {
                title: pack.title().unwrap_or_default(),
                code: received.code.clone(),
            };
            if let Err(error) = files.workshop_with(*copies).keep_without_files(thing) {
                return commands.explain(error, PackAction::Remove(Copies::Waived));
            }
            let name = name.clone();
            commands.change(move |received_packs: &mut ReceivedPacks| {
                received_packs.packs.remove(&name);
            });
        }
        (PackAction::Remove(_), Home::Path(path)) => {
            commands.then(ChangePacks::new(Operation::RemovePack(path.clone())));
        }
        (PackAction::Remove(_), Home::BuiltIn(_) | Home::Daily(_) | Home::Nowhere) => {}
    }
}
