//! Draws a board for printing, with its row and column numbers, and with its answer if that is wanted.

use std::collections::BTreeMap;

use super::figure::{BLACK, FAINT, Figure, Grey, WHITE};
use super::symbols::Symbol;
use super::type_case::Type;
use crate::level::Setup;
use crate::rules::{Cell, Run};

/// The space for the row numbers at the left and the column numbers at the top, in points.
const GUTTER: f32 = 13.0;
const LARGEST_CELL: f32 = 26.0;
const GRID: Grey = 150;
const ROUTE: Grey = 190;

/// What is drawn on a board to show its answer. The default shows nothing.
#[derive(Default)]
pub struct Workings {
    pub route: Vec<Cell>,
    /// Small numbers in the corners of cells, which give the order of the steps.
    pub numbers: Vec<(Cell, u32)>,
    pub cones: Vec<Cell>,
}

impl Workings {
    /// Shows a robot's run. The position of each Go among the commands is written on the cell where it ends.
    pub fn of_run(run: &Run) -> Self {
        let board = run.puzzle().board();
        let mut workings = Self { route: vec![run.puzzle().start().cell], ..Self::default() };
        for (step, number) in run.steps().zip(1..).filter(|(step, _)| step.command.cells() > 0) {
            workings.route.extend(step.entered(board));
            workings.numbers.push((step.to.pose.cell, number));
        }
        workings
    }
}

/// Converts cells to positions in the figure.
struct Grid {
    /// The width and height of a cell, in points.
    cell: f32,
}

impl Grid {
    /// The position of the grid line that comes after this many rows or columns.
    fn at(&self, cells: usize) -> f32 {
        GUTTER + cells as f32 * self.cell
    }

    fn middle(&self, cell: Cell) -> (f32, f32) {
        (self.at(cell.x()) + self.cell / 2.0, self.at(cell.y()) + self.cell / 2.0)
    }
}

/// Draws the board as large as fits in `width` and `height`.
pub fn diagram(setup: &Setup, workings: &Workings, width: f32, height: f32) -> Figure {
    let board = setup.board();
    let (rows, cols) = (board.rows(), board.cols());
    let grid = Grid {
        cell: ((width - GUTTER) / cols as f32).min((height - GUTTER) / rows as f32).min(LARGEST_CELL),
    };
    let mut figure = Figure::of_height(grid.at(rows));
    for cell in board.cells().filter(|&cell| !board.is_floor(cell)) {
        Symbol::WALL.draw(&mut figure, grid.middle(cell), grid.cell);
    }
    rule(&mut figure, &grid, rows, cols);
    figure.line(workings.route.iter().map(|&cell| grid.middle(cell)), ROUTE, grid.cell * 0.24);
    for cell in board.cells() {
        if let Some(machine) = board.tile(cell).machine() {
            Symbol::of_machine(machine).draw(&mut figure, grid.middle(cell), grid.cell * 0.92);
        }
    }
    for &cone in &workings.cones {
        Symbol::CONE.draw(&mut figure, grid.middle(cone), grid.cell * 0.8);
    }
    if let Some(goal) = setup.goal() {
        Symbol::of_goal(goal).draw(&mut figure, grid.middle(goal.cell), grid.cell * 0.94);
    }
    let actor = if setup.goal().is_some() { Symbol::ROBOT } else { Symbol::CAR };
    actor.facing(setup.start().facing).draw(&mut figure, grid.middle(setup.start().cell), grid.cell * 0.84);
    number(&mut figure, &grid, &workings.numbers);
    figure
}

/// Draws the grid lines, and the row and column numbers. If the cells are small, only every fifth is
/// numbered.
fn rule(figure: &mut Figure, grid: &Grid, rows: usize, cols: usize) {
    let (kind, every) = (Type::plain(6.5), if grid.cell < 9.0 { 5 } else { 1 });
    for row in 1..=rows {
        figure.line([(GUTTER, grid.at(row)), (grid.at(cols), grid.at(row))], GRID, 0.4);
        if row % every == 0 {
            figure.label(row, kind, FAINT, (GUTTER - 3.0, grid.at(row) - grid.cell / 2.0 + 2.3), 1.0);
        }
    }
    for col in 1..=cols {
        figure.line([(grid.at(col), GUTTER), (grid.at(col), grid.at(rows))], GRID, 0.4);
        if col % every == 0 {
            figure.label(col, kind, FAINT, (grid.at(col) - grid.cell / 2.0, GUTTER - 3.5), 0.5);
        }
    }
    figure.rectangle(
        [GUTTER, GUTTER, grid.at(cols) - GUTTER, grid.at(rows) - GUTTER],
        None,
        Some((BLACK, 1.0)),
    );
}

/// Writes numbers in the top left corners of their cells. Several in one cell are joined by commas, and made
/// smaller to fit.
fn number(figure: &mut Figure, grid: &Grid, numbers: &[(Cell, u32)]) {
    let mut by_cell: BTreeMap<(usize, usize), Vec<String>> = BTreeMap::new();
    for (cell, number) in numbers {
        by_cell.entry((cell.x(), cell.y())).or_default().push(number.to_string());
    }
    for ((x, y), numbers) in by_cell {
        let text = numbers.join(",");
        let kind = Type::bold((grid.cell * 0.32).min((grid.cell * 0.9) / Type::bold(1.0).width(&text)));
        let (left, top) = (grid.at(x) + 0.6, grid.at(y) + 0.6);
        figure.rectangle(
            [left, top, kind.width(&text) + kind.size * 0.3, kind.size * 1.05],
            Some(WHITE),
            None,
        );
        figure.label(text, kind, BLACK, (left + kind.size * 0.15, top + kind.size * 0.88), 0.0);
    }
}
