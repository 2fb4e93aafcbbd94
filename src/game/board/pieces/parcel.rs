//! The parcels' sprites. A parcel that is picked up hops onto the robot's back, and Undo makes it hop down
//! again.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::piece::{Look, Placement, SetupPiece};
use super::robot::Robot;
use crate::game::board::space::DrawOrder;
use crate::game::board::steps::ShownLayer;
use crate::game::board::surface::DrawnSetup;
use crate::game::shell::{Clock, InSight, Phase};
use crate::picture::art::Art;
use crate::picture::{PARCEL_ABOARD, Stance, ease};
use crate::rules::Cell;

const HOP_SECONDS: f32 = 0.35;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(Update, hop.in_set(Phase::Describe));
}

#[derive(Component)]
pub struct Parcel {
    /// The parcel's index in `Board::parcels`.
    index: usize,
    cell: Cell,
    /// The progress of the hop: 0 on the floor, and 1 on the robot. `None` until the parcel is first drawn.
    hopped: Option<f32>,
    /// The robot that it hops onto, which is the one that was nearest when it left the floor.
    carrier: Option<Entity>,
}

fn spawn(on: On<Insert, DrawnSetup>, screens: Query<&DrawnSetup>, mut commands: Commands) {
    let Ok(setup) = screens.get(on.entity) else { return };
    for (index, &cell) in setup.board().parcels().iter().enumerate() {
        commands.spawn((
            Parcel { index, cell, hopped: None, carrier: None },
            ChildOf(on.entity),
            SetupPiece { scale: 1.0 },
            Look { art: Art::PARCEL, order: DrawOrder::Parcels },
            Placement::at(Stance::on(cell)),
        ));
    }
}

fn hop(
    screens: Query<(&ShownLayer, &Children), With<InSight>>,
    robots: Query<(Entity, &Placement), (With<Robot>, Without<Parcel>)>,
    mut parcels: Query<(&mut Parcel, &ChildOf, &mut Placement, &mut SetupPiece, &mut Look)>,
    mut clock: ResMut<Clock>,
) {
    for (mut parcel, child_of, mut placement, mut piece, mut look) in &mut parcels {
        let Ok((layer, children)) = screens.get(child_of.parent()) else { continue };
        if parcel.hopped.is_none_or(|hopped| hopped == 0.0) {
            let nearest =
                robots.iter_many(children).min_by_key(|(_, robot)| robot.stance.cell().distance(parcel.cell));
            parcel.carrier = nearest.map(|(robot, _)| robot);
        }
        let Some((_, robot)) = parcel.carrier.and_then(|carrier| robots.get(carrier).ok()) else { continue };
        let (index, floor) = (parcel.index, Stance::on(parcel.cell));
        let part = clock.glide(&mut parcel.hopped, layer.has_aboard(index), HOP_SECONDS);

        let cargo = u32::from(layer.aboard) | 1 << index;
        let aboard = robot.stance.parcel_slot(
            robot.size,
            (cargo & ((1 << index) - 1)).count_ones(),
            cargo.count_ones(),
        );
        let (along, height) = (ease(part), (part * PI).sin().max(0.0));
        let stance = Stance {
            x: floor.x + (aboard.x - floor.x) * along,
            y: floor.y + (aboard.y - floor.y) * along - 0.55 * height,
            quarters: 0.0,
        };
        piece.scale = 1.0 + (PARCEL_ABOARD - 1.0) * along + 0.25 * height;
        look.order = if part > 0.0 { DrawOrder::Cargo } else { DrawOrder::Parcels };
        placement.set_if_neq(Placement { stance, ..*placement });
    }
}
