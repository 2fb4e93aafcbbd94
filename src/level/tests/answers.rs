//! Short ways for tests to write and read the answers of one game.

use crate::level::{Answer, Level, LevelAndRun, StoredAnswer, commands};
use crate::rules::{Cell, Command, Pose, Run};

impl LevelAndRun {
    pub fn with_cones(level: Level, cones: &[Cell]) -> Self {
        Self { level, attempt: Some(Answer::Cones(cones.to_vec())) }
    }

    pub fn code(&self) -> String {
        crate::level::code::write(&self.level, self.attempt.as_ref())
    }

    pub fn run(&self) -> Option<Vec<Command>> {
        if let Some(Answer::Run(commands)) = &self.attempt { Some(commands.clone()) } else { None }
    }

    pub fn cones(&self) -> Vec<Cell> {
        if let Some(Answer::Cones(cones)) = &self.attempt { cones.clone() } else { Vec::new() }
    }
}

impl StoredAnswer {
    pub fn of_run(run: &Run) -> Self {
        Self::Run(commands::write_short(run.commands()))
    }

    pub fn of_start(Pose { cell, facing }: Pose, cleaned: u32) -> Self {
        Self::Start { row: cell.row(), col: cell.col(), facing: facing.name().to_owned(), cleaned }
    }

    pub fn of_cones(cones: &[Cell]) -> Self {
        Self::Cones(cones.iter().map(|cone| (cone.row(), cone.col())).collect())
    }
}
