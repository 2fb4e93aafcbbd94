//! Plays the session's cues.

mod synth;

use std::collections::VecDeque;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::Step;
use super::action::{Cue, Effect};
use super::session::Session;

/// The most sounds at once. With no sound device none ever ends, so the oldest must be let go.
const VOICES: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Show));
}

fn play(
    mut effects: MessageReader<Effect>,
    session: Res<Session>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Cue, Handle<AudioSource>>>,
    mut voices: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    let settings = &session.cx.profile.settings;
    // Of the cues of one frame only the last is played, since together they would be a loud click.
    let cues =
        effects.read().filter_map(|effect| if let Effect::Sound(cue) = effect { Some(*cue) } else { None });
    let Some(cue) = cues.last().filter(|_| !settings.muted) else { return };
    let source =
        made.entry(cue).or_insert_with(|| sources.add(AudioSource { bytes: synth::wav(cue).into() }));
    let volume = Volume::Linear((f32::from(settings.volume.min(100)) / 100.0).powi(2));
    voices.push_back(
        commands.spawn((AudioPlayer(source.clone()), PlaybackSettings::ONCE.with_volume(volume))).id(),
    );
    let spare = voices.len().saturating_sub(VOICES);
    voices.drain(..spare).for_each(|voice| commands.entity(voice).despawn());
}
