//! Plays the cues on the system's default output device, and follows that when it changes.
//!
//! Bevy's own audio opens one device at start-up and cannot switch to another, so its sound would stay on
//! headphones that have been unplugged. This uses `rodio` directly, the library that Bevy's audio is built
//! on.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player};

use super::cues::Cue;
use super::synth;
use crate::game::profile::Stored;
use crate::game::shell::Phase;
use crate::store::settings::Settings;

/// The most sounds that can play at once. Starting another stops the oldest.
const VOICES: usize = 6;

pub fn plugin(app: &mut App) {
    app.insert_non_send(Speaker::open()).add_systems(Update, play.in_set(Phase::Draw));
}

/// An open output device, which was the system's default at the time it was opened.
struct Speaker {
    device: Option<DeviceId>,
    /// `None` if there is no device, or if opening it failed.
    sink: Option<MixerDeviceSink>,
    /// Set by the audio thread when the device is disconnected or its stream becomes invalid.
    has_gone: Arc<AtomicBool>,
    voices: Voices,
}

fn default_device() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

impl Speaker {
    fn open() -> Self {
        let has_gone = Arc::new(AtomicBool::new(false));
        let flag = has_gone.clone();
        let note_the_loss = move |error: StreamError| {
            if matches!(error, StreamError::DeviceNotAvailable | StreamError::StreamInvalidated) {
                flag.store(true, Relaxed);
            }
        };
        let builder = DeviceSinkBuilder::from_default_device();
        let mut sink = builder
            .and_then(|builder| builder.with_error_callback(note_the_loss).open_sink_or_fallback())
            .ok();
        if let Some(sink) = &mut sink {
            sink.log_on_drop(false);
        }
        Self { device: default_device(), sink, has_gone, voices: Voices::default() }
    }

    fn is_outdated(&self) -> bool {
        self.has_gone.load(Relaxed) || self.device != default_device()
    }
}

/// The sounds that are playing, oldest first.
#[derive(Default)]
struct Voices(VecDeque<Player>);

impl Voices {
    fn start(&mut self, mixer: &Mixer, sound: SamplesBuffer, volume: f32) {
        let player = Player::connect_new(mixer);
        player.set_volume(volume);
        player.append(sound);
        self.0.retain(|player| !player.empty());
        self.0.push_back(player);
        if self.0.len() > VOICES {
            self.0.pop_front();
        }
    }

    fn set_volume(&self, volume: f32) {
        for player in &self.0 {
            player.set_volume(volume);
        }
    }
}

/// The amplitude for the volume setting. The setting is squared so that its steps sound evenly spaced.
fn volume(settings: &Settings) -> f32 {
    if settings.muted { 0.0 } else { (f32::from(settings.volume.min(100)) / 100.0).powi(2) }
}

fn sound_of(cue: Cue) -> SamplesBuffer {
    SamplesBuffer::new(NonZero::<u16>::MIN, synth::RATE, synth::samples(cue))
}

fn play(
    mut cues: MessageReader<Cue>,
    settings: Res<Stored<Settings>>,
    mut speaker: NonSendMut<Speaker>,
    mut made: Local<HashMap<Cue, SamplesBuffer>>,
) {
    if settings.is_changed() {
        speaker.voices.set_volume(volume(&settings));
    }
    // Only the last cue of a frame is played, since several starting together would make a loud click.
    let Some(&cue) = cues.read().last() else { return };
    if settings.muted {
        return;
    }
    if speaker.is_outdated() {
        // Close the old stream first, because some devices cannot be opened twice.
        speaker.sink = None;
        *speaker = Speaker::open();
    }
    let Speaker { sink: Some(sink), voices, .. } = &mut *speaker else { return };
    voices.start(sink.mixer(), made.entry(cue).or_insert_with(|| sound_of(cue)).clone(), volume(&settings));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_volume_reaches_a_sound_that_is_playing() {
        let (mixer, mut output) = rodio::mixer::mixer(NonZero::<u16>::MIN, synth::RATE);
        let mut loudest =
            || output.by_ref().take(4000).skip(1000).fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        let mut voices = Voices::default();
        voices.start(&mixer, sound_of(Cue::Par), 1.0);
        assert!(loudest() > 0.05);
        voices.set_volume(volume(&Settings { muted: true, ..default() }));
        assert_eq!(loudest(), 0.0);
        voices.set_volume(1.0);
        assert!(loudest() > 0.05);
    }
}
