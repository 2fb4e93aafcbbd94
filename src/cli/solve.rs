//! `parbot solve`: prints the par of puzzles, and on request a solution or the search's table of distances.

use std::path::PathBuf;

use serde::Serialize;

use super::many_levels::{self, NamedLevel};
use super::output::{Failure, Out, YesOrNo, with_progress};
use crate::level::{Kind, Setup, commands, judge};
use crate::rules::{Command, Facing, Pose, Puzzle, Run};
use crate::search::{self, distances};
use crate::text::say;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot solve < input.txt\n  parbot solve --show level.ron\n  parbot solve --trace input.txt | diff - my-table.txt"
)]
pub struct SolveArguments {
    /// Files, folders, share codes, or - for standard input (the default)
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Also draw the board and list the commands
    #[arg(long)]
    show: bool,
    /// Print `row col facing distance` for every pose on floor, numbered as the judge does, in place of par
    #[arg(long, conflicts_with_all = ["show", "json"])]
    trace: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

/// What `--json` prints for one puzzle.
#[derive(Serialize)]
struct SolutionJson<'a> {
    file: &'a str,
    name: &'a str,
    par: Option<u32>,
    commands: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

pub fn run(arguments: &SolveArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    many_levels::for_each(&arguments.levels, Kind::Puzzle, out, |case, out| solve(&case, arguments, out))
}

fn solve(case: &NamedLevel<'_>, arguments: &SolveArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let Setup::Puzzle(puzzle) = &case.level.setup else { return Ok(YesOrNo::No) };
    let (par, solution) = if arguments.json || arguments.show {
        let solution = with_progress(async |meter| search::solution(puzzle, meter).await);
        (solution.as_ref().map(Run::count), solution)
    } else {
        (with_progress(async |meter| search::par_with(puzzle, meter).await), None)
    };
    if arguments.trace {
        return trace(case, puzzle, out).map(|()| par.is_some().into());
    }
    let list = solution.as_ref().map(Run::commands).unwrap_or_default();
    let board = arguments.show.then(|| draw(puzzle, solution.as_ref()));
    if arguments.json {
        let commands = list.iter().map(Command::to_string).collect();
        out.json(&SolutionJson { file: case.file, name: &case.level.name, par, commands, board })?;
        return Ok(par.is_some().into());
    }
    out.line_with_name(par.map_or(-1, i64::from), case.label())?;
    for line in board.unwrap_or_default() {
        out.line(line)?;
    }
    if !list.is_empty() {
        out.line(commands::write(list))?;
    }
    Ok(par.is_some().into())
}

/// Prints the fewest commands that reach each pose from the start, or -1 if none do. The lines are sorted by
/// row, column and the judge's number for the facing.
fn trace(case: &NamedLevel<'_>, puzzle: &Puzzle, out: &mut Out) -> Result<(), Failure> {
    let board = puzzle.board();
    if board.has_machines() {
        return Err(say!("cli-trace-machines", name = &case.level.name).into());
    }
    if puzzle.twin().is_some() {
        return Err(say!("cli-trace-twins", name = &case.level.name).into());
    }
    let distances = distances::from_the_start(puzzle);
    for pose in
        board.floor().flat_map(|cell| judge::facings(Kind::Puzzle).map(|facing| Pose { cell, facing }))
    {
        let distance = distances[board.pose_index(pose)].map_or(-1, i64::from);
        out.line(format_args!("{} {distance}", judge::write_pose(Kind::Puzzle, pose)))?;
    }
    Ok(())
}

/// Draws the board and the route of `solution` as lines of text. The start is `S`, a twin's is `T` and a goal is `G`, each
/// followed by an arrow for its facing.
///
/// On a board with no machines, the cells of the route are drawn as `*`. On a board with machines, `*` means
/// a parcel. There each cell keeps its own character, which is followed by `+` if the robot drives onto the
/// cell, or by `:` if a belt carries it there.
pub fn draw(puzzle: &Puzzle, solution: Option<&Run>) -> Vec<String> {
    let board = puzzle.board();
    let mut cells: Vec<[char; 2]> = board.tiles().iter().map(|tile| [tile.symbol(), ' ']).collect();
    let (place, mark) = if board.has_machines() { (1, '+') } else { (0, '*') };
    for step in solution.into_iter().flat_map(Run::steps_of_every_robot) {
        for cell in step.entered(board).take(step.command.cells() as usize) {
            cells[board.index(cell)][place] = mark;
        }
    }
    for step in solution.into_iter().flat_map(Run::steps_of_every_robot) {
        let ride = step.ride(board);
        for cell in ride.cells(board) {
            // If an earlier ride passed this cell, the belts from here on are already marked.
            if std::mem::replace(&mut cells[board.index(cell)][1], ':') == ':' {
                cells[board.index(ride.end)][1] = ':';
                break;
            }
        }
    }
    let arrow = |facing: Facing| ['^', '>', 'v', '<'][facing.index()];
    for goal in puzzle.goals() {
        cells[board.index(goal.cell)] = ['G', goal.facing.map_or(' ', arrow)];
    }
    for (start, letter) in puzzle.starts().zip(['S', 'T']) {
        cells[board.index(start.cell)] = [letter, arrow(start.facing)];
    }
    let line = |row: &[[char; 2]]| {
        row.iter().flat_map(|&[a, b]| [a, b, ' ']).collect::<String>().trim_end().to_owned()
    };
    cells.chunks(board.cols()).map(line).collect()
}
