//! Steering the robot.

mod attempt;
mod hint;
mod markers;
mod panel;

use attempt::Attempt;
use bevy_egui::egui::{Pos2, Ui};
use hint::Hint;

use super::review::{self, Arrival};
use super::typed_run::TypedRun;
use super::{coach, solution};
use crate::game::action::{Action, Cue, Field, Pointer};
use crate::game::hud::Hud;
use crate::game::motion::Motion;
use crate::game::scene::{Scene, marker_at};
use crate::game::session::{Context, Later, Move, Screen, Tick};
use crate::game::verb::Verb;
use crate::level::{Case, code, edit};
use crate::rules::{Command, Puzzle, Run};
use crate::search::commands_left::CommandsLeft;
use crate::store::progress::Outcome;
use crate::store::resume::Bookmark;
use crate::text::say;

pub struct Play {
    attempt: Attempt,
    par: Option<u32>,
    left: Later<CommandsLeft>,
    hint: Hint,
    /// Help that has been asked for once, and is shown on a second press.
    armed: Option<Verb>,
    hover: Option<Pos2>,
    /// Whether the run has changed since Continue was last told of it.
    is_unsaved: bool,
    /// Whether it is yet to be seen if the level is won as it stands.
    is_new: bool,
}

impl Play {
    pub fn new(puzzle: &Puzzle, commands: &[Command]) -> Self {
        Self {
            attempt: Attempt::new(puzzle, commands),
            par: crate::search::par(puzzle),
            left: Later::Unasked,
            hint: Hint::None,
            armed: None,
            hover: None,
            is_unsaved: false,
            is_new: true,
        }
    }

    fn run(&self) -> &Run {
        &self.attempt.run
    }

    /// Reveals the level, and starts the search that all hints come from.
    fn consult(&mut self, cx: &mut Context) {
        let Some(par) = self.par else { return };
        cx.reveal(par);
        if self.left.is_unasked() {
            let puzzle = self.run().puzzle().clone();
            self.left =
                Later::start(&cx.waker, |meter| async move { CommandsLeft::run(&puzzle, &meter).await });
        }
    }

    /// Follows a change to the run. A win is stored at once, and then reviewed.
    fn moved(&mut self, arrival: Arrival, cx: &mut Context) {
        (self.hint, self.is_unsaved, self.is_new) = (self.hint.after_a_move(), true, false);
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
        let is_second_press = self.armed.take() == Some(verb);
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
                self.hint = self.hint.further();
                self.consult(cx);
            }
            Verb::Solution | Verb::Routes if !is_second_press && !cx.has_no_secrets() => {
                self.armed = Some(verb);
                cx.notify(say!("press-again", key = key(verb)));
            }
            _ if coach::offers(verb, self.par) => coach::open(verb, self.run().puzzle(), self.par, cx),
            _ => self.steer(verb, cx),
        }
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
            Action::Watch(commands) => {
                review::open(Run::replay(self.run().puzzle(), &commands).0, Arrival::Shared, cx)
            }
            Action::Demo { paused } => {
                self.par.into_iter().for_each(|par| cx.reveal(par));
                solution::open(self.run().puzzle(), paused, cx);
            }
            Action::Drive(commands) => {
                self.attempt.restart();
                for command in commands {
                    self.attempt.command(command);
                }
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
        if cx.profile.settings.show_commands_left {
            self.consult(cx);
        }
        self.left.poll() | self.attempt.motion.tick(tick)
    }

    fn rest(&mut self, cx: &mut Context) {
        let Some(stage) = cx.played().filter(|_| std::mem::take(&mut self.is_unsaved)) else { return };
        let bookmark = Bookmark {
            home: stage.home().clone(),
            code: code::write(&stage.level, Some(self.run().commands())),
        };
        let stored = cx.profile.resume.update(|resume| resume.0 = Some(bookmark.clone()));
        cx.report(stored);
    }

    fn amend(&self, case: &mut Case) {
        case.run = Some(self.run().commands().to_vec());
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let mut scene = Scene::driving(self.run().puzzle(), self.attempt.motion.picture(self.run()));
        if self.attempt.motion.is_still() {
            scene.markers = markers::markers(self.run());
            let hovered = self.hover.and_then(|at| marker_at(&scene.markers, at)).map(|marker| marker.verb);
            scene
                .markers
                .iter_mut()
                .filter(|marker| Some(marker.verb) == hovered)
                .for_each(|marker| marker.size *= 1.25);
            markers::uncover_goal(&mut scene.markers, self.run());
            self.left
                .get()
                .into_iter()
                .for_each(|left| self.hint.draw(self.run(), left, cx.profile.language, &mut scene));
        }
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        panel::show(self, ui, hud);
    }
}
