//! Reloads what is on screen when its files change: the open level's file, or the list of packs if no level
//! is open.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{UiBuilder, vec2};

use crate::game::board::View;
use crate::game::platform::{self, FilesChanged, Watched};
use crate::game::profile::{Documents, KnownPacks};
use crate::game::shell::{Do, Navigate, OpenLevel, OpenLevels, Settle, Settling};
use crate::game::ui::{LayOutPanels, PanelOrder, Panels, callout, fault, label};
use crate::level::pack::{Home, Slot};
use crate::level::{ReadError, read};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.init_resource::<Loaded>()
        .add_observer(|_: On<Do<FilesChanged>>, mut loaded: ResMut<Loaded>| *loaded = Loaded::Nothing)
        .add_systems(Settle, reload.in_set(Settling::Files))
        .add_systems(LayOutPanels, show_the_error.in_set(PanelOrder::OverTheBoard));
}

/// What was last read from the files. A change to the files resets it to `Nothing`, which causes a reload.
#[derive(Resource, Default, PartialEq)]
enum Loaded {
    #[default]
    Nothing,
    Packs,
    /// The level that is open on this screen.
    Level(Entity),
}

/// Why an open level's file could not be read after it changed. The last good board stays on screen.
#[derive(Component)]
pub struct FileError(pub ReadError);

/// Reads the files again if they have changed or another level has opened, and sets which paths are watched.
fn reload(
    levels: OpenLevels,
    mut loaded: ResMut<Loaded>,
    mut known_packs: ResMut<KnownPacks>,
    mut watched: ResMut<Watched>,
    mut documents: Documents,
    mut commands: Commands,
) {
    if !loaded.set_if_neq(levels.screen().map_or(Loaded::Packs, Loaded::Level)) {
        return;
    }
    documents.reload();
    let mut paths: Vec<PathBuf> = Vec::new();
    match levels.iter().next() {
        None => {
            known_packs.read();
            paths.extend(known_packs.folder().map(PathBuf::from));
            if let Some(Home::Path(opened)) = known_packs.opened().map(|pack| &pack.home) {
                paths.push(opened.clone());
            }
        }
        // While the editor is open over a level, that level is not reloaded. It is read again when the editor
        // closes.
        Some(_) if levels.iter().count() > 1 => {}
        Some((screen, open)) => {
            read_again(screen, open, &mut commands);
            paths.extend(open.file().map(|(file, _)| file.to_owned()));
        }
    }
    watched.set_if_neq(Watched(paths));
}

/// Reloads the open level from its file. The player's run is kept, unless the board or its pieces have
/// changed.
fn read_again(screen: Entity, open: &OpenLevel, commands: &mut Commands) {
    let Some((file, case)) = open.file() else { return };
    let source = platform::FILES.read(file);
    // Every level is read again as it opens, and parsing a large one twice would hold up that frame.
    if source.as_ref().is_ok_and(|source| open.text.as_deref() == Some(&source.text)) {
        commands.entity(screen).remove::<FileError>();
        return;
    }
    let slots = source.and_then(|source| {
        let reading = read(&source, Some(open.level.setup.kind()))?;
        Ok(Slot::all(&source, &reading, Some(file)))
    });
    let slots = match slots {
        Ok(slots) => slots,
        Err(error) => {
            commands.entity(screen).insert(FileError(error));
            return;
        }
    };
    let Some(fresh) = slots.get(case).or(slots.first()).and_then(|slot| open.holding(slot)) else { return };
    if fresh.key == open.key {
        commands.entity(screen).remove::<FileError>().insert(fresh);
    } else {
        commands.go_to(fresh);
    }
}

fn show_the_error(levels: OpenLevels, errors: Query<&FileError>, view: Res<View>, mut panels: Panels) {
    let Some(screen) = levels.screen() else { return };
    let Ok(FileError(error)) = errors.get(screen) else { return };
    let room = view.area.shrink2(vec2((view.area.width() - 620.0).max(32.0) / 2.0, 12.0));
    panels.show_part("file error", screen, |ui, hud| {
        callout::show(
            &mut ui.new_child(UiBuilder::new().max_rect(room)),
            hud,
            hud.palette.loss,
            |ui, hud| {
                fault::show(ui, hud, error);
                label::small(ui, hud, say!("last-good-board"));
            },
        );
    });
}
