//! `parbot render`

use std::io;
use std::path::PathBuf;

use super::input::Input;
use super::output::{self, Answer, Failure};
use crate::level::Setup;
use crate::picture::{self, Movement};
use crate::rules::car;
use crate::search;
use crate::search::job::finish;
use crate::store::disk::write_atomically;
use crate::text::say;

/// Room for one pixel a cell on the largest board, and its frame.
const LONGEST_PNG: u32 = 2064;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot render level.ron -o worksheet.png\n  parbot render level.ron -o solution.gif"
)]
pub struct Arguments {
    /// A file, a share code, or - for standard input
    level: PathBuf,
    /// Where to write it: FILE.png or FILE.gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(Arguments { level, output: file }: &Arguments) -> Result<Answer, Failure> {
    let extension = file.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "png" && extension != "gif" {
        return Err(say!("cli-picture-kind", file = file.display().to_string()).into());
    }
    let input = Input::read(Some(level), None)?;
    let setup = &input.only().level.setup;
    let mut gif = Vec::new();
    let bytes = match setup {
        Setup::Puzzle(_) | Setup::Sandbox(_) if extension == "png" => picture::still(setup, LONGEST_PNG)
            .ok_or(io::ErrorKind::OutOfMemory.into())
            .and_then(|picture| picture.encode_png().map_err(io::Error::other)),
        Setup::Sandbox(sandbox) => {
            let path = || car::path(sandbox.board(), sandbox.start());
            let movements = path().zip(path().skip(1)).map(|(from, to)| Movement::straight(from, to));
            picture::film(setup, movements, path().count() - 1, &mut gif).map(|()| gif)
        }
        Setup::Puzzle(puzzle) => {
            let Some(run) = finish(async |meter| search::solution(puzzle, meter).await) else {
                output::remark(say!("cli-no-route"));
                return Ok(Answer::No);
            };
            let movements = run.steps().map(|step| Movement::of(step, puzzle.board()));
            picture::film(setup, movements, run.commands().len(), &mut gif).map(|()| gif)
        }
    };
    bytes.and_then(|bytes| write_atomically(file, &bytes)).map_err(|error| {
        say!("cli-cannot-write", file = file.display().to_string(), cause = error.to_string())
    })?;
    Ok(Answer::Yes)
}
