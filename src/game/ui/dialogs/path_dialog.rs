//! A dialog in which the user types the name or path of a file to save or open. It works even where the
//! system has no file dialog.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::dialog;
use super::dialog::cancel;
use crate::game::platform::{self, ABILITIES, Browse, ChosenPath, Request};
use crate::game::shell::{
    Act, Action, Do, InSight, MAIN, Navigate, Notices, Offers, Screen, Settle, Settling, Verb, WantsText,
};
use crate::game::ui::hud::Hud;
use crate::game::ui::panels::{AddPanel, Panels};
use crate::game::ui::typed::{Field, Typed};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::{buttons, label, text_field};
use crate::text::{Phrase, say};
use crate::workshop::names::file_for_name;

pub const PATH: Field = Field::line("file-name", 20_000);
pub const BROWSE: Verb = Verb::new("do-browse", "Ctrl+B").while_typing();

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer))
        .add_observer(type_in)
        .add_observer(take_chosen_path)
        .add_observer(choose_pack)
        .add_observer(accept)
        .add_dialog(panel);
}

#[derive(Component)]
#[require(Screen::Dialog, WantsText, Name::new("PathDialog"))]
pub struct PathDialog {
    saves: bool,
    /// The folder that a name or a relative path is taken to be in.
    folder: PathBuf,
    /// The name and folder of each pack that the user can choose to save in.
    packs: Vec<(Phrase, PathBuf)>,
    text: String,
    /// The file name that the dialog opened with. If the text is still this, the user has not chosen a name.
    suggested: String,
    /// Makes the action that is sent to the screen beneath when the user accepts.
    answer: fn(PathChosen) -> Action,
}

#[derive(Clone, Debug)]
pub struct PathChosen {
    pub path: PathBuf,
    /// What the user typed, if that was a name for the level and not a path or a file name. `path` is then as
    /// close to this name as file systems allow.
    pub name: Option<String>,
}

impl PathDialog {
    pub fn save(suggested: &Path, packs: Vec<(Phrase, PathBuf)>, answer: fn(PathChosen) -> Action) -> Self {
        let folder = suggested.parent().map(Path::to_owned).unwrap_or_default();
        let text = suggested.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { saves: true, folder, packs, suggested: text.clone(), text, answer }
    }

    pub fn open(folder: PathBuf, answer: fn(PathChosen) -> Action) -> Self {
        Self {
            saves: false,
            folder,
            packs: Vec::new(),
            text: String::new(),
            suggested: String::new(),
            answer,
        }
    }

    /// True if the text is a path and not a name. When saving, a slash is not enough, since `Week 3/4` is a
    /// name: a path must be absolute, or begin with `~/`, `./` or `../`.
    fn holds_a_path(&self) -> bool {
        let text = self.text.trim();
        let begins_as_one =
            ["~/", "./", "../", ".\\", "..\\"].iter().any(|beginning| text.starts_with(beginning));
        !self.saves || (ABILITIES.has_folders && (begins_as_one || Path::new(text).is_absolute()))
    }

    fn chosen(&self) -> PathChosen {
        let text = self.text.trim();
        let is_ron =
            Path::new(text).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        if text == self.suggested {
            return PathChosen { path: self.folder.join(text), name: None };
        }
        if !self.holds_a_path() {
            let path = file_for_name(platform::FILES, &self.folder, text);
            return PathChosen { path, name: (!is_ron).then(|| text.to_owned()) };
        }
        let path = match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(text),
        };
        // `.ron` is added and replaces nothing, because the ".2" of "maze v1.2" is not an extension.
        PathChosen {
            path: if self.saves && !is_ron { path.with_added_extension("ron") } else { path },
            name: None,
        }
    }
}

#[derive(Clone, Debug)]
struct Accept;

#[derive(Clone, Debug)]
struct ChooseFolder(PathBuf);

impl Act for Accept {}
impl Act for ChooseFolder {}

fn offer(mut dialogs: Query<(&PathDialog, &mut Offers)>) {
    for (dialog, mut offers) in &mut dialogs {
        if dialog.saves && ABILITIES.has_folders {
            offers.add(BROWSE, Request::Browse(Browse::SaveAs(dialog.chosen().path)));
        }
        if !dialog.text.trim().is_empty() {
            offers.add(MAIN, Accept);
        }
    }
}

fn type_in(on: On<Do<Typed>>, mut dialogs: Query<&mut PathDialog>, mut notices: ResMut<Notices>) {
    if let Ok(mut dialog) = dialogs.get_mut(on.screen)
        && on.action.field == PATH
        && on.action.fits(&mut notices)
    {
        dialog.text.clone_from(&on.action.text);
    }
}

fn take_chosen_path(on: On<Do<ChosenPath>>, mut dialogs: Query<&mut PathDialog>) {
    if let Ok(mut dialog) = dialogs.get_mut(on.screen) {
        dialog.text = on.action.0.display().to_string();
    }
}

fn choose_pack(on: On<Do<ChooseFolder>>, mut dialogs: Query<&mut PathDialog>) {
    if let Ok(mut dialog) = dialogs.get_mut(on.screen) {
        if dialog.holds_a_path() {
            dialog.text = Path::new(&dialog.text).file_name().unwrap_or_default().display().to_string();
        }
        dialog.folder.clone_from(&on.action.0);
    }
}

fn packs(dialog: &PathDialog, ui: &mut Ui, hud: &mut Hud) {
    label::heading(ui, hud, say!("in-the-pack"));
    ui.horizontal_wrapped(|ui| {
        for (name, folder) in &dialog.packs {
            let name = hud.say(name.clone());
            if buttons::chip(
                ui,
                hud,
                format!("{name:.24}"),
                name,
                dialog.chosen().path.parent() == Some(folder),
            ) {
                hud.act(ChooseFolder(folder.clone()));
            }
        }
    });
}

fn accept(on: On<Do<Accept>>, dialogs: Query<&PathDialog>, mut commands: Commands) {
    if let Ok(dialog) = dialogs.get(on.screen) {
        commands.close_with((dialog.answer)(dialog.chosen()));
    }
}

fn panel(dialogs: Query<(Entity, &PathDialog), With<InSight>>, mut panels: Panels) {
    for (screen, dialog) in &dialogs {
        panels.show(screen, |ui, hud| {
            let (title, main) = if dialog.saves { ("do-save-as", "do-save") } else { ("do-open", "do-open") };
            let mut buttons = vec![cancel()];
            if hud.offers(BROWSE) {
                buttons.push(BROWSE.into());
            }
            buttons.push(Button::new(MAIN).labelled(say!(main)));
            dialog::show(ui, hud, say!(title), 520.0, buttons, |ui, hud| {
                text_field::show(ui, hud, PATH, &dialog.text, true);
                if dialog.packs.len() > 1 {
                    packs(dialog, ui, hud);
                }
                label::small(ui, hud, dialog.chosen().path.display().to_string());
            });
        });
    }
}
