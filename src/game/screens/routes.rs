//! Why par is par: the optimal route beside those of the two habits.

use bevy_egui::egui::Ui;

use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::hud::page::Page;
use crate::game::hud::theme::Type;
use crate::game::scene::{Pattern, Scene, Tone, Trail, route_of};
use crate::game::session::{Context, Move, Screen};
use crate::game::verb::Verb;
use crate::level::Setup;
use crate::rules::Puzzle;
use crate::search::measures::Measures;
use crate::text::{self, Phrase, say};

struct Routes {
    measures: Measures,
    lanes: Vec<Lane>,
}

pub fn open(puzzle: &Puzzle, cx: &mut Context) {
    let puzzle = puzzle.clone();
    cx.prepare(say!("searching"), |meter| async move {
        let measures = Measures::of(&puzzle, &meter).await?;
        Some(Move::Push(Box::new(Routes { lanes: lanes(&measures), measures })))
    });
}

/// What a run spends.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Cost {
    commands: u32,
    cells: u32,
    turns: u32,
}

/// A route that is drawn.
struct Lane {
    name: Phrase,
    cost: Cost,
    trail: Trail,
}

/// The optimal route, and each habit's where it differs from those before it.
fn lanes(Measures { optimal, fewest_cells, fewest_turns, .. }: &Measures) -> Vec<Lane> {
    const SIDES: [f32; 3] = [0.0, -1.0, 1.0];
    let mut lanes: Vec<Lane> = Vec::new();
    for (run, name, tone, pattern) in [
        (optimal, say!("fewest-commands"), Tone::Par, Pattern::Dots),
        (fewest_cells, say!("fewest-cells"), Tone::Own, Pattern::Solid),
        (fewest_turns, say!("fewest-turns"), Tone::Other, Pattern::Dashes),
    ] {
        let cost = Cost { commands: run.count(), cells: run.cells_driven(), turns: run.turns_made() };
        if let Some(same) = lanes.iter_mut().find(|lane| lane.cost == cost) {
            same.name = say!("two-parts", first = same.name.clone(), second = name);
            continue;
        }
        let route = route_of(run.poses().iter().copied());
        let trail = Trail::new(&route, tone, pattern).in_lane(SIDES[lanes.len()] * Trail::LANE);
        lanes.push(Lane { name, cost, trail });
    }
    lanes
}

impl Routes {
    fn lesson(&self) -> Phrase {
        match (self.measures.distance_trap(), self.measures.turn_trap()) {
            (0, 0) => say!("lesson-no-trap"),
            (cells, 0) => say!("lesson-distance-trap", count = cells),
            (0, turns) => say!("lesson-turn-trap", count = turns),
            (cells, turns) => say!("lesson-both-traps", cells = cells, turns = turns),
        }
    }
}

impl Screen for Routes {
    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::Back)
    }

    fn scene(&self, _: &Context) -> Option<Scene> {
        let trails = self.lanes.iter().map(|lane| lane.trail.clone()).collect();
        Some(Scene { trails, ..Scene::new(Setup::Puzzle(self.measures.optimal.puzzle().clone())) })
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let footer = vec![vec![Button::new(Verb::Back).labelled(say!("back-to-your-run"))]];
        let page = Page { mode: Some(say!("why-par-is-par")), footer, ..Page::default() };
        hud.page(ui, page, |ui, hud| {
            hud.body(ui, self.lesson());
            hud.fact(ui, say!("routes-at-par"), text::routes(self.measures.routes));
            hud.details(ui, |ui, hud| {
                for Lane { name, cost, trail } in &self.lanes {
                    hud.legend(ui, trail.tone, trail.pattern, name.clone());
                    hud.text(
                        ui,
                        say!("count-of-commands", count = cost.commands),
                        Type::Title,
                        hud.palette.text,
                    );
                    let goes = cost.commands - cost.turns;
                    hud.small(ui, say!("route-figures", cells = cost.cells, goes = goes, turns = cost.turns));
                    ui.add_space(8.0);
                }
            });
        });
    }
}
