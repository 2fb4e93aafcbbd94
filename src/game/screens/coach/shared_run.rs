//! Offers to play the run or the cones that came in a level's share code. They are stored under the level's key, so
//! the player can watch them at any time, however they open the level again.

use bevy::prelude::*;

use super::requests::{WATCH_SHARED, Watch};
use super::review::Review;
use crate::game::profile::{ChangeStored, MayBeWon, Stored};
use crate::game::shell::{
    Do, InSight, Keymap, LevelStarted, Notify, Offers, OpenLevel, OpenLevels, Settle, Settling,
};
use crate::level::Answer;
use crate::store::resume::Resume;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(recall).add_observer(keep).add_systems(Settle, offer.in_set(Settling::Offer));
}

/// The answer that came with the level on this screen.
#[derive(Component)]
struct SharedAnswer(Answer);

/// Finds the answer that came with a level that is starting, now or on an earlier visit. Only a level from a list of
/// several needs the notice, because opening a single code offers its run at once.
fn recall(
    on: On<LevelStarted>,
    levels: Query<&OpenLevel>,
    resume: Res<Stored<Resume>>,
    keymap: Res<Keymap>,
    mut commands: Commands,
) {
    let Some(open) = levels.get(on.screen).ok().filter(|open| open.is_played()) else { return };
    let in_the_pack = open.slot().and_then(|slot| slot.attempt.clone());
    if in_the_pack.is_some() && open.pack().is_several() {
        commands.notify(say!("run-came-with-it", key = keymap.key(WATCH_SHARED)));
    }
    if let Some(answer) = in_the_pack.or_else(|| resume.shared.get(&open.key)?.answer()) {
        commands.entity(on.screen).insert(SharedAnswer(answer));
    }
}

/// Stores an answer as soon as it is offered to the player, whether or not they then watch it.
fn keep(on: On<Do<Watch>>, levels: Query<&OpenLevel>, mut commands: Commands) {
    let Some(open) = levels.get(on.screen).ok().filter(|open| open.is_played()) else { return };
    commands.entity(on.screen).insert(SharedAnswer(on.action.answer.clone()));
    if let Some(stored) = on.action.answer.stored(&open.level.setup) {
        let key = open.key.clone();
        commands.change(move |resume: &mut Resume| {
            resume.shared.insert(key.clone(), stored.clone());
        });
    }
}

/// Offers the answer on the level's own screen, and on the review that follows a win there.
fn offer(
    screen: Single<(Entity, &mut Offers, Option<&Review>), (MayBeWon, With<InSight>)>,
    levels: OpenLevels,
    answers: Query<&SharedAnswer>,
) {
    let (screen, mut offers, review) = screen.into_inner();
    let holder = if review.is_some_and(Review::is_won) { levels.screen() } else { Some(screen) };
    if let Some(SharedAnswer(answer)) = holder.and_then(|holder| answers.get(holder).ok()) {
        offers.add(WATCH_SHARED, Watch { answer: answer.clone(), agreed: false });
    }
}
