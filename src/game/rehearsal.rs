//! The real app, made to go to a screen by itself, for the benchmarks.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::prelude::*;

use super::app;
use super::platform;
use super::shell::{Action, Phase, Screen, Top, Verbs};
use crate::level::pack::{Opening, Pack};

/// Opens `level` or the menu, and does the verbs with these ids, each once the last has been shown.
///
/// The flag is raised when the last has been shown.
pub fn rehearse(level: Option<&Path>, ids: &[String]) -> (App, Arc<AtomicBool>) {
    let opening = level.map_or(Opening::Menu, |level| Opening::Pack(Pack::open(platform::FILES, level)));
    let mut app = app::build(opening);
    let known = app.world().resource::<Verbs>();
    let mut verbs = ids.iter().filter_map(|id| known.find(id)).collect::<Vec<_>>().into_iter();
    let is_ready = Arc::new(AtomicBool::new(false));
    let flag = is_ready.clone();
    let next = move |top: Single<&Screen, With<Top>>, mut actions: MessageWriter<Action>| {
        if **top == Screen::Dialog {
            return;
        }
        if let Some(verb) = verbs.next() {
            actions.write(verb.into());
        } else {
            flag.store(true, Relaxed);
        }
    };
    app.add_systems(Update, next.in_set(Phase::Read));
    (app, is_ready)
}
