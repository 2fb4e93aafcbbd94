//! Draws packs and drafts as grids of cards.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Id, Pos2, Sense, Ui, UiBuilder, vec2};

use super::menu::Discard;
use crate::game::screens::editor::OpenDraft;
use crate::game::screens::packs::ShowPack;
use crate::game::screens::packs::cards::{Card, Cards, ON_A_PAGE, grid};
use crate::game::shell::{GoTo, OpenLevel};
use crate::game::ui::theme::{GAP, TARGET, TextKind};
use crate::game::ui::{Hud, ShowFault, buttons, icons, label, scores};
use crate::level::code;
use crate::level::pack::{Home, Pack};
use crate::store::drafts::Drafts;
use crate::text::{Phrase, say};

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
pub fn pack(pack: &Arc<Pack>, title: Phrase, cards: &Cards, ui: &mut Ui, hud: &mut Hud) {
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    if pack.is_several() && !matches!(pack.home, Home::BuiltIn(_) | Home::Nowhere) {
        let (rest, button) = row.split_left_right_at_x(row.right() - 116.0);
        if buttons::for_item(ui, hud, button, None, say!("open-pack"), true) {
            hud.act(ShowPack(pack.home.clone()));
        }
        row = rest.with_max_x(rest.right() - GAP);
    }
    let right = star_total(cards.results.stars_in(pack), row.right_center(), ui, hud);
    let title =
        label::wrapped(ui, hud, title, TextKind::Title, hud.palette.text, right - row.left() - GAP, 1);
    label::paint(ui, hud, row.with_max_x(row.left() + title.size().x), title);
    grid(ui, pack.slots.len(), ON_A_PAGE, |ui, index, rect| {
        let ui = &ui.new_child(UiBuilder::new().id(ui.id().with(index)).max_rect(rect));
        if !cards.of(pack, index).show(rect, Sense::click(), ui, hud).clicked() {
            return;
        }
        if let Some(level) = OpenLevel::of(pack, index) {
            hud.act(GoTo(Box::new(level)));
        } else if let Err(error) = &pack.slots[index].content {
            hud.act(ShowFault(error.clone()));
        }
    });
}

/// Draws the editor's drafts, newest first, each with a button that discards it.
pub fn drafts(drafts: &Drafts, ui: &mut Ui, hud: &mut Hud) {
    let drafts: Vec<_> = drafts.0.iter().rev().collect();
    if drafts.is_empty() {
        return;
    }
    label::show(ui, hud, say!("drafts"), TextKind::Title, hud.palette.text);
    grid(ui, drafts.len(), ON_A_PAGE, |ui, index, rect| {
        let (&id, draft) = drafts[index];
        let decode = || code::read(&draft.code).ok().map(|read| (read.level.key(), read.level));
        let decoded =
            ui.data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(&draft.code), decode).clone());
        let Some((key, level)) = decoded else { return };
        let ui = &ui.new_child(UiBuilder::new().id(ui.id().with(("draft", id))).max_rect(rect));
        let mut card = Card::plain(&level, &key);
        card.shows_stars = false;
        card.button_room = TARGET + GAP;
        if card.show(rect, Sense::click(), ui, hud).clicked() {
            hud.act(OpenDraft(id));
        }
        let bin = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(TARGET, TARGET), rect.shrink(5.0));
        if buttons::for_item(ui, hud, bin, Some(icons::TRASH), say!("discard"), true) {
            hud.act(Discard { id, confirmed: None });
        }
    });
}
