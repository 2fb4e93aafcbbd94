//! Showing cones that are not the player's: those from a share code, from a student, or from `parbot demo`.

use bevy::prelude::*;

use super::placing::{AnswersAtPar, ChangeCones, Cones};
use super::running::RunCar;
use crate::game::profile::{HelpRequest, Par, Spoiler};
use crate::game::screens::coach::{Demo, ShowAnswer, Watch};
use crate::game::shell::{
    Act, Action, Do, FollowUp, Navigate, OpenLevel, Settle, Settling, StoreUnfinished, Subtitle, Top,
};
use crate::game::timeline::TimelineControl;
use crate::level::Answer;
use crate::rules::Cell;

pub fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(demonstrate)
        .add_observer(run_others_cones)
        .add_observer(show_a_students_cones)
        .add_observer(name_student)
        .add_systems(Settle, do_waiting_action.in_set(Settling::Follow));
}

/// An action that is put off until the search for par has finished. Until a screen has a par, a request for
/// help would not count as giving its level away.
#[derive(Component)]
struct WaitingForPar(Action);

/// Shows, in the top bar, the name of the student whose cones these are.
#[derive(Clone, Debug)]
struct NameStudent(String);

/// Puts down cones that are not the player's, and runs the car among them. It is sent only after the request
/// for help has been granted.
#[derive(Clone, Debug)]
struct RunOthersCones(Vec<Cell>);

impl Act for NameStudent {}
impl Act for RunOthersCones {}

/// Does the action that was put off, once the screen has its par and no dialog is over it.
fn do_waiting_action(
    screen: Single<(Entity, &WaitingForPar), (With<Par>, With<Top>)>,
    mut commands: Commands,
) {
    let (screen, WaitingForPar(action)) = *screen;
    commands.entity(screen).remove::<WaitingForPar>();
    commands.then(action.clone());
}

fn watch(on: On<Do<Watch>>, screens: Query<(&OpenLevel, Has<Par>), With<Cones>>, mut commands: Commands) {
    let (Ok((open, has_par)), Answer::Cones(cones)) = (screens.get(on.screen), &on.action.answer) else {
        return;
    };
    if has_par {
        commands.then(on.action.request(&open.level.setup).then(RunOthersCones(cones.clone())));
    } else {
        commands.entity(on.screen).insert(WaitingForPar(on.action.clone().into()));
    }
}

/// Handles [`Demo`] by running the car with the first answer at par.
fn demonstrate(on: On<Do<Demo>>, screens: Query<Option<&AnswersAtPar>, With<Cones>>, mut commands: Commands) {
    let Ok(answers) = screens.get(on.screen) else { return };
    let Some(answers) = answers else {
        commands.entity(on.screen).insert(WaitingForPar(on.action.clone().into()));
        return;
    };
    let cones = answers.kept.first().cloned().unwrap_or_default();
    let request = HelpRequest::new(Spoiler::OnOpenLevel).then(RunOthersCones(cones));
    commands.then(if on.action.paused { request.then(TimelineControl::ToStart) } else { request });
}

fn run_others_cones(on: On<Do<RunOthersCones>>, mut commands: Commands) {
    // The player's own cones are stored before these take their place.
    commands.run_schedule(StoreUnfinished);
    commands.then(ChangeCones::ShowOthers(on.action.0.clone()));
    commands.then(RunCar { is_own: false });
}

fn show_a_students_cones(on: On<Do<ShowAnswer>>, mut commands: Commands) {
    let ShowAnswer { level, student, grade } = on.action.clone();
    if let Answer::Cones(_) = grade.answer {
        commands.start(*level);
        commands.then(NameStudent(student));
        commands.then(Watch { answer: grade.answer, agreed: true });
    }
}

fn name_student(on: On<Do<NameStudent>>, mut commands: Commands) {
    commands.entity(on.screen).insert(Subtitle((&on.action.0).into()));
}
