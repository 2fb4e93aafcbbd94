//! Opens and closes a pack's page, and tells other code which pack that page shows.
//!
//! The page lies just over the home screen. The pack's levels are started from it, and go back to it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::profile::KnownPacks;
use crate::game::shell::{Act, Do, Lobby, Navigate, Screen, Settle, Settling, Top};
use crate::level::pack::{Home, Pack};

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, close_with_its_pack.in_set(Settling::Follow))
        .add_observer(|on: On<Do<ShowPack>>, mut commands: Commands| open_page(&on.action.0, &mut commands));
}

/// Opens the page of the pack that has this home.
#[derive(Clone, Debug)]
pub struct ShowPack(pub Home);

impl Act for ShowPack {}

/// Closes every screen but the home screen, and opens a pack's page.
pub fn open_page(home: &Home, commands: &mut Commands) {
    commands.go_home();
    commands.open((Lobby(home.clone()), Screen::Menu, Name::new("Pack")));
}

/// Finds the pack whose page is open, as it was last read from its files.
#[derive(SystemParam)]
pub struct ShownPack<'w, 's> {
    lobbies: Query<'w, 's, &'static Lobby>,
    pub known_packs: Res<'w, KnownPacks>,
}

impl ShownPack<'_, '_> {
    pub fn get(&self) -> Option<&Arc<Pack>> {
        self.known_packs.find(&self.lobbies.single().ok()?.0)
    }
}

/// Closes the page if its pack has been removed.
fn close_with_its_pack(
    _lobby: Single<(), (With<Lobby>, With<Top>)>,
    shown: ShownPack,
    mut commands: Commands,
) {
    if shown.get().is_none() {
        commands.close();
    }
}
