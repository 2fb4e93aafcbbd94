//! Notices, which are short messages that show over the board, block nothing and disappear after some
//! seconds. Also [`Question`], for a notice that asks the player to press a key again to confirm.

use bevy::prelude::*;
use bevy::time::TimeSystems;

use super::verb::Verb;
use crate::store::StoreError;
use crate::text::{Phrase, say};

/// How long an ordinary notice shows. This is long enough to read two sentences.
const NOTICE_SECONDS: f32 = 8.0;
/// How long a warning shows.
const WARNING_SECONDS: f32 = 12.0;

pub fn plugin(app: &mut App) {
    // Notices age before any action is applied. The first frame after the window has slept has a long time
    // step, which must not be taken off a notice that is added in that frame.
    app.init_resource::<Notices>()
        .init_resource::<Question>()
        .add_systems(First, expire_notices.after(TimeSystems));
}

pub struct Notice {
    pub text: Phrase,
    /// True for a warning, which shows for longer and is not removed by the player's next key press.
    pub is_warning: bool,
    /// True for a notice about one move, which is removed when the player moves again.
    is_about_a_move: bool,
    seconds_left: f32,
}

/// The notices that are showing, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Shows a notice in place of all earlier ones, except warnings.
    pub fn notify(&mut self, text: Phrase) {
        self.keep_only_warnings();
        self.notify_without_replacing(text);
    }

    /// Like [`Self::notify`], for a notice about the last move. [`Self::remove_move_notices`] removes it early.
    pub fn notify_until_next_move(&mut self, text: Phrase) {
        self.keep_only_warnings();
        self.0.push(Notice { text, is_warning: false, is_about_a_move: true, seconds_left: NOTICE_SECONDS });
    }

    /// Removes any notice about the last move. Call it when the player moves again.
    pub fn remove_move_notices(&mut self) {
        self.0.retain(|notice| !notice.is_about_a_move);
    }

    /// Adds a notice, and keeps up to three earlier ones.
    pub fn notify_without_replacing(&mut self, text: Phrase) {
        self.keep_last(3);
        self.0.push(Notice { text, is_warning: false, is_about_a_move: false, seconds_left: NOTICE_SECONDS });
    }

    /// Adds a warning, and keeps up to two earlier notices. An earlier one with the same text is replaced.
    pub fn warn(&mut self, text: Phrase) {
        self.0.retain(|notice| notice.text != text);
        self.keep_last(2);
        self.0.push(Notice { text, is_warning: true, is_about_a_move: false, seconds_left: WARNING_SECONDS });
    }

    /// Warns the player if `stored` is an error. A full disk makes every write fail, so only the latest
    /// warning about a failed write is shown.
    pub fn report(&mut self, stored: Result<(), StoreError>) {
        match stored {
            Ok(()) => {}
            Err(StoreError::NotSaved { file, cause }) => {
                self.0.retain(|notice| !matches!(&notice.text, Phrase::Message(id, _) if id == "not-stored"));
                self.warn(say!("not-stored", file = file, cause = cause));
            }
            Err(trouble @ (StoreError::Unreadable { .. } | StoreError::Newer { .. })) => {
                self.warn(trouble.into());
            }
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn keep_only_warnings(&mut self) {
        self.0.retain(|notice| notice.is_warning);
    }

    fn keep_last(&mut self, count: usize) {
        self.0.drain(..self.0.len().saturating_sub(count));
    }
}

/// Shows [`Notices`] through `Commands`, so that they take effect in order with a system's other commands.
pub trait Notify {
    fn notify(&mut self, text: Phrase);
    fn warn(&mut self, text: Phrase);
}

impl Notify for Commands<'_, '_> {
    fn notify(&mut self, text: Phrase) {
        self.queue(|world: &mut World| world.resource_mut::<Notices>().notify(text));
    }

    fn warn(&mut self, text: Phrase) {
        self.queue(|world: &mut World| world.resource_mut::<Notices>().warn(text));
    }
}

/// Confirmation by pressing twice. The first press of a verb shows a notice that asks the player to press it
/// again. A second press of the same verb agrees, and any other verb cancels the question.
#[derive(Resource, Default)]
pub struct Question {
    /// The verb whose second press is awaited.
    open: Option<Verb>,
    /// The value that `open` had just before the press that is being handled.
    answered: Option<Verb>,
}

impl Question {
    /// The verb whose second press is awaited, if there is one.
    pub fn open(&self) -> Option<Verb> {
        self.open
    }

    /// Returns true if this press of `verb` is the second, which confirms it. Otherwise starts waiting for
    /// the second press, and the caller should show a notice that asks for it.
    pub fn is_agreed_or_ask(&mut self, verb: Verb) -> bool {
        let is_agreed = self.answered.take() == Some(verb);
        if !is_agreed {
            self.open = Some(verb);
        }
        is_agreed
    }

    /// Cancels the question, so that the next press counts as a first press.
    pub fn withdraw(&mut self) {
        self.open = None;
    }

    /// Called for each press, before its action is applied. Closes the question, but remembers its verb for
    /// [`Self::is_agreed_or_ask`].
    pub(super) fn take_answer(&mut self) {
        self.answered = self.open.take();
    }
}

/// Counts down each notice's time, and removes those that have run out.
fn expire_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut question: ResMut<Question>) {
    if notices.is_empty() {
        return;
    }
    for notice in &mut notices.0 {
        notice.seconds_left -= time.delta_secs();
    }
    notices.0.retain(|notice| notice.seconds_left > 0.0);
    // A second press confirms only while the notice that asked for it is still showing.
    if notices.iter().all(|notice| notice.is_warning) {
        question.withdraw();
    }
}
