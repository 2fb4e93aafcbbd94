//! The time step for animations, and the countdown that decides when the window may sleep.
//!
//! To save power, the window draws no frames while nothing changes. An animation must therefore call
//! [`Clock::keep_moving`] in every frame until it ends, and any other change that needs drawing calls
//! [`Awake::stay`].

use bevy::prelude::*;

use super::schedule::Phase;

/// The most seconds by which one frame advances an animation, however slow the frame was.
const LONGEST_TICK: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<Awake>()
        .add_systems(Update, (begin_tick.in_set(Phase::Read), stay_awake_while_moving.in_set(Phase::Draw)));
}

/// The time step of the current frame.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    /// Real seconds since the last frame, or 0 if nothing was animating in that frame.
    pub seconds: f32,
    /// The animation speed from the settings, where 1 is normal. It is infinite if animations are off.
    pub pace: f32,
}

impl Tick {
    /// False if the player has turned animations off.
    pub fn is_animated(self) -> bool {
        self.pace.is_finite()
    }

    /// The seconds by which to advance an animation at the chosen speed. With animations off this is huge, so
    /// that the animation jumps to its end.
    pub fn animated(self) -> f32 {
        if self.is_animated() { self.seconds * self.pace } else { f32::MAX }
    }
}

/// The time step for animations, and whether any animation is running.
#[derive(Resource)]
pub struct Clock {
    pub tick: Tick,
    is_moving: bool,
    idle_seconds: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { tick: Tick { seconds: 0.0, pace: 1.0 }, is_moving: false, idle_seconds: f32::INFINITY }
    }
}

impl Clock {
    /// Reports that an animation has not finished, and so needs another frame.
    pub fn keep_moving(&mut self) {
        self.is_moving = true;
    }

    /// Moves `part` one frame's step towards 1 if `to_one`, or else towards 0, and returns its new value.
    /// Going the whole way takes `seconds`. If `part` is `None`, it jumps straight to the target.
    pub fn glide(&mut self, part: &mut Option<f32>, to_one: bool, seconds: f32) -> f32 {
        let target = f32::from(u8::from(to_one));
        let stride = (self.tick.animated() / seconds).min(1.0);
        let new = part.map_or(target, |old| target.clamp(old - stride, old + stride));
        if new != target {
            self.keep_moving();
        }
        *part.insert(new)
    }

    /// The seconds since the last action was applied.
    pub fn idle_seconds(&self) -> f32 {
        self.idle_seconds
    }

    pub(super) fn note_an_action(&mut self) {
        self.idle_seconds = 0.0;
    }

    /// True if anything has called [`Self::keep_moving`] so far in this frame.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }
}

/// How many more frames to draw before the window sleeps.
#[derive(Resource)]
pub struct Awake {
    frames: u8,
}

/// The window starts with extra frames, because shaders and fonts take some frames to load.
impl Default for Awake {
    fn default() -> Self {
        Self { frames: 12 }
    }
}

impl Awake {
    /// Keeps the window awake for a few more frames. A change takes one frame to be laid out, and the camera
    /// or a scrolled panel takes more to follow it.
    pub fn stay(&mut self) {
        self.frames = self.frames.max(5);
    }

    /// True if the countdown has run out, so the window may sleep.
    pub fn is_over(&self) -> bool {
        self.frames == 0
    }

    /// Counts one frame as drawn, and returns true if another is needed.
    pub fn count_frame(&mut self) -> bool {
        self.frames = self.frames.saturating_sub(1);
        self.frames > 0
    }
}

fn begin_tick(time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    // If nothing was animating, the window may have slept since the last frame. That time must not count, or
    // an animation that starts in this frame would skip its beginning.
    clock.tick.seconds = if clock.is_moving { time.delta_secs().min(LONGEST_TICK) } else { 0.0 };
    clock.is_moving = false;
    clock.idle_seconds += time.delta_secs();
}

fn stay_awake_while_moving(clock: Res<Clock>, mut awake: ResMut<Awake>) {
    if clock.is_moving {
        awake.stay();
    }
}
