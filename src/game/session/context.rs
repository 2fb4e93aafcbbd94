//! What screens share, and what they may ask of the session.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Profile, Role, Screen, Stage, Task, Waker};
use crate::game::action::{Action, Cue, Effect};
use crate::game::screens::dialogs::Working;
use crate::level::pack::Pack;
use crate::level::{Level, ReadError};
use crate::rules::Command;
use crate::search::job::Meter;
use crate::store::Trouble;
use crate::store::progress::{Outcome, Record};
use crate::text::Phrase;

/// A change to the stack of screens.
pub enum Move {
    Push(Box<dyn Screen>),
    /// A screen for another level, over the present one.
    Enter(Stage, Box<dyn Screen>),
    /// Back to the menu and into a level, with these commands given.
    Open(Stage, Vec<Command>),
    Pop,
    /// Leaves every screen of the open level.
    Leave,
    /// An action for whichever screen is on top by then.
    Then(Action),
}

/// A line over the board that goes by itself and blocks nothing.
pub struct Notice {
    pub text: Phrase,
    pub is_trouble: bool,
    pub seconds_left: f32,
}

pub struct Context {
    pub profile: Profile,
    pub waker: Waker,
    pub notices: Vec<Notice>,
    /// What is wrong with the open level's file since it was last saved.
    pub file_error: Option<ReadError>,
    /// The pack that was opened from outside the levels folder.
    pub opened: Option<Arc<Pack>>,
    /// Each open level, with the height of the stack at its first screen.
    pub(super) stages: Vec<(usize, Stage)>,
    pub(super) moves: VecDeque<Move>,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(profile: Profile, waker: Waker) -> Self {
        let (notices, stages, effects) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            profile,
            waker,
            notices,
            file_error: None,
            opened: None,
            stages,
            moves: VecDeque::new(),
            effects,
        }
    }

    pub fn go(&mut self, to: Move) {
        self.moves.push_back(to);
    }

    pub fn push(&mut self, screen: impl Screen + 'static) {
        self.go(Move::Push(Box::new(screen)));
    }

    /// Leaves this screen, and hands `action` to the one beneath.
    pub fn pop_with(&mut self, action: Action) {
        self.moves.extend([Move::Pop, Move::Then(action)]);
    }

    /// Makes the move that `work` ends with. If that takes a while, a dialog offers to cancel.
    pub fn prepare<F: Future<Output = Option<Move>> + Send + 'static>(
        &mut self,
        label: Phrase,
        work: impl FnOnce(Meter) -> F,
    ) {
        let task = Task::start(&self.waker, work);
        match task.take() {
            Some(to) => self.moves.extend(to),
            None => self.push(Working::new(label, task)),
        }
    }

    /// Plays the level that is being edited, over the editor.
    pub fn play_test(&mut self) {
        let Some(stage) = self.stage() else { return };
        let screen = crate::game::screens::first(&stage.level.setup, &[], &self.waker);
        self.go(Move::Enter(Stage { role: Role::Tested, ..stage.clone() }, screen));
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.effect(Effect::Sound(cue));
    }

    /// Shows a notice in place of the last.
    pub fn notify(&mut self, text: Phrase) {
        self.notices.retain(|notice| notice.is_trouble);
        self.notify_too(text);
    }

    /// Shows a notice beside the last few.
    pub fn notify_too(&mut self, text: Phrase) {
        self.notices.drain(..self.notices.len().saturating_sub(3));
        self.notices.push(Notice { text, is_trouble: false, seconds_left: 5.0 });
    }

    /// Shows a notice that stays longer, and beside any others.
    pub fn warn(&mut self, text: Phrase) {
        self.notices.retain(|notice| notice.text != text);
        self.notices.drain(..self.notices.len().saturating_sub(2));
        self.notices.push(Notice { text, is_trouble: true, seconds_left: 12.0 });
    }

    /// Tells the player if something could not be stored.
    pub fn report(&mut self, stored: Result<(), Trouble>) {
        stored.unwrap_or_else(|trouble| self.warn(trouble.into()));
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.stages.last().map(|entry| &entry.1)
    }

    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        self.stages.last_mut().map(|entry| &mut entry.1)
    }

    /// The open level, unless it is a draft.
    pub fn played(&self) -> Option<&Stage> {
        self.stage().filter(|stage| !matches!(stage.role, Role::Drafted | Role::Tested))
    }

    /// What is stored about the open level.
    pub fn record(&self) -> Option<&Record> {
        self.profile.progress.0.get(&self.played()?.key)
    }

    /// Whether help would cost the player nothing: the level is solved, revealed already, or a draft.
    pub fn has_no_secrets(&self) -> bool {
        self.played().is_none()
            || self.record().is_some_and(|record| record.revealed || record.best().is_some())
    }

    /// Notes that help has been seen on the open level.
    pub fn reveal(&mut self, par: u32) {
        if !self.record().is_some_and(|record| record.revealed) {
            self.change_record(par, |record| record.revealed = true);
        }
    }

    /// Notes that the editor has shown a route at par on `level`, and says whether it has one.
    pub fn reveal_level(&mut self, level: &Level) -> bool {
        let (Some(par), key) = (level.setup.puzzle().and_then(crate::search::par), level.setup.key()) else {
            return false;
        };
        if !self.profile.progress.is_revealed(&key) {
            let stored = self
                .profile
                .progress
                .update(|progress| progress.record(&key, &level.name, par).revealed = true);
            self.report(stored);
        }
        true
    }

    pub fn earn(&mut self, par: u32, outcome: &Outcome) {
        self.change_record(par, |record| record.earn(outcome.clone()));
    }

    fn change_record(&mut self, par: u32, change: impl Fn(&mut Record)) {
        let Some(Stage { key, level, .. }) = self.played().cloned() else { return };
        let stored = self.profile.progress.update(|progress| change(progress.record(&key, &level.name, par)));
        self.report(stored);
    }
}
