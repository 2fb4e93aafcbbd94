//! Taking the player's things in and out as the files that the desktop stores.

use std::path::Path;

use super::{Context, Move};
use crate::game::action::{Action, Effect};
use crate::game::platform;
use crate::game::screens::dialogs::{Confirm, Faulty};
use crate::level::source::Source;
use crate::level::{ReadError, pack, read};
use crate::store::drafts::Drafts;
use crate::store::progress::Progress;
use crate::store::resume::Resume;
use crate::store::settings::Settings;
use crate::store::{Document, Trouble, from_bytes, to_file};
use crate::text::say;

pub fn export(cx: &mut Context) {
    cx.profile.reload();
    cx.profile.read_shelves();
    let profile = &cx.profile;
    let runs = (!profile.resume.runs.is_empty()).then(|| to_file(&*profile.resume));
    let drafts = (!profile.drafts.0.is_empty()).then(|| to_file(&*profile.drafts));
    let documents = [to_file(&*profile.progress), to_file(&*profile.settings)]
        .into_iter()
        .chain(drafts)
        .chain(runs)
        .flatten();
    let slots = profile.shelves.iter().flat_map(|pack| &pack.slots).filter(|slot| slot.case == 0);
    let level =
        |file: &Path| Some((file.file_name()?.display().to_string(), platform::read(file).ok()?.text));
    let files: Vec<(String, String)> =
        documents.chain(slots.filter_map(|slot| level(slot.file.as_deref()?))).collect();
    cx.notify(say!("exported", count = files.len()));
    files.into_iter().for_each(|(name, text)| cx.effect(Effect::Download(name, text.into_bytes())));
}

/// One of the files that the game stores.
enum Stored {
    Progress(Progress),
    Drafts(Drafts),
    Resume(Resume),
    Settings(Settings),
    Newer,
}

impl Stored {
    /// Tells a file by its content, since a browser renames what it downloads twice.
    fn read(bytes: &[u8]) -> Option<Self> {
        fn parse<D: Document>(bytes: &[u8]) -> Result<D, Trouble> {
            from_bytes(String::new(), bytes.to_vec())
        }
        let read = parse(bytes)
            .map(Self::Progress)
            .or_else(|_| parse(bytes).map(Self::Drafts))
            .or_else(|_| parse(bytes).map(Self::Resume))
            .or_else(|_| parse(bytes).map(Self::Settings));
        match read {
            Ok(stored) => Some(stored),
            Err(Trouble::Newer { .. }) => Some(Self::Newer),
            Err(Trouble::Unreadable { .. } | Trouble::NotSaved { .. }) => None,
        }
    }
}

pub fn is_stored_file(source: &Source) -> bool {
    Stored::read(source.text.as_bytes()).is_some()
}

/// Offers to import a stored file that was opened as a level.
pub fn offer(Source { origin, text }: Source, cx: &mut Context) {
    let asks_anyway = matches!(Stored::read(text.as_bytes()), Some(Stored::Settings(_) | Stored::Newer));
    if asks_anyway {
        return import(origin, text.into_bytes(), cx);
    }
    let question = say!("import-question", file = &origin);
    cx.push(Confirm::new(question, say!("do-import"), Action::Import(origin, text.into_bytes())));
}

/// Results, runs and drafts are merged in, settings are asked about, and a level never replaces another.
pub fn import(name: String, bytes: Vec<u8>, cx: &mut Context) {
    let stored = match Stored::read(&bytes) {
        Some(Stored::Progress(mut progress)) => {
            progress.verify(&pack::boards(cx.profile.packs()));
            cx.profile.progress.update(|own| own.absorb(&progress))
        }
        Some(Stored::Drafts(drafts)) => cx.profile.drafts.update(|own| own.import(&drafts)),
        Some(Stored::Resume(resume)) => cx.profile.resume.update(|own| own.import(&resume)),
        Some(Stored::Settings(settings)) if settings == *cx.profile.settings => Ok(()),
        Some(Stored::Settings(settings)) => {
            let question = say!("import-settings-question", file = name);
            return cx.push(Confirm::new(question, say!("replace"), Action::Configure(Box::new(settings))));
        }
        Some(Stored::Newer) => return cx.warn(say!("import-newer", file = name)),
        None => match level(&name, bytes, cx) {
            Ok(stored) => stored,
            Err(error) => return cx.push(Faulty(error)),
        },
    };
    if stored.is_ok() {
        cx.notify_too(say!("imported", file = name));
    }
    cx.report(stored);
    cx.go(Move::Then(Action::FilesChanged));
}

fn level(name: &str, bytes: Vec<u8>, cx: &Context) -> Result<Result<(), Trouble>, ReadError> {
    let source = Source::decode(name.to_owned(), bytes)?;
    read(&source, None)?;
    let (folder, name) = (
        cx.profile.levels.clone().unwrap_or_default(),
        Path::new(name).file_name().unwrap_or_default().display(),
    );
    let mut path = folder.join(name.to_string());
    for number in 2.. {
        if !platform::exists(&path) || platform::read(&path).is_ok_and(|old| old.text == source.text) {
            break;
        }
        path = folder.join(format!("{number} {name}"));
    }
    let not_saved = |error: std::io::Error| Trouble::NotSaved {
        file: path.display().to_string(),
        cause: error.to_string(),
    };
    Ok(platform::write(&path, source.text.as_bytes()).map_err(not_saved))
}
