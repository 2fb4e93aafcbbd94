//! The rule for help. Screens decide nothing about it themselves: they describe what they want to show as a
//! [`Spoiler`], and ask here.
//!
//! - Anything that would give away a level which is not yet won at par asks the player first. If they agree, the
//!   level is marked as *revealed*, and later results on it count as assisted. A first hint is free.
//! - A lesson's terms may go further, and refuse all help on a level, or hide its par, until it is won.
//!
//! `rulings.rs` decides, and `request.rs` carries a decision out: it refuses, asks, or marks the level and goes on.

mod request;
mod rulings;

pub use request::{HelpRequest, plugin};
pub use rulings::{Help, Ruling, Spoiler};
