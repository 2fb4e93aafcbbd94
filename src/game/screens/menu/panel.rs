//! The menu's layout: the title and its buttons, beside or above the packs.

use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::cards;
use crate::game::hud::buttons::{Button, group};
use crate::game::hud::theme::{self, Type};
use crate::game::hud::widgets::scrolling;
use crate::game::hud::{Hud, thumbnails};
use crate::game::platform::IS_WEB;
use crate::game::verb::Verb;
use crate::picture::art::{self, Art};
use crate::text::say;

const COLUMN: f32 = 316.0;

pub fn show(ui: &mut Ui, hud: &mut Hud) {
    let window = ui.max_rect();
    ui.painter().rect_filled(window, 0, hud.palette.ground);
    let is_tall = window.width() < 720.0;
    let (column, shelves) =
        window.split_left_right_at_x(if is_tall { window.left() } else { window.left() + COLUMN });
    if !is_tall {
        ui.painter().rect_filled(column, 0, hud.palette.panel);
        let area = scrolling().id_salt("title").auto_shrink(false).content_margin(20);
        area.show(&mut ui.new_child(UiBuilder::new().max_rect(column)), |ui| title(ui, hud));
    }
    let area = scrolling().id_salt("packs").auto_shrink(false).content_margin(20);
    area.show(&mut ui.new_child(UiBuilder::new().max_rect(shelves)), |ui| {
        if is_tall {
            title(ui, hud);
            ui.add_space(12.0);
        }
        let profile = &hud.cx.profile;
        cards::drafts(ui, hud);
        let opened =
            hud.cx.opened.iter().filter(|pack| profile.shelves.iter().all(|shelf| shelf.home != pack.home));
        for (index, pack) in opened.chain(profile.packs()).enumerate() {
            ui.push_id(index, |ui| cards::pack(pack, ui, hud));
        }
        profile
            .levels
            .iter()
            .filter(|_| !IS_WEB)
            .for_each(|folder| hud.small(ui, say!("levels-folder", folder = folder.display().to_string())));
    });
}

fn title(ui: &mut Ui, hud: &mut Hud) {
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
    let is_new = hud.cx.profile.resume.last.is_none() && hud.cx.profile.progress.0.is_empty();
    hud.buttons(
        ui,
        vec![vec![
            Button::new(Verb::Main).labelled(say!(if is_new { "play" } else { "continue" })),
            Verb::Daily.into(),
        ]],
    );
    let files: &[Verb] = if IS_WEB { &[Verb::Import, Verb::Export] } else { &[Verb::OpenFolder] };
    let own = [&[Verb::New, Verb::Paste, Verb::Open], files].concat();
    let sections: [(&str, &[Verb]); 2] = [("endless", &Verb::ENDLESS), ("your-levels", &own)];
    for (heading, verbs) in sections {
        ui.add_space(6.0);
        hud.heading(ui, say!(heading));
        hud.buttons(ui, vec![group(verbs)]);
    }
    ui.add_space(6.0);
    ui.separator();
    hud.buttons(
        ui,
        vec![group(&[Verb::Settings, Verb::Help, if IS_WEB { Verb::FullScreen } else { Verb::Quit }])],
    );
}
