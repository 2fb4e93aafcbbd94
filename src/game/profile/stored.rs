//! Makes each stored document, such as the settings or the progress, a Bevy resource. If a write fails, it is
//! tried again every few seconds until it works.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::platform::{HasUnstored, Places, StoreChanged};
use crate::game::shell::{Awake, Do, Notices, Phase};
use crate::store::days::Days;
use crate::store::drafts::Drafts;
use crate::store::gradebooks::Gradebooks;
use crate::store::progress::Progress;
use crate::store::received_packs::ReceivedPacks;
use crate::store::resume::Resume;
use crate::store::settings::Settings;
use crate::store::{Document, LoadedDocument, StoreError};
use crate::text::say;

/// The seconds to wait before a failed write is tried again.
pub const RETRY_SECONDS: f32 = 3.0;

pub fn plugin(app: &mut App) {
    load(app.world_mut());
    app.add_systems(Update, (retry, tell_the_platform).chain().in_set(Phase::Describe))
        .add_observer(|_: On<Do<StoreChanged>>, mut documents: Documents| documents.reload());
}

/// This window's copy of a stored document. Read it through this resource, and change it with
/// [`ChangeStored::change`].
#[derive(Resource, Deref, DerefMut)]
pub struct Stored<D: Send + Sync + 'static> {
    kept: LoadedDocument<D>,
}

/// Reads every document, and warns of any that could not be read.
fn load(world: &mut World) {
    let places = world.resource::<Places>();
    let (data, config) = (places.data.clone(), places.config.clone());
    let is_lasting = places.levels.is_some();
    let mut troubles = Vec::new();
    world.insert_resource(Stored::<Settings> { kept: LoadedDocument::load(&config, &mut troubles) });
    world.insert_resource(Stored::<Progress> { kept: LoadedDocument::load(&data, &mut troubles) });
    world.insert_resource(Stored::<Resume> { kept: LoadedDocument::load(&data, &mut troubles) });
    world.insert_resource(Stored::<Drafts> { kept: LoadedDocument::load(&data, &mut troubles) });
    world.insert_resource(Stored::<Days> { kept: LoadedDocument::load(&data, &mut troubles) });
    world.insert_resource(Stored::<ReceivedPacks> { kept: LoadedDocument::load(&data, &mut troubles) });
    world.insert_resource(Stored::<Gradebooks> { kept: LoadedDocument::load(&data, &mut troubles) });
    let mut notices = world.resource_mut::<Notices>();
    for trouble in troubles {
        notices.warn(trouble.into());
    }
    if !is_lasting {
        notices.warn(say!("no-storage"));
    }
}

/// Changes a stored document through `Commands`.
pub trait ChangeStored {
    /// Applies `change` to a document and stores the result. Warns the player if that cannot be stored.
    fn change<D: Document + Send + Sync + 'static>(&mut self, change: impl Fn(&mut D) + Send + 'static);
}

impl ChangeStored for Commands<'_, '_> {
    fn change<D: Document + Send + Sync + 'static>(&mut self, change: impl Fn(&mut D) + Send + 'static) {
        self.queue(|world: &mut World| {
            let stored = world.resource_mut::<Stored<D>>().update(change);
            world.resource_mut::<Notices>().report(stored);
        });
    }
}

/// Mutable access to all the documents at once.
#[derive(SystemParam)]
pub struct Documents<'w> {
    pub progress: ResMut<'w, Stored<Progress>>,
    pub days: ResMut<'w, Stored<Days>>,
    pub received_packs: ResMut<'w, Stored<ReceivedPacks>>,
    pub gradebooks: ResMut<'w, Stored<Gradebooks>>,
    pub resume: ResMut<'w, Stored<Resume>>,
    pub drafts: ResMut<'w, Stored<Drafts>>,
    pub settings: ResMut<'w, Stored<Settings>>,
}

impl Documents<'_> {
    /// Reads every document again, to pick up what other windows have stored.
    pub fn reload(&mut self) {
        self.progress.reload();
        self.days.reload();
        self.received_packs.reload();
        self.gradebooks.reload();
        self.resume.reload();
        self.drafts.reload();
        self.settings.reload();
    }

    /// Tries again to store every change whose write has failed. Each document is tried even if an earlier
    /// one fails, and the first error is returned.
    pub fn retry(&mut self) -> Result<(), StoreError> {
        let tries = [
            self.progress.retry(),
            self.days.retry(),
            self.received_packs.retry(),
            self.gradebooks.retry(),
            self.drafts.retry(),
            self.resume.retry(),
            self.settings.retry(),
        ];
        tries.into_iter().collect()
    }
}

/// Tells whether the player's work is safely stored, or would be lost if the window closed.
#[derive(SystemParam)]
pub struct Storing<'w> {
    places: Res<'w, Places>,
    progress: Res<'w, Stored<Progress>>,
    days: Res<'w, Stored<Days>>,
    received_packs: Res<'w, Stored<ReceivedPacks>>,
    gradebooks: Res<'w, Stored<Gradebooks>>,
    resume: Res<'w, Stored<Resume>>,
    drafts: Res<'w, Stored<Drafts>>,
    settings: Res<'w, Stored<Settings>>,
}

impl Storing<'_> {
    /// True if some document has a change that could not be written yet.
    pub fn is_behind(&self) -> bool {
        let stored = [
            self.progress.is_stored(),
            self.days.is_stored(),
            self.received_packs.is_stored(),
            self.gradebooks.is_stored(),
            self.resume.is_stored(),
            self.drafts.is_stored(),
            self.settings.is_stored(),
        ];
        stored.contains(&false)
    }

    /// True if the drafts would still be there after the window closed.
    pub fn are_drafts_stored(&self) -> bool {
        self.places.levels.is_some() && self.drafts.is_stored()
    }

    /// True if closing the window would lose something. Either a write has failed, or the player has results
    /// or drafts and this window has nowhere lasting to store them.
    pub fn has_unstored(&self) -> bool {
        let has_work = !self.progress.0.is_empty() || !self.drafts.0.is_empty();
        self.is_behind() || (self.places.levels.is_none() && has_work)
    }
}

/// Retries failed writes every [`RETRY_SECONDS`], and tells the player once they have worked.
fn retry(
    time: Res<Time<Real>>,
    mut waited: Local<f32>,
    mut store: ParamSet<(Storing, Documents)>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    *waited = if store.p0().is_behind() { *waited + time.delta_secs() } else { 0.0 };
    if *waited < RETRY_SECONDS {
        return;
    }
    *waited = 0.0;
    if store.p1().retry().is_ok() {
        notices.clear();
        notices.notify(say!("stored-at-last"));
        awake.stay();
    }
}

/// Lets the platform know whether closing the window would lose something.
fn tell_the_platform(storing: Storing, mut has_unstored: ResMut<HasUnstored>) {
    has_unstored.set_if_neq(HasUnstored(storing.has_unstored()));
}
