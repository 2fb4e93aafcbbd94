//! The tally, and the round that follows from how a puzzle went.

use bevy::prelude::*;

use super::dealing::Deal;
use crate::game::profile::Results;
use crate::game::shell::{OpenLevel, Round, Sequel, Settle, Settling, Subtitle};
use crate::rules::Stars;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, lead_on.in_set(Settling::Follow));
}

/// The puzzle counts by its best result, so winning it twice counts once. One that is passed over counts nothing.
pub fn round_after(open: &OpenLevel, results: &Results) -> Option<Round> {
    let mut round = open.round()?;
    if let Some(best) = results.best(&open.level, &open.key) {
        let is_at_par = best.stars == Stars::ALL && !best.assisted;
        round.tally.solved = round.tally.solved.saturating_add(1);
        round.tally.at_par = round.tally.at_par.saturating_add(is_at_par.into());
    }
    Some(round)
}

fn lead_on(screens: Query<(Entity, Ref<OpenLevel>)>, results: Results, mut commands: Commands) {
    for (screen, open) in screens.iter().filter(|(_, open)| open.is_changed() || results.are_changed()) {
        let (Some(round), Some(after)) = (open.round(), round_after(&open, &results)) else { continue };
        let remark = if after.rung().difficulty() != round.rung().difficulty() {
            say!("endless-goes-up", tally = after.tally, difficulty = after.rung().difficulty())
        } else if after.rung() > round.rung() {
            say!("endless-adds-a-machine", tally = after.tally)
        } else {
            after.tally.into()
        };
        let sequel = Sequel { action: Deal(after).into(), label: say!("next-puzzle"), remark: Some(remark) };
        let subtitle = Subtitle(say!("two-parts", first = round.rung().difficulty(), second = after.tally));
        commands.entity(screen).try_insert((sequel, subtitle));
    }
}
