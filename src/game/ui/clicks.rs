//! Stops a click from acting on a screen that appeared under the pointer.
//!
//! If the first half of a double click opens a screen, the second half would press whatever is now in the
//! same place. So each press records what was showing when its double click began, and is ignored if
//! something else is showing now.

use bevy_egui::egui::{Context, Id, Pos2};

use crate::game::shell::Verb;

/// Two presses are a double click if they are within this many seconds or this many frames. Frames count too,
/// because a slow device can take longer than that to report both presses.
const SECONDS: f64 = 0.5;
const FRAMES: u64 = 3;
/// How far the pointer may slip within a double click, in points.
const SLIP: f32 = 16.0;

/// What was showing when the user clicked: the screen's `Stack::visit`, and the verb that a notice is asking
/// the user to confirm.
pub type ClickTarget = (u64, Option<Verb>);

#[derive(Clone, Copy)]
struct PointerPress {
    at: Pos2,
    /// What was showing at this press or, for the second press of a double click, at the first.
    aimed_at: ClickTarget,
    /// The time and the frame of the release, or `None` while the button is held.
    released: Option<(f64, u64)>,
    /// True for the second press of a double click if it was ignored.
    is_second: bool,
}

/// True if the press under way was aimed at something other than what is `in_sight` now. Call this once in
/// each frame, since it also records the presses.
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
        // An ignored press does not begin another double click. Otherwise every click in a steady series
        // would be ignored.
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
