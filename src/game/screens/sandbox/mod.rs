//! The sandbox: the car runs its rules on a board that can be repainted at any time.

mod challenge;
mod panel;
mod playback;

use bevy_egui::egui::{Ui, vec2};
use playback::Playback;

use super::editor::{Editor, Origin};
use super::painting::Painting;
use crate::game::action::{Action, Pointer};
use crate::game::hud::Hud;
use crate::game::hud::buttons::group;
use crate::game::hud::page::Page;
use crate::game::scene::{Badge, Scene, Tone, centre};
use crate::game::session::{Context, DraftKeeper, Move, Screen, Stage, Tick, Waker};
use crate::game::verb::Verb;
use crate::level::{Case, Level, Setup};
use crate::search::generate::fresh_seed;
use crate::search::tour::Moment;
use crate::search::town::town;
use crate::text::say;

pub struct Sandbox {
    painting: Painting,
    playback: Playback,
    draft: DraftKeeper,
    /// The board that the editor has taken over, and now answers for.
    handed_over: Option<Setup>,
    /// The way out that has been asked about. Taking it again discards the painting.
    asked: Option<Verb>,
}

impl Sandbox {
    pub fn new(setup: &Setup, waker: &Waker) -> Self {
        Self {
            painting: Painting::new(Level::new("", setup.clone())),
            playback: Playback::new(setup, waker),
            draft: DraftKeeper::default(),
            handed_over: None,
            asked: None,
        }
    }

    /// The open level, as it is now painted.
    fn level(&self, cx: &Context) -> Option<Level> {
        let mut case = Case { level: cx.stage()?.level.clone(), run: None };
        self.amend(&mut case);
        Some(case.level)
    }

    fn is_repainted(&self, cx: &Context) -> bool {
        cx.stage().is_some_and(|stage| stage.level.setup != *self.painting.setup())
    }

    fn is_unsaved(&self, cx: &Context) -> bool {
        self.is_repainted(cx) && self.handed_over.as_ref() != Some(self.painting.setup())
    }

    /// Brings the car and the draft up to date. The draft does not wait for rest, since the car may run for hours.
    fn follow(&mut self, cx: &mut Context) {
        self.playback.follow(self.painting.setup(), &cx.waker);
        if self.painting.is_mid_stroke() {
            return;
        }
        if self.is_unsaved(cx)
            && let Some(level) = self.level(cx)
        {
            self.draft.keep(&level, None, cx);
        } else {
            self.draft.discard(cx);
        }
    }

    fn hand_over(&mut self, origin: Origin, cx: &mut Context) {
        self.painting.finish_stroke();
        let painted = if self.is_repainted(cx) { self.level(cx) } else { None };
        self.handed_over = Some(self.painting.setup().clone());
        Editor::open(origin, painted, cx);
    }
}

impl Screen for Sandbox {
    fn offers(&self, verb: Verb, cx: &Context) -> bool {
        match verb {
            Verb::Town | Verb::Restart => true,
            Verb::Back => self.is_unsaved(cx),
            Verb::Next => self.is_unsaved(cx) && cx.played().is_some_and(Stage::has_next),
            Verb::Save | Verb::Edit | Verb::Challenge => cx.played().is_some(),
            _ => Playback::offers(verb) || self.painting.offers(verb),
        }
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        let was_asked = self.asked.take();
        match verb {
            Verb::Challenge => self.level(cx).into_iter().for_each(|level| challenge::open(level, cx)),
            Verb::Restart => self.playback.restart(),
            Verb::Back | Verb::Next if was_asked == Some(verb) => {
                self.draft.discard(cx);
                self.handed_over = Some(self.painting.setup().clone());
                cx.go(Move::Then(Action::Do(verb)));
            }
            Verb::Back | Verb::Next => {
                self.asked = Some(verb);
                cx.notify(say!("painting-unsaved", key = cx.profile.key(verb)));
            }
            Verb::Edit => {
                let Some(origin) = cx.stage().map(Origin::of) else { return };
                self.hand_over(origin, cx);
            }
            Verb::Save => {
                let Some(origin) = cx.stage().map(Origin::of) else { return };
                self.hand_over(Origin { file: None, ..origin }, cx);
                cx.go(Move::Then(Action::Do(Verb::SaveAs)));
            }
            Verb::Town => {
                self.painting.reshape(|old| {
                    Setup::Sandbox(town(old.board().rows(), old.board().cols(), fresh_seed()))
                });
            }
            _ if Playback::offers(verb) => self.playback.perform(verb, &cx.waker),
            _ => self.painting.perform(verb),
        }
        self.follow(cx);
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::PlayPause)
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pointer(pointer) => {
                if matches!(pointer, Pointer::Down { .. }) {
                    self.asked = None;
                }
                self.painting.point(pointer, self.playback.now().map(|now| now.car.pose.cell))
            }
            Action::Demo { paused: true } => self.playback.timeline.seek(0),
            _ => self.playback.timeline.handle(&action),
        }
        self.follow(cx);
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        // The car waits while it is being dragged, or the road under it painted.
        self.playback
            .tick(if self.painting.is_mid_stroke() { Tick { seconds: 0.0, ..tick } } else { tick }, cx)
    }

    fn amend(&self, case: &mut Case) {
        // The note was about the board as it was.
        if case.level.setup != *self.painting.setup() {
            (case.level.setup, case.level.note) = (self.painting.setup().clone(), String::new());
        }
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let mut scene = self.playback.scene(cx);
        let badge = |cell, down: f32, text| Badge {
            at: centre(cell) + vec2(0.0, down),
            text: cx.profile.language.say(&text),
            tone: Tone::Plain,
        };
        let (car, start) =
            (self.playback.now().map(|now| now.car.pose.cell), self.painting.setup().start().cell);
        let end = self.playback.end().map(|end| end.car.pose.cell);
        scene.badges.extend((car != Some(start)).then(|| badge(start, -0.25, say!("badge-start"))));
        scene.badges.extend(end.filter(|_| end != car).map(|end| badge(end, 0.25, say!("badge-end"))));
        self.painting.decorate(&mut scene);
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let preview = |end: Moment| say!("will-end", pose = end.car.pose, count = end.cleaned);
        let page = Page {
            // The line stays, so that the board does not move under the brush.
            note: hud
                .cx
                .stage()
                .and_then(Stage::note)
                .map(|note| if self.is_repainted(hud.cx) { say!("repainted") } else { note }),
            caption: self.playback.end().map(preview),
            timeline: Some((&self.playback.timeline, self.playback.position())),
            bar: vec![self.playback.buttons(), self.painting.buttons().concat()],
            footer: vec![group(&[Verb::Restart, Verb::Town, Verb::Save, Verb::Challenge])],
            ..Page::default()
        };
        hud.page(ui, page, |ui, hud| panel::show(&self.playback, ui, hud));
    }
}
