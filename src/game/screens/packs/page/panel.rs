//! Lays out a pack's page: its levels, with its summary beside them or, in a narrow window, above them.

use bevy::prelude::*;

use super::{levels, summary};
use crate::game::screens::packs::cards::Cards;
use crate::game::screens::packs::shown_pack::ShownPack;
use crate::game::shell::{InSight, Lobby};
use crate::game::ui::{AddPanel, Panels, page};

/// The least width of a window in which the summary has a column of its own.
const TWO_COLUMNS: f32 = 800.0;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<Entity, (With<Lobby>, With<InSight>)>,
    shown: ShownPack,
    cards: Cards,
    mut panels: Panels,
) {
    let Some(pack) = shown.get() else { return };
    let title = shown.known_packs.name(pack);
    panels.show(*screen, |ui, hud| {
        let (name, top) = (hud.say(title.clone()), page::title_bar(ui, hud, title));
        let body = page::rect(ui, page::MAX_WIDTH).with_min_y(top);
        if body.width() < TWO_COLUMNS {
            return page::column(body, &name, ui, |ui| {
                summary::show(pack, &cards, false, ui, hud);
                levels::show(pack, &cards, ui, hud);
            });
        }
        let (left, right) = body.split_left_right_at_x(body.right() - 330.0);
        page::column(left, &name, ui, |ui| levels::show(pack, &cards, ui, hud));
        page::column(right, "summary", ui, |ui| summary::show(pack, &cards, true, ui, hud));
    });
}
