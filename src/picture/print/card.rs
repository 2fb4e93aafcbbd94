//! A card, which is one level on a worksheet: its name and note, its board, and the boxes for the answer.

use super::diagram::{Workings, diagram};
use super::figure::{BLACK, FAINT, Figure};
use super::symbols::Symbol;
use super::type_case::Type;
use crate::level::{Contest, Level, Setup};
use crate::rules::{Cell, Command, CommandSet, Puzzle, Run, Sandbox, car};
use crate::search;
use crate::search::cones::Answers;
use crate::search::job::finish;
use crate::text::{Language, Phrase, say};

const NAME: Type = Type::bold(11.5);
const NOTE: Type = Type::plain(8.5);
/// The width and height of the box for one command, in points.
const BOX: f32 = 20.0;
/// The least number of empty boxes that a card has beyond par.
const SPARE_BOXES: usize = 3;
const MOST_EMPTY_BOXES: usize = 240;

/// A level with its best answer, if it has one: the solution of a puzzle, or the cones of a Cones level.
pub struct Exercise<'a> {
    pub level: &'a Level,
    solution: Option<Run>,
    cones: Option<Vec<Cell>>,
}

impl<'a> Exercise<'a> {
    /// Solves the level, which may take a while.
    pub fn new(level: &'a Level) -> Self {
        let solution = level
            .setup
            .puzzle()
            .and_then(|puzzle| finish(async |meter| search::solution(puzzle, meter).await));
        let mut cones = None;
        if level.contest() == Contest::Cones
            && let Some(sandbox) = level.setup.sandbox()
        {
            cones = finish(async |meter| Answers::run(sandbox, meter).await).kept.into_iter().next();
        }
        Self { level, solution, cones }
    }

    pub fn par(&self) -> Option<usize> {
        self.solution.as_ref().map(|run| run.commands().len()).or(self.cones.as_ref().map(Vec::len))
    }
}

/// How much of its answer a card shows.
#[derive(Clone, Copy)]
pub enum Telling {
    /// Hides par as well. Every card has boxes for at least `room` commands, so that the number of boxes does
    /// not give par away.
    Nothing {
        room: usize,
    },
    Par,
    All,
}

pub struct Card<'a> {
    pub exercise: &'a Exercise<'a>,
    /// The level's number on the worksheet, or `None` if it is the only one.
    pub number: Option<usize>,
    pub telling: Telling,
    pub language: Language,
}

impl Card<'_> {
    /// The card's parts from top to bottom. A page break may come between any two of them.
    pub fn parts(&self, width: f32, tallest_board: f32) -> Vec<Figure> {
        let Level { note, setup, .. } = self.exercise.level;
        let (task, workings, foot) = match setup {
            Setup::Puzzle(puzzle) => self.of_puzzle(puzzle, width),
            Setup::Sandbox(sandbox) => self.of_sandbox(sandbox),
        };
        let mut parts = self.heading(width);
        parts.extend(Figure::paragraph(note, NOTE, width));
        for sentence in task {
            parts.extend(Figure::paragraph(&self.language.say(&sentence), Type::bold(NOTE.size), width));
        }
        parts.extend([
            Figure::of_height(2.0),
            diagram(setup, &workings, width, tallest_board),
            Figure::of_height(4.0),
        ]);
        parts.extend(foot);
        parts
    }

    fn heading(&self, width: f32) -> Vec<Figure> {
        let name = &self.exercise.level.name;
        let name = self.number.map_or(name.clone(), |number| format!("{number}. {name}"));
        let par =
            self.shown_par().map(|par| self.language.say(&say!("sheet-par", par = par))).unwrap_or_default();
        let mut lines = Figure::paragraph(&name, NAME, width - NAME.width(&par) - 8.0);
        lines.resize(lines.len().max(1), Figure::of_height(NAME.size * 1.35));
        lines[0].label(par, Type::plain(10.0), BLACK, (width, NAME.size), 1.0);
        lines.push(Figure::of_height(1.5));
        lines
    }

    fn shown_par(&self) -> Option<usize> {
        match self.telling {
            Telling::Nothing { .. } => None,
            Telling::Par | Telling::All => self.exercise.par(),
        }
    }

    fn of_puzzle(&self, puzzle: &Puzzle, width: f32) -> (Vec<Phrase>, Workings, Vec<Figure>) {
        let mut task = Vec::new();
        if puzzle.commands() != CommandSet::ALL {
            let letters: Vec<String> =
                puzzle.commands().iter().map(|command| command.letter().to_string()).collect();
            task.push(say!("sheet-only", commands = letters.join(", ")));
        }
        let empty = |room: usize| self.boxes(&[], (room + SPARE_BOXES).min(MOST_EMPTY_BOXES), width);
        match (self.telling, &self.exercise.solution) {
            (Telling::Nothing { room }, _) => (task, Workings::default(), empty(room)),
            (Telling::Par, _) => (task, Workings::default(), empty(self.exercise.par().unwrap_or(0))),
            (Telling::All, Some(run)) => {
                (task, Workings::of_run(run), self.boxes(run.commands(), run.commands().len(), width))
            }
            (Telling::All, None) => (vec![say!("sheet-no-route")], Workings::default(), Vec::new()),
        }
    }

    /// Rows of `count` numbered boxes, filled in with `commands`. If there are no commands, boxes are added
    /// to complete the last row, and a flag marks par if that is shown.
    fn boxes(&self, commands: &[Command], count: usize, width: f32) -> Vec<Figure> {
        let in_a_row = (width / BOX) as usize;
        let count = if commands.is_empty() { count.next_multiple_of(in_a_row) } else { count };
        let mut rows = vec![Figure::of_height(BOX + 8.0); count.div_ceil(in_a_row)];
        for index in 0..count {
            let (row, x) = (&mut rows[index / in_a_row], (index % in_a_row) as f32 * BOX);
            row.rectangle([x, 8.0, BOX, BOX], None, Some((BLACK, 0.6)));
            row.label(index + 1, Type::plain(4.5), FAINT, (x + 1.6, 13.0), 0.0);
            if let Some(command) = commands.get(index) {
                row.label(command.letter(), Type::bold(11.0), BLACK, (x + BOX / 2.0, 23.5), 0.5);
            }
            if self.shown_par() == Some(index + 1) && commands.is_empty() {
                row.line([(x + BOX, 8.0), (x + BOX, 8.0 + BOX)], BLACK, 1.6);
                Symbol::FLAG.draw(row, (x + BOX, 4.0), 9.0);
            }
        }
        rows
    }

    fn of_sandbox(&self, sandbox: &Sandbox) -> (Vec<Phrase>, Workings, Vec<Figure>) {
        let mut workings = Workings::default();
        let is_of_cones = self.exercise.level.contest() == Contest::Cones;
        let mut count = None;
        if let Telling::All = self.telling {
            workings.cones = self.exercise.cones.clone().unwrap_or_default();
            let coned = sandbox.with_cones(&workings.cones);
            let (board, start) = (coned.as_ref().unwrap_or(sandbox).board(), sandbox.start());
            let cleanings = car::drive(board, start).filter(|&(rule, _)| rule == car::Rule::Clean);
            workings.numbers = cleanings.map(|(_, pose)| pose.cell).zip(1..).collect();
            workings.route = car::path(board, start).map(|pose| pose.cell).collect();
            count = if is_of_cones { self.exercise.par() } else { Some(workings.numbers.len()) };
        }
        let (task, question) =
            if is_of_cones { ("sheet-cones-task", "do-cones") } else { ("sheet-car-task", "sheet-cleaned") };
        let count = count.map(|count| count.to_string()).unwrap_or_default();
        (vec![say!(task)], workings, vec![self.blank(&say!(question), &count)])
    }

    /// A question, and one wide box for its answer.
    fn blank(&self, question: &Phrase, answer: &str) -> Figure {
        let (question, mut figure) = (self.language.say(question), Figure::of_height(BOX + 4.0));
        let left = NOTE.width(&question) + 8.0;
        figure.label(question, NOTE, BLACK, (0.0, 17.0), 0.0);
        figure.rectangle([left, 4.0, 2.0 * BOX, BOX], None, Some((BLACK, 0.6)));
        figure.label(answer, Type::bold(11.0), BLACK, (left + BOX, 18.0), 0.5);
        figure
    }
}
