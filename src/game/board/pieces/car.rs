//! The cleaning car, and its reversing lights.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::piece::{self, Actor, Look, Placement, SetupPiece, Sizing};
use crate::game::board::space::DrawOrder;
use crate::game::board::surface::DrawnSetup;
use crate::game::shell::Phase;
use crate::level::Setup;
use crate::picture::Stance;
use crate::picture::art::Art;

/// The distance from the middle of the car back to the middle of its lights, relative to the size of the
/// lights.
const BEHIND: f32 = 0.75;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(
        Update,
        place_lights.after(piece::scale_with_the_view).in_set(Sizing).in_set(Phase::Draw),
    );
}

#[derive(Component, Default, PartialEq)]
pub struct DrawnCar {
    pub is_reversing: bool,
}

#[derive(Component)]
struct ReversingLights {
    car: Entity,
}

fn spawn(on: On<Insert, DrawnSetup>, screens: Query<&DrawnSetup>, mut commands: Commands) {
    let Ok(DrawnSetup(Setup::Sandbox(sandbox))) = screens.get(on.entity) else { return };
    let placed = (ChildOf(on.entity), Placement::at(Stance::of(sandbox.start())));
    let look = Look { art: Art::CAR, order: DrawOrder::Actor };
    let car = commands.spawn((DrawnCar::default(), SetupPiece { scale: 0.95 }, look, placed.clone())).id();
    let look = Look { art: Art::REVERSING, order: DrawOrder::Lights };
    commands.spawn((ReversingLights { car }, SetupPiece { scale: 1.0 }, look, placed, Visibility::Hidden));
    commands.entity(on.entity).insert(Actor(car));
}

fn place_lights(
    cars: Query<(&DrawnCar, &Placement)>,
    mut lights: Query<(&ReversingLights, &mut Placement, &mut Visibility), Without<DrawnCar>>,
) {
    for (lights, mut placement, mut visibility) in &mut lights {
        let Ok((car, &Placement { stance, .. })) = cars.get(lights.car) else { continue };
        visibility.set_if_neq(if car.is_reversing { Visibility::Inherited } else { Visibility::Hidden });
        let (sin, cos) = (stance.quarters * FRAC_PI_2).sin_cos();
        let reach = BEHIND * placement.size;
        let stance = Stance { x: stance.x - reach * sin, y: stance.y + reach * cos, ..stance };
        placement.set_if_neq(Placement { stance, ..*placement });
    }
}
