//! Lays out a pack's page: its cover, its buttons, and a row for each level.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, pos2, vec2};

use super::actions::{COPY_TO_EDIT, NEW, REMOVE_PACK};
use crate::game::profile::Results;
use crate::game::screens::packs::editing::{COVER, ChangePacks, ShowLevelSheet};
use crate::game::screens::packs::grades::GRADE;
use crate::game::screens::packs::printing::PRINT;
use crate::game::screens::packs::shown_pack::ShownPack;
use crate::game::screens::share::{HAND_IN, SHARE};
use crate::game::shell::{GoTo, InSight, Lobby, MAIN, OpenLevel, REDO, UNDO};
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::game::ui::{
    AddPanel, Button, Hud, Panels, ShowFault, button_rows, buttons, callout, group, icons, label, page,
    scores, surface, thumbnails,
};
use crate::level::pack::{Pack, Slot};
use crate::text::{Phrase, level_name, say};
use crate::workshop::{LevelLocation, Operation};

const MAX_WIDTH: f32 = 860.0;
const ROW_HEIGHT: f32 = 68.0;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(
    screen: Single<Entity, (With<Lobby>, With<InSight>)>,
    shown: ShownPack,
    results: Results,
    mut panels: Panels,
) {
    let Some(pack) = shown.get() else { return };
    let is_editable = pack.folder().is_some();
    panels.show(*screen, |ui, hud| {
        page::show(ui, hud, shown.known_packs.name(pack), MAX_WIDTH, |ui, hud| {
            cover(pack, ui, hud);
            let play = Button::new(MAIN).labelled(say!("play"));
            let (top, bottom) = if is_editable {
                let new = if pack.slots.is_empty() { Button::new(NEW).bright() } else { Button::new(NEW) };
                (
                    [vec![play, new], group(&[COVER, SHARE, GRADE, PRINT])].concat(),
                    vec![UNDO, REDO, HAND_IN, REMOVE_PACK],
                )
            } else {
                (
                    [vec![play], group(&[HAND_IN, SHARE, GRADE, PRINT])].concat(),
                    vec![COPY_TO_EDIT, REMOVE_PACK],
                )
            };
            button_rows::toolbar(ui, hud, top);
            if pack.slots.is_empty() {
                callout::sentence(ui, hud, hud.palette.par, say!("empty-pack-help"));
            }
            rows(pack, is_editable, &results, ui, hud);
            button_rows::toolbar(ui, hud, group(&bottom));
        });
    });
}

fn cover(pack: &Pack, ui: &mut Ui, hud: &mut Hud) {
    let cover = pack.outer_cover();
    if !cover.note.is_empty() {
        label::body(ui, hud, &cover.note);
    }
    let facts = [
        Some(say!("count-of-levels", count = pack.slots.len())),
        (!cover.author.is_empty()).then(|| say!("by-author", author = &cover.author)),
        (!cover.terms.help).then(|| say!("terms-no-help")),
        (!cover.terms.show_par).then(|| say!("terms-no-par")),
    ];
    let facts =
        facts.into_iter().flatten().reduce(|first, second| say!("two-parts", first = first, second = second));
    label::small(ui, hud, facts.unwrap_or(say!("untitled")));
}

fn rows(pack: &Arc<Pack>, is_editable: bool, results: &Results, ui: &mut Ui, hud: &mut Hud) {
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * pack.slots.len() as f32));
    for (index, slot) in pack.slots.iter().enumerate() {
        let rect = Rect::from_min_size(
            all.min + vec2(0.0, ROW_HEIGHT * index as f32),
            vec2(all.width(), ROW_HEIGHT - 6.0),
        );
        // Rows just outside the visible area are still created, so that the arrow keys can move the focus to
        // them.
        if !ui.clip_rect().expand(2.0 * ROW_HEIGHT).intersects(rect) {
            continue;
        }
        // The row's id comes from its file and not its position, so that the focus stays with a level that is
        // moved.
        let ui = &mut ui.new_child(UiBuilder::new().id(ui.id().with((&slot.file, slot.case))).max_rect(rect));
        let buttons_width = if is_editable { 3.0 * TARGET + 4.0 } else { 0.0 };
        let (level, rest) = rect.split_left_right_at_x(rect.right() - buttons_width);
        let name = row(pack, index, level, results, ui, hud);
        if is_editable {
            row_buttons(pack, index, name, rest, ui, hud);
        }
    }
}

/// Draws the button for one level, with its picture, name and stars. Returns the name, for the labels of the
/// buttons beside it.
fn row(pack: &Arc<Pack>, index: usize, rect: Rect, results: &Results, ui: &mut Ui, hud: &mut Hud) -> Phrase {
    let (slot, palette) = (&pack.slots[index], hud.palette);
    let response = ui.interact(rect, ui.id().with("level"), Sense::click());
    surface::flat(ui, hud, &response, rect, 14, palette.panel);
    ui.painter().text(
        rect.left_center() + vec2(17.0, 0.0),
        Align2::CENTER_CENTER,
        index + 1,
        bold(14.0),
        palette.muted,
    );
    let picture = Rect::from_center_size(rect.left_center() + vec2(60.0, 0.0), vec2(54.0, 54.0));
    let (left, under) = (picture.right() + 10.0, rect.center().y + 12.0);
    let width = rect.right() - left - 8.0;
    let (name, spoken) = match &slot.content {
        Ok((level, key)) => {
            let best = results.best(level, key);
            let stars = best.map_or(0, |best| best.star_count());
            thumbnails::level(ui, picture, level, key, hud.colours.theme);
            let used = scores::paint_stars(ui, hud, pos2(left, under), 15.0, stars, 3);
            if best.is_some_and(|best| best.assisted) {
                scores::mark_assisted(ui, hud, pos2(left + used + 14.0, under));
            }
            (level_name(&pack.home, level), say!("stars", count = stars))
        }
        Err(error) => {
            ui.painter().text(
                picture.center(),
                Align2::CENTER_CENTER,
                icons::WARNING,
                bold(26.0),
                palette.loss,
            );
            let cause =
                label::wrapped(ui, hud, error.fault().into(), TextKind::Small, palette.loss, width, 1);
            ui.painter().galley(pos2(left, under - 8.0), cause, palette.loss);
            (file_name(slot), error.fault().into())
        }
    };
    ui.painter().galley(
        pos2(left, under - 32.0),
        label::wrapped(ui, hud, name.clone(), TextKind::Strong, palette.text, width, 1),
        palette.text,
    );
    let label = say!("two-parts", first = name.clone(), second = spoken);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hud.say(label.clone())));
    if response.clicked() {
        match (OpenLevel::of(pack, index), &slot.content) {
            (Some(level), _) => hud.act(GoTo(Box::new(level))),
            (None, Err(error)) => hud.act(ShowFault(error.clone())),
            (None, Ok(_)) => {}
        }
    }
    name
}

fn file_name(slot: &Slot) -> Phrase {
    slot.file.as_deref().and_then(|file| file.file_name()).unwrap_or_default().display().to_string().into()
}

/// Draws the three buttons at the end of a level's row: move up, move down, and more.
fn row_buttons(pack: &Pack, index: usize, name: Phrase, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let slot = &pack.slots[index];
    let (Some(folder), Some(file)) = (pack.folder(), &slot.file) else { return };
    let place = || LevelLocation { pack: folder.to_owned(), file: file.clone(), case: slot.case };
    let button_rect = |number: f32| {
        Rect::from_center_size(rect.right_center() - vec2((2.5 - number) * TARGET, 0.0), vec2(TARGET, TARGET))
    };
    if buttons::for_item(
        ui,
        hud,
        button_rect(0.0),
        Some(icons::ARROW_UP),
        say!("move-up", name = name.clone()),
        index > 0,
    ) {
        hud.act(ChangePacks::new(Operation::Reorder { level: place(), is_later: false }));
    }
    if buttons::for_item(
        ui,
        hud,
        button_rect(1.0),
        Some(icons::ARROW_DOWN),
        say!("move-down", name = name.clone()),
        index + 1 < pack.slots.len(),
    ) {
        hud.act(ChangePacks::new(Operation::Reorder { level: place(), is_later: true }));
    }
    if buttons::for_item(
        ui,
        hud,
        button_rect(2.0),
        Some(icons::DOTS_THREE),
        say!("more-for", name = name.clone()),
        true,
    ) {
        hud.act(ShowLevelSheet { place: place(), slot: Box::new(slot.clone()), name });
    }
}
