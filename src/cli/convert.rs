//! `parbot convert`

use std::path::PathBuf;

use super::input::Input;
use super::output::{Answer, Failure, Out};
use crate::level::judge::Unfit;
use crate::level::{Format, code, judge, ron};
use crate::text::say;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot convert input.txt --to ron > level.ron\n  parbot convert level.ron --to code"
)]
pub struct Arguments {
    /// A file, a share code, or - for standard input (the default)
    level: Option<PathBuf>,
    /// The form to print
    #[arg(long)]
    to: Format,
}

pub fn run(arguments: &Arguments, out: &mut Out) -> Result<Answer, Failure> {
    let input = Input::read(arguments.level.as_deref(), None)?;
    match arguments.to {
        // A RON file holds one level.
        Format::Ron => out.line(ron::write(&input.only().level).trim_end())?,
        Format::Code => {
            for case in input.reading.cases() {
                out.line(code::write(&case.level, case.run.as_deref()))?;
            }
        }
        Format::Judge => {
            let cases: Result<Vec<String>, Unfit> =
                input.reading.cases().map(|case| judge::write(&case.level.setup)).collect();
            let why = |unfit: Unfit| match unfit {
                Unfit::Machines => say!("cli-judge-machines"),
                Unfit::MissingCommands => say!("cli-judge-commands"),
                Unfit::AnyFacing => say!("cli-any-facing"),
            };
            out.line(cases.map_err(why)?.join("\n").trim_end())?;
        }
    }
    Ok(Answer::Yes)
}
