//! The queue of a search, as a row with its front at the left.

use bevy_egui::egui::{
    Align2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::arrow;
use crate::game::board::towards;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::widgets::label;
use crate::learn::{Look, Mark, Spot};
use crate::rules::Pose;
use crate::text::{Phrase, say};

pub const HEIGHT: f32 = 58.0;
const TITLE_WIDTH: f32 = 54.0;
const PITCH: f32 = 49.0;
/// The room at the end of the row for the number of entries that do not fit.
const REST_WIDTH: f32 = 30.0;

/// One state in the queue. For twins it has a second pose, which is drawn beside the first.
pub struct QueueEntry {
    pub mark: Mark,
    pub twin: Option<Pose>,
}

impl From<Mark> for QueueEntry {
    fn from(mark: Mark) -> Self {
        Self { mark, twin: None }
    }
}

/// Draws as many of `marks` as fit in `row`. Returns the spot of one that has just been clicked.
pub fn show(
    title: Phrase,
    marks: impl ExactSizeIterator<Item: Into<QueueEntry>>,
    row: Rect,
    ui: &Ui,
    hud: &Hud,
) -> Option<Spot> {
    let (palette, count) = (hud.palette, marks.len());
    let (heading, entries) = row.split_left_right_at_x(row.left() + TITLE_WIDTH);
    let title = label::fitted(ui, hud, title, bold(14.0), 12.0, palette.text, TITLE_WIDTH - 4.0);
    let below = vec2(0.0, title.size().y / 2.0);
    label::paint(ui, hud, heading.translate(vec2(0.0, -7.0)), title);
    let front = if count == 0 {
        hud.say(say!("queue-is-empty"))
    } else {
        format!("{} →", hud.say(say!("queue-front")))
    };
    ui.painter().text(
        heading.center() + below,
        Align2::CENTER_CENTER,
        front,
        TextKind::Label.font(),
        palette.muted,
    );

    let mut marks = marks.map(Into::into).peekable();
    let pitch = if marks.peek().is_some_and(|first: &QueueEntry| first.twin.is_some()) {
        2.0 * PITCH - 6.0
    } else {
        PITCH
    };
    let do_all_fit = count as f32 * pitch <= entries.width() + 4.0;
    let shown = if do_all_fit { count } else { ((entries.width() - REST_WIDTH) / pitch) as usize };
    let mut clicked = None;
    for (index, QueueEntry { mark, twin }) in marks.take(shown).enumerate() {
        let rect = Rect::from_min_size(
            entries.min + vec2(pitch * index as f32, 0.0),
            vec2(pitch - 4.0, row.height()),
        );
        let response = ui.interact(rect, ui.id().with(("queue", index)), Sense::CLICK);
        let words = say!(
            "queue-place",
            number = index + 1,
            spot = twin.map_or(mark.spot.into(), |twin| say!("two-poses", first = mark.spot, second = twin)),
            count = mark.number.unwrap_or(0)
        );
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, hud.say(words.clone())));
        let ring =
            if mark.look == Look::Waiting { Stroke::NONE } else { Stroke::new(2.0, arrow::fill(mark.look)) };
        ui.painter().rect(rect, 10, palette.button, ring, StrokeKind::Inside);
        entry(mark, rect.with_max_x(rect.left() + PITCH - 4.0), ui, hud);
        if let Some(twin) = twin {
            entry(Mark { spot: twin.into(), ..mark }, rect.with_min_x(rect.right() - PITCH + 4.0), ui, hud);
        }
        if response.clicked() {
            clicked = Some(mark.spot);
        }
    }
    if shown < count {
        let at = entries.left_center() + vec2(pitch * shown as f32, 0.0);
        let rest = hud.say(say!("queue-more", count = count - shown));
        ui.painter().text(at, Align2::LEFT_CENTER, rest, TextKind::Label.font(), palette.muted);
    }
    clicked
}

fn entry(Mark { spot, number, look }: Mark, rect: Rect, ui: &Ui, hud: &Hud) {
    /// The side of a cell whose arrow is as large as the one that is drawn here.
    const CELL: f32 = 100.0;
    let middle = rect.center_top() + vec2(0.0, 22.0);
    if let Some(facing) = spot.facing {
        let cell_middle = middle - towards(facing) * (arrow::NUMBER_AT + 0.015) * CELL;
        ui.painter().add(Shape::convex_polygon(
            arrow::corners(cell_middle, CELL, facing),
            arrow::fill(look),
            Stroke::NONE,
        ));
    } else {
        ui.painter().rect_filled(Rect::from_center_size(middle, Vec2::splat(29.0)), 6, arrow::fill(look));
    }
    arrow::number(ui.painter(), middle, number.unwrap_or(0), 15.0);
    let place = format!("{}, {}", spot.cell.y() + 1, spot.cell.x() + 1);
    let place = label::fitted(
        ui,
        hud,
        place.into(),
        TextKind::Label.font(),
        6.0,
        hud.palette.text,
        rect.width() - 2.0,
    );
    ui.painter().galley(rect.center_bottom() - vec2(place.size().x / 2.0, 17.0), place, hud.palette.text);
}
