//! The stack of screens, and the one system that applies actions to it.
//!
//! The stack is a resource rather than a Bevy state because a state changes once a frame. Actions
//! must apply in order, across any changes of screen among them, however many come in one frame.

mod context;
mod draft;
mod general;
mod opening;
mod profile;
mod screen;
mod secrecy;
pub mod stage;
mod task;
mod transfer;

use bevy::prelude::*;
pub use context::{Context, Move};
pub use draft::DraftKeeper;
pub use opening::adopt_saved;
pub use profile::Profile;
pub use screen::{Layer, Screen, Tick};
pub use secrecy::Secrecy;
pub use stage::{Role, Stage};
pub use task::{Later, Task, Waker};
#[cfg(test)]
pub use transfer::export;

use super::Step;
use super::action::{Action, Effect};
use super::platform::Places;
use super::scene::Shown;
use super::screens::menu::Menu;
use super::verb::Verb;
use super::window::Awake;
use crate::level::pack::Opening;
use crate::text::say;

/// Seconds between two tries at a write that has failed.
pub const RETRY_SECONDS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<Effect>()
        .init_resource::<Shown>()
        .add_systems(Update, (apply, advance, retry).chain().in_set(Step::Apply))
        .add_systems(Last, rest.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

#[derive(Resource)]
pub struct Session {
    /// The menu, and whatever has been opened over it.
    screens: Vec<Box<dyn Screen>>,
    pub cx: Context,
    visit: u64,
    arrival: u64,
    /// How much of the level that has just been opened is still to fade in.
    pub veil: f32,
    /// Whether files have changed since the levels folder was read.
    is_stale: bool,
}

impl Session {
    pub fn new(places: Places, waker: Waker, opening: Opening) -> Self {
        let (profile, troubles) = Profile::load(places);
        let screens: Vec<Box<dyn Screen>> = vec![Box::new(Menu)];
        let mut session = Self {
            screens,
            cx: Context::new(profile, waker),
            visit: 0,
            arrival: 0,
            veil: 0.0,
            is_stale: true,
        };
        troubles.into_iter().for_each(|trouble| session.cx.warn(trouble.into()));
        if session.cx.profile.levels.is_none() {
            session.cx.warn(say!("no-storage"));
        }
        opening::begin(opening, &mut session.cx);
        session.settle();
        // The first screen has nothing to fade in from.
        session.veil = 0.0;
        session
    }

    /// A number that changes whenever the top screen does.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    /// A number that changes whenever the level does.
    pub fn arrival(&self) -> u64 {
        self.arrival
    }

    /// The topmost screen that fills the window, then the dialogs over it.
    pub fn visible(&self) -> &[Box<dyn Screen>] {
        &self.screens[self.screens.iter().rposition(|screen| screen.layer() != Layer::Dialog).unwrap_or(0)..]
    }

    /// Whether Back leads to the menu from the screen that fills the window.
    pub fn is_over_menu(&self) -> bool {
        self.screens.len() - self.visible().len() == 1
    }

    pub fn shows_board(&self) -> bool {
        self.screens.last().is_some_and(|top| top.layer() == Layer::Board)
    }

    pub fn wants_text(&self) -> bool {
        self.screens.last().is_some_and(|top| top.wants_text())
    }

    pub fn awaits_key(&self) -> bool {
        self.screens.last().is_some_and(|top| top.awaits_key())
    }

    /// Whether `verb` would do anything with `screen` on top.
    pub fn offers(&self, screen: &dyn Screen, verb: Verb) -> bool {
        match screen.main(&self.cx) {
            Some(main) if verb == Verb::Main && main != verb => self.offers(screen, main),
            _ => screen.offers(verb, &self.cx) || general::offers(verb, screen.layer(), &self.cx),
        }
    }

    pub fn apply(&mut self, action: Action) {
        self.dispatch(action);
        self.settle();
    }

    fn dispatch(&mut self, action: Action) {
        match action {
            Action::Do(verb) => self.perform_first(&[verb]),
            Action::AnyOf(verbs) => self.perform_first(&verbs),
            Action::FilesChanged => self.is_stale = true,
            Action::StoreChanged => self.cx.profile.reload(),
            action => {
                if let (Some(action), Some(top)) =
                    (general::handle(action, &mut self.cx), self.screens.last_mut())
                {
                    top.handle(action, &mut self.cx);
                }
            }
        }
    }

    fn perform_first(&mut self, verbs: &[Verb]) {
        if self.screens.last_mut().is_some_and(|top| top.holds(verbs)) {
            return;
        }
        let Some(top) = self.screens.last() else { return };
        let Some(verb) = verbs.iter().copied().find(|&verb| self.offers(top.as_ref(), verb)) else { return };
        let verb = top.main(&self.cx).filter(|_| verb == Verb::Main).unwrap_or(verb);
        // A notice is about what was done last.
        self.cx.notices.retain(|notice| notice.is_trouble);
        let was_asked = self.cx.secrecy.withdraw();
        if let Some(par) = top.gives_away(verb).or_else(|| general::gives_away(verb, &self.cx))
            && !Secrecy::permits(verb, was_asked, par, &mut self.cx)
        {
            return;
        }
        if verb == Verb::Quit {
            self.rest();
        }
        match self.screens.last_mut() {
            Some(top) if top.offers(verb, &self.cx) => top.perform(verb, &mut self.cx),
            Some(top) => general::perform(verb, top.as_ref(), &mut self.cx),
            None => {}
        }
    }

    /// Makes the moves that have been asked for, and then catches up with changed files.
    fn settle(&mut self) {
        while let Some(next) = self.cx.moves.pop_front() {
            match next {
                Move::Push(screen) => self.push(screen),
                Move::Enter(stage, screen) => self.enter(stage, screen),
                Move::Open(stage) => {
                    self.unwind(1);
                    self.is_stale |= stage.file().is_some();
                    self.cx.profile.reload();
                    let commands = self.cx.profile.resume.run(&stage.key);
                    if !commands.is_empty() {
                        self.cx.notify(say!("run-restored", key = self.cx.profile.key(Verb::Restart)));
                    }
                    let screen = super::screens::first(&stage.level.setup, &commands, &self.cx.waker);
                    self.enter(stage, screen);
                }
                Move::Pop => self.unwind(self.screens.len() - 1),
                Move::Leave => self.unwind(self.cx.stages.last().map_or(1, |stage| stage.0 - 1)),
                Move::Then(action) => {
                    // What the action asks for comes before the moves that were waiting behind it.
                    let waiting = std::mem::take(&mut self.cx.moves);
                    self.dispatch(action);
                    self.cx.moves.extend(waiting);
                }
            }
        }
        // A level under its own editor is not followed until the editor is left.
        if self.is_stale && self.cx.stages.len() <= 1 {
            self.is_stale = false;
            opening::refresh(&mut self.cx);
            self.settle();
        }
    }

    fn push(&mut self, screen: Box<dyn Screen>) {
        self.rest();
        self.screens.push(screen);
        self.turn_over();
    }

    fn turn_over(&mut self) {
        self.visit += 1;
        self.cx.secrecy.withdraw();
    }

    fn enter(&mut self, stage: Stage, screen: Box<dyn Screen>) {
        self.push(screen);
        self.cx.stages.push((self.screens.len(), stage));
        self.arrive();
    }

    fn unwind(&mut self, height: usize) {
        while self.screens.len() > height.max(1) {
            self.rest();
            self.screens.pop();
            self.turn_over();
            if self.cx.stages.pop_if(|stage| stage.0 > self.screens.len()).is_some() {
                self.is_stale = true;
                self.arrive();
            }
        }
    }

    fn arrive(&mut self) {
        (self.arrival, self.veil, self.cx.file_error) = (self.arrival + 1, 1.0, None);
    }

    fn rest(&mut self) {
        self.screens.last_mut().into_iter().for_each(|top| top.rest(&mut self.cx));
    }

    /// Lets `seconds` pass for all that moves, and returns whether anything still does.
    pub fn tick(&mut self, seconds: f32) -> bool {
        let tick = Tick { seconds, pace: self.cx.profile.settings.pace() };
        let (first, visit) = (self.screens.len() - self.visible().len(), self.visit);
        let mut moving = false;
        // A dialog that is covered waits, so that it never closes the one above in its own place.
        let top = self.screens.len() - 1;
        moving |= self.screens[first].tick(tick, &mut self.cx);
        if top > first {
            moving |= self.screens[top].tick(tick, &mut self.cx);
        }
        self.settle();
        self.veil = (self.veil - tick.animated() * 6.0).max(0.0);
        if !moving {
            self.rest();
        }
        moving || self.veil > 0.0 || visit != self.visit
    }
}

fn apply(mut actions: MessageReader<Action>, mut session: ResMut<Session>, mut awake: ResMut<Awake>) {
    for action in actions.read() {
        session.apply(action.clone());
        awake.stay();
    }
}

fn advance(
    time: Res<Time<Real>>,
    mut was_moving: Local<bool>,
    mut session: ResMut<Session>,
    mut shown: ResMut<Shown>,
    mut awake: ResMut<Awake>,
    mut effects: MessageWriter<Effect>,
) {
    // The time that the window slept belongs to no animation.
    *was_moving = session.tick(if *was_moving { time.delta_secs().min(0.25) } else { 0.0 });
    if *was_moving {
        awake.stay();
    }
    session.cx.notices.retain(|notice| notice.seconds_left > 0.0);
    // The question is its notice, and an answer counts only while that can be read.
    if session.cx.notices.iter().all(|notice| notice.is_trouble) {
        session.cx.secrecy.withdraw();
    }
    shown.0 = session.visible().first().and_then(|screen| screen.scene(&session.cx));
    effects.write_batch(session.cx.effects.drain(..));
}

/// Stores what a full disk or the like has held up, once it can be.
fn retry(
    time: Res<Time<Real>>,
    mut waited: Local<f32>,
    mut session: ResMut<Session>,
    mut awake: ResMut<Awake>,
) {
    *waited = if session.cx.profile.is_behind() { *waited + time.delta_secs() } else { 0.0 };
    if *waited < RETRY_SECONDS {
        return;
    }
    *waited = 0.0;
    if session.cx.profile.retry().is_ok() {
        session.cx.notices.clear();
        session.cx.notify(say!("stored-at-last"));
        awake.stay();
    }
}

fn rest(mut session: ResMut<Session>) {
    session.rest();
    // The player has been asked about anything that still fails.
    session.cx.profile.retry().ok();
}
