//! Builds the real app with a script of verbs that takes it to a given screen, for the benchmarks.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::prelude::*;

use super::shell::{Action, Phase, Screen, Top, Verbs};
use super::{app, platform};
use crate::level::pack::{Opening, Pack};

/// Builds an app that opens `level`, or else the menu, and then does the verbs with these ids, one in each
/// frame. It waits while a dialog is on top. In place of an id, `open:PATH` opens that file.
///
/// The returned flag becomes true once all the verbs have been done.
pub fn scripted_app(level: Option<&Path>, ids: &[String]) -> (App, Arc<AtomicBool>) {
    let opening = level.map_or(Opening::Menu, |level| Opening::Pack(Pack::open(platform::FILES, level)));
    let mut app = app::build(opening);
    let known = app.world().resource::<Verbs>();
    let action = |id: &String| match id.strip_prefix("open:") {
        Some(path) => Some(platform::Open::Path(path.into()).into()),
        None => known.find(id).map(Action::from),
    };
    let mut script = ids.iter().filter_map(action).collect::<Vec<Action>>().into_iter();
    let is_ready = Arc::new(AtomicBool::new(false));
    let flag = is_ready.clone();
    let next = move |top: Single<&Screen, With<Top>>, mut actions: MessageWriter<Action>| {
        if **top == Screen::Dialog {
            return;
        }
        if let Some(action) = script.next() {
            actions.write(action);
        } else {
            flag.store(true, Relaxed);
        }
    };
    app.add_systems(Update, next.in_set(Phase::Read));
    (app, is_ready)
}
