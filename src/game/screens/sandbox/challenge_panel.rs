//! The panels of the challenge: while a start is chosen, and while the car runs from it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::car_panel;
use super::challenge::{BEST_START, CHALLENGE, Challenge, LAUNCH, Launched};
use super::playback::Played;
use crate::game::profile::Secrecy;
use crate::game::screens::editor::{CURSOR_DOWN, CURSOR_LEFT, CURSOR_RIGHT, CURSOR_UP, TURN_START};
use crate::game::shell::{InSight, RESTART};
use crate::game::ui::{AddPanel, Button, Figure, Heading, Hud, Panels, icons};
use crate::rules::Stars;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel((while_choosing, while_running));
}

/// A student's answer has their name in place of the mode.
fn heading(note: Option<Phrase>, hud: &Hud) -> Heading {
    Heading { mode: hud.is_played().then(|| CHALLENGE.into()), note, score: None }
}

fn while_choosing(
    screen: Single<(Entity, &Challenge), (Without<Launched>, With<InSight>)>,
    secrecy: Secrecy,
    mut panels: Panels,
) {
    let (screen, challenge) = *screen;
    panels.show(screen, |ui, hud| {
        let room = &mut hud.top_bar(ui, heading(Some(say!("challenge-help")), hud));
        let turn = Button::new(TURN_START).labelled(say!("turn-car")).icon(icons::ARROWS_CLOCKWISE);
        let best = Button::new(BEST_START).on(challenge.shows_map).icon(icons::LIGHTBULB);
        let arrows = [
            (CURSOR_LEFT, icons::ARROW_LEFT),
            (CURSOR_UP, icons::ARROW_UP),
            (CURSOR_DOWN, icons::ARROW_DOWN),
            (CURSOR_RIGHT, icons::ARROW_RIGHT),
        ];
        // A finger puts the car where it wants it.
        let arrows = if hud.is_touch {
            Vec::new()
        } else {
            arrows.map(|(verb, icon)| Button::new(verb).icon(icon)).to_vec()
        };
        hud.bar(ui, room, vec![arrows, vec![turn, best], vec![LAUNCH.into()]]);
        room.keep_lines_for_the_note();
        hud.card(ui, room, Vec::new(), |ui, hud| {
            stakes(challenge, &secrecy, ui, hud);
            ui.separator();
            if challenge.shows_map {
                hud.remark(ui, hud.palette.par, say!("best-start-is", pose = challenge.starts.best));
                hud.small(ui, say!("map-of-starts"));
                car_panel::shades(ui, hud, say!("few"), say!("most"));
            } else {
                car_panel::rules(None, ui, hud);
            }
        });
        hud.board(ui, room, Some(say!("car-starts-at", pose = challenge.start)));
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
    panels.show(screen, |ui, hud| {
        let room = &mut hud.top_bar(ui, heading(None, hud));
        hud.timeline(ui, room, played.timeline, car_panel::position(&played));
        hud.card(
            ui,
            room,
            vec![BEST_START.into(), Button::new(RESTART).labelled(say!("retry"))],
            |ui, hud| {
                if played.timeline.is_over()
                    && let Some(end) = played.end()
                {
                    let verdict = say!("of-the-best", cleaned = end.cleaned, best = challenge.starts.most);
                    hud.result(ui, launched.stars, verdict, launched.is_assisted);
                }
                car_panel::show(&played, ui, hud);
            },
        );
        hud.board(ui, room, Some(say!("car-starts-at", pose = challenge.start)));
    });
}
