//! The Workshop: the ways to begin a level, and the user's drafts and packs.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::cards;
use super::page::{Page, WORKSHOP};
use crate::game::platform::ABILITIES;
use crate::game::profile::{KnownPacks, Stored};
use crate::game::screens::backup::{self, EXPORT, IMPORT};
use crate::game::screens::editor::GENERATE;
use crate::game::screens::packs::cards::Cards;
use crate::game::screens::packs::{NEW, NEW_PACK, OPEN, OPEN_FOLDER, RECENTLY_REMOVED, REMIX};
use crate::game::shell::{InSight, PASTE, REDO, UNDO, Verb};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{
    AddPanel, Button, Hud, Panels, button_rows, buttons, group, label, page, surface, thumbnails,
};
use crate::level::{Kind, Level, campaign, edit};
use crate::store::drafts::Drafts;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<(Entity, &Page), With<InSight>>,
    known_packs: Res<KnownPacks>,
    drafts: Res<Stored<Drafts>>,
    facts: Cards,
    mut panels: Panels,
) {
    let (screen, Page::Workshop) = *screen else { return };
    let packs: Vec<_> = known_packs
        .users_packs()
        .filter(|pack| !pack.slots.is_empty() || !known_packs.is_loose(pack))
        .collect();
    panels.show(screen, |ui, hud| {
        page::show(ui, hud, WORKSHOP.into(), page::MAX_WIDTH, |ui, hud| {
            let mut tools = Vec::new();
            if packs.is_empty() && drafts.0.is_empty() {
                label::show(ui, hud, say!("begin-a-level"), TextKind::Title, hud.palette.text);
                ways_to_begin(ui, hud);
                label::body(ui, hud, say!("workshop-help"));
            } else {
                tools = vec![Button::new(NEW).bright(), GENERATE.into(), REMIX.into()];
            }
            tools.extend(group(&[NEW_PACK, OPEN, PASTE, UNDO, REDO]));
            button_rows::toolbar(ui, hud, tools);
            backup::reminder(ui, hud);
            cards::drafts(&drafts, ui, hud);
            for pack in packs {
                ui.push_id(&pack.home, |ui| cards::pack(pack, known_packs.name(pack), &facts, ui, hud));
            }
            ui.add_space(16.0);
            label::heading(ui, hud, say!("files-and-backups"));
            button_rows::toolbar(ui, hud, group(&[OPEN_FOLDER, IMPORT, EXPORT, RECENTLY_REMOVED]));
            if ABILITIES.has_folders
                && let Some(folder) = known_packs.folder()
            {
                label::small(ui, hud, say!("levels-folder", folder = folder.display().to_string()));
            }
        });
    });
}

/// Draws three large buttons, each with a board such as it leads to: side by side, or in a narrow window one above
/// another.
fn ways_to_begin(ui: &mut Ui, hud: &mut Hud) {
    const GUTTER: f32 = 12.0;
    let blank = Level::new("", edit::blank(Kind::Puzzle));
    let built_in = |name: &str| campaign::named(name).and_then(|entry| entry.level()).unwrap_or(&blank);
    let ways = [
        (NEW, "about-new", &blank),
        (GENERATE, "about-generate", built_in("sawmill")),
        (REMIX, if hud.offers(REMIX) { "about-remix" } else { "nothing-to-remix" }, built_in("bakery")),
    ];
    let is_a_row = ui.available_width() > 640.0;
    let (size, step) = if is_a_row {
        let width = (ui.available_width() + GUTTER) / 3.0;
        (vec2(width - GUTTER, (ui.clip_rect().height() * 0.5).clamp(190.0, 320.0)), vec2(width, 0.0))
    } else {
        (vec2(ui.available_width(), 112.0), vec2(0.0, 112.0 + GUTTER))
    };
    let (_, all) = ui.allocate_space(size + 2.0 * step + vec2(0.0, GUTTER));
    for (index, (verb, about, level)) in ways.into_iter().enumerate() {
        way_to_begin(
            verb,
            about,
            level,
            egui::Rect::from_min_size(all.min + step * index as f32, size),
            ui,
            hud,
        );
    }
}

fn way_to_begin(verb: Verb, about: &'static str, level: &Level, rect: egui::Rect, ui: &Ui, hud: &mut Hud) {
    let (name, palette) = (hud.say(verb), hud.palette);
    let response = buttons::interact(ui, hud, rect, verb, &name, None);
    surface::flat(ui, hud, &response, rect, 18, palette.panel);
    let inner = rect.shrink(14.0);
    let (picture, words) = if rect.height() > 150.0 {
        inner.split_top_bottom_at_y(inner.bottom() - 72.0)
    } else {
        let (picture, words) = inner.split_left_right_at_x(inner.left() + inner.height());
        (picture, words.with_min_x(words.left() + 12.0))
    };
    thumbnails::level(ui, picture, level, &level.key(), hud.colours.theme);
    let ink = if hud.offers(verb) { palette.text } else { palette.muted };
    let title =
        ui.painter().text(words.min + vec2(0.0, 6.0), Align2::LEFT_TOP, name, TextKind::Title.font(), ink);
    let about = label::wrapped(ui, hud, say!(about), TextKind::Small, palette.muted, words.width(), 3);
    ui.painter().galley(title.left_bottom() + vec2(0.0, 3.0), about, palette.muted);
}
