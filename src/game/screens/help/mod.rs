//! The Help dialog, which explains the rules, the stars and the keys of the current game or screen.
//! `topics` says what it shows for each of those, and `machines` draws its list of machines.

mod machines;
mod topics;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use topics::{Keys, Topic};

use super::coach::{ComparisonScreen, SearchView};
use super::editor::Editor;
use super::learn::LessonScreen;
use crate::game::shell::{
    Act, BACK, Close, Do, InSight, Navigate, Offers, OpenLevels, Screen, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Hud, Panels, close, dialog, label, scores, stats};
use crate::level::games;
use crate::rules::Stars;
use crate::text::say;

pub const HELP: Verb = Verb::new("do-help", "F1");

pub fn plugin(app: &mut App) {
    app.add_systems(
        Settle,
        (offer_everywhere.in_set(Settling::OfferEverywhere), offer.in_set(Settling::Offer)),
    )
    .add_observer(open)
    .add_dialog(panel);
}

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Help"))]
struct HelpDialog {
    topic: &'static Topic,
    /// The screen from which Help was opened. Its offers decide which key is listed for each verb.
    beneath: Entity,
}

#[derive(Clone, Debug)]
struct ShowHelp;

impl Act for ShowHelp {}

fn offer_everywhere(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Dialog {
            offers.add(HELP, ShowHelp);
        }
    }
}

fn offer(mut offers: Single<&mut Offers, With<HelpDialog>>) {
    offers.add(HELP, Close);
    offers.main = Some(BACK);
}

fn open(
    on: On<Do<ShowHelp>>,
    screens: Query<EntityRef, With<Screen>>,
    levels: OpenLevels,
    mut commands: Commands,
) {
    let Ok(screen) = screens.get(on.screen) else { return };
    let topic = if screen.contains::<Editor>() {
        &topics::EDITOR
    } else if screen.contains::<SearchView>() || screen.contains::<ComparisonScreen>() {
        &topics::OF_THE_SEARCH
    } else if screen.contains::<LessonScreen>() {
        &topics::OF_A_LESSON
    } else {
        topics::of_game(levels.current().map_or(games::ROBOT, |open| open.level.game()))
    };
    commands.open(HelpDialog { topic, beneath: on.screen });
}

fn panel(dialog: Single<(Entity, &HelpDialog), With<InSight>>, offers: Query<&Offers>, mut panels: Panels) {
    let (screen, HelpDialog { topic, beneath }) = *dialog;
    let Ok(beneath) = offers.get(*beneath) else { return };
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, say!(topic.title), 780.0, vec![close()], |ui, hud| {
            label::body(ui, hud, say!(topic.rules));
            // These numbers of commands over par earn three stars, two stars and one star.
            for (over_par, &words) in [0, 1, 9].into_iter().zip(topic.stars) {
                scores::thresholds(ui, hud, &[(Stars::for_run(over_par, 0), say!(words))]);
            }
            if !topic.stars.is_empty() {
                label::small(ui, hud, say!("help-assisted"));
            }
            ui.separator();
            if topic.lists_machines {
                machines::list(ui, hud);
                ui.separator();
            }
            let columns = match ui.available_width() {
                ..400.0 => 1,
                ..=640.0 => 2,
                _ => 4,
            };
            let keys_listed = if hud.is_touch { &[][..] } else { topic.keys };
            for sections in keys_listed.chunks(columns) {
                ui.scope(|ui| keys(sections, columns, beneath, ui, hud));
                ui.separator();
            }
            for &remark in topic.remarks {
                label::small(ui, hud, say!(remark));
            }
        });
    });
}

/// Lists each verb with a key, in one column for each section. If the screen beneath offers the verb, the key
/// is one that really does it there, and is not taken by another verb. Otherwise it is the verb's first key.
fn keys(sections: &[Keys], across: usize, beneath: &Offers, ui: &mut Ui, hud: &Hud) {
    ui.spacing_mut().item_spacing.x = 24.0;
    ui.columns(across, |columns| {
        for (ui, &(heading, verbs)) in columns.iter_mut().zip(sections) {
            label::heading(ui, hud, say!(heading));
            for &verb in verbs {
                let key = match hud.keymap.working_chord(verb, |other| beneath.has(other)) {
                    Some(chord) if beneath.has(verb) => hud.keymap.name(chord),
                    Some(_) | None => hud.keymap.key(verb),
                };
                stats::row(ui, hud, verb.into(), key);
            }
        }
    });
}
