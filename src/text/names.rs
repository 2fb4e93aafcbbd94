//! Phrases for small values from the lower layers, such as commands, facings, cells and counts.

use jiff::civil::Weekday;

use super::{Phrase, say};
use crate::level::slug;
use crate::rules::{Cell, Command, Facing, Piece, Pose, State, WhichRobot, car};
use crate::search::best_start::{MAX_ROAD, TooMuchRoad};
use crate::search::generate::Difficulty;
use crate::search::routes::MANY_ROUTES;
use crate::search::study::Order;
use crate::store::StoreError;
use crate::store::resume::Tally;

impl From<Command> for Phrase {
    fn from(command: Command) -> Self {
        match command {
            Command::TurnLeft => say!("turn-left"),
            Command::TurnRight => say!("turn-right"),
            Command::Go1 | Command::Go2 | Command::Go3 => say!("go", cells = command.cells()),
        }
    }
}

impl From<Facing> for Phrase {
    fn from(facing: Facing) -> Self {
        say!(["north", "east", "south", "west"][facing.index()])
    }
}

impl From<Pose> for Phrase {
    fn from(Pose { cell, facing }: Pose) -> Self {
        say!("pose", row = cell.row(), col = cell.col(), facing = facing)
    }
}

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        say!("cell", row = cell.row(), col = cell.col())
    }
}

/// Where the robot is, or where both twins are.
impl From<State> for Phrase {
    fn from(state: State) -> Self {
        state.twin.map_or(state.pose.into(), |twin| say!("two-poses", first = state.pose, second = twin))
    }
}

impl From<WhichRobot> for Phrase {
    fn from(robot: WhichRobot) -> Self {
        say!(if robot == WhichRobot::First { "orange-robot" } else { "blue-robot" })
    }
}

impl From<Piece> for Phrase {
    fn from(piece: Piece) -> Self {
        say!(match piece {
            Piece::Start => "the-start",
            Piece::Goal => "the-goal",
            Piece::TwinStart => "the-twins-start",
            Piece::TwinGoal => "the-second-goal",
        })
    }
}

impl From<car::Rule> for Phrase {
    fn from(rule: car::Rule) -> Self {
        say!(["rule-clean", "rule-advance", "rule-turn", "rule-reverse", "rule-stop"][rule as usize])
    }
}

impl From<Order> for Phrase {
    fn from(order: Order) -> Self {
        say!(match order {
            Order::BreadthFirst => "order-breadth-first",
            Order::DepthFirst => "order-depth-first",
            Order::Greedy => "order-greedy",
            Order::AStar => "order-a-star",
            Order::CheapestFirst => "cost-cheapest",
        })
    }
}

impl From<Difficulty> for Phrase {
    fn from(difficulty: Difficulty) -> Self {
        say!(difficulty.name())
    }
}

impl From<Weekday> for Phrase {
    fn from(weekday: Weekday) -> Self {
        say!("weekday", number = i32::from(weekday.to_monday_one_offset()))
    }
}

impl From<Tally> for Phrase {
    fn from(Tally { solved, at_par }: Tally) -> Self {
        say!("tally", solved = solved, at_par = at_par)
    }
}

impl From<TooMuchRoad> for Phrase {
    fn from(TooMuchRoad(road): TooMuchRoad) -> Self {
        say!("too-much-road", road = road, limit = MAX_ROAD)
    }
}

impl From<StoreError> for Phrase {
    fn from(trouble: StoreError) -> Self {
        match trouble {
            StoreError::Unreadable { file, cause } => say!("stored-unreadable", file = file, cause = cause),
            StoreError::Newer { file } => say!("stored-newer", file = file),
            StoreError::NotSaved { file, cause } => say!("not-saved", file = file, cause = cause),
        }
    }
}

/// A number of routes. A count that has reached its maximum, [`MANY_ROUTES`], is shown as "4 billion+".
pub fn route_count(count: u32) -> Phrase {
    if count == MANY_ROUTES { say!("many-routes") } else { count.into() }
}

/// A generated puzzle's name. It gives the difficulty and the seed, from which the puzzle can be generated
/// again.
pub fn generated_name(difficulty: Difficulty, seed: u64) -> Phrase {
    say!("generated-name", difficulty = difficulty, seed = seed.to_string())
}

/// The translation of a built-in level's name, note or hint, for which `part` is `"level"`, `"note"` or
/// `"hint-for"`. `name` identifies the level. The English is in the level's own file, so the caller passes it in.
pub fn built_in(part: &str, name: &str, english: &str) -> Phrase {
    Phrase::Translatable(format!("{part}-{}", slug(name)), english.to_owned())
}

/// Compares a count with par: "Par!" or "2 over par".
pub fn compared_with_par(count: u32, par: u32) -> Phrase {
    if count <= par { say!("at-par") } else { say!("over-par", count = count - par) }
}

/// The headline of a win. A win at par that had help says so, since it does not count as one in Endless.
pub fn verdict(count: u32, par: u32, is_assisted: bool) -> Phrase {
    if is_assisted && count <= par { say!("at-par-with-help") } else { compared_with_par(count, par) }
}

/// Par as a number, or a dash if par is not known.
pub fn par_or_dash(par: Option<u32>) -> Phrase {
    par.map_or_else(|| "–".to_owned().into(), Phrase::from)
}
