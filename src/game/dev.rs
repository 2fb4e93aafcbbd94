//! Reloads levels, art, shaders and messages from the checkout's `assets/` as they are saved. This is compiled only
//! with the `dev` feature.
//!
//! After each save, every file is read and compared with what was read before. A changed file is checked, and then
//! handed to [`reloaded`], which makes the caches of art, messages and levels rebuild themselves. A faulty file is
//! reported in a notice and in the terminal, and its last good version stays in use. Shaders are the exception: only
//! Bevy can check them, so it logs the error. Until the next save, what that shader draws is missing, or the whole
//! picture stands still.

use std::collections::BTreeMap;
use std::path::Path;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use fluent_bundle::FluentResource;
use resvg::usvg::{Options, Resolvers, Tree};
use walkdir::WalkDir;

use super::board::load_shaders;
use super::platform::{ActionSender, watcher};
use super::shell::{Act, Do, Navigate, Notify, OpenLevel, OpenLevels, Settle, Settling};
use crate::assets::reloaded;
use crate::level::{campaign, read_levels};

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
const EXTENSIONS: [&str; 4] = ["ftl", "ron", "svg", "wgsl"];

pub fn plugin(app: &mut App) {
    app.init_resource::<LastRead>()
        // Bevy would quit if a saved shader no longer matched its material.
        .insert_resource(RenderErrorHandler(|_, _, _| RenderErrorPolicy::Ignore))
        // The files may have been edited since the program was built.
        .add_systems(PreStartup, reload)
        .add_observer(|_: On<Do<AssetsSaved>>, mut commands: Commands| commands.run_system_cached(reload))
        .add_systems(Settle, reopen_changed_level.in_set(Settling::Files));

    let sender = app.world().resource::<ActionSender>().clone();
    match watcher(&[ASSETS.into()], move || sender.send(AssetsSaved)) {
        // The watcher stops when it is dropped, so the app keeps it.
        Ok(watcher) => _ = app.insert_non_send(watcher),
        Err(error) => error!("cannot watch {ASSETS}: {error}"),
    }
}

/// Something in `assets/` has changed on disk.
#[derive(Clone, Debug)]
struct AssetsSaved;

impl Act for AssetsSaved {}

/// The bytes of each file when it was last read, whether or not it was faulty, by its path within `assets/`.
#[derive(Resource, Default)]
struct LastRead {
    files: BTreeMap<String, Vec<u8>>,
}

fn reload(mut last_read: ResMut<LastRead>, mut commands: Commands) {
    let files = read_files();
    for path in last_read.files.keys() {
        if !files.contains_key(path) {
            reloaded::remove(path);
        }
    }
    for (path, bytes) in &files {
        if last_read.files.get(path) == Some(bytes) {
            continue;
        }
        match check(path, bytes) {
            Ok(text) => reloaded::replace(path, text),
            Err(mistake) => {
                error!("{mistake}");
                commands.warn(mistake.into());
            }
        }
        if path.ends_with(".wgsl") {
            commands.run_system_cached(load_shaders);
        }
    }
    last_read.files = files;
}

/// Reads every file that can be reloaded. Hidden files, such as an editor's temporary copies, are skipped.
fn read_files() -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(ASSETS).into_iter().flatten() {
        let extension = entry.path().extension().unwrap_or_default();
        if EXTENSIONS.iter().any(|&known| extension == known)
            && !entry.file_name().to_string_lossy().starts_with('.')
            && let Ok(path) = entry.path().strip_prefix(Path::new(ASSETS))
            && let Ok(bytes) = std::fs::read(entry.path())
        {
            files.insert(path.to_string_lossy().replace('\\', "/"), bytes);
        }
    }
    files
}

/// Gives a file's text, or a line that says where the file is faulty and how.
fn check<'a>(path: &str, bytes: &'a [u8]) -> Result<&'a str, String> {
    let name = format!("assets/{path}");
    let text = str::from_utf8(bytes).map_err(|error| format!("{name}: {error}"))?;
    if text.trim().is_empty() {
        return Err(format!("{name}: the file is empty"));
    }
    if path.ends_with(".ron") {
        read_levels(&name, bytes).map_err(|error| error.to_string())?;
    } else if path.ends_with(".svg") {
        Tree::from_str(text, &Options::default(), &Resolvers::default())
            .map_err(|error| format!("{name}: {error}"))?;
    } else if path.ends_with(".ftl")
        && let Err((_, errors)) = FluentResource::try_new(text.to_owned())
        && let Some(error) = errors.first()
    {
        let line = 1 + bytes.iter().take(error.pos.start).filter(|&&byte| byte == b'\n').count();
        return Err(format!("{name}:{line}: {error}"));
    }
    Ok(text)
}

/// Opens the built-in level that is being played again, if its place in its pack now holds different text.
///
/// This runs after every action, and not only after a save, because Next takes the following level from the pack as
/// it was when the first level was opened.
fn reopen_changed_level(levels: OpenLevels, mut commands: Commands) {
    if let Some(open) = levels.played()
        && let Some(pack) = campaign::packs().iter().find(|pack| pack.home == *open.home())
        && let Some(saved) = OpenLevel::of(pack, open.index())
        && open.slot().is_some_and(|slot| slot.text != saved.text)
    {
        commands.go_to(saved);
    }
}
