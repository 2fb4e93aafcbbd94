//! Sharing a whole pack, as one code or link, or as one file.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::delivery::{Deliver, SAVE_FILE};
use super::links::Links;
use crate::game::platform::Request;
use crate::game::profile::{Pars, Proof, Stored};
use crate::game::shell::{
    Act, CloseWith, Do, FollowUp, InSight, MAIN, Navigate, Notify, Offers, Screen, Settle, Settling,
};
use crate::game::ui::{AddPanel, Button, Faulty, Hud, Panels, callout, cancel, dialog, label};
use crate::level::pack::{Home, Pack};
use crate::level::{Fault, Key, Level};
use crate::store::drafts::Drafts;
use crate::text::{level_name, pack_name, say};

/// The length of the longest link that every chat and mail program is known to pass on without cutting it.
const SAFE_LENGTH: usize = 2_000;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(open)
        .add_observer(copy)
        .add_dialog(panel);
}

/// Opens the dialog for sharing a pack.
#[derive(Clone, Debug)]
pub struct SharePack(pub Arc<Pack>);

/// Copies a pack's code or link, with no dialog.
#[derive(Clone, Debug)]
pub struct CopyPack(pub Arc<Pack>);

impl Act for SharePack {}
impl Act for CopyPack {}

#[derive(Component)]
#[require(Screen::Dialog, Name::new("SharePack"))]
struct SharePackDialog {
    pack: Arc<Pack>,
    link: Result<String, Fault>,
    /// The action that saves the pack as a file, if it can be written as one.
    save: Option<CloseWith>,
}

/// The start of a code, cut short to fit in a dialog. It is put on one line, since a label would show a line break
/// as `\n`.
pub fn shortened(code: &str) -> String {
    const SHOWN: usize = 150;
    let code = code.replace('\n', " ");
    format!("{code:.SHOWN$}{}", if code.chars().count() > SHOWN { "…" } else { "" })
}

/// Returns true if every level of the pack could be read, and otherwise shows the first error. Sharing the
/// pack without the faulty level would hand out a different pack from the one that its author meant.
fn check_all_levels_are_readable(pack: &Pack, commands: &mut Commands) -> bool {
    let error = pack.errors().next();
    if let Some(error) = error {
        commands.open(Faulty(error.clone()));
    }
    error.is_none()
}

fn open(on: On<Do<SharePack>>, links: Links, mut commands: Commands) {
    let pack = &on.action.0;
    if check_all_levels_are_readable(pack, &mut commands) {
        let name = pack.title().unwrap_or_default();
        let save = pack
            .ron()
            .ok()
            .map(|text| CloseWith(Deliver { name, ending: ".ron", bytes: text.into_bytes() }.into()));
        commands.open(SharePackDialog {
            pack: pack.clone(),
            link: pack.code().map(|code| links.to_code(&code)),
            save,
        });
    }
}

fn copy(on: On<Do<CopyPack>>, links: Links, mut commands: Commands) {
    let pack = &on.action.0;
    if check_all_levels_are_readable(pack, &mut commands) {
        match pack.code() {
            Ok(code) => commands.then(Request::Copy(links.to_code(&code))),
            Err(fault) => commands.warn((&fault).into()),
        }
    }
}

fn offer(mut dialogs: Query<(&SharePackDialog, &mut Offers), With<InSight>>) {
    for (state, mut offers) in &mut dialogs {
        if let Ok(link) = &state.link {
            offers.add(MAIN, CloseWith(Request::Copy(link.clone()).into()));
        }
        if let Some(save) = &state.save {
            offers.add(SAVE_FILE, save.clone());
        }
    }
}

/// Names those of `levels` that cannot be won, so that nobody is sent one by mistake.
pub fn warn_of_impossible_levels<'a>(
    levels: impl Iterator<Item = &'a (Level, Key)>,
    pars: &Pars,
    ui: &mut Ui,
    hud: &mut Hud,
) {
    const MOST_NAMED: usize = 5;
    let (mut impossible, mut searching) = (Vec::new(), 0);
    for (level, key) in levels {
        match level.setup.puzzle().map(|puzzle| pars.of(key, puzzle)) {
            Some(Proof::NoRoute) => {
                impossible.push(format!("“{:.40}”", hud.say(level_name(&Home::Nowhere, level))));
            }
            Some(Proof::Searching) => searching += 1,
            Some(Proof::Par(_)) | None => {}
        }
    }
    if impossible.len() > MOST_NAMED {
        impossible.splice(MOST_NAMED.., ["…".to_owned()]);
    }
    if !impossible.is_empty() {
        let words = say!("sharing-impossible", names = impossible.join(", "));
        hud.announce(words.clone());
        callout::sentence(ui, hud, hud.palette.loss, words);
    } else if searching > 0 {
        label::small(ui, hud, say!("finding-pars", count = searching));
    }
}

/// Names the levels whose latest changes are only in a draft, since the pack is sent as it was saved.
fn warn_of_unsaved_changes(pack: &Pack, drafts: &Drafts, ui: &mut Ui, hud: &mut Hud) {
    let mut names = Vec::new();
    for slot in &pack.slots {
        if let Some(level) = slot.level()
            && slot.own_file().is_some_and(|file| drafts.has_changes_for(file))
        {
            names.push(format!("“{:.40}”", hud.say(level_name(&pack.home, level))));
        }
    }
    if !names.is_empty() {
        callout::sentence(ui, hud, hud.palette.star, say!("sharing-unsaved", names = names.join(", ")));
    }
}

fn panel(
    dialog: Single<(Entity, &SharePackDialog), With<InSight>>,
    links: Links,
    pars: Pars,
    drafts: Res<Stored<Drafts>>,
    mut panels: Panels,
) {
    let (screen, state) = *dialog;
    let copy = say!(if links.site().is_some() { "copy-the-pack-link" } else { "do-copy-pack" });
    let buttons = vec![cancel(), SAVE_FILE.into(), Button::new(MAIN).labelled(copy)];
    panels.show(screen, |ui, hud| {
        dialog::show(
            ui,
            hud,
            say!("two-parts", first = say!("do-share"), second = pack_name(&state.pack)),
            500.0,
            buttons,
            |ui, hud| match &state.link {
                Ok(link) => {
                    warn_of_unsaved_changes(&state.pack, &drafts, ui, hud);
                    warn_of_impossible_levels(state.pack.levels(), &pars, ui, hud);
                    label::body(
                        ui,
                        hud,
                        say!(if links.site().is_some() { "share-pack-link-help" } else { "share-pack-help" }),
                    );
                    label::small(ui, hud, shortened(link));
                    if link.len() > SAFE_LENGTH {
                        callout::sentence(
                            ui,
                            hud,
                            hud.palette.star,
                            say!("long-link", count = link.len(), limit = SAFE_LENGTH),
                        );
                    }
                }
                Err(fault) => callout::sentence(ui, hud, hud.palette.loss, fault.into()),
            },
        );
    });
}
