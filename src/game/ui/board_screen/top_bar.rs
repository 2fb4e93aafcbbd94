//! The bar along the top of a board screen.

use bevy_egui::egui::{Align2, Label, Rect, Ui, Vec2, pos2, vec2};

use super::free_space::FreeSpace;
use crate::game::shell::{BACK, OpenLevel};
use crate::game::ui::dialogs::menu::MENU;
use crate::game::ui::hud::Hud;
use crate::game::ui::icons;
use crate::game::ui::theme::{GAP, TARGET, TextKind, bold};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::widgets::label;
use crate::game::ui::window_shape::WindowShape;
use crate::text::{Phrase, say};

/// The least width that must be free in the middle of the top bar for the level's note to go there.
const NARROWEST_SLOT: f32 = 300.0;

/// What the top bar shows, besides the level's name and the Back and Menu buttons.
#[derive(Default)]
pub struct TopBar {
    /// The name of the screen, such as Review. It is shown under the level's name, in place of the subtitle.
    pub mode: Option<Phrase>,
    pub note: Option<Phrase>,
    pub score: Option<TopBarScore>,
}

/// A count of commands or cones against par.
pub struct TopBarScore {
    pub count: u32,
    pub par: Phrase,
    /// A few words to show under the count.
    pub remark: Option<Phrase>,
}

impl TopBar {
    /// Draws the bar, and returns the space under it. This begins the layout of a board screen, and
    /// [`super::board`] ends it.
    pub fn show(self, ui: &mut Ui, hud: &mut Hud) -> FreeSpace {
        let (bar, mut space) = FreeSpace::under_the_bar(ui.max_rect());
        let button = Vec2::splat(if bar.height() > 60.0 { 48.0 } else { TARGET });
        let back = Align2::LEFT_CENTER.align_size_within_rect(button, bar);
        let menu = Align2::RIGHT_CENTER.align_size_within_rect(button, bar);
        let way_back = say!(if hud.is_over_home { "to-levels" } else { "do-back" });
        Button::new(BACK).labelled(way_back).icon(icons::CARET_LEFT).show_round(ui, hud, back);
        Button::new(MENU).icon(icons::LIST).show_round(ui, hud, menu);

        let gap = if hud.shape == WindowShape::Wide { 14.0 } else { GAP };
        let between = bar.with_min_x(back.right() + gap).with_max_x(menu.left() - gap);
        let mut free = between;
        if let Some(open) = hud.level {
            hud.announce(open.name());
        }
        if let Some(mode) = self.mode.clone() {
            hud.announce(mode);
        }
        if let Some(score) = self.score {
            hud.announce(say!("scoreline", count = score.count, par = score.par.clone()));
            free.max.x = show_score(ui, hud, between, score) - gap;
        }
        let widest = if free.width() > 2.0 * NARROWEST_SLOT { free.width() * 0.4 } else { free.width() };
        let title = show_title(ui, hud, free.with_max_x(free.left() + widest), self.mode);
        free.min.x = title.right + gap;
        space.slot = (free.width() >= NARROWEST_SLOT).then(|| centred_part(free, bar.center().x));
        hud.output.notice_area = Some(space.slot.unwrap_or(between).shrink2(vec2(0.0, 4.0)));
        let byline = if title.has_line_under { None } else { hud.level.and_then(OpenLevel::byline) };
        space.note = match (byline, self.note) {
            (Some(byline), Some(note)) => Some(say!("two-parts", first = byline, second = note)),
            (byline, note) => byline.or(note),
        };
        space
    }
}

/// How the title came out.
struct DrawnTitle {
    /// The right edge of its text.
    right: f32,
    /// False if the name left no room for the line that names the author. The note then names them.
    has_line_under: bool,
}

/// Draws the level's name, as large as fits, with the mode or the subtitle under it.
fn show_title(ui: &mut Ui, hud: &Hud, rect: Rect, mode: Option<Phrase>) -> DrawnTitle {
    let Some(open) = hud.level else { return DrawnTitle { right: rect.left(), has_line_under: false } };
    let largest = if hud.shape == WindowShape::Wide && rect.height() > 60.0 { 23.0 } else { 19.0 };
    let name = label::fitted(ui, hud, open.name(), bold(largest), 14.0, hud.palette.text, rect.width());
    // A name that takes two lines leaves no room for a line under it.
    let under = if name.rows.len() == 1 { mode.or_else(|| hud.subtitle.clone()) } else { None };
    let under = under.map(|under| {
        label::fitted(ui, hud, under, TextKind::Small.font(), 11.0, hud.palette.muted, rect.width())
    });
    let has_line_under = under.is_some();
    let lines: Vec<_> = [Some(name), under].into_iter().flatten().collect();
    let mut at = rect.left_center() - vec2(0.0, lines.iter().map(|line| line.size().y).sum::<f32>() / 2.0);
    let mut right = rect.left();
    for line in lines {
        let size = line.size();
        ui.put(Rect::from_min_size(at, size), Label::new(line));
        at.y += size.y;
        right = right.max(at.x + size.x);
    }
    DrawnTitle { right, has_line_under }
}

/// Draws the score at the right of `bar`, and returns the left edge of the space that it needs. That allows
/// for two digits, so that the rest of the bar does not move when the count reaches 10.
fn show_score(ui: &Ui, hud: &Hud, bar: Rect, score: TopBarScore) -> f32 {
    let (palette, is_wide) = (hud.palette, hud.shape == WindowShape::Wide);
    let painter = ui.painter();
    let baseline = bar.center().y + if score.remark.is_some() { 5.0 } else { 13.0 };
    let par = hud.say(say!("of-par", par = score.par.clone()));
    let par = painter.text(
        pos2(bar.right(), baseline),
        Align2::RIGHT_BOTTOM,
        par,
        bold(if is_wide { 17.0 } else { 13.0 }),
        palette.text,
    );
    let (at, size) = (pos2(par.left() - 5.0, baseline + 3.0), if is_wide { 32.0 } else { 24.0 });
    let count = painter.text(at, Align2::RIGHT_BOTTOM, score.count, bold(size), palette.text);
    let counted = hud.say(say!(hud.level.map_or("commands", |open| open.level.game().info().score_label)));
    label::describe(ui, count, "count", format!("{counted} {}", score.count));
    label::describe(ui, par, "par", format!("{} {}", hud.say(say!("par")), hud.say(score.par)));
    let mut left = count.left().min(count.right() - 1.25 * size);
    if let Some(remark) = score.remark {
        let (at, remark) = (pos2(bar.right(), baseline + 1.0), hud.say(remark));
        let used = painter.text(at, Align2::RIGHT_TOP, &remark, TextKind::Label.font(), palette.muted);
        label::describe(ui, used, "remark", remark);
        left = left.min(used.left());
    }
    left
}

/// The part of `free` that is centred on `middle`, or all of `free` if that part would be too narrow.
fn centred_part(free: Rect, middle: f32) -> Rect {
    let half = f32::min(middle - free.left(), free.right() - middle).min(330.0);
    if half >= 220.0 { Rect::from_x_y_ranges(middle - half..=middle + half, free.y_range()) } else { free }
}
