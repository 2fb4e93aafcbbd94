//! The order of a win: the robot arrives, the card comes in, and the stars land one by one.
//!
//! It is only watched. The result was stored when the key was pressed, and every key works meanwhile.

use bevy::prelude::*;

use super::verdict::Review;
use crate::game::board::{Actor, Arrived, Motion, ShownRun};
use crate::game::shell::{Clock, InSight, Phase};
use crate::game::sound::Cue;
use crate::game::timeline::Timeline;
use crate::rules::Stars;

/// In seconds from the arrival, when each thing starts and how long it takes.
const CARD: (f32, f32) = (0.25, 0.35);
const STARS: [(f32, f32); 3] = [(0.55, 0.22), (0.85, 0.22), (1.15, 0.22)];
const END: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (begin, go_on).chain().in_set(Phase::React));
}

/// On a review whose robot has been seen to arrive.
#[derive(Component, Default)]
pub struct Celebration {
    seconds: f32,
}

impl Celebration {
    fn part(&self, (start, length): (f32, f32)) -> f32 {
        ((self.seconds - start) / length).max(0.0)
    }

    /// How far the card has come in, from 0 to 1.
    pub fn card(&self) -> f32 {
        self.part(CARD).min(1.0)
    }

    /// How far each star has fallen. It lands at 1, and is still from 2.
    pub fn stars(&self) -> [f32; 3] {
        STARS.map(|star| self.part(star).min(2.0))
    }
}

fn begin(
    screen: Single<(Entity, &Review, &ShownRun, &Timeline, &Actor), (With<InSight>, Without<Celebration>)>,
    robots: Query<&Motion>,
    mut arrivals: MessageWriter<Arrived>,
    mut commands: Commands,
) {
    let (screen, review, run, timeline, actor) = *screen;
    let has_arrived =
        timeline.is_over() && !timeline.is_moving() && robots.get(actor.0).is_ok_and(Motion::is_still);
    if has_arrived && let Some(stars) = review.stars {
        arrivals.write(Arrived { screen, goal: run.pose().cell, stars });
        commands.entity(screen).insert(Celebration::default());
    }
}

fn go_on(
    screen: Single<(&Review, &mut Celebration), With<InSight>>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    let (review, mut celebration) = screen.into_inner();
    if celebration.seconds >= END {
        return;
    }
    let before = celebration.stars();
    celebration.seconds = (celebration.seconds + clock.tick.animated()).min(END);
    clock.keep_moving();
    let earned = review.stars.map_or(0, Stars::count);
    for (star, (before, now)) in (0..earned).zip(before.into_iter().zip(celebration.stars())) {
        if before < 1.0 && now >= 1.0 && !review.is_full {
            cues.write(Cue::Star(star));
        }
    }
}
