//! Draws a chapter's card, which has a picture, the chapter's name and stars, and a path with a button for
//! each level.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::cards;
use crate::game::palette::{Colours, colour};
use crate::game::profile::Results;
use crate::game::shell::{GoTo, OpenLevel};
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::game::ui::{Hud, glyphs, label, scores, surface, thumbnails};
use crate::level::pack::Pack;
use crate::picture::art::{self, Art};
use crate::picture::{self, Location};
use crate::store::progress::Best;
use crate::text::{level_name, pack_name, say};

/// The height of the card's title.
const TITLE: f32 = 48.0;
/// The height of a row of levels, with the stars under them.
const ROW: f32 = 72.0;
/// The least width that a level needs on the path. If one row cannot give that, the path takes two.
const MIN_LEVEL_WIDTH: f32 = 52.0;

/// Draws the card of the chapter `pack`. `upcoming` is the level that Continue opens, which is marked by the
/// robot.
pub fn show(pack: &Arc<Pack>, upcoming: Option<&OpenLevel>, results: &Results, ui: &mut Ui, hud: &mut Hud) {
    let (width, count) = (ui.available_width(), pack.slots.len());
    let (margin, picture) = if width > 560.0 { (20.0, 140.0) } else { (12.0, width * 0.25) };
    let path_width = width - picture - 3.0 * margin;
    let rows = if path_width >= MIN_LEVEL_WIDTH * count as f32 { 1 } else { 2 };
    let (_, card) = ui.allocate_space(vec2(width, TITLE + ROW * rows as f32 + 22.0));
    // Cards far out of view are skipped. Those just out of view are still added, so that the arrow keys can
    // move the focus to them.
    if !ui.clip_rect().expand(2.0 * card.height()).intersects(card) {
        return;
    }

    let colours =
        Colours::of(Location::of_chapter(&pack.home).unwrap_or(Location::WORKSHOP), hud.colours.theme);
    let (scenery, top) = (colours.scenery, card.with_max_y(card.bottom() - 6.0));
    let edge = if colours.on_backdrop.edge.a() > 0 {
        colours.on_backdrop.edge
    } else {
        colour(scenery.glow.mixed(scenery.wall, 0.5))
    };
    ui.painter().rect_filled(card, 22, colour(scenery.ground.mixed(scenery.front, 0.15)));
    ui.painter().rect(top, 22, colour(scenery.glow), (1.5, edge), StrokeKind::Inside);
    let inner = top.shrink2(vec2(margin, 8.0));
    let (side, path) = inner.split_left_right_at_x(inner.left() + picture + margin);
    let title = if rows == 1 { path } else { inner }.with_max_y(inner.top() + TITLE);
    let side = side.with_max_x(side.left() + picture).with_min_y(if rows == 1 {
        side.top()
    } else {
        title.bottom()
    });
    thumbnails::picture(ui, side, (scenery, "chapter"), |side| {
        picture::close_up(&pack.levels().last()?.0.setup, scenery, side)
    });
    hud.in_palette(colours.on_backdrop, |hud| {
        let right = cards::star_total(results.stars_in(pack), title.right_center(), ui, hud);
        let name = label::fitted(
            ui,
            hud,
            pack_name(pack),
            bold(21.0),
            15.0,
            hud.palette.text,
            right - title.left() - 10.0,
        );
        label::paint(ui, hud, title.with_max_x(title.left() + name.size().x), name);
        let here = upcoming.filter(|open| *open.home() == pack.home).map(OpenLevel::index);
        levels(pack, &level_centres(path.with_min_y(title.bottom()), count, rows), here, results, ui, hud);
    });
}

/// The centre of each level's button. The first row runs left to right, and the second runs back.
fn level_centres(room: Rect, count: usize, rows: usize) -> Vec<Pos2> {
    let across = count.div_ceil(rows).max(2);
    let bend = if rows > 1 { 7.0 } else { 0.0 };
    let pitch = (room.width() - TARGET - bend) / (across - 1) as f32;
    let centre = |index: usize| {
        let (row, along) = (index / across, index % across);
        let column = if row.is_multiple_of(2) { along } else { across - 1 - along };
        (room.min + Vec2::splat(TARGET / 2.0) + vec2(pitch * column as f32, ROW * row as f32 + 2.0)).round()
    };
    (0..count).map(centre).collect()
}

/// Draws the path and the levels' buttons. `here` is the index of the level on which the robot stands.
fn levels(
    pack: &Arc<Pack>,
    centres: &[Pos2],
    here: Option<usize>,
    results: &Results,
    ui: &Ui,
    hud: &mut Hud,
) {
    let palette = hud.palette;
    let bests: Vec<Option<Best>> = pack.levels().map(|(level, key)| results.best(level, key)).collect();
    for (pair, best) in centres.windows(2).zip(&bests) {
        let stroke = Stroke::new(6.0, if best.is_some() { palette.accent } else { palette.panel });
        // From one row to the next, the path swings out to the right, to miss the stars under the button.
        let out = vec2(if pair[0].y == pair[1].y { 0.0 } else { TARGET / 2.0 + 6.0 }, 0.0);
        let bend = [pair[0], pair[0] + out, pair[1] + out, pair[1]];
        glyphs::line(ui.painter(), &bend, stroke);
    }
    for (index, ((level, _), best)) in pack.levels().zip(bests).enumerate() {
        let rect = Rect::from_center_size(centres[index], Vec2::splat(TARGET));
        let response = ui.interact(rect, ui.id().with(index), Sense::click());
        let (name, stars) = (level_name(&pack.home, level), best.map_or(0, |best| best.star_count()));
        let mut words = name.clone();
        let mut label = say!("two-parts", first = name, second = say!("stars", count = stars));
        if best.is_some_and(|best| best.assisted) {
            words = say!("two-parts", first = words, second = say!("assisted"));
            label = say!("two-parts", first = label, second = say!("assisted"));
        }
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hud.say(label.clone())));
        if response.clicked()
            && let Some(level) = OpenLevel::of(pack, index)
        {
            hud.act(GoTo(Box::new(level)));
        }

        if here == Some(index) {
            surface::flat(ui, hud, &response, rect.expand(7.0), u8::MAX, palette.line);
            thumbnails::picture(ui, rect.expand(5.0), "here", |side| art::stack(&[(Art::ROBOT, 1)], side));
        } else {
            let unwon = palette.button.lerp_to_gamma(palette.line, 0.4);
            let (fill, ink) =
                if best.is_some() { (palette.tile, palette.on_accent) } else { (unwon, palette.text) };
            let top = surface::raised(ui, hud, &response, fill);
            ui.painter().text(top.center(), Align2::CENTER_CENTER, index + 1, bold(18.0), ink);
        }
        if let Some(best) = best {
            let left = pos2(rect.center().x - 22.5, rect.bottom() + 14.0);
            scores::paint_stars(ui, hud, left, 15.0, stars, 3);
            if best.assisted {
                scores::mark_assisted(ui, hud, rect.right_top());
            }
        }
        if !hud.is_touch && (response.hovered() || response.has_focus()) {
            surface::tooltip(
                ui,
                hud,
                rect,
                label::wrapped(ui, hud, words, TextKind::Strong, hud.colours.on_card.text, 300.0, 1),
            );
        }
    }
}
