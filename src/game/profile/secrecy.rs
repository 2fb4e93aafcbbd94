//! The one rule for help.
//!
//! Whatever would give away a level that is not yet won at par asks first, and the same key again agrees.
//! The level is then *revealed*, and later results on it are assisted. A pack may go further, and *withhold* all
//! help on a level until it is won.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::results::{Par, Results, change_record};
use super::shelves::Shelves;
use super::stored::{Change, Stored};
use crate::game::shell::{Act, Action, Do, FollowUp, Keymap, Notify, OpenLevel, Question, Stack, Verb};
use crate::level::pack::Pack;
use crate::level::{Contest, Key, Kind, Level, Terms};
use crate::store::progress::Progress;
use crate::store::settings::Settings;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(ask_first)
        .add_observer(reveal_open_level)
        .add_observer(reveal_edited)
        .add_observer(reveal_levels);
}

/// What is kept from the player.
#[derive(SystemParam)]
pub struct Secrecy<'w, 's> {
    pub results: Results<'w, 's>,
    settings: Res<'w, Stored<Settings>>,
    pub shelves: Res<'w, Shelves>,
    stack: Res<'w, Stack>,
    pars: Query<'w, 's, &'static Par>,
}

impl Secrecy<'_, '_> {
    /// Whether help on a level would cost the player anything.
    pub fn guards(&self, level: &Level, key: &Key) -> bool {
        let Some(record) = self.results.record(level, key) else { return true };
        let is_won_at_par = record.best().is_some_and(|best| best.is_at_par());
        !record.revealed && !is_won_at_par
    }

    /// A level with no par, such as a puzzle with no route, has nothing to give away.
    pub fn guards_open_level(&self) -> bool {
        let is_guarded = self.results.levels.played().is_some_and(|open| self.guards(&open.level, &open.key));
        is_guarded && self.open_par().is_some()
    }

    fn open_par(&self) -> Option<u32> {
        let first = self.stack.depth(self.results.levels.screen()?)?;
        self.stack.screens()[first..].iter().find_map(|&screen| Some(self.pars.get(screen).ok()?.0))
    }

    /// The terms of a level's own pack, and of any lesson that has its board.
    pub fn terms(&self, open: &OpenLevel) -> Terms {
        self.shelves.terms(&open.key).and(open.slot().map_or(Terms::OPEN, |slot| slot.terms))
    }

    /// What the player may see now. A screen over a level, such as its editor or a challenge, is bound by it.
    fn terms_in_force(&self) -> Terms {
        let played = self.results.levels.iter().map(|(_, open)| open).filter(|open| open.is_played());
        let unwon = played.filter(|open| self.results.best(&open.level, &open.key).is_none());
        unwon.fold(Terms::OPEN, |terms, open| terms.and(self.terms(open)))
    }

    pub fn withholds_help(&self) -> bool {
        !self.terms_in_force().help
    }

    /// Whether a board under these `terms` must stay out of the editor and the gradebook. One that has been given away
    /// need not, and the author's own has been.
    pub fn veils(&self, level: &Level, key: &Key, terms: Terms) -> bool {
        let is_known =
            self.results.record(level, key).is_some_and(|record| record.revealed || record.best().is_some());
        self.shelves.terms(key).and(terms) != Terms::OPEN && !is_known
    }

    /// The same, for any puzzle of a pack. An editor gives nothing of a sandbox away.
    pub fn veils_any(&self, pack: &Pack) -> bool {
        let mut puzzles = pack.levels().filter(|(level, _)| level.setup.kind() == Kind::Puzzle);
        puzzles.any(|(level, key)| self.veils(level, key, Terms::OPEN))
    }

    /// Whether the commands left are shown, which would tell par as well.
    pub fn shows_commands_left(&self) -> bool {
        self.settings.show_commands_left && self.terms_in_force() == Terms::OPEN
    }

    /// Whether par is hidden. The editor and its play-test follow the level that they came from.
    pub fn hides_par(&self) -> bool {
        let played = self.results.levels.iter().find(|(_, open)| open.is_played());
        let is_unwon = || played.is_some_and(|(_, open)| self.results.best(&open.level, &open.key).is_none());
        self.settings.hide_par && is_unwon() || !self.terms_in_force().show_par
    }

    /// Par as a figure shows it.
    pub fn par_figure(&self, par: u32) -> Phrase {
        if self.hides_par() { "?".to_owned().into() } else { par.into() }
    }

    /// What the player is told before `help` is given.
    pub fn warning(&self, help: Phrase) -> Phrase {
        say!(if self.hides_par() { "gives-away-par" } else { "gives-away" }, help = help)
    }
}

/// Help behind the rule. A screen offers this in place of the help itself.
#[derive(Clone, Debug)]
pub struct GivesAway {
    verb: Verb,
    /// The message that names the help.
    name: &'static str,
    help: Action,
}

impl GivesAway {
    pub fn new(verb: Verb, help: impl Into<Action>) -> Self {
        Self { verb, name: "help-by-this", help: help.into() }
    }

    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }
}

/// Notes that help has been seen on the open level.
#[derive(Clone, Debug)]
pub struct Reveal;

/// Notes that the editor shows a route at par on a level, if it has one.
#[derive(Clone, Debug)]
pub struct RevealEdited(pub Box<Level>);

/// Notes that something has been shown of these levels that a player would have had to earn.
#[derive(Clone, Debug)]
pub struct RevealLevels(pub Vec<(Level, Key)>);

impl Act for RevealLevels {}
impl Act for GivesAway {}
impl Act for Reveal {}
impl Act for RevealEdited {}

fn ask_first(
    on: On<Do<GivesAway>>,
    secrecy: Secrecy,
    keymap: Res<Keymap>,
    mut question: ResMut<Question>,
    mut commands: Commands,
) {
    let GivesAway { verb, name, help } = &on.action;
    if secrecy.withholds_help() {
        return commands.notify(say!("help-withheld"));
    }
    if secrecy.guards_open_level() && !question.is_agreed_or_ask(*verb) {
        commands.notify(say!("press-again", warning = secrecy.warning(say!(*name)), key = keymap.key(*verb)));
        return;
    }
    commands.then(Reveal);
    commands.then(help.clone());
}

fn reveal_open_level(_: On<Do<Reveal>>, secrecy: Secrecy, mut commands: Commands) {
    let levels = &secrecy.results.levels;
    let (Some(played), Some(par)) = (levels.played(), secrecy.open_par()) else { return };
    let setup = &played.level.setup;
    for (_, open) in levels.iter() {
        let is_given_away = match played.level.contest() {
            contest if contest != open.level.contest() => false,
            Contest::Commands | Contest::Cones => open.level.setup == *setup,
            // Moving the car makes another level with the same best start.
            Contest::Start => open.level.setup.board() == setup.board(),
        };
        if is_given_away {
            reveal(&open.level, &open.key, par, &secrecy.results, &mut commands);
        }
    }
}

fn reveal_edited(on: On<Do<RevealEdited>>, results: Results, mut commands: Commands) {
    let level = &on.action.0;
    if let Some(par) = level.setup.puzzle().and_then(crate::search::par) {
        reveal(level, &level.setup.key(), par, &results, &mut commands);
    }
}

fn reveal_levels(on: On<Do<RevealLevels>>, results: Results, mut commands: Commands) {
    let is_news =
        |(level, key): &&(Level, Key)| !results.record(level, key).is_some_and(|record| record.revealed);
    let news: Vec<(Key, String)> =
        on.action.0.iter().filter(is_news).map(|(level, key)| (key.clone(), level.name.clone())).collect();
    if !news.is_empty() {
        commands.change(move |progress: &mut Progress| {
            for (key, name) in &news {
                progress.reveal(key, name);
            }
        });
    }
}

fn reveal(level: &Level, key: &Key, par: u32, results: &Results, commands: &mut Commands) {
    if !results.record(level, key).is_some_and(|record| record.revealed) {
        change_record(commands, level, par, |record| record.revealed = true);
    }
}
