//! The screen "Why par is par". It draws the route with the fewest commands beside the routes of two habits
//! that players have: driving the fewest cells, and making the fewest turns.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::requests::ShowRoutes;
use crate::game::board::{DrawnSetup, Pattern, ShownRun, Tone, Trail, routes_of};
use crate::game::shell::{BACK, Do, InSight, Navigate, Offers, Prepare, Screen, Settle, Settling};
use crate::game::ui::theme::TextKind;
use crate::game::ui::{AddPanel, Button, Hud, Panels, TopBar, WindowShape, board_screen, label, stats};
use crate::level::Setup;
use crate::search::measures::Measures;
use crate::text::{self, Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Settle, offer.in_set(Settling::Offer)).add_panel(panel);
}

#[derive(Component)]
#[require(Screen::Board, Name::new("Routes"))]
struct Routes {
    /// The sentence that says which of the habits miss par here, and by how much.
    explanation: Phrase,
    /// The number of different routes that reach par.
    routes_at_par: u32,
    drawn: Vec<DrawnRoute>,
}

/// The figures by which routes are compared.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cost {
    commands: u32,
    cells: u32,
    turns: u32,
}

/// One of the routes on the board. Each is drawn a little to the side of the others, so that all can be seen.
struct DrawnRoute {
    name: Phrase,
    cost: Cost,
    /// A trail for each robot.
    trails: Vec<Trail>,
    tone: Tone,
    pattern: Pattern,
}

/// The routes to draw: the best one, and one for each habit. A route that costs the same as an earlier one is
/// not drawn, and adds its name to that one's instead.
fn routes_to_draw(Measures { optimal, fewest_cells, fewest_turns, .. }: &Measures) -> Vec<DrawnRoute> {
    const SIDES: [f32; 3] = [0.0, -1.0, 1.0];
    let mut drawn: Vec<DrawnRoute> = Vec::new();
    for (run, name, pattern) in [
        (Some(optimal), say!("fewest-commands"), Pattern::Dots),
        (fewest_cells.as_ref(), say!("fewest-cells"), Pattern::Solid),
        (fewest_turns.as_ref(), say!("fewest-turns"), Pattern::Dashes),
    ] {
        let Some(run) = run else { continue };
        let cost = Cost { commands: run.count(), cells: run.cells_driven(), turns: run.turns_made() };
        if let Some(same) = drawn.iter_mut().find(|route| route.cost == cost) {
            same.name = say!("two-parts", first = same.name.clone(), second = name);
            continue;
        }
        let (lane, height) = (SIDES[drawn.len()] * Trail::LANE, drawn.len() as u8);
        let tone = if run.count() > optimal.count() { Tone::Loss } else { Tone::Par };
        let trails = Trail::for_each_robot(&routes_of(run), |route| Trail {
            lane,
            height,
            ..Trail::new(route, tone, pattern)
        });
        drawn.push(DrawnRoute { name, cost, trails, tone, pattern });
    }
    drawn
}

fn explanation(measures: &Measures) -> Phrase {
    match (measures.distance_trap(), measures.turn_trap()) {
        _ if measures.fewest_cells.is_none() => say!("lesson-twins"),
        (0, 0) => say!("lesson-no-trap"),
        (cells, 0) => say!("lesson-distance-trap", count = cells),
        (0, turns) => say!("lesson-turn-trap", count = turns),
        (cells, turns) => say!("lesson-both-traps", cells = cells, turns = turns),
    }
}

fn open(on: On<Do<ShowRoutes>>, runs: Query<&ShownRun>, mut commands: Commands) {
    let Ok(shown) = runs.get(on.screen) else { return };
    let puzzle = shown.puzzle().clone();
    let work = |meter| async move {
        let measures = Measures::of(&puzzle, &meter).await?;
        let routes = Routes {
            explanation: explanation(&measures),
            routes_at_par: measures.routes,
            drawn: routes_to_draw(&measures),
        };
        let trails: Vec<Trail> = routes.drawn.iter().flat_map(|route| route.trails.clone()).collect();
        Some((routes, DrawnSetup(Setup::Puzzle(puzzle)), Children::spawn(trails)))
    };
    commands.prepare(say!("searching"), work, |screen, commands| {
        if let Some(screen) = screen {
            commands.open(screen);
        }
    });
}

fn offer(mut offers: Single<&mut Offers, (With<Routes>, With<InSight>)>) {
    offers.main = Some(BACK);
}

fn panel(screen: Single<(Entity, &Routes), With<InSight>>, mut panels: Panels) {
    let (screen, routes) = *screen;
    panels.show(screen, |ui, hud| {
        let space = &mut TopBar { mode: Some(say!("why-par-is-par")), ..default() }.show(ui, hud);
        let back = Button::new(BACK).labelled(say!("do-back"));
        let foot = if space.shape == WindowShape::Wide { vec![back] } else { Vec::new() };
        board_screen::card(ui, hud, space, foot, |ui, hud| {
            label::body(ui, hud, routes.explanation.clone());
            for route in &routes.drawn {
                ui.scope(|ui| show_figures(route, ui, hud));
            }
            stats::row(ui, hud, say!("routes-at-par"), text::route_count(routes.routes_at_par));
        });
        board_screen::board(ui, hud, space, None);
    });
}

/// Shows a route's legend and figures on the card.
fn show_figures(DrawnRoute { name, cost, tone, pattern, .. }: &DrawnRoute, ui: &mut Ui, hud: &Hud) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.separator();
    stats::legend(ui, hud, *tone, *pattern, name.clone());
    label::show(ui, hud, say!("count-of-commands", count = cost.commands), TextKind::Title, hud.palette.text);
    let goes = cost.commands - cost.turns;
    label::small(ui, hud, say!("route-figures", cells = cost.cells, goes = goes, turns = cost.turns));
}
