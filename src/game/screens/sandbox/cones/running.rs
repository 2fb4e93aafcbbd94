//! Running the car among the cones.
//!
//! A win is stored as soon as the player starts the car, without waiting for the animation. After a run that
//! misses some road, the screen goes back to placing cones, and the car's path stays on the board until they change.

use bevy::prelude::*;

use super::placing::{BackToPlacing, ChangeCones, Cones};
use crate::game::board::{Arrived, Badge, Badges, DrawnSetup, ShownCones, Tone, centre};
use crate::game::profile::{Earn, Locale, Par, Results, UnstoredAttempt};
use crate::game::screens::sandbox::playback::{self, Playback, Recording};
use crate::game::shell::{
    Act, BACK, CloseLevel, Do, InSight, NEXT, Navigate, Offers, Phase, RESTART, Settle, Settling, Verb,
};
use crate::game::timeline::{TO_END, Timeline, TimelineControl};
use crate::game::ui::{Celebrating, Celebration};
use crate::level::{Answer, Setup, games};
use crate::rules::Stars;
use crate::search::cones;
use crate::text::say;

pub const RUN_CAR: Verb = Verb::new("do-run-car", "G");

/// The speed at which the first run is played.
const RULES_A_SECOND: u32 = 16;
/// A town with no more road than this is played at half that speed, or its run would be over too soon to follow.
const SMALL_TOWN: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_observer(run)
        .add_observer(note_use_of_the_timeline)
        .add_observer(stop_on_request)
        .add_observer(stop)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(
            Update,
            (finish_run.before(Celebrating).in_set(Phase::React), mark_the_end.in_set(Phase::Describe)),
        );
}

/// Added to the screen while it shows the car's run on the timeline.
#[derive(Component)]
pub struct Running {
    /// `None` unless the car cleans all its road.
    pub stars: Option<Stars>,
    /// True if the cones are the player's own.
    pub is_own: bool,
    pub is_assisted: bool,
    /// True while the player is stepping or scrubbing through the run. A failed run then stays open at its
    /// end, rather than going back to placing cones.
    pub is_stepping: bool,
}

/// The timeline of the last run. The next run starts from a copy, so that it keeps the speed that the player
/// chose.
#[derive(Component)]
struct LastTimeline(Timeline);

#[derive(Clone, Debug)]
pub struct RunCar {
    /// True if the cones are the player's own. Only those can earn a result.
    pub is_own: bool,
}

/// Stops a run that fails, and goes back to placing cones.
#[derive(Clone, Debug)]
struct StopCar;

impl Act for RunCar {}
impl Act for StopCar {}

fn offer(
    screen: Single<(Option<(&Running, &Timeline)>, &mut Offers), (With<Cones>, With<Par>, With<InSight>)>,
) {
    let (running, mut offers) = screen.into_inner();
    let Some((running, timeline)) = running else {
        offers.add(RUN_CAR, RunCar { is_own: true });
        offers.main = Some(RUN_CAR);
        return;
    };
    if running.stars.is_none() {
        offers.add(BACK, StopCar);
        offers.main = Some(if timeline.is_over() { BACK } else { TO_END });
        return;
    }
    // Restart clears the player's own winning cones. After watching someone else's, it brings the player's
    // own back.
    offers.add(RESTART, if running.is_own { ChangeCones::ReplaceAll(Vec::new()) } else { ChangeCones::Undo });
    offers.add(BACK, CloseLevel);
    offers.main = Some(match (timeline.is_over(), running.is_own) {
        (false, _) => TO_END,
        (true, true) if offers.has(NEXT) => NEXT,
        (true, _) => BACK,
    });
}

/// Starts the car, and stores the result if the player's cones win.
fn run(
    on: On<Do<RunCar>>,
    screens: Query<(&Cones, &ShownCones, &Par, Option<&LastTimeline>)>,
    results: Results,
    mut commands: Commands,
) {
    let Ok((cones, shown, &Par(par), last_timeline)) = screens.get(on.screen) else { return };
    let (is_own, is_solved) = (on.action.is_own, cones::solve(&cones.layout.sandbox, shown));
    if is_own && is_solved {
        commands.earn(&results.levels, par, &Answer::Cones(shown.to_vec()));
    }
    let earned = games::CONES.info().proved_par(par).map(|par| Stars::for_cones(shown.len() as u32, par));
    let stars = is_solved.then(|| earned.unwrap_or_default());
    let running = Running { stars, is_own, is_assisted: results.is_assisted(), is_stepping: false };
    let is_small = cones.layout.sandbox.board().floor().count() <= SMALL_TOWN;
    let speed = if is_small { RULES_A_SECOND / 2 } else { RULES_A_SECOND };
    let timeline = last_timeline.map_or(Timeline::new(1, speed), |last_timeline| last_timeline.0.clone());
    // The controls change while the car runs, and the second half of a double tap must not land on the new ones.
    commands.note_page_change();
    commands
        .entity(on.screen)
        .insert_if_new(Playback::default())
        .insert((running, timeline))
        .insert_if(UnstoredAttempt { is_won: is_solved }, || is_own)
        .insert(DrawnSetup(Setup::Sandbox(cones.layout.sandbox.clone())));
}

fn note_use_of_the_timeline(on: On<Do<TimelineControl>>, mut screens: Query<&mut Running>) {
    let Ok(mut running) = screens.get_mut(on.screen) else { return };
    match on.action {
        TimelineControl::StepBack
        | TimelineControl::StepOn
        | TimelineControl::Scrub(_)
        | TimelineControl::Seek(_) => {
            running.is_stepping = true;
        }
        TimelineControl::PlayPause | TimelineControl::ToStart | TimelineControl::ToEnd => {
            running.is_stepping = false;
        }
        TimelineControl::Slower | TimelineControl::Faster => {}
    }
}

fn stop_on_request(on: On<Do<StopCar>>, mut commands: Commands) {
    commands.trigger(BackToPlacing { screen: on.screen });
}

/// Ends the run, if there is one, and puts the car back on its start.
fn stop(on: On<BackToPlacing>, screens: Query<(&Cones, &Timeline)>, mut commands: Commands) {
    if let Ok((cones, timeline)) = screens.get(on.screen) {
        let mut screen = commands.entity(on.screen);
        playback::remove_timeline(
            screen.remove::<(Running, Celebration)>().insert(LastTimeline(timeline.clone())),
        );
        screen.insert(DrawnSetup(Setup::Sandbox(cones.layout.sandbox.clone())));
    }
}

/// When the timeline reaches its end, celebrates a win, or goes back to placing cones after a failed run.
fn finish_run(
    screen: Single<(Entity, &Running, &Timeline, &Recording), (With<InSight>, Without<Celebration>)>,
    mut arrivals: MessageWriter<Arrived>,
    mut commands: Commands,
) {
    let (screen, running, timeline, Recording { car_run }) = *screen;
    if !timeline.is_over() {
        return;
    }
    match running.stars {
        Some(stars) => {
            arrivals.write(Arrived { screen, goal: car_run.end.car.pose.cell, stars });
            commands.entity(screen).insert(Celebration::new(stars.count()));
        }
        None if running.is_stepping => {}
        None => commands.trigger(BackToPlacing { screen }),
    }
}

/// Labels the cell where the last run stopped, while the player places cones.
fn mark_the_end(
    screen: Single<(Option<&Recording>, Has<Running>, &mut Badges), (With<Cones>, With<InSight>)>,
    locale: Res<Locale>,
) {
    let (recording, is_running, mut badges) = screen.into_inner();
    badges.clear();
    if let Some(Recording { car_run }) = recording
        && !is_running
    {
        let at = centre(car_run.end.car.pose.cell);
        badges.push(Badge { at, text: locale.say(say!("badge-stopped")), tone: Tone::Plain });
    }
}
