//! Turns what a learner's program or compiler wrote into text.

use encoding_rs::{EUC_KR, UTF_8};

/// Decodes UTF-8 or, failing that, CP949, in which programs on Korean Windows write to a file. Hangul in
/// CP949 is almost never valid UTF-8, so the two are not confused.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // The encoding that the web calls EUC-KR is the whole of CP949.
    if is_malformed && let Some(korean) = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) {
        return korean.into_owned();
    }
    text.into_owned()
}
