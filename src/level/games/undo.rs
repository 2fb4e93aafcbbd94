//! Undo, redo and restart, for any game that is played a move at a time.

/// A game in progress: a board, and the list of moves that have been made on it.
pub trait Position {
    type Move: Copy;
    /// What a move did, for the window to show.
    type Played;
    /// Why the rules do not allow a move.
    type Refusal;

    fn moves(&self) -> &[Self::Move];

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, next: Self::Move) -> Result<Self::Played, Self::Refusal>;

    /// Takes the last move back.
    fn take_back(&mut self);

    /// Starts again and makes `moves`, up to the first that is refused.
    fn set_moves(&mut self, moves: &[Self::Move]) {
        while !self.moves().is_empty() {
            self.take_back();
        }
        for &next in moves {
            if self.play(next).is_err() {
                break;
            }
        }
    }
}

/// One step of undo or redo.
#[derive(Clone, Copy)]
enum UndoStep<Move> {
    Played(Move),
    /// All the moves were replaced at once. The other list of moves is kept apart, so that each step of a run of
    /// millions of commands stays as small as one command.
    Replaced,
}

/// A stack of steps, and for each [`UndoStep::Replaced`] among them the moves that it swaps in.
struct Steps<Move> {
    steps: Vec<UndoStep<Move>>,
    other_moves: Vec<Vec<Move>>,
}

impl<Move> Default for Steps<Move> {
    fn default() -> Self {
        Self { steps: Vec::new(), other_moves: Vec::new() }
    }
}

impl<Move: Copy> Steps<Move> {
    /// Gives `position` other `moves`, and notes the ones that it had.
    fn replace(&mut self, position: &mut impl Position<Move = Move>, moves: &[Move]) {
        self.steps.push(UndoStep::Replaced);
        self.other_moves.push(position.moves().to_vec());
        position.set_moves(moves);
    }
}

/// The changes that the player has made to a [`Position`], and those that they have undone.
pub struct UndoHistory<P: Position> {
    done: Steps<P::Move>,
    undone: Steps<P::Move>,
}

impl<P: Position> Default for UndoHistory<P> {
    fn default() -> Self {
        Self { done: Steps::default(), undone: Steps::default() }
    }
}

impl<P: Position> UndoHistory<P> {
    pub fn can_undo(&self) -> bool {
        !self.done.steps.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.steps.is_empty()
    }

    /// Makes a move. A refused move leaves the history as it was.
    pub fn play(&mut self, position: &mut P, next: P::Move) -> Result<P::Played, P::Refusal> {
        let played = position.play(next)?;
        self.done.steps.push(UndoStep::Played(next));
        self.undone = Steps::default();
        Ok(played)
    }

    /// Replaces all the moves, as one step that a single undo takes back.
    pub fn replace(&mut self, position: &mut P, moves: &[P::Move]) {
        self.done.replace(position, moves);
        self.undone = Steps::default();
    }

    /// Takes every move off, as one step. With no move made, there is nothing to note.
    pub fn restart(&mut self, position: &mut P) {
        if !position.moves().is_empty() {
            self.replace(position, &[]);
        }
    }

    /// Restarts, and makes `moves` up to the first that is refused. Undo then takes them back one at a time.
    pub fn restart_with(&mut self, position: &mut P, moves: &[P::Move]) {
        self.restart(position);
        self.undone = Steps::default();
        for &next in moves {
            if self.play(position, next).is_err() {
                break;
            }
        }
    }

    pub fn undo(&mut self, position: &mut P) {
        match self.done.steps.pop() {
            Some(UndoStep::Played(last)) => {
                position.take_back();
                self.undone.steps.push(UndoStep::Played(last));
            }
            Some(UndoStep::Replaced) => {
                let earlier = self.done.other_moves.pop().unwrap_or_default();
                self.undone.replace(position, &earlier);
            }
            None => {}
        }
    }

    /// Does the last undone step again. If that was a single move, gives what it did.
    pub fn redo(&mut self, position: &mut P) -> Option<P::Played> {
        match self.undone.steps.pop()? {
            UndoStep::Played(next) => {
                self.done.steps.push(UndoStep::Played(next));
                position.play(next).ok()
            }
            UndoStep::Replaced => {
                let later = self.undone.other_moves.pop().unwrap_or_default();
                self.done.replace(position, &later);
                None
            }
        }
    }
}
