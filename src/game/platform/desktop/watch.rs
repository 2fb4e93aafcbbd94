//! Following files as they change.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::game::action::Action;
use crate::game::platform::Inbox;
use crate::game::session::Session;
use crate::level::pack::Home;
use crate::text::say;

/// An editor's save is several events. They are taken as one once they pause for this long.
const QUIET: Duration = Duration::from_millis(60);

/// The watcher, and the arrival that it was made for.
#[derive(Default)]
pub(super) struct Watching {
    arrival: Option<u64>,
    _watcher: Option<Mutex<RecommendedWatcher>>,
}

/// Watches the open level's file, or in the menu the folders that it lists.
///
/// A watch ends with its folder, so it is made afresh after every change, before the files are read.
pub(super) fn watch(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    inbox: Res<Inbox>,
    mut watching: Local<Watching>,
) {
    let has_changed = actions.read().filter(|action| matches!(action, Action::FilesChanged)).count() > 0;
    if watching.arrival == Some(session.arrival()) && !has_changed {
        return;
    }
    let cx = &session.cx;
    let paths: Vec<PathBuf> = match (cx.stage(), cx.opened.as_ref().map(|pack| &pack.home)) {
        (Some(stage), _) => stage.file().map(|(file, _)| file.to_owned()).into_iter().collect(),
        (None, Some(Home::Path(opened))) => cx.profile.levels.iter().chain([opened]).cloned().collect(),
        (None, _) => cx.profile.levels.iter().cloned().collect(),
    };
    // The levels folder is made at the start, so that the user can find it.
    if watching.arrival.is_none()
        && let Some(folder) = &cx.profile.levels
    {
        std::fs::create_dir_all(folder).ok();
    }
    let arrival = Some(session.arrival());
    let _watcher = match watcher(&paths, inbox.post(&cx.waker)) {
        Ok(watcher) => watcher.map(Mutex::new),
        Err(error) => {
            session.cx.warn(say!("cannot-watch", cause = error.to_string()));
            None
        }
    };
    *watching = Watching { arrival, _watcher };
}

fn watcher(
    paths: &[PathBuf],
    post: impl Fn(Action) + Send + 'static,
) -> notify::Result<Option<RecommendedWatcher>> {
    if paths.is_empty() {
        return Ok(None);
    }
    // A link is followed to the file that an editor would really change.
    let paths: Vec<PathBuf> =
        paths.iter().flat_map(|path| [Some(path.clone()), path.canonicalize().ok()]).flatten().collect();
    let (changed, changes) = mpsc::channel();
    let (wanted, missed) = (paths.clone(), changed.clone());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_wanted =
            |path: &PathBuf| wanted.iter().any(|wanted| path.starts_with(wanted) || wanted.starts_with(path));
        if event.is_ok_and(|event| {
            !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_wanted)
        }) {
            changed.send(()).ok();
        }
    })?;
    for path in &paths {
        let Some(folder) = nearest_folder(path) else { continue };
        let depth = if folder == path { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        let watched = watcher.watch(folder, depth);
        if nearest_folder(path) == Some(folder) {
            watched?;
        } else {
            // A folder came or went just then.
            missed.send(()).ok();
        }
    }
    std::thread::spawn(move || {
        while changes.recv().is_ok() {
            let began = Instant::now();
            while changes.recv_timeout(QUIET).is_ok() && began.elapsed() < QUIET * 4 {}
            post(Action::FilesChanged);
        }
    });
    Ok(Some(watcher))
}

/// `path` if it is a folder, or else the closest one above it that exists.
///
/// Editors save by replacing a file, which would end a watch on the file itself.
fn nearest_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.is_dir())
}
