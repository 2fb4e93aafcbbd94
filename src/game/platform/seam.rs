//! What passes between the game and its host.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use crate::game::shell::Act;
use crate::store::disk::{Disk, Folders};
use crate::store::{Memory, Store};

/// The least size in which every screen has room to spare, in points.
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(560.0, 540.0);

/// What a host can do, and the messages that speak of it.
pub struct Abilities {
    pub has_threads: bool,
    pub can_quit: bool,
    /// Whether the player can reach the game's files as folders.
    pub has_folders: bool,
    pub can_print: bool,
    /// Whether the game has an address that others can open.
    pub has_links: bool,
    /// Whether the game lies in a page, which has text fields and a full screen of its own.
    pub is_a_page: bool,
    /// Whether it can write a workbook for Excel.
    pub has_spreadsheets: bool,
    pub share_message: &'static str,
}

/// Where the player's things are kept.
#[derive(Resource)]
pub struct Places {
    pub data: Store,
    pub config: Store,
    /// The user's levels folder. With none, nothing outlives the window.
    pub levels: Option<PathBuf>,
    /// The folder of Recently removed. There is one wherever there is a levels folder.
    pub removed: Option<PathBuf>,
    /// Where an export goes. With none, the host is asked to download its files.
    pub downloads: Option<PathBuf>,
    /// Whether the game runs in a chat's or another app's own browser, which ignores downloads.
    pub is_in_an_app: bool,
    /// Whether the system has a sheet for sending a file to another app.
    pub can_share_files: bool,
    /// The tag of the system's language.
    pub language: Option<String>,
    /// Whether the keyboard has Cmd where others have Ctrl.
    pub is_apple: bool,
}

impl Places {
    pub fn in_memory() -> Self {
        let store = Store(Arc::new(Memory::default()));
        Self {
            data: store.clone(),
            config: store,
            levels: None,
            removed: None,
            downloads: None,
            is_in_an_app: false,
            can_share_files: false,
            language: None,
            is_apple: false,
        }
    }
}

impl From<Folders> for Places {
    fn from(folders: Folders) -> Self {
        let store = |folder: &PathBuf| Store(Arc::new(Disk(folder.clone())));
        let levels = Some(folders.levels());
        Self {
            data: store(&folders.data),
            config: store(&folders.config),
            levels,
            removed: Some(folders.removed()),
            downloads: Some(folders.downloads),
            ..Self::in_memory()
        }
    }
}

/// What the game asks of its host.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Paste,
    Browse(Browse),
    /// A file's name and bytes, for a browser to save.
    Download(String, Vec<u8>),
    /// The same, for the system's share sheet.
    ShareFile(String, Vec<u8>),
    /// Takes a link that opened nothing out of the address, so that a reload does not show its fault again.
    ForgetLink,
    /// Has the browser offer to install the site as an app.
    Install,
    /// Fonts for these letters, which the game's own fonts lack. Each comes back as a [`FontFound`].
    Letters(String),
    FullScreen(bool),
    /// Starts the game afresh, and perhaps presses Continue.
    Restart {
        continues: bool,
    },
}

/// What a file dialog chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Browse {
    File,
    Files,
    Folder,
    Import,
    SaveAs(PathBuf),
}

/// The files and folders whose changes the game wants to hear of.
#[derive(Resource, Default, PartialEq)]
pub struct Watched(pub Vec<PathBuf>);

/// Whether leaving now would lose something.
#[derive(Resource, Default, PartialEq)]
pub struct HasUnstored(pub bool);

/// What a screen reader is told.
#[derive(Resource, Default, PartialEq)]
pub struct Announcement {
    /// The lines that describe the screen, to be read at will.
    pub on_show: Vec<String>,
    /// What is said aloud, whenever it changes.
    pub news: String,
    /// The tag of the language that the game speaks.
    pub language: &'static str,
}

/// Whether the game fills the screen. A page tells of changes by sending it as an action.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FullScreen {
    #[default]
    Off,
    On,
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code))]
    Unavailable,
}

/// How many times Back could be pressed, so that a browser's own Back can do the same.
#[derive(Resource, Default, PartialEq)]
pub struct Depth(pub usize);

/// The text fields that a page is to lay over the game.
#[derive(Resource, Default)]
pub struct PageFields(pub Vec<PageField>);

/// Only a real element of a page works with every input method, clipboard and phone's keyboard.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageField {
    pub id: &'static str,
    pub label: String,
    pub text: String,
    /// Its left, top, width and height, in the page's pixels.
    pub place: [f32; 4],
    pub font_size: f32,
    pub ink: String,
    pub is_multiline: bool,
    pub takes_focus: bool,
}

/// What a [`PageField`] holds now.
#[derive(Clone, Debug)]
pub struct FieldEdited {
    pub id: String,
    pub text: String,
}

/// Nothing can be drawn any more.
#[derive(Clone, Debug)]
pub struct GraphicsLost;

/// How safe what is stored is. A page tells of changes by sending it as an action.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum Keeping {
    #[default]
    Safe,
    /// The browser has refused to promise that it will keep it.
    AtRisk,
    /// The same, in a browser that can install the site, and keeps an installed one's storage.
    AtRiskUntilInstalled,
    /// The same, on an iPhone or an iPad. The app that is installed there starts with empty storage of its own.
    AtRiskOnIos,
}

/// The game has started as an installed app that shares no storage with the browser.
#[derive(Clone, Debug)]
pub struct NewlyInstalled;

#[derive(Clone, Debug)]
pub struct FontFound {
    pub name: String,
    pub bytes: &'static [u8],
    /// Which font of the file it is.
    pub index: u32,
}

/// Something that has been picked, dropped or pasted.
#[derive(Clone, Debug)]
pub enum Open {
    Path(PathBuf),
    Text(String),
    /// A file's name and bytes, where it has no path.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    File(String, Vec<u8>),
    /// Files that were dropped or picked together.
    Several(Vec<Open>),
    /// The clipboard is empty, or may not be read.
    Nothing,
}

/// A file to be taken in among the player's own things.
#[derive(Clone, Debug)]
pub struct Import {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The same, from where it is on the disk.
#[derive(Clone, Debug)]
pub struct ImportPath(pub PathBuf);

/// Where the system's dialog says to save.
#[derive(Clone, Debug)]
pub struct ChosenPath(pub PathBuf);

/// The system has no file dialog to show.
#[derive(Clone, Debug)]
pub struct NoFileDialog(pub Browse);

/// What became of the text that was handed to the clipboard.
#[derive(Clone, Debug)]
pub struct Copied {
    pub succeeded: bool,
}

/// Something that is [`Watched`] has changed.
#[derive(Clone, Debug)]
pub struct FilesChanged;

/// Another window may have stored something.
#[derive(Clone, Debug)]
pub struct StoreChanged;

impl Act for Request {}
impl Act for Open {}
impl Act for Import {}
impl Act for ImportPath {}
impl Act for ChosenPath {}
impl Act for NoFileDialog {}
impl Act for Copied {}
impl Act for FilesChanged {}
impl Act for StoreChanged {}
impl Act for FullScreen {}
impl Act for FieldEdited {}
impl Act for GraphicsLost {}
impl Act for Keeping {}
impl Act for NewlyInstalled {}
impl Act for FontFound {}

/// The host could not do what was asked, for the reason in this message.
#[derive(Clone, Debug)]
pub struct Refused(pub &'static str);

impl Act for Refused {}
