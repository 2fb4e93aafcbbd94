//! Offers the Next verb on a level. It goes to the pack's next level, unless the screen has a `NextOverride` that
//! says what comes next.

use bevy::prelude::*;

use crate::game::shell::{GoTo, InSight, NEXT, Offers, OpenLevel, OpenLevels, Screen, Settle, Settling};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere));
}

fn offer(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Board {
            continue;
        }
        if let Some(next_override) = levels.next_override() {
            offers.add(NEXT, next_override.action.clone());
        } else if let Some(next) = levels.played().and_then(OpenLevel::next) {
            offers.add(NEXT, GoTo(Box::new(next)));
        }
    }
}
