//! A card, which is one level on a worksheet: its name and note, its board, and the boxes for the answer.

use super::diagram::{AnswerOverlay, diagram};
use super::drawing::{BLACK, FAINT, TextAlign, VectorDrawing};
use super::symbols::Symbol;
use super::text_style::TextStyle;
use crate::level::{Answer, Level, Setup, games};
use crate::rules::{Cell, Command, CommandSet, Puzzle, Run, Sandbox, car};
use crate::search::job::finish;
use crate::text::{Language, Phrase, say};

const NAME: TextStyle = TextStyle::bold(11.5);
const NOTE: TextStyle = TextStyle::plain(8.5);
/// The width and height of the box for one command, in points.
const BOX_SIZE: f32 = 20.0;
/// The least number of empty boxes that a card has beyond par.
const SPARE_BOXES: usize = 3;
const MAX_EMPTY_BOXES: usize = 240;

/// A level with its best answer, if it has one: the solution of a puzzle, or the cones of a Cones level.
pub struct Exercise<'a> {
    pub level: &'a Level,
    solution: Option<Run>,
    cones: Option<Vec<Cell>>,
}

impl<'a> Exercise<'a> {
    /// Solves the level, which may take a while.
    pub fn new(level: &'a Level) -> Self {
        let (mut solution, mut cones) = (None, None);
        match finish(async |meter| level.game().answer_key(&level.setup, meter).await) {
            Some(Answer::Run(commands)) => {
                solution = level.setup.puzzle().map(|puzzle| Run::replay(puzzle, &commands).0);
            }
            Some(Answer::Cones(placed)) => cones = Some(placed),
            Some(Answer::Start(_)) | None => {}
        }
        Self { level, solution, cones }
    }

    pub fn par(&self) -> Option<usize> {
        self.solution.as_ref().map(|run| run.commands().len()).or(self.cones.as_ref().map(Vec::len))
    }
}

/// How much of its answer a card shows.
#[derive(Clone, Copy)]
pub enum CardShows {
    /// Hides par as well. Every card has boxes for at least `room` commands, so that the number of boxes does
    /// not give par away.
    Nothing {
        room: usize,
    },
    Par,
    Answer,
}

pub struct Card<'a> {
    pub exercise: &'a Exercise<'a>,
    /// The level's number on the worksheet, or `None` if it is the only one.
    pub number: Option<usize>,
    pub shows: CardShows,
    pub language: Language,
}

/// The parts of a card that differ between a puzzle and a sandbox.
struct CardBody {
    /// Instructions, which go above the board.
    task: Vec<Phrase>,
    overlay: AnswerOverlay,
    /// The boxes for the answer, which go below the board.
    boxes: Vec<VectorDrawing>,
}

impl Card<'_> {
    /// The card's parts from top to bottom. A page break may come between any two of them.
    pub fn parts(&self, width: f32, tallest_board: f32) -> Vec<VectorDrawing> {
        let Level { note, setup, .. } = self.exercise.level;
        let CardBody { task, overlay, boxes } = match setup {
            Setup::Puzzle(puzzle) => self.puzzle_body(puzzle, width),
            Setup::Sandbox(sandbox) => self.sandbox_body(sandbox),
        };
        let mut parts = self.heading(width);
        parts.extend(VectorDrawing::paragraph(note, NOTE, width));
        for sentence in task {
            parts.extend(VectorDrawing::paragraph(
                &self.language.say(&sentence),
                TextStyle::bold(NOTE.size),
                width,
            ));
        }
        parts.extend([
            VectorDrawing::of_height(2.0),
            diagram(setup, &overlay, width, tallest_board),
            VectorDrawing::of_height(4.0),
        ]);
        parts.extend(boxes);
        parts
    }

    fn heading(&self, width: f32) -> Vec<VectorDrawing> {
        let name = &self.exercise.level.name;
        let name = self.number.map_or(name.clone(), |number| format!("{number}. {name}"));
        let par =
            self.shown_par().map(|par| self.language.say(&say!("sheet-par", par = par))).unwrap_or_default();
        let mut lines = VectorDrawing::paragraph(&name, NAME, width - NAME.width(&par) - 8.0);
        lines.resize(lines.len().max(1), VectorDrawing::of_height(NAME.line_height()));
        lines[0].label(par, TextStyle::plain(10.0), BLACK, (width, NAME.size), TextAlign::Right);
        lines.push(VectorDrawing::of_height(1.5));
        lines
    }

    fn shown_par(&self) -> Option<usize> {
        match self.shows {
            CardShows::Nothing { .. } => None,
            CardShows::Par | CardShows::Answer => self.exercise.par(),
        }
    }

    fn puzzle_body(&self, puzzle: &Puzzle, width: f32) -> CardBody {
        let mut task = Vec::new();
        if puzzle.commands() != CommandSet::ALL {
            let letters: Vec<String> =
                puzzle.commands().iter().map(|command| command.letter().to_string()).collect();
            task.push(say!("sheet-only", commands = letters.join(", ")));
        }
        let mut overlay = AnswerOverlay::default();
        let empty = |room: usize| self.boxes(&[], (room + SPARE_BOXES).min(MAX_EMPTY_BOXES), width);
        let boxes = match (self.shows, &self.exercise.solution) {
            (CardShows::Nothing { room }, _) => empty(room),
            (CardShows::Par, _) => empty(self.exercise.par().unwrap_or(0)),
            (CardShows::Answer, Some(run)) => {
                overlay = AnswerOverlay::of_run(run);
                self.boxes(run.commands(), run.commands().len(), width)
            }
            (CardShows::Answer, None) => {
                task = vec![say!("sheet-no-route")];
                Vec::new()
            }
        };
        CardBody { task, overlay, boxes }
    }

    /// Rows of `count` numbered boxes, filled in with `commands`. If there are no commands, boxes are added
    /// to complete the last row, and a flag marks par if that is shown.
    fn boxes(&self, commands: &[Command], count: usize, width: f32) -> Vec<VectorDrawing> {
        let in_a_row = (width / BOX_SIZE) as usize;
        let count = if commands.is_empty() { count.next_multiple_of(in_a_row) } else { count };
        let mut rows = vec![VectorDrawing::of_height(BOX_SIZE + 8.0); count.div_ceil(in_a_row)];
        for index in 0..count {
            let (row, x) = (&mut rows[index / in_a_row], (index % in_a_row) as f32 * BOX_SIZE);
            row.rectangle([x, 8.0, BOX_SIZE, BOX_SIZE], None, Some((BLACK, 0.6)));
            row.label(index + 1, TextStyle::plain(4.5), FAINT, (x + 1.6, 13.0), TextAlign::Left);
            if let Some(command) = commands.get(index) {
                row.label(
                    command.letter(),
                    TextStyle::bold(11.0),
                    BLACK,
                    (x + BOX_SIZE / 2.0, 23.5),
                    TextAlign::Centre,
                );
            }
            if self.shown_par() == Some(index + 1) && commands.is_empty() {
                row.line([(x + BOX_SIZE, 8.0), (x + BOX_SIZE, 8.0 + BOX_SIZE)], BLACK, 1.6);
                Symbol::FLAG.draw(row, (x + BOX_SIZE, 4.0), 9.0);
            }
        }
        rows
    }

    fn sandbox_body(&self, sandbox: &Sandbox) -> CardBody {
        let mut overlay = AnswerOverlay::default();
        let is_of_cones = self.exercise.level.game() == games::CONES;
        let mut count = None;
        if let CardShows::Answer = self.shows {
            overlay.cones = self.exercise.cones.clone().unwrap_or_default();
            let coned = sandbox.with_cones(&overlay.cones);
            let (board, start) = (coned.as_ref().unwrap_or(sandbox).board(), sandbox.start());
            let cleanings = car::drive(board, start).filter(|&(rule, _)| rule == car::Rule::Clean);
            overlay.numbers = cleanings.map(|(_, pose)| pose.cell).zip(1..).collect();
            overlay.routes = vec![car::path(board, start).map(|pose| pose.cell).collect()];
            count = if is_of_cones { self.exercise.par() } else { Some(overlay.numbers.len()) };
        }
        let (task, question) =
            if is_of_cones { ("sheet-cones-task", "do-cones") } else { ("sheet-car-task", "sheet-cleaned") };
        let count = count.map(|count| count.to_string()).unwrap_or_default();
        CardBody {
            task: vec![say!(task)],
            overlay,
            boxes: vec![self.question_with_box(&say!(question), &count)],
        }
    }

    /// A question, and one wide box for its answer.
    fn question_with_box(&self, question: &Phrase, answer: &str) -> VectorDrawing {
        let question = self.language.say(question);
        let mut drawing = VectorDrawing::of_height(BOX_SIZE + 4.0);
        let left = NOTE.width(&question) + 8.0;
        drawing.label(question, NOTE, BLACK, (0.0, 17.0), TextAlign::Left);
        drawing.rectangle([left, 4.0, 2.0 * BOX_SIZE, BOX_SIZE], None, Some((BLACK, 0.6)));
        drawing.label(answer, TextStyle::bold(11.0), BLACK, (left + BOX_SIZE, 18.0), TextAlign::Centre);
        drawing
    }
}
