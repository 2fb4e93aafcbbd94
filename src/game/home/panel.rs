//! The layout of each page of the home screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Margin, Rect, Ui, UiBuilder, pos2, vec2};

use super::front::{self, Onward};
use super::menu::{NEW, upcoming};
use super::page::{Page, SANDBOXES, WORKSHOP};
use super::{cards, chapters};
use crate::game::daily::Diary;
use crate::game::ending::{CREDITS, Ending};
use crate::game::endless::ENDLESS;
use crate::game::packs::{EXPORT, IMPORT, OPEN, OPEN_FOLDER};
use crate::game::platform::{ABILITIES, Places};
use crate::game::profile::{Results, Shelves, Stored};
use crate::game::shell::{BACK, InSight, OpenLevel, PASTE, Verb, pack_name};
use crate::game::ui::theme::{TARGET, Type, bold};
use crate::game::ui::{AddPanel, Button, Hud, MENU, Panels, group, icons, scrolling};
use crate::level::campaign::{self, Course};
use crate::level::pack::Home;
use crate::store::drafts::Drafts;
use crate::store::resume::{Bookmark, Resume};
use crate::text::{Phrase, say};

/// The widest that a page gets, and the width from which the title stands beside the chapters.
const WIDEST: f32 = 1240.0;
const TWO_COLUMNS: f32 = 720.0;

pub fn plugin(app: &mut App) {
    app.add_panel((front_page, sandboxes, workshop));
}

/// The part of the window that a page has.
fn page_rect(ui: &Ui) -> Rect {
    let window = ui.max_rect();
    let margin = if window.width() < 1000.0 { 0.0 } else { 24.0 };
    Rect::from_center_size(
        window.center(),
        vec2((window.width() - 2.0 * margin).min(WIDEST), window.height()),
    )
}

/// Puts the menu button on a bar, with a total of stars beside it, and gives the bar.
fn bar(stars: Option<(usize, usize)>, ui: &Ui, hud: &mut Hud) -> Rect {
    let window = ui.max_rect();
    let (height, side, margin) =
        if window.size().min_elem() < 660.0 { (56.0, TARGET, 8.0) } else { (74.0, 48.0, 20.0) };
    let bar = window.with_max_y(window.top() + height).shrink2(vec2(margin, (height - side) / 2.0));
    let menu = bar.with_min_x(bar.right() - side);
    hud.disc(ui, &Button::new(MENU).icon(icons::LIST), menu);
    if let Some(stars) = stars {
        cards::total(stars, menu.left_center() - vec2(16.0, 0.0), ui, hud);
    }
    bar
}

fn column(rect: Rect, name: &str, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin { left: 14, right: 14, top: 4, bottom: 20 };
    let area = scrolling().id_salt(name).auto_shrink(false).content_margin(margin);
    area.show(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect)), contents);
}

/// Where Continue leads, if that is outside the chapters.
fn elsewhere(bookmark: &Bookmark) -> Phrase {
    match (&bookmark.home, bookmark.endless) {
        (_, Some(_)) => ENDLESS.into(),
        (Home::Nowhere, None) => say!("unfinished-run"),
        (Home::Daily(date), None) => say!("daily-name", date = date.to_string()),
        (home @ (Home::Path(_) | Home::BuiltIn(_)), None) => pack_name(home),
    }
}

fn front_page(
    screen: Single<(Entity, &Page), With<InSight>>,
    resume: Res<Stored<Resume>>,
    results: Results,
    diary: Diary,
    mut panels: Panels,
) {
    let (screen, Page::Chapters) = *screen else { return };
    let upcoming = upcoming(&resume, &results);
    let is_new = resume.last.is_none() && results.is_empty();
    let place = |open: &OpenLevel| {
        say!("level-in-pack", pack = pack_name(open.home()), number = open.index() + 1, name = open.name())
    };
    let onward = Onward {
        label: say!(if is_new { "play" } else { "continue" }),
        level: upcoming.as_ref().map(place).or_else(|| resume.last.as_ref().map(elsewhere)),
    };
    let totals = campaign::packs().iter().map(|pack| results.stars_in(pack));
    let stars = totals.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
    let list = |ui: &mut Ui, hud: &mut Hud| {
        ui.spacing_mut().item_spacing.y = 14.0;
        let course = |course: Course, ui: &mut Ui, hud: &mut Hud| {
            for pack in course.packs() {
                ui.push_id(&pack.home, |ui| chapters::show(pack, upcoming.as_ref(), &results, ui, hud));
            }
        };
        course(Course::Main, ui, hud);
        match Ending::earned(&results) {
            Ending::NotYet => {}
            Ending::Reached => front::way_in(CREDITS, say!("finale"), say!("about-finale"), ui, hud),
            Ending::Perfect => front::way_in(CREDITS, say!("perfect-title"), say!("about-finale"), ui, hud),
        }
        ui.add_space(10.0);
        hud.text(ui, say!("side-course"), Type::Title, hud.palette.text);
        ui.add_space(-12.0);
        hud.text(ui, say!("about-side-course"), Type::Body, hud.palette.muted);
        course(Course::Side, ui, hud);
    };
    panels.show(screen, |ui, hud| {
        let page = page_rect(ui);
        let top = page.top() + if page.size().min_elem() < 660.0 { 56.0 } else { 78.0 };
        if page.width() < TWO_COLUMNS {
            column(page.with_min_y(top), "all", ui, |ui| {
                front::show(onward, &diary, ui, hud);
                ui.add_space(10.0);
                list(ui, hud);
            });
        } else {
            let (left, right) =
                page.split_left_right_at_x(page.left() + (page.width() * 0.29).clamp(290.0, 360.0));
            let above = ((page.height() - 570.0) / 2.0).clamp(10.0, 120.0);
            column(left.with_min_y(page.top() + above), "title", ui, |ui| {
                front::show(onward, &diary, ui, hud);
            });
            column(right.with_min_y(top), "chapters", ui, |ui| list(ui, hud));
        }
        bar(Some(stars), ui, hud);
    });
}

/// A page with a way back, a title and a line about it.
fn inner_page(
    title: Verb,
    about: Phrase,
    ui: &mut Ui,
    hud: &mut Hud,
    contents: impl FnOnce(&mut Ui, &mut Hud),
) {
    hud.announce(title.into());
    let bar = bar(None, ui, hud);
    let back = bar.with_max_x(bar.left() + bar.height());
    hud.disc(ui, &Button::new(BACK).icon(icons::CARET_LEFT), back);
    let at = pos2(back.right() + 14.0, back.center().y);
    let used = ui.painter().text(at, Align2::LEFT_CENTER, hud.say(title), bold(23.0), hud.palette.text);
    hud.describe(ui, used, "title", hud.say(title));
    column(page_rect(ui).with_min_y(bar.bottom() + 8.0), title.id, ui, |ui| {
        hud.body(ui, about);
        contents(ui, hud);
    });
}

fn sandboxes(screen: Single<(Entity, &Page), With<InSight>>, results: Results, mut panels: Panels) {
    let (screen, Page::Sandboxes) = *screen else { return };
    panels.show(screen, |ui, hud| {
        inner_page(SANDBOXES, say!("sandboxes-help"), ui, hud, |ui, hud| {
            for pack in Course::Sandboxes.packs() {
                cards::pack(pack, false, &results, ui, hud);
            }
        });
    });
}

fn workshop(
    screen: Single<(Entity, &Page), With<InSight>>,
    shelves: Res<Shelves>,
    places: Res<Places>,
    drafts: Res<Stored<Drafts>>,
    results: Results,
    mut panels: Panels,
) {
    let (screen, Page::Workshop) = *screen else { return };
    let loose = places.levels.clone().map(Home::Path);
    panels.show(screen, |ui, hud| {
        inner_page(WORKSHOP, say!("workshop-help"), ui, hud, |ui, hud| {
            let files: &[Verb] =
                if ABILITIES.has_folders { &[OPEN_FOLDER, IMPORT, EXPORT] } else { &[IMPORT, EXPORT] };
            let buttons = [vec![Button::new(NEW).bright()], group(&[OPEN, PASTE]), group(files)].concat();
            let placed = hud.place_buttons(ui, vec![buttons], ui.available_width());
            ui.add_space(6.0);
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), placed.height));
            let corner = row.min - vec2(placed.indent(), 0.0);
            hud.show_placed(ui, placed, corner);
            ui.add_space(8.0);
            cards::drafts(&drafts, ui, hud);
            for (index, pack) in
                shelves.packs().enumerate().filter(|(_, pack)| !matches!(pack.home, Home::BuiltIn(_)))
            {
                let is_loose = loose.as_ref() == Some(&pack.home);
                ui.push_id(index, |ui| cards::pack(pack, is_loose, &results, ui, hud));
            }
            if ABILITIES.is_a_page {
                hud.small(ui, say!("storage-at-risk"));
            }
            if ABILITIES.has_folders
                && let Some(folder) = &places.levels
            {
                hud.small(ui, say!("levels-folder", folder = folder.display().to_string()));
            }
        });
    });
}
