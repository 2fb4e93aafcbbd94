//! The level being edited, with the chosen tool, the cursor, and undo. The editor and the sandbox both use
//! it.
//!
//! Painting is done in strokes. A stroke begins when the pointer is pressed, changes the level as the pointer
//! is dragged, and ends on release. It keeps the level as it was before, so that the whole stroke can be
//! cancelled, or undone in one step.

use bevy::prelude::Component;
use bevy_egui::egui::Pos2;

use super::history::History;
use crate::game::board::{CameraFocus, Outline, Paints, Pointer, Tone, cell_at};
use crate::level::edit::{self, EditError, EditResult};
use crate::level::{Level, Setup};
use crate::rules::{Cell, Facing, Piece, Tile};
use crate::search::what_if::Trial;

/// What a stroke does to a cell: lays a tile on it, or moves the start or the goal to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint(Tile),
    Place(Piece),
}

impl Tool {
    /// True if both tools belong to the same button of the palette. One button covers every form of a
    /// machine, such as the four directions of a belt, and one covers both starts or both goals.
    pub fn is_same_button(self, other: Self) -> bool {
        match (self.machine(), other.machine()) {
            (Some(machine), Some(other)) => machine.is_same_kind(other),
            (Some(_) | None, _) => self == other || self.for_the_other_robot() == other,
        }
    }

    /// The tool that places the same piece of the other robot. A tool that paints is returned as it is.
    fn for_the_other_robot(self) -> Self {
        match self {
            Self::Paint(_) => self,
            Self::Place(Piece::Start) => Self::Place(Piece::TwinStart),
            Self::Place(Piece::TwinStart) => Self::Place(Piece::Start),
            Self::Place(Piece::Goal) => Self::Place(Piece::TwinGoal),
            Self::Place(Piece::TwinGoal) => Self::Place(Piece::Goal),
        }
    }

    pub fn machine(self) -> Option<Tile> {
        match self {
            Self::Paint(tile) => tile.is_machine().then_some(tile),
            Self::Place(_) => None,
        }
    }

    /// The edit that What if tries on each cell while this tool is chosen.
    pub fn trial(self) -> Trial {
        match self {
            Self::Paint(tile) => Trial::Lay(tile),
            Self::Place(piece) => Trial::Move(piece),
        }
    }
}

/// One use of a tool, from the press to the release.
struct Stroke {
    tool: Tool,
    /// The level as it was when the stroke began.
    before: Level,
    first: Cell,
    last: Cell,
    /// True if the stroke began on a piece or a machine, and carries that instead of painting.
    carries: bool,
    /// What releasing does if the stroke has not left its first cell. It becomes `None` once the stroke has.
    on_a_click: Option<Click>,
}

/// What a click on a piece or a machine does.
#[derive(Clone, Copy)]
enum Click {
    Turn,
    /// Uses the tool on the cell, which replaces the machine there.
    UseTool,
}

/// The state of a screen on which a level can be painted.
#[derive(Component)]
#[require(Paints, CameraFocus)]
pub struct Painting {
    level: Level,
    undo_stack: History,
    redo_stack: History,
    pub tool: Tool,
    /// True if a stroke fills the rectangle between its first and last cells, instead of drawing freehand.
    pub in_rectangles: bool,
    stroke: Option<Stroke>,
    cursor: Option<Cell>,
    /// True if the cursor was last moved by the keys, and false if by the pointer.
    is_cursor_moved_by_keys: bool,
    /// Why the last edit was refused. It is cleared once the player has been told.
    pub objection: Option<EditError>,
}

impl Painting {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            undo_stack: History::default(),
            redo_stack: History::default(),
            tool: Tool::Paint(Tile::Wall),
            in_rectangles: false,
            stroke: None,
            cursor: None,
            is_cursor_moved_by_keys: false,
            objection: None,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn setup(&self) -> &Setup {
        &self.level.setup
    }

    /// The level as it was before the stroke in progress, if there is one. That stroke may still be
    /// cancelled.
    pub fn settled(&self) -> &Level {
        self.stroke.as_ref().map_or(&self.level, |stroke| &stroke.before)
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// Changes the level, as one step of Undo.
    pub fn change(&mut self, change: impl FnOnce(&mut Level)) {
        self.finish_stroke();
        let before = self.level.clone();
        change(&mut self.level);
        self.remember(&before);
    }

    /// Replaces the level's board and pieces, as one step of Undo.
    pub fn reshape(&mut self, change: impl FnOnce(&Setup) -> Setup) {
        self.change(|level| level.setup = change(&level.setup));
    }

    /// Like [`Self::reshape`], for an edit that can be refused. A refusal is recorded in `objection`.
    pub fn try_reshape(&mut self, change: impl FnOnce(&Setup) -> EditResult) {
        self.finish_stroke();
        match change(self.setup()) {
            Ok(setup) => self.reshape(|_| setup),
            Err(objection) => self.objection = Some(objection),
        }
    }

    /// Chooses a tool. Choosing the current machine again switches to its next form, such as a belt that
    /// points the next way. With twins, choosing the start or the goal again switches to the other one.
    pub fn choose_tool(&mut self, tool: Tool) {
        self.tool = match self.tool.machine() {
            Some(held) if self.tool.is_same_button(tool) => Tool::Paint(held.next_form()),
            None if self.tool == tool && self.setup().twin().is_some() => tool.for_the_other_robot(),
            Some(_) | None => tool,
        };
    }

    /// Adds `before` to the undo history and clears the redo history, if the level has changed.
    fn remember(&mut self, before: &Level) {
        if *before != self.level {
            self.undo_stack.push(before);
            self.redo_stack = History::default();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop() {
            self.redo_stack.push(&self.level);
            self.level = earlier;
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack.push(&self.level);
            self.level = later;
        }
    }

    pub fn move_cursor(&mut self, facing: Facing) {
        let cursor = self.cursor_or_start();
        let next = cursor.towards(facing);
        self.is_cursor_moved_by_keys = true;
        self.extend(if self.setup().board().contains(next) { next } else { cursor });
    }

    /// Uses the tool at the cursor, for a player with no pointer. A rectangle takes two uses, one at each
    /// corner.
    pub fn use_tool(&mut self) {
        if self.is_mid_stroke() {
            return self.finish_stroke();
        }
        let cell = self.cursor_or_start();
        self.press(cell, self.tool, false, self.is_on_its_machine(cell).then_some(Click::Turn));
        if !self.draws_a_rectangle(self.tool) {
            self.finish_stroke();
        }
    }

    /// Handles an event of the pointer. Pressing on the cell `also_start` picks up the start, just as
    /// pressing on the start itself does.
    pub fn point(&mut self, pointer: Pointer, also_start: Option<Cell>) {
        match pointer {
            Pointer::Hover(at) => {
                self.cursor = at.and_then(|at| self.cell_at(at));
                self.is_cursor_moved_by_keys = false;
            }
            Pointer::Down { at, opposite } => {
                if let Some(cell) = self.cell_at(at) {
                    self.begin_stroke(cell, opposite, also_start);
                }
            }
            Pointer::Drag(at) => {
                let board = self.setup().board();
                let nearest =
                    at.clamp(Pos2::ZERO, Pos2::new(board.cols() as f32 - 0.5, board.rows() as f32 - 0.5));
                if self.is_mid_stroke()
                    && let Some(cell) = self.cell_at(nearest)
                {
                    self.extend(cell);
                }
            }
            Pointer::Up => self.finish_stroke(),
            Pointer::Cancel => {
                if let Some(stroke) = self.stroke.take() {
                    self.level = stroke.before;
                }
            }
            Pointer::Click(_) | Pointer::Hold(_) | Pointer::Swipe(_) => {}
        }
    }

    fn cell_at(&self, at: Pos2) -> Option<Cell> {
        cell_at(at).filter(|&cell| self.setup().board().contains(cell))
    }

    fn cursor(&self) -> Option<Cell> {
        self.cursor.filter(|&cell| self.setup().board().contains(cell))
    }

    pub fn cursor_or_start(&self) -> Cell {
        self.cursor().unwrap_or(self.setup().start().cell)
    }

    fn draws_a_rectangle(&self, tool: Tool) -> bool {
        self.in_rectangles && matches!(tool, Tool::Paint(_))
    }

    /// True if the chosen tool lays a machine, and `cell` already has a machine of that kind.
    fn is_on_its_machine(&self, cell: Cell) -> bool {
        self.tool.machine().is_some()
            && self.tool.is_same_button(Tool::Paint(self.setup().board().tile(cell)))
    }

    /// Begins a stroke with the pointer. Whatever the tool, pressing on a piece or a machine picks that up.
    /// Otherwise `opposite` paints floor in place of the tool's tile, or wall in place of floor.
    fn begin_stroke(&mut self, cell: Cell, opposite: bool, also_start: Option<Cell>) {
        self.finish_stroke();
        let piece = edit::piece_at(self.setup(), cell).or((also_start == Some(cell)).then_some(Piece::Start));
        let is_on_a_machine = self.setup().board().tile(cell).is_machine();
        match (self.tool, piece) {
            // With the start in hand, a click on the goal puts the start there too, and the other way round.
            (Tool::Place(_), Some(piece)) if !self.tool.is_same_button(Tool::Place(piece)) => {
                self.press(cell, Tool::Place(piece), true, Some(Click::UseTool));
            }
            (_, Some(piece)) => self.press(cell, Tool::Place(piece), true, Some(Click::Turn)),
            (Tool::Paint(tile), None) if opposite => {
                self.press(cell, Tool::Paint(tile.toggled()), false, None);
            }
            (tool, None) if is_on_a_machine => {
                self.press(
                    cell,
                    tool,
                    true,
                    Some(if self.is_on_its_machine(cell) { Click::Turn } else { Click::UseTool }),
                );
            }
            (tool, None) => self.press(cell, tool, false, None),
        }
    }

    fn press(&mut self, cell: Cell, tool: Tool, carries: bool, on_a_click: Option<Click>) {
        self.stroke =
            Some(Stroke { tool, before: self.level.clone(), first: cell, last: cell, carries, on_a_click });
        self.apply(cell);
    }

    /// Moves the cursor to `cell`, and extends any stroke in progress to it.
    fn extend(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        if self.stroke.as_ref().is_some_and(|stroke| stroke.last != cell) {
            self.apply(cell);
        }
    }

    /// Applies the stroke's tool as far as `cell`, which becomes the stroke's last cell.
    fn apply(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        let Some(stroke) = &mut self.stroke else { return };
        let last = std::mem::replace(&mut stroke.last, cell);
        if cell != stroke.first {
            stroke.on_a_click = None;
        }
        if stroke.on_a_click.is_some() {
            return;
        }
        let is_on_a_machine = stroke.before.setup.board().tile(stroke.first).is_machine();
        let edited = match stroke.tool {
            _ if stroke.carries && is_on_a_machine => {
                edit::move_machine(&stroke.before.setup, stroke.first, cell)
            }
            Tool::Place(piece) => edit::place(&stroke.before.setup, piece, cell),
            Tool::Paint(tile) if self.in_rectangles => {
                edit::paint(&stroke.before.setup, edit::rectangle(stroke.first, cell), tile)
            }
            Tool::Paint(tile) if tile.belt().is_some() && last != cell => {
                self.tool = Tool::Paint(Tile::belt_towards(edit::way_towards(last, cell)));
                edit::lay_belts(&self.level.setup, last, cell)
            }
            // Only the cell under the pointer gets a parcel. A quick drag crosses several cells at once, and
            // filling them all could exceed the limit on parcels, which would refuse every one of them.
            Tool::Paint(Tile::Parcel) => edit::paint(&self.level.setup, [cell], Tile::Parcel),
            Tool::Paint(tile) => edit::paint(&self.level.setup, edit::line(last, cell), tile),
        };
        match edited {
            Ok(setup) => self.level.setup = setup,
            Err(objection) => self.objection = Some(objection),
        }
    }

    pub fn finish_stroke(&mut self) {
        if let Some(stroke) = &mut self.stroke
            && let Some(Click::UseTool) = stroke.on_a_click
        {
            stroke.tool = self.tool;
            stroke.carries = false;
            stroke.on_a_click = None;
            let cell = stroke.first;
            self.apply(cell);
        }
        let Some(stroke) = self.stroke.take() else { return };
        if let Some(Click::Turn) = stroke.on_a_click {
            self.level.setup = match stroke.tool {
                Tool::Place(piece) => edit::turn(self.setup(), piece),
                Tool::Paint(_) => edit::turn_machine(self.setup(), stroke.first),
            };
        }
        self.remember(&stroke.before);
    }

    /// The outline to draw on the board: around the cursor's cell, or around the rectangle being drawn.
    pub fn outline(&self) -> Option<Outline> {
        let cursor = self.cursor()?;
        let corner = match &self.stroke {
            Some(stroke) if self.draws_a_rectangle(stroke.tool) && !stroke.carries => stroke.first,
            Some(_) | None => cursor,
        };
        Some(Outline { corners: [corner, cursor], tone: Tone::Plain })
    }

    /// The cursor's cell if the keys moved it last, so that the camera can follow it. The camera does not
    /// follow the pointer.
    pub fn keyboard_cursor(&self) -> Option<Cell> {
        if self.is_cursor_moved_by_keys { self.cursor() } else { None }
    }
}
