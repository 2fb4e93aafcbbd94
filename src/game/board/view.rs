//! Which part of the board is on screen, and how large.

use bevy::prelude::{MessageReader, Real, Res, ResMut, Resource, Time};
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::game::action::{Effect, ViewChange};
use crate::game::scene::{Scene, Shown, point};
use crate::game::session::Session;
use crate::game::window::Awake;

/// Points for a cell: the most, the fewest at which a board opens whole, and in a close-up.
const LARGEST: f32 = 128.0;
const READABLE: f32 = 14.0;
const CLOSE_UP: f32 = 40.0;
/// Room round the board for its frame and rulers, in points.
const MARGIN: f32 = 30.0;

#[derive(Resource, Clone, Debug)]
pub struct View {
    /// The room that the panels leave, in points, as they were last laid out.
    pub area: Rect,
    pub pixels_per_point: f32,
    /// Points for a cell.
    pub scale: f32,
    /// Where the board's corner is on screen.
    origin: Pos2,
    /// The place on the board in the middle of the area.
    centre: Pos2,
    board: Vec2,
    /// The scale that the player has chosen.
    zoom: Option<f32>,
    /// Where the actor was last seen, and whether the camera is still to catch up with it.
    actor: Pos2,
    is_behind: bool,
    /// The level, and whether its screen opens close up. A change of either frames the board afresh.
    arrival: Option<(u64, bool)>,
}

impl Default for View {
    fn default() -> Self {
        Self {
            area: Rect::from_min_size(Pos2::ZERO, vec2(900.0, 560.0)),
            pixels_per_point: 1.0,
            scale: CLOSE_UP,
            origin: Pos2::ZERO,
            centre: Pos2::ZERO,
            board: Vec2::splat(1.0),
            zoom: None,
            actor: Pos2::ZERO,
            is_behind: false,
            arrival: None,
        }
    }
}

impl View {
    pub fn to_screen(&self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.scale
    }

    pub fn to_board(&self, at: Pos2) -> Pos2 {
        ((at - self.origin) / self.scale).to_pos2()
    }

    pub fn pixels_per_cell(&self) -> f32 {
        self.scale * self.pixels_per_point
    }

    /// The part of the board that is in the area, in cells.
    pub fn visible(&self) -> Rect {
        let board = Rect::from_min_size(Pos2::ZERO, self.board);
        Rect::from_min_max(self.to_board(self.area.min), self.to_board(self.area.max)).intersect(board)
    }

    pub fn shows_whole_board(&self) -> bool {
        self.scale <= self.fit()
    }

    fn fit(&self) -> f32 {
        let room = (self.area.size() - vec2(2.0 * MARGIN, MARGIN + 4.0)).max(Vec2::splat(16.0));
        (room / self.board).min_elem().min(LARGEST)
    }

    fn change(&mut self, change: ViewChange) {
        match change {
            ViewChange::Pan(by) => (self.centre, self.is_behind) = (self.centre - by / self.scale, false),
            ViewChange::Fit if self.shows_whole_board() && self.fit() < READABLE => {
                (self.zoom, self.centre) = (Some(CLOSE_UP), self.actor);
            }
            ViewChange::Fit => self.zoom = Some(0.0),
            ViewChange::Zoom { factor, around } => {
                let old = self.zoom.unwrap_or(self.scale).max(self.fit());
                let new = (old * factor).clamp(self.fit(), LARGEST.max(self.fit()));
                // Without a pointer, it closes in on the actor if that is in sight.
                let actor = Some(self.actor).filter(|&actor| self.visible().contains(actor));
                let fixed = around.map(|at| self.to_board(at)).or(actor).unwrap_or(self.centre);
                self.centre = fixed + (self.centre - fixed) * (old / new);
                self.zoom = Some(if new > self.fit() { new } else { 0.0 });
            }
        }
    }

    /// Fits or follows, `part` of the way. Returns whether the camera is still moving.
    fn frame(&mut self, scene: &Scene, part: f32) -> bool {
        let board = scene.setup.board();
        self.board = vec2(board.cols() as f32, board.rows() as f32);
        let was_whole = self.shows_whole_board();
        let natural = if scene.close_up && self.fit() < READABLE { CLOSE_UP } else { 0.0 };
        let pixels = self.zoom.unwrap_or(natural).max(self.fit()) * self.pixels_per_point;
        self.scale = if pixels >= 8.0 { pixels.floor() } else { pixels } / self.pixels_per_point;

        let actor = scene.focus.unwrap_or(self.actor);
        self.is_behind |= std::mem::replace(&mut self.actor, actor) != actor;
        let half = self.area.size() / self.scale / 2.0;
        let before = self.centre;
        if was_whole && self.zoom.is_none() {
            self.centre = actor;
        } else if self.is_behind {
            let wanted = self.centre.clamp(actor - half * 0.3, actor + half * 0.3);
            self.centre = self.centre.lerp(wanted, part).clamp(actor - half * 0.9, actor + half * 0.9);
        }
        let slack = ((self.board / 2.0 - half) + Vec2::splat(MARGIN / self.scale)).max(Vec2::ZERO);
        let (middle, slack) =
            ((self.board / 2.0).to_pos2(), if self.shows_whole_board() { Vec2::ZERO } else { slack });
        self.centre = self.centre.clamp(middle - slack, middle + slack);
        self.is_behind &= self.centre.distance(before) * self.scale > 0.3;

        // The ruler is above the board, so the board sits a little low.
        let origin = self.area.center() + vec2(0.0, 8.0) - self.centre.to_vec2() * self.scale;
        self.origin = (origin * self.pixels_per_point).round() / self.pixels_per_point;
        self.is_behind
    }
}

pub fn update(
    mut effects: MessageReader<Effect>,
    shown: Res<Shown>,
    session: Res<Session>,
    time: Res<Time<Real>>,
    mut view: ResMut<View>,
    mut awake: ResMut<Awake>,
) {
    let Some(scene) = &shown.0 else { return };
    let arrival = (session.arrival(), scene.close_up);
    if view.arrival.replace(arrival) != Some(arrival) {
        (view.zoom, view.centre, view.actor) = (None, point(scene.actor), point(scene.actor));
    }
    for effect in effects.read() {
        if let Effect::View(change) = effect {
            view.change(*change);
        }
    }
    let haste = 10.0 * time.delta_secs().clamp(0.001, 0.1) * session.cx.profile.settings.pace();
    if view.frame(scene, 1.0 - (-haste).exp()) {
        awake.stay();
    }
}
