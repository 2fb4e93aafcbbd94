//! Undo and Redo of changes to files.

use super::change::Change;
use super::commit::{Workshop, WorkshopError};
use super::removed::{EntryId, Index};

/// A change that has been made, with its entry in Recently removed if it has one.
struct CommittedChange {
    change: Change,
    entry: Option<EntryId>,
}

/// The undo stack and the redo stack.
#[derive(Default)]
pub struct ChangeHistory {
    done: Vec<CommittedChange>,
    undone: Vec<CommittedChange>,
}

impl ChangeHistory {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Adds a change that has just been committed to the undo stack.
    pub fn record(&mut self, change: Change, entry: Option<EntryId>) {
        self.done.push(CommittedChange { change, entry });
        self.undone.clear();
    }

    /// Undoes the last change, and returns the reversed change that did so. `None` if there is nothing to
    /// undo.
    pub fn undo(&mut self, workshop: &Workshop) -> Option<Result<Change, WorkshopError>> {
        reverse_the_last(&mut self.done, &mut self.undone, workshop)
    }

    pub fn redo(&mut self, workshop: &Workshop) -> Option<Result<Change, WorkshopError>> {
        reverse_the_last(&mut self.undone, &mut self.done, workshop)
    }
}

/// Pops a change from one stack, commits its reverse, and pushes that on the other stack. Undo and Redo
/// differ only in which stack is which.
fn reverse_the_last(
    from: &mut Vec<CommittedChange>,
    to: &mut Vec<CommittedChange>,
    workshop: &Workshop,
) -> Option<Result<Change, WorkshopError>> {
    let last = from.pop()?;
    let change = last.change.reversed();
    match workshop.commit(&change) {
        Ok(entry) => {
            delete_entry_of(&last, workshop);
            to.push(CommittedChange { change: change.clone(), entry });
            Some(Ok(change))
        }
        // If its files have been edited since, the change is dropped, or it would block the earlier changes
        // for ever. After any other error it is kept, since the disk may work at the next try.
        Err(error @ WorkshopError::Changed(_)) => Some(Err(error)),
        Err(error) => {
            from.push(last);
            Some(Err(error))
        }
    }
}

/// Deletes a change's entry in Recently removed once the change has been reversed, since the files that the
/// entry holds are back in place.
fn delete_entry_of(reversed: &CommittedChange, workshop: &Workshop) {
    let Some((removed, id)) = workshop.recently_removed().zip(reversed.entry) else { return };
    // The entry may have been deleted already and its id reused, so check that it is still this change's.
    if removed.index(id).is_ok_and(|index| index == Index::of(&reversed.change, workshop.levels)) {
        removed.delete(id).ok();
    }
}
