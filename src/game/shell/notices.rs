//! Lines over the board that go by themselves and block nothing, and the question that one may ask.

use bevy::prelude::*;
use bevy::time::TimeSystems;

use super::verb::Verb;
use crate::store::Trouble;
use crate::text::{Phrase, say};

/// Long enough to read two sentences.
const NOTICE_SECONDS: f32 = 8.0;
const TROUBLE_SECONDS: f32 = 12.0;

pub fn plugin(app: &mut App) {
    // Before any action, so that a new notice is not charged for the sleep that came before it.
    app.init_resource::<Notices>().init_resource::<Question>().add_systems(First, age.after(TimeSystems));
}

pub struct Notice {
    pub text: Phrase,
    pub is_trouble: bool,
    /// Whether it is about the last move, and goes with the next.
    is_passing: bool,
    seconds_left: f32,
}

/// The notices on show, oldest first.
#[derive(Resource, Default, Deref)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Shows a notice in place of the last.
    pub fn notify(&mut self, text: Phrase) {
        self.keep_only_troubles();
        self.notify_too(text);
    }

    /// Shows a notice in place of the last, until [`Self::move_on`].
    pub fn notify_in_passing(&mut self, text: Phrase) {
        self.keep_only_troubles();
        self.0.push(Notice { text, is_trouble: false, is_passing: true, seconds_left: NOTICE_SECONDS });
    }

    pub fn move_on(&mut self) {
        self.0.retain(|notice| !notice.is_passing);
    }

    /// Shows a notice beside the last few.
    pub fn notify_too(&mut self, text: Phrase) {
        self.keep_last(3);
        self.0.push(Notice { text, is_trouble: false, is_passing: false, seconds_left: NOTICE_SECONDS });
    }

    /// Shows a notice that stays longer, and beside any others.
    pub fn warn(&mut self, text: Phrase) {
        self.0.retain(|notice| notice.text != text);
        self.keep_last(2);
        self.0.push(Notice { text, is_trouble: true, is_passing: false, seconds_left: TROUBLE_SECONDS });
    }

    /// Tells the player if something could not be stored. One line is enough for all that a full disk stops.
    pub fn report(&mut self, stored: Result<(), Trouble>) {
        match stored {
            Ok(()) => {}
            Err(Trouble::NotSaved { file, cause }) => {
                self.0.retain(|notice| !matches!(&notice.text, Phrase::Message(id, _) if id == "not-stored"));
                self.warn(say!("not-stored", file = file, cause = cause));
            }
            Err(trouble @ (Trouble::Unreadable { .. } | Trouble::Newer { .. })) => self.warn(trouble.into()),
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn keep_only_troubles(&mut self) {
        self.0.retain(|notice| notice.is_trouble);
    }

    fn keep_last(&mut self, count: usize) {
        self.0.drain(..self.0.len().saturating_sub(count));
    }
}

/// [`Notices`], in order with the other commands of a system.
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

/// A verb that a notice has asked about. The same verb again agrees, and anything else withdraws it.
#[derive(Resource, Default)]
pub struct Question {
    open: Option<Verb>,
    /// What was open when the verb under way was pressed.
    answered: Option<Verb>,
}

impl Question {
    pub fn open(&self) -> Option<Verb> {
        self.open
    }

    /// Whether this press of `verb` is the second. If it is not, the question is now open.
    pub fn is_agreed_or_ask(&mut self, verb: Verb) -> bool {
        let is_agreed = self.answered.take() == Some(verb);
        if !is_agreed {
            self.open = Some(verb);
        }
        is_agreed
    }

    pub fn withdraw(&mut self) {
        self.open = None;
    }

    pub(super) fn take_answer(&mut self) {
        self.answered = self.open.take();
    }
}

fn age(time: Res<Time<Real>>, mut notices: ResMut<Notices>, mut question: ResMut<Question>) {
    if notices.is_empty() {
        return;
    }
    for notice in &mut notices.0 {
        notice.seconds_left -= time.delta_secs();
    }
    notices.0.retain(|notice| notice.seconds_left > 0.0);
    // An answer counts only while its question can be read.
    if notices.iter().all(|notice| notice.is_trouble) {
        question.withdraw();
    }
}
