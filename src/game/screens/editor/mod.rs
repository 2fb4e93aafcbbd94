//! The editor, for puzzles and sandboxes.

mod analysis;
mod details;
mod file;
mod panel;

use std::path::PathBuf;

use analysis::Analysis;
use bevy_egui::egui::Ui;
use details::Details;
use file::LevelFile;

use super::dialogs::Confirm;
use super::painting::Painting;
use super::path_dialog::PathDialog;
use crate::game::action::{Action, Effect};
use crate::game::hud::Hud;
use crate::game::platform;
use crate::game::scene::Scene;
use crate::game::session::{Context, Later, Move, Role, Screen, Stage, Tick};
use crate::game::verb::Verb;
use crate::level::{Kind, Level, Setup, code, edit};
use crate::rules::Cell;
use crate::search::what_if::{self, Change};
use crate::store::drafts::Draft;
use crate::text::{say, slug};

pub struct Editor {
    painting: Painting,
    file: Option<LevelFile>,
    /// The level as it was opened or last saved. A draft has none until it is saved.
    saved: Option<Level>,
    draft: u64,
    /// The level as the stored draft has it.
    drafted: Option<Level>,
    /// What `analysis` and `what_if` are about.
    analysed: Option<Setup>,
    analysis: Later<Analysis>,
    what_if: Later<Vec<(Cell, Change)>>,
    shows_what_if: bool,
    shrinks: bool,
    /// The level that was being played, for as long as its route is kept from the player.
    secret: Option<Level>,
}

impl Editor {
    /// Edits `level`, or a blank one. Unsaved work on the same file is taken up again.
    pub fn open(level: Option<Level>, file: Option<PathBuf>, cx: &mut Context) {
        let drafts = cx.profile.drafts.0.iter().rev();
        let draft = drafts
            .filter(|_| file.is_some() || level.is_none())
            .find(|draft| draft.1.file == file)
            .map(|draft| *draft.0);
        let level = level.unwrap_or_else(|| {
            let stem = file
                .as_deref()
                .and_then(|file| file.file_stem())
                .map(|stem| stem.to_string_lossy().into_owned());
            Self::blank(stem, cx)
        });
        if cx.has_no_secrets()
            && (cx.stage().is_some() || file.as_ref().is_some_and(|file| platform::exists(file)))
        {
            cx.reveal_level(&level);
        }
        Self::enter(level, file.and_then(LevelFile::at), draft, cx);
    }

    pub fn blank(name: Option<String>, cx: &Context) -> Level {
        Level::new(
            name.unwrap_or_else(|| cx.profile.language.say(&say!("untitled"))),
            edit::blank(Kind::Puzzle),
        )
    }

    pub fn open_draft(id: u64, cx: &mut Context) {
        let Some(case) = cx.profile.drafts.0.get(&id).and_then(|draft| code::read(&draft.code).ok()) else {
            return;
        };
        Self::enter(case.level, None, Some(id), cx);
    }

    fn enter(level: Level, file: Option<LevelFile>, draft: Option<u64>, cx: &mut Context) {
        let mut editor = Self {
            painting: Painting::new(level.clone()),
            file,
            saved: Some(level),
            draft: jiff::Timestamp::now().as_microsecond().unsigned_abs(),
            drafted: None,
            analysed: None,
            analysis: Later::Unasked,
            what_if: Later::Unasked,
            shows_what_if: false,
            shrinks: false,
            secret: cx.played().filter(|_| !cx.has_no_secrets()).map(|stage| stage.level.clone()),
        };
        let draft = draft.and_then(|id| Some((id, cx.profile.drafts.0.get(&id)?.clone())));
        if let Some(((id, draft), case)) =
            draft.clone().zip(draft.and_then(|draft| code::read(&draft.1.code).ok()))
        {
            editor.saved = editor.saved.filter(|saved| *saved != case.level);
            (editor.draft, editor.drafted) = (id, Some(case.level.clone()));
            editor.file = draft.file.map(|path| LevelFile { path, sum: draft.file_sum });
            editor.painting.change(|level| *level = case.level);
            cx.notify(say!("draft-restored"));
        }
        cx.go(Move::Enter(Stage::alone(editor.painting.level().clone(), Role::Drafted), Box::new(editor)));
    }

    fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(self.painting.level())
    }

    /// Brings the stage and the analysis up to date with the level.
    fn follow(&mut self, cx: &mut Context) {
        let level = self.painting.level();
        cx.stage_mut().into_iter().for_each(|stage| stage.level.clone_from(level));
        let secret = self.secret.take_if(|secret| secret.setup != level.setup || self.shows_what_if);
        if secret.is_some_and(|secret| cx.reveal_level(&secret)) {
            cx.notify(say!("editor-reveals"));
        }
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
        let text = LevelFile::text_of(self.painting.level(), self.file.as_ref());
        cx.effect(Effect::Download(
            path.file_name().unwrap_or_default().display().to_string(),
            text.clone().into_bytes(),
        ));
        match LevelFile::save(path, &text) {
            Err(error) => cx.warn(say!("not-saved", file = shown, cause = error.to_string())),
            Ok(file) => {
                (self.file, self.saved) = (Some(file), Some(self.painting.level().clone()));
                cx.notify(say!(if platform::IS_WEB { "saved-in-browser" } else { "saved-to" }, file = shown));
                if self.secret.is_none() {
                    cx.reveal_level(self.painting.level());
                }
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
                if self.is_unsaved() {
                    cx.notify(say!("draft-kept"));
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
        if self.painting.is_mid_stroke() {
            return;
        }
        let level = self.painting.level();
        let wanted = self.is_unsaved().then(|| level.clone());
        if wanted != self.drafted {
            let (file, file_sum) = self.file.clone().map(|file| (file.path, file.sum)).unzip();
            let draft = wanted.as_ref().map(|level| Draft {
                code: code::write(level, None),
                file,
                file_sum: file_sum.flatten(),
            });
            let stored = cx.profile.drafts.update(|drafts| match &draft {
                Some(draft) => drop(drafts.0.insert(self.draft, draft.clone())),
                None => drop(drafts.0.remove(&self.draft)),
            });
            cx.report(stored);
            self.drafted = wanted;
        }
    }

    fn scene(&self, _: &Context) -> Option<Scene> {
        let mut scene = Scene::new(self.painting.setup().clone());
        self.analysis.get().into_iter().for_each(|analysis| analysis.draw(&mut scene));
        scene.trails.retain(|_| self.secret.is_none());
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
