//! The player's documents and levels, in the browser's local storage.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use wasm_bindgen::JsValue;

use super::page;
use crate::game::platform::seam::Places;
use crate::level::ReadError;
use crate::level::files::Files;
use crate::store::{Storage, Store};

/// The user's levels are stored under names that begin with this.
const LEVELS: &str = "levels";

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

    /// The browser has no lock that can be waited for. A read and its write are an instant apart.
    fn lock(&self) -> io::Result<Box<dyn Send>> {
        Ok(Box::new(()))
    }

    fn describe(&self, name: &str) -> String {
        name.to_owned()
    }
}

pub fn places() -> Places {
    let store = Store(Arc::new(LocalStorage));
    let (language, is_apple) = (Some(page::language()), page::is_apple());
    match page::names() {
        Ok(_) => Places {
            data: store.clone(),
            config: store,
            levels: Some(LEVELS.into()),
            downloads: None,
            language,
            is_apple,
        },
        Err(_) => Places { language, is_apple, ..Places::in_memory() },
    }
}

/// A file's name in storage. Wherever its path points, it lies in the levels folder.
fn stored_name(path: &Path) -> String {
    let inside = path.strip_prefix(LEVELS).unwrap_or(path);
    let parts: PathBuf = inside.components().filter(|part| matches!(part, Component::Normal(_))).collect();
    Path::new(LEVELS).join(parts).display().to_string()
}

pub const FILES: &dyn Files = &LocalStorage;

/// A folder is there for as long as a name begins with it.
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
                && inside.iter().all(|part| wanted(Path::new(part)))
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
        Storage::read(self, &stored_name(file))?.ok_or(io::ErrorKind::NotFound.into())
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    LocalStorage.write(&stored_name(path), bytes)
}

pub fn remove(path: &Path) -> io::Result<()> {
    page::remove(&stored_name(path)).map_err(failure)
}
