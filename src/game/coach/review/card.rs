//! The card of a win.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Id, Rect, Ui, UiBuilder, vec2};

use super::celebration::Celebration;
use super::summary;
use super::verdict::{RETRY_SLIP, REVIEW, Review};
use crate::game::board::ShownRun;
use crate::game::coach::replay;
use crate::game::profile::Secrecy;
use crate::game::share::SHARE;
use crate::game::shell::{InSight, RESTART};
use crate::game::timeline::Timeline;
use crate::game::ui::theme::{GAP, TARGET, Type, bold};
use crate::game::ui::{
    AddPanel, Button, Heading, Hud, Kept, Panels, Room, Score, Shape, Tape, glyphs, scrolling,
};
use crate::picture::ease;
use crate::rules::{Run, Stars};
use crate::text::{self, Phrase, say};

/// The most slips that the card names.
const MOST_NAMED: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

struct Win<'a, 'w, 's> {
    review: &'a Review,
    run: &'a Run,
    celebration: &'a Celebration,
    secrecy: &'a Secrecy<'w, 's>,
    /// Whether the window has no height to spare.
    is_tight: bool,
}

fn show(
    screen: Single<(Entity, &Review, &ShownRun, &Timeline, Option<&Celebration>), With<InSight>>,
    secrecy: Secrecy,
    mut panels: Panels,
) {
    let (screen, review, run, timeline, celebration) = *screen;
    if review.is_full {
        return;
    }
    let celebration = celebration.filter(|celebration| celebration.card() > 0.0);
    let tape = summary::tape(review, run, &secrecy);
    panels.show(screen, |ui, hud| {
        let mode = if hud.is_played() { None } else { Some(say!("do-play-test")) };
        let Some(celebration) = celebration else {
            // Until the robot has arrived, all that could give the result away waits.
            let score = review.par.map(|par| Score {
                count: run.count(),
                par: secrecy.par_figure(par),
                remark: None,
            });
            let room = &mut hud.top_bar(ui, Heading { mode, note: None, score });
            let row = hud.recall(ui, Kept::Tape).unwrap_or(room.strip(TARGET));
            hud.tape(ui, row, &Tape { is_open: true, slips: &[], ..tape });
            return hud.board_as_it_was(ui, room);
        };
        let room = &mut hud.top_bar(ui, Heading { mode, ..default() });
        let is_tight = room.is_short && room.shape != Shape::Wide || room.window.height() < 580.0;
        let win = &Win { review, run, celebration, secrecy: &secrecy, is_tight };
        // Sideways, the tape stays in the column, where the card has what it leaves.
        let in_the_column = (room.shape == Shape::Sideways).then(|| room.strip(TARGET));
        card(win, ui, room, hud);
        let row = in_the_column.unwrap_or_else(|| room.under_the_board(TARGET));
        let from = hud.recall(ui, Kept::Tape).unwrap_or(row);
        hud.tape(ui, from.lerp_towards(&row, ease(celebration.card())), &tape);
        hud.board(ui, room, replay::bearings(run, timeline));
    });
}

/// The card is as tall as it was in the last frame, in which it was still out of sight.
fn card(win: &Win, ui: &mut Ui, room: &mut Room, hud: &mut Hud) {
    let (id, window) = (Id::new("height of the card"), room.window);
    let height: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(240.0);
    let (side, away) = match room.shape {
        Shape::Tall => (room.strip(height.min(window.height() * 0.5)), vec2(0.0, height + 40.0)),
        Shape::Wide => (
            room.beside_the_board((window.width() * 0.33).clamp(370.0, 430.0)).shrink2(vec2(8.0, 0.0)),
            vec2(460.0, 0.0),
        ),
        Shape::Sideways => (room.card(), vec2(300.0, 0.0)),
    };
    let rect =
        Rect::from_center_size(side.center(), vec2(side.width().min(480.0), height.min(side.height())));
    let rect = rect.translate(away * (1.0 - win.celebration.card()).powi(3));
    ui.painter().add(hud.card_shape(rect, 24));

    let margin = if win.is_tight {
        10.0
    } else if room.shape == Shape::Wide {
        24.0
    } else {
        14.0
    };
    let inner = rect.shrink(margin);
    let wanted = hud.in_palette(hud.colours.on_card, |hud| {
        let mut rows = buttons(win, hud).map(|row| hud.place_buttons(ui, vec![row], inner.width()));
        if !win.is_tight {
            rows[0].heighten(if hud.shape == Shape::Wide { 58.0 } else { 53.0 });
        }
        let gap = if win.is_tight { 4.0 } else { GAP };
        let foot: f32 = rows.iter().map(|row| row.height + row.height.min(gap)).sum();
        let mut corner = inner.left_bottom() - vec2(0.0, foot - gap);
        for row in rows {
            let height = row.height;
            hud.show_placed(ui, row, corner);
            corner.y += height + height.min(gap);
        }
        let body = inner.with_max_y(inner.bottom() - foot - gap / 2.0);
        let mut ui = ui.new_child(UiBuilder::new().id_salt("card").max_rect(body));
        let shown =
            scrolling().min_scrolled_height(0.0).auto_shrink(false).show(&mut ui, |ui| words(win, ui, hud));
        (shown.content_size.y + foot + gap / 2.0 + 2.0 * margin).ceil()
    });
    if wanted != height {
        ui.data_mut(|data| data.insert_temp(id, wanted));
        ui.ctx().request_repaint();
    }
}

fn buttons(win: &Win, hud: &Hud) -> [Vec<Button>; 3] {
    let (onward, retry) =
        (summary::onward(win.review, win.secrecy, hud), Button::new(RESTART).labelled(say!("retry")));
    let from_the_slip: Vec<Button> = hud.offers(RETRY_SLIP).then(|| RETRY_SLIP.into()).into_iter().collect();
    if !win.is_tight && hud.shape == Shape::Wide {
        return [vec![onward], from_the_slip, vec![retry, REVIEW.into(), SHARE.into()]];
    }
    let retry = from_the_slip.into_iter().next().unwrap_or(retry);
    let review = Button::new(REVIEW);
    match hud.shape {
        Shape::Tall if !win.is_tight => [vec![onward], vec![retry, REVIEW.into(), SHARE.into()], Vec::new()],
        Shape::Tall => [vec![review, retry, onward], Vec::new(), Vec::new()],
        Shape::Wide | Shape::Sideways => [vec![onward], vec![retry, review], Vec::new()],
    }
}

fn words(win: &Win, ui: &mut Ui, hud: &mut Hud) {
    let (review, count) = (win.review, win.run.count());
    let result = if win.secrecy.hides_par() { None } else { review.stars.zip(review.par) };
    let verdict = result.map_or(say!("solved"), |(_, par)| summary::verdict(count, par));
    let mut line = match result {
        Some((_, par)) if count == par => say!("none-shorter", count = count),
        Some((_, par)) => say!("count-against-par", count = count, par = par),
        None => say!("count-of-commands", count = count),
    };
    if review.is_assisted {
        line = say!("two-parts", first = line, second = say!("assisted"));
    }
    ui.spacing_mut().item_spacing.y = if win.is_tight || hud.shape != Shape::Wide { 4.0 } else { GAP };
    headline(win, result.map(|(stars, _)| stars), verdict, ui, hud);
    hud.announce(line.clone());
    line_of_text(line, if win.is_tight { Type::Small } else { Type::Body }, hud.palette.text, ui, hud);

    let slips = review.shown_slips();
    if win.is_tight || hud.shape != Shape::Wide {
        // The marks on the board and the tape say the rest.
        if let Some(first) = slips.first() {
            line_of_text(
                say!("first-slip", number = first.index + 1, count = slips.len()),
                Type::Small,
                hud.palette.loss,
                ui,
                hud,
            );
        }
        for (index, catch) in text::tell(&review.catches).enumerate() {
            let catch =
                if index == 0 { say!("two-parts", first = say!("the-catch"), second = catch) } else { catch };
            line_of_text(catch, Type::Small, hud.palette.star, ui, hud);
        }
        if let Some(standing) = summary::standing(review, win.secrecy) {
            line_of_text(standing, Type::Small, hud.palette.par, ui, hud);
        }
        return;
    }
    ui.add_space(2.0);
    if !slips.is_empty() {
        hud.callout(ui, hud.palette.loss, |ui, hud| {
            hud.heading(ui, say!("where-they-went"));
            for slip in slips.iter().take(MOST_NAMED) {
                let name = say!(
                    "numbered-command",
                    number = slip.index + 1,
                    command = win.run.commands()[slip.index]
                );
                hud.fact(ui, name, Tape::remark(slip, false));
            }
            if slips.len() > MOST_NAMED {
                hud.small(ui, say!("more-slips", count = slips.len() - MOST_NAMED));
            }
        });
    }
    summary::remarks(review, win.secrecy, ui, hud);
}

fn line_of_text(text: Phrase, kind: Type, colour: Color32, ui: &mut Ui, hud: &Hud) {
    let line = hud.centred(ui, text, kind, colour, ui.available_width(), 4);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), line.size().y));
    hud.put(ui, rect, line);
}

/// The stars over the verdict, or beside it.
fn headline(win: &Win, stars: Option<Stars>, verdict: Phrase, ui: &mut Ui, hud: &mut Hud) {
    let (is_stacked, size, words_size) = match (hud.shape, win.is_tight) {
        (Shape::Wide, false) => (true, 96.0, 40.0),
        (Shape::Sideways, _) => (true, 38.0, 21.0),
        (Shape::Tall, false) => (false, 52.0, 32.0),
        (Shape::Wide | Shape::Tall, true) => (false, 40.0, 25.0),
    };
    let height = size + 4.0 + if is_stacked { 1.25 * words_size } else { 0.0 };
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let (above, beside) = if is_stacked {
        rect.split_top_bottom_at_y(rect.top() + size + 4.0)
    } else {
        rect.split_left_right_at_x(rect.left() + (2.8 * size).max(rect.width() * 0.45))
    };
    let mut spoken = hud.say(verdict.clone());
    if let Some(stars) = stars {
        spoken = hud.say(say!("two-parts", first = say!("stars", count = stars.count()), second = spoken));
        for (star, fallen) in (0..3).zip(win.celebration.stars()) {
            let side = f32::from(star) - 1.0;
            let middle = above.center() + vec2(side * size * 0.92, side.abs() * size * 0.12);
            let size = size * (1.0 - 0.24 * side.abs());
            glyphs::star(
                ui.painter(),
                middle,
                size,
                0.0,
                hud.palette.line.lerp_to_gamma(hud.palette.ground, 0.45),
            );
            if star < stars.count() && fallen > 0.0 {
                land(ui, middle, size, fallen, hud.palette.gold);
            }
        }
    }
    let place = if stars.is_some() { beside } else { rect };
    let words = hud.fitted(ui, verdict, bold(words_size), 15.0, hud.palette.text, place.width());
    ui.painter().galley(
        Align2::CENTER_CENTER.align_size_within_rect(words.size(), place).min,
        words,
        hud.palette.text,
    );
    hud.announce(spoken.clone().into());
    hud.describe(ui, rect, "verdict", spoken);
}

/// A star falls from above the card, turning, and swells as it lands.
fn land(ui: &Ui, middle: egui::Pos2, size: f32, fallen: f32, gold: Color32) {
    let high = (1.0 - fallen * fallen).max(0.0);
    let swell = if fallen > 1.0 { 0.14 * (PI * (fallen - 1.0)).sin() } else { 1.3 * high };
    let mut painter = ui.painter().clone();
    if fallen < 2.0 {
        painter.set_clip_rect(ui.ctx().viewport_rect());
    }
    let (middle, size, angle) = (middle - vec2(0.0, 0.5 * size * high), size * (1.0 + swell), -0.9 * high);
    glyphs::star(
        &painter,
        middle + vec2(0.0, size * 0.045),
        size,
        angle,
        gold.lerp_to_gamma(Color32::from_rgb(0x9a, 0x55, 0), 0.45),
    );
    glyphs::star(&painter, middle, size, angle, gold.lerp_to_gamma(Color32::from_rgb(0xff, 0xe0, 0x60), 0.5));
}
