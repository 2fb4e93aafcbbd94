//! What is on screen at one moment of a search, as plain data.

use std::collections::BTreeMap;

use super::programs::{Change, Line};
use crate::level::Setup;
use crate::rules::{Cell, Facing, Layer, Pose, Puzzle, State};
use crate::search::study::{Entry, Trace};
use crate::text::{Phrase, say};

/// A place for a mark: a whole cell, or one of its four poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub cell: Cell,
    pub facing: Option<Facing>,
}

impl Spot {
    pub fn of(state: State, trace: &Trace) -> Self {
        if trace.is_of_cells { state.pose.cell.into() } else { state.pose.into() }
    }

    /// A key that sorts spots by row, then by column, and then clockwise from north.
    pub fn reading_order(self) -> (usize, usize, Option<usize>) {
        (self.cell.y(), self.cell.x(), self.facing.map(Facing::index))
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { cell, facing: None }
    }
}

impl From<Pose> for Spot {
    fn from(Pose { cell, facing }: Pose) -> Self {
        Self { cell, facing: Some(facing) }
    }
}

impl From<Spot> for Phrase {
    fn from(Spot { cell, facing }: Spot) -> Self {
        facing.map_or(cell.into(), |facing| Pose { cell, facing }.into())
    }
}

/// What a mark or a line means. Each has one colour, on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Has been through the queue.
    Done,
    Waiting,
    /// Comes out of the queue next, or is otherwise the thing to look at.
    Next,
    Right,
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub spot: Spot,
    pub number: Option<u32>,
    pub look: Look,
}

impl Mark {
    pub fn of(entry: Entry, trace: &Trace, look: Look) -> Self {
        Self { spot: Spot::of(entry.state, trace), number: Some(entry.cost), look }
    }
}

/// One board, and what is drawn on it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub setup: Setup,
    pub layer: Layer,
    /// Where the robot or the car is drawn.
    pub actor: Pose,
    /// True if the search is over poses, so that each cell needs room for four arrows.
    pub has_arrows: bool,
    /// Of several marks on one spot, the last is drawn.
    pub marks: Vec<Mark>,
    pub lines: Vec<(Vec<Spot>, Look)>,
    /// The road that the car has cleaned.
    pub cleaned: Vec<Cell>,
    /// The cell to keep in sight, on a board that is too large to show whole.
    pub focus: Cell,
    pub caption: Option<Phrase>,
}

impl Scene {
    pub fn bare(setup: Setup) -> Self {
        let actor = setup.start();
        let (marks, lines, cleaned) = Default::default();
        let has_arrows = setup.goal().is_some_and(|goal| goal.facing.is_some());
        Self {
            setup,
            has_arrows,
            layer: Layer::default(),
            actor,
            marks,
            lines,
            cleaned,
            focus: actor.cell,
            caption: None,
        }
    }

    /// A search at a moment, showing the states that are in `layer`.
    pub fn in_layer(puzzle: &Puzzle, trace: &Trace, moment: usize, layer: Layer) -> Self {
        let mut scene = Self { layer, ..Self::bare(Setup::Puzzle(puzzle.clone())) };
        scene.has_arrows |= !trace.is_of_cells && !trace.entries.is_empty();
        for &entry in trace.seen_by(moment).iter().filter(|entry| entry.state.layer == layer) {
            let look = match entry.taken_at {
                Some(taken_at) if taken_at < moment => Look::Done,
                Some(taken_at) if taken_at == moment => Look::Next,
                Some(_) | None => Look::Waiting,
            };
            scene.marks.push(Mark::of(entry, trace, look));
        }
        scene
    }

    /// A search at a moment, in the layer that it is working on.
    pub fn of_search(puzzle: &Puzzle, trace: &Trace, moment: usize) -> Self {
        let current = trace.next_out(moment.min(trace.end().saturating_sub(1))).map(|entry| entry.state);
        let current = current.unwrap_or(State::start(puzzle));
        Self { focus: current.pose.cell, ..Self::in_layer(puzzle, trace, moment, current.layer) }
    }

    /// A search at its end, with the route that it found. A route's line passes over arrows that are not on it, so
    /// those are left out.
    pub fn of_route(puzzle: &Puzzle, trace: &Trace, look: Look) -> Self {
        let (mut scene, route) = (Self::of_search(puzzle, trace, trace.end()), trace.route());
        if scene.has_arrows && !route.is_empty() {
            scene.marks = route.iter().map(|&entry| Mark::of(entry, trace, look)).collect();
        }
        scene.draw_way(&route, trace, look);
        scene
    }

    pub fn mark(&mut self, spot: impl Into<Spot>, number: Option<u32>, look: Look) {
        self.marks.push(Mark { spot: spot.into(), number, look });
    }

    /// Gives a spot another look, and keeps any number that it has.
    pub fn highlight(&mut self, spot: Spot, look: Look) {
        self.mark(spot, self.mark_on(spot).and_then(|mark| mark.number), look);
    }

    pub fn mark_on(&self, spot: Spot) -> Option<Mark> {
        self.marks.iter().copied().rfind(|mark| mark.spot == spot)
    }

    /// The last mark on each spot, in reading order.
    pub fn drawn_marks(&self) -> Vec<Mark> {
        let by_place: BTreeMap<_, Mark> =
            self.marks.iter().map(|&mark| (mark.spot.reading_order(), mark)).collect();
        by_place.into_values().collect()
    }

    pub fn draw_way(&mut self, way: &[Entry], trace: &Trace, look: Look) {
        self.lines.push((way.iter().map(|entry| Spot::of(entry.state, trace)).collect(), look));
    }
}

#[derive(Clone, Debug)]
pub struct View {
    /// The boards, of which the first is the one that the learner acts on.
    pub scenes: Vec<Scene>,
    /// The queue from its front, if it is shown.
    pub queue: Option<Vec<Mark>>,
    /// The line of the program that is running.
    pub line: Option<Line>,
    /// How the program that is running differs from the right one.
    pub changes: &'static [Change],
}

impl From<Scene> for View {
    fn from(scene: Scene) -> Self {
        Self::of_scenes(vec![scene])
    }
}

impl View {
    pub fn of_scenes(scenes: Vec<Scene>) -> Self {
        Self { scenes, queue: None, line: None, changes: &[] }
    }

    /// A search at a moment, with its queue.
    pub fn of_search(puzzle: &Puzzle, trace: &Trace, moment: usize, line: Line) -> Self {
        Self {
            queue: Some(queue(trace, moment)),
            line: Some(line),
            ..Scene::of_search(puzzle, trace, moment).into()
        }
    }

    /// A view for each moment of a search from `first` on. The last has the route that it found, and beside that the
    /// route of the `right` search, if that has another length.
    pub fn to_the_end(puzzle: &Puzzle, trace: &Trace, first: usize, right: &Trace) -> Vec<Self> {
        let mut frames: Vec<Self> = (first..trace.end())
            .map(|moment| Self::of_search(puzzle, trace, moment, Line::TakeOut))
            .collect();
        let mut last = Self::of_search(puzzle, trace, trace.end(), Line::Print);
        last.scenes = if trace.answer == right.answer {
            vec![Scene::of_route(puzzle, trace, Look::Right)]
        } else {
            vec![
                Scene { caption: Some(say!("ran-this")), ..Scene::of_route(puzzle, trace, Look::Wrong) },
                Scene { caption: Some(say!("ran-shortest")), ..Scene::of_route(puzzle, right, Look::Right) },
            ]
        };
        frames.push(last);
        frames
    }

    /// This view, with something more drawn on its first board.
    pub fn with(mut self, draw: impl FnOnce(&mut Scene)) -> Self {
        if let Some(scene) = self.scenes.first_mut() {
            draw(scene);
        }
        self
    }
}

/// The marks of the entries in a search's queue, from its front.
pub fn queue(trace: &Trace, moment: usize) -> Vec<Mark> {
    let look = |entry: Entry| if entry.taken_at == Some(moment) { Look::Next } else { Look::Waiting };
    trace.waiting(moment).into_iter().map(|entry| Mark::of(entry, trace, look(entry))).collect()
}
