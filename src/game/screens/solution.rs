//! A run at par, on the timeline.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::game::action::Action;
use crate::game::hud::Hud;
use crate::game::hud::buttons::Button;
use crate::game::hud::lists::{List, Row};
use crate::game::hud::page::Page;
use crate::game::hud::widgets::Figure;
use crate::game::route::Route;
use crate::game::scene::{Scene, Trail, route_of};
use crate::game::session::{Context, Move, Screen, Secrecy, Tick};
use crate::game::timeline::Timeline;
use crate::game::verb::Verb;
use crate::rules::{Puzzle, Run};
use crate::search::commands_left::CommandsLeft;
use crate::text::say;

struct Solution {
    run: Run,
    route: Arc<Route>,
    timeline: Timeline,
}

pub fn open(puzzle: &Puzzle, paused: bool, cx: &mut Context) {
    let puzzle = puzzle.clone();
    cx.prepare(say!("searching"), move |meter| async move {
        let run = CommandsLeft::run(&puzzle, &meter).await.solution()?;
        let mut timeline = Timeline::of_run(&run);
        if paused {
            timeline.seek(0);
        }
        let route = route_of(run.poses().iter().copied());
        Some(Move::Push(Box::new(Solution { run, route, timeline })))
    });
}

impl Screen for Solution {
    fn offers(&self, verb: Verb, _: &Context) -> bool {
        Timeline::offers(verb)
    }

    fn perform(&mut self, verb: Verb, _: &mut Context) {
        self.timeline.perform(verb);
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(Verb::PlayPause)
    }

    fn handle(&mut self, action: Action, _: &mut Context) {
        self.timeline.handle(&action);
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        self.timeline.drive(&self.run, tick, cx)
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let mut scene = Scene::driving(self.run.puzzle(), self.timeline.picture(&self.run, &self.route, cx));
        scene.trails.insert(0, Trail::par(&self.route).starting_at(self.timeline.between().0 as usize));
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let (step, commands) = (self.timeline.step() as usize, self.run.commands());
        let page = Page {
            mode: Some(say!("do-solution")),
            caption: self.run.poses().get(step).map(|&pose| say!("robot-at", pose = pose)),
            timeline: Some((&self.timeline, say!("command-of", step = step, count = commands.len()))),
            footer: vec![vec![Button::new(Verb::Back).labelled(say!("back-to-your-run"))]],
            ..Page::default()
        };
        hud.page(ui, page, |ui, hud| {
            hud.figures(
                ui,
                [
                    Figure { label: say!("command"), value: step.into(), colour: hud.palette.text },
                    Figure {
                        label: say!("par"),
                        value: Secrecy::par_figure(self.run.count(), hud.cx),
                        colour: hud.palette.par,
                    },
                ],
            );
            hud.details(ui, |ui, hud| {
                let list = List {
                    count: commands.len(),
                    in_sight: step.checked_sub(1),
                    marked: step.checked_sub(1),
                    picks: true,
                };
                hud.list(ui, list, |index| Row {
                    is_faint: index >= step,
                    ..Row::numbered(index, commands[index])
                });
            });
        });
    }
}
