//! The menu's layout: the title and its buttons, beside or above the packs.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::cards;
use super::menu::{DAILY, ENDLESS, Menu, NEW};
use crate::game::help::HELP;
use crate::game::packs::{EXPORT, IMPORT, OPEN, OPEN_FOLDER};
use crate::game::platform::{ABILITIES, Places};
use crate::game::profile::{Results, Shelves, Stored};
use crate::game::settings::{FULL_SCREEN, SETTINGS};
use crate::game::shell::{InSight, MAIN, PASTE, QUIT, Verb};
use crate::game::ui::theme::{self, Type};
use crate::game::ui::{AddPanel, Button, Hud, Panels, group, scrolling, thumbnails};
use crate::level::pack::Home;
use crate::picture::art::{self, Art};
use crate::store::drafts::Drafts;
use crate::store::resume::Resume;
use crate::text::say;

const COLUMN: f32 = 316.0;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<Entity, (With<Menu>, With<InSight>)>,
    shelves: Res<Shelves>,
    places: Res<Places>,
    drafts: Res<Stored<Drafts>>,
    resume: Res<Stored<Resume>>,
    results: Results,
    mut panels: Panels,
) {
    let is_new = resume.last.is_none() && results.is_empty();
    let loose = places.levels.clone().map(Home::Path);
    panels.show(*screen, |ui, hud| {
        beside_the_title(is_new, ui, hud, |ui, hud| {
            cards::drafts(&drafts, ui, hud);
            for (index, pack) in shelves.packs().enumerate() {
                let is_loose = loose.as_ref() == Some(&pack.home);
                ui.push_id(index, |ui| cards::pack(pack, is_loose, &results, ui, hud));
            }
            if ABILITIES.has_folders
                && let Some(folder) = &places.levels
            {
                hud.small(ui, say!("levels-folder", folder = folder.display().to_string()));
            }
        });
    });
}

fn beside_the_title(is_new: bool, ui: &mut Ui, hud: &mut Hud, contents: impl FnOnce(&mut Ui, &mut Hud)) {
    let window = ui.max_rect();
    ui.painter().rect_filled(window, 0, hud.palette.ground);
    let is_tall = window.width() < 720.0;
    let (column, shelves) =
        window.split_left_right_at_x(if is_tall { window.left() } else { window.left() + COLUMN });
    if !is_tall {
        ui.painter().rect_filled(column, 0, hud.palette.panel);
        let area = scrolling().id_salt("title").auto_shrink(false).content_margin(20);
        area.show(&mut ui.new_child(UiBuilder::new().max_rect(column)), |ui| title(is_new, ui, hud));
    }
    let area = scrolling().id_salt("packs").auto_shrink(false).content_margin(20);
    area.show(&mut ui.new_child(UiBuilder::new().max_rect(shelves)), |ui| {
        if is_tall {
            title(is_new, ui, hud);
            ui.add_space(12.0);
        }
        contents(ui, hud);
    });
}

fn title(is_new: bool, ui: &mut Ui, hud: &mut Hud) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 76.0));
    let logo = Rect::from_min_size(rect.min, vec2(76.0, 76.0));
    thumbnails::picture(ui, logo, "logo", |side| art::stack(&[(Art::ROBOT, 1)], side));
    ui.painter().text(
        logo.right_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
        "Parbot",
        theme::bold(48.0),
        hud.palette.text,
    );
    hud.text(ui, say!("tagline"), Type::Body, hud.palette.muted);
    ui.add_space(6.0);
    hud.buttons(
        ui,
        vec![vec![Button::new(MAIN).labelled(say!(if is_new { "play" } else { "continue" })), DAILY.into()]],
    );
    let files: &[Verb] = if ABILITIES.has_folders { &[OPEN_FOLDER] } else { &[IMPORT, EXPORT] };
    let own = [&[NEW, PASTE, OPEN], files].concat();
    let sections: [(&str, &[Verb]); 2] = [("endless", &ENDLESS), ("your-levels", &own)];
    for (heading, verbs) in sections {
        ui.add_space(6.0);
        hud.heading(ui, say!(heading));
        hud.buttons(ui, vec![group(verbs)]);
    }
    ui.add_space(6.0);
    ui.separator();
    hud.buttons(ui, vec![group(&[SETTINGS, HELP, if ABILITIES.can_quit { QUIT } else { FULL_SCREEN }])]);
}
