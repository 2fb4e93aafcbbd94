//! Works out what a file or a pasted text holds. That is a job, since a large level takes several frames to read.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::game::platform::{FILES, Import};
use crate::game::shell::{Act, FollowUp, Prepare};
use crate::level::code::{self, Content};
use crate::level::pack::Pack;
use crate::level::{ReadError, Terms, containers, folder, read};
use crate::search::job::Meter;
use crate::text::say;
use crate::workshop::import::Imported;

/// Reading this many bytes takes about as long as one unit of a [`Meter`].
const BYTES_PER_UNIT: usize = 8;

pub enum ReadFrom {
    Path(PathBuf),
    /// A browser gives a file's name and its bytes, but not its path.
    FileWithNoPath,
    Clipboard,
}

/// What a file turned out to hold. As an action, it opens that.
#[derive(Clone, Debug)]
pub enum FileContents {
    Levels(Pack),
    Export(Import),
    Unreadable(ReadError),
}

impl Act for FileContents {}

/// Reads `bytes`, which messages call `name`, and then acts on their [`FileContents`].
pub fn read_file(name: String, bytes: Vec<u8>, from: ReadFrom, commands: &mut Commands) {
    let work = |meter: Meter| async move {
        meter.spend(bytes.len() / BYTES_PER_UNIT).await;
        contents_of(name, bytes, &from)
    };
    commands.prepare(say!("opening-a-file"), work, |contents, commands| commands.then(contents));
}

fn contents_of(name: String, bytes: Vec<u8>, from: &ReadFrom) -> FileContents {
    let file = if let ReadFrom::Path(path) = from { Some(path.as_path()) } else { None };
    let file_name = matches!(from, ReadFrom::FileWithNoPath).then(|| name.clone());
    if Imported::is_only_for_import(&name, &bytes) {
        return FileContents::Export(Import { name, bytes });
    }
    let source = match containers::text_of(name, bytes) {
        Ok(source) => source,
        Err(error) => return FileContents::Unreadable(error),
    };
    match read(&source, None) {
        Ok(reading) => {
            let terms = file.map_or(Terms::OPEN, |file| folder::terms_beside(FILES, file));
            FileContents::Levels(Pack { file_name, ..Pack::of(&source, &reading, file).under(terms) })
        }
        Err(error) => match code::read_any(&source.text) {
            Ok(Content::Export(bytes)) => FileContents::Export(Import { name: source.origin, bytes }),
            Ok(_) | Err(_) => FileContents::Unreadable(error),
        },
    }
}
