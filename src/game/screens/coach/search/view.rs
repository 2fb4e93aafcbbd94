//! The search view's screen: which moment of the search is shown, and what that draws on the board.
//!
//! The whole search is run and recorded before the screen opens, so the view only has to look things up. A
//! state is identified by its *place*, which is its position in the order in which states joined the queue. A
//! *wave* is all the states at one distance from the start. The timeline has a step for each wave, or for
//! each state, and then a step for each command of the solution as that is traced back from the goal.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::game::board::{
    CameraFocus, DrawnSetup, Outline, OutlinedArrows, Overlay, Pattern, Pointer, Redraw, Route, ShownLayer,
    ShownRun, SmallPieces, Tone, Trail, WantsCoordinates, cell_at, centre, routes_from, towards,
};
use crate::game::screens::coach::comparison::{COMPARE, ChooseRival};
use crate::game::screens::coach::requests::ShowSearch;
use crate::game::screens::learn::{LEARN, ShowCourse};
use crate::game::shell::{Act, Do, InSight, Navigate, Offers, Phase, Prepare, Screen, Settle, Settling};
use crate::game::timeline::{GRAIN, Timeline};
use crate::game::ui::study::arrow::NUMBER_AT;
use crate::learn::Rival;
use crate::level::Setup;
use crate::rules::{Board, Facing, Layer, Pose, State, Step};
use crate::search::breadth_first::{BreadthFirst, CommandOutcome};
use crate::text::say;

/// A solution can enter one layer many times. This is the most of those stretches that are drawn solid; any
/// more stay dashed.
const MOST_STRETCHES: usize = 32;
/// The most commands of the solution whose arrows are outlined. A longer one is on a board too large to show arrows.
const MOST_OUTLINED: usize = 100;

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(toggle_step_size)
        .add_observer(follow_pointer)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Update, draw.in_set(Phase::Describe));
}

#[derive(Component)]
#[require(Screen::Board, SmallPieces, CameraFocus, WantsCoordinates, Name::new("Search"))]
pub struct SearchView {
    pub search: Arc<BreadthFirst>,
    /// True if a step of the timeline expands one pose, and false if it expands a whole wave.
    pub by_pose: bool,
    /// `None` if the puzzle has no route.
    solution: Option<TracedSolution>,
    /// The layer that the viewer has chosen. With none, the view follows the search.
    pub chosen_layer: Option<Layer>,
    hover: Option<HoveredPose>,
}

/// The route that the search found to the goal.
struct TracedSolution {
    /// The route of each robot.
    routes: Vec<Arc<Route>>,
    /// The last [`MOST_OUTLINED`] states of the solution, from the goal backwards.
    last_states: Vec<State>,
    /// Each change of layer along the route: the number of commands after which it happens, and the layer
    /// that is entered.
    layers: Vec<(usize, Layer)>,
}

impl TracedSolution {
    fn new(goal: usize, search: &BreadthFirst) -> Self {
        let steps = search.way_to(goal);
        let changes = steps.iter().zip(1..).filter(|(step, _)| step.from.layer != step.to.layer);
        Self {
            layers: changes.map(|(step, count)| (count, step.to.layer)).collect(),
            last_states: steps.iter().rev().map(|step| step.to).take(MOST_OUTLINED).collect(),
            routes: routes_through_arrows(&steps, search),
        }
    }

    fn layer_after(&self, commands: usize) -> Layer {
        self.layers
            .iter()
            .rfind(|&&(count, _)| count <= commands)
            .map(|&(_, layer)| layer)
            .unwrap_or_default()
    }

    /// The trails for the part of the route that comes after its first `commands` commands. They are solid
    /// where the route is in `layer`, and dashed where it is in another.
    fn trails(&self, route: &Arc<Route>, commands: usize, layer: Layer) -> Vec<Trail> {
        let whole = Trail::new(route, Tone::Par, Pattern::Solid).after(commands);
        if self.layers.is_empty() {
            return vec![whole];
        }
        let mut trails = vec![Trail { pattern: Pattern::Dashes, height: 0, ..whole.clone() }];
        let entries = std::iter::once((0, Layer::default())).chain(self.layers.iter().copied());
        let exits = self.layers.iter().map(|&(count, _)| route.point_after(count)).chain([*whole.span.end()]);
        let stretches = entries.zip(exits).filter(|&((_, entered), _)| entered == layer);
        for ((count, _), exit) in stretches.take(MOST_STRETCHES) {
            trails.push(Trail { span: route.point_after(count.max(commands))..=exit, ..whole.clone() });
        }
        trails
    }
}

/// The pose under the pointer: its place in the queue, and the route by which the search reached it.
struct HoveredPose {
    place: usize,
    routes: Vec<Arc<Route>>,
}

/// Marks the trails of the solution and of the route to the pose under the pointer.
#[derive(Component, Default)]
struct SearchTrail;

/// Marks the outline round the goal. It is drawn only in layers with every parcel aboard, where reaching the
/// goal wins.
#[derive(Component, Default)]
struct GoalOutline;

/// Switches between stepping by wave and stepping by pose.
#[derive(Clone, Debug)]
struct ToggleStepSize;

impl Act for ToggleStepSize {}

impl SearchView {
    /// The number of steps of the timeline that show the search, before the solution is traced back.
    pub fn searching_steps(&self) -> usize {
        if self.by_pose { self.search.expanded() } else { self.search.waves() }
    }

    /// The number of steps in the whole timeline.
    fn length(&self) -> u32 {
        self.searching_steps() as u32 + self.search.par().unwrap_or(0)
    }

    /// The places of the states that are waiting in the queue at the timeline's current step.
    pub fn queue(&self, timeline: &Timeline) -> Range<usize> {
        let step = (timeline.step() as usize).min(self.searching_steps());
        self.search.waiting(if self.by_pose { step } else { self.search.wave_start(step) })
    }

    /// How many commands of the solution have been traced back.
    pub fn traced(&self, timeline: &Timeline) -> usize {
        (timeline.step() as usize).saturating_sub(self.searching_steps())
    }

    /// The place of the pose that the current step expanded. `None` when stepping by wave, or once the
    /// tracing back has begun.
    pub fn just_expanded(&self, timeline: &Timeline) -> Option<usize> {
        if self.by_pose && self.traced(timeline) == 0 {
            self.queue(timeline).start.checked_sub(1)
        } else {
            None
        }
    }

    /// The place of the pose under the pointer, if the search has reached that pose by the current step.
    pub fn hovered(&self, timeline: &Timeline) -> Option<usize> {
        let place = self.hover.as_ref()?.place;
        (place < self.queue(timeline).end).then_some(place)
    }

    pub fn pose(&self, place: usize) -> Pose {
        self.search.state(place).pose
    }

    /// True if the puzzle has parcels or switches, so that its search has more than one layer.
    pub fn has_layers(&self) -> bool {
        self.search.puzzle().board().machine_summary().layers() > 1
    }

    /// The layers that the search has entered so far, in the order in which it entered them.
    pub fn layers(&self, timeline: &Timeline) -> impl ExactSizeIterator<Item = Layer> {
        self.search.layers(self.queue(timeline).end).iter().map(|&(layer, _)| layer)
    }

    /// The layer to show. Unless the viewer has chosen one, this follows the search: it is the layer of the
    /// pose just expanded, or else the newest layer, and afterwards the layer that the tracing back has
    /// reached.
    pub fn layer(&self, timeline: &Timeline) -> Layer {
        if let Some(chosen) = self.chosen_layer {
            return chosen;
        }
        if let Some(solution) = &self.solution
            && timeline.step() as usize >= self.searching_steps()
        {
            // At the end of the timeline, the view returns to the layer in which the goal was found.
            let commands = if timeline.is_over() { usize::MAX } else { self.untraced(timeline) };
            return solution.layer_after(commands);
        }
        match self.just_expanded(timeline) {
            Some(place) => self.search.state(place).layer,
            None => self.layers(timeline).last().unwrap_or_default(),
        }
    }

    /// How many commands of the solution are still to be traced back.
    fn untraced(&self, timeline: &Timeline) -> usize {
        (self.search.par().unwrap_or(0) as usize).saturating_sub(self.traced(timeline))
    }
}

/// Each robot's route along `steps`, from the arrow of each pose to that of the next.
fn routes_through_arrows(steps: &[Step], search: &BreadthFirst) -> Vec<Arc<Route>> {
    let arrow = |pose: Pose| centre(pose.cell) + towards(pose.facing) * NUMBER_AT;
    routes_from(State::start(search.puzzle()), || steps.iter().copied(), search.puzzle(), arrow)
}

/// The pose whose arrow is in the same quarter of a cell as a point of the board.
fn pose_at(at: Pos2, board: &Board) -> Option<Pose> {
    let cell = cell_at(at).filter(|&cell| board.contains(cell))?;
    // The angle is measured from east, which is facing 1. Four more quarter turns keep the number positive.
    let quarters = ((at - centre(cell)).angle() / FRAC_PI_2).round() + 5.0;
    Some(Pose { cell, facing: Facing::from_index(quarters as usize) })
}

fn open(on: On<Do<ShowSearch>>, runs: Query<&ShownRun>, mut commands: Commands) {
    let Ok(shown) = runs.get(on.screen) else { return };
    let puzzle = shown.puzzle().clone();
    let work = |meter| async move {
        let search = Arc::new(BreadthFirst::run(&puzzle, &meter).await);
        let solution = search.found().map(|goal| TracedSolution::new(goal, &search));
        let view = SearchView { search, by_pose: false, solution, chosen_layer: None, hover: None };
        let mut timeline = Timeline::new(view.length(), (view.length() / 30).max(1));
        timeline.seek(0);
        (view, timeline, DrawnSetup(Setup::Puzzle(puzzle)))
    };
    commands.prepare(say!("searching"), work, |screen, commands| commands.open(screen));
}

fn offer(screen: Single<(&SearchView, &DrawnSetup, &mut Offers), With<InSight>>) {
    let (view, setup, mut offers) = screen.into_inner();
    offers.add_switch(GRAIN, ToggleStepSize, view.by_pose);
    if !Rival::all_for(setup).is_empty() {
        offers.add(COMPARE, ChooseRival);
    }
    offers.add(LEARN, ShowCourse(None));
}

/// Changes the size of a step, and keeps the timeline as near as it can to the same moment of the search.
fn toggle_step_size(on: On<Do<ToggleStepSize>>, mut screens: Query<(&mut SearchView, &mut Timeline)>) {
    let Ok((mut view, mut timeline)) = screens.get_mut(on.screen) else { return };
    timeline.catch_up();
    let (expanded, traced) = (view.queue(&timeline).start, view.traced(&timeline));
    view.by_pose = !view.by_pose;
    let whole_waves = (1..=view.search.waves()).take_while(|&wave| view.search.wave_start(wave) <= expanded);
    let searched = if view.by_pose { expanded } else { whole_waves.count() };
    timeline.rescale(view.length(), (searched + traced) as u32);
}

/// Notes which pose is under the pointer, or was tapped.
fn follow_pointer(on: On<Do<Pointer>>, mut screens: Query<(&mut SearchView, &DrawnSetup, &ShownLayer)>) {
    let Ok((mut view, setup, &ShownLayer(layer))) = screens.get_mut(on.screen) else { return };
    let at = match on.action {
        Pointer::Hover(at) => at,
        Pointer::Click(at) | Pointer::Hold(at) => Some(at),
        Pointer::Swipe(_) | Pointer::Down { .. } | Pointer::Drag(_) | Pointer::Up | Pointer::Cancel => return,
    };
    let place = at.and_then(|at| view.search.first_place_with(pose_at(at, setup.board())?, layer));
    if place != view.hover.as_ref().map(|hover| hover.place) {
        view.hover = place.map(|place| HoveredPose {
            place,
            routes: routes_through_arrows(&view.search.way_to(place), &view.search),
        });
    }
}

/// Draws the current moment of the search on the board.
fn draw(
    screen: Single<
        (
            Entity,
            &SearchView,
            &Timeline,
            &mut Overlay,
            &mut OutlinedArrows,
            &mut CameraFocus,
            &mut ShownLayer,
        ),
        (Or<(Changed<SearchView>, Changed<Timeline>)>, With<InSight>),
    >,
    mut commands: Commands,
) {
    let (screen, view, timeline, mut overlay, mut arrows, mut camera_focus, mut shown) = screen.into_inner();
    let (queue, layer) = (view.queue(timeline), view.layer(timeline));
    shown.set_if_neq(ShownLayer(layer));
    *overlay = Overlay::Search {
        search: view.search.clone(),
        layer,
        expanded: queue.start as u32,
        seen: queue.end as u32,
    };
    arrows.clear();
    camera_focus.0 = None;
    let mut outline = |state: State, tone: Tone| {
        if state.layer == layer {
            arrows.extend(state.poses().map(|pose| (pose, tone)));
        }
    };
    if let Some(place) = view.just_expanded(timeline) {
        camera_focus.0 = Some(centre(view.pose(place).cell));
        outline(view.search.state(place), Tone::Next);
        for (_, outcome) in view.search.outcomes(place) {
            if let CommandOutcome::Queued(next) = outcome {
                outline(next, Tone::Attention);
            }
        }
    }
    let mut trails = Vec::new();
    if let Some(solution) = &view.solution
        && view.traced(timeline) > 0
    {
        trails.extend(
            solution.routes.iter().flat_map(|route| solution.trails(route, view.untraced(timeline), layer)),
        );
        for &state in solution.last_states.iter().take(view.traced(timeline) + 1) {
            outline(state, Tone::Par);
        }
    }
    if let (Some(place), Some(hover)) = (view.hovered(timeline), &view.hover) {
        trails.extend(
            hover
                .routes
                .iter()
                .map(|route| Trail { height: 2, ..Trail::new(route, Tone::Plain, Pattern::Solid) }),
        );
        outline(view.search.state(place), Tone::Plain);
    }
    let puzzle = view.search.puzzle();
    let can_win = layer.parcels_left(puzzle.board()).next().is_none();
    let mut goals = Vec::new();
    if can_win {
        goals.extend(puzzle.goals().map(|goal| Outline::cell(goal.cell, Tone::Par)));
    }
    commands.entity(screen).redraw::<SearchTrail, _>(trails).redraw::<GoalOutline, _>(goals);
}
