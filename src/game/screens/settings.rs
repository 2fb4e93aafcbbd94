//! The settings, and rebinding keys.

use bevy_egui::egui::{Align, Key, Label, Layout, Ui, vec2};

use super::dialogs::close;
use crate::game::action::{Action, Cue};
use crate::game::hud::Hud;
use crate::game::hud::theme::Type;
use crate::game::hud::widgets::rich;
use crate::game::platform::IS_WEB;
use crate::game::session::{Context, Layer, Move, Screen};
use crate::game::verb::Verb;
use crate::store::settings::{Settings, Theme};
use crate::text::{Language, Phrase, say};

/// The first verb of each section of the list of keys.
const SECTIONS: [(Verb, &str); 6] = [
    (Verb::Go1, "keys-robot"),
    (Verb::PlayPause, "keys-timeline"),
    (Verb::Heat, "pack-sandboxes"),
    (Verb::Wall, "editor"),
    (Verb::Daily, "to-levels"),
    (Verb::ZoomIn, "keys-window"),
];

#[derive(Default)]
pub struct Preferences {
    /// The verb whose new key is awaited.
    binding: Option<Verb>,
    /// The loudness that was last heard, so that a change can be sounded.
    loudness: Option<(u8, bool)>,
}

impl Screen for Preferences {
    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn offers(&self, verb: Verb, _: &Context) -> bool {
        verb == Verb::Settings
    }

    fn perform(&mut self, _: Verb, cx: &mut Context) {
        cx.go(Move::Pop);
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::Back)
    }

    fn awaits_key(&self) -> bool {
        self.binding.is_some()
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Pick(index) => {
                self.binding = Verb::ALL.get(index).copied().filter(|&verb| self.binding != Some(verb))
            }
            Action::Bind(chord) => {
                let Some(verb) = self.binding.take().filter(|_| chord.key != Key::Escape) else { return };
                let stored = cx
                    .profile
                    .configure(|settings| drop(settings.keys.insert(verb.id().to_owned(), chord.stored())));
                cx.report(stored);
                let others: Vec<Verb> =
                    cx.profile.keymap.verbs(chord).filter(|&other| other != verb).collect();
                let names: Vec<String> =
                    others.into_iter().map(|other| cx.profile.language.say(&other.into())).collect();
                if !names.is_empty() {
                    cx.notify(say!("key-shared", key = chord.to_string(), others = names.join(", ")));
                }
            }
            _ => {}
        }
    }

    fn rest(&mut self, cx: &mut Context) {
        let now = (cx.profile.settings.volume, cx.profile.settings.muted);
        if self.loudness.replace(now).is_some_and(|before| before != now) {
            cx.sound(Cue::Win);
        }
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        hud.dialog(ui, Verb::Settings.into(), 640.0, vec![close()], |ui, hud| {
            options(ui, hud);
            ui.separator();
            self.keys(ui, hud);
        });
    }
}

fn options(ui: &mut Ui, hud: &mut Hud) {
    let percent = |value: u16| (value, Phrase::from(format!("{value}%")));
    let switch = || [(false, say!("off")), (true, say!("on"))];
    let languages =
        Language::ALL.map(|language| (Some(language.tag().to_owned()), language.name().to_owned().into()));
    choice(
        ui,
        hud,
        say!("language"),
        |all| &mut all.language,
        [(None, say!("system-language"))].into_iter().chain(languages),
    );
    let themes = [
        (Theme::Dark, say!("dark")),
        (Theme::Light, say!("light")),
        (Theme::HighContrast, say!("high-contrast")),
    ];
    choice(ui, hud, say!("theme"), |all| &mut all.theme, themes);
    choice(ui, hud, say!("interface-scale"), |all| &mut all.scale, [100, 125, 150, 200].map(percent));
    choice(ui, hud, Verb::FullScreen.into(), |all| &mut all.full_screen, switch());
    choice(
        ui,
        hud,
        say!("animation-speed"),
        |all| &mut all.animation,
        [(0, say!("no-animation")), percent(50), percent(100), percent(200)],
    );
    choice(
        ui,
        hud,
        say!("volume"),
        |all| &mut all.volume,
        [25, 50, 75, 100].map(|volume| (volume, percent(volume.into()).1)),
    );
    choice(ui, hud, say!("mute"), |all| &mut all.muted, switch());
    choice(ui, hud, say!("hide-par"), |all| &mut all.hide_par, switch());
    choice(ui, hud, say!("show-commands-left"), |all| &mut all.show_commands_left, switch());
}

fn labelled(ui: &mut Ui, hud: &mut Hud, label: &str, part: f32, contents: impl FnOnce(&mut Ui, &mut Hud)) {
    let width = ui.available_width() * part;
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(width, 30.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(width, 30.0));
            ui.add(Label::new(rich(label.to_owned(), Type::Body, hud.palette.text)).wrap());
        });
        contents(ui, hud);
    });
}

fn choice<T: PartialEq>(
    ui: &mut Ui,
    hud: &mut Hud,
    label: Phrase,
    field: fn(&mut Settings) -> &mut T,
    choices: impl IntoIterator<Item = (T, Phrase)>,
) {
    let (label, mut settings) = (hud.say(label), Settings::clone(&hud.cx.profile.settings));
    let chips = |ui: &mut Ui, hud: &mut Hud| {
        for (value, name) in choices {
            let name = hud.say(name);
            if hud.chip(ui, name.clone(), format!("{label}: {name}"), *field(&mut settings) == value) {
                *field(&mut settings) = value;
                hud.act(Action::Configure(Box::new(settings.clone())));
            }
        }
    };
    if ui.available_width() > 480.0 {
        labelled(ui, hud, &label, 0.38, chips);
    } else {
        hud.body(ui, &label);
        ui.horizontal(|ui| chips(ui, hud));
    }
}

impl Preferences {
    fn keys(&self, ui: &mut Ui, hud: &mut Hud) {
        labelled(ui, hud, &hud.say(say!("rebind-help")), 0.68, |ui, hud| {
            let reset = hud.say(say!("reset-keys"));
            if hud.chip(ui, reset.clone(), reset, false) {
                hud.act(Action::Configure(Box::new(Settings {
                    keys: Default::default(),
                    ..hud.cx.profile.settings.clone()
                })));
            }
        });
        let absent = if IS_WEB { [Verb::OpenFolder, Verb::Quit] } else { [Verb::Import, Verb::Export] };
        // Esc must always lead back out, and Up only points to the keys for Go.
        let verbs = Verb::ALL
            .iter()
            .copied()
            .filter(|verb| !matches!(verb, Verb::Back | Verb::Forward) && !absent.contains(verb));
        let (verbs, across): (Vec<Verb>, usize) =
            (verbs.collect(), if ui.available_width() > 480.0 { 2 } else { 1 });
        for section in verbs.chunk_by(|_, next| SECTIONS.iter().all(|section| section.0 != *next)) {
            SECTIONS
                .iter()
                .filter(|heading| heading.0 == section[0])
                .for_each(|heading| hud.heading(ui, say!(heading.1)));
            for pair in section.chunks(across) {
                ui.columns(across, |columns| {
                    columns.iter_mut().zip(pair).for_each(|(ui, &verb)| self.key(verb, ui, hud))
                });
            }
        }
    }

    fn key(&self, verb: Verb, ui: &mut Ui, hud: &mut Hud) {
        let (label, is_awaited) = (hud.say(verb), self.binding == Some(verb));
        let key = if is_awaited { hud.say(say!("press-a-key")) } else { hud.cx.profile.key(verb) };
        labelled(ui, hud, &label, 0.48, |ui, hud| {
            if hud.chip(ui, key.clone(), format!("{label}: {key}"), is_awaited) {
                hud.act(Action::Pick(verb as usize));
            }
        });
    }
}
