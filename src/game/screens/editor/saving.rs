//! Saving to a file, without replacing anything unasked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::draft::Draft;
use super::file::{self, LevelFile};
use super::painting::Painting;
use crate::game::platform::{self, ABILITIES, Request};
use crate::game::profile::{AfterAChange, Copies, KnownPacks, Locale, UsersFiles};
use crate::game::profile::{HelpRequest, Spoiler};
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

/// What has been saved of a screen's painting, and where.
#[derive(Component)]
pub struct Saved {
    /// The level as it was opened or last saved. A draft has none until it is saved.
    pub level: Option<Level>,
    pub file: Option<LevelFile>,
    /// The folder of the pack that a new level is meant for.
    pub folder: Option<PathBuf>,
    /// The RON that the level was read from.
    pub text: Option<Arc<str>>,
    /// Whether the file already held something else when the editor opened.
    pub is_outdated: bool,
}

impl Saved {
    pub fn holds(&self, level: &Level) -> bool {
        self.level.as_ref() == Some(level)
    }
}

#[derive(Clone, Debug)]
struct AskWhere;

#[derive(Clone, Debug)]
struct Save {
    place: PathChosen,
    confirmed: bool,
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

fn note_unsaved_work(
    mut screens: Query<(&Painting, &Saved, &mut Draft), Or<(Changed<Painting>, Changed<Saved>)>>,
) {
    for (painting, saved, mut draft) in &mut screens {
        let level = painting.settled();
        draft.unsaved = if saved.holds(level) { None } else { Some(level.clone()) };
        draft.file.clone_from(&saved.file);
        draft.folder.clone_from(&saved.folder);
        draft.text.clone_from(&saved.text);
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
    let (workshop, shown) = (files.workshop_with(copies), path.display().to_string());
    if let Some(beside) = workshop.alternative_save_path(&path) {
        let question = say!("save-beside-question", file = shown, other = beside.display().to_string());
        let save_beside = Save::to(PathChosen { path: beside, name });
        return commands.open(Confirm::new(question, SAVE.into(), save_beside));
    }
    if !confirmed && let Some(danger) = danger(&path, &saved) {
        let agree = Save { confirmed: true, ..on.action.clone() };
        return commands.open(Confirm::new(say!(danger, file = shown), say!("replace"), agree));
    }
    let mut level = painting.level().clone();
    if let Some(name) = name.or_else(|| name_after_its_file(&level, &path, &locale)) {
        level.name = name;
    }
    if let Err(fault) = level.check_words() {
        return commands.warn(say!("not-saved", file = shown, cause = &fault));
    }
    let text = file::text_of(&level, saved.file.as_ref(), saved.text.as_deref());
    // A download needs no storage, so it goes ahead whether or not that works.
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
    commands.run_system_cached_with(adopt, path);
    commands.notify(say!(if ABILITIES.is_a_page { "saved-in-browser" } else { "saved-to" }, file = shown));
    commands.then(HelpRequest::new(Spoiler::SavedFromEditor(Box::new(level))));
}

/// A level that has not been named takes the name of a file that was chosen for it.
fn name_after_its_file(level: &Level, file: &Path, locale: &Locale) -> Option<String> {
    let (untitled, stem) = (locale.say(say!("untitled")), file.file_stem()?.to_string_lossy());
    (level.name == untitled && !slug(&stem).starts_with(&slug(&untitled))).then(|| stem.into_owned())
}

/// The message that says what saving to `path` would replace, if anything.
fn danger(path: &Path, saved: &Saved) -> Option<&'static str> {
    match &saved.file {
        Some(own) if own.path == path => own.has_changed().then_some("changed-on-disk"),
        Some(_) | None => platform::FILES.exists(path).then_some("file-exists"),
    }
}

/// Makes the level under the editor follow the file that it was just saved to, if it was RON with no file.
///
/// That is how a browser opens a file, and Back should show what was saved.
fn adopt(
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
