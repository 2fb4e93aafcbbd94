//! What differs between the desktop and the browser: storage, files, the clipboard and the graphics device.
//!
//! Both halves export the same names. Clocks need no seam, since Bevy's and jiff's work in both.

#[cfg_attr(target_family = "wasm", path = "web.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod host;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
pub use host::{
    IS_WEB, exists, language, link, open_pack, places, plugin, prepare, read, renderer, shelves, write,
};

use super::Step;
use super::action::Action;
use super::session::Waker;
use crate::store::disk::{Disk, Folders};
use crate::store::{Memory, Store};

/// The part that needs no window.
pub fn core_plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Inbox { sender, receiver: Mutex::new(receiver) })
        .add_systems(Update, collect.in_set(Step::Read))
        .add_plugins(host::core_plugin);
}

/// Where the player's things are kept.
pub struct Places {
    pub data: Store,
    pub config: Store,
    /// The user's levels folder. With none, nothing outlives the window.
    pub levels: Option<PathBuf>,
}

impl Places {
    pub fn in_memory() -> Self {
        let store = Store(Arc::new(Memory::default()));
        Self { data: store.clone(), config: store, levels: None }
    }
}

impl From<Folders> for Places {
    fn from(folders: Folders) -> Self {
        let store = |folder: &PathBuf| Store(Arc::new(Disk(folder.clone())));
        Self { data: store(&folders.data), config: store(&folders.config), levels: Some(folders.levels()) }
    }
}

/// Actions from outside the frame: another thread, or the page.
#[derive(Resource)]
struct Inbox {
    sender: Sender<Action>,
    receiver: Mutex<Receiver<Action>>,
}

impl Inbox {
    /// A way to post an action that also wakes the window.
    fn post(&self, waker: &Waker) -> impl Fn(Action) + Send + use<> {
        let (sender, waker) = (self.sender.clone(), waker.clone());
        move |action| sender.send(action).into_iter().for_each(|()| waker.wake())
    }
}

fn collect(inbox: Res<Inbox>, mut actions: MessageWriter<Action>) {
    actions.write_batch(inbox.receiver.lock().unwrap_or_else(PoisonError::into_inner).try_iter());
}
