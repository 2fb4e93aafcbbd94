//! The ways into the editor.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::draft::Draft;
use super::file::{LevelFile, Origin};
use super::painting::Painting;
use super::saving::Saved;
use super::screen::Editor;
use crate::game::profile::{GivesAway, Locale, RevealEdited, RevealLevels, Secrecy, Stored};
use crate::game::shell::{
    Act, Confirm, Do, FollowUp, InSight, Navigate, Notify, Offers, OpenLevel, OpenLevels, Role, Screen,
    Settle, Settling, Verb,
};
use crate::level::pack::Slot;
use crate::level::{Kind, Level, Terms, code, edit};
use crate::store::drafts::Drafts;
use crate::store::resume::Resume;
use crate::text::say;

pub const EDIT: Verb = Verb::new("do-edit", "E");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(open)
        .add_observer(edit_a_slot)
        .add_observer(ask_about_a_draft)
        .add_observer(reveal_and_open);
}

#[derive(Clone, Debug)]
pub enum OpenEditor {
    /// The level that is open.
    Current,
    /// A level, or the unsaved work on its file.
    Level(Box<Origin>),
    /// A level, as it has been painted since it was opened.
    Painted(Box<Origin>, Box<Level>),
    New,
    /// A blank level that is meant for the pack in a folder.
    NewIn(PathBuf),
    /// A blank level that is meant for a file or for none, or the unsaved work that was.
    NewOrUnsaved(Option<PathBuf>),
    Draft(u64),
}

/// Opens a draft, asking first if it has the very board of a level that is still to be won.
#[derive(Clone, Debug)]
pub struct OpenDraft(pub u64);

/// Opens a level of a pack without playing it, unless it came in the code of a lesson that keeps it back.
#[derive(Clone, Debug)]
pub struct EditSlot(pub Box<Slot>);

impl Act for EditSlot {}
impl Act for OpenEditor {}
impl Act for OpenDraft {}

fn offer(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    let Some(open) = levels.played() else { return };
    for (_, mut offers) in screens.iter_mut().filter(|(screen, _)| **screen == Screen::Board) {
        match open.level.setup.kind() {
            // The editor draws a route at par.
            Kind::Puzzle => {
                offers.add(EDIT, GivesAway::new(EDIT, OpenEditor::Current).named("help-by-editor"));
            }
            Kind::Sandbox => offers.add(EDIT, OpenEditor::Current),
        }
    }
}

/// An editor's state, before its screen is opened.
struct Desk {
    painting: Painting,
    saved: Saved,
    draft: Draft,
}

impl Desk {
    fn new(level: Level, file: Option<LevelFile>) -> Self {
        let painting = Painting::new(level.clone());
        let saved = Saved { level: Some(level), file, folder: None, text: None, is_outdated: false };
        Self { painting, saved, draft: Draft::default() }
    }

    fn from_origin(origin: &Origin) -> Self {
        let mut desk = Self::new(origin.level.clone(), origin.own_file());
        desk.saved.text.clone_from(&origin.text);
        desk
    }

    /// The newest draft that is meant for the same file.
    fn latest_draft(&self, drafts: &Drafts) -> Option<u64> {
        let path = self.saved.file.as_ref().map(|file| &file.path);
        drafts.0.iter().rfind(|(_, draft)| draft.file.as_ref() == path).map(|(&id, _)| id)
    }

    fn take_up(&mut self, id: u64, drafts: &Drafts, commands: &mut Commands) {
        let (Some(stored), Some(level)) = (drafts.0.get(&id), drafted(id, drafts)) else { return };
        self.saved.level.take_if(|saved| *saved == level);
        self.saved.file = stored.file.clone().map(|path| LevelFile { path, sum: stored.file_sum });
        self.saved.folder.clone_from(&stored.folder);
        if let Some(text) = &stored.text {
            self.saved.text = Some(text.as_str().into());
        }
        self.draft = Draft::taking_up(id, level.clone());
        self.painting.change(|old| *old = level);
        commands.notify(say!("draft-restored"));
    }
}

fn drafted(id: u64, drafts: &Drafts) -> Option<Level> {
    Some(code::read(&drafts.0.get(&id)?.code).ok()?.level)
}

fn open(
    on: On<Do<OpenEditor>>,
    secrecy: Secrecy,
    locale: Res<Locale>,
    mut drafts: ResMut<Stored<Drafts>>,
    mut commands: Commands,
) {
    let blank = |name: Option<String>| {
        Level::new(name.unwrap_or_else(|| locale.say(say!("untitled"))), edit::blank(Kind::Puzzle))
    };
    // Another window may have left a newer draft.
    drafts.reload();
    let (mut desk, draft) = match &on.action {
        OpenEditor::Current if secrecy.withholds_help() => return commands.notify(say!("help-withheld")),
        OpenEditor::Current => {
            let Some(open) = secrecy.results.levels.current() else { return };
            return commands.then(OpenEditor::Level(Box::new(Origin::of(open))));
        }
        OpenEditor::Level(origin) => {
            let desk = Desk::from_origin(origin);
            let draft = if desk.saved.file.is_some() { desk.latest_draft(&drafts) } else { None };
            (desk, draft)
        }
        OpenEditor::Painted(origin, painted) => {
            let mut desk = Desk::from_origin(origin);
            desk.painting.change(|level| level.clone_from(painted));
            (desk, None)
        }
        OpenEditor::New => (Desk::new(blank(None), None), None),
        OpenEditor::NewIn(folder) => {
            let mut desk = Desk::new(blank(None), None);
            desk.saved.folder = Some(folder.clone());
            (desk, None)
        }
        OpenEditor::NewOrUnsaved(file) => {
            let stem = file.as_deref().and_then(|file| file.file_stem());
            let level = blank(stem.map(|stem| stem.to_string_lossy().into_owned()));
            let desk = Desk::new(level, file.clone().map(|path| LevelFile { path, sum: None }));
            let draft = desk.latest_draft(&drafts);
            (desk, draft)
        }
        OpenEditor::Draft(id) => {
            let Some(level) = drafted(*id, &drafts) else { return };
            (Desk::new(level, None), Some(*id))
        }
    };
    if let Some(id) = draft {
        desk.take_up(id, &drafts, &mut commands);
    }
    desk.saved.is_outdated = desk.saved.file.as_ref().is_some_and(LevelFile::has_changed);
    let level = OpenLevel::alone(desk.painting.level().clone(), Role::Drafted);
    commands.open((Editor::default(), level, desk.painting, desk.saved, desk.draft));
}

fn edit_a_slot(on: On<Do<EditSlot>>, secrecy: Secrecy, mut commands: Commands) {
    let slot = &on.action.0;
    let Ok((level, key)) = &slot.content else { return };
    let file = slot.own_file().map(Path::to_owned);
    // Whoever has a level as a file may edit it, and what the editor shows them counts as help.
    if slot.file.is_none() && secrecy.veils(level, key, slot.terms) {
        return commands.notify(say!("editor-withheld"));
    }
    commands.then(RevealEdited(Box::new(level.clone())));
    if secrecy.shelves.terms(key).and(slot.terms) != Terms::OPEN {
        commands.then(RevealLevels(vec![(level.clone(), key.clone())]));
    }
    commands.then(OpenEditor::Level(Box::new(Origin {
        level: level.clone(),
        text: slot.text.clone(),
        file,
    })));
}

#[derive(Clone, Debug)]
struct Agreed(u64, Box<Level>);

impl Act for Agreed {}

fn ask_about_a_draft(
    on: On<Do<OpenDraft>>,
    drafts: Res<Stored<Drafts>>,
    resume: Res<Stored<Resume>>,
    secrecy: Secrecy,
    mut commands: Commands,
) {
    let OpenDraft(id) = on.action;
    let Some(level) = drafted(id, &drafts) else { return };
    let key = level.key();
    let is_played = secrecy.results.has(&key)
        || resume.runs.contains_key(&key)
        || secrecy.shelves.packs().flat_map(|pack| pack.levels()).any(|(_, known)| *known == key);
    if secrecy.veils(&level, &key, Terms::OPEN) {
        commands.notify(say!("editor-withheld"));
    } else if is_played && level.setup.kind() == Kind::Puzzle && secrecy.guards(&level, &key) {
        let warning = secrecy.warning(say!("help-by-editor"));
        commands.open(Confirm::new(warning, EDIT.into(), Agreed(id, Box::new(level))));
    } else {
        commands.then(OpenEditor::Draft(id));
    }
}

fn reveal_and_open(on: On<Do<Agreed>>, mut commands: Commands) {
    let Agreed(id, level) = on.action.clone();
    commands.then(RevealEdited(level));
    commands.then(OpenEditor::Draft(id));
}
