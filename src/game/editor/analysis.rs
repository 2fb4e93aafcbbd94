//! What the editor works out about a level after every stroke.

use std::sync::Arc;

use bevy::prelude::*;

use super::screen::Editor;
use crate::game::board::{
    Badge, Badges, CellData, DrawnSetup, Overlay, Redraw, Route, Tone, Trail, centre, route_of,
};
use crate::game::shell::{AddJob, Compute, Pending, Settle, Settling};
use crate::level::Setup;
use crate::rules::Cell;
use crate::search::job::Meter;
use crate::search::measures::Measures;
use crate::search::reach::Reach;
use crate::search::tour::Tour;
use crate::search::what_if::{self, Change};

pub fn plugin(app: &mut App) {
    app.add_job::<Analysis>()
        .add_job::<WhatIf>()
        .add_observer(start_afresh)
        .add_observer(draw_analysis)
        .add_systems(Settle, (ask_what_if, draw_what_if).chain().in_set(Settling::Follow));
}

/// A badge for each cell that would change par if it were toggled.
#[derive(Component)]
pub struct WhatIf(Vec<Badge>);

#[derive(Component, Default)]
struct RouteAtPar;

pub enum Finding {
    Solved(Box<Measures>),
    /// The goal is not joined to the start.
    NoRoute,
    Cleans {
        cleaned: u32,
        reachable: u32,
    },
}

#[derive(Component)]
pub struct Analysis {
    pub finding: Finding,
    /// How many cells of floor are not joined to the start.
    pub unreachable: usize,
    /// The cells that are out of reach, if there are any.
    marks: Option<CellData>,
    route: Option<Arc<Route>>,
}

impl Analysis {
    async fn run(setup: Setup, meter: Meter) -> Self {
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
            Finding::Solved(measures) => Some(route_of(measures.optimal.poses())),
            Finding::NoRoute | Finding::Cleans { .. } => None,
        };
        Self { finding, unreachable, marks, route }
    }
}

/// What toggling a cell does to par, as a badge on it.
fn what_if_badge(&(cell, change): &(Cell, Change)) -> Badge {
    let (text, tone) = match change {
        Change::By(by @ 1..) => (format!("+{by}"), Tone::Own),
        Change::By(by) => (format!("−{}", -by), Tone::Par),
        Change::Cuts => ("×".to_owned(), Tone::Loss),
        Change::Opens(par) => (format!("={par}"), Tone::Par),
    };
    Badge { at: centre(cell), text, tone }
}

fn start_afresh(
    on: On<Insert, DrawnSetup>,
    mut screens: Query<(&DrawnSetup, &mut Overlay), With<Editor>>,
    mut commands: Commands,
) {
    let Ok((setup, mut overlay)) = screens.get_mut(on.entity) else { return };
    let setup = setup.0.clone();
    *overlay = Overlay::None;
    commands
        .entity(on.entity)
        .redraw::<RouteAtPar, Trail>(None)
        .discard::<WhatIf>()
        .compute(|meter| Analysis::run(setup, meter));
}

fn draw_analysis(
    on: On<Insert, Analysis>,
    mut screens: Query<(&Analysis, &mut Overlay)>,
    mut commands: Commands,
) {
    let Ok((analysis, mut overlay)) = screens.get_mut(on.entity) else { return };
    *overlay = analysis.marks.clone().map_or(Overlay::None, Overlay::Marks);
    commands.entity(on.entity).redraw::<RouteAtPar, _>(analysis.route.as_ref().map(Trail::par));
}

fn ask_what_if(
    screens: Query<(Entity, &Editor, &DrawnSetup), (Without<WhatIf>, Without<Pending<WhatIf>>)>,
    mut commands: Commands,
) {
    for (screen, editor, setup) in &screens {
        if editor.shows_what_if
            && let Some(puzzle) = setup.puzzle().cloned()
            && what_if::fits(puzzle.board())
        {
            commands.entity(screen).compute(|meter| async move {
                WhatIf(what_if::changes(&puzzle, &meter).await.iter().map(what_if_badge).collect())
            });
        }
    }
}

fn draw_what_if(
    mut screens: Query<
        (&Editor, Option<&WhatIf>, &mut Badges),
        Or<(Changed<Editor>, Changed<DrawnSetup>, Added<WhatIf>)>,
    >,
) {
    for (editor, what_if, mut badges) in &mut screens {
        badges.0 = match what_if {
            Some(WhatIf(all)) if editor.shows_what_if => all.clone(),
            Some(_) | None => Vec::new(),
        };
    }
}
