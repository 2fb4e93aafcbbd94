//! How things end: a pack on its scorecard, and the campaign on a finale with the credits.

mod finale;
mod onward;
mod scorecard;
mod stage;
mod standing;

use bevy::prelude::*;
pub use finale::CREDITS;
pub use scorecard::SCORECARD;
pub use standing::Ending;

pub fn plugin(app: &mut App) {
    app.add_plugins((scorecard::plugin, finale::plugin, onward::plugin));
}
