//! What can be done with a whole pack, on its screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::arranging::Arrange;
use super::cover::{COVER, EditCover};
use super::grades::{GRADE, ShowGrades};
use super::lobby::ShownPack;
use super::printing::{PRINT, Print};
use crate::game::editor::OpenEditor;
use crate::game::platform::ABILITIES;
use crate::game::profile::{Change, Results, Secrecy};
use crate::game::share::{HAND_IN, HandIn, SHARE, SharePack};
use crate::game::shell::{
    Act, AddVerbs, Confirm, Do, FollowUp, InSight, Lobby, MAIN, Navigate, Notify, Offers, OpenLevel, Section,
    Settle, Settling, Verb, pack_name,
};
use crate::level::pack::{Home, Pack};
use crate::store::satchel::Satchel;
use crate::text::say;

pub const NEW: Verb = Verb::new("do-new", "N");
pub const COPY_TO_EDIT: Verb = Verb::new("do-copy-to-edit", "D");
pub const REMOVE: Verb = Verb::new("do-remove-pack", "Delete");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 12, &[NEW])
        .add_verbs(Section::Levels, 60, &[COPY_TO_EDIT, REMOVE])
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(act);
}

#[derive(Clone, Debug)]
enum WithThePack {
    Play,
    CopyToEdit,
    AskToRemove,
    Remove,
}

impl Act for WithThePack {}

/// The first level that is not won, or else the first.
pub fn first_to_play(pack: &Arc<Pack>, results: &Results) -> Option<OpenLevel> {
    OpenLevel::all(pack)
        .find(|open| results.best(&open.level, &open.key).is_none())
        .or_else(|| OpenLevel::all(pack).next())
}

fn offer(mut offers: Single<&mut Offers, (With<Lobby>, With<InSight>)>, shown: ShownPack) {
    let (Some(pack), shelves) = (shown.get(), &shown.shelves) else { return };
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
        Some(folder) if shelves.is_editable(pack) => offers.add(NEW, OpenEditor::NewIn(folder.to_owned())),
        Some(_) | None => offers.add(COPY_TO_EDIT, WithThePack::CopyToEdit),
    }
    if shelves.is_loose(pack) {
        return;
    }
    if shelves.is_editable(pack) {
        offers.add(COVER, EditCover(pack.clone()));
    }
    if shelves.is_own(pack) || matches!(pack.home, Home::Received(_)) {
        offers.add(REMOVE, WithThePack::AskToRemove);
    }
}

fn act(on: On<Do<WithThePack>>, shown: ShownPack, secrecy: Secrecy, mut commands: Commands) {
    let Some(pack) = shown.get() else { return };
    match (&on.action, &pack.home) {
        (WithThePack::Play, _) => {
            if let Some(level) = first_to_play(pack, &secrecy.results) {
                commands.go_to(level);
            }
        }
        (WithThePack::CopyToEdit, _) if secrecy.veils_any(pack) => commands.notify(say!("copy-withheld")),
        (WithThePack::CopyToEdit, _) => {
            commands.then(Arrange::Create {
                cover: pack.outer_cover(),
                slots: pack.slots.clone(),
                taken_from: None,
            });
        }
        (WithThePack::AskToRemove, home) => {
            let question = if let Home::Received(_) = home {
                "remove-received-question"
            } else {
                "remove-pack-question"
            };
            commands.open(Confirm::new(
                say!(question, pack = pack_name(pack)),
                REMOVE.into(),
                WithThePack::Remove,
            ));
        }
        (WithThePack::Remove, Home::Received(name)) => {
            let name = name.clone();
            commands.change(move |satchel: &mut Satchel| drop(satchel.packs.remove(&name)));
        }
        (WithThePack::Remove, home) => commands.then(Arrange::Remove(home.clone())),
    }
}
