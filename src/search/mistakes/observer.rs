//! Following a model's search, one use of its queue at a time.

use crate::rules::{Board, Pose};

/// Is told what a robot's model does with its queue. Every pose is on the board, though it may be on a wall.
///
/// The model first queues its start. It then takes entries first in, first out, and after taking one it
/// queues or drops each pose that it thinks of going to from there. The events stop early for a few
/// uncommon models, whose searches leave the board or do not use a queue.
pub trait Observer {
    fn took(&mut self, pose: Pose, cost: u32);
    fn queued(&mut self, pose: Pose, cost: u32);
    /// The model has not queued this pose, because by its own rule it has seen it already.
    fn dropped(&mut self, pose: Pose, cost: u32);
}

impl Observer for () {
    fn took(&mut self, _: Pose, _: u32) {}
    fn queued(&mut self, _: Pose, _: u32) {}
    fn dropped(&mut self, _: Pose, _: u32) {}
}

/// Passes on the events of a search of a misread board, until that search first leaves the real one.
pub struct WhileOnBoard<'a, O> {
    board: &'a Board,
    observer: &'a mut O,
    has_left: bool,
}

impl<'a, O> WhileOnBoard<'a, O> {
    pub fn new(board: &'a Board, observer: &'a mut O) -> Self {
        Self { board, observer, has_left: false }
    }

    fn stays_on_board(&mut self, pose: Pose) -> bool {
        self.has_left |= !self.board.contains(pose.cell);
        !self.has_left
    }
}

impl<O: Observer> Observer for WhileOnBoard<'_, O> {
    fn took(&mut self, pose: Pose, cost: u32) {
        if self.stays_on_board(pose) {
            self.observer.took(pose, cost);
        }
    }

    fn queued(&mut self, pose: Pose, cost: u32) {
        if self.stays_on_board(pose) {
            self.observer.queued(pose, cost);
        }
    }

    fn dropped(&mut self, pose: Pose, cost: u32) {
        if self.stays_on_board(pose) {
            self.observer.dropped(pose, cost);
        }
    }
}
