//! The levels, art, shaders and messages in `assets/`, which are compiled into the program.
//!
//! With the `dev` feature, `game/dev.rs` reads those files again as they are saved, and everything here then gives
//! the saved version instead. So that no cache goes stale, keep whatever is built from an asset in a [`Derived`],
//! or make [`revision`] part of the cache's key.

#[cfg(feature = "dev")]
pub mod reloaded;

use include_dir::{Dir, include_dir};
#[cfg(feature = "dev")]
pub use reloaded::{Derived, revision};

/// A static value that is built from assets when it is first used.
#[cfg(not(feature = "dev"))]
pub use std::sync::LazyLock as Derived;

/// How many times the assets have been reloaded, which without the `dev` feature is never.
#[cfg(not(feature = "dev"))]
pub const fn revision() -> u32 {
    0
}

/// A text file in `assets/`. Make one with [`asset!`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AssetFile {
    /// The path within `assets/`, such as `art/robot.svg`.
    pub path: &'static str,
    pub compiled_in: &'static str,
}

/// Compiles in a file, given its path within `assets/` in one or more parts.
macro_rules! asset {
    ($($part:literal),+) => {
        $crate::assets::AssetFile {
            path: concat!($($part),+),
            compiled_in: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part),+)),
        }
    };
}
pub(crate) use asset;

impl AssetFile {
    pub fn text(self) -> &'static str {
        #[cfg(feature = "dev")]
        if let Some(text) = reloaded::text(self.path) {
            return text;
        }
        self.compiled_in
    }
}

/// The name and the text of each file in one folder of `assets/levels/`, in no particular order.
pub fn level_files(folder: &str) -> Vec<(&'static str, &'static str)> {
    static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

    #[cfg(feature = "dev")]
    if let Some(files) = reloaded::files_in(&format!("levels/{folder}/")) {
        return files;
    }
    let files = LEVELS.get_dir(folder).into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?))).collect()
}
