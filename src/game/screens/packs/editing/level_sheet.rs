//! The menu for one level on a pack's page (Edit, Rename, Duplicate, Move and Delete), and the Rename dialog.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::changes::ChangePacks;
use super::choose_pack::ChoosePack;
use crate::game::profile::Locale;
use crate::game::screens::editor::{EDIT, EditSlot, NAME};
use crate::game::shell::{
    Act, Action, CloseWith, Do, InSight, MAIN, Navigate, Offers, Screen, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Button, Form, MenuEntry, Panels, WindowShape, cancel, dialog, icons};
use crate::level::MAX_NAME;
use crate::level::pack::Slot;
use crate::text::{Phrase, say};
use crate::workshop::{Incoming, LevelLocation, Operation};

pub const RENAME: Verb = Verb::new("do-rename", "R");
pub const DUPLICATE: Verb = Verb::new("do-duplicate", "D");
pub const MOVE: Verb = Verb::new("do-move-level", "M");
pub const MOVE_EARLIER: Verb = Verb::new("do-move-earlier", "Comma");
pub const MOVE_LATER: Verb = Verb::new("do-move-later", "Period");
pub const DELETE: Verb = Verb::new("do-delete-level", "Delete");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (offer, offer_the_name).in_set(Settling::Offer))
        .add_observer(|on: On<Do<ShowLevelSheet>>, mut commands: Commands| commands.open(on.action.clone()))
        .add_observer(ask_for_a_name)
        .add_dialog((sheet, name_dialog));
}

/// The action that opens the menu for a level. It is also the component on the menu's screen.
#[derive(Clone, Debug, Component)]
#[require(Screen::Dialog, Name::new("LevelSheet"))]
pub struct ShowLevelSheet {
    pub place: LevelLocation,
    pub slot: Box<Slot>,
    pub name: Phrase,
    pub is_first: bool,
    pub is_last: bool,
}

/// The action that opens the Rename dialog. It is also the component on the dialog's screen.
#[derive(Clone, Debug, Component)]
#[require(Name::new("Rename"))]
struct Rename {
    place: LevelLocation,
    name: String,
}

impl Act for ShowLevelSheet {}
impl Act for Rename {}

fn offer(dialog: Single<(&ShowLevelSheet, &mut Offers), With<InSight>>, locale: Res<Locale>) {
    let (ShowLevelSheet { place, slot, is_first, is_last, .. }, mut offers) = dialog.into_inner();
    let mut add = |verb: Verb, action: Action| offers.add(verb, CloseWith(action));
    add(DELETE, ChangePacks::new(Operation::Delete(place.clone())).into());
    for (verb, by, is_at_the_end) in [(MOVE_EARLIER, -1, is_first), (MOVE_LATER, 1, is_last)] {
        if !is_at_the_end {
            add(verb, ChangePacks::new(Operation::Reorder { level: place.clone(), by }).into());
        }
    }
    if let Some(level) = slot.level() {
        let name_of_a_copy = format!("{:.MAX_NAME$}", locale.say(say!("copy-of", name = &level.name)));
        add(EDIT, EditSlot(slot.clone()).into());
        add(RENAME, Rename { place: place.clone(), name: level.name.clone() }.into());
        add(DUPLICATE, ChangePacks::new(Operation::Duplicate(place.clone(), name_of_a_copy)).into());
        add(MOVE, ChoosePack(Incoming::Moved(place.clone())).into());
    }
}

fn sheet(dialog: Single<(Entity, &ShowLevelSheet), With<InSight>>, mut panels: Panels) {
    let (screen, ShowLevelSheet { name, .. }) = *dialog;
    let links = [
        (EDIT, icons::PENCIL_SIMPLE),
        (RENAME, icons::TEXT_AA),
        (DUPLICATE, icons::COPY),
        (MOVE_EARLIER, icons::ARROW_LEFT),
        (MOVE_LATER, icons::ARROW_RIGHT),
        (MOVE, icons::FOLDER_SIMPLE),
        (DELETE, icons::TRASH),
    ];
    panels.show(screen, |ui, hud| {
        let anchor =
            if hud.shape == WindowShape::Tall { Align2::CENTER_BOTTOM } else { Align2::CENTER_CENTER };
        dialog::sheet(ui, hud, name.clone(), anchor, 320.0, |ui, hud| {
            for (verb, icon) in links {
                MenuEntry::new(verb, icon).show(ui, hud, None);
            }
        });
    });
}

fn ask_for_a_name(on: On<Do<Rename>>, mut commands: Commands) {
    commands.open((on.action.clone(), Form::new([(NAME, &on.action.name)])));
}

fn offer_the_name(dialog: Single<(&Rename, &Form, &mut Offers), With<InSight>>) {
    let (Rename { place, .. }, form, mut offers) = dialog.into_inner();
    let name = form.text(NAME).trim();
    if !name.is_empty() {
        offers
            .add(MAIN, CloseWith(ChangePacks::new(Operation::Rename(place.clone(), name.to_owned())).into()));
    }
}

fn name_dialog(dialog: Single<(Entity, &Form), (With<Rename>, With<InSight>)>, mut panels: Panels) {
    let (screen, form) = *dialog;
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("done"))];
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, RENAME.into(), 420.0, buttons, |ui, hud| form.show(ui, hud));
    });
}
