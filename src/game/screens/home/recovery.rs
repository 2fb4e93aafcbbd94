//! Coming back, by way of Continue, when the graphics have been lost.

use bevy::prelude::*;

use crate::game::platform::{GraphicsLost, Request};
use crate::game::profile::KeepBookmark;
use crate::game::shell::{Do, FollowUp, OpenLevels, Store};

pub fn plugin(app: &mut App) {
    app.add_observer(restart);
}

/// The level is bookmarked even if nothing has been done on it. Work in the editor is already a draft.
fn restart(_: On<Do<GraphicsLost>>, levels: OpenLevels, mut commands: Commands) {
    commands.run_schedule(Store);
    if let Some(screen) = levels.screen() {
        commands.bookmark(screen);
    }
    commands.then(Request::Restart { continues: levels.played().is_some() });
}
