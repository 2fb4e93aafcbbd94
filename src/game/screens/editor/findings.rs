//! The editor's live figures: par, the traps, the catches and the idle machines.

use bevy_egui::egui::Ui;

use super::analysis::{ASLEEP, Analysis, ConeAnswers, Finding, Idle};
use crate::game::board::{Pattern, Tone};
use crate::game::profile::Secrecy;
use crate::game::shell::Pending;
use crate::game::ui::theme::Type;
use crate::game::ui::{Figure, Hud};
use crate::level::{self, Fault, Setup};
use crate::search::catches::Catch;
use crate::search::cones;
use crate::search::measures::Measures;
use crate::text::{self, Phrase, say};

pub fn list(setup: &Setup, analysis: Option<&Analysis>, idle: Option<&Idle>, ui: &mut Ui, hud: &mut Hud) {
    for (fault, _) in level::warnings(setup) {
        let is_about_gates = matches!(fault, Fault::GatesWithoutSwitch(_));
        let words = if is_about_gates { say!("gates-need-a-switch") } else { say!("switch-needs-gates") };
        hud.text(ui, words, Type::Small, hud.palette.star);
    }
    let Some(analysis) = analysis else { return };
    match &analysis.finding {
        Finding::WalledOff if setup.board().has_machines() => {
            hud.remark(ui, hud.palette.loss, say!("why-no-route-among-machines"));
        }
        Finding::WalledOff => hud.remark(ui, hud.palette.loss, say!("why-no-route")),
        Finding::NoRoute => hud.remark(ui, hud.palette.loss, say!("no-route-at-all")),
        Finding::Solved { measures, catches } => {
            traps(measures, ui, hud);
            if let Some(catches) = catches {
                list_catches(catches, ui, hud);
            }
        }
        Finding::Cleans { .. } => {}
    }
    if let Some(Idle(Some(cells))) = idle {
        hud.fact(ui, say!("idle-machines", mark = ASLEEP.to_owned()), cells.len());
    }
    if analysis.unreachable > 0 {
        hud.fact(ui, say!("unreachable"), analysis.unreachable);
    }
}

pub fn figures(analysis: Option<&Analysis>, secrecy: &Secrecy, ui: &mut Ui, hud: &Hud) {
    let sign = |sign: &str| Phrase::from(sign.to_owned());
    let first = |label: &'static str, value: Phrase| Figure::new(say!(label), value, hud.palette.par);
    let second = |label: &'static str, value: Phrase| Figure::new(say!(label), value, hud.palette.text);
    let figures = match analysis.map(|analysis| &analysis.finding) {
        None => [first("par", sign("…")), second("routes", sign("…"))],
        Some(Finding::WalledOff | Finding::NoRoute) => [first("par", sign("–")), second("routes", 0.into())],
        Some(Finding::Solved { measures, .. }) => [
            first("par", secrecy.par_figure(measures.par())),
            second("routes", text::route_count(measures.routes)),
        ],
        Some(&Finding::Cleans { cleaned, reachable }) => {
            [first("cleaned", cleaned.into()), second("reachable", reachable.into())]
        }
    };
    hud.figures(ui, figures);
}

/// Par in Cones and its number of answers, or how far the search has come.
pub fn of_cones(
    answers: Option<&ConeAnswers>,
    search: Option<&Pending<ConeAnswers>>,
    secrecy: &Secrecy,
    ui: &mut Ui,
    hud: &Hud,
) {
    match (answers.map(|ConeAnswers(answers)| (answers.par(), answers)), search) {
        (Some((Some(par), answers)), _) => {
            hud.fact(ui, say!("cones-par"), secrecy.par_figure(par));
            hud.fact(ui, say!("cones-answers"), answers.count);
        }
        (Some((None, _)), _) => {
            hud.fact(ui, say!("cones-par"), say!("par-not-known"));
            hud.fact(ui, say!("cones-answers"), "–".to_owned());
        }
        (None, Some(search)) => {
            hud.fact(ui, say!("cones-par"), "…".to_owned());
            hud.meter(ui, search.progress(), say!("proving-par"));
        }
        (None, None) => hud.small(ui, say!("cones-limit", limit = cones::MAX_ROAD)),
    }
}

fn traps(measures: &Measures, ui: &mut Ui, hud: &Hud) {
    if measures.distance_trap() > 0 {
        ui.horizontal_wrapped(|ui| {
            hud.legend(ui, Tone::Par, Pattern::Dots, say!("at-par-legend"));
            hud.legend(ui, Tone::Own, Pattern::Solid, say!("trap-legend"));
        });
    }
    hud.fact(ui, say!("distance-trap"), measures.distance_trap());
    hud.fact(ui, say!("turn-trap"), measures.turn_trap());
}

fn list_catches(catches: &[Catch], ui: &mut Ui, hud: &Hud) {
    hud.fact(ui, say!("catches"), catches.len());
    for &catch in catches {
        hud.text(ui, catch, Type::Small, hud.palette.text);
    }
}
