//! The built-in levels, compiled in from `assets/levels/`.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::pack::{Home, Pack, Slot};
use super::source::Source;

static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

/// The chapters in order, and then the sandboxes.
pub fn packs() -> &'static [Arc<Pack>] {
    static PACKS: LazyLock<Vec<Arc<Pack>>> =
        LazyLock::new(|| in_order(LEVELS.dirs(), Dir::path).map(pack).collect());
    &PACKS
}

/// Each level's file, by its name without the number or the ending: `factory-floor`.
pub fn files() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    let files = in_order(LEVELS.dirs(), Dir::path)
        .flat_map(|folder| in_order(folder.files(), include_dir::File::path));
    files.filter_map(|file| Some((file.path().file_stem()?.to_str()?.split_once('-')?.1, file.contents())))
}

fn pack(folder: &Dir<'_>) -> Arc<Pack> {
    let slots = in_order(folder.files(), include_dir::File::path).flat_map(|file| {
        let source = Source::decode(file.path().display().to_string(), file.contents().to_vec());
        Slot::read(source, None)
    });
    Arc::new(Pack { home: Home::BuiltIn(folder.path().display().to_string()), slots: slots.collect() })
}

fn in_order<'a, T: 'a>(
    items: impl Iterator<Item = &'a T>,
    path: fn(&T) -> &'a std::path::Path,
) -> impl Iterator<Item = &'a T> {
    let mut items: Vec<&T> = items.collect();
    items.sort_by(|a, b| natord::compare(&path(a).to_string_lossy(), &path(b).to_string_lossy()));
    items.into_iter()
}
