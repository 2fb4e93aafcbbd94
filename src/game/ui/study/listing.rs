//! The course's programs on screen, in the language that the learner has chosen.

use std::ops::Range;

use bevy::prelude::{App, Commands, On};
use bevy_egui::egui::{
    Align, Align2, FontId, Frame, Label, Layout, Rect, RichText, Shape, StrokeKind, Ui, vec2,
};

use super::arrow;
use crate::game::platform::Request;
use crate::game::profile::ChangeStored;
use crate::game::shell::{Act, Do};
use crate::game::ui::hud::Hud;
use crate::game::ui::widgets::scroll::scrolling;
use crate::game::ui::widgets::{buttons, label};
use crate::learn::{Change, Line, Look, Program};
use crate::store::settings::{ProgrammingLanguage, Settings};
use crate::text::say;

pub const LINE_HEIGHT: f32 = 26.0;
/// The width of a letter of the code font, as a fraction of its size.
const LETTER_WIDTH: f32 = 0.61;
const FONT_SIZES: (f32, f32) = (10.0, 15.0);

pub fn plugin(app: &mut App) {
    app.add_observer(|on: On<Do<ChooseLanguage>>, mut commands: Commands| {
        let ChooseLanguage(language) = on.action;
        commands.change(move |settings: &mut Settings| settings.programs = language);
    });
}

#[derive(Clone, Copy, Debug)]
struct ChooseLanguage(ProgrammingLanguage);

impl Act for ChooseLanguage {}

/// Some lines of a program, under buttons that choose its language and copy all of it.
pub struct Listing {
    pub program: Program,
    /// The indices of the lines to show.
    pub lines: Range<usize>,
    pub running: Option<Line>,
    /// True to draw the running line as a blank.
    pub hides_running: bool,
    /// The lines to show in place of the program's own, which are marked.
    pub changes: &'static [Change],
}

impl Listing {
    /// Adds the listing to `ui`. If it is taller than `most`, its lines scroll, and follow the one that is running.
    pub fn show(self, most: f32, ui: &mut Ui, hud: &mut Hud) {
        Frame::new().fill(hud.palette.panel).corner_radius(18).inner_margin(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let top = ui.cursor().top();
            ui.horizontal(|ui| {
                languages(self.program.language(), ui, hud);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let copy = hud.say(say!("do-copy-program"));
                    if buttons::chip(
                        ui,
                        hud,
                        copy.clone(),
                        format!("{copy} {}", self.program.file_name()),
                        false,
                    ) {
                        hud.act(Request::Copy(self.program.text().to_owned()));
                    }
                });
            });
            let room = most - (ui.cursor().top() - top) - 24.0;
            if room.is_finite() {
                scrolling()
                    .id_salt("listing")
                    .max_height(room)
                    .auto_shrink([false, true])
                    .min_scrolled_height(0.0)
                    .show(ui, |ui| self.rows(true, ui, hud));
            } else {
                self.rows(false, ui, hud);
            }
        });
    }

    fn rows(&self, follows: bool, ui: &mut Ui, hud: &Hud) {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let change_at = |index: usize| {
            self.changes.iter().find(|change| self.program.find(change.replaces()) == Some(index))
        };
        let mut lines = Vec::new();
        for (index, line) in
            self.program.text().lines().enumerate().take(self.lines.end).skip(self.lines.start)
        {
            let words =
                change_at(index).map_or(line.trim_start(), |change| change.text(self.program.language()));
            lines.push((index, format!("{}{words}", &line[..indent(line)])));
        }
        let least_indent = lines
            .iter()
            .filter(|(_, line)| !line.is_empty())
            .map(|(_, line)| indent(line))
            .min()
            .unwrap_or(0);
        let longest =
            lines.iter().map(|(_, line)| line.len()).max().unwrap_or(0).saturating_sub(least_indent);
        let font = font_to_fit(longest, ui.available_width() - 8.0);
        let running = self.running.and_then(|line| self.program.find(line));
        ui.spacing_mut().item_spacing.y = font.size * 0.3;
        for (index, line) in lines {
            let line = line.get(least_indent..).unwrap_or_default();
            let is_running = running == Some(index);
            let text = if is_running && self.hides_running {
                format!("{}________ ?", &line[..indent(line)])
            } else {
                line.to_owned()
            };
            let background = ui.painter().add(Shape::Noop);
            let is_a_comment = ["# ", "// "].iter().any(|sign| line.trim_start().starts_with(sign));
            let ink = if is_a_comment { hud.palette.muted } else { hud.palette.text };
            let response = ui.add(Label::new(RichText::new(text).font(font.clone()).color(ink)).wrap());
            let row = response.rect.with_max_x(ui.max_rect().right()).expand2(vec2(4.0, 2.0));
            if change_at(index).is_some() {
                ui.painter().rect_stroke(row, 6, (1.5, arrow::fill(Look::Wrong)), StrokeKind::Inside);
            }
            if !is_running {
                continue;
            }
            let light = arrow::line(Look::Next).gamma_multiply(0.45);
            ui.painter().set(background, Shape::rect_filled(row, 6, light));
            let quoted =
                if self.hides_running { say!("line-is-blank") } else { line.trim().to_owned().into() };
            label::describe(ui, row, "running", hud.say(say!("line-running", line = quoted)));
            let last_shown =
                ui.data_mut(|data| data.get_temp_mut_or_default::<Option<usize>>(ui.id()).replace(index));
            if follows && last_shown != Some(index) {
                ui.scroll_to_rect(row, Some(Align::Center));
            }
        }
    }
}

/// Adds a button for each language to a row.
pub fn languages(chosen: ProgrammingLanguage, ui: &mut Ui, hud: &mut Hud) {
    ui.spacing_mut().item_spacing.x = 4.0;
    for language in ProgrammingLanguage::ALL {
        let name = language.name().to_owned();
        if buttons::chip(ui, hud, name.clone(), name, language == chosen) {
            hud.act(ChooseLanguage(language));
        }
    }
}

/// Draws one line of a program in `row`, as the line that is running.
pub fn running_line(text: &str, row: Rect, ui: &Ui, hud: &Hud) {
    ui.painter().rect_filled(row, 8, arrow::line(Look::Next).gamma_multiply(0.45));
    let font = font_to_fit(text.len(), row.width() - 16.0);
    let painter = ui.painter().with_clip_rect(row.intersect(ui.clip_rect()));
    painter.text(row.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, text, font, hud.palette.text);
    label::describe(ui, row, "running line", hud.say(say!("line-running", line = text.to_owned())));
}

fn font_to_fit(letters: usize, width: f32) -> FontId {
    let size = width / (letters.max(1) as f32 * LETTER_WIDTH);
    FontId::monospace((size.clamp(FONT_SIZES.0, FONT_SIZES.1) * 2.0).floor() / 2.0)
}
