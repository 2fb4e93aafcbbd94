//! The part of `parbot score` that scores a list of cones on a level of Cones.

use serde::Serialize;

use super::output::{self, Failure, Out, YesOrNo};
use super::{answer_in_code, clean, input};
use crate::level::source::Source;
use crate::level::{Answer, LevelAndRun, code, cone_list};
use crate::rules::{Sandbox, Stars};
use crate::search::cones;
use crate::text::say;

/// What `--json` prints for cones. It has the same keys as for a run, with `null` for the two that do not
/// apply, and adds how many cells the car misses.
#[derive(Serialize)]
struct ConesScoreJson {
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
) -> Result<YesOrNo, Failure> {
    let list = match words {
        [dash] if dash == "-" => input::stdin()?,
        words => Source::new("<cones>", words.join(" ")),
    };
    let placed = if words.is_empty() {
        if let Some(Answer::Cones(cones)) = &case.attempt { cones.clone() } else { Vec::new() }
    } else if code::has_a_code(&list.text) {
        let Some(Answer::Cones(cones)) = answer_in_code::find(&list, &case.level)? else {
            return Ok(YesOrNo::No);
        };
        cones
    } else {
        cone_list::read(sandbox, &list.text).map_err(|fault| list.error(fault))?
    };
    let missed = cones::missed(sandbox, &placed).ok_or(say!("cli-cones-off-the-road"))?;

    let par = clean::cone_answers(sandbox).par();
    let (reached, count) = (missed == 0, placed.len() as u32);
    let stars = par.map(|par| if reached { Stars::for_cones(count, par) } else { Stars::default() });
    if json {
        out.json(&ConesScoreJson {
            reached,
            count,
            par,
            stars: stars.map(Stars::count),
            losses: (),
            blocked: (),
            missed,
        })?;
    } else if !reached {
        output::print_to_stderr(say!("cli-cones-missed", count = missed));
    } else if let Some((stars, par)) = stars.zip(par) {
        out.line(say!("cli-cones-scored", stars = output::stars(stars), count = count, par = par))?;
    } else {
        out.line(say!("cli-cones-unproved", count = count, limit = cones::MOST_CONES))?;
    }
    Ok(reached.into())
}
