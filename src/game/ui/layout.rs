//! The layout that every board screen shares: a top bar, the board, a bar of buttons and a side panel.

use bevy_egui::egui::{Align, Align2, Label, Layout, Rect, Sense, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use super::buttons::{Button, is_phone};
use super::hud::Hud;
use super::icons::bold as icon;
use super::theme::{GAP, Type};
use super::widgets::{rich, scrolling};
use crate::game::board::{ZOOM_FIT, ZOOM_IN, ZOOM_OUT};
use crate::game::shell::BACK;
use crate::game::timeline::{
    FASTER, PLAY_PAUSE, SLOWER, STEP_BACK, STEP_ON, TO_END, TO_START, Timeline, Transport,
};
use crate::text::{Phrase, say};

const TOP: f32 = 52.0;
const LINE: f32 = 30.0;

/// What a board screen has round its board.
#[derive(Default)]
pub struct AroundBoard<'a> {
    /// What the screen is, in place of the level's subtitle.
    pub mode: Option<Phrase>,
    /// A line above the board.
    pub note: Option<Phrase>,
    /// A line under the board.
    pub caption: Option<Phrase>,
    /// A timeline, and the words for where it stands. Its buttons come before the `bar`.
    pub timeline: Option<(&'a Timeline, Phrase)>,
    /// Groups of buttons under the board.
    pub bar: Vec<Vec<Button>>,
    /// Groups of buttons at the foot of the side panel.
    pub footer: Vec<Vec<Button>>,
}

impl Hud<'_> {
    /// Lays out a board screen, with `side` in its panel. A tall window has the panel at the bottom.
    pub fn around_board(&mut self, ui: &mut Ui, parts: AroundBoard, side: impl FnOnce(&mut Ui, &mut Hud)) {
        let window = ui.max_rect();
        let margin = if window.size().min_elem() < 700.0 { 10.0 } else { 16.0 };
        let (top, rest) = window.split_top_bottom_at_y(window.top() + TOP);
        let is_tall = window.width() < 720.0 || window.width() < window.height();
        let (main, panel) = if is_tall {
            rest.split_top_bottom_at_y(rest.bottom() - (rest.height() * 0.37).clamp(200.0, 330.0))
        } else {
            rest.split_left_right_at_x(rest.right() - (rest.width() * 0.25).clamp(282.0, 380.0).round())
        };
        let inner = main.shrink2(vec2(margin, 0.0));

        let transport = parts.timeline.as_ref().map(|(timeline, _)| transport(timeline, is_phone(ui)));
        let bar =
            self.place_buttons(ui, transport.into_iter().flatten().chain(parts.bar).collect(), inner.width());
        let bar_top = main.bottom() - bar.height - if is_tall { 0.0 } else { margin };
        let scrubber_top = bar_top - if parts.timeline.is_some() { LINE + 4.0 } else { 4.0 };
        let caption = Rect::from_x_y_ranges(inner.x_range(), scrubber_top - LINE..=scrubber_top);
        let note =
            parts.note.map(|note| self.wrapped(ui, note, Type::Body, self.palette.text, inner.width(), 3));
        let board_top = main.top() + note.as_ref().map_or(4.0, |note| note.size().y + 12.0);
        let board = Rect::from_x_y_ranges(
            main.left()..=main.right() - if is_tall { 0.0 } else { GAP },
            board_top..=caption.top().max(board_top),
        );

        self.output.board_area = Some(board);
        // The board is drawn behind everything, so all round its area is covered up.
        let (above, below) = (window.with_max_y(board.top()), window.with_min_y(board.bottom()));
        for rect in [above, below, window.with_min_x(board.right())] {
            ui.painter().rect_filled(rect, 0, self.palette.ground);
        }
        self.top_bar(ui, top, parts.mode);
        if let Some(note) = note {
            let rect =
                Rect::from_center_size(pos2(main.center().x, board_top - note.size().y / 2.0), note.size());
            ui.put(rect, Label::new(note));
        }
        if let Some((timeline, label)) = parts.timeline {
            self.scrubber(ui, caption.translate(vec2(0.0, LINE)), timeline, label);
        }
        self.show_placed(ui, bar, pos2(inner.left(), bar_top));
        let card = if is_tall { panel.shrink(margin) } else { panel.shrink(margin).with_min_x(panel.left()) };
        self.side_panel(ui, card, is_tall && !is_phone(ui), parts.footer, side);
        self.caption(ui, caption, parts.caption);
    }

    fn side_panel(
        &mut self,
        ui: &mut Ui,
        card: Rect,
        is_wide: bool,
        footer: Vec<Vec<Button>>,
        side: impl FnOnce(&mut Ui, &mut Hud),
    ) {
        ui.painter().rect_filled(card, 14, self.palette.panel);
        let inner = card.shrink(12.0);
        let footer = self.place_buttons(ui, footer, inner.width());
        let foot = inner.bottom() - footer.height;
        let body = inner.with_max_y(foot - footer.height.min(GAP)).shrink2(vec2(6.0, 4.0));
        self.show_placed(ui, footer, pos2(inner.left(), foot));
        let (left, right) = body.split_left_right_at_fraction(0.48);
        self.second_column = is_wide.then(|| right.with_min_x(right.left() + 2.0 * GAP));
        self.column(ui, if is_wide { left } else { body }, side);
    }

    fn column(&mut self, ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        let mut ui = ui.new_child(UiBuilder::new().id_salt(self.visit).max_rect(rect));
        ui.set_clip_rect(rect.expand(4.0));
        scrolling().auto_shrink(false).show(&mut ui, |ui| contents(ui, self));
    }

    /// The second half of the side panel: under a line, or in a column of its own where the panel is wide.
    pub fn details(&mut self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, &mut Hud)) {
        match self.second_column.take() {
            Some(column) => self.column(ui, column, contents),
            None => {
                ui.separator();
                contents(ui, self);
            }
        }
    }

    fn top_bar(&mut self, ui: &mut Ui, bar: Rect, mode: Option<Phrase>) {
        ui.painter().rect_filled(bar, 0, self.palette.panel);
        let Some(open) = self.level else { return };
        let back = Button::new(BACK).labelled(say!(if self.is_over_home { "to-levels" } else { "do-back" }));
        let mut links = Vec::new();
        for link in self.links.iter().filter(|link| self.offers(link.verb) && (link.suits)(open)) {
            let button = Button::new(link.verb).labelled(say!(link.label));
            links.push(if bar.width() < 1000.0 { button.icon(link.icon) } else { button });
        }
        let row = bar.shrink2(vec2(GAP, GAP));
        let left = row.left() + self.link_width(ui, &back);
        self.link(ui, &back, row.with_max_x(left));
        let right = self.links(ui, row, &links);

        let room = row.with_min_x(left + 16.0).with_max_x(right - GAP);
        let mut ui =
            ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::left_to_right(Align::Center)));
        ui.add(Label::new(rich(self.say(open.name()), Type::Title, self.palette.text)).truncate());
        if let Some(subtitle) = mode.or_else(|| open.subtitle())
            && ui.available_width() > 70.0
        {
            ui.add_space(6.0);
            ui.add(Label::new(rich(self.say(subtitle), Type::Body, self.palette.muted)).truncate());
        }
    }

    /// Puts links at the right end of `row`, and gives their left edge.
    pub fn links(&mut self, ui: &mut Ui, row: Rect, links: &[Button]) -> f32 {
        let left = row.right() - links.iter().map(|link| self.link_width(ui, link)).sum::<f32>();
        let mut x = left;
        for link in links {
            let right = x + self.link_width(ui, link);
            self.link(ui, link, row.with_min_x(x).with_max_x(right));
            x = right;
        }
        left
    }

    fn caption(&mut self, ui: &mut Ui, row: Rect, caption: Option<Phrase>) {
        let zoom = [
            (ZOOM_OUT, icon::MAGNIFYING_GLASS_MINUS),
            (ZOOM_IN, icon::MAGNIFYING_GLASS_PLUS),
            (ZOOM_FIT, icon::CORNERS_OUT),
        ];
        let right = self.links(ui, row, &zoom.map(|(verb, icon)| Button::new(verb).icon(icon)));
        let Some(caption) = self.tip.cloned().or(caption) else { return };
        let colour = if self.tip.is_some() { self.palette.star } else { self.palette.muted };
        self.output.spoken.push(self.language.say(&caption));
        let caption = self.wrapped(ui, caption, Type::Small, colour, right - row.left() - GAP, 2);
        let rect = Align2::LEFT_CENTER.anchor_size(row.left_center() + vec2(4.0, -1.0), caption.size());
        ui.put(rect, Label::new(caption));
    }

    fn scrubber(&mut self, ui: &mut Ui, row: Rect, timeline: &Timeline, label: Phrase) {
        let speed = timeline.speed().map_or(say!("instant"), |speed| say!("a-second", steps = speed));
        let words = self.say(say!("two-parts", first = label, second = speed));
        // The room for the words goes by the timeline's length alone, so the track holds still.
        let room = 190.0 + 16.0 * (timeline.length().max(1).ilog10() as f32);
        ui.painter().text(
            row.right_center() - vec2(4.0, 0.0),
            Align2::RIGHT_CENTER,
            &words,
            Type::Small.font(),
            self.palette.muted,
        );
        let grip = row.with_max_x(row.right() - room);
        let response = ui.interact(grip, ui.id().with("scrubber"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::slider(true, timeline.step().into(), &words));
        let track = Rect::from_center_size(grip.center(), vec2(grip.width() - 24.0, 6.0));
        if let Some(at) = response.interact_pointer_pos() {
            self.act(Transport::Scrub(f64::from(((at.x - track.left()) / track.width()).clamp(0.0, 1.0))));
        }
        let knob = track.lerp_inside(vec2(timeline.part(), 0.5));
        ui.painter().rect_filled(track, 3, self.palette.line);
        ui.painter().rect_filled(track.with_max_x(knob.x), 3, self.palette.accent);
        ui.painter().circle_filled(knob, if response.hovered() { 10.0 } else { 8.5 }, self.palette.accent);
    }
}

fn transport(timeline: &Timeline, is_narrow: bool) -> [Vec<Button>; 2] {
    let play = if timeline.is_playing() {
        Button::new(PLAY_PAUSE).labelled(say!("pause")).icon(icon::PAUSE)
    } else {
        Button::new(PLAY_PAUSE).labelled(say!("play")).icon(icon::PLAY)
    };
    let steps = vec![
        Button::new(TO_START).icon(icon::CARET_LINE_LEFT),
        Button::new(STEP_BACK).icon(icon::CARET_LEFT),
        play,
        Button::new(STEP_ON).icon(icon::CARET_RIGHT),
        Button::new(TO_END).icon(icon::CARET_LINE_RIGHT),
    ];
    let speed = |(verb, icon)| if is_narrow { Button::new(verb).icon(icon) } else { Button::new(verb) };
    [steps, [(SLOWER, icon::REWIND), (FASTER, icon::FAST_FORWARD)].map(speed).to_vec()]
}
