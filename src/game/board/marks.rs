//! Components for the marks on a board that contain text or keep their size at any zoom: badges, outlines and
//! tips. egui paints them, in `ui/board_marks.rs`.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};

use crate::rules::{Cell, Pose, WhichRobot};
use crate::text::Phrase;

/// The colour of a mark or a trail, named by its meaning. These colours are the same in every theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The player's own run.
    Own,
    /// The twin's part of the player's own run.
    Twin,
    /// A run at par, or the best result.
    Par,
    /// A mistake or a danger.
    Loss,
    /// Something that is waiting, for a search or for the player.
    Attention,
    Plain,
    /// The state of a search that is having its turn.
    Next,
}

impl Tone {
    /// The tone of what one robot does in the player's own run.
    pub const fn of_robot(robot: WhichRobot) -> Self {
        match robot {
            WhichRobot::First => Self::Own,
            WhichRobot::Twin => Self::Twin,
        }
    }

    /// The light shade of the tone, for a background behind dark text.
    pub const fn colour(self) -> Color32 {
        match self {
            Self::Own => Color32::from_rgb(0xff, 0x9a, 0x2e),
            Self::Twin => Color32::from_rgb(0x7f, 0xb0, 0xff),
            Self::Par => Color32::from_rgb(0x5f, 0xe3, 0xcb),
            Self::Loss => Color32::from_rgb(0xff, 0x6f, 0x68),
            Self::Attention => Color32::from_rgb(0xff, 0xd2, 0x4a),
            Self::Plain => Color32::WHITE,
            Self::Next => Color32::from_rgb(0xc9, 0xb2, 0xff),
        }
    }

    /// The dark shade of the tone, for a line on the floor.
    pub const fn line(self) -> Color32 {
        match self {
            Self::Own => Color32::from_rgb(0xff, 0x8a, 0x14),
            Self::Twin => Color32::from_rgb(0x2f, 0x6f, 0xe8),
            Self::Par => Color32::from_rgb(0x0a, 0x9a, 0x86),
            Self::Loss => Color32::from_rgb(0xe0, 0x34, 0x3c),
            Self::Attention => Color32::from_rgb(0xe8, 0x9c, 0x00),
            Self::Plain => Color32::from_rgb(0x23, 0x26, 0x2f),
            Self::Next => Color32::from_rgb(0x7a, 0x4f, 0xe0),
        }
    }
}

/// Marks a screen that shows row and column numbers, unless the player has chosen never to see them.
#[derive(Component, Default)]
pub struct WantsCoordinates;

/// A short label on a rounded background, at a position on the board. A badge is either in its screen's
/// [`Badges`], or is a child entity of the screen.
#[derive(Component, Clone)]
pub struct Badge {
    pub at: Pos2,
    pub text: String,
    pub tone: Tone,
}

/// A screen's badges. They are kept in a list, and not as entities, because there may be one on every cell.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Badges(pub Vec<Badge>);

/// A line of text that explains what is under the pointer.
#[derive(Component, Default, PartialEq)]
pub struct Tip(pub Option<Phrase>);

/// The arrows of the search view that are outlined.
#[derive(Component, Default, Deref, DerefMut)]
pub struct OutlinedArrows(pub Vec<(Pose, Tone)>);

/// A frame round the rectangle of cells between two corners. It is a child entity of its screen.
#[derive(Component, Clone)]
pub struct Outline {
    pub corners: [Cell; 2],
    pub tone: Tone,
}

impl Outline {
    pub fn cell(cell: Cell, tone: Tone) -> Self {
        Self { corners: [cell; 2], tone }
    }
}

pub trait Redraw {
    /// Despawns the children that have the marker component `M`, and spawns a child with `M` for each of
    /// `things`.
    fn redraw<M: Component + Default, B: Bundle>(&mut self, things: impl IntoIterator<Item = B>)
    -> &mut Self;
}

impl Redraw for EntityCommands<'_> {
    fn redraw<M: Component + Default, B: Bundle>(
        &mut self,
        things: impl IntoIterator<Item = B>,
    ) -> &mut Self {
        let things: Vec<B> = things.into_iter().collect();
        self.queue_silenced(|mut screen: EntityWorldMut| {
            let parent = screen.id();
            let children = screen.get::<Children>().map(|children| children.to_vec()).unwrap_or_default();
            screen.world_scope(|world| {
                for child in children {
                    // An observer of an earlier child's removal may have despawned this one.
                    if world.get::<M>(child).is_some() {
                        world.despawn(child);
                    }
                }
                for thing in things {
                    world.spawn((M::default(), ChildOf(parent), thing));
                }
            });
        })
    }
}
