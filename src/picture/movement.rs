//! The animation of one command: the drive, then the ride on belts, then the machine that acts. The window
//! and GIFs both use it.
//!
//! Throughout, `part` is how much of an animation is over, from 0 to 1.

use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use crate::rules::{Board, Cell, Facing, Layer, Machine, Pose, Puzzle, Step};

/// The size of a parcel that the robot carries, relative to its size on the floor.
pub const PARCEL_ABOARD: f32 = 0.62;

/// How far a twin that is held back starts forward before it springs back, in cells.
const BUMP: f32 = 0.2;
/// The size of the goal's flag, relative to the size of the goal.
pub const FLAG: f32 = 0.5;

/// Where a piece is drawn. Unlike a [`Pose`], it can lie between cells and between facings.
///
/// `x` and `y` are in cells from the board's top left corner, and `quarters` is in quarter turns clockwise
/// from north.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub x: f32,
    pub y: f32,
    pub quarters: f32,
}

impl Stance {
    pub fn of(Pose { cell, facing }: Pose) -> Self {
        Self { x: cell.x() as f32 + 0.5, y: cell.y() as f32 + 0.5, quarters: facing.index() as f32 }
    }

    /// The stance in the middle of `cell`, facing north.
    pub fn on(cell: Cell) -> Self {
        Self::of(Pose { cell, facing: Facing::North })
    }

    /// The cell that the stance's middle is in.
    pub fn cell(self) -> Cell {
        Cell::at(self.x as usize, self.y as usize)
    }

    /// Where to draw parcel number `place` of `count`, in a row across the back of a robot that is in this
    /// stance and is `size` cells wide.
    pub fn parcel_slot(self, size: f32, place: u32, count: u32) -> Self {
        let pitch = (0.6 / count as f32).min(0.3);
        let across = (place as f32 - (count - 1) as f32 / 2.0) * pitch * size;
        let behind = 0.33 * size;
        let (sin, cos) = (self.quarters * FRAC_PI_2).sin_cos();
        Self {
            x: self.x + across * cos - behind * sin,
            y: self.y + across * sin + behind * cos,
            quarters: 0.0,
        }
    }

    /// Where to draw the flag of a goal that is in this stance and is `size` cells wide.
    pub fn flag(self, size: f32) -> Self {
        Self { x: self.x + 0.42 * size, y: self.y - 0.5 * size, quarters: 0.0 }
    }

    /// `part` of the way from one pose to another, turning the short way.
    pub fn between(from: Pose, to: Pose, part: f32) -> Self {
        let (a, b) = (Self::of(from), Self::of(to));
        let turn = (b.quarters - a.quarters + 6.0) % 4.0 - 2.0;
        Self { x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part, quarters: a.quarters + turn * part }
    }
}

/// Maps progress from 0 to 1 onto a curve that starts and ends slowly (smoothstep).
pub fn ease(part: f32) -> f32 {
    part * part * (3.0 - 2.0 * part)
}

/// The longest ride, in cells, that is drawn cell by cell. A longer ride is drawn as a jump to its end.
pub const LONGEST_RIDE: u32 = 100_000;

/// The cells that a step is drawn through: the cell that the robot drives to, and then each cell that it
/// rides onto.
pub fn waypoints(step: Step, board: &Board) -> impl Iterator<Item = Cell> {
    let ride = step.ride(board);
    let followed = if ride.length <= LONGEST_RIDE { ride.length as usize } else { 0 };
    let jump = (ride.length > LONGEST_RIDE).then_some(ride.end);
    std::iter::once(ride.first).chain(ride.cells(board).take(followed)).chain(jump)
}

/// The animation of one move of the robot or the car.
#[derive(Clone, Debug)]
pub struct Movement {
    from: Pose,
    to: Pose,
    /// The layer before the machine acts, and the layer after.
    layers: [Layer; 2],
    /// The cell that the robot drives to, and then each cell of the ride.
    waypoints: Arc<[Cell]>,
    belt: Option<Machine>,
    acted: Option<Machine>,
    /// The seconds that the drive, the ride and the machine's action take. Twins share these, and so move in step.
    phases: [f32; 3],
    /// The number of cells in the longest ride that any robot takes during this movement.
    longest_ride: usize,
    /// True if the robot is held back, and so only bumps.
    pub is_held_back: bool,
}

/// What a [`Movement`] shows at one instant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovementFrame {
    pub stance: Stance,
    pub layer: Layer,
    /// The number of the movement's waypoints that the robot has reached.
    pub passed: usize,
    /// How far the robot has been carried along its ride, in cells. It is 0 before and after the ride.
    pub ridden: f32,
}

impl MovementFrame {
    pub fn standing(pose: Pose, layer: Layer) -> Self {
        Self { stance: Stance::of(pose), layer, passed: 0, ridden: 0.0 }
    }
}

impl Movement {
    /// The movement of each robot during `step`.
    pub fn of_each_robot(step: Step, puzzle: &Puzzle) -> Vec<Self> {
        let mut movements = Vec::new();
        for (robot, pose) in puzzle.robots().zip(step.from.poses()) {
            movements.push(match step.of_robot(robot, puzzle.board()) {
                Ok(own) => Self::of(own, puzzle.board()),
                Err(_) => Self { is_held_back: true, ..Self::straight(pose, pose) },
            });
        }
        Self::in_step(&mut movements);
        for movement in &mut movements {
            movement.layers = [step.from.layer, step.to.layer];
        }
        movements
    }

    /// Makes movements take as long as each other in every phase.
    pub fn in_step(movements: &mut [Self]) {
        let phases = [0, 1, 2]
            .map(|phase| movements.iter().map(|movement| movement.phases[phase]).fold(0.0, f32::max));
        let longest_ride = movements.iter().map(|movement| movement.longest_ride).max().unwrap_or(0);
        for movement in movements {
            (movement.phases, movement.longest_ride) = (phases, longest_ride);
        }
    }

    /// The movement of a robot that is alone.
    pub fn of(step: Step, board: &Board) -> Self {
        let waypoints: Arc<[Cell]> = waypoints(step, board).collect();
        let movement = Self {
            from: step.from.pose,
            to: step.to.pose,
            layers: [step.from.layer, step.to.layer],
            belt: if waypoints.len() > 1 { board.tile(waypoints[0]).machine() } else { None },
            acted: step.acted(board),
            waypoints,
            ..Self::straight(step.from.pose, step.to.pose)
        };
        movement.timed()
    }

    /// A movement in a straight line from one pose to another, which triggers no machine.
    pub fn straight(from: Pose, to: Pose) -> Self {
        let (layers, phases, longest_ride, is_held_back) = Default::default();
        Self {
            from,
            to,
            layers,
            waypoints: [to.cell].into(),
            belt: None,
            acted: None,
            phases,
            longest_ride,
            is_held_back,
        }
        .timed()
    }

    /// This movement, with the parcels and the gates shown as in `layer` from start to end.
    pub fn in_layer(self, layer: Layer) -> Self {
        Self { layers: [layer; 2], ..self }
    }

    /// This movement, stopped early if its ride is longer than `cells`.
    pub fn with_ride_cut_to(self, cells: usize) -> Self {
        if self.waypoints.len() <= cells + 1 {
            return self;
        }
        let (to, layers) = (self.from.moved(self.waypoints[cells]), [self.layers[0]; 2]);
        Self { to, layers, waypoints: self.waypoints[..=cells].into(), acted: None, ..self }.timed()
    }

    pub fn from(&self) -> Pose {
        self.from
    }

    pub fn waypoints(&self) -> &[Cell] {
        &self.waypoints
    }

    /// Works out how long each phase takes for this robot alone.
    fn timed(self) -> Self {
        let driven = self.from.cell.distance(self.waypoints[0]).min(4) as f32;
        let ridden = (self.waypoints.len() - 1).min(12) as f32;
        let ride = if self.belt.is_some() { 0.12 + 0.1 * ridden } else { 0.0 };
        let phases = [0.15 + 0.05 * driven, ride, if self.acted.is_some() { 0.25 } else { 0.0 }];
        Self { phases, longest_ride: self.waypoints.len() - 1, ..self }
    }

    /// The duration of the whole movement at normal speed.
    pub fn seconds(&self) -> f32 {
        self.phases.iter().sum()
    }

    /// The values of `part` at which the ride begins, and at which the machine acts.
    fn turning_points(&self) -> [f32; 2] {
        let [drive, ride, _] = self.phases;
        [drive, drive + ride].map(|seconds| seconds / self.seconds())
    }

    /// What is shown when `part` of the movement is over.
    pub fn at(&self, part: f32) -> MovementFrame {
        let [rides, acts] = self.turning_points();
        let within = |first: f32, last: f32| ease(((part - first) / (last - first)).clamp(0.0, 1.0));
        let on = |waypoint: usize| self.from.moved(self.waypoints[waypoint.min(self.waypoints.len() - 1)]);
        let last = self.waypoints.len() - 1;
        if part >= 1.0 {
            return MovementFrame { passed: last + 1, ..MovementFrame::standing(self.to, self.layers[1]) };
        }
        if part < rides {
            let end = if self.acted.is_none() && last == 0 { self.to } else { on(0) };
            let mut stance = Stance::between(self.from, end, within(0.0, rides));
            if self.is_held_back {
                let ((right, down), bump) = (self.from.facing.step(), BUMP * (PI * part / rides).sin());
                stance.x += f32::from(right) * bump;
                stance.y += f32::from(down) * bump;
            }
            return MovementFrame { stance, layer: self.layers[0], passed: 0, ridden: 0.0 };
        }
        if part < acts {
            let ridden = (within(rides, acts) * self.longest_ride as f32).min(last as f32);
            let stance = Stance::between(on(ridden as usize), on(ridden as usize + 1), ridden.fract());
            return MovementFrame { stance, layer: self.layers[0], passed: ridden as usize + 1, ridden };
        }
        let stance = Stance::between(on(last), self.to, within(acts, 1.0));
        MovementFrame { stance, layer: self.layers[1], passed: last + 1, ridden: 0.0 }
    }

    /// The machines that are triggered while `part` goes from `after` to `until`, each with its cell.
    pub fn triggered_between(&self, after: f32, until: f32) -> impl Iterator<Item = (Machine, Cell)> {
        let [rides, acts] = self.turning_points();
        let machines = [(rides, self.belt, self.waypoints[0]), (acts, self.acted, self.to.cell)];
        let due = machines.into_iter().filter(move |&(part, ..)| after < part && part <= until);
        due.filter_map(|(_, machine, cell)| Some((machine?, cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{cell, pose, puzzle};
    use crate::rules::{Command, Side, State, step};

    #[test]
    fn the_robot_drives_then_rides_round_the_corner_and_only_then_spins() {
        let puzzle = puzzle(&[".>v", "##R"], pose(1, 1, East), pose(1, 1, West));
        let step = step(&puzzle, State::start(&puzzle), Command::Go1).unwrap();
        let movement = Movement::of(step, puzzle.board());
        for part in (0..=100).map(|part| part as f32 / 100.0) {
            let Stance { x, y, quarters } = movement.at(part).stance;
            assert!(y == 0.5 || x == 2.5, "it cuts the corner at {part}");
            assert!(quarters == 1.0 || y == 1.5, "it spins early at {part}");
        }
        assert_eq!(movement.at(1.0).stance, Stance::of(pose(2, 3, South)));
        let machines = [(Machine::Belt(East), cell(1, 2)), (Machine::Turntable(Side::Right), cell(2, 3))];
        assert!(movement.triggered_between(0.0, 1.0).eq(machines));
        assert!(movement.triggered_between(0.5, 1.0).eq([machines[1]]));
    }
}
