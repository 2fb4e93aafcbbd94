//! The tally, and the round that follows from how a puzzle went.

use bevy::prelude::*;

use super::dealing::Deal;
use crate::game::profile::{Change, Results};
use crate::game::shell::{
    Act, Confirm, Do, InSight, LevelStarted, Navigate, Offers, OpenLevel, OpenLevels, Round, Screen, Sequel,
    Settle, Settling, Subtitle, Verb,
};
use crate::store::resume::{Resume, Tally};
use crate::text::say;

pub const NEW_TALLY: Verb = Verb::new("do-new-tally", "F7");

pub fn plugin(app: &mut App) {
    app.add_observer(bookmark_at_once)
        .add_observer(ask_to_begin_again)
        .add_systems(Settle, (lead_on.in_set(Settling::Follow), offer.in_set(Settling::OfferEverywhere)));
}

/// The puzzle counts by its best result, so winning it twice counts once. One that is passed over counts nothing.
pub fn round_after(open: &OpenLevel, results: &Results) -> Option<Round> {
    let mut round = open.round()?;
    if let Some(best) = results.best(&open.level, &open.key) {
        let is_at_par = best.is_at_par() && !best.assisted;
        round.tally.solved = round.tally.solved.saturating_add(1);
        round.tally.at_par = round.tally.at_par.saturating_add(is_at_par.into());
    }
    Some(round)
}

/// A generated puzzle has no file, so it and the tally are stored as soon as it is dealt.
fn bookmark_at_once(on: On<LevelStarted>, levels: Query<&OpenLevel>, mut commands: Commands) {
    if let Ok(open) = levels.get(on.screen)
        && open.round().is_some()
    {
        let bookmark = open.bookmark(false);
        commands.change(move |resume: &mut Resume| resume.mark(bookmark.clone()));
    }
}

#[derive(Clone, Debug)]
struct BeginAgain(Round);

impl Act for BeginAgain {}

fn offer(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    let Some(round) = levels.current().and_then(OpenLevel::round) else { return };
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && round.tally != Tally::default() {
            offers.add(NEW_TALLY, BeginAgain(round));
        }
    }
}

fn ask_to_begin_again(on: On<Do<BeginAgain>>, mut commands: Commands) {
    let BeginAgain(round) = on.action;
    let afresh = Deal(Round { tally: Tally::default(), ..round });
    commands.open(Confirm::new(say!("new-tally-question", tally = round.tally), NEW_TALLY.into(), afresh));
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
