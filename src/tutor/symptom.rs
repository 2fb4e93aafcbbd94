//! What a failure suggests when no known mistake explains it.

use super::cases::CaseResult;
use super::response::{Exit, Response};

/// A kind of failure that has a usual cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The answer has a decimal point.
    NotWhole,
    /// The program gives one answer to every board, or cannot find a file, so it may not read standard input.
    ReadsAFile,
    /// The program runs, prints or recurses without end on a small board.
    NeverEnds,
    /// The program ends on small boards, but not in time on a large one.
    SlowWhenLarge,
    /// The program used an index outside an array, on a small board.
    BadIndex,
    /// The program fails only on boards with many rows or columns, as if an array were too small.
    FailsWhenLarge,
    /// The program's answer is too low where the right one is high, as if its "infinity" were too small.
    AnswerIsCapped,
}

/// What Python, Java and Node print when the stack overflows.
const STACK_OVERFLOW: [&str; 3] =
    ["maximum recursion depth", "StackOverflowError", "Maximum call stack size"];
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "bad_alloc", "heap out of memory"];
const NO_FILE: [&str; 2] = ["FileNotFound", "ENOENT"];
const BAD_INDEX: [&str; 6] = [
    "IndexError",
    "IndexOutOfBounds",
    "out_of_range",
    "stack smashing",
    "Cannot read properties of undefined",
    "Cannot set properties of undefined",
];
/// The least right answer at which a low answer is put down to a small "infinity", such as 999.
const HIGH_ANSWER: u32 = 1000;

impl Symptom {
    /// The symptom that `smallest`, the smallest failure, shows. `others` are the results before shrinking.
    pub fn of(smallest: &CaseResult, others: &[CaseResult]) -> Option<Self> {
        let needs_size = !smallest.case.is_as_small_as_the_random_boards();
        let response = &smallest.response;
        if response.number().is_some_and(|text| text.contains('.')) {
            return Some(Self::NotWhole);
        }
        if mentions(response, &NO_FILE) || always_answers_alike(smallest, others) {
            return Some(Self::ReadsAFile);
        }
        if smallest.has_timed_out() || overflows_the_stack(response) || mentions(response, &OUT_OF_MEMORY) {
            let is_slow = needs_size && !overflows_the_stack(response);
            return Some(if is_slow { Self::SlowWhenLarge } else { Self::NeverEnds });
        }
        let expected = smallest.case.expected;
        let answer = response.number().and_then(|text| text.parse::<i64>().ok());
        if expected >= HIGH_ANSWER && answer.is_some_and(|answer| answer < i64::from(expected)) {
            return Some(Self::AnswerIsCapped);
        }
        if needs_size {
            return Some(Self::FailsWhenLarge);
        }
        let is_bad_access = matches!(response, Response::Crash { exit: Exit::BadMemoryAccess, .. });
        (is_bad_access || mentions(response, &BAD_INDEX)).then_some(Self::BadIndex)
    }
}

pub fn overflows_the_stack(response: &Response) -> bool {
    mentions(response, &STACK_OVERFLOW)
}

/// True if the program crashed with one of `signs` in its errors.
fn mentions(response: &Response, signs: &[&str]) -> bool {
    matches!(response, Response::Crash { errors, .. } if signs.iter().any(|sign| errors.contains(sign)))
}

fn always_answers_alike(smallest: &CaseResult, others: &[CaseResult]) -> bool {
    let answer = smallest.response.number();
    answer.is_some()
        && others.iter().all(|result| result.response.number() == answer)
        && others.iter().any(|result| result.case != smallest.case)
}
