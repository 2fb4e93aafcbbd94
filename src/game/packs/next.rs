//! The level after this one, and puzzles that are generated.

use bevy::prelude::*;

use crate::game::profile::Locale;
use crate::game::shell::{
    Act, Do, FollowUp, InSight, NEXT, Navigate, Offers, OpenLevel, OpenLevels, Prepare, Role, Screen, Settle,
    Settling,
};
use crate::game::ui::{AddLinks, Group, Link, icons};
use crate::level::{Level, Setup};
use crate::search::generate::{self, Difficulty};
use crate::text::{self, say};

pub fn plugin(app: &mut App) {
    app.add_links(Group::Level, 30, [Link { label: "next-level", ..Link::new(NEXT, icons::SKIP_FORWARD) }])
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(go_on)
        .add_observer(generate);
}

#[derive(Clone, Copy, Debug)]
pub enum Generate {
    Daily,
    Endless(Difficulty),
}

#[derive(Clone, Debug)]
struct GoOn;

impl Act for Generate {}
impl Act for GoOn {}

fn offer(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && levels.played().is_some_and(OpenLevel::has_next) {
            offers.add(NEXT, GoOn);
        }
    }
}

fn go_on(_: On<Do<GoOn>>, levels: OpenLevels, mut commands: Commands) {
    let Some(open) = levels.played() else { return };
    if let Role::Endless(difficulty) = open.role {
        commands.then(Generate::Endless(difficulty));
    } else if let Some(next) = open.next() {
        commands.go_to(next);
    }
}

fn generate(on: On<Do<Generate>>, locale: Res<Locale>, mut commands: Commands) {
    let (difficulty, seed, name, role) = match on.action {
        Generate::Daily => {
            let today = jiff::ZonedDateTime::now().date();
            let (difficulty, seed) =
                generate::daily(today.year() as u16, today.month() as u8, today.day() as u8);
            (difficulty, seed, say!("daily-name", date = today.to_string()), Role::Played)
        }
        Generate::Endless(difficulty) => {
            let seed = generate::fresh_seed();
            (difficulty, seed, text::generated_name(difficulty, seed), Role::Endless(difficulty))
        }
    };
    let name = locale.say(name);
    let work = move |meter| async move {
        let puzzle = generate::generate(difficulty, &[], seed, &meter).await;
        OpenLevel::alone(Level::new(name, Setup::Puzzle(puzzle)), role)
    };
    commands.prepare(say!("setting-traps"), work, |level, commands| commands.go_to(level));
}
