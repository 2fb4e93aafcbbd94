//! Single values, however RON lets them be spelt.

use std::borrow::Cow;

use serde::Deserialize;

use crate::level::scan::integer;

pub fn string(written: &str) -> Option<Cow<'_, str>> {
    // The rows of a large map are not copied.
    match written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => Some(Cow::Borrowed(plain)),
        _ => ron::from_str::<String>(written).ok().map(Cow::Owned),
    }
}

/// A whole number. One in too many digits for its type saturates.
pub fn number(written: &str) -> Option<i64> {
    // Anything else could be a list of any size, which a `Value` would hold whole.
    if !written.starts_with(|first: char| first.is_ascii_digit() || first == '+' || first == '-') {
        return None;
    }
    let value = ron::from_str::<ron::Value>(written).ok();
    value.and_then(|value| value.into_rust().ok()).or_else(|| integer(written))
}

/// An identifier, or else a string that stands for one.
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
