//! Why par is par: the optimal route beside those of the two habits.

use bevy_egui::egui::Ui;

use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::hud::page::Page;
use crate::game::hud::theme::Type;
use crate::game::scene::{Pattern, Scene, Tone, Trail};
use crate::game::session::{Context, Move, Screen};
use crate::game::verb::Verb;
use crate::level::Setup;
use crate::rules::{Puzzle, Run};
use crate::search::measures::Measures;
use crate::text::{self, Phrase, say};

struct Routes(Measures);

pub fn open(puzzle: &Puzzle, cx: &mut Context) {
    let puzzle = puzzle.clone();
    cx.prepare(say!("searching"), |meter| async move {
        Some(Move::Push(Box::new(Routes(Measures::of(&puzzle, &meter).await?))))
    });
}

/// A route that is drawn.
struct Lane<'a> {
    run: &'a Run,
    name: Phrase,
    tone: Tone,
    pattern: Pattern,
}

impl Routes {
    /// The optimal route, and each habit's where it differs from those before it.
    fn lanes(&self) -> Vec<Lane<'_>> {
        let Measures { optimal, fewest_cells, fewest_turns, .. } = &self.0;
        let figures = |run: &Run| (run.count(), run.cells_driven(), run.turns_made());
        let mut lanes: Vec<Lane<'_>> = Vec::new();
        for lane in [
            Lane { run: optimal, name: say!("fewest-commands"), tone: Tone::Par, pattern: Pattern::Dots },
            Lane { run: fewest_cells, name: say!("fewest-cells"), tone: Tone::Own, pattern: Pattern::Solid },
            Lane {
                run: fewest_turns,
                name: say!("fewest-turns"),
                tone: Tone::Other,
                pattern: Pattern::Dashes,
            },
        ] {
            match lanes.iter_mut().find(|same| figures(same.run) == figures(lane.run)) {
                Some(same) => same.name = say!("two-parts", first = same.name.clone(), second = lane.name),
                None => lanes.push(lane),
            }
        }
        lanes
    }

    fn lesson(&self) -> Phrase {
        match (self.0.distance_trap(), self.0.turn_trap()) {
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
        let trail = |(lane, side): (Lane<'_>, f32)| {
            Trail::new(lane.run.poses().to_vec(), lane.tone, lane.pattern).shifted(side * Trail::LANE)
        };
        let trails = self.lanes().into_iter().zip([0.0, -1.0, 1.0]).map(trail).collect();
        Some(Scene { trails, ..Scene::new(Setup::Puzzle(self.0.optimal.puzzle().clone())) })
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let footer = vec![vec![Button::new(Verb::Back).labelled(say!("back-to-your-run"))]];
        let page = Page { mode: Some(say!("why-par-is-par")), footer, ..Page::default() };
        hud.page(ui, page, |ui, hud| {
            hud.body(ui, self.lesson());
            hud.fact(ui, say!("routes-at-par"), text::routes(self.0.routes));
            hud.details(ui, |ui, hud| {
                for Lane { run, name, tone, pattern } in self.lanes() {
                    hud.legend(ui, tone, pattern, name);
                    hud.text(
                        ui,
                        say!("count-of-commands", count = run.count()),
                        Type::Title,
                        hud.palette.text,
                    );
                    let goes = run.count() - run.turns_made();
                    hud.small(
                        ui,
                        say!(
                            "route-figures",
                            cells = run.cells_driven(),
                            goes = goes,
                            turns = run.turns_made()
                        ),
                    );
                    ui.add_space(8.0);
                }
            });
        });
    }
}
