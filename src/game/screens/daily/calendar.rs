//! The calendar dialog, which shows a month of daily results. Clicking any day up to today opens its puzzle.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::today::{DailyResults, PlayDaily};
use crate::game::screens::backup::{self, NaturalPause};
use crate::game::shell::{Act, BACK, Do, InSight, Navigate, Offers, Screen, Settle, Settling, Verb};
use crate::game::ui::theme::{TARGET, TextKind, bold};
use crate::game::ui::{AddPanel, Button, Hud, Panels, dialog, icons, label, scores, surface};
use crate::text::{Phrase, say};

pub const CALENDAR: Verb = Verb::new("do-calendar", "C");
pub const EARLIER: Verb = Verb::new("do-earlier-month", "P").repeating();
pub const LATER: Verb = Verb::new("do-later-month", "N").repeating();

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, offer.in_set(Settling::Offer)).add_observer(show).add_dialog(panel);
}

/// Opens the calendar at the month of a date. If the calendar is already open, switches it to that month.
#[derive(Clone, Copy, Debug)]
pub struct ShowCalendar(pub Date);

impl Act for ShowCalendar {}

#[derive(Component)]
#[require(Screen::Dialog, NaturalPause, Name::new("Calendar"))]
struct Calendar {
    /// The first day of the month that is showing.
    month: Date,
}

fn show(
    on: On<Do<ShowCalendar>>,
    mut calendars: Query<&mut Calendar>,
    dailies: DailyResults,
    mut commands: Commands,
) {
    let month = on.action.0.min(dailies.today()).first_of_month();
    match calendars.get_mut(on.screen) {
        Ok(mut calendar) => calendar.month = month,
        Err(_) => commands.open(Calendar { month }),
    }
}

fn offer(screen: Single<(&Calendar, &mut Offers), With<InSight>>, dailies: DailyResults) {
    let (calendar, mut offers) = screen.into_inner();
    for (verb, months) in [(EARLIER, -1), (LATER, 1)] {
        if let Ok(month) = calendar.month.checked_add(months.months())
            && month <= dailies.today()
        {
            offers.add(verb, ShowCalendar(month));
        }
    }
    offers.main = Some(BACK);
}

fn panel(screen: Single<(Entity, &Calendar), With<InSight>>, dailies: DailyResults, mut panels: Panels) {
    let (screen, &Calendar { month }) = *screen;
    panels.show(screen, |ui, hud| {
        dialog::sheet(ui, hud, say!("daily-puzzles"), Align2::CENTER_CENTER, 420.0, |ui, hud| {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
            let streak = dailies.streak();
            let words = if streak > 0 { say!("streak", count = streak) } else { say!("no-streak") };
            let words = label::fitted(
                ui,
                hud,
                words,
                TextKind::Body.font(),
                11.0,
                hud.palette.par,
                row.width() - 24.0,
            );
            label::paint(ui, hud, row.with_max_x(row.left() + words.size().x + 24.0), words);
            months(month, ui, hud);
            weeks(month, &dailies, ui, hud);
            ui.add_space(4.0);
            let help = label::centred(
                ui,
                hud,
                say!("calendar-help"),
                TextKind::Small,
                hud.palette.muted,
                row.width() - 16.0,
                3,
            );
            let (_, row) = ui.allocate_space(vec2(row.width(), help.size().y + 8.0));
            label::paint(ui, hud, row, help);
            backup::reminder(ui, hud);
        });
    });
}

fn month_name(date: Date) -> Phrase {
    say!("month-of", month = i32::from(date.month()), year = date.year().to_string())
}

/// Draws the month's name between the buttons for the earlier and later months.
fn months(month: Date, ui: &mut Ui, hud: &mut Hud) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET + 8.0));
    for (verb, icon, side) in
        [(EARLIER, icons::CARET_LEFT, Align2::LEFT_CENTER), (LATER, icons::CARET_RIGHT, Align2::RIGHT_CENTER)]
    {
        Button::new(verb).icon(icon).show_round(
            ui,
            hud,
            side.align_size_within_rect(Vec2::splat(TARGET), row),
        );
    }
    label::paint(
        ui,
        hud,
        row,
        label::fitted(
            ui,
            hud,
            month_name(month),
            bold(18.0),
            12.0,
            hud.palette.text,
            row.width() - 2.0 * TARGET,
        ),
    );
}

/// Draws the grid of days. Weeks begin on Monday, as the weekly cycle of difficulty does. There are always
/// six rows, so that the dialog keeps its height and its buttons stay in place from month to month.
fn weeks(month: Date, dailies: &DailyResults, ui: &mut Ui, hud: &mut Hud) {
    let step = vec2(ui.available_width() / 7.0, if hud.is_touch { TARGET + 3.0 } else { 52.0 });
    let (_, heads) = ui.allocate_space(vec2(ui.available_width(), 22.0));
    for (column, weekday) in (0..7_u8).zip(Weekday::Monday.cycle_forward()) {
        let at = heads.left_center() + vec2(step.x * (f32::from(column) + 0.5), 0.0);
        let name = hud.say(say!("short-weekday", number = i32::from(weekday.to_monday_one_offset())));
        ui.painter().text(at, Align2::CENTER_CENTER, name, TextKind::Label.font(), hud.palette.muted);
    }
    let (_, grid) = ui.allocate_space(step * vec2(7.0, 6.0));
    let dates = month.series(1.day()).take_while(|date| date.month() == month.month());
    for (place, date) in (month.weekday().to_monday_zero_offset()..).zip(dates) {
        let corner = grid.min + step * vec2((place % 7).into(), (place / 7).into());
        day(date, Rect::from_min_size(corner, step), dailies, ui, hud);
    }
}

/// Draws one day's button. Its colour shows whether the puzzle was won on time, won late, or not won.
fn day(date: Date, rect: Rect, dailies: &DailyResults, ui: &Ui, hud: &mut Hud) {
    let (palette, best, has_come) = (hud.palette, dailies.best(date), date <= dailies.today());
    let response =
        ui.interact(rect, ui.id().with(date), if has_come { Sense::click() } else { Sense::hover() });
    let stars = best.map_or(0, |best| best.star_count());
    let label = say!("two-parts", first = date.to_string(), second = say!("stars", count = stars));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, has_come, hud.say(label.clone())));
    if response.clicked() {
        hud.act(PlayDaily(date));
    }

    let rect = rect.shrink(2.0);
    let (fill, ink) = match (has_come, best) {
        (false, _) => (Color32::TRANSPARENT, palette.muted.gamma_multiply(0.45)),
        (true, Some(_)) if dailies.days.is_on_time(date) => (palette.par, palette.ground),
        (true, Some(_)) => (palette.muted, palette.ground),
        (true, None) => (palette.button, palette.text),
    };
    surface::flat(ui, hud, &response, rect, 10, fill);
    if date == dailies.today() && !response.has_focus() {
        ui.painter().rect_stroke(rect, 10, (3.0, palette.accent), StrokeKind::Inside);
    }
    let raised = if best.is_some() { 8.0 } else { 0.0 };
    ui.painter().text(rect.center() - vec2(0.0, raised), Align2::CENTER_CENTER, date.day(), bold(15.0), ink);
    scores::paint_stars(ui, hud, rect.center() + vec2(-6.0 * f32::from(stars), 10.0), 12.0, stars, stars);
}
