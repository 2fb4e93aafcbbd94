//! Gives the player a file. A desktop saves it in the downloads folder, and a browser downloads it.
//!
//! The browser built into a chat app silently ignores downloads. There a dialog offers to send the file to
//! another app, or to copy it as text.

use std::path::Path;

use bevy::prelude::*;

use crate::game::platform::{ABILITIES, FILES, Places, Request};
use crate::game::shell::{
    Act, CloseWith, Do, InSight, MAIN, Navigate, Notices, Offers, Screen, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Button, Panels, cancel, dialog, label};
use crate::level::code;
use crate::level::containers::archive::is_zip;
use crate::text::say;
use crate::workshop::names::free_name;

pub const SAVE_FILE: Verb = Verb::new("do-save-file", "Ctrl+S").while_typing();
pub const SEND_FILE: Verb = Verb::new("do-send-file", "S");

pub fn plugin(app: &mut App) {
    app.add_observer(deliver).add_systems(Settle, offer.in_set(Settling::Offer)).add_dialog(panel);
}

/// Gives the player a file that holds `bytes`.
#[derive(Clone, Debug)]
pub struct Deliver {
    /// The title from which the file's name is made.
    pub name: String,
    /// The file's extension, with its dot.
    pub ending: &'static str,
    pub bytes: Vec<u8>,
}

impl Act for Deliver {}

/// The dialog that is shown in a browser which cannot download files.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Unsaved"))]
struct CannotSaveDialog {
    file: String,
    /// The action that sends the file to another app, if the system can do that.
    send: Option<CloseWith>,
    /// The action that copies the file as text, if it can be written as text.
    copy: Option<CloseWith>,
}

fn deliver(
    on: On<Do<Deliver>>,
    places: Res<Places>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    let Deliver { name, ending, bytes } = &on.action;
    let file = free_name(Path::new(""), name, ending, |_| false).display().to_string();
    if places.is_in_an_app {
        let text = if is_zip(bytes) {
            code::write_export(bytes).ok()
        } else {
            String::from_utf8(bytes.clone()).ok()
        };
        let send =
            places.can_share_files.then(|| CloseWith(Request::ShareFile(file.clone(), bytes.clone()).into()));
        return commands.open(CannotSaveDialog {
            file,
            send,
            copy: text.map(|text| CloseWith(Request::Copy(text).into())),
        });
    }
    if !ABILITIES.has_folders {
        notices.notify_without_replacing(say!("downloaded", file = &file));
        requests.write(Request::Download(file, bytes.clone()));
        return;
    }
    let Some(downloads) = &places.downloads else { return notices.warn(say!("no-storage")) };
    let path = free_name(downloads, name, ending, |path| FILES.is_taken(path));
    let file = path.display().to_string();
    match FILES.write(&path, bytes) {
        Ok(()) => notices.notify_without_replacing(say!("saved-to", file = file)),
        Err(error) => notices.warn(say!("not-saved", file = file, cause = error.to_string())),
    }
}

fn offer(mut dialogs: Query<(&CannotSaveDialog, &mut Offers), With<InSight>>) {
    for (state, mut offers) in &mut dialogs {
        if let Some(send) = &state.send {
            offers.add(SEND_FILE, send.clone());
        }
        if let Some(copy) = &state.copy {
            offers.add(MAIN, copy.clone());
        }
    }
}

fn panel(dialogs: Query<(Entity, &CannotSaveDialog), With<InSight>>, mut panels: Panels) {
    for (screen, state) in &dialogs {
        let mut buttons = vec![cancel()];
        if state.send.is_some() {
            buttons.push(SEND_FILE.into());
        }
        buttons.push(Button::new(MAIN).labelled(say!("copy-as-text")));
        panels.show(screen, |ui, hud| {
            dialog::show(ui, hud, say!("cannot-save-here"), 460.0, buttons, |ui, hud| {
                label::body(ui, hud, say!("cannot-save-here-help", file = &state.file));
            });
        });
    }
}
