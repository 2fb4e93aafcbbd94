//! The dialog that shows levels as cards to choose from: several to add to a pack, or one to remix.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, UiBuilder};

use super::changes::ChangePacks;
use crate::game::profile::{KnownPacks, Locale, Results};
use crate::game::screens::editor::OpenEditor;
use crate::game::screens::packs::cards::{Cards, IN_A_DIALOG, grid};
use crate::game::shell::{
    Act, CloseWith, Do, InSight, MAIN, Navigate, Notify, Offers, Screen, Settle, Settling, Verb,
};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Button, Hud, Panels, buttons, cancel, dialog, label};
use crate::level::pack::Pack;
use crate::level::{Level, MAX_NAME, campaign};
use crate::text::{level_name, say};
use crate::workshop::{Incoming, LevelLocation, Operation};

pub const ADD_LEVELS: Verb = Verb::new("do-add-levels", "A");
pub const REMIX: Verb = Verb::new("do-remix", "X");

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(act)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_dialog(panel);
}

/// Opens the dialog.
#[derive(Clone, Debug)]
pub enum PickLevels {
    /// Among the user's own and the built-in levels, for the pack in this folder.
    ToAdd(PathBuf),
    /// Among those that the player has won, since the editor shows the answer.
    ToRemix,
}

/// A level by the index of its pack among [`Picker::packs`], and its index in that pack.
type Place = (usize, usize);

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Picker"))]
struct Picker {
    purpose: PickLevels,
    /// Each pack, with the indices of its levels that are on offer.
    packs: Vec<(Arc<Pack>, Vec<usize>)>,
    /// In the order in which they were chosen, which is the order in which they are added.
    chosen: Vec<Place>,
    /// Whether the user's own levels leave their packs. A copy would not follow later edits of the original.
    moves_own: bool,
}

#[derive(Clone, Copy, Debug)]
enum PickerAction {
    Choose(Place),
    SetMovesOwn(bool),
}

impl Act for PickLevels {}
impl Act for PickerAction {}

fn open(on: On<Do<PickLevels>>, known_packs: Res<KnownPacks>, results: Results, mut commands: Commands) {
    let candidates: Vec<&Arc<Pack>> = match &on.action {
        PickLevels::ToAdd(folder) => {
            let own = known_packs
                .users_packs()
                .filter(|pack| known_packs.is_own(pack) && pack.folder() != Some(folder));
            own.chain(campaign::packs()).collect()
        }
        PickLevels::ToRemix => known_packs.packs().collect(),
    };
    let mut packs = Vec::new();
    for pack in candidates {
        let is_on_offer = |&index: &usize| match (&pack.slots[index].content, &on.action) {
            (Ok((level, key)), PickLevels::ToRemix) => results.best(level, key).is_some(),
            (content, _) => content.is_ok(),
        };
        let indices: Vec<usize> = (0..pack.slots.len()).filter(is_on_offer).collect();
        if !indices.is_empty() {
            packs.push((pack.clone(), indices));
        }
    }
    if packs.is_empty() {
        return commands.notify(say!("nothing-to-remix"));
    }
    commands.open(Picker { purpose: on.action.clone(), packs, chosen: Vec::new(), moves_own: true });
}

fn act(on: On<Do<PickerAction>>, mut pickers: Query<&mut Picker>) {
    let Ok(mut picker) = pickers.get_mut(on.screen) else { return };
    match on.action {
        PickerAction::SetMovesOwn(moves_own) => picker.moves_own = moves_own,
        PickerAction::Choose(place) if picker.chosen.contains(&place) => {
            picker.chosen.retain(|&other| other != place);
        }
        PickerAction::Choose(place) => picker.chosen.push(place),
    }
}

fn offer(dialog: Single<(&Picker, &mut Offers), With<InSight>>) {
    let (picker, mut offers) = dialog.into_inner();
    let PickLevels::ToAdd(folder) = &picker.purpose else { return };
    let mut levels = Vec::new();
    for &(pack, index) in &picker.chosen {
        let (pack, _) = &picker.packs[pack];
        if picker.moves_own
            && let Some(place) = LevelLocation::of(pack, index)
        {
            levels.push(Incoming::Moved(place));
        } else {
            levels.push(Incoming::Copied(Box::new(pack.slots[index].clone())));
        }
    }
    if !levels.is_empty() {
        offers.add(MAIN, CloseWith(ChangePacks::new(Operation::Add { levels, pack: folder.clone() }).into()));
    }
}

/// The board of a level under a new name. Its author, note and hint would not fit what is made of it.
fn remix(pack: &Pack, level: &Level, locale: &Locale) -> Level {
    let name = locale.say(say!("remix-of", name = level_name(&pack.home, level)));
    Level { challenge: level.challenge, ..Level::new(format!("{name:.MAX_NAME$}"), level.setup.clone()) }
}

fn panel(
    dialog: Single<(Entity, &Picker), With<InSight>>,
    known_packs: Res<KnownPacks>,
    cards: Cards,
    locale: Res<Locale>,
    mut panels: Panels,
) {
    let (screen, picker) = *dialog;
    let is_adding = matches!(picker.purpose, PickLevels::ToAdd(_));
    let mut foot = vec![cancel()];
    if is_adding {
        foot.push(Button::new(MAIN).labelled(say!("add-the-chosen", count = picker.chosen.len())));
    }
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, if is_adding { ADD_LEVELS } else { REMIX }.into(), 900.0, foot, |ui, hud| {
            explain(picker, ui, hud);
            for (number, (pack, indices)) in picker.packs.iter().enumerate() {
                label::show(ui, hud, known_packs.name(pack), TextKind::Strong, hud.palette.text);
                grid(ui, indices.len(), IN_A_DIALOG, |ui, nth, rect| {
                    let place = (number, indices[nth]);
                    let ui = &ui.new_child(UiBuilder::new().id(ui.id().with(place)).max_rect(rect));
                    let mut card = cards.of(pack, indices[nth]);
                    card.is_chosen = is_adding.then(|| picker.chosen.contains(&place));
                    if !card.show(rect, Sense::click(), ui, hud).clicked() {
                        return;
                    }
                    if is_adding {
                        hud.act(PickerAction::Choose(place));
                    } else if let Some(level) = pack.slots[indices[nth]].level() {
                        hud.act(CloseWith(OpenEditor::Unsaved(Box::new(remix(pack, level, &locale))).into()));
                    }
                });
            }
        });
    });
}

/// Says what will become of the chosen levels, and lets the user choose between moving and copying their own.
fn explain(picker: &Picker, ui: &mut Ui, hud: &mut Hud) {
    if let PickLevels::ToRemix = picker.purpose {
        return label::body(ui, hud, say!("remix-help"));
    }
    if picker.packs.iter().any(|(pack, _)| pack.folder().is_some()) {
        ui.horizontal_wrapped(|ui| {
            for (moves_own, name) in [(true, "move-my-levels"), (false, "copy-my-levels")] {
                if buttons::chip(
                    ui,
                    hud,
                    hud.say(say!(name)),
                    hud.say(say!(name)),
                    picker.moves_own == moves_own,
                ) {
                    hud.act(PickerAction::SetMovesOwn(moves_own));
                }
            }
        });
        label::small(
            ui,
            hud,
            say!(if picker.moves_own { "own-levels-move" } else { "own-levels-are-copied" }),
        );
    } else {
        label::small(ui, hud, say!("built-in-levels-are-copied"));
    }
}
