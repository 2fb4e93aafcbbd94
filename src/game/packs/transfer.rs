//! Taking the player's things in and out as the files that the desktop stores.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::game::platform::{
    self, ABILITIES, Browse, FilesChanged, Import, ImportPath, Places, Request, StorageAtRisk,
};
use crate::game::profile::{Configure, Documents, Shelves};
use crate::game::shell::{
    Act, AddVerbs, Confirm, Do, FollowUp, InSight, Navigate, Notices, Notify, Offers, Screen, Section,
    Settle, Settling, Verb,
};
use crate::game::ui::Faulty;
use crate::level::pack::{self, Pack};
use crate::level::read;
use crate::level::source::Source;
use crate::store::days::Days;
use crate::store::drafts::Drafts;
use crate::store::progress::Progress;
use crate::store::resume::Resume;
use crate::store::satchel::Satchel;
use crate::store::settings::Settings;
use crate::store::{Document, Trouble, from_bytes, to_file};
use crate::text::say;

pub const IMPORT: Verb = Verb::new("do-import", "Ctrl+I");
pub const EXPORT: Verb = Verb::new("do-export", "Ctrl+E");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 22, &[IMPORT, EXPORT])
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(|_: On<Do<StorageAtRisk>>, mut commands: Commands| {
            commands.notify(say!("storage-at-risk"));
        })
        .add_observer(export)
        .add_observer(read_to_import)
        .add_observer(import);
}

#[derive(Clone, Debug)]
pub struct Export;

impl Act for Export {}

fn offer(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (_, mut offers) in screens.iter_mut().filter(|(screen, _)| **screen != Screen::Dialog) {
        offers.add(IMPORT, Request::Browse(Browse::Import));
        offers.add(EXPORT, Export);
    }
}

fn export(
    _: On<Do<Export>>,
    places: Res<Places>,
    mut documents: Documents,
    mut shelves: ResMut<Shelves>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    documents.reload();
    shelves.read();
    let mut stored = vec![to_file::<Progress>(&documents.progress), to_file::<Settings>(&documents.settings)];
    if !documents.days.0.is_empty() {
        stored.push(to_file::<Days>(&documents.days));
    }
    if !documents.drafts.0.is_empty() {
        stored.push(to_file::<Drafts>(&documents.drafts));
    }
    if !documents.resume.runs.is_empty() {
        stored.push(to_file::<Resume>(&documents.resume));
    }
    if ***documents.satchel != Satchel::default() {
        stored.push(to_file::<Satchel>(&documents.satchel));
    }
    let mut files: Vec<(String, String)> = stored.into_iter().flatten().collect();
    for pack in shelves.own() {
        files.extend(files_of(pack, shelves.is_loose(pack)));
    }
    if let Some(downloads) = &places.downloads {
        return write_to_a_new_folder(files, downloads, &mut notices);
    }
    if ABILITIES.has_folders {
        return notices.warn(say!("no-storage"));
    }
    notices.notify(say!("exported", count = files.len()));
    for (name, text) in files {
        requests.write(Request::Download(name, text.into_bytes()));
    }
}

/// A browser takes in files and no folders, so a folder goes as one file wherever that can hold it whole.
fn files_of(pack: &Pack, is_loose: bool) -> Vec<(String, String)> {
    if let Some(name) = pack.folder().and_then(Path::file_name)
        && !is_loose
        && pack.errors().next().is_none()
        && let Ok(text) = pack.ron()
    {
        return vec![(format!("{}.ron", name.display()), text)];
    }
    let files = pack.slots.iter().filter(|slot| slot.case == 0).filter_map(|slot| slot.file.as_deref());
    files
        .filter_map(|file| {
            Some((file.file_name()?.display().to_string(), platform::FILES.read(file).ok()?.text))
        })
        .collect()
}

fn write_to_a_new_folder(files: Vec<(String, String)>, downloads: &Path, notices: &mut Notices) {
    let mut folders = (1..).map(|number: u32| downloads.join(format!("parbot-export-{number}")));
    let Some(folder) = folders.find(|folder| !platform::FILES.exists(folder)) else { return };
    for (origin, text) in files {
        let source = Source { origin, text };
        let path = free_path(&folder, &source);
        if let Err(error) = platform::write(&path, source.text.as_bytes()) {
            return notices.warn(say!(
                "not-saved",
                file = path.display().to_string(),
                cause = error.to_string()
            ));
        }
    }
    notices.notify(say!("exported-to", folder = folder.display().to_string()));
}

/// One of the files that the game stores.
enum StoredFile {
    Progress(Progress),
    Days(Days),
    Drafts(Drafts),
    Resume(Resume),
    Satchel(Satchel),
    Settings(Settings),
    Newer,
}

impl StoredFile {
    /// Tells a file by its content, since a browser renames what it downloads twice.
    fn read(bytes: &[u8]) -> Option<Self> {
        fn parse<D: Document>(bytes: &[u8]) -> Result<D, Trouble> {
            from_bytes(String::new(), bytes.to_vec())
        }
        let read = parse(bytes)
            .map(Self::Progress)
            .or_else(|_| parse(bytes).map(Self::Days))
            .or_else(|_| parse(bytes).map(Self::Drafts))
            .or_else(|_| parse(bytes).map(Self::Resume))
            .or_else(|_| parse(bytes).map(Self::Satchel))
            .or_else(|_| parse(bytes).map(Self::Settings));
        match read {
            Ok(stored) => Some(stored),
            Err(Trouble::Newer { .. }) => Some(Self::Newer),
            Err(Trouble::Unreadable { .. } | Trouble::NotSaved { .. }) => None,
        }
    }
}

pub fn is_stored_file(source: &Source) -> bool {
    StoredFile::read(source.text.as_bytes()).is_some()
}

/// Offers to import a stored file that was opened as a level.
pub fn offer_to_import(Source { origin, text }: Source, commands: &mut Commands) {
    let asks_anyway =
        matches!(StoredFile::read(text.as_bytes()), Some(StoredFile::Settings(_) | StoredFile::Newer));
    let question = say!("import-question", file = &origin);
    let import = Import { name: origin, bytes: text.into_bytes() };
    if asks_anyway {
        commands.then(import);
    } else {
        commands.open(Confirm::new(question, IMPORT.into(), import));
    }
}

fn read_to_import(on: On<Do<ImportPath>>, mut commands: Commands) {
    match platform::FILES.read(&on.action.0) {
        Ok(Source { origin, text }) => commands.then(Import { name: origin, bytes: text.into_bytes() }),
        Err(error) => commands.open(Faulty(error)),
    }
}

/// Results, runs and drafts are merged in, settings are asked about, and a level never replaces another.
fn import(
    on: On<Do<Import>>,
    places: Res<Places>,
    shelves: Res<Shelves>,
    mut documents: Documents,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Import { name, bytes } = &on.action;
    let stored = match StoredFile::read(bytes) {
        Some(StoredFile::Progress(mut progress)) => {
            progress.verify(&pack::boards(shelves.packs()));
            documents.progress.update(|own| own.absorb(&progress))
        }
        Some(StoredFile::Days(days)) => documents.days.update(|own| own.absorb(&days)),
        Some(StoredFile::Drafts(drafts)) => documents.drafts.update(|own| own.import(&drafts)),
        Some(StoredFile::Resume(resume)) => documents.resume.update(|own| own.import(&resume)),
        Some(StoredFile::Satchel(satchel)) => documents.satchel.update(|own| own.absorb(&satchel)),
        Some(StoredFile::Settings(settings)) if settings == ***documents.settings => Ok(()),
        Some(StoredFile::Settings(settings)) => {
            let question = say!("import-settings-question", file = name);
            return commands.open(Confirm::new(question, say!("replace"), Configure(Box::new(settings))));
        }
        Some(StoredFile::Newer) => return notices.warn(say!("import-newer", file = name)),
        None => {
            let source = Source::decode(name.clone(), bytes.clone());
            let source = match source.and_then(|source| read(&source, None).and(Ok(source))) {
                Ok(source) => source,
                Err(error) => return commands.open(Faulty(error)),
            };
            let path = free_path(&places.levels.clone().unwrap_or_default(), &source);
            if let Err(error) = platform::write(&path, source.text.as_bytes()) {
                return notices.warn(say!(
                    "not-saved",
                    file = path.display().to_string(),
                    cause = error.to_string()
                ));
            }
            Ok(())
        }
    };
    if stored.is_ok() {
        notices.notify_too(say!("imported", file = name));
    }
    notices.report(stored);
    commands.then(FilesChanged);
}

/// A place in `folder` for a level's file, which holds nothing yet or else the same text.
fn free_path(folder: &Path, source: &Source) -> PathBuf {
    let name = Path::new(&source.origin).file_name().unwrap_or_default().display();
    let mut path = folder.join(name.to_string());
    let mut number = 1;
    while platform::FILES.exists(&path)
        && !platform::FILES.read(&path).is_ok_and(|old| old.text == source.text)
    {
        number += 1;
        path = folder.join(format!("{number} {name}"));
    }
    path
}
