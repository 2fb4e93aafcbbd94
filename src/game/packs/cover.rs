//! A pack's title, author and note, and what it keeps back in a lesson.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::arranging::Arrange;
use crate::game::editor::{AUTHOR, NOTE};
use crate::game::profile::Shelves;
use crate::game::shell::{
    Act, AddVerbs, CloseWith, Do, InSight, MAIN, Navigate, Offers, Section, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Button, Field, Form, Hud, Panels, cancel};
use crate::level::pack::{Home, Pack, Slot};
use crate::level::{Cover, MAX_NAME, Terms};
use crate::text::say;

pub const NEW_PACK: Verb = Verb::new("do-new-pack", "P");
pub const COVER: Verb = Verb::new("do-cover", "T");
pub const TITLE: Field = Field::line("title", MAX_NAME);

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 13, &[NEW_PACK, COVER])
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(open_new)
        .add_observer(open_old)
        .add_observer(set_terms)
        .add_dialog(panel);
}

/// Asks for the cover of a new pack, which may begin with a level.
#[derive(Clone, Debug, Default)]
pub struct NewPack {
    pub slot: Option<Slot>,
    pub taken_from: Option<Home>,
}

#[derive(Clone, Debug)]
pub struct EditCover(pub Arc<Pack>);

#[derive(Clone, Debug)]
struct SetTerms(Terms);

impl Act for NewPack {}
impl Act for EditCover {}
impl Act for SetTerms {}

enum Subject {
    New(Box<NewPack>),
    Old(Home),
}

#[derive(Component)]
#[require(Name::new("Cover"))]
struct Covering {
    subject: Subject,
    /// Only the user's own packs may keep help back, since any other would then be closed to them.
    terms: Option<Terms>,
}

fn form(cover: &Cover) -> Form {
    Form::new([(TITLE, &cover.title), (AUTHOR, &cover.author), (NOTE, &cover.note)])
}

fn open_new(on: On<Do<NewPack>>, mut commands: Commands) {
    commands.open((
        Covering { subject: Subject::New(Box::new(on.action.clone())), terms: Some(Terms::OPEN) },
        form(&Cover::default()),
    ));
}

fn open_old(on: On<Do<EditCover>>, shelves: Res<Shelves>, mut commands: Commands) {
    let pack = &on.action.0;
    let terms = shelves.is_own(pack).then(|| pack.cover.as_ref().map_or(Terms::OPEN, |cover| cover.terms));
    commands.open((Covering { subject: Subject::Old(pack.home.clone()), terms }, form(&pack.outer_cover())));
}

fn set_terms(on: On<Do<SetTerms>>, mut dialogs: Query<&mut Covering>) {
    if let Ok(mut covering) = dialogs.get_mut(on.screen) {
        covering.terms = Some(on.action.0);
    }
}

fn offer(mut dialogs: Query<(&Covering, &Form, &mut Offers), With<InSight>>) {
    for (covering, form, mut offers) in &mut dialogs {
        let [title, author, note] = [TITLE, AUTHOR, NOTE].map(|field| form.text(field).trim().to_owned());
        if title.is_empty() {
            continue;
        }
        let cover = Cover { title, author, note, terms: covering.terms.unwrap_or_default() };
        let change = match &covering.subject {
            Subject::New(new) => Arrange::Create {
                cover,
                slots: Vec::from_iter(new.slot.clone()),
                taken_from: new.taken_from.clone(),
            },
            Subject::Old(home) => Arrange::Describe(home.clone(), cover),
        };
        offers.add(MAIN, CloseWith(change.into()));
    }
}

fn panel(dialog: Single<(Entity, &Covering, &Form), With<InSight>>, mut panels: Panels) {
    let (screen, covering, form) = *dialog;
    let title = if let Subject::New(_) = covering.subject { NEW_PACK } else { COVER };
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("done"))];
    panels.show(screen, |ui, hud| {
        hud.dialog(ui, title.into(), 480.0, buttons, |ui, hud| {
            hud.form(ui, form);
            if let Some(terms) = covering.terms {
                term("term-help", terms.help, |help| Terms { help, ..terms }, ui, hud);
                term("term-par", terms.show_par, |show_par| Terms { show_par, ..terms }, ui, hud);
            }
        });
    });
}

fn term(name: &'static str, is_allowed: bool, with: impl Fn(bool) -> Terms, ui: &mut Ui, hud: &mut Hud) {
    hud.heading(ui, say!(name));
    ui.horizontal_wrapped(|ui| {
        for (allows, choice) in [(true, say!("always")), (false, say!("once-won"))] {
            let spoken = hud.say(say!("two-parts", first = say!(name), second = choice.clone()));
            if hud.chip(ui, hud.say(choice), spoken, allows == is_allowed) {
                hud.act(SetTerms(with(allows)));
            }
        }
    });
}
