//! The review's screen: how it is opened, what it knows about its run, its actions, and the marks that it
//! puts on the board.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use crate::game::board::{
    Actor, Badge, Badges, DrawnSetup, Motion, Redraw, Route, ShownRun, Tone, Trail, centre, routes_of,
};
use crate::game::profile::{HelpRequest, Par, ShownAttempt};
use crate::game::screens::coach::replay::replay;
use crate::game::screens::coach::requests::{Coached, Drive, Rewind, ShowAnswer, TYPE_RUN, TypeRun, Watch};
use crate::game::shell::{
    Act, BACK, Close, CloseLevel, CloseWith, Do, FollowUp, InSight, NEXT, Navigate, Offers, OpenLevel,
    OpenLevels, Prepare, RESTART, Role, Settle, Settling, Subtitle, UNDO, Verb,
};
use crate::game::timeline::{Timeline, TimelineControl};
use crate::level::{Answer, commands};
use crate::rules::{Cell, Run, Stars};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::{Slip, slips};
use crate::text::say;

/// "Show better", which draws a route at par and names a better command for each slip.
pub const REVEAL: Verb = Verb::new("do-reveal", "H");
/// Goes back to the play screen, with the run undone to just before its first slip.
pub const RETRY_SLIP: Verb = Verb::new("do-retry-slip", "F");

/// Switches a won run's review between the card and the full form.
pub const REVIEW: Verb = Verb::new("do-review", "V");

/// The most slips that are marked on the board.
const MOST_MARKED: usize = 1000;

pub fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(review_a_shared_run)
        .add_observer(show_a_students_run)
        .add_observer(act)
        .add_observer(pass_on_a_typed_run)
        .add_observer(show_timeline_when_used)
        .add_systems(
            Settle,
            (
                (resume_motion, mark_losses, draw_route_at_par).in_set(Settling::Follow),
                offer.in_set(Settling::Offer),
            ),
        );
}

/// Where the run to be reviewed came from.
pub enum RunSource {
    /// The player steered the run to the goal. The motion is the part of the robot's animation that has not
    /// been played yet.
    Steered(Motion),
    Typed,
    /// The run came in a share code, and is not the player's.
    Shared,
    /// A student handed the run in for this level. The subtitle is the student's name.
    Graded(Box<OpenLevel>, Subtitle),
}

/// The state of the review's screen. The run itself is in the screen's [`ShownRun`].
#[derive(Component)]
#[require(Coached, Name::new("Review"))]
pub struct Review {
    /// True if the player steered or typed the run.
    pub is_own: bool,
    /// True if the run was made after seeing help.
    pub is_assisted: bool,
    /// True if the run reaches the goal.
    pub is_finished: bool,
    /// `None` if the puzzle has no route.
    pub par: Option<u32>,
    /// `None` unless the run reaches the goal.
    pub stars: Option<Stars>,
    /// True once the player has asked for [`REVEAL`].
    pub shows_better: bool,
    /// True for the full review, with its timeline, and false for the card. A win that was steered begins as
    /// a card.
    pub shows_timeline: bool,
    slips: Vec<Slip>,
    /// The route of each robot in a run at par.
    routes_at_par: Vec<Arc<Route>>,
}

impl Review {
    pub fn is_won(&self) -> bool {
        self.is_own && self.is_finished
    }

    /// The slips that the player may see. The card shows none, since the player may want to find them unaided. On
    /// an unfinished run, even the full review hides them until the player asks for [`REVEAL`].
    pub fn shown_slips(&self) -> &[Slip] {
        if self.shows_timeline && (self.is_finished || self.shows_better) { &self.slips } else { &[] }
    }
}

/// The part of the robot's animation that the play screen had not played when the run was won. It waits here
/// until the review's own robot has been spawned.
#[derive(Component)]
struct UnfinishedMotion(Motion);

/// Marks the trail that [`REVEAL`] draws.
#[derive(Component, Default)]
struct RouteAtPar;

#[derive(Clone, Debug)]
enum ReviewAction {
    /// See [`REVEAL`].
    ShowBetter,
    /// See [`REVIEW`].
    ToggleTimeline,
    /// Opens the dialog for typing a run, filled in with this run.
    Retype,
}

/// Opens the review of a run that came in a share code. It is sent only after the request for help has been
/// granted.
#[derive(Clone, Debug)]
struct ReviewSharedRun(Run);

impl Act for ReviewAction {}
impl Act for ReviewSharedRun {}

/// Searches the run's puzzle in the background, and then opens the review.
pub fn open(run: Run, source: RunSource, is_assisted: bool, commands: &mut Commands) {
    let is_own = matches!(source, RunSource::Steered(_) | RunSource::Typed);
    let shows_timeline = !matches!(source, RunSource::Steered(_));
    let mut timeline = Timeline::of_run(&run);
    let (motion, level) = match source {
        RunSource::Steered(motion) => {
            timeline.seek(run.count());
            (motion, None)
        }
        RunSource::Typed | RunSource::Shared => (Motion::default(), None),
        RunSource::Graded(level, student) => (Motion::default(), Some((*level, student))),
    };
    let work = move |meter| async move {
        let left = CommandsLeft::run(run.puzzle(), &meter).await;
        let (par, is_finished) = (left.par(), run.is_finished());
        let review = Review {
            is_own,
            is_assisted,
            is_finished,
            par,
            stars: if is_finished { par.map(|par| Stars::for_run(run.count(), par)) } else { None },
            shows_better: false,
            shows_timeline,
            slips: slips(&run, &left),
            routes_at_par: left.solution().map(|best| routes_of(&best)).unwrap_or_default(),
        };
        (
            par,
            level,
            (review, UnfinishedMotion(motion), ShownAttempt(Answer::from(&run)), replay(run, timeline)),
        )
    };
    commands.prepare(say!("searching"), work, |(par, level, screen), commands| match (par, level) {
        (Some(par), Some(level)) => commands.open((screen, Par(par), level)),
        (Some(par), None) => commands.open((screen, Par(par))),
        (None, _) => commands.open(screen),
    });
}

fn show_a_students_run(on: On<Do<ShowAnswer>>, mut commands: Commands) {
    let ShowAnswer { level, student, grade } = &on.action;
    if let (Answer::Run(given), Some(puzzle)) = (&grade.answer, level.level.setup.puzzle()) {
        let source = RunSource::Graded(level.clone(), Subtitle(student.into()));
        open(Run::replay(puzzle, given).0, source, grade.is_assisted, &mut commands);
    }
}

fn watch(on: On<Do<Watch>>, runs: Query<(&ShownRun, &DrawnSetup)>, mut commands: Commands) {
    if let (Ok((own, setup)), Answer::Run(given)) = (runs.get(on.screen), &on.action.answer) {
        commands.then(on.action.request(setup).then(ReviewSharedRun(Run::replay(own.puzzle(), given).0)));
    }
}

fn review_a_shared_run(on: On<Do<ReviewSharedRun>>, mut commands: Commands) {
    open(on.action.0.clone(), RunSource::Shared, false, &mut commands);
}

fn offer(screen: Single<(&Review, &ShownRun, &mut Offers), With<InSight>>, levels: OpenLevels) {
    let (review, run, mut offers) = screen.into_inner();
    if review.is_own {
        offers.add(RESTART, CloseWith(RESTART.into()));
    } else if levels.current().is_some_and(|open| open.role != Role::Graded) {
        // The play screen beneath has the player's own run, and not the one under review. Restart only closes
        // the review, so that their run is not lost.
        offers.add(RESTART, Close);
    }
    if review.is_own && run.count() > 0 {
        offers.add(UNDO, CloseWith(UNDO.into()));
        offers.add(TYPE_RUN, ReviewAction::Retype);
    }
    if !review.shows_better && review.par.is_some() && review.stars != Some(Stars::ALL) {
        offers.add(REVEAL, HelpRequest::by_key(REVEAL, ReviewAction::ShowBetter));
    }
    if review.is_own
        && let Some(slip) = review.shown_slips().first()
    {
        offers.add(RETRY_SLIP, CloseWith(Rewind(slip.index).into()));
    }
    // A won run cannot be continued, so Back never returns to the play screen. It leads from the full review to the
    // card, and from there out of the level.
    if review.is_won() {
        if review.shows_timeline {
            offers.add(BACK, ReviewAction::ToggleTimeline);
        } else {
            offers.add(BACK, CloseLevel);
        }
        offers.add_switch(REVIEW, ReviewAction::ToggleTimeline, review.shows_timeline);
    }
    offers.main = Some(if review.is_won() && offers.has(NEXT) { NEXT } else { BACK });
}

fn act(
    on: On<Do<ReviewAction>>,
    mut screens: Query<(&mut Review, &ShownRun, &mut Timeline)>,
    mut commands: Commands,
) {
    let Ok((mut review, run, mut timeline)) = screens.get_mut(on.screen) else { return };
    match on.action {
        ReviewAction::ShowBetter => {
            review.shows_better = true;
            review.shows_timeline = true;
        }
        ReviewAction::ToggleTimeline => {
            review.shows_timeline = !review.shows_timeline;
            timeline.seek(run.count());
            commands.note_page_change();
        }
        ReviewAction::Retype => commands.then(TypeRun(commands::write(run.commands()))),
    }
}

/// When a run is typed over the review, closes the review and hands the run to the play screen beneath.
fn pass_on_a_typed_run(on: On<Do<Drive>>, reviews: Query<(), With<Review>>, mut commands: Commands) {
    if reviews.contains(on.screen) {
        commands.close_with(on.action.clone());
    }
}

/// Hands the unfinished animation to the review's robot, once that exists.
fn resume_motion(screens: Query<(Entity, &UnfinishedMotion, &Actor)>, mut commands: Commands) {
    for (screen, UnfinishedMotion(motion), actor) in &screens {
        commands.entity(actor.0).try_insert(motion.clone());
        commands.entity(screen).try_remove::<UnfinishedMotion>();
    }
}

/// Switches to the full review when the player uses any control of the timeline, and skips the rest of the
/// robot's animation.
fn show_timeline_when_used(
    on: On<Do<TimelineControl>>,
    mut screens: Query<(&mut Review, &Actor)>,
    mut robots: Query<&mut Motion>,
) {
    if let Ok((mut review, actor)) = screens.get_mut(on.screen)
        && let Ok(mut motion) = robots.get_mut(actor.0)
    {
        *motion = Motion::default();
        if !review.shows_timeline {
            review.shows_timeline = true;
        }
    }
}

/// Puts a badge on each cell where commands were wasted. Slips after the first [`MOST_MARKED`] are marked
/// only on the tape.
fn mark_losses(mut screens: Query<(&Review, &ShownRun, &mut Badges), Changed<Review>>) {
    for (review, run, mut badges) in &mut screens {
        let mut by_cell: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
        for slip in review.shown_slips().iter().take(MOST_MARKED) {
            by_cell.entry(run.states()[slip.index].pose.cell).or_default().push(slip.loss.mark());
        }
        badges.clear();
        for (cell, mut losses) in by_cell {
            if losses.len() > 3 {
                losses.splice(2.., ["…".to_owned()]);
            }
            badges.push(Badge {
                at: centre(cell) - vec2(0.0, 0.32),
                text: losses.join(" "),
                tone: Tone::Loss,
            });
        }
    }
}

fn draw_route_at_par(screens: Query<(Entity, &Review), Changed<Review>>, mut commands: Commands) {
    for (screen, review) in &screens {
        let routes =
            if review.shows_better && review.shows_timeline { &review.routes_at_par[..] } else { &[] };
        commands.entity(screen).redraw::<RouteAtPar, _>(Trail::for_each_robot(routes, Trail::par_beside));
    }
}
