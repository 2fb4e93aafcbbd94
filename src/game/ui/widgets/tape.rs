//! The tape, which is the row under the board that shows the player's commands or cones.
//!
//! It has a slot for each up to par, a flag at par, and a red mark on each command that lost ground. The
//! slots shrink to fit the row. If they still do not fit, only those near the current command are shown, and
//! a counter at one end says how many are hidden.

use std::ops::Range;

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{glyphs, label, thumbnails};
use crate::game::board::Tone;
use crate::game::timeline::TimelineControl;
use crate::game::ui::hud::Hud;
use crate::game::ui::last_place::LastPlace;
use crate::game::ui::theme::bold;
use crate::picture::art::Art;
use crate::rules::{Cell, Run, Stars, WhichRobot};
use crate::search::review::{Loss, Slip};
use crate::text::{Phrase, say};

/// The greatest and least distance from one slot to the next.
const WIDEST: f32 = 35.0;
const NARROWEST: f32 = 23.0;
/// The least distance for a finished run, if that lets all of it be seen at once.
const SQUEEZED: f32 = 16.0;
/// The padding at each end of the tape.
const MARGIN: f32 = 7.0;
/// The extra gap between two slots where the flag stands.
const FLAG_GAP: f32 = 10.0;
/// The width of the counter of hidden slots.
const COUNTER: f32 = 34.0;

#[derive(Clone, Copy)]
pub enum TapeEntries<'a> {
    Commands(&'a Run),
    Cones(&'a [Cell]),
}

impl Default for TapeEntries<'_> {
    fn default() -> Self {
        Self::Cones(&[])
    }
}

impl TapeEntries<'_> {
    fn len(self) -> usize {
        match self {
            Self::Commands(run) => run.commands().len(),
            Self::Cones(cones) => cones.len(),
        }
    }
}

#[derive(Default)]
pub struct Tape<'a> {
    pub entries: TapeEntries<'a>,
    /// `None` if par is hidden or the level has no solution. There is then no flag.
    pub par: Option<u32>,
    /// True while the player can still add entries, so the tape shows empty slots for them.
    pub is_open: bool,
    /// The animation of the newest entry falling into its slot: 1 as it starts, and 0 once it has landed.
    pub drop: f32,
    /// The commands that lost ground, in order.
    pub slips: &'a [Slip],
    /// If true, the description of a slip names the command that would have been better.
    pub shows_better: bool,
    /// On a screen with a timeline, the number of commands played so far. A click on a slot then moves the
    /// timeline to it.
    pub step: Option<usize>,
}

impl Tape<'_> {
    /// The number of slots, which is enough for the entries and for par. An open tape also has spare slots
    /// past par, as long as the total is within `room`: for commands, up to the limit for two stars, but no
    /// more than six.
    fn slots(&self, room: usize) -> usize {
        let needed = self.entries.len() + usize::from(self.is_open);
        let spare = match self.entries {
            _ if !self.is_open => 0,
            TapeEntries::Commands(_) => self.par.map_or(6, |par| Stars::two_star_limit(par).min(par + 6)),
            TapeEntries::Cones(_) => self.par.map_or(4, |par| par + 1),
        };
        needed.max(self.par.unwrap_or(0) as usize).max(room.min(spare as usize))
    }

    /// Chooses which of the `slots` to show when only `most` fit. They surround the timeline's step if it is
    /// partway through, or else the first slip, or else the last entry.
    fn in_sight(&self, slots: usize, most: usize) -> Range<usize> {
        let count = self.entries.len();
        let wanted = match (self.step, self.slips.first()) {
            (Some(step), _) if step < count => step,
            (Some(_) | None, Some(slip)) => slip.index + 1,
            (Some(_) | None, None) => count,
        };
        let first = wanted.saturating_sub(most * 2 / 3).min(slots.saturating_sub(most));
        first..slots.min(first + most)
    }

    fn slip(&self, index: usize) -> Option<&Slip> {
        self.slips.binary_search_by_key(&index, |slip| slip.index).ok().map(|at| &self.slips[at])
    }

    /// Describes what a slip cost and, with `shows_better`, the command that would have been better.
    pub fn remark(slip: &Slip, shows_better: bool) -> Phrase {
        let loss = match slip.loss {
            Loss::Commands(loss) => say!("loss", loss = loss),
            Loss::Stranded => say!("stranded"),
        };
        if shows_better { say!("loss-and-better", loss = loss, command = slip.better) } else { loss }
    }

    /// Draws the tape in the middle of `row`. Returns the rectangle of the flag's pole.
    pub fn show(&self, ui: &Ui, hud: &mut Hud, row: Rect) -> Rect {
        if self.is_open {
            LastPlace::Tape.store(ui, row);
        }
        let room = row.width() - 2.0 * MARGIN - FLAG_GAP;
        let (palette, slots) = (hud.palette, self.slots((room / NARROWEST) as usize));
        let least = if !self.is_open && room >= SQUEEZED * slots as f32 { SQUEEZED } else { NARROWEST };
        let pitch = (room / slots.max(1) as f32).clamp(least, WIDEST).floor();
        let overflows = pitch * slots as f32 > room;
        let counter_width = if overflows { COUNTER } else { 0.0 };
        let shown = self.in_sight(slots, (((room - counter_width) / pitch) as usize).max(1));
        let width = 2.0 * MARGIN + FLAG_GAP + counter_width + pitch * shown.len() as f32;
        let background = Rect::from_center_size(row.center(), vec2(width, (pitch + 9.0).min(row.height())));
        ui.painter().rect(background, 14, palette.panel, (1.0, palette.edge), StrokeKind::Inside);

        let par = self.par.map_or(usize::MAX, |par| par as usize);
        // The counter of hidden slots is on the left if the flag is hidden there, or if nothing is hidden on
        // the right.
        let counts_left = overflows && (par < shown.start || shown.end == slots);
        let left = background.left() + MARGIN + if counts_left { COUNTER } else { 0.0 };
        let left = left + if self.par.is_none() { FLAG_GAP / 2.0 } else { 0.0 };
        // If par is among the slots hidden on the right, the flag is drawn after the counter, unless the run
        // has already passed par.
        let is_flag_last = par > shown.end && (self.entries.len()..=slots).contains(&par);
        let middle = |index: usize| {
            let x = left
                + pitch * ((index - shown.start) as f32 + 0.5)
                + if index >= par { FLAG_GAP } else { 0.0 };
            pos2(x, background.center().y)
        };
        if overflows {
            let (x, hidden) = if counts_left {
                (background.left() + MARGIN + COUNTER / 2.0, shown.start)
            } else {
                let end = if is_flag_last { par } else { slots };
                (middle(shown.end - 1).x + (pitch + COUNTER) / 2.0, end - shown.end)
            };
            let words = match (hidden, counts_left) {
                (1000.., _) => "…".to_owned(),
                (_, true) => format!("‹{hidden}"),
                (_, false) => format!("{hidden}›"),
            };
            ui.painter().text(
                pos2(x, background.center().y),
                Align2::CENTER_CENTER,
                words,
                bold(12.5),
                palette.muted,
            );
        }
        let x = if par > shown.end {
            background.right() - MARGIN - 2.0
        } else {
            left + pitch * par.saturating_sub(shown.start) as f32 + FLAG_GAP / 2.0
        };
        let pole = Rect::from_x_y_ranges(x..=x, background.top() - 11.0..=background.bottom() - 6.0);
        if is_flag_last || (shown.start..=shown.end).contains(&par) {
            glyphs::flag(ui.painter(), pole.min, pole.bottom(), palette.text);
        }
        for index in shown.clone() {
            self.show_slot(
                ui,
                hud,
                index,
                middle(index),
                pitch - (pitch / 6.0).min(4.0).round(),
                index >= par,
            );
        }

        if self.step.is_some() {
            let response = ui.interact(
                background.with_min_y(row.top()).with_max_y(row.bottom()),
                ui.id().with("tape"),
                Sense::CLICK,
            );
            if response.clicked()
                && let Some(at) = response.interact_pointer_pos()
                && let Some(index) = shown.clone().min_by_key(|&index| (middle(index).x - at.x).abs() as u32)
            {
                hud.act(TimelineControl::Seek(index as u32 + 1));
            }
        }
        pole
    }

    fn show_slot(&self, ui: &Ui, hud: &Hud, index: usize, middle: Pos2, side: f32, is_past_par: bool) {
        let (palette, painter) = (hud.palette, ui.painter());
        let mut rect = Rect::from_center_size(middle, Vec2::splat(side));
        let round = (side * 0.26) as u8;
        let drop = if index + 1 == self.entries.len() { self.drop } else { 0.0 };
        if index >= self.entries.len() || drop > 0.0 {
            let outline = palette.muted.gamma_multiply(if is_past_par { 0.25 } else { 0.65 });
            painter.rect_stroke(rect, round, Stroke::new(1.5, outline), StrokeKind::Inside);
        }
        if index >= self.entries.len() {
            return;
        }

        let slip = self.slip(index);
        let remark = slip.map(|slip| hud.say(Tape::remark(slip, self.shows_better))).unwrap_or_default();
        let name = match self.entries {
            TapeEntries::Commands(run) => hud.say(describe_command(run, index)),
            TapeEntries::Cones(cones) => hud.say(say!("cone-at", cell = cones[index])),
        };
        label::describe(ui, rect, index, format!("{} {name} {remark}", index + 1).trim_end().to_owned());
        // The newest entry falls into its slot, and bounces once.
        let height = if drop > 0.3 {
            1.0 - ((1.0 - drop) / 0.7).powi(2)
        } else {
            0.12 * (drop / 0.3 * std::f32::consts::PI).sin()
        };
        rect = rect.translate(vec2(0.0, -26.0 * height));
        let fill = if slip.is_some() { Tone::Loss.colour() } else { palette.tile };
        let is_to_come = self.step.is_some_and(|step| index >= step);
        painter.rect_filled(
            rect,
            round,
            if is_to_come { fill.lerp_to_gamma(palette.panel, 0.42) } else { fill },
        );
        match self.entries {
            TapeEntries::Commands(run) if run.puzzle().robots().len() > 1 => {
                let (above, under) = rect.split_top_bottom_at_fraction(0.74);
                glyphs::command(
                    painter,
                    run.commands()[index],
                    above.center(),
                    side * 0.48,
                    palette.on_accent,
                );
                draw_who_obeyed(run, index, under, ui);
            }
            TapeEntries::Commands(run) => {
                glyphs::command(
                    painter,
                    run.commands()[index],
                    rect.center(),
                    side * 0.58,
                    palette.on_accent,
                );
            }
            TapeEntries::Cones(_) => thumbnails::art(ui, rect.shrink(1.0), Art::CONE),
        }
        if self.step == Some(index + 1) {
            painter.rect_stroke(rect, round, Stroke::new(3.0, palette.accent), StrokeKind::Middle);
        }
        if let Some(slip) = slip {
            let mark = Rect::from_center_size(
                rect.center_top() - vec2(0.0, 7.0),
                vec2((side + 2.0).max(20.0), 16.0),
            );
            painter.rect(mark, 8, Tone::Loss.colour(), (1.5, palette.panel), StrokeKind::Outside);
            painter.text(
                mark.center(),
                Align2::CENTER_CENTER,
                slip.loss.mark(),
                bold(12.0),
                palette.on_accent,
            );
        }
    }
}

fn was_held_back(run: &Run, index: usize, robot: WhichRobot) -> bool {
    run.step(index).is_some_and(|step| step.of_robot(robot, run.puzzle().board()).is_err())
}

/// The name of the command at `index`, and of any robot that it held back.
fn describe_command(run: &Run, index: usize) -> Phrase {
    let command = run.commands()[index];
    match run.puzzle().robots().find(|&robot| was_held_back(run, index, robot)) {
        Some(robot) => say!("two-parts", first = command, second = say!("held-back", robot = robot)),
        None => command.into(),
    }
}

/// Draws a bar in each robot's own half of `row`, if that robot obeyed the command at `index`.
fn draw_who_obeyed(run: &Run, index: usize, row: Rect, ui: &Ui) {
    let (left, right) = row.shrink2(vec2(2.0, 0.0)).split_left_right_at_fraction(0.5);
    for (robot, half) in run.puzzle().robots().zip([left, right]) {
        if !was_held_back(run, index, robot) {
            ui.painter().rect_filled(
                half.shrink(1.0).translate(vec2(0.0, -1.0)),
                3,
                Tone::of_robot(robot).line(),
            );
        }
    }
}
