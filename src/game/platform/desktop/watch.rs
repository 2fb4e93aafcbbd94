//! Following files as they change.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};

use crate::game::platform::inbox::Post;
use crate::game::platform::seam::{FilesChanged, Places, Watched};
use crate::game::shell::{Do, Notices, Phase};
use crate::text::say;

/// An editor's save is several events. They are taken as one once they pause for this long.
const QUIET: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Watch>()
        .add_systems(Startup, make_levels_folder)
        .add_systems(Update, watch.run_if(resource_changed::<Watched>).in_set(Phase::Draw))
        // A watch ends with its folder, so it is made afresh after every change, before the files are read.
        .add_observer(|_: On<Do<FilesChanged>>, mut commands: Commands| commands.run_system_cached(watch));
}

/// Dropping the watcher ends its watches.
#[derive(Resource, Default)]
struct Watch(Option<Mutex<RecommendedWatcher>>);

/// So that the user can find it. Where it cannot be made, the first save says why.
fn make_levels_folder(places: Res<Places>) {
    if let Some(folder) = &places.levels {
        std::fs::create_dir_all(folder).ok();
    }
}

fn watch(watched: Res<Watched>, post: Res<Post>, mut watch: ResMut<Watch>, mut notices: ResMut<Notices>) {
    if watched.0.is_empty() {
        watch.0 = None;
        return;
    }
    match watcher(&watched.0, post.clone()) {
        Ok(watcher) => watch.0 = Some(Mutex::new(watcher)),
        Err(error) => notices.warn(say!("cannot-watch", cause = error.to_string())),
    }
}

fn watcher(given: &[PathBuf], post: Post) -> notify::Result<RecommendedWatcher> {
    // A link is followed to the file that an editor would really change.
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
            // A folder came or went just then.
            missed.send(()).ok();
        }
    }
    std::thread::spawn(move || report_when_quiet(&changes, &post));
    Ok(watcher)
}

/// An event that asks for a rescan says that others were lost, and has no path.
fn may_change(event: &notify::Event, wanted: &[PathBuf]) -> bool {
    let is_wanted =
        |path: &PathBuf| wanted.iter().any(|wanted| path.starts_with(wanted) || wanted.starts_with(path));
    event.need_rescan() || !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(is_wanted)
}

fn report_when_quiet(changes: &Receiver<()>, post: &Post) {
    while changes.recv().is_ok() {
        let began = Instant::now();
        while changes.recv_timeout(QUIET).is_ok() && began.elapsed() < QUIET * 4 {}
        post.send(FilesChanged);
    }
}

/// `path` if it is a folder, or else the closest one above it that exists.
///
/// Editors save by replacing a file, which would end a watch on the file itself.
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
