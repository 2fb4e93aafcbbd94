//! Where the player left off.

use serde::{Deserialize, Serialize};

use super::Document;
use crate::level::pack::Home;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Resume(pub Option<Bookmark>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    /// The pack in which Next goes on.
    pub home: Home,
    /// The level and the run so far as a share code, so that they open even if the file has gone.
    pub code: String,
}

impl Document for Resume {
    const NAME: &'static str = "resume";
    const VERSION: u32 = 1;
}
