//! The command line. This file parses the arguments and calls the command that they name.
//!
//! Each command has a file of its own name, except that `window.rs` has the three that open a window.
//! `score_cones.rs` and `answer_in_code.rs` are parts of `parbot score`. All the commands share these:
//!
//! - `input.rs` reads one LEVEL argument.
//! - `many_levels.rs` reads arguments that name many levels, such as folders.
//! - `output.rs` prints results and errors, and chooses the exit status.
//!
//! The `///` comments on the arguments and on the commands are the text of `--help`.

mod answer_in_code;
mod check;
mod clean;
mod convert;
mod generate;
mod grade;
mod input;
mod many_levels;
mod output;
mod progress;
mod render;
mod score;
mod score_cones;
mod solve;
mod test;
mod window;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use output::{Failure, Out, YesOrNo};

use crate::text::{Phrase, say};

const EXAMPLES: &str = "\
Examples:
  parbot                            Open the menu
  parbot my-level.ron               Play a level, and follow the file as it changes
  parbot solve --show input.txt     Par and a solution for judge text
  parbot score my-level.ron R2L3    Review a run
  parbot test mine.py               Find a board that your program gets wrong
  parbot generate --difficulty hard > hard.ron
  parbot grade lesson/ hand-ins/    A class's results

A LEVEL is a file of RON or judge text, a share code, - for standard input, or a name such as
builtin:factory-floor, daily:2027-01-04 or daily:today. A PACK is a folder of levels, or one file or code.
The exit status is 0 for yes, 1 for a well-formed no, and 2 for bad input.";

/// Golf for a factory robot: reach the goal in the fewest commands
#[derive(Parser)]
#[command(name = "parbot", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct CommandLine {
    /// A level or a folder of levels to open, in place of the menu
    #[arg(value_name = "LEVEL or FOLDER")]
    open: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<CommandAndArguments>,
}

#[derive(Subcommand)]
enum CommandAndArguments {
    /// Open a level with its solution playing
    Demo(window::DemoArguments),
    /// Open the course that teaches breadth-first search
    Learn(window::LearnArguments),
    /// Open the editor, on a file that need not exist yet
    Edit(window::EditArguments),
    /// Print a puzzle's par, or -1 if it has no route
    Solve(solve::SolveArguments),
    /// Print how many cells the car cleans in a sandbox
    Clean(clean::CleanArguments),
    /// Test your own program for Baekjoon 1726 or 14503: the smallest board that it fails, and why
    Test(test::TestArguments),
    /// Review a run: its stars, and where it lost ground
    Score(score::ScoreArguments),
    /// Report the faults and measures of levels in files and folders
    Check(check::CheckArguments),
    /// Print a level or a pack as RON, judge text or a share code
    Convert(convert::ConvertArguments),
    /// Print a new puzzle as RON
    Generate(generate::GenerateArguments),
    /// Draw a level as a PNG or an SVG, its run as a GIF, or a pack as a worksheet
    Render(render::RenderArguments),
    /// List the best results, or hand them in
    Progress(progress::ProgressArguments),
    /// Replay a class's hand-ins on a pack, and print students by levels
    Grade(grade::GradeArguments),
    /// Print a script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the command that the process's arguments name, and returns its exit status.
pub fn main() -> ExitCode {
    let out = &mut Out::new();
    let arguments = CommandLine::try_parse();
    let names_a_command = arguments.as_ref().is_ok_and(|arguments| arguments.command.is_some());
    if !names_a_command && let Some(mistake) = misspelt_command() {
        return out.finish(Err(mistake.into()));
    }
    if let Some(failure) = arguments.as_ref().err().and_then(test::report_usage_error) {
        return out.finish(Err(failure));
    }
    let arguments = arguments.unwrap_or_else(|error| error.exit());
    let result = match arguments.command {
        None => window::open(arguments.open),
        Some(CommandAndArguments::Demo(arguments)) => window::demo(arguments),
        Some(CommandAndArguments::Learn(arguments)) => window::learn(arguments),
        Some(CommandAndArguments::Edit(arguments)) => window::edit(arguments),
        Some(CommandAndArguments::Solve(arguments)) => solve::run(&arguments, out),
        Some(CommandAndArguments::Clean(arguments)) => clean::run(&arguments, out),
        Some(CommandAndArguments::Test(arguments)) => test::run(&arguments, out),
        Some(CommandAndArguments::Score(arguments)) => score::run(&arguments, out),
        Some(CommandAndArguments::Check(arguments)) => check::run(&arguments, out),
        Some(CommandAndArguments::Convert(arguments)) => convert::run(&arguments, out),
        Some(CommandAndArguments::Generate(arguments)) => generate::run(&arguments, out),
        Some(CommandAndArguments::Render(arguments)) => render::run(&arguments),
        Some(CommandAndArguments::Progress(arguments)) => progress::run(&arguments, out),
        Some(CommandAndArguments::Grade(arguments)) => grade::run(&arguments, out),
        Some(CommandAndArguments::Completions { shell }) => completions(shell, out),
    };
    out.finish(result)
}

/// A "did you mean" message if the first argument is one or two letters away from a command's name, and is
/// not the name of a file. Without this check, `parbot solv` would only report that the level `solv` is
/// missing.
fn misspelt_command() -> Option<Phrase> {
    let word = std::env::args_os()
        .nth(1)?
        .into_string()
        .ok()
        .filter(|word| word.chars().all(char::is_alphabetic))?;
    let all = CommandLine::command();
    let distances = all
        .get_subcommands()
        .map(|command| (strsim::osa_distance(&word, command.get_name()), command.get_name()));
    let (distance, nearest) = distances.min()?;
    let is_mistake = (1..=2).contains(&distance) && word != "help" && !Path::new(&word).exists();
    is_mistake.then(|| say!("cli-misspelt-command", word = word, nearest = nearest.to_owned()))
}

fn completions(shell: clap_complete::Shell, out: &mut Out) -> Result<YesOrNo, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "parbot", &mut script);
    out.line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(YesOrNo::Yes)
}
