//! Dropped files, file dialogs and the clipboard.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::game::platform::inbox::Post;
use crate::game::platform::seam::{
    Browse, ChosenPath, Copied, FontFound, ImportPath, NoFileDialog, Open, Places, Request,
};
use crate::game::shell::{Action, Phase};
use crate::picture::system_fonts;

/// The library does not tell a missing dialog from a cancelled one, but nobody cancels this fast.
const TOO_SOON: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (take_drops.in_set(Phase::Read), serve.in_set(Phase::Draw)));
}

/// What Ctrl+V puts into a text field.
pub fn clipboard_text(world: &mut World) -> Option<String> {
    world.get_resource_mut::<EguiClipboard>()?.get_text()
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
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

fn serve(
    mut requests: MessageReader<Request>,
    mut clipboard: ResMut<EguiClipboard>,
    post: Res<Post>,
    places: Res<Places>,
) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => {
                // The library only logs a failure, so the text is read back.
                clipboard.set_text(text);
                post.send(Copied { succeeded: clipboard.get_text().as_ref() == Some(text) });
            }
            Request::Paste => match clipboard.get_text() {
                Some(text) if !text.trim().is_empty() => post.send(Open::Text(text)),
                Some(_) | None => post.send(Open::Nothing),
            },
            Request::Browse(browse) => {
                let (browse, post) = (browse.clone(), post.clone());
                let folder = places.levels.clone().unwrap_or_default();
                std::thread::spawn(move || ask(browse, &folder, &post));
            }
            Request::Letters(letters) => {
                let (letters, post) = (letters.clone(), post.clone());
                std::thread::spawn(move || find_fonts(&letters, &post));
            }
            // A file that is saved here is already on the player's disk, and the rest is only asked of a page.
            Request::Download(..)
            | Request::ShareFile(..)
            | Request::ForgetLink
            | Request::Install
            | Request::FullScreen(_)
            | Request::Restart { .. } => {}
        }
    }
}

/// The first search reads the system's list of fonts, which takes too long for a frame.
fn find_fonts(letters: &str, post: &Post) {
    let mut sent = Vec::new();
    for font in letters.chars().filter_map(system_fonts::with_letter) {
        if !sent.contains(&font.number) {
            sent.push(font.number);
            post.send(FontFound {
                name: format!("system {}", font.number),
                bytes: font.bytes,
                index: font.index,
            });
        }
    }
}

/// Shows the system's file dialog, and waits for its answer.
fn ask(browse: Browse, folder: &Path, post: &Post) {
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
            post.send(action);
        }
    } else if began.elapsed() < TOO_SOON {
        post.send(NoFileDialog(browse));
    }
}
