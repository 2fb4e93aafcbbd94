//! Reads a single RON string, number or identifier from its text, in any spelling that RON allows.

use std::borrow::Cow;

use serde::Deserialize;

use crate::level::parsing::integer;

/// Reads a string literal, plain or raw.
pub fn string(written: &str) -> Option<Cow<'_, str>> {
    // A string with no escapes is borrowed, which avoids copying every row of a large map.
    match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => Some(Cow::Borrowed(plain)),
        _ => ron::from_str::<String>(written).ok().map(Cow::Owned),
    }
}

/// Reads a whole number. One with too many digits for an `i64` gives `i64::MAX`.
pub fn number(written: &str) -> Option<i64> {
    // Check the first character before parsing. Otherwise the value could be a huge list, and `ron::Value`
    // would build all of it in memory.
    if !written.starts_with(|first: char| first.is_ascii_digit() || first == '+' || first == '-') {
        return None;
    }
    let value = ron::from_str::<ron::Value>(written).ok();
    value.and_then(|value| value.into_rust().ok()).or_else(|| integer(written))
}

/// Reads an identifier such as `North`. The same name in quotes is accepted too.
pub fn name(written: &str) -> Option<Cow<'_, str>> {
    #[derive(Deserialize)]
    #[serde(field_identifier)]
    enum Identifier {
        Any(String),
    }
    match ron::from_str(written) {
        Ok(Identifier::Any(name)) => Some(Cow::Owned(name)),
        Err(_) => string(written),
    }
}
