//! The search view's panel: the search's figures, and its queue.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::layers::{self, FOLLOW, NEXT_LAYER};
use super::view::SearchView;
use crate::game::shell::InSight;
use crate::game::timeline::{GRAIN, Timeline};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{
    AddPanel, BigNumber, Button, Hud, ListRow, ListView, Panels, TopBar, board_screen, button_rows, callout,
    label, stats,
};
use crate::rules::Refusal;
use crate::search::breadth_first::CommandOutcome;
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
    let step_size = if view.has_layers() { say!("by-state") } else { say!("by-pose") };
    let mut buttons = vec![Button::new(GRAIN).labelled(step_size)];
    if view.has_layers() {
        buttons.extend([NEXT_LAYER.into(), FOLLOW.into()]);
    }
    let top_bar = TopBar { mode: Some(say!("breadth-first-search")), note: Some(caption), score: None };
    panels.show(screen, |ui, hud| {
        let space = &mut top_bar.show(ui, hud);
        board_screen::timeline(ui, hud, space, timeline, position(view, timeline));
        board_screen::card(ui, hud, space, Vec::new(), |ui, hud| {
            progress(view, timeline, ui, hud);
            button_rows::shortcuts(ui, hud, vec![buttons]);
            if view.has_layers() {
                layers::list(view, timeline, ui, hud);
            }
            ui.separator();
            queue(view, timeline, ui, hud);
        });
        board_screen::board(ui, hud, space, None);
    });
}

/// The words beside the timeline, which say how far the search or the tracing back has got.
fn position(view: &SearchView, timeline: &Timeline) -> Phrase {
    let count = view.searching_steps();
    match view.traced(timeline) {
        0 if view.by_pose && view.has_layers() => say!("state-of", step = timeline.step(), count = count),
        0 => say!(if view.by_pose { "pose-of" } else { "wave-of" }, step = timeline.step(), count = count),
        traced => say!("traced-of", step = traced, count = timeline.length() as usize - count),
    }
}

/// Shows the current wave, the number of states seen, and either the search's result or a line of
/// explanation.
fn progress(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    let (search, queue) = (&view.search, view.queue(timeline));
    let wave = BigNumber::new(say!("wave"), search.distance(queue.end - 1), hud.palette.star);
    let seen = if view.has_layers() { say!("states-seen") } else { say!("poses-seen") };
    stats::big_numbers(ui, hud, [wave, BigNumber::new(seen, queue.end, hud.palette.text)]);
    match search.found() {
        Some(goal) if goal < queue.end => {
            callout::sentence(ui, hud, hud.palette.par, say!("search-found", par = search.distance(goal)));
        }
        None if queue.is_empty() => callout::sentence(ui, hud, hud.palette.loss, say!("search-exhausted")),
        Some(_) | None if view.has_layers() => label::small(ui, hud, say!("layers-help")),
        Some(_) | None => label::small(ui, hud, say!("search-help")),
    }
}

/// Lists the queue. When stepping by pose, it first shows what each command did from the pose that was just
/// expanded.
fn queue(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &mut Hud) {
    if let Some(place) = view.just_expanded(timeline) {
        label::show(
            ui,
            hud,
            say!("took-from-queue", pose = view.pose(place)),
            TextKind::Small,
            hud.palette.text,
        );
        for (command, outcome) in view.search.outcomes(place) {
            let outcome = match outcome {
                CommandOutcome::Queued(next) if next.layer != view.search.state(place).layer => {
                    say!("outcome-other-layer")
                }
                CommandOutcome::Queued(_) => say!("outcome-queued"),
                CommandOutcome::SeenBefore => say!("outcome-seen"),
                CommandOutcome::Refused(Refusal::Blocked(_) | Refusal::Finished) => say!("outcome-blocked"),
                CommandOutcome::Refused(Refusal::TooHot(_)) => say!("outcome-too-hot"),
                CommandOutcome::Refused(Refusal::Missing) => say!("outcome-missing"),
            };
            stats::row(ui, hud, command.into(), outcome);
        }
        ui.separator();
    }
    let (queue, layer) = (view.queue(timeline), view.layer(timeline));
    label::heading(ui, hud, say!("queue", count = queue.len()));
    ListView { count: queue.len(), ..default() }.show(ui, hud, |index| {
        let place = queue.start + index;
        let text = say!("queue-entry", pose = view.pose(place), distance = view.search.distance(place));
        let is_elsewhere = view.search.state(place).layer != layer;
        let text = if is_elsewhere {
            say!("two-parts", first = text, second = say!("in-another-layer"))
        } else {
            text
        };
        ListRow { number: None, text, remark: None, is_faint: is_elsewhere }
    });
}
