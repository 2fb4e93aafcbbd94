//! The Forget verb, which erases the stored results and the unfinished attempt of the open level, after
//! asking.

use bevy::prelude::*;

use super::stored::{ChangeStored, Stored};
use super::{Help, KeepBookmark, Results};
use crate::game::shell::{Act, Confirm, Do, InSight, Navigate, Offers, Screen, Settle, Settling, Verb};
use crate::store::progress::Progress;
use crate::store::resume::Resume;
use crate::text::say;

pub const FORGET: Verb = Verb::new("do-forget", "Delete");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::OfferEverywhere)).add_observer(forget);
}

#[derive(Clone, Debug)]
enum Forget {
    Ask,
    Agreed,
}

impl Act for Forget {}

fn offer(
    results: Results,
    resume: Res<Stored<Resume>>,
    mut screens: Query<(&Screen, &mut Offers), With<InSight>>,
) {
    let Some(open) = results.levels.played() else { return };
    let has_record = results.has(&open.key) || resume.has(&open.key);
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && has_record {
            offers.add(FORGET, Forget::Ask);
        }
    }
}

/// Asks first. Once the player agrees, erases the record and starts the level again.
fn forget(on: On<Do<Forget>>, help: Help, results: Results, mut commands: Commands) {
    let Some(open) = results.levels.played() else { return };
    let keeps_the_mark = help.mark_outlasts_forgetting(open);
    if let Forget::Ask = on.action {
        let question = say!(if keeps_the_mark { "forget-in-a-lesson" } else { "forget-question" });
        commands.open(Confirm::new(question, FORGET.into(), Forget::Agreed));
        return;
    }
    let key = open.key.clone();
    commands.change(move |progress: &mut Progress| progress.forget(&key, keeps_the_mark));
    if open.level.game().info().keeps_attempts
        && let Some(screen) = results.levels.screen()
    {
        commands.bookmark_afresh(screen);
    }
    commands.go_to(open.clone());
}
