//! The real app, made to go to a screen by itself, for the benchmarks.

use std::path::Path;

use bevy::prelude::*;

use super::action::Action;
use super::session::Session;
use super::verb::Verb;
use super::{Step, startup};
use crate::level::pack::{Opening, Pack};

/// Opens `level` or the menu, and does the verbs with these ids, each once the last has been shown.
pub fn rehearse(level: Option<&Path>, verbs: &[String]) -> App {
    let mut app = startup::app(
        level.map_or(Opening::Menu, |level| Opening::Pack { pack: Pack::open(level), run: None }),
    );
    let verb = |id: &String| Verb::ALL.iter().copied().find(|verb| verb.id() == id);
    let mut verbs = verbs.iter().filter_map(verb).collect::<Vec<_>>().into_iter();
    let next = move |session: Res<Session>, mut actions: MessageWriter<Action>| {
        if session.visible().len() == 1 {
            actions.write_batch(verbs.next().map(Action::Do));
        }
    };
    app.add_systems(Update, next.in_set(Step::Read));
    app
}
