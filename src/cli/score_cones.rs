//! The part of `parbot score` that scores a list of cones on a level of Cones.

use serde::Serialize;

use super::output::{self, Answer, Failure, Out};
use super::{answer_in_code, input};
use crate::level::source::Source;
use crate::level::{self, LevelAndRun, code, cone_list};
use crate::rules::{Sandbox, Stars};
use crate::search::cones::{self, Answers};
use crate::search::job::Job;
use crate::text::say;

/// What `--json` prints for cones. It has the same keys as for a run, with `null` for the two that do not
/// apply, and adds how many cells the car misses.
#[derive(Serialize)]
struct Scored {
    reached: bool,
    count: u32,
    par: Option<u32>,
    stars: Option<u8>,
    losses: (),
    blocked: (),
    missed: u32,
}

/// Scores the cones that `words` give: as rows and columns, in a code, or with `-` on standard input. With no
/// words, the cones that came in the level's own code are scored.
pub fn run(
    case: &LevelAndRun,
    sandbox: &Sandbox,
    words: &[String],
    json: bool,
    out: &mut Out,
) -> Result<Answer, Failure> {
    let list = match words {
        [dash] if dash == "-" => input::stdin()?,
        words => Source::new("<cones>", words.join(" ")),
    };
    let placed = if words.is_empty() {
        if let Some(level::Answer::Cones(cones)) = &case.attempt { cones.clone() } else { Vec::new() }
    } else if code::has_a_code(&list.text) {
        let Some(level::Answer::Cones(cones)) = answer_in_code::find(&list, &case.level)? else {
            return Ok(Answer::No);
        };
        cones
    } else {
        cone_list::read(sandbox, &list.text).map_err(|fault| list.error(fault))?
    };
    let missed = cones::missed(sandbox, &placed).ok_or(say!("cli-cones-off-the-road"))?;

    let searched = sandbox.clone();
    let par =
        output::with_progress(Job::new(|meter| async move { Answers::run(&searched, &meter).await })).par();
    let (reached, count) = (missed == 0, placed.len() as u32);
    let stars = par.map(|par| if reached { Stars::for_cones(count, par) } else { Stars::default() });
    if json {
        out.json(&Scored {
            reached,
            count,
            par,
            stars: stars.map(Stars::count),
            losses: (),
            blocked: (),
            missed,
        })?;
    } else if !reached {
        output::remark(say!("cli-cones-missed", count = missed));
    } else if let Some((stars, par)) = stars.zip(par) {
        out.line(say!("cli-cones-scored", stars = output::stars(stars), count = count, par = par))?;
    } else {
        out.line(say!("cli-cones-unproved", count = count, limit = cones::MOST_CONES))?;
    }
    Ok(reached.into())
}
