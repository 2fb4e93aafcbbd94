//! Tests of the Workshop, on a real disk that can be made to fail part-way through a change.

mod exports;
mod operations;
mod properties;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::{fs, io};

use jiff::Timestamp;

use super::removed::{RemovedEntry, RemovedThing};
use super::*;
use crate::level::files::{Files, OnDisk};
use crate::level::pack::Pack;
use crate::level::{Cover, Fault, Level, ReadError, Setup, ron};
use crate::rules::examples::sample_puzzle;
use crate::store::{Memory, Store};

/// A learner's program, with a case in a comment.
const PROGRAM: &str = "# 1 2\n# 0 0\n# 1 1 1\n# 1 2 1\nprint('my work')\n";

fn level(name: &str) -> String {
    format!("// Mine.\n{}", ron::write(&Level::new(name, Setup::Puzzle(sample_puzzle()))))
}

/// The real disk, except that a chosen run of its writes and removals fails.
#[derive(Default)]
struct FailingDisk {
    count: AtomicUsize,
    first_failure: AtomicUsize,
    failures: AtomicUsize,
}

impl FailingDisk {
    /// Lets the next `after` writes or removals succeed, and makes the `failures` that follow them fail.
    fn fail(&self, after: usize, failures: usize) {
        self.count.store(0, Relaxed);
        self.first_failure.store(after, Relaxed);
        self.failures.store(failures, Relaxed);
    }

    fn may_change(&self) -> io::Result<()> {
        let since = self.count.fetch_add(1, Relaxed).checked_sub(self.first_failure.load(Relaxed));
        if since.is_some_and(|since| since < self.failures.load(Relaxed)) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }
}

impl Files for FailingDisk {
    fn list(
        &self,
        folder: &Path,
        depth: usize,
        wanted: fn(&Path) -> bool,
    ) -> Vec<Result<PathBuf, ReadError>> {
        OnDisk.list(folder, depth, wanted)
    }

    fn exists(&self, path: &Path) -> bool {
        OnDisk.exists(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        OnDisk.is_folder(path)
    }

    fn bytes(&self, file: &Path) -> io::Result<Vec<u8>> {
        OnDisk.bytes(file)
    }
}

impl Volume for FailingDisk {
    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        OnDisk.link_target(path)
    }

    /// Writes without waiting for the disk to flush, which would make thousands of changes slow.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        self.may_change()?;
        fs::create_dir_all(file.parent().unwrap())?;
        fs::write(file, bytes)
    }

    fn link(&self, path: &Path, target: &Path) -> io::Result<()> {
        self.may_change().and_then(|()| OnDisk.link(path, target))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.may_change().and_then(|()| OnDisk.remove(path))
    }

    fn remove_empty_folder(&self, folder: &Path) -> io::Result<()> {
        OnDisk.remove_empty_folder(folder)
    }
}

/// A user's folders, inside a temporary folder.
struct Profile {
    home: tempfile::TempDir,
    levels: PathBuf,
    removed: PathBuf,
    disk: FailingDisk,
    store: Store,
    now: Timestamp,
}

impl Profile {
    /// Creates these files, each given as its path inside the levels folder and its text.
    fn with(files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (levels, removed) = (home.path().join("levels"), home.path().join("removed"));
        fs::create_dir(&levels).unwrap();
        let (store, now) = (Store(Arc::new(Memory::default())), "2027-01-04T09:00:00Z".parse().unwrap());
        let profile = Self { home, levels, removed, disk: FailingDisk::default(), store, now };
        for (path, text) in files {
            profile.put(path, text);
        }
        profile
    }

    fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        OnDisk.write(&self.levels.join(path), bytes.as_ref()).unwrap();
    }

    fn text(&self, path: &str) -> String {
        fs::read_to_string(self.levels.join(path)).unwrap()
    }

    fn workshop(&self) -> Workshop<'_> {
        Workshop {
            volume: &self.disk,
            levels: &self.levels,
            removed: Some(&self.removed),
            store: &self.store,
            now: self.now,
        }
    }

    fn level(&self, path: &str) -> LevelLocation {
        let file = self.levels.join(path);
        LevelLocation { pack: file.parent().unwrap().to_owned(), file, case: 0 }
    }

    fn perform(&self, operation: &Operation, history: &mut ChangeHistory) -> Result<(), WorkshopError> {
        let change = self.workshop().plan(operation)?;
        let entry = self.workshop().commit(&change)?;
        history.record(change, entry);
        Ok(())
    }

    fn run(&self, operation: Operation) {
        self.perform(&operation, &mut ChangeHistory::default()).unwrap();
    }

    fn entries(&self) -> Vec<RemovedEntry> {
        self.workshop().recently_removed().unwrap().entries()
    }

    /// The names of a pack's levels, in order.
    fn names(&self, pack: &str) -> Vec<String> {
        Pack::open(&OnDisk, &self.levels.join(pack)).levels().map(|(level, _)| level.name.clone()).collect()
    }

    /// The contents of every file outside Recently removed, by its path from the profile's folder. For a
    /// symbolic link, the content is the path of its target.
    fn snapshot(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in walkdir::WalkDir::new(self.home.path())
            .into_iter()
            .filter_entry(|entry| entry.path() != self.removed)
        {
            let path = entry.unwrap().into_path();
            let bytes = match fs::read_link(&path) {
                Ok(target) => target.into_os_string().into_encoded_bytes(),
                Err(_) if path.is_dir() => continue,
                Err(_) => fs::read(&path).unwrap(),
            };
            files.insert(path.strip_prefix(self.home.path()).unwrap().to_owned(), bytes);
        }
        files
    }
}
