//! Hints for Cones. Each press of Hint gives away a little more.
//!
//! A level can have many answers at par. A hint leads towards the one that is nearest to the player's cones.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::placing::{AnswersAtPar, BackToPlacing, Cones};
use super::running::Running;
use crate::game::board::{
    Badge, DrawnSetup, GhostCone, Outline, Redraw, ShownCones, Tone, Trail, centre, route_through,
};
use crate::game::profile::HelpRequest;
use crate::game::screens::coach::SOLUTION;
use crate::game::screens::play::{HINT, HintOutline, HintTrail, free_hint_request, hint_request};
use crate::game::shell::{Act, Do, InSight, Offers, OpenLevel, Settle, Settling};
use crate::rules::{Cell, Stars};
use crate::search::cones::Parting;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Cones, ConeHintStage>()
        .add_observer(go_to_stage)
        .add_observer(hide_partial_hint)
        .add_systems(Settle, (update_hint.in_set(Settling::Follow), offer.in_set(Settling::Offer)));
}

/// How much of a hint the player has asked for. As an action, it asks for that stage.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(ConeHintText)]
pub enum ConeHintStage {
    #[default]
    None,
    /// Gives the level's written hint, or else shows where the car's run first differs from its run with the answer's
    /// cones. This stage is free.
    Nudge,
    /// Marks one cone to put down or lift.
    OneCone,
    /// Marks all the answer's cones.
    AllCones,
}

impl Act for ConeHintStage {}

/// The hint, if one is shown.
#[derive(Component, Default)]
pub struct ConeHintText(pub Option<ConeHint>);

pub struct ConeHint {
    pub words: Phrase,
    /// The cells that the hint marks on the board. The words do not name them, since the board shows no numbers.
    pub cells: Vec<Cell>,
}

/// Marks the faint cones on the cells where the hint says to put one down.
#[derive(Component, Default)]
struct ConeToPut;

/// Marks the crosses on the cones that the hint says to lift.
#[derive(Component, Default)]
struct ConeToLift;

fn offer(screen: Single<(&ConeHintStage, &AnswersAtPar, Option<&Running>, &mut Offers), With<InSight>>) {
    let (stage, answers, running, mut offers) = screen.into_inner();
    if answers.par().is_none() || running.is_some_and(|running| running.stars == Some(Stars::ALL)) {
        return;
    }
    let request = match stage {
        ConeHintStage::None => free_hint_request(ConeHintStage::Nudge),
        ConeHintStage::Nudge => hint_request(ConeHintStage::OneCone),
        ConeHintStage::OneCone => hint_request(ConeHintStage::AllCones),
        ConeHintStage::AllCones => free_hint_request(ConeHintStage::None),
    };
    offers.add(HINT, request);
    offers.add(SOLUTION, HelpRequest::by_key(SOLUTION, ConeHintStage::AllCones));
}

/// Stops the car if it is running, and moves to the stage that was asked for.
fn go_to_stage(on: On<Do<ConeHintStage>>, screens: Query<(), With<Cones>>, mut commands: Commands) {
    if screens.contains(on.screen) {
        commands.trigger(BackToPlacing { screen: on.screen });
        commands.entity(on.screen).insert(on.action);
    }
}

/// Hides the hint when the cones change or a run ends. A hint that shows the whole answer stays, so that the
/// player can follow it.
fn hide_partial_hint(on: On<BackToPlacing>, mut stages: Query<&mut ConeHintStage>) {
    if let Ok(mut stage) = stages.get_mut(on.screen)
        && *stage != ConeHintStage::AllCones
    {
        *stage = ConeHintStage::None;
    }
}

/// The hint for a stage. `written` is the level's own hint, which takes the place of the first.
fn work_out(
    stage: ConeHintStage,
    parting: &Parting,
    cones: &[Cell],
    written: Option<Phrase>,
) -> Option<ConeHint> {
    let (words, cells) = match (stage, parting.mend(cones), written) {
        (ConeHintStage::None, ..) => return None,
        (_, None, _) => (say!("cones-hint-right"), Vec::new()),
        (ConeHintStage::Nudge, Some(_), Some(written)) => (written, Vec::new()),
        (ConeHintStage::Nudge, Some(_), None) if !parting.parts() => {
            (say!("cones-hint-same-run"), Vec::new())
        }
        (ConeHintStage::Nudge, Some(_), None) => (say!("cones-hint-moment"), vec![*parting.together.last()?]),
        (ConeHintStage::OneCone, Some(cell), _) if cones.contains(&cell) => {
            (say!("cones-hint-lift"), vec![cell])
        }
        (ConeHintStage::OneCone, Some(cell), _) => (say!("cones-hint-put"), vec![cell]),
        (ConeHintStage::AllCones, Some(_), _) => {
            let is_wrong = |cell: &&Cell| cones.contains(cell) != parting.answer.contains(cell);
            let wrong = parting.answer.iter().chain(cones).filter(is_wrong).copied().collect();
            (say!(if parting.answer.is_empty() { "cones-hint-none" } else { "cones-hint-all" }), wrong)
        }
    };
    Some(ConeHint { words, cells })
}

/// Works out the hint, and draws it on the board. No hint is shown while the car runs.
fn update_hint(
    mut screens: Query<
        (
            Entity,
            &OpenLevel,
            &Cones,
            &ShownCones,
            &AnswersAtPar,
            &ConeHintStage,
            Has<Running>,
            &mut ConeHintText,
        ),
        Or<(Changed<ConeHintStage>, Changed<ShownCones>, Changed<DrawnSetup>)>,
    >,
    mut commands: Commands,
) {
    for (screen, open, cones, shown, answers, &stage, is_running, mut text) in &mut screens {
        let parting = if stage == ConeHintStage::None || is_running {
            None
        } else {
            answers.nearest(&cones.layout.sandbox, shown)
        };
        text.0 = parting.as_ref().and_then(|parting| work_out(stage, parting, shown, open.hint()));
        let marked = text.0.as_ref().map(|hint| hint.cells.clone()).unwrap_or_default();
        let is_nudge = stage == ConeHintStage::Nudge;
        let together =
            if is_nudge && !marked.is_empty() { parting.map(|parting| parting.together) } else { None };
        let (to_lift, to_put): (Vec<Cell>, Vec<Cell>) =
            if is_nudge { default() } else { marked.into_iter().partition(|cell| shown.contains(cell)) };
        let last_shared_cell = together.as_ref().and_then(|cells| cells.last().copied());
        let cross = |cell: Cell| Badge {
            at: centre(cell) + vec2(0.25, -0.25),
            text: "×".to_owned(),
            tone: Tone::Loss,
        };
        commands
            .entity(screen)
            .redraw::<HintTrail, _>(together.map(|cells| Trail::par_beside(&route_through(cells))))
            .redraw::<HintOutline, _>(last_shared_cell.map(|cell| Outline::cell(cell, Tone::Par)))
            .redraw::<ConeToPut, _>(to_put.into_iter().map(|cell| GhostCone(cell).piece()))
            .redraw::<ConeToLift, _>(to_lift.into_iter().map(cross));
    }
}
