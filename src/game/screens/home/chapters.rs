//! Draws a chapter's card, which has a picture, the chapter's name and stars, and a path with a button for
//! each level. Optional levels have round buttons, on a dashed branch of the path.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::cards;
use super::chapter_layout::{ChapterLayout, SWING};
use crate::game::palette::{Colours, colour};
use crate::game::profile::Results;
use crate::game::shell::{GoTo, OpenLevel};
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::game::ui::{Hud, glyphs, label, scores, surface, thumbnails};
use crate::level::campaign;
use crate::level::pack::Pack;
use crate::picture::art::{self, Art};
use crate::picture::{self, Location};
use crate::store::progress::Best;
use crate::text::{level_name, pack_name, say};

/// Draws the card of the chapter `pack`, and returns its rectangle. `here` is the index of the level that Continue
/// opens, if it is in this chapter. The robot stands on it.
pub fn show(pack: &Arc<Pack>, here: Option<usize>, results: &Results, ui: &mut Ui, hud: &mut Hud) -> Rect {
    let required = campaign::required_count(pack);
    let layout = ChapterLayout::new(ui.available_width(), required, pack.slots.len() - required);
    let (_, card) = ui.allocate_space(vec2(ui.available_width(), layout.height));
    // Cards far out of view are skipped. Those just out of view are still added, so that the arrow keys can
    // move the focus to them.
    if !ui.clip_rect().expand(2.0 * card.height()).intersects(card) {
        return card;
    }
    let ChapterLayout { title, picture, centres, .. } = layout.moved(card.min.to_vec2());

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
    if let Some(picture) = picture {
        thumbnails::picture(ui, picture, (scenery, "chapter"), |side| {
            let setup = &pack.levels().last()?.0.setup;
            // A close-up leaves out the robots, and they are what a chapter with several of them is about.
            if setup.starts().count() > 1 {
                picture::thumbnail(setup, scenery, side)
            } else {
                picture::close_up(setup, scenery, side)
            }
        });
    }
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
        branch(&centres, required, card.left() + 14.0, ui, hud);
        levels(pack, &centres, here, results, ui, hud);
    });
    card
}

/// Draws the dashed line that leads from the main path through the optional levels, and the words beside it. The
/// first `required` of `centres` are on the main path, and the words stay to the right of `left`.
fn branch(centres: &[Pos2], required: usize, left: f32, ui: &Ui, hud: &Hud) {
    let (path, optional) = centres.split_at(required);
    let (Some(first), Some(&last), [one, two, ..]) = (optional.first(), optional.last(), path) else {
        return;
    };
    // The branch leaves the path halfway between two levels, where it misses their stars.
    let fork = pos2(first.x - (two.x - one.x) / 2.0, one.y);
    let stroke = Stroke::new(3.0, hud.palette.muted.gamma_multiply(0.6));
    ui.painter().extend(Shape::dashed_line(&[fork, pos2(fork.x, first.y), last], stroke, 6.0, 5.0));
    let width = fork.x - 10.0 - left.max(one.x - TARGET / 2.0);
    let words =
        label::wrapped(ui, hud, say!("optional-levels"), TextKind::Small, hud.palette.muted, width, 3);
    let place = Align2::RIGHT_CENTER.anchor_size(pos2(fork.x - 10.0, first.y), words.size());
    label::paint(ui, hud, place, words);
}

/// Draws the main path and the levels' buttons. `here` is the index of the level on which the robot stands.
fn levels(
    pack: &Arc<Pack>,
    centres: &[Pos2],
    here: Option<usize>,
    results: &Results,
    ui: &Ui,
    hud: &mut Hud,
) {
    let (palette, required) = (hud.palette, campaign::required_count(pack));
    let bests: Vec<Option<Best>> = pack.levels().map(|(level, key)| results.best(level, key)).collect();
    for (pair, best) in centres[..required].windows(2).zip(&bests) {
        let stroke = Stroke::new(6.0, if best.is_some() { palette.accent } else { palette.panel });
        // From one row to the next, the path swings out to the right, to miss the stars under the button.
        let out = vec2(if pair[0].y == pair[1].y { 0.0 } else { TARGET / 2.0 + SWING - 1.0 }, 0.0);
        let bend = [pair[0], pair[0] + out, pair[1] + out, pair[1]];
        glyphs::line(ui.painter(), &bend, stroke);
    }
    for (index, ((level, _), best)) in pack.levels().zip(bests).enumerate() {
        let rect = Rect::from_center_size(centres[index], Vec2::splat(TARGET));
        let response = ui.interact(rect, ui.id().with(index), Sense::click());
        let (name, stars) = (level_name(&pack.home, level), best.map_or(0, |best| best.star_count()));
        let mut words = name.clone();
        let mut label = say!("two-parts", first = name, second = say!("stars", count = stars));
        if index >= required {
            label = say!("two-parts", first = label, second = say!("optional"));
        }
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
            let top = if index < required {
                surface::raised(ui, hud, &response, fill)
            } else {
                surface::flat(ui, hud, &response, rect.shrink(2.0), u8::MAX, fill);
                rect
            };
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
