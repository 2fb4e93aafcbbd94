//! Share codes: a level and perhaps a run, a pack, or a hand-in, as one line of URL-safe text.
//!
//! `docs/formats.md` gives the layout. Nothing is compressed, so a code is never much smaller than
//! what it unpacks to.

mod bytes;
mod envelope;
mod hand_in;
mod level;
pub(super) mod list;
mod log;
mod pack;

pub use envelope::{
    Content, MAX_CODE, is_code, read, read_any, write, write_case, write_hand_in, write_pack,
};
pub use log::find_hand_ins;
