//! Choosing how hard the endless puzzles are.

use bevy::prelude::*;
use bevy_egui::egui::Align2;

use super::menu::{DIFFICULTIES, Menu};
use crate::game::shell::{Act, AddVerbs, Do, InSight, Navigate, Offers, Section, Settle, Settling, Verb};
use crate::game::ui::{AddPanel, Link, Panels, Sheet, icons};
use crate::text::say;

pub const ENDLESS: Verb = Verb::new("endless", "E");

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 11, &[ENDLESS])
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(open)
        .add_dialog(panel);
}

#[derive(Component)]
#[require(Name::new("Endless"))]
struct Choice;

#[derive(Clone, Debug)]
struct Choose;

impl Act for Choose {}

fn offer(mut offers: Single<&mut Offers, (With<Menu>, With<InSight>)>) {
    offers.add(ENDLESS, Choose);
}

fn open(on: On<Do<Choose>>, mut commands: Commands) {
    commands.open((Choice, Sheet { beneath: on.screen, verbs: DIFFICULTIES.to_vec(), opener: ENDLESS }));
}

fn panel(screen: Single<Entity, (With<Choice>, With<InSight>)>, mut panels: Panels) {
    let signs =
        [icons::CELL_SIGNAL_LOW, icons::CELL_SIGNAL_MEDIUM, icons::CELL_SIGNAL_HIGH, icons::CELL_SIGNAL_FULL];
    let about = ["about-easy", "about-medium", "about-hard", "about-expert"];
    panels.show(*screen, |ui, hud| {
        hud.sheet(ui, ENDLESS.into(), Align2::CENTER_CENTER, 340.0, |ui, hud| {
            for ((verb, sign), about) in DIFFICULTIES.into_iter().zip(signs).zip(about) {
                hud.entry(ui, Link::new(verb, sign), Some(say!(about)));
            }
        });
    });
}
