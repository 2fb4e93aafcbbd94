//! Stores documents as files in a folder, and finds the operating system's usual folders for them.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Storage;
use crate::level::source::open_regular;

/// The most that is read from one file. Nothing that the game stores comes near this size.
const MAX_BYTES: u64 = 64 << 20;

/// The name of a temporary file is this prefix, followed by `RANDOM_LETTERS` letters and digits.
const TEMPORARY_PREFIX: &str = ".parbot-";
const RANDOM_LETTERS: usize = 6;

/// No save takes this long, so a temporary file that is older was left by a process that died.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// The folders that hold the user's files.
#[derive(Clone, Debug)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
    /// The folder that Export writes to.
    pub downloads: PathBuf,
}

impl Folders {
    /// Uses `PARBOT_HOME` for every folder if that variable is set, and otherwise the system's usual folders.
    /// Returns `None` if the user has no home folder.
    pub fn find() -> Option<Self> {
        match std::env::var_os("PARBOT_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::under(&std::path::absolute(home).ok()?)),
            None => {
                let (own, user) =
                    (directories::ProjectDirs::from("", "", "parbot")?, directories::UserDirs::new()?);
                let downloads = user.download_dir().unwrap_or(user.home_dir()).to_owned();
                Some(Self { data: own.data_dir().to_owned(), config: own.config_dir().to_owned(), downloads })
            }
        }
    }

    pub fn under(home: &Path) -> Self {
        Self { data: home.to_owned(), config: home.to_owned(), downloads: home.to_owned() }
    }

    /// The folder of the user's own levels.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The folder that holds the files listed in Recently removed.
    pub fn removed(&self) -> PathBuf {
        self.data.join("removed")
    }
}

/// Storage as files in this folder.
pub struct Disk(pub PathBuf);

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match open_regular(&self.0.join(name)) {
            Ok(file) => file.take(MAX_BYTES).read_to_end(&mut bytes).map(|_| Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.0.join(name), bytes)
    }

    /// Locks the folder's `.lock` file, waiting for up to about two seconds if another process holds it. The
    /// operating system releases the lock if its holder dies. On a file system that has no locks, this
    /// succeeds without one.
    fn lock(&self) -> io::Result<Box<dyn Send>> {
        fs::create_dir_all(&self.0)?;
        let file = open_lock(&self.0)?;
        for _ in 0..1000 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                    return Err(error);
                }
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Box::new(file)),
            }
        }
        Err(io::ErrorKind::ResourceBusy.into())
    }

    fn describe(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}

/// Opens the lock file for reading and writing. Windows cannot lock a file that is open only for appending.
pub(super) fn open_lock(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(".lock"))
}

/// Writes a temporary file beside `path` and renames it over `path`, so that a crash leaves either the old
/// contents or the new, and never a mixture.
///
/// If `path` is a symbolic link, the file that it points to is replaced. An existing file keeps its
/// permissions, and a read-only file gives an error.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    remove_abandoned_files(folder);
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .rand_bytes(RANDOM_LETTERS)
        .make_in(folder, create)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    let mut written = file.into_temp_path();
    retry_on_windows(|| fs::rename(&written, &path))?;
    written.disable_cleanup(true);
    Ok(())
}

/// Runs `attempt`, which renames or removes a file. On Windows that fails while a virus scanner, the search
/// indexer or a sync client has the file open, as they do just after it is written. So on Windows it is
/// retried for about two seconds.
pub fn retry_on_windows(attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry_while(attempt, |error| cfg!(windows) && is_held_by_another_program(error))
}

/// True for Windows' `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
pub(super) fn is_held_by_another_program(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn retry_while(
    attempt: impl FnMut() -> io::Result<()>,
    is_temporary: impl FnMut(&io::Error) -> bool,
) -> io::Result<()> {
    use backon::{BlockingRetryable, ExponentialBuilder};
    let waits = ExponentialBuilder::new().with_min_delay(Duration::from_millis(8)).with_max_times(8);
    attempt.retry(waits).when(is_temporary).call()
}

/// Tries only once, because a browser has no disk and cannot sleep.
#[cfg(target_family = "wasm")]
fn retry_while(
    mut attempt: impl FnMut() -> io::Result<()>,
    _: impl FnMut(&io::Error) -> bool,
) -> io::Result<()> {
    attempt()
}

/// Removes the temporary files that interrupted saves have left in `folder`. Errors are ignored, since the
/// next save tries again.
fn remove_abandoned_files(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let name = entry.file_name();
        if let Some(letters) = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY_PREFIX))
            && letters.len() == RANDOM_LETTERS
            && letters.bytes().all(|letter| letter.is_ascii_alphanumeric())
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
            && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            fs::remove_file(entry.path()).ok();
        }
    }
}
