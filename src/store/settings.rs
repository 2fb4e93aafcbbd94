//! The player's choices.

use serde::{Deserialize, Serialize};

use super::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Shows the commands left at all times, which reveals each level that is played.
    pub show_commands_left: bool,
    /// Hides par until a level is won, so that a class can guess it.
    pub hide_par: bool,
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const VERSION: u32 = 1;
}
