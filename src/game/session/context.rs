//! What screens share, and what they may ask of the session.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Profile, Role, Screen, Secrecy, Stage, Task, Waker};
use crate::game::action::{Action, Cue, Effect};
use crate::game::screens::dialogs::Working;
use crate::level::ReadError;
use crate::level::pack::Pack;
use crate::search::job::Meter;
use crate::store::Trouble;
use crate::store::progress::{Outcome, Record};
use crate::text::Phrase;

/// Long enough to read two sentences.
const NOTICE_SECONDS: f32 = 8.0;

/// A change to the stack of screens.
pub enum Move {
    Push(Box<dyn Screen>),
    /// A screen for another level, over the present one.
    Enter(Stage, Box<dyn Screen>),
    /// Back to the menu and into a level, with its unfinished run.
    Open(Stage),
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
    pub secrecy: Secrecy,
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
            secrecy: Secrecy::default(),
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
        self.notices.push(Notice { text, is_trouble: false, seconds_left: NOTICE_SECONDS });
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

    /// The open levels, from the lowest up.
    pub fn stages(&self) -> impl DoubleEndedIterator<Item = &Stage> {
        self.stages.iter().map(|entry| &entry.1)
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.stages.last().map(|entry| &entry.1)
    }

    pub fn stage_mut(&mut self) -> Option<&mut Stage> {
        self.stages.last_mut().map(|entry| &mut entry.1)
    }

    /// The open level, unless it is a draft.
    pub fn played(&self) -> Option<&Stage> {
        self.stage().filter(|stage| stage.is_played())
    }

    /// What is stored about the open level.
    pub fn record(&self) -> Option<Record> {
        let stage = self.played()?;
        self.profile.record(&stage.level, &stage.key)
    }

    pub fn earn(&mut self, par: u32, outcome: &Outcome) {
        let Some(level) = self.played().map(|stage| stage.level.clone()) else { return };
        let stored = self.profile.change_record(&level, par, |record| record.earn(outcome.clone()));
        self.report(stored);
    }
}
