//! Import: merges an export into the player's own data.
//!
//! Results, runs and drafts are merged, and no level is overwritten. The player is asked before a student's
//! name or settings that are already in use are replaced.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::platform::{Browse, FILES, FilesChanged, Import, ImportPath, Open, Request};
use crate::game::profile::{ChangeStored, Configure, Documents, KnownPacks, Pars, UsersFiles};
use crate::game::shell::{
    Act, Confirm, Do, FollowUp, InSight, Navigate, Notices, Offers, Screen, Settle, Settling, Verb,
};
use crate::game::ui::Faulty;
use crate::level::{ReadError, pack};
use crate::store::received_packs::ReceivedPacks;
use crate::store::settings::Settings;
use crate::store::{AnyDocument, Document, StoreError};
use crate::text::say;
use crate::workshop::import::Imported;

pub const IMPORT: Verb = Verb::new("do-import", "Ctrl+I");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(|on: On<Do<Import>>, mut commands: Commands| {
            import_or_show_error(
                &on.action.name,
                Imported::read(&on.action.name, &on.action.bytes),
                &mut commands,
            );
        })
        .add_observer(|on: On<Do<ImportPath>>, mut commands: Commands| {
            import_or_show_error(
                &on.action.0.display().to_string(),
                Imported::open(FILES, &on.action.0),
                &mut commands,
            );
        })
        .init_resource::<RequestedPaste>()
        .add_observer(request_a_paste)
        .add_observer(follow_the_paste)
        .add_observer(ask_first)
        .add_observer(merge_import)
        .add_observer(use_student_name);
}

/// Asks whether to import an export that was opened, dropped or pasted as if it were a level.
#[derive(Clone, Debug)]
pub struct OfferToImport(pub Import);

/// Imports an export that has been read. `name` says where it came from, for the notice.
#[derive(Clone, Debug)]
struct MergeImport {
    name: String,
    imported: Arc<Imported>,
}

/// Switches to the student's name and profile mark from an imported profile, for all future hand-ins.
#[derive(Clone, Debug)]
struct UseStudentName(ReceivedPacks);

/// Imports the export that is on the clipboard, without asking for confirmation.
#[derive(Clone, Debug)]
pub struct PasteAnExport;

/// How far a [`PasteAnExport`] has come. The player has agreed to import that one paste, and nothing after it.
#[derive(Resource, Default, PartialEq)]
enum RequestedPaste {
    #[default]
    None,
    Awaited,
    /// The last thing that was opened is the paste.
    Arrived,
}

impl Act for PasteAnExport {}
impl Act for OfferToImport {}
impl Act for MergeImport {}
impl Act for UseStudentName {}

fn offer(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Dialog {
            offers.add(IMPORT, Request::Browse(Browse::Import));
        }
    }
}

fn import_or_show_error(name: &str, imported: Result<Imported, ReadError>, commands: &mut Commands) {
    match imported {
        Ok(imported) => commands.then(MergeImport { name: name.to_owned(), imported: Arc::new(imported) }),
        Err(error) => commands.open(Faulty(error)),
    }
}

fn request_a_paste(_: On<Do<PasteAnExport>>, mut paste: ResMut<RequestedPaste>, mut commands: Commands) {
    *paste = RequestedPaste::Awaited;
    commands.then(Request::Paste);
}

fn follow_the_paste(_: On<Do<Open>>, mut paste: ResMut<RequestedPaste>) {
    *paste = match *paste {
        RequestedPaste::Awaited => RequestedPaste::Arrived,
        RequestedPaste::Arrived | RequestedPaste::None => RequestedPaste::None,
    };
}

fn ask_first(on: On<Do<OfferToImport>>, paste: Res<RequestedPaste>, mut commands: Commands) {
    let Import { name, bytes } = &on.action.0;
    if *paste == RequestedPaste::Arrived {
        return import_or_show_error(name, Imported::read(name, bytes), &mut commands);
    }
    match Imported::read(name, bytes) {
        Ok(imported) => {
            let import = MergeImport { name: name.clone(), imported: Arc::new(imported) };
            commands.open(Confirm::new(say!("import-question", file = name), IMPORT.into(), import));
        }
        Err(error) => commands.open(Faulty(error)),
    }
}

fn merge_import(
    on: On<Do<MergeImport>>,
    files: UsersFiles,
    mut known_packs: ResMut<KnownPacks>,
    pars: Pars,
    mut documents: Documents,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let MergeImport { name, imported } = &on.action;
    let workshop = files.workshop();
    let (change, others) = workshop.plan_import(imported);
    if files.places.levels.is_none() && !change.is_empty() {
        return notices.warn(say!("no-storage"));
    }
    if let Err(error) = workshop.commit(&change) {
        return notices.warn(error.into());
    }
    // Imported results are checked by replaying them on their boards. Some of those boards are in the files
    // that were just imported, so the packs are read again first.
    known_packs.read();
    documents.reload();
    let is_a_new_profile = documents.progress.0.is_empty() && imported.documents.len() > 1;
    let mut stored = Ok(());
    for document in others {
        let merged = merge(document, is_a_new_profile, &known_packs, &pars, &mut documents, &mut commands);
        stored = stored.and(merged);
    }
    if stored.is_ok() {
        notices.notify_without_replacing(say!("imported", file = name));
    }
    notices.report(stored);
    commands.then(FilesChanged);
}

/// Merges one imported document into the player's own. A new profile that still has the default settings
/// takes the imported ones without being asked.
fn merge(
    document: AnyDocument,
    is_a_new_profile: bool,
    known_packs: &KnownPacks,
    pars: &Pars,
    documents: &mut Documents,
    commands: &mut Commands,
) -> Result<(), StoreError> {
    match document {
        AnyDocument::Progress(mut progress) => {
            progress.verify(&pack::boards(known_packs.packs()), |key, puzzle| pars.of(key, puzzle).par());
            documents.progress.update(|own| own.absorb(&progress))
        }
        AnyDocument::Days(days) => documents.days.update(|own| own.absorb(&days)),
        AnyDocument::Drafts(drafts) => documents.drafts.update(|own| own.import(&drafts)),
        AnyDocument::Resume(resume) => documents.resume.update(|own| own.import(&resume)),
        AnyDocument::Gradebooks(books) => documents.gradebooks.update(|own| own.add(books.0.clone())),
        AnyDocument::ReceivedPacks(received_packs) => {
            let must_ask = documents.received_packs.has_another_identity_than(&received_packs);
            if must_ask {
                let question = say!(
                    "import-name-question",
                    own = &documents.received_packs.student,
                    other = &received_packs.student
                );
                let confirm =
                    Confirm::new(question, say!("use-that-name"), UseStudentName(received_packs.clone()));
                commands.open(confirm.or_else(say!("keep-mine")));
            }
            documents.received_packs.update(|own| {
                own.packs.extend(received_packs.packs.clone());
                if !must_ask {
                    own.take_identity_of(&received_packs);
                }
            })
        }
        AnyDocument::Settings(settings) => {
            // The window's size suits this device's screen, so it is never imported.
            let own = Settings::clone(&documents.settings);
            let wanted = Settings { window: own.window, ..settings };
            if is_a_new_profile && own == (Settings { window: own.window, ..default() }) {
                return documents.settings.update(|stored| stored.merge(&own, &wanted));
            }
            if wanted != own {
                let confirm = Confirm::new(
                    say!("import-settings-question"),
                    say!("replace"),
                    Configure(Box::new(wanted)),
                );
                commands.open(confirm.or_else(say!("keep-mine")));
            }
            Ok(())
        }
    }
}

fn use_student_name(on: On<Do<UseStudentName>>, mut commands: Commands) {
    let other = on.action.0.clone();
    commands.change(move |received_packs: &mut ReceivedPacks| received_packs.take_identity_of(&other));
}
