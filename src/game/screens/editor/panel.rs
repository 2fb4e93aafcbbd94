//! The panels of the editor.

use bevy_egui::egui::Ui;

use super::Editor;
use super::analysis::{Analysis, Finding};
use crate::game::hud::Hud;
use crate::game::hud::buttons::{Button, group};
use crate::game::hud::page::Page;
use crate::game::hud::widgets::Figure;
use crate::game::session::Secrecy;
use crate::game::verb::Verb;
use crate::level::Kind;
use crate::search::what_if;
use crate::text::{self, Phrase, say};

pub fn show(editor: &Editor, ui: &mut Ui, hud: &mut Hud) {
    let (level, sign) = (editor.painting.level(), if editor.shrinks { "−" } else { "+" });
    let edge = |(verb, name): (Verb, &'static str)| {
        Button::new(verb).labelled(say!("signed-edge", sign = sign.to_owned(), edge = say!(name)))
    };
    let edges = [
        (Verb::GrowLeft, "edge-left"),
        (Verb::GrowTop, "edge-top"),
        (Verb::GrowBottom, "edge-bottom"),
        (Verb::GrowRight, "edge-right"),
    ];
    let resize = edges.into_iter().map(edge).chain([Button::new(Verb::Shrink).on(editor.shrinks)]).collect();
    let kind = Button::new(Verb::SwitchKind).labelled(say!(if level.setup.kind() == Kind::Puzzle {
        "to-sandbox"
    } else {
        "to-puzzle"
    }));
    let page = Page {
        mode: Some(say!("editor")),
        note: hud.cx.stage().and_then(|stage| stage.note()),
        caption: Some(say!("editor-help", key = hud.key(Verb::Apply))),
        bar: editor
            .painting
            .buttons()
            .into_iter()
            .chain([resize, vec![Verb::Rotate.into(), Verb::Mirror.into(), kind]])
            .collect(),
        footer: vec![
            vec![Button::new(Verb::WhatIf).on(editor.shows_what_if), Verb::Details.into()],
            group(&[Verb::Save, Verb::SaveAs]),
            group(&[Verb::PlayTest]),
        ],
        ..Page::default()
    };
    hud.page(ui, page, |ui, hud| {
        findings(editor.analysis.get(), ui, hud);
        let board = level.setup.board();
        hud.fact(ui, say!("size"), format!("{} × {}", board.rows(), board.cols()));
        if Secrecy::hides_par(hud.cx) && level.setup.kind() == Kind::Puzzle {
            hud.small(ui, say!("par-is-hidden"));
        }
        if editor.shows_what_if && level.setup.kind() == Kind::Puzzle {
            hud.small(
                ui,
                match editor.what_if.get() {
                    _ if !what_if::fits(board) => say!("what-if-too-large", limit = what_if::MAX_SIDE),
                    None => say!("working"),
                    Some(_) => say!("what-if-help"),
                },
            );
        }
        hud.details(ui, |ui, hud| {
            hud.heading(
                ui,
                match &editor.file {
                    _ if editor.is_unsaved() && hud.cx.profile.are_drafts_stored() => say!("unsaved"),
                    _ if editor.is_unsaved() => say!("unsaved-and-unstored"),
                    Some(file) if file.sum.is_some() => say!("saved"),
                    _ => say!("no-file-yet"),
                },
            );
            editor.file.iter().for_each(|file| hud.small(ui, file.path.display().to_string()));
        });
    });
}

fn findings(analysis: Option<&Analysis>, ui: &mut Ui, hud: &mut Hud) {
    let sign = |sign: &str| Phrase::from(sign.to_owned());
    let [first, second] = match analysis.map(|analysis| &analysis.finding) {
        None => [("par", sign("…")), ("routes", sign("…"))],
        Some(Finding::NoRoute) => [("par", sign("–")), ("routes", 0.into())],
        Some(Finding::Solved(measures)) => {
            [("par", Secrecy::par_figure(measures.par(), hud.cx)), ("routes", text::routes(measures.routes))]
        }
        Some(&Finding::Cleans { cleaned, reachable }) => {
            [("cleaned", cleaned.into()), ("reachable", reachable.into())]
        }
    };
    hud.figures(
        ui,
        [
            Figure { label: say!(first.0), value: first.1, colour: hud.palette.par },
            Figure { label: say!(second.0), value: second.1, colour: hud.palette.text },
        ],
    );
    let Some(analysis) = analysis else { return };
    match &analysis.finding {
        Finding::NoRoute => hud.callout(ui, hud.palette.loss, |ui, hud| hud.body(ui, say!("why-no-route"))),
        Finding::Solved(measures) => {
            hud.fact(ui, say!("distance-trap"), measures.distance_trap());
            hud.fact(ui, say!("turn-trap"), measures.turn_trap());
        }
        Finding::Cleans { .. } => {}
    }
    if analysis.unreachable > 0 {
        hud.fact(ui, say!("unreachable"), analysis.unreachable);
    }
}
