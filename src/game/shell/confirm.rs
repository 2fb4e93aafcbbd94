//! A dialog that asks the player to confirm an action, usually one that cannot be undone.

use bevy::prelude::*;

use super::action::Action;
use super::navigation::CloseWith;
use super::schedule::{Settle, Settling};
use super::screen::{InSight, Screen};
use super::verb::{BACK, MAIN, Offers, Verb};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer));
}

/// A question with two buttons. Open it with `commands.open(Confirm::new(..))`.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Confirm"))]
pub struct Confirm {
    pub title: Phrase,
    pub question: Phrase,
    /// The label of the button that agrees.
    pub yes: Phrase,
    /// The label of the button that declines.
    pub no: Phrase,
    /// The verb of the button that agrees. Unless it is `MAIN`, the main button is the one that declines.
    pub agree: Verb,
    /// The action that is applied to the screen beneath if the player agrees.
    then: Action,
    /// The verb that opened the dialog, if pressing that again should also agree.
    again: Option<Verb>,
}

impl Confirm {
    pub fn new(question: Phrase, yes: Phrase, then: impl Into<Action>) -> Self {
        let (title, no) = (say!("are-you-sure"), say!("cancel"));
        Self { title, question, yes, no, agree: MAIN, then: then.into(), again: None }
    }

    /// Makes the dialog an offer that the player has not asked for. It has its own title, and only `agree` takes it.
    pub fn into_an_offer(self, title: Phrase, agree: Verb) -> Self {
        Self { title, agree, ..self }
    }

    /// Labels the button that declines with `no` instead of "Cancel".
    pub fn or_else(self, no: Phrase) -> Self {
        Self { no, ..self }
    }

    /// Lets the player also agree by pressing the verb `again`.
    pub fn also_agreed_by(self, again: Verb) -> Self {
        Self { again: Some(again), ..self }
    }
}

fn offer(mut dialogs: Query<(&Confirm, &mut Offers), With<InSight>>) {
    for (confirm, mut offers) in &mut dialogs {
        offers.add(confirm.agree, CloseWith(confirm.then.clone()));
        if confirm.agree != MAIN {
            offers.main = Some(BACK);
        }
        if let Some(again) = confirm.again {
            offers.add(again, CloseWith(confirm.then.clone()));
        }
    }
}
