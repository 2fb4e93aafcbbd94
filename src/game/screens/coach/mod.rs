//! The screens that explain a puzzle or a run: the solution, the search, Why par, the review and typed runs.

mod replay;
mod requests;
mod review;
mod routes;
mod search;
mod shared_run;
mod solution;
mod typed_run;

use bevy::prelude::*;
pub use requests::{
    Coached, Demo, Drive, ROUTES, Rewind, SEARCH, SOLUTION, ShowAnswer, TYPE_RUN, TypeRun, Watch,
};
#[cfg(test)]
pub use review::Review;
pub use review::{Arrival, RETRY_SLIP, REVEAL, REVIEW, open as review};
pub use search::{FOLLOW, NEXT_LAYER, has_layers};
pub use shared_run::WATCH_SHARED;
#[cfg(test)]
pub use typed_run::COMMANDS;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        requests::plugin,
        replay::plugin,
        shared_run::plugin,
        solution::plugin,
        search::plugin,
        routes::plugin,
        review::plugin,
        typed_run::plugin,
    ));
}
