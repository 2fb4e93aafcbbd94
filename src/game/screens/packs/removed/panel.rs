//! Lays out the Recently removed screen, with a row for each entry. Things that were removed come first, and
//! then earlier versions of things that were replaced.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, Ui, UiBuilder, pos2, vec2};
use jiff::Timestamp;

use super::screen::{DeleteForGood, RECENTLY_REMOVED, RemovedScreen, Restore, name_of};
use crate::game::shell::{InSight, WallClock};
use crate::game::ui::theme::{GAP, TARGET, TextKind, bold};
use crate::game::ui::{AddPanel, Hud, Panels, buttons, callout, icons, label, page};
use crate::text::{Phrase, say};
use crate::workshop::removed::{KEPT_FOR_DAYS, RemovedEntry, RemovedThing};

const MAX_WIDTH: f32 = 860.0;
const ROW_HEIGHT: f32 = 68.0;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(screen: Single<(Entity, &RemovedScreen), With<InSight>>, clock: Res<WallClock>, mut panels: Panels) {
    let (screen, RemovedScreen { entries }) = *screen;
    let is_an_earlier_version = |entry: &&RemovedEntry| {
        matches!(entry.thing, RemovedThing::EarlierLevel { .. } | RemovedThing::EarlierCover { .. })
    };
    let (earlier, removed): (Vec<&RemovedEntry>, Vec<&RemovedEntry>) =
        entries.iter().partition(is_an_earlier_version);
    panels.show(screen, |ui, hud| {
        page::show(ui, hud, RECENTLY_REMOVED.into(), MAX_WIDTH, |ui, hud| {
            label::body(ui, hud, say!("removed-help", days = KEPT_FOR_DAYS));
            if entries.is_empty() {
                callout::sentence(ui, hud, hud.palette.par, say!("nothing-removed"));
            }
            for (heading, entries) in [(say!("removed-things"), removed), (say!("earlier-versions"), earlier)]
            {
                if !entries.is_empty() {
                    ui.add_space(GAP);
                    label::show(ui, hud, heading, TextKind::Title, hud.palette.text);
                    rows(&entries, clock.now(), ui, hud);
                }
            }
        });
    });
}

fn rows(entries: &[&RemovedEntry], now: Timestamp, ui: &mut Ui, hud: &mut Hud) {
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT * entries.len() as f32));
    for (index, entry) in entries.iter().enumerate() {
        let rect = Rect::from_min_size(
            all.min + vec2(0.0, ROW_HEIGHT * index as f32),
            vec2(all.width(), ROW_HEIGHT - 6.0),
        );
        // Rows just outside the visible area are still created, so that the arrow keys can move the focus to
        // them.
        if ui.clip_rect().expand(2.0 * ROW_HEIGHT).intersects(rect) {
            row(
                entry,
                now,
                rect,
                &ui.new_child(UiBuilder::new().id(ui.id().with(entry.id)).max_rect(rect)),
                hud,
            );
        }
    }
}

fn row(entry: &RemovedEntry, now: Timestamp, rect: Rect, ui: &Ui, hud: &mut Hud) {
    let (icon, kind) = match entry.thing {
        RemovedThing::Level { .. } => (icons::FLAG_PENNANT, say!("a-level")),
        RemovedThing::Pack { .. } | RemovedThing::ReceivedPack { .. } => {
            (icons::FOLDER_SIMPLE, say!("a-pack"))
        }
        RemovedThing::HandIns { ref book, .. } => {
            (icons::PAPER_PLANE_TILT, say!("some-hand-ins", count = book.papers.len()))
        }
        RemovedThing::EarlierLevel { .. } => (icons::PENCIL_SIMPLE, say!("a-level")),
        RemovedThing::EarlierCover { .. } => (icons::TEXT_AA, say!("a-cover")),
    };
    let (name, palette) = (name_of(&entry.thing), hud.palette);
    let details = say!("two-parts", first = kind, second = age(entry, now));
    ui.painter().rect_filled(rect, 14, palette.panel);
    ui.painter().text(
        rect.left_center() + vec2(28.0, 0.0),
        Align2::CENTER_CENTER,
        icon,
        bold(24.0),
        palette.muted,
    );

    let bin =
        Rect::from_center_size(rect.right_center() - vec2(GAP + TARGET / 2.0, 0.0), vec2(TARGET, TARGET));
    let restore = bin.with_min_x(bin.left() - 96.0).with_max_x(bin.left());
    let (left, middle) = (rect.left() + 54.0, rect.center().y);
    let width = restore.left() - left - GAP;
    ui.painter().galley(
        pos2(left, middle - 21.0),
        label::wrapped(ui, hud, name.clone(), TextKind::Strong, palette.text, width, 1),
        palette.text,
    );
    ui.painter().galley(
        pos2(left, middle + 3.0),
        label::wrapped(ui, hud, details.clone(), TextKind::Small, palette.muted, width, 1),
        palette.muted,
    );
    label::describe(
        ui,
        rect.with_max_x(restore.left()),
        "what",
        hud.say(say!("two-parts", first = name.clone(), second = details)),
    );

    if buttons::for_item(ui, hud, restore, None, say!("restore"), true) {
        hud.act(Restore(entry.clone()));
    }
    if buttons::for_item(ui, hud, bin, Some(icons::TRASH), say!("delete-named-for-good", name = name), true) {
        hud.act(DeleteForGood { entry: entry.clone(), confirmed: false });
    }
}

fn age(entry: &RemovedEntry, now: Timestamp) -> Phrase {
    match entry.id.age(now).as_mins().unsigned_abs() {
        0 => say!("just-now"),
        minutes @ 1..60 => say!("minutes-ago", count = minutes),
        minutes @ 60..1440 => say!("hours-ago", count = minutes / 60),
        minutes => say!("days-ago", count = minutes / 1440),
    }
}
