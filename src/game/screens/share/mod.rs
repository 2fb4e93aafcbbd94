//! Sharing with other people. This file has the Share dialog, which copies a level's code with or without the
//! player's run.
//!
//! - `links` turns a code into the text that is copied.
//! - `result` writes a result as a few lines for a chat.
//! - `pack` shares a whole pack.
//! - `hand_in` sends a student's results to a teacher.
//! - `delivery` gives the player a file, for any feature that makes one.

mod delivery;
mod hand_in;
mod links;
mod pack;
mod result;

use std::sync::Arc;

use bevy::prelude::*;
pub use delivery::{Deliver, SAVE_FILE, SEND_FILE};
#[cfg(test)]
pub use hand_in::STUDENT;
pub use hand_in::{HAND_IN, ShowHandIn};
pub use links::Links;
pub use pack::SharePack;
pub use result::ShareableResult;

use crate::game::platform::{Copied, Request};
use crate::game::profile::{Pars, ShownAttempt};
use crate::game::shell::{
    Act, CloseWith, Do, InSight, Navigate, Notices, Offers, OpenLevels, Screen, Settle, Settling, Verb,
};
use crate::game::ui::{AddPanel, Button, MenuEntry, Panels, cancel, dialog, group, icons, label};
use crate::level::pack::{Home, Pack};
use crate::level::{Key, Level, campaign, code};
use crate::text::say;

pub const SHARE: Verb = Verb::new("do-share", "Ctrl+C");
pub const COPY_LEVEL: Verb = Verb::new("do-copy-level", "1");
pub const COPY_RUN: Verb = Verb::new("do-copy-run", "2");
pub const COPY_RESULT: Verb = Verb::new("do-copy-result", "3");
pub const COPY_PACK: Verb = Verb::new("do-copy-pack", "4");

pub fn plugin(app: &mut App) {
    app.add_plugins((delivery::plugin, hand_in::plugin, pack::plugin))
        .add_systems(
            Settle,
            (offer_share.in_set(Settling::OfferEverywhere), offer_copies.in_set(Settling::Offer)),
        )
        .add_observer(open)
        .add_observer(say_if_copied)
        .add_dialog(panel);
}

/// A screen that has changed its level, as the sandbox does when it is repainted, puts the changed level
/// here. Share then uses it in place of the level that was opened.
#[derive(Component)]
pub struct LevelToShare(pub Level);

/// The Share dialog, with everything that it can copy.
#[derive(Component)]
#[require(Screen::Dialog, Name::new("Share"))]
struct ShareDialog {
    /// The level's code, as [`Links::to_code`] writes it.
    level: String,
    /// The code with the player's run included, if there is a run.
    with_run: Option<String>,
    /// True if the run wins, in which case copying the run is offered ahead of copying the level.
    is_won: bool,
    result: Option<ShareableResult>,
    pack: Option<Arc<Pack>>,
    /// The level itself, with its key.
    shared: (Level, Key),
}

impl ShareDialog {
    /// True if the level is in a pack that the player received. Such a player may have opened Share in order
    /// to send in their results, so Hand in is offered too.
    fn is_from_a_teacher(&self) -> bool {
        self.pack.as_ref().is_some_and(|pack| matches!(pack.home, Home::Received(_)))
    }
}

#[derive(Clone, Debug)]
struct Share;

impl Act for Share {}

fn offer_share(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board {
            offers.add(SHARE, Share);
        }
    }
}

fn open(
    on: On<Do<Share>>,
    levels: OpenLevels,
    changed_levels: Query<&LevelToShare>,
    results: Query<&ShareableResult>,
    attempts: Query<&ShownAttempt>,
    links: Links,
    mut commands: Commands,
) {
    let Some(open) = levels.current() else { return };
    let mut level = changed_levels.get(on.screen).map_or(&open.level, |LevelToShare(level)| level).clone();
    // Whoever opens a built-in level has its hint already, so the link is shorter without it.
    if campaign::original_of(&level).is_some_and(|original| original.level() == Some(&level)) {
        level.hint.clear();
    }
    let attempt = attempts.get(on.screen).ok().map(|shown| &shown.0).filter(|attempt| !attempt.is_empty());
    commands.open(ShareDialog {
        level: links.to_code(&code::write(&level, None)),
        with_run: attempt.is_some().then(|| links.to_code(&code::write(&level, attempt))),
        is_won: attempt.is_some_and(|attempt| attempt.score(&level.setup).is_some()),
        pack: open.users_pack().cloned(),
        result: levels.screen().and_then(|screen| results.get(screen).ok()).cloned(),
        shared: (level.clone(), level.key()),
    });
}

fn offer_copies(mut dialogs: Query<(&ShareDialog, &mut Offers)>, links: Links) {
    let copy = |code: &String| CloseWith(Request::Copy(code.clone()).into());
    for (codes, mut offers) in &mut dialogs {
        offers.add(COPY_LEVEL, copy(&codes.level));
        if let Some(with_run) = &codes.with_run {
            offers.add(COPY_RUN, copy(with_run));
        }
        if let Some(pack) = &codes.pack {
            offers.add(COPY_PACK, CloseWith(pack::CopyPack(pack.clone()).into()));
            if codes.is_from_a_teacher() {
                offers.add(HAND_IN, CloseWith(ShowHandIn(pack.clone()).into()));
            }
        }
        offers.main = Some(if codes.is_won { COPY_RUN } else { COPY_LEVEL });
        if let Some(result) = &codes.result {
            offers.add(COPY_RESULT, copy(&result.text(&links)));
            offers.main = Some(COPY_RESULT);
        }
    }
}

fn say_if_copied(on: On<Do<Copied>>, mut notices: ResMut<Notices>) {
    if on.action.succeeded {
        notices.notify(say!("copied"));
    } else {
        notices.warn(say!("not-copied"));
    }
}

fn panel(
    dialog: Single<(Entity, &ShareDialog), With<InSight>>,
    links: Links,
    pars: Pars,
    mut panels: Panels,
) {
    let (screen, codes) = *dialog;
    let mut buttons = vec![cancel()];
    if codes.pack.is_some() {
        buttons.push(COPY_PACK.into());
    }
    // The main button comes last.
    if codes.is_won {
        buttons.extend(group(&[COPY_LEVEL, COPY_RUN]));
    } else {
        buttons.extend([Button::new(COPY_RUN).labelled(say!("copy-unfinished-run")), COPY_LEVEL.into()]);
    }
    if codes.result.is_some() {
        buttons.push(COPY_RESULT.into());
    }
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, SHARE.into(), 580.0, buttons, |ui, hud| {
            let others =
                codes.pack.iter().flat_map(|pack| pack.levels()).filter(|(_, key)| *key != codes.shared.1);
            pack::warn_of_impossible_levels(std::iter::once(&codes.shared).chain(others), &pars, ui, hud);
            if codes.is_from_a_teacher() {
                MenuEntry::new(HAND_IN, icons::PAPER_PLANE_TILT).show(ui, hud, Some(say!("about-hand-in")));
            }
            if let Some(result) = &codes.result {
                label::body(ui, hud, say!("share-result-help"));
                return result.preview(ui, hud);
            }
            label::body(ui, hud, say!(if links.site().is_some() { "share-link-help" } else { "share-help" }));
            if codes.is_won {
                label::body(ui, hud, say!("share-run-help"));
            }
            let code = if codes.is_won
                && let Some(with_run) = &codes.with_run
            {
                with_run
            } else {
                &codes.level
            };
            label::small(ui, hud, pack::shortened(code));
        });
    });
}
