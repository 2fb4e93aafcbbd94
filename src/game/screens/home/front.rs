//! Draws the game's title, and the big buttons under it.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Stroke, Ui, Vec2, pos2, vec2};
use jiff::ToSpan;

use super::page::{SANDBOXES, WORKSHOP};
use crate::game::screens::daily::{CALENDAR, DAILY, DailyResults};
use crate::game::screens::endless::ENDLESS;
use crate::game::screens::learn::LEARN;
use crate::game::shell::{MAIN, Verb};
use crate::game::ui::theme::{GAP, TextKind, bold};
use crate::game::ui::{Button, Hud, buttons, icons, label, scores, surface, thumbnails};
use crate::picture::art::{self, Art};
use crate::text::{Phrase, say};

/// The height that the days of the week add to the daily puzzle's button.
const WEEK: f32 = 28.0;

/// The text of the main button.
pub struct MainButton {
    /// "Play" for a new player, and otherwise "Continue".
    pub label: Phrase,
    /// The line under the label, which says where the button leads.
    pub level: Option<Phrase>,
}

/// True if the window is so low that everything here is drawn more tightly.
fn is_short(ui: &Ui) -> bool {
    ui.ctx().viewport_rect().height() < 660.0
}

pub fn show(main: MainButton, dailies: &DailyResults, ui: &mut Ui, hud: &mut Hud) {
    let is_short = is_short(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if is_short { 60.0 } else { 104.0 }));
    let logo = Rect::from_min_size(rect.min, Vec2::splat(rect.height()));
    let smiling = [(Art::TRACKS, 1), (Art::BODY_SMILING, 1)];
    thumbnails::picture(ui, logo, "logo", |side| art::stack(&smiling, side));
    let size = (rect.height() * 0.7).min((rect.width() - logo.width() - 10.0) / 3.3);
    ui.painter().text(
        logo.right_center() + vec2(10.0, 0.0),
        Align2::LEFT_CENTER,
        "Parbot",
        bold(size),
        hud.palette.text,
    );
    let tagline = label::fitted(
        ui,
        hud,
        say!("tagline"),
        FontId::proportional(19.0),
        15.0,
        hud.palette.muted,
        rect.width(),
    );
    ui.label(tagline);
    ui.add_space(if is_short { 0.0 } else { 18.0 });

    hud.announce(say!(
        "two-parts",
        first = say!("to-levels"),
        second = main.level.clone().unwrap_or(say!("tagline"))
    ));
    main_button(main, if is_short { 70.0 } else { 90.0 }, ui, hud);
    ui.add_space(if is_short { 0.0 } else { 8.0 });
    daily(dailies, ui, hud);
    for (verb, about) in [
        (LEARN, "about-learn"),
        (ENDLESS, "about-endless"),
        (SANDBOXES, "about-sandboxes"),
        (WORKSHOP, "about-workshop"),
    ] {
        wide_button(verb, verb.into(), say!(about), ui, hud);
    }
}

fn main_button(main: MainButton, height: f32, ui: &mut Ui, hud: &mut Hud) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (label, ink) = (hud.say(main.label), hud.palette.on_accent);
    let response = buttons::interact(ui, hud, rect, MAIN, &label, None);
    let top = surface::raised(ui, hud, &response, hud.palette.accent).shrink2(vec2(22.0, 0.0));
    let raised = if main.level.is_some() { 11.0 } else { 0.0 };
    let used =
        ui.painter().text(top.left_center() - vec2(0.0, raised), Align2::LEFT_CENTER, label, bold(25.0), ink);
    ui.painter().text(
        top.right_center() - vec2(0.0, raised),
        Align2::RIGHT_CENTER,
        hud.key(MAIN),
        bold(13.0),
        ink,
    );
    if let Some(level) = main.level {
        let level = label::fitted(ui, hud, level, TextKind::Body.font(), 10.0, ink, top.width());
        ui.painter().galley(used.left_bottom() + vec2(0.0, 2.0), level, ink);
    }
}

fn row_height(ui: &Ui) -> f32 {
    if is_short(ui) { 46.0 } else { 58.0 }
}

/// Draws the button for today's puzzle, with this week's results on it, and the calendar's button beside it.
fn daily(dailies: &DailyResults, ui: &mut Ui, hud: &mut Hud) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), row_height(ui) + WEEK));
    let (today, calendar) = row.split_left_right_at_x(row.right() - row_height(ui));
    let today = today.with_max_x(today.right() - GAP);
    let (best, streak) = (dailies.best(dailies.today()), dailies.streak());
    let about = match (best, streak) {
        (None, 0) => say!("about-daily"),
        (None, 1..) => say!("keep-the-streak", count = streak),
        (Some(_), 0) => say!("daily-done"),
        (Some(_), 1..) => {
            say!("two-parts", first = say!("daily-done"), second = say!("streak", count = streak))
        }
    };
    let name = button(today, DAILY, DAILY.into(), about, ui, hud);
    if let Some(best) = best {
        scores::paint_stars(ui, hud, name.right_center() + vec2(GAP, 0.0), 17.0, best.star_count(), 3);
    }
    week(dailies, today.with_min_y(today.bottom() - WEEK - 4.0).shrink2(vec2(22.0, 0.0)), ui, hud);
    let calendar = Rect::from_center_size(calendar.center(), Vec2::splat(calendar.width()));
    Button::new(CALENDAR).icon(icons::CALENDAR_DOTS).show_round(ui, hud, calendar);
}

/// Draws the days from Monday to Sunday along the top of `row`. A day that is won is filled, in gold if that was
/// at par, and today has a ring.
fn week(dailies: &DailyResults, row: Rect, ui: &Ui, hud: &Hud) {
    let radius = (row.width() / 15.0).min(11.0);
    let (palette, today) = (hud.palette, dailies.today());
    let pitch = ((row.width() - 2.0 * radius) / 6.0).min(32.0);
    let mut won = 0;
    for number in 1..=7_i8 {
        let days_on = number - today.weekday().to_monday_one_offset();
        let best = today.checked_add(days_on.days()).ok().and_then(|date| dailies.best(date));
        let (fill, ink) = match best {
            Some(best) if best.is_at_par() => (palette.gold, palette.on_accent),
            Some(_) => (palette.tile, palette.on_accent),
            None if days_on > 0 => (Color32::TRANSPARENT, palette.muted.gamma_multiply(0.6)),
            None => (palette.button, palette.text),
        };
        let ring = if days_on == 0 { Stroke::new(2.0, palette.accent) } else { Stroke::NONE };
        let middle = row.min + vec2(radius + pitch * f32::from(number - 1), radius);
        ui.painter().circle(middle, radius, fill, ring);
        let initial = hud.say(say!("weekday-initial", number = number as u32));
        ui.painter().text(middle, Align2::CENTER_CENTER, initial, TextKind::Label.font(), ink);
        won += u32::from(best.is_some());
    }
    label::describe(
        ui,
        Rect::from_min_size(row.min, Vec2::ZERO),
        "week",
        hud.say(say!("won-this-week", count = won)),
    );
}

/// Adds a full-width button for `verb`, with `about` as a line of explanation under its label.
pub fn wide_button(verb: Verb, label: Phrase, about: Phrase, ui: &mut Ui, hud: &mut Hud) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), row_height(ui)));
    button(row, verb, label, about, ui, hud);
}

/// Draws a button with a label, a line of explanation and the verb's key. Returns the rectangle of the label.
fn button(rect: Rect, verb: Verb, label: Phrase, about: Phrase, ui: &Ui, hud: &mut Hud) -> Rect {
    let (label, palette) = (hud.say(label), hud.palette);
    let response = buttons::interact(ui, hud, rect, verb, &label, None);
    surface::flat(ui, hud, &response, rect, 16, palette.panel);
    let (painter, inner) =
        (ui.painter(), rect.with_max_y(rect.top() + row_height(ui)).shrink2(vec2(22.0, 0.0)));
    let name = painter.text(
        inner.left_center() - vec2(0.0, 9.0),
        Align2::LEFT_CENTER,
        label,
        bold(17.5),
        palette.text,
    );
    let about =
        label::fitted(ui, hud, about, TextKind::Small.font(), 10.0, palette.muted, inner.width() + 10.0);
    label::describe(ui, Rect::from_min_size(name.left_bottom(), Vec2::ZERO), verb, about.text().to_owned());
    painter.galley(name.left_bottom(), about, palette.muted);
    let corner = pos2(inner.right(), name.center().y);
    painter.text(corner, Align2::RIGHT_CENTER, hud.key(verb), bold(13.0), palette.muted);
    name
}
