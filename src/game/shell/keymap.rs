//! The table from keys to verbs, made from each verb's default keys and the player's own choices.

use std::collections::BTreeMap;

use bevy::prelude::Resource;
use bevy_egui::egui::Key;

use super::action::Act;
use super::verb::Verb;

/// A key and the modifiers held with it. `ctrl` is also true for the Command key of a Mac.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
    pub shift: bool,
}

impl Chord {
    /// Shift is ignored unless the key is an arrow or Ctrl is held, because some keyboard layouts need Shift
    /// just to type a character such as `+`.
    pub fn new(key: Key, ctrl: bool, shift: bool) -> Self {
        let is_arrow = matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
        Self { key, ctrl, shift: shift && (ctrl || is_arrow) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let rest = text.trim_start_matches("Ctrl+");
        let name = rest.trim_start_matches("Shift+");
        Some(Self::new(Key::from_name(name)?, rest != text, name != rest))
    }

    /// The chord as the settings file holds it, such as `Ctrl+Shift+S`. [`Self::parse`] reads this form.
    pub fn stored(self) -> String {
        self.spelt("Ctrl+", self.key.name())
    }

    fn spelt(self, ctrl: &str, key: &str) -> String {
        let ctrl = if self.ctrl { ctrl } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{ctrl}{shift}{key}")
    }
}

/// The action that gives a key press to the settings, while they wait for the player to choose a new key for
/// a verb.
#[derive(Clone, Debug)]
pub struct Bind(pub Chord);

impl Act for Bind {}

/// Every binding of a key to a verb, in order of precedence: first the player's own, and then the default
/// keys of the verbs that the player has not rebound.
#[derive(Resource, Default)]
pub struct Keymap {
    bindings: Vec<(Chord, Verb)>,
    is_apple: bool,
}

impl Keymap {
    /// `rebound` maps a verb's id to the key that the player chose for it. An entry with an unknown verb or
    /// key is ignored.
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

    /// The name of a chord as it is shown to the player, such as `Esc` or `Cmd+S`.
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

    /// The bindings that work even while a text field has the keyboard.
    pub fn while_typing(&self) -> impl Iterator<Item = (Chord, Verb)> {
        self.bindings.iter().copied().filter(|(chord, verb)| chord.ctrl && verb.works_while_typing)
    }

    /// The name of the first key of `verb`, or an empty string if it has none.
    pub fn key(&self, verb: Verb) -> String {
        self.chords(verb).next().map(|chord| self.name(chord)).unwrap_or_default()
    }

    /// The first key that would really do `verb` now. A key is skipped if an earlier verb that is on offer
    /// has it too.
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
