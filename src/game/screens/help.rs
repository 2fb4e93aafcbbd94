//! The rules, the stars and the keys.

use bevy_egui::egui::Ui;

use super::dialogs::close;
use crate::game::hud::Hud;
use crate::game::session::{Context, Layer, Move, Screen};
use crate::game::verb::Verb;
use crate::rules::Stars;
use crate::text::say;

/// The keys that are listed, under their headings.
const KEYS: [(&str, &[Verb]); 4] = {
    use Verb::*;
    [
        ("keys-robot", &[Go1, Go2, Go3, TurnLeft, TurnRight, Undo, Redo, Restart]),
        ("keys-coach", &[Hint, Solution, Search, Routes, TypeRun, Next, Edit, Share]),
        ("keys-timeline", &[PlayPause, StepBack, StepOn, ToStart, ToEnd, Slower, Faster, Grain]),
        ("keys-window", &[ZoomIn, ZoomOut, ZoomFit, PanLeft, Open, Paste, Settings, FullScreen]),
    ]
};

pub struct Help;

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
        hud.dialog(ui, say!("how-to-play"), 780.0, vec![close()], |ui, hud| {
            hud.body(ui, say!("help-rules"));
            for (count, words) in [(0, "help-three-stars"), (1, "help-two-stars"), (9, "help-one-star")] {
                hud.thresholds(ui, &[(Stars::for_run(count, 0), say!(words))]);
            }
            hud.small(ui, say!("help-assisted"));
            ui.separator();
            for sections in KEYS.chunks(if ui.available_width() > 640.0 { 4 } else { 2 }) {
                ui.scope(|ui| {
                    ui.spacing_mut().item_spacing.x = 24.0;
                    ui.columns(sections.len(), |columns| {
                        for (ui, &(heading, verbs)) in columns.iter_mut().zip(sections) {
                            hud.heading(ui, say!(heading));
                            verbs
                                .iter()
                                .for_each(|&verb| hud.fact(ui, verb.into(), hud.cx.profile.key(verb)));
                        }
                    });
                });
                ui.separator();
            }
            ["help-pointer", "help-gamepad"].into_iter().for_each(|words| hud.small(ui, say!(words)));
        });
    }
}
