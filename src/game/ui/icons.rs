//! The icons that are used. The rest of their fonts is left out of the binary.

egui_phosphor::subset! {
    pub mod set {
        use bold::{
            CARET_LEFT, CARET_LINE_LEFT, CARET_LINE_RIGHT, CARET_RIGHT, CORNERS_OUT, FAST_FORWARD, REWIND, GEAR, MAGNIFYING_GLASS_MINUS,
            MAGNIFYING_GLASS_PLUS, PAUSE, PENCIL_SIMPLE, PLAY, QUESTION, SHARE_NETWORK, SKIP_FORWARD, STAR, TRASH, WARNING
        };
        use fill::{STAR};
    }
}

pub use set::{bold, fill};
