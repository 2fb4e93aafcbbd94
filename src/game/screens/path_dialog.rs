//! Typing where a file is. It works where the system has no file dialog.

use std::path::{Path, PathBuf};

use bevy_egui::egui::Ui;

use crate::game::action::{Action, Browse, Effect, Field};
use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::platform::{self, IS_WEB};
use crate::game::screens::dialogs::{accepts, cancel};
use crate::game::session::{Context, Layer, Screen};
use crate::game::verb::Verb;
use crate::text::say;

pub struct PathDialog {
    saves: bool,
    /// The folder that a bare name is in.
    folder: PathBuf,
    text: String,
}

impl PathDialog {
    pub fn save(suggested: &Path) -> Self {
        let name = suggested.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { saves: true, folder: suggested.parent().map(Path::to_owned).unwrap_or_default(), text: name }
    }

    pub fn open(folder: Option<&Path>) -> Self {
        Self { saves: false, folder: folder.map(Path::to_owned).unwrap_or_default(), text: String::new() }
    }

    fn path(&self) -> PathBuf {
        let (text, home) = (self.text.trim(), std::env::home_dir());
        let path = text
            .strip_prefix("~/")
            .zip(home)
            .map_or_else(|| self.folder.join(text), |(rest, home)| home.join(rest));
        // In "maze v1.2", what follows the dot is no extension.
        let is_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        let names_a_file = path.extension().is_some() && platform::exists(&path);
        if self.saves && !is_ron && !names_a_file { path.with_added_extension("ron") } else { path }
    }
}

impl Screen for PathDialog {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn wants_text(&self) -> bool {
        true
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        (verb == Verb::Browse && self.saves && !IS_WEB)
            || (verb == Verb::Main && !self.text.trim().is_empty())
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        match verb {
            Verb::Browse => cx.effect(Effect::Browse(Browse::SaveAs(self.path()))),
            _ if self.saves => cx.pop_with(Action::Save { path: self.path(), confirmed: false }),
            _ => cx.pop_with(Action::OpenPath(self.path())),
        }
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        if let Action::Type(Field::Path, text) = action
            && accepts(Field::Path, &text, cx)
        {
            self.text = text;
        }
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let (title, main) = if self.saves { (Verb::SaveAs, Verb::Save) } else { (Verb::Open, Verb::Open) };
        let mut buttons = vec![cancel()];
        buttons.extend(hud.offers(Verb::Browse).then(|| Button::new(Verb::Browse)));
        buttons.push(Button::new(Verb::Main).labelled(main.into()));
        hud.dialog(ui, title.into(), 520.0, buttons, |ui, hud| {
            hud.field(ui, Field::Path, say!("name-or-path"), &self.text, true);
            hud.small(ui, self.path().display().to_string());
        });
    }
}
