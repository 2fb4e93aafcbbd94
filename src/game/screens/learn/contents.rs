//! The list of the course's lessons, with a tick on each that is done. Any lesson can be opened at any time.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::lesson::OpenLesson;
use crate::game::board::Tone;
use crate::game::profile::Stored;
use crate::game::shell::{
    Act, Do, FollowUp, InSight, MAIN, Navigate, Offers, Screen, Settle, Settling, Verb,
};
use crate::game::ui::theme::{GAP, TextKind, bold};
use crate::game::ui::{AddPanel, Button, Hud, Panels, button_rows, callout, icons, label, page, surface};
use crate::learn::LESSONS;
use crate::store::resume::Resume;
use crate::text::say;

pub const LEARN: Verb = Verb::new("do-learn", "L");

const ROW_HEIGHT: f32 = 70.0;

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Settle, offer.in_set(Settling::Offer)).add_panel(panel);
}

#[derive(Component)]
#[require(Screen::Menu, Name::new("Learn"))]
struct Contents;

/// Opens the list of lessons, and over it the lesson with this number, if one is given.
#[derive(Clone, Debug)]
pub struct ShowCourse(pub Option<usize>);

impl Act for ShowCourse {}

fn open(on: On<Do<ShowCourse>>, mut commands: Commands) {
    commands.go_home();
    commands.open(Contents);
    if let ShowCourse(Some(number)) = on.action {
        commands.then(OpenLesson(number));
    }
}

fn first_unfinished(resume: &Resume) -> Option<usize> {
    (1..=LESSONS.len()).find(|number| !resume.lessons.contains(number))
}

fn offer(mut offers: Single<&mut Offers, (With<Contents>, With<InSight>)>, resume: Res<Stored<Resume>>) {
    if let Some(number) = first_unfinished(&resume) {
        offers.add(MAIN, OpenLesson(number));
    }
}

fn panel(
    screen: Single<Entity, (With<Contents>, With<InSight>)>,
    resume: Res<Stored<Resume>>,
    mut panels: Panels,
) {
    panels.show(*screen, |ui, hud| {
        page::show(ui, hud, LEARN.into(), 980.0, |ui, hud| {
            label::body(ui, hud, say!("learn-help"));
            match first_unfinished(&resume) {
                Some(number) => {
                    button_rows::toolbar(
                        ui,
                        hud,
                        vec![Button::new(MAIN).labelled(say!("learn-start", number = number))],
                    );
                }
                None => callout::sentence(ui, hud, hud.palette.par, say!("learn-all-done")),
            }
            let columns = if ui.available_width() >= 700.0 { 2 } else { 1 };
            let rows = LESSONS.len().div_ceil(columns);
            let pitch = vec2((ui.available_width() + GAP) / columns as f32, ROW_HEIGHT + GAP);
            let (_, all) = ui.allocate_space(vec2(ui.available_width(), pitch.y * rows as f32));
            for index in 0..LESSONS.len() {
                let corner = all.min + pitch * vec2((index / rows) as f32, (index % rows) as f32);
                let rect = Rect::from_min_size(corner, pitch - vec2(GAP, GAP));
                row(index + 1, resume.lessons.contains(&(index + 1)), rect, ui, hud);
            }
        });
    });
}

fn row(number: usize, is_done: bool, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let (lesson, palette) = (&LESSONS[number - 1], hud.palette);
    let mut spoken = say!("two-parts", first = say!(lesson.title), second = say!(lesson.about));
    if is_done {
        spoken = say!("two-parts", first = spoken, second = say!("learn-finished"));
    }
    let response = ui.interact(rect, ui.id().with(number), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{number}. {}", hud.say(spoken.clone())))
    });
    surface::flat(ui, hud, &response, rect, 16, palette.panel);
    if response.clicked() {
        hud.act(OpenLesson(number));
    }

    let disc = rect.left_center() + vec2(36.0, 0.0);
    ui.painter().circle_filled(disc, 21.0, if is_done { Tone::Par.colour() } else { palette.tile });
    ui.painter().text(disc, Align2::CENTER_CENTER, number, bold(19.0), palette.on_accent);
    if is_done {
        ui.painter().text(
            rect.right_center() - vec2(24.0, 0.0),
            Align2::CENTER_CENTER,
            icons::CHECK,
            bold(22.0),
            palette.par,
        );
    }
    let (left, width) = (rect.left_center() + vec2(70.0, 0.0), rect.width() - 110.0);
    let title = label::fitted(ui, hud, say!(lesson.title), bold(17.5), 12.0, palette.text, width);
    ui.painter().galley(left - vec2(0.0, title.size().y), title, palette.text);
    let about =
        label::fitted(ui, hud, say!(lesson.about), TextKind::Small.font(), 11.0, palette.muted, width);
    ui.painter().galley(left + vec2(0.0, 2.0), about, palette.muted);
}
