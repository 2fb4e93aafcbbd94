//! Updates the editor's unsaved drafts when the Workshop renames or moves the levels that they belong to.

use super::change::{Change, ChangeKind};
use super::ownership::{level_in, text_of};
use crate::level::code;
use crate::store::drafts::{Draft, Drafts, text_sum};

/// The draft as it should be after `change`, or `None` if the change does not affect it.
fn updated(draft: &Draft, change: &Change) -> Option<Draft> {
    let edit = change.edits.iter().find(|edit| draft.file.as_ref() == Some(&edit.path))?;
    if let Some(destination) = change.destination(edit) {
        return Some(Draft { file: Some(destination.to_owned()), ..draft.clone() });
    }
    if change.description.kind != ChangeKind::Rename {
        return None;
    }
    let (before, after) = (edit.before.bytes()?, edit.after.bytes()?);
    let mut level = code::read(&draft.code).ok()?.level;
    level.name = level_in(after)?.name;
    // If the file had already changed since the draft was made, keep the old checksum, so that saving the
    // draft still asks before it overwrites the file.
    let was_up_to_date = draft.file_sum == Some(text_sum(&text_of(before)?));
    let file_sum = if was_up_to_date { Some(text_sum(&text_of(after)?)) } else { draft.file_sum };
    Some(Draft { code: code::write(&level, None), file_sum, ..draft.clone() })
}

/// True if `change` renames or moves the level of any draft.
pub fn are_affected(drafts: &Drafts, change: &Change) -> bool {
    drafts.0.values().any(|draft| updated(draft, change).is_some())
}

/// Gives each affected draft its level's new name or path.
pub fn apply_change(drafts: &mut Drafts, change: &Change) {
    for (id, draft) in drafts.0.clone() {
        if let Some(new) = updated(&draft, change) {
            // A changed draft must get a new id. Adding it while the old id is still in use ensures that.
            drafts.add(id, new);
            drafts.0.remove(&id);
        }
    }
}
