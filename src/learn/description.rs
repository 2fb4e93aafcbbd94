//! A scene in words, for a screen reader.

use super::view::{Look, Scene, Spot};
use crate::level::Kind;
use crate::rules::Tile;
use crate::text::{Phrase, machines, say};

/// The most cells and marks that are listed in the description of a whole board.
const MOST_LISTED: usize = 60;

impl From<Look> for Phrase {
    fn from(look: Look) -> Self {
        say!(match look {
            Look::Done => "look-done",
            Look::Waiting => "look-waiting",
            Look::Next => "look-next",
            Look::Right => "look-right",
            Look::Wrong => "look-wrong",
        })
    }
}

impl Scene {
    /// Says where a spot is, and then all that is drawn on it.
    pub fn describe(&self, spot: Spot) -> Phrase {
        let is_a_town = self.setup.kind() == Kind::Sandbox;
        let tile = self.layer.tile(self.setup.board(), spot.cell);
        let mut parts = Vec::new();
        if tile == Tile::Wall {
            parts.push(say!(if is_a_town { "spot-grass" } else { "spot-wall" }));
        } else if tile.machine().is_some() {
            parts.push(machines::name(tile));
        }
        if spot.cell == self.actor.cell && spot.facing.is_none_or(|facing| facing == self.actor.facing) {
            parts.push(if is_a_town {
                say!("spot-car", facing = self.actor.facing)
            } else {
                say!("spot-robot")
            });
        }
        if self.setup.goal().is_some_and(|goal| {
            goal.cell == spot.cell && goal.facing.is_none_or(|way| Some(way) == spot.facing)
        }) {
            parts.push(say!("spot-goal"));
        }
        if self.cleaned.contains(&spot.cell) {
            parts.push(say!("spot-cleaned"));
        }
        if let Some(mark) = self.mark_on(spot) {
            parts.extend(mark.number.map(|number| say!("spot-number", count = number)));
            parts.push(mark.look.into());
        }
        parts.into_iter().fold(spot.into(), |first, second| say!("two-parts", first = first, second = second))
    }

    /// Describes the whole board: its size, its goal, its walls and machines, and its marks.
    pub fn in_words(&self) -> Vec<Phrase> {
        let board = self.setup.board();
        let mut spots: Vec<Spot> =
            self.setup.goal().map(|goal| Spot { cell: goal.cell, facing: goal.facing }).into_iter().collect();
        spots.extend(
            board.cells().filter(|&cell| board.tile(cell) != Tile::Floor).take(MOST_LISTED).map(Spot::from),
        );
        spots.extend(self.drawn_marks().into_iter().take(MOST_LISTED).map(|mark| mark.spot));
        let start: Phrase =
            if self.has_arrows { self.setup.start().into() } else { self.setup.start().cell.into() };
        let mut sentences = vec![say!("figure-is", rows = board.rows(), cols = board.cols(), start = start)];
        sentences.extend(spots.into_iter().map(|spot| say!("as-a-sentence", words = self.describe(spot))));
        sentences
    }
}
