//! Opening levels from the command line, a path or pasted text, and following their files.

use std::path::Path;
use std::sync::Arc;

use super::{Context, Move, Secrecy, Stage, transfer};
use crate::game::action::{Action, Field};
use crate::game::platform;
use crate::game::screens::dialogs::Faulty;
use crate::game::screens::editor::{Editor, Origin};
use crate::level::pack::{Home, Opening, Pack, Slot};
use crate::level::source::Source;
use crate::level::{Fault, ReadError, commands, read};
use crate::rules::Command;
use crate::text::say;

pub fn begin(opening: Opening, cx: &mut Context) {
    match opening {
        Opening::Menu => {}
        Opening::Pack { pack, run } => drop(open(pack, run, cx)),
        Opening::Edit(slot) => {
            if let Ok((level, _)) = slot.content {
                Secrecy::reveal_edited(&level, cx);
                Editor::open(Origin { level, text: slot.text, file: slot.file }, None, cx);
            }
        }
        Opening::New(file) => Editor::open_blank(file, cx),
        Opening::Demo { pack, paused } => {
            if open(pack, None, cx).is_some() {
                cx.go(Move::Then(Action::Demo { paused }));
            }
        }
    }
}

/// Opens the first level that can be played, or else says what is wrong with the first file.
fn open(pack: Pack, run: Option<Vec<Command>>, cx: &mut Context) -> Option<()> {
    let pack = Arc::new(pack);
    let faulty = pack.slots.iter().filter(|slot| slot.content.is_err()).count();
    let Some(stage) = Stage::all(&pack).next() else {
        cx.push(Faulty(pack.slots.first()?.content.clone().err()?));
        return None;
    };
    cx.go(Move::Open(stage));
    if let Some(run) = run
        && !run.is_empty()
    {
        cx.go(Move::Then(Action::Watch { run, agreed: false }));
    }
    if faulty > 0 {
        cx.warn(say!("faulty-files", count = faulty));
    }
    cx.opened = Some(pack);
    Some(())
}

pub fn path(path: &Path, cx: &mut Context) {
    if path.is_dir() {
        match platform::open_pack(path) {
            pack if pack.slots.is_empty() => {
                cx.push(Faulty(ReadError::new(path.display(), Fault::NoLevelFiles, None)))
            }
            pack => drop(open(pack, None, cx)),
        }
    } else {
        source(platform::read(path), Some(path), cx);
    }
}

/// Pasted text is a level, or else a command list for the level that is open.
pub fn text(text: String, cx: &mut Context) {
    let pasted = Source::decode(cx.profile.language.say(&say!("pasted")), text.into_bytes());
    let is_list = |source: &&Source| {
        read(source, None).is_err() && commands::read(&source.text).is_ok_and(|list| !list.is_empty())
    };
    let on_puzzle = cx.played().is_some_and(|stage| stage.level.setup.puzzle().is_some());
    match pasted.as_ref().ok().filter(is_list).filter(|_| on_puzzle) {
        Some(list) => cx.go(Move::Then(Action::Type(Field::Commands, list.text.clone()))),
        None => source(pasted, None, cx),
    }
}

pub fn source(source: Result<Source, ReadError>, file: Option<&Path>, cx: &mut Context) {
    let source = match source {
        Ok(source) => source,
        Err(error) => return cx.push(Faulty(error)),
    };
    match read(&source, None) {
        Err(_) if transfer::is_stored_file(&source) => transfer::offer(source, cx),
        Err(error) => cx.push(Faulty(error)),
        Ok(reading) => {
            let home = file.map_or(Home::Nowhere, |file| Home::Path(file.to_owned()));
            open(Pack { home, slots: Slot::all(&source, &reading, file) }, reading.first.run, cx);
        }
    }
}

/// Makes the level under the editor follow the file that it was just saved to, if it was RON with no file.
///
/// That is how a browser opens a file, and Back should show what was saved.
pub fn adopt_saved(file: &Path, cx: &mut Context) {
    let [.., (_, beneath), _] = &mut cx.stages[..] else { return };
    if *beneath.home() != Home::Nowhere || beneath.text.is_none() {
        return;
    }
    let slot = Slot { file: Some(file.to_owned()), ..Slot::new(beneath.level.clone()) };
    beneath.pack = Arc::new(Pack { home: Home::Path(file.to_owned()), slots: vec![slot] });
    beneath.index = 0;
    cx.opened = None;
}

/// Reads again what is on show: the open level's file, or in the menu the packs.
pub fn refresh(cx: &mut Context) {
    let Some(stage) = cx.stage().cloned() else {
        cx.profile.reload();
        cx.profile.read_shelves();
        if let Some(Home::Path(path)) = cx.opened.as_ref().map(|pack| pack.home.clone()) {
            cx.opened = Some(Arc::new(platform::open_pack(&path)));
        }
        return;
    };
    let Some((file, case)) = stage.file() else { return };
    let slots = platform::read(file).and_then(|source| {
        Ok(Slot::all(&source, &read(&source, Some(stage.level.setup.kind()))?, Some(file)))
    });
    let slots = match slots {
        Ok(slots) => slots,
        Err(error) => return cx.file_error = Some(error),
    };
    cx.file_error = None;
    let Some(fresh) = slots.get(case).or(slots.first()).and_then(|slot| stage.holding(slot)) else { return };
    match cx.stage_mut() {
        Some(stage) if stage.key == fresh.key => *stage = fresh,
        _ => cx.go(Move::Open(fresh)),
    }
}
