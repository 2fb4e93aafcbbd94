//! Shows the results of the editor's analysis on its card: par, the traps, the catches and the idle machines.

use bevy_egui::egui::{Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::analysis::{Analysis, ConeAnswers, Finding, IDLE_BADGE, IdleMachines, PointedAt};
use crate::game::board::Tone;
use crate::game::profile::Help;
use crate::game::shell::Pending;
use crate::game::ui::theme::TextKind;
use crate::game::ui::{BigNumber, Hud, callout, label, stats, surface};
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
    pointed: PointedAt,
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
            show_sentences(sentences(measures, idle), pointed, ui, hud);
            if let Some(catches) = catches {
                list_catches(catches, ui, hud);
            }
        }
        Finding::Cleans { .. } => {}
    }
    if analysis.unreachable > 0 {
        label::small(ui, hud, say!("unreachable", count = analysis.unreachable));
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

/// The sentences about a puzzle that can be won, each with what it draws on the board when it is pointed at.
fn sentences(measures: &Measures, idle: Option<&IdleMachines>) -> Vec<(PointedAt, Tone, Phrase)> {
    let routes = say!("finding-routes", count = measures.routes, shown = text::route_count(measures.routes));
    let mut sentences = vec![(PointedAt::Routes, Tone::Par, routes)];
    match measures.over_par(&measures.fewest_cells) {
        Some(0) => sentences.push((PointedAt::FewestCells, Tone::Plain, say!("finding-no-trap"))),
        Some(count) => {
            sentences.push((PointedAt::FewestCells, Tone::Loss, say!("finding-trap", count = count)));
        }
        None => {}
    }
    if let count @ 1.. = measures.turn_trap() {
        sentences.push((PointedAt::FewestTurns, Tone::Loss, say!("finding-turn-trap", count = count)));
    }
    if let Some(IdleMachines(Some(cells))) = idle
        && !cells.is_empty()
    {
        let words = say!("finding-idle", count = cells.len(), mark = IDLE_BADGE.to_owned());
        sentences.push((PointedAt::IdleMachines, Tone::Attention, words));
    }
    sentences
}

/// Shows sentences that can be pointed at: by the mouse, by the keyboard's focus, or with a tap.
fn show_sentences(sentences: Vec<(PointedAt, Tone, Phrase)>, pointed: PointedAt, ui: &mut Ui, hud: &mut Hud) {
    let mut wanted = if hud.is_touch { pointed } else { PointedAt::Nothing };
    for (measure, tone, words) in sentences {
        let words =
            label::wrapped(ui, hud, words, TextKind::Small, hud.palette.text, ui.available_width() - 24.0, 6);
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width(), (words.size().y + 10.0).max(hud.min_row_height())));
        let response = ui.interact(rect, ui.id().with(measure), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(WidgetType::Label, true, pointed == measure, words.text()));
        let fill =
            if pointed == measure { hud.palette.button } else { hud.palette.button.gamma_multiply(0.4) };
        surface::flat(ui, hud, &response, rect, 9, fill);
        ui.painter().rect_filled(rect.shrink(6.0).with_max_x(rect.left() + 10.0), 2, tone.colour());
        ui.painter().galley(rect.left_center() + vec2(18.0, -words.size().y / 2.0), words, hud.palette.text);
        if hud.is_touch && response.clicked() {
            wanted = if pointed == measure { PointedAt::Nothing } else { measure };
        } else if !hud.is_touch && (response.hovered() || response.has_focus()) {
            wanted = measure;
        }
    }
    if wanted != pointed {
        hud.act(wanted);
    }
}

fn list_catches(catches: &[Catch], ui: &mut Ui, hud: &Hud) {
    if !catches.is_empty() {
        label::heading(ui, hud, say!("catches"));
    }
    for &catch in catches {
        label::show(ui, hud, catch, TextKind::Small, hud.palette.text);
    }
}
