//! The real app, made to go to a screen by itself, for the benchmarks.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;

use super::action::Action;
use super::session::Session;
use super::verb::Verb;
use super::{Step, startup};
use crate::level::pack::{Opening, Pack};

/// Opens `level` or the menu, and does the verbs with these ids, each once the last has been shown.
///
/// The flag is raised when the last has been shown.
pub fn rehearse(level: Option<&Path>, verbs: &[String]) -> (App, Arc<AtomicBool>) {
    let mut app = startup::app(
        level.map_or(Opening::Menu, |level| Opening::Pack { pack: Pack::open(level), run: None }),
    );
    let verb = |id: &String| Verb::ALL.iter().copied().find(|verb| verb.id() == id);
    let mut verbs = verbs.iter().filter_map(verb).collect::<Vec<_>>().into_iter();
    let is_ready = Arc::new(AtomicBool::new(false));
    let flag = is_ready.clone();
    let next = move |session: Res<Session>, mut actions: MessageWriter<Action>| {
        if session.visible().len() == 1 {
            match verbs.next() {
                Some(verb) => drop(actions.write(Action::Do(verb))),
                None => flag.store(true, Relaxed),
            }
        }
    };
    app.add_systems(Update, next.in_set(Step::Read));
    (app, is_ready)
}
