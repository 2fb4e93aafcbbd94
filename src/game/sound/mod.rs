//! Sound effects: `cues` chooses them, `synth` generates their samples, and `speaker` plays them.

mod cues;
mod speaker;
mod synth;

pub use cues::{Cue, plugin};
pub use speaker::plugin as speaker_plugin;
