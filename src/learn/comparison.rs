//! A second search, or a second car, beside the right one on any level.
//!
//! Both are played on one timeline. They may get to the moment at which they part after different numbers of steps, so
//! the one that gets there first waits for the other.

use super::programs::Line;
use super::view::{self, Look, Mark, Scene, View};
use crate::level::Setup;
use crate::rules::{Pose, Puzzle, Sandbox, car};
use crate::search::job::Meter;
use crate::search::mistakes::{CarModel, Mistake, RobotModel};
use crate::search::study::{Difference, Order, Parting, Searcher, Trace};
use crate::text::{Phrase, say};

/// The most cells, counting each layer's, on which two searches are compared. The judge's largest board has this many.
const MOST_CELLS: usize = 10_000;

/// What runs beside the right search or car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rival {
    Search(Order),
    Mistake(Mistake),
}

impl Rival {
    /// Every rival that can run on `setup`. The models of mistakes know nothing of machines, and a figure has one robot.
    pub fn all_for(setup: &Setup) -> Vec<Self> {
        let mut rivals = Vec::new();
        if setup.puzzle().is_some() && setup.twin().is_none() {
            rivals.extend(
                [Order::DepthFirst, Order::Greedy, Order::AStar, Order::BreadthFirst].map(Self::Search),
            );
        }
        let has_a_model = |&mistake: &Mistake| match setup {
            Setup::Puzzle(puzzle) => puzzle.is_plain() && !mistake.is_about_the_car(),
            Setup::Sandbox(_) => !CarModel::of(mistake).is_empty(),
        };
        rivals.extend(Mistake::ALL.into_iter().filter(has_a_model).map(Self::Mistake));
        rivals
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Search(order) => order.into(),
            Self::Mistake(mistake) => say!(format!("rival-{}", mistake.name().replace('_', "-"))),
        }
    }

    /// The number of the lesson that teaches this.
    pub fn lesson(self) -> usize {
        const OTHER_SEARCHES: usize = 8;
        match self {
            Self::Search(_) => OTHER_SEARCHES,
            Self::Mistake(mistake) => mistake.lesson(),
        }
    }

    /// Says why this cannot be run on `setup`, if it cannot.
    pub fn refusal(self, setup: &Setup) -> Option<Phrase> {
        let board = setup.board();
        if board.area() * board.machine_summary().layers() > MOST_CELLS {
            return Some(say!("compare-too-large", limit = MOST_CELLS));
        }
        match self {
            _ if Self::all_for(setup).contains(&self) => None,
            Self::Mistake(Mistake::RecursionLimit) => Some(say!("compare-nothing-to-see")),
            Self::Mistake(mistake) if mistake.is_about_the_car() => Some(say!("compare-needs-a-sandbox")),
            Self::Mistake(_) | Self::Search(_) => Some(say!("compare-needs-a-plain-puzzle")),
        }
    }
}

pub struct Comparison {
    pub rival: Rival,
    runs: Runs,
    /// For the right run and then the other, the moment at which they part.
    parts_at: Option<[usize; 2]>,
}

/// The right run, and then the other.
enum Runs {
    Searches { puzzle: Puzzle, traces: [Trace; 2], parting: Option<Parting> },
    Cars { sandbox: Sandbox, paths: [Vec<Pose>; 2], counts: [u32; 2] },
}

impl Comparison {
    /// Returns `None` if the rival has a [`Rival::refusal`] for this level.
    pub async fn run(rival: Rival, setup: &Setup, meter: &Meter) -> Option<Self> {
        if rival.refusal(setup).is_some() {
            return None;
        }
        let runs = match (setup, rival) {
            (Setup::Puzzle(puzzle), _) => searches(rival, puzzle, meter).await?,
            (Setup::Sandbox(sandbox), Rival::Mistake(mistake)) => cars(mistake, sandbox)?,
            (Setup::Sandbox(_), Rival::Search(_)) => return None,
        };
        let parts_at = match &runs {
            Runs::Searches { parting, .. } => parting.map(|parting| parting.moments),
            Runs::Cars { paths, counts, .. } => {
                let shared =
                    paths[0].iter().zip(&paths[1]).take_while(|(right, other)| right == other).count();
                let do_differ = paths[0] != paths[1] || counts[0] != counts[1];
                do_differ.then(|| paths.each_ref().map(|path| shared.min(path.len() - 1)))
            }
        };
        Some(Self { rival, runs, parts_at })
    }

    fn ends(&self) -> [usize; 2] {
        match &self.runs {
            Runs::Searches { traces, .. } => traces.each_ref().map(Trace::end),
            Runs::Cars { paths, .. } => paths.each_ref().map(|path| path.len() - 1),
        }
    }

    /// The step of the timeline at which the two part, if they do.
    pub fn parting_step(&self) -> Option<usize> {
        self.parts_at.map(|[right, other]| right.max(other))
    }

    /// The number of steps in the timeline. There is always one after the parting, at which the answers are given.
    pub fn length(&self) -> usize {
        let ([right_end, other_end], [right, other]) = (self.ends(), self.parts_at.unwrap_or_default());
        right.max(other) + (right_end - right).max(other_end - other).max(1)
    }

    fn moments(&self, step: usize) -> [usize; 2] {
        let (parts_at, ends) = (self.parts_at.unwrap_or_default(), self.ends());
        let past = step.saturating_sub(self.parting_step().unwrap_or(0));
        [0, 1].map(|side| (step.min(parts_at[side]) + past).min(ends[side]))
    }

    /// The two boards at a step of the timeline. The queue is the rival's.
    pub fn view(&self, step: usize) -> View {
        let (moments, is_parting) = (self.moments(step), Some(step) == self.parting_step());
        let mut view = match &self.runs {
            Runs::Searches { puzzle, traces, parting } => {
                let mut scenes = [0, 1].map(|side| Scene::of_search(puzzle, &traces[side], moments[side]));
                if is_parting && let Some(parting) = parting {
                    mark_parting(parting, traces, &mut scenes);
                } else if step >= self.length() {
                    for (scene, trace) in scenes.iter_mut().zip(traces) {
                        let look = if trace.answer == traces[0].answer { Look::Right } else { Look::Wrong };
                        *scene = Scene::of_route(puzzle, trace, look);
                    }
                }
                let line = if is_parting { self.faulty_line() } else { None };
                View {
                    queue: Some(view::queue(&traces[1], moments[1])),
                    line,
                    ..View::of_scenes(scenes.into())
                }
            }
            Runs::Cars { sandbox, paths, .. } => {
                let scene = |side: usize, look: Look| {
                    car_scene(sandbox, &paths[side][..=moments[side]], is_parting.then_some(look))
                };
                let (right, mut other) = (scene(0, Look::Right), scene(1, Look::Wrong));
                if is_parting {
                    // A large town is cropped, and the two are easier to compare with the same part in sight.
                    other.focus = right.focus;
                }
                View::of_scenes(vec![right, other])
            }
        };
        let right = if matches!(self.runs, Runs::Cars { .. }) {
            say!("compare-right-car")
        } else {
            say!("compare-right")
        };
        for (scene, caption) in view.scenes.iter_mut().zip([right, self.rival.name()]) {
            scene.caption = Some(caption);
        }
        view
    }

    /// The line of the right program that the rival has differently.
    fn faulty_line(&self) -> Option<Line> {
        let Rival::Mistake(mistake) = self.rival else { return Some(Line::TakeOut) };
        let lines = [
            (Mistake::MarksCells, Line::CheckSeen),
            (Mistake::JumpsWalls, Line::StopAtWall),
            (Mistake::StopsAtSeen, Line::SkipSeen),
            (Mistake::ShortGos, Line::EachGo),
            (Mistake::GoCostsCells, Line::SetSteps),
            (Mistake::UTurn, Line::Turn),
            (Mistake::UTurnCostsOne, Line::Turn),
            (Mistake::SkipsATurn, Line::Turn),
            (Mistake::IgnoresGoalFacing, Line::Print),
        ];
        lines.into_iter().find(|&(made, _)| made == mistake).map(|(_, line)| line)
    }

    /// What to say at a step of the timeline: what is about to happen, why the two part, or how they end.
    pub fn words(&self, step: usize) -> Vec<Phrase> {
        if Some(step) == self.parting_step() {
            let cause = match self.rival {
                Rival::Search(order) => say!(match order {
                    Order::DepthFirst => "order-depth-first-is",
                    Order::Greedy => "order-greedy-is",
                    Order::AStar => "order-a-star-is",
                    Order::BreadthFirst | Order::CheapestFirst => "order-breadth-first-is",
                }),
                Rival::Mistake(mistake) => say!(mistake.message()),
            };
            return vec![self.difference(), cause];
        }
        if step < self.length() {
            return vec![match self.parting_step() {
                Some(parting) if step < parting => say!("compare-before"),
                Some(_) => say!("compare-after"),
                None if matches!(self.rival, Rival::Search(_)) => say!("compare-the-same"),
                None => say!("compare-harmless-here", number = self.rival.lesson()),
            }];
        }
        vec![match &self.runs {
            Runs::Searches { traces: [right, other], .. } => {
                let [own, theirs] =
                    [right, other].map(|trace| trace.answer.map_or(say!("compare-no-route"), Phrase::from));
                say!(
                    "compare-answers",
                    right = own,
                    other = theirs,
                    right_work = right.end(),
                    other_work = other.end()
                )
            }
            Runs::Cars { counts: [right, other], .. } => {
                say!("compare-counts", right = *right, other = *other)
            }
        }]
    }

    fn difference(&self) -> Phrase {
        let parting = match &self.runs {
            Runs::Searches { parting: Some(parting), .. } => parting,
            Runs::Cars { paths, counts: [right, other], .. } if paths[0] == paths[1] => {
                return say!("compare-counts", right = *right, other = *other);
            }
            Runs::Cars { .. } | Runs::Searches { parting: None, .. } => return say!("parts-cars"),
        };
        let pose = parting.state.pose;
        match parting.difference {
            Difference::Start => say!("parts-start"),
            Difference::Order => say!("parts-order"),
            Difference::Dropped { right } => say!("parts-dropped", pose = pose, right = right),
            Difference::Missed { right } => say!("parts-missed", pose = pose, right = right),
            Difference::Cost { right: Some(right), other } => {
                say!("parts-cost", pose = pose, right = right, other = other)
            }
            Difference::Cost { right: None, other } => say!("parts-impossible", pose = pose, other = other),
            Difference::Ending => say!("parts-ending", pose = pose),
        }
    }
}

/// Runs the right search and the rival. A mistake has many models, and the first that gets this board wrong is used,
/// since that is the likeliest to be the learner's. If none does, the commonest is.
async fn searches(rival: Rival, puzzle: &Puzzle, meter: &Meter) -> Option<Runs> {
    let right = Searcher::RIGHT.run(puzzle);
    let (other, parting);
    match rival {
        Rival::Search(order) => {
            other = Searcher { order, ..Searcher::RIGHT }.run(puzzle);
            parting = Parting::by_order(&right, &other);
        }
        Rival::Mistake(mistake) => {
            let models = RobotModel::of(mistake);
            let mut chosen = models.first()?;
            for model in &models {
                meter.spend(right.end()).await;
                // A model that keeps a heap cannot be followed, and so has an answer but no steps.
                let trace = Trace::of_model(model, puzzle);
                if trace.answer != right.answer && (trace.end() > 0 || trace.answer.is_none()) {
                    chosen = model;
                    break;
                }
            }
            other = Trace::of_model(chosen, puzzle);
            parting = Parting::by_mistake(&right, &other);
        }
    }
    Some(Runs::Searches { puzzle: puzzle.clone(), traces: [right, other], parting })
}

fn cars(mistake: Mistake, sandbox: &Sandbox) -> Option<Runs> {
    let (board, models) = (sandbox.board(), CarModel::of(mistake));
    let right = car::cleaned(board, sandbox.start());
    let model = models.iter().find(|model| model.run(sandbox, |_| {}) != right).or(models.first())?;
    let mut path = Vec::new();
    let other = model.run(sandbox, |pose| path.push(pose));
    let paths = [car::path(board, sandbox.start()).collect(), path];
    Some(Runs::Cars { sandbox: sandbox.clone(), paths, counts: [right, other] })
}

/// Marks the state that two searches disagree about on each of their boards, with the way that each took to it.
fn mark_parting(parting: &Parting, traces: &[Trace; 2], scenes: &mut [Scene; 2]) {
    if parting.difference == Difference::Order {
        return;
    }
    for (side, look) in [Look::Right, Look::Wrong].into_iter().enumerate() {
        let (scene, trace) = (&mut scenes[side], &traces[side]);
        scene.focus = parting.state.pose.cell;
        let seen = trace.seen_by(parting.moments[side]);
        if let Some(&entry) = seen.iter().rfind(|entry| entry.state == parting.state) {
            scene.draw_way(&trace.way_to(entry), trace, look);
            scene.marks.push(Mark::of(entry, trace, look));
        } else if look == Look::Wrong {
            scene.mark(parting.state.pose, None, look);
        }
    }
}

/// A car that has driven `path`. `last_move` is the look in which to mark where it now is, if that is to be marked.
fn car_scene(sandbox: &Sandbox, path: &[Pose], last_move: Option<Look>) -> Scene {
    let mut scene = Scene::bare(Setup::Sandbox(sandbox.clone()));
    scene.cleaned = path.iter().map(|pose| pose.cell).collect();
    scene.actor = path.last().copied().unwrap_or(scene.actor);
    scene.focus = scene.actor.cell;
    if let Some(look) = last_move {
        scene.mark(scene.actor.cell, None, look);
        scene.lines.push((path.iter().rev().take(2).map(|pose| pose.cell.into()).collect(), look));
    }
    scene
}
