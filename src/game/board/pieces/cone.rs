//! The cones' sprites. A cone that has just been placed drops onto its cell.

use bevy::prelude::*;

use super::piece::{Look, Placement};
use crate::game::board::space::DrawOrder;
use crate::game::shell::{Clock, Phase};
use crate::picture::Stance;
use crate::picture::art::Art;
use crate::rules::Cell;

const SIZE: f32 = 0.92;
const DROP_SECONDS: f32 = 0.16;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (sync_cones, drop_in).chain().in_set(Phase::Describe));
}

/// The cones on a screen's board, in the order in which they were put down.
#[derive(Component, Default, Deref, PartialEq)]
pub struct ShownCones(pub Vec<Cell>);

#[derive(Component)]
pub struct Cone {
    pub cell: Cell,
    /// How far the cone still has to drop, from 1 at the start to 0 when it has landed.
    height: f32,
}

/// An outline of a cone, on a cell where a hint suggests placing one.
pub struct GhostCone(pub Cell);

impl GhostCone {
    pub fn piece(self) -> impl Bundle {
        (
            Look { art: Art::CONE_GHOST, order: DrawOrder::Ghosts },
            Placement { stance: Stance::on(self.0), size: SIZE },
        )
    }
}

fn sync_cones(
    screens: Query<(Entity, &ShownCones), Changed<ShownCones>>,
    cones: Query<(Entity, &Cone, &ChildOf)>,
    mut commands: Commands,
) {
    for (screen, shown) in &screens {
        let mut wanted = shown.to_vec();
        for (entity, cone, _) in cones.iter().filter(|(.., child_of)| child_of.parent() == screen) {
            match wanted.iter().position(|&cell| cell == cone.cell) {
                Some(index) => drop(wanted.swap_remove(index)),
                None => commands.entity(entity).despawn(),
            }
        }
        for cell in wanted {
            let look = Look { art: Art::CONE, order: DrawOrder::Parcels };
            commands.spawn((
                Cone { cell, height: 1.0 },
                ChildOf(screen),
                look,
                Placement::at(Stance::on(cell)),
            ));
        }
    }
}

fn drop_in(mut cones: Query<(&mut Cone, &mut Placement)>, mut clock: ResMut<Clock>) {
    for (mut cone, mut placement) in &mut cones {
        if cone.height == 0.0 {
            continue;
        }
        cone.height = (cone.height - clock.tick.animated() / DROP_SECONDS).max(0.0);
        let (floor, height) = (Stance::on(cone.cell), 1.0 - (1.0 - cone.height).powi(2));
        *placement =
            Placement { stance: Stance { y: floor.y - 0.35 * height, ..floor }, size: SIZE + 0.2 * height };
        clock.keep_moving();
    }
}
