//! Quitting. Everything is stored first, and if that fails the player is asked whether to quit anyway.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::stored::{Documents, Storing};
use crate::game::platform::ABILITIES;
use crate::game::shell::{
    Act, Confirm, Do, InSight, Navigate, Notices, Offers, Phase, QUIT, Settle, Settling, StoreUnfinished,
};
use crate::text::say;

pub fn plugin(app: &mut App) {
    // This runs whatever made the app exit, and is the last chance to store anything.
    app.add_systems(Last, store_everything.run_if(on_message::<AppExit>).after(ExitSystems))
        .add_systems(Update, store_everything.run_if(may_end_without_warning).in_set(Phase::Rest));
    if ABILITIES.can_quit {
        app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
            .add_systems(
                Settle,
                quit_once_stored.run_if(any_with_component::<QuitQuestion>).in_set(Settling::Follow),
            )
            .add_observer(quit);
    }
}

#[derive(Clone, Debug)]
enum Quit {
    /// Store everything, and ask before quitting if that fails.
    Safely,
    /// Quit even though something is not stored.
    Anyway,
}

impl Act for Quit {}

/// Marks the dialog that asks whether to quit with work that is not stored.
#[derive(Component)]
struct QuitQuestion;

fn offer(mut screens: Query<&mut Offers, With<InSight>>) {
    for mut offers in &mut screens {
        offers.add(QUIT, Quit::Safely);
    }
}

fn quit(on: On<Do<Quit>>, mut commands: Commands) {
    match on.action {
        Quit::Safely => {
            commands.run_system_cached(store_everything);
            commands.run_system_cached(quit_or_ask);
        }
        Quit::Anyway => {
            commands.write_message(AppExit::Success);
        }
    }
}

fn store_everything(mut commands: Commands) {
    commands.run_schedule(StoreUnfinished);
    commands.run_system_cached(|mut documents: Documents, mut notices: ResMut<Notices>| {
        notices.report(documents.retry());
    });
}

/// True if the app might be about to end without warning. On macOS, Cmd+Q and the Dock's Quit end it with no
/// `AppExit` and no further frame. But just before either, the Cmd key goes down or the window loses the
/// keyboard focus.
fn may_end_without_warning(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
) -> bool {
    keys.read().filter(|key| key.logical_key == Key::Super).count() + focus_lost.read().count() > 0
}

fn quit_or_ask(storing: Storing, mut commands: Commands) {
    if storing.has_unstored() {
        let question =
            Confirm::new(say!("quit-question"), say!("quit-anyway"), Quit::Anyway).also_agreed_by(QUIT);
        commands.open((question, QuitQuestion));
    } else {
        commands.write_message(AppExit::Success);
    }
}

/// Quits if a retry manages to store everything while the question is open, since there is nothing left to
/// lose.
fn quit_once_stored(storing: Storing, mut exits: MessageWriter<AppExit>) {
    if !storing.has_unstored() {
        exits.write(AppExit::Success);
    }
}
