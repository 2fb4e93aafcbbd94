//! The best start: choose the cell and the facing from which the car cleans the most.
//!
//! The game has a single move, so it has no undo and no unfinished attempt.

use super::answer::{Answer, StoredAnswer};
use super::game::{Game, GameInfo, Scoring, Searching, Study};
use crate::level::bytes::{DAMAGED, Unpacker, put_cell, put_number};
use crate::level::{Fault, Kind, Setup};
use crate::rules::{Cell, Facing, Pose, Stars, car};
use crate::search::best_start::{self, Starts};
use crate::search::job::Meter;

#[derive(Debug)]
pub struct BestStartGame;

impl Game for BestStartGame {
    fn info(&self) -> &'static GameInfo {
        &GameInfo {
            board: Kind::Sandbox,
            scoring: Scoring::Most,
            highest_proved_par: u32::MAX,
            search_is_complete: false,
            keeps_attempts: false,
            editor_shows_answer: false,
            answer_key_is_at_par: false,
            emblem: None,
            score_label: "cleaned",
            name_in_lists: None,
            challenge_name: Some("Start"),
            challenge_flag: 32,
            hand_in_number: 2,
            key_suffix: "",
        }
    }

    fn allows(&self, setup: &Setup, attempt: &Answer) -> bool {
        self.score(setup, attempt).is_some()
    }

    /// Any start on the road is an answer, and scores the cells that the car cleans from it.
    fn score(&self, setup: &Setup, answer: &Answer) -> Option<u32> {
        let &Answer::Start(start) = answer else { return None };
        let board = setup.sandbox()?.board();
        board.is_floor(start.cell).then(|| car::cleaned(board, start))
    }

    fn stars(&self, score: u32, par: u32) -> Stars {
        Stars::for_cleaning(score, par)
    }

    fn study<'a>(
        &self,
        setup: &'a Setup,
        _answers: &'a [&'a Answer],
        meter: &'a Meter,
    ) -> Searching<'a, Study> {
        Box::pin(async move {
            if best_start::check(setup.board()).is_err() {
                return Study::default();
            }
            let starts = Starts::run(setup.board(), setup.start(), meter).await;
            Study { par: Some(starts.most), commonest_slip: None }
        })
    }

    /// A worksheet asks how far the car gets from the level's own start, so its key shows that run.
    fn answer_key<'a>(&self, setup: &'a Setup, _meter: &'a Meter) -> Searching<'a, Option<Answer>> {
        Box::pin(async move { Some(Answer::Start(setup.start())) })
    }

    /// Moving the car makes another level, which has the same best start.
    fn have_the_same_answers(&self, one: &Setup, other: &Setup) -> bool {
        one.board() == other.board()
    }

    fn pack(&self, answer: &Answer, bytes: &mut Vec<u8>) {
        let Answer::Start(start) = answer else { return };
        put_cell(bytes, start.cell);
        put_number(bytes, start.facing.index());
    }

    fn unpack(&self, unpacker: &mut Unpacker) -> Result<Answer, Fault> {
        let cell = unpacker.cell()?;
        let &facing = Facing::ALL.get(unpacker.number()?).ok_or(DAMAGED)?;
        Ok(Answer::Start(Pose { cell, facing }))
    }

    fn store(&self, setup: &Setup, answer: &Answer) -> Option<StoredAnswer> {
        let Answer::Start(Pose { cell, facing }) = answer else { return None };
        let cleaned = self.score(setup, answer)?;
        Some(StoredAnswer::Start {
            row: cell.row(),
            col: cell.col(),
            facing: facing.name().to_owned(),
            cleaned,
        })
    }

    fn load(&self, stored: &StoredAnswer) -> Option<Answer> {
        let StoredAnswer::Start { row, col, facing, .. } = stored else { return None };
        let facing = Facing::ALL.into_iter().find(|each| each.name() == facing)?;
        Some(Answer::Start(Pose { cell: Cell::new(*row, *col)?, facing }))
    }
}
