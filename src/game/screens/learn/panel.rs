//! Lays out a lesson: the boards with the queue under them, the task's card, the program, and the buttons.

use bevy::prelude::{App, Entity, Res, Single, With};
use bevy_egui::egui::{Frame, Rect, Ui, UiBuilder, pos2, vec2};

use super::lesson::{ANOTHER_BOARD, LearnersAction, LessonScreen, PREVIOUS_STEP, SHOW_ME};
use super::task_card;
use crate::game::board::Tone;
use crate::game::profile::Stored;
use crate::game::shell::{BACK, InSight, NEXT};
use crate::game::ui::study::listing::{self, LINE_HEIGHT, Listing};
use crate::game::ui::study::{arrow, figure, queue};
use crate::game::ui::theme::{GAP, TextKind, bold};
use crate::game::ui::{
    AddPanel, Button, Hud, Panels, WindowShape, button_rows, car_rules, icons, label, page, scrolling,
};
use crate::learn::{Aside, LESSONS, Problem, Program, Sitting, View};
use crate::store::settings::{ProgrammingLanguage, Settings};
use crate::text::say;

/// The least height that is worth giving a whole program, which then scrolls by itself under a card that stays put.
const LEAST_LISTING: f32 = 170.0;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, &LessonScreen), With<InSight>>,
    settings: Res<Stored<Settings>>,
    mut panels: Panels,
) {
    let (screen, lesson) = *screen;
    let (sitting, view) = (&lesson.sitting, lesson.sitting.view());
    panels.show(screen, |ui, hud| {
        let top = top_bar(sitting, ui, hud);
        let margin = if hud.shape == WindowShape::Wide { 16.0 } else { GAP };
        let body = page::rect(ui, page::MAX_WIDTH).with_min_y(top).shrink2(vec2(GAP, margin));
        let (boards, mut words) = if hud.shape == WindowShape::Tall {
            let share = if view.queue.is_some() || view.scenes.len() > 1 { 0.52 } else { 0.42 };
            body.split_top_bottom_at_fraction(share)
        } else if matches!(sitting.step().aside, Aside::WholeProgram(_)) {
            body.split_left_right_at_fraction(0.4)
        } else {
            body.split_left_right_at_fraction(0.52)
        };
        words.min += if hud.shape == WindowShape::Tall { vec2(0.0, GAP) } else { vec2(margin, 0.0) };
        show_boards(sitting, &view, settings.programs, boards, ui, hud);

        let foot = button_rows::place(ui, hud, vec![buttons(sitting)], words.width());
        let (column, bottom) = words.split_top_bottom_at_y(words.bottom() - foot.height);
        let column = column.with_max_y(column.bottom() - GAP);
        let mut own =
            ui.new_child(UiBuilder::new().id_salt((sitting.number, sitting.place())).max_rect(column));
        own.set_clip_rect(column);
        scrolling().auto_shrink(false).min_scrolled_height(0.0).show(&mut own, |ui| {
            task_card::show(lesson, settings.programs, ui, hud);
            let room = column.height() - ui.min_rect().height() - GAP - 1.0;
            aside(
                sitting,
                &view,
                settings.programs,
                if room < LEAST_LISTING { f32::INFINITY } else { room },
                ui,
                hud,
            );
        });
        foot.show(ui, hud, bottom.min);
    });
}

/// Draws Back, the lesson's title, a pill for each step, and the menu's button. Returns the bar's lower edge.
fn top_bar(sitting: &Sitting, ui: &Ui, hud: &mut Hud) -> f32 {
    let bar = page::top_bar(ui, hud);
    let back = bar.with_max_x(bar.left() + bar.height());
    Button::new(BACK).icon(icons::CARET_LEFT).show_round(ui, hud, back);
    let (step, steps) = sitting.place();
    let title = say!(LESSONS[sitting.number - 1].title);
    let progress = say!("learn-step", number = step + 1, count = steps);
    hud.announce(title.clone());
    hud.announce(progress.clone());

    let is_wide = hud.shape == WindowShape::Wide;
    let left = back.right() + 12.0;
    let title = label::fitted(
        ui,
        hud,
        title,
        bold(if is_wide { 23.0 } else { 18.0 }),
        12.0,
        hud.palette.text,
        bar.right() - left - GAP,
    );
    let place = say!("learn-place", number = sitting.number, count = LESSONS.len());
    let place = label::wrapped(ui, hud, place, TextKind::Small, hud.palette.muted, bar.right() - left, 1);
    let title_rect = Rect::from_min_size(pos2(left, bar.center().y + 4.0 - title.size().y), title.size());
    let place_rect = Rect::from_min_size(title_rect.left_bottom(), place.size());
    label::paint(ui, hud, title_rect, title);
    label::paint(ui, hud, place_rect, place);

    let (pill, first) = if is_wide {
        (
            vec2(34.0, 10.0),
            pos2(
                (ui.max_rect().center().x - 20.0 * steps as f32).max(title_rect.right() + 24.0),
                bar.center().y,
            ),
        )
    } else {
        (vec2(12.0, 7.0), place_rect.right_center() + vec2(10.0, 0.0))
    };
    for index in 0..steps {
        let fill = if index < step || index == step && sitting.is_done() && !sitting.is_playing() {
            Tone::Par.colour()
        } else if index == step {
            hud.palette.text
        } else {
            hud.palette.line
        };
        let corner = first + vec2(pill.x * 1.2 * index as f32, -pill.y / 2.0);
        ui.painter().rect_filled(Rect::from_min_size(corner, pill), 5, fill);
    }
    label::describe(ui, Rect::from_min_size(first, pill), "progress", hud.say(progress));
    bar.bottom()
}

/// Draws the boards and the queue. On a phone the program is out of sight, so its running line is repeated here.
fn show_boards(
    sitting: &Sitting,
    view: &View,
    language: ProgrammingLanguage,
    mut area: Rect,
    ui: &mut Ui,
    hud: &mut Hud,
) {
    let mut take_row = |height: f32| {
        let row = area.with_min_y(area.bottom() - height);
        area.max.y = row.top() - 4.0;
        row
    };
    let mut picked = None;
    if let Some(marks) = &view.queue {
        if let Some(line) = view.line
            && hud.shape != WindowShape::Wide
            && sitting.step().aside == Aside::RunningLine
        {
            listing::running_line(
                Program::new(line.problem(), language).quote_changed(line, view.changes),
                take_row(LINE_HEIGHT),
                ui,
                hud,
            );
        } else if hud.shape == WindowShape::Wide {
            arrow::legend(
                &mut ui.new_child(UiBuilder::new().max_rect(take_row(22.0).shrink2(vec2(54.0, 0.0)))),
                hud,
            );
        }
        picked = queue::show(say!("the-queue"), marks.iter().copied(), take_row(queue::HEIGHT), ui, hud);
    }
    if let Some(spot) = figure::show(&view.scenes, &sitting.targets(), area, ui, hud).or(picked) {
        hud.act(LearnersAction::Pick(spot));
    }
}

fn buttons(sitting: &Sitting) -> Vec<Button> {
    let next = if sitting.is_playing() {
        Button::new(NEXT).labelled(say!("skip-to-the-end"))
    } else if !sitting.is_done() {
        Button::new(SHOW_ME)
    } else if !sitting.is_finished() {
        Button::new(NEXT)
    } else {
        Button::new(NEXT).labelled(say!(if sitting.number < LESSONS.len() {
            "learn-next-lesson"
        } else {
            "learn-finish"
        }))
    };
    vec![Button::new(PREVIOUS_STEP).icon(icons::CARET_LEFT), ANOTHER_BOARD.into(), next]
}

/// Shows the program or the car's rules under the card, in at most `room` points.
fn aside(
    sitting: &Sitting,
    view: &View,
    language: ProgrammingLanguage,
    room: f32,
    ui: &mut Ui,
    hud: &mut Hud,
) {
    let aside = sitting.step().aside;
    // The blank stays where it was while a choice is run, since the program itself has the right line there.
    let blank = if aside == Aside::RunningLine { None } else { sitting.line_asked_about() };
    let hides_running = blank.is_some() && (!sitting.is_done() || sitting.is_playing());
    let (running, changes) = (blank.or(view.line), view.changes);
    match (aside, running) {
        (Aside::RunningLine | Aside::LineToFillIn, None) => {}
        (Aside::RunningLine | Aside::LineToFillIn, Some(line)) => {
            let program = Program::new(Problem::Robot, language);
            Listing { program, lines: program.loop_around(line), running, hides_running, changes }
                .show(room, ui, hud);
        }
        (Aside::WholeProgram(problem), _) => {
            let program = Program::new(problem, language);
            Listing { program, lines: 0..usize::MAX, running, hides_running, changes }.show(room, ui, hud);
        }
        (Aside::CarsRules, _) => {
            Frame::new()
                .fill(hud.palette.panel)
                .corner_radius(18)
                .inner_margin(12)
                .show(ui, |ui| car_rules::list(None, ui, hud));
        }
    }
}
