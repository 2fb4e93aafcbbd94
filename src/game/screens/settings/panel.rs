//! Draws the Settings dialog: the options, and then the list of keys.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, Ui, vec2};

use super::dialog::{AwaitKey, SETTINGS, SettingsDialog};
use super::full_screen::{FULL_SCREEN, FillScreen};
use super::site::EditSite;
use crate::game::platform::{self, ABILITIES, FullScreen};
use crate::game::profile::{Configure, Stored};
use crate::game::shell::{Action, InSight, Verb, Verbs};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Hud, Panels, WindowShape, buttons, close, dialog, label, largest_scale};
use crate::store::settings::{Coordinates, Settings, Theme};
use crate::text::{Language, Phrase, say};

/// In a dialog wider than this, an option's label and its choices share a line, and the keys are in two
/// columns.
const WIDE: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_dialog(show);
}

fn show(
    dialog: Single<(Entity, &SettingsDialog), With<InSight>>,
    settings: Res<Stored<Settings>>,
    verbs: Res<Verbs>,
    full_screen: Res<FullScreen>,
    mut panels: Panels,
) {
    let (screen, dialog_state) = *dialog;
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, SETTINGS.into(), 640.0, vec![close()], |ui, hud| {
            options(&settings, *full_screen, ui, hud);
            if !hud.is_touch {
                ui.separator();
                keys(&settings, &verbs, dialog_state.binding, ui, hud);
            }
        });
    });
}

fn options(settings: &Settings, full_screen: FullScreen, ui: &mut Ui, hud: &mut Hud) {
    let scales = scales(ui);
    let rows = &mut OptionRows { settings, ui, hud };
    let percent = |value: u16| (value, Phrase::from(format!("{value}%")));
    let switch = || [(false, say!("off")), (true, say!("on"))];
    let languages =
        Language::ALL.map(|language| (Some(language.tag().to_owned()), language.name().to_owned().into()));
    rows.choice(
        say!("language"),
        |all| &mut all.language,
        [(None, say!("system-language"))].into_iter().chain(languages),
    );
    let themes = [
        (Theme::Dark, say!("dark")),
        (Theme::Light, say!("light")),
        (Theme::HighContrast, say!("high-contrast")),
    ];
    rows.choice(say!("theme"), |all| &mut all.theme, themes);
    let scale = scales.iter().copied().rfind(|&scale| scale <= settings.scale).unwrap_or(settings.scale);
    rows.row(say!("interface-scale"), &scale, scales.into_iter().map(percent), |scale| {
        Configure(Box::new(Settings { scale, ..settings.clone() })).into()
    });
    if full_screen != FullScreen::Unavailable {
        rows.row(FULL_SCREEN.into(), &(full_screen == FullScreen::On), switch(), |is_on| {
            FillScreen(is_on).into()
        });
    }
    rows.choice(
        say!("animation-speed"),
        |all| &mut all.animation,
        [(0, say!("no-animation")), percent(50), percent(100), percent(200)],
    );
    rows.choice(
        say!("volume"),
        |all| &mut all.volume,
        [25, 50, 75, 100].map(|volume| (volume, format!("{volume}%").into())),
    );
    rows.choice(say!("mute"), |all| &mut all.muted, switch());
    let coordinates = [
        (Coordinates::Never, say!("off")),
        (Coordinates::ForWork, say!("for-work")),
        (Coordinates::Always, say!("always")),
    ];
    rows.choice(say!("coordinates"), |all| &mut all.coordinates, coordinates);
    rows.choice(say!("hide-par"), |all| &mut all.hide_par, switch());
    rows.choice(say!("show-commands-left"), |all| &mut all.show_commands_left, switch());
    if !ABILITIES.is_a_page {
        let site = settings.site.clone().or_else(platform::site);
        let shown = site.map_or(say!("no-site"), |site| format!("{site:.40}").into());
        rows.row(say!("site"), &false, [(true, shown)], |_| EditSite.into());
    }
}

/// The sizes of interface to offer, in per cent. A phone has room for little more than the usual size, so it gets
/// smaller steps, and only those that fit.
fn scales(ui: &Ui) -> Vec<u16> {
    let window = ui.ctx().viewport_rect() * ui.ctx().zoom_factor();
    if !WindowShape::is_a_phone(window) {
        return vec![100, 125, 150, 200];
    }
    let largest = (100.0 * largest_scale(window.size())).max(100.0);
    [100, 110, 125, 135, 150].into_iter().filter(|&scale| f32::from(scale) <= largest).collect()
}

/// Adds a row with `label` on the left, taking the fraction `part` of the width, and `contents` after it.
fn labelled(ui: &mut Ui, hud: &mut Hud, label: &str, part: f32, contents: impl FnOnce(&mut Ui, &mut Hud)) {
    let width = ui.available_width() * part;
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            vec2(width, hud.min_row_height()),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_size(vec2(width, hud.min_row_height()));
                ui.add(Label::new(label::rich(label.to_owned(), TextKind::Body, hud.palette.text)).wrap());
            },
        );
        contents(ui, hud);
    });
}

/// Adds the rows of options, each of which has a label and a button for every choice.
struct OptionRows<'a, 'hud> {
    settings: &'a Settings,
    ui: &'a mut Ui,
    hud: &'a mut Hud<'hud>,
}

impl OptionRows<'_, '_> {
    /// Adds a row for one field of the settings. Clicking a choice stores its value in that field.
    fn choice<T: PartialEq>(
        &mut self,
        label: Phrase,
        field: fn(&mut Settings) -> &mut T,
        choices: impl IntoIterator<Item = (T, Phrase)>,
    ) {
        let settings = self.settings;
        self.row(label, field(&mut settings.clone()), choices, |value| {
            let mut changed = settings.clone();
            *field(&mut changed) = value;
            Configure(Box::new(changed)).into()
        });
    }

    /// Adds a row in which `chosen` is highlighted. Clicking a choice sends the action that `choose` makes of
    /// it.
    fn row<T: PartialEq>(
        &mut self,
        label: Phrase,
        chosen: &T,
        choices: impl IntoIterator<Item = (T, Phrase)>,
        choose: impl Fn(T) -> Action,
    ) {
        let label = self.hud.say(label);
        let chips = |ui: &mut Ui, hud: &mut Hud| {
            for (value, name) in choices {
                let name = hud.say(name);
                if buttons::chip(ui, hud, name.clone(), format!("{label}: {name}"), *chosen == value) {
                    hud.act(choose(value));
                }
            }
        };
        if self.ui.available_width() > WIDE {
            labelled(self.ui, self.hud, &label, 0.38, chips);
        } else {
            label::body(self.ui, self.hud, &label);
            self.ui.horizontal_wrapped(|ui| chips(ui, self.hud));
        }
    }
}

fn keys(settings: &Settings, verbs: &Verbs, binding: Option<Verb>, ui: &mut Ui, hud: &mut Hud) {
    labelled(ui, hud, &hud.say(say!("rebind-help")), 0.68, |ui, hud| {
        let reset = hud.say(say!("reset-keys"));
        if buttons::chip(ui, hud, reset.clone(), reset, false) {
            hud.act(Configure(Box::new(Settings { keys: default(), ..settings.clone() })));
        }
    });
    let across = if ui.available_width() > WIDE { 2 } else { 1 };
    for section in &verbs.sections {
        label::heading(ui, hud, say!(section.heading));
        let verbs: Vec<Verb> = section.verbs.iter().copied().filter(|verb| !verb.is_fixed).collect();
        for row in verbs.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, &verb) in columns.iter_mut().zip(row) {
                    key(verb, binding == Some(verb), ui, hud);
                }
            });
        }
    }
}

/// Adds a verb's name and a button that shows its key. Clicking the button starts rebinding the verb.
fn key(verb: Verb, is_awaited: bool, ui: &mut Ui, hud: &mut Hud) {
    let label = hud.say(verb);
    let key = if is_awaited { hud.say(say!("press-a-key")) } else { hud.keymap.key(verb) };
    labelled(ui, hud, &label, 0.48, |ui, hud| {
        if buttons::chip(ui, hud, key.clone(), format!("{label}: {key}"), is_awaited) {
            hud.act(AwaitKey(verb));
        }
    });
}
