//! Cones that are not the player's: those of a share code, a student or a demonstration.

use bevy::prelude::*;

use super::placing::{Cones, Place, Proof};
use super::running::RunCar;
use crate::game::profile::{Par, Secrecy};
use crate::game::screens::coach::{Demo, ShowAnswer, Watch};
use crate::game::shell::{Act, Action, Do, FollowUp, Navigate, Settle, Settling, Store, Subtitle, Top};
use crate::game::timeline::TimelineControl;
use crate::level::Answer;

pub fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(demonstrate)
        .add_observer(show_a_students_cones)
        .add_observer(sign)
        .add_systems(Settle, take_up.in_set(Settling::Follow));
}

/// An action that waits for par, without which the rule for help has nothing to guard.
#[derive(Component)]
struct Waiting(Action);

/// Names the student whose cones are on show.
#[derive(Clone, Debug)]
struct Sign(String);

impl Act for Sign {}

fn take_up(screen: Single<(Entity, &Waiting), (With<Par>, With<Top>)>, mut commands: Commands) {
    let (screen, Waiting(action)) = *screen;
    commands.entity(screen).remove::<Waiting>();
    commands.then(action.clone());
}

fn watch(on: On<Do<Watch>>, screens: Query<Has<Par>, With<Cones>>, secrecy: Secrecy, mut commands: Commands) {
    let (Ok(has_par), Answer::Cones(cones)) = (screens.get(on.screen), &on.action.answer) else { return };
    if !has_par {
        commands.entity(on.screen).insert(Waiting(on.action.clone().into()));
    } else if on.action.is_allowed(&secrecy, &mut commands) {
        commands.run_schedule(Store);
        commands.then(Place::Shown(cones.clone()));
        commands.then(RunCar { is_own: false });
    }
}

fn demonstrate(
    on: On<Do<Demo>>,
    screens: Query<Option<&Proof>, With<Cones>>,
    secrecy: Secrecy,
    mut commands: Commands,
) {
    let Ok(proof) = screens.get(on.screen) else { return };
    let Some(proof) = proof else {
        commands.entity(on.screen).insert(Waiting(on.action.clone().into()));
        return;
    };
    let cones = proof.kept.first().cloned().unwrap_or_default();
    if (Watch { answer: Answer::Cones(cones.clone()), agreed: true }).is_allowed(&secrecy, &mut commands) {
        commands.run_schedule(Store);
        commands.then(Place::Shown(cones));
        commands.then(RunCar { is_own: false });
        if on.action.paused {
            commands.then(TimelineControl::ToStart);
        }
    }
}

fn show_a_students_cones(on: On<Do<ShowAnswer>>, mut commands: Commands) {
    let ShowAnswer { level, student, grade } = on.action.clone();
    if let Answer::Cones(_) = grade.answer {
        commands.start(*level);
        commands.then(Sign(student));
        commands.then(Watch { answer: grade.answer, agreed: true });
    }
}

fn sign(on: On<Do<Sign>>, mut commands: Commands) {
    commands.entity(on.screen).insert(Subtitle((&on.action.0).into()));
}
