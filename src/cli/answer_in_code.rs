//! Extracts a player's answer from a share code or a hand-in, so that `parbot score` can review it.

use super::output::{self, Failure};
use crate::level::code::{self, Content};
use crate::level::source::Source;
use crate::level::{Answer, CodeFault, Fault, HandIn, Level};
use crate::text::{Severity, say};

/// The answer that `code` holds for `level`. If the code is valid but is for another board, or is a hand-in
/// with no answer to this level, prints the reason and returns `None`.
pub fn find(code: &Source, level: &Level) -> Result<Option<Answer>, Failure> {
    let wrong_kind = |fault: CodeFault| code.error(Fault::Code(fault).at(0..code.text.len())).into();
    let why_not = match code::read_any(&code.text).map_err(|fault| code.error(fault))? {
        Content::Level(case) if case.level.setup != level.setup => {
            say!("cli-other-board", name = case.level.name)
        }
        Content::Level(case) => return Ok(Some(case.attempt.ok_or(say!("cli-no-commands"))?)),
        Content::HandIn(HandIn { student, entries, .. }) => {
            let board = level.key().board_id();
            let mut answers =
                entries.into_iter().filter(|entry| entry.board == board).filter_map(|entry| entry.answer);
            if let Some(answer) = answers.find(|answer| answer.game() == level.game()) {
                return Ok(Some(answer));
            }
            say!("cli-no-such-run", student = student)
        }
        Content::Pack(..) => return Err(wrong_kind(CodeFault::IsAPack)),
        Content::Export(_) => return Err(wrong_kind(CodeFault::IsAnExport)),
    };
    output::print_message(Severity::Error, &why_not);
    Ok(None)
}
