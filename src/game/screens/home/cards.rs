//! Draws packs and drafts as grids of cards. A level's card shows its board, its name and its stars.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Id, Pos2, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::menu::Discard;
use crate::game::profile::Results;
use crate::game::screens::editor::OpenDraft;
use crate::game::screens::packs::ShowPack;
use crate::game::shell::{GoTo, OpenLevel};
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::{Hud, ShowFault, buttons, icons, label, scores, surface, thumbnails};
use crate::level::pack::{Home, Pack};
use crate::level::{Key, Level, ReadError, code};
use crate::store::drafts::Drafts;
use crate::text::{Phrase, level_name, say};

/// The least width of a card.
const MIN_CARD_WIDTH: f32 = 140.0;
/// A card's picture grows taller with the card's width, up to this width.
const MAX_CARD_WIDTH: f32 = 204.0;
/// The height under a card's picture for its name and stars.
const CAPTION_HEIGHT: f32 = 62.0;

/// Lays out `count` cards in a grid, and calls `card` with the index and rectangle of each that is in or near
/// view.
fn grid(ui: &mut Ui, count: usize, mut card: impl FnMut(&mut Ui, usize, Rect)) {
    let width = ui.available_width() + GAP;
    let fit = (width / (MIN_CARD_WIDTH + GAP)) as usize;
    // A built-in pack has eight levels, so it gets two full rows of four if those fit.
    let across = if fit >= 4 && count == 8 { 4 } else { fit.clamp(1, 8) };
    let side = (width / across as f32).floor();
    let step = vec2(side, side.min(MAX_CARD_WIDTH) - GAP + CAPTION_HEIGHT);
    let (_, all) = ui.allocate_space(vec2(width - GAP, step.y * count.div_ceil(across) as f32 + GAP));
    for index in 0..count {
        let rect = Rect::from_min_size(
            all.min + step * vec2((index % across) as f32, (index / across) as f32),
            step - vec2(GAP, GAP),
        );
        // Cards just out of view are still added, so that the arrow keys can move the focus to them.
        if ui.clip_rect().expand(2.0 * step.y).intersects(rect) {
            card(ui, index, rect);
        }
    }
}

/// Adds a flat clickable background. `label` is what a screen reader calls it.
fn clickable_background(
    ui: &mut Ui,
    hud: &Hud,
    rect: Rect,
    id: impl std::hash::Hash + std::fmt::Debug,
    label: Phrase,
) -> Response {
    let response = ui.interact(rect, ui.id().with(id), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hud.say(label.clone())));
    surface::flat(ui, hud, &response, rect, 16, hud.palette.panel);
    response
}

/// Draws a level's board and name on its card, and returns the strip that is left under them.
fn board_and_name(ui: &mut Ui, hud: &Hud, rect: Rect, (level, key): (&Level, &Key), name: Phrase) -> Rect {
    let picture =
        rect.with_max_y(rect.bottom() - CAPTION_HEIGHT).shrink2(vec2(10.0, 5.0)).translate(vec2(0.0, 6.0));
    thumbnails::level(ui, picture, level, key, hud.colours.theme);
    let name =
        label::fitted(ui, hud, name, TextKind::Strong.font(), 12.0, hud.palette.text, rect.width() - 16.0);
    ui.painter().galley(
        pos2(rect.center().x, rect.bottom() - CAPTION_HEIGHT + 19.0) - name.size() / 2.0,
        name,
        hud.palette.text,
    );
    rect.shrink(8.0).with_min_y(rect.bottom() - 28.0)
}

/// Draws a star and the count of stars earned out of `count`, right-aligned at `right`. Returns the x of the
/// left edge.
pub fn star_total((earned, count): (usize, usize), right: Pos2, ui: &Ui, hud: &Hud) -> f32 {
    let words = hud.say(say!("stars-of", earned = earned, count = count));
    let used =
        ui.painter().text(right, Align2::RIGHT_CENTER, &words, TextKind::Strong.font(), hud.palette.text);
    label::describe(ui, used, right.y as i32, words);
    scores::paint_stars(ui, hud, used.left_center() - vec2(27.0, 0.0), 21.0, 1, 1);
    used.left() - 27.0
}

/// Draws a pack's heading and its levels' cards. A user's pack also gets a button that opens the pack's own
/// page.
pub fn pack(pack: &Arc<Pack>, title: Phrase, results: &Results, ui: &mut Ui, hud: &mut Hud) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    if pack.is_several() && !matches!(pack.home, Home::BuiltIn(_) | Home::Nowhere) {
        let (rest, button) = row.split_left_right_at_x(row.right() - 116.0);
        if buttons::for_item(ui, hud, button, None, say!("open-pack"), true) {
            hud.act(ShowPack(pack.home.clone()));
        }
        row = rest.with_max_x(rest.right() - GAP);
    }
    let right = star_total(results.stars_in(pack), row.right_center(), ui, hud);
    let title =
        label::wrapped(ui, hud, title, TextKind::Title, hud.palette.text, right - row.left() - GAP, 1);
    label::paint(ui, hud, row.with_max_x(row.left() + title.size().x), title);
    grid(ui, pack.slots.len(), |ui, index, rect| match &pack.slots[index].content {
        Err(error) => faulty(error, index, rect, ui, hud),
        Ok((level, key)) => {
            let best = results.best(level, key);
            let name = level_name(&pack.home, level);
            let stars = best.map_or(0, |best| best.star_count());
            let label = say!("two-parts", first = name.clone(), second = say!("stars", count = stars));
            if clickable_background(ui, hud, rect, index, label).clicked()
                && let Some(level) = OpenLevel::of(pack, index)
            {
                hud.act(GoTo(Box::new(level)));
            }
            let line = board_and_name(ui, hud, rect, (level, key), name);
            scores::paint_stars(ui, hud, line.center() - vec2(24.0, 0.0), 16.0, stars, 3);
            if best.is_some_and(|best| best.assisted) {
                scores::mark_assisted(ui, hud, line.center() + vec2(38.0, 0.0));
            }
        }
    });
}

/// Draws the card of a file that could not be read, which shows the error and its position.
fn faulty(error: &ReadError, index: usize, rect: Rect, ui: &mut Ui, hud: &mut Hud) {
    let file = std::path::Path::new(error.origin()).file_name().unwrap_or_default().to_string_lossy();
    let place =
        error.position().map_or_else(|| file.to_string(), |(line, column)| format!("{file}:{line}:{column}"));
    if clickable_background(ui, hud, rect, index, say!("two-parts", first = &place, second = error.fault()))
        .clicked()
    {
        hud.act(ShowFault(error.clone()));
    }
    let (inner, loss) = (rect.shrink(8.0), hud.palette.loss);
    ui.painter().text(inner.min, Align2::LEFT_TOP, icons::WARNING, TextKind::Title.font(), loss);
    ui.painter().galley(
        inner.min + vec2(0.0, 28.0),
        label::wrapped(ui, hud, error.fault().into(), TextKind::Small, loss, inner.width(), 4),
        loss,
    );
    let place = label::wrapped(ui, hud, place.into(), TextKind::Small, hud.palette.text, inner.width(), 2);
    ui.painter().galley(inner.left_bottom() - vec2(0.0, place.size().y), place, hud.palette.text);
}

/// Draws the editor's drafts, newest first, each with a button that discards it.
pub fn drafts(drafts: &Drafts, ui: &mut Ui, hud: &mut Hud) {
    let drafts: Vec<_> = drafts.0.iter().rev().collect();
    if drafts.is_empty() {
        return;
    }
    label::show(ui, hud, say!("drafts"), TextKind::Title, hud.palette.text);
    grid(ui, drafts.len(), |ui, index, rect| {
        let (&id, draft) = drafts[index];
        let decode = || code::read(&draft.code).ok().map(|read| (read.level.key(), read.level));
        let decoded =
            ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(&draft.code), decode).clone());
        let Some((key, level)) = decoded else { return };
        if clickable_background(ui, hud, rect, id, level_name(&Home::Nowhere, &level)).clicked() {
            hud.act(OpenDraft(id));
        }
        board_and_name(ui, hud, rect, (&level, &key), level_name(&Home::Nowhere, &level));
        let bin = Rect::from_min_size(rect.right_top() - vec2(TARGET, 0.0), vec2(TARGET, TARGET));
        if clickable_background(ui, hud, bin, (id, "discard"), say!("discard")).clicked() {
            hud.act(Discard { id, confirmed: None });
        }
        ui.painter().text(
            bin.center(),
            Align2::CENTER_CENTER,
            icons::TRASH,
            TextKind::Body.font(),
            hud.palette.loss,
        );
    });
}
