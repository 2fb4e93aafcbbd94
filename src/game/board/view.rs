//! Which part of the board is on screen, and how large.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::game::shell::Act;
use crate::picture::Slab;
use crate::rules::Board;

/// Points for a cell: the most in a window of the usual size, the fewest at which a board opens whole, and in a close-up.
const LARGEST: f32 = 128.0;
const READABLE: f32 = 14.0;
const CLOSE_UP: f32 = 40.0;

/// A move of the camera. Distances are in points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewChange {
    Zoom { factor: f32, around: Option<Pos2> },
    Pan(Vec2),
    Fit,
}

impl Act for ViewChange {}

#[derive(Resource, Clone, Debug)]
pub struct View {
    /// The window, and the room that the panels leave in it, in points, as they were last laid out.
    pub window: Rect,
    room: Option<Rect>,
    /// Where the board is drawn. It glides after the room, so that the board never jumps.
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
}

impl Default for View {
    fn default() -> Self {
        Self {
            window: Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)),
            room: None,
            area: Rect::from_min_size(Pos2::ZERO, vec2(900.0, 560.0)),
            pixels_per_point: 1.0,
            scale: CLOSE_UP,
            origin: Pos2::ZERO,
            centre: Pos2::ZERO,
            board: Vec2::splat(1.0),
            zoom: None,
            actor: Pos2::ZERO,
            is_behind: false,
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

    fn largest(&self) -> f32 {
        LARGEST.max(self.window.size().min_elem() / 5.5)
    }

    fn fit(&self) -> f32 {
        let slab = vec2(2.0 * Slab::RIM, 2.0 * Slab::RIM + Slab::DEPTH);
        let under_large_cells = self.area.size() / (self.board + slab);
        let under_small_cells =
            (self.area.size() - slab * Slab::LEAST_CELL).max(Vec2::splat(16.0)) / self.board;
        under_large_cells.min(under_small_cells).min_elem().clamp(0.001, self.largest())
    }

    /// Takes what the panels have left for the board, if they have one. Returns whether anything has changed.
    pub fn lay_out(&mut self, window: Rect, pixels_per_point: f32, room: Option<Rect>) -> bool {
        let is_resized = (self.window, self.pixels_per_point) != (window, pixels_per_point);
        let before = std::mem::replace(&mut self.room, room);
        self.window = window;
        self.pixels_per_point = pixels_per_point;
        if let Some(room) = room
            && (is_resized || before.is_none())
        {
            self.move_the_area(room);
            if before.is_none() && self.zoom.is_none() {
                self.centre = self.actor;
            }
        }
        is_resized || before != room
    }

    /// An actor that was in sight stays there.
    fn move_the_area(&mut self, area: Rect) {
        self.is_behind |= area != self.area && self.visible().contains(self.actor);
        self.area = area;
    }

    /// Makes the board take its next room at once.
    pub(super) fn forget_the_room(&mut self) {
        self.room = None;
    }

    /// Moves the area `part` of the way to the room. Returns whether it has further to go.
    pub(super) fn glide(&mut self, part: f32) -> bool {
        let Some(room) = self.room else { return false };
        let area = self.area.lerp_towards(&room, part);
        let is_there = area.min.distance(room.min) + area.max.distance(room.max) < 1.0;
        self.move_the_area(if is_there { room } else { area });
        !is_there
    }

    /// Forgets the player's zoom, and looks at the actor.
    pub(super) fn start_afresh(&mut self, actor: Pos2) {
        self.zoom = None;
        self.centre = actor;
        self.actor = actor;
    }

    pub(super) fn change(&mut self, change: ViewChange) {
        match change {
            ViewChange::Pan(by) => {
                self.centre -= by / self.scale;
                self.is_behind = false;
            }
            ViewChange::Fit if self.shows_whole_board() && self.fit() < READABLE => {
                self.zoom = Some(CLOSE_UP);
                self.centre = self.actor;
            }
            ViewChange::Fit => self.zoom = Some(0.0),
            ViewChange::Zoom { factor, around } => {
                let old = self.zoom.unwrap_or(self.scale).max(self.fit());
                let new = (old * factor).clamp(self.fit(), self.largest());
                // Without a pointer, it closes in on the actor if that is in sight.
                let fixed = match around {
                    Some(at) => self.to_board(at),
                    None if self.visible().contains(self.actor) => self.actor,
                    None => self.centre,
                };
                self.centre = fixed + (self.centre - fixed) * (old / new);
                self.zoom = Some(if new > self.fit() { new } else { 0.0 });
            }
        }
    }

    /// Fits or follows, `part` of the way. Returns whether the camera is still moving.
    pub(super) fn frame(&mut self, board: &Board, focus: Option<Pos2>, close_up: bool, part: f32) -> bool {
        self.board = vec2(board.cols() as f32, board.rows() as f32);
        let was_whole = self.shows_whole_board();
        let natural = if close_up && self.fit() < READABLE { CLOSE_UP } else { 0.0 };
        let pixels = self.zoom.unwrap_or(natural).max(self.fit()) * self.pixels_per_point;
        self.scale = if pixels >= 8.0 { pixels.floor() } else { pixels } / self.pixels_per_point;

        let actor = focus.unwrap_or(self.actor);
        self.is_behind |= self.actor != actor;
        self.actor = actor;
        let half = self.area.size() / self.scale / 2.0;
        let before = self.centre;
        if was_whole && self.zoom.is_none() {
            self.centre = actor;
        } else if self.is_behind {
            let wanted = self.centre.clamp(actor - half * 0.3, actor + half * 0.3);
            self.centre = self.centre.lerp(wanted, part).clamp(actor - half * 0.9, actor + half * 0.9);
        }
        let slab = Slab::under(self.scale);
        let slack =
            (self.board / 2.0 - half + Vec2::splat((slab.rim + slab.depth) / self.scale)).max(Vec2::ZERO);
        let slack = if self.shows_whole_board() { Vec2::ZERO } else { slack };
        let middle = (self.board / 2.0).to_pos2();
        self.centre = self.centre.clamp(middle - slack, middle + slack);
        self.is_behind &= self.centre.distance(before) * self.scale > 0.3;

        // The slab's side shows below the board.
        let origin = self.area.center() - vec2(0.0, slab.depth / 2.0) - self.centre.to_vec2() * self.scale;
        self.origin = (origin * self.pixels_per_point).round() / self.pixels_per_point;
        self.is_behind
    }
}
