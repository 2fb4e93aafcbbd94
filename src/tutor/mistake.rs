//! The common mistakes that `parbot test` can recognise. `docs/search.md` explains those of the robot.

/// The first six are mistakes in a program for the robot, and the rest in a program for the car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    /// Queues a U-turn as one step of cost 2, so the queue is no longer in order of cost.
    UTurn,
    /// Marks cells as seen, when it should mark a cell and a facing together.
    MarksCells,
    /// Lets a Go carry on past a wall.
    JumpsWalls,
    /// Stops a Go at a pose that has been seen, and so misses the cells beyond it.
    StopsAtSeen,
    /// Misunderstands the numbers that the judge uses for the facings.
    FacingNumbers,
    /// Stops on the goal's cell without finding the cheapest way to face the right way there.
    IgnoresGoalFacing,
    /// Turns right where the rules say left.
    TurnsRight,
    /// Mixes up east and west.
    EastWestSwapped,
    /// Looks at the cell ahead before turning, where the rules turn first.
    LooksAheadFirst,
    /// Does not mark the starting cell as clean, or does not count it.
    StartNotCleaned,
    /// Counts every cell that can be reached, without following the car's rules.
    FloodFill,
    /// Makes a recursive call for each move, and overflows the stack on a long run.
    RecursionLimit,
}

impl Mistake {
    /// The id of the message that explains the mistake and says how to fix it.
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
