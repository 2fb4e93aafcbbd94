//! Saving to a file, without replacing anything unasked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::draft::Draft;
use super::file::{self, LevelFile};
use super::painting::Painting;
use crate::game::platform::{self, ABILITIES, Request};
use crate::game::profile::{Locale, RevealEdited, Shelves};
use crate::game::shell::{
    Act, AddVerbs, Confirm, Do, FollowUp, InSight, Navigate, Notify, Offers, OpenLevels, Section, Settle,
    Settling, Verb,
};
use crate::game::ui::{AddLinks, Group, Link, PathDialog, icons};
use crate::level::arrange::{Arranger, free_name};
use crate::level::pack::Home;
use crate::level::{Level, slug};
use crate::text::say;

pub const SAVE: Verb = Verb::new("do-save", "Ctrl+S");
pub const SAVE_AS: Verb = Verb::new("do-save-as", "Ctrl+Shift+S");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Editor, 70, &[SAVE, SAVE_AS])
        .add_links(
            Group::Level,
            45,
            [Link::new(SAVE, icons::FLOPPY_DISK), Link::new(SAVE_AS, icons::FLOPPY_DISK_BACK)],
        )
        .add_observer(ask_where)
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
    path: PathBuf,
    confirmed: bool,
}

impl Act for AskWhere {}
impl Act for Save {}

fn offer(screen: Single<(&Saved, &mut Offers), With<InSight>>) {
    let (saved, mut offers) = screen.into_inner();
    offers.add(SAVE_AS, AskWhere);
    match &saved.file {
        Some(file) => offers.add(SAVE, Save { path: file.path.clone(), confirmed: false }),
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
    }
}

fn ask_where(
    on: On<Do<AskWhere>>,
    screens: Query<(&Painting, &Saved)>,
    mut shelves: ResMut<Shelves>,
    mut commands: Commands,
) {
    let Ok((painting, saved)) = screens.get(on.screen) else { return };
    shelves.read();
    let suggested = if let Some(file) = &saved.file {
        file.path.clone()
    } else {
        let folder = saved.folder.as_deref().or(shelves.folder()).unwrap_or(Path::new(""));
        free_name(folder, &painting.level().name, ".ron", |file| platform::FILES.exists(file))
    };
    let packs = shelves.editable().filter_map(|pack| Some((shelves.name(pack), pack.folder()?.to_owned())));
    commands
        .open(PathDialog::save(&suggested, packs.collect(), |path| Save { path, confirmed: false }.into()));
}

fn save(
    on: On<Do<Save>>,
    mut screens: Query<(&mut Painting, &mut Saved)>,
    locale: Res<Locale>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    let Ok((mut painting, mut saved)) = screens.get_mut(on.screen) else { return };
    let Save { path, confirmed } = on.action.clone();
    let (shown, is_new) = (path.display().to_string(), !platform::FILES.exists(&path));
    if !confirmed && let Some(danger) = danger(&path, &saved) {
        let agree = Save { path, confirmed: true };
        return commands.open(Confirm::new(say!(danger, file = shown), say!("replace"), agree));
    }
    name_after_its_file(&mut painting, &path, &locale);
    let level = painting.level();
    if let Err(fault) = level.check_words() {
        return commands.warn(say!("not-saved", file = shown, cause = &fault));
    }
    let text = file::text_of(level, saved.file.as_ref(), saved.text.as_deref());
    let name = path.file_name().unwrap_or_default().display().to_string();
    requests.write(Request::Download(name, text.clone().into_bytes()));
    match LevelFile::save(path.clone(), &text) {
        Err(error) => commands.warn(say!("not-saved", file = shown, cause = error.to_string())),
        Ok(file) => {
            saved.file = Some(file);
            saved.level = Some(level.clone());
            saved.is_outdated = false;
            if is_new {
                commands.run_system_cached_with(put_last, path.clone());
            }
            commands.run_system_cached_with(adopt, path);
            commands.notify(say!(ABILITIES.saved_message, file = shown));
            commands.then(RevealEdited(Box::new(level.clone())));
        }
    }
}

/// A level that has not been named takes the name that was typed for its file.
fn name_after_its_file(painting: &mut Painting, file: &Path, locale: &Locale) {
    let (untitled, stem) =
        (locale.say(say!("untitled")), file.file_stem().unwrap_or_default().to_string_lossy());
    if painting.level().name == untitled && !slug(&stem).starts_with(&slug(&untitled)) {
        painting.change(|level| level.name = stem.into_owned());
    }
}

/// A new file goes at the end of a pack that has an order.
fn put_last(In(file): In<PathBuf>, shelves: Res<Shelves>, mut commands: Commands) {
    let Some(pack) = shelves.editable().find(|pack| pack.folder() == file.parent() && pack.cover.is_some())
    else {
        return;
    };
    let edits = Arranger::new(platform::FILES, pack).and_then(|arranger| arranger.put_last(&file).ok());
    for edit in edits.unwrap_or_default() {
        if let Err(error) = platform::apply(&edit) {
            commands.warn(say!(
                "not-saved",
                file = edit.file.display().to_string(),
                cause = error.to_string()
            ));
        }
    }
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
fn adopt(In(file): In<PathBuf>, levels: OpenLevels, mut shelves: ResMut<Shelves>, mut commands: Commands) {
    if let Some((screen, beneath)) = levels.iter().nth(1)
        && *beneath.home() == Home::Nowhere
        && beneath.text.is_some()
    {
        commands.entity(screen).insert(beneath.in_file(&file));
        shelves.set_opened(None);
    }
}
