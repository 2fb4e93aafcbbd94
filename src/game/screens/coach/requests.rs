//! The actions that pass between the coach and other screens: those that open the coach's screens, and those
//! by which the coach changes the run on the play screen.

use bevy::prelude::*;

use crate::game::profile::{HelpRequest, Par, ParPending, Spoiler};
use crate::game::shell::{Act, InSight, Offers, OpenLevel, Settle, Settling, Verb};
use crate::level::grading::Grade;
use crate::level::{Answer, Setup};
use crate::rules::Command;
use crate::text::say;

pub const SOLUTION: Verb = Verb::new("do-solution", "S");
pub const SEARCH: Verb = Verb::new("do-search", "B");
pub const ROUTES: Verb = Verb::new("do-routes", "W");
pub const WATCH_SHARED: Verb = Verb::new("do-watch-shared", "F8");
pub const TYPE_RUN: Verb = Verb::new("do-type-run", "T");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer));
}

/// Marks a screen that offers the solution, the search and "Why par is par" for the puzzle of its `ShownRun`.
#[derive(Component, Default)]
pub struct Coached;

/// Marks a level's screen if the card of a win there should say what par is. The tutorial decides that.
#[derive(Component)]
pub struct ExplainsPar;

/// Opens the screen that plays a run at par.
#[derive(Clone, Debug)]
pub struct ShowSolution {
    pub paused: bool,
}

/// Opens the screen that shows breadth-first search.
#[derive(Clone, Debug)]
pub struct ShowSearch;

/// Opens "Why par is par".
#[derive(Clone, Debug)]
pub struct ShowRoutes;

/// Shows the solution, or the car's run, without first warning that it gives the level away. `parbot demo`
/// sends this, and each game's screen handles it.
#[derive(Clone, Debug)]
pub struct Demo {
    pub paused: bool,
    /// True to show a puzzle's search instead of its solution.
    pub search: bool,
}

/// Opens the dialog for typing a whole run, with this text already in it.
#[derive(Clone, Debug)]
pub struct TypeRun(pub String);

/// Plays someone else's run or cones, from a share code or a hand-in. Watching earns no result.
#[derive(Clone, Debug)]
pub struct Watch {
    pub answer: Answer,
    /// True if the player need not be asked first, although watching gives the level away.
    pub agreed: bool,
}

impl Watch {
    /// The request for help that watching needs. A game's screen adds to it the action that shows the answer.
    pub fn request(&self, setup: &Setup) -> HelpRequest {
        let request = HelpRequest::new(Spoiler::OnOpenLevel).named("help-by-shared-run");
        if self.agreed {
            return request;
        }
        let title = match self.answer.score(setup) {
            Some(score) => say!("their-score", score = score),
            None => say!("their-unfinished-run"),
        };
        request.offered_under(title, WATCH_SHARED)
    }
}

/// Opens a student's answer for the teacher to look at. `level` has the role `Graded`.
#[derive(Clone, Debug)]
pub struct ShowAnswer {
    pub level: Box<OpenLevel>,
    pub student: String,
    pub grade: Grade,
}

/// Replaces the play screen's run with these typed commands, and then reviews it.
#[derive(Clone, Debug)]
pub struct Drive(pub Vec<Command>);

/// Undoes the play screen's run until this many commands are left.
#[derive(Clone, Debug)]
pub struct Rewind(pub usize);

impl Act for ShowSolution {}
impl Act for ShowSearch {}
impl Act for ShowRoutes {}
impl Act for Demo {}
impl Act for TypeRun {}
impl Act for Watch {}
impl Act for ShowAnswer {}
impl Act for Drive {}
impl Act for Rewind {}

fn offer(screen: Single<(&mut Offers, Has<Par>, Has<ParPending>), (With<Coached>, With<InSight>)>) {
    let (mut offers, has_par, is_par_pending) = screen.into_inner();
    // The search is offered even on a puzzle with no route, because it shows why there is none.
    offers.add(SEARCH, HelpRequest::by_key(SEARCH, ShowSearch).named("help-by-search"));
    if has_par || is_par_pending {
        offers.add(SOLUTION, HelpRequest::by_key(SOLUTION, ShowSolution { paused: false }));
        offers.add(ROUTES, HelpRequest::by_key(ROUTES, ShowRoutes));
    }
}
