//! The textbook searches against the real one, and the partings of the mistaken ones.

use proptest::prelude::*;

use super::*;
use crate::rules::Facing::*;
use crate::rules::examples::{any_puzzle, pose, puzzle, seeded};
use crate::search::mistakes::{Mistake, RobotModel};
use crate::search::par;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_searches_that_go_by_cost_find_par_and_the_others_never_beat_it(puzzle in any_puzzle(1..7)) {
        let answer = |order, moves| Searcher { order, moves, ..Searcher::RIGHT }.run(&puzzle).answer;
        let par = par(&puzzle);
        prop_assert_eq!(answer(Order::BreadthFirst, Moves::Robot), par);
        prop_assert_eq!(answer(Order::AStar, Moves::Robot), par);
        prop_assert_eq!(answer(Order::CheapestFirst, Moves::RobotAndUTurn), par);
        for order in [Order::DepthFirst, Order::Greedy] {
            let found = answer(order, Moves::Robot);
            prop_assert!(found >= par && found.is_some() == par.is_some());
        }
    }

    #[test]
    fn a_mistaken_search_with_a_wrong_answer_parts_from_the_right_one(puzzle in any_puzzle(1..6)) {
        let right = Searcher::RIGHT.run(&puzzle);
        for mistake in Mistake::ALL {
            let models = RobotModel::of(mistake);
            for model in models.first().into_iter().chain(models.last()) {
                let other = Trace::of_model(model, &puzzle);
                if other.answer != right.answer {
                    let parting = Parting::by_mistake(&right, &other);
                    prop_assert!(parting.is_some_and(|it| it.moments[0] <= right.end() && it.moments[1] <= other.end()), "{mistake:?}");
                }
            }
        }
    }
}

#[test]
fn a_search_that_jumps_walls_parts_on_the_cell_beyond_the_wall() {
    let puzzle = puzzle(&[".#.", "..."], pose(1, 1, East), pose(1, 3, East));
    let other = Trace::of_model(&RobotModel::of(Mistake::JumpsWalls)[0], &puzzle);
    let parting = Parting::by_mistake(&Searcher::RIGHT.run(&puzzle), &other).unwrap();
    assert_eq!(parting.state.pose, pose(1, 3, East));
    assert_eq!(parting.difference, Difference::Cost { right: Some(7), other: 1 });
}

#[test]
fn a_mistake_that_the_board_does_not_test_makes_no_parting() {
    let puzzle = puzzle(&["...."], pose(1, 1, East), pose(1, 4, East));
    let other = Trace::of_model(&RobotModel::of(Mistake::JumpsWalls)[0], &puzzle);
    assert!(Parting::by_mistake(&Searcher::RIGHT.run(&puzzle), &other).is_none());
}
