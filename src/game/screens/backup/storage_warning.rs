//! Warns the player when the browser has not promised to keep the game's storage, and offers to save a backup
//! or to install the site as an app.
//!
//! Safari deletes a site's storage after seven days with no visit. The warning never interrupts play: it
//! appears only on screens at which the player has already stopped.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::export::{EXPORT, Export};
use super::import::PasteAnExport;
use crate::game::platform::{Keeping, NewlyInstalled, Request};
use crate::game::profile::Results;
use crate::game::shell::{
    Act, CloseWith, Confirm, Do, InSight, Navigate, Offers, PASTE, Screen, Settle, Settling, Verb,
};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Button, Hud, Panels, button_rows, callout, close, dialog, label};
use crate::text::say;

pub const KEEP_SAFE: Verb = Verb::new("do-keep-safe", "K");
pub const INSTALL: Verb = Verb::new("do-install", "I");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (offer_at_a_pause, offer_backup_and_install).in_set(Settling::Offer))
        .add_observer(|_: On<Do<ShowKeepSafe>>, mut commands: Commands| commands.open(KeepSafeDialog))
        .add_observer(offer_to_bring_progress)
        .add_dialog(panel);
}

/// Marks a screen at which the player has stopped playing, such as a chapter's scorecard. The screen's panel
/// should call [`reminder`].
#[derive(Component, Default)]
pub struct NaturalPause;

/// The dialog that offers a backup, and installing the site if that would help.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("KeepSafe"))]
struct KeepSafeDialog;

#[derive(Clone, Debug)]
struct ShowKeepSafe;

impl Act for ShowKeepSafe {}

fn offer_at_a_pause(
    keeping: Res<Keeping>,
    mut screens: Query<&mut Offers, (With<NaturalPause>, With<InSight>)>,
) {
    if *keeping != Keeping::Safe {
        for mut offers in &mut screens {
            offers.add(KEEP_SAFE, ShowKeepSafe);
        }
    }
}

/// Shows the warning and its button if storage is at risk, and otherwise draws nothing.
pub fn reminder(ui: &mut Ui, hud: &mut Hud) {
    if hud.offers(KEEP_SAFE) {
        callout::show(ui, hud, hud.palette.star, |ui, hud| {
            label::show(ui, hud, say!("storage-at-risk"), TextKind::Small, hud.palette.text);
            button_rows::toolbar(ui, hud, vec![KEEP_SAFE.into()]);
        });
    }
}

fn offer_backup_and_install(
    mut offers: Single<&mut Offers, (With<KeepSafeDialog>, With<InSight>)>,
    keeping: Res<Keeping>,
) {
    offers.add(EXPORT, CloseWith(Export::ToAFile.into()));
    offers.main = Some(EXPORT);
    match *keeping {
        Keeping::AtRiskUntilInstalled => offers.add(INSTALL, CloseWith(Request::Install.into())),
        // This does not close the dialog, because the player still has to follow the instructions in it.
        Keeping::AtRiskOnIos => offers.add(INSTALL, Export::ToTheClipboard),
        Keeping::Safe | Keeping::AtRisk => {}
    }
}

fn panel(
    screen: Single<Entity, (With<KeepSafeDialog>, With<InSight>)>,
    keeping: Res<Keeping>,
    mut panels: Panels,
) {
    let app = match *keeping {
        Keeping::AtRiskUntilInstalled => Some((say!("install-help"), Button::new(INSTALL))),
        Keeping::AtRiskOnIos => {
            Some((say!("install-on-ios-help"), Button::new(INSTALL).labelled(say!("copy-for-the-app"))))
        }
        Keeping::Safe | Keeping::AtRisk => None,
    };
    let (about_the_app, install) = app.unzip();
    let buttons =
        [close()].into_iter().chain(install).chain([Button::new(EXPORT).labelled(say!("save-a-backup"))]);
    panels.show(*screen, |ui, hud| {
        dialog::show(ui, hud, KEEP_SAFE.into(), 480.0, buttons.collect(), |ui, hud| {
            label::body(ui, hud, say!("backup-help"));
            if let Some(words) = about_the_app {
                label::body(ui, hud, words);
            }
        });
    });
}

/// A newly installed app that shares no storage with the browser starts empty. This offers to paste the
/// export that the player copied in the browser.
fn offer_to_bring_progress(_: On<Do<NewlyInstalled>>, results: Results, mut commands: Commands) {
    if results.is_empty() {
        let confirm = Confirm::new(say!("bring-progress-question"), PASTE.into(), PasteAnExport);
        commands.open(confirm.or_else(say!("start-afresh")));
    }
}
