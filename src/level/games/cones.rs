//! Cones: put down the fewest cones that make the car clean all its road.

use std::collections::HashMap;

use super::answer::{Answer, StoredAnswer};
use super::game::{Game, GameInfo, Scoring, Searching, Study};
use super::slips::{CommonSlip, commonest};
use super::undo::Position;
use crate::assets::asset;
use crate::level::bytes::{DAMAGED, Unpacker, put_cell, put_number};
use crate::level::{Fault, Kind, Setup};
use crate::rules::{Cell, Sandbox, Stars};
use crate::search::cones::{self, Answers};
use crate::search::job::Meter;

#[derive(Debug)]
pub struct ConesGame;

impl Game for ConesGame {
    fn info(&self) -> &'static GameInfo {
        &GameInfo {
            board: Kind::Sandbox,
            scoring: Scoring::Fewest,
            highest_proved_par: cones::MOST_CONES,
            search_is_complete: false,
            keeps_attempts: true,
            editor_shows_answer: false,
            answer_key_is_at_par: true,
            emblem: Some(asset!("art/cone.svg")),
            score_label: "do-cones",
            name_in_lists: Some("cli-in-cones"),
            challenge_name: Some("Cones"),
            challenge_flag: 64,
            hand_in_number: 3,
            key_suffix: "-cones",
        }
    }

    fn fits(&self, setup: &Setup) -> bool {
        cones::fits(setup.board())
    }

    fn allows(&self, setup: &Setup, attempt: &Answer) -> bool {
        let Answer::Cones(placed) = attempt else { return false };
        setup.sandbox().and_then(|sandbox| sandbox.with_cones(placed)).is_some()
    }

    fn score(&self, setup: &Setup, answer: &Answer) -> Option<u32> {
        let Answer::Cones(placed) = answer else { return None };
        cones::solve(setup.sandbox()?, placed).then_some(placed.len() as u32)
    }

    fn stars(&self, score: u32, par: u32) -> Stars {
        Stars::for_cones(score, par)
    }

    fn study<'a>(
        &self,
        setup: &'a Setup,
        answers: &'a [&'a Answer],
        meter: &'a Meter,
    ) -> Searching<'a, Study> {
        Box::pin(async move {
            let Some(sandbox) = setup.sandbox() else { return Study::default() };
            let at_par = Answers::run(sandbox, meter).await;
            Study { par: at_par.par(), commonest_slip: commonest_slip(sandbox, &at_par, answers) }
        })
    }

    fn answer_key<'a>(&self, setup: &'a Setup, meter: &'a Meter) -> Searching<'a, Option<Answer>> {
        Box::pin(async move {
            let at_par = Answers::run(setup.sandbox()?, meter).await;
            at_par.kept.into_iter().next().map(Answer::Cones)
        })
    }

    fn warning(&self, setup: &Setup, par: Option<u32>) -> Option<(Fault, Option<Cell>)> {
        let fault = match par {
            _ if !self.fits(setup) => Fault::TooMuchRoadForCones(setup.board().floor().count()),
            None => Fault::NeedsManyCones,
            Some(0) => Fault::NeedsNoCones,
            Some(1..) => return None,
        };
        Some((fault, None))
    }

    /// The number of cones, and then the row and the column of each.
    fn pack(&self, answer: &Answer, bytes: &mut Vec<u8>) {
        let Answer::Cones(placed) = answer else { return };
        put_number(bytes, placed.len());
        for &cone in placed {
            put_cell(bytes, cone);
        }
    }

    fn unpack(&self, unpacker: &mut Unpacker) -> Result<Answer, Fault> {
        let count = unpacker.number()?;
        if count > cones::MAX_ROAD {
            return Err(DAMAGED);
        }
        (0..count).map(|_| unpacker.cell()).collect::<Result<_, _>>().map(Answer::Cones)
    }

    fn store(&self, _setup: &Setup, answer: &Answer) -> Option<StoredAnswer> {
        let Answer::Cones(placed) = answer else { return None };
        Some(StoredAnswer::Cones(placed.iter().map(|cone| (cone.row(), cone.col())).collect()))
    }

    fn load(&self, stored: &StoredAnswer) -> Option<Answer> {
        let StoredAnswer::Cones(placed) = stored else { return None };
        placed.iter().map(|&(row, col)| Cell::new(row, col)).collect::<Option<_>>().map(Answer::Cones)
    }
}

/// A sandbox and the cones that stand on it, in the order in which they were put down.
pub struct ConeLayout {
    /// The board and the car's start, with no cones on it.
    pub sandbox: Sandbox,
    placed: Vec<Cell>,
}

/// Why a cone cannot be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPlaceForACone {
    CarStartsThere,
    /// The cell is kerb, is off the board, or has a cone already.
    NotOpenRoad,
}

impl ConeLayout {
    /// Puts down `cones`, up to the first that cannot stand.
    pub fn new(sandbox: Sandbox, cones: &[Cell]) -> Self {
        let mut layout = Self { sandbox, placed: Vec::new() };
        layout.set_moves(cones);
        layout
    }

    pub fn placed(&self) -> &[Cell] {
        &self.placed
    }
}

impl Position for ConeLayout {
    type Move = Cell;
    type Played = ();
    type Refusal = NoPlaceForACone;

    fn moves(&self) -> &[Cell] {
        &self.placed
    }

    fn play(&mut self, cell: Cell) -> Result<(), NoPlaceForACone> {
        if cell == self.sandbox.start().cell {
            return Err(NoPlaceForACone::CarStartsThere);
        }
        if !self.sandbox.board().is_floor(cell) || self.placed.contains(&cell) {
            return Err(NoPlaceForACone::NotOpenRoad);
        }
        self.placed.push(cell);
        Ok(())
    }

    fn take_back(&mut self) {
        self.placed.pop();
    }
}

/// The slip in an answer over par is the cell that a hint would have the student change first.
fn commonest_slip(sandbox: &Sandbox, at_par: &Answers, answers: &[&Answer]) -> Option<CommonSlip> {
    let par = at_par.par()? as usize;
    // Many students give the same cones, and comparing those with every answer at par is slow.
    let mut known: HashMap<&[Cell], Option<Cell>> = HashMap::new();
    let mut students = Vec::new();
    for answer in answers {
        if let Answer::Cones(placed) = answer
            && placed.len() > par
            && let Some(cell) =
                *known.entry(placed).or_insert_with(|| at_par.nearest(sandbox, placed)?.mend(placed))
        {
            students.push(vec![(cell, !placed.contains(&cell))]);
        }
    }
    let ((cell, is_missing), students) = commonest(students)?;
    Some(CommonSlip::Cone { cell, is_missing, students })
}
