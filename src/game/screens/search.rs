//! Breadth-first search on the timeline: the record of a real search, and then the way traced back.

use std::ops::Range;
use std::sync::Arc;

use bevy_egui::egui::{Pos2, Ui};

use crate::game::action::{Action, Pointer, cell_at};
use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::hud::lists::{List, Row};
use crate::game::hud::page::Page;
use crate::game::hud::theme::Type;
use crate::game::hud::widgets::Figure;
use crate::game::route::Route;
use crate::game::scene::{Outline, Overlay, Pattern, Scene, Tone, Trail, centre, towards};
use crate::game::session::{Context, Move, Screen, Tick};
use crate::game::timeline::Timeline;
use crate::game::verb::Verb;
use crate::level::Setup;
use crate::rules::{Facing, Pose, Puzzle};
use crate::search::breadth_first::{BreadthFirst, Outcome};
use crate::text::{Phrase, say};

struct Search {
    puzzle: Puzzle,
    search: Arc<BreadthFirst>,
    /// The way to the goal.
    solution: Option<Arc<Route>>,
    timeline: Timeline,
    /// Whether a step expands one pose, and not a whole wave.
    by_pose: bool,
    /// The place in the queue of the pose under the pointer, and the way to it.
    hover: Option<(usize, Arc<Route>)>,
}

pub fn open(puzzle: &Puzzle, cx: &mut Context) {
    let puzzle = puzzle.clone();
    cx.prepare(say!("searching"), |meter| async move {
        let search = Arc::new(BreadthFirst::run(&puzzle, &meter).await);
        let solution = search.found().map(|goal| through_wedges(&search.way_to(goal)));
        let length = search.waves() as u32 + search.par().unwrap_or(0);
        let timeline = Timeline::new(length, (length / 30).max(2));
        Some(Move::Push(Box::new(Search { puzzle, search, solution, timeline, by_pose: false, hover: None })))
    });
}

impl Search {
    /// How many steps come before the way is traced back.
    fn searching_steps(&self) -> usize {
        if self.by_pose { self.search.expanded() } else { self.search.waves() }
    }

    /// The places in the queue of the poses that wait there now.
    fn queue(&self) -> Range<usize> {
        let step = (self.timeline.step() as usize).min(self.searching_steps());
        self.search.waiting(if self.by_pose { step } else { self.search.wave_start(step) })
    }

    /// How many commands of the solution have been traced back.
    fn traced(&self) -> usize {
        (self.timeline.step() as usize).saturating_sub(self.searching_steps())
    }

    /// The place of the pose that a single step has just expanded.
    fn just_expanded(&self) -> Option<usize> {
        self.queue().start.checked_sub(1).filter(|_| self.by_pose && self.traced() == 0)
    }

    fn hovered(&self) -> Option<(usize, &Arc<Route>)> {
        let (place, way) = self.hover.as_ref()?;
        (*place < self.queue().end).then_some((*place, way))
    }

    fn point_at(&mut self, at: Option<Pos2>) {
        let place = at.and_then(|at| self.search.place(self.wedge_at(at)?));
        if place != self.hover.as_ref().map(|(place, _)| *place) {
            self.hover = place.map(|place| (place, through_wedges(&self.search.way_to(place))));
        }
    }

    fn switch_grain(&mut self) {
        self.timeline.catch_up();
        let (expanded, traced) = (self.queue().start, self.traced());
        self.by_pose = !self.by_pose;
        let whole_waves =
            (1..=self.search.waves()).take_while(|&wave| self.search.wave_start(wave) <= expanded);
        let step = traced + if self.by_pose { expanded } else { whole_waves.count() };
        self.timeline.rescale(self.searching_steps() as u32 + self.search.par().unwrap_or(0), step as u32);
    }

    fn wedge_at(&self, at: Pos2) -> Option<Pose> {
        let cell = cell_at(at).filter(|&cell| self.puzzle.board().contains(cell))?;
        let quarters = ((at - centre(cell)).angle() / std::f32::consts::FRAC_PI_2).round() + 5.0;
        Some(Pose { cell, facing: Facing::from_index(quarters as usize) })
    }

    fn outcomes(&self, place: usize, ui: &mut Ui, hud: &mut Hud) {
        hud.text(ui, say!("took-from-queue", pose = self.search.pose(place)), Type::Small, hud.palette.text);
        for (command, outcome) in self.search.outcomes(place) {
            hud.fact(
                ui,
                command.into(),
                match outcome {
                    Outcome::Queued(_) => say!("outcome-queued"),
                    Outcome::SeenBefore(_) => say!("outcome-seen"),
                    Outcome::Blocked => say!("outcome-blocked"),
                },
            );
        }
    }

    fn position(&self) -> Phrase {
        let (step, count) = (self.timeline.step(), self.searching_steps());
        match self.traced() {
            0 => say!(if self.by_pose { "pose-of" } else { "wave-of" }, step = step, count = count),
            traced => say!("traced-of", step = traced, count = self.timeline.length() as usize - count),
        }
    }
}

/// A way that keeps to the right of each facing, where it passes between the numbers.
fn through_wedges(way: &[Pose]) -> Arc<Route> {
    let wedge = |pose: &Pose| centre(pose.cell) + towards(pose.facing.right()) * 0.17;
    Arc::new(Route::new(way.iter().map(wedge).collect()))
}

impl Screen for Search {
    fn offers(&self, verb: Verb, _: &Context) -> bool {
        Timeline::offers(verb) || verb == Verb::Grain
    }

    fn perform(&mut self, verb: Verb, _: &mut Context) {
        if verb == Verb::Grain { self.switch_grain() } else { self.timeline.perform(verb) }
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::PlayPause)
    }

    fn handle(&mut self, action: Action, _: &mut Context) {
        match action {
            Action::Pointer(Pointer::Hover(at)) => self.point_at(at),
            Action::Pointer(Pointer::Click(at)) => self.point_at(Some(at)),
            _ => self.timeline.handle(&action),
        }
    }

    fn tick(&mut self, tick: Tick, _: &mut Context) -> bool {
        self.timeline.tick(tick)
    }

    fn scene(&self, _: &Context) -> Option<Scene> {
        let (queue, search) = (self.queue(), self.search.clone());
        let overlay = Overlay::Search { search, expanded: queue.start as u32, seen: queue.end as u32 };
        let mut scene = Scene { overlay, ..Scene::new(Setup::Puzzle(self.puzzle.clone())) };
        scene.outlines.push(Outline::cell(self.puzzle.goal().cell, Tone::Par));
        if let Some(place) = self.just_expanded() {
            let pose = self.search.pose(place);
            scene.focus = Some(centre(pose.cell));
            scene.wedges.push((pose, Tone::Plain));
            let queued = |(_, outcome)| {
                if let Outcome::Queued(next) = outcome { Some((next, Tone::Own)) } else { None }
            };
            scene.wedges.extend(self.search.outcomes(place).into_iter().filter_map(queued));
        }
        if let Some(way) = &self.solution
            && self.traced() > 0
        {
            let first = way.points().len().saturating_sub(self.traced() + 1);
            scene.trails.push(Trail::new(way, Tone::Own, Pattern::Solid).starting_at(first));
        }
        if let Some((place, way)) = self.hovered() {
            scene.trails.push(Trail::new(way, Tone::Plain, Pattern::Solid));
            scene.wedges.push((self.search.pose(place), Tone::Plain));
        }
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let queue = self.queue();
        let hovered =
            |place: usize| say!("wedge", pose = self.search.pose(place), count = self.search.distance(place));
        let page = Page {
            mode: Some(say!("breadth-first-search")),
            caption: Some(self.hovered().map_or(say!("wedge-help"), |(place, _)| hovered(place))),
            timeline: Some((&self.timeline, self.position())),
            bar: vec![vec![Button::new(Verb::Grain).labelled(say!("by-pose")).on(self.by_pose)]],
            ..Page::default()
        };
        hud.page(ui, page, |ui, hud| {
            hud.figures(
                ui,
                [
                    Figure {
                        label: say!("wave"),
                        value: self.search.distance(queue.end - 1).into(),
                        colour: hud.palette.star,
                    },
                    Figure { label: say!("poses-seen"), value: queue.end.into(), colour: hud.palette.text },
                ],
            );
            match self.search.found() {
                Some(goal) if goal < queue.end => {
                    hud.callout(ui, hud.palette.par, |ui, hud| {
                        hud.body(ui, say!("search-found", par = self.search.distance(goal)))
                    });
                }
                None if queue.is_empty() => {
                    hud.callout(ui, hud.palette.loss, |ui, hud| hud.body(ui, say!("search-exhausted")))
                }
                _ => hud.small(ui, say!("search-help")),
            }
            hud.details(ui, |ui, hud| {
                if let Some(place) = self.just_expanded() {
                    self.outcomes(place, ui, hud);
                    ui.separator();
                }
                hud.heading(ui, say!("queue", count = queue.len()));
                hud.list(ui, List { count: queue.len(), ..List::default() }, |index| {
                    let place = queue.start + index;
                    let text = say!(
                        "queue-entry",
                        pose = self.search.pose(place),
                        distance = self.search.distance(place)
                    );
                    Row { number: None, text, remark: None, is_faint: false }
                });
            });
        });
    }
}
