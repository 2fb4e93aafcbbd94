//! Users' text, made safe to show.

use crate::level::source::is_unsafe;

/// A user's text with its control characters spelt out, so that it stays on its line as text.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
