//! Shows the results of the editor's analysis on its card: par, the traps, the catches and the idle machines.

use bevy_egui::egui::Ui;

use super::analysis::{Analysis, ConeAnswers, Finding, IDLE_BADGE, IdleMachines};
use crate::game::board::{Pattern, Tone};
use crate::game::profile::Help;
use crate::game::shell::Pending;
use crate::game::ui::theme::TextKind;
use crate::game::ui::{BigNumber, Hud, callout, label, stats};
use crate::level::{self, Fault, Setup};
use crate::search::catches::Catch;
use crate::search::cones;
use crate::search::measures::Measures;
use crate::text::{self, Phrase, say};

/// Lists the warnings about the level, and the details of its analysis.
pub fn list(
    setup: &Setup,
    analysis: Option<&Analysis>,
    idle: Option<&IdleMachines>,
    ui: &mut Ui,
    hud: &mut Hud,
) {
    for (fault, _) in level::warnings(setup) {
        let is_about_gates = matches!(fault, Fault::GatesWithoutSwitch(_));
        let words = if is_about_gates { say!("gates-need-a-switch") } else { say!("switch-needs-gates") };
        label::show(ui, hud, words, TextKind::Small, hud.palette.star);
    }
    let Some(analysis) = analysis else { return };
    match &analysis.finding {
        Finding::WalledOff if setup.board().has_machines() => {
            callout::sentence(ui, hud, hud.palette.loss, say!("why-no-route-among-machines"));
        }
        Finding::WalledOff => callout::sentence(ui, hud, hud.palette.loss, say!("why-no-route")),
        Finding::NoRoute => callout::sentence(ui, hud, hud.palette.loss, say!("no-route-at-all")),
        Finding::Solved { measures, catches } => {
            traps(measures, ui, hud);
            if let Some(catches) = catches {
                list_catches(catches, ui, hud);
            }
        }
        Finding::Cleans { .. } => {}
    }
    if let Some(IdleMachines(Some(cells))) = idle {
        stats::row(ui, hud, say!("idle-machines", mark = IDLE_BADGE.to_owned()), cells.len());
    }
    if analysis.unreachable > 0 {
        stats::row(ui, hud, say!("unreachable"), analysis.unreachable);
    }
}

/// Shows the two large numbers: par and the count of routes, or for a sandbox the cells cleaned and
/// reachable.
pub fn figures(analysis: Option<&Analysis>, help: &Help, ui: &mut Ui, hud: &Hud) {
    let sign = |sign: &str| Phrase::from(sign.to_owned());
    let first = |label: &'static str, value: Phrase| BigNumber::new(say!(label), value, hud.palette.par);
    let second = |label: &'static str, value: Phrase| BigNumber::new(say!(label), value, hud.palette.text);
    let figures = match analysis.map(|analysis| &analysis.finding) {
        None => [first("par", sign("…")), second("routes", sign("…"))],
        Some(Finding::WalledOff | Finding::NoRoute) => [first("par", sign("–")), second("routes", 0.into())],
        Some(Finding::Solved { measures, .. }) => [
            first("par", help.par_figure(measures.par())),
            second("routes", text::route_count(measures.routes)),
        ],
        Some(&Finding::Cleans { cleaned, reachable }) => {
            [first("cleaned", cleaned.into()), second("reachable", reachable.into())]
        }
    };
    stats::big_numbers(ui, hud, figures);
}

/// Shows a sandbox's par in Cones and its number of answers, or the progress of the search for them.
pub fn cones_par(
    answers: Option<&ConeAnswers>,
    search: Option<&Pending<ConeAnswers>>,
    help: &Help,
    ui: &mut Ui,
    hud: &Hud,
) {
    match (answers.map(|ConeAnswers(answers)| (answers.par(), answers)), search) {
        (Some((Some(par), answers)), _) => {
            stats::row(ui, hud, say!("cones-par"), help.par_figure(par));
            stats::row(ui, hud, say!("cones-answers"), answers.count);
        }
        (Some((None, _)), _) => {
            stats::row(ui, hud, say!("cones-par"), say!("par-not-known"));
            stats::row(ui, hud, say!("cones-answers"), "–".to_owned());
        }
        (None, Some(search)) => {
            stats::row(ui, hud, say!("cones-par"), "…".to_owned());
            stats::progress_bar(ui, hud, search.progress(), say!("proving-par"));
        }
        (None, None) => label::small(ui, hud, say!("cones-limit", limit = cones::MAX_ROAD)),
    }
}

/// Shows how far over par a player ends who drives the fewest cells, and one who makes the fewest turns.
fn traps(measures: &Measures, ui: &mut Ui, hud: &Hud) {
    if measures.distance_trap() > 0 {
        ui.horizontal_wrapped(|ui| {
            stats::legend(ui, hud, Tone::Par, Pattern::Dots, say!("at-par-legend"));
            stats::legend(ui, hud, Tone::Loss, Pattern::Solid, say!("trap-legend"));
        });
    }
    for (name, habit) in [("distance-trap", &measures.fewest_cells), ("turn-trap", &measures.fewest_turns)] {
        if let Some(trap) = measures.over_par(habit) {
            stats::row(ui, hud, say!(name), trap);
        }
    }
}

fn list_catches(catches: &[Catch], ui: &mut Ui, hud: &Hud) {
    stats::row(ui, hud, say!("catches"), catches.len());
    for &catch in catches {
        label::show(ui, hud, catch, TextKind::Small, hud.palette.text);
    }
}
