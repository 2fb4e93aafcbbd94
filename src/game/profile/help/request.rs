//! Carrying out a ruling on help: refusing, asking the player, or marking the level and going on.

use bevy::prelude::*;

use super::rulings::{Help, Ruling, Spoiler};
use crate::game::profile::ChangeStored;
use crate::game::shell::{Act, Action, Confirm, Do, FollowUp, Keymap, Navigate, Notify, Question, Verb};
use crate::store::progress::Progress;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(carry_out);
}

/// An action that wraps help. A screen offers or sends this in place of the action that shows the help.
#[derive(Clone, Debug)]
pub struct HelpRequest {
    spoiler: Spoiler,
    asking: Asking,
    /// The id of the message that names the help in the question.
    name: &'static str,
    /// What is done if the help is given.
    actions: Vec<Action>,
}

/// How the player is asked, where the ruling says that they must agree first.
#[derive(Clone, Debug)]
enum Asking {
    /// The player has agreed already, or has asked for the help outright, as `parbot demo` does.
    NotAtAll,
    /// A notice warns them, and the same verb again agrees.
    PressAgain(Verb),
    /// A dialog with a button that says `yes`. The verb `again` agrees too.
    Dialog { yes: Phrase, again: Option<Verb> },
    /// A dialog that offers to show someone else's answer, and advises playing first. The verb `watch` agrees.
    Offer { title: Phrase, watch: Verb },
}

impl Act for HelpRequest {}

impl HelpRequest {
    /// A request that asks the player nothing, and only marks levels until it is given something to do.
    pub fn new(spoiler: Spoiler) -> Self {
        Self { spoiler, asking: Asking::NotAtAll, name: "help-by-this", actions: Vec::new() }
    }

    /// The usual request: help on the open level, behind a key that may have to be pressed twice.
    pub fn by_key(verb: Verb, help: impl Into<Action>) -> Self {
        Self::new(Spoiler::OnOpenLevel).asking_by_key(verb).then(help)
    }

    /// Adds an action to do if the help is given.
    pub fn then(mut self, action: impl Into<Action>) -> Self {
        self.actions.push(action.into());
        self
    }

    pub fn asking_by_key(self, verb: Verb) -> Self {
        Self { asking: Asking::PressAgain(verb), ..self }
    }

    pub fn asking_in_a_dialog(self, yes: Phrase, again: Option<Verb>) -> Self {
        Self { asking: Asking::Dialog { yes, again }, ..self }
    }

    pub fn offered_under(self, title: Phrase, watch: Verb) -> Self {
        Self { asking: Asking::Offer { title, watch }, ..self }
    }

    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

fn carry_out(
    on: On<Do<HelpRequest>>,
    help: Help,
    keymap: Res<Keymap>,
    mut question: ResMut<Question>,
    mut commands: Commands,
) {
    let request = &on.action;
    let (asks_first, mut gives_away) = match help.ruling(&request.spoiler) {
        Ruling::Refused(why) => return commands.notify(why),
        Ruling::Allowed { asks_first, gives_away } => (asks_first, gives_away),
    };
    if asks_first {
        let message = if help.hides_par() { "gives-away-par" } else { "gives-away" };
        let warning = say!(message, help = say!(request.name));
        let agreed = HelpRequest { asking: Asking::NotAtAll, ..request.clone() };
        match &request.asking {
            Asking::NotAtAll => {}
            &Asking::PressAgain(verb) => {
                if !question.is_agreed_or_ask(verb) {
                    return commands.notify(say!("press-again", warning = warning, key = keymap.key(verb)));
                }
            }
            Asking::Dialog { yes, again } => {
                let mut dialog = Confirm::new(warning, yes.clone(), agreed);
                if let Some(verb) = *again {
                    dialog = dialog.also_agreed_by(verb);
                }
                return commands.open(dialog);
            }
            Asking::Offer { title, watch } => {
                let dialog = Confirm::new(warning, say!("watch"), agreed).or_else(say!("watch-later"));
                return commands.open(dialog.into_an_offer(title.clone(), *watch));
            }
        }
    }

    // The mark is stored before the help is shown, so that quitting in between cannot lose it.
    gives_away.retain(|(level, key)| !help.is_revealed(level, key));
    if !gives_away.is_empty() {
        commands.change(move |progress: &mut Progress| {
            for (level, key) in &gives_away {
                progress.reveal(key, &level.name);
            }
        });
    }
    for action in &request.actions {
        commands.then(action.clone());
    }
}
