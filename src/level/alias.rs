//! Aliases: short names that stand for a built-in level or a daily puzzle, such as `builtin:factory-floor`,
//! `daily:2027-01-04` and `daily:today`.

use std::fmt;

use jiff::civil::Date;
use percent_encoding::percent_decode_str;

use super::campaign::{self, BuiltInLevel};
use super::{Fault, Level, ReadError, code, daily, ron};
use crate::search::job::finish;

#[derive(Clone, Copy, Debug)]
pub enum Alias {
    BuiltIn(BuiltInLevel),
    Daily(Date),
}

impl Alias {
    /// Reads a text that is an alias, or that contains a link with an alias after its `#`.
    ///
    /// Returns `None` if the text is not meant as an alias, and an error if it is meant as one but names no
    /// level.
    pub fn read(text: &str, today: Date) -> Option<Result<Self, ReadError>> {
        // Mail programs wrap links in redirects, which percent-encode them. That can happen twice to one
        // link.
        let once = percent_decode_str(text).decode_utf8_lossy();
        let decoded = percent_decode_str(&once).decode_utf8_lossy();
        let is_of_an_alias =
            |character: char| character.is_ascii_alphanumeric() || matches!(character, ':' | '-');
        let trimmed =
            decoded.trim().trim_end_matches(|last: char| last.is_ascii_punctuation() && last != ':');
        Self::read_bare(trimmed, today).or_else(|| {
            let start = ["#daily:", "#builtin:"].into_iter().find_map(|mark| decoded.find(mark))? + 1;
            if ron::is_ron(text) || code::has_a_code(text) {
                return None;
            }
            let word = decoded[start..].split(|character| !is_of_an_alias(character)).next()?;
            Self::read_bare(word, today)
        })
    }

    /// Reads a text that is only an alias, with no link or sentence around it.
    fn read_bare(text: &str, today: Date) -> Option<Result<Self, ReadError>> {
        let (kind, name) = text.trim().split_once(':')?;
        let alias = match kind {
            "builtin" => built_in(name).map(Self::BuiltIn),
            "daily" if name.eq_ignore_ascii_case("today") => Ok(Self::Daily(today)),
            "daily" => match Date::strptime("%Y-%m-%d", name) {
                // Refuse a two-digit year: whoever types `27-01-04` does not mean the year 27.
                Ok(date) if date.year() >= 1000 => Ok(Self::Daily(date)),
                Ok(_) | Err(_) => Err(Fault::NotADate),
            },
            _ => return None,
        };
        Some(alias.map_err(|fault| ReadError::new(format!("{:.60}", text.trim()), fault, None)))
    }

    /// Looks up the built-in level, or generates the daily puzzle and blocks until it is ready.
    pub fn level(self) -> Result<Level, ReadError> {
        match self {
            Self::BuiltIn(entry) => entry.pack.slots[entry.index].content.clone().map(|(level, _)| level),
            Self::Daily(date) => Ok(finish(async |meter| daily::level(date, meter).await)),
        }
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(entry) => write!(f, "builtin:{}", entry.name),
            Self::Daily(date) => write!(f, "daily:{date}"),
        }
    }
}

/// Finds the built-in level called `name`. If there is none, the fault suggests the most similar name.
fn built_in(name: &str) -> Result<BuiltInLevel, Fault> {
    // Compare only the first 60 characters. No level's name is that long, and `name` could be a whole pasted
    // document, whose edit distance to every name would take seconds to compute.
    let beginning = format!("{name:.60}");
    match campaign::entries().min_by_key(|entry| strsim::damerau_levenshtein(entry.name, &beginning)) {
        Some(entry) if entry.name == name => Ok(entry),
        nearest => Err(Fault::NoSuchBuiltIn { nearest: nearest.map_or("", |entry| entry.name) }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, Fault> {
        Alias::read(text, jiff::civil::date(2027, 1, 4))
            .unwrap()
            .map(|alias| alias.to_string())
            .map_err(|error| error.fault().clone())
    }

    #[test]
    fn today_is_the_date_that_is_given() {
        assert_eq!(read("daily:Today").unwrap(), "daily:2027-01-04");
    }

    #[test]
    fn a_date_is_read_as_people_type_it_and_must_exist() {
        for typed in ["daily:2027-01-04", "daily:2027-1-4", " daily:2027-01-04\r\n"] {
            assert_eq!(read(typed).as_deref(), Ok("daily:2027-01-04"));
        }
        for typed in
            ["daily:2027-02-29", "daily:04/01/2027", "daily:", "daily:27-01-04", "daily:2027-01-04T10:00"]
        {
            assert_eq!(read(typed), Err(Fault::NotADate), "{typed}");
        }
    }

    #[test]
    fn every_built_in_level_has_an_alias_of_its_own() {
        for entry in campaign::entries() {
            let level =
                Alias::read(&format!("builtin:{}", entry.name), Date::MIN).unwrap().unwrap().level().unwrap();
            assert_eq!(Some(&level), entry.pack.slots[entry.index].level());
            assert_eq!(crate::level::slug(&level.name), entry.name);
        }
        assert_eq!(read("builtin:factory-flor"), Err(Fault::NoSuchBuiltIn { nearest: "factory-floor" }));
    }
}
