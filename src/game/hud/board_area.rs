//! The pointer over the board: clicks, strokes, swipes, and moves of the camera.

use bevy_egui::egui::{
    CursorIcon, Event, PointerButton, Pos2, Rect, Response, Sense, Ui, UiBuilder, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::Hud;
use crate::game::action::{Action, Pointer, ViewChange};
use crate::game::scene::marker_at;
use crate::text::say;

/// The shortest drag that is a swipe, in points.
const SWIPE: f32 = 30.0;

impl Hud<'_> {
    pub(super) fn board_area(&mut self, ui: &mut Ui, area: Rect) {
        self.output.board_area = Some(area);
        let Some(scene) = self.scene else { return };
        let response = ui.interact(area, ui.id().with("board"), Sense::CLICK | Sense::DRAG);
        let board = scene.setup.board();
        let label = say!("board-of", rows = board.rows(), cols = board.cols());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, self.say(label.clone())));
        self.board_marks(&ui.painter_at(area), scene);

        self.hover(ui, &response);
        self.move_camera(ui, &response, scene.paints);
        if scene.paints {
            self.stroke(ui, &response)
        } else {
            self.click_or_swipe(ui, &response)
        }

        if let Some(error) = &self.cx.file_error {
            let room = area.shrink2(vec2((area.width() - 620.0).max(32.0) / 2.0, 12.0));
            let mut ui = ui.new_child(UiBuilder::new().max_rect(room));
            self.callout(&mut ui, self.palette.loss, |ui, hud| {
                hud.fault(ui, error);
                hud.small(ui, say!("last-good-board"));
            });
        }
    }

    fn point(&mut self, pointer: Pointer) {
        self.act(Action::Pointer(pointer));
    }

    fn hover(&mut self, ui: &Ui, response: &Response) {
        let at = response.hover_pos().map(|at| self.view.to_board(at));
        let moved = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerGone);
        if ui.input(|input| input.events.iter().any(moved)) {
            self.point(Pointer::Hover(at));
        }
        if at.zip(self.scene).is_some_and(|(at, scene)| marker_at(&scene.markers, at).is_some()) {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
    }

    fn move_camera(&mut self, ui: &Ui, response: &Response, paints: bool) {
        let (wheel, pinch, fingers) =
            ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta(), input.multi_touch()));
        let factor = pinch * (wheel / 250.0).exp();
        if factor != 1.0 && response.contains_pointer() {
            let around = fingers.map(|fingers| fingers.center_pos).or(response.hover_pos());
            self.act(Action::View(ViewChange::Zoom { factor, around }));
        }
        let drags = response.dragged_by(PointerButton::Middle) || (response.dragged() && !paints);
        let by = fingers.map_or(if drags { response.drag_delta() } else { Vec2::ZERO }, |fingers| {
            fingers.translation_delta
        });
        if by != Vec2::ZERO && !self.view.shows_whole_board() {
            self.act(Action::View(ViewChange::Pan(by)));
        }
    }

    fn click_or_swipe(&mut self, ui: &Ui, response: &Response) {
        let Some(at) = response.interact_pointer_pos() else { return };
        // egui forgets where a drag began as it ends. A second finger makes it no swipe.
        let (origin, pinches) =
            ui.input(|input| (input.pointer.press_origin(), input.multi_touch().is_some()));
        let pressed = ui.input(|input| input.pointer.primary_pressed());
        let origin = ui.data_mut(|data| {
            let kept: &mut Option<Pos2> = data.get_temp_mut_or_default(response.id);
            if pinches || pressed {
                *kept = origin.filter(|_| !pinches);
            }
            *kept
        });
        let swipe = origin.map_or(Vec2::ZERO, |origin| at - origin);
        // A press that slips a little is still a click.
        let is_over = response.clicked() || response.drag_stopped_by(PointerButton::Primary);
        if is_over && origin.is_some() && swipe.length() < SWIPE / 3.0 {
            self.point(Pointer::Click(self.view.to_board(at)));
        } else if is_over && swipe.length() >= SWIPE && self.view.shows_whole_board() {
            self.point(Pointer::Swipe(swipe / self.view.scale));
        }
    }

    fn stroke(&mut self, ui: &Ui, response: &Response) {
        let (events, pinches) = ui.input(|input| (input.events.clone(), input.multi_touch().is_some()));
        if pinches {
            return self.point(Pointer::Cancel);
        }
        for event in events {
            match event {
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { pos, button, pressed: true, .. }
                    if response.is_pointer_button_down_on() =>
                {
                    self.point(Pointer::Down {
                        at: self.view.to_board(pos),
                        opposite: button == PointerButton::Secondary,
                    });
                }
                Event::PointerButton { pressed: false, .. } => self.point(Pointer::Up),
                Event::PointerMoved(at) => self.point(Pointer::Drag(self.view.to_board(at))),
                _ => {}
            }
        }
    }
}
