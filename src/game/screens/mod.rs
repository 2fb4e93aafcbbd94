//! The screens, with a folder and a plugin for each feature.
//!
//! A screen may use everything in `game/` that screens share, and may open another screen. The shared parts never
//! import a screen.

pub mod backup;
pub mod coach;
pub mod daily;
pub mod editor;
pub mod ending;
pub mod endless;
pub mod help;
pub mod home;
mod keys;
pub mod learn;
mod menu_entries;
pub mod packs;
pub mod play;
pub mod sandbox;
pub mod settings;
pub mod share;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        share::plugin,
        backup::plugin,
        coach::plugin,
        daily::plugin,
        editor::plugin,
        ending::plugin,
        endless::plugin,
        learn::plugin,
        packs::plugin,
        play::plugin,
        sandbox::plugin,
        settings::plugin,
        help::plugin,
        home::plugin,
    ));
    app.add_plugins((keys::plugin, menu_entries::plugin));
}
