//! The gradebook's table, with a row for each student and a column for each level. The students' names stay
//! visible as it scrolls sideways, and the levels' names as it scrolls down.

use bevy_egui::egui::scroll_area::ScrollSource;
use bevy_egui::egui::{
    Align2, Color32, Rect, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2,
};

use super::screen::ComputedGrades;
use super::student_sheet::ShowStudent;
use crate::game::profile::{HelpRequest, Spoiler};
use crate::game::screens::coach::ShowAnswer;
use crate::game::shell::{OpenLevel, Role};
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::{Hud, label, scores, surface};
use crate::level::grading::Student;
use crate::level::pack::Home;
use crate::text::{self, Phrase, level_name, say};

const ROW_HEIGHT: f32 = 48.0;
/// The height of the headings, which have room for three lines of a level's name, and for its par.
const HEADING_HEIGHT: f32 = 68.0;
const NARROWEST_CELL: f32 = 56.0;
const WIDEST_CELL: f32 = 120.0;
/// The number of columns after the levels. One totals the levels won, and the other the stars.
const TOTAL_COLUMNS: usize = 2;

pub fn show(computed: &ComputedGrades, ui: &mut Ui, hud: &mut Hud) {
    let grades = &computed.grades;
    let height = HEADING_HEIGHT + ROW_HEIGHT * grades.students.len() as f32;
    ui.horizontal_top(|ui| {
        let (_, names) = ui.allocate_space(vec2((ui.available_width() * 0.26).clamp(100.0, 170.0), height));
        // As the page scrolls, the headings stick to its top edge until only the last row is left below them.
        let head_top = ui
            .clip_rect()
            .top()
            .clamp(names.top(), (names.bottom() - HEADING_HEIGHT - ROW_HEIGHT).max(names.top()));
        let under_the_head = |ui: &mut Ui, rect: Rect| {
            let mut rows = ui.new_child(UiBuilder::new().id_salt("rows").max_rect(rect));
            rows.shrink_clip_rect(Rect::everything_below(head_top + HEADING_HEIGHT));
            rows
        };
        let rows = under_the_head(ui, names);
        for (row, student, rect) in rows_near(computed, names, &rows) {
            name(student, row, rect, &rows, hud);
        }
        let count = grades.columns.len() + TOTAL_COLUMNS;
        let width = (ui.available_width() / count as f32).floor().clamp(NARROWEST_CELL, WIDEST_CELL);
        ScrollArea::horizontal().scroll_source(ScrollSource::ALL).show(ui, |ui| {
            let (_, all) = ui.allocate_space(vec2(width * count as f32, height));
            let cell = |line: Rect, col: usize| {
                Rect::from_min_size(line.min + vec2(width * col as f32, 0.0), vec2(width, line.height()))
            };
            let head = Rect::from_min_size(pos2(all.left(), head_top), vec2(all.width(), HEADING_HEIGHT));
            let is_near = |&col: &usize| {
                ui.clip_rect().x_range().expand(2.0 * width).intersects(cell(head, col).x_range())
            };
            let cols: Vec<usize> = (0..count).filter(is_near).collect();
            for &col in &cols {
                heading(computed, col, cell(head, col), ui, hud);
            }
            let rows = under_the_head(ui, all);
            for (row, student, line) in rows_near(computed, all, &rows) {
                for &col in &cols {
                    if col < grades.columns.len() {
                        grade(computed, student, (row, col), cell(line, col).shrink(2.0), &rows, hud);
                    } else {
                        total(computed, student, (row, col), cell(line, col), &rows, hud);
                    }
                }
            }
        });
    });
}

/// The rows that are visible or nearly so, each with its index and rectangle. Rows just outside the visible
/// area are included so that the arrow keys can move the focus to them.
fn rows_near<'a>(computed: &'a ComputedGrades, table: Rect, ui: &Ui) -> Vec<(usize, &'a Student, Rect)> {
    let mut rows = Vec::new();
    for (row, student) in computed.grades.students.iter().enumerate() {
        let line = Rect::from_min_size(
            table.min + vec2(0.0, HEADING_HEIGHT + ROW_HEIGHT * row as f32),
            vec2(table.width(), ROW_HEIGHT),
        );
        if ui.clip_rect().y_range().expand(3.0 * ROW_HEIGHT).intersects(line.y_range()) {
            rows.push((row, student, line));
        }
    }
    rows
}

/// Draws a student's name, as a button that opens the menu for their row.
fn name(student: &Student, row: usize, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let (rect, palette) = (rect.shrink2(vec2(0.0, 2.0)), hud.palette);
    let response = ui.interact(rect, ui.id().with(row), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, hud.say(say!("more-for", name = &student.name)))
    });
    surface::flat(
        ui,
        hud,
        &response,
        rect,
        10,
        if student.is_a_namesake { palette.tinted(palette.loss) } else { palette.button },
    );
    let name = label::fitted(
        ui,
        hud,
        (&student.name).into(),
        TextKind::Strong.font(),
        12.0,
        palette.text,
        rect.width() - 16.0,
    );
    ui.painter().galley(rect.left_center() + vec2(8.0, -name.size().y / 2.0), name, palette.text);
    if response.clicked() {
        hud.act(ShowStudent(row));
    }
}

fn par(computed: &ComputedGrades, col: usize) -> Phrase {
    if computed.is_hidden[col] {
        "?".to_owned().into()
    } else {
        text::par_or_dash(computed.grades.columns[col].par)
    }
}

fn heading(computed: &ComputedGrades, col: usize, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let (grades, palette) = (&computed.grades, hud.palette);
    let (name, under) = match grades.columns.get(col) {
        Some(column) => {
            (level_name(&Home::Nowhere, &column.level), hud.say(say!("par-of", par = par(computed, col))))
        }
        None if col == grades.columns.len() => (say!("levels-won"), format!("/ {col}")),
        None => (say!("stars-earned"), format!("/ {}", grades.most_stars())),
    };
    label::describe(ui, rect, ("heading", col), format!("{}, {under}", hud.say(name.clone())));
    let name = label::centred(ui, hud, name, TextKind::Label, palette.text, rect.width() - 4.0, 3);
    let foot = rect.center_bottom() - vec2(0.0, 20.0);
    ui.painter().galley(foot - vec2(0.0, name.size().y), name, palette.text);
    ui.painter().text(
        foot + vec2(0.0, 2.0),
        Align2::CENTER_TOP,
        under,
        TextKind::Label.font(),
        palette.muted,
    );
}

/// Draws one of a student's two totals.
fn total(
    computed: &ComputedGrades,
    student: &Student,
    (row, col): (usize, usize),
    rect: Rect,
    ui: &Ui,
    hud: &mut Hud,
) {
    let stars = if computed.is_hidden.contains(&true) { "?".to_owned() } else { student.stars().to_string() };
    let figure = if col == computed.grades.columns.len() {
        let spoken = say!("student-totals", student = &student.name, won = student.won(), stars = stars);
        label::describe(ui, rect, row, hud.say(spoken));
        student.won().to_string()
    } else {
        stars
    };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, figure, bold(16.0), hud.palette.text);
}

/// Draws a student's result on one level. Clicking it shows their answer.
fn grade(
    computed: &ComputedGrades,
    student: &Student,
    (row, col): (usize, usize),
    rect: Rect,
    ui: &Ui,
    hud: &mut Hud,
) {
    let (column, is_hidden, palette) = (&computed.grades.columns[col], computed.is_hidden[col], hud.palette);
    let grade = student.grades[col].as_ref();
    let sense = if grade.is_some() && !is_hidden { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.id().with((row, col)), sense);
    let mut result = grade
        .map_or(say!("not-won"), |grade| say!("scoreline", count = grade.count, par = par(computed, col)));
    if grade.is_some_and(|grade| grade.is_assisted) {
        result = say!("two-parts", first = result, second = say!("assisted"));
    }
    let label =
        say!("student-on-level", student = &student.name, level = &column.level.name, result = result);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, sense.senses_click(), hud.say(label.clone()))
    });
    let Some(grade) = grade else {
        surface::flat(ui, hud, &response, rect, 10, Color32::TRANSPARENT);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "–", TextKind::Body.font(), palette.muted);
        return;
    };
    let is_at_par = !is_hidden && column.par == Some(grade.count);
    surface::flat(
        ui,
        hud,
        &response,
        rect,
        10,
        if is_at_par { palette.tinted(palette.par) } else { palette.panel },
    );
    ui.painter().text(
        rect.center() - vec2(0.0, 7.0),
        Align2::CENTER_CENTER,
        grade.count,
        bold(16.0),
        palette.text,
    );
    if !is_hidden && let Some(stars) = grade.stars {
        scores::paint_stars(
            ui,
            hud,
            pos2(rect.center().x - 16.5, rect.bottom() - 10.0),
            11.0,
            stars.count(),
            3,
        );
    }
    if grade.is_assisted {
        scores::mark_assisted(ui, hud, rect.right_top() + vec2(-6.0, 7.0));
    }
    if response.clicked() {
        let level = Box::new(OpenLevel::alone(column.level.clone(), Role::Graded));
        let show = ShowAnswer { level, student: student.name.clone(), grade: grade.clone() };
        hud.act(HelpRequest::new(Spoiler::StudentsAnswer(Box::new(column.level.clone()))).then(show));
    }
}
