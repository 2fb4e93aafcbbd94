//! Lays out the gradebook's screen: a summary of the hand-ins with any problems, then the table, then the
//! commonest mistake on each level.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use super::screen::{ADD_FILES, CLEAR, ComputedGrades, GRADE, GradesScreen, RemoveHandIns, SAVE_XLSX};
use super::table;
use crate::game::screens::packs::shown_pack::ShownPack;
use crate::game::screens::share::SAVE_FILE;
use crate::game::shell::{InSight, PASTE};
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::{
    AddPanel, Button, Hud, Panels, button_rows, buttons, callout, fault, icons, label, page,
};
use crate::level::Terms;
use crate::level::grading::Grades;
use crate::level::pack::Home;
use crate::text::{self, level_name, say};

/// The most problems that are listed at once. Dismissing one brings the next into the list.
const MOST_TROUBLES: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, &GradesScreen, Option<&ComputedGrades>), With<InSight>>,
    shown: ShownPack,
    mut panels: Panels,
) {
    let (screen, book, computed) = *screen;
    let name = shown.get().map_or(say!("untitled"), |pack| shown.known_packs.name(pack));
    let is_a_lesson = shown.get().is_some_and(|pack| pack.terms() != Terms::OPEN);
    panels.show(screen, |ui, hud| {
        page::show(ui, hud, say!("two-parts", first = GRADE, second = name), page::MAX_WIDTH, |ui, hud| {
            let csv = Button::new(SAVE_FILE).labelled(say!("save-spreadsheet"));
            button_rows::toolbar(
                ui,
                hud,
                vec![Button::new(PASTE).bright(), ADD_FILES.into(), SAVE_XLSX.into(), csv, CLEAR.into()],
            );
            let Some(computed) = computed else { return label::body(ui, hud, say!("working")) };
            let grades = &computed.grades;
            if grades.students.is_empty() {
                callout::sentence(ui, hud, hud.palette.par, say!("grades-help"));
            }
            if !grades.students.is_empty() || !grades.troubles.is_empty() {
                hand_in_summary(book, grades, ui, hud);
            }
            if grades.students.is_empty() {
                return;
            }
            if computed.is_hidden.contains(&true) {
                label::small(ui, hud, say!("grades-veiled"));
            } else if is_a_lesson {
                label::small(
                    ui,
                    hud,
                    say!(
                        "two-sentences",
                        first = say!("grades-table-help"),
                        second = say!("grading-is-help")
                    ),
                );
            } else {
                label::small(ui, hud, say!("grades-table-help"));
            }
            table::show(computed, ui, hud);
            levels(computed, ui, hud);
        });
    });
}

/// Shows the summary of the hand-ins, and lists those that could not be graded in full. It goes above the
/// table, because what a teacher most needs to know is that a student is missing from the table.
fn hand_in_summary(book: &GradesScreen, grades: &Grades, ui: &mut Ui, hud: &mut Hud) {
    let sentences: Vec<String> =
        text::hand_in_summary(grades).into_iter().map(|sentence| hud.say(sentence)).collect();
    let colour = if grades.troubles.is_empty() && grades.namesakes() == 0 {
        hud.palette.par
    } else {
        hud.palette.loss
    };
    hud.announce(sentences.join(" ").into());
    callout::show(ui, hud, colour, |ui, hud| {
        label::show(ui, hud, sentences.join(" "), TextKind::Strong, hud.palette.text);
        for (index, trouble) in grades.troubles.iter().take(MOST_TROUBLES).enumerate() {
            ui.push_id(index, |ui| {
                let corner = ui.cursor().right_top();
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width() - TARGET - GAP);
                    ui.set_min_height(TARGET);
                    fault::show_briefly(ui, hud, &trouble.error);
                });
                // A hand-in that was partly graded has no Dismiss button. It is removed by removing its
                // student's row.
                let is_graded = grades.students.iter().any(|student| student.papers.contains(&trouble.paper));
                let button_rect = Rect::from_min_size(corner - vec2(TARGET, 0.0), vec2(TARGET, TARGET));
                if !is_graded
                    && buttons::for_item(ui, hud, button_rect, Some(icons::X), say!("dismiss"), true)
                {
                    hud.act(RemoveHandIns::new(
                        trouble.error.origin().to_owned(),
                        book.papers(&[trouble.paper]),
                    ));
                }
            });
        }
    });
}

/// Lists each level with how many students won it, and their commonest mistake.
fn levels(computed: &ComputedGrades, ui: &mut Ui, hud: &mut Hud) {
    let grades = &computed.grades;
    ui.add_space(8.0);
    label::show(ui, hud, say!("level-by-level"), TextKind::Title, hud.palette.text);
    for (index, column) in grades.columns.iter().enumerate() {
        let name = level_name(&Home::Nowhere, &column.level);
        let heading = say!(
            "level-won-by",
            number = index + 1,
            name = name,
            won = grades.winners(index),
            count = grades.students.len()
        );
        label::show(ui, hud, heading, TextKind::Strong, hud.palette.text);
        if !computed.is_hidden[index]
            && let Some(slip) = column.commonest_slip
        {
            ui.add_space(-6.0);
            label::small(ui, hud, say!("commonest-slip", slip = slip));
        }
    }
}
