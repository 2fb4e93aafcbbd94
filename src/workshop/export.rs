//! Export: writes one zip file with the stored documents (progress, settings and so on) and an exact copy of
//! each file in the levels folder.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::commit::Workshop;
use crate::level::files::{MAX_FILES, is_system_file, is_user_file, may_hold_levels};
use crate::level::source::{MAX_BYTES, unreadable};
use crate::level::{Fault, ReadError, folder};
use crate::store::{AnyDocument, to_versioned};

/// The file that marks a zip file as an export. It lists the export's other files, so that Import notices if
/// one is missing.
pub(super) const MANIFEST: &str = "parbot-export.ron";
/// The version of the manifest's format.
pub(super) const VERSION: u32 = 1;

/// The levels folder's name inside an export.
pub(super) const LEVELS: &str = "levels";

/// An upper estimate of the bytes that a file's zip headers and its line in the manifest take, not counting
/// its name.
const OVERHEAD: usize = 200;

pub struct ExportedZip {
    pub zip: Vec<u8>,
    /// An error for each file that was left out of the export, which says why.
    pub left_out: Vec<ReadError>,
}

impl Workshop<'_> {
    /// Builds an export. It must stay within the size limit of any file that Parbot reads, or Import would
    /// refuse it. So the most important things go in first: the documents, then the levels, then the user's
    /// other files, for as long as there is room.
    pub fn export(&self, documents: Vec<AnyDocument>) -> io::Result<ExportedZip> {
        let mut builder = ZipBuilder::new();
        for mut document in documents {
            document.relocate(&|path| self.name_in_export(path).map(PathBuf::from));
            let (name, text) = document.to_file().map_err(io::Error::other)?;
            builder.add(&name, &name, text.as_bytes())?;
        }
        let mut files = self.files_to_export(&mut builder.left_out);
        files.sort_by_key(|file| !may_hold_levels(file));
        for file in files {
            let origin = file.display().to_string();
            match self.volume.bytes(&file) {
                Ok(bytes) => builder.add(&origin, &self.name_in_export(&file).unwrap_or_default(), &bytes)?,
                Err(error) => builder.left_out.push(unreadable(&origin, &error)),
            }
        }
        builder.finish()
    }

    fn name_in_export(&self, path: &Path) -> Option<String> {
        Some(folder::with_slashes(&Path::new(LEVELS).join(path.strip_prefix(self.levels).ok()?)))
    }

    /// Lists the files in the levels folder. Hidden files and folders, and any that cannot be listed, are
    /// reported in `left_out`.
    fn files_to_export(&self, left_out: &mut Vec<ReadError>) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if self.removed.is_none() || !self.volume.is_folder(self.levels) {
            return files;
        }
        for listed in self.volume.list(self.levels, usize::MAX, is_user_file) {
            match listed {
                Ok(file) => files.push(file),
                Err(error) => left_out.push(error),
            }
        }
        let above = files.iter().flat_map(|file| file.ancestors().skip(1));
        let folders: BTreeSet<&Path> =
            above.filter(|folder| folder.starts_with(self.levels)).chain([self.levels]).collect();
        for folder in folders {
            let is_hidden = |path: &Path| !is_user_file(path) && !is_system_file(path);
            for path in self.volume.list(folder, 1, is_hidden).into_iter().flatten() {
                left_out.push(ReadError::new(path.display(), Fault::Hidden, None));
            }
        }
        files
    }
}

/// Builds the zip file, leaving out any file that would take it over the limits.
struct ZipBuilder {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    /// The names of the files added so far, which become the manifest.
    names: BTreeSet<String>,
    /// How many more bytes may be added.
    room: usize,
    left_out: Vec<ReadError>,
}

impl ZipBuilder {
    fn new() -> Self {
        // Keep 1% spare, since data that cannot be compressed grows a little in a zip file.
        let room = MAX_BYTES - MAX_BYTES / 100;
        Self { zip: ZipWriter::new(Cursor::default()), names: BTreeSet::new(), room, left_out: Vec::new() }
    }

    /// Adds a file as `name`, or reports it under `origin` as left out if there is no room.
    fn add(&mut self, origin: &str, name: &str, bytes: &[u8]) -> io::Result<()> {
        // The name is stored three times: in two zip headers, and in the manifest.
        let size = bytes.len() + 3 * name.len() + OVERHEAD;
        if size > self.room || self.names.len() + 1 == MAX_FILES {
            self.left_out.push(ReadError::new(origin, Fault::NoRoomInExport, None));
            return Ok(());
        }
        self.room -= size;
        // Two different names that are not UTF-8 may have been converted to the same text, so make this one
        // unique.
        let name = super::names::first_free(Path::new(name), |name| {
            self.names.contains(&folder::with_slashes(name))
        });
        let name = folder::with_slashes(&name);
        self.write(&name, bytes)?;
        self.names.insert(name);
        Ok(())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.zip
            .start_file(name, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated))?;
        self.zip.write_all(bytes)
    }

    fn finish(mut self) -> io::Result<ExportedZip> {
        let manifest = to_versioned(&self.names, VERSION).map_err(io::Error::other)?;
        self.write(MANIFEST, manifest.as_bytes())?;
        Ok(ExportedZip { zip: self.zip.finish()?.into_inner(), left_out: self.left_out })
    }
}
