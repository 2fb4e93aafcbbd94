//! Following files as they change.

use std::path::PathBuf;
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

/// Watches the open level's file, or in the menu the folders that it lists.
pub(super) fn watch(
    mut session: ResMut<Session>,
    inbox: Res<Inbox>,
    mut watching: Local<(Option<u64>, Option<Mutex<RecommendedWatcher>>)>,
) {
    if watching.0.replace(session.arrival()) == Some(session.arrival()) {
        return;
    }
    let cx = &session.cx;
    let paths: Vec<PathBuf> = match (cx.stage(), cx.opened.as_ref().map(|pack| &pack.home)) {
        (Some(stage), _) => stage.file().map(|(file, _)| file.to_owned()).into_iter().collect(),
        (None, Some(Home::Path(opened))) => cx.profile.levels.iter().chain([opened]).cloned().collect(),
        (None, _) => cx.profile.levels.iter().cloned().collect(),
    };
    // The levels folder is made now, so that the user can find it, and it can be watched.
    cx.profile.levels.iter().for_each(|folder| drop(std::fs::create_dir_all(folder)));
    watching.1 = match watcher(&paths, inbox.post(&cx.waker)) {
        Ok(watcher) => watcher.map(Mutex::new),
        Err(error) => {
            session.cx.warn(say!("cannot-watch", cause = error.to_string()));
            None
        }
    };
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
    let wanted = paths.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_wanted = |path: &PathBuf| wanted.iter().any(|wanted| path.starts_with(wanted));
        if event.is_ok_and(|event| {
            !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_wanted)
        }) {
            changed.send(()).ok();
        }
    })?;
    for path in &paths {
        // Editors save by replacing a file, which would end a watch on the file itself.
        match path.parent().filter(|folder| folder.is_dir()) {
            _ if path.is_dir() => watcher.watch(path, RecursiveMode::Recursive)?,
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive)?,
            None => {}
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
