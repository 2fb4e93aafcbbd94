//! A level's name, author and note.

use bevy_egui::egui::Ui;

use crate::game::action::{Action, Field};
use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::screens::dialogs::{accepts, cancel};
use crate::game::session::{Context, Layer, Screen};
use crate::game::verb::Verb;
use crate::level::Level;
use crate::text::say;

const FIELDS: [(Field, &str); 3] = [(Field::Name, "name"), (Field::Author, "author"), (Field::Note, "note")];

pub struct Details([String; 3]);

impl Details {
    pub fn new(level: &Level) -> Self {
        Self([&level.name, &level.author, &level.note].map(String::clone))
    }
}

impl Screen for Details {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn wants_text(&self) -> bool {
        true
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::Main
    }

    fn perform(&mut self, _: Verb, cx: &mut Context) {
        cx.pop_with(Action::Describe(self.0.clone()));
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        if let Action::Type(field, text) = action
            && let Some(index) = FIELDS.iter().position(|own| own.0 == field)
            && accepts(field, &text, cx)
        {
            self.0[index] = text;
        }
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let buttons = vec![cancel(), Button::new(Verb::Main).labelled(say!("done"))];
        hud.dialog(ui, say!("details-title"), 460.0, buttons, |ui, hud| {
            for ((field, label), text) in FIELDS.into_iter().zip(&self.0) {
                hud.field(ui, field, say!(label), text, field == Field::Name);
            }
        });
    }
}
