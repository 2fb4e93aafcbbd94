//! The contents of the card beside a running car: how much it has cleaned, its five rules, and a plot of its
//! progress.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, vec2};

use super::playback::PlaybackStateItem;
use crate::game::ui::theme::TextKind;
use crate::game::ui::{BigNumber, Hud, callout, car_rules, label, stats};
use crate::search::car_run::{CarMoment, CarRun};
use crate::text::{Phrase, say};

/// The least height of a card that shows its figures large, with two lines of a rule under them.
const LEAST_FOR_BIG_NUMBERS: f32 = 90.0;

/// The words beside the timeline, which say how far the run has got.
pub fn position(played: &PlaybackStateItem) -> Phrase {
    match played.now().zip(played.end()) {
        Some((now, end)) if played.playback.by_move => say!("move-of", step = now.moves, count = end.moves),
        Some((now, end)) => say!("step-of", step = now.step, count = end.step),
        None => say!("working"),
    }
}

/// True if the card is too short to show the figures and the rules together.
fn is_small(card: &Ui) -> bool {
    card.clip_rect().height() < 200.0
}

/// Draws the whole card for the moment of the run that is shown.
pub fn show(played: &PlaybackStateItem, ui: &mut Ui, hud: &mut Hud) {
    let (Some(recording), Some(now)) = (played.recording, played.now()) else {
        return label::small(ui, hud, say!("working"));
    };
    let car_run = &recording.car_run;
    let is_small = is_small(ui);
    // A small card has room for the figures and the rule that was just applied. The player scrolls for the rest.
    if is_small {
        ui.spacing_mut().item_spacing.y = 3.0;
    }
    if ui.clip_rect().height() < LEAST_FOR_BIG_NUMBERS {
        stats::row(ui, hud, say!("cleaned"), format!("{} / {}", now.cleaned, car_run.reach.count));
    } else {
        let cleaned = BigNumber::new(say!("cleaned"), now.cleaned, hud.palette.par);
        stats::big_numbers(
            ui,
            hud,
            [cleaned, BigNumber::new(say!("reachable"), car_run.reach.count, hud.palette.text)],
        );
    }
    if is_small && let Some(last) = now.car.last {
        ui.push_id("at work", |ui| car_rules::row(last, Some(now.car), ui, hud));
    }
    if played.playback.shows_heat {
        shade_legend(ui, hud, say!("one-visit"), say!("many-visits"));
    }

    if played.timeline.is_over() {
        let behind = now.car.looks_at();
        let cause =
            say!(if car_run.board().contains(behind) { "stopped-at-kerb" } else { "stopped-at-edge" });
        let missed = car_run.reach.count - now.cleaned;
        callout::show(ui, hud, hud.palette.star, |ui, hud| {
            label::show(
                ui,
                hud,
                say!("stopped", cause = cause, missed = missed),
                if hud.is_touch { TextKind::Body } else { TextKind::Small },
                hud.palette.text,
            );
        });
    }
    if is_small {
        // The full list of rules is pushed below the visible part of the card. Otherwise the rule that was
        // just applied would be seen twice.
        ui.add_space((ui.clip_rect().height() - ui.min_rect().height()).max(0.0));
    }
    car_rules::list(Some(now.car), ui, hud);
    coverage(car_run, now, ui, hud);
    label::small(
        ui,
        hud,
        say!("car-figures", moves = now.moves, reversals = now.reversals, turns = now.turns),
    );
}

/// Plots the number of cells cleaned against time, up to `now`. The top of the plot stands for all the road
/// that the car can reach.
fn coverage(car_run: &CarRun, now: CarMoment, ui: &mut Ui, hud: &Hud) {
    const POINTS: u64 = 60;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::hover());
    let label = hud.say(say!("coverage"));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &label));
    ui.painter().rect_filled(rect, 8, hud.palette.button);
    ui.painter().text(
        rect.left_top() + vec2(6.0, 3.0),
        Align2::LEFT_TOP,
        label,
        TextKind::Label.font(),
        hud.palette.muted,
    );
    let place = |moment: CarMoment| {
        let parts = vec2(
            moment.step as f32 / car_run.end.step as f32,
            1.0 - moment.cleaned as f32 / car_run.reach.count as f32,
        );
        rect.shrink(5.0).lerp_inside(parts)
    };
    let steps = (0..POINTS)
        .map(|point| (u64::from(car_run.end.step) * point / POINTS) as u32)
        .take_while(|&step| step < now.step);
    let points = steps.map(|step| car_run.at(step)).chain([now]).map(place).collect();
    ui.painter().add(Shape::line(points, Stroke::new(2.0, hud.palette.par)));
    ui.painter().circle_filled(place(now), 3.5, hud.palette.par);
}

/// Draws the legend for the board's shades, from dark (`low`) to light (`high`).
pub fn shade_legend(ui: &mut Ui, hud: &Hud, low: Phrase, high: Phrase) {
    ui.horizontal(|ui| {
        label::small(ui, hud, low);
        let (_, rect) = ui.allocate_space(vec2(64.0, 14.0));
        for (index, [red, green, blue]) in
            [[77, 61, 143], [156, 73, 122], [216, 124, 105], [255, 214, 92]].into_iter().enumerate()
        {
            let swatch = Rect::from_min_size(rect.min + vec2(16.0 * index as f32, 0.0), vec2(15.0, 14.0));
            ui.painter().rect_filled(swatch, 3, Color32::from_rgb(red, green, blue));
        }
        label::small(ui, hud, high);
    });
}
