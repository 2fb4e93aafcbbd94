//! Keeping a painted board as a draft for as long as it is unsaved.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::file::LevelFile;
use crate::game::profile::Stored;
use crate::game::shell::{Notices, Settle, Settling, WallClock};
use crate::level::{Level, code, ron};
use crate::store::drafts::{self, Drafts};

pub fn plugin(app: &mut App) {
    // In this order, so that work which one screen hands to another is never without a draft.
    app.add_systems(Settle, (keep, discard).chain().in_set(Settling::Keep));
}

/// A screen's unsaved work, and the stored draft that stands for it.
#[derive(Component, Default)]
pub struct Draft {
    /// The level, unless it is saved.
    pub unsaved: Option<Level>,
    /// The file that it is meant for.
    pub file: Option<LevelFile>,
    /// The folder of the pack that it is meant for, while it has no file.
    pub folder: Option<PathBuf>,
    /// The RON that it was read from.
    pub text: Option<Arc<str>>,
    kept: Option<(u64, Level)>,
}

impl Draft {
    /// Goes on with the stored draft `id`, which holds `level`.
    pub fn taking_up(id: u64, level: Level) -> Self {
        Self { unsaved: Some(level.clone()), kept: Some((id, level)), ..default() }
    }
}

/// It does not wait for rest, since a car may run for hours.
fn keep(
    mut screens: Query<&mut Draft>,
    clock: Res<WallClock>,
    mut stored: ResMut<Stored<Drafts>>,
    mut notices: ResMut<Notices>,
) {
    for mut draft in &mut screens {
        let Some(level) = &draft.unsaved else { continue };
        // Another window may have taken the draft up and changed it.
        if let Some((id, kept)) = &draft.kept
            && kept == level
            && stored.0.contains_key(id)
        {
            continue;
        }
        let file = draft.file.as_ref().filter(|file| file.path.to_str().is_some());
        let new = drafts::Draft {
            code: code::write(level, None),
            file: file.map(|file| file.path.clone()),
            file_sum: file.and_then(|file| file.sum),
            folder: draft.folder.clone().filter(|folder| folder.to_str().is_some()),
            text: draft.text.as_deref().filter(|text| ron::has_comments(text)).map(str::to_owned),
        };
        let id = stored.next_id(clock.now().as_microsecond().unsigned_abs());
        let level = level.clone();
        let old = draft.kept.replace((id, level));
        notices.report(stored.update(|drafts| {
            if let Some((old, _)) = &old {
                drafts.0.remove(old);
            }
            drafts.add(id, new.clone());
        }));
    }
}

fn discard(mut screens: Query<&mut Draft>, mut stored: ResMut<Stored<Drafts>>, mut notices: ResMut<Notices>) {
    for mut draft in &mut screens {
        if draft.unsaved.is_none()
            && let Some((id, _)) = draft.kept.take()
        {
            notices.report(stored.update(|drafts| {
                drafts.0.remove(&id);
            }));
        }
    }
}
