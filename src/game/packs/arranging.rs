//! Changing the files of packs, and undoing that for as long as the window is open.

use bevy::prelude::*;

use super::lobby::ShowPack;
use crate::game::platform::{self, FILES};
use crate::game::profile::{Locale, Shelves};
use crate::game::shell::{
    Act, Do, FollowUp, InSight, Keymap, Navigate, Notify, Offers, OpenLevels, Screen, Settle, Settling, UNDO,
    level_name,
};
use crate::game::ui::Faulty;
use crate::level::arrange::{self, Arranger, Edit, Edits};
use crate::level::pack::{Home, Slot};
use crate::level::{Cover, Fault, MAX_NAME, ReadError};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .add_systems(Settle, offer.in_set(Settling::OfferEverywhere))
        .add_observer(arrange)
        .add_observer(undo);
}

/// A level in a pack.
#[derive(Clone, Debug)]
pub struct Place {
    pub home: Home,
    pub slot: Slot,
}

#[derive(Clone, Debug)]
pub enum Arrange {
    /// Makes a pack, to which one level may be moved.
    Create {
        cover: Cover,
        slots: Vec<Slot>,
        taken_from: Option<Home>,
    },
    Describe(Home, Cover),
    Remove(Home),
    /// Puts a level at the end of a pack, and perhaps takes it out of another.
    Add {
        to: Place,
        taken_from: Option<Home>,
    },
    Shift {
        place: Place,
        is_later: bool,
    },
    Rename(Place, String),
    Duplicate(Place),
    Delete(Place),
}

#[derive(Clone, Debug)]
struct Undo;

impl Act for Arrange {}
impl Act for Undo {}

/// Each change that has been made, as what it did to each file.
#[derive(Resource, Default)]
struct History(Vec<Vec<Made>>);

struct Made {
    before: Edit,
    after: Option<Vec<u8>>,
}

fn offer(history: Res<History>, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Menu && !history.0.is_empty() {
            offers.add(UNDO, Undo);
        }
    }
}

fn arranger<'a>(shelves: &'a Shelves, home: &Home) -> Result<Arranger<'a>, ReadError> {
    let pack = shelves.find(home).filter(|pack| shelves.is_editable(pack));
    let origin = if let Home::Path(path) = home { path.display().to_string() } else { String::new() };
    pack.and_then(|pack| Arranger::new(FILES, pack)).ok_or(ReadError::new(origin, Fault::Missing, None))
}

/// The edits, and the pack that they make if it is a new one.
fn plan(
    action: &Arrange,
    shelves: &Shelves,
    locale: &Locale,
) -> Result<(Vec<Edit>, Option<Home>), ReadError> {
    let of = |home: &Home| arranger(shelves, home);
    let take = |slot: Option<&Slot>, from: &Option<Home>| -> Edits {
        slot.zip(from.as_ref()).map_or(Ok(Vec::new()), |(slot, from)| of(from)?.remove(slot))
    };
    let edits = match action {
        Arrange::Create { cover, slots, taken_from } => {
            let shelf = shelves.folder().ok_or(ReadError::new(&cover.title, Fault::Missing, None))?;
            let (folder, edits) = arrange::create(FILES, shelf, cover, slots);
            return Ok(([edits, take(slots.first(), taken_from)?].concat(), Some(Home::Path(folder))));
        }
        Arrange::Describe(home, cover) => of(home)?.describe(cover)?,
        Arrange::Remove(Home::Path(file)) if !FILES.is_folder(file) => {
            vec![Edit { file: file.clone(), bytes: None }]
        }
        Arrange::Remove(home) => of(home)?.remove_all(),
        Arrange::Add { to, taken_from } => {
            [of(&to.home)?.add(std::slice::from_ref(&to.slot), None)?, take(Some(&to.slot), taken_from)?]
                .concat()
        }
        Arrange::Shift { place, is_later } => of(&place.home)?.shift(&place.slot, *is_later)?,
        Arrange::Rename(place, name) => of(&place.home)?.rename(&place.slot, name)?,
        Arrange::Duplicate(Place { home, slot }) => {
            let name =
                slot.level().map(|level| locale.say(say!("copy-of", name = &level.name))).unwrap_or_default();
            of(home)?.add(&[arrange::renamed(slot, &format!("{name:.MAX_NAME$}"))], Some(slot))?
        }
        Arrange::Delete(place) => of(&place.home)?.remove(&place.slot)?,
    };
    Ok((edits, None))
}

/// Stops at the first edit that fails. A file that cannot be read could not be put back, so it is not touched.
fn make(edits: Vec<Edit>, made: &mut Vec<Made>) -> Result<(), Phrase> {
    for edit in edits {
        let why = |error: std::io::Error| {
            say!("not-saved", file = edit.file.display().to_string(), cause = error.to_string())
        };
        let bytes = if FILES.exists(&edit.file) {
            Some(arrange::whole(FILES, &edit.file).map_err(why)?)
        } else {
            None
        };
        platform::apply(&edit).map_err(why)?;
        made.push(Made { before: Edit { file: edit.file, bytes }, after: edit.bytes });
    }
    Ok(())
}

/// What is said of a change that cannot be seen, or that took something away.
fn outcome(action: &Arrange, shelves: &Shelves, key: String) -> Option<Phrase> {
    let name = |slot: &Slot| slot.level().map_or(say!("untitled"), |level| level_name(&Home::Nowhere, level));
    match action {
        Arrange::Delete(place) => Some(say!("deleted", name = name(&place.slot), key = key)),
        Arrange::Remove(home) => Some(say!("deleted", name = shelves.name(shelves.find(home)?), key = key)),
        Arrange::Add { to, .. } => {
            Some(say!("added-to", name = name(&to.slot), pack = shelves.name(shelves.find(&to.home)?)))
        }
        Arrange::Create { cover, slots, .. } if slots.len() == 1 => {
            Some(say!("added-to", name = name(&slots[0]), pack = &cover.title))
        }
        Arrange::Create { .. }
        | Arrange::Describe(..)
        | Arrange::Shift { .. }
        | Arrange::Rename(..)
        | Arrange::Duplicate(_) => None,
    }
}

fn arrange(
    on: On<Do<Arrange>>,
    levels: OpenLevels,
    locale: Res<Locale>,
    keymap: Res<Keymap>,
    mut shelves: ResMut<Shelves>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    if shelves.folder().is_none() {
        return commands.warn(say!("no-storage"));
    }
    shelves.read();
    let (edits, created) = match plan(&on.action, &shelves, &locale) {
        Ok(plan) => plan,
        Err(error) => return commands.open(Faulty(error)),
    };
    let mut made = Vec::new();
    let outcome = make(edits, &mut made).map(|()| outcome(&on.action, &shelves, keymap.key(UNDO)));
    if !made.is_empty() {
        history.0.push(made);
    }
    shelves.read();
    match outcome {
        Ok(Some(words)) => commands.notify(words),
        Ok(None) => {}
        Err(why) => return commands.warn(why),
    }
    if let Some(home) = created
        && levels.current().is_none()
    {
        commands.then(ShowPack(home));
    }
}

/// A file that has changed since is left as it is. Files come back before others go, so that a crash loses none.
fn undo(_: On<Do<Undo>>, mut history: ResMut<History>, mut shelves: ResMut<Shelves>, mut commands: Commands) {
    let Some(made) = history.0.pop() else { return };
    let (mut same, changed): (Vec<Made>, Vec<Made>) =
        made.into_iter().partition(|made| FILES.bytes(&made.before.file).ok() == made.after);
    same.sort_by_key(|made| made.before.bytes.is_none());
    for (index, Made { before, .. }) in same.iter().enumerate() {
        if let Err(error) = platform::apply(before) {
            commands.warn(say!(
                "not-saved",
                file = before.file.display().to_string(),
                cause = error.to_string()
            ));
            history.0.push(same.split_off(index));
            return shelves.read();
        }
    }
    match changed.first() {
        Some(made) => commands.notify(say!("undone-in-part", file = made.before.file.display().to_string())),
        None => commands.notify(say!("heard-undo")),
    }
    shelves.read();
}
