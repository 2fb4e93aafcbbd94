//! Changing the settings, and keeping the keymap, the language and the speed of animations in line with them.

use bevy::prelude::*;

use super::stored::{ChangeStored, Stored};
use crate::game::platform::{MessagesArrived, Places};
use crate::game::shell::{Act, Clock, Do, Keymap, Settle, Settling, Verbs};
use crate::store::Document;
use crate::store::settings::Settings;
use crate::text::{Language, Phrase};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keymap>()
        .init_resource::<Locale>()
        .add_systems(PreStartup, apply_settings)
        .add_systems(
            Settle,
            apply_settings.run_if(resource_changed::<Stored<Settings>>).in_set(Settling::Follow),
        )
        .add_observer(|_: On<Do<MessagesArrived>>, mut locale: ResMut<Locale>| locale.set_changed())
        .add_observer(configure);
}

/// The language of the interface.
#[derive(Resource, Default, PartialEq)]
pub struct Locale(pub Language);

impl Locale {
    /// Puts `phrase` into words in this language.
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.0.say(&phrase.into())
    }
}

/// The action that changes the settings to these.
#[derive(Clone, Debug)]
pub struct Configure(pub Box<Settings>);

impl Act for Configure {}

fn configure(on: On<Do<Configure>>, settings: Res<Stored<Settings>>, mut commands: Commands) {
    // Only the fields that differ from this window's settings are stored, so that a change made to another
    // field in another window is kept.
    let shown = Settings::clone(&settings);
    let wanted = on.action.0.clone();
    commands.change(move |stored: &mut Settings| stored.merge(&shown, &wanted));
}

fn apply_settings(
    settings: Res<Stored<Settings>>,
    places: Res<Places>,
    verbs: Res<Verbs>,
    mut keymap: ResMut<Keymap>,
    mut locale: ResMut<Locale>,
    mut clock: ResMut<Clock>,
) {
    *keymap = Keymap::new(verbs.iter(), &settings.keys, places.is_apple);
    let tag = settings.language.as_deref().or(places.language.as_deref());
    locale.set_if_neq(Locale(Language::chosen(tag)));
    clock.tick.pace = settings.pace();
}
