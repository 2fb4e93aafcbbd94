//! A run's result, and where it lost ground.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_egui::egui::{Color32, Ui, vec2};

use super::coach;
use super::typed_run::TypedRun;
use crate::game::action::{Action, Cue, Field};
use crate::game::hud::Hud;
use crate::game::hud::buttons::{Button, group};
use crate::game::hud::lists::{List, Row};
use crate::game::hud::page::Page;
use crate::game::hud::widgets::Figure;
use crate::game::motion::Motion;
use crate::game::route::Route;
use crate::game::scene::{Badge, Pattern, Scene, Tone, Trail, centre, route_of};
use crate::game::session::stage::pack_name;
use crate::game::session::{Context, Move, Screen, Secrecy, Stage, Tick};
use crate::game::timeline::Timeline;
use crate::game::verb::Verb;
use crate::level::{Case, commands};
use crate::rules::{Cell, Run, Stars};
use crate::search::commands_left::CommandsLeft;
use crate::search::review::{Slip, slips};
use crate::text::say;

const CONFETTI_SECONDS: f32 = 1.6;
/// The most slips that are marked on the board.
const MOST_MARKED: usize = 1000;

/// How a run came to be reviewed.
pub enum Arrival {
    /// The player steered it, and the robot may still be on its way.
    Steered(Motion),
    Typed,
    /// It came with a share code, and is not the player's.
    Shared,
}

struct Review {
    run: Run,
    slips: Vec<Slip>,
    losses: Vec<Badge>,
    route: Arc<Route>,
    par: Option<u32>,
    /// A route at par.
    best_route: Option<Arc<Route>>,
    timeline: Timeline,
    motion: Motion,
    is_own: bool,
    is_assisted: bool,
    shows_better: bool,
    /// Seconds since the robot was first seen to arrive.
    cheer: Option<f32>,
}

pub fn open(run: Run, arrival: Arrival, cx: &mut Context) {
    let (is_own, mut timeline) = (!matches!(arrival, Arrival::Shared), Timeline::of_run(&run));
    let motion = match arrival {
        Arrival::Steered(motion) => {
            timeline.seek(run.count());
            motion
        }
        Arrival::Typed | Arrival::Shared => Motion::default(),
    };
    let is_assisted = is_own && cx.record().is_some_and(|record| record.revealed);

    cx.prepare(say!("searching"), move |meter| async move {
        let left = CommandsLeft::run(run.puzzle(), &meter).await;
        let slips = slips(&run, &left);
        let review = Review {
            losses: losses(&run, &slips),
            route: route_of(run.poses().iter().copied()),
            par: left.par(),
            best_route: left.solution().map(|best| route_of(best.poses().iter().copied())),
            run,
            slips,
            timeline,
            motion,
            is_own,
            is_assisted,
            shows_better: false,
            cheer: None,
        };
        Some(Move::Push(Box::new(review)))
    });
}

/// A badge on each cell where commands were lost. The list has those that come too late for one.
fn losses(run: &Run, slips: &[Slip]) -> Vec<Badge> {
    let mut by_cell: BTreeMap<Cell, Vec<String>> = BTreeMap::new();
    for slip in slips.iter().take(MOST_MARKED) {
        by_cell.entry(run.poses()[slip.index].cell).or_default().push(format!("+{}", slip.loss));
    }
    let mut badges = Vec::new();
    for (cell, mut losses) in by_cell {
        if losses.len() > 3 {
            losses.splice(2.., ["…".to_owned()]);
        }
        badges.push(Badge { at: centre(cell) - vec2(0.0, 0.32), text: losses.join(" "), tone: Tone::Loss });
    }
    badges
}

impl Review {
    fn stars(&self) -> Option<Stars> {
        self.par.filter(|_| self.run.is_finished()).map(|par| Stars::for_run(self.run.count(), par))
    }

    fn is_won(&self) -> bool {
        self.is_own && self.run.is_finished()
    }

    /// On a run that has not arrived, even where it slipped would be a hint.
    fn shown_slips(&self) -> &[Slip] {
        if self.run.is_finished() || self.shows_better { &self.slips } else { &[] }
    }

    fn row(&self, index: usize, colour: Color32) -> Row {
        let slips = self.shown_slips();
        let slip = slips.binary_search_by_key(&index, |slip| slip.index).ok().map(|at| slips[at]);
        let remark = slip.map(|slip| match self.shows_better {
            true => say!("loss-and-better", loss = slip.loss, command = slip.better),
            false => say!("loss", loss = slip.loss),
        });
        let row = Row::numbered(index, self.run.commands()[index]);
        Row {
            remark: remark.map(|remark| (remark, colour)),
            is_faint: index as u32 >= self.timeline.step(),
            ..row
        }
    }

    fn summary(&self, ui: &mut Ui, hud: &mut Hud) {
        let (count, par) = (self.run.count(), self.par);
        match self.stars().zip(par) {
            Some(_) if Secrecy::hides_par(hud.cx) => {}
            Some((stars, par)) => {
                let verdict =
                    if count == par { say!("at-par") } else { say!("over-par", count = count - par) };
                hud.result(ui, stars, verdict, self.is_assisted);
            }
            None => hud.callout(ui, hud.palette.star, |ui, hud| {
                hud.body(ui, say!("ends-short", pose = self.run.pose()))
            }),
        }
        hud.figures(
            ui,
            [
                Figure { label: say!("commands"), value: count.into(), colour: hud.palette.text },
                Figure {
                    label: say!("par"),
                    value: par.map_or("–".to_owned().into(), |par| Secrecy::par_figure(par, hud.cx)),
                    colour: hud.palette.par,
                },
            ],
        );
        if let Some(pack) = hud.cx.played().and_then(Stage::ended_pack).filter(|_| self.is_won()) {
            let (earned, count) = hud.cx.profile.stars_in(pack);
            hud.callout(ui, hud.palette.par, |ui, hud| {
                hud.body(
                    ui,
                    say!("end-of-pack", pack = pack_name(&pack.home), earned = earned, count = count),
                )
            });
        }
        if self.shows_better {
            ui.horizontal_wrapped(|ui| {
                hud.legend(ui, Tone::Own, Pattern::Solid, say!("this-run"));
                hud.legend(ui, Tone::Par, Pattern::Dots, say!("route-at-par"));
            });
        }
    }
}

impl Screen for Review {
    fn offers(&self, verb: Verb, _: &Context) -> bool {
        match verb {
            Verb::Back | Verb::Restart => true,
            Verb::Undo | Verb::TypeRun => self.is_own && self.run.count() > 0,
            Verb::Reveal => !self.shows_better && self.par.is_some() && self.stars() != Some(Stars::ALL),
            Verb::RetrySlip => self.is_own && !self.shown_slips().is_empty(),
            _ => Timeline::offers(verb) || coach::offers(verb, self.par),
        }
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        self.motion = Motion::default();
        match verb {
            // A won run has nothing left to play.
            Verb::Back => cx.go(if self.is_won() { Move::Leave } else { Move::Pop }),
            Verb::Undo | Verb::Restart => cx.pop_with(Action::Do(verb)),
            Verb::TypeRun => {
                self.handle(Action::Type(Field::Commands, commands::write(self.run.commands())), cx)
            }
            Verb::RetrySlip => cx.pop_with(Action::Rewind(self.slips.first().map_or(0, |slip| slip.index))),
            Verb::Reveal => self.shows_better = true,
            _ if Timeline::offers(verb) => self.timeline.perform(verb),
            _ => coach::open(verb, self.run.puzzle(), cx),
        }
    }

    fn gives_away(&self, verb: Verb) -> Option<u32> {
        if verb == Verb::Reveal || coach::offers(verb, self.par) { self.par } else { None }
    }

    fn main(&self, cx: &Context) -> Option<Verb> {
        let has_next = cx.played().is_some_and(|stage| stage.has_next());
        Some(if self.is_won() && has_next { Verb::Next } else { Verb::Back })
    }

    fn handle(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Type(Field::Commands, text) => cx.push(TypedRun::new(self.run.puzzle(), text)),
            Action::Drive(_) => cx.pop_with(action),
            _ => self.timeline.handle(&action),
        }
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        let is_moving = self.motion.tick(tick) | self.timeline.drive(&self.run, tick, cx);
        match (self.stars(), &mut self.cheer) {
            (Some(stars), None) if !is_moving && self.timeline.is_over() => {
                cx.sound(if stars == Stars::ALL { Cue::Par } else { Cue::Win });
                self.cheer =
                    Some(if stars == Stars::ALL && tick.pace.is_finite() { 0.0 } else { CONFETTI_SECONDS });
            }
            (_, Some(seconds)) => *seconds = (*seconds + tick.seconds).min(CONFETTI_SECONDS),
            _ => {}
        }
        is_moving || self.cheer.is_some_and(|seconds| seconds < CONFETTI_SECONDS)
    }

    fn amend(&self, case: &mut Case) {
        case.run = Some(self.run.commands().to_vec());
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        let picture = if self.motion.is_still() {
            self.timeline.picture(&self.run, &self.route, cx)
        } else {
            self.motion.picture(&self.run, &self.route)
        };
        let mut scene = Scene::driving(self.run.puzzle(), picture);
        scene.confetti = self.cheer.map(|seconds| seconds / CONFETTI_SECONDS).filter(|&part| part < 1.0);
        if let Some(best) = &self.best_route
            && self.shows_better
        {
            scene.trails.push(Trail::par(best).in_lane(Trail::LANE));
        }
        if !self.shown_slips().is_empty() {
            scene.badges.clone_from(&self.losses);
        }
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let (step, count) = (self.timeline.step() as usize, self.run.commands().len());
        let onward = match self.main(hud.cx) {
            Some(Verb::Next) => Button::new(Verb::Next).labelled(say!("next-level")),
            _ if self.is_won() && hud.cx.played().is_some() => {
                Button::new(Verb::Back).labelled(say!("to-levels"))
            }
            _ if self.is_won() => Button::new(Verb::Back).labelled(say!("back-to-editor")),
            _ => Button::new(Verb::Back).labelled(say!(if self.is_own {
                "play-on"
            } else {
                "play-it-yourself"
            })),
        };
        let coaching = [Verb::Reveal, Verb::RetrySlip]
            .into_iter()
            .filter(|&verb| hud.offers(verb))
            .map(Button::new)
            .collect();
        let page = Page {
            mode: Some(say!(if self.is_own { "review" } else { "shared-run" })),
            caption: self.run.poses().get(step).map(|&pose| say!("robot-at", pose = pose)),
            timeline: Some((&self.timeline, say!("command-of", step = step, count = count))),
            bar: vec![group(&[Verb::Solution, Verb::Routes, Verb::Search])],
            footer: vec![coaching, vec![Button::new(Verb::Restart).labelled(say!("retry")), onward]],
            ..Page::default()
        };
        hud.page(ui, page, |ui, hud| {
            self.summary(ui, hud);
            hud.details(ui, |ui, hud| {
                let colour = hud.palette.loss;
                let (marked, first_slip) =
                    (step.checked_sub(1), self.shown_slips().first().map(|slip| slip.index));
                let in_sight = first_slip.filter(|_| self.timeline.is_over()).or(marked);
                hud.list(ui, List { count, in_sight, marked, picks: true }, |index| self.row(index, colour));
            });
        });
    }
}
