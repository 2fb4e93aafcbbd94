//! The window. This is the only layer that knows Bevy.
//!
//! Input becomes actions, the shell triggers each on the top screen's entity, and the board and the
//! panels draw the components of the screens in sight. `docs/architecture.md` has the diagram.
//! Each module uses only those listed before it.

mod shell;

mod palette;
mod platform;

mod profile;

mod board;

mod input;
mod sound;
mod timeline;

mod ui;

mod speech;

mod screens;

// Putting it together.
mod window;

#[cfg(feature = "dev")]
mod dev;

mod app;

mod scripted;

pub use app::run;
pub use scripted::scripted_app;

#[cfg(test)]
mod tests;
