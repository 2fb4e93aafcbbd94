//! Share codes. A code is one word of letters and digits, which survives being sent by chat or mail. It holds
//! a level (perhaps with a run), a pack, a hand-in or an export.
//!
//! `docs/formats.md` gives the layout. Levels are not compressed, so a short code cannot unpack to something
//! huge.

mod envelope;
mod hand_in;
mod letters;
mod level;
pub(super) mod list;
mod pack;
mod scanner;

pub use envelope::{Content, MAX_CODE, write, write_export, write_hand_in, write_pack};
pub use scanner::{FoundCode, find, has_a_code, read, read_any};
