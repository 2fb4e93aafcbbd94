//! Cones: put down as few as will make the car clean all its road.
//!
//! One screen has two states. While it is `Running`, the arrows belong to the timeline, and otherwise to a cursor.

mod card;
mod cursor;
mod hint;
mod panel;
mod placing;
mod running;
mod watching;

use bevy::prelude::*;
pub use placing::PUT_CONE;
pub use running::RUN_CAR;

use crate::game::shell::Verb;

pub const CONES: Verb = Verb::new("do-cones", "O");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        placing::plugin,
        cursor::plugin,
        running::plugin,
        watching::plugin,
        hint::plugin,
        panel::plugin,
        card::plugin,
    ));
}
