//! The goal's sprite and its flag, and the count of parcels that must still be picked up.

use bevy::prelude::*;

use super::piece::{Look, Placement, SetupPiece, Sizing, SmallPieces, scale_with_the_view};
use super::robot::Robot;
use crate::game::board::marks::{Badge, Outline, Redraw, Tone};
use crate::game::board::space::{DrawOrder, point};
use crate::game::board::steps::ShownLayer;
use crate::game::board::surface::DrawnSetup;
use crate::game::shell::Phase;
use crate::picture::art::Art;
use crate::picture::{FLAG, Stance};
use crate::rules::{Cell, Facing, Pose};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn).add_systems(
        Update,
        (
            (count_parcels, light_filled_goals).in_set(Phase::Describe),
            place_flags.after(scale_with_the_view).in_set(Sizing).in_set(Phase::Draw),
        ),
    );
}

#[derive(Component)]
pub struct DrawnGoal;

/// The flag at the corner of the goal, which is on the given cell. The flag stays upright whichever way the
/// goal points.
#[derive(Component)]
struct Flag(Cell);

/// Marks the frame round a goal that is rightly filled.
#[derive(Component, Default)]
struct GoalLight;

/// Marks the small parcel in the goal's corner, which is shown while parcels remain.
#[derive(Component, Default)]
struct AwaitedParcel;

/// Marks the badge beside that parcel, which says how many remain.
#[derive(Component, Default)]
struct AwaitedCount;

fn spawn(on: On<Insert, DrawnSetup>, screens: Query<&DrawnSetup>, mut commands: Commands) {
    let Ok(setup) = screens.get(on.entity) else { return };
    for goal in setup.goals() {
        let pose = Pose { cell: goal.cell, facing: goal.facing.unwrap_or(Facing::North) };
        commands.spawn((
            DrawnGoal,
            ChildOf(on.entity),
            SetupPiece { scale: 1.04 },
            Look { art: Art::of_goal(goal), order: DrawOrder::Goal },
            Placement::at(Stance::of(pose)),
        ));
        commands.spawn((
            Flag(goal.cell),
            ChildOf(on.entity),
            SetupPiece { scale: FLAG },
            Look { art: Art::FLAG, order: DrawOrder::Flag },
            Placement::at(Stance::on(goal.cell)),
        ));
    }
}

/// With several goals, frames each one that has a robot standing on it the right way.
fn light_filled_goals(
    screens: Query<(Entity, &DrawnSetup, &Children)>,
    robots: Query<Ref<Robot>>,
    mut commands: Commands,
) {
    for (screen, setup, children) in &screens {
        if setup.goals().count() < 2 || !robots.iter_many(children).any(|robot| robot.is_changed()) {
            continue;
        }
        let is_stood_in = |pose: Pose| {
            robots
                .iter_many(children)
                .any(|robot| robot.moment.is_some_and(|moment| moment.stance == Stance::of(pose)))
        };
        let filled = setup.goals().filter(|goal| goal.poses().any(is_stood_in));
        commands
            .entity(screen)
            .redraw::<GoalLight, _>(filled.map(|goal| Outline::cell(goal.cell, Tone::Par)));
    }
}

fn place_flags(mut flags: Query<(&Flag, &mut Placement)>) {
    for (&Flag(cell), mut placement) in &mut flags {
        let stance = Stance::on(cell).flag(placement.size / FLAG);
        placement.set_if_neq(Placement { stance, ..*placement });
    }
}

fn count_parcels(
    screens: Query<
        (Entity, &DrawnSetup, &ShownLayer, &Children, Has<SmallPieces>),
        Or<(Changed<DrawnSetup>, Changed<ShownLayer>)>,
    >,
    mut goals: Query<&mut Sprite, With<DrawnGoal>>,
    mut commands: Commands,
) {
    for (screen, setup, layer, children, has_arrows) in &screens {
        let count = layer.parcels_left(setup.board()).count();
        let waiting = if count > 0 { setup.goal().map(|goal| Stance::on(goal.cell)) } else { None };
        // The count and its parcel stand on the goal's top edge, where they keep clear of its arrow.
        let corner =
            |right: f32| waiting.map(|middle| Stance { x: middle.x + right, y: middle.y - 0.43, ..middle });
        // The search view draws the goal small, which leaves room only for the number.
        let parcel = if has_arrows { None } else { corner(-0.15) };
        let look = Look { art: Art::PARCEL, order: DrawOrder::Markers };
        let badge =
            |stance: Stance| Badge { at: point(stance), text: count.to_string(), tone: Tone::Attention };
        commands
            .entity(screen)
            .redraw::<AwaitedParcel, _>(parcel.map(|stance| (look, Placement { stance, size: 0.36 })))
            .redraw::<AwaitedCount, _>(corner(-0.43).map(badge));
        let mut goals = goals.iter_many_mut(children);
        while let Some(mut sprite) = goals.fetch_next() {
            sprite.color = if count > 0 { Color::srgb(0.88, 0.84, 0.88) } else { Color::WHITE };
        }
    }
}
