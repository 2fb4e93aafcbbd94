//! A line across the board, of any length, and a way to pick the few segments of it that are worth drawing.
//!
//! A route may have millions of points, while a screen can show only a few thousand. So the points are
//! grouped under a tree of bounding boxes. Drawing walks down the tree and skips every box that is out of
//! view. A box whose points lie in a straight line, or that is smaller than the *resolution*, is drawn as a
//! single segment. If that still gives too many segments, the walk is repeated with the resolution twice as
//! coarse. The cost thus depends on the size of the screen, and not on the length of the route.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use bevy_egui::egui::{Pos2, Rect};

use crate::picture::waypoints;
use crate::rules::{Board, Pose, Step};

/// The number of children of each box in the tree. The children of the lowest boxes are steps, each from one
/// point to the next.
const BRANCHES: usize = 8;

/// The most segments with which one route is drawn.
pub const MOST_SEGMENTS: usize = 3000;
/// The most steps and boxes that one walk of the tree looks at, before it gives up and uses a coarser
/// resolution.
const MOST_VISITS: usize = 100_000;

/// Once a route has this many points, each further ride on belts is drawn as a jump. A run can repeat one
/// long ride any number of times, so there has to be a limit.
const MOST_POINTS: usize = 2_000_000;

/// Two segments whose ends are within this many pixels of each other look the same, so only one is drawn.
const FINEST_PIXELS: f32 = 2.0;

/// A straight line between two positions on the board.
pub type Segment = [Pos2; 2];

pub struct Route {
    points: Vec<Pos2>,
    /// `boxes[height][n]` is the bounding box of the `n`th group of `BRANCHES ^ (height + 1)` steps.
    boxes: Vec<Vec<Rect>>,
    /// Most commands add one point, but one with a ride or a turntable adds more. This has an entry for each
    /// of those: the number of commands given up to and including it, and the index of its last point.
    rides: Vec<(usize, usize)>,
}

impl Route {
    pub fn new(points: Vec<Pos2>) -> Self {
        let stretch =
            |first: usize| Rect::from_points(&points[first..points.len().min(first + BRANCHES + 1)]);
        let mut row: Vec<Rect> = (0..points.len()).step_by(BRANCHES).map(stretch).collect();
        let mut boxes = Vec::new();
        while row.len() > 1 {
            let union = |rects: &[Rect]| rects.iter().copied().fold(Rect::NOTHING, Rect::union);
            let above = row.chunks(BRANCHES).map(union).collect();
            boxes.push(std::mem::replace(&mut row, above));
        }
        boxes.push(row);
        Self { points, boxes, rides: Vec::new() }
    }

    /// The route that `steps` take from `start`. `place` gives the position at which to draw each pose.
    pub fn of_steps(
        start: Pose,
        steps: impl IntoIterator<Item: Into<Option<Step>>>,
        board: &Board,
        place: impl Fn(Pose) -> Pos2,
    ) -> Self {
        let (mut points, mut rides) = (vec![place(start)], Vec::new());
        for (step, count) in steps.into_iter().zip(1..) {
            // A twin that is held back takes no step, but every command must add a point.
            let Some(step) = step.into() else {
                points.push(points[points.len() - 1]);
                continue;
            };
            let spins = step.command.cells() > 0 && step.from.pose.facing != step.to.pose.facing;
            if spins || step.ride(board).length > 0 {
                let cells =
                    waypoints(step, board).take(if points.len() < MOST_POINTS { usize::MAX } else { 2 });
                points.extend(cells.map(|cell| place(step.from.pose.moved(cell))));
                if !spins {
                    points.pop();
                }
                rides.push((count, points.len()));
            }
            points.push(place(step.to.pose));
        }
        Self { rides, ..Self::new(points) }
    }

    /// The index of the point at which the robot stands after `commands` commands.
    pub fn point_after(&self, commands: usize) -> usize {
        let earlier = &self.rides[..self.rides.partition_point(|&(count, _)| count <= commands)];
        let (count, point) = earlier.last().copied().unwrap_or_default();
        (point + commands - count).min(self.points.len().saturating_sub(1))
    }

    pub fn points(&self) -> &[Pos2] {
        &self.points
    }

    /// The segments to draw for the points whose indices are in `span`, leaving out those outside `sight`.
    /// `pixel` is the width of a screen pixel, in cells.
    pub fn segments(&self, span: &RangeInclusive<usize>, sight: Rect, pixel: f32) -> Vec<Segment> {
        let finest = FINEST_PIXELS * pixel;
        let mut resolution = finest;
        loop {
            let mut walk = Walk { route: self, span, sight, resolution, visits: 0, segments: Vec::new() };
            walk.descend(self.boxes.len(), 0);
            if walk.visits <= MOST_VISITS {
                let mut segments = distinct(walk.segments, finest);
                if segments.len() > MOST_SEGMENTS {
                    segments = distinct(segments, resolution);
                }
                if segments.len() <= MOST_SEGMENTS {
                    return segments;
                }
            }
            resolution = (resolution * 2.0).max(1.0);
        }
    }
}

struct Walk<'a> {
    route: &'a Route,
    span: &'a RangeInclusive<usize>,
    sight: Rect,
    resolution: f32,
    visits: usize,
    segments: Vec<Segment>,
}

impl Walk<'_> {
    /// Adds the segments of the `index`th group of `BRANCHES ^ height` steps.
    fn descend(&mut self, height: usize, index: usize) {
        let points = &self.route.points;
        let steps = BRANCHES.pow(height as u32);
        let first = index * steps;
        let last = (first + steps).min(points.len().saturating_sub(1));
        if first >= last
            || last <= *self.span.start()
            || first >= *self.span.end()
            || self.visits > MOST_VISITS
        {
            return;
        }
        self.visits += 1;
        let ends = [points[first], points[last]];
        let bounds = if height == 0 { Rect::from_points(&ends) } else { self.route.boxes[height - 1][index] };
        if !bounds.intersects(self.sight) {
            return;
        }
        let is_whole = self.span.contains(&first) && self.span.contains(&last);
        let is_straight = bounds.size().min_elem() == 0.0 && bounds == Rect::from_points(&ends);
        if height == 0 || (is_whole && (is_straight || bounds.size().max_elem() <= self.resolution)) {
            self.add(ends);
        } else {
            for branch in 0..BRANCHES {
                self.descend(height - 1, index * BRANCHES + branch);
            }
        }
    }

    /// Adds a segment, or lengthens the last one if the new one continues it in a straight line.
    fn add(&mut self, [from, to]: Segment) {
        if from == to {
            return;
        }
        match self.segments.last_mut() {
            Some([start, end])
                if *end == from && (*end - *start).normalized() == (to - from).normalized() =>
            {
                *end = to;
            }
            _ => self.segments.push([from, to]),
        }
    }
}

/// Removes each segment whose ends match those of an earlier one, to within `resolution`.
fn distinct(mut segments: Vec<Segment>, resolution: f32) -> Vec<Segment> {
    let square = |at: Pos2| ((at.x / resolution) as i32, (at.y / resolution) as i32);
    let mut seen = HashSet::new();
    segments.retain(|segment| {
        let [from, to] = segment.map(square);
        seen.insert((from.min(to), from.max(to)))
    });
    segments
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    const BOARD: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(2048.0, 2048.0) };

    /// A route through every cell of the largest board. It zigzags along strips two rows high, and so turns
    /// on nearly every cell.
    fn zigzag() -> Route {
        let mut points = Vec::new();
        for strip in 0..1024 {
            for step in 0..2048 {
                let x = if strip % 2 == 0 { step } else { 2047 - step };
                for down in [step % 2, 1 - step % 2] {
                    points.push(pos2(x as f32 + 0.5, (2 * strip + down) as f32 + 0.5));
                }
            }
        }
        Route::new(points)
    }

    #[test]
    fn a_short_route_is_drawn_from_corner_to_corner() {
        let points = [(0, 0), (3, 0), (4, 0), (4, 0), (4, 2), (4, 1)].map(|(x, y)| pos2(x as f32, y as f32));
        let segments = Route::new(points.to_vec()).segments(&(0..=5), BOARD, 0.01);
        assert_eq!(segments, [[points[0], points[2]], [points[3], points[4]], [points[4], points[5]]]);
        assert_eq!(Route::new(points.to_vec()).segments(&(1..=2), BOARD, 0.01), [[points[1], points[2]]]);
    }

    #[test]
    fn a_ride_adds_its_cells_to_the_line_and_each_command_knows_where_it_ends() {
        use crate::rules::Command::*;
        use crate::rules::Facing::*;
        use crate::rules::Run;
        use crate::rules::examples::{pose, puzzle};
        let puzzle = puzzle(&[".>v", "..<"], pose(1, 1, East), pose(1, 1, West));
        let (run, _) = Run::replay(&puzzle, &[Go1, TurnLeft, TurnLeft, Go1]);
        let place = |pose: Pose| pos2(pose.cell.col() as f32, pose.cell.row() as f32);
        let route = Route::of_steps(puzzle.start(), run.steps(), puzzle.board(), place);
        assert_eq!([0, 1, 2, 3, 4].map(|commands| route.point_after(commands)), [0, 4, 5, 6, 7]);
        assert_eq!(route.points()[1..5], [pos2(2.0, 1.0), pos2(3.0, 1.0), pos2(3.0, 2.0), pos2(2.0, 2.0)]);
    }

    #[test]
    fn four_million_corners_are_few_pieces_from_afar_and_exact_close_up() {
        let route = zigzag();
        let all = 0..=route.points().len() - 1;
        let whole = route.segments(&all, BOARD, 4.0);
        assert!((256..=MOST_SEGMENTS).contains(&whole.len()), "{}", whole.len());
        assert!(Rect::from_points(whole.as_flattened()).contains_rect(BOARD.shrink(128.0)));

        let sight = Rect::from_min_max(pos2(1000.0, 1000.0), pos2(1020.0, 1012.0));
        let close = route.segments(&all, sight, 0.025);
        for step in route.points().windows(2).filter(|step| sight.contains_rect(Rect::from_points(step))) {
            assert!(
                close.iter().any(|segment| Rect::from_points(segment).contains_rect(Rect::from_points(step)))
            );
        }
    }
}
