//! Sound: which cue goes with each step, and playing the cues.

mod cues;
mod speaker;
mod synth;

pub use cues::{Cue, plugin};
pub use speaker::plugin as speaker_plugin;
