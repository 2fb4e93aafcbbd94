//! Asking before something that cannot be undone.

use bevy::prelude::*;

use super::action::Action;
use super::navigation::CloseWith;
use super::schedule::{Settle, Settling};
use super::screen::{InSight, Screen};
use super::verb::{MAIN, Offers, Verb};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer));
}

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Confirm"))]
pub struct Confirm {
    pub question: Phrase,
    /// The words on the button that agrees.
    pub yes: Phrase,
    /// The words on the button that does not.
    pub no: Phrase,
    then: Action,
    /// The verb that led to the question, and agrees if it comes again.
    again: Option<Verb>,
}

impl Confirm {
    pub fn new(question: Phrase, yes: Phrase, then: impl Into<Action>) -> Self {
        Self { question, yes, no: say!("cancel"), then: then.into(), again: None }
    }

    pub fn or_else(self, no: Phrase) -> Self {
        Self { no, ..self }
    }

    pub fn or_by(self, again: Verb) -> Self {
        Self { again: Some(again), ..self }
    }
}

fn offer(mut dialogs: Query<(&Confirm, &mut Offers), With<InSight>>) {
    for (confirm, mut offers) in &mut dialogs {
        offers.add(MAIN, CloseWith(confirm.then.clone()));
        if let Some(again) = confirm.again {
            offers.add(again, CloseWith(confirm.then.clone()));
        }
    }
}
