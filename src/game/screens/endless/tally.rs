//! The tally of Endless, which counts the puzzles won and those won at par. This file shows it, lets the
//! player reset it, and makes Next lead to the following round.

use bevy::prelude::*;

use super::generating::OpenNewPuzzle;
use super::round::Round;
use crate::game::profile::Results;
use crate::game::shell::{
    Act, Confirm, Do, InSight, Navigate, NextOverride, Offers, OpenLevel, OpenLevels, Screen, Settle,
    Settling, Subtitle, Verb,
};
use crate::store::resume::Tally;
use crate::text::say;

pub const NEW_TALLY: Verb = Verb::new("do-new-tally", "F7");

pub fn plugin(app: &mut App) {
    app.add_observer(ask_to_begin_again).add_systems(
        Settle,
        (set_next_and_subtitle.in_set(Settling::Follow), offer.in_set(Settling::OfferEverywhere)),
    );
}

/// Asks whether to reset the tally and start again at the round's first difficulty.
#[derive(Clone, Debug)]
struct BeginAgain(Round);

impl Act for BeginAgain {}

fn offer(
    levels: OpenLevels,
    rounds: Query<&Round>,
    mut screens: Query<(&Screen, &mut Offers), With<InSight>>,
) {
    let Some(&round) = levels.screen().and_then(|screen| rounds.get(screen).ok()) else { return };
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && round.tally != Tally::default() {
            offers.add(NEW_TALLY, BeginAgain(round));
        }
    }
}

fn ask_to_begin_again(on: On<Do<BeginAgain>>, mut commands: Commands) {
    let BeginAgain(round) = on.action;
    let afresh = OpenNewPuzzle(Round { tally: Tally::default(), ..round });
    commands.open(Confirm::new(say!("new-tally-question", tally = round.tally), NEW_TALLY.into(), afresh));
}

/// Makes Next generate the following round's puzzle, and shows the tally under the level's name. Both depend
/// on the result of this puzzle, so they are set again whenever the results change.
fn set_next_and_subtitle(
    screens: Query<(Entity, Ref<OpenLevel>, &Round)>,
    results: Results,
    mut commands: Commands,
) {
    for (screen, open, round) in &screens {
        if !open.is_changed() && !results.are_changed() {
            continue;
        }
        let after = round.after(&open, &results);
        let remark = if after.stage().difficulty() != round.stage().difficulty() {
            say!("endless-goes-up", tally = after.tally, difficulty = after.stage().difficulty())
        } else if after.stage() > round.stage() {
            say!("endless-adds-a-machine", tally = after.tally)
        } else {
            after.tally.into()
        };
        let next_override = NextOverride {
            action: OpenNewPuzzle(after).into(),
            label: say!("next-puzzle"),
            remark: Some(remark),
        };
        let subtitle = Subtitle(say!("two-parts", first = round.stage().difficulty(), second = after.tally));
        commands.entity(screen).try_insert((next_override, subtitle));
    }
}
