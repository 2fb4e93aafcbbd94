//! The gradebook's screen: students by levels, then each level's commonest slip, then what could not be counted.

use bevy::prelude::*;
use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::grades::{ADD_FILES, CLEAR, GRADE, Gradebook, Marked};
use super::lobby::ShownPack;
use crate::game::coach::ShowAnswer;
use crate::game::share::SAVE_FILE;
use crate::game::shell::{InSight, OpenLevel, PASTE, Role, level_name};
use crate::game::ui::theme::{Type, bold};
use crate::game::ui::{AddPanel, Button, Hud, Panels, WIDE_PAGE};
use crate::level::grading::{Column, Student};
use crate::level::pack::Home;
use crate::text::{Phrase, say};

const ROW: f32 = 48.0;
const CELL: f32 = 60.0;
/// The most troubles that are spelt out.
const MOST_TROUBLES: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, Option<&Marked>), (With<Gradebook>, With<InSight>)>,
    shown: ShownPack,
    mut panels: Panels,
) {
    let (screen, marked) = *screen;
    let name = shown.get().map_or(say!("untitled"), |pack| shown.shelves.name(pack));
    panels.show(screen, |ui, hud| {
        hud.page(ui, say!("two-parts", first = GRADE, second = name), WIDE_PAGE, |ui, hud| {
            let save = Button::new(SAVE_FILE).labelled(say!("save-spreadsheet"));
            hud.toolbar(ui, vec![Button::new(PASTE).bright(), ADD_FILES.into(), save, CLEAR.into()]);
            let Some(marked) = marked else { return hud.body(ui, say!("working")) };
            if marked.grades.students.is_empty() {
                hud.remark(ui, hud.palette.par, say!("grades-help"));
            } else {
                hud.small(
                    ui,
                    say!(if marked.is_veiled.contains(&true) {
                        "grades-veiled"
                    } else {
                        "grades-table-help"
                    }),
                );
                table(marked, ui, hud);
            }
            troubles(marked, ui, hud);
            if !marked.grades.students.is_empty() {
                levels(marked, ui, hud);
            }
        });
    });
}

/// The names stay in sight while the levels scroll.
fn table(marked: &Marked, ui: &mut Ui, hud: &mut Hud) {
    let (grades, palette) = (&marked.grades, hud.palette);
    let height = ROW * (grades.students.len() + 1) as f32;
    ui.horizontal_top(|ui| {
        let (_, names) = ui.allocate_space(vec2((ui.available_width() * 0.26).clamp(90.0, 200.0), height));
        let is_near = |ui: &Ui, rect: Rect| ui.clip_rect().expand(2.0 * ROW).intersects(rect);
        let line = |all: Rect, row: usize| {
            Rect::from_min_size(all.min + vec2(0.0, ROW * row as f32), vec2(all.width(), ROW))
        };
        for (student, row) in
            grades.students.iter().zip(1..).filter(|&(_, row)| is_near(ui, line(names, row)))
        {
            let name = hud.fitted(
                ui,
                (&student.name).into(),
                Type::Strong.font(),
                12.0,
                palette.text,
                names.width(),
            );
            ui.painter().galley(
                line(names, row).left_center() - vec2(0.0, name.size().y / 2.0),
                name,
                palette.text,
            );
        }
        ScrollArea::horizontal().scroll_source(ScrollSource::ALL).show(ui, |ui| {
            let count = grades.columns.len();
            let (_, all) = ui.allocate_space(vec2(CELL * (count + 2) as f32, height));
            let cell = |row: usize, col: usize| {
                Rect::from_min_size(line(all, row).min + vec2(CELL * col as f32, 0.0), vec2(CELL, ROW))
            };
            for (col, column) in
                grades.columns.iter().enumerate().filter(|&(col, _)| is_near(ui, cell(0, col)))
            {
                let par = say!("par-of", par = par(column, marked.is_veiled[col]));
                two_lines(cell(0, col), (col + 1).to_string(), hud.say(par), ui, hud);
            }
            for (col, total) in [(count, "levels-won"), (count + 1, "stars-earned")] {
                two_lines(
                    cell(0, col),
                    hud.say(say!(total)),
                    format!("/ {}", if col == count { count } else { 3 * count }),
                    ui,
                    hud,
                );
            }
            for (student, row) in
                grades.students.iter().zip(1..).filter(|&(_, row)| is_near(ui, line(all, row)))
            {
                for col in (0..count).filter(|&col| is_near(ui, cell(row, col))) {
                    grade(marked, student, (row, col), cell(row, col).shrink(2.0), ui, hud);
                }
                let stars = if marked.is_veiled.contains(&true) {
                    "?".to_owned()
                } else {
                    student.stars().to_string()
                };
                let spoken =
                    say!("student-totals", student = &student.name, won = student.won(), stars = &stars);
                hud.describe(ui, cell(row, count), row, hud.say(spoken));
                for (col, total) in [(count, student.won().to_string()), (count + 1, stars)] {
                    ui.painter().text(
                        cell(row, col).center(),
                        Align2::CENTER_CENTER,
                        total,
                        bold(16.0),
                        palette.text,
                    );
                }
            }
        });
    });
}

fn par(column: &Column, is_veiled: bool) -> Phrase {
    match column.par {
        _ if is_veiled => "?".to_owned().into(),
        Some(par) => par.into(),
        None => "–".to_owned().into(),
    }
}

fn two_lines(rect: Rect, first: String, second: String, ui: &Ui, hud: &Hud) {
    ui.painter().text(rect.center(), Align2::CENTER_BOTTOM, first, bold(15.0), hud.palette.text);
    ui.painter().text(
        rect.center() + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        second,
        Type::Label.font(),
        hud.palette.muted,
    );
}

fn grade(marked: &Marked, student: &Student, (row, col): (usize, usize), rect: Rect, ui: &Ui, hud: &mut Hud) {
    let (column, is_veiled, palette) = (&marked.grades.columns[col], marked.is_veiled[col], hud.palette);
    let grade = student.grades[col].as_ref();
    let sense = if grade.is_some() && !is_veiled { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.id().with((row, col)), sense);
    let mut result = grade.map_or(say!("not-won"), |grade| {
        say!("scoreline", count = grade.count, par = par(column, is_veiled))
    });
    if grade.is_some_and(|grade| grade.is_assisted) {
        result = say!("two-parts", first = result, second = say!("assisted"));
    }
    let label =
        say!("student-on-level", student = &student.name, level = &column.level.name, result = result);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, sense.senses_click(), hud.say(label.clone()))
    });
    let Some(grade) = grade else {
        hud.well(ui, &response, rect, 10, Color32::TRANSPARENT);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "–", Type::Body.font(), palette.muted);
        return;
    };
    let is_at_par = !is_veiled && column.par == Some(grade.count);
    hud.well(ui, &response, rect, 10, if is_at_par { palette.tinted(palette.par) } else { palette.panel });
    ui.painter().text(
        rect.center() - vec2(0.0, 7.0),
        Align2::CENTER_CENTER,
        grade.count,
        bold(16.0),
        palette.text,
    );
    if !is_veiled {
        hud.paint_stars(ui, pos2(rect.center().x - 16.5, rect.bottom() - 10.0), 11.0, grade.stars.count(), 3);
    }
    if grade.is_assisted {
        hud.mark_assisted(ui, rect.right_top() + vec2(-6.0, 7.0));
    }
    if response.clicked() {
        let level = Box::new(OpenLevel::alone(column.level.clone(), Role::Graded));
        hud.act(ShowAnswer { level, student: student.name.clone(), grade: grade.clone() });
    }
}

fn troubles(marked: &Marked, ui: &mut Ui, hud: &mut Hud) {
    let troubles = &marked.grades.troubles;
    if troubles.is_empty() {
        return;
    }
    ui.add_space(8.0);
    hud.callout(ui, hud.palette.loss, |ui, hud| {
        hud.heading(ui, say!("not-counted", count = troubles.len()));
        for trouble in troubles.iter().take(MOST_TROUBLES) {
            hud.fault_in_brief(ui, trouble);
        }
    });
}

fn levels(marked: &Marked, ui: &mut Ui, hud: &mut Hud) {
    let grades = &marked.grades;
    ui.add_space(8.0);
    hud.text(ui, say!("level-by-level"), Type::Title, hud.palette.text);
    for (index, column) in grades.columns.iter().enumerate() {
        let name = level_name(&Home::Nowhere, &column.level);
        let heading = say!(
            "level-won-by",
            number = index + 1,
            name = name,
            won = grades.winners(index),
            count = grades.students.len()
        );
        hud.text(ui, heading, Type::Strong, hud.palette.text);
        if !marked.is_veiled[index]
            && let Some(slip) = column.commonest_slip
        {
            ui.add_space(-6.0);
            hud.small(ui, say!("commonest-slip", slip = slip));
        }
    }
}
