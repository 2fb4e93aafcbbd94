//! Taking the player's things in and out as the files that the desktop stores.

use std::path::Path;

use super::{Context, Move};
use crate::game::action::{Action, Effect};
use crate::game::platform;
use crate::game::screens::dialogs::Faulty;
use crate::level::source::Source;
use crate::level::{ReadError, read};
use crate::store::drafts::Drafts;
use crate::store::progress::Progress;
use crate::store::settings::Settings;
use crate::store::{Document, Trouble, from_bytes, to_file};
use crate::text::say;

pub fn export(cx: &mut Context) {
    let profile = &cx.profile;
    let drafts = (!profile.drafts.0.is_empty()).then(|| to_file(&*profile.drafts));
    let documents =
        [to_file(&*profile.progress), to_file(&*profile.settings)].into_iter().chain(drafts).flatten();
    let slots = profile.shelves.iter().flat_map(|pack| &pack.slots).filter(|slot| slot.case == 0);
    let level =
        |file: &Path| Some((file.file_name()?.display().to_string(), platform::read(file).ok()?.text));
    let files: Vec<(String, String)> =
        documents.chain(slots.filter_map(|slot| level(slot.file.as_deref()?))).collect();
    cx.notify(say!("exported", count = files.len()));
    files.into_iter().for_each(|(name, text)| cx.effect(Effect::Download(name, text.into_bytes())));
}

/// Tells a file by its content. Results and drafts are merged in, and a level never replaces another.
pub fn import(name: String, bytes: Vec<u8>, cx: &mut Context) {
    let stored = if let Ok(progress) = from_bytes::<Progress>(name.clone(), bytes.clone()) {
        cx.profile.progress.update(|own| own.absorb(progress.clone()))
    } else if let Ok(drafts) = from_bytes::<Drafts>(name.clone(), bytes.clone()) {
        cx.profile.drafts.update(|own| own.absorb(drafts.clone()))
    } else {
        match from_bytes::<Settings>(name.clone(), bytes.clone()) {
            Ok(settings) => cx.profile.configure(|own| own.clone_from(&settings)),
            Err(Trouble::Newer { .. }) => {
                return cx.warn(say!("import-newer", file = name));
            }
            Err(_) => match level(&name, bytes, cx) {
                Ok(stored) => stored,
                Err(error) => return cx.push(Faulty(error)),
            },
        }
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
