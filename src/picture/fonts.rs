//! The game's fonts, for the window and for worksheets. `scripts/fonts` builds the files.

/// Latin, Greek and Cyrillic.
#[cfg(not(target_family = "wasm"))]
pub static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Medium.otf");
#[cfg(not(target_family = "wasm"))]
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Bold.otf");

/// The site compiles in only the letters of western Europe, and downloads the whole fonts when it first needs them.
#[cfg(target_family = "wasm")]
pub static MEDIUM: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Western.otf");
#[cfg(target_family = "wasm")]
pub static BOLD: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-WesternBold.otf");

/// ASCII in a fixed width, for programs.
pub static CODE: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono.ttf");

/// The common Hangul syllables. The site does not compile these fonts in, but downloads them when it first
/// needs them.
#[cfg(not(target_family = "wasm"))]
pub static HANGUL: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Hangul.otf");
#[cfg(not(target_family = "wasm"))]
pub static HANGUL_BOLD: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-HangulBold.otf");
/// The rare Hangul syllables. The site draws these with the browser's fonts.
#[cfg(not(target_family = "wasm"))]
pub static RARE: &[u8] = include_bytes!("../../assets/fonts/ParbotSans-Rare.otf");
