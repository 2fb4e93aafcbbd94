//! Keeps a screen's unsaved level in storage as a draft, so that it survives closing the game. The draft is
//! deleted once the level is saved.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::file::LevelFile;
use crate::game::profile::Stored;
use crate::game::shell::{Notices, Settle, Settling, WallClock};
use crate::level::{Level, code, ron};
use crate::store::drafts::{Draft, Drafts};

pub fn plugin(app: &mut App) {
    // Drafts are stored before any are deleted. When the sandbox hands its work to the editor, the editor's
    // draft then exists before the sandbox's is removed.
    app.add_systems(Settle, (store_drafts, delete_drafts).chain().in_set(Settling::Keep));
}

/// A screen's unsaved work. The screen sets the public fields, and this module keeps a stored draft in step
/// with them.
#[derive(Component, Default)]
pub struct UnsavedWork {
    /// The level, if it has unsaved changes.
    pub level: Option<Level>,
    /// The file that the level will be saved to.
    pub file: Option<LevelFile>,
    /// For a level with no file yet, the folder of the pack that it will be saved in.
    pub folder: Option<PathBuf>,
    /// The RON text that the level was read from, kept so that saving can preserve its comments.
    pub text: Option<Arc<str>>,
    /// The id of the draft that this screen last stored, and the level in it.
    last_stored: Option<(u64, Level)>,
}

impl UnsavedWork {
    /// Continues the stored draft `id`, which holds `level`.
    pub fn continuing(id: u64, level: Level) -> Self {
        Self { level: Some(level.clone()), last_stored: Some((id, level)), ..default() }
    }
}

/// Stores a draft for each screen whose unsaved level has changed, in place of its previous draft. This does
/// not wait for animation to stop, because a sandbox's car may drive for hours.
fn store_drafts(
    mut screens: Query<&mut UnsavedWork>,
    clock: Res<WallClock>,
    mut stored: ResMut<Stored<Drafts>>,
    mut notices: ResMut<Notices>,
) {
    for mut work in &mut screens {
        let Some(level) = &work.level else { continue };
        // An unchanged level is skipped only if its draft is still stored. Another window may have opened
        // that draft and replaced it with a changed one.
        if let Some((id, stored_level)) = &work.last_stored
            && stored_level == level
            && stored.0.contains_key(id)
        {
            continue;
        }
        let file = work.file.as_ref().filter(|file| file.path.to_str().is_some());
        let new = Draft {
            code: code::write(level, None),
            file: file.map(|file| file.path.clone()),
            file_sum: file.and_then(|file| file.sum),
            folder: work.folder.clone().filter(|folder| folder.to_str().is_some()),
            text: work.text.as_deref().filter(|text| ron::has_comments(text)).map(str::to_owned),
        };
        let id = stored.next_id(clock.now().as_microsecond().unsigned_abs());
        let level = level.clone();
        let old = work.last_stored.replace((id, level));
        notices.report(stored.update(|drafts| {
            if let Some((old, _)) = &old {
                drafts.0.remove(old);
            }
            drafts.add(id, new.clone());
        }));
    }
}

/// Deletes the stored draft of each screen that has no unsaved work left.
fn delete_drafts(
    mut screens: Query<&mut UnsavedWork>,
    mut stored: ResMut<Stored<Drafts>>,
    mut notices: ResMut<Notices>,
) {
    for mut work in &mut screens {
        if work.level.is_none()
            && let Some((id, _)) = work.last_stored.take()
        {
            notices.report(stored.update(|drafts| {
                drafts.0.remove(&id);
            }));
        }
    }
}
