//! Time as animations take it, and what keeps the window from sleeping.

use bevy::prelude::*;

use super::schedule::Phase;

/// A slow frame moves animations on by no more than this many seconds.
const LONGEST_TICK: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<Awake>()
        .add_systems(Update, (begin_tick.in_set(Phase::Read), stay_awake_while_moving.in_set(Phase::Draw)));
}

/// Time since the last frame.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    pub seconds: f32,
    /// The animation speed that the player chose: infinite for none.
    pub pace: f32,
}

impl Tick {
    pub fn is_animated(self) -> bool {
        self.pace.is_finite()
    }

    /// How far to advance something that exists only to be watched.
    pub fn animated(self) -> f32 {
        if self.is_animated() { self.seconds * self.pace } else { f32::MAX }
    }
}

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
    /// Says that something has further to go, and needs another frame.
    pub fn keep_moving(&mut self) {
        self.is_moving = true;
    }

    /// Moves `part` towards 0 or 1, all the way in `seconds`, and gives it. The first time, it is there at once.
    pub fn glide(&mut self, part: &mut Option<f32>, to_one: bool, seconds: f32) -> f32 {
        let target = f32::from(u8::from(to_one));
        let stride = (self.tick.animated() / seconds).min(1.0);
        let new = part.map_or(target, |old| target.clamp(old - stride, old + stride));
        if new != target {
            self.keep_moving();
        }
        *part.insert(new)
    }

    /// How long it has been since the last action.
    pub fn idle_seconds(&self) -> f32 {
        self.idle_seconds
    }

    pub(super) fn note_an_action(&mut self) {
        self.idle_seconds = 0.0;
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }
}

/// How many more frames to draw before the window sleeps.
#[derive(Resource)]
pub struct Awake {
    frames: u8,
}

/// The first frames wait for shaders and fonts to load.
impl Default for Awake {
    fn default() -> Self {
        Self { frames: 12 }
    }
}

impl Awake {
    /// A change takes a frame to be laid out, and more for the camera or a scrolled panel to follow.
    pub fn stay(&mut self) {
        self.frames = self.frames.max(5);
    }

    pub fn is_over(&self) -> bool {
        self.frames == 0
    }

    /// Counts off a frame, and says whether another is due.
    pub fn count_frame(&mut self) -> bool {
        self.frames = self.frames.saturating_sub(1);
        self.frames > 0
    }
}

fn begin_tick(time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    // The time that the window slept belongs to no animation.
    clock.tick.seconds = if clock.is_moving { time.delta_secs().min(LONGEST_TICK) } else { 0.0 };
    clock.is_moving = false;
    clock.idle_seconds += time.delta_secs();
}

fn stay_awake_while_moving(clock: Res<Clock>, mut awake: ResMut<Awake>) {
    if clock.is_moving {
        awake.stay();
    }
}
