//! Choosing how hard Endless begins.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Frame, vec2};

use super::dealing::Deal;
use crate::game::profile::Stored;
use crate::game::shell::{
    Act, AddVerbs, Do, FollowUp, InSight, Navigate, Offers, OpenLevel, Role, Round, Section, Verb,
};
use crate::game::ui::{AddPanel, Link, Panels, Sheet, icons};
use crate::search::generate::Difficulty;
use crate::store::resume::{Resume, Tally};
use crate::text::say;

pub const ENDLESS: Verb = Verb::new("endless", "E");
pub const EASY: Verb = Verb::new("easy", "1");
pub const MEDIUM: Verb = Verb::new("medium", "2");
pub const HARD: Verb = Verb::new("hard", "3");
const EXPERT: Verb = Verb::new("expert", "4");

/// In the order of `Difficulty::ALL`.
const DIFFICULTIES: [Verb; 4] = [EASY, MEDIUM, HARD, EXPERT];

pub fn plugin(app: &mut App) {
    app.add_verbs(Section::Levels, 11, &[ENDLESS, EASY, MEDIUM, HARD, EXPERT])
        .add_observer(open)
        .add_observer(begin)
        .add_dialog(panel);
}

#[derive(Component)]
#[require(Name::new("Endless"))]
struct Choice;

#[derive(Clone, Debug)]
struct Choose;

#[derive(Clone, Debug)]
struct Begin(Difficulty);

impl Act for Choose {}
impl Act for Begin {}

pub fn offer_difficulties(offers: &mut Offers) {
    offers.add(ENDLESS, Choose);
    for (verb, difficulty) in DIFFICULTIES.into_iter().zip(Difficulty::ALL) {
        offers.add(verb, Begin(difficulty));
    }
}

/// A generated puzzle has no card, so its difficulty leads back to it until it is won or passed over.
fn begin(on: On<Do<Begin>>, resume: Res<Stored<Resume>>, mut commands: Commands) {
    let Begin(start) = on.action;
    match resume.unfinished(start) {
        Some((level, tally)) => {
            commands.go_to(OpenLevel::alone(level, Role::Endless(Round { start, tally })));
        }
        None => commands.then(Deal(Round { start, tally: Tally::default() })),
    }
}

fn open(on: On<Do<Choose>>, mut commands: Commands) {
    commands.open((Choice, Sheet { beneath: on.screen, verbs: DIFFICULTIES.to_vec(), opener: ENDLESS }));
}

fn panel(
    screen: Single<Entity, (With<Choice>, With<InSight>)>,
    resume: Res<Stored<Resume>>,
    mut panels: Panels,
) {
    let signs =
        [icons::CELL_SIGNAL_LOW, icons::CELL_SIGNAL_MEDIUM, icons::CELL_SIGNAL_HIGH, icons::CELL_SIGNAL_FULL];
    let about = ["about-easy", "about-medium", "about-hard", "about-expert"];
    panels.show(*screen, |ui, hud| {
        hud.sheet(ui, ENDLESS.into(), Align2::CENTER_CENTER, 340.0, |ui, hud| {
            Frame::new().inner_margin(vec2(12.0, 6.0)).show(ui, |ui| hud.small(ui, say!("endless-help")));
            for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
                let about = match resume.unfinished(difficulty) {
                    Some((_, tally)) => say!("endless-goes-on", tally = tally),
                    None => say!(about[index]),
                };
                hud.entry(ui, Link::new(DIFFICULTIES[index], signs[index]), Some(about));
            }
        });
    });
}
