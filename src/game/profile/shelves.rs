//! The packs that the menu lists.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::platform::{self, Places};
use crate::level::campaign;
use crate::level::pack::{Home, Pack};

#[derive(Resource, Default)]
pub struct Shelves {
    /// The packs in the levels folder.
    pub own: Vec<Arc<Pack>>,
    /// The pack that was last opened from anywhere else.
    pub opened: Option<Arc<Pack>>,
}

impl Shelves {
    /// The pack that was opened, then the user's own, then the built-in ones.
    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let opened = self.opened.iter().filter(|opened| self.own.iter().all(|own| own.home != opened.home));
        opened.chain(&self.own).chain(campaign::packs())
    }

    /// Reads every file again.
    pub fn read(&mut self, places: &Places) {
        if let Some(folder) = &places.levels {
            self.own = platform::shelves(folder).into_iter().map(Arc::new).collect();
        }
        if let Some(opened) = &mut self.opened
            && let Home::Path(path) = &opened.home
        {
            *opened = Arc::new(platform::open_pack(path));
        }
    }
}
