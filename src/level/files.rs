//! Reading files and listing folders, behind the [`Files`] trait so that the browser, which has no file
//! system, can supply its own. Also the tests of which file names may be levels.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::source::{Source, file_bytes, open_regular, unreadable};
use super::{Fault, ReadError};

/// The most files, and the most folders, that are listed under one folder.
pub const MAX_FILES: usize = 20_000;

/// The extensions of files that are often kept beside levels, but are clearly not levels.
const NOT_LEVELS: [&str; 24] = [
    "md", "png", "gif", "jpg", "jpeg", "svg", "pdf", "zip", "tsv", "out", "ans", "bak", "swp", "tmp", "doc",
    "docx", "xls", "xlsx", "ppt", "pptx", "odt", "ods", "hwp", "hwpx",
];

/// Read-only access to a file system.
pub trait Files: Sync {
    /// Lists the files under `folder`, down to `depth` levels, and the folders at exactly that depth. The
    /// order is natural, so `2` comes before `10`. A file or folder that `wanted` rejects is left out, with
    /// all its contents.
    fn list(&self, folder: &Path, depth: usize, wanted: fn(&Path) -> bool)
    -> Vec<Result<PathBuf, ReadError>>;

    fn exists(&self, path: &Path) -> bool;

    fn is_folder(&self, path: &Path) -> bool;

    /// Reads a regular file. Stops one byte past the size limit, so that the caller can tell that it is too
    /// large.
    fn bytes(&self, file: &Path) -> io::Result<Vec<u8>>;

    /// Reads a file and decodes it as text.
    fn read(&self, file: &Path) -> Result<Source, ReadError> {
        let origin = file.display().to_string();
        let bytes = self.bytes(file).map_err(|error| unreadable(&origin, &error))?;
        Source::decode(origin, bytes)
    }
}

/// The real file system.
pub struct OnDisk;

impl Files for OnDisk {
    fn list(&self, path: &Path, depth: usize, wanted: fn(&Path) -> bool) -> Vec<Result<PathBuf, ReadError>> {
        let natural =
            |a: &OsStr, b: &OsStr| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy());
        let walk = WalkDir::new(path)
            .follow_links(true)
            .max_depth(depth)
            .sort_by(move |a, b| natural(a.file_name(), b.file_name()))
            .into_iter()
            .filter_entry(|entry| entry.depth() == 0 || wanted(entry.path()));
        let mut found = Vec::new();
        let (mut file_count, mut folder_count) = (0, 0);
        for entry in walk {
            match &entry {
                Ok(entry) if entry.depth() == 0 => {}
                Ok(entry) if entry.file_type().is_dir() => folder_count += 1,
                Ok(_) | Err(_) => file_count += 1,
            }
            if file_count.max(folder_count) > MAX_FILES {
                found.push(Err(ReadError::new(path.display(), Fault::TooManyFiles, None)));
                break;
            }
            match entry {
                Ok(entry) if entry.file_type().is_dir() && entry.depth() < depth => {}
                // Skip pipes and devices, since reading one could block for ever.
                Ok(entry)
                    if entry.depth() > 0 && !entry.file_type().is_file() && !entry.file_type().is_dir() => {}
                Ok(entry) => found.push(Ok(entry.into_path())),
                Err(error) => {
                    let origin = error.path().unwrap_or(path).display().to_string();
                    let error = match error.io_error() {
                        Some(cause) => unreadable(&origin, cause),
                        None => ReadError::new(origin, Fault::LinkLoop, None),
                    };
                    found.push(Err(error));
                }
            }
        }
        found
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn bytes(&self, file: &Path) -> io::Result<Vec<u8>> {
        file_bytes(open_regular(file)?)
    }
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// True unless the file is hidden, is an editor's backup, or was left by the operating system.
pub fn is_user_file(path: &Path) -> bool {
    let name = lower_case_name(path);
    let is_an_editors_copy = name.ends_with('~') || (name.starts_with('#') && name.ends_with('#'));
    !name.starts_with('.') && !is_an_editors_copy && !is_system_file(path)
}

/// True for the files that Windows, macOS and Office leave in folders for their own use.
pub fn is_system_file(path: &Path) -> bool {
    let name = lower_case_name(path);
    ["thumbs.db", "desktop.ini", "__macosx", ".ds_store"].contains(&name.as_str())
        || name.starts_with("._")
        || name.starts_with("~$")
}

/// True unless the name shows that a file or folder is not meant to hold levels, as with a picture, a README
/// or a hidden file.
pub fn may_hold_levels(path: &Path) -> bool {
    let name = lower_case_name(path);
    let is_other = name.rsplit_once('.').is_some_and(|(_, extension)| NOT_LEVELS.contains(&extension));
    is_user_file(path) && !is_other && !["license", "readme", "readme.txt"].contains(&name.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_may_hold_as_many_files_as_the_limit_and_no_more() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("inner")).unwrap();
        for number in 0..MAX_FILES {
            std::fs::write(folder.path().join(format!("inner/{number}.ron")), "").unwrap();
        }
        assert!(OnDisk.list(folder.path(), usize::MAX, may_hold_levels).iter().all(Result::is_ok));
        std::fs::write(folder.path().join("one more.ron"), "").unwrap();
        let last = OnDisk.list(folder.path(), usize::MAX, may_hold_levels).pop().unwrap();
        assert_eq!(last.unwrap_err().fault(), &Fault::TooManyFiles);
    }
}
