//! Switches full screen on and off. On the desktop it is a stored setting. In a browser the game can only ask
//! for it, and the browser can end it at any time, so it is not stored.

use bevy::prelude::*;

use crate::game::platform::{ABILITIES, FullScreen, Request};
use crate::game::profile::{ChangeStored, Stored};
use crate::game::shell::{Act, Do, FollowUp, InSight, Offers, Settle, Settling, Verb};
use crate::store::settings::Settings;

pub const FULL_SCREEN: Verb = Verb::new("do-full-screen", "F11");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere)).add_observer(switch);
    if !ABILITIES.is_a_page {
        app.add_systems(Settle, follow_the_setting.in_set(Settling::Follow));
    }
}

/// Turns full screen on or off.
#[derive(Clone, Debug)]
pub struct FillScreen(pub bool);

impl Act for FillScreen {}

fn offer(now: Res<FullScreen>, mut screens: Query<&mut Offers, With<InSight>>) {
    if *now != FullScreen::Unavailable {
        for mut offers in &mut screens {
            offers.add(FULL_SCREEN, FillScreen(*now == FullScreen::Off));
        }
    }
}

fn switch(on: On<Do<FillScreen>>, mut commands: Commands) {
    let FillScreen(is_wanted) = on.action;
    if ABILITIES.is_a_page {
        commands.then(Request::FullScreen(is_wanted));
    } else {
        commands.change(move |settings: &mut Settings| settings.full_screen = is_wanted);
    }
}

fn follow_the_setting(settings: Res<Stored<Settings>>, mut now: ResMut<FullScreen>) {
    now.set_if_neq(if settings.full_screen { FullScreen::On } else { FullScreen::Off });
}
