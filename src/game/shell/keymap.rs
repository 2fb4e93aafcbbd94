//! The one table from keys to verbs.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use bevy_egui::egui::Key;

use super::action::Act;
use super::verb::Verb;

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
        self.spelt("Ctrl+", self.key.name())
    }

    fn spelt(self, ctrl: &str, key: &str) -> String {
        let ctrl = if self.ctrl { ctrl } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{ctrl}{shift}{key}")
    }
}

/// A key, for the screen that is waiting to bind one.
#[derive(Clone, Debug)]
pub struct Bind(pub Chord);

impl Act for Bind {}

/// Bindings in order of precedence: the player's own, then the defaults of the other verbs.
#[derive(Resource, Default)]
pub struct Keymap {
    bindings: Vec<(Chord, Verb)>,
    is_apple: bool,
}

impl Keymap {
    /// `rebound` gives a key for a verb's id. An entry that names no verb or no key is passed over.
    pub fn new(
        verbs: impl IntoIterator<Item = Verb>,
        rebound: &BTreeMap<String, String>,
        is_apple: bool,
    ) -> Self {
        let mut own = Vec::new();
        let mut defaults = Vec::new();
        for verb in verbs {
            if let Some(chord) = rebound.get(verb.id).and_then(|key| Chord::parse(key)) {
                own.push((chord, verb));
            } else {
                let chords = verb.default_keys.split(' ').filter_map(Chord::parse);
                defaults.extend(chords.map(|chord| (chord, verb)));
            }
        }
        Self { bindings: [own, defaults].concat(), is_apple }
    }

    /// A key as buttons show it.
    #[expect(clippy::wildcard_enum_match_arm, reason = "egui names the other keys")]
    pub fn name(&self, chord: Chord) -> String {
        let key = match chord.key {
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
        };
        chord.spelt(if self.is_apple { "Cmd+" } else { "Ctrl+" }, key)
    }

    pub fn verbs(&self, wanted: Chord) -> impl Iterator<Item = Verb> {
        self.bindings.iter().filter(move |(chord, _)| *chord == wanted).map(|&(_, verb)| verb)
    }

    pub fn chords(&self, wanted: Verb) -> impl Iterator<Item = Chord> {
        self.bindings.iter().filter(move |(_, verb)| *verb == wanted).map(|&(chord, _)| chord)
    }

    /// The first key of a verb, as words show it.
    pub fn key(&self, verb: Verb) -> String {
        self.chords(verb).next().map(|chord| self.name(chord)).unwrap_or_default()
    }

    /// The first key of `verb` that nothing else on offer would take from it.
    pub fn working_chord(&self, verb: Verb, offers: impl Fn(Verb) -> bool) -> Option<Chord> {
        let winner = |chord: Chord| self.verbs(chord).find(|&other| other == verb || offers(other));
        self.chords(verb).find(|&chord| winner(chord) == Some(verb))
    }
}

#[cfg(test)]
mod tests {
    use super::super::verb::UNDO;
    use super::*;

    const HINT: Verb = Verb::new("do-hint", "H");

    #[test]
    fn a_rebound_key_wins_and_its_old_verb_shows_another() {
        let keymap = Keymap::new([UNDO, HINT], &[("do-hint".to_owned(), "Z".to_owned())].into(), false);
        let key = |verb| keymap.working_chord(verb, |_| true).map(|chord| keymap.name(chord));
        assert_eq!((key(HINT).unwrap(), key(UNDO).unwrap()), ("Z".into(), "Backspace".into()));
        assert!(!keymap.verbs(Chord::parse("H").unwrap()).any(|verb| verb == HINT));
    }

    #[test]
    fn on_a_mac_labels_say_cmd_and_the_settings_file_does_not() {
        let chord = Chord::parse("Ctrl+Shift+S").unwrap();
        assert_eq!(Keymap::new([], &BTreeMap::new(), true).name(chord), "Cmd+Shift+S");
        assert_eq!(chord.stored(), "Ctrl+Shift+S");
    }
}
