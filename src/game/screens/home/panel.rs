//! The layout of each page of the home screen.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Id, Ui, vec2};

use super::front::{self, MainButton};
use super::menu::{JUDGES_SAMPLE, upcoming};
use super::page::{Page, SANDBOXES};
use super::{cards, chapters};
use crate::game::profile::{KnownPacks, Results, Stored};
use crate::game::screens::daily::DailyResults;
use crate::game::screens::ending::{CREDITS, Ending};
use crate::game::screens::endless::ENDLESS;
use crate::game::screens::packs::cards::Cards;
use crate::game::shell::{InSight, OpenLevel};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Hud, Panels, label, page};
use crate::level::Key;
use crate::level::campaign::{self, Course};
use crate::level::pack::Home;
use crate::store::resume::{Bookmark, Resume};
use crate::text::{Phrase, home_name, pack_name, say};

/// On a page at least this wide, the title and buttons stand beside the chapters instead of above them.
const TWO_COLUMNS: f32 = 720.0;

pub fn plugin(app: &mut App) {
    app.add_panel((front_page, sandboxes));
}

/// Names the place that Continue leads to, for when that is not a built-in level.
fn destination_name(bookmark: &Bookmark, known_packs: &KnownPacks) -> Phrase {
    match (&bookmark.home, bookmark.endless) {
        (_, Some(_)) => ENDLESS.into(),
        (Home::Nowhere, None) => say!("unfinished-run"),
        (Home::Daily(date), None) => say!("daily-name", date = date.to_string()),
        (home @ (Home::Path(_) | Home::BuiltIn(_) | Home::Received(_)), None) => {
            known_packs.find(home).map_or_else(|| home_name(home), |pack| known_packs.name(pack))
        }
    }
}

/// Whether `upcoming` has changed since the chapters were last drawn, or `None` if they never were. The list
/// scrolls only when it has, so that it otherwise stays where the player left it.
fn has_moved_on(ui: &Ui, upcoming: Option<&OpenLevel>) -> Option<bool> {
    let (id, now) = (Id::new("upcoming level"), upcoming.map(|open| open.key.clone()));
    let before: Option<Option<Key>> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, now.clone()));
    before.map(|before| before != now)
}

fn front_page(
    screen: Single<(Entity, &Page), With<InSight>>,
    resume: Res<Stored<Resume>>,
    results: Results,
    known_packs: Res<KnownPacks>,
    dailies: DailyResults,
    mut panels: Panels,
) {
    let (screen, Page::Chapters) = *screen else { return };
    let upcoming = upcoming(&resume, &results, &known_packs);
    let is_new = resume.last.is_none() && results.is_empty();
    let place = |open: &OpenLevel| {
        say!("level-in-pack", pack = pack_name(open.pack()), number = open.index() + 1, name = open.name())
    };
    let main = MainButton {
        label: say!(if is_new { "play" } else { "continue" }),
        level: upcoming
            .as_ref()
            .map(place)
            .or_else(|| resume.last.as_ref().map(|last| destination_name(last, &known_packs))),
    };
    let totals = campaign::packs().iter().map(|pack| results.stars_in(pack));
    let stars = totals.fold((0, 0), |sum, each| (sum.0 + each.0, sum.1 + each.1));
    let list = |ui: &mut Ui, hud: &mut Hud, scrolls_at_first: bool| {
        ui.spacing_mut().item_spacing.y = 14.0;
        let must_scroll = has_moved_on(ui, upcoming.as_ref()).unwrap_or(scrolls_at_first);
        let course = |course: Course, ui: &mut Ui, hud: &mut Hud| {
            for pack in course.packs() {
                let here = upcoming.as_ref().filter(|open| *open.home() == pack.home).map(OpenLevel::index);
                let card = ui.push_id(&pack.home, |ui| chapters::show(pack, here, &results, ui, hud)).inner;
                if must_scroll && here.is_some() && !ui.clip_rect().contains_rect(card) {
                    ui.scroll_to_rect(card, Some(Align::Center));
                }
            }
        };
        course(Course::Main, ui, hud);
        let finale_label = match Ending::earned(&results) {
            Ending::NotYet => None,
            Ending::Reached => Some(say!("finale")),
            Ending::Perfect => Some(say!("perfect-title")),
        };
        if let Some(finale_label) = finale_label {
            front::wide_button(CREDITS, finale_label, say!("about-finale"), ui, hud);
        }
        course_heading(say!("more-twins"), say!("about-more-twins"), ui, hud);
        course(Course::MoreTwins, ui, hud);
        course_heading(say!("side-course"), say!("about-side-course"), ui, hud);
        front::wide_button(JUDGES_SAMPLE, JUDGES_SAMPLE.into(), say!("about-judges-sample"), ui, hud);
        course(Course::WarmUp, ui, hud);
        course(Course::Side, ui, hud);
    };
    panels.show(screen, |ui, hud| {
        let page = page::rect(ui, page::MAX_WIDTH);
        let top = page.top() + if page.size().min_elem() < 660.0 { 56.0 } else { 78.0 };
        if page.width() < TWO_COLUMNS {
            page::column(page.with_min_y(top), "all", ui, |ui| {
                front::show(main, &dailies, ui, hud);
                ui.add_space(10.0);
                // In one column, scrolling would hide Continue, which is what a player who has just arrived wants.
                list(ui, hud, false);
            });
        } else {
            let (left, right) =
                page.split_left_right_at_x(page.left() + (page.width() * 0.29).clamp(290.0, 360.0));
            let above = ((page.height() - 664.0) / 2.0).clamp(10.0, 120.0);
            page::column(left.with_min_y(page.top() + above), "title", ui, |ui| {
                front::show(main, &dailies, ui, hud);
            });
            page::column(right.with_min_y(top), "chapters", ui, |ui| list(ui, hud, true));
        }
        let bar = page::top_bar(ui, hud);
        cards::star_total(stars, bar.right_center() - vec2(16.0, 0.0), ui, hud);
    });
}

fn course_heading(title: Phrase, about: Phrase, ui: &mut Ui, hud: &mut Hud) {
    ui.add_space(10.0);
    label::show(ui, hud, title, TextKind::Title, hud.palette.text);
    ui.add_space(-12.0);
    label::show(ui, hud, about, TextKind::Body, hud.palette.muted);
}

fn sandboxes(screen: Single<(Entity, &Page), With<InSight>>, facts: Cards, mut panels: Panels) {
    let (screen, Page::Sandboxes) = *screen else { return };
    panels.show(screen, |ui, hud| {
        page::show(ui, hud, SANDBOXES.into(), page::MAX_WIDTH, |ui, hud| {
            label::body(ui, hud, say!("sandboxes-help"));
            for pack in Course::Sandboxes.packs() {
                ui.push_id(&pack.home, |ui| cards::pack(pack, pack_name(pack), &facts, ui, hud));
            }
        });
    });
}
