//! A timeline, which lets the player play, pause, step and scrub through anything that happens in numbered
//! steps.
//!
//! A screen gets the verbs for that by having a [`Timeline`] component, and reads the component to know what
//! to draw.

use bevy::prelude::*;

use super::board::Pointer;
use super::shell::{Act, Clock, Do, InSight, Offers, Phase, Settle, Settling, Tick, Verb};
use crate::rules::Run;

pub const PLAY_PAUSE: Verb = Verb::new("do-play-pause", "Space");
pub const STEP_BACK: Verb = Verb::new("do-step-back", "Left PageUp").repeating();
pub const STEP_ON: Verb = Verb::new("do-step-on", "Right PageDown").repeating();
pub const TO_START: Verb = Verb::new("do-to-start", "Home");
pub const TO_END: Verb = Verb::new("do-to-end", "End");
pub const SLOWER: Verb = Verb::new("do-slower", "Down");
pub const FASTER: Verb = Verb::new("do-faster", "Up");
/// Switches between two sizes of step, such as one pose and one wave of a search. Screens that have two offer
/// this verb themselves.
pub const GRAIN: Verb = Verb::new("do-grain", "G");

/// The speeds, in steps a second. One place past the end of this list means that playing is instant.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 16, 64, 256, 4096, 65536];

pub fn plugin(app: &mut App) {
    app.add_message::<Advanced>()
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_systems(Update, advance.in_set(Phase::Animate))
        .add_observer(control)
        .add_observer(swipe);
}

#[derive(Clone, Copy, Debug)]
pub enum TimelineControl {
    PlayPause,
    StepBack,
    StepOn,
    ToStart,
    ToEnd,
    Slower,
    Faster,
    /// Pauses at this fraction of the timeline's length, from 0 to 1.
    Scrub(f64),
    /// Pauses at this step.
    Seek(u32),
}

impl Act for TimelineControl {}

/// Sent when a timeline moves to another step as time passes. A jump, such as a seek, does not send it.
#[derive(Message)]
pub struct Advanced {
    pub screen: Entity,
    pub from: u32,
    pub to: u32,
}

/// Marks a screen whose timeline must stand still for now, even if it is playing.
#[derive(Component)]
pub struct Held;

#[derive(Component, Clone, Debug)]
pub struct Timeline {
    length: u32,
    /// The position that is drawn, in steps. It has a fraction while moving between two steps.
    position: f64,
    /// The step that `position` is moving towards. After a single step is asked for, `position` glides here.
    target: u32,
    playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Timeline {
    /// A timeline that is playing from the start, at the first of [`SPEEDS`] that is at least
    /// `steps_a_second`.
    pub fn new(length: u32, steps_a_second: u32) -> Self {
        let speed = SPEEDS.partition_point(|&speed| speed < steps_a_second).min(SPEEDS.len() - 1);
        Self { length, position: 0.0, target: 0, playing: length > 0, speed }
    }

    /// A timeline with a step for each command of `run`. A longer run plays faster.
    pub fn of_run(run: &Run) -> Self {
        Self::new(run.count(), (run.count() / 40).clamp(2, 16))
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// The current step. Between two steps, this is the later one.
    pub fn step(&self) -> u32 {
        self.position.ceil() as u32
    }

    /// The number of whole steps that are done, and the fraction of the next.
    pub fn between(&self) -> (u32, f32) {
        (self.position as u32, self.position.fract() as f32)
    }

    /// The position as a fraction of the length, from 0 to 1.
    pub fn part(&self) -> f32 {
        (self.position / f64::from(self.length.max(1))) as f32
    }

    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_over(&self) -> bool {
        self.position >= f64::from(self.length)
    }

    /// Steps a second, or `None` for instant.
    pub fn speed(&self) -> Option<u32> {
        SPEEDS.get(self.speed).copied()
    }

    /// Jumps to the step that the timeline is gliding towards.
    pub fn catch_up(&mut self) {
        self.position = self.target.into();
    }

    /// Jumps to `step`, and pauses.
    pub fn seek(&mut self, step: u32) {
        self.playing = false;
        self.rescale(self.length, step);
    }

    /// Changes the length and jumps to `step`, without pausing.
    pub fn rescale(&mut self, length: u32, step: u32) {
        self.length = length;
        self.target = step.min(length);
        self.position = self.target.into();
    }

    /// Plays from the start, at the same speed.
    pub fn restart(&mut self, length: u32) {
        self.rescale(length, 0);
        self.playing = true;
    }

    pub fn perform(&mut self, control: TimelineControl) {
        match control {
            TimelineControl::PlayPause if self.playing => self.playing = false,
            TimelineControl::PlayPause if self.target == self.length => self.restart(self.length),
            TimelineControl::PlayPause => self.playing = true,
            TimelineControl::StepOn => self.glide_to(self.target + 1),
            TimelineControl::StepBack => self.glide_to(self.target.saturating_sub(1)),
            TimelineControl::ToStart => self.seek(0),
            TimelineControl::ToEnd => self.seek(self.length),
            TimelineControl::Slower => self.speed = self.speed.saturating_sub(1),
            TimelineControl::Faster => self.speed = SPEEDS.len().min(self.speed + 1),
            TimelineControl::Scrub(part) => self.seek((part * f64::from(self.length)).round() as u32),
            TimelineControl::Seek(step) => self.seek(step),
        }
    }

    fn glide_to(&mut self, step: u32) {
        self.target = step.min(self.length);
        self.playing = false;
    }

    /// Advances the timeline by one frame. Returns true if it is still moving.
    pub fn tick(&mut self, tick: Tick) -> bool {
        if self.playing {
            let steps = self.speed().map_or(f64::MAX, |speed| f64::from(speed) * f64::from(tick.seconds));
            self.position = (self.position + steps).min(self.length.into());
            self.target = self.step();
            self.playing = !self.is_over();
        } else {
            let gap = f64::from(self.target) - self.position;
            let stride = f64::from(tick.animated()) * (5.0 * gap.abs().ceil());
            self.position =
                if stride >= gap.abs() { self.target.into() } else { self.position + stride.copysign(gap) };
        }
        self.is_moving()
    }

    pub fn is_moving(&self) -> bool {
        self.playing || self.position != f64::from(self.target)
    }

    /// The position to draw, in the form of [`Self::between`]. When animations are off, it is always a whole
    /// step.
    pub fn drawn(&self, tick: Tick) -> (u32, f32) {
        if tick.is_animated() { self.between() } else { (self.step(), 0.0) }
    }
}

fn offer(mut offers: Single<&mut Offers, (With<Timeline>, With<InSight>)>) {
    offers.add(PLAY_PAUSE, TimelineControl::PlayPause);
    offers.add(STEP_BACK, TimelineControl::StepBack);
    offers.add(STEP_ON, TimelineControl::StepOn);
    offers.add(TO_START, TimelineControl::ToStart);
    offers.add(TO_END, TimelineControl::ToEnd);
    offers.add(SLOWER, TimelineControl::Slower);
    offers.add(FASTER, TimelineControl::Faster);
    offers.main = Some(PLAY_PAUSE);
}

fn control(on: On<Do<TimelineControl>>, mut timelines: Query<&mut Timeline>) {
    if let Ok(mut timeline) = timelines.get_mut(on.screen) {
        timeline.perform(on.action);
    }
}

fn swipe(on: On<Do<Pointer>>, mut timelines: Query<&mut Timeline>) {
    if let Pointer::Swipe(swipe) = on.action
        && let Ok(mut timeline) = timelines.get_mut(on.screen)
    {
        timeline.perform(if swipe.x < 0.0 { TimelineControl::StepBack } else { TimelineControl::StepOn });
    }
}

fn advance(
    screen: Single<(Entity, &mut Timeline), (With<InSight>, Without<Held>)>,
    mut clock: ResMut<Clock>,
    mut advanced: MessageWriter<Advanced>,
) {
    let (screen, mut timeline) = screen.into_inner();
    if !timeline.is_moving() {
        return;
    }
    let from = timeline.step();
    if timeline.tick(clock.tick) {
        clock.keep_moving();
    }
    if timeline.step() != from {
        advanced.write(Advanced { screen, from, to: timeline.step() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(timeline: &mut Timeline, verbs: &[TimelineControl], seconds: f32) -> (u32, bool) {
        for &verb in verbs {
            timeline.perform(verb);
        }
        let moving = timeline.tick(Tick { seconds, pace: 1.0 });
        (timeline.step(), moving)
    }

    #[test]
    fn quick_steps_all_count_and_stop_at_the_ends() {
        let timeline = &mut Timeline::new(5, 2);
        assert_eq!(after(timeline, &[TimelineControl::StepOn; 3], 1.0), (3, false));
        assert_eq!(after(timeline, &[TimelineControl::StepOn; 9], 1.0), (5, false));
        assert_eq!(after(timeline, &[TimelineControl::StepBack; 9], 1.0), (0, false));
    }

    #[test]
    fn it_plays_at_its_speed_up_to_instant_and_again_from_the_end() {
        let timeline = &mut Timeline::new(1_000_000, 2);
        assert_eq!(after(timeline, &[], 1.5), (3, true));
        assert_eq!(after(timeline, &[TimelineControl::Faster; 20], 0.0), (1_000_000, false));
        assert_eq!(
            after(
                timeline,
                &[[TimelineControl::Slower; 20].as_slice(), &[TimelineControl::PlayPause]].concat(),
                2.0
            ),
            (2, true)
        );
    }
}
