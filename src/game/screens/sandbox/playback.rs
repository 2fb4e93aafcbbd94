//! Plays the car's run on the timeline, for the sandbox, the challenge and Cones.
//!
//! Whenever a screen with a [`Playback`] is given a new `DrawnSetup`, the whole run is recorded in the
//! background, as a [`Recording`]. A second job builds the [`Shading`] from that. The timeline is held until
//! both are ready, and after that, showing any moment only takes a look-up.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::overlay_data;
use crate::game::board::{
    Actor, CellData, DrawnCar, DrawnSetup, FollowsActor, Outline, Overlay, Placement, Redraw, ShownCones,
    Tone,
};
use crate::game::screens::editor::Painting;
use crate::game::shell::{
    Act, AddJob, Clock, Compute, Do, InSight, Offers, Pending, Phase, Settle, Settling, Verb,
};
use crate::game::sound::Cue;
use crate::game::timeline::{Advanced, GRAIN, Held, Timeline};
use crate::game::ui::Celebration;
use crate::level::Setup;
use crate::picture::{Stance, ease};
use crate::rules::car::Rule;
use crate::search::car_run::{CarMoment, CarRun};

/// Switches to a heat map of how often the car has visited each cell.
pub const HEAT: Verb = Verb::new("do-heat", "M");

pub fn plugin(app: &mut App) {
    app.add_job::<Recording>()
        .add_job::<Shading>()
        .add_observer(record)
        .add_observer(fit_the_timeline)
        .add_observer(toggle)
        .add_systems(
            Settle,
            ((build_shading, hold_timeline).chain().in_set(Settling::Follow), offer.in_set(Settling::Offer)),
        )
        .add_systems(Update, (sound_the_brush, draw, draw_last_path).in_set(Phase::Describe));
}

/// The options for showing the car's run. If the screen has no [`Timeline`], the whole path of the last run is
/// shown on the board.
#[derive(Component, Default)]
#[require(FollowsActor)]
pub struct Playback {
    /// True if a step of the timeline is a whole move, and false if it is one use of a rule.
    pub by_move: bool,
    pub shows_heat: bool,
}

/// The car's whole run on the screen's board.
#[derive(Component)]
pub struct Recording {
    pub car_run: Arc<CarRun>,
}

/// The data from which the board is shaded: either the cleaned road or the heat map. Only the kind that is
/// shown is kept, because each can take 67 MB.
#[derive(Component)]
struct Shading {
    data: CellData,
    is_heat: bool,
}

/// Marks the outline on the cell that the car's last rule looked at.
#[derive(Component, Default)]
struct LookedAt;

#[derive(Clone, Debug)]
enum PlaybackToggle {
    Heat,
    StepSize,
}

impl Act for PlaybackToggle {}

/// The components that make the car run when the screen is next given a [`DrawnSetup`]. The timeline is
/// faster on a larger board.
pub fn playback(setup: &Setup) -> impl Bundle + use<> {
    (Playback::default(), Timeline::new(1, (setup.board().area() as u32 / 20).max(8)))
}

/// Removes a screen's timeline, but keeps the recording, so that the car's path stays on the board.
pub fn remove_timeline(screen: &mut EntityCommands) {
    screen.remove::<Timeline>().redraw::<LookedAt, Outline>(None);
}

/// Removes the car's run from a screen altogether.
pub fn stop(screen: &mut EntityCommands) {
    remove_timeline(screen);
    screen.remove::<Playback>().discard::<Recording>().discard::<Shading>();
}

impl Shading {
    fn at(&self, step: u32, is_over: bool) -> Overlay {
        let data = self.data.clone();
        if self.is_heat {
            Overlay::Heat { data, step, is_over }
        } else {
            Overlay::Cleaning { data, step, is_over }
        }
    }
}

impl Playback {
    /// The number of steps in the timeline. When stepping by move there are two more than the moves: one in
    /// which the car cleans its start, and one in which it stops.
    fn length(&self, car_run: &CarRun) -> u32 {
        if self.by_move { car_run.end.moves + 2 } else { car_run.end.step }
    }

    fn moment(&self, car_run: &CarRun, step: u32) -> CarMoment {
        if self.by_move && step > 0 { car_run.after_move(step - 1) } else { car_run.at(step) }
    }
}

/// The components that say how far the car's run has been played. `recording` is `None` until the run has been
/// recorded.
#[derive(QueryData)]
pub struct PlaybackState {
    pub playback: &'static Playback,
    pub timeline: &'static Timeline,
    pub recording: Option<&'static Recording>,
}

impl PlaybackStateItem<'_, '_> {
    /// The moment that is shown, or that the car is on its way to.
    pub fn now(&self) -> Option<CarMoment> {
        Some(self.playback.moment(&self.recording?.car_run, self.timeline.step()))
    }

    pub fn end(&self) -> Option<CarMoment> {
        Some(self.recording?.car_run.end)
    }
}

/// Restarts the timeline and records the run again whenever the screen's board is set.
fn record(
    on: On<Insert, DrawnSetup>,
    mut screens: Query<(&DrawnSetup, Option<&ShownCones>, &mut Timeline, &mut Overlay), With<Playback>>,
    mut commands: Commands,
) {
    let Ok((DrawnSetup(Setup::Sandbox(sandbox)), cones, mut timeline, mut overlay)) =
        screens.get_mut(on.entity)
    else {
        return;
    };
    timeline.restart(1);
    *overlay = Overlay::None;
    let sandbox = sandbox.clone();
    let cones = cones.map(|cones| cones.to_vec()).unwrap_or_default();
    let mut screen = commands.entity(on.entity);
    screen.redraw::<LookedAt, Outline>(None).discard::<Shading>();
    screen.compute(|meter| async move {
        let car_run = CarRun::among_cones(&sandbox, &cones, &meter).await;
        Recording { car_run: Arc::new(car_run) }
    });
}

/// Gives the timeline its real length once the run is recorded. If the player skipped to the end while
/// waiting, the timeline moves to the real end.
fn fit_the_timeline(on: On<Insert, Recording>, mut screens: Query<(&Playback, &Recording, &mut Timeline)>) {
    if let Ok((playback, recording, mut timeline)) = screens.get_mut(on.entity) {
        let step = if timeline.is_over() { u32::MAX } else { 0 };
        timeline.rescale(playback.length(&recording.car_run), step);
    }
}

/// Starts building the [`Shading`] if the screen has none, or has the wrong kind.
fn build_shading(
    mut screens: Query<
        (Entity, &Playback, &Recording, Option<&Shading>, &mut Overlay),
        Without<Pending<Shading>>,
    >,
    mut commands: Commands,
) {
    for (screen, playback, recording, shading, mut overlay) in &mut screens {
        let is_heat = playback.shows_heat;
        if shading.is_some_and(|shading| shading.is_heat == is_heat) {
            continue;
        }
        *overlay = Overlay::None;
        let car_run = recording.car_run.clone();
        commands.entity(screen).compute(move |meter| async move {
            let data = if is_heat {
                overlay_data::visits(&car_run, &meter).await
            } else {
                overlay_data::cleaning(&car_run, &meter).await
            };
            Shading { data, is_heat }
        });
    }
}

/// Holds the timeline until the shading is ready, and while the player is in the middle of a stroke, painting
/// the board or dragging the car.
fn hold_timeline(
    screens: Query<(Entity, Has<Shading>, Option<&Painting>, Has<Held>), With<Playback>>,
    mut commands: Commands,
) {
    for (screen, is_shaded, painting, is_held) in &screens {
        let must_wait = !is_shaded || painting.is_some_and(Painting::is_mid_stroke);
        if must_wait && !is_held {
            commands.entity(screen).try_insert(Held);
        } else if is_held && !must_wait {
            commands.entity(screen).try_remove::<Held>();
        }
    }
}

fn offer(screen: Single<(&Playback, &mut Offers), (With<Timeline>, With<InSight>)>) {
    let (playback, mut offers) = screen.into_inner();
    offers.add_switch(HEAT, PlaybackToggle::Heat, playback.shows_heat);
    offers.add_switch(GRAIN, PlaybackToggle::StepSize, playback.by_move);
}

fn toggle(
    on: On<Do<PlaybackToggle>>,
    mut screens: Query<(&mut Playback, &mut Timeline, Option<&Recording>)>,
) {
    let Ok((mut playback, mut timeline, recording)) = screens.get_mut(on.screen) else { return };
    match (&on.action, recording) {
        (PlaybackToggle::Heat, _) => playback.shows_heat = !playback.shows_heat,
        (PlaybackToggle::StepSize, None) => playback.by_move = !playback.by_move,
        (PlaybackToggle::StepSize, Some(Recording { car_run })) => {
            timeline.catch_up();
            let now = playback.moment(car_run, timeline.step());
            playback.by_move = !playback.by_move;
            let step = if timeline.is_over() {
                u32::MAX
            } else if playback.by_move && now.step > 0 {
                now.moves + 1
            } else {
                now.step
            };
            timeline.rescale(playback.length(car_run), step);
        }
    }
}

/// Plays the brush's sound when the timeline's advance has cleaned exactly one cell.
fn sound_the_brush(
    mut advanced: MessageReader<Advanced>,
    screens: Query<(&Playback, &Recording)>,
    mut cues: MessageWriter<Cue>,
) {
    for &Advanced { screen, from, to } in advanced.read() {
        if let Ok((playback, Recording { car_run })) = screens.get(screen)
            && playback.moment(car_run, to).cleaned == playback.moment(car_run, from).cleaned + 1
        {
            cues.write(Cue::Brush);
        }
    }
}

/// Draws the current moment of the run: the car, the cell that it looked at, and the shading.
fn draw(
    screen: Single<
        (Entity, &Playback, &Timeline, &Recording, &Shading, &Actor, Has<Celebration>, &mut Overlay),
        (
            Or<(Changed<Playback>, Changed<Timeline>, Added<Shading>, Added<InSight>, Added<Celebration>)>,
            With<InSight>,
        ),
    >,
    mut cars: Query<(&mut DrawnCar, &mut Placement)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (screen, playback, timeline, Recording { car_run }, shading, actor, is_celebrating, mut overlay) =
        screen.into_inner();
    let (step, part) = timeline.drawn(clock.tick);
    let (from, now) = (playback.moment(car_run, step), playback.moment(car_run, timeline.step()));
    if let Ok((mut car, mut placement)) = cars.get_mut(actor.0) {
        placement.stance = Stance::between(from.car.pose, now.car.pose, ease(part));
        car.is_reversing = now.car.last == Some(Rule::Reverse);
    }
    let before = if is_celebrating && timeline.is_over() { None } else { now.step.checked_sub(1) };
    let looked_at = before.map(|before| Outline::cell(car_run.at(before).car.looks_at(), Tone::Attention));
    commands.entity(screen).redraw::<LookedAt, _>(looked_at);

    let step = if part < 0.5 { from.step } else { now.step };
    *overlay = shading.at(step, timeline.is_over());
}

/// Takes the path of the last run off the board, for when it is no longer the path that the car would take.
pub fn forget_the_last_run(screen: &mut EntityCommands) {
    screen.discard::<Recording>().discard::<Shading>().insert(Overlay::None);
}

/// On a screen with no timeline, shades the board as it was at the end of the last run.
fn draw_last_path(
    screen: Single<
        (&Recording, &Shading, &mut Overlay),
        (Without<Timeline>, Or<(Added<Shading>, Changed<DrawnSetup>)>),
    >,
) {
    let (recording, shading, mut overlay) = screen.into_inner();
    *overlay = shading.at(recording.car_run.end.step, true);
}
