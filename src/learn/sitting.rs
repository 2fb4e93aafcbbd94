//! One learner's way through one lesson.

use super::lessons::LESSONS;
use super::programs::Line;
use super::step::{Choice, Reply, Round, Step, Task};
use super::view::{Look, Mark, Spot, View};
use crate::text::Phrase;

pub struct Sitting {
    /// The lesson's number, from 1.
    pub number: usize,
    steps: Vec<Step>,
    index: usize,
    state: StepState,
}

/// What the learner has done in the current step.
#[derive(Default)]
struct StepState {
    round: usize,
    found: Vec<Mark>,
    /// The indices of the choices that have been tried.
    tried: Vec<usize>,
    reply: Option<Reply>,
    /// The index of the reply's frame that is showing.
    frame: usize,
    is_wrong: bool,
    is_done: bool,
    /// True if the last thing was done by Show me, and not by the learner.
    was_shown: bool,
}

impl Sitting {
    /// Begins lesson `number`, on the boards that `seed` gives. Returns `None` if there is no such lesson.
    pub fn new(number: usize, seed: u64) -> Option<Self> {
        let lesson = LESSONS.get(number.checked_sub(1)?)?;
        Some(Self { number, steps: lesson.steps(seed)?, index: 0, state: StepState::default() })
    }

    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// The index of the current step, and the number of steps.
    pub fn place(&self) -> (usize, usize) {
        (self.index, self.steps.len())
    }

    /// True if the current step's task has been done.
    pub fn is_done(&self) -> bool {
        self.state.is_done
    }

    /// True if the last step's task has been done.
    pub fn is_finished(&self) -> bool {
        self.is_done() && self.index + 1 == self.steps.len()
    }

    /// The words about what the learner last did, and whether that was wrong.
    pub fn reply(&self) -> Option<(&Phrase, bool)> {
        Some((&self.state.reply.as_ref()?.words, self.state.is_wrong))
    }

    fn round(&self) -> Option<&Round> {
        if let Task::Pick { rounds, .. } = &self.step().task { rounds.get(self.state.round) } else { None }
    }

    /// How many spots have been found in this step, and how many there are to find.
    pub fn tally(&self) -> Option<(usize, usize)> {
        let Task::Pick { rounds, .. } = &self.step().task else { return None };
        let count = |rounds: &[Round]| rounds.iter().map(|round| round.wanted.len()).sum::<usize>();
        Some((count(&rounds[..self.state.round]) + self.state.found.len(), count(rounds)))
    }

    /// True if the learner gave the last answer. Show me does not count, nor does a wall, which is never right or wrong.
    pub fn has_answered(&self) -> bool {
        !self.state.was_shown && !matches!(self.step().task, Task::Paint(_))
    }

    /// The line that was running when the current choice was put to the learner.
    pub fn line_asked_about(&self) -> Option<Line> {
        if let Task::Choose { view, .. } = &self.step().task { view.line } else { None }
    }

    /// Each choice, and whether it has been tried.
    pub fn choices(&self) -> Vec<(&Choice, bool)> {
        let Task::Choose { choices, .. } = &self.step().task else { return Vec::new() };
        choices
            .iter()
            .enumerate()
            .map(|(index, choice)| (choice, self.state.tried.contains(&index)))
            .collect()
    }

    /// The spots on the board that can be picked now, in reading order, which gives nothing away.
    pub fn targets(&self) -> Vec<Spot> {
        let mut targets = Vec::new();
        if let Task::Paint(painting) = &self.step().task {
            targets = painting.targets();
        } else if let Some(round) = self.round() {
            targets.extend(round.wanted.iter().map(|mark| mark.spot));
            targets.extend(round.wrong.iter().map(|&(spot, _)| spot));
        }
        targets.sort_by_key(|spot| spot.reading_order());
        targets
    }

    pub fn view(&self) -> View {
        let frame = self.state.reply.as_ref().and_then(|reply| reply.frames.get(self.state.frame));
        let mut view = match (frame, &self.step().task) {
            (Some(frame), _) => frame.clone(),
            (None, Task::Pick { after, .. }) => self.round().map_or(after, |round| &round.view).clone(),
            (None, Task::Choose { view, .. }) => view.clone(),
            (None, Task::Paint(painting)) => painting.view(),
        };
        // What the learner has found to put in the queue joins its back at once.
        if let Some(queue) = &mut view.queue {
            queue.extend(self.state.found.iter().filter(|mark| mark.look == Look::Waiting));
        }
        view.with(|scene| scene.marks.extend(&self.state.found))
    }

    /// How many frames the reply has in all.
    pub fn frame_count(&self) -> usize {
        self.state.reply.as_ref().map_or(0, |reply| reply.frames.len())
    }

    pub fn is_playing(&self) -> bool {
        self.state.frame + 1 < self.frame_count()
    }

    pub fn play(&mut self, frames: usize) {
        self.state.frame = self.state.frame.saturating_add(frames).min(self.frame_count().saturating_sub(1));
    }

    fn answer(&mut self, reply: Option<Reply>, is_wrong: bool) {
        self.state.reply = reply;
        self.state.frame = 0;
        self.state.is_wrong = is_wrong;
        self.state.was_shown = false;
    }

    pub fn pick(&mut self, spot: Spot) {
        if let Task::Paint(painting) = &mut self.steps[self.index].task {
            painting.toggle(spot.cell);
            return self.judge_painting();
        }
        let Some(round) = self.round().cloned() else { return };
        if let Some((_, reply)) = round.wrong.into_iter().find(|&(wrong, _)| wrong == spot) {
            return self.answer(Some(reply), true);
        }
        let Some(&mark) = round.wanted.iter().find(|mark| mark.spot == spot) else { return };
        self.answer(None, false);
        if !self.state.found.contains(&mark) {
            self.state.found.push(mark);
        }
        if self.state.found.len() == round.wanted.len() {
            self.state.found.clear();
            self.state.round += 1;
            self.state.is_done = self.round().is_none();
        }
    }

    fn judge_painting(&mut self) {
        let Task::Paint(painting) = &self.step().task else { return };
        let (is_fooled, reply) = (painting.is_fooled(), Reply::still(painting.progress(), painting.view()));
        self.answer(Some(reply), false);
        self.state.is_done |= is_fooled;
    }

    /// Tries a choice. The others can still be tried after the right one, to see what they do.
    pub fn choose(&mut self, index: usize) {
        let Some(&(choice, _)) = self.choices().get(index) else { return };
        let (reply, is_right) = (choice.reply.clone(), choice.is_right);
        self.answer(Some(reply), !is_right);
        self.state.tried.push(index);
        self.state.is_done |= is_right;
    }

    /// Does the next right thing for the learner: one spot, the right choice, or all the walls.
    pub fn show_me(&mut self) {
        if let Task::Paint(painting) = &mut self.steps[self.index].task {
            painting.solve();
            self.judge_painting();
        } else if let Some(index) = self.choices().iter().position(|(choice, _)| choice.is_right) {
            self.choose(index);
        } else if let Some(round) = self.round()
            && let Some(mark) = round.wanted.iter().find(|mark| !self.state.found.contains(mark))
        {
            self.pick(mark.spot);
        }
        self.state.was_shown = true;
    }

    /// Goes to the step with this index, and begins it afresh.
    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.steps.len() - 1);
        self.state = StepState::default();
    }
}
