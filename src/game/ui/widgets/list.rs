//! Long lists, of which only the rows in sight are laid out.

use bevy_egui::egui::{Align2, Color32, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::label;
use super::scroll::scrolling;
use crate::game::timeline::TimelineControl;
use crate::game::ui::hud::Hud;
use crate::game::ui::theme::TextKind;
use crate::text::Phrase;

pub struct ListRow {
    pub number: Option<usize>,
    pub text: Phrase,
    /// Text for the right end of the row, and its colour. The whole row is tinted with that colour.
    pub remark: Option<(Phrase, Color32)>,
    pub is_faint: bool,
}

#[derive(Default)]
pub struct ListView {
    pub count: usize,
    /// The index of the row to outline as the current one.
    pub marked: Option<usize>,
    /// If true, a click on a row moves the screen's timeline to the step with the row's number.
    pub seeks: bool,
}

impl ListView {
    /// Fills the rest of `ui` with the list. `row` is called with the index of each row that is visible.
    pub fn show(self, ui: &mut Ui, hud: &mut Hud, row: impl Fn(usize) -> ListRow) {
        let pitch = if self.seeks { hud.min_row_height() } else { 24.0 };
        let height = (ui.available_height() - 1.0).max(pitch * self.count.min(3) as f32);
        let area = scrolling()
            .id_salt("list")
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true]);
        ui.spacing_mut().item_spacing.y = 0.0;
        area.show_rows(ui, pitch, self.count, |ui, rows| {
            for index in rows {
                self.show_row(ui, hud, index, row(index), pitch);
            }
        });
    }

    fn show_row(&self, ui: &mut Ui, hud: &mut Hud, index: usize, row: ListRow, pitch: f32) {
        let (palette, is_current) = (hud.palette, self.marked == Some(index));
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), pitch));
        let sense = if self.seeks { Sense::CLICK } else { Sense::hover() };
        let response = ui.interact(rect.shrink2(vec2(0.0, 1.0)), ui.id().with(index), sense);
        let text = hud.say(row.text);
        let remark = row.remark.map(|(words, colour)| (hud.say(words), colour));
        let number = row.number.map(|number| number.to_string()).unwrap_or_default();
        let label = format!("{number} {text} {}", remark.as_ref().map_or("", |(words, _)| words));
        response.widget_info(|| {
            let kind = if self.seeks { WidgetType::SelectableLabel } else { WidgetType::Label };
            WidgetInfo::selected(kind, true, is_current, label.trim())
        });
        if response.clicked()
            && let Some(number) = row.number
        {
            hud.act(TimelineControl::Seek(number as u32));
        }

        let fill = match &remark {
            Some((_, colour)) => palette.tinted(*colour),
            None if self.seeks && response.hovered() => palette.button,
            None => Color32::TRANSPARENT,
        };
        let stroke = if is_current { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
        ui.painter().rect(response.rect, 7, fill, stroke, StrokeKind::Inside);
        let indent = row.number.map_or(6.0, |number| 26.0 + 7.0 * number.max(10).ilog10() as f32);
        let at = rect.left_center() + vec2(indent, 0.0);
        let ink = if row.is_faint { palette.muted } else { palette.text };
        let number_at = at - vec2(10.0, 0.0);
        ui.painter().text(number_at, Align2::RIGHT_CENTER, number, TextKind::Small.font(), palette.muted);
        let used = ui.painter().text(at, Align2::LEFT_CENTER, text, TextKind::Small.font(), ink);
        if let Some((words, colour)) = remark {
            let width = rect.right() - used.right() - 12.0;
            let words = label::wrapped(ui, hud, words.into(), TextKind::Small, colour, width, 1);
            let corner = rect.right_center() - vec2(words.size().x + 6.0, words.size().y / 2.0);
            ui.painter().galley(corner, words, colour);
        }
    }
}
