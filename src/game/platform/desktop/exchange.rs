//! Dropped files, file dialogs and the clipboard.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::game::Step;
use crate::game::action::{Action, Browse, Effect, Field};
use crate::game::platform::Inbox;
use crate::game::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (take_drops.in_set(Step::Read), serve.in_set(Step::Show)));
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(Action::OpenPath(path_buf.clone()));
        }
    }
}

fn serve(
    mut effects: MessageReader<Effect>,
    mut clipboard: ResMut<EguiClipboard>,
    inbox: Res<Inbox>,
    session: Res<Session>,
) {
    for effect in effects.read() {
        let post = inbox.post(&session.cx.waker);
        match effect {
            Effect::Copy(text) => {
                // The library only logs a failure, so the text is read back.
                clipboard.set_text(text);
                post(Action::Copied { succeeded: clipboard.get_text().as_ref() == Some(text) });
            }
            Effect::Paste => post(
                clipboard
                    .get_text()
                    .filter(|text| !text.trim().is_empty())
                    .map_or(Action::NoClipboard, Action::OpenText),
            ),
            Effect::Browse(browse) => {
                let (browse, folder) =
                    (browse.clone(), session.cx.profile.levels.clone().unwrap_or_default());
                std::thread::spawn(move || ask(&browse, &folder).map(post));
            }
            _ => {}
        }
    }
}

/// Shows the system's file dialog, and waits for its answer.
fn ask(browse: &Browse, folder: &Path) -> Option<Action> {
    let (dialog, began) = (rfd::FileDialog::new().set_directory(folder), Instant::now());
    let chosen = match browse {
        Browse::File | Browse::Import => dialog.pick_file().map(Action::OpenPath),
        Browse::Folder => dialog.pick_folder().map(Action::OpenPath),
        Browse::SaveAs(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let chosen =
                dialog.set_directory(path.parent().unwrap_or(folder)).set_file_name(name).save_file();
            chosen.map(|path| Action::Type(Field::Path, path.display().to_string()))
        }
    };
    // The library does not tell a missing dialog from a cancelled one, but nobody cancels this fast.
    chosen.or((began.elapsed() < Duration::from_millis(400)).then(|| Action::NoFileDialog(browse.clone())))
}
