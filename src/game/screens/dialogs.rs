//! Small dialogs: a question, a fault, long work, and sharing.

use bevy_egui::egui::Ui;

use crate::game::action::{Action, Effect, Field};
use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::platform::{IS_WEB, link};
use crate::game::session::{Context, Layer, Move, Screen, Task, Tick};
use crate::game::verb::Verb;
use crate::level::{Case, ReadError, code};
use crate::text::{Phrase, say};

pub fn cancel() -> Button {
    Button::new(Verb::Back).labelled(say!("cancel"))
}

pub fn close() -> Button {
    Button::new(Verb::Back).labelled(say!("close"))
}

/// Whether `text` is short enough for `field`. If it is not, the player is told the limit.
pub fn accepts(field: Field, text: &str, cx: &mut Context) -> bool {
    let count = text.chars().count();
    if count > field.limit() {
        cx.warn(say!("too-long-for-field", count = count, limit = field.limit()));
    }
    count <= field.limit()
}

/// Asks before something that cannot be undone.
pub struct Confirm {
    question: Phrase,
    yes: Phrase,
    then: Action,
    /// The verb that led to the question, and agrees if it comes again.
    again: Option<Verb>,
}

impl Confirm {
    pub fn new(question: Phrase, yes: Phrase, then: Action) -> Self {
        Self { question, yes, then, again: None }
    }

    pub fn or_by(self, again: Verb) -> Self {
        Self { again: Some(again), ..self }
    }
}

impl Screen for Confirm {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::Main || Some(verb) == self.again
    }

    fn perform(&mut self, _: Verb, cx: &mut Context) {
        cx.pop_with(self.then.clone());
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let buttons = vec![cancel(), Button::new(Verb::Main).labelled(self.yes.clone())];
        hud.dialog(ui, say!("are-you-sure"), 420.0, buttons, |ui, hud| hud.body(ui, self.question.clone()));
    }
}

/// Why something could not be opened.
pub struct Faulty(pub ReadError);

impl Screen for Faulty {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::Back)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        hud.dialog(ui, say!("cannot-open"), 540.0, vec![close()], |ui, hud| hud.fault(ui, &self.0));
    }
}

/// Waits for a task, and makes the move that it ends with. Leaving cancels it.
pub struct Working {
    label: Phrase,
    task: Task<Option<Move>>,
    seconds: f32,
    /// Keys pressed before the dialog could be seen. They were meant for the screen to come.
    held: Vec<Vec<Verb>>,
}

impl Working {
    /// Work that ends sooner than this shows no dialog.
    const UNSEEN: f32 = 0.25;

    pub fn new(label: Phrase, task: Task<Option<Move>>) -> Self {
        Self { label, task, seconds: 0.0, held: Vec::new() }
    }

    fn is_seen(&self) -> bool {
        self.seconds > Self::UNSEEN
    }
}

impl Screen for Working {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn holds(&mut self, verbs: &[Verb]) -> bool {
        if !self.is_seen() {
            self.held.push(verbs.to_vec());
        }
        !self.is_seen()
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        self.seconds += tick.seconds;
        if let Some(to) = self.task.take() {
            cx.go(Move::Pop);
            if let Some(to) = to {
                cx.go(to);
            }
        } else if self.is_seen()
            && self.held.iter().flatten().any(|verb| matches!(verb, Verb::Back | Verb::Quit))
        {
            // Whoever wants out does not wait for long work.
            self.held.retain(|verbs| verbs.contains(&Verb::Quit));
            cx.go(Move::Pop);
        } else {
            return true;
        }
        for verbs in self.held.drain(..) {
            cx.go(Move::Then(Action::AnyOf(verbs)));
        }
        true
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        // Work that cannot tell how far it is gets a bar that fills again and again.
        let part = Some(self.task.progress()).filter(|&part| part > 0.0).unwrap_or(self.seconds.fract());
        if self.is_seen() {
            hud.dialog(ui, self.label.clone(), 360.0, vec![cancel()], |ui, hud| {
                hud.meter(ui, part, self.label.clone())
            });
        }
    }
}

/// A level's share codes.
pub struct Share {
    level: String,
    with_run: Option<String>,
}

impl Share {
    pub fn new(case: &Case) -> Self {
        let run = case.run.as_deref().filter(|run| !run.is_empty());
        Self {
            level: link(code::write(&case.level, None)),
            with_run: run.map(|run| link(code::write(&case.level, Some(run)))),
        }
    }
}

impl Screen for Share {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::CopyLevel || (verb == Verb::CopyRun && self.with_run.is_some())
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        cx.effect(Effect::Copy(
            self.with_run.clone().filter(|_| verb == Verb::CopyRun).unwrap_or_else(|| self.level.clone()),
        ));
        cx.go(Move::Pop);
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::CopyLevel)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let buttons = vec![cancel(), Verb::CopyRun.into(), Verb::CopyLevel.into()];
        hud.dialog(ui, Verb::Share.into(), 480.0, buttons, |ui, hud| {
            hud.body(ui, say!(if IS_WEB { "share-link-help" } else { "share-help" }));
            hud.small(ui, format!("{:.150}{}", self.level, if self.level.len() > 150 { "…" } else { "" }));
        });
    }
}
