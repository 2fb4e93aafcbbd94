//! Makes text that came from a user safe to show.

use crate::level::source::is_unsafe_to_print;

/// Escapes the characters that could break a line, control a terminal or reorder the text around them.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe_to_print(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
