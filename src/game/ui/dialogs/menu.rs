//! The menu, which lists what a screen can do and has no button for, and the [`Sheet`] that it shares with
//! other lists of choices.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Frame, Ui, vec2};

use super::dialog;
use crate::game::shell::{
    Act, Close, CloseWith, Do, InSight, Navigate, Offers, OpenLevel, Screen, Settle, Settling, Verb,
};
use crate::game::ui::hud::Hud;
use crate::game::ui::icons;
use crate::game::ui::panels::{AddPanel, Panels};
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::widgets::{buttons, label, surface};
use crate::game::ui::window_shape::WindowShape;
use crate::text::{Phrase, say};

pub const MENU: Verb = Verb::new("do-menu", "F10");
/// The width of a column of entries.
const COLUMN: f32 = 250.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (offer.in_set(Settling::OfferEverywhere), pass_on.in_set(Settling::PassOn)))
        .add_observer(open)
        .add_dialog(panel);
}

/// One row of the menu. It is shown on whichever screens offer its verb.
#[derive(Clone, Copy)]
pub struct MenuEntry {
    pub verb: Verb,
    icon: &'static str,
    /// The id of the row's message.
    label: &'static str,
    /// The row is hidden while a level is open for which this returns false.
    suits: fn(&OpenLevel) -> bool,
}

impl MenuEntry {
    pub fn new(verb: Verb, icon: &'static str) -> Self {
        Self { verb, icon, label: verb.id, suits: |_| true }
    }

    pub fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub fn only_if(self, suits: fn(&OpenLevel) -> bool) -> Self {
        Self { suits, ..self }
    }

    /// Draws the entry as a row: its icon, its label and its key, with `about` in small text under the label.
    pub fn show(self, ui: &mut Ui, hud: &mut Hud, about: Option<Phrase>) {
        let palette = hud.palette;
        let about = about.map(|about| {
            label::wrapped(ui, hud, about, TextKind::Small, palette.muted, ui.available_width() - 84.0, 2)
        });
        let under = about.as_ref().map_or(0.0, |about| about.size().y);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), hud.min_row_height().max(under + 32.0)));
        let (label, is_on) = (hud.say(say!(self.label)), hud.offers.is_on(self.verb));
        let response = buttons::interact(ui, hud, rect, self.verb, &label, is_on);
        let fill = if is_on == Some(true) { palette.button } else { Color32::TRANSPARENT };
        surface::flat(ui, hud, &response, rect, 10, fill);

        let painter = ui.painter();
        let ink = palette.text.gamma_multiply(if hud.offers(self.verb) { 1.0 } else { 0.4 });
        let icon = if is_on == Some(true) { icons::CHECK } else { self.icon };
        painter.text(rect.left_center() + vec2(21.0, 0.0), Align2::CENTER_CENTER, icon, bold(19.0), ink);
        let at = rect.left_center() + vec2(42.0, -under / 2.0);
        let name = painter.text(at, Align2::LEFT_CENTER, label, TextKind::Strong.font(), ink);
        if let Some(about) = about {
            painter.galley(name.left_bottom(), about, palette.muted);
        }
        let at = rect.right_center() - vec2(12.0, 0.0);
        painter.text(at, Align2::RIGHT_CENTER, hud.key(self.verb), TextKind::Label.font(), palette.muted);
    }
}

/// The entries under one heading of the menu.
pub struct MenuGroup {
    /// The id of the heading's message, which also identifies the group.
    pub heading: &'static str,
    pub entries: Vec<MenuEntry>,
    pub is_hidden_when_wide: bool,
}

impl MenuGroup {
    pub fn new(heading: &'static str, entries: Vec<MenuEntry>) -> Self {
        Self { heading, entries, is_hidden_when_wide: false }
    }
}

/// Everything in the menu, as `screens/menu_entries.rs` lists it.
#[derive(Resource)]
pub struct MenuGroups(pub Vec<MenuGroup>);

impl MenuGroups {
    pub fn entries(&self) -> impl Iterator<Item = MenuEntry> {
        self.0.iter().flat_map(|group| &group.entries).copied()
    }

    pub fn entries_under(&self, heading: &str) -> &[MenuEntry] {
        self.0.iter().find(|group| group.heading == heading).map_or(&[], |group| &group.entries)
    }
}

/// Leaves one group out of a screen's menu, because the screen has a button that opens the same entries.
#[derive(Component, Clone, Copy)]
pub struct HiddenMenuGroup {
    pub heading: &'static str,
}

/// A dialog that offers some verbs of the screen beneath it. Choosing one, by a click or by its key, closes
/// the dialog and does the verb on that screen.
#[derive(Component)]
#[require(Screen::Dialog)]
pub struct Sheet {
    pub beneath: Entity,
    pub verbs: Vec<Verb>,
    /// The verb that opened the sheet. Pressing it again closes the sheet.
    pub opener: Verb,
}

#[derive(Component)]
#[require(Name::new("More"))]
struct MenuDialog {
    hidden: Option<HiddenMenuGroup>,
}

#[derive(Clone, Debug)]
struct ShowMenu;

impl Act for ShowMenu {}

fn offer(mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    for (screen, mut offers) in &mut screens {
        if *screen != Screen::Dialog {
            offers.add(MENU, ShowMenu);
        }
    }
}

fn open(
    on: On<Do<ShowMenu>>,
    groups: Res<MenuGroups>,
    hidden: Query<&HiddenMenuGroup>,
    mut commands: Commands,
) {
    let menu = MenuDialog { hidden: hidden.get(on.screen).ok().copied() };
    let verbs = groups.entries().map(|entry| entry.verb).collect();
    commands.open((menu, Sheet { beneath: on.screen, verbs, opener: MENU }));
}

/// Makes each sheet offer those of its verbs that the screen beneath it offers.
fn pass_on(mut sheets: Query<(&Sheet, &mut Offers)>, screens: Query<&Offers, Without<Sheet>>) {
    for (sheet, mut offers) in &mut sheets {
        let Ok(beneath) = screens.get(sheet.beneath) else { continue };
        for &verb in sheet.verbs.iter().filter(|&&verb| beneath.has(verb)) {
            match beneath.is_on(verb) {
                Some(is_on) => offers.add_switch(verb, CloseWith(verb.into()), is_on),
                None => offers.add(verb, CloseWith(verb.into())),
            }
        }
        offers.add(sheet.opener, Close);
    }
}

/// The headings to show, each with those of its entries that are on offer and suit the open level.
fn shown_groups(groups: &MenuGroups, menu: &MenuDialog, hud: &Hud) -> Vec<(&'static str, Vec<MenuEntry>)> {
    let mut shown = Vec::new();
    for group in &groups.0 {
        let is_hidden = menu.hidden.is_some_and(|hidden| hidden.heading == group.heading)
            || (group.is_hidden_when_wide && hud.shape == WindowShape::Wide);
        let mut entries = group.entries.clone();
        entries.retain(|entry| hud.offers(entry.verb) && hud.level.is_none_or(entry.suits));
        if !is_hidden && !entries.is_empty() {
            shown.push((group.heading, entries));
        }
    }
    shown
}

fn panel(dialog: Single<(Entity, &MenuDialog), With<InSight>>, groups: Res<MenuGroups>, mut panels: Panels) {
    let (screen, menu) = *dialog;
    panels.show(screen, |ui, hud| {
        let shown = shown_groups(&groups, menu, hud);
        let total: usize = shown.iter().map(|(_, entries)| entries.len()).sum();
        let fits = (total + 5) as f32 * hud.min_row_height() < ui.max_rect().height() - 60.0;
        let columns = if !fits && ui.max_rect().width() > 2.0 * COLUMN + 50.0 { 2 } else { 1 };
        dialog::sheet(ui, hud, MENU.into(), Align2::RIGHT_TOP, COLUMN * columns as f32, |ui, hud| {
            ui.columns(columns, |columns| {
                let mut count = 0;
                for (heading, entries) in shown {
                    // Groups are not split: each goes in the column in which its middle entry would fall.
                    let column = (count + entries.len() / 2) * columns.len() / total;
                    let ui = &mut columns[column];
                    count += entries.len();
                    ui.add_space(6.0);
                    Frame::new()
                        .inner_margin(vec2(12.0, 0.0))
                        .show(ui, |ui| label::heading(ui, hud, say!(heading)));
                    ui.add_space(3.0);
                    for entry in entries {
                        entry.show(ui, hud, None);
                    }
                }
            });
        });
    });
}
