//! Typing or pasting a whole run.

use bevy_egui::egui::Ui;

use crate::game::action::{Action, Field};
use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::hud::dialogs::BESIDE_THE_BOARD;
use crate::game::screens::dialogs::cancel;
use crate::game::session::{Context, Layer, Screen};
use crate::game::verb::Verb;
use crate::level::ReadError;
use crate::level::commands::{self, Driven};
use crate::level::source::Source;
use crate::rules::Puzzle;
use crate::text::say;

pub struct TypedRun {
    puzzle: Puzzle,
    text: String,
    error: Option<ReadError>,
}

impl TypedRun {
    pub fn new(puzzle: &Puzzle, text: String) -> Self {
        Self { puzzle: puzzle.clone(), text, error: None }
    }

    fn fits_its_field(&self) -> bool {
        self.text.chars().nth(Field::Commands.limit()).is_none()
    }
}

impl Screen for TypedRun {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn wants_text(&self) -> bool {
        self.fits_its_field()
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::Main && !self.text.trim().is_empty()
    }

    fn perform(&mut self, _: Verb, cx: &mut Context) {
        let source = Source::new(cx.profile.language.say(&say!("commands")), self.text.as_str());
        match commands::drive(&self.puzzle, &source.text) {
            Ok(Driven { run, blocked: None }) => cx.pop_with(Action::Drive(run.commands().to_vec())),
            Ok(Driven { blocked: Some(fault), .. }) | Err(fault) => self.error = Some(source.error(fault)),
        }
    }

    fn handle(&mut self, action: Action, _: &mut Context) {
        if let Action::Type(_, text) = action {
            (self.text, self.error) = (text, None);
        }
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let buttons = vec![cancel(), Button::new(Verb::Main).labelled(say!("run-it"))];
        hud.dialog(ui, say!("type-a-run"), BESIDE_THE_BOARD, buttons, |ui, hud| {
            hud.small(ui, say!("type-a-run-help"));
            if self.fits_its_field() {
                hud.field(ui, Field::Commands, say!("commands"), &self.text, true);
            } else {
                hud.body(ui, say!("run-too-long-to-show", limit = Field::Commands.limit()));
            }
            if let Some(error) = &self.error {
                hud.callout(ui, hud.palette.loss, |ui, hud| hud.fault(ui, error));
            }
        });
    }
}
