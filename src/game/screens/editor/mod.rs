//! The editor, for puzzles and sandboxes.

mod analysis;
mod details;
mod file;
mod panel;

use std::path::PathBuf;
use std::sync::Arc;

use analysis::Analysis;
use bevy_egui::egui::Ui;
use details::Details;
pub use file::{LevelFile, Origin};

use super::dialogs::Confirm;
use super::painting::Painting;
use super::path_dialog::PathDialog;
use crate::game::action::{Action, Effect};
use crate::game::hud::Hud;
use crate::game::platform;
use crate::game::scene::Scene;
use crate::game::session::{
    Context, DraftKeeper, Later, Move, Role, Screen, Secrecy, Stage, Tick, adopt_saved,
};
use crate::game::verb::Verb;
use crate::level::{Kind, Level, Setup, code, edit};
use crate::rules::Cell;
use crate::search::what_if::{self, Change};
use crate::text::{say, slug};

pub struct Editor {
    painting: Painting,
    file: Option<LevelFile>,
    /// The level as it was opened or last saved. A draft has none until it is saved.
    saved: Option<Level>,
    /// The RON that the level was read from.
    text: Option<Arc<str>>,
    draft: DraftKeeper,
    /// What `analysis` and `what_if` are about.
    analysed: Option<Setup>,
    analysis: Later<Analysis>,
    what_if: Later<Vec<(Cell, Change)>>,
    shows_what_if: bool,
    shrinks: bool,
}

impl Editor {
    /// Edits a level, as it has been `painted` since. Otherwise unsaved work on its file is taken up again.
    pub fn open(origin: Origin, painted: Option<Level>, cx: &mut Context) {
        let file = origin.own_file();
        let mut editor = Self::new(origin.level, file);
        editor.text = origin.text;
        if let Some(painted) = painted {
            editor.painting.change(|level| *level = painted);
            editor.rest(cx);
        } else if editor.file.is_some() {
            editor.take_up_latest_draft(cx);
        }
        editor.enter(cx);
    }

    /// Edits a blank level, or the unsaved work that was meant for `file`.
    pub fn open_blank(file: Option<PathBuf>, cx: &mut Context) {
        let stem = file.as_deref().and_then(|file| file.file_stem());
        let name = stem.map(|stem| stem.to_string_lossy().into_owned());
        let mut editor = Self::new(Self::blank(name, cx), file.map(|path| LevelFile { path, sum: None }));
        editor.take_up_latest_draft(cx);
        editor.enter(cx);
    }

    pub fn blank(name: Option<String>, cx: &Context) -> Level {
        let name = name.unwrap_or_else(|| cx.profile.language.say(&say!("untitled")));
        Level::new(name, edit::blank(Kind::Puzzle))
    }

    /// Opens a draft. One that has the very board of a level still to be won is help on that level.
    pub fn open_draft(id: u64, agreed: bool, cx: &mut Context) {
        let Some(case) = cx.profile.drafts.0.get(&id).and_then(|draft| code::read(&draft.code).ok()) else {
            return;
        };
        let key = case.level.setup.key();
        let is_played = cx.profile.progress.0.contains_key(&key)
            || cx.profile.resume.runs.contains_key(&key)
            || cx.profile.packs().flat_map(|pack| pack.levels()).any(|(_, known)| *known == key);
        if is_played
            && case.level.setup.kind() == Kind::Puzzle
            && Secrecy::guards(&cx.profile, &case.level, &key)
        {
            if !agreed {
                let warning = Secrecy::warning(say!("help-by-editor"), cx);
                return cx.push(Confirm::new(
                    warning,
                    Verb::Edit.into(),
                    Action::OpenDraft { id, agreed: true },
                ));
            }
            Secrecy::reveal_edited(&case.level, cx);
        }
        let mut editor = Self::new(case.level, None);
        editor.take_up(id, cx);
        editor.enter(cx);
    }

    fn new(level: Level, file: Option<LevelFile>) -> Self {
        Self {
            painting: Painting::new(level.clone()),
            file,
            saved: Some(level),
            text: None,
            draft: DraftKeeper::default(),
            analysed: None,
            analysis: Later::Unasked,
            what_if: Later::Unasked,
            shows_what_if: false,
            shrinks: false,
        }
    }

    fn take_up_latest_draft(&mut self, cx: &mut Context) {
        cx.profile.reload();
        let path = self.file.as_ref().map(|file| &file.path);
        if let Some((&id, _)) = cx.profile.drafts.0.iter().rfind(|(_, draft)| draft.file.as_ref() == path) {
            self.take_up(id, cx);
        }
    }

    fn take_up(&mut self, id: u64, cx: &mut Context) {
        let Some(draft) = cx.profile.drafts.0.get(&id) else { return };
        let Ok(case) = code::read(&draft.code) else { return };
        self.saved.take_if(|saved| *saved == case.level);
        self.file = draft.file.clone().map(|path| LevelFile { path, sum: draft.file_sum });
        self.draft = DraftKeeper::taking_up(id, case.level.clone());
        self.painting.change(|level| *level = case.level);
        cx.notify(say!("draft-restored"));
    }

    fn enter(self, cx: &mut Context) {
        cx.go(Move::Enter(Stage::alone(self.painting.level().clone(), Role::Drafted), Box::new(self)));
    }

    fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(self.painting.level())
    }

    /// Brings the stage and the analysis up to date with the level.
    fn follow(&mut self, cx: &mut Context) {
        let level = self.painting.level();
        cx.stage_mut().into_iter().for_each(|stage| stage.level.clone_from(level));
        if self.analysed.as_ref() != Some(&level.setup) {
            self.analysed = Some(level.setup.clone());
            self.analysis = Later::start(&cx.waker, |meter| Analysis::run(level.setup.clone(), meter));
            self.what_if = Later::Unasked;
        }
        let wanted =
            level.setup.puzzle().filter(|puzzle| self.shows_what_if && what_if::fits(puzzle.board()));
        if let Some(puzzle) = wanted.filter(|_| self.what_if.is_unasked()).cloned() {
            self.what_if =
                Later::start(&cx.waker, |meter| async move { what_if::changes(&puzzle, &meter).await });
        }
    }

    fn ask_where(&self, cx: &mut Context) {
        let name = Some(slug(&self.painting.level().name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "level".to_owned());
        let fresh = || cx.profile.levels.clone().unwrap_or_default().join(format!("{name:.60}.ron"));
        cx.push(PathDialog::save(&self.file.as_ref().map_or_else(fresh, |file| file.path.clone())));
    }

    fn save(&mut self, path: PathBuf, confirmed: bool, cx: &mut Context) {
        let (shown, own) = (path.display().to_string(), self.file.as_ref().filter(|file| file.path == path));
        if !confirmed && own.map_or(platform::exists(&path), LevelFile::has_changed) {
            let question = say!(if own.is_some() { "changed-on-disk" } else { "file-exists" }, file = shown);
            return cx.push(Confirm::new(question, say!("replace"), Action::Save { path, confirmed: true }));
        }
        if let Err(fault) = self.painting.level().check_words() {
            return cx.warn(say!("not-saved", file = shown, cause = &fault));
        }
        let text = file::text_of(self.painting.level(), self.file.as_ref(), self.text.as_deref());
        cx.effect(Effect::Download(
            path.file_name().unwrap_or_default().display().to_string(),
            text.clone().into_bytes(),
        ));
        match LevelFile::save(path, &text) {
            Err(error) => cx.warn(say!("not-saved", file = shown, cause = error.to_string())),
            Ok(file) => {
                adopt_saved(&file.path, cx);
                (self.file, self.saved) = (Some(file), Some(self.painting.level().clone()));
                cx.notify(say!(if platform::IS_WEB { "saved-in-browser" } else { "saved-to" }, file = shown));
                Secrecy::reveal_edited(self.painting.level(), cx);
                self.rest(cx);
            }
        }
    }
}

impl Screen for Editor {
    fn offers(&self, verb: Verb, _: &Context) -> bool {
        use Verb::*;
        match verb {
            WhatIf => self.painting.setup().kind() == Kind::Puzzle,
            Shrink | Rotate | Mirror | SwitchKind | Details | PlayTest | Save | SaveAs | Back => true,
            _ => Verb::GROW.contains(&verb) || self.painting.offers(verb),
        }
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        match (verb, verb.facing_in(Verb::GROW), &self.file) {
            (_, Some(edge), _) => {
                self.painting.reshape(|setup| edit::resize(setup, edge, if self.shrinks { -1 } else { 1 }))
            }
            (Verb::Shrink, ..) => self.shrinks = !self.shrinks,
            (Verb::Rotate, ..) => self.painting.reshape(edit::rotate),
            (Verb::Mirror, ..) => self.painting.reshape(edit::mirror),
            (Verb::SwitchKind, ..) => self.painting.reshape(edit::switch_kind),
            (Verb::WhatIf, ..) => self.shows_what_if = !self.shows_what_if,
            (Verb::Details, ..) => cx.push(Details::new(self.painting.level())),
            (Verb::PlayTest, ..) => cx.play_test(),
            (Verb::Save, _, Some(file)) => self.save(file.path.clone(), false, cx),
            (Verb::Save | Verb::SaveAs, ..) => self.ask_where(cx),
            (Verb::Back, ..) => {
                self.painting.finish_stroke();
                self.rest(cx);
                if self.is_unsaved() && cx.profile.are_drafts_stored() {
                    cx.notify(say!("draft-kept"));
                } else if self.is_unsaved() {
                    cx.warn(say!("draft-unstored"));
                }
                cx.go(Move::Pop);
            }
            _ => self.painting.perform(verb),
        }
        self.follow(cx);
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::PlayTest)
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pointer(pointer) => self.painting.point(pointer, None),
            Action::Describe([name, author, note]) => {
                self.painting.change(|level| (level.name, level.author, level.note) = (name, author, note))
            }
            Action::Save { path, confirmed } => self.save(path, confirmed, cx),
            _ => {}
        }
        self.follow(cx);
    }

    fn tick(&mut self, _: Tick, cx: &mut Context) -> bool {
        if self.analysed.is_none() {
            self.follow(cx);
        }
        self.analysis.poll() | self.what_if.poll()
    }

    fn rest(&mut self, cx: &mut Context) {
        let level = self.painting.settled();
        if self.saved.as_ref() == Some(level) {
            self.draft.discard(cx);
        } else {
            self.draft.keep(level, self.file.as_ref(), cx);
        }
    }

    fn scene(&self, _: &Context) -> Option<Scene> {
        let mut scene = Scene::new(self.painting.setup().clone());
        self.analysis.get().into_iter().for_each(|analysis| analysis.draw(&mut scene));
        scene.badges.extend(
            self.what_if
                .get()
                .filter(|_| self.shows_what_if)
                .into_iter()
                .flatten()
                .map(analysis::what_if_badge),
        );
        self.painting.decorate(&mut scene);
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        panel::show(self, ui, hud);
    }
}
