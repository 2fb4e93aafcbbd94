//! Giving the player a file: a download in a browser, and a new file among the downloads on a desktop.

use bevy::prelude::*;

use crate::game::platform::{self, ABILITIES, FILES, Places, Request};
use crate::game::shell::{Act, AddVerbs, Do, Notices, Section, Verb};
use crate::level::arrange::free_name;
use crate::text::say;

pub const SAVE_FILE: Verb = Verb::new("do-save-file", "Ctrl+S").while_typing();

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 35, &[SAVE_FILE]).add_observer(deliver);
}

#[derive(Clone, Debug)]
pub struct Deliver {
    /// What the file is named after.
    pub name: String,
    pub ending: &'static str,
    pub bytes: Vec<u8>,
}

impl Act for Deliver {}

fn deliver(
    on: On<Do<Deliver>>,
    places: Res<Places>,
    mut notices: ResMut<Notices>,
    mut requests: MessageWriter<Request>,
) {
    let Deliver { name, ending, bytes } = &on.action;
    if !ABILITIES.has_folders {
        let file = free_name("".as_ref(), name, ending, |_| false).display().to_string();
        notices.notify_too(say!("downloaded", file = &file));
        requests.write(Request::Download(file, bytes.clone()));
        return;
    }
    let Some(downloads) = &places.downloads else { return notices.warn(say!("no-storage")) };
    let path = free_name(downloads, name, ending, |path| FILES.exists(path));
    let file = path.display().to_string();
    match platform::write(&path, bytes) {
        Ok(()) => notices.notify_too(say!("saved-to", file = file)),
        Err(error) => notices.warn(say!("not-saved", file = file, cause = error.to_string())),
    }
}
