//! The search by legs against the general one, and the second route against the count of routes.

use proptest::prelude::*;

use crate::rules::examples::{any_factory, any_puzzle, any_twins, any_with_parcels, seeded};
use crate::rules::{Cell, Run, Tile};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::finish;
use crate::search::legs::Legs;
use crate::search::steps_backwards::Prices;
use crate::search::{idle, par, routes};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn par_and_every_step_at_par_are_those_of_the_general_search(puzzle in any_with_parcels()) {
        let (general, tuned) = (CommandsLeft::now(&puzzle), finish(async |meter| CommandsLeft::at_par(&puzzle, meter).await));
        prop_assert_eq!([par(&puzzle), tuned.par()], [general.par(); 2]);
        prop_assert!(routes::steps(&tuned).eq(routes::steps(&general)));
    }

    #[test]
    fn the_legs_from_before_a_change_lead_to_the_same_steps_at_par(puzzle in any_with_parcels(), tile in prop::sample::select(&Tile::ALL[..])) {
        let legs = finish(async |meter| Legs::run(&puzzle, Prices::ONE_EACH, meter).await);
        let machines = puzzle.board().cells().filter(|&cell| puzzle.board().tile(cell).is_machine());
        for (cell, tile) in machines.zip([Tile::Floor, Tile::Floor, tile].into_iter().cycle()).take(9) {
            let changed = puzzle.with_tile(cell, if tile == Tile::Parcel { Tile::Wall } else { tile });
            let afresh = finish(async |meter| CommandsLeft::at_par(&changed, meter).await);
            let reused = finish(async |meter| idle::at_par_after_a_change(&changed, Some(&legs), meter).await);
            prop_assert_eq!(reused.par(), afresh.par());
            prop_assert!(routes::steps(&reused).eq(routes::steps(&afresh)));
        }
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
