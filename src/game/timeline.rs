//! Play, pause, step, scrub and speed, for anything that happens in numbered steps.

use std::sync::Arc;

use super::action::{Action, Cue, Pointer};
use super::route::Route;
use super::scene::Trail;
use super::session::{Context, Tick};
use super::verb::Verb;
use crate::picture::{Stance, ease};
use crate::rules::Run;

/// Steps a second. Past the last, it is instant.
const SPEEDS: [u32; 9] = [1, 2, 4, 8, 16, 64, 256, 4096, 65536];

#[derive(Clone, Debug)]
pub struct Timeline {
    length: u32,
    /// What is drawn, in steps. It is fractional between two.
    position: f64,
    /// Where a paused timeline is gliding to.
    target: u32,
    playing: bool,
    speed: usize,
}

impl Timeline {
    /// Playing from the start, at about `steps_a_second`.
    pub fn new(length: u32, steps_a_second: u32) -> Self {
        let speed = SPEEDS.partition_point(|&speed| speed < steps_a_second).min(SPEEDS.len() - 1);
        Self { length, position: 0.0, target: 0, playing: length > 0, speed }
    }

    /// A step for each command, fast enough that a long run does not drag.
    pub fn of_run(run: &Run) -> Self {
        Self::new(run.count(), (run.count() / 40).clamp(2, 16))
    }

    pub fn length(&self) -> u32 {
        self.length
    }

    /// The step that is drawn, or that is under way.
    pub fn step(&self) -> u32 {
        self.position.ceil() as u32
    }

    /// The last whole step, and the part of the next one that is drawn.
    pub fn between(&self) -> (u32, f32) {
        (self.position as u32, self.position.fract() as f32)
    }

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

    /// Ends a glide, so that every step that has been asked for is taken.
    pub fn catch_up(&mut self) {
        self.position = self.target.into();
    }

    /// Pauses on a step at once.
    pub fn seek(&mut self, step: u32) {
        self.playing = false;
        self.rescale(self.length, step);
    }

    /// Takes another length, at `step` of it, and goes on playing if it was.
    pub fn rescale(&mut self, length: u32, step: u32) {
        (self.length, self.target) = (length, step.min(length));
        self.position = self.target.into();
    }

    /// Plays from the start, at the same speed.
    pub fn restart(&mut self, length: u32) {
        self.rescale(length, 0);
        self.playing = true;
    }

    pub fn offers(verb: Verb) -> bool {
        use Verb::*;
        matches!(verb, PlayPause | StepBack | StepOn | ToStart | ToEnd | Slower | Faster)
    }

    pub fn perform(&mut self, verb: Verb) {
        match verb {
            Verb::PlayPause if self.playing => self.playing = false,
            Verb::PlayPause if self.target == self.length => self.restart(self.length),
            Verb::PlayPause => self.playing = true,
            Verb::StepOn => (self.target, self.playing) = (self.length.min(self.target + 1), false),
            Verb::StepBack => (self.target, self.playing) = (self.target.saturating_sub(1), false),
            Verb::ToStart => self.seek(0),
            Verb::ToEnd => self.seek(self.length),
            Verb::Slower => self.speed = self.speed.saturating_sub(1),
            Verb::Faster => self.speed = SPEEDS.len().min(self.speed + 1),
            _ => {}
        }
    }

    /// Takes a scrub, a swipe, or a click on a step's row.
    pub fn handle(&mut self, action: &Action) {
        match *action {
            Action::Seek(part) => self.seek((part * f64::from(self.length)).round() as u32),
            Action::Pick(row) => self.seek(row as u32 + 1),
            Action::Pointer(Pointer::Swipe(swipe)) => {
                self.perform(if swipe.x < 0.0 { Verb::StepBack } else { Verb::StepOn });
            }
            _ => {}
        }
    }

    /// Returns whether it is still moving.
    pub fn tick(&mut self, tick: Tick) -> bool {
        if self.playing {
            let steps = self.speed().map_or(f64::MAX, |speed| f64::from(speed) * f64::from(tick.seconds));
            self.position = (self.position + steps).min(self.length.into());
            (self.target, self.playing) = (self.step(), !self.is_over());
        } else {
            let gap = f64::from(self.target) - self.position;
            let stride = f64::from(tick.animated()) * (5.0 * gap.abs().ceil());
            self.position =
                if stride >= gap.abs() { self.target.into() } else { self.position + stride.copysign(gap) };
        }
        self.playing || self.position != f64::from(self.target)
    }

    /// Ticks, and sounds each command of `run` as it begins.
    pub fn drive(&mut self, run: &Run, tick: Tick, cx: &mut Context) -> bool {
        let before = self.step();
        let is_moving = self.tick(tick);
        if let Some(&command) = run.commands().get(before as usize).filter(|_| self.step() == before + 1) {
            cx.sound(Cue::Command(command));
        }
        is_moving
    }

    /// What to draw: [`Self::between`], or whole steps only where animations are off.
    pub fn drawn(&self, cx: &Context) -> (u32, f32) {
        if cx.profile.settings.pace().is_finite() { self.between() } else { (self.step(), 0.0) }
    }

    /// The robot and its trail, where each step is a command of `run`.
    pub fn picture(&self, run: &Run, route: &Arc<Route>, cx: &Context) -> (Stance, Trail) {
        let (step, part) = self.drawn(cx);
        let pose = |step: u32| run.poses().get(step as usize).copied().unwrap_or(run.pose());
        let robot = Stance::between(pose(step), pose(step + 1), ease(part));
        (robot, Trail::behind(route, step as usize + 1, robot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(timeline: &mut Timeline, verbs: &[Verb], seconds: f32) -> (u32, bool) {
        verbs.iter().for_each(|&verb| timeline.perform(verb));
        let moving = timeline.tick(Tick { seconds, pace: 1.0 });
        (timeline.step(), moving)
    }

    #[test]
    fn quick_steps_all_count_and_stop_at_the_ends() {
        let timeline = &mut Timeline::new(5, 2);
        assert_eq!(after(timeline, &[Verb::StepOn; 3], 1.0), (3, false));
        assert_eq!(after(timeline, &[Verb::StepOn; 9], 1.0), (5, false));
        assert_eq!(after(timeline, &[Verb::StepBack; 9], 1.0), (0, false));
    }

    #[test]
    fn it_plays_at_its_speed_up_to_instant_and_again_from_the_end() {
        let timeline = &mut Timeline::new(1_000_000, 2);
        assert_eq!(after(timeline, &[], 1.5), (3, true));
        assert_eq!(after(timeline, &[Verb::Faster; 20], 0.0), (1_000_000, false));
        assert_eq!(
            after(timeline, &[[Verb::Slower; 20].as_slice(), &[Verb::PlayPause]].concat(), 2.0),
            (2, true)
        );
    }
}
