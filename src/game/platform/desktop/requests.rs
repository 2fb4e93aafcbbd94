//! Carries out the game's requests on the desktop (the clipboard, file dialogs and system fonts), and opens
//! the files that are dropped on the window.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::game::platform::action_sender::ActionSender;
use crate::game::platform::interface::{
    Browse, ChosenPath, Copied, FontFound, ImportPath, NoFileDialog, Open, Places, Request,
};
use crate::game::shell::{Action, Phase};
use crate::picture::system_fonts;

/// `rfd` returns `None` both when the user cancels and when the system has no file dialog. Nobody cancels
/// this quickly, so a quicker `None` means that there is no dialog.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped_files.in_set(Phase::Read), handle_requests.in_set(Phase::Draw)));
}

/// The text on the clipboard, for Ctrl+V in a text field.
pub fn clipboard_text(world: &mut World) -> Option<String> {
    world.get_resource_mut::<EguiClipboard>()?.get_text()
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    let mut dropped = Vec::new();
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            dropped.push(Open::Path(path_buf.clone()));
        }
    }
    if !dropped.is_empty() {
        actions.write(Open::Several(dropped).into());
    }
}

fn handle_requests(
    mut requests: MessageReader<Request>,
    mut clipboard: ResMut<EguiClipboard>,
    sender: Res<ActionSender>,
    places: Res<Places>,
) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => {
                // `bevy_egui` logs a failure instead of returning it, so the text is read back to check.
                clipboard.set_text(text);
                sender.send(Copied { succeeded: clipboard.get_text().as_ref() == Some(text) });
            }
            Request::Paste => match clipboard.get_text() {
                Some(text) if !text.trim().is_empty() => sender.send(Open::Text(text)),
                Some(_) | None => sender.send(Open::Nothing),
            },
            Request::Browse(browse) => {
                let (browse, sender) = (browse.clone(), sender.clone());
                let folder = places.levels.clone().unwrap_or_default();
                std::thread::spawn(move || show_file_dialog(browse, &folder, &sender));
            }
            Request::Letters(letters) => {
                let (letters, sender) = (letters.clone(), sender.clone());
                std::thread::spawn(move || find_fonts(&letters, &sender));
            }
            // Only a browser is sent these. The desktop writes files directly, and `window.rs` handles full
            // screen.
            Request::Download(..)
            | Request::ShareFile(..)
            | Request::ForgetLink
            | Request::Install
            | Request::FullScreen(_)
            | Request::Restart { .. } => {}
        }
    }
}

/// Sends each system font that is needed for `letters`. This runs on its own thread, because the first search
/// reads the system's whole list of fonts, which takes too long for a frame.
fn find_fonts(letters: &str, sender: &ActionSender) {
    let mut sent = Vec::new();
    for font in letters.chars().filter_map(system_fonts::with_letter) {
        if !sent.contains(&font.number) {
            sent.push(font.number);
            sender.send(FontFound {
                name: format!("system {}", font.number),
                bytes: font.bytes,
                index: font.index,
            });
        }
    }
}

/// Shows the system's file dialog, blocks until it closes, and sends what was chosen.
fn show_file_dialog(browse: Browse, folder: &Path, sender: &ActionSender) {
    let dialog = rfd::FileDialog::new().set_directory(folder);
    let began = Instant::now();
    let chosen: Option<Vec<Action>> = match &browse {
        Browse::File => dialog.pick_file().map(|path| vec![Open::Path(path).into()]),
        Browse::Files => dialog
            .pick_files()
            .map(|paths| vec![Open::Several(paths.into_iter().map(Open::Path).collect()).into()]),
        Browse::Folder => dialog.pick_folder().map(|path| vec![Open::Path(path).into()]),
        Browse::Import => {
            dialog.pick_files().map(|paths| paths.into_iter().map(|path| ImportPath(path).into()).collect())
        }
        Browse::SaveAs(path) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let dialog = dialog.set_directory(path.parent().unwrap_or(folder)).set_file_name(name);
            dialog.save_file().map(|path| vec![ChosenPath(path).into()])
        }
    };
    if let Some(actions) = chosen {
        for action in actions {
            sender.send(action);
        }
    } else if began.elapsed() < QUICKEST_CANCEL {
        sender.send(NoFileDialog(browse));
    }
}
