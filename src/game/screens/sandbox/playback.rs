//! The car's run on the timeline.

use std::sync::Arc;

use crate::game::action::Cue;
use crate::game::hud::buttons::Button;
use crate::game::scene::{CellData, Outline, Overlay, Scene, Tone, point};
use crate::game::session::{Context, Later, Tick, Waker};
use crate::game::timeline::Timeline;
use crate::game::verb::Verb;
use crate::level::Setup;
use crate::picture::{Stance, ease};
use crate::rules::car::Rule;
use crate::rules::{self, Cell};
use crate::search::job::Meter;
use crate::search::tour::{Moment, NEVER, Tour};
use crate::text::{Phrase, say};

pub struct Playback {
    setup: Setup,
    record: Later<(Arc<Tour>, CellData)>,
    heat: Later<CellData>,
    pub timeline: Timeline,
    /// Whether a step is a whole move, and not one rule.
    by_move: bool,
    pub shows_heat: bool,
}

impl Playback {
    pub fn new(setup: &Setup, waker: &Waker) -> Self {
        let timeline = Timeline::new(1, (setup.board().area() as u32 / 20).max(8));
        let mut playback = Self {
            setup: setup.clone(),
            record: Later::Unasked,
            heat: Later::Unasked,
            timeline,
            by_move: false,
            shows_heat: false,
        };
        playback.record(waker);
        playback
    }

    /// Starts the run again if `setup` is not what it was run on.
    pub fn follow(&mut self, setup: &Setup, waker: &Waker) {
        if *setup != self.setup {
            self.setup = setup.clone();
            self.record(waker);
        }
    }

    fn record(&mut self, waker: &Waker) {
        let sandbox = rules::Sandbox::carved(self.setup.board().clone(), self.setup.start());
        self.record = Later::start(waker, |meter| async move {
            let tour = Tour::run(&sandbox, &meter).await;
            let data = cleaning(&tour, &meter).await;
            (Arc::new(tour), data)
        });
        self.heat = Later::Unasked;
        self.restart();
        self.warm(waker);
    }

    /// Starts on the heat map, if that is wanted and can be.
    fn warm(&mut self, waker: &Waker) {
        if let Some((tour, _)) =
            self.record.get().filter(|_| self.shows_heat && self.heat.is_unasked()).cloned()
        {
            self.heat = Later::start(waker, |meter| async move { visits(&tour, &meter).await });
        }
    }

    pub fn restart(&mut self) {
        self.timeline.restart(self.length());
    }

    pub fn tour(&self) -> Option<&Tour> {
        self.record.get().map(|record| &*record.0)
    }

    pub fn end(&self) -> Option<Moment> {
        self.tour().map(|tour| tour.end)
    }

    /// By move, the first step cleans the start and the last one stops.
    fn length(&self) -> u32 {
        self.end().map_or(1, |end| if self.by_move { end.moves + 2 } else { end.step })
    }

    fn moment(&self, step: u32) -> Option<Moment> {
        self.tour()
            .map(|tour| if self.by_move && step > 0 { tour.after_move(step - 1) } else { tour.at(step) })
    }

    /// The moment that is shown, or that the car is on its way to.
    pub fn now(&self) -> Option<Moment> {
        self.moment(self.timeline.step())
    }

    pub fn offers(verb: Verb) -> bool {
        Timeline::offers(verb) || matches!(verb, Verb::Grain | Verb::Heat)
    }

    pub fn perform(&mut self, verb: Verb, waker: &Waker) {
        match verb {
            Verb::Heat => {
                self.shows_heat = !self.shows_heat;
                self.warm(waker);
            }
            Verb::Grain => {
                self.timeline.catch_up();
                let (now, was_over) = (self.now().filter(|now| now.step > 0), self.timeline.is_over());
                self.by_move = !self.by_move;
                let step = now.map_or(0, |now| if self.by_move { now.moves + 1 } else { now.step });
                self.timeline.rescale(self.length(), if was_over { u32::MAX } else { step });
            }
            _ => self.timeline.perform(verb),
        }
    }

    pub fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        if self.record.poll() {
            self.timeline.rescale(self.length(), if self.timeline.is_over() { u32::MAX } else { 0 });
            self.warm(&cx.waker);
        }
        let Some(before) = self.now() else { return false };
        let is_moving = self.heat.poll() | self.timeline.tick(tick);
        if self.now().is_some_and(|now| now.cleaned == before.cleaned + 1) {
            cx.sound(Cue::Brush);
        }
        is_moving
    }

    pub fn scene(&self, cx: &Context) -> Scene {
        let mut scene = Scene::new(self.setup.clone());
        let (step, part) = self.timeline.drawn(cx);
        let (Some((tour, data)), Some(from), Some(now)) = (self.record.get(), self.moment(step), self.now())
        else {
            return scene;
        };
        let before = tour.at(now.step.saturating_sub(1));
        scene.actor = Stance::between(from.car.pose, now.car.pose, ease(part));
        scene.focus = Some(point(scene.actor));
        scene.reversing = now.car.last == Some(Rule::Reverse);
        if now.step > 0 {
            scene.outlines.push(Outline::cell(before.car.looks_at(), Tone::Attention));
        }
        let step = if part < 0.5 { from.step } else { now.step };
        scene.overlay = match self.heat.get().filter(|_| self.shows_heat) {
            Some(heat) => Overlay::Heat { data: heat.clone(), step, is_over: self.timeline.is_over() },
            None => Overlay::Cleaning { data: data.clone(), step, is_over: self.timeline.is_over() },
        };
        scene
    }

    pub fn position(&self) -> Phrase {
        match self.now().zip(self.end()) {
            Some((now, end)) if self.by_move => say!("move-of", step = now.moves, count = end.moves),
            Some((now, end)) => say!("step-of", step = now.step, count = end.step),
            None => say!("working"),
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        vec![
            Button::new(Verb::Grain).labelled(say!("by-move")).on(self.by_move),
            Button::new(Verb::Heat).on(self.shows_heat),
        ]
    }
}

/// Calls `visit` with each move's step, and the cells that it leaves and enters.
async fn each_move(tour: &Tour, meter: &Meter, mut visit: impl FnMut(u32, Cell, Cell)) {
    let mut from = tour.at(0).car.pose.cell;
    for moment in tour.moments().filter(|moment| moment.car.last.is_some_and(Rule::moves)) {
        visit(moment.step, std::mem::replace(&mut from, moment.car.pose.cell), moment.car.pose.cell);
        meter.spend(3).await;
    }
}

/// The data of [`Overlay::Cleaning`].
async fn cleaning(tour: &Tour, meter: &Meter) -> CellData {
    let board = tour.board();
    let mut data =
        CellData::run(board, meter, |cell| [tour.cleaned_at(cell), NEVER, NEVER, tour.misses(cell).into()])
            .await;
    let cells = Arc::make_mut(&mut data.0);
    each_move(tour, meter, |step, from, to| {
        let edge = &mut cells[board.index(from.min(to))][if from.y() == to.y() { 1 } else { 2 }];
        *edge = step.min(*edge);
    })
    .await;
    data
}

/// The data of [`Overlay::Heat`].
async fn visits(tour: &Tour, meter: &Meter) -> CellData {
    let unvisited = |cell| [NEVER, if tour.misses(cell) { 0 } else { NEVER }, NEVER, NEVER];
    let mut data = CellData::run(tour.board(), meter, unvisited).await;
    let cells = Arc::make_mut(&mut data.0);
    cells[tour.board().index(tour.at(0).car.pose.cell)][0] = 0;
    each_move(tour, meter, |step, _, to| {
        cells[tour.board().index(to)]
            .iter_mut()
            .find(|visit| **visit == NEVER)
            .into_iter()
            .for_each(|visit| *visit = step);
    })
    .await;
    data
}
