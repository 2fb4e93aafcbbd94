//! The versions of the assets that have been read from disk, which the `dev` feature uses in place of the
//! compiled-in ones.
//!
//! The rest of the program holds `'static` references to assets and to what is built from them, so an old version
//! is never freed. That leaks a little memory at each save, which does no harm in a development build.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Deref;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The last good text of each file, by its path within `assets/`.
static FILES: Mutex<BTreeMap<&'static str, &'static str>> = Mutex::new(BTreeMap::new());
static REVISION: AtomicU32 = AtomicU32::new(0);

fn files() -> MutexGuard<'static, BTreeMap<&'static str, &'static str>> {
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A number that goes up whenever an asset is replaced or removed.
pub fn revision() -> u32 {
    REVISION.load(SeqCst)
}

pub fn replace(path: &str, text: &str) {
    files().insert(path.to_owned().leak(), text.to_owned().leak());
    REVISION.fetch_add(1, SeqCst);
}

pub fn remove(path: &str) {
    files().remove(path);
    REVISION.fetch_add(1, SeqCst);
}

/// Prints a mistake in an asset once after each save, although the game may come across it in every frame.
pub fn print_once(mistake: String) {
    static PRINTED: Derived<Mutex<BTreeSet<String>>> = Derived::new(Mutex::default);
    if PRINTED.lock().is_ok_and(|mut printed| printed.insert(mistake.clone())) {
        eprintln!("error: {mistake}");
    }
}

pub(super) fn text(path: &str) -> Option<&'static str> {
    files().get(path).copied()
}

/// The name and the text of each file in `folder`, which must end in a slash. `None` if it has no files.
pub(super) fn files_in(folder: &str) -> Option<Vec<(&'static str, &'static str)>> {
    let found: Vec<_> =
        files().iter().filter_map(|(path, text)| Some((path.strip_prefix(folder)?, *text))).collect();
    if found.is_empty() { None } else { Some(found) }
}

/// A static value that is built from assets. It is used like a `LazyLock`, but is built again after a reload.
pub struct Derived<T: 'static> {
    build: fn() -> T,
    /// The value, and the revision that it was built from.
    built: Mutex<Option<(&'static T, u32)>>,
}

impl<T> Derived<T> {
    pub const fn new(build: fn() -> T) -> Self {
        Self { build, built: Mutex::new(None) }
    }
}

impl<T> Deref for Derived<T> {
    type Target = T;

    fn deref(&self) -> &T {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        let current = revision();
        if let Some((value, built_from)) = *built
            && built_from == current
        {
            return value;
        }
        let value = Box::leak(Box::new((self.build)()));
        *built = Some((value, current));
        value
    }
}
