//! Uses the library's public interface as another program would. A change that breaks these tests breaks the
//! library's users too.

#![allow(clippy::unwrap_used, reason = "a test's helper fails as the test does")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use parbot::{
    Blocked, Board, Cell, Command, Facing, Goal, Level, Misplaced, Piece, Pose, Puzzle, ReadError, Refusal,
    Run, Sandbox, Setup, Stars, Tile, par, read_levels, solve,
};

fn pose(row: usize, col: usize, facing: Facing) -> Pose {
    Pose { cell: Cell::new(row, col).unwrap(), facing }
}

fn board(map: &[&str]) -> Board {
    let tiles =
        map.concat().chars().map(|symbol| if symbol == '#' { Tile::Wall } else { Tile::Floor }).collect();
    Board::new(map[0].len(), tiles).unwrap()
}

fn corner() -> Puzzle {
    let goal = Goal { cell: Cell::new(2, 4).unwrap(), facing: None };
    Puzzle::new(board(&["....", ".##."]), pose(1, 1, Facing::East), goal).unwrap()
}

fn level(text: &str) -> Level {
    read_levels("level", text.as_bytes()).unwrap().remove(0)
}

/// Runs the binary, which must succeed, and returns its standard output.
fn printed(arguments: &[&str]) -> String {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_parbot")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

// This fails to compile if a public type loses one of its traits.
const _: () = {
    const fn value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn small<T: Copy>() {}
    const fn hashed<T: Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn shown<T: Display>() {}
    const fn error<T: Error>() {}

    value::<(Board, Level, Puzzle, ReadError, Run, Sandbox, Setup)>();
    value::<(Blocked, Cell, Command, Facing, Goal, Misplaced, Piece, Pose, Refusal, Stars, Tile)>();
    small::<(Blocked, Cell, Command, Facing, Goal, Misplaced, Piece, Pose, Refusal, Stars, Tile)>();
    hashed::<(Cell, Command, Facing, Pose, Tile)>();
    ordered::<(Cell, Facing, Pose, Stars)>();
    shown::<Command>();
    error::<Blocked>();
    error::<Misplaced>();
    error::<ReadError>();
    error::<Refusal>();
};

#[test]
fn facings_and_cells() {
    const ALL: [Facing; 4] = Facing::ALL;
    const TURNED: [Facing; 3] = [Facing::North.left(), Facing::North.right(), Facing::North.opposite()];
    const fn numbers(cell: Cell) -> (usize, usize) {
        (cell.row(), cell.col())
    }
    let letter = |facing: Facing| match facing {
        Facing::North => 'N',
        Facing::East => 'E',
        Facing::South => 'S',
        Facing::West => 'W',
    };
    assert_eq!((ALL.map(letter), TURNED.map(letter)), (['N', 'E', 'S', 'W'], ['W', 'E', 'S']));
    assert!(ALL.is_sorted());

    let Pose { cell, facing } = pose(2, 2048, Facing::West);
    assert_eq!((numbers(cell), facing), ((2, 2048), Facing::West));
    assert_eq!((Cell::new(0, 1), Cell::new(1, 2049)), (None, None));
    assert!(pose(1, 9, Facing::West) < pose(2, 1, Facing::North));
}

#[test]
fn commands_on_a_board() {
    const FURTHEST: u32 = Command::Go3.cells();
    let all = [Command::Go1, Command::Go2, Command::Go3, Command::TurnLeft, Command::TurnRight];
    assert_eq!(all.map(Command::cells), [1, 2, FURTHEST, 0, 0]);
    assert_eq!(all.map(|command| command.to_string()), ["Go 1", "Go 2", "Go 3", "Turn left", "Turn right"]);

    let board = board(&["..#"]);
    let start = pose(1, 1, Facing::East);
    assert_eq!((board.rows(), board.cols(), board.tile(start.cell)), (1, 3, Tile::Floor));
    assert_eq!(board.tile(Cell::new(9, 9).unwrap()), Tile::Wall);
    assert_eq!(Board::new(2, vec![Tile::Floor; 3]), None);
    assert_eq!(board.apply(start, Command::Go1), Ok(pose(1, 2, Facing::East)));
    let Blocked { clear, .. } = board.apply(start, Command::Go3).unwrap_err();
    assert_eq!(clear, 1_u32);
}

#[test]
fn pieces_stand_on_floor() {
    let board = board(&[".#"]);
    let (on_floor, on_wall) = (pose(1, 1, Facing::East), pose(1, 2, Facing::East));
    let goal = Goal { cell: on_floor.cell, facing: Some(Facing::North) };
    assert!(goal.accepts(pose(1, 1, Facing::North)) && !goal.accepts(on_floor));

    let puzzle = Puzzle::new(board.clone(), on_floor, goal).unwrap();
    assert_eq!((puzzle.board(), puzzle.start(), puzzle.goal()), (&board, on_floor, goal));
    let sandbox = Sandbox::new(board.clone(), on_floor).unwrap();
    assert_eq!((sandbox.board(), sandbox.start()), (&board, on_floor));

    let Misplaced { piece, .. } = Sandbox::new(board.clone(), on_wall).unwrap_err();
    assert_eq!(piece, Piece::Start);
    assert_eq!(
        Puzzle::new(board, on_floor, Goal { cell: on_wall.cell, ..goal }).unwrap_err().piece,
        Piece::Goal
    );
}

#[test]
fn a_run_is_solved_driven_and_graded() -> Result<(), Box<dyn Error + Send + Sync>> {
    let solution: Vec<Command> = solve(&corner()).ok_or("no route")?;
    assert_eq!(par(&corner()), Some(3_u32));

    let mut run = Run::new(&corner());
    for &command in &solution {
        let pose: Pose = run.push(command)?;
        assert_eq!(run.pose(), pose);
    }
    assert!(run.is_finished() && run.commands() == solution);
    assert_eq!(run.push(Command::Go1), Err(Refusal::Finished));
    assert_eq!(run.pop(), Some(Command::Go1));
    let Err(Refusal::Blocked(blocked)) = run.push(Command::Go2) else { return Err("not blocked".into()) };
    assert_eq!(Refusal::from(blocked), Refusal::Blocked(blocked));

    assert_eq!([3_u32, 5, 6].map(|count| Stars::for_run(count, 3).count()), [3_u8, 2, 1]);
    assert!(Stars::default().count() == 0 && Stars::default() < Stars::for_run(9, 3));
    Ok(())
}

#[test]
fn levels_are_read_or_refused_at_a_place() {
    let mut read = level(
        r#"Puzzle(name: "Corner", author: "Me", note: "Mind the wall.", map: ["....", ".##."],
            start: (row: 1, col: 1, facing: East), goal: (row: 2, col: 4, facing: Any))"#,
    );
    read.name.push('s');
    let Level { name, author, note, setup, .. } = read;
    let words: [String; 3] = [name, author, note];
    assert_eq!(words, ["Corners", "Me", "Mind the wall."]);
    assert_eq!((setup.board(), setup.start()), (corner().board(), corner().start()));
    assert_eq!(setup.puzzle(), Some(&corner()));
    assert_eq!(setup, Setup::Puzzle(corner()));

    let levels: Vec<Level> = read_levels("cars.txt", b"1 1\n0 0 0\n0\n1 2\n0 1 3\n0 0\n").unwrap();
    assert_eq!(levels[1].name, "cars 2");
    assert!(
        matches!(&levels[1].setup, Setup::Sandbox(sandbox) if sandbox.start() == pose(1, 2, Facing::West))
    );

    let error: ReadError = read_levels("short.txt", b"2 2\n0 0\n0\n1 1 1\n1 2 1\n").unwrap_err();
    assert_eq!(error.position(), Some((3_usize, 1_usize)));
    assert!(error.to_string().starts_with("short.txt:3:1: "));
}

#[test]
fn released_seeds_give_the_released_levels() {
    for (difficulty, seed, code) in [
        ("easy", 0, "pb1-AQYGgAFSuCwCBgwGRWFzeSAwAACWrugl"),
        ("easy", 7, "pb1-AQYGbhYAgkHTAAZFYXN5IDcAAPrEcOE"),
        ("easy", u64::MAX, "pb1-AQYGdk1B0HXRARlFYXN5IDE4NDQ2NzQ0MDczNzA5NTUxNjE1AADQ_088"),
        ("medium", 0, "pb1-AQgIFJEBCGAIkwM3sYEITWVkaXVtIDAAAMovTR4"),
        ("medium", 7, "pb1-AQgIL8gB_AAvBxcwAIgITWVkaXVtIDcAADCpJX8"),
        ("medium", u64::MAX, "pb1-AQgIxQHdAY-PICBoIiSFG01lZGl1bSAxODQ0Njc0NDA3MzcwOTU1MTYxNQAAZpZxzw"),
        ("hard", 0, "pb1-AQoKAOQBPDDAvOEyY-whNAf8DAZIYXJkIDAAAMoCxtI"),
        ("hard", 7, "pb1-AQoK5QKBAcYD00CoHXbUUFhpPAAGSGFyZCA3AAC_ygdx"),
        ("hard", u64::MAX, "pb1-AQoKR4AD__98OgDUXAEzgBgEAhlIYXJkIDE4NDQ2NzQ0MDczNzA5NTUxNjE1AADxtRNL"),
        ("expert", 0, "pb1-AQ4OhAVT5j8gb41D5qHFAPAUeAVGBrwnAEiQkG0fDwhFeHBlcnQgMAAAXLTagg"),
        ("expert", 7, "pb1-AQ4OgQLABAwgghH0ULlEQPuX_FV49XqEjhQ7hABAPgIIRXhwZXJ0IDcAAMr7X0s"),
        (
            "expert",
            u64::MAX,
            "pb1-AQ4OwwG2BCe-CC4b04iEorluAuMKIUFbk8CB-DD4OA4bRXhwZXJ0IDE4NDQ2NzQ0MDczNzA5NTUxNjE1AAB5VJlu",
        ),
    ] {
        let generated = printed(&["generate", "--difficulty", difficulty, "--seed", &seed.to_string()]);
        assert_eq!(level(&generated), level(code), "{difficulty} {seed}");
    }
}

#[test]
fn released_codes_hold_the_same_levels() {
    let factory = |words: &str, facing: &str| {
        format!(
            r##"Puzzle(name: "Factory floor", {words} map: ["......", ".##.#.", ".#....", "..###.", "#....."],
                start: (row: 4, col: 2, facing: South), goal: (row: 2, col: 4, facing: {facing}))"##
        )
    };
    let with_run = "pb1-BQUGTiWAJXABDUZhY3RvcnkgZmxvb3IAAAwzAwRBQjAh3J0l";
    for (code, ron) in [
        (with_run, factory("", "East")),
        (
            "pb1-AwUGTiSAJXABDUZhY3RvcnkgZmxvb3INQmFla2pvb24gMTcyNhBBbnkgd2F5ICJyb3VuZCIu276G6A",
            factory(r#"author: "Baekjoon 1726", note: "Any way \"round\".","#, "Any"),
        ),
        (
            "pb1-AAIDDwEG66Gc67SHAADd7fW1",
            r##"Sandbox(name: "로봇", map: ["#..", "..."], start: (row: 2, col: 1, facing: West))"##
                .to_owned(),
        ),
    ] {
        assert_eq!(level(code), level(&ron));
        assert_eq!(level(&printed(&["convert", code, "--to", "code"])), level(&ron));
    }
    assert!(printed(&["score", with_run]).ends_with("reached the goal in 12, par 9\n"));
}

#[test]
fn a_program_builds_a_board_with_machines_and_is_told_why_a_go_is_refused() {
    use Tile::*;
    let at = |col| Cell::new(1, col).unwrap();
    let start = Pose { cell: at(1), facing: Facing::East };
    let board = Board::new(6, vec![Floor, BeltEast, Grate, Parcel, GateOpen, Floor]).unwrap();
    let puzzle = Puzzle::new(board.clone(), start, Goal { cell: at(6), facing: None }).unwrap();
    assert_eq!(parbot::solve(&puzzle), Some(vec![Command::Go3, Command::Go2]));
    assert_eq!(Run::new(&puzzle).push(Command::Go1), Err(Refusal::TooHot(at(3))));
    assert!(puzzle.allows(Command::Go1));
    assert_eq!(Sandbox::new(board, start).unwrap_err().to_string(), "Start is on a board with machines");

    let others = [BeltNorth, BeltSouth, BeltWest, TurntableLeft, TurntableRight, Switch, GateShut];
    assert!(Board::new(7, others.to_vec()).is_some());
    let broken = parbot::read_levels("broken", include_bytes!("stored/2/level.ron")).unwrap().remove(0);
    assert_eq!(Run::new(broken.setup.puzzle().unwrap()).push(Command::Go1), Err(Refusal::Missing));
}
