//! The menu for one student's row of the gradebook: join rows that have the same name, separate them, or
//! remove the student.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::screen::{ComputedGrades, GradesAction, GradesScreen, RemoveHandIns};
use crate::game::shell::{Act, CloseWith, Do, InSight, Navigate, Offers, Screen, Settle, Settling, Verb};
use crate::game::ui::{AddPanel, MenuEntry, Panels, WindowShape, dialog, icons};
use crate::level::grading::Paper;
use crate::text::say;

pub const JOIN: Verb = Verb::new("do-join-rows", "J");
pub const SEPARATE: Verb = Verb::new("do-separate-rows", "S");
pub const REMOVE_STUDENT: Verb = Verb::new("do-remove-student", "Delete");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer)).add_observer(open).add_dialog(panel);
}

/// Opens the menu for the student in this row, counted from 0.
#[derive(Clone, Debug)]
pub struct ShowStudent(pub usize);

impl Act for ShowStudent {}

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Student"))]
struct StudentSheet {
    name: String,
    /// The form of the name that is used to tell whether two names are the same.
    comparable_name: String,
    papers: Vec<Paper>,
    /// True if more than one row has this name.
    has_namesakes: bool,
    /// True if the teacher has joined the rows with this name into one.
    is_joined: bool,
}

fn open(on: On<Do<ShowStudent>>, books: Query<(&GradesScreen, &ComputedGrades)>, mut commands: Commands) {
    let Ok((book, ComputedGrades { grades, .. })) = books.get(on.screen) else { return };
    let Some(student) = grades.students.get(on.action.0) else { return };
    let comparable_name = student.comparable_name.clone();
    commands.open(StudentSheet {
        name: student.name.clone(),
        papers: book.papers(&student.papers),
        has_namesakes: grades
            .students
            .iter()
            .any(|other| other.is_a_namesake && other.comparable_name == comparable_name),
        is_joined: book.is_joined(&comparable_name),
        comparable_name,
    });
}

fn offer(dialog: Single<(&StudentSheet, &mut Offers), With<InSight>>) {
    let (sheet, mut offers) = dialog.into_inner();
    let join = |is_one_student: bool| {
        CloseWith(
            GradesAction::Join { comparable_name: sheet.comparable_name.clone(), is_one_student }.into(),
        )
    };
    if sheet.has_namesakes {
        offers.add(JOIN, join(true));
    }
    if sheet.is_joined {
        offers.add(SEPARATE, join(false));
    }
    offers
        .add(REMOVE_STUDENT, CloseWith(RemoveHandIns::new(sheet.name.clone(), sheet.papers.clone()).into()));
}

fn panel(dialog: Single<(Entity, &StudentSheet), With<InSight>>, mut panels: Panels) {
    let (screen, sheet) = *dialog;
    let links = [
        (JOIN, icons::ARROWS_IN, say!("about-join-rows")),
        (SEPARATE, icons::ARROWS_OUT, say!("about-separate-rows")),
        (REMOVE_STUDENT, icons::TRASH, say!("about-remove-student", count = sheet.papers.len())),
    ];
    panels.show(screen, |ui, hud| {
        let anchor =
            if hud.shape == WindowShape::Tall { Align2::CENTER_BOTTOM } else { Align2::CENTER_CENTER };
        dialog::sheet(ui, hud, (&sheet.name).into(), anchor, 380.0, |ui, hud| {
            for (verb, icon, about) in links {
                if hud.offers(verb) {
                    MenuEntry::new(verb, icon).show(ui, hud, Some(about));
                }
            }
        });
    });
}
