//! The screen of Cones, and the actions that change its cones.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::board::{DrawnSetup, FollowsActor, ShownCones};
use crate::game::profile::{Change, Par, Stored};
use crate::game::shell::{
    Act, AddJob, Compute, Do, InSight, LevelStarted, Notices, Offers, OpenLevel, REDO, RESTART, Settle,
    Settling, Store, UNDO, Verb,
};
use crate::game::sound::Cue;
use crate::game::speech::Speech;
use crate::level::Contest;
use crate::rules::{Cell, Sandbox};
use crate::search::cones::Answers;
use crate::store::resume::Resume;
use crate::text::say;

pub const PUT_CONE: Verb = Verb::new("do-put-cone", "Space X");

pub fn plugin(app: &mut App) {
    app.add_job::<Proof>()
        .add_observer(begin)
        .add_observer(take_par)
        .add_observer(place)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Store, bookmark);
}

#[derive(Component)]
#[require(FollowsActor, Name::new("Cones"))]
pub struct Cones {
    /// With no cones on it.
    pub sandbox: Sandbox,
    done: Vec<Vec<Cell>>,
    undone: Vec<Vec<Cell>>,
}

/// The search that par and the hints come from.
#[derive(Component, Deref)]
pub struct Proof(Answers);

/// Cones that have changed, or been run, since they were last stored.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct Unstored {
    pub is_won: bool,
}

#[derive(Clone, Debug)]
pub enum Place {
    /// Puts a cone down, or lifts it.
    Toggle(Cell),
    /// Has just these in place of those that there are.
    All(Vec<Cell>),
    /// The same, with cones that are someone else's. They are not stored in place of the player's.
    Shown(Vec<Cell>),
    Undo,
    Redo,
}

impl Act for Place {}

/// A screen's cones have been changed.
#[derive(EntityEvent)]
pub struct Placed {
    #[event_target]
    pub screen: Entity,
}

fn begin(
    on: On<LevelStarted>,
    levels: Query<&OpenLevel>,
    mut resume: ResMut<Stored<Resume>>,
    mut commands: Commands,
) {
    let Ok(open) = levels.get(on.screen) else { return };
    let (Contest::Cones, Some(sandbox)) = (open.level.contest(), open.level.setup.sandbox().cloned()) else {
        return;
    };
    // Another window may have played it since.
    resume.reload();
    let mut left = resume.cones_on(&open.key);
    if !open.is_played() || sandbox.with_cones(&left).is_none() {
        left.clear();
    }
    let cones = Cones { sandbox: sandbox.clone(), done: Vec::new(), undone: Vec::new() };
    commands
        .entity(on.screen)
        .insert((cones, ShownCones(left), DrawnSetup(open.level.setup.clone())))
        .compute(|meter| async move { Proof(Answers::run(&sandbox, &meter).await) });
}

fn take_par(on: On<Insert, Proof>, proofs: Query<&Proof>, mut commands: Commands) {
    if let Ok(proof) = proofs.get(on.entity) {
        commands.entity(on.entity).try_insert(Par(proof.least_par()));
    }
}

fn offer(screen: Single<(&Cones, &ShownCones, &mut Offers), With<InSight>>) {
    let (cones, shown, mut offers) = screen.into_inner();
    if !cones.done.is_empty() {
        offers.add(UNDO, Place::Undo);
    }
    if !cones.undone.is_empty() {
        offers.add(REDO, Place::Redo);
    }
    if !shown.is_empty() {
        offers.add(RESTART, Place::All(Vec::new()));
    }
}

/// The one place where the cones change.
fn place(
    on: On<Do<Place>>,
    mut screens: Query<(&mut Cones, &mut ShownCones)>,
    mut notices: ResMut<Notices>,
    mut speech: ResMut<Speech>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let Ok((mut cones, mut shown)) = screens.get_mut(on.screen) else { return };
    let before = shown.to_vec();
    let (after, cue) = match &on.action {
        &Place::Toggle(cell) if before.contains(&cell) => {
            (before.iter().copied().filter(|&cone| cone != cell).collect(), Cue::Undo)
        }
        &Place::Toggle(cell) if cones.sandbox.with_cones(&[cell]).is_none() => {
            notices.notify_in_passing(say!(if cell == cones.sandbox.start().cell {
                "cone-on-start"
            } else {
                "cone-on-kerb"
            }));
            cues.write(Cue::Bump);
            return;
        }
        &Place::Toggle(cell) => ([before.as_slice(), &[cell]].concat(), Cue::Parcel),
        Place::All(cells) | Place::Shown(cells) => (cells.clone(), Cue::Undo),
        Place::Undo => (cones.done.pop().unwrap_or_else(|| before.clone()), Cue::Undo),
        Place::Redo => (cones.undone.pop().unwrap_or_else(|| before.clone()), Cue::Undo),
    };
    tell_the_difference(&before, &after, &mut speech);
    match on.action {
        Place::Toggle(_) | Place::All(_) | Place::Shown(_) => {
            cones.done.push(before);
            cones.undone.clear();
        }
        Place::Undo => cones.undone.push(before),
        Place::Redo => cones.done.push(before),
    }
    shown.0 = after;
    cues.write(cue);
    if !matches!(on.action, Place::Shown(_)) {
        commands.entity(on.screen).insert(Unstored { is_won: false });
    }
    commands.trigger(Placed { screen: on.screen });
}

fn tell_the_difference(before: &[Cell], after: &[Cell], speech: &mut Speech) {
    let (before, after) = (BTreeSet::from_iter(before), BTreeSet::from_iter(after));
    for &&cell in before.difference(&after) {
        speech.say(say!("cone-lifted", cell = cell));
    }
    for &&cell in after.difference(&before) {
        speech.say(say!("cone-at", cell = cell));
    }
}

fn bookmark(screens: Query<(Entity, &OpenLevel, &ShownCones, &Unstored)>, mut commands: Commands) {
    for (screen, open, shown, &Unstored { is_won }) in &screens {
        commands.entity(screen).remove::<Unstored>();
        if !open.is_played() {
            continue;
        }
        let (key, bookmark) = (open.key.clone(), open.bookmark(is_won));
        let left = if is_won { Vec::new() } else { shown.to_vec() };
        commands.change(move |resume: &mut Resume| {
            resume.mark(bookmark.clone());
            resume.keep_cones(&key, &left);
        });
    }
}
