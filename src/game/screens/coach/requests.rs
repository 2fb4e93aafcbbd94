//! What the coach can be asked for, and what it asks of the screen on which the level is played.

use bevy::prelude::*;

use crate::game::profile::Spoiler;
use crate::game::profile::{HelpRequest, Par};
use crate::game::shell::{Act, InSight, Offers, OpenLevel, PASTE, Settle, Settling, Verb};
use crate::level::Answer;
use crate::level::grading::Grade;
use crate::rules::Command;
use crate::text::say;

pub const SOLUTION: Verb = Verb::new("do-solution", "S");
pub const SEARCH: Verb = Verb::new("do-search", "B");
pub const ROUTES: Verb = Verb::new("do-routes", "W");
pub const TYPE_RUN: Verb = Verb::new("do-type-run", "T");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer));
}

/// A screen with a `ShownRun`, from which the coach can be asked about its puzzle.
#[derive(Component, Default)]
pub struct Coached;

#[derive(Clone, Debug)]
pub struct ShowSolution {
    pub paused: bool,
}

#[derive(Clone, Debug)]
pub struct ShowSearch;

#[derive(Clone, Debug)]
pub struct ShowRoutes;

/// The solution, or the car's run, with no question asked.
#[derive(Clone, Debug)]
pub struct Demo {
    pub paused: bool,
    /// Whether a puzzle shows its search instead.
    pub search: bool,
}

/// Opens the field for a whole run, with this text in it.
#[derive(Clone, Debug)]
pub struct TypeRun(pub String);

/// The run or the cones that came with a share code, to be watched but not earned.
#[derive(Clone, Debug)]
pub struct Watch {
    pub answer: Answer,
    pub agreed: bool,
}

impl Watch {
    /// The request to the rule for help, to which a game's screen adds the action that shows the answer.
    pub fn request(&self) -> HelpRequest {
        let request = HelpRequest::new(Spoiler::OnOpenLevel).named("help-by-shared-run");
        if self.agreed { request } else { request.asking_in_a_dialog(say!("watch"), Some(PASTE)) }
    }
}

/// Opens a student's answer, on a level in the role of being graded.
#[derive(Clone, Debug)]
pub struct ShowAnswer {
    pub level: Box<OpenLevel>,
    pub student: String,
    pub grade: Grade,
}

/// The player's typed commands, to be driven from the start and reviewed.
#[derive(Clone, Debug)]
pub struct Drive(pub Vec<Command>);

/// Undoes until this many commands are left.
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

fn offer(screen: Single<(&mut Offers, Has<Par>), (With<Coached>, With<InSight>)>) {
    let (mut offers, has_a_route) = screen.into_inner();
    // A search that finds nothing is still worth watching.
    offers.add(SEARCH, HelpRequest::by_key(SEARCH, ShowSearch).named("help-by-search"));
    if has_a_route {
        offers.add(SOLUTION, HelpRequest::by_key(SOLUTION, ShowSolution { paused: false }));
        offers.add(ROUTES, HelpRequest::by_key(ROUTES, ShowRoutes));
    }
}
