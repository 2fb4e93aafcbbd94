//! The dialog that asks which pack a level should be moved or added to.

use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::changes::ChangePacks;
use super::cover::{NEW_PACK, NewPack};
use crate::game::profile::{HelpRequest, KnownPacks, Spoiler};
use crate::game::shell::{
    Act, CloseWith, Do, FollowUp, InSight, Navigate, Offers, OpenLevels, Screen, Settle, Settling, Verb,
};
use crate::game::ui::theme::TARGET;
use crate::game::ui::{AddPanel, Panels, buttons, cancel, dialog, label};
use crate::level::pack::Slot;
use crate::text::say;
use crate::workshop::{Incoming, LevelLocation, Operation};

pub const ADD_TO_PACK: Verb = Verb::new("do-add-to-pack", "F6");

pub fn plugin(app: &mut App) {
    app.add_systems(
        Settle,
        (offer_to_add.in_set(Settling::OfferEverywhere), offer_a_new_pack.in_set(Settling::Offer)),
    )
    .add_observer(add_the_open_level)
    .add_observer(open)
    .add_dialog(panel);
}

/// The action that opens the dialog for a level. It is also the component on the dialog's screen.
#[derive(Clone, Debug, Component)]
#[require(Screen::Dialog, Name::new("ChoosePack"))]
pub struct ChoosePack(pub Incoming);

/// Asks which pack to put the level being played in. One of the user's own is moved, and any other is copied.
#[derive(Clone, Debug)]
struct AddTheOpenLevel;

impl Act for ChoosePack {}
impl Act for AddTheOpenLevel {}

fn offer_to_add(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && levels.played().is_some() {
            offers.add(ADD_TO_PACK, AddTheOpenLevel);
        }
    }
}

fn add_the_open_level(
    _: On<Do<AddTheOpenLevel>>,
    levels: OpenLevels,
    known_packs: Res<KnownPacks>,
    mut commands: Commands,
) {
    let Some(open) = levels.played() else { return };
    if known_packs.is_own(open.pack())
        && let Some(place) = LevelLocation::of(open.pack(), open.index())
    {
        return commands.then(ChoosePack(Incoming::Moved(place)));
    }
    let slot = Slot { text: open.text.clone(), ..Slot::new(open.level.clone()) };
    commands
        .then(HelpRequest::new(Spoiler::CopyingOpenLevel).then(ChoosePack(Incoming::Copied(Box::new(slot)))));
}

fn open(on: On<Do<ChoosePack>>, mut known_packs: ResMut<KnownPacks>, mut commands: Commands) {
    known_packs.read();
    commands.open(on.action.clone());
}

fn offer_a_new_pack(mut dialogs: Query<(&ChoosePack, &mut Offers), With<InSight>>) {
    for (ChoosePack(level), mut offers) in &mut dialogs {
        offers.add(NEW_PACK, CloseWith(NewPack(Some(level.clone())).into()));
    }
}

fn panel(
    dialog: Single<(Entity, &ChoosePack), With<InSight>>,
    known_packs: Res<KnownPacks>,
    mut panels: Panels,
) {
    let (screen, ChoosePack(level)) = *dialog;
    let taken_from = match level {
        Incoming::Moved(level) => Some(level.pack.as_path()),
        Incoming::Copied(_) => None,
    };
    let title = if taken_from.is_some() { say!("do-move-level") } else { ADD_TO_PACK.into() };
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, title, 380.0, vec![cancel(), NEW_PACK.into()], |ui, hud| {
            label::small(
                ui,
                hud,
                say!(if taken_from.is_some() { "level-will-move" } else { "level-will-be-copied" }),
            );
            ui.spacing_mut().item_spacing.y = 2.0;
            for pack in known_packs.editable().filter(|pack| pack.folder() != taken_from) {
                ui.push_id(&pack.home, |ui| {
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
                    if buttons::for_item(ui, hud, rect, None, known_packs.name(pack), true)
                        && let Some(folder) = pack.folder()
                    {
                        let add = Operation::Add { levels: vec![level.clone()], pack: folder.to_owned() };
                        hud.act(CloseWith(ChangePacks::new(add).into()));
                    }
                });
            }
        });
    });
}
