//! The address of a site where Parbot can be played, and the links that open something there.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    /// Reads an address as people type or paste it: perhaps with no `https://`, or with a level's code still on its
    /// end. Returns `None` if the text is not the address of a site.
    pub fn read(typed: &str) -> Option<Self> {
        let address = typed.trim().split('#').next()?;
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_ascii_lowercase();
        let is_a_site = ["http", "https"].contains(&scheme.as_str())
            && rest.starts_with(|first: char| first.is_alphanumeric() || first == '[')
            && !rest.contains(|character: char| {
                character.is_whitespace() || character.is_control() || character == '\\'
            });
        is_a_site.then(|| Self(format!("{scheme}://{rest}")))
    }

    /// The link that opens `code` on this site. That may also be an alias, such as `daily:2027-01-04`.
    pub fn link(&self, code: &str) -> String {
        format!("{self}#{code}")
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_and_paste_it() {
        for typed in
            ["https://example.org/parbot/", " example.org/parbot/\n", "HTTPS://example.org/parbot/#pb3-abc"]
        {
            assert_eq!(
                Site::read(typed).unwrap().link("daily:today"),
                "https://example.org/parbot/#daily:today"
            );
        }
    }

    #[test]
    fn words_and_paths_are_not_addresses() {
        for typed in ["", "my site", "file:///parbot/", "/srv/parbot", r"C:\parbot", "https://", "#pb3-abc"] {
            assert_eq!(Site::read(typed), None, "{typed}");
        }
    }
}
