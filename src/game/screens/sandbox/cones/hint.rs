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
use crate::game::screens::play::{HINT, HintOutline, HintTrail, hint_request};
use crate::game::shell::{Act, Do, InSight, Offers, Settle, Settling};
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
    /// Shows where the car's run first differs from its run with the answer's cones.
    FirstDifference,
    /// Names one cone to put down or lift.
    OneCone,
    /// Names all the answer's cones.
    AllCones,
}

impl Act for ConeHintStage {}

/// The words of the hint, if one is shown.
#[derive(Component, Default)]
pub struct ConeHintText(pub Option<Phrase>);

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
    let next = match stage {
        ConeHintStage::None => ConeHintStage::FirstDifference,
        ConeHintStage::FirstDifference => ConeHintStage::OneCone,
        ConeHintStage::OneCone => ConeHintStage::AllCones,
        ConeHintStage::AllCones => ConeHintStage::None,
    };
    offers.add(HINT, hint_request(next));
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

/// The words of a hint, and the cells on which it says to put down or lift a cone.
fn words_and_cells(stage: ConeHintStage, parting: &Parting, cones: &[Cell]) -> Option<(Phrase, Vec<Cell>)> {
    Some(match (stage, parting.mend(cones)) {
        (ConeHintStage::None, _) => return None,
        (ConeHintStage::FirstDifference | ConeHintStage::OneCone | ConeHintStage::AllCones, None) => {
            (say!("cones-hint-right"), Vec::new())
        }
        (ConeHintStage::FirstDifference, Some(_)) if !parting.parts() => {
            (say!("cones-hint-same-run"), Vec::new())
        }
        (ConeHintStage::FirstDifference, Some(_)) => {
            let (&cell, earlier) = parting.together.split_last()?;
            (say!("cones-hint-moment", count = earlier.len(), cell = cell), Vec::new())
        }
        (ConeHintStage::OneCone, Some(cell)) if cones.contains(&cell) => {
            (say!("cones-hint-lift", cell = cell), vec![cell])
        }
        (ConeHintStage::OneCone, Some(cell)) => (say!("cones-hint-put", cell = cell), vec![cell]),
        (ConeHintStage::AllCones, Some(_)) => {
            let places = parting.answer.iter().map(|&cell| Phrase::from(cell));
            let list = places.reduce(|list, next| say!("cones-list", list = list, next = next));
            let wrong = parting
                .answer
                .iter()
                .chain(cones)
                .filter(|cell| cones.contains(cell) != parting.answer.contains(cell));
            (
                list.map_or(say!("cones-hint-none"), |list| say!("cones-hint-all", cells = list)),
                wrong.copied().collect(),
            )
        }
    })
}

/// Works out the hint, and draws it on the board. No hint is shown while the car runs.
fn update_hint(
    mut screens: Query<
        (Entity, &Cones, &ShownCones, &AnswersAtPar, &ConeHintStage, Has<Running>, &mut ConeHintText),
        Or<(Changed<ConeHintStage>, Changed<ShownCones>, Changed<DrawnSetup>)>,
    >,
    mut commands: Commands,
) {
    for (screen, cones, shown, answers, &stage, is_running, mut text) in &mut screens {
        let parting = if stage == ConeHintStage::None || is_running {
            None
        } else {
            answers.nearest(&cones.layout.sandbox, shown)
        };
        let hint = parting.as_ref().and_then(|parting| words_and_cells(stage, parting, shown));
        let (words, cells) = match hint {
            Some((words, cells)) => (Some(words), cells),
            None => (None, Vec::new()),
        };
        text.0 = words;
        let (to_lift, to_put): (Vec<Cell>, Vec<Cell>) =
            cells.into_iter().partition(|cell| shown.contains(cell));
        let together = parting
            .filter(|parting| stage != ConeHintStage::AllCones && parting.parts())
            .map(|parting| parting.together);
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
