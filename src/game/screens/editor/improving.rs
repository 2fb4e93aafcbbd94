//! Improve: searches in the background for better boards that are a few cells away, and offers them in a dialog.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::painting::Painting;
use super::screen::Editor;
use crate::game::profile::Help;
use crate::game::shell::{
    Act, CloseWith, Do, InSight, Keymap, Navigate, Notify, Offers, Prepare, Screen, Seeds, Settle, Settling,
    UNDO, Verb,
};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Button, Hud, Panels, cancel, dialog, label, surface, thumbnails};
use crate::level::Setup;
use crate::picture::{Location, thumbnail_with_frames};
use crate::search::generate::improve::{self, MOST_CHANGES, Variant};
use crate::text::{self, Phrase, say};

pub const IMPROVE: Verb = Verb::new("do-improve", "E");

pub fn plugin(app: &mut App) {
    app.add_observer(search)
        .add_observer(take)
        .add_systems(Settle, offer.in_set(Settling::Offer))
        .add_dialog(panel);
}

#[derive(Clone, Debug)]
struct Improve;

/// Puts a variant in place of the author's board.
#[derive(Clone, Debug)]
struct TakeVariant(Setup);

impl Act for Improve {}
impl Act for TakeVariant {}

#[derive(Component)]
#[require(Screen::Dialog, Name::new("Improve"))]
struct Variants {
    own: Variant,
    better: Vec<Variant>,
}

fn offer(
    mut screens: Query<(Option<&Painting>, &mut Offers), (Or<(With<Editor>, With<Variants>)>, With<InSight>)>,
) {
    for (painting, mut offers) in &mut screens {
        match painting {
            Some(painting) if painting.setup().puzzle().is_some() => offers.add(IMPROVE, Improve),
            Some(_) => {}
            // In the dialog, the verb searches again.
            None => offers.add(IMPROVE, CloseWith(Improve.into())),
        }
    }
}

fn search(
    on: On<Do<Improve>>,
    mut paintings: Query<&mut Painting>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let Ok(mut painting) = paintings.get_mut(on.screen) else { return };
    painting.finish_stroke();
    let Some(puzzle) = painting.setup().puzzle().cloned() else { return };
    if !improve::fits(&puzzle) {
        return commands.notify(say!("too-large-to-improve"));
    }
    let seed = seeds.fresh();
    let work = move |meter| async move { improve::improve(&puzzle, seed, &meter).await };
    commands.prepare(say!("trying-changes"), work, |found, commands| match found {
        Some((_, better)) if better.is_empty() => {
            commands.notify(say!("nothing-better", count = MOST_CHANGES));
        }
        Some((own, better)) => commands.open(Variants { own, better }),
        None => commands.notify(say!("improve-needs-a-route")),
    });
}

fn take(
    on: On<Do<TakeVariant>>,
    mut paintings: Query<&mut Painting>,
    keymap: Res<Keymap>,
    mut commands: Commands,
) {
    if let Ok(mut painting) = paintings.get_mut(on.screen) {
        painting.reshape(|_| on.action.0.clone());
        commands.notify(say!("improved", key = keymap.key(UNDO)));
    }
}

fn panel(dialog: Single<(Entity, &Variants), With<InSight>>, help: Help, mut panels: Panels) {
    const GUTTER: f32 = 10.0;
    let (screen, Variants { own, better }) = *dialog;
    let buttons = vec![cancel(), Button::new(IMPROVE).labelled(say!("show-others"))];
    panels.show(screen, |ui, hud| {
        dialog::show(ui, hud, IMPROVE.into(), 880.0, buttons, |ui, hud| {
            let now = measures(own, &help, hud).join(" ");
            label::body(ui, hud, say!("improve-help", now = now));
            let across = if ui.available_width() > 600.0 { better.len() } else { 1 };
            let width = (ui.available_width() + GUTTER) / across as f32;
            let step = vec2(width, if across > 1 { width.min(250.0) + 100.0 } else { 160.0 });
            let (_, all) =
                ui.allocate_space(vec2(ui.available_width(), step.y * (better.len() / across) as f32));
            for (index, variant) in better.iter().enumerate() {
                let corner = all.min + step * vec2((index % across) as f32, (index / across) as f32);
                let rect = egui::Rect::from_min_size(corner, step - vec2(GUTTER, GUTTER));
                if card(variant, index, &help, rect, ui, hud) {
                    hud.act(CloseWith(TakeVariant(Setup::Puzzle(variant.puzzle.clone())).into()));
                }
            }
        });
    });
}

/// A sentence each for par, the routes at par, and the tempting route if there is one.
fn measures(variant: &Variant, help: &Help, hud: &Hud) -> Vec<String> {
    let mut sentences: Vec<Phrase> = vec![
        say!("par-is", par = help.par_figure(variant.par)),
        say!("routes-reach-par", count = variant.routes, shown = text::route_count(variant.routes)),
    ];
    if variant.trap > 0 {
        sentences.push(say!("tempting-loses", count = variant.trap));
    }
    sentences.into_iter().map(|sentence| hud.say(sentence)).collect()
}

/// Draws a variant's board, with a frame round each changed cell, and its measures. Returns true if it was clicked.
fn card(variant: &Variant, index: usize, help: &Help, rect: egui::Rect, ui: &Ui, hud: &Hud) -> bool {
    let sentences = measures(variant, help, hud);
    let response = ui.interact(rect, ui.id().with(index), Sense::click());
    let spoken = say!(
        "variant-number",
        number = index + 1,
        count = variant.changed.len(),
        measures = sentences.join(" ")
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, hud.say(spoken.clone())));
    surface::flat(ui, hud, &response, rect, 16, hud.palette.panel);
    let inner = rect.shrink(10.0);
    let (picture, text) = if rect.height() > 200.0 {
        inner.split_top_bottom_at_y(inner.bottom() - 80.0)
    } else {
        inner.split_left_right_at_x(inner.left() + inner.height())
    };
    let setup = Setup::Puzzle(variant.puzzle.clone());
    let scenery = Location::WORKSHOP.scenery(hud.colours.theme);
    thumbnails::picture(ui, picture, (setup.key(), &variant.changed, hud.colours.theme), |side| {
        thumbnail_with_frames(&setup, &variant.changed, scenery, side)
    });
    let words = ui.painter().layout(
        sentences.join("\n"),
        TextKind::Small.font(),
        hud.palette.text,
        text.width() - 8.0,
    );
    ui.painter().galley(text.min + vec2(6.0, 4.0), words, hud.palette.text);
    response.clicked()
}
