//! Opening the editor: on the level being played, a level of a pack, a draft, or a blank board.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::draft::UnsavedWork;
use super::file::{LevelFile, Origin};
use super::painting::Painting;
use super::saving::Saved;
use super::screen::Editor;
use crate::game::profile::{HelpRequest, Locale, Spoiler, Stored};
use crate::game::shell::{
    Act, Do, FollowUp, InSight, Navigate, Notify, Offers, OpenLevel, OpenLevels, Prepare, Role, Screen,
    Seeds, Settle, Settling, Verb,
};
use crate::level::pack::Slot;
use crate::level::{Kind, Level, Setup, code, edit};
use crate::search::generate::{Dice, Difficulty, Feature, Recipe, generate};
use crate::store::drafts::Drafts;
use crate::text::say;

pub const EDIT: Verb = Verb::new("do-edit", "E");
pub const GENERATE: Verb = Verb::new("do-generate", "G");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(open)
        .add_observer(edit_a_slot)
        .add_observer(generate_a_level)
        .add_observer(ask_about_a_draft);
}

/// Opens the editor. Each variant says what it opens on.
#[derive(Clone, Debug)]
pub enum OpenEditor {
    /// The level that is currently open.
    Current,
    /// The given level. If there is a draft for the level's file, the draft is restored.
    Level(Box<Origin>),
    /// A level that has already been repainted in the sandbox: the original, and the repainted version.
    Painted(Box<Origin>, Box<Level>),
    /// A level that has just been made, and is not saved anywhere.
    Unsaved(Box<Level>),
    /// A blank level.
    New,
    /// A blank level, to be saved in the pack that has this folder.
    NewIn(PathBuf),
    /// A blank level, to be saved to this file if one is given. If there is a draft for the same file (or,
    /// with no file, a draft that has none), the newest is restored instead.
    NewOrUnsaved(Option<PathBuf>),
    /// The stored draft with this id.
    Draft(u64),
}

/// Opens the draft with this id. If its board is the same as that of a level which the player has not won,
/// the player is asked first, since the editor shows the solution.
#[derive(Clone, Debug)]
pub struct OpenDraft(pub u64);

/// Opens a level of a pack in the editor, without playing it first. This is refused if the level was received
/// in a lesson that withholds help.
#[derive(Clone, Debug)]
pub struct EditSlot(pub Box<Slot>);

/// Opens the editor on a newly generated puzzle.
#[derive(Clone, Debug)]
pub struct Generate;

impl Act for Generate {}
impl Act for EditSlot {}
impl Act for OpenEditor {}
impl Act for OpenDraft {}

fn offer(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    if levels.played().is_none() {
        return;
    }
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Board {
            continue;
        }
        let request = HelpRequest::new(Spoiler::EditingOpenLevel).named("help-by-editor").asking_by_key(EDIT);
        offers.add(EDIT, request.then(OpenEditor::Current));
    }
}

/// The components of a new editor screen, gathered before the screen is opened.
struct NewEditor {
    painting: Painting,
    saved: Saved,
    work: UnsavedWork,
}

impl NewEditor {
    fn new(level: Level, file: Option<LevelFile>) -> Self {
        let painting = Painting::new(level.clone());
        let saved = Saved { level: Some(level), file, folder: None, text: None, is_outdated: false };
        Self { painting, saved, work: UnsavedWork::default() }
    }

    fn from_origin(origin: &Origin) -> Self {
        let mut editor = Self::new(origin.level.clone(), origin.own_file());
        editor.saved.text.clone_from(&origin.text);
        editor
    }

    /// The id of the newest draft that is to be saved to the same file as this level, or that likewise has no
    /// file.
    fn latest_draft(&self, drafts: &Drafts) -> Option<u64> {
        let path = self.saved.file.as_ref().map(|file| &file.path);
        drafts.0.iter().rfind(|(_, draft)| draft.file.as_ref() == path).map(|(&id, _)| id)
    }

    /// Replaces the level with the stored draft `id`, as a step that can be undone, and tells the player.
    fn restore_draft(&mut self, id: u64, drafts: &Drafts, commands: &mut Commands) {
        let (Some(stored), Some(level)) = (drafts.0.get(&id), level_in_draft(id, drafts)) else { return };
        // When the editor opens on a draft directly, the draft is also the level that counts as saved. Forget
        // that, so that the draft counts as unsaved work.
        if self.saved.holds(&level) {
            self.saved.level = None;
        }
        self.saved.file = stored.file.clone().map(|path| LevelFile { path, sum: stored.file_sum });
        self.saved.folder.clone_from(&stored.folder);
        if let Some(text) = &stored.text {
            self.saved.text = Some(text.as_str().into());
        }
        self.work = UnsavedWork::continuing(id, level.clone());
        self.painting.change(|old| *old = level);
        commands.notify(say!("draft-restored"));
    }
}

/// The level in the stored draft `id`, if that draft exists and can be read.
fn level_in_draft(id: u64, drafts: &Drafts) -> Option<Level> {
    Some(code::read(&drafts.0.get(&id)?.code).ok()?.level)
}

fn open(
    on: On<Do<OpenEditor>>,
    levels: OpenLevels,
    locale: Res<Locale>,
    mut drafts: ResMut<Stored<Drafts>>,
    mut commands: Commands,
) {
    let blank = |name: Option<String>| {
        Level::new(name.unwrap_or_else(|| locale.say(say!("untitled"))), edit::blank(Kind::Puzzle))
    };
    // Another window may have stored a newer draft.
    drafts.reload();
    let (mut editor, draft) = match &on.action {
        OpenEditor::Current => {
            let Some(open) = levels.current() else { return };
            return commands.then(OpenEditor::Level(Box::new(Origin::of(open))));
        }
        OpenEditor::Level(origin) => {
            let editor = NewEditor::from_origin(origin);
            let draft = if editor.saved.file.is_some() { editor.latest_draft(&drafts) } else { None };
            (editor, draft)
        }
        OpenEditor::Painted(origin, painted) => {
            let mut editor = NewEditor::from_origin(origin);
            editor.painting.change(|level| level.clone_from(painted));
            (editor, None)
        }
        OpenEditor::Unsaved(level) => {
            let mut editor = NewEditor::new((**level).clone(), None);
            editor.saved.level = None;
            (editor, None)
        }
        OpenEditor::New => (NewEditor::new(blank(None), None), None),
        OpenEditor::NewIn(folder) => {
            let mut editor = NewEditor::new(blank(None), None);
            editor.saved.folder = Some(folder.clone());
            (editor, None)
        }
        OpenEditor::NewOrUnsaved(file) => {
            let stem = file.as_deref().and_then(|file| file.file_stem());
            let level = blank(stem.map(|stem| stem.to_string_lossy().into_owned()));
            let editor = NewEditor::new(level, file.clone().map(|path| LevelFile { path, sum: None }));
            let draft = editor.latest_draft(&drafts);
            (editor, draft)
        }
        OpenEditor::Draft(id) => {
            let Some(level) = level_in_draft(*id, &drafts) else { return };
            (NewEditor::new(level, None), Some(*id))
        }
    };
    if let Some(id) = draft {
        editor.restore_draft(id, &drafts, &mut commands);
    }
    editor.saved.is_outdated = editor.saved.file.as_ref().is_some_and(LevelFile::has_changed);
    let level = OpenLevel::alone(editor.painting.level().clone(), Role::Drafted);
    commands.open((Editor::default(), level, editor.painting, editor.saved, editor.work));
}

fn generate_a_level(
    _: On<Do<Generate>>,
    locale: Res<Locale>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let (name, seed) = (locale.say(say!("untitled")), seeds.fresh());
    let feature = Dice::new(seed).pick(&[
        Feature::Belts,
        Feature::Turntables,
        Feature::Grates,
        Feature::Parcels,
        Feature::Switch,
    ]);
    let recipe = Recipe { difficulty: Difficulty::Medium, features: vec![feature], seed };
    let work = move |meter| async move { Level::new(name, Setup::Puzzle(generate(&recipe, &meter).await)) };
    commands.prepare(say!("setting-traps"), work, |level, commands| {
        commands.then(OpenEditor::Unsaved(Box::new(level)));
    });
}

fn edit_a_slot(on: On<Do<EditSlot>>, mut commands: Commands) {
    let slot = &on.action.0;
    let Some(level) = slot.level().cloned() else { return };
    let origin = Origin { level, text: slot.text.clone(), file: slot.own_file().map(Path::to_owned) };
    commands
        .then(HelpRequest::new(Spoiler::EditingSlot(slot.clone())).then(OpenEditor::Level(Box::new(origin))));
}

fn ask_about_a_draft(on: On<Do<OpenDraft>>, drafts: Res<Stored<Drafts>>, mut commands: Commands) {
    let OpenDraft(id) = on.action;
    let Some(level) = level_in_draft(id, &drafts) else { return };
    let request = HelpRequest::new(Spoiler::EditingDraft(Box::new(level))).named("help-by-editor");
    commands.then(request.asking_in_a_dialog(EDIT.into(), None).then(OpenEditor::Draft(id)));
}
