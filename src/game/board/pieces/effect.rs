//! Short visual effects: a grate flares, a turntable's rim spins, a ring spreads from a switch, and the robot
//! raises dust.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::piece::{Look, Placement};
use crate::game::board::space::{DrawOrder, heading};
use crate::game::board::steps::{How, MachineTriggered, Moved};
use crate::game::shell::{Clock, Phase};
use crate::picture::art::Art;
use crate::picture::{Stance, ease};
use crate::rules::{Machine, Refusal, Side};

pub fn plugin(app: &mut App) {
    app.add_message::<DustKicked>()
        .add_systems(Update, (start_effects, play).chain().in_set(Phase::Describe));
}

/// Sent when a driving robot should leave a puff of dust behind it.
#[derive(Message)]
pub struct DustKicked {
    pub screen: Entity,
    pub stance: Stance,
}

#[derive(Component)]
pub struct Effect {
    kind: EffectKind,
    stance: Stance,
    /// How much of the effect is over, from 0 to 1.
    part: f32,
}

#[derive(Clone, Copy)]
enum EffectKind {
    Flare,
    /// The cell on which twins would have collided.
    Crash,
    Spin(Side),
    Ring,
    /// Dust behind one of the robot's tracks: -1 for the left track and 1 for the right.
    Dust(f32),
}

impl EffectKind {
    fn look(self) -> Look {
        match self {
            Self::Flare => Look { art: Art::FLAME, order: DrawOrder::Cargo },
            Self::Crash => Look { art: Art::GO_REFUSED, order: DrawOrder::Markers },
            Self::Spin(_) => Look { art: Art::SPIN, order: DrawOrder::Effects },
            Self::Dust(_) => Look { art: Art::DUST, order: DrawOrder::Ghosts },
            Self::Ring => Look { art: Art::PULSE, order: DrawOrder::Effects },
        }
    }

    fn seconds(self) -> f32 {
        match self {
            Self::Flare => 0.7,
            Self::Crash => 1.0,
            Self::Spin(_) => 0.35,
            Self::Ring | Self::Dust(_) => 0.45,
        }
    }

    /// The effect's placement and opacity when `part` of it is over.
    fn at(self, stance: Stance, part: f32) -> (Placement, f32) {
        let swell = (part * PI).sin().max(0.0);
        let fade = (3.0 * (1.0 - part)).min(1.0);
        match self {
            Self::Flare => {
                let flicker = 0.06 * (part * 7.0 * PI).sin();
                let stance = Stance { y: stance.y - 0.3 * ease(part), quarters: flicker, ..stance };
                (Placement { stance, size: 0.3 + 0.8 * swell.sqrt() }, fade)
            }
            Self::Crash => (Placement { stance, size: 0.5 + 0.4 * (5.0 * part).min(1.0) }, fade),
            Self::Spin(side) => {
                let turned = ease((part * 1.4).min(1.0));
                let quarters = if side == Side::Right { turned } else { -turned };
                (Placement { stance: Stance { quarters, ..stance }, size: 1.0 }, fade)
            }
            Self::Dust(side) => {
                let ahead = heading(stance);
                let off = ahead * (-0.38 - 0.12 * part) - ahead.rot90() * side * (0.28 + 0.14 * part);
                let stance = Stance { x: stance.x + off.x, y: stance.y + off.y, quarters: side * part };
                (Placement { stance, size: 0.16 + 0.16 * part.sqrt() }, 1.0 - part * part)
            }
            Self::Ring => (Placement { stance, size: 0.8 + 1.2 * part.sqrt() }, 1.0 - part),
        }
    }
}

fn start_effects(
    mut triggered: MessageReader<MachineTriggered>,
    mut moves: MessageReader<Moved>,
    mut kicks: MessageReader<DustKicked>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let mut spawn = |screen: Entity, kind: EffectKind, stance: Stance| {
        if clock.tick.is_animated()
            && let Ok(mut screen) = commands.get_entity(screen)
        {
            screen.with_child((Effect { kind, stance, part: 0.0 }, kind.look(), kind.at(stance, 0.0).0));
        }
    };
    for &MachineTriggered { screen, machine, cell } in triggered.read() {
        if let Machine::Turntable(side) = machine {
            spawn(screen, EffectKind::Spin(side), Stance::on(cell));
        } else if machine == Machine::Switch {
            spawn(screen, EffectKind::Ring, Stance::on(cell));
        }
    }
    for &DustKicked { screen, stance } in kicks.read() {
        for side in [-1.0, 1.0] {
            spawn(screen, EffectKind::Dust(side), stance);
        }
    }
    for moved in moves.read() {
        if let How::Refused { refusal: Refusal::TooHot(grate), .. } = moved.how {
            spawn(moved.screen, EffectKind::Flare, Stance::on(grate));
        } else if let How::Refused { refusal: Refusal::Collision(cell), .. } = moved.how {
            spawn(moved.screen, EffectKind::Crash, Stance::on(cell));
        }
    }
}

fn play(
    mut effects: Query<(Entity, &mut Effect, &mut Placement, &mut Sprite)>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for (entity, mut effect, mut placement, mut sprite) in &mut effects {
        effect.part += clock.tick.animated() / effect.kind.seconds();
        if effect.part >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let (placed, opacity) = effect.kind.at(effect.stance, effect.part);
        *placement = placed;
        sprite.color.set_alpha(opacity);
        clock.keep_moving();
    }
}
