//! The boards that a learner's program is tested on. Each is valid input by the judge's problem statement.

use super::cases::{RANDOM_SIDE, TestCase};
use super::model::Model;
use crate::level::{Kind, Setup, campaign, edit};
use crate::rules::{Board, Cell, Facing, Goal, Pose, Tile};
use crate::search::generate::Dice;

/// How many random boards are searched for that expose a particular mistake. Each board costs a start of the
/// learner's program, and these catch far more than purely random ones do.
const TARGETED_BOARDS: usize = 154;
/// How many boards are purely random.
const RANDOM_BOARDS: usize = 50;

/// The boards that follow the sample and the hand-picked ones, in the order in which they are tried: the random
/// ones from the smallest up, the edge cases, and the largest.
pub fn generated(kind: Kind, dice: &mut Dice) -> Vec<TestCase> {
    let models = Model::all(kind);
    let groups: Vec<&[Model]> = Model::by_mistake(&models).collect();
    let mut generated = Vec::new();
    for group in groups.iter().cycle().take(TARGETED_BOARDS) {
        let model = &group[dice.below(group.len())];
        generated.extend(first_random(kind, dice, |case| model.fails(case)));
    }
    generated.extend((0..RANDOM_BOARDS).map(|_| random(kind, dice)));
    generated.sort_by_key(TestCase::size);
    generated.dedup();
    [generated, edge_cases(kind), largest(kind, dice)].concat()
}

/// The example in the judge's problem statement, which is one of the built-in levels.
pub fn sample(kind: Kind) -> Option<TestCase> {
    let name = if kind == Kind::Puzzle { "factory-floor" } else { "town-square" };
    let entry = campaign::entries().find(|entry| entry.name == name)?;
    TestCase::new(entry.pack.slots[entry.index].level()?.setup.clone())
}

/// The width of the border of walls that the judge promises around a board: one cell for the car, and none
/// for the robot.
pub fn border_width(kind: Kind) -> usize {
    usize::from(kind == Kind::Sandbox)
}

/// Builds a case with the given rows and columns. `None` if it is not valid.
///
/// A car's board gets a border of walls as well, and ignores `goal`. The size and all coordinates refer to
/// the area inside that border.
fn case(
    kind: Kind,
    (rows, cols): (usize, usize),
    is_wall: impl Fn(Cell) -> bool,
    start: Pose,
    goal: Pose,
) -> Option<TestCase> {
    let border = border_width(kind);
    let board = Board::from_fn(rows + 2 * border, cols + 2 * border, |cell| {
        let is_inside =
            (border..cols + border).contains(&cell.x()) && (border..rows + border).contains(&cell.y());
        if is_inside && !is_wall(Cell::at(cell.x() - border, cell.y() - border)) {
            Tile::Floor
        } else {
            Tile::Wall
        }
    });
    let start = start.moved(Cell::at(start.cell.x() + border, start.cell.y() + border));
    let goal = (kind == Kind::Puzzle).then_some(Goal { cell: goal.cell, facing: Some(goal.facing) });
    TestCase::new(Setup::with_floor_under_pieces(board, start, goal))
}

fn pose(x: usize, y: usize, facing: Facing) -> Pose {
    Pose { cell: Cell::at(x, y), facing }
}

/// Small fixed boards which, with the sample, catch every model whatever the seed. A ring of floor around one
/// wall catches nearly every wrong robot program.
pub fn hand_picked(kind: Kind) -> Vec<TestCase> {
    let mut cases = Vec::new();
    let is_middle = |cell: Cell| cell == Cell::at(1, 1);
    for facing in [Facing::West, Facing::North, Facing::East, Facing::South] {
        let start = pose(0, 0, facing);
        for goal in [pose(2, 1, Facing::North), pose(1, 2, Facing::West), pose(0, 0, facing.opposite())] {
            cases.extend(case(kind, (3, 3), is_middle, start, goal));
        }
        cases.extend(case(kind, (2, 5), |_| false, pose(1, 0, facing), pose(4, 1, facing)));
        cases.extend(case(kind, (5, 2), |_| false, pose(0, 1, facing), pose(1, 4, facing)));
    }
    // Hardly any random board catches a search that queues turns first and stops a Go at a pose that it has
    // already seen. This board does.
    let walls = [Cell::at(0, 1), Cell::at(3, 2), Cell::at(1, 3), Cell::at(2, 5)];
    cases.extend(case(
        kind,
        (6, 4),
        |cell| walls.contains(&cell),
        pose(3, 0, Facing::West),
        pose(0, 5, Facing::South),
    ));
    cases.dedup();
    cases
}

/// Boards of one cell, one row or one column, and one that starts at its goal. They are tried late, so that a
/// failure on an edge case does not hide a more common mistake.
fn edge_cases(kind: Kind) -> Vec<TestCase> {
    let corner = pose(0, 0, Facing::East);
    let ends = [
        ((1, 1), corner),
        ((2, 2), corner),
        ((1, 8), pose(7, 0, Facing::West)),
        ((8, 1), pose(0, 7, Facing::South)),
    ];
    ends.into_iter().filter_map(|(size, goal)| case(kind, size, |_| false, corner, goal)).collect()
}

/// A small random board whose answer is not 0, so the robot never starts at its goal.
pub fn random(kind: Kind, dice: &mut Dice) -> TestCase {
    loop {
        let longest = dice.pick(&[4, 5, 7, RANDOM_SIDE]);
        let (rows, cols) = (2 + dice.below(longest - 1), 2 + dice.below(longest - 1));
        let percent = dice.pick(&[0, 10, 20, 20, 30, 40]);
        let walls =
            Board::from_fn(rows, cols, |_| if dice.below(100) < percent { Tile::Wall } else { Tile::Floor });
        let (start, goal) = (dice.pose(&walls), dice.pose(&walls));
        if let Some(case) = case(kind, (rows, cols), |cell| !walls.is_floor(cell), start, goal)
            && case.expected > 0
        {
            return case;
        }
    }
}

/// The first small random board that `is_wanted`, or `None` if there is none in 400 tries.
pub fn first_random(kind: Kind, dice: &mut Dice, is_wanted: impl Fn(&TestCase) -> bool) -> Option<TestCase> {
    (0..400).map(|_| random(kind, dice)).find(is_wanted)
}

/// A board that `is_wanted`: a random one or, failing that, one that is like one of `cases`.
pub fn first_random_or_nearby(
    kind: Kind,
    cases: &[&TestCase],
    dice: &mut Dice,
    is_wanted: impl Fn(&TestCase) -> bool,
) -> Option<TestCase> {
    first_random(kind, dice, &is_wanted).or_else(|| first_nearby(cases, dice, &is_wanted))
}

/// Makes a few random edits to one of `cases`, until that gives a puzzle that `is_wanted`. This finds boards
/// that are too rare for [`first_random`].
fn first_nearby(
    cases: &[&TestCase],
    dice: &mut Dice,
    is_wanted: impl Fn(&TestCase) -> bool,
) -> Option<TestCase> {
    if cases.is_empty() {
        return None;
    }
    let nearby = |_| {
        let mut setup = dice.pick(cases).setup.clone();
        setup.puzzle()?;
        for _ in 0..=dice.below(3) {
            let cell = dice.cell(setup.board());
            let other = if setup.board().is_floor(cell) { Tile::Wall } else { Tile::Floor };
            let changed = match dice.below(4) {
                0 => edit::resize(&setup, dice.pick(&Facing::ALL), 1),
                1 => Ok(edit::rotate(&setup)),
                _ => edit::paint(&setup, [cell], other),
            };
            setup = changed.ok()?;
        }
        TestCase::new(setup)
    };
    (0..100).filter_map(nearby).find(is_wanted)
}

/// The largest room that the car's problem allows, with no walls in it, and a start from which the car makes
/// over 2,000 moves.
pub fn open_room() -> Option<TestCase> {
    let (side, corner) = (longest_side(Kind::Sandbox), pose(0, 0, Facing::North));
    case(Kind::Sandbox, (side, side), |_| false, corner, corner)
}

/// The most rows or columns that the judge allows, inside any border.
fn longest_side(kind: Kind) -> usize {
    if kind == Kind::Puzzle { 100 } else { 48 }
}

/// Boards as large as the judge allows: long and thin, open, with scattered walls, winding, a maze, and
/// staircases.
fn largest(kind: Kind, dice: &mut Dice) -> Vec<TestCase> {
    let side = longest_side(kind);
    let (size, last) = ((side, side), side - 1);
    let corner = pose(0, 0, Facing::South);
    let far = pose(last, last, Facing::North);
    let middle = pose(side / 2, side / 2, Facing::North);
    let is_serpentine =
        |cell: Cell| cell.y() % 2 == 1 && cell.x() != if cell.y() % 4 == 1 { last } else { 0 };
    let scattered = Board::from_fn(side, side, |_| if dice.below(6) == 0 { Tile::Wall } else { Tile::Floor });
    let is_scattered = |cell: Cell| !scattered.is_floor(cell) && (2..last - 1).contains(&cell.x());
    let maze = maze(side, dice);
    let cases = [
        case(kind, (2, side), |_| false, corner, pose(last, 1, Facing::West)),
        case(kind, (side, 2), |_| false, corner, pose(1, last, Facing::West)),
        case(kind, size, |_| false, middle, corner),
        case(kind, size, |_| false, corner, far),
        case(kind, size, is_scattered, corner, far),
        case(kind, size, is_serpentine, corner, pose(0, last - 1, Facing::East)),
        case(kind, size, |cell| !maze.is_floor(cell), corner, pose(last - 1, last - 1, Facing::West)),
        case(kind, size, |cell| is_between_staircases(cell, last), corner, far),
    ];
    cases.into_iter().flatten().collect()
}

/// True for the walls of a square board whose one route turns on nearly every cell, so that its answer is above
/// 10,000. Every third diagonal is a wall, with a gap at each end in turn. `last` is the last coordinate.
fn is_between_staircases(cell: Cell, last: usize) -> bool {
    let diagonal = cell.x() + cell.y();
    let is_gap = if diagonal.is_multiple_of(2) {
        cell.x() == 0 || cell.y() == last
    } else {
        cell.y() == 0 || cell.x() == last
    };
    diagonal % 3 == 1 && !is_gap
}

/// A random maze, carved by depth-first search over the cells with even coordinates.
fn maze(side: usize, dice: &mut Dice) -> Board {
    let mut board = Board::from_fn(side, side, |_| Tile::Wall);
    let mut way = vec![Cell::at(0, 0)];
    while let Some(&cell) = way.last() {
        board.set(cell, Tile::Floor);
        let beyond = |facing: Facing| cell.towards(facing).towards(facing);
        let open: Vec<Facing> = Facing::ALL
            .into_iter()
            .filter(|&facing| board.contains(beyond(facing)) && !board.is_floor(beyond(facing)))
            .collect();
        if open.is_empty() {
            way.pop();
        } else {
            let facing = dice.pick(&open);
            board.set(cell.towards(facing), Tile::Floor);
            way.push(beyond(facing));
        }
    }
    board
}
