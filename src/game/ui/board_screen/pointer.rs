//! Turns the mouse and touches over the board into actions: clicks, brush strokes, swipes, panning and
//! zooming.

use bevy::prelude::{
    App, Children, Entity, Has, IntoScheduleConfigs, Query, Res, ResMut, Resource, Single, With,
};
use bevy_egui::egui::{
    CursorIcon, Event, PointerButton, Pos2, Response, Sense, TouchId, TouchPhase, Ui, Vec2, WidgetInfo,
    WidgetType,
};

use crate::game::board::{DrawnSetup, Marker, Paints, Pointer, View, ViewChange, marker_at};
use crate::game::shell::{Action, InSight};
use crate::game::ui::panels::{LayOutPanels, PanelOrder, Panels, UiContext};
use crate::game::ui::theme::TAP_SLIDE;
use crate::text::say;

/// The shortest drag that is a swipe, in points.
const SWIPE: f32 = 30.0;
/// A touch becomes a long press once it has lasted both this many seconds and this many frames. Frames count
/// too, because on a slow device a mere tap can last that many seconds.
const HOLD_SECONDS: f64 = 0.6;
const HOLD_FRAMES: u64 = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_systems(LayOutPanels, (count_fingers, read_pointer).chain().in_set(PanelOrder::OverTheBoard));
}

/// Tracks the fingers that are down. It reads the touch events and not egui's current state, because both
/// fingers of a pinch can land and lift within one frame.
fn count_fingers(context: Res<UiContext>, mut fingers: ResMut<Fingers>) {
    fingers.is_pinch &= !fingers.down.is_empty();
    for event in context.0.input(|input| input.events.clone()) {
        let Event::Touch { id, phase, .. } = event else { continue };
        fingers.down.retain(|&other| other != id);
        if matches!(phase, TouchPhase::Start | TouchPhase::Move) {
            fingers.down.push(id);
        }
        fingers.is_pinch |= fingers.down.len() > 1;
    }
}

fn read_pointer(
    screen: Single<(Entity, &DrawnSetup, &Children, Has<Paints>), With<InSight>>,
    markers: Query<&Marker>,
    view: Res<View>,
    fingers: Res<Fingers>,
    mut panels: Panels,
) {
    let (screen, setup, children, paints) = *screen;
    panels.show_part("board", screen, |ui, hud| {
        let Some(area) = hud.output.board_area else { return };
        let response = ui.interact(area, ui.id().with("board"), Sense::CLICK | Sense::DRAG);
        let label = say!("board-of", rows = setup.board().rows(), cols = setup.board().cols());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, hud.say(label.clone())));
        if let Some(at) = response.hover_pos()
            && marker_at(markers.iter_many(children), view.to_board(at)).is_some()
        {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let mut gesture = Gesture { ui, response, view: &view, actions: &mut hud.output.actions };
        gesture.hover();
        gesture.move_camera(paints);
        if fingers.is_pinch {
            gesture.cancel();
        } else if paints {
            gesture.stroke();
        } else {
            gesture.click_or_swipe();
        }
    });
}

/// Where and when a press began. It is kept for as long as the press could still be a click or a swipe.
#[derive(Clone, Copy)]
struct PressOrigin {
    at: Pos2,
    time: f64,
    frame: u64,
}

/// The fingers that are touching the screen.
#[derive(Resource, Default)]
struct Fingers {
    down: Vec<TouchId>,
    /// True from when a second finger lands until all have lifted.
    is_pinch: bool,
}

/// Reads what the pointer has done over the board in one frame, and gives the actions for it.
struct Gesture<'a> {
    ui: &'a Ui,
    response: Response,
    view: &'a View,
    actions: &'a mut Vec<Action>,
}

impl Gesture<'_> {
    fn point(&mut self, pointer: Pointer) {
        self.actions.push(pointer.into());
    }

    fn hover(&mut self) {
        let at = self.response.hover_pos().map(|at| self.view.to_board(at));
        let moved = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerGone);
        if self.ui.input(|input| input.events.iter().any(moved)) {
            self.point(Pointer::Hover(at));
        }
    }

    /// Cancels the click or stroke that the first finger of a pinch began.
    fn cancel(&mut self) {
        self.ui.data_mut(|data| data.remove::<PressOrigin>(self.response.id));
        if self.ui.input(|input| input.events.iter().any(|event| matches!(event, Event::Touch { .. }))) {
            self.point(Pointer::Cancel);
        }
    }

    fn move_camera(&mut self, paints: bool) {
        let (wheel, pinch, fingers) =
            self.ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta(), input.multi_touch()));
        let factor = pinch * (wheel / 250.0).exp();
        if factor != 1.0 && self.response.contains_pointer() {
            let around = fingers.map(|fingers| fingers.center_pos).or(self.response.hover_pos());
            self.actions.push(ViewChange::Zoom { factor, around }.into());
        }
        let drags = self.response.dragged_by(PointerButton::Middle) || (self.response.dragged() && !paints);
        let by = fingers.map_or(if drags { self.response.drag_delta() } else { Vec2::ZERO }, |fingers| {
            fingers.translation_delta
        });
        if by != Vec2::ZERO && !self.view.shows_whole_board() {
            self.actions.push(ViewChange::Pan(by).into());
        }
    }

    fn click_or_swipe(&mut self) {
        let Some(at) = self.response.interact_pointer_pos() else { return };
        let Some(origin) = self.origin() else { return };
        let swipe = at - origin.at;
        // Anything short of a swipe is a click, except where dragging pans the board.
        let is_still = swipe.length() < if self.view.shows_whole_board() { SWIPE } else { TAP_SLIDE };
        if self.response.clicked() || self.response.drag_stopped_by(PointerButton::Primary) {
            if is_still {
                self.point(Pointer::Click(self.view.to_board(origin.at)));
            } else if swipe.length() >= SWIPE && self.view.shows_whole_board() {
                self.point(Pointer::Swipe(swipe / self.view.scale));
            }
        } else if is_still && self.ui.input(|input| input.any_touches()) {
            let seconds = self.ui.input(|input| input.time) - origin.time;
            let frames = self.ui.ctx().cumulative_frame_nr() - origin.frame;
            if seconds >= HOLD_SECONDS && frames >= HOLD_FRAMES {
                self.ui.data_mut(|data| data.remove::<PressOrigin>(self.response.id));
                self.point(Pointer::Hold(self.view.to_board(at)));
            }
            // A finger that stays still sends no events, so ask for frames in order to notice the long press.
            self.ui.ctx().request_repaint();
        }
    }

    /// The start of the current press. It is stored here because egui has forgotten it by the frame in which
    /// the drag ends.
    fn origin(&self) -> Option<PressOrigin> {
        let (id, frame) = (self.response.id, self.ui.ctx().cumulative_frame_nr());
        let (time, pointer) = self.ui.input(|input| (input.time, input.pointer.clone()));
        if pointer.primary_pressed()
            && let Some(at) = pointer.press_origin().or(pointer.interact_pos())
        {
            self.ui.data_mut(|data| data.insert_temp(id, PressOrigin { at, time, frame }));
        }
        self.ui.data(|data| data.get_temp(id))
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "egui's other events are no part of a stroke")]
    fn stroke(&mut self) {
        for event in self.ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { pos, button, pressed: true, .. }
                    if self.response.is_pointer_button_down_on() =>
                {
                    self.point(Pointer::Down {
                        at: self.view.to_board(pos),
                        opposite: button == PointerButton::Secondary,
                    });
                }
                // When the system cancels a touch there is no release event, so that must end the stroke too.
                Event::PointerButton { pressed: false, .. }
                | Event::Touch { phase: TouchPhase::Cancel, .. } => self.point(Pointer::Up),
                Event::PointerMoved(at) => self.point(Pointer::Drag(self.view.to_board(at))),
                _ => {}
            }
        }
    }
}
