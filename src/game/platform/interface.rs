//! The types that pass between the game and its host, which is the desktop or the browser: the game's
//! requests, the resources that the host reads, and the actions that the host sends.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;

use crate::game::shell::Act;
use crate::store::disk::{Disk, Folders};
use crate::store::{Memory, Store};

/// The smallest window in which every screen fits comfortably, in points.
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(560.0, 540.0);

/// What a host can do. Screens check these to decide what to offer.
pub struct Abilities {
    pub has_threads: bool,
    pub can_quit: bool,
    /// Whether the player can reach the game's files as folders.
    pub has_folders: bool,
    pub can_print: bool,
    /// Whether the game runs in a web page, which supplies the text fields and controls full screen.
    pub is_a_page: bool,
    /// Whether the host can write a workbook for Excel.
    pub has_spreadsheets: bool,
}

/// Where the player's data is stored, and the facts about their system that are found at start-up.
#[derive(Resource)]
pub struct Places {
    pub data: Store,
    pub config: Store,
    /// The user's levels folder. `None` if no storage is available, in which case everything is lost when the
    /// game closes.
    pub levels: Option<PathBuf>,
    /// The folder behind Recently removed. It is `Some` whenever `levels` is.
    pub removed: Option<PathBuf>,
    /// The folder that exports are written to. If `None`, the host is asked to download them instead.
    pub downloads: Option<PathBuf>,
    /// Whether the game runs in the browser built into another app, such as a chat app. Those ignore
    /// downloads.
    pub is_in_an_app: bool,
    /// Whether the system has a share sheet, which sends a file to another app.
    pub can_share_files: bool,
    /// The system's language tag, such as `ko-KR`.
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
    /// Puts text on the clipboard. The host answers with [`Copied`].
    Copy(String),
    /// Reads the clipboard. The host answers with [`Open`].
    Paste,
    /// Shows a file dialog.
    Browse(Browse),
    /// A file's name and bytes, for a browser to save.
    Download(String, Vec<u8>),
    /// A file's name and bytes, for the system's share sheet to send to another app.
    ShareFile(String, Vec<u8>),
    /// Removes a faulty link from the address bar, so that reloading the page does not show its error again.
    ForgetLink,
    /// Asks the browser to offer to install the site as an app.
    Install,
    /// Asks for fonts that have these letters, which the game's own fonts lack. Each font comes back as a
    /// [`FontFound`].
    Letters(String),
    FullScreen(bool),
    /// Reloads the page. If `continues` is true, the game then presses Continue to return to where the player
    /// was.
    Restart {
        continues: bool,
    },
}

/// What the user is asked to choose in a file dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Browse {
    File,
    Files,
    Folder,
    Import,
    SaveAs(PathBuf),
}

/// The files and folders to watch. The host sends [`FilesChanged`] when one of them changes.
#[derive(Resource, Default, PartialEq)]
pub struct Watched(pub Vec<PathBuf>);

/// True if quitting now would lose something that has not been stored.
#[derive(Resource, Default, PartialEq)]
pub struct HasUnstored(pub bool);

/// What a screen reader is told.
#[derive(Resource, Default, PartialEq)]
pub struct Announcement {
    /// The lines that describe the screen, which the user can browse with the screen reader.
    pub on_show: Vec<String>,
    /// The text that is spoken aloud each time it changes.
    pub news: String,
    /// The tag of the language that the text is in.
    pub language: &'static str,
}

/// Whether the game fills the screen. In a browser, the page reports each change by sending this as an
/// action.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FullScreen {
    #[default]
    Off,
    On,
    #[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code))]
    Unavailable,
}

/// How many times Back can be pressed before the main menu is reached. The page keeps that many entries in
/// the browser's history, so that the browser's Back button works like the game's.
#[derive(Resource, Default, PartialEq)]
pub struct HistoryDepth(pub usize);

/// The text fields that the web page should lay over the canvas in this frame.
#[derive(Resource, Default)]
pub struct PageFields(pub Vec<PageField>);

/// A text field that is shown as an HTML element, because only those work with every input method, clipboard
/// and phone keyboard.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageField {
    pub id: &'static str,
    pub label: String,
    pub text: String,
    /// The field's left, top, width and height, in CSS pixels.
    pub place: [f32; 4],
    pub font_size: f32,
    /// The colour of the text, as CSS.
    pub ink: String,
    pub is_multiline: bool,
    pub takes_focus: bool,
    /// The shortcuts of dialogs, such as `Ctrl+S`, which the field must pass on to the game.
    pub shortcuts: Vec<String>,
}

/// The user has pressed one of the shortcuts of a [`PageField`].
#[derive(Clone, Debug)]
pub struct FieldShortcut(pub String);

/// The user has changed the text of a [`PageField`].
#[derive(Clone, Debug)]
pub struct FieldEdited {
    pub id: String,
    pub text: String,
}

/// The browser has taken away the WebGL context, so nothing more can be drawn.
#[derive(Clone, Debug)]
pub struct GraphicsLost;

/// Whether the browser might delete the player's stored data. The page reports each change by sending this as
/// an action.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum Keeping {
    #[default]
    Safe,
    /// The browser has refused to make the site's storage persistent.
    AtRisk,
    /// Storage is not persistent, but this browser can install the site as an app, and would then keep it.
    AtRiskUntilInstalled,
    /// Storage is not persistent, on an iPhone or an iPad. Installing helps, but the installed app starts
    /// with empty storage of its own.
    AtRiskOnIos,
}

/// The game has started as an installed app that shares no storage with the browser.
#[derive(Clone, Debug)]
pub struct NewlyInstalled;

/// A browser has fetched the messages of the chosen language, so text that is in another has to be made again.
#[derive(Clone, Debug)]
pub struct MessagesArrived;

/// A font that the host has found in answer to [`Request::Letters`].
#[derive(Clone, Debug)]
pub struct FontFound {
    pub name: String,
    pub bytes: &'static [u8],
    /// The font's index within `bytes`, since one file can hold several fonts.
    pub index: u32,
}

/// Asks the game to open something that the user has picked, dropped or pasted.
#[derive(Clone, Debug)]
pub enum Open {
    Path(PathBuf),
    Text(String),
    /// A file's name and bytes. A browser gives these instead of a path.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    File(String, Vec<u8>),
    /// Files that were dropped or picked together.
    Several(Vec<Open>),
    /// The clipboard is empty, or the game is not allowed to read it.
    Nothing,
}

/// Asks the game to import a file into the player's own progress and levels.
#[derive(Clone, Debug)]
pub struct Import {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Like [`Import`], for a file that the game has yet to read from disk.
#[derive(Clone, Debug)]
pub struct ImportPath(pub PathBuf);

/// The path that the user chose in the system's Save As dialog.
#[derive(Clone, Debug)]
pub struct ChosenPath(pub PathBuf);

/// The system has no file dialog to show.
#[derive(Clone, Debug)]
pub struct NoFileDialog(pub Browse);

/// Says whether a [`Request::Copy`] reached the clipboard.
#[derive(Clone, Debug)]
pub struct Copied {
    pub succeeded: bool,
}

/// One of the [`Watched`] files or folders has changed.
#[derive(Clone, Debug)]
pub struct FilesChanged;

/// Another window or tab of the game may have changed the stored documents.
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
impl Act for FieldShortcut {}
impl Act for GraphicsLost {}
impl Act for Keeping {}
impl Act for NewlyInstalled {}
impl Act for FontFound {}
impl Act for MessagesArrived {}

/// The host could not carry out a request. Holds the id of the message that says why.
#[derive(Clone, Debug)]
pub struct Refused(pub &'static str);

impl Act for Refused {}
