//! Lists the game's sounds, and chooses the ones for the robot's moves, the machines and the arrival at the
//! goal.

use bevy::prelude::*;

use crate::game::board::{Arrived, How, MachineTriggered, Moved};
use crate::game::shell::Phase;
use crate::rules::{Command, Machine, Refusal, Stars};

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_systems(Update, (sound_steps, sound_machines, sound_arrivals).chain().in_set(Phase::Describe));
}

/// A sound effect. Write one as a message to play it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Command(Command),
    Bump,
    Broken,
    /// Twins refusing to run into each other.
    Horn,
    Belt,
    Turntable,
    Grate,
    Parcel,
    /// A switch being pressed, and the gates moving in response.
    Gates,
    Undo,
    Win,
    Par,
    /// A star landing on the result's card. The stars are numbered 0, 1 and 2.
    Star(u8),
    Brush,
}

impl Cue {
    /// The sound for a result with this many stars.
    pub fn of_stars(stars: Stars) -> Self {
        match stars.count() {
            0 => Self::Bump,
            1 | 2 => Self::Win,
            3.. => Self::Par,
        }
    }
}

fn sound_steps(mut moves: MessageReader<Moved>, mut cues: MessageWriter<Cue>) {
    for moved in moves.read() {
        let cue = match moved.how {
            How::Steered(step) | How::Replayed(step) => Cue::Command(step.command),
            How::Refused { refusal: Refusal::Blocked(_) | Refusal::Finished, .. } => Cue::Bump,
            How::Refused { refusal: Refusal::TooHot(_), .. } => Cue::Grate,
            How::Refused { refusal: Refusal::Missing, .. } => Cue::Broken,
            How::Refused { refusal: Refusal::Collision(_), .. } => Cue::Horn,
            How::Undone { .. } | How::Redone(_) => Cue::Undo,
            How::Rewound { .. } | How::Placed => continue,
        };
        cues.write(cue);
    }
}

fn sound_machines(mut triggered: MessageReader<MachineTriggered>, mut cues: MessageWriter<Cue>) {
    for triggered in triggered.read() {
        cues.write(match triggered.machine {
            Machine::Belt(_) => Cue::Belt,
            Machine::Turntable(_) => Cue::Turntable,
            Machine::Grate => Cue::Grate,
            Machine::Parcel => Cue::Parcel,
            Machine::Switch | Machine::Gate { .. } => Cue::Gates,
        });
    }
}

fn sound_arrivals(mut arrivals: MessageReader<Arrived>, mut cues: MessageWriter<Cue>) {
    for arrived in arrivals.read() {
        cues.write(Cue::of_stars(arrived.stars));
    }
}
