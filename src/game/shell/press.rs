//! Handles a [`Press`]: of the verbs that a key or a button could mean, does the first that the top screen
//! offers.

use bevy::prelude::*;

use super::action::{Action, Do};
use super::notices::{Notices, Question};
use super::verb::{Offers, Press};
use super::work::Working;

pub fn plugin(app: &mut App) {
    app.add_observer(do_first_on_offer);
}

fn do_first_on_offer(
    on: On<Do<Press>>,
    mut screens: Query<(&Offers, Option<&mut Working>)>,
    mut notices: ResMut<Notices>,
    mut question: ResMut<Question>,
    mut commands: Commands,
) {
    let Do { screen, action: press } = on.event();
    let Ok((offers, working)) = screens.get_mut(*screen) else { return };
    // The player cannot see the progress dialog yet, so the press is meant for the screen that will follow
    // it.
    if let Some(mut working) = working
        && !working.is_seen()
    {
        working.hold(press.clone());
        return;
    }
    let Some(action) = press.0.iter().find_map(|&verb| offers.action(verb)) else { return };
    // Ordinary notices are about the previous action, so they are removed. Warnings stay.
    notices.keep_only_warnings();
    question.take_answer();
    let (action, screen): (Action, Entity) = (action.clone(), *screen);
    commands.queue(move |world: &mut World| action.trigger(world, screen));
}
