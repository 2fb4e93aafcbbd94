//! Recovers when the browser takes the graphics away. The game stores its state and has the page reloaded,
//! and Continue then reopens the level that was being played.

use bevy::prelude::*;

use crate::game::platform::{GraphicsLost, Request};
use crate::game::profile::KeepBookmark;
use crate::game::shell::{Do, FollowUp, OpenLevels, StoreUnfinished};

pub fn plugin(app: &mut App) {
    app.add_observer(restart);
}

/// Bookmarks the level even if the player has made no move on it, so that Continue finds it. The editor needs
/// nothing extra, because its work is already stored as a draft.
fn restart(_: On<Do<GraphicsLost>>, levels: OpenLevels, mut commands: Commands) {
    commands.run_schedule(StoreUnfinished);
    if let Some(screen) = levels.screen() {
        commands.bookmark(screen);
    }
    commands.then(Request::Restart { continues: levels.played().is_some() });
}
