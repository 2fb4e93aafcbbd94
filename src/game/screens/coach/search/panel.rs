//! The search view's panel: what the search is doing, its queue, and the line of the program that is running.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::layers::{self, FOLLOW, NEXT_LAYER};
use super::view::SearchView;
use crate::game::profile::Stored;
use crate::game::screens::coach::comparison::COMPARE;
use crate::game::shell::InSight;
use crate::game::timeline::{GRAIN, Timeline};
use crate::game::ui::study::arrow;
use crate::game::ui::study::listing::{self, LINE_HEIGHT};
use crate::game::ui::study::queue::{self, QueueEntry};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{
    AddPanel, Button, Hud, Panels, TopBar, WindowShape, board_screen, button_rows, label, stats,
};
use crate::learn::{Line, Look, Mark, Problem, Program};
use crate::rules::Refusal;
use crate::search::breadth_first::CommandOutcome;
use crate::store::settings::Settings;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, &SearchView, &Timeline), With<InSight>>,
    settings: Res<Stored<Settings>>,
    mut panels: Panels,
) {
    let (screen, view, timeline) = *screen;
    let caption = match view.hovered(timeline) {
        Some(place) => {
            say!("way-to-arrow", pose = view.search.state(place), count = view.search.distance(place))
        }
        None => say!("arrow-help"),
    };
    let (words, line) = commentary(view, timeline);
    let line = Program::new(Problem::Robot, settings.programs).quote(line);
    let mut buttons = vec![Button::new(GRAIN).labelled(say!("by-pose"))];
    if view.has_layers() {
        buttons.extend([NEXT_LAYER.into(), FOLLOW.into()]);
    }
    let top_bar = TopBar { mode: Some(say!("breadth-first-search")), note: Some(caption), score: None };
    panels.show(screen, |ui, hud| {
        buttons.extend(hud.offers(COMPARE).then(|| COMPARE.into()));
        let space = &mut top_bar.show(ui, hud);
        board_screen::timeline(ui, hud, space, timeline, position(view, timeline));
        let has_room_under_the_board = space.shape == WindowShape::Wide && !space.is_short;
        board_screen::card(ui, hud, space, Vec::new(), |ui, hud| {
            hud.announce(words.clone());
            let kind = if has_room_under_the_board { TextKind::Body } else { TextKind::Small };
            label::show(ui, hud, words, kind, hud.palette.text);
            if !has_room_under_the_board {
                show_queue(
                    view,
                    timeline,
                    ui.allocate_space(vec2(ui.available_width(), queue::HEIGHT)).1,
                    ui,
                    hud,
                );
            }
            listing::running_line(
                line,
                ui.allocate_space(vec2(ui.available_width(), LINE_HEIGHT)).1,
                ui,
                hud,
            );
            arrow::legend(ui, hud);
            if view.search.puzzle().robots().len() > 1 {
                label::small(ui, hud, say!("search-twins"));
            }
            button_rows::shortcuts(ui, hud, vec![buttons]);
            if view.has_layers() {
                layers::list(view, timeline, ui, hud);
            }
            outcomes(view, timeline, ui, hud);
        });
        if has_room_under_the_board {
            show_queue(view, timeline, space.under_the_board(queue::HEIGHT), ui, hud);
        }
        board_screen::board(ui, hud, space, None);
    });
}

/// The words beside the timeline, which say how far the search or the tracing back has got.
fn position(view: &SearchView, timeline: &Timeline) -> Phrase {
    let count = view.searching_steps();
    match view.traced(timeline) {
        0 => say!(if view.by_pose { "pose-of" } else { "wave-of" }, step = timeline.step(), count = count),
        traced => say!("traced-of", step = traced, count = timeline.length() as usize - count),
    }
}

/// Says what is about to happen, or what has just happened, and gives the line of the program that does it.
fn commentary(view: &SearchView, timeline: &Timeline) -> (Phrase, Line) {
    let (search, queue) = (&view.search, view.queue(timeline));
    match search.found() {
        Some(goal) if goal < queue.end => (say!("search-found", par = search.distance(goal)), Line::Print),
        None if queue.is_empty() => (say!("search-exhausted"), Line::WhileQueue),
        Some(_) | None if timeline.step() == 0 => (say!("search-begins"), Line::WhileQueue),
        Some(_) | None if view.by_pose => (say!("search-by-arrow"), Line::TakeOut),
        Some(_) | None => (say!("search-wave", wave = search.distance(queue.end - 1)), Line::PutIn),
    }
}

fn show_queue(view: &SearchView, timeline: &Timeline, row: Rect, ui: &Ui, hud: &Hud) {
    let entry = |place: usize| {
        let mark = Mark {
            spot: view.pose(place).into(),
            number: Some(view.search.distance(place)),
            look: Look::Waiting,
        };
        QueueEntry { mark, twin: view.search.state(place).twin }
    };
    queue::show(say!("the-queue"), view.queue(timeline).map(entry), row, ui, hud);
}

/// When stepping by pose, shows what each command did from the pose that has just had its turn.
fn outcomes(view: &SearchView, timeline: &Timeline, ui: &mut Ui, hud: &Hud) {
    if let Some(place) = view.just_expanded(timeline) {
        label::show(
            ui,
            hud,
            say!("took-from-queue", pose = view.search.state(place)),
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
                CommandOutcome::Refused(Refusal::Collision(_)) => say!("outcome-collision"),
                CommandOutcome::Refused(Refusal::Missing) => say!("outcome-missing"),
            };
            stats::row(ui, hud, command.into(), outcome);
        }
    }
}
