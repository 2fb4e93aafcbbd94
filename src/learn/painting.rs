//! The task in which the learner paints walls to fool a search, which runs again after every wall.

use super::boards;
use super::view::{Look, Scene, Spot, View};
use crate::rules::{Board, Cell, Puzzle, Tile};
use crate::search::generate::Dice;
use crate::search::study::{Order, Searcher, Trace};
use crate::text::{Phrase, say};

/// How many cells A* must be made to look at, which is about three times as many as on an empty board.
pub const A_STAR_WORK: usize = 16;

#[derive(Clone, Debug)]
pub struct Painting {
    order: Order,
    puzzle: Puzzle,
    /// The same puzzle with walls that fool the search, for a learner who asks to be shown.
    solved: Puzzle,
}

impl Painting {
    /// Adds a few random walls to `puzzle`, so that one more on the search's route is enough to fool it. Returns `None`
    /// if the walls that it tries do not lead to that.
    pub fn new(order: Order, puzzle: Puzzle, dice: &mut Dice) -> Option<Self> {
        const MOST_WALLS: usize = 6;
        let mut painting = Self { order, solved: puzzle.clone(), puzzle };
        for _ in 0..MOST_WALLS {
            if painting.is_fooled() {
                return None;
            }
            for entry in painting.traces()[0].route() {
                let mut attempt = painting.clone();
                attempt.toggle(entry.state.pose.cell);
                if attempt.is_fooled() {
                    return Some(Self { solved: attempt.puzzle, ..painting });
                }
            }
            painting.toggle(dice.cell(painting.puzzle.board()));
        }
        None
    }

    /// Every cell but the start and the goal.
    pub fn targets(&self) -> Vec<Spot> {
        let pieces = [self.puzzle.start().cell, self.puzzle.goal().cell];
        self.puzzle.board().cells().filter(|cell| !pieces.contains(cell)).map(Spot::from).collect()
    }

    pub fn toggle(&mut self, cell: Cell) {
        let mut board: Board = self.puzzle.board().clone();
        board.set(cell, if board.is_floor(cell) { Tile::Wall } else { Tile::Floor });
        if let Some(changed) = boards::of_cells(board, self.puzzle.start().cell, self.puzzle.goal().cell) {
            self.puzzle = changed;
        }
    }

    pub fn solve(&mut self) {
        self.puzzle = self.solved.clone();
    }

    /// The search that is to be fooled, and then breadth-first search.
    fn traces(&self) -> [Trace; 2] {
        [self.order, Order::BreadthFirst]
            .map(|order| Searcher { order, ..Searcher::OVER_CELLS }.run(&self.puzzle))
    }

    /// A* cannot be made to give a wrong answer, so it counts as fooled if it looks at [`A_STAR_WORK`] cells.
    pub fn is_fooled(&self) -> bool {
        let [own, right] = self.traces();
        match right.answer {
            Some(_) if self.order == Order::AStar => own.end() >= A_STAR_WORK,
            Some(_) => own.answer > right.answer,
            None => false,
        }
    }

    pub fn view(&self) -> View {
        let [own, right] = self.traces();
        let mut scene = Scene::of_search(&self.puzzle, &own, own.end());
        if own.answer > right.answer {
            scene.draw_way(&right.route(), &right, Look::Right);
        }
        scene.draw_way(&own.route(), &own, if own.answer > right.answer { Look::Wrong } else { Look::Right });
        scene.into()
    }

    /// Says how the search fares among the walls as they are.
    pub fn progress(&self) -> Phrase {
        let [own, right] = self.traces();
        match (own.answer, right.answer) {
            (None, _) | (_, None) => say!("paint-no-route"),
            (Some(_), Some(_)) if self.order == Order::AStar => {
                let id = if self.is_fooled() { "paint-enough-work" } else { "paint-work" };
                say!(id, count = own.end(), wanted = A_STAR_WORK, other = right.end())
            }
            (Some(found), Some(shortest)) if found > shortest => {
                say!("paint-fooled", answer = found, par = shortest)
            }
            (Some(found), Some(_)) => say!("paint-not-fooled", answer = found),
        }
    }
}
