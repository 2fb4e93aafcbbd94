//! Files that can be changed: the disk, or a browser's imitation of one.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::level::files::{Files, OnDisk};
use crate::store::disk::{patiently, write_atomically};

pub trait Volume: Files {
    /// Where `path` leads, if it is a link.
    fn link_target(&self, path: &Path) -> Option<PathBuf>;

    /// Writes all of a file or leaves it as it was. Folders are made as they are needed, and a link is written through.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    fn link(&self, path: &Path, target: &Path) -> io::Result<()>;

    /// Removes a file, or a link and not what it leads to.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Fails, and does nothing, unless the folder is empty.
    fn remove_empty_folder(&self, folder: &Path) -> io::Result<()>;

    /// Whether every file here is a copy that Parbot made, which the user has no other way to remove.
    fn holds_only_copies(&self) -> bool {
        false
    }

    /// Whether anything has this name, even a link that leads nowhere.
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
        // Windows removes a link to a folder as it does a folder, and leaves what the link leads to.
        if cfg!(windows) && path.is_symlink() && path.is_dir() {
            return patiently(|| fs::remove_dir(path));
        }
        patiently(|| fs::remove_file(path))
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
