//! What can be done to one level of a pack.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::arranging::{Arrange, Place};
use super::choosing::ChoosePack;
use crate::game::editor::{EDIT, EditSlot, NAME};
use crate::game::shell::{
    Act, Action, AddVerbs, CloseWith, Do, InSight, MAIN, Navigate, Offers, Screen, Section, Settle, Settling,
    Verb,
};
use crate::game::ui::{AddPanel, Button, Form, Link, Panels, Shape, cancel, icons};
use crate::text::{Phrase, say};

const RENAME: Verb = Verb::new("do-rename", "R");
const DUPLICATE: Verb = Verb::new("do-duplicate", "D");
const MOVE: Verb = Verb::new("do-move-level", "M");
const DELETE: Verb = Verb::new("do-delete-level", "Delete");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 62, &[RENAME, DUPLICATE, MOVE, DELETE])
        .add_systems(Settle, (offer, offer_the_name).in_set(Settling::Offer))
        .add_observer(|on: On<Do<ShowLevelSheet>>, mut commands: Commands| commands.open(on.action.clone()))
        .add_observer(ask_for_a_name)
        .add_dialog((sheet, name_dialog));
}

/// It is the sheet's state as well.
#[derive(Clone, Debug, Component)]
#[require(Screen::Dialog, Name::new("LevelSheet"))]
pub struct ShowLevelSheet {
    pub place: Place,
    pub name: Phrase,
}

#[derive(Clone, Debug, Component)]
#[require(Name::new("Rename"))]
struct Rename(Place);

impl Act for ShowLevelSheet {}
impl Act for Rename {}

fn offer(dialog: Single<(&ShowLevelSheet, &mut Offers), With<InSight>>) {
    let (ShowLevelSheet { place, .. }, mut offers) = dialog.into_inner();
    let mut add = |verb: Verb, action: Action| offers.add(verb, CloseWith(action));
    add(DELETE, Arrange::Delete(place.clone()).into());
    if place.slot.level().is_some() {
        add(EDIT, EditSlot(Box::new(place.slot.clone())).into());
        add(RENAME, Rename(place.clone()).into());
        add(DUPLICATE, Arrange::Duplicate(place.clone()).into());
        add(MOVE, ChoosePack { slot: place.slot.clone(), taken_from: Some(place.home.clone()) }.into());
    }
}

fn sheet(dialog: Single<(Entity, &ShowLevelSheet), With<InSight>>, mut panels: Panels) {
    let (screen, ShowLevelSheet { name, .. }) = *dialog;
    let links = [
        (EDIT, icons::PENCIL_SIMPLE),
        (RENAME, icons::TEXT_AA),
        (DUPLICATE, icons::COPY),
        (MOVE, icons::FOLDER_SIMPLE),
        (DELETE, icons::TRASH),
    ];
    panels.show(screen, |ui, hud| {
        let anchor = if hud.shape == Shape::Tall { Align2::CENTER_BOTTOM } else { Align2::CENTER_CENTER };
        hud.sheet(ui, name.clone(), anchor, 320.0, |ui, hud| {
            for (verb, icon) in links {
                hud.entry(ui, Link::new(verb, icon), None);
            }
        });
    });
}

fn ask_for_a_name(on: On<Do<Rename>>, mut commands: Commands) {
    if let Some(level) = on.action.0.slot.level() {
        commands.open((on.action.clone(), Form::new([(NAME, &level.name)])));
    }
}

fn offer_the_name(dialog: Single<(&Rename, &Form, &mut Offers), With<InSight>>) {
    let (Rename(place), form, mut offers) = dialog.into_inner();
    let name = form.text(NAME).trim();
    if !name.is_empty() {
        offers.add(MAIN, CloseWith(Arrange::Rename(place.clone(), name.to_owned()).into()));
    }
}

fn name_dialog(dialog: Single<(Entity, &Form), (With<Rename>, With<InSight>)>, mut panels: Panels) {
    let (screen, form) = *dialog;
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("done"))];
    panels
        .show(screen, |ui, hud| hud.dialog(ui, RENAME.into(), 420.0, buttons, |ui, hud| hud.form(ui, form)));
}
