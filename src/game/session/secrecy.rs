//! The one rule for help.
//!
//! Whatever would give away a level that is not yet won at par asks first, and the same key again agrees.
//! The level is then *revealed*, and later results on it are assisted.

use super::{Context, Profile};
use crate::game::verb::Verb;
use crate::level::{Key, Kind, Level};
use crate::rules::Stars;
use crate::text::{Phrase, say};

/// The help that has been asked about, and is given on a second press.
#[derive(Default)]
pub struct Secrecy {
    asked: Option<Verb>,
}

impl Secrecy {
    pub fn asked(&self) -> Option<Verb> {
        self.asked
    }

    /// Withdraws the question, as anything but its answer does. Gives what it was about.
    pub fn withdraw(&mut self) -> Option<Verb> {
        self.asked.take()
    }

    /// Whether help on a level would cost the player anything.
    pub fn guards(profile: &Profile, level: &Level, key: &Key) -> bool {
        let Some(record) = profile.record(level, key) else { return true };
        let is_won_at_par = record.best().is_some_and(|best| best.stars == Stars::ALL);
        !record.revealed && !is_won_at_par
    }

    pub fn guards_open_level(cx: &Context) -> bool {
        cx.played().is_some_and(|stage| Self::guards(&cx.profile, &stage.level, &stage.key))
    }

    /// Whether par is kept from the player. The editor and its play-test follow the level that they came from.
    pub fn hides_par(cx: &Context) -> bool {
        let mut played = cx.stages().filter(|stage| stage.is_played());
        let is_unwon =
            played.next_back().is_some_and(|stage| cx.profile.best(&stage.level, &stage.key).is_none());
        cx.profile.settings.hide_par && is_unwon
    }

    /// Par as a figure shows it.
    pub fn par_figure(par: u32, cx: &Context) -> Phrase {
        if Self::hides_par(cx) { "?".to_owned().into() } else { par.into() }
    }

    /// What the player is told before `help` is given.
    pub fn warning(help: Phrase, cx: &Context) -> Phrase {
        say!(if Self::hides_par(cx) { "gives-away-par" } else { "gives-away" }, help = help)
    }

    /// Decides whether `verb` may give away the open level now. If it may not, the player has been asked.
    pub fn permits(verb: Verb, was_asked: Option<Verb>, par: u32, cx: &mut Context) -> bool {
        if was_asked != Some(verb) && Self::guards_open_level(cx) {
            cx.secrecy.asked = Some(verb);
            let warning = Self::warning(Self::name_of(verb), cx);
            cx.notify(say!("press-again", warning = warning, key = cx.profile.key(verb)));
            return false;
        }
        Self::reveal_open_level(par, cx);
        true
    }

    fn name_of(verb: Verb) -> Phrase {
        say!(match verb {
            Verb::Hint => "help-by-hint",
            Verb::Search => "help-by-search",
            Verb::Edit => "help-by-editor",
            _ => "help-by-this",
        })
    }

    /// Notes that help has been seen on the open level.
    pub fn reveal_open_level(par: u32, cx: &mut Context) {
        let Some(open) = cx.played() else { return };
        // Moving the car makes another level with the same best start, so that gives away both.
        let is_given_away = |level: &Level| match open.level.setup.kind() {
            Kind::Puzzle => level.setup == open.level.setup,
            Kind::Sandbox => level.setup.board() == open.level.setup.board(),
        };
        let levels: Vec<Level> = cx.stages().map(|stage| stage.level.clone()).filter(is_given_away).collect();
        for level in levels {
            Self::reveal(&level, par, cx);
        }
    }

    /// Notes that the editor shows a route at par on `level`, if it has one.
    pub fn reveal_edited(level: &Level, cx: &mut Context) {
        if let Some(par) = level.setup.puzzle().and_then(crate::search::par) {
            Self::reveal(level, par, cx);
        }
    }

    fn reveal(level: &Level, par: u32, cx: &mut Context) {
        if !cx.profile.progress.0.get(&level.setup.key()).is_some_and(|record| record.revealed) {
            let stored = cx.profile.change_record(level, par, |record| record.revealed = true);
            cx.report(stored);
        }
    }
}
