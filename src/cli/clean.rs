//! `parbot clean`

use std::path::PathBuf;

use serde::Serialize;

use super::output::{self, Answer, Failure, Out};
use super::several::{self, Case};
use crate::level::{Kind, Setup, judge};
use crate::rules::{Board, Pose, Sandbox, Tile, car};
use crate::search::best_start::{self, Starts};
use crate::search::job::Job;
use crate::search::reach::Reach;
use crate::text::{Phrase, say};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot clean < input.txt\n  parbot clean --trace input.txt | diff - my-trace.txt"
)]
pub struct Arguments {
    /// Files, folders, share codes, or - for standard input (the default)
    #[arg(value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Also draw the order in which the cells were cleaned
    #[arg(long)]
    show: bool,
    /// Try every start, and answer for the one that cleans the most
    #[arg(long)]
    best: bool,
    /// Print `row col facing` after each move, numbered from 0 as the judge does, in place of the count
    #[arg(long, conflicts_with_all = ["show", "json"])]
    trace: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Cleaned<'a> {
    file: &'a str,
    name: &'a str,
    cleaned: u32,
    reachable: u32,
    facing: &'static str,
    path: Vec<[u16; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
}

pub fn run(arguments: &Arguments, out: &mut Out) -> Result<Answer, Failure> {
    several::for_each(&arguments.levels, Kind::Sandbox, out, |case, out| {
        let Setup::Sandbox(sandbox) = &case.level.setup else { return Ok(Answer::No) };
        clean(&case, sandbox, arguments, out).map(|()| Answer::Yes)
    })
}

fn clean(case: &Case<'_>, sandbox: &Sandbox, arguments: &Arguments, out: &mut Out) -> Result<(), Failure> {
    let (board, start) = (sandbox.board(), if arguments.best { best(sandbox)? } else { sandbox.start() });
    if arguments.trace {
        for pose in car::path(board, start).skip(1) {
            out.line(judge::write_pose(Kind::Sandbox, pose))?;
        }
        return Ok(());
    }
    let cleaned = car::cleaned(board, start);
    let reachable = || Reach::now(board, start.cell).count;
    let drawing = arguments.show.then(|| draw(board, start, cleaned));
    if arguments.json {
        return out.json(&Cleaned {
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
    out.named(cleaned, case.label())?;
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

fn best(sandbox: &Sandbox) -> Result<Pose, Phrase> {
    best_start::check(sandbox.board())?;
    let sandbox = sandbox.clone();
    let job = Job::new(|meter| async move { Starts::run(sandbox.board(), sandbox.start(), &meter).await });
    Ok(output::with_progress(job).best)
}

/// The map with each cleaned cell numbered in its turn.
fn draw(board: &Board, start: Pose, cleaned: u32) -> Vec<String> {
    let mut order = vec![0; board.area()];
    let cleanings = car::drive(board, start).filter(|&(rule, _)| rule == car::Rule::Clean);
    for ((_, pose), turn) in cleanings.zip(1_u32..) {
        order[board.index(pose.cell)] = turn;
    }
    let width = cleaned.to_string().len();
    let line = |(turns, tiles): (&[u32], &[Tile])| {
        let cell = |(&turn, tile): (&u32, &Tile)| match turn {
            0 => format!("{:>width$}", tile.symbol()),
            _ => format!("{turn:>width$}"),
        };
        turns.iter().zip(tiles).map(cell).collect::<Vec<_>>().join(" ")
    };
    order.chunks(board.cols()).zip(board.tiles().chunks(board.cols())).map(line).collect()
}
