//! The three dialogs that any feature may open: a question, a fault and the progress of long work.

use bevy::prelude::{App, Commands, Component, Entity, IntoScheduleConfigs, Name, On, Query, With};

use super::dialog;
use super::dialog::{cancel, close};
use crate::game::shell::{
    Act, BACK, Confirm, Do, InSight, Navigate, Offers, Screen, Settle, Settling, Working,
};
use crate::game::ui::panels::{AddPanel, Panels};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::{fault, label, stats};
use crate::level::ReadError;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_observer(|on: On<Do<ShowFault>>, mut commands: Commands| {
        commands.open(Faulty(on.action.0.clone()));
    });
    app.add_systems(Settle, close_faults_by_enter.in_set(Settling::Offer)).add_dialog((
        show_work,
        show_faults,
        show_questions,
    ));
}

/// The dialog that says why a file or a code could not be opened.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Faulty"))]
pub struct Faulty(pub ReadError);

/// The action that opens a [`Faulty`] dialog.
#[derive(Clone, Debug)]
pub struct ShowFault(pub ReadError);

impl Act for ShowFault {}

fn close_faults_by_enter(mut dialogs: Query<&mut Offers, With<Faulty>>) {
    for mut offers in &mut dialogs {
        offers.main = Some(BACK);
    }
}

fn show_faults(dialogs: Query<(Entity, &Faulty), With<InSight>>, mut panels: Panels) {
    for (screen, Faulty(error)) in &dialogs {
        panels.show(screen, |ui, hud| {
            dialog::show(ui, hud, say!("cannot-open"), 540.0, vec![close()], |ui, hud| {
                fault::show(ui, hud, error);
            });
        });
    }
}

fn show_questions(dialogs: Query<(Entity, &Confirm), With<InSight>>, mut panels: Panels) {
    for (screen, confirm) in &dialogs {
        let buttons = vec![
            Button::new(BACK).labelled(confirm.no.clone()),
            Button::new(confirm.agree).labelled(confirm.yes.clone()),
        ];
        panels.show(screen, |ui, hud| {
            dialog::show(ui, hud, confirm.title.clone(), 420.0, buttons, |ui, hud| {
                hud.announce(confirm.question.clone());
                label::body(ui, hud, confirm.question.clone());
            });
        });
    }
}

fn show_work(dialogs: Query<(Entity, &Working), With<InSight>>, mut panels: Panels) {
    for (screen, working) in dialogs.iter().filter(|(_, working)| working.is_seen()) {
        panels.show(screen, |ui, hud| {
            dialog::show(ui, hud, working.label.clone(), 360.0, vec![cancel()], |ui, hud| {
                stats::progress_bar(ui, hud, working.progress(), working.label.clone());
            });
        });
    }
}
