//! The search by legs against the general one, and the second route against the count of routes.

use proptest::prelude::*;

use crate::rules::examples::{any_factory, any_puzzle, any_twins, any_with_parcels, seeded};
use crate::rules::{Cell, Run};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::finish;
use crate::search::{par, routes};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn par_and_every_step_at_par_are_those_of_the_general_search(puzzle in any_with_parcels()) {
        let (general, tuned) = (CommandsLeft::now(&puzzle), finish(async |meter| CommandsLeft::at_par(&puzzle, meter).await));
        prop_assert_eq!([par(&puzzle), tuned.par()], [general.par(); 2]);
        prop_assert!(routes::steps(&tuned).eq(routes::steps(&general)));
    }

    #[test]
    fn a_second_route_is_at_par_and_is_another_route(puzzle in prop_oneof![any_puzzle(2..9), any_factory(2..7), any_twins(2..5)]) {
        let left = CommandsLeft::now(&puzzle);
        let Some(first) = left.solution() else { return Ok(()) };
        let count = finish(async |meter| routes::count(&left, meter).await);
        match finish(async |meter| routes::second(&left, meter).await) {
            Some(second) => {
                let cells = |run: &Run| run.steps().flat_map(|step| step.entered(puzzle.board())).collect::<Vec<Cell>>();
                prop_assert!(count > 1 && second.is_finished() && second.count() == first.count());
                prop_assert!(second.commands() != first.commands());
                prop_assert!(puzzle.twin().is_some() || cells(&second) != cells(&first));
            }
            // Two routes can use the same links in another order only by coming back to a cell, which needs machines.
            None => prop_assert!(count == 1 || !puzzle.is_plain() && puzzle.twin().is_none()),
        }
    }
}
