//! Opening levels from the command line, a path or pasted text.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::transfer;
use crate::game::coach::{Demo, TypeRun, Watch};
use crate::game::daily::PlayDaily;
use crate::game::editor::{OpenEditor, Origin};
use crate::game::platform::{self, ABILITIES, Browse, ImportPath, NoFileDialog, Open, Places, Request};
use crate::game::profile::{Locale, RevealEdited, Shelves};
use crate::game::shell::{
    AddVerbs, Do, FollowUp, InSight, Keymap, Navigate, Notify, Offers, OpenLevel, OpenLevels, PASTE, Screen,
    Section, Settle, Settling, Verb,
};
use crate::game::ui::{Faulty, PathDialog};
use crate::level::alias::Alias;
use crate::level::pack::{Home, Opening, Pack, Slot};
use crate::level::source::Source;
use crate::level::{Fault, ReadError, commands, read};
use crate::rules::Command;
use crate::text::say;

pub const OPEN: Verb = Verb::new("do-open", "Ctrl+O");
pub const OPEN_FOLDER: Verb = Verb::new("do-open-folder", "Ctrl+Shift+O");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 20, if ABILITIES.has_folders { &[OPEN, OPEN_FOLDER] } else { &[OPEN] })
        .add_systems(Startup, open_the_first)
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(open)
        .add_observer(ask_for_a_path);
}

/// What the window is opened on.
#[derive(Resource)]
pub struct FirstOpening(pub Opening);

#[derive(SystemParam)]
struct Opener<'w, 's> {
    shelves: ResMut<'w, Shelves>,
    commands: Commands<'w, 's>,
}

impl Opener<'_, '_> {
    /// Opens the first level that can be played, or else says what is wrong with the first file.
    fn pack(&mut self, pack: Pack, run: Option<Vec<Command>>) {
        let pack = Arc::new(pack);
        let mut errors = pack.slots.iter().filter_map(|slot| slot.content.as_ref().err());
        let Some(first) = OpenLevel::all(&pack).next() else {
            if let Some(error) = errors.next() {
                self.commands.open(Faulty(error.clone()));
            }
            return;
        };
        self.commands.go_to(first);
        if let Some(commands) = run
            && !commands.is_empty()
        {
            self.commands.then(Watch { commands, agreed: false });
        }
        let faulty = errors.count();
        if faulty > 0 {
            self.commands.warn(say!("faulty-files", count = faulty));
        }
        self.shelves.opened = Some(pack);
    }

    fn alias(&mut self, alias: Result<Alias, ReadError>) {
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

    fn path(&mut self, path: &Path) {
        if !path.is_dir() {
            return self.source(platform::read(path), Some(path));
        }
        let pack = platform::open_pack(path);
        if pack.slots.is_empty() {
            self.commands.open(Faulty(ReadError::new(path.display(), Fault::NoLevelFiles, None)));
        } else {
            self.pack(pack, None);
        }
    }

    fn source(&mut self, source: Result<Source, ReadError>, file: Option<&Path>) {
        let source = match source {
            Ok(source) => source,
            Err(error) => return self.commands.open(Faulty(error)),
        };
        match read(&source, None) {
            Err(_) if transfer::is_stored_file(&source) => {
                transfer::offer_to_import(source, &mut self.commands);
            }
            Err(error) => self.commands.open(Faulty(error)),
            Ok(reading) => {
                let home = file.map_or(Home::Nowhere, |file| Home::Path(file.to_owned()));
                self.pack(Pack { home, slots: Slot::all(&source, &reading, file) }, reading.first.run);
            }
        }
    }
}

fn open_the_first(mut first: ResMut<FirstOpening>, mut opener: Opener) {
    match std::mem::replace(&mut first.0, Opening::Menu) {
        Opening::Menu => {}
        Opening::Pack { pack, run } => opener.pack(pack, run),
        Opening::Alias(text) => opener.commands.then(Open::Text(text)),
        Opening::Demo { pack, paused } => {
            opener.pack(pack, None);
            opener.commands.then(Demo { paused });
        }
        Opening::Edit(Slot { content, text, file, .. }) => {
            if let Ok((level, _)) = content {
                opener.commands.then(RevealEdited(Box::new(level.clone())));
                opener.commands.then(OpenEditor::Level(Box::new(Origin { level, text, file })));
            }
        }
        Opening::New(file) => opener.commands.then(OpenEditor::NewOrUnsaved(file)),
    }
}

fn offer(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (_, mut offers) in screens.iter_mut().filter(|(screen, _)| **screen != Screen::Dialog) {
        offers.add(OPEN, Request::Browse(Browse::File));
        offers.add(OPEN_FOLDER, Request::Browse(Browse::Folder));
        offers.add(PASTE, Request::Paste);
    }
}

fn open(on: On<Do<Open>>, levels: OpenLevels, locale: Res<Locale>, keymap: Res<Keymap>, mut opener: Opener) {
    match &on.action {
        Open::Path(path) => opener.path(path),
        Open::File(name, bytes) => opener.source(Source::decode(name.clone(), bytes.clone()), None),
        Open::Nothing => opener.commands.notify(say!("no-clipboard", key = keymap.key(PASTE))),
        // Pasted text is an alias, a level, or else a command list for the puzzle that is open.
        Open::Text(text) => {
            // A link has it after its `#`.
            if let Some(alias) = text.rsplit('#').next().and_then(Alias::read) {
                return opener.alias(alias);
            }
            let pasted = Source::decode(locale.say(say!("pasted")), text.clone().into_bytes());
            let is_on_a_puzzle = levels.played().is_some_and(|open| open.level.setup.puzzle().is_some());
            match pasted {
                Ok(source) if is_on_a_puzzle && is_a_command_list(&source) => {
                    opener.commands.then(TypeRun(source.text));
                }
                pasted => opener.source(pasted, None),
            }
        }
    }
}

fn is_a_command_list(source: &Source) -> bool {
    read(source, None).is_err() && commands::read(&source.text).is_ok_and(|list| !list.is_empty())
}

fn ask_for_a_path(on: On<Do<NoFileDialog>>, places: Res<Places>, mut commands: Commands) {
    let folder = places.levels.clone().unwrap_or_default();
    match on.action.0 {
        Browse::SaveAs(_) => commands.notify(say!("no-file-dialog")),
        Browse::File | Browse::Folder => {
            commands.open(PathDialog::open(folder, |path| Open::Path(path).into()));
        }
        Browse::Import => commands.open(PathDialog::open(folder, |path| ImportPath(path).into())),
    }
}
