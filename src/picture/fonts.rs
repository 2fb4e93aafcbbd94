//! The game's type, in the window and on paper.

pub static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Medium.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Bold.otf");
/// The Hangul syllables that are seldom used. The browser does without them.
#[cfg(not(target_family = "wasm"))]
pub static RARE: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Rare.otf");
