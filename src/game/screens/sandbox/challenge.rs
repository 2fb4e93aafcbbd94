//! The challenge: choose the start from which the car cleans the most.

use bevy_egui::egui::{Ui, vec2};

use super::{Playback, panel};
use crate::game::action::{Action, Cue, Pointer, cell_at};
use crate::game::hud::Hud;
use crate::game::hud::buttons::{Button, group};
use crate::game::hud::page::Page;
use crate::game::hud::widgets::Figure;
use crate::game::scene::{Badge, CellData, Outline, Overlay, Scene, Tone, centre};
use crate::game::session::{Context, Move, Role, Screen, Secrecy, Stage, Tick};
use crate::game::verb::Verb;
use crate::level::{Level, Setup};
use crate::rules::{Board, Pose, Stars, car};
use crate::search::best_start::{self, Starts};
use crate::store::progress::Outcome;
use crate::text::{Phrase, say};

/// The most cells on which the map of starts has numbers as well as shades.
const MOST_NUMBERS: usize = 400;

struct Challenge {
    board: Board,
    start: Pose,
    starts: Starts,
    map: CellData,
    shows_map: bool,
    attempt: Option<Attempt>,
}

struct Attempt {
    playback: Playback,
    stars: Stars,
    is_assisted: bool,
    is_cheered: bool,
}

pub fn open(level: Level, cx: &mut Context) {
    let (board, start) = (level.setup.board().clone(), level.setup.start());
    if let Err(refusal) = best_start::check(&board) {
        return cx.warn(refusal.into());
    }
    // A repainted board is another level, with results of its own.
    let repainted =
        cx.stage().is_some_and(|stage| stage.level != level).then(|| Stage::alone(level, Role::Played));
    cx.prepare(say!("trying-every-start"), move |meter| async move {
        let starts = Starts::run(&board, start, &meter).await;
        let shade = |cell| match starts.by_cell.binary_search_by_key(&cell, |start| start.0.cell) {
            // Most starts come near the best, so the shades are spread out there.
            Ok(at) => 1 + (254.0 * (starts.by_cell[at].1 as f32 / starts.most as f32).powi(3)) as u32,
            Err(_) => 0,
        };
        let map = CellData::run(&board, &meter, |cell| [shade(cell), 0, 0, 0]).await;
        let screen = Box::new(Challenge { board, start, starts, map, shows_map: false, attempt: None });
        Some(match repainted {
            Some(stage) => Move::Enter(stage, screen),
            None => Move::Push(screen),
        })
    });
}

impl Challenge {
    fn setup(&self) -> Setup {
        Setup::carved(self.board.clone(), self.start, None)
    }

    fn launch(&mut self, cx: &mut Context) {
        let cleaned = car::cleaned(&self.board, self.start);
        cx.earn(self.starts.most, &Outcome::of_start(self.start, cleaned));
        self.attempt = Some(Attempt {
            playback: Playback::new(&self.setup(), &cx.waker),
            stars: Stars::for_cleaning(cleaned, self.starts.most),
            is_assisted: cx.record().is_some_and(|record| record.revealed),
            is_cheered: false,
        });
    }

    fn choosing(&self, ui: &mut Ui, hud: &mut Hud) {
        hud.figures(
            ui,
            [
                Figure {
                    label: say!("best-possible"),
                    value: Secrecy::par_figure(self.starts.most, hud.cx),
                    colour: hud.palette.par,
                },
                Figure {
                    label: say!("road"),
                    value: self.starts.by_cell.len().into(),
                    colour: hud.palette.text,
                },
            ],
        );
        let thresholds = Stars::cleaning_thresholds(self.starts.most);
        let shown = if Secrecy::hides_par(hud.cx) { &[] } else { &thresholds[..] };
        for &least in shown.iter().rev() {
            hud.thresholds(
                ui,
                &[(Stars::for_cleaning(least, self.starts.most), say!("from-cells", count = least))],
            );
        }
        if let Some(record) = hud.cx.record() {
            hud.bests(ui, &record);
        }
        hud.details(ui, |ui, hud| {
            if self.shows_map {
                hud.callout(ui, hud.palette.par, |ui, hud| {
                    hud.body(ui, say!("best-start-is", pose = self.starts.best))
                });
                hud.small(ui, say!("map-of-starts"));
                panel::shades(ui, hud, say!("few"), say!("most"));
            } else {
                panel::rules(None, ui, hud);
            }
        });
    }
}

impl Screen for Challenge {
    fn offers(&self, verb: Verb, _: &Context) -> bool {
        match self.attempt {
            _ if verb == Verb::BestStart => true,
            Some(_) => verb == Verb::Restart || Playback::offers(verb),
            None => matches!(verb, Verb::Launch | Verb::TurnStart) || Verb::CURSOR.contains(&verb),
        }
    }

    fn perform(&mut self, verb: Verb, cx: &mut Context) {
        match (verb, &mut self.attempt) {
            (Verb::BestStart, _) => {
                self.shows_map = self.attempt.take().is_some() || !self.shows_map;
            }
            (Verb::Restart, _) => self.attempt = None,
            (Verb::Launch, _) => self.launch(cx),
            (Verb::TurnStart, _) => self.start.facing = self.start.facing.right(),
            (_, Some(attempt)) => attempt.playback.perform(verb, &cx.waker),
            (_, None) => {
                // The car hops over kerb, so that the keys reach every stretch of road.
                let Some(facing) = verb.facing_in(Verb::CURSOR) else { return };
                let line =
                    std::iter::successors(Some(self.start.cell), |cell| Some(cell.towards(facing))).skip(1);
                let road = line
                    .take_while(|&cell| self.board.contains(cell))
                    .find(|&cell| self.board.is_floor(cell));
                self.start.cell = road.unwrap_or(self.start.cell);
            }
        }
    }

    fn gives_away(&self, verb: Verb) -> Option<u32> {
        (verb == Verb::BestStart).then_some(self.starts.most)
    }

    fn main(&self, _: &Context) -> Option<Verb> {
        Some(match &self.attempt {
            None => Verb::Launch,
            Some(attempt) if attempt.playback.timeline.is_over() => Verb::Restart,
            Some(_) => Verb::ToEnd,
        })
    }

    fn handle(&mut self, action: Action, _: &mut Context) {
        match (action, &mut self.attempt) {
            (action, Some(attempt)) => attempt.playback.timeline.handle(&action),
            (Action::Pointer(Pointer::Click(at)), None) => {
                match cell_at(at).filter(|&cell| self.board.is_floor(cell)) {
                    Some(cell) if cell == self.start.cell => self.start.facing = self.start.facing.right(),
                    cell => self.start.cell = cell.unwrap_or(self.start.cell),
                }
            }
            _ => {}
        }
    }

    fn tick(&mut self, tick: Tick, cx: &mut Context) -> bool {
        let Some(attempt) = &mut self.attempt else { return false };
        let is_moving = attempt.playback.tick(tick, cx);
        if attempt.playback.timeline.is_over() && !std::mem::replace(&mut attempt.is_cheered, true) {
            cx.sound([Cue::Bump, Cue::Win, Cue::Win, Cue::Par][usize::from(attempt.stars.count())]);
        }
        is_moving
    }

    fn scene(&self, cx: &Context) -> Option<Scene> {
        if let Some(attempt) = &self.attempt {
            return Some(attempt.playback.scene(cx));
        }
        let mut scene = Scene { focus: Some(centre(self.start.cell)), ..Scene::new(self.setup()) };
        if self.shows_map {
            scene.overlay = Overlay::Marks(self.map.clone());
            scene.outlines.push(Outline::cell(self.starts.best.cell, Tone::Par));
            let badge = |&(pose, cleaned): &(Pose, u32)| Badge {
                at: centre(pose.cell) + vec2(0.0, if pose.cell == self.start.cell { 0.36 } else { 0.0 }),
                text: format!("{cleaned}{}", ["↑", "→", "↓", "←"][pose.facing.index()]),
                tone: if cleaned == self.starts.most { Tone::Par } else { Tone::Plain },
            };
            let is_small = self.board.area() <= MOST_NUMBERS;
            scene.badges.extend(
                self.starts.by_cell.iter().filter(|start| is_small || start.0 == self.starts.best).map(badge),
            );
        }
        Some(scene)
    }

    fn ui(&self, ui: &mut Ui, hud: &mut Hud) {
        let best = Button::new(Verb::BestStart).on(self.shows_map && self.attempt.is_none());
        let page = Page {
            mode: Some(say!("do-challenge")),
            caption: Some(say!("car-starts-at", pose = self.start)),
            ..Page::default()
        };
        let Some(attempt) = &self.attempt else {
            let moves = group(&[Verb::CursorLeft, Verb::CursorUp, Verb::CursorDown, Verb::CursorRight]);
            let bar = vec![
                moves,
                vec![Button::new(Verb::TurnStart).labelled(say!("turn-car")), Verb::Launch.into()],
            ];
            let page = Page {
                note: Some(say!("challenge-help")),
                bar,
                footer: vec![vec![best, Verb::Forget.into()]],
                ..page
            };
            return hud.page(ui, page, |ui, hud| self.choosing(ui, hud));
        };
        let (playback, again) = (&attempt.playback, Button::new(Verb::Restart).labelled(say!("retry")));
        let timeline = Some((&playback.timeline, playback.position()));
        hud.page(
            ui,
            Page { timeline, bar: vec![playback.buttons()], footer: vec![vec![best, again]], ..page },
            |ui, hud| {
                if let Some(end) = playback.end().filter(|_| playback.timeline.is_over()) {
                    let verdict: Phrase = say!("of-the-best", cleaned = end.cleaned, best = self.starts.most);
                    hud.result(ui, attempt.stars, verdict, attempt.is_assisted);
                }
                panel::show(playback, ui, hud);
            },
        );
    }
}
