//! Which part of the board is on screen, and how large it is drawn.
//!
//! Positions on screen are in egui's points. Positions on the board are in cells from its top left corner.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::game::shell::Act;
use crate::picture::Slab;
use crate::rules::Board;

/// The largest size of a cell, in points. A very large window allows more.
const LARGEST: f32 = 128.0;
/// The smallest size of a cell, in points, at which a board is easy to read. A board that would need smaller
/// cells to fit may open zoomed in.
const READABLE: f32 = 14.0;
/// The size of a cell, in points, when such a board is zoomed in.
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
    /// The window's rectangle, as of the last layout of the panels.
    pub window: Rect,
    /// The rectangle that the panels leave free for the board, or `None` if the screen has no board.
    room: Option<Rect>,
    /// The rectangle in which the board is drawn. It moves smoothly towards `room`, so that the board never
    /// jumps when a panel appears.
    pub area: Rect,
    pub pixels_per_point: f32,
    /// The size of a cell, in points.
    pub scale: f32,
    /// The position on screen of the board's top left corner.
    origin: Pos2,
    /// The position on the board that is shown in the middle of `area`.
    centre: Pos2,
    /// The board's columns and rows.
    board: Vec2,
    /// The scale that the player has chosen, if any. `Some(0.0)` means that the whole board is fitted.
    zoom: Option<f32>,
    /// The last known position of the robot, the car, or whatever else the camera follows.
    actor: Pos2,
    /// True while the camera is still moving to catch up with `actor`.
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

    /// The part of the board that is visible, in cells.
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

    /// The scale at which the whole board and its slab just fit in `area`.
    fn fit(&self) -> f32 {
        let slab = vec2(2.0 * Slab::RIM, 2.0 * Slab::RIM + Slab::DEPTH);
        let under_large_cells = self.area.size() / (self.board + slab);
        let under_small_cells =
            (self.area.size() - slab * Slab::LEAST_CELL).max(Vec2::splat(16.0)) / self.board;
        under_large_cells.min(under_small_cells).min_elem().clamp(0.001, self.largest())
    }

    /// Records the window's size and the room that the panels have left for the board. Returns true if either
    /// has changed.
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

    /// Sets `area`. If the actor was visible before, the camera follows it so that it stays visible.
    fn move_the_area(&mut self, area: Rect) {
        self.is_behind |= area != self.area && self.visible().contains(self.actor);
        self.area = area;
    }

    /// Makes the board jump straight to its room at the next layout, with no gliding.
    pub(super) fn skip_next_glide(&mut self) {
        self.room = None;
    }

    /// Moves `area` the fraction `part` of the way to `room`. Returns true if it has further to go.
    pub(super) fn glide(&mut self, part: f32) -> bool {
        let Some(room) = self.room else { return false };
        let area = self.area.lerp_towards(&room, part);
        let is_there = area.min.distance(room.min) + area.max.distance(room.max) < 1.0;
        self.move_the_area(if is_there { room } else { area });
        !is_there
    }

    /// Forgets the player's zoom, and centres the view on the actor.
    pub(super) fn reset(&mut self, actor: Pos2) {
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
                // A zoom keeps one position fixed on screen: the pointer's, or else the actor's if that is
                // visible, or else the centre.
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

    /// Updates the scale and the centre for this frame, moving the fraction `part` of the way towards
    /// `focus`. With `close_up`, a board that is too large to read whole is shown zoomed in. Returns true if
    /// the camera is still moving.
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

        // The slab's side shows below the board, so the board is raised by half of that to look centred.
        let origin = self.area.center() - vec2(0.0, slab.depth / 2.0) - self.centre.to_vec2() * self.scale;
        self.origin = (origin * self.pixels_per_point).round() / self.pixels_per_point;
        self.is_behind
    }
}
