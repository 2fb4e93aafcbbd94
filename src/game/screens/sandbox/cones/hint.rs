//! Hints for Cones. Each press of Hint gives away a little more.
//!
//! A level can have many answers at par. A hint leads towards the one that is nearest to the player's cones.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::placing::{Cones, Placed, Proof};
use super::running::Running;
use crate::game::board::{
    Badge, DrawnSetup, GhostCone, Outline, Redraw, ShownCones, Tone, Trail, centre, route_through,
};
use crate::game::profile::HelpRequest;
use crate::game::screens::coach::SOLUTION;
use crate::game::screens::play::HINT;
use crate::game::shell::{Act, Do, InSight, Offers, Settle, Settling};
use crate::rules::{Cell, Stars};
use crate::search::cones::Parting;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.register_required_components::<Cones, Hint>()
        .add_observer(ask)
        .add_observer(put_away)
        .add_systems(Settle, (advise.in_set(Settling::Follow), offer.in_set(Settling::Offer)));
}

/// How much of a hint the player has asked for. As an action, it asks for that stage.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Advice)]
pub enum Hint {
    #[default]
    None,
    /// Shows where the car's run first differs from its run with the answer's cones.
    Moment,
    /// Names one cone to put down or lift.
    OneCone,
    /// Names all the answer's cones.
    AllCones,
}

impl Act for Hint {}

/// The words of the hint, if one is shown.
#[derive(Component, Default)]
pub struct Advice(pub Option<Phrase>);

#[derive(Component, Default)]
struct HintedWay;

#[derive(Component, Default)]
struct HintedCell;

/// Marks the faint cones on the cells where the hint says to put one down.
#[derive(Component, Default)]
struct ConeToPut;

/// Marks the crosses on the cones that the hint says to lift.
#[derive(Component, Default)]
struct ConeToLift;

fn offer(screen: Single<(&Hint, &Proof, Option<&Running>, &mut Offers), With<InSight>>) {
    let (hint, proof, running, mut offers) = screen.into_inner();
    if proof.par().is_none() || running.is_some_and(|running| running.stars == Some(Stars::ALL)) {
        return;
    }
    let next = match hint {
        Hint::None => Hint::Moment,
        Hint::Moment => Hint::OneCone,
        Hint::OneCone => Hint::AllCones,
        Hint::AllCones => Hint::None,
    };
    offers.add(HINT, HelpRequest::by_key(HINT, next).named("help-by-hint"));
    offers.add(SOLUTION, HelpRequest::by_key(SOLUTION, Hint::AllCones));
}

/// Stops the car if it is running, and moves to the stage that was asked for.
fn ask(on: On<Do<Hint>>, screens: Query<(), With<Cones>>, mut commands: Commands) {
    if screens.contains(on.screen) {
        commands.trigger(Placed { screen: on.screen });
        commands.entity(on.screen).insert(on.action);
    }
}

/// Hides the hint when the cones change or a run ends. A hint that shows the whole answer stays, so that the
/// player can follow it.
fn put_away(on: On<Placed>, mut hints: Query<&mut Hint>) {
    if let Ok(mut hint) = hints.get_mut(on.screen)
        && *hint != Hint::AllCones
    {
        *hint = Hint::None;
    }
}

/// The words of a hint, and the cells on which it says to put down or lift a cone.
fn advice(hint: Hint, parting: &Parting, cones: &[Cell]) -> Option<(Phrase, Vec<Cell>)> {
    Some(match (hint, parting.mend(cones)) {
        (Hint::None, _) => return None,
        (Hint::Moment | Hint::OneCone | Hint::AllCones, None) => (say!("cones-hint-right"), Vec::new()),
        (Hint::Moment, Some(_)) if !parting.parts() => (say!("cones-hint-same-run"), Vec::new()),
        (Hint::Moment, Some(_)) => {
            let (&cell, earlier) = parting.together.split_last()?;
            (say!("cones-hint-moment", count = earlier.len(), cell = cell), Vec::new())
        }
        (Hint::OneCone, Some(cell)) if cones.contains(&cell) => {
            (say!("cones-hint-lift", cell = cell), vec![cell])
        }
        (Hint::OneCone, Some(cell)) => (say!("cones-hint-put", cell = cell), vec![cell]),
        (Hint::AllCones, Some(_)) => {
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
fn advise(
    mut screens: Query<
        (Entity, &Cones, &ShownCones, &Proof, &Hint, Has<Running>, &mut Advice),
        Or<(Changed<Hint>, Changed<ShownCones>, Changed<DrawnSetup>)>,
    >,
    mut commands: Commands,
) {
    for (screen, cones, shown, proof, &hint, is_running, mut said) in &mut screens {
        let parting =
            if hint == Hint::None || is_running { None } else { proof.nearest(&cones.layout.sandbox, shown) };
        let (words, cells) = parting.as_ref().and_then(|parting| advice(hint, parting, shown)).unzip();
        said.0 = words;
        let (to_lift, to_put): (Vec<Cell>, Vec<Cell>) =
            cells.into_iter().flatten().partition(|cell| shown.contains(cell));
        let together = parting
            .filter(|parting| hint != Hint::AllCones && parting.parts())
            .map(|parting| parting.together);
        let fork = together.as_ref().and_then(|cells| cells.last().copied());
        let cross = |cell: Cell| Badge {
            at: centre(cell) + vec2(0.25, -0.25),
            text: "×".to_owned(),
            tone: Tone::Loss,
        };
        commands
            .entity(screen)
            .redraw::<HintedWay, _>(together.map(|cells| Trail::par_beside(&route_through(cells))))
            .redraw::<HintedCell, _>(fork.map(|cell| Outline::cell(cell, Tone::Par)))
            .redraw::<ConeToPut, _>(to_put.into_iter().map(|cell| GhostCone(cell).piece()))
            .redraw::<ConeToLift, _>(to_lift.into_iter().map(cross));
    }
}
