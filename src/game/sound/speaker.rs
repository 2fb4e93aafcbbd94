//! Plays the cues.

use std::collections::VecDeque;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::cues::Cue;
use super::synth;
use crate::game::profile::Stored;
use crate::game::shell::Phase;
use crate::store::settings::Settings;

/// The most sounds at once. With no sound device none ever ends, so the oldest must be let go.
const VOICES: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Phase::Draw));
}

fn play(
    mut cues: MessageReader<Cue>,
    settings: Res<Stored<Settings>>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Cue, Handle<AudioSource>>>,
    mut voices: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    // Of the cues of one frame only the last is played, since together they would be a loud click.
    let Some(&cue) = cues.read().last() else { return };
    if settings.muted {
        return;
    }
    let source =
        made.entry(cue).or_insert_with(|| sources.add(AudioSource { bytes: synth::wav(cue).into() }));
    let volume = Volume::Linear((f32::from(settings.volume.min(100)) / 100.0).powi(2));
    let voice = commands.spawn((AudioPlayer(source.clone()), PlaybackSettings::ONCE.with_volume(volume)));
    voices.push_back(voice.id());
    if voices.len() > VOICES
        && let Some(oldest) = voices.pop_front()
    {
        commands.entity(oldest).despawn();
    }
}
