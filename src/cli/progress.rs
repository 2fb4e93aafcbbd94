//! `parbot progress`

use std::sync::Arc;

use serde::Serialize;

use super::output::{self, Answer, Failure, Out};
use crate::level::campaign;
use crate::level::pack::{self, Pack};
use crate::store::disk::{Disk, Folders};
use crate::store::progress::{Best, Progress, Record};
use crate::store::{Store, Trouble};
use crate::text::{Severity, printable, say};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    best: u32,
    par: u32,
    stars: u8,
    assisted: bool,
    unassisted_best: Option<u32>,
}

/// The stored results, replayed on the boards of the built-in levels and the user's own.
fn verified(folders: Folders) -> (Progress, Vec<Trouble>) {
    let own = Arc::new(Pack::open(&folders.levels()));
    let (mut progress, troubles) = Store(Arc::new(Disk(folders.data))).load::<Progress>();
    progress.verify(&pack::boards(campaign::packs().iter().chain([&own])));
    (progress, troubles)
}

pub fn run(arguments: &Arguments, out: &mut Out) -> Result<Answer, Failure> {
    let (Progress(records), troubles) = Folders::find().map(verified).unwrap_or_default();
    let is_whole = troubles.is_empty();
    for trouble in troubles {
        output::tell(Severity::Warning, &trouble.into());
    }
    let mut results: Vec<(&Record, Best)> =
        records.values().filter_map(|record| Some((record, record.best()?))).collect();
    results.sort_by(|(a, _), (b, _)| natord::compare_ignore_case(&a.name, &b.name));

    if arguments.json {
        for (record, Best { score, stars, assisted }) in results {
            let unassisted_best = record.unassisted.as_ref().map(|outcome| outcome.score());
            out.json(&Line {
                name: &record.name,
                best: score,
                par: record.par,
                stars: stars.count(),
                assisted,
                unassisted_best,
            })?;
        }
    } else if results.is_empty() && is_whole {
        output::remark(say!("cli-no-results"));
    } else if !results.is_empty() {
        let [name, best, par, stars] =
            ["column-name", "column-best", "column-par", "column-stars"].map(|head| say!(head).to_string());
        let rows = results.iter().map(|(record, best)| {
            let label = if best.assisted { say!("assisted").to_string() } else { String::new() };
            [
                printable(&record.name),
                best.score.to_string(),
                record.par.to_string(),
                output::stars(best.stars),
                label,
            ]
        });
        out.table(&[[name, best, par, stars, String::new()]].into_iter().chain(rows).collect::<Vec<_>>())?;
    }
    Ok(Answer::Yes)
}
