//! The controls of a timeline: a row of buttons to play and step, and a slider.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::controls::button_strip;
use super::free_space::FreeSpace;
use crate::game::shell::Verb;
use crate::game::timeline::{
    FASTER, PLAY_PAUSE, SLOWER, STEP_BACK, STEP_ON, TO_END, TO_START, Timeline, TimelineControl,
};
use crate::game::ui::hud::Hud;
use crate::game::ui::icons;
use crate::game::ui::theme::{TARGET, TextKind};
use crate::game::ui::widgets::buttons::Button;
use crate::game::ui::window_shape::WindowShape;
use crate::text::{Phrase, say};

/// The least width at which every control gets a button. In a narrower strip, some are left to the menu.
const WIDTH_FOR_ALL_BUTTONS: f32 = 560.0;

/// Takes a strip of the free space for the controls of `timeline`. `position` is the text over the slider,
/// which names the current step.
pub fn timeline(ui: &mut Ui, hud: &mut Hud, space: &mut FreeSpace, timeline: &Timeline, position: Phrase) {
    timeline_and_tools(ui, hud, space, timeline, position, Vec::new());
}

/// Like [`timeline`], with some square `tools` buttons to the left of the controls, or above them in a narrow
/// window.
pub fn timeline_and_tools(
    ui: &mut Ui,
    hud: &mut Hud,
    space: &mut FreeSpace,
    timeline: &Timeline,
    position: Phrase,
    mut tools: Vec<Button>,
) {
    let (label, icon) = if timeline.is_playing() { ("pause", icons::PAUSE) } else { ("play", icons::PLAY) };
    let play = Button::new(PLAY_PAUSE).labelled(say!(label)).icon(icon).bright();
    let button = |verb: Verb, icon: &'static str| Button::new(verb).icon(icon);
    let mut steps = vec![button(STEP_BACK, icons::CARET_LEFT), play, button(STEP_ON, icons::CARET_RIGHT)];
    let mut speeds = Vec::new();
    if space.width() >= WIDTH_FOR_ALL_BUTTONS {
        steps.insert(0, button(TO_START, icons::CARET_LINE_LEFT));
        steps.push(button(TO_END, icons::CARET_LINE_RIGHT));
        speeds = vec![button(SLOWER, icons::REWIND), button(FASTER, icons::FAST_FORWARD)];
    }

    let (row, pitch) = (space.strip(TARGET), TARGET + 4.0);
    let beside = if tools.is_empty() { 0.0 } else { pitch * tools.len() as f32 + 28.0 };
    let is_beside = row.width() >= WIDTH_FOR_ALL_BUTTONS + beside;
    let mut row = Rect::from_center_size(row.center(), vec2(row.width().min(900.0 + beside), TARGET));
    let tools_beside = (row.min, if is_beside { std::mem::take(&mut tools) } else { Vec::new() });
    if is_beside {
        row.min.x += beside;
    }
    let (left, right) = (pitch * steps.len() as f32, pitch * speeds.len() as f32);
    let (first, track) = if space.shape == WindowShape::Sideways {
        (row.min + vec2((row.width() - left + 4.0) / 2.0, 0.0), space.strip(TARGET))
    } else {
        (row.min, row.with_min_x(row.left() + left).with_max_x(row.right() - right))
    };
    for (corner, buttons) in
        [tools_beside, (first, steps), (row.right_top() - vec2(right - 4.0, 0.0), speeds)]
    {
        for (index, button) in buttons.iter().enumerate() {
            button.show(
                ui,
                hud,
                Rect::from_min_size(corner + vec2(pitch * index as f32, 0.0), Vec2::splat(TARGET)),
            );
        }
    }
    slider(ui, hud, track, timeline, position);
    button_strip(ui, hud, space, vec![tools]);
}

/// Draws the slider, with the position and the speed above it.
fn slider(ui: &Ui, hud: &mut Hud, grip: Rect, timeline: &Timeline, position: Phrase) {
    let speed = timeline.speed().map_or(say!("instant"), |speed| say!("a-second", steps = speed));
    let words = hud.say(say!("two-parts", first = position.clone(), second = speed.clone()));
    let response = ui.interact(grip, ui.id().with("scrubber"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, timeline.step().into(), &words));
    let track = Rect::from_center_size(grip.center() + vec2(0.0, 9.0), vec2(grip.width() - 26.0, 8.0));
    if let Some(at) = response.interact_pointer_pos() {
        hud.act(TimelineControl::Scrub(f64::from(((at.x - track.left()) / track.width()).clamp(0.0, 1.0))));
    }

    let (painter, palette, above) = (ui.painter(), hud.palette, vec2(0.0, 7.0));
    let used = painter.text(
        track.left_top() - above,
        Align2::LEFT_BOTTOM,
        hud.say(position),
        TextKind::Small.font(),
        palette.text,
    );
    let speed = painter.layout_no_wrap(hud.say(speed), TextKind::Small.font(), palette.muted);
    if used.right() + 8.0 + speed.size().x < track.right() {
        painter.galley(track.right_top() - above - speed.size(), speed, palette.muted);
    }
    let handle = track.lerp_inside(vec2(timeline.part(), 0.5));
    painter.rect_filled(track, 4, palette.line.gamma_multiply(0.7));
    painter.rect_filled(track.with_max_x(handle.x), 4, palette.accent);
    painter.circle(handle, if response.hovered() { 9.0 } else { 7.5 }, palette.tile, (3.0, palette.accent));
}
