//! The user's packs, as the Workshop lists them, and the limits on help that lessons among them set.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::stored::Stored;
use crate::game::platform::{FILES, Places};
use crate::game::shell::{Settle, Settling};
use crate::level::pack::{Home, Pack};
use crate::level::{Key, Terms, campaign};
use crate::store::received_packs::ReceivedPacks;
use crate::text::{Phrase, pack_name, say};

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<Places>().levels.clone();
    app.insert_resource(KnownPacks { folder, ..default() }).add_systems(
        Settle,
        update_received_packs.run_if(resource_changed::<Stored<ReceivedPacks>>).in_set(Settling::Files),
    );
}

#[derive(Resource, Default)]
pub struct KnownPacks {
    /// The user's levels folder.
    folder: Option<PathBuf>,
    /// The packs in the levels folder. The first is made of the level files that are not in any subfolder.
    own: Vec<Arc<Pack>>,
    /// The packs that were received by a link or a pasted code.
    received: Vec<Arc<Pack>>,
    /// The pack that was last opened from some other place, such as a file outside the levels folder.
    opened: Option<Arc<Pack>>,
    /// The limits that packs from outside the levels folder put on help and par. They are kept by each
    /// level's key, so they also hold for a copy of the level that is opened some other way.
    terms: HashMap<Key, Terms>,
}

impl KnownPacks {
    /// Every pack that is not built in, each once: the opened pack, the received ones, and then those in the
    /// levels folder.
    pub fn users_packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let kept = self.received.iter().chain(&self.own);
        let is_not_listed_elsewhere =
            |opened: &&Arc<Pack>| self.received.iter().chain(&self.own).all(|kept| kept.home != opened.home);
        self.opened.iter().filter(is_not_listed_elsewhere).chain(kept)
    }

    /// The user's packs, and then the built-in ones.
    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.users_packs().chain(campaign::packs())
    }

    pub fn find(&self, home: &Home) -> Option<&Arc<Pack>> {
        self.packs().find(|pack| pack.home == *home)
    }

    /// Finds a pack that the user already has with the same levels and cover as `pack`. A pack that the user
    /// has as files is preferred, so that a teacher who tries their own link gets their own pack.
    pub fn same_as(&self, pack: &Pack) -> Option<&Arc<Pack>> {
        let is_the_same = |known: &&Arc<Pack>| {
            known.home != Home::Nowhere
                && pack.cover == Some(known.outer_cover())
                && known.levels().eq(pack.levels())
        };
        self.users_packs().filter(is_the_same).min_by_key(|known| !matches!(known.home, Home::Path(_)))
    }

    /// The user's levels folder, if there is one.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn opened(&self) -> Option<&Arc<Pack>> {
        self.opened.as_ref()
    }

    /// True if `pack` is made of the level files that lie directly in the levels folder.
    pub fn is_loose(&self, pack: &Pack) -> bool {
        pack.folder().is_some() && pack.folder() == self.folder()
    }

    pub fn name(&self, pack: &Pack) -> Phrase {
        if self.is_loose(pack) { say!("your-levels") } else { pack_name(pack) }
    }

    /// True if `pack` is in the levels folder.
    pub fn is_own(&self, pack: &Pack) -> bool {
        matches!((&pack.home, &self.folder), (Home::Path(path), Some(folder)) if path.starts_with(folder))
    }

    /// The packs that the Workshop may change, which are those that the user has as a folder. That includes a
    /// lesson, since whoever has its folder could edit the files anyway.
    pub fn editable(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.users_packs().filter(|pack| pack.folder().is_some())
    }

    /// What lessons allow on the level with this key. A level that is in no lesson allows everything.
    pub fn terms(&self, key: &Key) -> Terms {
        self.terms.get(key).copied().unwrap_or_default()
    }

    pub fn set_opened(&mut self, pack: Option<Arc<Pack>>) {
        self.opened = pack;
        self.gather_terms();
    }

    /// Reads the levels folder and the opened pack again from their files.
    pub fn read(&mut self) {
        if let Some(folder) = &self.folder {
            self.own = Pack::open_levels_folder(FILES, folder).into_iter().map(Arc::new).collect();
        }
        if let Some(opened) = &mut self.opened
            && let Home::Path(path) = &opened.home
        {
            *opened = Arc::new(Pack::open(FILES, path));
        }
        self.gather_terms();
    }

    /// Adds the limits of the current packs to `terms`. Nothing is ever removed, so a lesson's limits last
    /// until the window closes, even if another pack is opened in its place.
    fn gather_terms(&mut self) {
        let mut terms = std::mem::take(&mut self.terms);
        for slot in self.users_packs().filter(|pack| !self.is_own(pack)).flat_map(|pack| &pack.slots) {
            if slot.terms != Terms::OPEN
                && let Ok((_, key)) = &slot.content
            {
                terms.insert(key.clone(), terms.get(key).map_or(slot.terms, |known| known.and(slot.terms)));
            }
        }
        self.terms = terms;
    }
}

/// Updates the list of received packs from the stored document. Only packs that are new to the list are
/// decoded.
fn update_received_packs(received_packs: Res<Stored<ReceivedPacks>>, mut known_packs: ResMut<KnownPacks>) {
    let known = |name: &str| known_packs.find(&Home::Received(name.to_owned())).cloned();
    let received = received_packs
        .names()
        .filter_map(|name| known(name).or_else(|| received_packs.pack(name).map(Arc::new)))
        .collect();
    known_packs.received = received;
    known_packs.gather_terms();
}
