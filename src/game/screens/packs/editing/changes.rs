//! Carries out changes to the user's packs, and undoes them. Each screen has its own history, so that Undo
//! only takes back a change that the player can see.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::game::profile::{AfterAChange, Copies, KnownPacks, UsersFiles};
use crate::game::screens::packs::shown_pack::{ShowPack, ShownPack};
use crate::game::shell::{Act, Do, FollowUp, Notify, Offers, OpenLevels, REDO, UNDO};
use crate::level::pack::Home;
use crate::text::{Phrase, say};
use crate::workshop::{Change, ChangeHistory, ChangeKind, Incoming, LevelLocation, Operation};

pub fn plugin(app: &mut App) {
    app.init_resource::<Histories>().add_observer(change_packs).add_observer(undo_or_redo);
}

/// Carries out an operation on the user's packs, and records it for Undo.
#[derive(Clone, Debug)]
pub struct ChangePacks {
    operation: Operation,
    /// Whether anything that the operation removes is copied to Recently removed.
    copies: Copies,
}

impl ChangePacks {
    pub fn new(operation: Operation) -> Self {
        Self { operation, copies: Copies::Kept }
    }
}

/// The screen that shows a change, and so the one on which it can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ShownOn {
    /// The list of packs.
    Workshop,
    /// The page of the pack in this folder.
    Pack(PathBuf),
}

impl ShownOn {
    /// `open_page` is the folder of the pack whose page is open, if there is one.
    fn of(operation: &Operation, open_page: Option<&Path>) -> Self {
        match operation {
            Operation::CreatePack(..) | Operation::RemovePack(_) | Operation::Save { .. } => Self::Workshop,
            Operation::EditCover { pack, .. } => Self::Pack(pack.clone()),
            // A move shows on the pages of both packs, and is undone on the one from which it was made.
            Operation::Add { levels, pack } => {
                let source = moved(levels).find(|level| Some(level.pack.as_path()) == open_page);
                Self::Pack(source.map_or(pack, |level| &level.pack).clone())
            }
            Operation::Reorder { level, .. }
            | Operation::Rename(level, _)
            | Operation::Duplicate(level, _)
            | Operation::Delete(level) => Self::Pack(level.pack.clone()),
        }
    }
}

/// Where each of `levels` that is moved, and not copied, comes from.
fn moved(levels: &[Incoming]) -> impl Iterator<Item = &LevelLocation> {
    levels.iter().filter_map(|level| if let Incoming::Moved(place) = level { Some(place) } else { None })
}

/// Undoes or redoes the latest change in a screen's history.
#[derive(Clone, Debug)]
enum UndoOrRedo {
    Undo(ShownOn),
    Redo(ShownOn),
}

impl Act for ChangePacks {}
impl Act for UndoOrRedo {}

/// The undo history of each screen. These last only until the window closes. After that, anything that was
/// removed can still be restored from Recently removed.
#[derive(Resource, Default)]
pub struct Histories(HashMap<ShownOn, ChangeHistory>);

impl Histories {
    /// Offers Undo and Redo, if `screen` has a change to undo or redo.
    pub fn offer(&self, screen: ShownOn, offers: &mut Offers) {
        let Some(history) = self.0.get(&screen) else { return };
        if history.can_undo() {
            offers.add(UNDO, UndoOrRedo::Undo(screen.clone()));
        }
        if history.can_redo() {
            offers.add(REDO, UndoOrRedo::Redo(screen));
        }
    }
}

fn change_packs(
    on: On<Do<ChangePacks>>,
    files: UsersFiles,
    levels: OpenLevels,
    shown: ShownPack,
    mut histories: ResMut<Histories>,
    mut commands: Commands,
) {
    let ChangePacks { operation, copies } = &on.action;
    let known_packs = &shown.known_packs;
    if known_packs.folder().is_none() {
        return commands.warn(say!("no-storage"));
    }
    let workshop = files.workshop_with(*copies);
    let (entry, change) =
        match workshop.plan(operation).and_then(|change| Ok((workshop.commit(&change)?, change))) {
            Ok(done) => done,
            Err(error) => {
                return commands.explain(error, ChangePacks { copies: Copies::Waived, ..on.action.clone() });
            }
        };
    if change.is_empty() {
        return;
    }
    // A level that is moved while it is being played has left its file, so its new pack's page takes its place.
    let open_file = levels.current().and_then(|open| Some(open.file()?.0));
    let (incoming, destination) = if let Operation::Add { levels, pack } = operation {
        (&levels[..], Some(pack))
    } else if let Operation::CreatePack(_, levels) = operation {
        (&levels[..], change.pack.as_ref())
    } else {
        (&[][..], None)
    };
    let has_open_level_moved = moved(incoming).any(|level| Some(level.file.as_path()) == open_file);
    let open_page = if has_open_level_moved { None } else { shown.get().and_then(|pack| pack.folder()) };
    histories.0.entry(ShownOn::of(operation, open_page)).or_default().record(change.clone(), entry);
    commands.catch_up_with(change.clone());
    if let Some(words) = notice_after(operation, &change, entry.is_some(), known_packs) {
        commands.notify(words);
    }
    let is_a_new_pack = change.description.kind == ChangeKind::CreatePack && levels.current().is_none();
    if (is_a_new_pack || has_open_level_moved)
        && let Some(folder) = destination
    {
        commands.then(ShowPack(Home::Path(folder.clone())));
    }
}

/// The notice to show after a change, if it needs one. It does if the player cannot see the result, if
/// something went to Recently removed, or if a file was left as it was because Parbot does not own it.
/// `is_kept` is true if the change put a copy in Recently removed.
fn notice_after(
    operation: &Operation,
    change: &Change,
    is_kept: bool,
    known_packs: &KnownPacks,
) -> Option<Phrase> {
    let name = &change.description.name;
    let done = match operation {
        Operation::Delete(_) | Operation::RemovePack(_) if is_kept => Some(say!("deleted", name = name)),
        Operation::Add { levels, pack } => known_packs.find(&Home::Path(pack.clone())).map(|pack| {
            let message = if change.description.kind == ChangeKind::Move { "moved-to" } else { "added-to" };
            say!(message, count = levels.len(), name = name, pack = known_packs.name(pack))
        }),
        Operation::CreatePack(_, levels) if levels.len() == 1 => Some(say!("pack-made-with-it", pack = name)),
        Operation::CreatePack(..)
        | Operation::EditCover { .. }
        | Operation::RemovePack(_)
        | Operation::Reorder { .. }
        | Operation::Rename(..)
        | Operation::Duplicate(..)
        | Operation::Delete(_)
        | Operation::Save { .. } => None,
    };
    let Some(file) = &change.left_alone else { return done };
    let message = if change.description.kind == ChangeKind::RemovePack {
        "other-files-stay"
    } else {
        "made-a-ron-copy"
    };
    let left_alone = say!(message, file = file.file_name().unwrap_or_default().display().to_string());
    Some(match done {
        Some(done) => say!("two-sentences", first = done, second = left_alone),
        None => left_alone,
    })
}

fn undo_or_redo(
    on: On<Do<UndoOrRedo>>,
    files: UsersFiles,
    mut histories: ResMut<Histories>,
    mut commands: Commands,
) {
    let (UndoOrRedo::Undo(screen) | UndoOrRedo::Redo(screen)) = &on.action;
    let Some(history) = histories.0.get_mut(screen) else { return };
    let (result, message) = match on.action {
        UndoOrRedo::Undo(_) => (history.undo(&files.workshop()), "undid"),
        UndoOrRedo::Redo(_) => (history.redo(&files.workshop()), "redid"),
    };
    match result {
        Some(Ok(change)) => {
            commands.notify(say!(message, deed = &change.description));
            commands.catch_up_with(change);
        }
        Some(Err(error)) => commands.warn(error.into()),
        None => {}
    }
}
