//! The scorecard dialog, which lists the player's score and par for each level of a pack, like a golf
//! scorecard.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, FontId, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::finale::ShowFinale;
use super::totals::{Ending, Totals, is_on_scorecards};
use crate::game::profile::{Results, Stored};
use crate::game::screens::backup::{self, NaturalPause};
use crate::game::screens::share::ShowHandIn;
use crate::game::shell::{
    Act, Close, CloseLevel, CloseWith, Do, GoTo, InSight, NEXT, Navigate, Offers, OpenLevel, OpenLevels,
    Screen, Settle, Settling, Verb,
};
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::{AddPanel, Button, Hud, Panels, close, dialog, label, scores, surface};
use crate::level::campaign::{self, Course};
use crate::level::{Key, Level};
use crate::store::settings::Settings;
use crate::text::{self, Phrase, level_name, pack_name, say};

pub const SCORECARD: Verb = Verb::new("do-scorecard", "O");

pub fn plugin(app: &mut App) {
    app.add_systems(
        Settle,
        (offer_to_show.in_set(Settling::OfferEverywhere), offer_next.in_set(Settling::Offer)),
    )
    .add_observer(|_: On<Do<ShowScorecard>>, mut commands: Commands| commands.open(Scorecard::default()))
    .add_dialog(panel);
}

#[derive(Clone, Debug)]
pub struct ShowScorecard;

impl Act for ShowScorecard {}

#[derive(Component, Default)]
#[require(Screen::Dialog, NaturalPause, Name::new("Scorecard"))]
struct Scorecard {
    /// The label of the main button, which depends on what comes after the open level.
    next_label: Option<Phrase>,
}

/// True if the level is being played, and its pack has at least two levels that a scorecard would list.
pub fn has_a_scorecard(open: &OpenLevel) -> bool {
    open.is_played() && open.pack().levels().filter(|(level, _)| is_on_scorecards(level)).nth(1).is_some()
}

fn offer_to_show(levels: OpenLevels, mut screens: Query<(&Screen, &mut Offers), With<InSight>>) {
    let is_offered =
        levels.current().is_some_and(|open| is_on_scorecards(&open.level) && has_a_scorecard(open));
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Board && is_offered {
            offers.add(SCORECARD, ShowScorecard);
        }
    }
}

/// Offers Next. It leads to the first of these that applies: the next level, the finale, handing in the pack,
/// or the list of levels.
fn offer_next(screen: Single<(&mut Scorecard, &mut Offers), With<InSight>>, results: Results) {
    let (mut card, mut offers) = screen.into_inner();
    let Some(open) = results.levels.played() else { return };
    let label = if let Some(next) = open.next() {
        offers.add(NEXT, GoTo(Box::new(next)));
        if open.ends_its_pack() { "next-chapter" } else { "next-level" }
    } else if Course::of(open.home()) == Some(Course::Main) && Ending::earned(&results) != Ending::NotYet {
        offers.add(NEXT, ShowFinale);
        "finale"
    } else if let Some(pack) = open.users_pack().filter(|pack| pack.cover.is_some()) {
        offers.add(NEXT, CloseWith(ShowHandIn(pack.clone()).into()));
        "do-hand-in"
    } else {
        offers.add(NEXT, CloseLevel);
        "to-levels"
    };
    card.next_label = Some(say!(label));
    offers.add(SCORECARD, Close);
    offers.main = Some(NEXT);
}

fn panel(
    screen: Single<(Entity, &Scorecard), With<InSight>>,
    results: Results,
    settings: Res<Stored<Settings>>,
    mut panels: Panels,
) {
    let (screen, card) = *screen;
    let (Some(open), Some(next_label)) = (results.levels.played(), &card.next_label) else { return };
    let buttons = vec![close(), Button::new(NEXT).labelled(next_label.clone())];
    // Par is shown for levels that are not won only in built-in packs, since a user's pack may be a lesson.
    let shows_par = !settings.hide_par && Course::of(open.home()).is_some();
    let totals = Totals::of([open.pack().as_ref()], &results);
    let required = campaign::required_count(open.pack());
    let optional = open.pack().levels().skip(required);
    let optional_left = optional.filter(|(level, key)| results.best(level, key).is_none()).count();
    panels.show(screen, |ui, hud| {
        dialog::show(
            ui,
            hud,
            say!("two-parts", first = SCORECARD, second = pack_name(open.pack())),
            500.0,
            buttons,
            |ui, hud| {
                label::show(ui, hud, summary(totals, optional_left), TextKind::Strong, hud.palette.par);
                ui.spacing_mut().item_spacing.y = 0.0;
                column_headings(ui, hud);
                for (index, slot) in open.pack().slots.iter().enumerate() {
                    if index == required {
                        ui.add_space(10.0);
                        label::heading(ui, hud, say!("optional-levels"));
                        ui.add_space(4.0);
                    }
                    if let Ok((level, key)) = &slot.content
                        && is_on_scorecards(level)
                    {
                        level_row(open, index, (level, key), &results, shows_par, ui, hud);
                    }
                }
                total(totals, ui, hud);
                ui.add_space(8.0);
                backup::reminder(ui, hud);
            },
        );
    });
}

/// The line at the top of the scorecard, which sums up the pack. `optional_left` of the levels that are not
/// won are optional.
fn summary(totals: Totals, optional_left: usize) -> Phrase {
    match (totals.puzzles - totals.won - optional_left, totals.over_par()) {
        (0, _) if optional_left > 0 => say!("scorecard-path-done"),
        (0, 0) if totals.at_par < totals.puzzles => say!("solved"),
        (0, 0) => say!("scorecard-at-par"),
        (0, over) => say!("scorecard-over-par", count = over),
        (left, _) => say!("scorecard-unfinished", count = left),
    }
}

/// The rectangles of one row of the scorecard, and of each of its columns.
struct ScorecardRow {
    whole: Rect,
    name: Rect,
    par: Rect,
    /// The column for the player's score.
    count: Rect,
    /// The column for how far that score is over par.
    over: Rect,
    stars: Rect,
}

impl ScorecardRow {
    fn add(height: f32, ui: &mut Ui) -> Self {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let (figure, stars) = if whole.width() > 420.0 { (52.0, 70.0) } else { (36.0, 44.0) };
        let (rest, stars) = whole.split_left_right_at_x(whole.right() - stars);
        let (rest, over) = rest.split_left_right_at_x(rest.right() - 0.8 * figure);
        let (rest, count) = rest.split_left_right_at_x(rest.right() - figure);
        let (name, par) = rest.split_left_right_at_x(rest.right() - figure);
        Self { whole, name: name.shrink2(vec2(8.0, 0.0)), par, count, over, stars }
    }

    /// Draws par, the player's score, and any amount over par.
    fn figures(&self, count: u32, par: u32, ui: &Ui, hud: &Hud) {
        let palette = hud.palette;
        centred_text(ui, self.par, par, TextKind::Body.font(), palette.muted);
        centred_text(ui, self.count, count, TextKind::Strong.font(), palette.text);
        if count > par {
            centred_text(ui, self.over, format!("+{}", count - par), bold(14.0), palette.loss);
        }
    }
}

/// Draws the headings of the columns.
fn column_headings(ui: &mut Ui, hud: &Hud) {
    let row = ScorecardRow::add(24.0, ui);
    for (rect, head) in [(row.par, say!("par")), (row.count, say!("scorecard-you"))] {
        let head = hud.say(head).to_uppercase();
        centred_text(ui, rect, head, TextKind::Label.font(), hud.palette.muted);
    }
}

fn level_row(
    open: &OpenLevel,
    index: usize,
    (level, key): (&Level, &Key),
    results: &Results,
    shows_par: bool,
    ui: &mut Ui,
    hud: &mut Hud,
) {
    let (row, palette) = (ScorecardRow::add(hud.min_row_height() + 2.0, ui), hud.palette);
    // Rows far out of view are skipped. Those just out of view are still added, so that the arrow keys can
    // move the focus to them.
    if !ui.clip_rect().expand(2.0 * row.whole.height()).intersects(row.whole) {
        return;
    }
    let name = level_name(open.home(), level);
    let won = results.record(level, key).and_then(|record| Some((record.best()?, record.proved_par())));
    let result = won.map_or(say!("not-won"), |(best, par)| {
        say!("scoreline", count = best.score, par = text::par_or_dash(par))
    });
    let label = say!("two-parts", first = name.clone(), second = result);
    let response = ui.interact(row.whole, ui.id().with(index), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hud.say(label.clone())));
    if response.clicked()
        && let Some(level) = OpenLevel::of(open.pack(), index)
    {
        hud.act(GoTo(Box::new(level)));
    }

    surface::flat(
        ui,
        hud,
        &response,
        row.whole,
        8,
        if index.is_multiple_of(2) { palette.panel } else { Color32::TRANSPARENT },
    );
    let number =
        ui.painter().text(row.name.left_center(), Align2::LEFT_CENTER, index + 1, bold(13.0), palette.muted);
    let left = number.right().max(row.name.left() + 10.0) + 8.0;
    let name =
        label::fitted(ui, hud, name, TextKind::Body.font(), 12.0, palette.text, row.name.right() - left);
    ui.painter().galley(pos2(left, row.name.center().y - name.size().y / 2.0), name, palette.text);
    let Some((best, par)) = won else {
        if shows_par
            && let Some(par) = level.setup.puzzle().and_then(|puzzle| results.pars.of(key, puzzle).par())
        {
            centred_text(ui, row.par, par, TextKind::Body.font(), palette.muted);
        }
        centred_text(ui, row.count, "–", TextKind::Body.font(), palette.muted);
        return;
    };
    let Some(par) = par else {
        centred_text(ui, row.par, "–", TextKind::Body.font(), palette.muted);
        centred_text(ui, row.count, best.score, TextKind::Strong.font(), palette.text);
        return;
    };
    // A score at par gets a ring around it, and one over par gets a box.
    let (round, ink) = if best.score == par { (u8::MAX, palette.par) } else { (3, palette.loss) };
    let mark = Rect::from_center_size(row.count.center(), Vec2::splat(29.0));
    ui.painter().rect_stroke(mark, round, (1.6, ink), StrokeKind::Inside);
    row.figures(best.score, par, ui, hud);
    if best.assisted {
        scores::mark_assisted(ui, hud, mark.right_top() + vec2(1.0, 5.0));
    }
    scores::paint_stars(
        ui,
        hud,
        row.stars.left_center(),
        (row.stars.width() - 6.0) / 3.0,
        best.star_count(),
        3,
    );
}

fn total(totals: Totals, ui: &mut Ui, hud: &Hud) {
    if totals.won == 0 {
        return;
    }
    ui.add_space(4.0);
    let row = ScorecardRow::add(34.0, ui);
    ui.painter().hline(row.whole.x_range(), row.whole.top(), (2.0, hud.palette.line));
    let label = say!(if totals.won < totals.puzzles { "scorecard-so-far" } else { "scorecard-total" });
    let name = hud.say(label.clone());
    ui.painter().text(
        row.name.left_center(),
        Align2::LEFT_CENTER,
        name,
        TextKind::Strong.font(),
        hud.palette.text,
    );
    row.figures(totals.commands, totals.par, ui, hud);
    let score = say!("scoreline", count = totals.commands, par = totals.par);
    label::describe(ui, row.whole, "total", hud.say(say!("two-parts", first = label, second = score)));
}

fn centred_text(ui: &Ui, rect: Rect, text: impl ToString, font: FontId, colour: Color32) {
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, colour);
}
