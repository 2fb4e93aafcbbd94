//! What the editor works out about a level after every stroke.

use std::sync::Arc;

use crate::game::route::Route;
use crate::game::scene::{Badge, CellData, Overlay, Scene, Tone, Trail, centre, route_of};
use crate::level::Setup;
use crate::rules::Cell;
use crate::search::job::Meter;
use crate::search::measures::Measures;
use crate::search::reach::Reach;
use crate::search::tour::Tour;
use crate::search::what_if::Change;

pub enum Finding {
    Solved(Box<Measures>),
    /// The goal is not joined to the start.
    NoRoute,
    Cleans {
        cleaned: u32,
        reachable: u32,
    },
}

pub struct Analysis {
    pub finding: Finding,
    /// How many cells of floor are not joined to the start.
    pub unreachable: usize,
    /// The cells that are out of reach, if there are any.
    marks: Option<CellData>,
    route: Option<Arc<Route>>,
}

impl Analysis {
    pub async fn run(setup: Setup, meter: Meter) -> Self {
        let board = setup.board();
        let reach = Reach::run(board, setup.start().cell, &meter).await;
        let is_cut_off = |cell: Cell| board.is_floor(cell) && !reach.cells[board.index(cell)];
        let finding = match &setup {
            Setup::Puzzle(puzzle) => Measures::of(puzzle, &meter)
                .await
                .map_or(Finding::NoRoute, |found| Finding::Solved(found.into())),
            Setup::Sandbox(sandbox) => Finding::Cleans {
                cleaned: Tour::run(sandbox, &meter).await.end.cleaned,
                reachable: reach.count,
            },
        };
        let unreachable = board.floor().count() - reach.count as usize;
        let mut marks = None;
        if unreachable > 0 {
            marks = Some(CellData::run(board, &meter, |cell| [0, is_cut_off(cell).into(), 0, 0]).await);
        }
        let route = match &finding {
            Finding::Solved(measures) => Some(route_of(measures.optimal.poses().iter().copied())),
            Finding::NoRoute | Finding::Cleans { .. } => None,
        };
        Self { finding, unreachable, marks, route }
    }

    pub fn draw(&self, scene: &mut Scene) {
        if let Some(marks) = &self.marks {
            scene.overlay = Overlay::Marks(marks.clone());
        }
        if let Some(route) = &self.route {
            scene.trails.push(Trail::par(route));
        }
    }
}

/// What toggling a cell does to par, as a badge on it.
pub fn what_if_badge(&(cell, change): &(Cell, Change)) -> Badge {
    let (text, tone) = match change {
        Change::By(by @ 1..) => (format!("+{by}"), Tone::Own),
        Change::By(by) => (format!("−{}", -by), Tone::Par),
        Change::Cuts => ("×".to_owned(), Tone::Loss),
        Change::Opens(par) => (format!("={par}"), Tone::Par),
    };
    Badge { at: centre(cell), text, tone }
}
