//! The full form of the review: the run on a timeline, its result, and a list of its slips.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::screen::{RETRY_SLIP, REVEAL, Review};
use super::summary;
use crate::game::board::{Pattern, ShownRun, Tone};
use crate::game::profile::Help;
use crate::game::screens::coach::replay;
use crate::game::shell::{InSight, OpenLevels, RESTART, Role};
use crate::game::timeline::Timeline;
use crate::game::ui::theme::TARGET;
use crate::game::ui::{
    AddPanel, Button, Hud, ListRow, ListView, Panels, Tape, TopBar, TopBarScore, WindowShape, board_screen,
    callout, label, scores, stats,
};
use crate::rules::Run;
use crate::search::review::Loss;
use crate::text::{self, say};

/// The fraction of an upright phone's height that the card takes, which is room for the result and the first slips.
const CARD_SHARE: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, &Review, &ShownRun, &Timeline), With<InSight>>,
    help: Help,
    levels: OpenLevels,
    mut panels: Panels,
) {
    let (screen, review, run, timeline) = *screen;
    if !review.shows_timeline {
        return;
    }
    let par = review.par.map_or(text::par_or_dash(None), |par| help.par_figure(par));
    let mode = say!(if review.is_own { "do-review" } else { "shared-run" });
    let is_graded = levels.current().is_some_and(|open| open.role == Role::Graded);
    let top_bar = TopBar {
        // For a student's run, the top bar shows the student's name in place of the mode.
        mode: (!is_graded).then_some(mode),
        note: None,
        score: Some(TopBarScore { count: run.count(), par, remark: None }),
    };
    let tape = Tape { step: Some(timeline.step() as usize), ..summary::tape(review, run, &help) };
    panels.show(screen, |ui, hud| {
        let space = &mut top_bar.show(ui, hud);
        space.least_card_height = (space.window.height() * CARD_SHARE).round();
        let mut foot: Vec<Button> =
            [REVEAL, RETRY_SLIP].into_iter().filter(|&verb| hud.offers(verb)).map(Button::new).collect();
        if space.shape != WindowShape::Wide {
            // There is room for one of these buttons in a tall window, and none in a sideways one. The menu
            // has them all.
            foot.truncate(if space.shape == WindowShape::Tall { 1 } else { 0 });
        }
        if review.is_own && space.shape != WindowShape::Sideways {
            foot.push(Button::new(RESTART).labelled(say!("retry")));
        }
        foot.push(summary::main_button(review, hud));
        board_screen::timeline(ui, hud, space, timeline, replay::position(timeline));
        tape.show(ui, hud, space.strip(TARGET));
        board_screen::card(ui, hud, space, foot, |ui, hud| {
            result(review, run, &help, ui, hud);
            slips(review, run, timeline, ui, hud);
            summary::remarks(review, ui, hud);
        });
        board_screen::board(ui, hud, space, replay::bearings(run, timeline));
    });
}

/// Shows the stars or why the run has not finished, and a legend if the route at par is on the board.
fn result(review: &Review, run: &Run, help: &Help, ui: &mut Ui, hud: &mut Hud) {
    let parcels = run.state().layer.parcels_left(run.puzzle().board()).count();
    match review.stars.zip(review.par) {
        Some(_) if help.hides_par() => label::body(ui, hud, say!("solved")),
        Some((stars, par)) => {
            scores::result(ui, hud, stars, text::compared_with_par(run.count(), par), review.is_assisted);
        }
        None if parcels > 0 => {
            callout::sentence(ui, hud, hud.palette.star, say!("goal-waits", count = parcels));
        }
        None => callout::sentence(ui, hud, hud.palette.star, say!("ends-short", pose = run.state())),
    }
    if review.shows_better {
        stats::legend(ui, hud, Tone::Own, Pattern::Solid, say!("this-run"));
        stats::legend(ui, hud, Tone::Par, Pattern::Dots, say!("route-at-par"));
    }
}

/// Lists the slips. Choosing one moves the timeline to it.
fn slips(review: &Review, run: &Run, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    let (slips, colour) = (review.shown_slips(), hud.palette.loss);
    if slips.is_empty() {
        return;
    }
    // The smallest phones have room only for the slips themselves.
    if ui.clip_rect().height() > 150.0 {
        label::small(ui, hud, say!("where-they-went"));
    }
    let marked = slips.binary_search_by_key(&(timeline.step() as usize), |slip| slip.index + 1).ok();
    ListView { count: slips.len(), marked, seeks: true }.show(ui, hud, |index| {
        let slip = &slips[index];
        let remark = match slip.loss {
            Loss::Commands(count) if !review.shows_better => say!("slip-cost", count = count),
            Loss::Commands(_) | Loss::Stranded => Tape::remark(slip, review.shows_better),
        };
        ListRow {
            number: Some(slip.index + 1),
            text: run.commands()[slip.index].into(),
            remark: Some((remark, colour)),
            is_faint: false,
        }
    });
}
