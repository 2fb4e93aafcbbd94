//! Tests whether a puzzle's machines matter: whether they change the route that a player must drive.

use super::commands_left::CommandsLeft;
use super::job::Meter;
use super::routes;
use crate::rules::{CommandSet, Machine, Tile};

/// True if no route at par is also a route at par for a player who ignores the machines, or for one who
/// avoids them.
///
/// The first is tested by replacing every machine with floor, and the second by replacing it with wall. In
/// both, parcels become floor and the robot has all five commands. The puzzle must have a route.
pub async fn machines_matter(left: &CommandsLeft, meter: &Meter) -> bool {
    let puzzle = left.puzzle();
    for taken_as in [Tile::Floor, Tile::Wall] {
        let plain = |tile: Tile| match tile.machine() {
            None => tile,
            Some(Machine::Parcel) => Tile::Floor,
            Some(_) => taken_as,
        };
        let without = puzzle.on(puzzle.board().map(plain)).with_commands(CommandSet::ALL);
        let without = CommandsLeft::at_par(&without, meter).await;
        if without.par().is_some() && routes::share_one(left, &without) {
            return false;
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Facing::*;
    use crate::rules::examples::{pose, puzzle};
    use crate::rules::{Command, Puzzle};
    use crate::search::job::finish;

    fn matter(puzzle: &Puzzle) -> bool {
        finish(async |meter| machines_matter(&CommandsLeft::now(puzzle), meter).await)
    }

    #[test]
    fn machines_matter_only_if_the_route_is_neither_that_over_floor_nor_that_round_walls() {
        let along = |map: &[&str]| puzzle(map, pose(1, 1, East), pose(1, 4, East));
        // The parcel changes where the robot stops, but not which cells it drives through.
        assert!(!matter(&along(&[".*.."])));
        // A shut gate with no switch is just a wall.
        assert!(!matter(&along(&[".=..", "...."])));
        assert!(matter(&along(&["....*"])));
    }

    #[test]
    fn a_missing_command_matters_where_it_changes_the_route() {
        let no_go_1 = CommandSet::ALL.toggled(Command::Go1).unwrap();
        let to = |col| puzzle(&["...."], pose(1, 1, East), pose(1, col, East)).with_commands(no_go_1);
        assert_eq!([matter(&to(2)), matter(&to(3))], [true, false]);
    }
}
