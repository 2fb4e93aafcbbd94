//! Draws a board for printing, with its row and column numbers, and with its answer if that is wanted.

use std::collections::BTreeMap;

use super::drawing::{BLACK, FAINT, Grey, TextAlign, VectorDrawing, WHITE};
use super::symbols::Symbol;
use super::text_style::TextStyle;
use crate::level::Setup;
use crate::rules::{Cell, Run};

/// The space for the row numbers at the left and the column numbers at the top, in points.
const GUTTER: f32 = 13.0;
const LARGEST_CELL: f32 = 26.0;
const GRID_GREY: Grey = 150;
/// The grey of each robot's route, and its width in cells. A twin's is dark and thin, and shows on top of the other.
const ROUTE_LINES: [(Grey, f32); 2] = [(190, 0.24), (90, 0.07)];

/// What is drawn on a board to show its answer. The default shows nothing.
#[derive(Default)]
pub struct AnswerOverlay {
    /// The route of each robot, or of the car.
    pub routes: Vec<Vec<Cell>>,
    /// Small numbers in the corners of cells, which give the order of the steps.
    pub numbers: Vec<(Cell, u32)>,
    pub cones: Vec<Cell>,
}

impl AnswerOverlay {
    /// Shows a robot's run. The position of each Go among the commands is written on the cell where it ends.
    pub fn of_run(run: &Run) -> Self {
        let board = run.puzzle().board();
        let mut overlay = Self::default();
        for (robot, start) in run.puzzle().robots().zip(run.puzzle().starts()) {
            let mut route = vec![start.cell];
            for (step, number) in run.steps_of(robot).zip(1..) {
                if let Some(step) = step.filter(|step| step.command.cells() > 0) {
                    route.extend(step.entered(board));
                    overlay.numbers.push((step.to.pose.cell, number));
                }
            }
            overlay.routes.push(route);
        }
        overlay
    }
}

/// Converts cells to positions in the drawing.
struct GridLayout {
    /// The width and height of a cell, in points.
    cell_size: f32,
}

impl GridLayout {
    /// The position of the grid line that comes after this many rows or columns.
    fn at(&self, cells: usize) -> f32 {
        GUTTER + cells as f32 * self.cell_size
    }

    fn middle(&self, cell: Cell) -> (f32, f32) {
        (self.at(cell.x()) + self.cell_size / 2.0, self.at(cell.y()) + self.cell_size / 2.0)
    }
}

/// Draws the board as large as fits in `width` and `height`.
pub fn diagram(setup: &Setup, overlay: &AnswerOverlay, width: f32, height: f32) -> VectorDrawing {
    let board = setup.board();
    let (rows, cols) = (board.rows(), board.cols());
    let grid = GridLayout {
        cell_size: ((width - GUTTER) / cols as f32).min((height - GUTTER) / rows as f32).min(LARGEST_CELL),
    };
    let mut drawing = VectorDrawing::of_height(grid.at(rows));
    for cell in board.cells().filter(|&cell| !board.is_floor(cell)) {
        Symbol::WALL.draw(&mut drawing, grid.middle(cell), grid.cell_size);
    }
    draw_grid(&mut drawing, &grid, rows, cols);
    for (route, (grey, width)) in overlay.routes.iter().zip(ROUTE_LINES) {
        drawing.line(route.iter().map(|&cell| grid.middle(cell)), grey, grid.cell_size * width);
    }
    for cell in board.cells() {
        if board.tile(cell).is_machine() {
            Symbol::of_machine(board.tile(cell)).draw(&mut drawing, grid.middle(cell), grid.cell_size * 0.92);
        }
    }
    for &cone in &overlay.cones {
        Symbol::CONE.draw(&mut drawing, grid.middle(cone), grid.cell_size * 0.8);
    }
    for goal in setup.goals() {
        Symbol::of_goal(goal).draw(&mut drawing, grid.middle(goal.cell), grid.cell_size * 0.94);
    }
    let actor = if setup.goal().is_some() { Symbol::ROBOT } else { Symbol::CAR };
    for start in setup.starts() {
        actor.facing(start.facing).draw(&mut drawing, grid.middle(start.cell), grid.cell_size * 0.84);
    }
    draw_step_numbers(&mut drawing, &grid, &overlay.numbers);
    drawing
}

/// Draws the grid lines, and the row and column numbers. If the cells are small, only every fifth is
/// numbered.
fn draw_grid(drawing: &mut VectorDrawing, grid: &GridLayout, rows: usize, cols: usize) {
    let (style, every) = (TextStyle::plain(6.5), if grid.cell_size < 9.0 { 5 } else { 1 });
    for row in 1..=rows {
        drawing.line([(GUTTER, grid.at(row)), (grid.at(cols), grid.at(row))], GRID_GREY, 0.4);
        if row % every == 0 {
            drawing.label(
                row,
                style,
                FAINT,
                (GUTTER - 3.0, grid.at(row) - grid.cell_size / 2.0 + 2.3),
                TextAlign::Right,
            );
        }
    }
    for col in 1..=cols {
        drawing.line([(grid.at(col), GUTTER), (grid.at(col), grid.at(rows))], GRID_GREY, 0.4);
        if col % every == 0 {
            drawing.label(
                col,
                style,
                FAINT,
                (grid.at(col) - grid.cell_size / 2.0, GUTTER - 3.5),
                TextAlign::Centre,
            );
        }
    }
    drawing.rectangle(
        [GUTTER, GUTTER, grid.at(cols) - GUTTER, grid.at(rows) - GUTTER],
        None,
        Some((BLACK, 1.0)),
    );
}

/// Writes numbers in the top left corners of their cells. Several in one cell are joined by commas, and made
/// smaller to fit.
fn draw_step_numbers(drawing: &mut VectorDrawing, grid: &GridLayout, numbers: &[(Cell, u32)]) {
    let mut by_cell: BTreeMap<(usize, usize), Vec<String>> = BTreeMap::new();
    for (cell, number) in numbers {
        by_cell.entry((cell.x(), cell.y())).or_default().push(number.to_string());
    }
    for ((x, y), numbers) in by_cell {
        let text = numbers.join(",");
        let style = TextStyle::bold(
            (grid.cell_size * 0.32).min((grid.cell_size * 0.9) / TextStyle::bold(1.0).width(&text)),
        );
        let (left, top) = (grid.at(x) + 0.6, grid.at(y) + 0.6);
        drawing.rectangle(
            [left, top, style.width(&text) + style.size * 0.3, style.size * 1.05],
            Some(WHITE),
            None,
        );
        drawing.label(
            text,
            style,
            BLACK,
            (left + style.size * 0.15, top + style.size * 0.88),
            TextAlign::Left,
        );
    }
}
