//! Which page of the home screen is showing. The pages are one screen, so the home screen's keys work on them
//! all.

use bevy::prelude::*;

use crate::game::platform::HistoryDepth;
use crate::game::shell::{
    Act, BACK, Do, InSight, LevelStarted, Lobby, Navigate, Offers, OpenLevel, Phase, Settle, Settling, Stack,
    Verb,
};
use crate::level::Kind;
use crate::level::pack::Home;

pub const SANDBOXES: Verb = Verb::new("do-sandboxes", "S");
pub const WORKSHOP: Verb = Verb::new("do-workshop", "W");

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer))
        .add_systems(Update, report_history_depth.in_set(Phase::Describe))
        .add_observer(switch_page)
        .add_observer(show_page_of_level)
        .add_observer(|_: On<Add, Lobby>, mut page: Single<&mut Page>| **page = Page::Workshop);
}

/// The page that is showing. A `Page` is also the action that switches to that page.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Chapters,
    Sandboxes,
    Workshop,
}

impl Act for Page {}

fn offer(screen: Single<(&Page, &mut Offers), With<InSight>>) {
    let (page, mut offers) = screen.into_inner();
    offers.add(SANDBOXES, Page::Sandboxes);
    offers.add(WORKSHOP, Page::Workshop);
    if *page != Page::Chapters {
        offers.add(BACK, Page::Chapters);
    }
}

fn switch_page(on: On<Do<Page>>, mut page: Single<&mut Page>, mut commands: Commands) {
    **page = on.action;
    commands.note_page_change();
}

/// Tells the platform how many presses of Back lead to the chapters: one for each screen above the home
/// screen, and one more if another page is showing.
fn report_history_depth(page: Single<&Page>, stack: Res<Stack>, mut depth: ResMut<HistoryDepth>) {
    depth.set_if_neq(HistoryDepth(stack.screens().len() - 1 + usize::from(**page != Page::Chapters)));
}

/// When a level starts, switches to the page that lists it, so that Back from the level leads there.
fn show_page_of_level(on: On<LevelStarted>, levels: Query<&OpenLevel>, mut page: Single<&mut Page>) {
    let Ok(open) = levels.get(on.screen) else { return };
    match (open.home(), open.level.setup.kind()) {
        (Home::BuiltIn(_), Kind::Puzzle) => **page = Page::Chapters,
        (Home::BuiltIn(_), Kind::Sandbox) => **page = Page::Sandboxes,
        (Home::Path(_) | Home::Received(_), _) => **page = Page::Workshop,
        (Home::Daily(_) | Home::Nowhere, _) => {}
    }
}
