//! Steering the robot.

mod attempt;
mod hint;
mod markers;
mod panel;

use std::sync::Arc;

use attempt::Attempt;
use bevy_egui::egui::{Pos2, Ui};
use hint::{Advice, Hint};

use super::dialogs::Confirm;
use super::review::{self, Arrival};
use super::typed_run::TypedRun;
use super::{coach, solution};
use crate::game::action::{Action, Cue, Field, Pointer};
use crate::game::hud::Hud;
use crate::game::motion::Motion;
use crate::game::route::Route;
use crate::game::scene::{Scene, marker_at, route_of};
use crate::game::session::{Context, Later, Move, Screen, Secrecy, Tick};
use crate::game::verb::Verb;
use crate::level::{Case, edit};
use crate::rules::{Command, Puzzle, Run};
use crate::search::commands_left::CommandsLeft;
use crate::store::progress::Outcome;
use crate::text::say;

pub struct Play {
    attempt: Attempt,
    par: Option<u32>,
    left: Later<CommandsLeft>,
    hint: Hint,
    advice: Advice,
    route: Arc<Route>,
    hover: Option<Pos2>,
    /// Whether the run has changed since Continue was last told of it.
    is_unsaved: bool,
    /// Whether it is yet to be seen if the level is won as it stands.
    is_new: bool,
}

impl Play {
    pub fn new(puzzle: &Puzzle, commands: &[Command]) -> Self {
        let attempt = Attempt::new(puzzle, commands);
        Self {
            route: route_of(attempt.run.poses().iter().copied()),
            attempt,
            par: crate::search::par(puzzle),
            left: Later::Unasked,
            hint: Hint::None,
            advice: Advice::default(),
            hover: None,
            is_unsaved: false,
            is_new: true,
        }
    }

    fn run(&self) -> &Run {
        &self.attempt.run
    }

    fn reveal(&self, cx: &mut Context) {
        if let Some(par) = self.par {
            Secrecy::reveal_open_level(par, cx);
        }
    }

    fn advise(&mut self) {
        self.advice = self.left.get().map(|left| self.hint.advice(self.run(), left)).unwrap_or_default();
    }

    /// Starts the search that all hints come from.
    fn consult(&mut self, cx: &Context) {
        if self.left.is_unasked() {
            let puzzle = self.run().puzzle().clone();
            self.left =
                Later::start(&cx.waker, |meter| async move { CommandsLeft::run(&puzzle, &meter).await });
        }
    }

    /// Follows a change to the run. A win is stored at once, and then reviewed.
    fn moved(&mut self, arrival: Arrival, cx: &mut Context) {
        (self.hint, self.is_unsaved, self.is_new) = (self.hint.after_a_move(), true, false);
        self.route = route_of(self.run().poses().iter().copied());
        self.advise();
        if let Some(par) = self.par.filter(|_| self.run().is_finished()) {
            cx.earn(par, &Outcome::of_run(self.run()));
        }
        if self.run().is_finished() || matches!(arrival, Arrival::Typed) {
            self.attempt.motion = Motion::default();
            review::open(self.run().clone(), arrival, cx);
        }
    }

    fn steer(&mut self, verb: Verb, cx: &mut Context) {
        match (verb, verb.command()) {
            (_, Some(command)) => {
                let (from, goal) = (self.run().pose().cell, self.run().puzzle().goal().cell);
                cx.sound(self.attempt.command(command));
                let to = self.run().pose().cell;
                if edit::line(from, to).any(|cell| cell == goal && cell != from && cell != to) {
                    cx.notify(say!("drove-across"));
                }
            }
            (Verb::Undo, _) => self.attempt.undo(),
            (Verb::Redo, _) => self.attempt.redo(),
            _ => {
                self.attempt.restart();
                self.hint = Hint::None;
            }
        }
        if verb.command().is_none() {
            cx.sound(Cue::Undo);
        }
        self.moved(Arrival::Steered(self.attempt.motion.clone()), cx);
    }
}

impl Screen for Play {
    fn offers(&self, verb: Verb, _: &Context) -> bool {
        match verb {
            Verb::Undo => self.attempt.can_undo(),
            Verb::Redo => self.attempt.can_redo(),
            Verb::Restart => self.run().count() > 0 || self.run().is_finished(),
            Verb::Hint => self.par.is_some(),
            Verb::Forward | Verb::TypeRun => true,
            _ => verb.command().is_some() || coach::offers(verb, self.par),
        }
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        let key = |verb: Verb| cx.profile.key(verb);
        match verb {
            Verb::Forward => cx.notify(say!(
                "up-is-no-go",
                one = key(Verb::Go1),
                two = key(Verb::Go2),
                three = key(Verb::Go3)
            )),
            Verb::TypeRun => cx.push(TypedRun::new(self.run().puzzle(), String::new())),
            Verb::Hint => {
                self.hint = self.hint.further(self.run());
                self.consult(cx);
                self.advise();
            }
            _ if coach::offers(verb, self.par) => coach::open(verb, self.run().puzzle(), cx),
            _ => self.steer(verb, cx),
        }
    }

    fn gives_away(&self, verb: Verb) -> Option<u32> {
        if verb == Verb::Hint || coach::offers(verb, self.par) { self.par } else { None }
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pointer(Pointer::Hover(at)) => self.hover = at,
            Action::Pointer(Pointer::Click(at)) => {
                let verb = marker_at(&markers::markers(self.run()), at).map(|marker| marker.verb);
                verb.into_iter().for_each(|verb| cx.go(Move::Then(Action::Do(verb))));
            }
            Action::Pointer(Pointer::Swipe(swipe)) => {
                cx.go(Move::Then(Action::Do(markers::swiped(self.run(), swipe))))
            }
            Action::Type(Field::Commands, text) => cx.push(TypedRun::new(self.run().puzzle(), text)),
            Action::Watch { run, agreed: false } if self.par.is_some() && Secrecy::guards_open_level(cx) => {
                let warning = Secrecy::warning(say!("help-by-shared-run"), cx);
                cx.push(
                    Confirm::new(warning, say!("watch"), Action::Watch { run, agreed: true })
                        .or_by(Verb::Paste),
                );
            }
            Action::Watch { run, .. } => {
                self.reveal(cx);
                review::open(Run::replay(self.run().puzzle(), &run).0, Arrival::Shared, cx);
            }
            Action::Demo { paused } => {
                self.reveal(cx);
                solution::open(self.run().puzzle(), paused, cx);
            }
            Action::Drive(commands) => {
                self.attempt.drive(&commands);
                self.moved(Arrival::Typed, cx);
            }
            Action::Rewind(count) => {
                (count..self.run().commands().len()).for_each(|_| self.attempt.undo());
                self.moved(Arrival::Steered(Motion::default()), cx);
            }
            _ => {}
        }
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        if std::mem::take(&mut self.is_new) && self.run().is_finished() {
            self.moved(Arrival::Steered(Motion::default()), cx);
        }
        if cx.profile.settings.show_commands_left && self.left.is_unasked() && self.par.is_some() {
            self.consult(cx);
        }
        if cx.profile.settings.show_commands_left && !cx.record().is_some_and(|record| record.revealed) {
            self.reveal(cx);
        }
        let has_come = self.left.poll();
        if has_come {
            self.advise();
        }
        has_come | self.attempt.motion.tick(tick)
    }

    fn rest(&mut self, cx: &mut Context) {
        let Some(stage) = cx.played().filter(|_| std::mem::take(&mut self.is_unsaved)) else { return };
        let (key, bookmark) = (stage.key.clone(), stage.bookmark(self.run().is_finished()));
        let stored = cx.profile.resume.update(|resume| {
            resume.last = Some(bookmark.clone());
            resume.keep(&key, self.run());
        });
        cx.report(stored);
    }

    fn amend(&self, case: &mut Case) {
        case.run = Some(self.run().commands().to_vec());
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let mut scene =
            Scene::driving(self.run().puzzle(), self.attempt.motion.picture(self.run(), &self.route));
        if self.attempt.motion.is_still() {
            scene.markers = markers::markers(self.run());
            let hovered = self.hover.and_then(|at| marker_at(&scene.markers, at)).map(|marker| marker.verb);
            scene
                .markers
                .iter_mut()
                .filter(|marker| Some(marker.verb) == hovered)
                .for_each(|marker| marker.size *= 1.25);
            markers::uncover_goal(&mut scene.markers, self.run());
            self.advice.draw(cx.profile.language, &mut scene);
        }
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        panel::show(self, ui, hud);
    }
}
