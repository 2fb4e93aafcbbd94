//! Tests of what the models promise to those who follow them. `tutor/tests.rs` tests their answers.

use std::collections::VecDeque;

use proptest::prelude::*;

use super::*;
use crate::rules::examples::{any_puzzle, board, cell, pose, seeded};
use crate::rules::{Board, Facing, Pose, Sandbox};

/// Keeps its own copy of a model's queue, and checks each event against it.
struct QueueCopy<'a> {
    board: &'a Board,
    entries: VecDeque<(Pose, u32)>,
    has_started: bool,
}

impl Observer for QueueCopy<'_> {
    fn took(&mut self, pose: Pose, cost: u32) {
        assert_eq!(self.entries.pop_front(), Some((pose, cost)));
    }

    fn queued(&mut self, pose: Pose, cost: u32) {
        assert!(self.board.contains(pose.cell));
        self.entries.push_back((pose, cost));
        self.has_started = true;
    }

    fn dropped(&mut self, pose: Pose, _: u32) {
        assert!(self.has_started && self.board.contains(pose.cell));
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_robot_model_takes_what_it_queued_in_order_and_stays_on_the_board(puzzle in any_puzzle(1..7)) {
        for model in Mistake::ALL.into_iter().flat_map(RobotModel::of) {
            let mut copy = QueueCopy { board: puzzle.board(), entries: VecDeque::new(), has_started: false };
            model.run(&puzzle, &mut copy);
            prop_assert!(copy.has_started);
        }
    }
}

#[test]
fn each_mistake_has_its_own_name_and_models_for_its_own_problem() {
    for mistake in Mistake::ALL {
        assert_eq!(Mistake::named(mistake.name()), Some(mistake));
        assert_eq!(RobotModel::of(mistake).is_empty(), mistake.is_about_the_car());
        let has_car_models = mistake.is_about_the_car() && mistake != Mistake::RecursionLimit;
        assert_eq!(!CarModel::of(mistake).is_empty(), has_car_models);
    }
}

#[test]
fn a_flood_fill_goes_back_for_the_road_that_a_car_which_never_reverses_leaves() {
    let sandbox = Sandbox::new(board(&["...."]), pose(1, 3, Facing::North)).unwrap();
    let cells_of = |mistake: Mistake| {
        let mut cells = Vec::new();
        let count = CarModel::of(mistake)[0].run(&sandbox, |pose| cells.push(pose.cell));
        assert_eq!(count as usize, cells.len());
        cells
    };
    assert_eq!(cells_of(Mistake::NoReverseOntoClean), [cell(1, 3), cell(1, 2), cell(1, 1)]);
    assert_eq!(cells_of(Mistake::FloodFill), [cell(1, 3), cell(1, 2), cell(1, 1), cell(1, 4)]);
}
