//! The dialog in which a level's name, author, note and hint are edited.

use bevy::prelude::*;

use super::painting::Painting;
use super::screen::Editor;
use crate::game::shell::{Act, CloseWith, Do, InSight, MAIN, Navigate, Offers, Settle, Settling, Verb};
use crate::game::ui::{AddPanel, Button, Field, Form, Panels, cancel, dialog};
use crate::level::{MAX_HINT, MAX_NAME, MAX_NOTE};
use crate::text::say;

pub const DETAILS: Verb = Verb::new("do-details", "N");

pub const NAME: Field = Field::line("name", MAX_NAME);
pub const AUTHOR: Field = Field::line("author", MAX_NAME);
pub const NOTE: Field = Field::line("note", MAX_NOTE);
const HINT: Field = Field::line("hint-field", MAX_HINT);
const FIELDS: [Field; 4] = [NAME, AUTHOR, NOTE, HINT];

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(describe)
        .add_systems(Settle, (offer_details, offer_done).in_set(Settling::Offer))
        .add_dialog(panel);
}

#[derive(Component)]
#[require(Name::new("Details"))]
struct DetailsDialog;

#[derive(Clone, Debug)]
struct ShowDetails;

/// Sets the level's name, author, note and hint, in that order.
#[derive(Clone, Debug)]
pub struct Describe(pub [String; 4]);

impl Act for ShowDetails {}
impl Act for Describe {}

fn offer_details(mut offers: Single<&mut Offers, (With<Editor>, With<InSight>)>) {
    offers.add(DETAILS, ShowDetails);
}

fn offer_done(mut dialogs: Query<(&Form, &mut Offers), With<DetailsDialog>>) {
    for (form, mut offers) in &mut dialogs {
        offers.add(MAIN, CloseWith(Describe(FIELDS.map(|field| form.text(field).to_owned())).into()));
    }
}

fn open(on: On<Do<ShowDetails>>, paintings: Query<&Painting>, mut commands: Commands) {
    if let Ok(painting) = paintings.get(on.screen) {
        let level = painting.level();
        commands.open((
            DetailsDialog,
            Form::new(FIELDS.into_iter().zip([&level.name, &level.author, &level.note, &level.hint])),
        ));
    }
}

fn describe(on: On<Do<Describe>>, mut paintings: Query<&mut Painting>) {
    let Ok(mut painting) = paintings.get_mut(on.screen) else { return };
    let [name, author, note, hint] = on.action.0.clone();
    painting.change(|level| {
        level.name = name;
        level.author = author;
        level.note = note;
        level.hint = hint;
    });
}

fn panel(dialog: Single<(Entity, &Form), (With<DetailsDialog>, With<InSight>)>, mut panels: Panels) {
    let (screen, form) = *dialog;
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("done"))];
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, say!("details-title"), 460.0, buttons, |ui, hud| form.show(ui, hud));
    });
}
