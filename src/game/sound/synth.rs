//! Generates the samples of each sound effect.
//!
//! A sound is a list of notes, which are added together. A note is a sine wave with a little of its octave,
//! mixed with low-pass filtered noise. Its loudness rises over 5 ms and then decays to zero, so that it
//! neither starts nor ends with a click.

use std::f32::consts::TAU;
use std::num::NonZero;

use super::cues::Cue;
use crate::rules::Command;
use crate::search::generate::Dice;

/// The sample rate, in hertz.
pub const RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// A plucked tone that slides from one pitch to another.
struct Note {
    /// When the note starts, in seconds from the start of the sound.
    at: f32,
    seconds: f32,
    /// The pitch at the start and at the end, in semitones from the A above middle C.
    pitches: (f32, f32),
    /// The share of noise in the note, from 0 for a pure tone to 1 for only hiss.
    noise: f32,
}

fn notes(cue: Cue) -> Vec<Note> {
    let slide =
        |seconds: f32, pitches: (f32, f32), noise: f32| vec![Note { at: 0.0, seconds, pitches, noise }];
    let run = |pitches: &[f32], gap: f32, seconds: f32| {
        let note = |(index, &pitch): (usize, &f32)| Note {
            at: gap * index as f32,
            seconds,
            pitches: (pitch, pitch),
            noise: 0.0,
        };
        pitches.iter().enumerate().map(note).collect()
    };
    match cue {
        Cue::Command(Command::TurnLeft) => slide(0.1, (0.0, -4.0), 0.1),
        Cue::Command(Command::TurnRight) => slide(0.1, (-4.0, 0.0), 0.1),
        // One rising beep for each cell, so that Go 1, Go 2 and Go 3 can be told apart by ear.
        Cue::Command(go) => run(&[-9.0, -5.0, -2.0][..go.cells() as usize], 0.06, 0.12),
        Cue::Bump => slide(0.2, (-19.0, -31.0), 0.3),
        // Two hoots of two pitches that clash.
        Cue::Horn => [0.0, 0.16]
            .into_iter()
            .flat_map(|at| {
                [-2.0, -1.0].map(|pitch| Note { at, seconds: 0.15, pitches: (pitch, pitch), noise: 0.05 })
            })
            .collect(),
        Cue::Broken => run(&[-20.0, -21.0, -26.0], 0.07, 0.07),
        // A low, quick rattle, like rollers.
        Cue::Belt => run(&[-17.0, -14.0, -17.0, -14.0, -17.0, -14.0, -17.0], 0.05, 0.07),
        Cue::Turntable => slide(0.3, (-7.0, 12.0), 0.15),
        Cue::Grate => slide(0.55, (7.0, -5.0), 0.92),
        Cue::Parcel => run(&[10.0, 17.0], 0.08, 0.2),
        // The click of the switch, and then the gates sliding.
        Cue::Gates => vec![
            Note { at: 0.0, seconds: 0.04, pitches: (19.0, 19.0), noise: 0.4 },
            Note { at: 0.07, seconds: 0.35, pitches: (-24.0, -12.0), noise: 0.45 },
        ],
        Cue::Undo => slide(0.13, (-2.0, -14.0), 0.0),
        Cue::Win => run(&[3.0, 7.0, 10.0], 0.1, 0.4),
        Cue::Par => run(&[3.0, 7.0, 10.0, 15.0, 19.0, 22.0, 27.0], 0.075, 0.6),
        Cue::Star(star) => {
            run(&[15.0, 27.0].map(|pitch| pitch + [0.0, 4.0, 7.0][usize::from(star)]), 0.03, 0.45)
        }
        Cue::Brush => slide(0.09, (0.0, 0.0), 1.0),
    }
}

pub fn samples(cue: Cue) -> Vec<f32> {
    let count = |seconds: f32| (seconds * RATE.get() as f32) as usize;
    let (mut samples, mut dice) = (Vec::new(), Dice::new(0));
    for Note { at, seconds, pitches: (from, to), noise } in notes(cue) {
        samples.resize(samples.len().max(count(at) + count(seconds)), 0.0);
        let (mut phase, mut hiss) = (0.0_f32, 0.0);
        for (index, sample) in samples[count(at)..][..count(seconds)].iter_mut().enumerate() {
            let part = index as f32 / count(seconds) as f32;
            phase += TAU * 440.0 * ((from + (to - from) * part) / 12.0).exp2() / RATE.get() as f32;
            hiss += 0.3 * (dice.below(2001) as f32 / 1000.0 - 1.0 - hiss);
            let tone = phase.sin() + 0.25 * (2.0 * phase).sin();
            let envelope = (index as f32 / count(0.005) as f32).min(1.0) * (1.0 - part).powi(3);
            *sample += 0.3 * envelope * (tone * (1.0 - noise) + hiss * noise);
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_differs_from_the_rest_and_neither_clips_nor_clicks() {
        let cues = Command::ALL.map(Cue::Command).into_iter().chain([
            Cue::Bump,
            Cue::Horn,
            Cue::Broken,
            Cue::Belt,
            Cue::Turntable,
            Cue::Grate,
            Cue::Parcel,
            Cue::Gates,
            Cue::Undo,
            Cue::Win,
            Cue::Par,
            Cue::Star(0),
            Cue::Star(1),
            Cue::Star(2),
            Cue::Brush,
        ]);
        let mut heard = Vec::new();
        for cue in cues {
            let sound = samples(cue);
            let peak = sound.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.95).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(sound[0].abs() + sound.last().unwrap().abs() < 0.001, "{cue:?} clicks");
            assert!(!heard.contains(&sound), "{cue:?}");
            heard.push(sound);
        }
    }
}
