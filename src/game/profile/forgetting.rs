//! Wiping the results on a level.

use bevy::prelude::*;

use super::secrecy::Secrecy;
use super::stored::{Change, Stored};
use crate::game::shell::{Act, Confirm, Do, InSight, Navigate, Offers, Screen, Settle, Settling, Verb};
use crate::level::{Contest, Terms};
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
    secrecy: Secrecy,
    resume: Res<Stored<Resume>>,
    mut screens: Query<(&Screen, &mut Offers), With<InSight>>,
) {
    let Some(open) = secrecy.results.levels.played() else { return };
    let has_record = secrecy.results.has(&open.key) || resume.has(&open.key);
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && has_record {
            offers.add(FORGET, Forget::Ask);
        }
    }
}

fn forget(on: On<Do<Forget>>, secrecy: Secrecy, mut commands: Commands) {
    let Some(open) = secrecy.results.levels.played() else { return };
    // Otherwise a student could win, look at the solution, and hand it in as their own.
    let keeps_the_mark = secrecy.terms(open) != Terms::OPEN && secrecy.results.has_seen_help();
    if let Forget::Ask = on.action {
        let question = say!(if keeps_the_mark { "forget-in-a-lesson" } else { "forget-question" });
        return commands.open(Confirm::new(question, FORGET.into(), Forget::Agreed));
    }
    let key = open.key.clone();
    commands.change(move |progress: &mut Progress| progress.forget(&key, keeps_the_mark));
    if open.level.contest() != Contest::Start {
        let (key, bookmark) = (open.key.clone(), open.bookmark(false));
        commands.change(move |resume: &mut Resume| {
            resume.forget(&key);
            resume.mark(bookmark.clone());
        });
    }
    commands.go_to(open.clone());
}
