//! The parts of a hint that are the same in every game: its verb, its button and its marks on the board.

use bevy::prelude::*;

use crate::game::profile::{HelpRequest, Spoiler};
use crate::game::shell::{Action, Verb};
use crate::game::ui::Button;
use crate::text::say;

pub const HINT: Verb = Verb::new("do-hint", "H");

/// Marks the trail that a hint draws on the board.
#[derive(Component, Default)]
pub struct HintTrail;

/// Marks the outline that a hint draws round a cell.
#[derive(Component, Default)]
pub struct HintOutline;

/// The action to offer for [`HINT`] when the next stage is the nudge, or hides the hint. It does `show_hint` unless a
/// lesson refuses all help.
pub fn free_hint_request(show_hint: impl Into<Action>) -> HelpRequest {
    HelpRequest::new(Spoiler::Nudge).then(show_hint)
}

/// The action to offer for [`HINT`] when the next stage gives part of the answer. It asks the player first, if their
/// results would then count as assisted.
pub fn hint_request(show_hint: impl Into<Action>) -> HelpRequest {
    HelpRequest::by_key(HINT, show_hint).named("help-by-hint")
}

/// The button beside a hint's text, which shows the next stage, or hides the hint after its last stage.
pub fn hint_button(is_last_stage: bool) -> Button {
    Button::new(HINT).labelled(say!(if is_last_stage { "hint-hide" } else { "hint-more" }))
}
