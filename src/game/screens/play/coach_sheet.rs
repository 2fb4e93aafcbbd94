//! The sheet that the Coach button opens. It lists every kind of help, the counts that earn stars, and the
//! player's best results.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Frame};

use super::hint_shared::HINT;
use super::steering::Play;
use crate::game::profile::{Help, Par, Results};
use crate::game::screens::coach::{ROUTES, SEARCH, SOLUTION, TYPE_RUN};
use crate::game::shell::{Act, Do, InSight, Navigate, Offers, Settle, Settling, Verb};
use crate::game::ui::{
    AddPanel, HiddenMenuGroup, MenuGroups, Panels, Sheet, WindowShape, dialog, label, scores,
};
use crate::rules::Stars;
use crate::text::say;

pub const COACH: Verb = Verb::new("do-coach", "C");

/// The id of the message that describes each kind of help, under its name.
const ABOUT: [(Verb, &str); 5] = [
    (HINT, "about-hint"),
    (SOLUTION, "about-solution"),
    (ROUTES, "about-routes"),
    (SEARCH, "about-search"),
    (TYPE_RUN, "about-type-run"),
];

pub fn plugin(app: &mut App) {
    app.register_required_components_with::<Play, HiddenMenuGroup>(|| HiddenMenuGroup { heading: COACH.id })
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(open)
        .add_dialog(panel);
}

#[derive(Component)]
#[require(Name::new("Coach"))]
struct CoachSheet;

#[derive(Clone, Debug)]
struct AskTheCoach;

impl Act for AskTheCoach {}

fn offer(mut offers: Single<&mut Offers, (With<Play>, With<InSight>)>) {
    offers.add(COACH, AskTheCoach);
}

fn open(on: On<Do<AskTheCoach>>, menu: Res<MenuGroups>, mut commands: Commands) {
    let verbs = menu.entries_under(COACH.id).iter().map(|entry| entry.verb).collect();
    commands.open((CoachSheet, Sheet { beneath: on.screen, verbs, opener: COACH }));
}

fn panel(
    dialog: Single<(Entity, &Sheet), (With<CoachSheet>, With<InSight>)>,
    pars: Query<&Par>,
    menu: Res<MenuGroups>,
    help: Help,
    results: Results,
    mut panels: Panels,
) {
    let (screen, sheet) = *dialog;
    panels.show(screen, |ui, hud| {
        let anchor =
            if hud.shape == WindowShape::Tall { Align2::CENTER_BOTTOM } else { Align2::RIGHT_BOTTOM };
        dialog::sheet(ui, hud, COACH.into(), anchor, 350.0, |ui, hud| {
            for &entry in menu.entries_under(COACH.id) {
                // Typing a run gives nothing away, so it is listed even where a teacher has withheld help.
                if hud.offers(entry.verb) && (entry.verb == TYPE_RUN || !help.is_withheld()) {
                    let about = ABOUT.iter().find(|(verb, _)| *verb == entry.verb);
                    entry.show(ui, hud, about.map(|&(_, about)| say!(about)));
                }
            }
            Frame::new().inner_margin(10).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 8.0;
                if help.is_withheld() {
                    label::small(ui, hud, say!("help-withheld"));
                }
                if let Ok(&Par(par)) = pars.get(sheet.beneath)
                    && !help.hides_par()
                {
                    let two = say!("up-to", count = Stars::two_star_limit(par));
                    scores::thresholds(
                        ui,
                        hud,
                        &[(Stars::ALL, say!("at-count", count = par)), (Stars::TWO, two)],
                    );
                }
                if let Some(record) = results.current() {
                    scores::bests(ui, hud, &record);
                }
            });
        });
    });
}
