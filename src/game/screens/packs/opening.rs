//! Opening whatever the player gives the game: on the command line, in a file dialog, or by dropping or
//! pasting.
//!
//! Hand-ins go to a pack's gradebook, and exports go to Import. Anything else is read as levels, and an error
//! is shown if it cannot be.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::contents::{FileContents, ReadFrom, read_file};
use super::grades::{self, GradesScreen, ShowGrades};
use super::page::first_to_play;
use super::shown_pack::{ShownPack, open_page};
use crate::game::platform::{ABILITIES, Browse, FILES, ImportPath, NoFileDialog, Open, Places, Request};
use crate::game::profile::{ChangeStored, KnownPacks, Locale, Results};
use crate::game::screens::backup::OfferToImport;
use crate::game::screens::coach::{Demo, DemoMistake, TypeRun, Watch};
use crate::game::screens::daily::{PlayDaily, Today};
use crate::game::screens::editor::{EditSlot, OpenEditor};
use crate::game::screens::learn::ShowCourse;
use crate::game::shell::{
    Act, Do, FollowUp, InSight, Keymap, Navigate, Notify, Offers, OpenLevel, OpenLevels, PASTE, Screen,
    Settle, Settling, Verb, WallClock,
};
use crate::game::ui::{Faulty, PathDialog};
use crate::learn::lesson_in_link;
use crate::level::alias::Alias;
use crate::level::grading::Paper;
use crate::level::pack::{Home, Opening, Pack};
use crate::level::source::{Source, unreadable};
use crate::level::{Fault, ReadError, campaign, commands, folder, read};
use crate::store::received_packs::ReceivedPacks;
use crate::text::{pack_name, say};

pub const OPEN: Verb = Verb::new("do-open", "Ctrl+O");
pub const OPEN_FOLDER: Verb = Verb::new("do-open-folder", "Ctrl+Shift+O");

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, open_the_first)
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(forget_a_faulty_link)
        .add_observer(grade_or_open)
        .add_observer(open)
        .add_observer(open_contents)
        .add_observer(open_pack)
        .add_observer(ask_for_a_path);
}

/// What the game opens when it starts.
#[derive(Resource)]
pub struct FirstOpening(pub Opening);

/// Opens a pack's first level. A pack with a cover opens on its first level that is not yet won, over the
/// pack's own page. If no level can be read, the first error is shown instead.
#[derive(Clone, Debug)]
struct OpenPack(Arc<Pack>);

impl Act for OpenPack {}

/// Opens levels from each kind of source: a pack, an alias or a path.
#[derive(SystemParam)]
struct Opener<'w, 's> {
    known_packs: ResMut<'w, KnownPacks>,
    clock: Res<'w, WallClock>,
    commands: Commands<'w, 's>,
}

impl Opener<'_, '_> {
    fn open_pack(&mut self, mut pack: Pack) {
        // A pack with no file, such as one that came in a link, is stored among the received packs. Otherwise
        // it would be lost when the window closes.
        if pack.home == Home::Nowhere
            && pack.is_several()
            && let Ok(code) = pack.codes_to_keep()
        {
            self.known_packs.read();
            if let Some(known) = self.known_packs.same_as(&pack) {
                return self.commands.then(OpenPack(known.clone()));
            }
            pack.home = Home::Received(ReceivedPacks::name_of(&code));
            let now = self.clock.now();
            self.commands.change(move |received_packs: &mut ReceivedPacks| received_packs.keep(&code, now));
        }
        let pack = Arc::new(pack);
        if pack.levels().next().is_some() || pack.cover.is_some() {
            let is_received = matches!(pack.home, Home::Received(_));
            self.known_packs.set_opened(if is_received { None } else { Some(pack.clone()) });
        }
        self.commands.then(OpenPack(pack));
    }

    fn open_alias(&mut self, alias: Result<Alias, ReadError>) {
        match alias {
            Ok(Alias::BuiltIn(entry)) => {
                if let Some(level) = OpenLevel::of(entry.pack, entry.index) {
                    self.commands.go_to(level);
                }
            }
            Ok(Alias::Daily(date)) => self.commands.then(PlayDaily(date)),
            Err(error) => self.commands.open(Faulty(error)),
        }
    }

    fn open_path(&mut self, path: &Path) {
        let Some(folder) = folder::meant_by(FILES, path) else {
            let origin = path.display().to_string();
            return match FILES.bytes(path) {
                Ok(bytes) => read_file(origin, bytes, ReadFrom::Path(path.to_owned()), &mut self.commands),
                Err(error) => self.commands.open(Faulty(unreadable(&origin, &error))),
            };
        };
        let pack = Pack::open(FILES, folder);
        if pack.slots.is_empty() && pack.cover.is_none() {
            self.commands.open(Faulty(ReadError::new(path.display(), Fault::NoLevelFiles, None)));
        } else {
            self.open_pack(pack);
        }
    }
}

/// The built-in level of which `open` is an unchanged copy, if `open` came by itself with no file, as in a link.
fn in_its_chapter(open: &OpenLevel) -> Option<OpenLevel> {
    if *open.home() != Home::Nowhere || open.pack().is_several() || open.text.is_some() {
        return None;
    }
    let original = campaign::original_of(&open.level)?;
    // A copy with a hint of its own is its author's work.
    OpenLevel::of(original.pack, original.index)
        .filter(|own| open.level.hint.is_empty() || own.level == open.level)
}

fn open_contents(on: On<Do<FileContents>>, mut opener: Opener) {
    match on.action.clone() {
        FileContents::Levels(pack) => opener.open_pack(pack),
        FileContents::Export(import) => opener.commands.then(OfferToImport(import)),
        FileContents::Unreadable(error) => opener.commands.open(Faulty(error)),
    }
}

fn open_pack(on: On<Do<OpenPack>>, results: Results, mut commands: Commands) {
    let OpenPack(pack) = &on.action;
    let is_a_lesson = pack.cover.is_some() && pack.home != Home::Nowhere;
    if is_a_lesson {
        open_page(&pack.home, &mut commands);
    }
    let first = if is_a_lesson { first_to_play(pack, &results) } else { OpenLevel::all(pack).next() };
    let Some(first) = first else {
        if let Some(error) = pack.errors().next() {
            commands.open(Faulty(error.clone()));
        }
        return;
    };
    let attempt = first.slot().and_then(|slot| slot.attempt.clone());
    commands.go_to(in_its_chapter(&first).unwrap_or(first));
    if let Some(cover) = pack.cover.as_ref().filter(|cover| !cover.note.is_empty()) {
        let cut = if cover.note.chars().nth(160).is_some() { "…" } else { "" };
        let note = format!("{:.160}{cut}", cover.note);
        commands.notify(if cover.author.is_empty() {
            note.into()
        } else {
            say!("note-from", author = &cover.author, note = note)
        });
    } else if let Home::Received(_) = pack.home {
        commands.notify(say!("pack-kept", pack = pack_name(pack)));
    }
    if let Some(answer) = attempt {
        commands.then(Watch { answer, agreed: false });
    }
    if let count @ 1.. = pack.errors().count() {
        commands.warn(say!("faulty-files", count = count));
    }
}

/// An error that is shown with no level open may have come from the link in the address bar. Removing the link
/// stops the error from showing again when the page is reloaded.
fn forget_a_faulty_link(_: On<Add, Faulty>, levels: OpenLevels, mut commands: Commands) {
    if levels.current().is_none() {
        commands.then(Request::ForgetLink);
    }
}

fn open_the_first(mut first: ResMut<FirstOpening>, mut opener: Opener) {
    match std::mem::replace(&mut first.0, Opening::Menu) {
        Opening::Menu => {}
        Opening::Pack(pack) => opener.open_pack(pack),
        Opening::Alias(text) => opener.commands.then(Open::Text(text)),
        Opening::Demo { pack, paused, search } => {
            opener.open_pack(pack);
            opener.commands.then(Demo { paused, search });
        }
        Opening::Mistake { pack, mistake } => {
            opener.open_pack(pack);
            opener.commands.then(DemoMistake(mistake));
        }
        Opening::Learn(lesson) => opener.commands.then(ShowCourse(lesson)),
        Opening::Edit(slot) => opener.commands.then(EditSlot(Box::new(slot))),
        Opening::New(file) => opener.commands.then(OpenEditor::NewOrUnsaved(file)),
    }
}

fn offer(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Dialog {
            continue;
        }
        offers.add(OPEN, Request::Browse(Browse::File));
        if ABILITIES.has_folders {
            offers.add(OPEN_FOLDER, Request::Browse(Browse::Folder));
        }
        offers.add(PASTE, Request::Paste);
    }
}

/// Opens the levels in something that was picked, dropped or pasted, once it is known not to be for grading.
#[derive(Clone, Debug)]
struct OpenLevelsIn(Open);

impl Act for OpenLevelsIn {}

/// Decides whether what was opened is to be graded or played.
///
/// On the gradebook's screen everything is taken as a hand-in. Elsewhere, real hand-ins go to the gradebook
/// of the pack whose page is open, or else of the pack that has their boards. The rest is opened as levels.
fn grade_or_open(
    on: On<Do<Open>>,
    books: Query<(), With<GradesScreen>>,
    shown: ShownPack,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let things = match &on.action {
        Open::Several(things) => things.as_slice(),
        one @ (Open::Path(_) | Open::Text(_) | Open::File(..) | Open::Nothing) => std::slice::from_ref(one),
    };
    // A folder is searched for hand-ins only while a pack's page is open. At other times it is opened as a
    // pack.
    let is_a_folder_of_levels =
        |thing: &&Open| matches!(thing, Open::Path(path) if FILES.is_folder(path)) && shown.get().is_none();
    let papers: Vec<Paper> = things
        .iter()
        .filter(|thing| !is_a_folder_of_levels(thing))
        .flat_map(|thing| grades::papers(thing, &locale))
        .collect();
    let are_for_grading = grades::are_hand_ins(&papers) || (books.contains(on.screen) && !papers.is_empty());
    match shown.get().or_else(|| grades::pack_for(&papers, &shown.known_packs)) {
        Some(pack) if are_for_grading => commands.then(ShowGrades { home: pack.home.clone(), papers }),
        Some(_) | None => {
            for thing in things {
                commands.then(OpenLevelsIn(thing.clone()));
            }
        }
    }
}

fn open(
    on: On<Do<OpenLevelsIn>>,
    levels: OpenLevels,
    today: Res<Today>,
    locale: Res<Locale>,
    keymap: Res<Keymap>,
    mut opener: Opener,
) {
    match &on.action.0 {
        Open::Path(path) => opener.open_path(path),
        Open::File(name, bytes) => {
            read_file(name.clone(), bytes.clone(), ReadFrom::FileWithNoPath, &mut opener.commands);
        }
        Open::Several(_) => opener.commands.then(on.action.0.clone()),
        Open::Nothing => opener.commands.notify(say!("no-clipboard", key = keymap.key(PASTE))),
        // Pasted text is a link to a lesson, an alias, a level, or else a command list for the puzzle that is open.
        Open::Text(text) => {
            let is_on_a_puzzle = levels.played().is_some_and(|open| open.level.setup.puzzle().is_some());
            if let Some(lesson) = lesson_in_link(text) {
                opener.commands.then(ShowCourse(lesson));
            } else if let Some(alias) = Alias::read(text, today.0) {
                opener.open_alias(alias);
            } else if is_on_a_puzzle && let Some(list) = command_list(text) {
                opener.commands.then(TypeRun(list));
            } else {
                read_file(
                    locale.say(say!("pasted")),
                    text.clone().into_bytes(),
                    ReadFrom::Clipboard,
                    &mut opener.commands,
                );
            }
        }
    }
}

/// The pasted text, if it is a list of commands and not a level.
fn command_list(pasted: &str) -> Option<String> {
    let source = Source::decode(String::new(), pasted.into()).ok()?;
    let is_a_list =
        read(&source, None).is_err() && commands::read(&source.text).is_ok_and(|list| !list.is_empty());
    is_a_list.then_some(source.text)
}

/// Asks for a path in the game's own dialog, on a system that has no file dialog.
fn ask_for_a_path(on: On<Do<NoFileDialog>>, places: Res<Places>, mut commands: Commands) {
    let folder = places.levels.clone().unwrap_or_default();
    match on.action.0 {
        Browse::SaveAs(_) => commands.notify(say!("no-file-dialog")),
        Browse::File | Browse::Files | Browse::Folder => {
            commands.open(PathDialog::open(folder, |chosen| Open::Path(chosen.path).into()));
        }
        Browse::Import => commands.open(PathDialog::open(folder, |chosen| ImportPath(chosen.path).into())),
    }
}
