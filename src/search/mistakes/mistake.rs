//! The common mistakes that Parbot can recognise. `docs/testing.md` lists them.

/// The one lesson in the course that is about the car.
const CAR_LESSON: usize = 10;

/// The mistakes in a program for the robot come first, and then those in a program for the car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Tries only Go 1 and Go 2.
    ShortGos,
    /// Counts a Go as one command for each cell that it covers.
    GoCostsCells,
    /// Counts a U-turn as one command.
    UTurnCostsOne,
    /// Takes rows for columns, in the board's size or in a position.
    RowsAndColumnsSwapped,
    /// Does not try the second turn if the first leads to a pose that has been seen.
    SkipsATurn,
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
    /// Stops where it should reverse, because the cell behind is clean.
    NoReverseOntoClean,
    /// Makes a recursive call for each move, and overflows the stack on a long run.
    RecursionLimit,
}

impl Mistake {
    pub const ALL: [Self; 18] = [
        Self::UTurn,
        Self::MarksCells,
        Self::JumpsWalls,
        Self::StopsAtSeen,
        Self::FacingNumbers,
        Self::IgnoresGoalFacing,
        Self::ShortGos,
        Self::GoCostsCells,
        Self::UTurnCostsOne,
        Self::RowsAndColumnsSwapped,
        Self::SkipsATurn,
        Self::TurnsRight,
        Self::EastWestSwapped,
        Self::LooksAheadFirst,
        Self::StartNotCleaned,
        Self::FloodFill,
        Self::NoReverseOntoClean,
        Self::RecursionLimit,
    ];

    /// The mistake's name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::UTurn => "u_turn",
            Self::MarksCells => "marks_cells",
            Self::JumpsWalls => "jumps_walls",
            Self::StopsAtSeen => "stops_at_seen",
            Self::FacingNumbers => "facing_numbers",
            Self::IgnoresGoalFacing => "ignores_goal_facing",
            Self::ShortGos => "short_gos",
            Self::GoCostsCells => "go_costs_cells",
            Self::UTurnCostsOne => "u_turn_costs_one",
            Self::RowsAndColumnsSwapped => "rows_and_columns_swapped",
            Self::SkipsATurn => "skips_a_turn",
            Self::TurnsRight => "turns_right",
            Self::EastWestSwapped => "east_west_swapped",
            Self::LooksAheadFirst => "looks_ahead_first",
            Self::StartNotCleaned => "start_not_cleaned",
            Self::FloodFill => "flood_fill",
            Self::NoReverseOntoClean => "no_reverse_onto_clean",
            Self::RecursionLimit => "recursion_limit",
        }
    }

    /// The mistake that has this [`Self::name`].
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mistake| mistake.name() == name)
    }

    pub fn is_about_the_car(self) -> bool {
        self.lesson() == CAR_LESSON
    }

    /// The number of the lesson in the course that teaches how to avoid the mistake.
    pub fn lesson(self) -> usize {
        match self {
            Self::MarksCells | Self::IgnoresGoalFacing => 4,
            Self::JumpsWalls | Self::StopsAtSeen | Self::ShortGos => 5,
            Self::UTurn | Self::GoCostsCells | Self::UTurnCostsOne => 6,
            Self::FacingNumbers | Self::RowsAndColumnsSwapped | Self::SkipsATurn => 9,
            Self::TurnsRight
            | Self::EastWestSwapped
            | Self::LooksAheadFirst
            | Self::StartNotCleaned
            | Self::FloodFill
            | Self::NoReverseOntoClean
            | Self::RecursionLimit => CAR_LESSON,
        }
    }

    /// The id of the message that explains the mistake and says how to fix it.
    pub fn message(self) -> &'static str {
        match self {
            Self::UTurn => "mistake-u-turn",
            Self::MarksCells => "mistake-marks-cells",
            Self::JumpsWalls => "mistake-jumps-walls",
            Self::StopsAtSeen => "mistake-stops-at-seen",
            Self::FacingNumbers => "mistake-facing-numbers",
            Self::IgnoresGoalFacing => "mistake-ignores-goal-facing",
            Self::ShortGos => "mistake-short-gos",
            Self::GoCostsCells => "mistake-go-costs-cells",
            Self::UTurnCostsOne => "mistake-u-turn-costs-one",
            Self::RowsAndColumnsSwapped => "mistake-rows-and-columns-swapped",
            Self::SkipsATurn => "mistake-skips-a-turn",
            Self::TurnsRight => "mistake-turns-right",
            Self::EastWestSwapped => "mistake-east-west-swapped",
            Self::LooksAheadFirst => "mistake-looks-ahead-first",
            Self::StartNotCleaned => "mistake-start-not-cleaned",
            Self::FloodFill => "mistake-flood-fill",
            Self::NoReverseOntoClean => "mistake-no-reverse-onto-clean",
            Self::RecursionLimit => "mistake-recursion-limit",
        }
    }
}
