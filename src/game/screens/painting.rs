//! Painting a level, with undo. The editor and the sandbox share it.

use bevy_egui::egui::Pos2;

use super::history::History;
use crate::game::action::{Pointer, cell_at};
use crate::game::hud::buttons::Button;
use crate::game::scene::{Outline, Scene, Tone, centre};
use crate::game::verb::Verb;
use crate::level::{Kind, Level, Setup, edit};
use crate::rules::{Cell, Piece, Tile};
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tool {
    Paint(Tile),
    Place(Piece),
}

const TOOLS: [(Verb, Tool); 4] = [
    (Verb::Wall, Tool::Paint(Tile::Wall)),
    (Verb::Floor, Tool::Paint(Tile::Floor)),
    (Verb::PlaceStart, Tool::Place(Piece::Start)),
    (Verb::PlaceGoal, Tool::Place(Piece::Goal)),
];

struct Stroke {
    tool: Tool,
    before: Level,
    first: Cell,
    last: Cell,
    /// Whether it began on a piece and has not left it, so that letting go turns the piece.
    turns: bool,
}

pub struct Painting {
    level: Level,
    done: History,
    undone: History,
    tool: Tool,
    in_rectangles: bool,
    stroke: Option<Stroke>,
    cursor: Option<Cell>,
    /// Whether the keys put the cursor where it is.
    by_keys: bool,
}

impl Painting {
    pub fn new(level: Level) -> Self {
        let (done, undone, tool) = (History::default(), History::default(), Tool::Paint(Tile::Wall));
        Self { level, done, undone, tool, in_rectangles: false, stroke: None, cursor: None, by_keys: false }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn setup(&self) -> &Setup {
        &self.level.setup
    }

    /// The level without the stroke that is under way, which may yet be cancelled.
    pub fn settled(&self) -> &Level {
        self.stroke.as_ref().map_or(&self.level, |stroke| &stroke.before)
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// Makes a change that one Undo takes back.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.finish_stroke();
        let before = self.level.clone();
        change(&mut self.level);
        self.remember(before);
    }

    pub fn reshape(&mut self, change: impl FnOnce(&Setup) -> Setup) {
        self.change(|level| level.setup = change(&level.setup));
    }

    fn remember(&mut self, before: Level) {
        if before != self.level {
            self.done.push(&before);
            self.undone = History::default();
        }
    }

    pub fn offers(&self, verb: Verb) -> bool {
        match verb {
            Verb::Undo => !self.done.is_empty(),
            Verb::Redo => !self.undone.is_empty(),
            Verb::PlaceGoal | Verb::TurnGoal => self.setup().kind() == Kind::Puzzle,
            Verb::Wall | Verb::Floor | Verb::PlaceStart | Verb::Rectangle | Verb::TurnStart | Verb::Apply => {
                true
            }
            _ => Verb::CURSOR.contains(&verb),
        }
    }

    pub fn perform(&mut self, verb: Verb) {
        let cursor = self.cursor().unwrap_or(self.setup().start().cell);
        if let Some(facing) = verb.facing_in(Verb::CURSOR) {
            let next = Some(cursor.towards(facing)).filter(|&next| self.setup().board().contains(next));
            self.by_keys = true;
            return self.extend(next.unwrap_or(cursor));
        }
        // By keys, a rectangle takes one press for each corner.
        let ends_stroke = self.is_mid_stroke();
        self.finish_stroke();
        match verb {
            Verb::Undo => {
                if let Some(earlier) = self.done.pop() {
                    self.undone.push(&self.level);
                    self.level = earlier;
                }
            }
            Verb::Redo => {
                if let Some(later) = self.undone.pop() {
                    self.done.push(&self.level);
                    self.level = later;
                }
            }
            Verb::Rectangle => self.in_rectangles = !self.in_rectangles,
            Verb::TurnStart => self.reshape(|setup| edit::turn(setup, Piece::Start)),
            Verb::TurnGoal => self.reshape(|setup| edit::turn(setup, Piece::Goal)),
            Verb::Apply if ends_stroke => {}
            Verb::Apply => {
                self.press(cursor, self.tool, false);
                if !(self.in_rectangles && matches!(self.tool, Tool::Paint(_))) {
                    self.finish_stroke();
                }
            }
            _ => self.tool = TOOLS.into_iter().find(|tool| tool.0 == verb).map_or(self.tool, |tool| tool.1),
        }
    }

    /// Takes the pointer. A press on `also_start` picks up the start, as one on the start does.
    pub fn point(&mut self, pointer: Pointer, also_start: Option<Cell>) {
        let board = self.setup().board().clone();
        let on_board = |at: Pos2| cell_at(at).filter(|&cell| board.contains(cell));
        match pointer {
            Pointer::Hover(at) => (self.cursor, self.by_keys) = (at.and_then(on_board), false),
            Pointer::Down { at, opposite } => {
                let Some(cell) = on_board(at) else { return };
                self.finish_stroke();
                let piece =
                    edit::piece_at(self.setup(), cell).or((also_start == Some(cell)).then_some(Piece::Start));
                match (piece, self.tool) {
                    (Some(piece), Tool::Paint(_)) => self.press(cell, Tool::Place(piece), true),
                    (_, Tool::Paint(tile)) if opposite => {
                        self.press(cell, Tool::Paint(tile.toggled()), false)
                    }
                    (piece, tool) => self.press(cell, tool, piece.map(Tool::Place) == Some(tool)),
                }
            }
            Pointer::Drag(at) if self.is_mid_stroke() => {
                let nearest =
                    at.clamp(Pos2::ZERO, Pos2::new(board.cols() as f32 - 0.5, board.rows() as f32 - 0.5));
                on_board(nearest).into_iter().for_each(|cell| self.extend(cell));
            }
            Pointer::Up => self.finish_stroke(),
            Pointer::Cancel => self.stroke.take().into_iter().for_each(|stroke| self.level = stroke.before),
            _ => {}
        }
    }

    fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|&cell| self.setup().board().contains(cell))
    }

    fn press(&mut self, cell: Cell, tool: Tool, turns: bool) {
        self.stroke = Some(Stroke { tool, before: self.level.clone(), first: cell, last: cell, turns });
        self.extend(cell);
    }

    /// Moves the cursor, and with it the end of the stroke.
    fn extend(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        let Some(stroke) = &mut self.stroke else { return };
        stroke.turns &= cell == stroke.first;
        self.level.setup = match stroke.tool {
            Tool::Place(_) if stroke.turns => return,
            Tool::Place(piece) => edit::place(&stroke.before.setup, piece, cell),
            Tool::Paint(tile) if self.in_rectangles => {
                edit::paint(&stroke.before.setup, edit::rectangle(stroke.first, cell), tile)
            }
            Tool::Paint(tile) => edit::paint(&self.level.setup, edit::line(stroke.last, cell), tile),
        };
        stroke.last = cell;
    }

    pub fn finish_stroke(&mut self) {
        let Some(stroke) = self.stroke.take() else { return };
        if let (Tool::Place(piece), true) = (stroke.tool, stroke.turns) {
            self.level.setup = edit::turn(self.setup(), piece);
        }
        self.remember(stroke.before);
    }

    /// Shows the cursor, or the rectangle that is being drawn.
    pub fn decorate(&self, scene: &mut Scene) {
        scene.paints = true;
        let Some(cursor) = self.cursor() else { return };
        let rectangle =
            self.stroke.as_ref().filter(|stroke| self.in_rectangles && matches!(stroke.tool, Tool::Paint(_)));
        scene.outlines.push(Outline {
            corners: [rectangle.map_or(cursor, |stroke| stroke.first), cursor],
            tone: Tone::Plain,
        });
        scene.focus = self.by_keys.then(|| centre(cursor)).or(scene.focus);
    }

    pub fn buttons(&self) -> [Vec<Button>; 2] {
        let is_puzzle = self.setup().kind() == Kind::Puzzle;
        let tool = |((verb, tool), in_sandbox): ((Verb, Tool), &'static str)| {
            Button::new(verb).on(self.tool == tool).labelled(if is_puzzle {
                verb.into()
            } else {
                say!(in_sandbox)
            })
        };
        let mut tools: Vec<Button> = TOOLS.into_iter().zip(["kerb", "road", "car"]).map(tool).collect();
        tools.extend(
            is_puzzle.then(|| Button::new(Verb::PlaceGoal).on(self.tool == Tool::Place(Piece::Goal))),
        );
        tools.push(Button::new(Verb::Rectangle).on(self.in_rectangles));
        let mut others = vec![Button::new(Verb::TurnStart).labelled(say!(if is_puzzle {
            "do-turn-start"
        } else {
            "turn-car"
        }))];
        others.extend(is_puzzle.then(|| Button::new(Verb::TurnGoal)));
        others.extend([Button::new(Verb::Undo), Button::new(Verb::Redo)]);
        [tools, others]
    }
}
