//! The searches that the editor runs in the background whenever the board changes, and the routes and marks
//! that show their results on the board.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::screen::Editor;
use crate::game::board::{
    Badge, DrawnSetup, Outline, Overlay, Pattern, Redraw, Route, Tone, Trail, centre, route_through,
    routes_of,
};
use crate::game::shell::{Act, AddJob, Compute, Do, Phase};
use crate::level::Setup;
use crate::rules::{Cell, Puzzle, Run};
use crate::search::car_run::CarRun;
use crate::search::catches::{self, Catch};
use crate::search::commands_left::CommandsLeft;
use crate::search::cones::{self, Answers};
use crate::search::job::Meter;
use crate::search::measures::Measures;
use crate::search::reach::ReachableFloor;
use crate::search::{idle, routes};

/// The badge on an idle machine, which is one that could be removed with no change to par or to the routes at
/// par.
pub const IDLE_BADGE: &str = "zZ";

pub fn plugin(app: &mut App) {
    app.add_job::<Analysis>()
        .add_job::<IdleMachines>()
        .add_job::<ConeAnswers>()
        .add_observer(restart_searches)
        .register_required_components::<Editor, PointedAt>()
        .add_observer(hatch_cut_off_cells)
        .add_observer(point_at)
        .add_observer(mark_idle)
        .add_systems(Update, draw_findings.in_set(Phase::Describe));
}

/// The measure on the card that the author is pointing at, which the board then shows. It is also the action that
/// says so.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PointedAt {
    #[default]
    Nothing,
    Routes,
    FewestCells,
    FewestTurns,
    IdleMachines,
}

impl Act for PointedAt {}

/// The routes that can be drawn, each with a line for each robot. One that the level does not have is empty.
#[derive(Default)]
struct FoundRoutes {
    /// All the routes at par, as one line.
    all: Vec<Arc<Route>>,
    first: Vec<Arc<Route>>,
    second: Vec<Arc<Route>>,
    /// The routes with the fewest cells and with the fewest turns, if they are over par.
    fewest_cells: Vec<Arc<Route>>,
    fewest_turns: Vec<Arc<Route>>,
}

/// Marks the frames round idle machines.
#[derive(Component, Default)]
struct IdleFrame;

/// Marks the trails that the analysis draws.
#[derive(Component, Default)]
struct FoundRoute;

/// Marks the badges on idle machines.
#[derive(Component, Default)]
struct IdleMark;

/// The main result of analysing a level.
pub enum Finding {
    /// The puzzle can be won.
    Solved {
        measures: Box<Measures>,
        /// The surprising things that every run at par has to do. `None` if the board is too large to look
        /// for them.
        catches: Option<Vec<Catch>>,
    },
    /// Walls cut the goal, or a parcel, off from the start.
    WalledOff,
    /// The goal and the parcels are connected to the start, but the machines or the robot's missing commands
    /// make the puzzle impossible.
    NoRoute,
    /// The level is a sandbox, whose car cleans `cleaned` of the `reachable` cells.
    Cleans { cleaned: u32, reachable: u32 },
}

/// The analysis of the board in the editor. The screen has none while the search is running.
#[derive(Component)]
pub struct Analysis {
    pub finding: Finding,
    /// The number of open cells that are cut off from the start.
    pub unreachable: usize,
    /// For each cell, whether it is cut off from the start and so is drawn hatched. `None` if no cell is.
    cut_off_cells: Option<Arc<Vec<bool>>>,
    routes: FoundRoutes,
}

/// The cells of the idle machines, or `None` if the puzzle has no route or is too large. Each machine needs a
/// search of its own, so this is a separate job, and par is shown without waiting for it.
#[derive(Component)]
pub struct IdleMachines(pub Option<Vec<Cell>>);

/// A sandbox's best answers in Cones. They are searched for only if the sandbox is small enough for Cones.
#[derive(Component)]
pub struct ConeAnswers(pub Answers);

impl Analysis {
    async fn run(setup: Setup, meter: Meter) -> Self {
        let board = setup.board();
        let reach =
            ReachableFloor::from_any(board, setup.starts().map(|start| start.cell).collect(), &meter).await;
        // A gate that starts shut is not counted as cut off: if it never opens, it is just a wall.
        let is_cut_off = |cell: Cell| board.tile(cell).is_open(false) && !reach.cells[board.index(cell)];
        let (finding, routes) = match &setup {
            Setup::Puzzle(puzzle)
                if board
                    .parcels()
                    .iter()
                    .copied()
                    .chain(puzzle.goals().map(|goal| goal.cell))
                    .any(is_cut_off) =>
            {
                (Finding::WalledOff, FoundRoutes::default())
            }
            Setup::Puzzle(puzzle) => {
                solve(puzzle, &meter).await.unwrap_or((Finding::NoRoute, FoundRoutes::default()))
            }
            Setup::Sandbox(sandbox) => {
                let cleaned = CarRun::run(sandbox, &meter).await.end.cleaned;
                (Finding::Cleans { cleaned, reachable: reach.count }, FoundRoutes::default())
            }
        };
        let unreachable = board.cells().filter(|&cell| is_cut_off(cell)).count();
        let cut_off_cells = (unreachable > 0).then(|| Arc::new(board.cells().map(is_cut_off).collect()));
        Self { finding, unreachable, cut_off_cells, routes }
    }
}

/// Solves a puzzle, and finds the routes to draw. `None` if it cannot be won.
async fn solve(puzzle: &Puzzle, meter: &Meter) -> Option<(Finding, FoundRoutes)> {
    let left = CommandsLeft::at_par(puzzle, meter).await;
    let catches = catches::find(&left);
    let mut all = Vec::new();
    for robot in puzzle.robots() {
        all.push(route_through(routes::walk(&left, robot, meter).await));
    }
    let second = routes::second(&left, meter).await;
    let measures = Measures::consuming(left, meter).await?;
    let drawn = |run: Option<&Run>| run.map(routes_of).unwrap_or_default();
    let found = FoundRoutes {
        all,
        first: routes_of(&measures.optimal),
        second: drawn(second.as_ref()),
        fewest_cells: if measures.distance_trap() > 0 {
            drawn(measures.fewest_cells.as_ref())
        } else {
            default()
        },
        fewest_turns: if measures.turn_trap() > 0 {
            drawn(measures.fewest_turns.as_ref())
        } else {
            default()
        },
    };
    Some((Finding::Solved { measures: measures.into(), catches }, found))
}

/// Clears the old results from the board, and starts the searches again on the changed level.
fn restart_searches(
    on: On<Insert, DrawnSetup>,
    mut screens: Query<(&DrawnSetup, &mut Overlay), With<Editor>>,
    mut commands: Commands,
) {
    let Ok((setup, mut overlay)) = screens.get_mut(on.entity) else { return };
    let setup = setup.0.clone();
    let with_machines =
        setup.puzzle().filter(|puzzle| puzzle.board().has_machines() && catches::fits(puzzle));
    let with_machines = with_machines.cloned();
    *overlay = Overlay::None;
    let mut screen = commands.entity(on.entity);
    screen
        .redraw::<FoundRoute, Trail>(None)
        .redraw::<IdleFrame, Outline>(None)
        .redraw::<IdleMark, Badge>(None)
        .discard::<IdleMachines>();
    match setup.sandbox().filter(|sandbox| cones::fits(sandbox.board())).cloned() {
        Some(sandbox) => {
            screen.compute(|meter| async move { ConeAnswers(Answers::run(&sandbox, &meter).await) })
        }
        None => screen.discard::<ConeAnswers>(),
    };
    screen.compute(|meter| Analysis::run(setup, meter));
    if let Some(puzzle) = with_machines {
        screen.compute(|meter| async move {
            IdleMachines(idle::find(&CommandsLeft::at_par(&puzzle, &meter).await, &meter).await)
        });
    }
}

fn hatch_cut_off_cells(on: On<Insert, Analysis>, mut screens: Query<(&Analysis, &mut Overlay)>) {
    if let Ok((analysis, mut overlay)) = screens.get_mut(on.entity) {
        *overlay = analysis.cut_off_cells.clone().map_or(Overlay::None, Overlay::Hatched);
    }
}

fn point_at(on: On<Do<PointedAt>>, mut screens: Query<&mut PointedAt>) {
    if let Ok(mut pointed) = screens.get_mut(on.screen) {
        pointed.set_if_neq(on.action);
    }
}

/// Draws what the author is pointing at, or else every route at par and the tempting route.
fn draw_findings(
    screens: Query<
        (Entity, &Analysis, &PointedAt, Option<&IdleMachines>),
        Or<(Changed<Analysis>, Changed<PointedAt>)>,
    >,
    mut commands: Commands,
) {
    for (screen, Analysis { routes, .. }, &pointed, idle) in &screens {
        let (at_par, other, tone) = match pointed {
            PointedAt::Nothing => (&routes.all, &routes.fewest_cells[..], Tone::Loss),
            PointedAt::Routes => (&routes.first, &routes.second[..], Tone::Next),
            PointedAt::FewestCells => (&routes.first, &routes.fewest_cells[..], Tone::Loss),
            PointedAt::FewestTurns => (&routes.first, &routes.fewest_turns[..], Tone::Loss),
            PointedAt::IdleMachines => (&routes.all, &[][..], Tone::Loss),
        };
        let pattern = if pointed == PointedAt::Nothing { Pattern::Dots } else { Pattern::Dashes };
        // Two routes are told apart by the colours of their robots.
        let par_tone = if at_par.len() > 1 { Tone::Own } else { Tone::Par };
        let mut trails = Trail::for_each_robot(at_par, |route| Trail::new(route, par_tone, pattern));
        let beside =
            |route: &_| Trail { lane: Trail::LANE, height: 0, ..Trail::new(route, tone, Pattern::Solid) };
        trails.extend(Trail::for_each_robot(other, beside));
        let mut frames = Vec::new();
        if pointed == PointedAt::IdleMachines
            && let Some(IdleMachines(Some(cells))) = idle
        {
            frames.extend(cells.iter().map(|&cell| Outline::cell(cell, Tone::Attention)));
        }
        commands.entity(screen).redraw::<FoundRoute, _>(trails).redraw::<IdleFrame, _>(frames);
    }
}

fn mark_idle(on: On<Insert, IdleMachines>, screens: Query<&IdleMachines>, mut commands: Commands) {
    let Ok(IdleMachines(Some(cells))) = screens.get(on.entity) else { return };
    let mark = |&cell: &Cell| Badge {
        at: centre(cell) + vec2(0.14, -0.26),
        text: IDLE_BADGE.into(),
        tone: Tone::Attention,
    };
    commands.entity(on.entity).redraw::<IdleMark, _>(cells.iter().map(mark));
}
