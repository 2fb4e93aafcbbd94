//! The game in words: what each step has led to, what a machine does, and what a screen reader is told.

mod steps;
mod tips;

use bevy::prelude::*;
pub use steps::Bearings;

use super::platform::Announcement;
use super::profile::Locale;
use super::ui::{Laying, Layout, Output};

pub fn plugin(app: &mut App) {
    app.add_plugins((steps::plugin, tips::plugin)).add_systems(Layout, announce.in_set(Laying::Finish));
}

fn announce(output: Res<Output>, locale: Res<Locale>, mut announcement: ResMut<Announcement>) {
    announcement.set_if_neq(Announcement { words: output.spoken.join("\n"), language: locale.0.tag() });
}
