//! The robot's game: reach the goal in the fewest commands.

use super::answer::{Answer, StoredAnswer};
use super::game::{Game, GameInfo, Scoring, Searching, Study};
use super::slips::{CommonSlip, commonest};
use super::undo::Position;
use crate::level::bytes::{DAMAGED, Unpacker, put_number};
use crate::level::commands::{self, MAX_COMMANDS};
use crate::level::{CodeFault, Fault, Kind, Setup};
use crate::rules::{Cell, Command, Puzzle, Refusal, Run, Stars, Step};
use crate::search::commands_left::CommandsLeft;
use crate::search::job::Meter;
use crate::search::{self, review};

#[derive(Debug)]
pub struct RobotGame;

impl Game for RobotGame {
    fn info(&self) -> &'static GameInfo {
        &GameInfo {
            board: Kind::Puzzle,
            scoring: Scoring::Fewest,
            highest_proved_par: u32::MAX,
            search_is_complete: true,
            keeps_attempts: true,
            editor_shows_answer: true,
            answer_key_is_at_par: true,
            emblem: None,
            score_label: "commands",
            name_in_lists: None,
            challenge_name: None,
            challenge_flag: 0,
            hand_in_number: 1,
            key_suffix: "",
        }
    }

    fn allows(&self, setup: &Setup, attempt: &Answer) -> bool {
        setup.puzzle().and_then(|puzzle| replay(puzzle, attempt)).is_some()
    }

    fn score(&self, setup: &Setup, answer: &Answer) -> Option<u32> {
        let run = replay(setup.puzzle()?, answer)?;
        run.is_finished().then_some(run.count())
    }

    fn stars(&self, score: u32, par: u32) -> Stars {
        Stars::for_run(score, par)
    }

    fn study<'a>(
        &self,
        setup: &'a Setup,
        answers: &'a [&'a Answer],
        meter: &'a Meter,
    ) -> Searching<'a, Study> {
        Box::pin(async move {
            let Some(puzzle) = setup.puzzle() else { return Study::default() };
            let left = CommandsLeft::run(puzzle, meter).await;
            Study { par: left.par(), commonest_slip: commonest_slip(puzzle, &left, answers) }
        })
    }

    /// A robot that starts on its goal has won before any command.
    fn may_score_at_par_zero(&self, score: u32) -> bool {
        score == 0
    }

    fn answer_key<'a>(&self, setup: &'a Setup, meter: &'a Meter) -> Searching<'a, Option<Answer>> {
        Box::pin(async move { Some(Answer::from(&search::solution(setup.puzzle()?, meter).await?)) })
    }

    fn warning(&self, setup: &Setup, par: Option<u32>) -> Option<(Fault, Option<Cell>)> {
        (par == Some(0)).then(|| (Fault::ParZero, Some(setup.start().cell)))
    }

    /// The number of commands, and then half a byte for each.
    fn pack(&self, answer: &Answer, bytes: &mut Vec<u8>) {
        let Answer::Run(commands) = answer else { return };
        put_number(bytes, commands.len());
        for pair in commands.chunks(2) {
            bytes.push(pair.iter().rfold(0, |byte, &command| byte << 4 | command as u8));
        }
    }

    fn unpack(&self, unpacker: &mut Unpacker) -> Result<Answer, Fault> {
        let count = unpacker.number()?;
        if count > MAX_COMMANDS {
            return Err(Fault::Code(CodeFault::RunTooLong));
        }
        let halves = unpacker.bytes(count.div_ceil(2))?.iter().flat_map(|byte| [byte & 15, byte >> 4]);
        let commands = halves.take(count).map(|half| Command::ALL.get(usize::from(half)).copied());
        commands.collect::<Option<_>>().map(Answer::Run).ok_or(DAMAGED)
    }

    fn store(&self, _setup: &Setup, answer: &Answer) -> Option<StoredAnswer> {
        let Answer::Run(given) = answer else { return None };
        Some(StoredAnswer::Run(commands::write_short(given)))
    }

    fn load(&self, stored: &StoredAnswer) -> Option<Answer> {
        let StoredAnswer::Run(letters) = stored else { return None };
        commands::read_short(letters).map(Answer::Run)
    }
}

impl Position for Run {
    type Move = Command;
    type Played = Step;
    type Refusal = Refusal;

    fn moves(&self) -> &[Command] {
        self.commands()
    }

    fn play(&mut self, command: Command) -> Result<Step, Refusal> {
        self.take(command)
    }

    fn take_back(&mut self) {
        self.pop();
    }
}

impl From<&Run> for Answer {
    fn from(run: &Run) -> Self {
        Self::Run(run.commands().to_vec())
    }
}

/// The run that `answer` makes on `puzzle`. `None` if any of its commands is refused.
fn replay(puzzle: &Puzzle, answer: &Answer) -> Option<Run> {
    let Answer::Run(commands) = answer else { return None };
    let (run, refusal) = Run::replay(puzzle, commands);
    refusal.is_none().then_some(run)
}

/// Two students have made the same slip if they gave the same wasteful command in the same state.
fn commonest_slip(puzzle: &Puzzle, left: &CommandsLeft, answers: &[&Answer]) -> Option<CommonSlip> {
    let mut students = Vec::new();
    for run in answers.iter().filter_map(|answer| replay(puzzle, answer)) {
        let slips = review::slips(&run, left).into_iter();
        students.push(
            slips.map(|slip| (run.states()[slip.index], run.commands()[slip.index], slip.better)).collect(),
        );
    }
    let ((state, command, better), students) = commonest(students)?;
    Some(CommonSlip::Command { pose: state.pose, command, better, students })
}
