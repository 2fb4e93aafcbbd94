//! The moment of the search that is shown, and what that puts on the board.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::game::board::{
    DrawnSetup, Outline, Overlay, Pattern, Pointer, Redraw, Route, ShownRun, SmallPieces, Spotlight, Tone,
    Trail, Wedges, cell_at, centre, towards,
};
use crate::game::coach::requests::ShowSearch;
use crate::game::shell::{Act, Do, InSight, Navigate, Offers, Phase, Prepare, Screen, Settle, Settling};
use crate::game::timeline::{GRAIN, Timeline};
use crate::level::Setup;
use crate::rules::{Board, Facing, Pose, State};
use crate::search::breadth_first::{BreadthFirst, Outcome};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(switch_grain)
        .add_observer(point)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Update, describe.in_set(Phase::Describe));
}

#[derive(Component)]
#[require(Screen::Board, SmallPieces, Spotlight, Name::new("Search"))]
pub struct SearchView {
    pub search: Arc<BreadthFirst>,
    /// Whether a step expands one pose, and not a whole wave.
    pub by_pose: bool,
    /// The way to the goal.
    solution: Option<Arc<Route>>,
    hover: Option<Hover>,
}

/// The pose under the pointer: its place in the queue, and the way to it.
struct Hover {
    place: usize,
    way: Arc<Route>,
}

/// A trail that shows how the search came to a pose.
#[derive(Component, Default)]
struct Way;

#[derive(Clone, Debug)]
struct SwitchGrain;

impl Act for SwitchGrain {}

impl SearchView {
    /// How many steps come before the way is traced back.
    pub fn searching_steps(&self) -> usize {
        if self.by_pose { self.search.expanded() } else { self.search.waves() }
    }

    fn length(&self) -> u32 {
        self.searching_steps() as u32 + self.search.par().unwrap_or(0)
    }

    /// The places in the queue of the poses that wait there now.
    pub fn queue(&self, timeline: &Timeline) -> Range<usize> {
        let step = (timeline.step() as usize).min(self.searching_steps());
        self.search.waiting(if self.by_pose { step } else { self.search.wave_start(step) })
    }

    /// How many commands of the solution have been traced back.
    pub fn traced(&self, timeline: &Timeline) -> usize {
        (timeline.step() as usize).saturating_sub(self.searching_steps())
    }

    /// The place of the pose that a single step has just expanded.
    pub fn just_expanded(&self, timeline: &Timeline) -> Option<usize> {
        if self.by_pose && self.traced(timeline) == 0 {
            self.queue(timeline).start.checked_sub(1)
        } else {
            None
        }
    }

    /// The place of the pose under the pointer, if the search has seen that yet.
    pub fn hovered(&self, timeline: &Timeline) -> Option<usize> {
        let place = self.hover.as_ref()?.place;
        (place < self.queue(timeline).end).then_some(place)
    }

    pub fn pose(&self, place: usize) -> Pose {
        self.search.state(place).pose()
    }
}

/// A way that keeps to the right of each facing, where it passes between the numbers.
fn way_to(place: usize, search: &BreadthFirst) -> Arc<Route> {
    let wedge = |state: State| centre(state.pose().cell) + towards(state.pose().facing.right()) * 0.17;
    Arc::new(Route::new(search.way_to(place).into_iter().map(wedge).collect()))
}

fn wedge_at(at: Pos2, board: &Board) -> Option<Pose> {
    let cell = cell_at(at).filter(|&cell| board.contains(cell))?;
    let quarters = ((at - centre(cell)).angle() / FRAC_PI_2).round() + 5.0;
    Some(Pose { cell, facing: Facing::from_index(quarters as usize) })
}

fn open(on: On<Do<ShowSearch>>, runs: Query<&ShownRun>, mut commands: Commands) {
    let Ok(shown) = runs.get(on.screen) else { return };
    let puzzle = shown.puzzle().clone();
    let work = |meter| async move {
        let search = Arc::new(BreadthFirst::run(&puzzle, &meter).await);
        let solution = search.found().map(|goal| way_to(goal, &search));
        let view = SearchView { search, by_pose: false, solution, hover: None };
        let timeline = Timeline::new(view.length(), (view.length() / 30).max(2));
        let goal = Outline::cell(puzzle.goal().cell, Tone::Par);
        (view, timeline, DrawnSetup(Setup::Puzzle(puzzle)), children![goal])
    };
    commands.prepare(say!("searching"), work, |screen, commands| commands.open(screen));
}

fn offer(mut offers: Single<&mut Offers, (With<SearchView>, With<InSight>)>) {
    offers.add(GRAIN, SwitchGrain);
}

fn switch_grain(on: On<Do<SwitchGrain>>, mut screens: Query<(&mut SearchView, &mut Timeline)>) {
    let Ok((mut view, mut timeline)) = screens.get_mut(on.screen) else { return };
    timeline.catch_up();
    let (expanded, traced) = (view.queue(&timeline).start, view.traced(&timeline));
    view.by_pose = !view.by_pose;
    let whole_waves = (1..=view.search.waves()).take_while(|&wave| view.search.wave_start(wave) <= expanded);
    let searched = if view.by_pose { expanded } else { whole_waves.count() };
    timeline.rescale(view.length(), (searched + traced) as u32);
}

fn point(on: On<Do<Pointer>>, mut screens: Query<(&mut SearchView, &DrawnSetup)>) {
    let Ok((mut view, setup)) = screens.get_mut(on.screen) else { return };
    let at = match on.action {
        Pointer::Hover(at) => at,
        Pointer::Click(at) => Some(at),
        Pointer::Swipe(_) | Pointer::Down { .. } | Pointer::Drag(_) | Pointer::Up | Pointer::Cancel => return,
    };
    let place = at.and_then(|at| view.search.place(State::at(wedge_at(at, setup.board())?)));
    if place != view.hover.as_ref().map(|hover| hover.place) {
        view.hover = place.map(|place| Hover { place, way: way_to(place, &view.search) });
    }
}

fn describe(
    screen: Single<
        (Entity, &SearchView, &Timeline, &mut Overlay, &mut Wedges, &mut Spotlight),
        (Or<(Changed<SearchView>, Changed<Timeline>)>, With<InSight>),
    >,
    mut commands: Commands,
) {
    let (screen, view, timeline, mut overlay, mut wedges, mut spotlight) = screen.into_inner();
    let queue = view.queue(timeline);
    *overlay =
        Overlay::Search { search: view.search.clone(), expanded: queue.start as u32, seen: queue.end as u32 };
    wedges.clear();
    spotlight.0 = None;
    if let Some(place) = view.just_expanded(timeline) {
        spotlight.0 = Some(centre(view.pose(place).cell));
        wedges.push((view.pose(place), Tone::Plain));
        for (_, outcome) in view.search.outcomes(place) {
            if let Outcome::Queued(next) = outcome {
                wedges.push((next.pose(), Tone::Own));
            }
        }
    }
    let mut trails = Vec::new();
    if let Some(way) = &view.solution
        && view.traced(timeline) > 0
    {
        trails
            .push(Trail::own(way).starting_at(way.points().len().saturating_sub(view.traced(timeline) + 1)));
    }
    if let (Some(place), Some(hover)) = (view.hovered(timeline), &view.hover) {
        trails.push(Trail { height: 2, ..Trail::new(&hover.way, Tone::Plain, Pattern::Solid) });
        wedges.push((view.pose(place), Tone::Plain));
    }
    commands.entity(screen).redraw::<Way, _>(trails);
}
