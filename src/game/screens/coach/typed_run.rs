//! The dialog in which the player types or pastes a whole run.

use bevy::prelude::*;

use super::requests::{Drive, TypeRun};
use crate::game::board::ShownRun;
use crate::game::profile::Locale;
use crate::game::shell::{Act, Do, InSight, MAIN, Navigate, Offers, Screen, Settle, Settling, WantsText};
use crate::game::ui::{
    AddPanel, BESIDE_THE_BOARD, Button, Field, Panels, Typed, callout, cancel, dialog, fault, label,
    text_field,
};
use crate::level::ReadError;
use crate::level::commands::{self, Driven};
use crate::level::source::Source;
use crate::rules::Puzzle;
use crate::text::say;

pub const COMMANDS: Field = Field { label: "commands", limit: 20_000, is_multiline: true };

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(type_in)
        .add_observer(drive)
        .add_systems(Settle, (hide_a_long_text.in_set(Settling::Follow), offer.in_set(Settling::Offer)))
        .add_dialog(panel);
}

#[derive(Component)]
#[require(Screen::Dialog, WantsText, Name::new("TypedRun"))]
struct TypedRun {
    puzzle: Puzzle,
    text: String,
    /// Why the text could not be run, if the player has tried it since last changing it.
    error: Option<ReadError>,
}

#[derive(Clone, Debug)]
struct Submit;

impl Act for Submit {}

fn open(on: On<Do<TypeRun>>, runs: Query<&ShownRun>, mut commands: Commands) {
    if let Ok(run) = runs.get(on.screen) {
        commands.open(TypedRun { puzzle: run.puzzle().clone(), text: on.action.0.clone(), error: None });
    }
}

fn type_in(on: On<Do<Typed>>, mut dialogs: Query<&mut TypedRun>) {
    if let Ok(mut typed) = dialogs.get_mut(on.screen) {
        typed.text.clone_from(&on.action.text);
        typed.error = None;
    }
}

/// Hides the text field if the dialog was opened with a run that is too long for it. The run can still be
/// submitted.
fn hide_a_long_text(dialogs: Query<(Entity, &TypedRun), Changed<TypedRun>>, mut commands: Commands) {
    for (screen, typed) in &dialogs {
        if typed.text.chars().nth(COMMANDS.limit).is_some() {
            commands.entity(screen).try_remove::<WantsText>();
        }
    }
}

fn offer(mut dialogs: Query<(&TypedRun, &mut Offers)>) {
    for (typed, mut offers) in &mut dialogs {
        if !typed.text.trim().is_empty() {
            offers.add(MAIN, Submit);
        }
    }
}

/// Closes the dialog and sends the run to the screen beneath, or shows an error if the text cannot be read or
/// has a command that the robot cannot carry out.
fn drive(on: On<Do<Submit>>, mut dialogs: Query<&mut TypedRun>, locale: Res<Locale>, mut commands: Commands) {
    let Ok(mut typed) = dialogs.get_mut(on.screen) else { return };
    let source = Source::new(locale.say(say!("commands")), typed.text.as_str());
    match commands::drive(&typed.puzzle, &source.text) {
        Ok(Driven { run, blocked: None }) => commands.close_with(Drive(run.commands().to_vec())),
        Ok(Driven { blocked: Some(fault), .. }) | Err(fault) => typed.error = Some(source.error(fault)),
    }
}

fn panel(dialog: Single<(Entity, &TypedRun, Has<WantsText>), With<InSight>>, mut panels: Panels) {
    let (screen, typed, has_a_field) = *dialog;
    let buttons = vec![cancel(), Button::new(MAIN).labelled(say!("run-it"))];
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, say!("type-a-run"), BESIDE_THE_BOARD, buttons, |ui, hud| {
            label::small(ui, hud, say!("type-a-run-help"));
            if has_a_field {
                text_field::show(ui, hud, COMMANDS, &typed.text, true);
            } else {
                label::body(ui, hud, say!("run-too-long-to-show", limit = COMMANDS.limit));
            }
            if let Some(error) = &typed.error {
                callout::show(ui, hud, hud.palette.loss, |ui, hud| fault::show(ui, hud, error));
            }
        });
    });
}
