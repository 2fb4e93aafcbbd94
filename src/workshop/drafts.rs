//! Keeping unsaved drafts with their levels, as the Workshop renames and moves those.

use super::change::{Change, DeedKind};
use super::ownership::{level_in, text_of};
use crate::level::code;
use crate::store::drafts::{Draft, Drafts, text_sum};

/// The draft as it should be after `change`, if that differs.
fn after(draft: &Draft, change: &Change) -> Option<Draft> {
    let edit = change.edits.iter().find(|edit| draft.file.as_ref() == Some(&edit.path))?;
    if let Some(destination) = change.destination(edit) {
        return Some(Draft { file: Some(destination.to_owned()), ..draft.clone() });
    }
    if change.deed.kind != DeedKind::Rename {
        return None;
    }
    let (before, after) = (edit.before.bytes()?, edit.after.bytes()?);
    let mut level = code::read(&draft.code).ok()?.level;
    level.name = level_in(after)?.name;
    // A draft that was already behind its file stays so, and saving it asks first.
    let was_up_to_date = draft.file_sum == Some(text_sum(&text_of(before)?));
    let file_sum = if was_up_to_date { Some(text_sum(&text_of(after)?)) } else { draft.file_sum };
    Some(Draft { code: code::write(&level, None), file_sum, ..draft.clone() })
}

pub fn are_affected(drafts: &Drafts, change: &Change) -> bool {
    drafts.0.values().any(|draft| after(draft, change).is_some())
}

pub fn follow(drafts: &mut Drafts, change: &Change) {
    for (id, draft) in drafts.0.clone() {
        if let Some(new) = after(&draft, change) {
            // It is added first, so that it gets another identifier, as every changed draft must.
            drafts.add(id, new);
            drafts.0.remove(&id);
        }
    }
}
