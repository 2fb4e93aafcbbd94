//! Decodes each paper, and replays its answers on the pack's levels.

use std::collections::{HashMap, HashSet};

use super::papers::Paper;
use crate::level::{
    Answer, BoardId, CodeFault, Fault, HandIn, HandInEntry, Key, Level, ProfileMark, ReadError,
};
use crate::rules::Stars;
use crate::search::job::Meter;

/// One student's result on one level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub answer: Answer,
    /// The score: commands given, cells cleaned, or cones placed.
    pub count: u32,
    /// `None` if par is not proved.
    pub stars: Option<Stars>,
    pub is_assisted: bool,
}

/// The reason why a paper, or an answer within it, was not counted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradingError {
    /// The paper's index in the list that was graded.
    pub paper: usize,
    pub error: ReadError,
}

impl Grade {
    /// A number that is higher for a better count, whichever way the game is scored.
    pub(super) fn merit(&self) -> i64 {
        self.answer.game().info().scoring.merit(self.count)
    }
}

impl GradingError {
    /// True if the code is a link to a level or a pack, rather than a hand-in. This is reported, since a
    /// student may have sent it by mistake. But it is only a warning, because most chat logs contain the link
    /// that the teacher sent.
    pub fn is_a_link(&self) -> bool {
        matches!(self.error.fault(), Fault::Code(CodeFault::IsALevelsLink | CodeFault::IsAPacksLink))
    }
}

/// How many papers had each outcome. Every paper is counted in exactly one field, not counting
/// `graded_in_part`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PaperCount {
    pub graded: usize,
    /// How many of the `graded` papers have an answer that was not counted.
    pub graded_in_part: usize,
    /// Codes that are damaged, or are for other boards.
    pub unusable: usize,
    /// Codes of a level or a pack, rather than of a hand-in.
    pub links: usize,
    /// Files and mails in which no code was found.
    pub without_a_code: usize,
}

/// One hand-in, after its answers have been replayed.
pub(super) struct GradedHandIn {
    /// The index of the paper that it came from.
    pub paper: usize,
    pub name: String,
    pub profile: Option<ProfileMark>,
    /// The result on each level of the pack.
    pub grades: Vec<Option<Grade>>,
}

/// The results so far, while the papers are graded one by one.
pub(super) struct Grader<'a> {
    levels: &'a [(Level, Key)],
    /// The indices in `levels` of the levels that have each board. A pack may use one board more than once.
    columns: HashMap<BoardId, Vec<usize>>,
    pub hand_ins: Vec<GradedHandIn>,
    pub troubles: Vec<GradingError>,
    pub count: PaperCount,
}

impl<'a> Grader<'a> {
    pub fn new(levels: &'a [(Level, Key)]) -> Self {
        let mut columns: HashMap<BoardId, Vec<usize>> = HashMap::new();
        for (index, (_, key)) in levels.iter().enumerate() {
            columns.entry(key.board_id()).or_default().push(index);
        }
        Self { levels, columns, hand_ins: Vec::new(), troubles: Vec::new(), count: PaperCount::default() }
    }

    /// Grades the paper that has this `index`, or records why it cannot be graded.
    pub async fn grade(&mut self, index: usize, paper: &Paper, meter: &Meter) {
        let hand_in = match paper.hand_in().and_then(|hand_in| self.for_this_pack(hand_in)) {
            Ok(hand_in) => hand_in,
            Err(fault) => {
                let trouble = GradingError { paper: index, error: paper.error(fault) };
                if !paper.has_a_code() {
                    self.count.without_a_code += 1;
                } else if trouble.is_a_link() {
                    self.count.links += 1;
                } else {
                    self.count.unusable += 1;
                }
                self.troubles.push(trouble);
                return;
            }
        };
        let (grades, faults) = self.replay(&hand_in, meter).await;
        self.count.graded += 1;
        self.count.graded_in_part += usize::from(!faults.is_empty());
        self.troubles
            .extend(faults.into_iter().map(|fault| GradingError { paper: index, error: paper.error(fault) }));
        self.hand_ins.push(GradedHandIn {
            paper: index,
            name: hand_in.student,
            profile: hand_in.profile,
            grades,
        });
    }

    /// Refuses a hand-in that has none of this pack's boards.
    fn for_this_pack(&self, hand_in: HandIn) -> Result<HandIn, Fault> {
        if hand_in.entries.iter().any(|entry| self.columns.contains_key(&entry.board)) {
            Ok(hand_in)
        } else {
            Err(Fault::OtherBoards { student: hand_in.student, title: hand_in.title })
        }
    }

    /// Returns the result on each level of the pack, and the reason for each answer that was not counted.
    async fn replay(&self, hand_in: &HandIn, meter: &Meter) -> (Vec<Option<Grade>>, Vec<Fault>) {
        let student = || hand_in.student.clone();
        let (mut grades, mut faults) = (vec![None; self.levels.len()], Vec::new());
        let is_for_another_board =
            |entry: &&HandInEntry| entry.answer.is_some() && !self.columns.contains_key(&entry.board);
        let count = hand_in.entries.iter().filter(is_for_another_board).count();
        if count > 0 {
            faults.push(Fault::SomeOtherBoards { student: student(), count });
        }
        let mut seen = HashSet::new();
        for entry in &hand_in.entries {
            let (Some(answer), Some(columns)) = (&entry.answer, self.columns.get(&entry.board)) else {
                continue;
            };
            // Only the first answer for each board and game is replayed.
            if !seen.insert((entry.board, answer.game().info().hand_in_number)) {
                continue;
            }
            let is_the_answers_game = |&&index: &&usize| self.levels[index].0.game() == answer.game();
            let Some(&first) = columns.iter().find(is_the_answers_game) else {
                faults.push(Fault::OtherChallenge {
                    student: student(),
                    level: self.levels[columns[0]].0.name.clone(),
                });
                continue;
            };
            let (level, _) = &self.levels[first];
            meter.spend(level.setup.board().area()).await;
            let Some(count) = answer.score(&level.setup) else {
                faults.push(Fault::FalseAnswer { student: student(), level: level.name.clone() });
                continue;
            };
            for &index in columns.iter().filter(is_the_answers_game) {
                grades[index] = Some(Grade {
                    answer: answer.clone(),
                    count,
                    stars: None,
                    is_assisted: entry.is_assisted,
                });
            }
        }
        (grades, faults)
    }
}
