//! The card that celebrates a win in Cones.

use bevy::prelude::*;

use super::panel::ConesScreen;
use super::running::Running;
use crate::game::profile::Help;
use crate::game::screens::share::SHARE;
use crate::game::shell::{BACK, InSight, NEXT, RESTART};
use crate::game::timeline::PLAY_PAUSE;
use crate::game::ui::theme::TARGET;
use crate::game::ui::{AddPanel, Button, Hud, Panels, Tape, TopBar, WinCard, WindowShape, board_screen};
use crate::text::{self, say};

pub fn plugin(app: &mut App) {
    app.add_panel(show);
}

fn show(shown: Single<ConesScreen, With<InSight>>, help: Help, mut panels: Panels) {
    let (Some(celebration), Some((running, _)), Some(answers)) =
        (shown.win_card(), &shown.running, shown.answers)
    else {
        return;
    };
    let count = shown.placed.len() as u32;
    let par = help.visible_par(answers.par());
    let (verdict, mut line) = match par {
        Some(par) if count == par => (
            text::verdict(count, par, running.is_own && running.is_assisted),
            say!("no-fewer-cones", count = count),
        ),
        Some(par) => {
            (text::compared_with_par(count, par), say!("cones-against-par", count = count, par = par))
        }
        None => (say!("solved"), say!("count-of-cones", count = count)),
    };
    if !running.is_own {
        line = say!("two-parts", first = line, second = say!("not-your-cones"));
    } else if running.is_assisted && par != Some(count) {
        line = say!("two-parts", first = line, second = say!("assisted"));
    }
    panels.show(shown.screen, |ui, hud| {
        let space = &mut TopBar { mode: shown.mode(), ..default() }.show(ui, hud);
        let card = WinCard::new(celebration, space);
        let buttons = buttons(running, card, hud);
        card.show(ui, space, hud, buttons, |ui, hud| {
            card.result(par.and(running.stars), verdict, line, ui, hud);
        });
        if space.shape != WindowShape::Sideways {
            Tape { is_open: false, ..shown.tape(&help) }.show(ui, hud, space.under_the_board(TARGET));
        }
        board_screen::board(ui, hud, space, None);
    });
}

/// The card's buttons, in up to three rows. A small card has fewer.
fn buttons(running: &Running, card: WinCard, hud: &Hud) -> [Vec<Button>; 3] {
    let next = hud.next_override.map_or(say!("next-level"), |next_override| next_override.label.clone());
    let main_button =
        if running.is_own && hud.offers(NEXT) { Button::new(NEXT).labelled(next) } else { BACK.into() };
    let retry =
        Button::new(RESTART).labelled(say!(if running.is_own { "retry" } else { "play-it-yourself" }));
    let again = Button::new(PLAY_PAUSE).labelled(say!("replay"));
    match hud.shape {
        WindowShape::Tall if card.is_tight => [vec![again, retry, main_button], Vec::new(), Vec::new()],
        WindowShape::Wide | WindowShape::Tall if !card.is_tight => {
            [vec![main_button], vec![retry, again, SHARE.into()], Vec::new()]
        }
        WindowShape::Wide | WindowShape::Tall | WindowShape::Sideways => {
            [vec![main_button], vec![retry, again], Vec::new()]
        }
    }
}
