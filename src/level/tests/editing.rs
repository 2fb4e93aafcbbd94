//! Tests of the changes that the editor can make to a level.

use proptest::prelude::*;

use super::edit::*;
use super::*;
use crate::rules::Facing::*;
use crate::rules::examples::{any_factory, any_puzzle, cell, pose, puzzle, seeded};
use crate::rules::{Cell, Command, Excess, Facing, Piece, Tile};
use crate::search::par;

fn small() -> Setup {
    Setup::Puzzle(puzzle(&[".#", ".."], pose(1, 1, East), pose(2, 2, North)))
}

#[test]
fn a_piece_cannot_be_painted_over() {
    let painted = paint(&small(), rectangle(cell(2, 2), cell(1, 1)), Tile::Wall).unwrap();
    assert_eq!(painted.board().lines().collect::<Vec<_>>(), [".#", "#."]);
}

#[test]
fn growing_from_the_top_moves_the_pieces_down() {
    let grown = Setup::Puzzle(puzzle(&["..", ".#", ".."], pose(2, 1, East), pose(3, 2, North)));
    assert_eq!(resize(&small(), North, 1), Ok(grown));
}

#[test]
fn shrinking_keeps_the_pieces_on_floor_and_stops_at_one_cell() {
    assert_eq!(
        resize(&small(), West, -5).unwrap(),
        Setup::Puzzle(puzzle(&[".", "."], pose(1, 1, East), pose(2, 1, North)))
    );
}

#[test]
fn a_quick_stroke_leaves_no_gaps() {
    let cells: Vec<Cell> = line(cell(1, 4), cell(2, 1)).collect();
    assert_eq!(cells, [cell(1, 4), cell(1, 3), cell(2, 2), cell(2, 1)]);
}

fn map(edited: EditResult) -> Vec<String> {
    edited.unwrap().board().lines().collect()
}

#[test]
fn belts_follow_a_stroke_round_its_corners_and_close_a_ring() {
    let open = Setup::Puzzle(puzzle(&["...", "..."], pose(1, 3, East), pose(2, 3, East)));
    let strokes = [(1, 1), (1, 2), (2, 2), (2, 1), (1, 1)].map(|(row, col)| cell(row, col));
    let ring = strokes.windows(2).try_fold(open, |setup, pair| lay_belts(&setup, pair[0], pair[1]));
    assert_eq!(map(ring), [">v.", "^<."]);
}

#[test]
fn a_piece_is_neither_placed_nor_pushed_onto_a_machine() {
    let setup = Setup::Puzzle(puzzle(&[".~*."], pose(1, 1, East), pose(1, 4, East)));
    let in_the_way = |piece, machine| Err(EditError::MachineInTheWay(piece, machine));
    assert_eq!(place(&setup, Piece::Goal, cell(1, 2)), in_the_way(Piece::Goal, Tile::Grate));
    assert_eq!(resize(&setup, East, -1), in_the_way(Piece::Goal, Tile::Parcel));
}

#[test]
fn no_edit_passes_a_limit_or_takes_the_last_command() {
    let setup = Setup::Puzzle(puzzle(&[".********.."], pose(1, 1, East), pose(1, 11, East)));
    assert_eq!(
        paint(&setup, [cell(1, 10)], Tile::Parcel),
        Err(EditError::Excess(Excess::Parcel(cell(1, 10))))
    );
    assert_eq!(resize(&setup, South, 2000), Err(EditError::Excess(Excess::Cells { most: 16_384 })));
    let stripped = Command::ALL.into_iter().try_fold(setup, |setup, command| toggle_command(&setup, command));
    assert_eq!(stripped, Err(EditError::LastCommand));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn rotating_and_mirroring_keep_par_and_come_round(puzzle in prop_oneof![any_puzzle(1..9), any_factory(2..9)]) {
        let setup = Setup::Puzzle(puzzle.clone());
        prop_assert_eq!(par(rotate(&setup).puzzle().unwrap()), par(&puzzle));
        prop_assert_eq!(par(mirror(&setup).puzzle().unwrap()), par(&puzzle));
        prop_assert_eq!(&rotate(&rotate(&rotate(&rotate(&setup)))), &setup);
        prop_assert_eq!(&mirror(&mirror(&setup)), &setup);
        for edge in Facing::ALL {
            prop_assert_eq!(&resize(&resize(&setup, edge, 2).unwrap(), edge, -2).unwrap(), &setup);
        }
    }
}
