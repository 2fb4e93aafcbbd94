//! Opens the Settings dialog, rebinds keys, and plays a sample sound when the volume changes.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use crate::game::profile::{ChangeStored, Locale, Stored};
use crate::game::shell::{
    Act, AwaitsKey, BACK, Bind, Close, Do, InSight, Keymap, Navigate, Notify, Offers, Screen, Settle,
    Settling, Verb,
};
use crate::game::sound::Cue;
use crate::store::settings::Settings;
use crate::text::say;

pub const SETTINGS: Verb = Verb::new("do-settings", "F2");

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(await_key).add_observer(bind).add_systems(
        Settle,
        (
            play_sample_of_new_volume.in_set(Settling::Follow),
            offer_everywhere.in_set(Settling::OfferEverywhere),
            offer.in_set(Settling::Offer),
        ),
    );
}

/// The state of the Settings dialog.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Preferences"))]
pub struct SettingsDialog {
    /// The verb that is being rebound, while the dialog waits for its new key.
    pub binding: Option<Verb>,
    /// The volume and the mute setting as they last were, so that a change to either can be noticed.
    loudness: (u8, bool),
}

/// Opens the dialog.
#[derive(Clone, Debug)]
struct Show;

/// Starts waiting for the verb's new key, or stops if the dialog is already waiting for it.
#[derive(Clone, Debug)]
pub struct AwaitKey(pub Verb);

impl Act for Show {}
impl Act for AwaitKey {}

fn offer_everywhere(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Dialog {
            offers.add(SETTINGS, Show);
        }
    }
}

fn offer(mut offers: Single<&mut Offers, With<SettingsDialog>>) {
    offers.add(SETTINGS, Close);
    offers.main = Some(BACK);
}

fn open(_: On<Do<Show>>, settings: Res<Stored<Settings>>, mut commands: Commands) {
    commands.open(SettingsDialog { binding: None, loudness: (settings.volume, settings.muted) });
}

fn await_key(on: On<Do<AwaitKey>>, mut dialogs: Query<&mut SettingsDialog>, mut commands: Commands) {
    let Ok(mut dialog_state) = dialogs.get_mut(on.screen) else { return };
    let AwaitKey(verb) = on.action;
    if dialog_state.binding == Some(verb) {
        dialog_state.binding = None;
        commands.entity(on.screen).remove::<AwaitsKey>();
    } else {
        dialog_state.binding = Some(verb);
        commands.entity(on.screen).insert(AwaitsKey);
    }
}

/// Binds the pressed key to the verb that was waiting for one, and tells the player of other verbs with that
/// key.
fn bind(
    on: On<Do<Bind>>,
    mut dialogs: Query<&mut SettingsDialog>,
    keymap: Res<Keymap>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Ok(mut dialog_state) = dialogs.get_mut(on.screen) else { return };
    let Some(verb) = dialog_state.binding.take() else { return };
    commands.entity(on.screen).remove::<AwaitsKey>();
    let Bind(chord) = on.action;
    // Esc cancels the rebinding. It cannot be bound, because it must always mean Back.
    if chord.key == Key::Escape {
        return;
    }
    commands.change(move |settings: &mut Settings| {
        settings.keys.insert(verb.id.to_owned(), chord.stored());
    });
    let others: Vec<String> =
        keymap.verbs(chord).filter(|&other| other != verb).map(|other| locale.say(other)).collect();
    if !others.is_empty() {
        commands.notify(say!("key-shared", key = keymap.name(chord), others = others.join(", ")));
    }
}

/// Plays a sound when the volume changes, so that the player can hear how loud it is.
fn play_sample_of_new_volume(
    mut dialog_state: Single<&mut SettingsDialog>,
    settings: Res<Stored<Settings>>,
    mut cues: MessageWriter<Cue>,
) {
    let loudness = (settings.volume, settings.muted);
    if dialog_state.loudness != loudness {
        dialog_state.loudness = loudness;
        cues.write(Cue::Win);
    }
}
