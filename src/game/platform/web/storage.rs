//! Keeps the player's documents and level files in the browser's local storage.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use wasm_bindgen::JsValue;

use super::page;
use crate::game::platform::interface::Places;
use crate::level::ReadError;
use crate::level::files::Files;
use crate::store::{Storage, Store};
use crate::workshop::Volume;

/// The user's level files are stored under keys that begin with this folder name.
const LEVELS: &str = "levels";
const REMOVED: &str = "removed";

/// Local storage holds only text. A file that is not UTF-8 is stored as this character and then Base64.
const NOT_TEXT: char = '\0';

struct LocalStorage;

fn failure(cause: JsValue) -> io::Error {
    io::Error::other(cause.as_string().unwrap_or_default())
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read(name).map_err(failure)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        page::write(name, str::from_utf8(bytes).map_err(io::Error::other)?).map_err(failure)
    }

    /// Takes no lock, because local storage has none that can be waited for. Another tab could interfere only
    /// in the instant between a read and the write that follows it.
    fn lock(&self) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}

pub fn places() -> Places {
    let unstored = Places {
        language: Some(page::language()),
        is_apple: page::is_apple(),
        is_in_an_app: page::is_in_an_app(),
        can_share_files: page::can_share_files(),
        ..Places::in_memory()
    };
    if page::names().is_err() {
        return unstored;
    }
    let store = Store(Arc::new(LocalStorage));
    Places {
        data: store.clone(),
        config: store,
        levels: Some(LEVELS.into()),
        removed: Some(REMOVED.into()),
        ..unstored
    }
}

/// The key under which a file is stored. A path in Recently removed stays there, and any other path is placed
/// inside the levels folder, with any `..` or leading `/` dropped.
fn stored_name(path: &Path) -> String {
    let folder = if path.starts_with(REMOVED) { REMOVED } else { LEVELS };
    let inside = path.strip_prefix(folder).unwrap_or(path);
    let parts: PathBuf = inside.components().filter(|part| matches!(part, Component::Normal(_))).collect();
    Path::new(folder).join(parts).display().to_string()
}

pub const FILES: &dyn Volume = &LocalStorage;

/// Local storage has no folders. A folder counts as existing while some key begins with its path.
impl Files for LocalStorage {
    fn list(
        &self,
        folder: &Path,
        depth: usize,
        wanted: fn(&Path) -> bool,
    ) -> Vec<Result<PathBuf, ReadError>> {
        let mut paths: Vec<PathBuf> = Vec::new();
        for name in page::names().unwrap_or_default() {
            if let Ok(inside) = Path::new(&name).strip_prefix(folder)
                && inside.iter().take(depth).all(|part| wanted(Path::new(part)))
            {
                paths.push(folder.join(inside.iter().take(depth).collect::<PathBuf>()));
            }
        }
        paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
        paths.dedup();
        paths.into_iter().map(Ok).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        self.bytes(path).is_ok() || self.is_folder(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        let is_inside =
            |name: &String| Path::new(name).parent().is_some_and(|parent| parent.starts_with(path));
        page::names().unwrap_or_default().iter().any(is_inside)
    }

    fn bytes(&self, file: &Path) -> io::Result<Vec<u8>> {
        let stored = page::read(&stored_name(file)).map_err(failure)?.ok_or(io::ErrorKind::NotFound)?;
        match stored.strip_prefix(NOT_TEXT) {
            Some(encoded) => STANDARD.decode(encoded).map_err(io::Error::other),
            None => Ok(stored.into_bytes()),
        }
    }
}

impl Volume for LocalStorage {
    fn link_target(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let text = match str::from_utf8(bytes) {
            Ok(text) if !text.starts_with(NOT_TEXT) => text.to_owned(),
            Ok(_) | Err(_) => format!("{NOT_TEXT}{}", STANDARD.encode(bytes)),
        };
        page::write(&stored_name(file), &text).map_err(failure)
    }

    fn link(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        page::remove(&stored_name(path)).map_err(failure)
    }

    /// Does nothing, because a folder stops existing when its last file is removed.
    fn remove_empty_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn holds_only_copies(&self) -> bool {
        true
    }
}
