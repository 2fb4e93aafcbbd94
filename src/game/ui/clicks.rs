//! A click never acts on a screen that appeared under it.

use bevy_egui::egui::{Context, Id, Pos2};

use crate::game::shell::Verb;

/// The longest gap within a double click, in seconds and in frames. A slow device spreads one over frames.
const SECONDS: f64 = 0.5;
const FRAMES: u64 = 3;
/// How far the pointer may slip within a double click, in points.
const SLIP: f32 = 16.0;

/// What a click is aimed at: a visit to a screen, and the question that it is asking.
pub type ClickTarget = (u64, Option<Verb>);

#[derive(Clone, Copy)]
struct PointerPress {
    at: Pos2,
    /// What was in sight when the first press of its double click came down.
    aimed_at: ClickTarget,
    /// The time and the frame at which it was let go, unless it is still held.
    released: Option<(f64, u64)>,
    is_second: bool,
}

/// Whether the pointer's press in this frame was aimed at something other than what is `in_sight` now.
pub fn is_misaimed(ctx: &Context, in_sight: ClickTarget) -> bool {
    let id = Id::new("last press");
    let mut last: Option<PointerPress> = ctx.data(|data| data.get_temp(id)).flatten();
    let frame = ctx.cumulative_frame_nr();
    let (time, pointer) = ctx.input(|input| (input.time, input.pointer.clone()));

    if pointer.any_pressed()
        && let Some(at) = pointer.interact_pos()
    {
        let is_soon = |(then, then_frame): (f64, u64)| time - then < SECONDS || frame - then_frame <= FRAMES;
        let first = last.filter(|last| last.released.is_some_and(is_soon) && last.at.distance(at) < SLIP);
        // A second press that was ignored starts nothing, or steady clicking would be ignored for ever.
        let first = first.filter(|first| !first.is_second);
        let aimed_at = first.map_or(in_sight, |first| first.aimed_at);
        last = Some(PointerPress { at, aimed_at, released: None, is_second: aimed_at != in_sight });
    }
    let is_misaimed = last.is_some_and(|press| press.released.is_none() && press.aimed_at != in_sight);
    if pointer.any_released()
        && let Some(press) = &mut last
    {
        press.released = Some((time, frame));
    }
    ctx.data_mut(|data| data.insert_temp(id, last));
    is_misaimed
}
