//! Quotes what a learner's program or compiler printed.

use crate::text::printable;

/// How many lines are quoted.
const LINES: usize = 12;

/// The start of a compiler's errors, since the later ones often follow from the first.
pub fn first_lines(text: &str) -> String {
    indented(text.trim_end().lines().take(LINES))
}

/// The end of a program's output, which has its answer or the reason for its crash. The calls that Java and
/// Node list after that reason are cut short, so that they do not push it out.
pub fn last_lines(text: &str) -> String {
    const CALLS: usize = 3;
    let is_a_call = |line: &str| line.starts_with("\tat ") || line.starts_with("    at ");
    let mut lines = Vec::new();
    let mut calls_in_a_row = 0;
    for line in text.trim_end().lines() {
        calls_in_a_row = if is_a_call(line) { calls_in_a_row + 1 } else { 0 };
        if calls_in_a_row <= CALLS {
            lines.push(line);
        }
    }
    indented(lines[lines.len().saturating_sub(LINES)..].iter().copied())
}

/// Formats lines as an indented block. Long lines are cut short, and characters that could control the terminal
/// are made harmless.
pub fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let line = |line: &str| format!("  {:.300}", printable(&line.replace('\t', "    ")));
    lines.map(line).collect::<Vec<_>>().join("\n")
}
