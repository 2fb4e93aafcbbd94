//! `parbot clean`: runs the cleaning car on sandboxes, or finds the best start or the fewest cones for it.

use std::path::PathBuf;

use serde::Serialize;

use super::many_levels::{self, NamedLevel};
use super::output::{self, Failure, Out, YesOrNo};
use crate::level::{Fault, Kind, ReadError, Setup, judge};
use crate::rules::{Cell, Pose, Sandbox, car};
use crate::search::best_start::{self, Starts};
use crate::search::cones::{self, Answers};
use crate::search::reach::ReachableFloor;
use crate::text::{Phrase, say};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot clean < input.txt\n  parbot clean --trace input.txt | diff - my-trace.txt\n  parbot clean --cones --show builtin:side-street"
)]
pub struct CleanArguments {
    /// Files, folders, share codes, or - for standard input (the default)
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Also draw the order in which the cells were cleaned
    #[arg(long)]
    show: bool,
    /// Try every start, and answer for the one that cleans the most
    #[arg(long)]
    best: bool,
    /// Print the fewest cones with which the car cleans all its road, or -1 if four are not enough
    #[arg(long, conflicts_with_all = ["best", "trace"])]
    cones: bool,
    /// Print `row col facing` after each move, numbered from 0 as the judge does, in place of the count
    #[arg(long, conflicts_with_all = ["show", "json"])]
    trace: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

/// What `--json` prints for one sandbox.
#[derive(Serialize)]
struct CleaningJson<'a> {
    file: &'a str,
    name: &'a str,
    cleaned: u32,
    reachable: u32,
    facing: &'static str,
    path: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

/// What `--cones --json` prints for one sandbox.
#[derive(Serialize)]
struct ConesJson<'a> {
    file: &'a str,
    name: &'a str,
    par: Option<u32>,
    cones: Vec<[usize; 2]>,
    answers: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

pub fn run(arguments: &CleanArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    many_levels::for_each(&arguments.levels, Kind::Sandbox, out, |case, out| {
        let Setup::Sandbox(sandbox) = &case.level.setup else { return Ok(YesOrNo::No) };
        if arguments.cones {
            return place_cones(&case, sandbox, arguments, out);
        }
        clean(&case, sandbox, arguments, out).map(|()| YesOrNo::Yes)
    })
}

/// Searches for the ways to solve `sandbox` with the fewest cones. Shows a progress bar if that is slow.
pub fn cone_answers(sandbox: &Sandbox) -> Answers {
    output::with_progress(async |meter| Answers::run(sandbox, meter).await)
}

fn place_cones(
    case: &NamedLevel<'_>,
    sandbox: &Sandbox,
    arguments: &CleanArguments,
    out: &mut Out,
) -> Result<YesOrNo, Failure> {
    if !cones::fits(sandbox.board()) {
        let fault = Fault::TooMuchRoadForCones(sandbox.board().floor().count());
        let origin = case.label().map_or(case.file.to_owned(), |name| format!("{}: {name:.60}", case.file));
        return Err(ReadError::new(origin, fault, None).into());
    }
    let answers = cone_answers(sandbox);
    let (par, cells) = (answers.par(), answers.kept.first().map(Vec::as_slice).unwrap_or_default());
    let board = arguments.show.then(|| draw(sandbox, cells));
    if arguments.json {
        let cones = cells.iter().map(|cone| [cone.row(), cone.col()]).collect();
        out.json(&ConesJson {
            file: case.file,
            name: &case.level.name,
            par,
            cones,
            answers: answers.count,
            board,
        })?;
    } else {
        out.line_with_name(par.map_or(-1, i64::from), case.label())?;
        for line in board.unwrap_or_default() {
            out.line(line)?;
        }
    }
    Ok(par.is_some().into())
}

fn clean(
    case: &NamedLevel<'_>,
    sandbox: &Sandbox,
    arguments: &CleanArguments,
    out: &mut Out,
) -> Result<(), Failure> {
    let board = sandbox.board();
    let start = if arguments.best { find_best_start(sandbox)? } else { sandbox.start() };
    if arguments.trace {
        for pose in car::path(board, start).skip(1) {
            out.line(judge::write_pose(Kind::Sandbox, pose))?;
        }
        return Ok(());
    }
    let cleaned = car::cleaned(board, start);
    let reachable = || ReachableFloor::now(board, start.cell).count;
    let drawing = arguments.show.then(|| draw(&Sandbox::with_floor_under_pieces(board.clone(), start), &[]));
    if arguments.json {
        return out.json(&CleaningJson {
            file: case.file,
            name: &case.level.name,
            cleaned,
            reachable: reachable(),
            facing: start.facing.name(),
            path: car::path(board, start)
                .map(|pose| [pose.cell.row() as u16, pose.cell.col() as u16])
                .collect(),
            board: drawing,
        });
    }
    out.line_with_name(cleaned, case.label())?;
    if let Some(lines) = drawing {
        for line in lines {
            out.line(line)?;
        }
        out.line(say!("cli-cleaned-of", cleaned = cleaned, reachable = reachable()))?;
        if arguments.best {
            out.line(say!("cli-best-start", pose = start))?;
        }
    }
    Ok(())
}

/// The start from which the car cleans the most cells.
fn find_best_start(sandbox: &Sandbox) -> Result<Pose, Phrase> {
    best_start::check(sandbox.board())?;
    Ok(output::with_progress(async |meter| Starts::run(sandbox.board(), sandbox.start(), meter).await).best)
}

/// Draws the board as lines of text. Each cell that the car cleans shows its number in the order of cleaning,
/// and each cone is an `A`.
pub fn draw(sandbox: &Sandbox, cones: &[Cell]) -> Vec<String> {
    let with_cones = sandbox.with_cones(cones);
    let board = with_cones.as_ref().unwrap_or(sandbox).board();
    let mut order = vec![0; board.area()];
    let cleanings = car::drive(board, sandbox.start()).filter(|&(rule, _)| rule == car::Rule::Clean);
    for ((_, pose), turn) in cleanings.zip(1_u32..) {
        order[board.index(pose.cell)] = turn;
    }
    let width = order.iter().max().unwrap_or(&0).to_string().len();
    let mark = |cell: Cell| match order[board.index(cell)] {
        0 => format!("{:>width$}", if cones.contains(&cell) { 'A' } else { board.tile(cell).symbol() }),
        turn => format!("{turn:>width$}"),
    };
    let line = |y: usize| (0..board.cols()).map(|x| mark(Cell::at(x, y))).collect::<Vec<_>>().join(" ");
    (0..board.rows()).map(line).collect()
}
