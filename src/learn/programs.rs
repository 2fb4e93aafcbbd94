//! The programs in `assets/learn/`, and the lines of them that the course speaks of.

use std::ops::Range;

use crate::assets::{AssetFile, asset};
use crate::store::settings::ProgrammingLanguage::{self, Cpp, Java, Python};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Robot,
    Car,
}

/// A line that is in a program in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    EachGo,
    CheckWall,
    /// The `break` under the check for a wall.
    StopAtWall,
    Turn,
    WhileQueue,
    TakeOut,
    CheckSeen,
    /// The `continue` under the check for a state that has been seen.
    SkipSeen,
    SetSteps,
    PutIn,
    Print,
    Clean,
    TurnLeft,
    BackUp,
}

impl Line {
    pub fn problem(self) -> Problem {
        if matches!(self, Self::Clean | Self::TurnLeft | Self::BackUp) {
            Problem::Car
        } else {
            Problem::Robot
        }
    }

    /// How the line begins in Python, in C++ and in Java.
    fn beginnings(self) -> [&'static str; 3] {
        match self {
            Self::EachGo => ["for go in", "for (int go", "for (int go"],
            Self::CheckWall => ["if (r, c) not in floor", "if (!floors", "if (!floor"],
            Self::StopAtWall => ["break"; 3],
            Self::Turn => ["if facing in", "if (facing ==", "if (facing =="],
            Self::WhileQueue => ["while queue", "while (!waiting", "while (!queue"],
            Self::TakeOut => ["state = queue", "State state = waiting", "int[] state = queue"],
            Self::CheckSeen => ["if after in", "if (steps.count", "if (steps.containsKey"],
            Self::SkipSeen => ["continue"; 3],
            Self::SetSteps => ["steps[after] =", "steps[after] =", "steps.put(key(after)"],
            Self::PutIn => ["queue.append", "waiting.push", "queue.add(after"],
            Self::Print => ["print(", "cout <<", "System.out"],
            Self::Clean => ["clean.add", "clean.insert", "clean.add"],
            Self::TurnLeft => ["facing = (facing + 3)"; 3],
            Self::BackUp => ["r = row - DOWN"; 3],
        }
    }
}

/// A line of the robot's program as another search has it. It is shown in place of the right line while that search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    MarksCells,
    UTurnCostsTwo,
    TakesNewest,
    TakesCheapest,
    KeepsShorter,
}

impl Change {
    pub fn replaces(self) -> Line {
        match self {
            Self::MarksCells | Self::KeepsShorter => Line::CheckSeen,
            Self::UTurnCostsTwo => Line::SetSteps,
            Self::TakesNewest | Self::TakesCheapest => Line::TakeOut,
        }
    }

    pub fn text(self, language: ProgrammingLanguage) -> &'static str {
        let texts = match self {
            Self::MarksCells => {
                ["if cell_was_seen(after):", "if (cell_was_seen(after))", "if (cellWasSeen(after))"]
            }
            Self::UTurnCostsTwo => [
                "steps[after] = steps[state] + (2 if u_turn else 1)",
                "steps[after] = steps[state] + (u_turn ? 2 : 1);",
                "steps.put(key(after), uTurn ? next + 1 : next);",
            ],
            Self::TakesNewest => [
                "state = take_newest(queue)",
                "State state = newest(waiting);",
                "int[] state = takeNewest(queue);",
            ],
            Self::TakesCheapest => [
                "state = take_smallest(queue)",
                "State state = smallest(waiting);",
                "int[] state = takeSmallest(queue);",
            ],
            Self::KeepsShorter => [
                "if after in steps and not is_shorter:",
                "if (steps.count(after) && !is_shorter)",
                "if (steps.containsKey(key(after)) && !shorter)",
            ],
        };
        texts[language as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Program {
    file: AssetFile,
    language: ProgrammingLanguage,
}

impl Program {
    pub fn new(problem: Problem, language: ProgrammingLanguage) -> Self {
        let file = match (problem, language) {
            (Problem::Robot, Python) => asset!("learn/robot.py"),
            (Problem::Robot, Cpp) => asset!("learn/robot.cpp"),
            (Problem::Robot, Java) => asset!("learn/robot.java"),
            (Problem::Car, Python) => asset!("learn/car.py"),
            (Problem::Car, Cpp) => asset!("learn/car.cpp"),
            (Problem::Car, Java) => asset!("learn/car.java"),
        };
        Self { file, language }
    }

    pub fn language(self) -> ProgrammingLanguage {
        self.language
    }

    pub fn text(self) -> &'static str {
        self.file.text()
    }

    pub fn file_name(self) -> &'static str {
        self.file.path.trim_start_matches("learn/")
    }

    /// The index of a line in the file.
    pub fn find(self, line: Line) -> Option<usize> {
        let beginning = line.beginnings()[self.language as usize];
        self.text().lines().position(|text| text.trim_start().starts_with(beginning))
    }

    /// The text of a line, without its indent.
    pub fn quote(self, line: Line) -> &'static str {
        self.find(line).and_then(|index| self.text().lines().nth(index)).unwrap_or_default().trim()
    }

    /// Like [`Self::quote`], for the program with `changes` made to it.
    pub fn quote_changed(self, line: Line, changes: &[Change]) -> &'static str {
        match changes.iter().find(|change| change.replaces() == line) {
            Some(change) => change.text(self.language),
            None => self.quote(line),
        }
    }

    /// The indices of the lines of the loop that `line` is in.
    pub fn loop_around(self, line: Line) -> Range<usize> {
        let is_in_moves = matches!(line, Line::EachGo | Line::CheckWall | Line::StopAtWall | Line::Turn);
        let turn_lines = if self.language == Python { 6 } else { 7 };
        let (first, last, more) = if is_in_moves {
            (Line::EachGo, Line::Turn, turn_lines)
        } else {
            (Line::WhileQueue, Line::PutIn, 1)
        };
        let last = if line == Line::Print { line } else { last };
        self.find(first).unwrap_or(0)..self.find(last).map_or(0, |last| last + more)
    }
}
