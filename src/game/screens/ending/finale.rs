//! The finale screen, which congratulates the player and shows the credits. If it is opened before the
//! campaign is finished, it shows only the credits.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, FontId, Rect, RichText, Ui, UiBuilder, vec2};

use super::animation;
use super::totals::{Ending, Totals};
use crate::game::profile::Results;
use crate::game::shell::{
    Act, BACK, Clock, Close, CloseLevel, Do, FollowUp, InSight, Navigate, Offers, OpenLevels, Phase, Screen,
    Settle, Settling, Verb,
};
use crate::game::sound::Cue;
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::{AddPanel, Button, Hud, Panels, scrolling};
use crate::text::{Phrase, say};

pub const CREDITS: Verb = Verb::new("do-credits", "F3");

/// The message ids of each heading in the credits, and of the text under it.
const CREDIT_LINES: [(&str, &str); 4] = [
    ("credit-puzzles", "credit-puzzles-are"),
    ("credit-origin", "credit-origin-is"),
    ("credit-engine", "credit-engine-is"),
    ("credit-type", "credit-type-is"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(Settle, (offer_to_show.in_set(Settling::OfferEverywhere), offer.in_set(Settling::Offer)))
        .add_systems(Update, advance_animation.in_set(Phase::React))
        .add_observer(open)
        .add_panel(panel);
}

/// Closes any open level, and opens the finale.
#[derive(Clone, Debug)]
pub struct ShowFinale;

impl Act for ShowFinale {}

#[derive(Component)]
#[require(Screen::Menu, Name::new("Finale"))]
struct Finale {
    ending: Ending,
    totals: Totals,
    /// How far the animation has got.
    seconds: f32,
}

/// Offers the credits on the home screen.
fn offer_to_show(
    levels: OpenLevels,
    mut screens: Query<(&Screen, &mut Offers), (With<InSight>, Without<Finale>)>,
) {
    for (screen, mut offers) in &mut screens {
        if *screen == Screen::Menu && levels.current().is_none() {
            offers.add(CREDITS, ShowFinale);
        }
    }
}

fn offer(mut offers: Single<&mut Offers, (With<Finale>, With<InSight>)>) {
    offers.add(BACK, Close);
    offers.main = Some(BACK);
}

fn open(_: On<Do<ShowFinale>>, results: Results, mut commands: Commands) {
    if results.levels.current().is_some() {
        commands.then(CloseLevel);
        commands.then(ShowFinale);
        return;
    }
    commands.open(Finale {
        ending: Ending::earned(&results),
        totals: Totals::of_campaign(&results),
        seconds: 0.0,
    });
}

/// Advances the animation, and plays a sound when the robot arrives.
fn advance_animation(
    mut finale: Single<&mut Finale, With<InSight>>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    let before = finale.seconds;
    if before >= animation::END {
        return;
    }
    finale.seconds = (before + clock.tick.animated()).min(animation::END);
    clock.keep_moving();
    if finale.ending != Ending::NotYet && before < animation::ARRIVAL && finale.seconds >= animation::ARRIVAL
    {
        cues.write(if finale.ending == Ending::Perfect { Cue::Par } else { Cue::Win });
    }
}

fn panel(screen: Single<(Entity, &Finale), With<InSight>>, mut panels: Panels) {
    let (screen, finale) = *screen;
    panels.show(screen, |ui, hud| {
        let window = ui.max_rect();
        let (picture, page) = if window.width() > 1.15 * window.height() {
            let both =
                Rect::from_center_size(window.center(), vec2(window.width().min(1180.0), window.height()));
            both.split_left_right_at_fraction(0.5)
        } else {
            window.split_top_bottom_at_fraction(0.34)
        };
        animation::confetti(window, finale.ending, finale.seconds, ui, hud);
        animation::show(picture, finale.ending, finale.seconds, ui, hud);

        let page =
            Rect::from_center_size(page.center(), (page.size() - vec2(32.0, 24.0)).min(vec2(480.0, 640.0)));
        let (text, foot) = page.split_top_bottom_at_y(page.bottom() - 64.0);
        let button = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(foot.width().min(300.0), 56.0), foot);
        Button::new(BACK).labelled(say!("to-levels")).show(ui, hud, button);
        let mut column = ui.new_child(UiBuilder::new().id_salt("credits").max_rect(text));
        scrolling().auto_shrink(false).show(&mut column, |ui| words(finale, ui, hud));
    });
}

/// Draws the title, the story of the ending, and the credits.
fn words(finale: &Finale, ui: &mut Ui, hud: &mut Hud) {
    let (totals, palette) = (finale.totals, hud.palette);
    let (title, story) = match finale.ending {
        Ending::NotYet => (say!("do-credits"), say!("tagline")),
        Ending::Reached => (say!("finale-title"), say!("finale-story")),
        Ending::Perfect => {
            (say!("perfect-title"), say!("perfect-story", count = totals.puzzles, commands = totals.commands))
        }
    };
    let is_small = ui.available_width() < 420.0;
    let ink = if finale.ending == Ending::Perfect { palette.star } else { palette.text };
    if !is_small && finale.ending != Ending::Reached {
        ui.add_space(30.0);
    }
    hud.announce(say!("two-parts", first = title.clone(), second = story.clone()));
    line(title, bold(if is_small { 30.0 } else { 42.0 }), ink, ui, hud);
    line(story, FontId::proportional(if is_small { 15.0 } else { 17.0 }), palette.text, ui, hud);
    if finale.ending == Ending::Reached {
        let figures =
            say!("finale-figures", won = totals.won, count = totals.puzzles, at_par = totals.at_par);
        line(figures, bold(17.0), palette.star, ui, hud);
        line(say!("finale-more"), TextKind::Body.font(), palette.muted, ui, hud);
    }
    let gap = if is_small { 6.0 } else { 20.0 };
    for (heading, credit) in CREDIT_LINES {
        ui.add_space(gap);
        line(hud.say(say!(heading)).to_uppercase().into(), TextKind::Label.font(), palette.par, ui, hud);
        ui.add_space(-6.0);
        line(say!(credit), TextKind::Body.font(), palette.text, ui, hud);
    }
    ui.add_space(gap);
    line(say!("thank-you"), TextKind::Title.font(), palette.text, ui, hud);
}

fn line(text: Phrase, font: FontId, colour: Color32, ui: &mut Ui, hud: &Hud) {
    ui.vertical_centered(|ui| ui.label(RichText::new(hud.say(text)).font(font).color(colour)));
}
