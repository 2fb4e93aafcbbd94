//! Hints in steps, against whichever answer at par the player's cones are nearest to.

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

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Advice)]
pub enum Hint {
    #[default]
    None,
    /// Where the run first differs from a solved one.
    Moment,
    OneCone,
    AllCones,
}

impl Act for Hint {}

#[derive(Component, Default)]
pub struct Advice(pub Option<Phrase>);

#[derive(Component, Default)]
struct HintedWay;

#[derive(Component, Default)]
struct HintedCell;

#[derive(Component, Default)]
struct ConeToPut;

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

fn ask(on: On<Do<Hint>>, screens: Query<(), With<Cones>>, mut commands: Commands) {
    if screens.contains(on.screen) {
        commands.trigger(Placed { screen: on.screen });
        commands.entity(on.screen).insert(on.action);
    }
}

/// Only the whole answer stays, to be followed.
fn put_away(on: On<Placed>, mut hints: Query<&mut Hint>) {
    if let Ok(mut hint) = hints.get_mut(on.screen)
        && *hint != Hint::AllCones
    {
        *hint = Hint::None;
    }
}

/// What a hint says, and the cells on which it has a cone put down or lifted.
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
