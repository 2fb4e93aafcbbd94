//! The stack of screens, and how actions reach them. It knows no feature.

mod action;
mod clock;
mod confirm;
mod dispatch;
mod keymap;
mod navigation;
mod notices;
mod open_level;
mod outside;
mod press;
mod schedule;
mod screen;
mod task;
mod verb;
mod work;

pub use action::{Act, Action, Do, FollowUp};
use bevy::prelude::*;
pub use clock::{Awake, Clock, Tick};
pub use confirm::Confirm;
pub use dispatch::apply;
pub use keymap::{Bind, Chord, Keymap};
pub use navigation::{Close, CloseLevel, CloseWith, GoTo, LevelStarted, Lobby, Navigate};
pub use notices::{Notices, Notify, Question};
pub use open_level::{OpenLevel, OpenLevels, Role, Sequel, Subtitle};
pub use outside::{Seeds, WallClock};
pub use schedule::{Phase, Settle, Settling, Store, add_sequential_schedule};
pub use screen::{AwaitsKey, ByTouch, Focus, InSight, Screen, Stack, Top, WantsText};
pub use task::{AddJob, Compute, Pending, Task, Workers};
pub use verb::{BACK, KeySection, MAIN, NEXT, Offers, PASTE, Press, QUIT, REDO, RESTART, UNDO, Verb, Verbs};
pub use work::{Prepare, Working};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        clock::plugin,
        outside::plugin,
        verb::plugin,
        notices::plugin,
        navigation::plugin,
        dispatch::plugin,
        press::plugin,
        confirm::plugin,
        work::plugin,
    ));
}
