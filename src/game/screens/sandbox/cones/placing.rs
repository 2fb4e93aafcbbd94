//! The screen of Cones, and the actions that change its cones.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::board::{DrawnSetup, FollowsActor, ShownCones};
use crate::game::profile::{Attempts, Par, ShownAttempt, UnstoredAttempt};
use crate::game::screens::sandbox::playback;
use crate::game::shell::{
    Act, AddJob, Compute, Do, InSight, LevelStarted, Notices, Offers, OpenLevel, REDO, RESTART, Settle,
    Settling, UNDO, Verb,
};
use crate::game::sound::Cue;
use crate::game::speech::Speech;
use crate::level::Answer;
use crate::level::games::{self, ConeLayout, NoPlaceForACone, UndoHistory};
use crate::rules::Cell;
use crate::search::cones::Answers;
use crate::text::say;

pub const PUT_CONE: Verb = Verb::new("do-put-cone", "Space X");

pub fn plugin(app: &mut App) {
    app.add_job::<AnswersAtPar>()
        .add_observer(begin)
        .add_observer(insert_par)
        .add_observer(change_cones)
        .add_systems(Settle, offer.in_set(Settling::Offer));
}

/// Marks the screen of Cones, and holds its cones and their history.
#[derive(Component)]
#[require(FollowsActor, Name::new("Cones"))]
pub struct Cones {
    pub layout: ConeLayout,
    history: UndoHistory<ConeLayout>,
}

/// The answers at par, from which par and the hints come. The search for them runs in the background, so a
/// screen lacks this at first.
#[derive(Component, Deref)]
pub struct AnswersAtPar(Answers);

/// An action that changes the cones.
#[derive(Clone, Debug)]
pub enum ChangeCones {
    /// Puts a cone on the cell, or lifts the cone that is there.
    Toggle(Cell),
    /// Replaces all the cones with these.
    ReplaceAll(Vec<Cell>),
    /// Replaces all the cones with someone else's. The player's stored attempt is left as it is.
    ShowOthers(Vec<Cell>),
    Undo,
    Redo,
}

impl Act for ChangeCones {}

/// Triggered when a screen should go back to placing cones: the cones have changed, a hint was asked for, or
/// a failed run has ended. It stops the car and hides a partial hint.
#[derive(EntityEvent)]
pub struct BackToPlacing {
    #[event_target]
    pub screen: Entity,
}

/// Sets up a level's new screen if the level is one of Cones, restores the player's unfinished cones, and
/// starts the search for par.
fn begin(on: On<LevelStarted>, levels: Query<&OpenLevel>, mut attempts: Attempts, mut commands: Commands) {
    let Ok(open) = levels.get(on.screen) else { return };
    if open.level.game() != games::CONES {
        return;
    }
    let Some(sandbox) = open.level.setup.sandbox().cloned() else { return };
    let unfinished =
        if let Some(Answer::Cones(cones)) = attempts.unfinished(open) { cones } else { Vec::new() };
    let layout = ConeLayout::new(sandbox.clone(), &unfinished);
    let shown = (ShownCones(layout.placed().to_vec()), ShownAttempt(Answer::Cones(layout.placed().to_vec())));
    commands
        .entity(on.screen)
        .insert((
            Cones { layout, history: UndoHistory::default() },
            shown,
            DrawnSetup(open.level.setup.clone()),
        ))
        .compute(|meter| async move { AnswersAtPar(Answers::run(&sandbox, &meter).await) });
}

/// Gives the screen its [`Par`] when the search has finished.
fn insert_par(on: On<Insert, AnswersAtPar>, screens: Query<&AnswersAtPar>, mut commands: Commands) {
    if let Ok(answers) = screens.get(on.entity) {
        commands.entity(on.entity).try_insert(Par(answers.least_par()));
    }
}

fn offer(screen: Single<(&Cones, &ShownCones, &mut Offers), With<InSight>>) {
    let (cones, shown, mut offers) = screen.into_inner();
    if cones.history.can_undo() {
        offers.add(UNDO, ChangeCones::Undo);
    }
    if cones.history.can_redo() {
        offers.add(REDO, ChangeCones::Redo);
    }
    if !shown.is_empty() {
        offers.add(RESTART, ChangeCones::ReplaceAll(Vec::new()));
    }
}

/// Carries out a [`ChangeCones`] action. No other system changes the cones.
fn change_cones(
    on: On<Do<ChangeCones>>,
    mut screens: Query<(&mut Cones, &mut ShownCones)>,
    mut notices: ResMut<Notices>,
    mut speech: ResMut<Speech>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let Ok((mut cones, mut shown)) = screens.get_mut(on.screen) else { return };
    let Cones { layout, history } = &mut *cones;
    let mut cue = Cue::Undo;
    match &on.action {
        &ChangeCones::Toggle(cell) if shown.contains(&cell) => {
            let others: Vec<Cell> = shown.iter().copied().filter(|&cone| cone != cell).collect();
            history.replace(layout, &others);
        }
        &ChangeCones::Toggle(cell) => {
            if let Err(refusal) = history.play(layout, cell) {
                notices.notify_until_next_move(say!(match refusal {
                    NoPlaceForACone::CarStartsThere => "cone-on-start",
                    NoPlaceForACone::NotOpenRoad => "cone-on-kerb",
                }));
                cues.write(Cue::Bump);
                return;
            }
            cue = Cue::Parcel;
        }
        ChangeCones::ReplaceAll(cells) | ChangeCones::ShowOthers(cells) => history.replace(layout, cells),
        ChangeCones::Undo => history.undo(layout),
        ChangeCones::Redo => {
            history.redo(layout);
        }
    }
    announce_changes(&shown, layout.placed(), &mut speech);
    shown.0 = layout.placed().to_vec();
    cues.write(cue);
    commands.entity(on.screen).insert(ShownAttempt(Answer::Cones(shown.to_vec())));
    if !matches!(on.action, ChangeCones::ShowOthers(_)) {
        commands.entity(on.screen).insert(UnstoredAttempt { is_won: false });
    }
    commands.trigger(BackToPlacing { screen: on.screen });
    playback::forget_the_last_run(&mut commands.entity(on.screen));
}

/// Tells a screen reader which cones were lifted and which were put down.
fn announce_changes(before: &[Cell], after: &[Cell], speech: &mut Speech) {
    let (before, after) = (BTreeSet::from_iter(before), BTreeSet::from_iter(after));
    for &&cell in before.difference(&after) {
        speech.say(say!("cone-lifted", cell = cell));
    }
    for &&cell in after.difference(&before) {
        speech.say(say!("cone-at", cell = cell));
    }
}
