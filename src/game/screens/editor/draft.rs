//! Keeps a screen's unsaved level in storage as a draft, so that it survives closing the game. The draft is
//! deleted once the level is saved.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::file::LevelFile;
use crate::game::profile::Stored;
use crate::game::shell::{Notices, Settle, Settling, WallClock};
use crate::level::{Level, code, ron};
use crate::store::drafts::{self, Drafts};

pub fn plugin(app: &mut App) {
    // Drafts are stored before any are deleted. When the sandbox hands its work to the editor, the editor's
    // draft then exists before the sandbox's is removed.
    app.add_systems(Settle, (keep, discard).chain().in_set(Settling::Keep));
}

/// A screen's unsaved work. The screen sets the public fields, and this module keeps a stored draft in step
/// with them.
#[derive(Component, Default)]
pub struct Draft {
    /// The level, if it has unsaved changes.
    pub unsaved: Option<Level>,
    /// The file that the level will be saved to.
    pub file: Option<LevelFile>,
    /// For a level with no file yet, the folder of the pack that it will be saved in.
    pub folder: Option<PathBuf>,
    /// The RON text that the level was read from, kept so that saving can preserve its comments.
    pub text: Option<Arc<str>>,
    /// The id of the draft that this screen last stored, and the level in it.
    kept: Option<(u64, Level)>,
}

impl Draft {
    /// Continues the stored draft `id`, which holds `level`.
    pub fn taking_up(id: u64, level: Level) -> Self {
        Self { unsaved: Some(level.clone()), kept: Some((id, level)), ..default() }
    }
}

/// Stores a draft for each screen whose unsaved level has changed, in place of its previous draft. This does
/// not wait for animation to stop, because a sandbox's car may drive for hours.
fn keep(
    mut screens: Query<&mut Draft>,
    clock: Res<WallClock>,
    mut stored: ResMut<Stored<Drafts>>,
    mut notices: ResMut<Notices>,
) {
    for mut draft in &mut screens {
        let Some(level) = &draft.unsaved else { continue };
        // An unchanged level is skipped only if its draft is still stored. Another window may have opened
        // that draft and replaced it with a changed one.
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

/// Deletes the stored draft of each screen that has no unsaved work left.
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
