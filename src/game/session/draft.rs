//! Keeping a painted board as a draft for as long as it is unsaved.

use super::Context;
use crate::game::screens::editor::LevelFile;
use crate::level::{Level, code};
use crate::store::drafts::Draft;

/// The draft that stands for one screen's work.
#[derive(Default)]
pub struct DraftKeeper {
    kept: Option<(u64, Level)>,
}

impl DraftKeeper {
    /// Goes on with the stored draft `id`, which holds `level`.
    pub fn taking_up(id: u64, level: Level) -> Self {
        Self { kept: Some((id, level)) }
    }

    /// Makes the draft hold `level`, which is meant for `file`.
    pub fn keep(&mut self, level: &Level, file: Option<&LevelFile>, cx: &mut Context) {
        // Another window may have taken the draft up and changed it.
        if let Some((id, kept)) = &self.kept
            && kept == level
            && cx.profile.drafts.0.contains_key(id)
        {
            return;
        }
        let file = file.filter(|file| file.path.to_str().is_some());
        let draft = Draft {
            code: code::write(level, None),
            file: file.map(|file| file.path.clone()),
            file_sum: file.and_then(|file| file.sum),
        };
        let id = cx.profile.drafts.next_id(jiff::Timestamp::now().as_microsecond().unsigned_abs());
        let old = self.kept.replace((id, level.clone()));
        let stored = cx.profile.drafts.update(|drafts| {
            if let Some((old, _)) = &old {
                drafts.0.remove(old);
            }
            drafts.add(id, draft.clone());
        });
        cx.report(stored);
    }

    /// Removes the draft, now that the work is saved, undone or given up.
    pub fn discard(&mut self, cx: &mut Context) {
        if let Some((id, _)) = self.kept.take() {
            let stored = cx.profile.drafts.update(|drafts| drop(drafts.0.remove(&id)));
            cx.report(stored);
        }
    }
}
