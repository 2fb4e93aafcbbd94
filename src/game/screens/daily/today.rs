//! Today's date, and the player's results on the daily puzzles.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use jiff::civil::Date;

use crate::game::platform;
use crate::game::profile::{Results, Stored};
use crate::game::shell::{Act, Phase};
use crate::store::days::Days;
use crate::store::progress::Best;

/// Updates [`Today`] from the system's clock once a second. Tests leave this plugin out, and set the date
/// themselves.
pub fn clock_plugin(app: &mut App) {
    let follow = |mut today: ResMut<Today>| *today = Today::default();
    app.add_systems(Update, follow.run_if(on_real_timer(Duration::from_secs(1))).in_set(Phase::Read));
}

/// The current date. Read this and not the system's clock, so that tests can set the date.
#[derive(Resource)]
pub struct Today(pub Date);

impl Default for Today {
    fn default() -> Self {
        Self(platform::today())
    }
}

/// Opens the puzzle of a date.
#[derive(Clone, Copy, Debug)]
pub struct PlayDaily(pub Date);

impl Act for PlayDaily {}

/// Reads today's date, the best result of each day, and the streak.
#[derive(SystemParam)]
pub struct DailyResults<'w, 's> {
    today: Res<'w, Today>,
    pub(super) days: Res<'w, Stored<Days>>,
    pub(super) results: Results<'w, 's>,
}

impl DailyResults<'_, '_> {
    pub fn today(&self) -> Date {
        self.today.0
    }

    pub fn best(&self, date: Date) -> Option<Best> {
        let level = self.days.level(date)?;
        self.results.best(&level, &level.setup.key())
    }

    pub fn streak(&self) -> usize {
        self.days.streak(self.today())
    }
}
