//! Undo and Redo of changes to files.

use super::change::Change;
use super::commit::{Workshop, WorkshopError};
use super::removed::{EntryId, Index};

/// A change that has been made, and its entry in Recently removed.
struct Step {
    change: Change,
    entry: Option<EntryId>,
}

#[derive(Default)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn record(&mut self, change: Change, entry: Option<EntryId>) {
        self.done.push(Step { change, entry });
        self.undone.clear();
    }

    /// Gives the change that took the last one back, or `None` if there is nothing to undo.
    pub fn undo(&mut self, workshop: &Workshop) -> Option<Result<Change, WorkshopError>> {
        reverse_the_last(&mut self.done, &mut self.undone, workshop)
    }

    pub fn redo(&mut self, workshop: &Workshop) -> Option<Result<Change, WorkshopError>> {
        reverse_the_last(&mut self.undone, &mut self.done, workshop)
    }
}

fn reverse_the_last(
    from: &mut Vec<Step>,
    to: &mut Vec<Step>,
    workshop: &Workshop,
) -> Option<Result<Change, WorkshopError>> {
    let step = from.pop()?;
    let change = step.change.reversed();
    match workshop.commit(&change) {
        Ok(entry) => {
            delete_its_entry(&step, workshop);
            to.push(Step { change: change.clone(), entry });
            Some(Ok(change))
        }
        // A step whose files have changed would block those before it for ever. A disk may work at the next try.
        Err(error @ WorkshopError::Changed(_)) => Some(Err(error)),
        Err(error) => {
            from.push(step);
            Some(Err(error))
        }
    }
}

/// Deletes the entry of a step that has been taken back, since all that it holds is in its place again.
fn delete_its_entry(step: &Step, workshop: &Workshop) {
    let Some((removed, id)) = workshop.recently_removed().zip(step.entry) else { return };
    // The name of an entry that was deleted may have been given to another.
    if removed.index(id).is_ok_and(|index| index == Index::of(&step.change, workshop.levels)) {
        removed.delete(id).ok();
    }
}
