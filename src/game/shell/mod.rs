//! The framework that every screen runs in: the stack of open screens, and the way that the player's actions
//! reach them. The shell knows about no particular feature.
//!
//! A key press is followed through these files, which is also a good order to read them in:
//!
//! - `keymap` finds the [`Verb`]s that the key is bound to. A verb is something that has a key and a button,
//!   such as Undo.
//! - `verb` defines verbs, and the [`Offers`] in which each screen says which action a verb gives there.
//! - `press` picks the first of the key's verbs that the top screen offers.
//! - `action` defines an [`Action`], and the event [`Do`] by which a feature receives one.
//! - `dispatch` applies actions one at a time, and runs the [`Settle`] schedule after each.
//!
//! The other files:
//!
//! - `screen` has the components of a screen and the [`Stack`], and `navigation` opens and closes screens.
//! - `open_level` has the component that says which level a screen is about.
//! - `schedule` sets the order of all systems.
//! - `notices` has the short messages that show over the board, and `confirm` the dialog that asks yes or no.
//! - `task` runs long jobs in the background, and `work` shows a progress dialog while the player waits for
//!   one.
//! - `clock` gives animations their time, and decides when the window may sleep.
//! - `seeds_and_time` gives random seeds and the time of day, in a way that tests can control.

mod action;
mod clock;
mod confirm;
mod dispatch;
mod keymap;
mod navigation;
mod notices;
mod open_level;
mod press;
mod schedule;
mod screen;
mod seeds_and_time;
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
pub use open_level::{NextOverride, OpenLevel, OpenLevels, Role, Subtitle};
pub use schedule::{Phase, Settle, Settling, StoreUnfinished, add_sequential_schedule};
pub use screen::{AwaitsKey, ByTouch, Focus, InSight, Screen, Stack, Top, WantsText};
pub use seeds_and_time::{Seeds, WallClock};
pub use task::{AddJob, Compute, Pending, Task, Workers};
pub use verb::{BACK, KeySection, MAIN, NEXT, Offers, PASTE, Press, QUIT, REDO, RESTART, UNDO, Verb, Verbs};
pub use work::{Prepare, Working};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        clock::plugin,
        seeds_and_time::plugin,
        verb::plugin,
        notices::plugin,
        navigation::plugin,
        dispatch::plugin,
        press::plugin,
        confirm::plugin,
        work::plugin,
    ));
}
