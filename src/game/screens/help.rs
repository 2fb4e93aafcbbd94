//! The rules, the stars and the keys, of a puzzle, a sandbox or the editor.

use bevy_egui::egui::Ui;

use super::dialogs::close;
use crate::game::hud::Hud;
use crate::game::session::{Context, Layer, Move, Screen};
use crate::game::verb::Verb;
use crate::level::Kind;
use crate::rules::Stars;
use crate::text::say;

/// A heading, and the verbs whose keys are listed under it.
type Keys = (&'static str, &'static [Verb]);

/// Its words are the ids of messages.
pub struct Help {
    title: &'static str,
    rules: &'static str,
    /// What earns three stars, two and one, where any are given.
    stars: &'static [&'static str],
    keys: [Keys; 4],
    remarks: &'static [&'static str],
}

mod pages {
    use super::{Help, Keys};
    use crate::game::verb::Verb::*;

    const TIMELINE: Keys =
        ("keys-timeline", &[PlayPause, StepBack, StepOn, ToStart, ToEnd, Slower, Faster, Grain]);
    const WINDOW: Keys =
        ("keys-window", &[ZoomIn, ZoomOut, ZoomFit, PanLeft, Open, Paste, Settings, FullScreen]);
    const PAINTING: Keys =
        ("keys-painting", &[CursorUp, CursorLeft, CursorDown, CursorRight, Apply, Rectangle, Undo, Redo]);

    pub const PUZZLE: Help = Help {
        title: "how-to-play",
        rules: "help-rules",
        stars: &["help-three-stars", "help-two-stars", "help-one-star"],
        keys: [
            ("keys-robot", &[Go1, Go2, Go3, TurnLeft, TurnRight, Undo, Redo, Restart]),
            ("keys-coach", &[Hint, Solution, Search, Routes, TypeRun, Next, Edit, Share]),
            TIMELINE,
            WINDOW,
        ],
        remarks: &["help-pointer", "help-gamepad"],
    };

    pub const SANDBOX: Help = Help {
        title: "help-sandbox-title",
        rules: "help-sandbox",
        stars: &["help-best-start", "help-most-of-best", "help-half-of-best"],
        keys: [
            ("keys-coach", &[Heat, Town, Restart, Challenge, BestStart, Save, Next, Share]),
            PAINTING,
            TIMELINE,
            WINDOW,
        ],
        remarks: &["help-painting"],
    };

    pub const EDITOR: Help = Help {
        title: "help-editor-title",
        rules: "help-editor",
        stars: &[],
        keys: [
            ("keys-coach", &[PlayTest, WhatIf, Details, Save, SaveAs, Share]),
            PAINTING,
            ("keys-board", &[GrowTop, GrowLeft, GrowBottom, GrowRight, Shrink, Rotate, Mirror]),
            WINDOW,
        ],
        remarks: &["help-painting"],
    };
}

impl Help {
    /// The page that suits the screen `top`.
    pub fn about(top: &dyn Screen, cx: &Context) -> Self {
        match cx.stage().map(|stage| stage.level.setup.kind()) {
            _ if top.offers(Verb::Details, cx) => pages::EDITOR,
            Some(Kind::Sandbox) => pages::SANDBOX,
            _ => pages::PUZZLE,
        }
    }
}

impl Screen for Help {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::Help
    }

    fn perform(&mut self, _: Verb, cx: &mut Context) {
        cx.go(Move::Pop);
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::Back)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        hud.dialog(ui, say!(self.title), 780.0, vec![close()], |ui, hud| {
            hud.body(ui, say!(self.rules));
            for (over_par, &words) in [0, 1, 9].into_iter().zip(self.stars) {
                hud.thresholds(ui, &[(Stars::for_run(over_par, 0), say!(words))]);
            }
            if !self.stars.is_empty() {
                hud.small(ui, say!("help-assisted"));
            }
            ui.separator();
            for sections in self.keys.chunks(if ui.available_width() > 640.0 { 4 } else { 2 }) {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.x = 24.0;
                    ui.columns(sections.len(), |columns| {
                        for (ui, &(heading, verbs)) in columns.iter_mut().zip(sections) {
                            hud.heading(ui, say!(heading));
                            verbs.iter().for_each(|&verb| hud.fact(ui, verb.into(), key(verb, hud)));
                        }
                    });
                });
                ui.separator();
            }
            self.remarks.iter().for_each(|&words| hud.small(ui, say!(words)));
        });
    }
}

/// The key that does `verb` on the screen beneath, or its first key if that screen has no use for it.
fn key(verb: Verb, hud: &Hud) -> String {
    let (session, profile) = (hud.session, &hud.cx.profile);
    let offers =
        |verb: Verb| session.visible().first().is_some_and(|under| session.offers(under.as_ref(), verb));
    let working = profile.keymap.working_chord(verb, offers).filter(|_| offers(verb));
    working.map_or_else(|| profile.key(verb), |chord| chord.to_string())
}
