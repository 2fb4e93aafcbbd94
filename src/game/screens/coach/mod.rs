//! The coach: the screens that explain a puzzle or a run.
//!
//! - `requests` has the actions by which other screens ask for these.
//! - `solution` plays a run at par.
//! - `search` shows breadth-first search at work.
//! - `comparison` runs another search, or a mistaken one, beside the right one.
//! - `routes` is "Why par is par", which compares the best route with two tempting ones.
//! - `review` shows a run's result and where it wasted commands.
//! - `replay` plays a run on the timeline, for the solution and the review.
//! - `typed_run` is the dialog for typing a whole run.
//! - `shared_run` offers the run that came in a level's share code.

mod comparison;
mod replay;
mod requests;
mod review;
mod routes;
mod search;
mod shared_run;
mod solution;
mod typed_run;

use bevy::prelude::*;
pub use comparison::{COMPARE, ComparisonScreen, DemoMistake};
pub use requests::{
    Coached, Demo, Drive, ExplainsPar, ROUTES, Rewind, SEARCH, SOLUTION, ShowAnswer, TYPE_RUN, TypeRun,
    WATCH_SHARED, Watch,
};
#[cfg(test)]
pub use review::Review;
pub use review::{RETRY_SLIP, REVEAL, REVIEW, RunSource, open as review};
pub use search::{FOLLOW, NEXT_LAYER, SearchView};
#[cfg(test)]
pub use typed_run::COMMANDS;

#[cfg(test)]
pub use comparison::Compare;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        requests::plugin,
        replay::plugin,
        shared_run::plugin,
        solution::plugin,
        search::plugin,
        comparison::plugin,
        routes::plugin,
        review::plugin,
        typed_run::plugin,
    ));
}
