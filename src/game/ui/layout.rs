//! What every board screen has: a top bar, perhaps a card, and the board in the room that is left.

use bevy_egui::egui::{
    self, Align2, Color32, Id, Label, Rect, Sense, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType,
    pos2, vec2,
};

use super::board_marks::RULERS;
use super::buttons::Button;
use super::hud::Hud;
use super::icons;
use super::menu::MENU;
use super::room::{Room, Shape};
use super::theme::{GAP, TARGET, Type, bold};
use super::widgets::scrolling;
use crate::game::shell::BACK;
use crate::text::{Phrase, say};

/// The least width in which the top bar has a note in its middle.
const NARROWEST_SLOT: f32 = 300.0;

/// What the top bar says.
#[derive(Default)]
pub struct Heading {
    /// What the screen is, in place of the level's subtitle.
    pub mode: Option<Phrase>,
    pub note: Option<Phrase>,
    pub score: Option<Score>,
}

/// A count of commands or cones against par.
pub struct Score {
    pub count: u32,
    pub par: Phrase,
    /// A few words under it.
    pub remark: Option<Phrase>,
}

/// A place on the last screen that had one. A win begins with everything where it was.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Kept {
    Board,
    Tape,
}

impl Hud<'_> {
    pub(super) fn keep_in_mind(&self, ui: &Ui, part: Kept, rect: Rect) {
        ui.data_mut(|data| data.insert_temp(Id::new(part), (ui.max_rect(), rect)));
    }

    /// `None` if the window has changed its size since.
    pub fn recall(&self, ui: &Ui, part: Kept) -> Option<Rect> {
        let (window, rect): (Rect, Rect) = ui.data(|data| data.get_temp(Id::new(part)))?;
        (window == ui.max_rect()).then_some(rect)
    }

    /// Ends a board screen, like [`Self::board`], with the board left where it was.
    pub fn board_as_it_was(&mut self, ui: &mut Ui, room: &mut Room) {
        match self.recall(ui, Kept::Board) {
            Some(area) => self.output.board_area = Some(area),
            None => self.board(ui, room, None),
        }
    }

    /// Begins a board screen. [`Self::board`] ends it.
    pub fn top_bar(&mut self, ui: &mut Ui, heading: Heading) -> Room {
        let (bar, mut room) = Room::under_the_bar(ui.max_rect());
        let button = Vec2::splat(if bar.height() > 60.0 { 48.0 } else { TARGET });
        let back = Align2::LEFT_CENTER.align_size_within_rect(button, bar);
        let menu = Align2::RIGHT_CENTER.align_size_within_rect(button, bar);
        let way_back = say!(if self.is_over_home { "to-levels" } else { "do-back" });
        self.disc(ui, &Button::new(BACK).labelled(way_back).icon(icons::CARET_LEFT), back);
        self.disc(ui, &Button::new(MENU).icon(icons::LIST), menu);

        let gap = if self.shape == Shape::Wide { 14.0 } else { GAP };
        let between = bar.with_min_x(back.right() + gap).with_max_x(menu.left() - gap);
        let mut free = between;
        if let Some(open) = self.level {
            self.announce(open.name());
        }
        if let Some(mode) = heading.mode.clone() {
            self.announce(mode);
        }
        if let Some(score) = heading.score {
            self.announce(say!("scoreline", count = score.count, par = score.par.clone()));
            free.max.x = self.score(ui, between, score) - gap;
        }
        let widest = if free.width() > 2.0 * NARROWEST_SLOT { free.width() * 0.4 } else { free.width() };
        free.min.x = self.title(ui, free.with_max_x(free.left() + widest), heading.mode) + gap;
        room.slot = (free.width() >= NARROWEST_SLOT).then(|| centred(free, bar.center().x));
        self.output.notice_area = Some(room.slot.unwrap_or(between).shrink2(vec2(0.0, 4.0)));
        room.note = heading.note;
        room
    }

    /// The level's name, as large as it fits, over what the screen is. Gives its right edge.
    fn title(&self, ui: &mut Ui, rect: Rect, mode: Option<Phrase>) -> f32 {
        let Some(open) = self.level else { return rect.left() };
        let largest = if self.shape == Shape::Wide && rect.height() > 60.0 { 23.0 } else { 19.0 };
        let name = self.fitted(ui, open.name(), bold(largest), 14.0, self.palette.text, rect.width());
        // A name that needs two lines leaves no room for more.
        let under = if name.rows.len() == 1 { mode.or_else(|| self.subtitle.clone()) } else { None };
        let under = under
            .map(|under| self.fitted(ui, under, Type::Small.font(), 11.0, self.palette.muted, rect.width()));
        let lines: Vec<_> = [Some(name), under].into_iter().flatten().collect();
        let mut at =
            rect.left_center() - vec2(0.0, lines.iter().map(|line| line.size().y).sum::<f32>() / 2.0);
        let mut right = rect.left();
        for line in lines {
            let size = line.size();
            ui.put(Rect::from_min_size(at, size), Label::new(line));
            at.y += size.y;
            right = right.max(at.x + size.x);
        }
        right
    }

    /// Gives the left edge of the room that it keeps, which does not change as the count grows a digit.
    fn score(&self, ui: &Ui, bar: Rect, score: Score) -> f32 {
        let (palette, is_wide) = (self.palette, self.shape == Shape::Wide);
        let painter = ui.painter();
        let baseline = bar.center().y + if score.remark.is_some() { 5.0 } else { 13.0 };
        let par = self.say(say!("of-par", par = score.par.clone()));
        let par = painter.text(
            pos2(bar.right(), baseline),
            Align2::RIGHT_BOTTOM,
            par,
            bold(if is_wide { 17.0 } else { 13.0 }),
            palette.text,
        );
        let (at, size) = (pos2(par.left() - 5.0, baseline + 3.0), if is_wide { 32.0 } else { 24.0 });
        let count = painter.text(at, Align2::RIGHT_BOTTOM, score.count, bold(size), palette.text);
        let is_of_cones = self.level.is_some_and(|open| open.level.setup.sandbox().is_some());
        let counted = self.say(say!(if is_of_cones { "do-cones" } else { "commands" }));
        self.describe(ui, count, "count", format!("{counted} {}", score.count));
        self.describe(ui, par, "par", format!("{} {}", self.say(say!("par")), self.say(score.par)));
        let mut left = count.left().min(count.right() - 1.25 * size);
        if let Some(remark) = score.remark {
            let (at, remark) = (pos2(bar.right(), baseline + 1.0), self.say(remark));
            let used = painter.text(at, Align2::RIGHT_TOP, &remark, Type::Label.font(), palette.muted);
            self.describe(ui, used, "remark", remark);
            left = left.min(used.left());
        }
        left
    }

    /// Gives words to a part of the screen, for assistive tools.
    pub fn describe(&self, ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, words: String) {
        let response = ui.interact(rect, ui.id().with(("words", id)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
    }

    /// A remark that stays, with a button if it leads on. It takes the place of the note.
    pub fn advice(
        &mut self,
        ui: &mut Ui,
        room: &mut Room,
        colour: Color32,
        lines: Vec<Phrase>,
        button: Option<Button>,
    ) {
        let place = room.slot.take().map_or(room.rest, |slot| slot.shrink2(vec2(0.0, 6.0)));
        let words: Vec<String> = lines.into_iter().map(|line| self.say(line)).collect();
        let bottom = self.bubble(ui, place, colour, words.join(" "), button).bottom();
        room.rest.min.y = room.rest.top().max(bottom + room.gap());
        room.note = None;
        self.output.notice_area = Some(place.with_min_y(bottom + room.gap()));
    }

    /// A card beside or under the board. Its contents scroll, and its `foot` stays in sight.
    pub fn card(
        &mut self,
        ui: &mut Ui,
        room: &mut Room,
        foot: Vec<Button>,
        contents: impl FnOnce(&mut Ui, &mut Hud),
    ) {
        let is_wide = room.shape == Shape::Wide;
        let foot = if is_wide {
            foot
        } else {
            self.bar(ui, room, vec![foot]);
            Vec::new()
        };
        if !room.is_short {
            room.keep_lines_for_the_note();
        }
        let note = if room.slot.is_none() { room.note.take() } else { None };
        let rect = room.card();
        let plate = ui.painter().add(egui::Shape::Noop);
        let inner = rect.shrink2(if is_wide && !room.is_short { vec2(16.0, 14.0) } else { vec2(10.0, 8.0) });
        let foot = self.place_buttons(ui, vec![foot], inner.width());
        let foot_height = foot.height + foot.height.min(GAP + 4.0);

        let body = inner.with_max_y(inner.bottom() - foot_height);
        let mut column = ui.new_child(UiBuilder::new().id_salt(self.visit).max_rect(body));
        column.set_clip_rect(body.expand(4.0));
        let area = scrolling().auto_shrink([false, is_wide]).min_scrolled_height(0.0);
        let shown = area.show(&mut column, |ui| {
            contents(ui, self);
            if let Some(note) = note {
                self.small(ui, note);
            }
        });
        let bottom =
            if is_wide { body.bottom().min(body.top() + shown.content_size.y) } else { body.bottom() }
                + foot_height;
        let top_of_foot = bottom - foot.height;
        self.show_placed(ui, foot, pos2(inner.left(), top_of_foot));
        let rect = rect.with_max_y(bottom + rect.bottom() - inner.bottom());
        let edge = (1.0, self.palette.edge);
        ui.painter()
            .set(plate, egui::epaint::RectShape::new(rect, 18, self.palette.panel, edge, StrokeKind::Inside));
    }

    /// Ends a board screen. `bearings` are always told to assistive tools, and shown with the coordinates.
    pub fn board(&mut self, ui: &mut Ui, room: &mut Room, bearings: Option<Phrase>) {
        if let Some(bearings) = bearings {
            self.announce(bearings.clone());
            if self.shows_coordinates {
                let lines = if room.rest.width() < 640.0 { 2 } else { 1 };
                // The tape's flag reaches up into the foot of the row.
                let row = room.under_the_board(17.0 * lines as f32 + 6.0).translate(vec2(0.0, -3.0));
                let line = self.centred(ui, bearings, Type::Small, self.palette.muted, row.width(), lines);
                self.put(ui, row, line);
            } else {
                self.describe(
                    ui,
                    Rect::from_min_size(room.rest.min, Vec2::ZERO),
                    "bearings",
                    self.say(bearings),
                );
            }
        }
        if let Some(note) = room.note.take() {
            self.announce(note.clone());
            let kind = if room.is_short || room.shape != Shape::Wide { Type::Small } else { Type::Body };
            let width = room.slot.unwrap_or(room.rest).width() - GAP;
            let note = self.centred(ui, note, kind, self.palette.text, width, 3);
            let place = room.slot.unwrap_or(room.rest.with_max_y(room.rest.top() + note.size().y));
            room.rest.min.y =
                room.rest.top().max(place.bottom() + if room.slot.is_some() { 0.0 } else { room.gap() });
            // A notice covers the middle of the bar, and would leave the note's ends sticking out.
            if room.slot.is_none() || !self.output.has_notices && self.tip.is_none() {
                self.put(ui, place, note);
            }
        }
        let rulers = if self.shows_coordinates { RULERS } else { Vec2::ZERO };
        let area = Rect::from_min_max((room.rest.min + rulers).min(room.rest.max), room.rest.max);
        self.keep_in_mind(ui, Kept::Board, area);
        self.output.board_area = Some(area);
    }
}

/// The part of `free` that lies evenly round `middle`, unless that is too narrow to read.
fn centred(free: Rect, middle: f32) -> Rect {
    let half = f32::min(middle - free.left(), free.right() - middle).min(330.0);
    if half >= 220.0 { Rect::from_x_y_ranges(middle - half..=middle + half, free.y_range()) } else { free }
}
