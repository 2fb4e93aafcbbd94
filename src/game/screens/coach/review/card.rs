//! The short form of the review: the card that celebrates a win. It does not say where commands were wasted,
//! since that would spoil another try.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::screen::{REVIEW, Review};
use super::summary;
use crate::game::board::{Actor, Arrived, Motion, ShownRun};
use crate::game::profile::Help;
use crate::game::screens::coach::replay;
use crate::game::screens::coach::requests::{ExplainsPar, WATCH_SHARED};
use crate::game::screens::share::SHARE;
use crate::game::shell::{InSight, NEXT, Phase, RESTART};
use crate::game::timeline::Timeline;
use crate::game::ui::theme::{TARGET, TextKind};
use crate::game::ui::{
    AddPanel, Button, Celebrating, Celebration, Hud, LastPlace, Panels, Tape, TopBar, TopBarScore, WinCard,
    WindowShape, board_screen, label,
};
use crate::picture::ease;
use crate::rules::{Run, Stars};
use crate::text::{self, say};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.before(Celebrating).in_set(Phase::React)).add_panel(show);
}

/// Starts the celebration of a won run once the robot's animation has reached the goal. If the full review is
/// open, no stars land on a card, so none is sounded.
fn celebrate(
    screen: Single<(Entity, &Review, &ShownRun, &Timeline, &Actor), (With<InSight>, Without<Celebration>)>,
    robots: Query<&Motion>,
    mut arrivals: MessageWriter<Arrived>,
    mut commands: Commands,
) {
    let (screen, review, run, timeline, actor) = *screen;
    let has_arrived =
        timeline.is_over() && !timeline.is_moving() && robots.get(actor.0).is_ok_and(Motion::is_still);
    if has_arrived && let Some(stars) = review.stars {
        arrivals.write(Arrived { screen, goal: run.pose().cell, stars });
        commands.entity(screen).insert(Celebration::new(if review.shows_timeline {
            0
        } else {
            stars.count()
        }));
    }
}

/// All that is needed to draw the card.
struct WinView<'a, 'w, 's> {
    review: &'a Review,
    run: &'a Run,
    help: &'a Help<'w, 's>,
    card: WinCard<'a>,
    explains_par: bool,
}

fn show(
    screen: Single<(Entity, &Review, &ShownRun, &Timeline, Option<&Celebration>), With<InSight>>,
    explained: Query<(), With<ExplainsPar>>,
    help: Help,
    mut panels: Panels,
) {
    let (screen, review, run, timeline, celebration) = *screen;
    if review.shows_timeline {
        return;
    }
    let celebration = celebration.filter(|celebration| celebration.card() > 0.0);
    let tape = summary::tape(review, run, &help);
    panels.show(screen, |ui, hud| {
        let mode = if hud.is_played() { None } else { Some(say!("do-play-test")) };
        let Some(celebration) = celebration else {
            // Until the robot has arrived, the screen looks like the play screen, so that it does not give
            // the result away early.
            let score = review.par.map(|par| TopBarScore {
                count: run.count(),
                par: help.par_figure(par),
                remark: None,
            });
            let space = &mut TopBar { mode, note: None, score }.show(ui, hud);
            let row = LastPlace::Tape.load(ui).unwrap_or(space.strip(TARGET));
            Tape { is_open: true, slips: &[], ..tape }.show(ui, hud, row);
            return board_screen::board_in_last_place(ui, hud, space);
        };
        let space = &mut TopBar { mode, ..default() }.show(ui, hud);
        let win = &WinView {
            review,
            run,
            help: &help,
            card: WinCard::new(celebration, space),
            explains_par: !explained.is_empty(),
        };
        // In a sideways window the tape stays in the side column, so it takes its room there before the card
        // takes the rest.
        let tape_in_column = (space.shape == WindowShape::Sideways).then(|| space.strip(TARGET));
        let buttons = buttons(win, hud);
        win.card.show(ui, space, hud, buttons, |ui, hud| show_contents(win, ui, hud));
        let row = tape_in_column.unwrap_or_else(|| space.under_the_board(TARGET));
        let from = LastPlace::Tape.load(ui).unwrap_or(row);
        tape.show(ui, hud, from.lerp_towards(&row, ease(celebration.card())));
        board_screen::board(ui, hud, space, replay::bearings(run, timeline));
    });
}

/// The card's buttons, in up to three rows. A small card has fewer.
fn buttons(win: &WinView, hud: &Hud) -> [Vec<Button>; 3] {
    let main_button = summary::main_button(win.review, hud);
    let retry = Button::new(RESTART).labelled(say!("retry"));
    let review = Button::new(REVIEW);
    if win.card.is_tight || hud.shape == WindowShape::Sideways {
        return match hud.shape {
            WindowShape::Tall => [vec![review, retry, main_button], Vec::new(), Vec::new()],
            WindowShape::Wide | WindowShape::Sideways => [vec![main_button], vec![retry, review], Vec::new()],
        };
    }
    let has_slips = win.review.stars != Some(Stars::ALL) && !win.help.hides_par();
    let mut last_row = vec![retry];
    let mut middle_row = Vec::new();
    if has_slips {
        middle_row.push(review.labelled(say!("show-my-slips")));
    } else {
        last_row.push(review);
    }
    // A level with none after it has usually come from a friend, who is waiting for an answer.
    if hud.is_played() && !hud.offers(NEXT) {
        middle_row.push(Button::new(SHARE).labelled(say!("send-my-score")));
    } else {
        last_row.push(SHARE.into());
    }
    if hud.offers(WATCH_SHARED) {
        middle_row.push(WATCH_SHARED.into());
    }
    [vec![main_button], middle_row, last_row]
}

/// Draws the card's contents: the stars, the comparison with par, and any remark on the player's progress.
fn show_contents(win: &WinView, ui: &mut Ui, hud: &mut Hud) {
    let (review, count) = (win.review, win.run.count());
    let result = if win.help.hides_par() { None } else { review.stars.zip(review.par) };
    let verdict = result.map_or(say!("solved"), |(_, par)| text::verdict(count, par, review.is_assisted));
    let mut line = match result {
        Some((_, par)) if win.explains_par && count == par => say!("par-met", count = count),
        Some((_, par)) if win.explains_par => say!("par-missed", count = count, par = par),
        Some((_, par)) if count == par => say!("none-shorter", count = count),
        Some((_, par)) => say!("count-against-par", count = count, par = par),
        None => say!("count-of-commands", count = count),
    };
    if review.is_assisted && result.is_none_or(|(_, par)| count > par) {
        line = say!("two-parts", first = line, second = say!("assisted"));
    }
    win.card.result(result.map(|(stars, _)| stars), verdict, line, ui, hud);
    if !win.card.is_tight && hud.shape == WindowShape::Wide {
        ui.add_space(2.0);
        summary::remarks(review, ui, hud);
    } else if let Some(progress_remark) = summary::progress_remark(review, hud) {
        label::show_centred(ui, hud, progress_remark, TextKind::Small, hud.palette.par);
    }
}
