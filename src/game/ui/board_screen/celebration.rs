//! The timing of the animation after a win: the card slides in, and then the stars land one by one.
//!
//! The animation decides nothing. The result was stored when the winning key was pressed, and every key works
//! while it plays.

use bevy::prelude::*;

use crate::game::shell::{Clock, InSight, Phase};
use crate::game::sound::Cue;

/// The start and the duration of each part of the animation, in seconds.
const CARD: (f32, f32) = (0.25, 0.35);
const STARS: [(f32, f32); 3] = [(0.55, 0.22), (0.85, 0.22), (1.15, 0.22)];
const END: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance.in_set(Celebrating).in_set(Phase::React));
}

/// The system set that advances a [`Celebration`]. A system that starts one should run before it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Celebrating;

#[derive(Component)]
pub struct Celebration {
    seconds: f32,
    /// The number of stars that play a sound as they land.
    chimes: u8,
}

impl Celebration {
    pub fn new(chimes: u8) -> Self {
        Self { seconds: 0.0, chimes }
    }

    fn part(&self, (start, length): (f32, f32)) -> f32 {
        ((self.seconds - start) / length).max(0.0)
    }

    /// How far the card has slid in, from 0 to 1.
    pub fn card(&self) -> f32 {
        self.part(CARD).min(1.0)
    }

    /// The progress of each star. It falls from 0 to 1, and swells and settles from 1 to 2.
    pub fn stars(&self) -> [f32; 3] {
        STARS.map(|star| self.part(star).min(2.0))
    }
}

fn advance(
    mut celebration: Single<&mut Celebration, With<InSight>>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    if celebration.seconds >= END {
        return;
    }
    let before = celebration.stars();
    celebration.seconds = (celebration.seconds + clock.tick.animated()).min(END);
    clock.keep_moving();
    for (star, (before, now)) in (0..celebration.chimes).zip(before.into_iter().zip(celebration.stars())) {
        if before < 1.0 && now >= 1.0 {
            cues.write(Cue::Star(star));
        }
    }
}
