//! The challenge's two panels: one for choosing a start, and one for watching the car run from it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::car_panel;
use super::challenge::{BEST_START, CHALLENGE, Challenge, LAUNCH, Launched};
use super::playback::PlaybackState;
use crate::game::profile::{Help, Results};
use crate::game::screens::editor::{CURSOR_DOWN, CURSOR_LEFT, CURSOR_RIGHT, CURSOR_UP, TURN_START};
use crate::game::shell::{InSight, RESTART};
use crate::game::ui::{
    AddPanel, BigNumber, Button, Hud, Panels, TopBar, board_screen, callout, car_rules, icons, label, scores,
    stats,
};
use crate::rules::Stars;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel((while_choosing, while_running));
}

/// For a student's answer, the top bar shows the student's name in place of the mode.
fn top_bar(note: Option<Phrase>, hud: &Hud) -> TopBar {
    TopBar { mode: hud.is_played().then(|| CHALLENGE.into()), note, score: None }
}

fn while_choosing(
    screen: Single<(Entity, &Challenge), (Without<Launched>, With<InSight>)>,
    help: Help,
    results: Results,
    mut panels: Panels,
) {
    let (screen, challenge) = *screen;
    panels.show(screen, |ui, hud| {
        let space = &mut top_bar(Some(say!("challenge-help")), hud).show(ui, hud);
        let turn = Button::new(TURN_START).labelled(say!("turn-car")).icon(icons::ARROWS_CLOCKWISE);
        let best = Button::new(BEST_START).on(challenge.shows_map);
        let best = best.icon(if help.is_withheld() { icons::LOCK } else { icons::LIGHTBULB });
        let arrows = [
            (CURSOR_LEFT, icons::ARROW_LEFT),
            (CURSOR_UP, icons::ARROW_UP),
            (CURSOR_DOWN, icons::ARROW_DOWN),
            (CURSOR_RIGHT, icons::ARROW_RIGHT),
        ];
        // A touch screen needs no arrow buttons, because the player taps the cell that they want.
        let arrows = if hud.is_touch {
            Vec::new()
        } else {
            arrows.map(|(verb, icon)| Button::new(verb).icon(icon)).to_vec()
        };
        board_screen::button_strip(ui, hud, space, vec![arrows, vec![turn, best], vec![LAUNCH.into()]]);
        space.keep_lines_for_the_note();
        space.make_room_for_a_readable_card();
        board_screen::card(ui, hud, space, Vec::new(), |ui, hud| {
            score_targets(challenge, &help, &results, ui, hud);
            ui.separator();
            if challenge.shows_map {
                callout::sentence(
                    ui,
                    hud,
                    hud.palette.par,
                    say!("best-start-is", pose = challenge.starts.best),
                );
                label::small(ui, hud, say!("map-of-starts"));
                car_panel::shade_legend(ui, hud, say!("few"), say!("most"));
            } else {
                car_rules::list(None, ui, hud);
            }
        });
        board_screen::board(ui, hud, space, Some(say!("car-starts-at", pose = challenge.start)));
    });
}

/// Shows the best possible score, the scores that earn stars, and the player's best results.
fn score_targets(challenge: &Challenge, help: &Help, results: &Results, ui: &mut Ui, hud: &Hud) {
    let most = challenge.starts.most;
    let best = BigNumber::new(say!("best-possible"), help.par_figure(most), hud.palette.par);
    stats::big_numbers(
        ui,
        hud,
        [best, BigNumber::new(say!("road"), challenge.starts.by_cell.len(), hud.palette.text)],
    );
    if !help.hides_par() {
        for least in Stars::cleaning_thresholds(most).into_iter().rev() {
            scores::thresholds(
                ui,
                hud,
                &[(Stars::for_cleaning(least, most), say!("from-cells", count = least))],
            );
        }
    }
    if let Some(record) = results.current() {
        scores::bests(ui, hud, &record);
    }
}

fn while_running(
    screen: Single<(Entity, &Challenge, &Launched, PlaybackState), With<InSight>>,
    mut panels: Panels,
) {
    let (screen, challenge, launched, played) = screen.into_inner();
    panels.show(screen, |ui, hud| {
        let space = &mut top_bar(None, hud).show(ui, hud);
        board_screen::timeline(ui, hud, space, played.timeline, car_panel::position(&played));
        space.make_room_for_a_readable_card();
        board_screen::card(
            ui,
            hud,
            space,
            vec![BEST_START.into(), Button::new(RESTART).labelled(say!("retry"))],
            |ui, hud| {
                if played.timeline.is_over()
                    && let Some(end) = played.end()
                {
                    let verdict = say!("of-the-best", cleaned = end.cleaned, best = challenge.starts.most);
                    scores::result(ui, hud, launched.stars, verdict, launched.is_assisted);
                }
                car_panel::show(&played, ui, hud);
            },
        );
        board_screen::board(ui, hud, space, Some(say!("car-starts-at", pose = challenge.start)));
    });
}
