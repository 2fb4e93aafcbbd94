//! The mistakes that have a name.

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    UTurn,
    MarksCells,
    JumpsWalls,
    StopsAtSeen,
    FacingNumbers,
    IgnoresGoalFacing,
    TurnsRight,
    EastWestSwapped,
    LooksAheadFirst,
    StartNotCleaned,
    FloodFill,
    RecursionLimit,
}

impl Mistake {
    /// The message that explains it, and says how to mend it.
    pub fn message(self) -> &'static str {
        match self {
            Self::UTurn => "mistake-u-turn",
            Self::MarksCells => "mistake-marks-cells",
            Self::JumpsWalls => "mistake-jumps-walls",
            Self::StopsAtSeen => "mistake-stops-at-seen",
            Self::FacingNumbers => "mistake-facing-numbers",
            Self::IgnoresGoalFacing => "mistake-ignores-goal-facing",
            Self::TurnsRight => "mistake-turns-right",
            Self::EastWestSwapped => "mistake-east-west-swapped",
            Self::LooksAheadFirst => "mistake-looks-ahead-first",
            Self::StartNotCleaned => "mistake-start-not-cleaned",
            Self::FloodFill => "mistake-flood-fill",
            Self::RecursionLimit => "mistake-recursion-limit",
        }
    }
}
