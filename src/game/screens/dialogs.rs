//! Small dialogs: a question, a fault, long work, and sharing.

use bevy_egui::egui::Ui;

use crate::game::action::{Action, Effect};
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

/// Asks before something that cannot be undone.
pub struct Confirm {
    question: Phrase,
    yes: Phrase,
    then: Action,
}

impl Confirm {
    pub fn new(question: Phrase, yes: Phrase, then: Action) -> Self {
        Self { question, yes, then }
    }
}

impl Screen for Confirm {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::Main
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
}

impl Working {
    /// Work that ends sooner than this shows no dialog.
    const UNSEEN: f32 = 0.25;

    pub fn new(label: Phrase, task: Task<Option<Move>>) -> Self {
        Self { label, task, seconds: 0.0 }
    }
}

impl Screen for Working {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        self.seconds += tick.seconds;
        if let Some(to) = self.task.take() {
            [Move::Pop].into_iter().chain(to).for_each(|to| cx.go(to));
        }
        true
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        // Work that cannot tell how far it is gets a bar that fills again and again.
        let part = Some(self.task.progress()).filter(|&part| part > 0.0).unwrap_or(self.seconds.fract());
        if self.seconds > Self::UNSEEN {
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
        cx.notify(say!("copied"));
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
