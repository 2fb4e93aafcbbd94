//! Watches files and folders on disk, and tells the game when they change.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::game::platform::action_sender::ActionSender;
use crate::game::platform::interface::{FilesChanged, Places, Watched};
use crate::game::shell::{Do, Notices, Phase};
use crate::text::say;

/// Saving a file in an editor causes several events. They are reported as one change, once no more have come
/// for this long.
const QUIET: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<ActiveWatcher>()
        .add_systems(Startup, make_levels_folder)
        .add_systems(Update, watch.run_if(resource_changed::<Watched>).in_set(Phase::Draw))
        // A watch stops working if its folder is deleted, so the watcher is rebuilt after every change,
        // before the files are read again.
        .add_observer(|_: On<Do<FilesChanged>>, mut commands: Commands| commands.run_system_cached(watch));
}

/// Keeps the watcher of the [`Watched`] paths alive. Dropping a watcher stops it.
#[derive(Resource, Default)]
struct ActiveWatcher(Option<Mutex<RecommendedWatcher>>);

/// Creates the levels folder at start-up so that the user can find it. A failure is ignored here, because the
/// first save will report it.
fn make_levels_folder(places: Res<Places>) {
    if let Some(folder) = &places.levels {
        std::fs::create_dir_all(folder).ok();
    }
}

fn watch(
    watched: Res<Watched>,
    sender: Res<ActionSender>,
    mut watch: ResMut<ActiveWatcher>,
    mut notices: ResMut<Notices>,
) {
    if watched.0.is_empty() {
        watch.0 = None;
        return;
    }
    let sender = sender.clone();
    match watcher(&watched.0, move || sender.send(FilesChanged)) {
        Ok(watcher) => watch.0 = Some(Mutex::new(watcher)),
        Err(error) => notices.warn(say!("cannot-watch", cause = error.to_string())),
    }
}

/// Starts a watcher that calls `on_change`, on another thread, after a change to any of the `given` files or folders.
pub fn watcher(
    given: &[PathBuf],
    on_change: impl Fn() + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    // A symbolic link's target is watched too, since that is the file that an editor really changes.
    let mut paths = given.to_vec();
    paths.extend(given.iter().filter_map(|path| path.canonicalize().ok()));
    let (changed, changes) = mpsc::channel();
    let (wanted, missed) = (paths.clone(), changed.clone());
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| may_change(&event, &wanted)) {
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
            // A folder was created or deleted while the watch was being set up, which counts as a change.
            missed.send(()).ok();
        }
    }
    std::thread::spawn(move || report_when_quiet(&changes, on_change));
    Ok(watcher)
}

/// Whether `event` may affect one of the `wanted` paths. An event that asks for a rescan always may: it means
/// that other events were lost, and it has no path.
fn may_change(event: &notify::Event, wanted: &[PathBuf]) -> bool {
    let is_wanted =
        |path: &PathBuf| wanted.iter().any(|wanted| path.starts_with(wanted) || wanted.starts_with(path));
    event.need_rescan() || !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_wanted)
}

/// Calls `on_change` once for each burst of changes. A burst that never pauses is cut off after four times
/// [`QUIET`].
fn report_when_quiet(changes: &Receiver<()>, on_change: impl Fn()) {
    while changes.recv().is_ok() {
        let began = Instant::now();
        while changes.recv_timeout(QUIET).is_ok() && began.elapsed() < QUIET * 4 {}
        on_change();
    }
}

/// The folder to watch for `path`: the path itself if it is a folder, or else its closest ancestor that
/// exists.
///
/// A file is not watched directly, because editors save by replacing the file, which would end the watch.
fn nearest_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.is_dir())
}

#[cfg(test)]
mod tests {
    use notify::Event;
    use notify::event::Flag;

    use super::*;

    #[test]
    fn lost_events_count_as_a_change_and_those_of_other_files_do_not() {
        let wanted = [PathBuf::from("levels/mine.ron")];
        assert!(may_change(&Event::new(EventKind::Other).set_flag(Flag::Rescan), &wanted));
        assert!(!may_change(&Event::new(EventKind::Any).add_path("levels/other.ron".into()), &wanted));
    }
}
