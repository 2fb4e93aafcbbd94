//! `parbot check`: reads level files, and reports each level's errors, warnings and measures.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;

use serde::Serialize;

use super::input::Input;
use super::output::{self, Failure, Out, YesOrNo};
use super::{clean, many_levels};
use crate::level::{self, Fault, Key, Level, ReadError, Setup, games, ron};
use crate::rules::{Cell, car};
use crate::search::catches::{self, Catch};
use crate::search::commands_left::CommandsLeft;
use crate::search::cones::Answers;
use crate::search::idle;
use crate::search::measures::Measures;
use crate::search::reach::ReachableFloor;
use crate::text::{self, Severity, printable, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  parbot check my-pack/\n  parbot check --json one.ron two.ron")]
pub struct CheckArguments {
    /// Level files, and folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

/// The report on one level: a row of the table, or an object of `--json`. A field that does not apply to the
/// level is `None`, which is `null` in JSON.
#[derive(Default, Serialize)]
struct LevelReport {
    file: String,
    ok: bool,
    name: Option<String>,
    rows: Option<usize>,
    cols: Option<usize>,
    par: Option<u32>,
    routes: Option<u32>,
    distance_trap: Option<u32>,
    turn_trap: Option<u32>,
    catches: Option<Vec<&'static str>>,
    idle: Option<Vec<[usize; 2]>>,
    cleaned: Option<u32>,
    reachable: Option<u32>,
    error: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

pub fn run(arguments: &CheckArguments, out: &mut Out) -> Result<YesOrNo, Failure> {
    let mut reports = Vec::new();
    let mut missing = None;
    let mut warnings = LevelWarnings::default();
    for path in &arguments.paths {
        for file in many_levels::files(path) {
            match file.and_then(|file| Input::read(Some(&file), None)) {
                Ok(input) => {
                    for (index, case) in input.reading.cases().enumerate() {
                        let report = measure(&input.source.origin, &case.level);
                        warnings.print(&input, index, &case.level, report.par);
                        reports.push(report);
                    }
                }
                // A path on the command line that does not exist is a mistake in the command, not in a level.
                // The first such error is returned at the end, so that the exit status is 2 rather than 1.
                Err(error) if *error.fault() == Fault::Missing && missing.is_none() && !path.exists() => {
                    reports.push(unreadable_file(&error));
                    missing = Some(error);
                }
                Err(error) => {
                    output::report(&error, Severity::Error);
                    reports.push(unreadable_file(&error));
                }
            }
        }
    }
    let failed = reports.iter().filter(|report| !report.ok).count();
    if arguments.json {
        for report in &reports {
            out.json(report)?;
        }
    } else {
        let heads = [
            "column-file",
            "column-name",
            "column-size",
            "column-par",
            "column-routes",
            "column-distance-trap",
            "column-turn-trap",
            "column-catches",
            "column-idle",
            "column-result",
        ];
        let rows: Vec<_> =
            [heads.map(|head| say!(head).to_string())].into_iter().chain(reports.iter().map(row)).collect();
        out.table(&rows)?;
        out.flush()?;
        output::print_to_stderr(say!("cli-check-summary", total = reports.len(), failed = failed));
    }
    match missing {
        Some(error) => Err(error.into()),
        None => Ok((failed == 0).into()),
    }
}

/// Prints warnings about things that are allowed in a level, but are probably mistakes.
#[derive(Default)]
struct LevelWarnings {
    /// The name and the file of the first level that had each board, for the warning about duplicates.
    boards: HashMap<Key, String>,
}

impl LevelWarnings {
    /// Prints the warnings about `level`, which is at index `case` among the levels of `input`.
    fn print(&mut self, input: &Input, case: usize, level: &Level, par: Option<u32>) {
        let Input { source, reading, .. } = input;
        let mut warnings: Vec<(Fault, Option<Cell>)> =
            level::warnings(&level.setup).into_iter().map(|(fault, cell)| (fault, Some(cell))).collect();
        warnings.extend(level.requested_game().warning(&level.setup, par));
        match self.boards.entry(level.key()) {
            Entry::Occupied(first) => warnings.push((Fault::SameBoard { first: first.get().clone() }, None)),
            Entry::Vacant(entry) => {
                entry.insert(format!("“{:.60}” in {}", level.name, source.origin));
            }
        }
        for (fault, cell) in warnings {
            // In RON, point at the cell that the warning is about, or else at the start of the level.
            let span = reading.parts.get(case).and_then(|part| {
                let text = &source.text[part.clone()];
                let span = cell.map_or(Some(ron::first_token(text)), |cell| ron::span_of_cell(text, cell))?;
                Some(part.start + span.start..part.start + span.end)
            });
            let warning = match span {
                Some(span) => source.error(fault.at(span)),
                None if reading.is_several() => {
                    ReadError::new(format!("{}: {:.60}", source.origin, level.name), fault, None)
                }
                None => ReadError::new(&source.origin, fault, None),
            };
            output::report(&warning, Severity::Warning);
        }
    }
}

/// The report on a file that could not be read.
fn unreadable_file(error: &ReadError) -> LevelReport {
    let (line, column) = error.position().unzip();
    LevelReport {
        file: error.origin().to_owned(),
        error: Some(error.to_string()),
        line,
        column,
        ..LevelReport::default()
    }
}

/// Runs the searches on a level, and returns its report.
fn measure(file: &str, level: &Level) -> LevelReport {
    let (board, start) = (level.setup.board(), level.setup.start());
    let (rows, cols) = (Some(board.rows()), Some(board.cols()));
    let known = LevelReport {
        file: file.to_owned(),
        ok: true,
        name: Some(level.name.clone()),
        rows,
        cols,
        ..LevelReport::default()
    };
    let puzzle = match &level.setup {
        Setup::Puzzle(puzzle) => puzzle,
        Setup::Sandbox(sandbox) => {
            let answers = (level.game() == games::CONES).then(|| clean::cone_answers(sandbox));
            return LevelReport {
                par: answers.as_ref().and_then(Answers::par),
                routes: answers.map(|answers| answers.count),
                cleaned: Some(car::cleaned(board, start)),
                reachable: Some(ReachableFloor::now(board, start.cell).count),
                ..known
            };
        }
    };
    let left = output::with_progress(async |meter| CommandsLeft::at_par(puzzle, meter).await);
    let catches = catches::find(&left).map(|catches| catches.into_iter().map(Catch::name).collect());
    let idle = output::with_progress(async |meter| idle::find(&left, meter).await);
    match output::with_progress(async |meter| Measures::consuming(left, meter).await) {
        None => LevelReport { ok: false, error: Some(say!("cli-no-route").to_string()), ..known },
        Some(measures) => LevelReport {
            par: Some(measures.par()),
            routes: Some(measures.routes),
            distance_trap: measures.over_par(&measures.fewest_cells),
            turn_trap: measures.over_par(&measures.fewest_turns),
            catches,
            idle: idle.map(|cells| cells.into_iter().map(|cell| [cell.row(), cell.col()]).collect()),
            ..known
        },
    }
}

fn row(report: &LevelReport) -> [String; 10] {
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    let number = |number: Option<u32>| or_dash(number.map(|number| number.to_string()));
    let catches = report.catches.as_ref().filter(|catches| !catches.is_empty());
    let result = match (report.cleaned.zip(report.reachable), report.ok, &report.name) {
        (Some((cleaned, reachable)), ..) => {
            say!("cli-check-cleans", cleaned = cleaned, reachable = reachable)
        }
        (None, true, _) => say!("cli-check-ok"),
        (None, false, Some(_)) => say!("cli-check-no-route"),
        (None, false, None) => say!("cli-check-faulty"),
    };
    [
        printable(&report.file),
        or_dash(report.name.as_deref().map(printable)),
        or_dash(report.rows.zip(report.cols).map(|(rows, cols)| format!("{rows}x{cols}"))),
        number(report.par),
        or_dash(report.routes.map(|routes| text::route_count(routes).to_string())),
        number(report.distance_trap),
        number(report.turn_trap),
        or_dash(catches.map(|catches| catches.join(","))),
        number(report.idle.as_ref().map(|cells| cells.len() as u32)),
        result.to_string(),
    ]
}
