//! The dialog for a pack's cover: its title, author and note, and whether help and par are withheld until a
//! level is won. The same dialog creates a new pack.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::changes::ChangePacks;
use crate::game::screens::editor::{AUTHOR, NOTE};
use crate::game::shell::{Act, CloseWith, Do, InSight, MAIN, Navigate, Offers, Settle, Settling, Verb};
use crate::game::ui::{AddPanel, Button, Field, Form, Hud, Panels, buttons, cancel, dialog, label};
use crate::level::pack::Pack;
use crate::level::{Cover, MAX_NAME, Terms};
use crate::text::say;
use crate::workshop::{Incoming, Operation};

pub const NEW_PACK: Verb = Verb::new("do-new-pack", "P");
pub const COVER: Verb = Verb::new("do-cover", "T");
pub const TITLE: Field = Field::line("title", MAX_NAME);

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(open_new)
        .add_observer(open_existing)
        .add_observer(set_terms)
        .add_dialog(panel);
}

/// Opens the dialog to create a pack. If a level is given, it becomes the pack's first level.
#[derive(Clone, Debug, Default)]
pub struct NewPack(pub Option<Incoming>);

/// Opens the dialog on the cover of an existing pack.
#[derive(Clone, Debug)]
pub struct EditCover(pub Arc<Pack>);

#[derive(Clone, Debug)]
struct SetTerms(Terms);

impl Act for NewPack {}
impl Act for EditCover {}
impl Act for SetTerms {}

/// The pack that the dialog is for.
enum CoverTarget {
    /// A pack that is still to be created, with its first level if it has one.
    New(Option<Incoming>),
    /// An existing pack's folder, and its cover as it was when the dialog opened.
    Existing(PathBuf, Cover),
}

#[derive(Component)]
#[require(Name::new("Cover"))]
struct CoverDialog {
    target: CoverTarget,
    terms: Terms,
}

fn form(cover: &Cover) -> Form {
    Form::new([(TITLE, &cover.title), (AUTHOR, &cover.author), (NOTE, &cover.note)])
}

fn open_new(on: On<Do<NewPack>>, mut commands: Commands) {
    commands.open((
        CoverDialog { target: CoverTarget::New(on.action.0.clone()), terms: Terms::OPEN },
        form(&Cover::default()),
    ));
}

fn open_existing(on: On<Do<EditCover>>, mut commands: Commands) {
    let pack = &on.action.0;
    let Some(folder) = pack.folder() else { return };
    let terms = pack.cover.as_ref().map_or(Terms::OPEN, |cover| cover.terms);
    let shown = Cover { terms, ..pack.outer_cover() };
    commands
        .open((form(&shown), CoverDialog { target: CoverTarget::Existing(folder.to_owned(), shown), terms }));
}

fn set_terms(on: On<Do<SetTerms>>, mut dialogs: Query<&mut CoverDialog>) {
    if let Ok(mut state) = dialogs.get_mut(on.screen) {
        state.terms = on.action.0;
    }
}

fn offer(mut dialogs: Query<(&CoverDialog, &Form, &mut Offers), With<InSight>>) {
    for (state, form, mut offers) in &mut dialogs {
        let [title, author, note] = [TITLE, AUTHOR, NOTE].map(|field| form.text(field).trim().to_owned());
        if title.is_empty() {
            continue;
        }
        let wanted = Cover { title, author, note, terms: state.terms };
        let operation = match &state.target {
            CoverTarget::New(level) => Operation::CreatePack(wanted, Vec::from_iter(level.clone())),
            CoverTarget::Existing(pack, shown) => {
                Operation::EditCover { pack: pack.clone(), shown: shown.clone(), wanted }
            }
        };
        offers.add(MAIN, CloseWith(ChangePacks::new(operation).into()));
    }
}

fn panel(shown: Single<(Entity, &CoverDialog, &Form), With<InSight>>, mut panels: Panels) {
    let (screen, state, form) = *shown;
    let title = if let CoverTarget::New(_) = state.target { NEW_PACK } else { COVER };
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("done"))];
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, title.into(), 480.0, buttons, |ui, hud| {
            form.show(ui, hud);
            let terms = state.terms;
            term("term-help", terms.help, |help| Terms { help, ..terms }, ui, hud);
            term("term-par", terms.show_par, |show_par| Terms { show_par, ..terms }, ui, hud);
        });
    });
}

/// Shows the choice between "always" and "once won" for one of the terms. `with` gives the terms that result
/// from a choice.
fn term(name: &'static str, is_allowed: bool, with: impl Fn(bool) -> Terms, ui: &mut Ui, hud: &mut Hud) {
    label::heading(ui, hud, say!(name));
    ui.horizontal_wrapped(|ui| {
        for (allows, choice) in [(true, say!("always")), (false, say!("once-won"))] {
            let spoken = hud.say(say!("two-parts", first = say!(name), second = choice.clone()));
            if buttons::chip(ui, hud, hud.say(choice), spoken, allows == is_allowed) {
                hud.act(SetTerms(with(allows)));
            }
        }
    });
}
