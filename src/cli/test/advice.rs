//! Chooses the report's advice: the likeliest cause of the failure, and what to do about it.

use super::arguments::TestArguments;
use crate::level::Kind;
use crate::text::{Phrase, say};
use crate::tutor::{FailingCase, Report, Symptom};

/// The paragraphs of advice on a failing board. No two say the same thing.
pub fn on(report: &Report, failing: &FailingCase, arguments: &TestArguments) -> Vec<Phrase> {
    let is_robot = report.kind() == Kind::Puzzle;
    let is_noisy = report.noisy.is_some() || failing.result.response.is_noisy();
    let mut advice = Vec::new();
    if let Some(mistake) = failing.mistake {
        advice.push(say!(mistake.message()));
    } else if let Some(mistake) = failing.likely {
        advice.extend([say!("test-likely"), say!(mistake.message())]);
    } else if failing.result.response.is_noisy() {
        // The number that was taken may not be the program's answer, so nothing can be concluded from it.
    } else if let Some(words) = failing.symptom.and_then(|symptom| on_symptom(symptom, is_robot, arguments)) {
        advice.push(words);
    } else if failing.result.response.number().is_some() {
        let trace = if is_robot { "solve" } else { "clean" };
        advice.push(say!("test-no-name", command = format!("parbot {trace} --trace board.txt")));
    }
    if is_noisy {
        advice.push(say!("test-prints-more"));
    }
    if report.passed == 0 && failing.mistake.or(failing.likely).is_none() {
        advice.push(say!(if is_robot { "test-was-the-robot" } else { "test-was-the-car" }));
    }
    advice
}

fn on_symptom(symptom: Symptom, is_robot: bool, arguments: &TestArguments) -> Option<Phrase> {
    let message = match symptom {
        Symptom::NotWhole => "test-not-whole",
        Symptom::ReadsAFile if arguments.input_file.is_some() => return None,
        Symptom::ReadsAFile => "test-reads-a-file",
        Symptom::NeverEnds if is_robot => "test-robot-never-ends",
        Symptom::NeverEnds => "test-car-never-ends",
        Symptom::SlowWhenLarge if is_robot => "test-robot-slow",
        // The car's run is short even on the largest board, so its program is not merely slow.
        Symptom::SlowWhenLarge => "test-car-never-ends",
        Symptom::BadIndex if is_robot => "test-robot-bad-index",
        Symptom::BadIndex => "test-car-bad-index",
        Symptom::AnswerIsCapped if is_robot => "test-answer-capped",
        Symptom::FailsWhenLarge if is_robot => "test-robot-small-array",
        Symptom::FailsWhenLarge | Symptom::AnswerIsCapped => "test-car-small-array",
    };
    Some(say!(message))
}
