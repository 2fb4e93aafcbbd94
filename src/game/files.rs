//! Files and the clipboard: watching, dropping, dialogs, copying and pasting.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use super::Step;
use super::action::{Action, Browse, Effect, Field};
use super::session::{Session, Waker};
use crate::level::pack::Home;
use crate::text::say;

/// An editor's save is several events. They are taken as one once they pause for this long.
const QUIET: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Inbox { sender, receiver: Mutex::new(receiver) })
        .add_systems(Update, (collect.in_set(Step::Read), watch.in_set(Step::Show)));
}

pub fn desktop_plugin(app: &mut App) {
    app.add_systems(Update, (take_drops.in_set(Step::Read), serve.in_set(Step::Show)));
}

/// Actions from other threads.
#[derive(Resource)]
struct Inbox {
    sender: Sender<Action>,
    receiver: Mutex<Receiver<Action>>,
}

impl Inbox {
    /// A way to post an action that also wakes the window.
    fn post(&self, waker: &Waker) -> impl Fn(Action) + Send + use<> {
        let (sender, waker) = (self.sender.clone(), waker.clone());
        move |action| sender.send(action).into_iter().for_each(|()| waker.wake())
    }
}

fn collect(inbox: Res<Inbox>, mut actions: MessageWriter<Action>) {
    actions.write_batch(inbox.receiver.lock().unwrap_or_else(PoisonError::into_inner).try_iter());
}

/// Watches the open level's file, or in the menu the folders that it lists.
fn watch(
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

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(Action::OpenPath(path_buf.clone()));
        }
    }
}

fn serve(
    mut effects: MessageReader<Effect>,
    mut clipboard: ResMut<EguiClipboard>,
    inbox: Res<Inbox>,
    session: Res<Session>,
) {
    for effect in effects.read() {
        let post = inbox.post(&session.cx.waker);
        match effect {
            Effect::Copy(text) => clipboard.set_text(text),
            Effect::Paste => post(Action::OpenText(clipboard.get_text().unwrap_or_default())),
            Effect::Browse(browse) => {
                let (browse, folder) =
                    (browse.clone(), session.cx.profile.levels.clone().unwrap_or_default());
                std::thread::spawn(move || ask(&browse, &folder).map(post));
            }
            _ => {}
        }
    }
}

/// Shows the system's file dialog, and waits for its answer.
fn ask(browse: &Browse, folder: &Path) -> Option<Action> {
    let (dialog, began) = (rfd::FileDialog::new().set_directory(folder), Instant::now());
    let chosen = match browse {
        Browse::File => dialog.pick_file().map(Action::OpenPath),
        Browse::Folder => dialog.pick_folder().map(Action::OpenPath),
        Browse::SaveAs(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let chosen =
                dialog.set_directory(path.parent().unwrap_or(folder)).set_file_name(name).save_file();
            chosen.map(|path| Action::Type(Field::Path, path.display().to_string()))
        }
    };
    // The library does not tell a missing dialog from a cancelled one, but nobody cancels this fast.
    chosen.or((began.elapsed() < Duration::from_millis(400)).then(|| Action::NoFileDialog(browse.clone())))
}
