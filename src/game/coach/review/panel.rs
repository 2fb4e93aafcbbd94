//! The review's verdict, and its list of commands.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::verdict::{RETRY_SLIP, REVEAL, Review};
use crate::game::board::{Pattern, ShownRun, Tone};
use crate::game::coach::replay;
use crate::game::coach::requests::{ROUTES, SEARCH, SOLUTION};
use crate::game::profile::Secrecy;
use crate::game::shell::{BACK, InSight, NEXT, OpenLevel, RESTART, pack_name};
use crate::game::timeline::Timeline;
use crate::game::ui::{AddPanel, AroundBoard, Button, Figure, Hud, List, Panels, Row, group};
use crate::rules::Run;
use crate::search::review::Loss;
use crate::text::{self, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, &Review, &ShownRun, &Timeline), With<InSight>>,
    secrecy: Secrecy,
    mut panels: Panels,
) {
    let (screen, review, run, timeline) = *screen;
    panels.show(screen, |ui, hud| {
        let coaching =
            [REVEAL, RETRY_SLIP].into_iter().filter(|&verb| hud.offers(verb)).map(Button::new).collect();
        let parts = AroundBoard {
            mode: Some(say!(if review.is_own { "review" } else { "shared-run" })),
            caption: replay::caption(run, timeline),
            timeline: Some((timeline, replay::position(timeline))),
            bar: vec![group(&[SOLUTION, ROUTES, SEARCH])],
            footer: vec![coaching, vec![Button::new(RESTART).labelled(say!("retry")), onward(review, hud)]],
            ..default()
        };
        hud.around_board(ui, parts, |ui, hud| {
            summary(review, run, &secrecy, ui, hud);
            hud.details(ui, |ui, hud| commands(review, run, timeline, ui, hud));
        });
    });
}

fn onward(review: &Review, hud: &Hud) -> Button {
    if review.is_won() && hud.offers(NEXT) {
        return Button::new(NEXT).labelled(say!("next-level"));
    }
    let label = if review.is_won() {
        if hud.is_played() { "to-levels" } else { "back-to-editor" }
    } else if review.is_own {
        "play-on"
    } else {
        "play-it-yourself"
    };
    Button::new(BACK).labelled(say!(label))
}

fn summary(review: &Review, run: &Run, secrecy: &Secrecy, ui: &mut Ui, hud: &mut Hud) {
    let count = run.count();
    let parcels = run.state().layer.parcels_left(run.puzzle().board()).count();
    match review.stars.zip(review.par) {
        Some(_) if secrecy.hides_par() => {}
        Some((stars, par)) => {
            let verdict = if count == par { say!("at-par") } else { say!("over-par", count = count - par) };
            hud.result(ui, stars, verdict, review.is_assisted);
        }
        None if parcels > 0 => hud.remark(ui, hud.palette.star, say!("goal-waits", count = parcels)),
        None => hud.remark(ui, hud.palette.star, say!("ends-short", pose = run.pose())),
    }
    let par = review.par.map_or("–".to_owned().into(), |par| secrecy.par_figure(par));
    let commands = Figure::new(say!("commands"), count, hud.palette.text);
    hud.figures(ui, [commands, Figure::new(say!("par"), par, hud.palette.par)]);
    if !review.catches.is_empty() {
        hud.callout(ui, hud.palette.star, |ui, hud| {
            hud.heading(ui, say!("the-catch"));
            for catch in text::tell(&review.catches) {
                hud.body(ui, catch);
            }
        });
    }
    if let Some(slip) = review.shown_slips().last().filter(|slip| slip.loss == Loss::Stranded) {
        hud.remark(ui, hud.palette.loss, say!("stranded-by", number = slip.index + 1));
    }
    if review.is_won()
        && let Some(pack) = secrecy.results.levels.played().and_then(OpenLevel::ended_pack)
    {
        let (earned, count) = secrecy.results.stars_in(pack);
        let words = say!("end-of-pack", pack = pack_name(&pack.home), earned = earned, count = count);
        hud.remark(ui, hud.palette.par, words);
    }
    if review.shows_better {
        ui.horizontal_wrapped(|ui| {
            hud.legend(ui, Tone::Own, Pattern::Solid, say!("this-run"));
            hud.legend(ui, Tone::Par, Pattern::Dots, say!("route-at-par"));
        });
    }
}

fn commands(review: &Review, run: &Run, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    let (slips, colour) = (review.shown_slips(), hud.palette.loss);
    let step = timeline.step() as usize;
    let marked = step.checked_sub(1);
    let in_sight = match slips.first() {
        Some(slip) if timeline.is_over() => Some(slip.index),
        Some(_) | None => marked,
    };
    hud.list(ui, List { count: run.commands().len(), in_sight, marked, seeks: true }, |index| {
        let mut row = Row { is_faint: index >= step, ..Row::numbered(index, run.commands()[index]) };
        if let Ok(at) = slips.binary_search_by_key(&index, |slip| slip.index) {
            let loss = match slips[at].loss {
                Loss::Commands(loss) => say!("loss", loss = loss),
                Loss::Stranded => say!("stranded"),
            };
            let words = if review.shows_better {
                say!("loss-and-better", loss = loss, command = slips[at].better)
            } else {
                loss
            };
            row.remark = Some((words, colour));
        }
        row
    });
}
