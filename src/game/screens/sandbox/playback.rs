//! The car's run on the timeline. It starts again whenever its screen's board changes.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::tables;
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

pub const HEAT: Verb = Verb::new("do-heat", "M");

pub fn plugin(app: &mut App) {
    app.add_job::<Recording>()
        .add_job::<Shading>()
        .add_observer(record)
        .add_observer(fit_the_timeline)
        .add_observer(switch)
        .add_systems(Settle, ((shade, hold).chain().in_set(Settling::Follow), offer.in_set(Settling::Offer)))
        .add_systems(Update, (sound_the_brush, describe, leave_the_path).in_set(Phase::Describe));
}

/// How the run is shown. On a screen with no [`Timeline`], the last run lies whole on the board.
#[derive(Component, Default)]
#[require(FollowsActor)]
pub struct Playback {
    /// Whether a step is a whole move, and not one rule.
    pub by_move: bool,
    pub shows_heat: bool,
}

/// The whole run.
#[derive(Component)]
pub struct Recording {
    pub tour: Arc<CarRun>,
}

/// What the board is shaded from. Only the kind on show is kept, since each can take 67 MB.
#[derive(Component)]
struct Shading {
    data: CellData,
    is_heat: bool,
}

/// The outline on the cell that the car's last rule looked at.
#[derive(Component, Default)]
struct LookedAt;

#[derive(Clone, Debug)]
enum Switch {
    Heat,
    Grain,
}

impl Act for Switch {}

/// What a screen needs for the car to run on its next [`DrawnSetup`].
pub fn playback(setup: &Setup) -> impl Bundle + use<> {
    (Playback::default(), Timeline::new(1, (setup.board().area() as u32 / 20).max(8)))
}

/// Takes the timeline off a screen, and leaves the car's path.
pub fn park(screen: &mut EntityCommands) {
    screen.remove::<Timeline>().redraw::<LookedAt, Outline>(None);
}

/// Takes the run off a screen.
pub fn stop(screen: &mut EntityCommands) {
    park(screen);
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
    /// By move, the first step cleans the start and the last one stops.
    fn length(&self, tour: &CarRun) -> u32 {
        if self.by_move { tour.end.moves + 2 } else { tour.end.step }
    }

    fn moment(&self, tour: &CarRun, step: u32) -> CarMoment {
        if self.by_move && step > 0 { tour.after_move(step - 1) } else { tour.at(step) }
    }
}

/// A run, as far as it has been played.
#[derive(QueryData)]
pub struct Played {
    pub playback: &'static Playback,
    pub timeline: &'static Timeline,
    pub recording: Option<&'static Recording>,
}

impl PlayedItem<'_, '_> {
    /// The moment that is shown, or that the car is on its way to.
    pub fn now(&self) -> Option<CarMoment> {
        Some(self.playback.moment(&self.recording?.tour, self.timeline.step()))
    }

    pub fn end(&self) -> Option<CarMoment> {
        Some(self.recording?.tour.end)
    }
}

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
    let (sandbox, cones) = (sandbox.clone(), cones.map(|cones| cones.to_vec()).unwrap_or_default());
    commands
        .entity(on.entity)
        .redraw::<LookedAt, Outline>(None)
        .discard::<Shading>()
        .compute(|meter| async move { Recording { tour: Arc::new(CarRun::among_cones(&sandbox, &cones, &meter).await) } });
}

/// A timeline that was sent to its end while the run was being recorded goes to the real end.
fn fit_the_timeline(on: On<Insert, Recording>, mut screens: Query<(&Playback, &Recording, &mut Timeline)>) {
    if let Ok((playback, recording, mut timeline)) = screens.get_mut(on.entity) {
        let step = if timeline.is_over() { u32::MAX } else { 0 };
        timeline.rescale(playback.length(&recording.tour), step);
    }
}

fn shade(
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
        let tour = recording.tour.clone();
        commands.entity(screen).compute(move |meter| async move {
            let data = if is_heat {
                tables::visits(&tour, &meter).await
            } else {
                tables::cleaning(&tour, &meter).await
            };
            Shading { data, is_heat }
        });
    }
}

/// The car waits for its shading, and while it is being dragged or the road under it painted.
fn hold(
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
    offers.add_switch(HEAT, Switch::Heat, playback.shows_heat);
    offers.add_switch(GRAIN, Switch::Grain, playback.by_move);
}

fn switch(on: On<Do<Switch>>, mut screens: Query<(&mut Playback, &mut Timeline, Option<&Recording>)>) {
    let Ok((mut playback, mut timeline, recording)) = screens.get_mut(on.screen) else { return };
    match (&on.action, recording) {
        (Switch::Heat, _) => playback.shows_heat = !playback.shows_heat,
        (Switch::Grain, None) => playback.by_move = !playback.by_move,
        (Switch::Grain, Some(Recording { tour })) => {
            timeline.catch_up();
            let now = playback.moment(tour, timeline.step());
            playback.by_move = !playback.by_move;
            let step = if timeline.is_over() {
                u32::MAX
            } else if playback.by_move && now.step > 0 {
                now.moves + 1
            } else {
                now.step
            };
            timeline.rescale(playback.length(tour), step);
        }
    }
}

fn sound_the_brush(
    mut advanced: MessageReader<Advanced>,
    screens: Query<(&Playback, &Recording)>,
    mut cues: MessageWriter<Cue>,
) {
    for &Advanced { screen, from, to } in advanced.read() {
        if let Ok((playback, Recording { tour })) = screens.get(screen)
            && playback.moment(tour, to).cleaned == playback.moment(tour, from).cleaned + 1
        {
            cues.write(Cue::Brush);
        }
    }
}

fn describe(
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
    let (screen, playback, timeline, Recording { tour }, shading, actor, is_celebrating, mut overlay) =
        screen.into_inner();
    let (step, part) = timeline.drawn(clock.tick);
    let (from, now) = (playback.moment(tour, step), playback.moment(tour, timeline.step()));
    if let Ok((mut car, mut placement)) = cars.get_mut(actor.0) {
        placement.stance = Stance::between(from.car.pose, now.car.pose, ease(part));
        car.is_reversing = now.car.last == Some(Rule::Reverse);
    }
    let before = if is_celebrating && timeline.is_over() { None } else { now.step.checked_sub(1) };
    let looked_at = before.map(|before| Outline::cell(tour.at(before).car.looks_at(), Tone::Attention));
    commands.entity(screen).redraw::<LookedAt, _>(looked_at);

    let step = if part < 0.5 { from.step } else { now.step };
    *overlay = shading.at(step, timeline.is_over());
}

fn leave_the_path(
    screen: Single<
        (&Recording, &Shading, &mut Overlay),
        (Without<Timeline>, Or<(Added<Shading>, Changed<DrawnSetup>)>),
    >,
) {
    let (recording, shading, mut overlay) = screen.into_inner();
    *overlay = shading.at(recording.tour.end.step, true);
}
