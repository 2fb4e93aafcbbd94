//! The one table from keys to verbs.

use std::collections::BTreeMap;
use std::fmt;

use bevy_egui::egui::Key;

use crate::game::verb::Verb;

/// A key and the modifiers held with it. `ctrl` stands for Command too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl Chord {
    /// Shift is dropped where a layout may need it just to type the key.
    pub fn new(key: Key, ctrl: bool, shift: bool) -> Self {
        let is_arrow = matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        Self { key, ctrl, shift: shift && (ctrl || is_arrow) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let rest = text.trim_start_matches("Ctrl+");
        let name = rest.trim_start_matches("Shift+");
        Some(Self::new(Key::from_name(name)?, rest != text, name != rest))
    }

    /// The form that [`Self::parse`] reads.
    pub fn stored(self) -> String {
        self.with_name(self.key.name())
    }

    fn with_name(self, name: &str) -> String {
        format!("{}{}{name}", if self.ctrl { "Ctrl+" } else { "" }, if self.shift { "Shift+" } else { "" })
    }
}

/// The form that buttons show.
impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.with_name(match self.key {
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::Escape => "Esc",
            Key::Delete => "Del",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Space => "Space",
            key => key.symbol_or_name(),
        }))
    }
}

/// Bindings in order of precedence: the player's own, then the defaults of the other verbs.
pub struct Keymap(Vec<(Chord, Verb)>);

impl Keymap {
    /// `rebound` gives a key for a verb's id. An entry that names no verb or no key is passed over.
    pub fn new(rebound: &BTreeMap<String, String>) -> Self {
        let (mut own, mut defaults) = (Vec::new(), Vec::new());
        for &verb in Verb::ALL {
            match rebound.get(verb.id()).and_then(|key| Chord::parse(key)) {
                Some(chord) => own.push((chord, verb)),
                None => defaults
                    .extend(verb.default_keys().split(' ').filter_map(Chord::parse).map(|key| (key, verb))),
            }
        }
        Self([own, defaults].concat())
    }

    pub fn verbs(&self, chord: Chord) -> impl Iterator<Item = Verb> {
        self.0.iter().filter(move |binding| binding.0 == chord).map(|binding| binding.1)
    }

    pub fn chords(&self, verb: Verb) -> impl Iterator<Item = Chord> {
        self.0.iter().filter(move |binding| binding.1 == verb).map(|binding| binding.0)
    }

    /// The first key of `verb` that nothing else on offer would take from it.
    pub fn working_chord(&self, verb: Verb, offers: impl Fn(Verb) -> bool) -> Option<Chord> {
        self.chords(verb)
            .find(|&chord| self.verbs(chord).find(|&other| other == verb || offers(other)) == Some(verb))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_is_a_key_and_can_be_stored() {
        for text in Verb::ALL.iter().flat_map(|verb| verb.default_keys().split(' ')) {
            assert_eq!(Chord::parse(text).map(Chord::stored).as_deref(), Some(text));
        }
    }

    #[test]
    fn a_rebound_key_wins_and_its_old_verb_shows_another() {
        let keymap = Keymap::new(&[("do-hint".to_owned(), "Z".to_owned())].into());
        let key = |verb| keymap.working_chord(verb, |_| true).map(|chord| chord.to_string());
        assert_eq!((key(Verb::Hint).unwrap(), key(Verb::Undo).unwrap()), ("Z".into(), "Backspace".into()));
        assert!(!keymap.verbs(Chord::parse("H").unwrap()).any(|verb| verb == Verb::Hint));
    }
}
