//! `parbot score`

use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Input};
use super::output::{self, Answer, Failure, Out};
use crate::level::source::Source;
use crate::level::{Kind, commands};
use crate::rules::Stars;
use crate::search::commands_left::CommandsLeft;
use crate::search::review;
use crate::text::{Severity, say};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot score level.ron 'Go 3, Turn left'\n  ./my-solver | parbot score level.ron -"
)]
pub struct Arguments {
    /// A file, a share code, or - for standard input
    level: PathBuf,
    /// `Go 3, Turn left` or `G3 L` or `3L`, or - for standard input. A share code's own run by default
    commands: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Scored {
    reached: bool,
    count: u32,
    par: Option<u32>,
    stars: u8,
    losses: Vec<u32>,
    /// The position of the Go that was blocked, from 1.
    blocked: Option<u32>,
}

pub fn run(arguments: &Arguments, out: &mut Out) -> Result<Answer, Failure> {
    let input = Input::read(Some(&arguments.level), Some(Kind::Puzzle))?;
    let case = input.only();
    let puzzle = input.puzzle(case)?;
    let list = match (arguments.commands.as_slice(), &case.run) {
        ([], None) => return Err(say!("cli-no-commands").into()),
        ([], Some(run)) => Source::new("<code>", commands::write_short(run)),
        ([dash], _) if dash == "-" => input::stdin()?,
        (words, _) => Source::new("<commands>", words.join(" ")),
    };
    let commands::Driven { run, blocked } =
        commands::drive(puzzle, &list.text).map_err(|fault| list.error(fault))?;

    let left = CommandsLeft::now(puzzle);
    let slips = review::slips(&run, &left);
    let (reached, count, par) = (run.is_finished(), run.count(), left.par());
    let stars = par.filter(|_| reached).map(|par| Stars::for_run(count, par)).unwrap_or_default();
    if arguments.json {
        let (losses, blocked) = (review::losses(&run, &slips), blocked.as_ref().map(|_| count + 1));
        out.json(&Scored { reached, count, par, stars: stars.count(), losses, blocked })?;
    } else {
        let row = |(command, number): (&crate::rules::Command, u32)| {
            [format!("{number:>3}"), command.to_string(), String::new(), String::new()]
        };
        let mut rows: Vec<[String; 4]> = run.commands().iter().zip(1..).map(row).collect();
        for slip in slips {
            rows[slip.index][2] = format!("+{}", slip.loss);
            rows[slip.index][3] = say!("better", command = slip.better).to_string();
        }
        out.table(&rows)?;
        if let Some(par) = par.filter(|_| reached) {
            out.line(say!("cli-score-reached", stars = output::stars(stars), count = count, par = par))?;
        }
    }

    out.flush()?;
    match (blocked, left.from(run.pose())) {
        (Some(blocked), _) => output::report(&list.error(blocked), Severity::Error),
        (None, Some(0)) => {}
        (None, Some(left)) => output::remark(say!("cli-score-short", pose = run.pose(), left = left)),
        (None, None) => output::remark(say!("cli-score-stuck", pose = run.pose())),
    }
    Ok(reached.into())
}
