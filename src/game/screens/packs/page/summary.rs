//! The summary on a pack's page: its cover, whether every level can be won, how its difficulty runs, and its buttons.

use bevy_egui::egui::{Align2, Frame, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, vec2};

use super::actions::{COPY_TO_EDIT, REMOVE_PACK};
use crate::game::profile::Proof;
use crate::game::screens::packs::cards::{Card, Cards};
use crate::game::screens::packs::editing::{COVER, ChangePacks};
use crate::game::screens::packs::grades::GRADE;
use crate::game::screens::packs::printing::PRINT;
use crate::game::screens::share::{HAND_IN, SHARE};
use crate::game::shell::{MAIN, REDO, UNDO};
use crate::game::ui::theme::{TextKind, bold};
use crate::game::ui::{Button, Hud, button_rows, buttons, label};
use crate::level::pack::Pack;
use crate::level::{Cover, Terms};
use crate::text::say;
use crate::workshop::Operation;

/// Shows the summary. `is_beside` is true if it has a column of its own, with room for what is also in the menu.
pub fn show(pack: &Pack, cards: &Cards, is_beside: bool, ui: &mut Ui, hud: &mut Hud) {
    let cards: Vec<Card> = (0..pack.slots.len()).map(|index| cards.of(pack, index)).collect();
    let cover = pack.outer_cover();
    Frame::new().fill(hud.palette.panel).corner_radius(18).inner_margin(16).show(ui, |ui| {
        ui.set_width(ui.available_width());
        label::show(ui, hud, say!("count-of-levels", count = cards.len()), TextKind::Title, hud.palette.text);
        if !cover.author.is_empty() {
            label::small(ui, hud, say!("by-author", author = &cover.author));
        }
        if !cover.note.is_empty() {
            label::body(ui, hud, &cover.note);
        }
        routes(pack, &cards, ui, hud);
        difficulty(&cards, ui, hud);

        let mut rows = vec![vec![MAIN, SHARE]];
        if cover.terms != Terms::OPEN {
            rows.push(vec![HAND_IN, GRADE]);
        }
        rows.push(if is_beside { vec![COVER, COPY_TO_EDIT, PRINT] } else { vec![COVER, COPY_TO_EDIT] });
        rows.push(vec![UNDO, REDO]);
        for row in rows {
            let offered = row.into_iter().filter(|&verb| hud.offers(verb));
            let button = |verb| {
                if verb == MAIN { Button::new(MAIN).labelled(say!("play")) } else { Button::new(verb) }
            };
            let row = offered.map(button).collect();
            button_rows::show(ui, hud, vec![row]);
        }
        terms(pack, &cover, is_beside && hud.offers(COVER), ui, hud);
        if is_beside && hud.offers(REMOVE_PACK) {
            button_rows::show(ui, hud, vec![vec![REMOVE_PACK.into()]]);
        }
    });
}

/// Says whether every level can be won.
fn routes(pack: &Pack, cards: &[Card], ui: &mut Ui, hud: &Hud) {
    let count = |proof: Proof| cards.iter().filter(|card| card.proof == Some(proof)).count();
    let (faulty, impossible) = (pack.errors().count(), count(Proof::NoRoute));
    let (words, ink) = if cards.is_empty() {
        (say!("empty-pack-help"), hud.palette.muted)
    } else if faulty > 0 {
        (say!("faulty-files", count = faulty), hud.palette.loss)
    } else if impossible > 0 {
        (say!("levels-cannot-be-won", count = impossible), hud.palette.loss)
    } else if count(Proof::Searching) > 0 {
        (say!("finding-pars", count = count(Proof::Searching)), hud.palette.muted)
    } else {
        (say!("every-level-can-be-won"), hud.palette.par)
    };
    label::show(ui, hud, words, TextKind::Small, ink);
}

/// Draws a bar for each level, as tall as its par, so that an author sees whether the pack grows harder.
fn difficulty(cards: &[Card], ui: &mut Ui, hud: &Hud) {
    const LABEL: f32 = 16.0;
    if cards.len() < 2 {
        return;
    }
    let Some(highest) = cards.iter().filter_map(Card::par).max() else { return };
    label::heading(ui, hud, say!("par-by-level"));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 64.0), Sense::hover());
    response.widget_info(|| {
        let pars: Vec<String> =
            cards.iter().map(|card| card.par().map_or("–".to_owned(), |par| par.to_string())).collect();
        WidgetInfo::labeled(
            WidgetType::Image,
            true,
            format!("{}: {}", hud.say(say!("par-by-level")), pars.join(", ")),
        )
    });
    let pitch = (rect.width() / cards.len() as f32).min(44.0);
    for (index, card) in cards.iter().enumerate() {
        let (share, ink, words) = match card.par() {
            Some(par) => (par as f32 / highest.max(1) as f32, hud.palette.gold, par.to_string()),
            None if card.proof == Some(Proof::NoRoute) => (0.0, hud.palette.loss, "×".to_owned()),
            None => (0.0, hud.palette.line, String::new()),
        };
        let (left, height) = (rect.left() + pitch * index as f32, (share * (rect.height() - LABEL)).max(3.0));
        let bar =
            Rect::from_min_max(pos2(left, rect.bottom() - height), pos2(left + pitch * 0.8, rect.bottom()));
        ui.painter().rect_filled(bar, 3, ink);
        if pitch >= 9.0 * words.chars().count() as f32 {
            ui.painter().text(bar.center_top(), Align2::CENTER_BOTTOM, words, bold(12.0), hud.palette.text);
        }
    }
}

/// Shows what the pack keeps from a player until they have won a level: as switches, or else in words.
fn terms(pack: &Pack, cover: &Cover, has_switches: bool, ui: &mut Ui, hud: &mut Hud) {
    let folder_to_change = if has_switches { pack.folder() } else { None };
    let Some(folder) = folder_to_change else {
        for (is_allowed, words) in
            [(cover.terms.help, "terms-no-help"), (cover.terms.show_par, "terms-no-par")]
        {
            if !is_allowed {
                label::small(ui, hud, say!(words));
            }
        }
        return;
    };
    ui.add_space(6.0);
    label::heading(ui, hud, say!("for-a-class"));
    let terms = pack.cover.as_ref().map_or(Terms::OPEN, |cover| cover.terms);
    let switches = [
        ("terms-no-help", !terms.help, Terms { help: !terms.help, ..terms }),
        ("terms-no-par", !terms.show_par, Terms { show_par: !terms.show_par, ..terms }),
    ];
    for (name, is_on, toggled) in switches {
        if buttons::switch(ui, hud, say!(name), is_on) {
            let [shown, wanted] = [terms, toggled].map(|terms| Cover { terms, ..cover.clone() });
            hud.act(ChangePacks::new(Operation::EditCover { pack: folder.to_owned(), shown, wanted }));
        }
    }
}
