//! The packs that the menu lists, and the terms that they put on their boards.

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
use crate::text::pack_name;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    let folder = app.world().resource::<Places>().levels.clone();
    app.insert_resource(KnownPacks { folder, ..default() }).add_systems(
        Settle,
        unpack.run_if(resource_changed::<Stored<ReceivedPacks>>).in_set(Settling::Files),
    );
}

#[derive(Resource, Default)]
pub struct KnownPacks {
    /// The user's levels folder.
    folder: Option<PathBuf>,
    /// The packs in it. The first has its loose files.
    own: Vec<Arc<Pack>>,
    /// The packs that came by a link or a paste.
    received: Vec<Arc<Pack>>,
    /// The pack that was last opened from anywhere else.
    opened: Option<Arc<Pack>>,
    /// What the packs from outside the levels folder keep back, on any copy of a board.
    terms: HashMap<Key, Terms>,
}

impl KnownPacks {
    /// The pack that was opened, the received ones, and the user's own.
    pub fn of_the_user(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let kept = self.received.iter().chain(&self.own);
        let is_apart =
            |opened: &&Arc<Pack>| self.received.iter().chain(&self.own).all(|kept| kept.home != opened.home);
        self.opened.iter().filter(is_apart).chain(kept)
    }

    /// Those, and then the built-in ones.
    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.of_the_user().chain(campaign::packs())
    }

    pub fn find(&self, home: &Home) -> Option<&Arc<Pack>> {
        self.packs().find(|pack| pack.home == *home)
    }

    /// The pack that the user already has with just these levels and this cover. A teacher who tries their own link
    /// gets their own pack, so one that they have as files comes first.
    pub fn same_as(&self, pack: &Pack) -> Option<&Arc<Pack>> {
        let is_the_same = |known: &&Arc<Pack>| {
            known.home != Home::Nowhere
                && pack.cover == Some(known.outer_cover())
                && known.levels().eq(pack.levels())
        };
        self.of_the_user().filter(is_the_same).min_by_key(|known| !matches!(known.home, Home::Path(_)))
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn opened(&self) -> Option<&Arc<Pack>> {
        self.opened.as_ref()
    }

    /// Whether a pack is the files that lie in the levels folder itself.
    pub fn is_loose(&self, pack: &Pack) -> bool {
        pack.folder().is_some() && pack.folder() == self.folder()
    }

    pub fn name(&self, pack: &Pack) -> Phrase {
        if self.is_loose(pack) { say!("your-levels") } else { pack_name(pack) }
    }

    /// Whether a pack lies in the levels folder.
    pub fn is_own(&self, pack: &Pack) -> bool {
        matches!((&pack.home, &self.folder), (Home::Path(path), Some(folder)) if path.starts_with(folder))
    }

    /// The packs that the Workshop may change. Whoever has a pack as a folder may, even if it is a lesson.
    pub fn editable(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.of_the_user().filter(|pack| pack.folder().is_some())
    }

    pub fn terms(&self, key: &Key) -> Terms {
        self.terms.get(key).copied().unwrap_or_default()
    }

    pub fn set_opened(&mut self, pack: Option<Arc<Pack>>) {
        self.opened = pack;
        self.gather_terms();
    }

    /// Reads every file again.
    pub fn read(&mut self) {
        if let Some(folder) = &self.folder {
            self.own = Pack::all_of_the_users(FILES, folder).into_iter().map(Arc::new).collect();
        }
        if let Some(opened) = &mut self.opened
            && let Home::Path(path) = &opened.home
        {
            *opened = Arc::new(Pack::open(FILES, path));
        }
        self.gather_terms();
    }

    /// A lesson that was opened earlier still holds, for as long as the window is open.
    fn gather_terms(&mut self) {
        let mut terms = std::mem::take(&mut self.terms);
        for slot in self.of_the_user().filter(|pack| !self.is_own(pack)).flat_map(|pack| &pack.slots) {
            if slot.terms != Terms::OPEN
                && let Ok((_, key)) = &slot.content
            {
                terms.insert(key.clone(), terms.get(key).map_or(slot.terms, |known| known.and(slot.terms)));
            }
        }
        self.terms = terms;
    }
}

fn unpack(received_packs: Res<Stored<ReceivedPacks>>, mut known_packs: ResMut<KnownPacks>) {
    let known = |name: &str| known_packs.find(&Home::Received(name.to_owned())).cloned();
    let received = received_packs
        .names()
        .filter_map(|name| known(name).or_else(|| received_packs.pack(name).map(Arc::new)))
        .collect();
    known_packs.received = received;
    known_packs.gather_terms();
}
