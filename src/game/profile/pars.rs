//! Finds the par of each level once, as a job, for whichever screens ask.
//!
//! There is no list of wishes. A screen asks again in every frame until it has its answer, so a search is begun only
//! for a level that is still wanted.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stored::{ChangeStored, Stored};
use crate::game::shell::{Phase, Task, Workers};
use crate::level::games::Scoring;
use crate::level::{Key, Level};
use crate::rules::Puzzle;
use crate::search::job::Meter;
use crate::search::par_with;
use crate::store::progress::{Progress, Record};

/// A puzzle with up to this many [`Puzzle::placings`] is searched at once. Larger ones take turns, since each may need
/// a great deal of memory.
const SMALL: usize = 10_000;
/// The most placings on which searches are begun in one frame. It is enough for all the built-in levels.
const MOST_IN_A_FRAME: usize = 300_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<ParSearches>().add_systems(Update, collect.in_set(Phase::Animate));
}

/// What is known of a level's par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Searching,
    NoRoute,
    Par(u32),
}

impl Proof {
    pub fn par(self) -> Option<u32> {
        if let Self::Par(par) = self { Some(par) } else { None }
    }
}

/// The mutex lets [`Pars`] begin a search while only reading the resource.
#[derive(Resource, Default)]
struct ParSearches(Mutex<Searches>);

#[derive(Default)]
struct Searches {
    found: HashMap<Key, Option<u32>>,
    running: HashMap<Key, Task<Option<u32>>>,
    /// The levels whose par has been found since the stored results were last looked at.
    newly_found: Vec<Key>,
    /// The placings on which searches have been begun in this frame.
    begun: usize,
}

impl Searches {
    fn note(&mut self, key: &Key, par: Option<u32>) {
        self.running.remove(key);
        self.found.insert(key.clone(), par);
        self.newly_found.push(key.clone());
    }
}

#[derive(SystemParam)]
pub struct Pars<'w> {
    searches: Res<'w, ParSearches>,
    workers: Res<'w, Workers>,
}

impl Pars<'_> {
    /// What is known of the par of `puzzle`, whose key is `key`. A small puzzle's is found before this returns.
    pub fn of(&self, key: &Key, puzzle: &Puzzle) -> Proof {
        self.find(key, puzzle.placings(), |meter| {
            let puzzle = puzzle.clone();
            async move { par_with(&puzzle, &meter).await }
        })
    }

    /// Like [`Self::of`], for a level of any game. Returns `None` if the game is not one of the fewest moves, or if its
    /// search gave up.
    pub fn of_level(&self, key: &Key, level: &Level) -> Option<Proof> {
        if let Some(puzzle) = level.setup.puzzle() {
            return Some(self.of(key, puzzle));
        }
        let game = level.game();
        if game.info().scoring != Scoring::Fewest {
            return None;
        }
        let proof = self.find(key, SMALL, |meter| {
            let setup = level.setup.clone();
            async move { game.study(&setup, &[], &meter).await.par }
        });
        if proof == Proof::NoRoute && !game.info().search_is_complete { None } else { Some(proof) }
    }

    /// Looks up `key`, and begins `search` if it is new and has its turn. `placings` is the size of the search.
    fn find<F>(&self, key: &Key, placings: usize, search: impl FnOnce(Meter) -> F) -> Proof
    where
        F: Future<Output = Option<u32>> + Send + 'static,
    {
        let mut searches = self.searches.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_new = !searches.found.contains_key(key) && !searches.running.contains_key(key);
        if is_new && searches.begun >= MOST_IN_A_FRAME {
            (self.workers.wake)();
        } else if is_new && (placings <= SMALL || searches.running.is_empty()) {
            searches.begun += placings.min(SMALL);
            let task = Task::start(&self.workers, search);
            if let Some(par) = task.take_at_low_priority() {
                searches.note(key, par);
            } else {
                searches.running.insert(key.clone(), task);
            }
        }
        match searches.found.get(key) {
            None => Proof::Searching,
            Some(None) => Proof::NoRoute,
            Some(&Some(par)) => Proof::Par(par),
        }
    }

    /// True if asking again may give more than when the calling system last ran.
    pub fn are_changed(&self) -> bool {
        self.searches.is_changed()
    }
}

/// Takes the results of the searches that have ended, and adds each to any win that was stored without it.
fn collect(mut resource: ResMut<ParSearches>, progress: Res<Stored<Progress>>, mut commands: Commands) {
    let searches = resource.bypass_change_detection().0.get_mut().unwrap_or_else(PoisonError::into_inner);
    let was_the_frame_full = std::mem::take(&mut searches.begun) >= MOST_IN_A_FRAME;
    let mut ended = Vec::new();
    for (key, task) in &searches.running {
        ended.extend(task.take_at_low_priority().map(|par| (key.clone(), par)));
    }
    let has_news = was_the_frame_full || !ended.is_empty();
    for (key, par) in ended {
        searches.note(&key, par);
    }
    for key in std::mem::take(&mut searches.newly_found) {
        if let Some(&Some(par)) = searches.found.get(&key)
            && progress.0.get(&key).is_some_and(Record::lacks_its_par)
        {
            commands.change(move |progress: &mut Progress| {
                if let Some(record) = progress.0.get_mut(&key) {
                    record.par = par;
                }
            });
        }
    }
    if has_news {
        resource.set_changed();
    }
}
