//! What a screen wants the board to show. One renderer draws it for every screen.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Pos2, Vec2, pos2};

use super::route::Route;
use super::verb::Verb;
use crate::level::Setup;
use crate::picture::Stance;
use crate::picture::art::Art;
use crate::rules::{Board, Cell, Facing, Pose, Puzzle};
use crate::search::breadth_first::BreadthFirst;
use crate::search::job::Meter;

/// The scene of the screen that fills the window, if that has a board.
#[derive(Resource, Default)]
pub struct Shown(pub Option<Scene>);

pub struct Scene {
    pub setup: Setup,
    /// The robot or the car.
    pub actor: Stance,
    pub reversing: bool,
    /// What the camera keeps in sight when it moves.
    pub focus: Option<Pos2>,
    pub overlay: Overlay,
    pub markers: Vec<Marker>,
    pub trails: Vec<Trail>,
    pub badges: Vec<Badge>,
    pub outlines: Vec<Outline>,
    /// Wedges of the search view to be outlined.
    pub wedges: Vec<(Pose, Tone)>,
    /// Whether a drag is a stroke, and not a pan or a swipe.
    pub paints: bool,
    /// Whether a board too large to read opens close up on the actor, and not whole.
    pub close_up: bool,
    /// How far the confetti over the goal has flown, from 0 to 1.
    pub confetti: Option<f32>,
}

impl Scene {
    /// The board, with its pieces at their starts.
    pub fn new(setup: Setup) -> Self {
        Self {
            actor: Stance::of(setup.start()),
            setup,
            reversing: false,
            focus: None,
            overlay: Overlay::None,
            markers: Vec::new(),
            trails: Vec::new(),
            badges: Vec::new(),
            outlines: Vec::new(),
            wedges: Vec::new(),
            paints: false,
            close_up: false,
            confetti: None,
        }
    }

    /// The robot on its way, with its trail and the camera on it.
    pub fn driving(puzzle: &Puzzle, (robot, trail): (Stance, Trail)) -> Self {
        let still = Self::new(Setup::Puzzle(puzzle.clone()));
        Self { actor: robot, focus: Some(point(robot)), trails: vec![trail], close_up: true, ..still }
    }
}

/// Four numbers for each cell, as the board shader reads them.
#[derive(Clone)]
pub struct CellData(pub Arc<Vec<[u32; 4]>>);

impl CellData {
    pub async fn run(board: &Board, meter: &Meter, of: impl Fn(Cell) -> [u32; 4]) -> Self {
        let mut data = Vec::with_capacity(board.area());
        for y in 0..board.rows() {
            data.extend((0..board.cols()).map(|x| of(Cell::at(x, y))));
            meter.spend(board.cols()).await;
        }
        Self(Arc::new(data))
    }
}

/// What is drawn over the tiles. The data is uploaded once, and scrubbing changes only the times.
#[derive(Clone)]
pub enum Overlay {
    None,
    /// A shade from 1 to 255, or 0 for none; and 1 to hatch the cell.
    Marks(CellData),
    /// The steps at which the car cleans a cell, and first crosses its east and south edges; and 1
    /// if it misses the cell.
    Cleaning {
        data: CellData,
        step: u32,
        is_over: bool,
    },
    /// The steps of the car's first four visits. Where it misses the cell, the second is 0.
    Heat {
        data: CellData,
        step: u32,
        is_over: bool,
    },
    /// The wedges of a search, of which so many have been expanded and seen.
    Search {
        search: Arc<BreadthFirst>,
        expanded: u32,
        seen: u32,
    },
}

/// A sprite that can be clicked.
#[derive(Clone, Copy)]
pub struct Marker {
    pub art: Art,
    pub stance: Stance,
    /// In cells.
    pub size: f32,
    pub verb: Verb,
}

/// The marker under a place on the board.
pub fn marker_at(markers: &[Marker], at: Pos2) -> Option<&Marker> {
    let distance = |marker: &Marker| point(marker.stance).distance(at);
    markers
        .iter()
        .filter(|marker| distance(marker) < marker.size * 1.25)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The colours of things on the board, which is the same in every theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Own,
    Par,
    Loss,
    Attention,
    Plain,
    Other,
}

impl Tone {
    pub const fn colour(self) -> Color32 {
        match self {
            Self::Own => Color32::from_rgb(0xff, 0xa5, 0x3d),
            Self::Par => Color32::from_rgb(0x42, 0xd6, 0xc2),
            Self::Loss => Color32::from_rgb(0xff, 0x7a, 0x85),
            Self::Attention => Color32::from_rgb(0xff, 0xd4, 0x5e),
            Self::Plain => Color32::from_rgb(0xee, 0xf2, 0xf8),
            Self::Other => Color32::from_rgb(0xc0, 0xa6, 0xff),
        }
    }
}

/// Routes differ in pattern as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Solid,
    Dots,
    Dashes,
}

/// A part of a route, as it is drawn.
#[derive(Clone)]
pub struct Trail {
    pub route: Arc<Route>,
    /// The first and the last of the route's points that are drawn.
    pub span: RangeInclusive<usize>,
    /// A place that the line goes on to, where the robot is between two points.
    pub tip: Option<Pos2>,
    /// How far it is moved down and to the right, in cells.
    pub lane: f32,
    pub tone: Tone,
    pub pattern: Pattern,
}

impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        let Self { route, span, tip, lane, tone, pattern } = self;
        Arc::ptr_eq(route, &other.route)
            && (span, tip, lane, tone, pattern)
                == (&other.span, &other.tip, &other.lane, &other.tone, &other.pattern)
    }
}

impl Trail {
    /// How far apart routes are laid, in cells.
    pub const LANE: f32 = 0.16;

    pub fn new(route: &Arc<Route>, tone: Tone, pattern: Pattern) -> Self {
        let span = 0..=route.points().len().saturating_sub(1);
        Self { route: route.clone(), span, tip: None, lane: 0.0, tone, pattern }
    }

    /// The player's own trail: through the first `count` points, and on to the robot.
    pub fn behind(route: &Arc<Route>, count: usize, robot: Stance) -> Self {
        let last = count.min(route.points().len()).saturating_sub(1);
        let is_in_line = route.points().get(last).is_some_and(|last| last.x == robot.x || last.y == robot.y);
        Self {
            span: 0..=last,
            tip: is_in_line.then(|| point(robot)),
            ..Self::new(route, Tone::Own, Pattern::Solid)
        }
    }

    /// A route at par.
    pub fn par(route: &Arc<Route>) -> Self {
        Self::new(route, Tone::Par, Pattern::Dots)
    }

    pub fn in_lane(self, lane: f32) -> Self {
        Self { lane, ..self }
    }

    pub fn starting_at(self, first: usize) -> Self {
        Self { span: first..=*self.span.end(), ..self }
    }
}

/// The route through the middles of the cells of `poses`.
pub fn route_of(poses: impl IntoIterator<Item = Pose>) -> Arc<Route> {
    Arc::new(Route::new(poses.into_iter().map(|pose| centre(pose.cell)).collect()))
}

/// A few characters on a pill.
#[derive(Clone)]
pub struct Badge {
    pub at: Pos2,
    pub text: String,
    pub tone: Tone,
}

/// A frame round the cells between two corners.
pub struct Outline {
    pub corners: [Cell; 2],
    pub tone: Tone,
}

impl Outline {
    pub fn cell(cell: Cell, tone: Tone) -> Self {
        Self { corners: [cell; 2], tone }
    }
}

pub fn centre(cell: Cell) -> Pos2 {
    // A cell past the top or left edge has wrapped round, and is -1 again as a signed number.
    pos2(f32::from(cell.x() as i16) + 0.5, f32::from(cell.y() as i16) + 0.5)
}

/// One cell's length that way.
pub fn towards(facing: Facing) -> Vec2 {
    let (right, down) = facing.step();
    Vec2::new(right.into(), down.into())
}

pub fn point(stance: Stance) -> Pos2 {
    pos2(stance.x, stance.y)
}
