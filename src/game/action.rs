//! What the player asks for. Keys, buttons, the pointer and the gamepad all write these messages.

use std::path::PathBuf;

use bevy::prelude::Message;
use bevy_egui::egui::{Pos2, Vec2};

use super::input::keymap::Chord;
use super::session::Stage;
use super::verb::Verb;
use crate::level::{MAX_NAME, MAX_NOTE, ReadError};
use crate::rules::{Cell, Command};
use crate::store::settings::Settings;

#[derive(Message, Clone, Debug)]
pub enum Action {
    Do(Verb),
    /// The meanings of one key. The first that is on offer when its turn comes is taken.
    AnyOf(Vec<Verb>),
    /// A key, for the screen that is waiting to bind one.
    Bind(Chord),
    Pointer(Pointer),
    View(ViewChange),
    /// A place on the timeline, from 0 to 1.
    Seek(f64),
    /// A row of the screen's list.
    Pick(usize),
    Type(Field, String),
    /// The player's typed commands, to be driven from the start and reviewed.
    Drive(Vec<Command>),
    /// The run that came with a share code, to be reviewed but not earned.
    Watch {
        run: Vec<Command>,
        agreed: bool,
    },
    /// The solution, with no second press asked for.
    Demo {
        paused: bool,
    },
    Play(Box<Stage>),
    OpenPath(PathBuf),
    OpenText(String),
    /// A file's name and bytes, where it has no path.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    OpenFile(String, Vec<u8>),
    Import(String, Vec<u8>),
    /// The clipboard is empty, or may not be read.
    NoClipboard,
    /// What became of the text that was handed to the clipboard.
    Copied {
        succeeded: bool,
    },
    OpenDraft {
        id: u64,
        agreed: bool,
    },
    DropDraft {
        id: u64,
        confirmed: bool,
    },
    Save {
        path: PathBuf,
        confirmed: bool,
    },
    /// A name, an author and a note.
    Describe([String; 3]),
    /// Undo until this many commands are left.
    Rewind(usize),
    Show(Box<ReadError>),
    ForgetLevel,
    Configure(Box<Settings>),
    FilesChanged,
    /// Another window may have stored something.
    StoreChanged,
    /// Leaves, whatever is unstored.
    Quit,
    /// The system has no file dialog to show.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    NoFileDialog(Browse),
}

/// What the pointer does on the board. Places are in cells from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Hover(Option<Pos2>),
    Click(Pos2),
    Swipe(Vec2),
    /// The start of a stroke. The right button paints the `opposite` tile.
    Down {
        at: Pos2,
        opposite: bool,
    },
    Drag(Pos2),
    Up,
    /// A second finger has come down, so the stroke was the start of a pinch.
    Cancel,
}

/// The cell at a place, which may lie beyond the board's right or bottom edge.
pub fn cell_at(at: Pos2) -> Option<Cell> {
    (at.x >= 0.0 && at.y >= 0.0).then(|| Cell::new((at.y + 1.0) as usize, (at.x + 1.0) as usize)).flatten()
}

/// A move of the camera. Distances are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewChange {
    Zoom { factor: f32, around: Option<Pos2> },
    Pan(Vec2),
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Name,
    Author,
    Note,
    Commands,
    Path,
}

impl Field {
    /// The most characters that it shows.
    pub fn limit(self) -> usize {
        match self {
            Self::Name | Self::Author => MAX_NAME,
            Self::Note | Self::Commands | Self::Path => MAX_NOTE,
        }
    }
}

/// What the session asks of the world outside it.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Cue),
    View(ViewChange),
    Copy(String),
    Paste,
    Browse(Browse),
    /// A file's name and bytes, for a browser to save.
    Download(String, Vec<u8>),
    Quit,
}

/// What a file dialog chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Browse {
    File,
    Folder,
    Import,
    SaveAs(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Command(Command),
    Bump,
    Undo,
    Win,
    Par,
    Brush,
}
