//! The game of Cones, in which the player puts down as few cones as will make the car clean all its road.
//!
//! The game has one screen with two states: placing cones, and, while the screen has `Running`, watching the
//! car. The arrow keys move a cursor in the first, and control the timeline in the second.
//!
//! - `placing` has the screen itself, and the actions that change its cones.
//! - `cursor` chooses a cell with the pointer or the keys.
//! - `running` starts and stops the car, and stores a win.
//! - `watching` shows someone else's cones.
//! - `hint` has the hints, and `rules_card` the switch that shows the car's rules.
//! - `panel` lays out the screen, and `card` draws the card of a win.

mod card;
mod cursor;
mod hint;
mod panel;
mod placing;
mod rules_card;
mod running;
mod watching;

use bevy::prelude::*;
pub use placing::PUT_CONE;
pub use rules_card::CAR_RULES;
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
        rules_card::plugin,
        panel::plugin,
        card::plugin,
    ));
}
