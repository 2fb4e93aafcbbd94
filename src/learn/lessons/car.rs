//! Lesson 10. The learner is the cleaning car, and calls each of its moves. They then read the program for it.

use crate::learn::boards;
use crate::learn::programs::{Line, Problem};
use crate::learn::questions::{line_choice, round};
use crate::learn::step::{Aside, Reply, Round, Step, Task};
use crate::learn::view::{Look, Mark, Scene, Spot, View};
use crate::level::Setup;
use crate::rules::{Cell, Facing, Pose, Sandbox, car};
use crate::search::generate::Dice;
use crate::text::say;

pub fn steps(dice: &mut Dice) -> Option<Vec<Step>> {
    boards::first(dice, |dice| {
        let sandbox = boards::town(dice, (3, 3), 2)?;
        let path: Vec<Pose> = car::path(sandbox.board(), sandbox.start()).collect();
        let drive = Drive { sandbox: &sandbox, path: &path };
        let first_reverse = (0..path.len() - 1).find(|&index| drive.reverses(index))?;
        let last = path.len() - 1;
        let cleans_again = (first_reverse..last).any(|index| !drive.reverses(index));
        // The line that the lesson asks about finds the row behind the car, so backing up must change the row.
        let changes_row = path[first_reverse].cell.y() != path[first_reverse + 1].cell.y();
        if first_reverse < 3 || !cleans_again || last > 10 || !changes_row {
            return None;
        }
        let call = |first: usize, end: usize| Task::Pick {
            rounds: (first..end).map(|index| drive.round(index)).collect(),
            after: drive.view(end.min(last)),
        };
        let which_line = |wanted: Line| {
            let [clean, left, back] =
                [path[0].cell, path[0].cell.towards(path[0].facing.left()), path[first_reverse + 1].cell];
            let choices = [
                (Line::Clean, "drive-cleans", 0, clean),
                (Line::TurnLeft, "drive-turns", 0, left),
                (Line::BackUp, "drive-backs-up", first_reverse, back),
            ]
            .map(|(line, words, index, cell)| {
                let look = if line == wanted { Look::Right } else { Look::Wrong };
                line_choice(
                    line,
                    wanted,
                    say!(words),
                    drive.view(index).with(|scene| scene.mark(cell, None, look)),
                )
            });
            Task::Choose { view: View { line: Some(wanted), ..drive.view(0) }, choices: choices.into() }
        };
        let (rules, program) = (Aside::CarsRules, Aside::WholeProgram(Problem::Car));
        Some(vec![
            Step::new([say!("drive-1"), say!("drive-do"), say!("drive-1-so")], call(0, 1)).beside(rules),
            Step::new([say!("drive-2"), say!("drive-do"), say!("drive-2-so")], call(1, first_reverse))
                .beside(rules),
            Step::new(
                [say!("drive-3"), say!("drive-3-do"), say!("drive-3-so")],
                call(first_reverse, last + 1),
            )
            .beside(rules),
            Step::new([say!("drive-4"), say!("drive-4-do"), say!("drive-4-so")], which_line(Line::TurnLeft))
                .beside(program),
            Step::new([say!("drive-5"), say!("drive-5-do"), say!("drive-5-so")], which_line(Line::BackUp))
                .beside(program),
        ])
    })
}

/// The car's whole run. A move is known by the index in `path` of the pose that it begins from.
struct Drive<'a> {
    sandbox: &'a Sandbox,
    path: &'a [Pose],
}

impl Drive<'_> {
    fn reverses(&self, index: usize) -> bool {
        self.is_clean(self.path[index + 1].cell, index)
    }

    fn is_clean(&self, cell: Cell, index: usize) -> bool {
        self.path[..=index].iter().any(|pose| pose.cell == cell)
    }

    fn view(&self, index: usize) -> View {
        let cleaned = self.path[..=index].iter().map(|pose| pose.cell).collect();
        Scene { actor: self.path[index], cleaned, ..Scene::bare(Setup::Sandbox(self.sandbox.clone())) }.into()
    }

    /// Asks where the car goes next. At the end of its run, the answer is its own cell.
    fn round(&self, index: usize) -> Round {
        let (Pose { cell, facing }, board) = (self.path[index], self.sandbox.board());
        let next = self.path.get(index + 1).map_or(cell, |pose| pose.cell);
        let looks: [Facing; 4] = [facing.left(), facing.opposite(), facing.right(), facing];
        let has_dirt_beside = index + 1 < self.path.len() && !self.reverses(index);
        let why_not = |spot: Spot, view: View| {
            let words = if spot.cell == cell {
                say!("drive-not-stuck")
            } else if spot.cell.distance(cell) > 1 {
                say!("drive-one-cell")
            } else if !board.is_floor(spot.cell) {
                say!("drive-grass")
            } else if !self.is_clean(spot.cell, index) {
                say!("drive-earlier-look")
            } else if has_dirt_beside {
                say!("drive-clean-already")
            } else {
                say!("drive-only-back")
            };
            let number_the_looks = |scene: &mut Scene| {
                for (number, way) in (1..).zip(looks) {
                    let beside = cell.towards(way);
                    scene.mark(
                        beside,
                        Some(number),
                        if beside == spot.cell { Look::Wrong } else { Look::Next },
                    );
                }
            };
            Reply::still(words, view.with(number_the_looks))
        };
        let wanted = Mark { spot: next.into(), number: None, look: Look::Right };
        round(self.view(index), board.cells().map(Spot::from).collect(), vec![wanted], why_not)
    }
}
