//! The search's figures and its queue.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::layers::{self, FOLLOW, NEXT_LAYER};
use super::view::SearchView;
use crate::game::shell::InSight;
use crate::game::timeline::{GRAIN, Timeline};
use crate::game::ui::theme::Type;
use crate::game::ui::{AddPanel, Button, Figure, Heading, Hud, List, Panels, Row};
use crate::rules::Refusal;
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
    let grain = if view.has_layers() { say!("by-state") } else { say!("by-pose") };
    let mut buttons = vec![Button::new(GRAIN).labelled(grain)];
    if view.has_layers() {
        buttons.extend([NEXT_LAYER.into(), FOLLOW.into()]);
    }
    let heading = Heading { mode: Some(say!("breadth-first-search")), note: Some(caption), score: None };
    panels.show(screen, |ui, hud| {
        let room = &mut hud.top_bar(ui, heading);
        hud.timeline(ui, room, timeline, position(view, timeline));
        hud.card(ui, room, Vec::new(), |ui, hud| {
            progress(view, timeline, ui, hud);
            hud.shortcuts(ui, vec![buttons]);
            if view.has_layers() {
                layers::list(view, timeline, ui, hud);
            }
            ui.separator();
            queue(view, timeline, ui, hud);
        });
        hud.board(ui, room, None);
    });
}

fn position(view: &SearchView, timeline: &Timeline) -> Phrase {
    let count = view.searching_steps();
    match view.traced(timeline) {
        0 if view.by_pose && view.has_layers() => say!("state-of", step = timeline.step(), count = count),
        0 => say!(if view.by_pose { "pose-of" } else { "wave-of" }, step = timeline.step(), count = count),
        traced => say!("traced-of", step = traced, count = timeline.length() as usize - count),
    }
}

fn progress(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    let (search, queue) = (&view.search, view.queue(timeline));
    let wave = Figure::new(say!("wave"), search.distance(queue.end - 1), hud.palette.star);
    let seen = if view.has_layers() { say!("states-seen") } else { say!("poses-seen") };
    hud.figures(ui, [wave, Figure::new(seen, queue.end, hud.palette.text)]);
    match search.found() {
        Some(goal) if goal < queue.end => {
            hud.remark(ui, hud.palette.par, say!("search-found", par = search.distance(goal)));
        }
        None if queue.is_empty() => hud.remark(ui, hud.palette.loss, say!("search-exhausted")),
        Some(_) | None if view.has_layers() => hud.small(ui, say!("layers-help")),
        Some(_) | None => hud.small(ui, say!("search-help")),
    }
}

fn queue(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    if let Some(place) = view.just_expanded(timeline) {
        hud.text(ui, say!("took-from-queue", pose = view.pose(place)), Type::Small, hud.palette.text);
        for (command, outcome) in view.search.outcomes(place) {
            let outcome = match outcome {
                Outcome::Queued(next) if next.layer != view.search.state(place).layer => {
                    say!("outcome-other-layer")
                }
                Outcome::Queued(_) => say!("outcome-queued"),
                Outcome::SeenBefore(_) => say!("outcome-seen"),
                Outcome::Refused(Refusal::Blocked(_) | Refusal::Finished) => say!("outcome-blocked"),
                Outcome::Refused(Refusal::TooHot(_)) => say!("outcome-too-hot"),
                Outcome::Refused(Refusal::Missing) => say!("outcome-missing"),
            };
            hud.fact(ui, command.into(), outcome);
        }
        ui.separator();
    }
    let (queue, layer) = (view.queue(timeline), view.layer(timeline));
    hud.heading(ui, say!("queue", count = queue.len()));
    hud.list(ui, List { count: queue.len(), ..default() }, |index| {
        let place = queue.start + index;
        let text = say!("queue-entry", pose = view.pose(place), distance = view.search.distance(place));
        let is_elsewhere = view.search.state(place).layer != layer;
        let text = if is_elsewhere {
            say!("two-parts", first = text, second = say!("in-another-layer"))
        } else {
            text
        };
        Row { number: None, text, remark: None, is_faint: is_elsewhere }
    });
}
