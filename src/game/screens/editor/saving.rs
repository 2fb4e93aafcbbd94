//! Save and Save as in the editor. They ask before replacing anything but the level's own, unchanged file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::draft::UnsavedWork;
use super::file::{self, LevelFile};
use super::painting::Painting;
use crate::game::platform::{self, ABILITIES, Request};
use crate::game::profile::{AfterAChange, Copies, HelpRequest, KnownPacks, Locale, Spoiler, UsersFiles};
use crate::game::shell::{
    Act, Confirm, Do, FollowUp, InSight, Navigate, Notify, Offers, OpenLevels, Settle, Settling, Verb,
};
use crate::game::ui::{PathChosen, PathDialog};
use crate::level::pack::Home;
use crate::level::{Level, slug};
use crate::store::drafts::text_sum;
use crate::text::say;
use crate::workshop::Operation;
use crate::workshop::names::free_name;

pub const SAVE: Verb = Verb::new("do-save", "Ctrl+S");
pub const SAVE_AS: Verb = Verb::new("do-save-as", "Ctrl+Shift+S");

pub fn plugin(app: &mut App) {
    app.add_observer(ask_where)
        .add_observer(save)
        .add_systems(Settle, (note_unsaved_work.in_set(Settling::Follow), offer.in_set(Settling::Offer)));
}

/// The level as the editor last saved it, and where it is saved.
#[derive(Component)]
pub struct Saved {
    /// The level as it was opened or last saved. `None` for a draft that has not been saved yet.
    pub level: Option<Level>,
    pub file: Option<LevelFile>,
    /// For a new level, the folder of the pack in which Save suggests putting it.
    pub folder: Option<PathBuf>,
    /// The RON text that the level was read from, kept so that saving can preserve its comments.
    pub text: Option<Arc<str>>,
    /// True if the file had already been changed by something else when the editor opened, as can happen
    /// while a draft is waiting.
    pub is_outdated: bool,
}

impl Saved {
    pub fn holds(&self, level: &Level) -> bool {
        self.level.as_ref() == Some(level)
    }
}

/// Opens the dialog that asks where to save.
#[derive(Clone, Debug)]
struct AskWhere;

/// Saves the level to `place`.
#[derive(Clone, Debug)]
struct Save {
    place: PathChosen,
    /// True once the player has agreed to replace what the file holds.
    confirmed: bool,
    /// Whether the file's old contents are copied to Recently removed.
    copies: Copies,
}

impl Save {
    fn to(place: PathChosen) -> Self {
        Self { place, confirmed: false, copies: Copies::Kept }
    }
}

impl Act for AskWhere {}
impl Act for Save {}

fn offer(screen: Single<(&Saved, &mut Offers), With<InSight>>) {
    let (saved, mut offers) = screen.into_inner();
    offers.add(SAVE_AS, AskWhere);
    match &saved.file {
        Some(file) => offers.add(SAVE, Save::to(PathChosen { path: file.path.clone(), name: None })),
        None => offers.add(SAVE, AskWhere),
    }
}

/// Records what is unsaved, so that it is stored as a draft.
fn note_unsaved_work(
    mut screens: Query<(&Painting, &Saved, &mut UnsavedWork), Or<(Changed<Painting>, Changed<Saved>)>>,
) {
    for (painting, saved, mut work) in &mut screens {
        let level = painting.settled();
        work.level = if saved.holds(level) { None } else { Some(level.clone()) };
        work.file.clone_from(&saved.file);
        work.folder.clone_from(&saved.folder);
        work.text.clone_from(&saved.text);
    }
}

fn ask_where(
    on: On<Do<AskWhere>>,
    screens: Query<(&Painting, &Saved)>,
    mut known_packs: ResMut<KnownPacks>,
    mut commands: Commands,
) {
    let Ok((painting, saved)) = screens.get(on.screen) else { return };
    known_packs.read();
    let suggested = if let Some(file) = &saved.file {
        file.path.clone()
    } else {
        let folder = saved.folder.as_deref().or(known_packs.folder()).unwrap_or(Path::new(""));
        free_name(folder, &painting.level().name, ".ron", |file| platform::FILES.is_taken(file))
    };
    let packs =
        known_packs.editable().filter_map(|pack| Some((known_packs.name(pack), pack.folder()?.to_owned())));
    commands.open(PathDialog::save(&suggested, packs.collect(), |place| Save::to(place).into()));
}

fn save(
    on: On<Do<Save>>,
    mut screens: Query<(&mut Painting, &mut Saved)>,
    files: UsersFiles,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Ok((mut painting, mut saved)) = screens.get_mut(on.screen) else { return };
    let Save { place: PathChosen { path, name }, confirmed, copies } = on.action.clone();
    let workshop = files.workshop_with(copies);
    let shown = path.display().to_string();
    if let Some(beside) = workshop.alternative_save_path(&path) {
        let question = say!("save-beside-question", file = shown, other = beside.display().to_string());
        let save_beside = Save::to(PathChosen { path: beside, name });
        return commands.open(Confirm::new(question, SAVE.into(), save_beside));
    }
    if !confirmed && let Some(warning) = overwrite_warning(&path, &saved) {
        let agree = Save { confirmed: true, ..on.action.clone() };
        return commands.open(Confirm::new(say!(warning, file = shown), say!("replace"), agree));
    }
    let mut level = painting.level().clone();
    if let Some(name) = name.or_else(|| name_after_its_file(&level, &path, &saved, &locale)) {
        level.name = name;
    }
    if let Err(fault) = level.check_words() {
        return commands.warn(say!("not-saved", file = shown, cause = &fault));
    }
    let text = file::text_of(&level, saved.file.as_ref(), saved.text.as_deref());
    // In a browser the file is downloaded too. That needs no storage, so it is done first, and happens even
    // if storing fails. A second try, with the copies waived, does not download the file again.
    let is_downloaded = ABILITIES.is_a_page && !files.places.is_in_an_app;
    if is_downloaded && copies == Copies::Kept {
        let name = path.file_name().unwrap_or_default().display().to_string();
        commands.then(Request::Download(name, text.clone().into_bytes()));
    }
    let planned = workshop.plan(&Operation::Save { file: path.clone(), text: text.clone() });
    let change = match planned.and_then(|change| workshop.commit(&change).map(|_| change)) {
        Ok(change) => change,
        Err(error) => return commands.explain(error, Save { copies: Copies::Waived, ..on.action.clone() }),
    };
    if level != *painting.level() {
        painting.change(|painted| painted.clone_from(&level));
    }
    saved.file = Some(LevelFile { path: path.clone(), sum: Some(text_sum(&text)) });
    saved.level = Some(level.clone());
    saved.is_outdated = false;
    commands.catch_up_with(change);
    commands.run_system_cached_with(link_level_beneath_to_file, path);
    commands.notify(say!(if ABILITIES.is_a_page { "saved-in-browser" } else { "saved-to" }, file = shown));
    commands.then(HelpRequest::new(Spoiler::SavedFromEditor(Box::new(level))));
}

/// The name that a level takes from the file that it is saved to. `None` if it keeps its own, which it does if the file
/// was named after it, or if it already has a file and a name.
fn name_after_its_file(level: &Level, file: &Path, saved: &Saved, locale: &Locale) -> Option<String> {
    let has_its_own = saved.file.is_some() && level.name != locale.say(say!("untitled"));
    let stem = file.file_stem()?.to_string_lossy();
    let usual = free_name(Path::new(""), &level.name, "", |_| false);
    let is_named_after_it = slug(&stem).starts_with(&slug(&usual.to_string_lossy()));
    (!has_its_own && !is_named_after_it).then(|| stem.into_owned())
}

/// The id of the message that warns of what saving to `path` would overwrite, or `None` if nothing would be
/// lost.
fn overwrite_warning(path: &Path, saved: &Saved) -> Option<&'static str> {
    match &saved.file {
        Some(own) if own.path == path => own.has_changed().then_some("changed-on-disk"),
        Some(_) | None => platform::FILES.exists(path).then_some("file-exists"),
    }
}

/// Links the level beneath the editor to the file that was just saved, if that level was read from RON text
/// that had no file.
///
/// A browser opens every file that way, since it gets a file's text but not its path. Without the link, Back
/// would show the level as it was before it was edited.
fn link_level_beneath_to_file(
    In(file): In<PathBuf>,
    levels: OpenLevels,
    mut known_packs: ResMut<KnownPacks>,
    mut commands: Commands,
) {
    if let Some((screen, beneath)) = levels.iter().nth(1)
        && *beneath.home() == Home::Nowhere
        && beneath.text.is_some()
    {
        commands.entity(screen).insert(beneath.in_file(&file));
        known_packs.set_opened(None);
    }
}
