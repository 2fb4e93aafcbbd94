//! Codes: a level and perhaps a run, a pack, a hand-in or an export, as one word that survives chats and mail.
//!
//! `docs/formats.md` gives the layout. Levels are not compressed, so a code is never much smaller than
//! what it unpacks to.

mod bytes;
mod envelope;
mod hand_in;
mod letters;
mod level;
pub(super) mod list;
mod pack;
mod scanner;

pub use envelope::{Content, MAX_CODE, write, write_case, write_export, write_hand_in, write_pack};
pub use scanner::{Sighting, find, has_a_code, read, read_any};
