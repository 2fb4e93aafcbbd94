//! The file system as the Workshop sees it: the real disk, or an imitation of one in a browser's storage.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::level::files::{Files, OnDisk};
use crate::store::disk::{retry_on_windows, write_atomically};

/// Adds writing and removing to [`Files`], which can only read.
pub trait Volume: Files {
    /// The target of `path`, if it is a symbolic link.
    fn link_target(&self, path: &Path) -> Option<PathBuf>;

    /// Writes the whole file, or leaves it as it was. Creates any missing folders. If `file` is a symbolic
    /// link, its target is written.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Creates a symbolic link at `path` that points to `target`.
    fn link(&self, path: &Path, target: &Path) -> io::Result<()>;

    /// Removes a file or a symbolic link. A link's target is left alone.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Fails, and does nothing, unless the folder is empty.
    fn remove_empty_folder(&self, folder: &Path) -> io::Result<()>;

    /// True in a browser, where every file is a copy that Parbot made. The user has no other way to remove
    /// those, so the Workshop may remove them whatever they hold.
    fn holds_only_copies(&self) -> bool {
        false
    }

    /// True if anything exists at `path`, even a broken symbolic link.
    fn is_taken(&self, path: &Path) -> bool {
        self.exists(path) || self.link_target(path).is_some()
    }
}

impl Volume for OnDisk {
    fn link_target(&self, path: &Path) -> Option<PathBuf> {
        if path.is_symlink() { fs::read_link(path).ok() } else { None }
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        write_atomically(file, bytes)
    }

    fn link(&self, path: &Path, target: &Path) -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        make_link(path, target)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        // On Windows a link to a folder must be removed with `remove_dir`, which leaves the link's target
        // alone.
        if cfg!(windows) && path.is_symlink() && path.is_dir() {
            return retry_on_windows(|| fs::remove_dir(path));
        }
        retry_on_windows(|| fs::remove_file(path))
    }

    fn remove_empty_folder(&self, folder: &Path) -> io::Result<()> {
        if folder.is_symlink() { Err(io::ErrorKind::NotADirectory.into()) } else { fs::remove_dir(folder) }
    }
}

#[cfg(unix)]
fn make_link(path: &Path, target: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

#[cfg(windows)]
fn make_link(path: &Path, target: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if path.with_file_name("").join(target).is_dir() {
        symlink_dir(target, path)
    } else {
        symlink_file(target, path)
    }
}

#[cfg(not(any(unix, windows)))]
fn make_link(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
