//! Whatever on the board is text, or keeps its size in points. The panels paint these.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Pos2};

use crate::rules::{Cell, Pose};
use crate::text::Phrase;

/// The colours of things on the board, which is the same in every theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Own,
    Par,
    Loss,
    Attention,
    Plain,
    Other,
}

impl Tone {
    /// As a ground for dark text.
    pub const fn colour(self) -> Color32 {
        match self {
            Self::Own => Color32::from_rgb(0xff, 0x9a, 0x2e),
            Self::Par => Color32::from_rgb(0x5f, 0xe3, 0xcb),
            Self::Loss => Color32::from_rgb(0xff, 0x6f, 0x68),
            Self::Attention => Color32::from_rgb(0xff, 0xd2, 0x4a),
            Self::Plain => Color32::WHITE,
            Self::Other => Color32::from_rgb(0xc9, 0xb2, 0xff),
        }
    }

    /// As a line on the floor.
    pub const fn line(self) -> Color32 {
        match self {
            Self::Own => Color32::from_rgb(0xff, 0x8a, 0x14),
            Self::Par => Color32::from_rgb(0x0a, 0x9a, 0x86),
            Self::Loss => Color32::from_rgb(0xe0, 0x34, 0x3c),
            Self::Attention => Color32::from_rgb(0xe8, 0x9c, 0x00),
            Self::Plain => Color32::from_rgb(0x23, 0x26, 0x2f),
            Self::Other => Color32::from_rgb(0x7a, 0x4f, 0xe0),
        }
    }
}

/// A screen that shows coordinates unless the player has turned them off everywhere.
#[derive(Component, Default)]
pub struct WantsCoordinates;

/// A few characters on a pill: one of a screen's [`Badges`], or a child of its own.
#[derive(Component, Clone)]
pub struct Badge {
    pub at: Pos2,
    pub text: String,
    pub tone: Tone,
}

/// A screen's badges. There may be one on every cell, so they are not entities.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Badges(pub Vec<Badge>);

/// A line about what the pointer is on.
#[derive(Component, Default, PartialEq)]
pub struct Tip(pub Option<Phrase>);

/// Wedges of the search view to be outlined.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Wedges(pub Vec<(Pose, Tone)>);

/// A frame round the cells between two corners, as a child of its screen.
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
    /// Replaces the children that have the marker `M` by one for each of `things`.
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
                    if world.entity(child).contains::<M>() {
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
