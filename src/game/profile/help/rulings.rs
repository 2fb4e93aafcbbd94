//! Deciding what the player may be shown, and what it costs them.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::profile::{KnownPacks, MayBeWon, Proof, Results, Stored};
use crate::game::shell::{OpenLevel, Stack};
use crate::level::pack::{Home, Pack, Slot};
use crate::level::{Key, Level, Terms};
use crate::store::resume::Resume;
use crate::store::settings::Settings;
use crate::text::{Phrase, say};

/// Something that a screen wants to show or do, and that could give an answer away.
#[derive(Clone, Debug)]
pub enum Spoiler {
    /// A first hint, which only points the player in the right direction, and so costs them nothing.
    Nudge,
    /// A later hint, a solution, a search or someone else's answer, on the level that is being played.
    OnOpenLevel,
    /// Opening the editor on the level that is being played.
    EditingOpenLevel,
    /// Opening the editor on a level of a pack, without playing it.
    EditingSlot(Box<Slot>),
    /// Opening the editor on a draft, whose board may be that of a level which is still to be won.
    EditingDraft(Box<Level>),
    /// Saving a level from the editor, where its author has seen whatever the editor shows.
    SavedFromEditor(Box<Level>),
    /// Copying the level that is being played into a pack of the user's own, where it could be edited.
    CopyingOpenLevel,
    /// Copying a whole pack in order to edit it.
    CopyingPack(Arc<Pack>),
    /// Printing the answer key of a pack.
    AnswerKey(Arc<Pack>),
    /// Showing the table of a class's grades on a pack, with par and the commonest slips.
    GradesTable(Arc<Pack>),
    /// Showing one student's answer to a level.
    StudentsAnswer(Box<Level>),
}

/// The decision on a [`Spoiler`].
pub enum Ruling {
    /// The phrase tells the player why.
    Refused(Phrase),
    Allowed {
        /// Whether the player must agree first.
        asks_first: bool,
        /// The levels to mark as revealed.
        gives_away: Vec<(Level, Key)>,
    },
}

impl Ruling {
    const FREE: Self = Self::Allowed { asks_first: false, gives_away: Vec::new() };

    /// Allowed with no question, at the cost of marking `levels`.
    fn marking<'a>(levels: impl IntoIterator<Item = &'a Level>) -> Self {
        let gives_away = levels.into_iter().map(|level| (level.clone(), level.key())).collect();
        Self::Allowed { asks_first: false, gives_away }
    }
}

/// Answers every question about help, and about whether par may be shown.
#[derive(SystemParam)]
pub struct Help<'w, 's> {
    results: Results<'w, 's>,
    settings: Res<'w, Stored<Settings>>,
    resume: Res<'w, Stored<Resume>>,
    known_packs: Res<'w, KnownPacks>,
    stack: Res<'w, Stack>,
    pars: Query<'w, 's, (), MayBeWon>,
}

impl Help<'_, '_> {
    pub fn ruling(&self, spoiler: &Spoiler) -> Ruling {
        match spoiler {
            Spoiler::Nudge if self.is_withheld() => Ruling::Refused(say!("help-withheld")),
            Spoiler::Nudge => Ruling::FREE,
            Spoiler::OnOpenLevel => self.on_open_level(),
            Spoiler::EditingOpenLevel => self.editing_open_level(),
            Spoiler::EditingSlot(slot) => self.editing_slot(slot),
            Spoiler::EditingDraft(level) => self.editing_draft(level),
            Spoiler::SavedFromEditor(level) if self.editor_gives_away(level) => Ruling::marking([&**level]),
            Spoiler::SavedFromEditor(_) => Ruling::FREE,
            Spoiler::CopyingOpenLevel => self.copying_open_level(),
            Spoiler::CopyingPack(pack) => self.copying_pack(pack),
            Spoiler::AnswerKey(pack) => self.answer_key(pack),
            Spoiler::GradesTable(pack) => self.grades_table(pack),
            Spoiler::StudentsAnswer(level) => Ruling::marking([&**level]),
        }
    }

    /// True while a lesson refuses all help on the level that is being played.
    pub fn is_withheld(&self) -> bool {
        !self.terms_in_force().help
    }

    /// Whether the play screen shows how many commands are left. That would tell par too, so any terms forbid it.
    pub fn shows_commands_left(&self) -> bool {
        self.settings.show_commands_left && self.terms_in_force() == Terms::OPEN
    }

    /// Whether par is hidden, by the player's setting or by a lesson. The editor and its play-test follow the level
    /// that they were opened from.
    pub fn hides_par(&self) -> bool {
        let is_unwon = || self.played_levels().next().is_some_and(|open| !self.is_won(open));
        (self.settings.hide_par && is_unwon()) || !self.terms_in_force().show_par
    }

    /// Whether a level's card in a list may show its par. `terms` are those of its place in its pack.
    pub fn card_shows_par(&self, level: &Level, key: &Key, terms: Terms) -> bool {
        let is_hidden = self.settings.hide_par || !self.known_packs.terms(key).and(terms).show_par;
        !is_hidden || self.is_revealed(level, key) || self.results.best(level, key).is_some()
    }

    /// `par`, unless it is hidden.
    pub fn visible_par(&self, par: Option<u32>) -> Option<u32> {
        if self.hides_par() { None } else { par }
    }

    /// Par as a panel writes it: the number, or a question mark.
    pub fn par_figure(&self, par: u32) -> Phrase {
        if self.hides_par() { "?".to_owned().into() } else { par.into() }
    }

    /// For each level of `pack`, whether the table of grades must show nothing but counts. A student who was sent the
    /// pack can open the table too, with a classmate's hand-in.
    pub fn hidden_in_grades(&self, pack: &Pack) -> Vec<bool> {
        let is_received = matches!(pack.home, Home::Received(_));
        pack.levels()
            .map(|(level, key)| is_received && self.is_hidden_by_lesson(level, key, Terms::OPEN))
            .collect()
    }

    /// Whether wiping the results on a level must leave it marked as revealed. Otherwise a student could look at
    /// the solution, wipe that, and hand the solution in as their own.
    pub fn mark_outlasts_forgetting(&self, open: &OpenLevel) -> bool {
        self.terms(open) != Terms::OPEN && self.is_revealed(&open.level, &open.key)
    }

    pub(super) fn is_revealed(&self, level: &Level, key: &Key) -> bool {
        self.results.record(level, key).is_some_and(|record| record.revealed)
    }

    fn on_open_level(&self) -> Ruling {
        if self.is_withheld() {
            return Ruling::Refused(say!("help-withheld"));
        }
        // A level with no par, such as a puzzle with no route, has nothing to give away.
        let Some(played) = self.results.levels.played() else { return Ruling::FREE };
        if !self.open_level_has_par() {
            return Ruling::FREE;
        }
        // A repainted sandbox is open over the level that it came from, and may have the same answers.
        let game = played.level.game();
        let mut gives_away = Vec::new();
        for (_, open) in self.results.levels.iter() {
            if open.level.game() == game && game.have_the_same_answers(&open.level.setup, &played.level.setup)
            {
                gives_away.push((open.level.clone(), open.key.clone()));
            }
        }
        Ruling::Allowed { asks_first: self.would_mark_assisted(&played.level, &played.key), gives_away }
    }

    fn editing_open_level(&self) -> Ruling {
        let played = self.results.levels.played();
        if self.is_withheld() || played.is_some_and(|open| open.level.game().info().editor_shows_answer) {
            self.on_open_level()
        } else {
            Ruling::FREE
        }
    }

    /// Whoever has a level as a file may edit it, even in a lesson, since any text editor would show it to them.
    fn editing_slot(&self, slot: &Slot) -> Ruling {
        let Ok((level, key)) = &slot.content else { return Ruling::FREE };
        if slot.file.is_none() && self.is_hidden_by_lesson(level, key, slot.terms) {
            Ruling::Refused(say!("editor-withheld"))
        } else if self.editor_gives_away(level) || self.is_in_a_lesson(key, slot.terms) {
            Ruling::marking([level])
        } else {
            Ruling::FREE
        }
    }

    /// A draft costs nothing, unless it has the very board of a level that the player has or has tried.
    fn editing_draft(&self, level: &Level) -> Ruling {
        let key = level.key();
        if self.is_hidden_by_lesson(level, &key, Terms::OPEN) {
            return Ruling::Refused(say!("editor-withheld"));
        }
        let is_a_known_level = self.results.has(&key)
            || self.resume.has(&key)
            || self.known_packs.packs().flat_map(|pack| pack.levels()).any(|(_, known)| *known == key);
        if !is_a_known_level
            || !level.game().info().editor_shows_answer
            || !self.would_mark_assisted(level, &key)
        {
            return Ruling::FREE;
        }
        let gives_away = if self.editor_gives_away(level) { vec![(level.clone(), key)] } else { Vec::new() };
        Ruling::Allowed { asks_first: true, gives_away }
    }

    fn copying_open_level(&self) -> Ruling {
        let is_hidden = |open: &OpenLevel| self.is_hidden_by_lesson(&open.level, &open.key, self.terms(open));
        if self.is_withheld() || self.results.levels.played().is_some_and(is_hidden) {
            Ruling::Refused(say!("copy-withheld"))
        } else {
            Ruling::FREE
        }
    }

    fn copying_pack(&self, pack: &Pack) -> Ruling {
        for ((level, _), is_hidden) in pack.levels().zip(self.hidden_in_grades(pack)) {
            if is_hidden && level.game().info().editor_shows_answer {
                return Ruling::Refused(say!("copy-withheld"));
            }
        }
        Ruling::FREE
    }

    /// The key is printed only for someone who has nothing left to lose by it, such as the pack's author.
    fn answer_key(&self, pack: &Pack) -> Ruling {
        for (level, key) in pack.levels() {
            if level.game().info().answer_key_is_at_par && self.would_mark_assisted(level, key) {
                return Ruling::Refused(say!("no-answer-key"));
            }
        }
        Ruling::FREE
    }

    /// Anyone who has a lesson as files may grade it, a student too. So what the table shows of a lesson is help.
    fn grades_table(&self, pack: &Pack) -> Ruling {
        if pack.terms() == Terms::OPEN {
            return Ruling::FREE;
        }
        let shown = pack.levels().zip(self.hidden_in_grades(pack)).filter(|(_, is_hidden)| !is_hidden);
        Ruling::marking(shown.map(|((level, _), _)| level))
    }

    /// Whether help on a level would cost the player anything. It costs nothing once the level has been revealed,
    /// or won at par.
    fn would_mark_assisted(&self, level: &Level, key: &Key) -> bool {
        let Some(record) = self.results.record(level, key) else { return true };
        let is_won_at_par = record.best().is_some_and(|best| best.is_at_par());
        !record.revealed && !is_won_at_par
    }

    /// Whether a lesson keeps a board out of the editor and the table of grades. It does so until the board has been
    /// won or revealed. An author's own boards were revealed when they saved them.
    fn is_hidden_by_lesson(&self, level: &Level, key: &Key, own_terms: Terms) -> bool {
        let is_known = self.is_revealed(level, key) || self.results.best(level, key).is_some();
        self.is_in_a_lesson(key, own_terms) && !is_known
    }

    fn is_in_a_lesson(&self, key: &Key, own_terms: Terms) -> bool {
        self.known_packs.terms(key).and(own_terms) != Terms::OPEN
    }

    /// The terms of a level's own pack, together with those of any lesson that has the same board.
    fn terms(&self, open: &OpenLevel) -> Terms {
        self.known_packs.terms(&open.key).and(open.slot().map_or(Terms::OPEN, |slot| slot.terms))
    }

    /// The strictest terms of all the open levels that are not won. A screen that is open over a level, such as its
    /// editor or a challenge, is thus bound by that level's terms.
    fn terms_in_force(&self) -> Terms {
        let unwon = self.played_levels().filter(|open| !self.is_won(open));
        unwon.fold(Terms::OPEN, |terms, open| terms.and(self.terms(open)))
    }

    /// The open levels on which results are stored, from the topmost down.
    fn played_levels(&self) -> impl Iterator<Item = &OpenLevel> {
        self.results.levels.iter().map(|(_, open)| open).filter(|open| open.is_played())
    }

    fn is_won(&self, open: &OpenLevel) -> bool {
        self.results.best(&open.level, &open.key).is_some()
    }

    /// Par may be on the level's first screen or, for a sandbox, on the screen of its challenge.
    fn open_level_has_par(&self) -> bool {
        let Some(first) = self.results.levels.screen().and_then(|screen| self.stack.depth(screen)) else {
            return false;
        };
        self.stack.screens()[first..].iter().any(|&screen| self.pars.contains(screen))
    }

    /// Whether the editor draws an answer at par on `level`. It cannot where there is none.
    fn editor_gives_away(&self, level: &Level) -> bool {
        let may_have_a_route = |puzzle| self.results.pars.of(&level.key(), puzzle) != Proof::NoRoute;
        level.game().info().editor_shows_answer && level.setup.puzzle().is_some_and(may_have_a_route)
    }
}
