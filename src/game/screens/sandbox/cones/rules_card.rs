//! The switch that shows the car's five rules beside the board. They are put away at first, because a new player
//! learns more from watching the car than from reading them.

use bevy::prelude::*;

use super::placing::Cones;
use crate::game::shell::{Act, Do, InSight, Offers, Settle, Settling, Verb};

pub const CAR_RULES: Verb = Verb::new("do-car-rules", "W");

pub fn plugin(app: &mut App) {
    app.add_observer(switch).add_systems(Settle, offer.in_set(Settling::Offer));
}

/// Marks a screen of Cones that is showing the rules.
#[derive(Component)]
pub struct ShowsRules;

#[derive(Clone, Debug)]
struct ShowRules(bool);

impl Act for ShowRules {}

fn offer(screen: Single<(Has<ShowsRules>, &mut Offers), (With<Cones>, With<InSight>)>) {
    let (shows_rules, mut offers) = screen.into_inner();
    offers.add_switch(CAR_RULES, ShowRules(!shows_rules), shows_rules);
}

fn switch(on: On<Do<ShowRules>>, mut commands: Commands) {
    if on.action.0 {
        commands.entity(on.screen).insert(ShowsRules);
    } else {
        commands.entity(on.screen).remove::<ShowsRules>();
    }
}
