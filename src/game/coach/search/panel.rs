//! The search's figures and its queue.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::view::SearchView;
use crate::game::shell::InSight;
use crate::game::timeline::{GRAIN, Timeline};
use crate::game::ui::theme::Type;
use crate::game::ui::{AddPanel, AroundBoard, Button, Figure, Hud, List, Panels, Row};
use crate::search::breadth_first::Outcome;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(screen: Single<(Entity, &SearchView, &Timeline), With<InSight>>, mut panels: Panels) {
    let (screen, view, timeline) = *screen;
    let caption = match view.hovered(timeline) {
        Some(place) => say!("wedge", pose = view.pose(place), count = view.search.distance(place)),
        None => say!("wedge-help"),
    };
    let parts = AroundBoard {
        mode: Some(say!("breadth-first-search")),
        caption: Some(caption),
        timeline: Some((timeline, position(view, timeline))),
        bar: vec![vec![Button::new(GRAIN).labelled(say!("by-pose")).on(view.by_pose)]],
        ..default()
    };
    panels.show(screen, |ui, hud| {
        hud.around_board(ui, parts, |ui, hud| {
            progress(view, timeline, ui, hud);
            hud.details(ui, |ui, hud| queue(view, timeline, ui, hud));
        });
    });
}

fn position(view: &SearchView, timeline: &Timeline) -> Phrase {
    let count = view.searching_steps();
    match view.traced(timeline) {
        0 => say!(if view.by_pose { "pose-of" } else { "wave-of" }, step = timeline.step(), count = count),
        traced => say!("traced-of", step = traced, count = timeline.length() as usize - count),
    }
}

fn progress(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    let (search, queue) = (&view.search, view.queue(timeline));
    let wave = Figure::new(say!("wave"), search.distance(queue.end - 1), hud.palette.star);
    hud.figures(ui, [wave, Figure::new(say!("poses-seen"), queue.end, hud.palette.text)]);
    match search.found() {
        Some(goal) if goal < queue.end => {
            hud.remark(ui, hud.palette.par, say!("search-found", par = search.distance(goal)));
        }
        None if queue.is_empty() => hud.remark(ui, hud.palette.loss, say!("search-exhausted")),
        Some(_) | None => hud.small(ui, say!("search-help")),
    }
}

fn queue(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    if let Some(place) = view.just_expanded(timeline) {
        hud.text(ui, say!("took-from-queue", pose = view.pose(place)), Type::Small, hud.palette.text);
        for (command, outcome) in view.search.outcomes(place) {
            let outcome = match outcome {
                Outcome::Queued(_) => say!("outcome-queued"),
                Outcome::SeenBefore(_) => say!("outcome-seen"),
                Outcome::Blocked => say!("outcome-blocked"),
            };
            hud.fact(ui, command.into(), outcome);
        }
        ui.separator();
    }
    let queue = view.queue(timeline);
    hud.heading(ui, say!("queue", count = queue.len()));
    hud.list(ui, List { count: queue.len(), ..default() }, |index| {
        let place = queue.start + index;
        let text = say!("queue-entry", pose = view.pose(place), distance = view.search.distance(place));
        Row { number: None, text, remark: None, is_faint: false }
    });
}
