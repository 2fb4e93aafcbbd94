//! What the editor works out about a level after every stroke.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::screen::Editor;
use crate::game::board::{Badge, DrawnSetup, Overlay, Redraw, Tone, Trail, centre, route_of, route_through};
use crate::game::shell::{AddJob, Compute};
use crate::level::Setup;
use crate::rules::{Cell, Puzzle};
use crate::search::car_run::CarRun;
use crate::search::catches::{self, Catch};
use crate::search::commands_left::CommandsLeft;
use crate::search::cones::{self, Answers};
use crate::search::job::Meter;
use crate::search::measures::Measures;
use crate::search::reach::Reach;
use crate::search::{idle, routes};

/// The mark of an idle machine.
pub const ASLEEP: &str = "zZ";

pub fn plugin(app: &mut App) {
    app.add_job::<Analysis>()
        .add_job::<Idle>()
        .add_job::<ConeAnswers>()
        .add_observer(start_afresh)
        .add_observer(draw_analysis)
        .add_observer(mark_idle);
}

/// The routes at par, and the trap's route.
#[derive(Component, Default)]
struct FoundRoute;

#[derive(Component, Default)]
struct IdleMark;

pub enum Finding {
    Solved {
        measures: Box<Measures>,
        catches: Option<Vec<Catch>>,
    },
    /// The goal, or a parcel, is not joined to the start.
    WalledOff,
    /// They are, but the machines or the missing commands keep the robot from it.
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
    marks: Option<Arc<Vec<bool>>>,
    trails: Vec<Trail>,
}

/// The idle machines, where they can be found. They take a search each, so par does not wait for them.
#[derive(Component)]
pub struct Idle(pub Option<Vec<Cell>>);

/// A sandbox's answers in Cones, if it is within the limit.
#[derive(Component)]
pub struct ConeAnswers(pub Answers);

impl Analysis {
    async fn run(setup: Setup, meter: Meter) -> Self {
        let board = setup.board();
        let reach = Reach::run(board, setup.start().cell, &meter).await;
        // A gate that never opens is as good as wall.
        let is_cut_off = |cell: Cell| board.tile(cell).is_open(false) && !reach.cells[board.index(cell)];
        let (finding, trails) = match &setup {
            Setup::Puzzle(puzzle)
                if board.parcels().iter().copied().chain([puzzle.goal().cell]).any(is_cut_off) =>
            {
                (Finding::WalledOff, Vec::new())
            }
            Setup::Puzzle(puzzle) => solve(puzzle, &meter).await.unwrap_or((Finding::NoRoute, Vec::new())),
            Setup::Sandbox(sandbox) => {
                let cleaned = CarRun::run(sandbox, &meter).await.end.cleaned;
                (Finding::Cleans { cleaned, reachable: reach.count }, Vec::new())
            }
        };
        let unreachable = board.cells().filter(|&cell| is_cut_off(cell)).count();
        let marks = (unreachable > 0).then(|| Arc::new(board.cells().map(is_cut_off).collect()));
        Self { finding, unreachable, marks, trails }
    }
}

async fn solve(puzzle: &Puzzle, meter: &Meter) -> Option<(Finding, Vec<Trail>)> {
    let left = CommandsLeft::run(puzzle, meter).await;
    let catches = catches::find(&left);
    let mut trails = vec![Trail::par(&route_through(routes::walk(&left, meter).await))];
    let measures = Measures::consuming(left, meter).await?;
    if measures.distance_trap() > 0 {
        trails.push(Trail { lane: Trail::LANE, height: 0, ..Trail::own(&route_of(&measures.fewest_cells)) });
    }
    Some((Finding::Solved { measures: measures.into(), catches }, trails))
}

fn start_afresh(
    on: On<Insert, DrawnSetup>,
    mut screens: Query<(&DrawnSetup, &mut Overlay), With<Editor>>,
    mut commands: Commands,
) {
    let Ok((setup, mut overlay)) = screens.get_mut(on.entity) else { return };
    let setup = setup.0.clone();
    let with_machines =
        setup.puzzle().filter(|puzzle| puzzle.board().has_machines() && catches::fits(puzzle.board()));
    let with_machines = with_machines.cloned();
    *overlay = Overlay::None;
    let mut screen = commands.entity(on.entity);
    screen.redraw::<FoundRoute, Trail>(None).redraw::<IdleMark, Badge>(None).discard::<Idle>();
    match setup.sandbox().filter(|sandbox| cones::fits(sandbox.board())).cloned() {
        Some(sandbox) => {
            screen.compute(|meter| async move { ConeAnswers(Answers::run(&sandbox, &meter).await) })
        }
        None => screen.discard::<ConeAnswers>(),
    };
    screen.compute(|meter| Analysis::run(setup, meter));
    if let Some(puzzle) = with_machines {
        screen.compute(|meter| async move {
            Idle(idle::find(&CommandsLeft::at_par(&puzzle, &meter).await, &meter).await)
        });
    }
}

fn draw_analysis(
    on: On<Insert, Analysis>,
    mut screens: Query<(&Analysis, &mut Overlay)>,
    mut commands: Commands,
) {
    let Ok((analysis, mut overlay)) = screens.get_mut(on.entity) else { return };
    *overlay = analysis.marks.clone().map_or(Overlay::None, Overlay::Hatched);
    commands.entity(on.entity).redraw::<FoundRoute, _>(analysis.trails.clone());
}

fn mark_idle(on: On<Insert, Idle>, screens: Query<&Idle>, mut commands: Commands) {
    let Ok(Idle(Some(cells))) = screens.get(on.entity) else { return };
    let mark =
        |&cell: &Cell| Badge { at: centre(cell) + vec2(0.14, -0.26), text: ASLEEP.into(), tone: Tone::Other };
    commands.entity(on.entity).redraw::<IdleMark, _>(cells.iter().map(mark));
}
