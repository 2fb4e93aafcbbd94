//! The game's type, in the window and on paper. `scripts/fonts` makes the files.

/// Latin, Greek and Cyrillic.
pub static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Medium.otf");
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Bold.otf");

/// The common Hangul syllables. The site has them as files of their own, which it fetches when it needs them.
#[cfg(not(target_family = "wasm"))]
pub static HANGUL: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Hangul.otf");
#[cfg(not(target_family = "wasm"))]
pub static HANGUL_BOLD: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-HangulBold.otf");
/// The other Hangul syllables. The site takes those from the page's fonts.
#[cfg(not(target_family = "wasm"))]
pub static RARE: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Rare.otf");
