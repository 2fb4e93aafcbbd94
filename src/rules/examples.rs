//! Boards for tests: helpers to write one in ASCII, and proptest strategies for random ones.

use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

pub fn cell(row: usize, col: usize) -> Cell {
    Cell::new(row, col).unwrap()
}

pub fn pose(row: usize, col: usize, facing: Facing) -> Pose {
    Pose { cell: cell(row, col), facing }
}

pub fn board(map: &[&str]) -> Board {
    Board::new(map[0].len(), map.concat().chars().map(|c| Tile::from_symbol(c).unwrap()).collect()).unwrap()
}

pub fn puzzle(map: &[&str], start: Pose, goal: Pose) -> Puzzle {
    Puzzle::new(board(map), start, Goal { cell: goal.cell, facing: Some(goal.facing) }).unwrap()
}

/// The sample of Baekjoon 1726, with par 9.
pub fn sample_puzzle() -> Puzzle {
    let map = ["......", ".##.#.", ".#....", "..###.", "#....."];
    puzzle(&map, pose(4, 2, Facing::South), pose(2, 4, Facing::East))
}

/// The second sample of Baekjoon 14503, where the car cleans 57 of 59 cells.
pub fn sample_sandbox() -> Sandbox {
    let map = [
        "##########",
        "#........#",
        "#...####.#",
        "#..##....#",
        "#.##.....#",
        "#........#",
        "#......#.#",
        "#.....##.#",
        "#.....##.#",
        "#........#",
        "##########",
    ];
    Sandbox::new(board(&map), pose(8, 5, Facing::North)).unwrap()
}

/// A proptest configuration that tries `cases` inputs, the same ones every time that the tests run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1726), failure_persistence: None, ..Default::default() }
}

/// A random puzzle with no machines, whose sides are in the range `sides`, and with up to 40% wall. It may be
/// unsolvable.
pub fn any_puzzle(sides: Range<usize>) -> impl Strategy<Value = Puzzle> {
    (sides.clone(), sides, 0..40u8).prop_flat_map(|(rows, cols, walls)| {
        let tiles = prop::collection::vec(0..100u8, rows * cols);
        (tiles, 0..rows * cols * 4, 0..rows * cols * 4, 0..5).prop_map(move |(tiles, start, goal, any)| {
            let tiles = tiles.iter().map(|&roll| if roll < walls { Tile::Wall } else { Tile::Floor });
            let board = Board::new(cols, tiles.collect()).unwrap();
            let (start, goal) = (board.pose_at(start), board.pose_at(goal));
            Puzzle::with_floor_under_pieces(
                board,
                start,
                Goal { cell: goal.cell, facing: (any > 0).then_some(goal.facing) },
            )
        })
    })
}

/// A random puzzle of passages one cell wide, with forks, rings and dead ends. It may be unsolvable.
pub fn any_maze(sides: Range<usize>) -> impl Strategy<Value = Puzzle> {
    (any_puzzle(sides), 2..5usize).prop_map(|(puzzle, pitch)| {
        let old = puzzle.board();
        // Each passage between two crossings is all floor or all wall, copying its first cell in `old`.
        let board =
            Board::from_fn(old.rows(), old.cols(), |cell| match (cell.x() % pitch, cell.y() % pitch) {
                (0, 0) => Tile::Floor,
                (along, 0) => old.tile(Cell::at(cell.x() + 1 - along, cell.y())),
                (0, along) => old.tile(Cell::at(cell.x(), cell.y() + 1 - along)),
                _ => Tile::Wall,
            });
        let on_a_row = |cell: Cell| Cell::at(cell.x(), cell.y() / pitch * pitch);
        let (start, goal) = (puzzle.start(), puzzle.goal());
        Puzzle::with_floor_under_pieces(
            board,
            start.moved(on_a_row(start.cell)),
            Goal { cell: on_a_row(goal.cell), ..goal },
        )
    })
}

/// A random puzzle with any mix of machines, and sometimes with commands missing. It may be unsolvable.
pub fn any_factory(sides: Range<usize>) -> impl Strategy<Value = Puzzle> {
    let machines = prop::collection::vec((any::<prop::sample::Index>(), 2..Tile::ALL.len()), 0..20);
    let commands = prop_oneof![2 => Just(CommandSet::ALL.bits()), 1 => 1..32u8];
    (any_puzzle(sides), machines, commands).prop_map(|(puzzle, machines, commands)| {
        let mut board = puzzle.board().clone();
        for (place, tile) in machines.into_iter().take(board.area() / 2) {
            if Tile::ALL[tile] != Tile::Parcel || board.parcels().len() < 3 {
                board.set(board.pose_at(place.index(board.area() * 4)).cell, Tile::ALL[tile]);
            }
        }
        puzzle.on(board).with_commands(CommandSet::from_bits(commands).unwrap())
    })
}

/// A random puzzle of which about half is belts, so that it has long rides and rings of belts.
pub fn any_tangle(sides: Range<usize>) -> impl Strategy<Value = Puzzle> {
    (any_factory(sides), prop::collection::vec(0..6usize, 64)).prop_map(|(puzzle, rolls)| {
        let old = puzzle.board();
        puzzle.on(Board::from_fn(old.rows(), old.cols(), |cell| match rolls[old.index(cell) % 64] {
            roll @ 0..4 if !old.tile(cell).is_machine() => Tile::belt_towards(Facing::ALL[roll]),
            _ => old.tile(cell),
        }))
    })
}

pub fn any_sandbox(sides: Range<usize>) -> impl Strategy<Value = Sandbox> {
    any_puzzle(sides)
        .prop_map(|puzzle| Sandbox::with_floor_under_pieces(puzzle.board().clone(), puzzle.start()))
}

pub fn any_commands(count: Range<usize>) -> impl Strategy<Value = Vec<Command>> {
    prop::collection::vec(prop::sample::select(&Command::ALL[..]), count)
}

/// A puzzle for twins, whose goals accept any facing.
pub fn twins(map: &[&str], starts: [Pose; 2], goals: [Cell; 2]) -> Puzzle {
    let [goal, second] = goals.map(|cell| Goal { cell, facing: None });
    Puzzle::new(board(map), starts[0], goal)
        .unwrap()
        .with_twin(Some(super::Twin { start: starts[1], goal: second }))
}

/// A puzzle for twins, with or without machines.
pub fn any_twins(sides: Range<usize>) -> impl Strategy<Value = Puzzle> {
    let alone = prop_oneof![any_factory(sides.clone()), any_tangle(sides.clone()), any_puzzle(sides)];
    let with_twin = (alone, any::<[u16; 2]>(), any::<bool>()).prop_map(|(puzzle, places, has_facing)| {
        let [start, goal] =
            places.map(|place| puzzle.board().pose_at(usize::from(place) % (4 * puzzle.board().area())));
        puzzle.with_twin(Some(super::Twin {
            start,
            goal: Goal { cell: goal.cell, facing: has_facing.then_some(goal.facing) },
        }))
    });
    with_twin
        .prop_filter("a valid puzzle", |puzzle| puzzle.shared_cell().is_none() && puzzle.excess().is_none())
}

/// A puzzle with machines and up to eight parcels, which usually has seven or eight.
pub fn any_with_parcels() -> impl Strategy<Value = Puzzle> {
    (any_factory(5..9), prop::collection::vec(any::<prop::sample::Index>(), 8)).prop_map(
        |(puzzle, places)| {
            let mut board = puzzle.board().map(|tile| if tile == Tile::Parcel { Tile::Floor } else { tile });
            let cells: Vec<Cell> = board.cells().collect();
            for place in places {
                board.set(*place.get(&cells), Tile::Parcel);
            }
            puzzle.on(board)
        },
    )
}
