//! The panels of the challenge: while a start is chosen, and while the car runs from it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::car_panel;
use super::challenge::{BEST_START, CHALLENGE, Challenge, LAUNCH, Launched};
use super::playback::Played;
use crate::game::editor::{CURSOR_DOWN, CURSOR_LEFT, CURSOR_RIGHT, CURSOR_UP, TURN_START};
use crate::game::profile::{FORGET, Secrecy};
use crate::game::shell::{InSight, RESTART};
use crate::game::ui::{AddPanel, AroundBoard, Button, Figure, Hud, Panels, group};
use crate::rules::Stars;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_panel((while_choosing, while_running));
}

fn heading(challenge: &Challenge) -> AroundBoard<'static> {
    let caption = Some(say!("car-starts-at", pose = challenge.start));
    AroundBoard { mode: Some(CHALLENGE.into()), caption, ..default() }
}

fn while_choosing(
    screen: Single<(Entity, &Challenge), (Without<Launched>, With<InSight>)>,
    secrecy: Secrecy,
    mut panels: Panels,
) {
    let (screen, challenge) = *screen;
    let parts = AroundBoard {
        note: Some(say!("challenge-help")),
        bar: vec![
            group(&[CURSOR_LEFT, CURSOR_UP, CURSOR_DOWN, CURSOR_RIGHT]),
            vec![Button::new(TURN_START).labelled(say!("turn-car")), LAUNCH.into()],
        ],
        footer: vec![vec![Button::new(BEST_START).on(challenge.shows_map), FORGET.into()]],
        ..heading(challenge)
    };
    panels.show(screen, |ui, hud| {
        hud.around_board(ui, parts, |ui, hud| {
            stakes(challenge, &secrecy, ui, hud);
            hud.details(ui, |ui, hud| {
                if challenge.shows_map {
                    hud.remark(ui, hud.palette.par, say!("best-start-is", pose = challenge.starts.best));
                    hud.small(ui, say!("map-of-starts"));
                    car_panel::shades(ui, hud, say!("few"), say!("most"));
                } else {
                    car_panel::rules(None, ui, hud);
                }
            });
        });
    });
}

fn stakes(challenge: &Challenge, secrecy: &Secrecy, ui: &mut Ui, hud: &Hud) {
    let most = challenge.starts.most;
    let best = Figure::new(say!("best-possible"), secrecy.par_figure(most), hud.palette.par);
    hud.figures(ui, [best, Figure::new(say!("road"), challenge.starts.by_cell.len(), hud.palette.text)]);
    if !secrecy.hides_par() {
        for least in Stars::cleaning_thresholds(most).into_iter().rev() {
            hud.thresholds(ui, &[(Stars::for_cleaning(least, most), say!("from-cells", count = least))]);
        }
    }
    if let Some(record) = secrecy.results.current() {
        hud.bests(ui, &record);
    }
}

fn while_running(screen: Single<(Entity, &Challenge, &Launched, Played), With<InSight>>, mut panels: Panels) {
    let (screen, challenge, launched, played) = screen.into_inner();
    let parts = AroundBoard {
        timeline: Some((played.timeline, car_panel::position(&played))),
        bar: vec![car_panel::buttons(played.playback)],
        footer: vec![vec![Button::new(BEST_START).on(false), Button::new(RESTART).labelled(say!("retry"))]],
        ..heading(challenge)
    };
    panels.show(screen, |ui, hud| {
        hud.around_board(ui, parts, |ui, hud| {
            if played.timeline.is_over()
                && let Some(end) = played.end()
            {
                let verdict = say!("of-the-best", cleaned = end.cleaned, best = challenge.starts.most);
                hud.result(ui, launched.stars, verdict, launched.is_assisted);
            }
            car_panel::show(&played, ui, hud);
        });
    });
}
