//! The player's documents and levels, in the browser's local storage.

use std::io;
use std::path::Path;
use std::sync::Arc;

use wasm_bindgen::JsValue;

use super::page;
use crate::game::platform::seam::Places;
use crate::level::ReadError;
use crate::level::pack::{Home, Pack, Slot};
use crate::level::source::{Source, unreadable};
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

/// A level's name in storage. There are no folders.
fn stored_name(path: &Path) -> String {
    format!("{LEVELS}/{}", path.file_name().unwrap_or_default().display())
}

pub fn exists(path: &Path) -> bool {
    read(path).is_ok()
}

pub fn read(path: &Path) -> Result<Source, ReadError> {
    let name = stored_name(path);
    let bytes = LocalStorage.read(&name).and_then(|bytes| bytes.ok_or(io::ErrorKind::NotFound.into()));
    Source::decode(name.clone(), bytes.map_err(|error| unreadable(&name, &error))?)
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    LocalStorage.write(&stored_name(path), bytes)
}

pub fn open_pack(path: &Path) -> Pack {
    let mut names = page::names().unwrap_or_default();
    names.retain(|name| Path::new(name).starts_with(path));
    names.sort_by(|a, b| natord::compare_ignore_case(a, b));
    let slots = names.iter().map(Path::new).flat_map(|file| Slot::read(read(file), Some(file)));
    Pack { home: Home::Path(path.to_owned()), slots: slots.collect() }
}

pub fn shelves(folder: &Path) -> Vec<Pack> {
    let pack = open_pack(folder);
    if pack.slots.is_empty() { Vec::new() } else { vec![pack] }
}
