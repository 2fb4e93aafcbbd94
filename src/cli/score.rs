//! `parbot score`: replays a list of commands on a puzzle, and shows the stars and which commands were
//! wasted.

use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Input};
use super::output::{self, Failure, Out, YesOrNo};
use super::{answer_in_code, score_cones};
use crate::level::source::Source;
use crate::level::{Answer, Kind, code, commands, games};
use crate::rules::{Command, Run, Stars};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::{self, Loss, Slip};
use crate::text::{Severity, say};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  parbot score level.ron 'Go 3, Turn left'\n  ./my-solver | parbot score level.ron -\n  parbot score cones.ron 4,5 2,3"
)]
pub struct ScoreArguments {
    /// A file, a share code, or - for standard input
    level: PathBuf,
    /// `Go 3, Turn left` or `G3 L` or `3L`, a code with a run, or - for standard input. For Cones, each cone as `row,col`. The level's own run by default
    commands: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// What `--json` prints for a run.
#[derive(Serialize)]
struct RunScoreJson {
    reached: bool,
    count: u32,
    par: Option<u32>,
    stars: u8,
    /// How many commands each command lost against the best choice. It is `null` from the command after which
    /// the goal can no longer be reached.
    losses: Vec<Option<u32>>,
    /// The position of the command that the rules refused, counting from 1.
    blocked: Option<u32>,
}

pub fn run(arguments: &ScoreArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let input = Input::read(Some(&arguments.level), Some(Kind::Puzzle))?;
    let case = input.first_level();
    if case.level.game() == games::CONES
        && let Some(sandbox) = case.level.setup.sandbox()
    {
        return score_cones::run(case, sandbox, &arguments.commands, arguments.json, out);
    }
    let puzzle = input.puzzle(case)?;
    let list = match (arguments.commands.as_slice(), &case.attempt) {
        ([], Some(Answer::Run(run))) => Source::new("<code>", commands::write_short(run)),
        ([], _) => return Err(say!("cli-no-commands").into()),
        ([dash], _) if dash == "-" => input::stdin()?,
        (words, _) => Source::new("<commands>", words.join(" ")),
    };
    let list = if code::has_a_code(&list.text) {
        let Some(Answer::Run(run)) = answer_in_code::find(&list, &case.level)? else {
            return Ok(YesOrNo::No);
        };
        Source::new("<code>", commands::write_short(&run))
    } else {
        list
    };
    let commands::Driven { run, blocked } =
        commands::drive(puzzle, &list.text).map_err(|fault| list.error(fault))?;

    let left = output::with_progress(async |meter| CommandsLeft::run(puzzle, meter).await);
    let (reached, count, par) = (run.is_finished(), run.count(), left.par());
    let stars = if reached && let Some(par) = par { Stars::for_run(count, par) } else { Stars::default() };
    if arguments.json {
        let (losses, blocked) = (review::losses(&run, &left), blocked.is_some().then_some(count + 1));
        out.json(&RunScoreJson { reached, count, par, stars: stars.count(), losses, blocked })?;
    } else {
        list_commands(&run, &left, out)?;
        if reached && let Some(par) = par {
            out.line(say!("cli-score-reached", stars = output::stars(stars), count = count, par = par))?;
        }
    }

    out.flush()?;
    let parcels = run.state().layer.parcels_left(puzzle.board()).count();
    match (blocked, left.from(run.state())) {
        (Some(blocked), _) => output::report(&list.error(blocked), Severity::Error),
        (None, Some(0)) => {}
        (None, Some(left)) if parcels > 0 => {
            output::print_to_stderr(say!(
                "cli-score-parcels",
                pose = run.state(),
                count = parcels,
                left = left
            ));
        }
        (None, Some(left)) => {
            output::print_to_stderr(say!("cli-score-short", pose = run.state(), left = left));
        }
        (None, None) if par.is_none() => output::print_to_stderr(say!("cli-score-stuck", pose = run.state())),
        (None, None) => {
            let position = run.states().partition_point(|&state| left.from(state).is_some());
            output::print_to_stderr(say!("cli-score-stranded", pose = run.state(), position = position));
        }
    }
    Ok(reached.into())
}

/// Prints each command, and beside a poor one, what it lost and which command was better. This does not use
/// [`Out::table`], which needs all the rows in memory, because a run may have millions of commands.
fn list_commands(run: &Run, left: &CommandsLeft, out: &mut Out) -> Result<(), Failure> {
    let names = Command::ALL.map(|command| command.to_string());
    let advice = Command::ALL.map(|command| say!("better", command = command).to_string());
    let number_width = run.count().to_string().len();
    let name_width = run.commands().iter().map(|&command| names[command as usize].len()).max().unwrap_or(0);
    for ((&command, slip), number) in run.commands().iter().zip(review::verdicts(run, left)).zip(1_u32..) {
        let number = format!("{number:>3}");
        let name = &names[command as usize];
        match slip {
            None => out.line(format_args!("{number:number_width$}  {name}"))?,
            Some(Slip { loss, better, .. }) => {
                let advice = &advice[better as usize];
                let loss = match loss {
                    Loss::Commands(loss) => format!("+{loss}"),
                    Loss::Stranded => say!("cli-stranded").to_string(),
                };
                out.line(format_args!("{number:number_width$}  {name:name_width$}  {loss}  {advice}"))?;
            }
        }
    }
    Ok(())
}
