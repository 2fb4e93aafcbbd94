//! Offers to play the run or the cones that came in a level's share code. They are kept with the level, so
//! the player can watch them at any time.

use bevy::prelude::*;

use super::requests::Watch;
use crate::game::profile::Par;
use crate::game::shell::{InSight, Keymap, LevelStarted, Notify, Offers, OpenLevel, Settle, Settling, Verb};
use crate::level::Answer;
use crate::text::say;

pub const WATCH_SHARED: Verb = Verb::new("do-watch-shared", "F8");

pub fn plugin(app: &mut App) {
    app.add_observer(mention).add_systems(Settle, offer.in_set(Settling::Offer));
}

/// The answer that came with the open level, unless the level is only being tested or graded.
fn attempt(open: &OpenLevel) -> Option<&Answer> {
    if open.is_played() { open.slot()?.attempt.as_ref() } else { None }
}

/// Tells the player that a run came with this level. Only levels from a list of several need the notice,
/// because opening a single code offers its run at once.
fn mention(on: On<LevelStarted>, levels: Query<&OpenLevel>, keymap: Res<Keymap>, mut commands: Commands) {
    if levels.get(on.screen).is_ok_and(|open| attempt(open).is_some() && open.pack().is_several()) {
        commands.notify(say!("run-came-with-it", key = keymap.key(WATCH_SHARED)));
    }
}

fn offer(screen: Single<(&OpenLevel, &mut Offers), (With<Par>, With<InSight>)>) {
    let (open, mut offers) = screen.into_inner();
    if let Some(answer) = attempt(open) {
        offers.add(WATCH_SHARED, Watch { answer: answer.clone(), agreed: false });
    }
}
